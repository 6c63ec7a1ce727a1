"""The pilot's pause, default for replies, draft rules and site-wide cap, and quick replies that are sent at once."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for table, name in [("pilot", "paused"), ("pilot", "default_auto_respond"), ("quick_reply", "send_at_once")]:
        op.add_column(f"loupe_inbox_{table}", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("loupe_inbox_pilot_look", sa.Column("draft_rule", sa.Text))
    op.add_column("loupe_inbox_pilot_look", sa.Column("draft_session_rule", sa.Text))
    op.add_column("loupe_inbox_pilot_spend", sa.Column("ends_at", sa.DateTime))
    op.add_column("loupe_inbox_pilot_spend", sa.Column("refused_at_cap", sa.BigInteger))

    op.create_table(
        "loupe_inbox_pilot_site_spend",
        sa.Column("day", sa.Text, nullable=False),
        sa.Column("amount", sa.BigInteger, nullable=False),
        sa.Column("ends_at", sa.DateTime),
        sa.Column("refused_at_cap", sa.BigInteger),
        sa.PrimaryKeyConstraint("day", name="loupe_inbox_pilot_site_spend_pk"),
    )

    name, table = "loupe_inbox_pilot_look_one_later", "loupe_inbox_pilot_look"
    where = sa.text("status = 'scheduled' AND outcome = 'respond-later'")
    op.drop_index(name, table)
    op.create_index(name, table, ["project_id", "session_id"], unique=True, sqlite_where=where, postgresql_where=where)
