"""`<details>` and `<summary>` at the edge of a line. The tags that reach the page are ours, and always in pairs."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from loupe_inbox.web.common.markdown import steps
from loupe_inbox.web.common.templates import Ui

_START = re.compile(r"<details(?P<open> open)?>\s*(?:<summary>(?P<summary>.*?)</summary>)?", re.IGNORECASE | re.DOTALL)
_END = "</details>"
_TAG = re.compile("<details(?: open)?>|</details>", re.IGNORECASE | re.ASCII)
# Both tags and the summary may each have a line of their own, with blank lines between.
_LINES_OF_A_START = 7
_DEEPEST = 10
_STEPS_A_TAG = 12
_CHARACTERS_PER_STEP = 1_000


def plugin(parser: MarkdownIt) -> None:
    parser.block.ruler.before("lheading", "details", _line, {"alt": ["paragraph", "reference", "blockquote"]})
    parser.core.ruler.after("block", "details", _pair)


def _line(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    first, stop = state.bMarks[start] + state.tShift[start], state.eMarks[start]
    if not (_TAG.match(state.src, first) or state.src.endswith(_END, first, stop)):
        return False
    if state.is_code_block(start):
        return False
    if silent:
        return True
    last = start + 1
    while last < min(end, start + _LINES_OF_A_START) and (state.isEmpty(last) or state.sCount[last] >= state.blkIndent):
        last += 1
    ahead = state.getLines(start, last, state.blkIndent, False).lstrip()
    steps.spend(state.env, _STEPS_A_TAG + len(ahead) // _CHARACTERS_PER_STEP)
    opening = _START.match(ahead)
    state.line = start + 1 + (opening[0].rstrip().count("\n") if opening else 0)
    token = state.push("details", "", 0)
    token.content = state.getLines(start, state.line, state.blkIndent, False).strip()
    return True


def _pair(state: StateCore) -> None:
    """An end belongs to the last start in the same list item, quote or footnote."""
    starts: list[list[Token]] = [[]]
    for token in state.tokens:
        if token.nesting > 0:
            starts.append([])
        elif token.nesting < 0:
            starts.pop()
        elif token.type == "details":
            if _START.match(token.content):
                starts[-1].append(token)
            text = token.content.lower()
            if starts[-1] and (text.startswith(_END) or text.endswith(_END)):
                opener = starts[-1].pop()
                opener.meta["opens"] = token.meta["closes"] = len(starts[-1]) < _DEEPEST
    state.tokens = [each for token in state.tokens for each in (_shown(token) if token.type == "details" else [token])]


def _shown(token: Token) -> Iterator[Token]:
    text = token.content
    if token.meta.get("opens") and (opening := _START.match(text)):
        yield _html(f'<details class="loupe-report"{" open" if opening["open"] else ""}>')
        yield _html(f"<summary>{Ui.icon('chevron-right')} ")
        yield Token("inline", "", 0, content=(opening["summary"] or "").strip() or "Details", children=[])
        yield _html("</summary>\n")
        text = text[opening.end() :]
    if not token.meta.get("closes"):
        yield from _paragraph(text)
    elif text.lower().startswith(_END):
        yield from (_html(f"{_END}\n"), *_paragraph(text[len(_END) :]))
    else:
        yield from (*_paragraph(text[: -len(_END)]), _html(f"{_END}\n"))


def _paragraph(text: str) -> Iterator[Token]:
    if text.strip():
        yield Token("paragraph_open", "p", 1, block=True)
        yield Token("inline", "", 0, content=text.strip(), children=[])
        yield Token("paragraph_close", "p", -1, block=True)


def _html(html: str) -> Token:
    return Token("html_block", "", 0, content=html)
