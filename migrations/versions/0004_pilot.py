"""The pilot and quick replies."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "loupe_inbox_pilot",
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("enabled", sa.Boolean(), nullable=False),
        sa.Column("shadow", sa.Boolean(), nullable=False),
        sa.Column("default_on_since", sa.BigInteger(), nullable=True),
        sa.Column("auto_respond", sa.Boolean(), nullable=False),
        sa.Column("schedule", sa.Boolean(), nullable=False),
        sa.Column("cap", sa.BigInteger(), nullable=False),
        sa.Column("rule", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", name="loupe_inbox_pilot_pk"),
    )
    op.create_table(
        "loupe_inbox_pilot_session",
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("session_id", sa.Text(), nullable=False),
        sa.Column("enabled", sa.Boolean(), nullable=False),
        sa.Column("auto_respond", sa.Boolean(), nullable=False),
        sa.Column("rule", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "session_id", name="loupe_inbox_pilot_session_pk"),
    )
    op.create_table(
        "loupe_inbox_pilot_spend",
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("day", sa.Text(), nullable=False),
        sa.Column("amount", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "day", name="loupe_inbox_pilot_spend_pk"),
    )
    op.create_table(
        "loupe_inbox_quick_reply",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("for_pilot", sa.Boolean(), nullable=False),
        sa.Column("description", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_quick_reply_pk"),
    )
    op.create_index(
        "loupe_inbox_quick_reply_in_order", "loupe_inbox_quick_reply", ["project_id", "position"], unique=False
    )
    op.create_table(
        "loupe_inbox_pilot_look",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.Column("item_id", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("session_id", sa.Text(), nullable=False),
        sa.Column("run_id", sa.Text(), nullable=True),
        sa.Column("is_dry_run", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=True),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("gate", sa.Text(), nullable=True),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("model", sa.Text(), nullable=True),
        sa.Column("cost", sa.BigInteger(), nullable=False),
        sa.Column("prompt_hash", sa.Text(), nullable=True),
        sa.Column("response", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("responded_at", sa.DateTime(), nullable=True),
        sa.Column("scheduled_for", sa.DateTime(), nullable=True),
        sa.Column("person_did", sa.Text(), nullable=True),
        sa.Column("agreed", sa.Boolean(), nullable=True),
        sa.ForeignKeyConstraint(["item_id"], ["loupe_inbox_item.id"], name="loupe_inbox_pilot_look_item_id_fk"),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_pilot_look_pk"),
    )
    op.create_index("loupe_inbox_pilot_look_by_item", "loupe_inbox_pilot_look", ["item_id"], unique=False)
    op.create_index(
        "loupe_inbox_pilot_look_by_response",
        "loupe_inbox_pilot_look",
        ["project_id", "session_id", "responded_at"],
        unique=False,
    )
    op.create_index("loupe_inbox_pilot_look_in_order", "loupe_inbox_pilot_look", ["project_id", "seq"], unique=False)
    op.create_index(
        "loupe_inbox_pilot_look_one_later",
        "loupe_inbox_pilot_look",
        ["project_id", "session_id"],
        unique=True,
        sqlite_where=sa.text("status = 'scheduled'"),
        postgresql_where=sa.text("status = 'scheduled'"),
    )
    op.add_column("loupe_inbox_item", sa.Column("set_aside", sa.Text(), nullable=True))
    op.add_column("loupe_inbox_item", sa.Column("by_pilot", sa.Boolean(), server_default=sa.false(), nullable=False))
