"""Sessions, with their messages, checkpoints and diffs; comments on lines; whether readers see transcripts."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_LIVE = "w.project_id = r.project_id AND w.session_id = r.session_id AND w.ended_at IS NULL"
_OPEN_ASK = "a.project_id = r.project_id AND a.session_id = r.session_id AND a.closed_at IS NULL"
_LATER_ON_CARD = "o.project_id = r.project_id AND o.card_id = r.card_id AND o.started_seq > r.started_seq"

# One for each session's newest run, preferring a bridge's, in the state that `runs/sessions/states.py` gives it.
_SESSIONS_OF_RUNS = f"""
INSERT INTO loupe_inbox_session
    (project_id, id, seq, card_id, card_name, entry, bridge_id, run_id, state, started_at, ended_at)
SELECT project_id, session, started_seq, card_id, card_name, kind, bridge_id, id,
    CASE
        WHEN state = 'queued' THEN 'queued'
        WHEN state IN ('preparing', 'running') THEN 'running'
        WHEN EXISTS (SELECT 1 FROM loupe_inbox_work w WHERE {_LIVE} AND w.kind = 'resume') THEN 'queued'
        WHEN halted OR state = 'stopped' THEN 'aborted'
        WHEN state IN ('succeeded', 'blocked', 'waiting-for-person')
            AND EXISTS (SELECT 1 FROM loupe_inbox_ask a WHERE {_OPEN_ASK}) THEN 'waiting'
        WHEN state IN ('blocked', 'waiting-for-person') AND card_id IS NOT NULL AND NOT card_left
            AND NOT EXISTS (SELECT 1 FROM loupe_inbox_run o WHERE {_LATER_ON_CARD}) THEN 'waiting'
        WHEN state IN ('succeeded', 'waiting-for-person') THEN 'done'
        ELSE 'failed'
    END,
    first_started_at, ended_at
FROM (
    SELECT loupe_inbox_run.*, coalesce(session_id, id) AS session,
        min(started_at) OVER (PARTITION BY project_id, coalesce(session_id, id)) AS first_started_at,
        row_number() OVER (
            PARTITION BY project_id, coalesce(session_id, id) ORDER BY bridge_id IS NULL, started_seq DESC
        ) AS place
    FROM loupe_inbox_run
) r
WHERE place = 1
"""


def upgrade() -> None:
    for table, column in (
        ("project", _flag("readers_see_sessions")),
        ("item", sa.Column("line_comments", sa.JSON)),
        ("action", sa.Column("label", sa.Text)),
        ("run", _flag("paused")),
        ("run", sa.Column("over_budget", sa.Text)),
        ("run", sa.Column("worked_seconds", sa.Double)),
        ("work", _flag("on_hold")),
    ):
        op.add_column(f"loupe_inbox_{table}", column)
    _add_sessions()
    _add_what_sessions_have()
    op.execute(_SESSIONS_OF_RUNS)
    op.execute("UPDATE loupe_inbox_session SET ended_at = NULL WHERE state NOT IN ('done', 'failed', 'aborted')")


def _add_sessions() -> None:
    op.create_table(
        "loupe_inbox_session",
        *_required(project_id=sa.Text, id=sa.Text, seq=sa.BigInteger, state=sa.Text, started_at=sa.DateTime),
        *_optional(card_id=sa.Text, card_name=sa.Text, entry=sa.Text, bridge_id=sa.Text, run_id=sa.Text),
        *_optional(ended_at=sa.DateTime, hold=sa.Text, terminal=sa.JSON, budget=sa.JSON, granted=sa.JSON),
        *_optional(workspace=sa.JSON, diff_key=sa.Text, diff_seq=sa.BigInteger),
        sa.Column("at_checkpoint", sa.Integer, nullable=False, server_default="0"),
        sa.Column("news_number", sa.BigInteger, nullable=False, server_default="0"),
        sa.PrimaryKeyConstraint("project_id", "id", name="loupe_inbox_session_pk"),
    )
    op.create_index("loupe_inbox_session_by_bridge", "loupe_inbox_session", ["bridge_id", "id"])
    op.create_index("loupe_inbox_session_by_card", "loupe_inbox_session", ["project_id", "card_id", "seq"])
    op.create_index("loupe_inbox_session_by_state", "loupe_inbox_session", ["project_id", "state", "seq"])
    op.create_index("loupe_inbox_session_in_order", "loupe_inbox_session", ["project_id", "seq"])


def _add_what_sessions_have() -> None:
    _of_session(
        "session_message",
        {"seq": sa.BigInteger},
        *_required(id=sa.Text, text=sa.Text, sender=sa.Text, sent_at=sa.DateTime),
        *_optional(line_comments=sa.JSON, sender_id=sa.Text, delivered_at=sa.DateTime),
    )
    _of_session(
        "checkpoint",
        {"number": sa.Integer},
        *_required(commit=sa.Text, previous=sa.Text, summary=sa.Text, cause=sa.Text, at=sa.DateTime),
        *_optional(work_id=sa.Text),
    )
    _of_session(
        "saved_work",
        {"number": sa.BigInteger},
        *_required(ref=sa.Text, commit=sa.Text, cause=sa.Text, at=sa.DateTime),
        *_optional(rolled_back_to=sa.Integer),
    )
    _of_session(
        "diff",
        {"key": sa.Text},
        *_required(files=sa.Integer, added=sa.Integer, removed=sa.Integer, received=sa.Integer, is_whole=sa.Boolean),
    )
    _of_session(
        "diff_file",
        {"key": sa.Text, "position": sa.Integer},
        *_required(path=sa.Text, old_path=sa.Text, status=sa.Text, old_mode=sa.Text, new_mode=sa.Text),
        *_required(added=sa.Integer, removed=sa.Integer, is_binary=sa.Boolean),
        *_optional(size=sa.Integer, patch=sa.Text),
    )


def _of_session(name: str, own_key: dict[str, Any], *columns: sa.Column[Any]) -> None:
    key = {"project_id": sa.Text, "session_id": sa.Text} | own_key
    primary_key = sa.PrimaryKeyConstraint(*key, name=f"loupe_inbox_{name}_pk")
    op.create_table(f"loupe_inbox_{name}", *_required(**key), *columns, primary_key)


def _required(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, type_, nullable=False, autoincrement=False) for name, type_ in types.items()]


def _optional(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, type_) for name, type_ in types.items()]


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
