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
        ("item", sa.Column("assignee_asked", sa.JSON)),
        ("proposal", sa.Column("arguments", sa.JSON)),
        ("proposal", sa.Column("editable", sa.Boolean, nullable=False, server_default=sa.false())),
    ):
        op.add_column(f"loupe_inbox_{table}", column)
    columns, assigned = ["assignee_id", "project_id", "state"], sa.text("assignee_id IS NOT NULL")
    op.create_index(
        "loupe_inbox_item_assigned", "loupe_inbox_item", columns, sqlite_where=assigned, postgresql_where=assigned
    )
    _add_attachments()


def _add_attachments() -> None:
    op.create_table(
        "loupe_inbox_attachment",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("media_type", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("width", sa.Integer),
        sa.Column("height", sa.Integer),
        sa.Column("uploaded_at", sa.DateTime, nullable=False),
        sa.Column("deleted_at", sa.DateTime),
        sa.Column("preview", sa.Text),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_attachment_pk"),
    )
    op.create_index("loupe_inbox_attachment_by_project", "loupe_inbox_attachment", ["project_id", "deleted_at", "size"])
    op.create_table(
        "loupe_inbox_attachment_chunk",
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("attachment_id", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, autoincrement=False, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("project_id", "attachment_id", "number", name="loupe_inbox_attachment_chunk_pk"),
    )
    op.create_table(
        "loupe_inbox_attachment_use",
        sa.Column("item_id", sa.Text, nullable=False),
        sa.Column("part", sa.Text, nullable=False),
        sa.Column("reply_seq", sa.BigInteger, autoincrement=False, nullable=False),
        sa.Column("position", sa.Integer, autoincrement=False, nullable=False),
        sa.Column("attachment_id", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("item_id", "part", "reply_seq", "position", name="loupe_inbox_attachment_use_pk"),
        sa.ForeignKeyConstraint(["item_id"], ["loupe_inbox_item.id"], name="loupe_inbox_attachment_use_item_id_fk"),
        sa.ForeignKeyConstraint(
            ["attachment_id"], ["loupe_inbox_attachment.id"], name="loupe_inbox_attachment_use_attachment_id_fk"
        ),
        sqlite_with_rowid=False,
    )
    op.create_index("loupe_inbox_attachment_use_by_file", "loupe_inbox_attachment_use", ["attachment_id"])
