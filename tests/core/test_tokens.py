import pytest
import sqlalchemy as sa

from loupe_inbox import Role
from loupe_inbox.core import db, tokens
from loupe_inbox.core.actors import Actor
from loupe_inbox.protocol.errors import InboxError


def status(site, secret):
    return site.post("inbox_list", token=secret).status_code


def test_only_a_hash_of_the_secret_is_stored(site):
    secret = site.new_token()
    with site.app.app_context():
        (row,) = db.all(sa.select(tokens.Token))
    assert secret.removeprefix("loupe_") not in repr(row)
    assert [status(site, each) for each in (secret, row.digest, row.id, secret[:-1])] == [200, 401, 401, 401]


def test_a_token_works_only_while_its_user_owns_the_project(site):
    secret, seen = site.new_token(), []
    for role in ("RESPONDER", None, "OWNER"):
        site.set_role("owner", role)
        seen.append(status(site, secret))
    assert seen == [401, 401, 200]


def test_a_bridges_token_calls_no_tool(sqlite_site):
    assert status(sqlite_site, sqlite_site.new_token("bridge")) == 403


@pytest.mark.parametrize(("project", "role", "code"), [("2", Role.OWNER, "not-found"), ("1", Role.READER, "forbidden")])
def test_only_an_owner_of_its_project_revokes_a_token(sqlite_site, project, role, code):
    secret = sqlite_site.new_token()
    with sqlite_site.transaction(), pytest.raises(InboxError) as refusal:
        tokens.revoke(secret, Actor("person", project, "someone", role, "6"))
    assert (refusal.value.code, status(sqlite_site, secret)) == (code, 200)


def test_a_responder_makes_no_token(sqlite_site):
    with sqlite_site.transaction(), pytest.raises(InboxError, match="Only an owner"):
        tokens.create(Actor("person", "1", "responder", Role.RESPONDER, "2"), "worker", "")
