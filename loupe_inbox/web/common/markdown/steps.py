"""Counts the parser's work, and stops it at `env["max_steps"]`.

A few characters can stand for thousands of table cells, repeat a long address, or make the parser look far ahead.
"""

import re
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.parser_block import ParserBlock
from markdown_it.parser_inline import ParserInline
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

A_LINK = 5
URL_CHARACTERS_PER_STEP = 20
_A_LINE = 0.25
_DELIMITER_RUN = re.compile(r"[*_~]+")


class TooComplex(Exception):
    pass


def plugin(parser: MarkdownIt) -> None:
    """It replaces the block and inline parsers, so it comes before any other plugin."""
    parser.block, parser.inline = _CountedBlocks(), _CountedInline()
    parser.core.ruler.before("block", "count_blocks", _count_blocks)
    parser.block.ruler.before("table", "count_line", _count_line, {"alt": ["paragraph", "reference", "blockquote"]})
    parser.inline.ruler.before("text", "count_step", _count_step)


def spend(env: Any, steps: float) -> None:
    env["steps"] = env.get("steps", 0) + steps
    if env["steps"] > env["max_steps"]:
        raise TooComplex


def spend_on_url(env: Any, token: Token) -> None:
    spend(env, sum(len(str(value)) for value in token.attrs.values()) // URL_CHARACTERS_PER_STEP)


class _CountedTokens(list[Token]):
    def __init__(self, env: Any) -> None:
        self._env = env

    def append(self, token: Token) -> None:
        spend(self._env, 2)
        super().append(token)


class _CountedIndents(list[int]):
    """Each quote sets the indent of every line that might belong to it, however few of them do."""

    def __init__(self, indents: list[int], env: Any) -> None:
        super().__init__(indents)
        self._env = env

    def __setitem__(self, line: Any, indent: Any) -> None:
        spend(self._env, _A_LINE)
        super().__setitem__(line, indent)


class _CountedBlocks(ParserBlock):
    def tokenize(self, state: StateBlock, startLine: int, endLine: int) -> None:
        if not isinstance(state.sCount, _CountedIndents):
            state.sCount = _CountedIndents(state.sCount, state.env)
        super().tokenize(state, startLine, endLine)


class _CountedInline(ParserInline):
    def skipToken(self, state: StateInline) -> None:
        spend(state.env, 1)
        super().skipToken(state)


def _count_blocks(state: StateCore) -> None:
    spend(state.env, A_LINK * (state.src.count("](") + state.src.count("]:")))
    state.tokens = _CountedTokens(state.env)


def _count_line(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    spend(state.env, 1 if silent else _A_LINE)
    return False


def _count_step(state: StateInline, silent: bool) -> bool:
    # Each character of such a run becomes a token.
    run = _DELIMITER_RUN.match(state.src, state.pos)
    spend(state.env, 1 + len(run[0]) if run else 1)
    return False
