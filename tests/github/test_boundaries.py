"""Where the token goes, and what a project gets to see."""

from contextlib import closing

import pytest
from github.stage import READY

from loupe_inbox import signals
from loupe_inbox.github import card_links
from loupe_inbox.github.models import ProjectSettings, Reading
from loupe_inbox.items.pull_requests import StatusRow
from support import jobs
from support.approvals import check
from support.receivers import Receiver


@pytest.fixture
def elsewhere():
    with closing(Receiver()) as receiver:
        yield receiver


def test_no_address_on_a_card_is_ever_called(stage, elsewhere):
    path, port = f"/acme/shop/pull/{stage.shop.open().number}", elsewhere.host.partition(":")[2]
    home = stage.github.url
    stage.link(f"http://localhost:{port}{path}", f"{home}@localhost:{port}{path}", f"{home}/acme/shop/../vault/pull/1")
    stage.link(f"{home}/acme/shop/issues/1", f"{home}/acme/shop/pull/{2**40}", f"{home}{path}/\0", "", "http://[")
    assert stage.poll() == []
    stage.link(elsewhere.url + path)
    assert (len(stage.poll()), elsewhere.requests) == (1, [])


def test_a_redirect_is_not_followed(stage, elsewhere):
    stage.save(commands="on")
    pull = stage.linked()
    stage.wait(2)
    pull.comment("/loupe approve")
    for answers in ([("", 307, {"Location": elsewhere.url})], [None, ("", 301, {"Location": elsewhere.url})]):
        stage.github.answers = list(answers)
        assert len(stage.poll(900)) == len(answers)
    assert elsewhere.requests == []
    assert "GITHUB_API_URL" in stage.items("notice")[0].body


def test_enterprise_server_is_called_under_its_own_paths(make_stage):
    stage = make_stage(path="/api/v3/")
    stage.save(commands="on")
    card = stage.link(pull := stage.shop.open())
    check(stage.site, gate="before-merge", cardIds=[card])
    stage.wait(2)
    pull.comment("/loupe approve")
    permission = "/api/v3/repos/acme/shop/collaborators/reviewer/permission"
    assert [call.path for call in stage.poll()] == ["/api/graphql", permission, "/api/graphql"]
    assert (stage.waits(), stage.items("approval")[0].decision) == (READY, "approved")


@pytest.mark.parametrize(
    ("api", "site", "other"),
    [
        ("https://api.git.example", "git.example", "git.example.other.example"),
        ("https://api.git.example/api/v3", "api.git.example", "git.example"),
    ],
)
def test_a_link_must_be_on_the_site_of_the_configured_api(api, site, other):
    assert card_links.parse(f"https://{site}/acme/shop/pull/7", api) == ("acme/shop", 7)
    assert card_links.parse(f"https://{other}/acme/shop/pull/7", api) is None


def test_a_project_learns_nothing_of_a_repository_that_is_listed_for_another(stage):
    secret = stage.github["acme/vault"].open()
    stage.link(secret, f"{secret.url}0", stage.github["acme/unlisted"].open())
    assert stage.poll() == []
    stage.link(secret, f"{secret.url}0", project=2)
    stage.poll()
    assert stage.site.command("sweep").exit_code == 0
    assert (stage.waits(2), len(stage.items("notice", 2))) == (READY, 1)
    assert (stage.status(secret), stage.waits(), stage.items("notice")) == (None, [], [])
    assert stage.github.asked_about == {"acme/vault"}
    assert "acme/vault" not in stage.site.visitor().get(stage.settings_path).text


def test_a_repository_that_was_transferred_is_not_read_under_its_old_name(stage):
    pull = stage.linked()
    stage.shop.nameWithOwner = "acme/vault"
    stage.poll()
    (notice,) = stage.items("notice")
    assert (stage.status(pull), "has moved" in notice.body, "vault" in notice.body) == (None, True, False)


def test_erasing_a_project_leaves_nothing_of_its_pull_requests_after_the_next_round(stage):
    site = stage.site
    stage.save(commands="on")
    stage.link(stage.shop.open(), f"{stage.github.url}/acme/shop/pull/9")
    stage.link(stage.github["acme/vault"].open(), project=2)
    stage.poll()
    with site.transaction() as session:
        session.delete(session.get(site.host.ProjectRow, site.project))
        signals.project_deleted.send(site.app, project_id=site.project)
    jobs.run_due(site, "quick")
    assert [call.repositories for call in stage.poll()] == [["acme/vault"]]
    assert [row.repository for row in stage.rows(Reading)] == ["acme/vault"]
    assert [row.project_id for row in stage.rows(StatusRow) + stage.rows(ProjectSettings)] == ["2"]
    assert (stage.items("notice"), stage.waits(2)) == ([], READY)
