"""What a run did, cost and was refused; the checkout that it keeps; a resume that waits for a quota."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("loupe_inbox_run", sa.Column("refused", sa.JSON))
    op.add_column("loupe_inbox_run", sa.Column("left_changes", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("loupe_inbox_work", sa.Column("not_before", sa.DateTime))
    _add_transcripts()


def _add_transcripts() -> None:
    for column in (
        sa.Column("input_tokens", sa.BigInteger),
        sa.Column("output_tokens", sa.BigInteger),
        sa.Column("dollars", sa.Double),
        sa.Column("transcript_length", sa.Integer, nullable=False, server_default="0"),
        sa.Column("transcript_bytes", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("transcript_seq", sa.BigInteger),
    ):
        op.add_column("loupe_inbox_run", column)
    op.create_table(
        "loupe_inbox_transcript_entry",
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("run_id", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, autoincrement=False, nullable=False),
        sa.Column("start", sa.BigInteger, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("tool", sa.Text, nullable=False),
        sa.Column("call_id", sa.Text, nullable=False),
        sa.Column("failed", sa.Boolean, nullable=False),
        sa.Column("usage", sa.JSON),
        sa.Column("text", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("project_id", "run_id", "number", name="loupe_inbox_transcript_entry_pk"),
        sa.ForeignKeyConstraint(
            ["project_id", "run_id"],
            ["loupe_inbox_run.project_id", "loupe_inbox_run.id"],
            name="loupe_inbox_transcript_entry_project_id_fk",
        ),
    )
