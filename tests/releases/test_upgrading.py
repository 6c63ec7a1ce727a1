"""Each release's database, upgraded and used by today's code. The clock stands at the time of its dump."""

import inspect
import shutil
import socket
import threading
from datetime import timedelta
from urllib.parse import quote

import pytest
import sqlalchemy as sa
from releases import reading, sql
from releases.release import FOLDER, Release, versions
from releases.shapes import shape

from loupe_inbox import __version__
from loupe_inbox.core import db, resources, schema
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import changing
from loupe_inbox.runs.models import Run
from loupe_inbox.runs.sessions import queries, states
from loupe_inbox.runs.sessions.models import Session
from support import forms
from support.jobs import queued

SIDES = ["open", "closed", "snoozed", "aside"]
PAGES = ["activity", "runs", "pilot", "settings"]
PAGES += [f"settings/{name}" for name in ("policy", "notifications", "replies", "github")]
LATER = """
from alembic import op

revision, down_revision = "9999", {!r}

def upgrade():
    for statement in {!r}:
        op.get_bind().exec_driver_sql(statement)
"""


@pytest.fixture(params=versions())
def release(request):
    return Release(FOLDER / request.param)


@pytest.fixture
def upgraded(database_url, make_site, stopped_clock, monkeypatch, tmp_path):
    """Restores a release and upgrades it. `later` are the statements of one more migration."""
    # Another test's thread may still be trying a Redis that has gone.
    contacted, own_threads, start = [], {threading.current_thread()}, threading.Thread.start

    def start_and_note(thread):
        if threading.current_thread() in own_threads:
            own_threads.add(thread)
        start(thread)

    def refuse(*arguments, **options):
        if threading.current_thread() in own_threads:
            contacted.append(arguments)
        raise OSError("This test contacts nothing.")

    def make(release, later=()):
        site = release.restore(database_url, make_site, stopped_clock)
        if later:
            real, folder = resources.folder, shutil.copytree(resources.folder("migrations"), tmp_path / "migrations")
            (folder / "versions/9999_later.py").write_text(LATER.format(schema.REVISION, later))
            monkeypatch.setattr(resources, "folder", lambda name: folder if name == "migrations" else real(name))
            monkeypatch.setattr(schema, "REVISION", "9999")
        result = site.command("upgrade")
        assert result.exit_code == 0, (result.output, result.exception)
        return site

    monkeypatch.setattr(threading.Thread, "start", start_and_note)
    # PostgreSQL's driver goes through neither.
    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    yield make
    assert contacted == []


def test_the_present_versions_dump_has_a_row_in_every_table(upgraded):
    with upgraded(Release(FOLDER / __version__)).transaction() as session:
        tables = [name for name in sa.inspect(session.connection()).get_table_names() if name.startswith(sql.PREFIX)]
        # FTS5 has tables of its own behind the index.
        ours = [name for name in tables if not name.startswith(f"{sql.SEARCH}_")]
        assert [name for name in ours if not session.scalar(sa.text(f"SELECT count(*) FROM {name}"))] == []
    assert sql.SEARCH in ours


def test_its_tables_become_those_of_a_new_installation(release, upgraded, database_url, make_site, request, tmp_path):
    site = upgraded(release)
    if sql.dialect(database_url) == "sqlite":
        new = shape(make_site(f"sqlite:///{tmp_path}/new.db"))
    else:
        with request.getfixturevalue("postgres").database() as url:
            new = shape(make_site(url))
    assert shape(site) == new, "Add a migration or, if this version is unreleased, make its dump again."


def test_tools_search_flags_and_export_give_what_the_release_gave(release, upgraded):
    assert list(reading.differences(upgraded(release), release.world, release.reading)) == []


def test_every_page_renders(release, upgraded):
    site = upgraded(release)
    owner, home = site.visitor(), f"/inbox/projects/{site.project}"

    def text(path, visitor=owner):
        response = visitor.get(path)
        assert response.status_code == 200, path
        return response.text

    exported = reading.exported(site, site.project)
    for number in (item["number"] for item in exported["item"]):
        page = text(f"{home}?item={number}")
        assert f'id="inbox-item-{number}"' in page
        assert "you acted on it" not in page
        assert "The card still waits until" not in page
    for card in release.world["projects"]["1"]["cards"]:
        text(f"/projects/{site.project}/cards/{card}")
    for path in ["/inbox/", *(f"{home}?side={side}" for side in SIDES), *(f"{home}/{page}" for page in PAGES)]:
        text(path)
    for before in range(50, len(exported["event"]) + 50, 50):
        text(f"{home}/activity?before={before}")
    text("/inbox/admin/flags", site.visitor("admin"))
    assert "🧾" in text(f"{home}?side=closed&q=注文")
    assert text(f"{home}/logs/{release.world['log']['workId']}") == release.world["log"]["text"]


def test_every_run_has_a_session_in_the_state_that_the_code_gives_it(release, upgraded):
    site = upgraded(release)
    with site.transaction():
        before = {each.id: each.state for each in db.all(sa.select(Session))}
        with changing(Actor.loupe(str(site.project))) as change:
            for run in db.all(sa.select(Run)):
                states.refresh(change, queries.id_of(run))
        assert {each.id: each.state for each in db.all(sa.select(Session))} == before
    assert len(set(before.values())) >= 5
    for id in before:
        assert site.visitor().get(f"/inbox/projects/{site.project}/runs/{quote(id, safe='')}").status_code == 200


def test_agents_and_bridges_go_on_where_they_were(release, upgraded):
    site, world = upgraded(release), release.world
    tokens, run = world["tokens"], world["run"]
    agent, old_jobs = tokens["agent"]["1"], {job.id for job in queued(site)}

    def as_bridge(call, **body):
        body |= {"bridgeId": world["bridge"]["bridgeId"]}
        headers = {"Authorization": f"Bearer {tokens['bridge']}"}
        response = site.app.test_client().post(f"/inbox/bridge/v1/{call}", json=body, headers=headers)
        assert response.status_code == 200, response.text
        return response.json

    assert site.post("inbox_list", token=tokens["revoked"]).status_code == 401
    assert site.call("inbox_check", token=agent, **world["check"]["arguments"])["number"] == world["check"]["number"]

    (item,) = world["ask"]["result"]["items"]
    assert forms.answer(site.visitor(), item).status_code == 303
    waited = site.call("inbox_wait", token=tokens["worker"], sessionId="patient", timeout=0)
    assert (waited["status"], waited["items"][0]["selectedOptions"]) == ("closed", [1])
    repeated = site.call("inbox_ask", token=agent, **world["ask"]["arguments"])
    assert list(reading.lost(world["ask"]["result"], repeated, "The first result")) == []

    total = site.call("inbox_list", token=agent)["total"]
    asked = site.ask("After the upgrade", token=run["token"], sessionId=None)
    assert (asked["sessionId"], asked["items"][0]["number"]) == (run["sessionId"], total + 1)
    assert [each["number"] for each in site.call("inbox_search", token=agent, query="upgrades")["items"]] == [total + 1]

    as_bridge("report", workId=run["workId"], state="succeeded")
    assert site.post("inbox_list", token=run["token"]).status_code == 401
    orders = as_bridge("poll", number=1000, timeout=0, **world["bridge"])["start"]
    assert [(order["kind"], order["because"]) for order in orders] == [("resume", "ask-closed")]

    assert min({job.id for job in queued(site)} - old_jobs) > max(old_jobs)
    project = site.add_project("New", owner="OWNER")
    assert site.ask(token=site.new_token(project=project))["items"][0]["number"] == 1


def test_every_job_that_was_left_gets_done(release, upgraded, stopped_clock, caplog):
    site = upgraded(release)
    assert jobs_without_handler(site) == []
    agent = release.world["tokens"]["agent"]["1"]
    answered = site.call("inbox_list", state="answered", token=agent)["total"]

    stopped_clock.now += timedelta(days=4)
    result = site.command("sweep", "--retry-parked")
    assert result.exit_code == 0, (result.output, result.exception)
    assert [record.getMessage() for record in caplog.records if record.exc_info] == []
    assert [job.kind for job in queued(site)] == []
    # A deadline has passed, and the pilot's scheduled response has gone out.
    assert site.item(release.world["check"]["number"], token=agent)["state"] == "expired"
    assert site.call("inbox_list", state="answered", token=agent)["total"] == answered + 1


def jobs_without_handler(site):
    handlers, unfit = site.app.extensions["loupe_inbox"].wiring.handlers, []
    for job in queued(site):
        try:
            inspect.signature(handlers[job.kind]).bind(**job.arguments)
        except (KeyError, TypeError):
            unfit.append(job.kind)
    return unfit


def test_a_migration_that_damages_data_is_found_out(upgraded):
    release = Release(FOLDER / __version__)
    damage = [
        "UPDATE loupe_inbox_item SET answer_text = replace(answer_text, '🧾', '?') WHERE number = 1",
        "DELETE FROM loupe_inbox_wait WHERE end_reason = 'dismissed'",
        "DELETE FROM loupe_inbox_search",
        "UPDATE loupe_inbox_quick_reply SET description = ''",
        "DELETE FROM loupe_inbox_flag WHERE name = 'pilot.enabled'",
        "UPDATE loupe_inbox_job SET kind = 'renamed' WHERE kind = 'wake'",
        "UPDATE loupe_inbox_job SET arguments = '{}' WHERE kind = 'expire'",
    ]
    site = upgraded(release, damage)
    found = "\n".join(reading.differences(site, release.world, release.reading))
    for sign in [".answerText was", ".waits was", "inbox_search", "export quickReply", "pilot.enabled was 'on'"]:
        assert sign in found
    assert set(jobs_without_handler(site)) == {"renamed", "expire"}
