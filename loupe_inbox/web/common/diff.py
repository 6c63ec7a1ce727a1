"""Highlights a command or a diff, and spells out each character that is invisible or reorders the text."""

import re
from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup, escape

# Python counts these as printable, but they draw nothing: joiners, fillers, variation selectors and a blank braille.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U0001d159\U000e0100-\U000e01ef]"
)
_DIFF_LINES = {"+": "loupe-added", "-": "loupe-removed", "@": "loupe-code-gu"}
# Past this many colours or marks, their tags would be many times the text. It still shows whole and spelled out.
_MAX_TAGS = 10_000


def show_invisible(text: str, *, lines: bool = False) -> str:
    """For what a person confirms: a character that doesn't show, or that reorders others, is spelled out."""
    return "".join(each if _is_visible(each) or (lines and each == "\n") else _code_point(each) for each in text)


@lru_cache(maxsize=32)
def highlight_command(text: str) -> Markup:
    from pygments.lexers.shell import BashLexer
    from pygments.token import STANDARD_TYPES

    # This way in, unlike `get_tokens`, leaves line ends and a byte order mark as they are.
    tokens = [(STANDARD_TYPES.get(kind), part) for _, kind, part in BashLexer().get_tokens_unprocessed(text)]
    if "".join(part for _, part in tokens) != text:
        return _to_html([(None, text)])
    return _to_html(((name and f"loupe-code-{name}", part) for name, part in tokens))


@lru_cache(maxsize=8)
def highlight_diff(text: str) -> Markup:
    runs: list[tuple[str | None, list[str]]] = []
    for line in re.findall(r"[^\n]*\n|[^\n]+", text):
        style = _DIFF_LINES.get(line[0])
        if not runs or runs[-1][0] != style:
            if len(runs) == _MAX_TAGS:
                return _to_html([(None, text)])
            runs.append((style, []))
        runs[-1][1].append(line)
    return _to_html(((style, "".join(lines)) for style, lines in runs))


def mark_invisible(html: str, *, also: str = "") -> Markup:
    """Spells out what is invisible in HTML that is safe already, and whose attributes hold none of it.

    Tabs and line feeds stay as they are, unless they are in `also`.
    """
    html = str(html)
    hidden = {each for each in set(html) if each in also or not (each in "\t\n" or _is_visible(each))}
    if not hidden:
        return Markup(html)
    form = "<mark>{}</mark>" if sum(map(hidden.__contains__, html)) <= _MAX_TAGS else "{}"
    return Markup(html.translate({ord(each): form.format(_code_point(each)) for each in hidden}))


def _to_html(parts: Iterable[tuple[str | None, str]]) -> Markup:
    spans = (f'<span class="{style}">{escape(part)}</span>' if style else escape(part) for style, part in parts)
    return mark_invisible("".join(spans))


def _is_visible(character: str) -> bool:
    return character.isprintable() and not _BLANK.match(character)


def _code_point(character: str) -> str:
    return f"⟨U+{ord(character):04X}⟩"
