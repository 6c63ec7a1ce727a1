"""Approvals, deadlines and policies."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "loupe_inbox_policy",
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", name="loupe_inbox_policy_pk"),
    )
    op.create_table(
        "loupe_inbox_proposal",
        sa.Column("item_id", sa.Text(), nullable=False),
        sa.Column("awaited_by", sa.Text(), nullable=True),
        sa.Column("gate", sa.Text(), nullable=True),
        sa.Column("tool", sa.Text(), nullable=True),
        sa.Column("tags", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("paths", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("command", sa.Text(), nullable=True),
        sa.Column("diff", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["item_id"], ["loupe_inbox_item.id"], name="loupe_inbox_proposal_item_id_fk"),
        sa.PrimaryKeyConstraint("item_id", name="loupe_inbox_proposal_pk"),
    )
    op.create_index(
        "loupe_inbox_proposal_awaited",
        "loupe_inbox_proposal",
        ["awaited_by"],
        unique=False,
        sqlite_where=sa.text("awaited_by IS NOT NULL"),
        postgresql_where=sa.text("awaited_by IS NOT NULL"),
    )
    op.add_column("loupe_inbox_item", sa.Column("deadline", sa.DateTime(), nullable=True))
    op.add_column("loupe_inbox_item", sa.Column("default_options", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("loupe_inbox_item", sa.Column("routing", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("loupe_inbox_item", sa.Column("decision", sa.Text(), nullable=True))
