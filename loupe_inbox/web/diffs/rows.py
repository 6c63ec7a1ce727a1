"""Turns numbered lines into the rows of a table. It is not a template, since a file may have thousands."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby, pairwise

from markupsafe import Markup

from loupe_inbox.web.common import diff
from loupe_inbox.web.diffs.hunks import Line
from loupe_inbox.web.diffs.words import Parts, WordMarker

AT_MOST = 10_000
"""Lines. With more, a table takes a browser seconds, and the text is shown as it is."""

_ROWS = {"+": '<tr class="loupe-plus">', "-": '<tr class="loupe-minus">', " ": "<tr>"}
_MARKS = {"+": "ins", "-": "del"}
_CARRIAGE_RETURN = '<span class="loupe-muted">⟨CR⟩</span>'


def to_html(lines: Sequence[Line], marker: WordMarker) -> Markup:
    marked: dict[int, Parts] = {}
    for old, new in _replacements(lines):
        if parts := marker.compare(lines[old].text, lines[new].text):
            marked[old], marked[new] = parts
    return diff.mark_invisible("".join(_row(line, marked.get(index)) for index, line in enumerate(lines)))


def _replacements(lines: Sequence[Line]) -> Iterator[tuple[int, int]]:
    """The indexes of each removed line and of the line that is added in its place."""
    indexes = (index for index, line in enumerate(lines) if line.sign or not line.text.startswith("\\"))
    runs = [(sign, list(run)) for sign, run in groupby(indexes, key=lambda index: lines[index].sign)]
    for (first, removed), (second, added) in pairwise(runs):
        if (first, second) == ("-", "+"):
            yield from zip(removed, added, strict=False)


def _row(line: Line, parts: Parts | None) -> str:
    if not line.sign:
        return f'<tr class="loupe-hunk"><td colspan="3"></td><td>{escape(line.text)}</td></tr>'
    parts = [part for part in parts or [(False, line.text)] if part[1]]
    texts = [escape(text, quote=False) for _, text in parts]
    # In a file with Windows line ends, a warning's colour on every line would hide the characters that need one.
    if line.text.endswith("\r"):
        texts[-1] = texts[-1][:-1] + _CARRIAGE_RETURN
    tag = _MARKS.get(line.sign)
    html = "".join(f"<{tag}>{text}</{tag}>" if part[0] else text for part, text in zip(parts, texts, strict=True))
    numbers = f"<td>{line.old or ''}</td><td>{line.new or ''}</td>"
    return f"{_ROWS[line.sign]}{numbers}<td>{line.sign.strip()}</td><td>{html}</td></tr>"
