"""What the URL of a session's page selects."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from loupe_inbox.web.common import urls

TABS = ("conversation", "changes", "details")


class Place(NamedTuple):
    """Of an entry in a session's transcript. Runs count from 0."""

    run: int
    number: int

    def __str__(self) -> str:
        return f"{self.run}-{self.number}"


@dataclass(frozen=True)
class Address:
    """A value that does not parse falls back to its default."""

    project_id: str
    session_id: str
    tab: str = TABS[0]
    start: Place | None = None
    """Where the conversation begins. With none, it shows its end."""
    checkpoint: int | None = None
    page: int = 1
    """Of the changed files."""
    in_full: str | None = None
    """A list that is shown whole: `checkpoints` or `files`."""

    @classmethod
    def read(cls, project_id: str, session_id: str, query: Mapping[str, str]) -> "Address":
        start = re.fullmatch("([0-9]{1,9})-([0-9]{1,9})", query.get("from", ""))
        tab = query["tab"] if query.get("tab") in TABS else TABS[0]
        return cls(
            project_id,
            session_id,
            tab=tab,
            start=Place(int(start[1]), int(start[2])) if start else None,
            checkpoint=(urls.parse_int(query.get("checkpoint")) or None) if tab == "changes" else None,
            page=urls.parse_int(query.get("page")) or 1,
            in_full=query["all"] if query.get("all") in ("checkpoints", "files") else None,
        )

    def url(self, **changes: Any) -> str:
        to = replace(self, **changes)
        query: dict[str, Any] = {
            "tab": None if to.tab == TABS[0] else to.tab,
            "from": to.start and str(to.start),
            "checkpoint": to.checkpoint,
            "page": to.page if to.page > 1 else None,
            "all": to.in_full,
        }
        return urls.session_url(self.project_id, self.session_id, **query)

    def tab_url(self, tab: str, checkpoint: int | None = None) -> str:
        return self.url(tab=tab, start=None, checkpoint=checkpoint, page=1)

    def item_url(self, number: int) -> str:
        return urls.url(self.project_id, urls.PageArgs(item=number))

    def item_form_url(self, number: int) -> str:
        return urls.url(self.project_id, urls.PageArgs(), "respond", number=number, on_session=self.session_id)
