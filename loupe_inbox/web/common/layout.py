"""Rendering a page inside the host's layout."""

import re

from flask import current_app, render_template
from jinja2 import Template
from markupsafe import Markup, escape
from werkzeug.exceptions import HTTPException

from loupe_inbox.core import board
from loupe_inbox.core.config import SetupError
from loupe_inbox.core.state import state
from loupe_inbox.web.common import assets

# A host's own `title` stands: from a context processor, it may be the name of the site.
_EXTENDING = (
    "{% extends loupe_layout %}{% set title = title if title is defined else loupe_title %}"
    "{% block NAME %}{{ loupe_block }}{% endblock %}"
)
# Our script keeps the count at the very start of the document's title, where the layout may have its own words.
_COUNT = re.compile(r"^\(\d+\) ")


def render(title: str, content: Markup) -> str:
    """It raises whatever the host's template, context processors or `Board.layout_context` raise."""
    config = state().config
    block = _Block(assets.tags(whole_page=True) + content)
    # Escaped here, because Flask escapes nothing in a template with a name such as base.j2.
    ours = {"loupe_layout": config.layout, "loupe_block": block, "loupe_title": escape(_COUNT.sub("", title))}
    html = render_template(state().per_process(_extending_layout), **{**board.layout_context(), **ours})
    if not block.used:
        raise SetupError(
            f"{config.layout} has no block named {config.layout_block}. "
            "Set LOUPE_INBOX_LAYOUT_BLOCK to the block that holds a page's content."
        )
    return html


def turns_viewer_away(error: Exception) -> bool:
    """Whether the host aborted with a refusal or a redirect, which is a decision and no failure."""
    return isinstance(error, HTTPException) and (error.code in (401, 403) or (error.code or 0) < 400)


def _extending_layout() -> Template:
    # A block's name can't be a variable. The configuration has checked that it is an identifier.
    return current_app.jinja_env.from_string(_EXTENDING.replace("NAME", state().config.layout_block))


class _Block:
    def __init__(self, content: Markup) -> None:
        self._content = content
        self.used = False

    def __html__(self) -> str:
        self.used = True
        return self._content

    __str__ = __html__
