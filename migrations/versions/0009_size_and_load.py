"""The cap on a token's open items, and indexes for large inboxes."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("loupe_inbox_item", sa.Column("made_by", sa.Text))
    _index("item", "by_maker", "made_by", "project_id", where="closed_at IS NULL")
    _index_long_sessions()


def _index_long_sessions() -> None:
    inbox = ("project_id", "session_id", "unread", "is_open", "news_seq")
    for trait in ("blocking", "wake"):
        op.add_column("loupe_inbox_receipt", sa.Column(trait, sa.Boolean, nullable=False, server_default=sa.false()))
        having = f"SELECT id FROM loupe_inbox_item WHERE {trait}"
        op.execute(f"UPDATE loupe_inbox_receipt SET {trait} = TRUE WHERE item_id IN ({having})")
        _index("receipt", trait, *inbox, where=trait)
    op.add_column("loupe_inbox_receipt", sa.Column("reply_seq", sa.BigInteger, nullable=False, server_default="0"))
    replies = "FROM loupe_inbox_reply AS reply WHERE author_kind = 'person'"
    newest = f"SELECT max(seq) {replies} AND reply.item_id = loupe_inbox_receipt.item_id"
    op.execute(f"UPDATE loupe_inbox_receipt SET reply_seq = ({newest}) WHERE item_id IN (SELECT item_id {replies})")
    _index("receipt", "replied", "project_id", "session_id", "reply_seq", where="reply_seq > 0")
    _index("ask_item", "in_order", "ask_id", "added_seq")
    _index("reply", "of_people", "item_id", "seq", where="author_kind = 'person'")


def _index(table: str, name: str, *columns: str, where: str | None = None) -> None:
    table, condition = f"loupe_inbox_{table}", sa.text(where) if where else None
    op.create_index(f"{table}_{name}", table, columns, sqlite_where=condition, postgresql_where=condition)
