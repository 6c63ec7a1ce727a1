"""Destinations for notifications and webhooks, their hours, and tracks for jobs."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("loupe_inbox_job", sa.Column("track", sa.Text(), nullable=True))
    claimed = sa.text("claim IS NOT NULL")
    op.create_index(
        "loupe_inbox_job_one_a_track",
        "loupe_inbox_job",
        ["track"],
        unique=True,
        sqlite_where=claimed,
        postgresql_where=claimed,
    )
    op.create_table(
        "loupe_inbox_destination",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("service", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("signing_secret", sa.Text(), nullable=True),
        sa.Column("event_types", sa.JSON(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("delivered_at", sa.DateTime(), nullable=True),
        sa.Column("failed_at", sa.DateTime(), nullable=True),
        sa.Column("failure", sa.Text(), nullable=True),
        sa.Column("resting_until", sa.DateTime(), nullable=True),
        sa.Column("is_gone", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_destination_pk"),
    )
    op.create_index("loupe_inbox_destination_by_project_id", "loupe_inbox_destination", ["project_id"])
    op.create_table(
        "loupe_inbox_notification_schedule",
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("digest_at", sa.Time(), nullable=False),
        sa.Column("quiet_from", sa.Time(), nullable=True),
        sa.Column("quiet_until", sa.Time(), nullable=True),
        sa.Column("digest_since", sa.DateTime(), nullable=False),
        sa.Column("look_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", name="loupe_inbox_notification_schedule_pk"),
    )
    op.create_index("loupe_inbox_notification_schedule_by_look_at", "loupe_inbox_notification_schedule", ["look_at"])
