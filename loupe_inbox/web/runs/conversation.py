"""A page of a run's transcript as a conversation, for the macro in `parts/transcript.html`."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.protocol.coercion import one_line
from loupe_inbox.runs import logs, transcripts
from loupe_inbox.runs.models import OPEN, Run, TranscriptRow
from loupe_inbox.web.common import diff

PAGE_ENTRIES = 200
PAGE_BYTES = 400_000
_RESULTS_PAST_A_PAGE = 20
_SUMMARY_LENGTH = 160
_FOLLOW_A_CALL = ("tool-result", "usage")


@dataclass
class Line:
    number: int
    kind: str
    """`message`, `call` or `gap`."""
    text: str = ""
    """A message in Markdown, or a call's input."""
    tool: str = ""
    summary: str = ""
    result: str | None = None
    failed: bool = False
    left_out: int = 0


@dataclass(frozen=True)
class Conversation:
    lines: list[Line]
    start: int
    earlier: int | None
    later: int | None
    latest: int | None
    """The number that this page starts from, and those of the other pages where there are any."""
    is_open: bool
    is_pruned: bool

    @classmethod
    def read(cls, run: Run, start: int | None = None) -> "Conversation":
        """With no `start`, a run that goes on shows its end, and any other its beginning.

        A page keeps its start as entries arrive, so nothing moves under a person who is reading.
        """
        # A quarter of a page, which leaves room for what comes next.
        end = _start_before(run, run.transcript_length + 1, share=4) or 1
        start = start or (end if run.state in OPEN else 1)
        query = sa.select(TranscriptRow).where(transcripts.rows_of(run), TranscriptRow.number >= start)
        rows = db.all(query.order_by(TranscriptRow.number).limit(PAGE_ENTRIES + _RESULTS_PAST_A_PAGE + 1))
        count = _fitting(rows, share=1)
        most = min(len(rows), count + _RESULTS_PAST_A_PAGE)
        while count < most and rows[count].kind in _FOLLOW_A_CALL:
            count += 1
        later = rows[count - 1].number + 1 if count < len(rows) else None
        return cls(
            lines=_lines(rows[:count], _number_before(run, start)),
            start=start,
            earlier=_start_before(run, start, share=1),
            later=later,
            latest=end if later and end > later else None,
            is_open=run.state in OPEN,
            is_pruned=run.transcript_length > 0 and not run.transcript_bytes,
        )


def _start_before(run: Run, number: int, *, share: int) -> int | None:
    """Of the page that ends before this number."""
    query = sa.select(TranscriptRow.number, TranscriptRow.kind, TranscriptRow.size)
    query = query.where(transcripts.rows_of(run), TranscriptRow.number <= number - 1)
    rows = db.run(query.order_by(TranscriptRow.number.desc()).limit(PAGE_ENTRIES + 1)).all()
    page = rows[: _fitting(rows, share=share)][::-1]
    if len(page) == len(rows):
        return 1 if page else None
    return int(next((row for row in page if row.kind not in _FOLLOW_A_CALL), page[0]).number)


def _number_before(run: Run, number: int) -> int:
    query = sa.select(sa.func.max(TranscriptRow.number)).where(transcripts.rows_of(run), TranscriptRow.number < number)
    return db.run(query).scalar() or 0


def _fitting(rows: Sequence[TranscriptRow | sa.Row[tuple[int, str, int]]], *, share: int) -> int:
    """How many of the first rows fill this share of a page."""
    sizes = accumulate(row.size for row in rows[: PAGE_ENTRIES // share])
    return sum(size <= PAGE_BYTES // share for size in sizes) or min(len(rows), 1)


def _lines(rows: Sequence[TranscriptRow], previous: int) -> list[Line]:
    lines, unanswered = list[Line](), dict[str, Line]()
    for row in rows:
        if row.number > previous + 1:
            lines.append(Line(previous + 1, "gap", left_out=row.number - previous - 1))
        previous = row.number
        if row.kind == "message":
            lines.append(Line(row.number, "message", logs.plain(row.text)))
        elif row.kind == "tool-result":
            if (call := unanswered.pop(row.call_id, None)) is None:
                lines.append(call := Line(row.number, "call", tool="Result", summary=_summary(logs.plain(row.text))))
            call.result, call.failed = logs.plain(row.text), row.failed
        elif row.kind == "tool-call":
            lines.append(call := _call(row, row.tool or "Tool"))
            unanswered[row.call_id] = call
        elif row.text:
            lines.append(_call(row, row.kind))
    return lines


def _call(row: TranscriptRow, tool: str) -> Line:
    # Spelled out and not dropped, since an escape sequence could hide a part of a command.
    given = "\t".join(diff.show_invisible(part, lines=True) for part in row.text.split("\t"))
    return Line(row.number, "call", given, diff.show_invisible(tool), _summary(row.text), failed=row.failed)


def _summary(given: str) -> str:
    """Of an input with fields, the first text: most often a path, a pattern or a command."""
    try:
        fields = json.loads(given) if given.startswith("{") else {}
    except (ValueError, RecursionError):
        fields = {}
    first = next((value for value in fields.values() if isinstance(value, str) and value.strip()), given)
    return diff.show_invisible(one_line(first, _SUMMARY_LENGTH))
