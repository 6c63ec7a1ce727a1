"""A few tags without attributes, such as `<kbd>`. One shows as text unless its other half is in the same element."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_NAMES = {"b": "strong", "i": "em"} | {
    name: name for name in ("strong", "em", "code", "kbd", "sub", "sup", "ins", "del")
}
_TAG = re.compile(rf"</?({'|'.join(_NAMES)})>|<br ?/?>", re.IGNORECASE | re.ASCII)


def plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("autolink", "tag", _tag)
    parser.core.ruler.after("inline", "tags", _pair_all)


def _tag(state: StateInline, silent: bool) -> bool:
    found = _TAG.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        # Unless it is given another type, the parser joins it to the text around it.
        token = state.push("text_special", "", 0)
        token.content, token.meta = found[0], {"tag": _NAMES[found[1].lower()] if found[1] else "br"}
    state.pos = found.end()
    return True


def _pair_all(state: StateCore) -> None:
    for parent, block in zip(state.tokens, state.tokens[1:], strict=False):
        if block.children and "<" in block.content:
            _pair(block.children, in_cell=parent.tag in ("td", "th"))


def _pair(tokens: list[Token], *, in_cell: bool) -> None:
    opened: list[list[Token]] = [[]]
    for token in tokens:
        tag = token.meta.get("tag")
        if token.nesting > 0:
            opened.append([])
        elif token.nesting < 0:
            opened.pop()
        elif tag == "br":
            # A cell has no other way to break a line. Elsewhere the tag is likelier to be the subject.
            if in_cell:
                token.type = "hardbreak"
        elif tag and not token.content.startswith("</"):
            opened[-1].append(token)
        elif tag and opened[-1] and opened[-1][-1].meta["tag"] == tag:
            opener = opened[-1].pop()
            opener.type, opener.tag, opener.nesting = "tag", tag, 1
            token.type, token.tag, token.nesting = "tag", tag, -1
