"""Forms, edited approvals, assignees and attachments."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for table, column in (
        ("item", sa.Column("form_fields", sa.JSON)),
        ("item", sa.Column("form_values", sa.JSON)),
        ("item", sa.Column("edited", sa.JSON)),
        ("item", sa.Column("wake", sa.Boolean, nullable=False, server_default=sa.false())),
        ("item", sa.Column("assignee_id", sa.Text)),
        ("item", sa.Column("assignee_name", sa.Text)),
        ("proposal", sa.Column("arguments", sa.JSON)),
        ("proposal", sa.Column("editable", sa.Boolean, nullable=False, server_default=sa.false())),
    ):
        op.add_column(f"loupe_inbox_{table}", column)
