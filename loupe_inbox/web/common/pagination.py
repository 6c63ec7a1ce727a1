"""Paging through a log, newest first, by the `before` in the query string."""

from collections.abc import Sequence
from typing import Any

from flask import request
from sqlalchemy.orm import InstrumentedAttribute

from loupe_inbox.core import db
from loupe_inbox.web.common import urls

PAGE_SIZE = 50


def paginate(query: Any, seq: InstrumentedAttribute[int]) -> tuple[Sequence[Any], dict[str, int | None]]:
    """One page of rows, and a template's `before` and `older`: where this page and the next one start."""
    if before := urls.parse_int(request.args.get("before")):
        query = query.where(seq < before)
    rows = db.all(query.order_by(seq.desc()).limit(PAGE_SIZE + 1))
    older = getattr(rows[PAGE_SIZE - 1], seq.key) if len(rows) > PAGE_SIZE else None
    return rows[:PAGE_SIZE], {"before": before, "older": older}
