"""Stores the diffs that a bridge sends: of all that a session has changed, and of each checkpoint."""

import sqlalchemy as sa

from loupe_inbox.core import clock, db, transactions
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import Change, EventRow, changing
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.bridge import DiffPart
from loupe_inbox.protocol.coercion import one_line
from loupe_inbox.protocol.sessions import DIFF_FILES, DIFF_PATCHES, DiffLength
from loupe_inbox.runs import logs
from loupe_inbox.runs.sessions import news, queries
from loupe_inbox.runs.sessions.events import DiffArrived
from loupe_inbox.runs.sessions.models import Checkpoint, Diff, DiffFile, Session, diff_key

SESSIONS_AT_ONCE = 2
WITHOUT_PATCH = [column for column in DiffFile.__table__.columns if column.name != "patch"]


def append(user_id: str, part: DiffPart) -> DiffLength:
    with changing(Actor.loupe(news.of_bridge(user_id, part.bridge_id, part.session_id).project_id)) as change:
        session = queries.find(change.project_id, part.session_id)
        key = {
            "project_id": session.project_id,
            "session_id": session.id,
            "key": diff_key(part.diff.old, part.diff.new),
        }
        totals = part.diff.model_dump(by_alias=False, include={"files", "added", "removed"})
        db.insert_if_absent(Diff, **key, **totals, received=0, is_whole=False)
        (diff,) = db.all(sa.select(Diff).filter_by(**key))
        expected = min(diff.files, DIFF_FILES)
        # What we have is skipped. After a gap nothing is taken, and the length says where to start again.
        new = part.files[diff.received - part.offset : expected - part.offset] if part.offset <= diff.received else []
        room = DIFF_PATCHES - (db.run(sa.select(sa.func.sum(DiffFile.size)).filter_by(**key)).scalar() or 0)
        rows = []
        for position, file in enumerate(new, diff.received):
            patch = None if file.patch is None or len(file.patch) > room else file.patch
            room -= len(patch or "")
            checked = {"status": one_line(file.status, limits.NAME), "size": None if patch is None else len(patch)}
            rows.append(key | dict(file) | checked | {"position": position, "patch": patch})
        db.insert(DiffFile, *rows)
        received = diff.received + len(rows)
        db.update(Diff, key, received=received, is_whole=received == expected)
        if received == expected:
            _show(change, session, key["key"] if part.is_total else session.diff_key)
    return DiffLength(length=received)


def find(session: Session, checkpoint: Checkpoint | None = None) -> Diff | None:
    """Of all its changes, or of one checkpoint's. None until it has arrived, and once it is pruned."""
    key = diff_key(checkpoint.previous, checkpoint.commit) if checkpoint else session.diff_key
    return db.first(sa.select(Diff).where(queries.of(Diff, session), Diff.key == key, Diff.is_whole)) if key else None


def prune() -> bool:
    has_diffs = sa.exists().where(Diff.project_id == Session.project_id, Diff.session_id == Session.id)
    old = sa.select(Session).where(has_diffs, Session.ended_at < clock.now() - logs.LOGS_KEPT)
    sessions = db.all(old.limit(SESSIONS_AT_ONCE))
    for session in sessions:
        transactions.write(sa.delete(Diff).where(queries.of(Diff, session)))
        db.run(sa.delete(DiffFile).where(queries.of(DiffFile, session)))
    return bool(sessions)


def _show(change: Change, session: Session, total: str | None) -> None:
    """A running worker's total is sent again and again, so each replaces the one before, and so does its event."""
    if total != session.diff_key:
        of_checkpoints = sa.select(Checkpoint.previous + ".." + Checkpoint.commit).where(
            queries.of(Checkpoint, session)
        )
        for model in (Diff, DiffFile):
            is_spare = (model.key != total) & model.key.not_in(of_checkpoints)
            db.run(sa.delete(model).where(queries.of(model, session), is_spare))
    db.run(sa.delete(EventRow).filter_by(project_id=session.project_id, seq=session.diff_seq))
    queries.update(session, diff_key=total, diff_seq=change.record(DiffArrived(session_id=session.id)))
