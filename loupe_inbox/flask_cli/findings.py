"""What the checks of `doctor` share."""

from collections.abc import Iterator
from typing import Any, Literal
from urllib.parse import urlsplit, urlunsplit

from flask import current_app

from loupe_inbox.core import urls
from loupe_inbox.core.state import state

Findings = Iterator[tuple[Literal["ok", "note", "fault"], str]]


def request_for(endpoint: str, **values: str) -> dict[str, Any]:
    """A request as it would reach this endpoint, behind a proxy's sub-path too."""
    site = state().config.base_url or urlunsplit(urlsplit(urls.absolute(endpoint, **values))._replace(path=""))
    return {"path": current_app.url_map.bind("").build(endpoint, values), "base_url": site}
