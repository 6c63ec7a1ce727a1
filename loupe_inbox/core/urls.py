"""Builds absolute URLs, with or without a request."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urljoin, urlsplit

from flask import current_app, has_request_context, url_for
from flask.globals import app_ctx
from werkzeug.routing import MapAdapter

from loupe_inbox.core.state import state


def absolute(endpoint: str, **values: Any) -> str:
    """From `BASE_URL` if it is set, else from the request."""
    if base_url := state().config.base_url:
        current_app.inject_url_defaults(endpoint, values)
        return _adapter(base_url).build(endpoint, values, force_external=True)
    with buildable():
        return url_for(endpoint, _external=True, **values)


def from_site(url: str) -> str:
    """A host's own address, which may be a bare path, in the form that an agent can open."""
    return urljoin(absolute("loupe_inbox.index"), url)


@contextmanager
def buildable() -> Iterator[None]:
    """Let `url_for` work outside a request, as a `Board` expects it to.

    A made-up request would do that too, but ending it would run the host's teardown handlers in mid-transaction.
    """
    if has_request_context() or app_ctx.url_adapter is not None:
        yield
        return
    app_ctx.url_adapter = _adapter(state().config.base_url or "http://localhost")
    try:
        yield
    finally:
        app_ctx.url_adapter = None


def _adapter(base_url: str) -> MapAdapter:
    site = urlsplit(base_url)
    return current_app.url_map.bind(site.netloc, script_name=site.path or "/", url_scheme=site.scheme)
