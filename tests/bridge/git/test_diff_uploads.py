"""Sending a real worktree's diffs to a scripted server."""

import sqlite3
from dataclasses import replace
from types import SimpleNamespace

import pytest
from bridge.git.shop import SESSION, git, write

from loupe_inbox.bridge import server_api
from loupe_inbox.bridge.sessions import diff_uploads, live_diffs
from loupe_inbox.bridge.sessions.diff_queue import DiffQueue
from loupe_inbox.client.connection import Connection
from support.services import eventually

RULES = SimpleNamespace(rules=SimpleNamespace(accounts={}))


@pytest.fixture
def send(shop, desk, monkeypatch):
    """Lets the news through, sends what is wanted, and gives the parts that the server took."""
    monkeypatch.setattr(server_api, "pause_after", lambda failures: 0)
    connection = Connection(desk.url, "token")

    def send(*, news=True):
        state, before = shop.context.state, len(desk.sent("diff"))
        if news:
            state.news.remove(state.news.next_part(SESSION))
        uploads = diff_uploads.DiffUploads(replace(shop.context, rule_file=RULES), connection)
        while uploads.send_next():
            pass
        return desk.sent("diff")[before:]

    yield send
    connection.close()


@pytest.fixture
def look(shop, monkeypatch):
    for name in ("ACTIVE_SECONDS", "QUIET_SECONDS", "_REST", "_QUIET_REST", "_REST_OF_ALL"):
        monkeypatch.setattr(live_diffs, name, 0)
    return live_diffs.LiveDiffs(shop.context).look_if_due


def change(worktree, files):
    write(worktree.path, files)
    return worktree.checkpoint("A change", "run", "work-1")


def shown(parts):
    return [(part["isTotal"], [file["path"] for file in part["files"]]) for part in parts]


def test_diffs_follow_their_news_and_outlast_a_restart_an_outage_and_the_worktree(shop, desk, send, monkeypatch):
    worktree = shop.open(copy=[".env"])
    change(worktree, {"a": "a\n"})
    git(worktree.path, "add", "--force", ".env")
    git(worktree.path, "commit", "-m", "By the agent")
    change(worktree, {"b": "b\n"})
    assert send(news=False) == []
    shop.restart().remove()

    def come_back_late(failures):
        desk.away = failures < 8
        return 0

    desk.away = True
    monkeypatch.setattr(server_api, "pause_after", come_back_late)

    assert shown(send()) == [(False, ["a"]), (False, ["b"]), (True, ["a", "b"])]
    shop.restart()
    assert send() == []


def test_a_diff_goes_in_parts_and_one_that_is_too_large_goes_without_its_patches(shop, desk, send, monkeypatch):
    monkeypatch.setattr(diff_uploads, "PART_BYTES", 1000)
    change(shop.open(), {"a": "a\n", "b": "b\n", "c": "c\n" * 500, "d": "d\n"})
    desk.refusals["diff"] = (413, "too-large")

    refused, *parts = send()[:4]

    assert [(part["offset"], len(part["files"])) for part in parts] == [(0, 2), (2, 1), (3, 1)]
    assert [(file["added"], file["patch"]) for file in parts[0]["files"]] == [(1, None), (1, None)]
    assert refused["files"][0]["patch"]
    assert parts[2]["files"][0]["patch"] == "@@ -0,0 +1 @@\n+d\n"


def test_what_can_never_be_sent_is_dropped_and_holds_up_nothing(shop, desk, send):
    worktree, queue = shop.open(), shop.context.state.diffs
    queue.want(SESSION, old=worktree.base_commit, new="e" * 40, is_total=False)
    change(worktree, {"a": "a\n"})
    desk.refusals["diff"] = (404, "not-found")
    assert [part["isTotal"] for part in send()] == [False, True]

    change(worktree, {"b": "b\n"})
    desk.blocked = "diff"
    assert (send(), queue.unsent()) == ([], [])


def test_work_shows_before_its_checkpoint_and_only_when_it_has_changed(shop, send, look):
    worktree = shop.open(copy=[".env"])

    def after_a_look():
        look()
        return shown(send())

    with shop.context.state.diffs.watching(worktree, shop.job()):
        assert after_a_look() == []
        write(worktree.path, {"draft": "a\n"})
        assert after_a_look() == [(True, ["draft"])]
        assert after_a_look() == []
        (worktree.path / "draft").unlink()

    assert worktree.checkpoint("Nothing", "run", "work-1") is None
    assert after_a_look() == [(True, [])]
    assert look() is None


def test_a_late_snapshot_never_replaces_the_final_total(shop, send):
    worktree, queue = shop.open(), shop.context.state.diffs
    with queue.watching(worktree, shop.job()):
        write(worktree.path, {"a": "a\n"})
        (watch,), early = queue.watches(), worktree.snapshot()
    final = change(worktree, {"b": "b\n"})

    queue.offer(watch, worktree.base_commit, early)

    assert [part["diff"]["new"] for part in send() if part["isTotal"]] == [final.commit]


def test_with_a_full_disk_a_diff_is_still_wanted():
    def run(statement, *values):
        if values:
            raise sqlite3.OperationalError("database or disk is full")
        return []

    queue = DiffQueue(run)
    for new in "bc":
        queue.want(SESSION, old="a", new=new, is_total=True)

    assert [each.new for each in queue.unsent()] == ["c"]


def test_a_running_bridge_sends_a_runs_changes_with_its_own_token_masked(desk, stage):
    stage.use_worktrees()
    stage.script("Path('notes').write_text('bridge-secret\\n')")
    stage.start()
    desk.order()

    (total,) = eventually(lambda: [part for part in desk.sent("diff") if part["isTotal"]])

    assert total["diff"]["new"] == desk.news("checkpoint")[0]["commit"]
    assert {file["path"]: file["patch"] for file in total["files"]}["notes"] == "@@ -0,0 +1 @@\n+[secret]\n"
