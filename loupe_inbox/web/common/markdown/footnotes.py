"""Footnotes. The plugin parses them, and their ids and links are ours."""

import re
from collections.abc import Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote.index import footnote_def, footnote_ref, footnote_tail

from loupe_inbox.web.common.markdown import anchors, steps

# The plugin would read to the paragraph's end from each opening bracket.
_REFERENCE = re.compile(r"\[\^[^\s\]]{1,100}\]")


def plugin(parser: MarkdownIt) -> None:
    parser.block.ruler.before("reference", "footnote_def", _definition, {"alt": ["paragraph", "reference"]})
    parser.inline.ruler.after("image", "footnote_ref", _reference)
    parser.core.ruler.after("inline", "footnote_tail", _move_to_end)
    parser.add_render_rule("footnote_block_open", lambda *_: '<hr>\n<ol class="loupe-small loupe-muted">\n')
    parser.add_render_rule("footnote_block_close", lambda *_: "</ol>\n")
    parser.add_render_rule("footnote_close", lambda *_: "</li>\n")
    for name in ("footnote_ref", "footnote_open", "footnote_anchor"):
        parser.add_render_rule(name, _render)


def _definition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if silent:
        return footnote_def(state, start, end, silent)
    # Of one inside another, the plugin would leave closing tags behind.
    if state.env.get("in_footnote"):
        return False
    state.env["in_footnote"] = True
    found = footnote_def(state, start, end, silent)
    state.env["in_footnote"] = False
    return found


def _reference(state: StateInline, silent: bool) -> bool:
    if not (_REFERENCE.match(state.src, state.pos) and footnote_ref(state, silent)):
        return False
    steps.spend(state.env, steps.A_LINK)
    return True


def _move_to_end(state: StateCore) -> None:
    """GitHub drops a footnote that nothing refers to. Here it stays, since it may be a line such as `[^a-z]: …`."""
    if footnotes := state.env.get("footnotes"):
        listed = footnotes.setdefault("list", {})
        for label, number in footnotes.get("refs", {}).items():
            if number < 0:
                listed[len(listed)] = {"label": label.removeprefix(":"), "count": 0}
    footnote_tail(state)


def _render(renderer: RendererHTML, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    token = tokens[index]
    number = token.meta["id"] + 1
    note = anchors.id_of(f"note-{number}")
    mention = f"{note}-{token.meta.get('subId')}"
    if token.type == "footnote_open":
        return f'<li id="{note}" tabindex="-1">'
    if token.type == "footnote_ref":
        return f'<sup><a href="#{note}" id="{mention}" aria-label="Footnote {number}">[{number}]</a></sup>'
    if not env["footnotes"]["list"][token.meta["id"]]["count"]:
        return ""
    return f' <a href="#{mention}" aria-label="Back from footnote {number}">\u21a9\ufe0e</a>'
