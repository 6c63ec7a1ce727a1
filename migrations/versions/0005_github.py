"""Pull requests read from GitHub."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "loupe_inbox_github_comment",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("heard_at", sa.DateTime(), nullable=False),
        sa.Column("reaction", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_github_comment_pk"),
    )
    op.create_table(
        "loupe_inbox_github_pace",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("not_before", sa.DateTime(), nullable=False),
        sa.Column("fault", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_github_pace_pk"),
    )
    op.create_table(
        "loupe_inbox_github_project",
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("commands_since", sa.DateTime(), nullable=True),
        sa.Column("agent_logins", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("told", sa.JSON(none_as_null=True), nullable=False),
        sa.PrimaryKeyConstraint("project_id", name="loupe_inbox_github_project_pk"),
    )
    op.create_table(
        "loupe_inbox_github_reading",
        sa.Column("repository", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("wanted_at", sa.DateTime(), nullable=True),
        sa.Column("tried_at", sa.DateTime(), nullable=True),
        sa.Column("read_at", sa.DateTime(), nullable=True),
        sa.Column("problem", sa.Text(), nullable=True),
        sa.Column("status", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("head_sha", sa.Text(), nullable=True),
        sa.Column("head_seen_at", sa.DateTime(), nullable=True),
        sa.Column("approved_sha", sa.Text(), nullable=True),
        sa.Column("comments_read_to", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("repository", "number", name="loupe_inbox_github_reading_pk"),
    )
    op.create_table(
        "loupe_inbox_pull_request",
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("status", sa.JSON(none_as_null=True), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "url", name="loupe_inbox_pull_request_pk"),
    )
