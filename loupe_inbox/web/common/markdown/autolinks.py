"""Makes links of bare addresses: those that start with `http://`, `https://` or `www.`, and e-mail addresses.

It reads text that has been parsed, in which `paths` has kept every character of an address. The parser's own rule for
this guesses that `setup.py` is a host, and takes time with the square of a paragraph's length.
"""

import re
from collections.abc import Iterator
from typing import Any

from linkify_it import LinkifyIt
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from loupe_inbox.web.common.markdown import steps

# An address in an attribute stays text, as its tag does.
_START = re.compile(
    r"(?<![A-Za-z0-9])(?<!=['\"])(?P<scheme>https?:)(?=//)|(?<![A-Za-z0-9/\\.@-])www(?=\.)"
    r"|(?<![A-Za-z0-9_.+/\\-])(?P<mail>(?:mailto:)?[\w.+-]{1,64}@(?:[\w-]{1,63}\.){1,8}[a-z]{1,24})(?![\w@/-]|[.:]\w)",
    re.IGNORECASE | re.ASCII,
)
_STEPS_AN_ADDRESS = 20
_LONGEST = 4_000
_STOP = re.compile(r"[\s<、。，：；！？（）「」『』【】،؟।]")
_TRAILING = "?!.,:;*_~"
_LINKIFY = LinkifyIt()


def plugin(parser: MarkdownIt) -> None:
    parser.core.ruler.push("autolinks", _link_all)


def _link_all(state: StateCore) -> None:
    for block in state.tokens:
        if block.children:
            block.children = list(_linked(block.children, state))


def _linked(tokens: list[Token], state: StateCore) -> Iterator[Token]:
    depth = 0
    for token in tokens:
        depth += token.nesting if token.tag in ("a", "code") else 0
        if token.type != "text" or depth:
            yield token
            continue
        text, done = token.content, 0
        for start, end, scheme in _addresses(text, state.env):
            yield Token("text", "", 0, content=text[done:start])
            yield Token("link_open", "a", 1, attrs={"href": state.md.normalizeLink(scheme + text[start:end])})
            yield Token("text", "", 0, content=text[start:end])
            yield Token("link_close", "a", -1)
            done = end
        token.content = text[done:]
        yield token


def _addresses(text: str, env: Any) -> Iterator[tuple[int, int, str]]:
    """Where each starts and ends, and the scheme that it lacks."""
    end = 0
    while found := _START.search(text, end):
        start, end = found.span()
        steps.spend(env, _STEPS_AN_ADDRESS)
        if found["mail"]:
            yield start, end, "" if ":" in found["mail"] else "mailto:"
            continue
        stop = _STOP.search(text, start, start + _LONGEST)
        word = text[start : stop.start() if stop else start + _LONGEST]
        steps.spend(env, len(word) / steps.URL_CHARACTERS_PER_STEP)
        scheme = "" if found["scheme"] else "http://"
        if len(word) == _LONGEST:
            end = start + _LONGEST
        elif (length := _length(scheme + word) - len(scheme)) > len("www."):
            end = start + length
            yield start, end, scheme


def _length(word: str) -> int:
    """Of the address that it starts with. `match` would be simpler, but it keeps state, and threads share this."""
    after_scheme = word.index(":") + 1
    length = _LINKIFY.test_schema_at(word, "http:", after_scheme)
    return len(word[: after_scheme + length].rstrip(_TRAILING)) if length else 0
