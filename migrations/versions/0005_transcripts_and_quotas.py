"""What a run did, cost and was refused; the checkout that it keeps; a resume that waits for a quota."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("loupe_inbox_run", sa.Column("refused", sa.JSON))
    op.add_column("loupe_inbox_run", sa.Column("left_changes", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("loupe_inbox_work", sa.Column("not_before", sa.DateTime))
