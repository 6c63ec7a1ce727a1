"""A form that makes a secret, sent twice: by a double click, or by a reload without JavaScript."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import sqlalchemy as sa
from notify.stage import configure

from loupe_inbox.core import tokens
from loupe_inbox.notify import destinations

WEBHOOK = {"url": "https://ci.example.com/hook", "types": "ask.closed"}


def listed(site):
    with site.app.app_context():
        return [token for token in tokens.listed() if token.name == "nightly"]


def shown(page):
    return re.findall(r"<pre data-copied>((?:loupe|whsec)_[^<]+)<", page.source)


def token_form(owner, kind="worker"):
    page = owner.get(f"{owner.home}/settings")
    form = next(form for form in page.forms if any(each["name"] == "kind" for each in form.controls))
    hidden = {each["name"]: each["value"] for each in form.controls if each.get("type") == "hidden"}
    return lambda **typed: owner.request("POST", form.action, data=hidden | {"name": "nightly", "kind": kind} | typed)


@pytest.mark.postgres
@pytest.mark.parametrize("kind", ["worker", "bridge"])
def test_a_double_click_makes_one_token_and_either_reply_shows_its_secret(site, owner, kind):
    page = owner.get(f"{owner.home}/settings")
    hidden = {each["name"]: each["value"] for each in page.forms[-1].controls if each.get("type") == "hidden"}

    def click(_):
        return owner.client.post(page.path, data=hidden | {"name": "nightly", "kind": kind}).text

    with ThreadPoolExecutor(2) as pool:
        (secret,) = {re.search(r"<pre data-copied>(loupe_[^<]+)<", text)[1] for text in pool.map(click, range(2))}
    assert len(listed(site)) == 1
    with site.transaction() as session:
        check = tokens.authenticate_bridge if kind == "bridge" else tokens.authenticate
        assert check(secret).name == "nightly"
        assert secret.removeprefix("loupe_") not in str(session.execute(sa.select(tokens.Token.__table__)).all())
    assert owner.get(f"{owner.home}/activity").text.count("nightly") == (kind == "worker")


def test_a_new_form_or_another_name_makes_another_token(sqlite_site, sqlite_owner):
    first, second = token_form(sqlite_owner), token_form(sqlite_owner)
    assert len({secret for page in (first(), second(), first(name="other")) for secret in shown(page)}) == 3


def test_a_repeat_shows_no_secret_once_the_token_is_revoked_or_minutes_old(sqlite_site, sqlite_owner, stopped_clock):
    revoked, old = token_form(sqlite_owner), token_form(sqlite_owner)
    assert sqlite_site.command("token", "revoke", *shown(revoked())).exit_code == 0
    old()
    pages = [revoked()]
    stopped_clock.now += timedelta(minutes=6)
    pages.append(old())
    assert [(page.status, shown(page)) for page in pages] == [(409, []), (409, [])]
    assert len(listed(sqlite_site)) == 2


def test_a_repeat_adds_one_webhook_and_shows_its_secret_for_minutes(sqlite_site, sqlite_owner, stopped_clock):
    configure(sqlite_site, allowed_destinations=["ci.example.com"])
    page = sqlite_owner.get(f"{sqlite_owner.home}/settings/notifications")
    first, second = (shown(page.send("/notifications", "add-webhook", **WEBHOOK)) for _ in range(2))
    stopped_clock.now += timedelta(minutes=6)
    late = page.send("/notifications", "add-webhook", **WEBHOOK)
    with sqlite_site.app.app_context():
        assert [each.signing_secret for each in destinations.of(str(sqlite_site.project))] == first == second
    assert (late.status, shown(late)) == (409, [])
