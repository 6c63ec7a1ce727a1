"""What keeps a no in force, and tells what an agent has received."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("loupe_inbox_item", sa.Column("handed_over", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("loupe_inbox_item", sa.Column("withdrawn_by", sa.Text))
    op.add_column("loupe_inbox_ask", sa.Column("token_id", sa.Text))
    op.add_column("loupe_inbox_token", sa.Column("bridge_token_id", sa.Text))
    op.add_column("loupe_inbox_run", sa.Column("card_name", sa.Text))
    op.add_column("loupe_inbox_run", sa.Column("halted", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("loupe_inbox_work", sa.Column("card_name", sa.Text))
    op.add_column("loupe_inbox_work", sa.Column("card_ending", sa.Text))
    op.create_index("loupe_inbox_work_in_order", "loupe_inbox_work", ["project_id", "seq"])
    op.create_table(
        "loupe_inbox_revision_read",
        sa.Column("item_id", sa.Text, nullable=False),
        sa.Column("token_id", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.ForeignKeyConstraint(["item_id"], ["loupe_inbox_item.id"], name="loupe_inbox_revision_read_item_id_fk"),
        sa.PrimaryKeyConstraint("item_id", "token_id", name="loupe_inbox_revision_read_pk"),
    )
    op.execute(
        "UPDATE loupe_inbox_run SET halted = true WHERE bridge_id IS NOT NULL AND "
        "(state = 'stopped' OR id IN (SELECT id FROM loupe_inbox_work WHERE stop_wanted))"
    )
    op.execute("UPDATE loupe_inbox_work SET expires_at = NULL WHERE state = 'queued' AND kind <> 'session'")
