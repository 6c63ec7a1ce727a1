"""Pipelines, and the links to their pull requests."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for table, column in (
        ("run", sa.Column("parked", sa.JSON)),
        ("work", sa.Column("result", sa.JSON)),
        ("bridge", sa.Column("picks", sa.Boolean, nullable=False, server_default=sa.false())),
        ("session", sa.Column("fix", sa.JSON)),
        ("session", sa.Column("pipeline_state", sa.Text)),
        ("github_reading", sa.Column("activity", sa.Text)),
        ("github_reading", sa.Column("failing_since", sa.DateTime)),
    ):
        op.add_column(f"loupe_inbox_{table}", column)
    op.create_table(
        "loupe_inbox_pull_request_link",
        *_columns(sa.Text, "project_id card_id url"),
        *_columns(sa.Text, "left_to_people", nullable=True),
        sa.PrimaryKeyConstraint("project_id", "card_id", "url", name="loupe_inbox_pull_request_link_pk"),
    )
    op.create_table(
        "loupe_inbox_pipeline",
        *_columns(sa.Text, "project_id session_id card_id entry bridge_id phase doing report"),
        *_columns(sa.Text, "outcome work_id commit verdict base base_commit steer", nullable=True),
        *_columns(sa.Text, "gate gate_item_id gate_subject", nullable=True),
        *_columns(sa.Text, "repository fork pushed synced auto_merge url ci_fixed", nullable=True),
        *_columns(sa.JSON, "settings fixes approved checks handled threads posts"),
        *_columns(sa.JSON, "trouble", nullable=True),
        *_columns(sa.Boolean, "parked card_held needs_base has_turn had_checks was_ready"),
        *_columns(sa.Integer, "tries losses round rounds_used conflicts_used"),
        *_columns(sa.Integer, "number", nullable=True),
        *_columns(sa.DateTime, "started_at"),
        *_columns(sa.DateTime, "ended_at look_at retry_at verified_at pushed_at", nullable=True),
        sa.PrimaryKeyConstraint("project_id", "session_id", name="loupe_inbox_pipeline_pk"),
    )
    op.create_table(
        "loupe_inbox_cancelled_request",
        *_columns(sa.Text, "project_id card_id entry"),
        *_columns(sa.Text, "card_column", nullable=True),
        *_columns(sa.Boolean, "is_placed"),
        sa.PrimaryKeyConstraint("project_id", "card_id", "entry", name="loupe_inbox_cancelled_request_pk"),
    )
    live = sa.text("ended_at IS NULL")
    of_card = ["project_id", "card_id"]
    op.create_index(
        "loupe_inbox_pipeline_live", "loupe_inbox_pipeline", of_card, sqlite_where=live, postgresql_where=live
    )


def _columns(type_: Any, names: str, *, nullable: bool = False) -> list[sa.Column[Any]]:
    return [sa.Column(name, type_, nullable=nullable) for name in names.split()]
