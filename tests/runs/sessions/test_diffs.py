"""The bridge's `diff` call."""

import pytest
import sqlalchemy as sa

from loupe_inbox.core.changes import EventRow
from loupe_inbox.runs.sessions import diffs, queries
from loupe_inbox.runs.sessions.models import Diff, DiffFile
from support.stand_in_bridge import BASE, StandInBridge

A, B, C = ("a" * 40, "c" * 40, "d" * 40)


def post(bridge, order, offset, paths, *, new=A, files=4, **fields):
    diff = {"old": BASE, "new": new, "files": files, "added": files, "removed": 0}
    sent = [{"path": path, "status": "added", "added": 1, "patch": path * 10} | fields for path in paths]
    return bridge.post("diff", sessionId=order["sessionId"], diff=diff, isTotal=True, offset=offset, files=sent)


def total(stage, order):
    """The patches by path, or None while there is no whole diff."""
    with stage.site.app.app_context():
        diff = diffs.find(queries.find(str(stage.project), order["sessionId"]))
    files = diff and stage.rows(sa.select(DiffFile).filter_by(key=diff.key).order_by(DiffFile.position))
    return diff and [(file.path, file.patch) for file in files]


@pytest.mark.postgres
def test_a_diff_shows_once_it_is_whole_whatever_is_repeated_or_skipped(owned_on_both):
    stage = owned_on_both
    order = stage.worker()

    sent = [(0, "ab"), (0, "ab"), (3, "d"), (1, "bc")]
    assert [post(stage.bridge, order, *part).json["length"] for part in sent] == [2, 2, 2, 3]
    assert total(stage, order) is None
    assert [post(stage.bridge, order, *part).json["length"] for part in [(3, "de"), (0, "x")]] == [4, 4]
    assert total(stage, order) == [(path, path * 10) for path in "abcd"]


@pytest.mark.postgres
def test_the_server_keeps_to_its_own_limits_and_keeps_text_as_it_is(owned_on_both, monkeypatch):
    monkeypatch.setattr(diffs, "DIFF_FILES", 3)
    monkeypatch.setattr(diffs, "DIFF_PATCHES", 15)
    stage = owned_on_both
    order = stage.worker()

    post(stage.bridge, order, 0, "ab")
    assert post(stage.bridge, order, 2, [" c\n", "d"], patch=" \0\r\n").json["length"] == 3

    assert total(stage, order) == [("a", "a" * 10), ("b", None), (" c\n", " \ufffd\r\n")]
    assert post(stage.bridge, order, 0, "a", new=B, patch="x" * 200_001).status_code == 422
    assert post(stage.bridge, order, 0, "a", new="HEAD").status_code == 422


@pytest.mark.postgres
def test_a_total_replaces_the_last_once_it_is_whole_and_a_checkpoints_diff_stays_until_pruned(owned_on_both):
    stage = owned_on_both
    order = stage.worker()
    stage.bridge.tell(order, checkpoint={"number": 1, "commit": A, "previous": BASE, "summary": "A", "cause": "run"})
    post(stage.bridge, order, 0, "a", files=1)
    post(stage.bridge, order, 0, "b", new=B, files=1)

    post(stage.bridge, order, 0, "c", new=C, files=2)
    assert total(stage, order) == [("b", "b" * 10)]
    post(stage.bridge, order, 0, [], new=BASE, files=0)

    assert total(stage, order) == []
    assert {diff.key for diff in stage.rows(sa.select(Diff))} == {f"{BASE}..{A}", f"{BASE}..{BASE}"}
    assert [file.path for file in stage.rows(sa.select(DiffFile))] == ["a"]
    assert len(stage.rows(sa.select(EventRow).filter_by(kind="diff_arrived"))) == 1

    def prunes(**span):
        stage.tick(**span)
        with stage.site.transaction():
            return diffs.prune()

    stage.end(order, "succeeded")
    assert [prunes(days=1), prunes(days=400), prunes()] == [False, True, False]
    assert (total(stage, order), stage.rows(sa.select(DiffFile))) == (None, [])


def test_a_bridge_sends_diffs_only_of_its_own_sessions(owned):
    order, other = owned.worker(), StandInBridge(owned.site, "desktop")

    assert post(other, order, 0, "a", files=1).status_code == 404
    assert total(owned, order) is None
