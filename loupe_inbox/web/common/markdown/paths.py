r"""Keeps the characters of a path that Markdown would take for markup: `src/__init__.py`, `C:\work\.env`, `**/*.py`.

A mark inside a path is text. One at its edge is emphasis if it wraps the path, or if a mark in the prose needs it as
its other half. In doubt it is text: a stray star misleads less than a lost one.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from loupe_inbox.web.common.markdown import steps

# Code, and the address of a link.
_NOT_PROSE = re.compile(r"`[^`]*`|\]\([^\s()]*\)")
_WORD = re.compile(r"[^\s<>|\"“”—…、。，：；！？（）「」【】]+")
_PATH = re.compile(r"/|\.[A-Za-z{]|\w\.\*[,;) ]")
_RUN = re.compile(r"\*+|_+")
_ESCAPE = re.compile(r"\\[\\*_]")
_NAME = re.compile(r"[^\W_]|[/\\]")
_GOES_ON = re.compile(r"[/\\]|\.(?:[^\W_]|\{)")
# A name that has the same marks at both ends, as in `__init__.py` and `src/*test*`.
_MARKED_NAME = re.compile(
    r"(?<=[/\\])(_{1,2}|\*)[^\W_][\w-]{0,100}?\1|(?<![^\W_])(_{1,2}|\*)[^\W_][\w-]{0,100}?\2(?=[/\\]|\.[^\W_])"
    r"|__(?:init|main|pycache|tests?|mocks|snapshots|fixtures)__"
)
_BRACKETS = re.compile(r"(?<=[/\\])\[(?=[^\s\[\]]+\](?![(\[]))|\[(?=[^\s\[\]]+\][/\\])")
# Nobody escapes a letter, a dot inside a word, or half of a pair of marks. So these backslashes divide a path.
_WINDOWS = re.compile(
    r"(?<![A-Za-z0-9])[A-Za-z]:\\(?![*_]\\|[*_]$)|^\W*\\\\[\w?.]|(?<![\w.\\])(?:\.\.?|~|%\w+%)\\(?![*_]$)."
    r"|[\w)\]}*]\\(?:[^\W_]|\*\.\w|\.[^\W\d])|[^\W_]\\(?:__[^\W_]|\*\*(?!\*)|[@+][a-z]|\[\w+\]\.\w)"
)
# The last word of a folder such as `C:\Users\Ann Lee\`.
_AFTER_SPACE = re.compile(r"(?<![A-Za-z0-9])[A-Za-z]:\\(?:[^\s\\]+(?: [^\s\\:]+){0,3}\\)+")

_Role = Literal["opens", "closes", "either", "starts path", "ends path", "text"]


@dataclass
class _Run:
    start: int
    marks: str
    role: _Role


def plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("escape", "path", _keep)


def _keep(state: StateInline, silent: bool) -> bool:
    character = state.src[state.pos]
    if character not in "*_\\[":
        return False
    known = state.env.setdefault("kept", {})
    if state.src not in known:
        known[state.src] = _kept(state.src, state.env)
    if state.pos not in known[state.src]:
        return False
    if not silent:
        state.pending += character
    state.pos += 1
    return True


def _kept(source: str, env: Any) -> set[int]:
    """The positions of the characters that are no markup."""
    if not _PATH.search(source) and "\\" not in source and "__" not in source:
        return set()
    prose = _NOT_PROSE.sub(lambda found: '"' * len(found[0]), source)
    kept = {at for found in _AFTER_SPACE.finditer(prose) for at in range(*found.span()) if prose[at] == "\\"}
    by_marks = defaultdict[str, list[_Run]](list)
    for word in _WORD.finditer(prose):
        text, start = word[0], word.start()
        if not ("*" in text or "_" in text or "\\" in text or "[" in text):
            continue
        steps.spend(env, 1)
        is_windows = "\\" in text and (start + text.index("\\") in kept or bool(_WINDOWS.search(text)))
        if is_windows:
            kept.update(start + at for at, character in enumerate(text) if character == "\\")
        kept.update(start + found.start() for found in _BRACKETS.finditer(text))
        for run in _runs(prose, word, is_windows):
            steps.spend(env, 0.5)
            by_marks[run.marks[:2]].append(run)
    for runs in by_marks.values():
        _pair_with_prose(runs)
        of_paths = (run for run in runs if run.role in ("starts path", "ends path", "text"))
        kept.update(at for run in of_paths for at in range(run.start, run.start + len(run.marks)))
    return kept


def _runs(prose: str, word: re.Match[str], is_windows: bool) -> Iterator[_Run]:
    text, offset = word[0], word.start()
    is_path = is_windows or _PATH.search(prose, offset, word.end() + 1)
    if not is_windows:
        text = _ESCAPE.sub('""', text)
    in_names = {at for found in _MARKED_NAME.finditer(text) for at in range(*found.span())}
    first = _NAME.search(text)
    last = _NAME.search(text[::-1])
    opener = None
    for found in _RUN.finditer(text):
        start, end = found.span()
        run = _Run(offset + start, found[0], _role_in_prose(prose, offset + start, offset + end))
        if start in in_names:
            run.role = "text"
        elif is_path and first and last:
            leads, trails = end <= first.start(), start >= len(text) - last.start()
            run.role = _role_in_path(found, leads, trails) or run.role
        is_pattern = found[0][0] == "*" and _GOES_ON.match(text, end)
        if (run.role == "starts path" and not is_pattern) or (run.role == "opens" and not opener):
            opener = run
        elif run.role == "ends path" and opener and opener.marks == run.marks:
            opener.role, run.role = "opens", "closes"
        yield run


def _role_in_prose(prose: str, start: int, end: int) -> _Role:
    before, after = prose[start - 1 : start], prose[end : end + 1]
    if prose[start] == "_" and before.isalnum() and after.isalnum():
        return "text"
    # The more of a word there is on one side, the likelier the emphasis is on that side.
    left, right = (2 if each.isalnum() else 1 if each.strip() else 0 for each in (before, after))
    return "opens" if left < right else "closes" if left > right else "either" if left else "text"


def _role_in_path(found: re.Match[str], leads: bool, trails: bool) -> _Role | None:
    """None if it is no part of the path."""
    text, (start, end) = found.string, found.span()
    after_slash, goes_on = text.endswith(("/", "\\"), 0, start), bool(_GOES_ON.match(text, end))
    if found[0].startswith("**"):
        # In a pattern, two stars are a whole name.
        if leads:
            return "starts path" if text.startswith(("/", "\\"), end) else None
        if after_slash:
            return "text" if goes_on else "ends path" if trails else None
        return None
    if leads:
        return "starts path"
    return "ends path" if trails else "text"


def _pair_with_prose(runs: list[_Run]) -> None:
    """A mark at a path's edge opens or closes emphasis whose other mark has no partner."""
    is_open, edges = False, list[_Run]()
    for run in [*runs, _Run(0, "", "opens")]:
        if run.role in ("starts path", "ends path"):
            edges.append(run)
        elif run.role != "text":
            starts, ends = ([each for each in edges if each.role == role] for role in ("starts path", "ends path"))
            closes = run.role == "closes" or (run.role == "either" and (is_open or bool(starts)))
            if is_open and not closes and ends:
                ends[-1].role = "closes"
            elif closes and not is_open and starts:
                starts[0].role = "opens"
            is_open, edges = not closes, []
