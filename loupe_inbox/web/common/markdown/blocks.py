"""Task lists, alerts and tables."""

import re
from collections.abc import Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from loupe_inbox.web.common.templates import Ui

# The plugin for task lists gives a box no label, and in 0.4 takes time with the square of a list's length.
_TASK = re.compile(r"\[([ xX])\][ \t\n]+")
_BOXES = {
    False: '<input type="checkbox" disabled aria-label="Not done"> ',
    True: '<input type="checkbox" disabled checked aria-label="Done"> ',
}
_ALERT = re.compile(r"\[!(note|tip|important|warning|caution)\][ \t]*(?:\n|$)", re.IGNORECASE | re.ASCII)
_ICONS = {"note": "info", "tip": "lightbulb", "important": "message-square-warning"}
_ICONS |= {"warning": "triangle-alert", "caution": "octagon-alert"}


def plugin(parser: MarkdownIt) -> None:
    parser.core.ruler.before("inline", "tasks_and_alerts", _find)
    parser.add_render_rule("table_open", _table)
    parser.add_render_rule("table_close", lambda *_: "</table></div>")
    parser.add_render_rule("th_open", _cell)
    parser.add_render_rule("td_open", _cell)


def _find(state: StateCore) -> None:
    tokens = state.tokens
    for parent, paragraph, inline in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if paragraph.type != "paragraph_open":
            continue
        if parent.type == "list_item_open" and (task := _TASK.match(inline.content)):
            parent.attrs["class"] = "loupe-task"
            _replace_start(inline, task, _BOXES[task[1] != " "])
        elif parent.type == "blockquote_open" and not parent.level and (alert := _ALERT.match(inline.content)):
            parent.attrs["class"] = "loupe-alert"
            name = alert[1].lower()
            label = f'<strong class="loupe-with-icon">{Ui.icon(_ICONS[name])}{name.capitalize()}</strong>'
            _replace_start(inline, alert, label + ("<br>\n" if inline.content[alert.end() :] else ""))


def _replace_start(inline: Token, found: re.Match[str], html: str) -> None:
    inline.content = inline.content[found.end() :]
    inline.children = [Token("html_inline", "", 0, content=html)]


def _table(renderer: RendererHTML, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    return f'<div class="loupe-scrolls" tabindex="0"{renderer.renderAttrs(tokens[index])}><table>'


def _cell(renderer: RendererHTML, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    # An inline style would break a content security policy.
    if style := tokens[index].attrs.pop("style", None):
        tokens[index].attrs["class"] = "loupe-" + str(style).removeprefix("text-align:")
    return renderer.renderToken(tokens, index, options, env)
