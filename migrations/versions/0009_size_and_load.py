"""The cap on a token's open items, and indexes for large inboxes."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("loupe_inbox_item", sa.Column("made_by", sa.Text))
    _index("item", "by_maker", "made_by", "project_id", where="closed_at IS NULL")


def _index(table: str, name: str, *columns: str, where: str | None = None) -> None:
    table, condition = f"loupe_inbox_{table}", sa.text(where) if where else None
    op.create_index(f"{table}_{name}", table, columns, sqlite_where=condition, postgresql_where=condition)
