"""Building and checking URLs, and `PageArgs`: what the inbox page's query string selects."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any
from urllib.parse import quote, unquote, urlencode, urlsplit
from uuid import UUID

from flask import request, url_for

from loupe_inbox.core import board
from loupe_inbox.core.actors import Actor
from loupe_inbox.host.snapshots import Card
from loupe_inbox.items.kinds import FILTERS
from loupe_inbox.items.lists import Entry, Filter
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.coercion import UNSTORABLE

ROWS_PER_LOAD = 100


@dataclass(frozen=True)
class PageArgs:
    """The inbox page's query string. A value that does not parse falls back to its default."""

    side: str = "open"
    type: str | None = None
    q: str = ""
    card: str | None = None
    assignee: str | None = None
    """Only `me`."""
    page: int = 1
    rows: int = ROWS_PER_LOAD
    ask: str | None = None
    item: int | None = None
    shown: str | int | None = None
    """The ask or the item that a page has on the right without having selected it, so that an update keeps it there."""
    part: int | None = None
    """Which fifty of the ask's items, in the order asked. None is for those that matter most."""
    replies: int | None = None
    """Which fifty of the replies to `item`, from the oldest. None is for the newest."""

    @classmethod
    def read(cls, values: Mapping[str, str]) -> "PageArgs":
        text = {name: UNSTORABLE.sub("", value).strip() for name, value in values.items()}
        old_side = "closed" if text.get("queue") == "completed" else "open"
        return cls(
            side=text["side"] if text.get("side") in ("open", "closed", "snoozed", "aside") else old_side,
            type=text["type"] if text.get("type") in FILTERS else None,
            q=text.get("q", "")[: limits.QUERY],
            card=board.stored_id("card", text.get("card")) or None,
            assignee="me" if text.get("assignee") == "me" else None,
            page=min(parse_int(text.get("page")) or 1, 100_000),
            rows=max(parse_int(text.get("rows")) or 0, ROWS_PER_LOAD),
            ask=_ask_id(text.get("ask", "")),
            item=parse_int(text.get("item")) or None,
            shown=_ask_id(text.get("shown", "")) or parse_int(text.get("shown")) or None,
            part=min(parse_int(text.get("part")) or 0, 100_000) or None,
            replies=min(parse_int(text.get("replies")) or 0, 100_000) or None,
        )

    def filter(self, person: Actor) -> Filter:
        return Filter(self.type, self.card, person.user_id if self.assignee else None)

    @property
    def is_paged(self) -> bool:
        return bool(self.q) or self.side == "closed"

    @property
    def query_string(self) -> str:
        query = urlencode({name: value for name, value in vars(self).items() if value != _DEFAULTS[name]})
        return f"?{query}" if query else ""

    def but(self, **changes: Any) -> "PageArgs":
        return replace(self, **changes)

    def listing(self, **changes: Any) -> "PageArgs":
        """Another list, from its start, with nothing selected."""
        return self.selecting(None).but(**{"page": 1, "rows": ROWS_PER_LOAD, **changes})

    def selecting(self, entry: Entry | None) -> "PageArgs":
        return self.but(
            ask=entry and entry.ask_id, item=entry and entry.item_number, shown=None, part=None, replies=None
        )


_DEFAULTS = asdict(PageArgs())


def parse_int(text: str | None) -> int | None:
    return int(text) if text and re.fullmatch("[0-9]{1,9}", text) else None


def _ask_id(text: str) -> str | None:
    try:
        return str(UUID(text))
    except ValueError:
        return None


def url(project_id: str, args: PageArgs, endpoint: str = "project", **values: Any) -> str:
    return url_for(f"loupe_inbox.{endpoint}", project_id=project_id, **values) + args.query_string


def session_url(project_id: str, session_id: str, endpoint: str = "session", **values: Any) -> str:
    """A host may name a session anything. Servers decode `%2F` and browsers resolve `..`, so `~` stands for `%`."""
    segment = quote(session_id, safe="").replace("~", "%7E").replace(".", "%2E").replace("%", "~")
    return url_for(f"loupe_inbox.{endpoint}", project_id=project_id, session_id=segment, **values)


def session_id_in(segment: str) -> str:
    """Of a URL that `session_url` made."""
    return unquote(segment.replace("%", "%25").replace("~", "%"))


def local_path(target: str | None) -> str | None:
    """The URL as a path of this site, or None if it leads anywhere else."""
    if target and target.startswith(request.host_url):
        target = "/" + target.removeprefix(request.host_url)
    # Browsers read a backslash as a slash, and skip tabs and line breaks.
    if not target or not re.fullmatch(r"/(?!/)[^\\\x00-\x1f\x7f]*", target):
        return None
    return target


def safe_href(target: str | None) -> str | None:
    """A URL from the board, if it is safe as a link."""
    return target if target and (is_http(target) or re.match(r"[/?#]|[\w.~-]+([/?#]|$)", target)) else None


def is_http(target: str) -> bool:
    return re.match(r"(?i)https?://[^/\s]", target) is not None


def card_url(card: Card | None, item_number: int) -> str | None:
    """A card's page, at one of its inbox items."""
    if card is None or not (target := safe_href(card.url)):
        return None
    try:
        parts = urlsplit(target)
    except ValueError:
        return None
    query = "&".join(filter(None, [parts.query, f"inbox_item={item_number}"]))
    return parts._replace(query=query, fragment=parts.fragment or f"inbox-item-{item_number}").geturl()
