"""Turns a run's transcript entries into the lines of a conversation: messages, and calls with their results."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from loupe_inbox.protocol.coercion import one_line
from loupe_inbox.protocol.transcripts import EDITED
from loupe_inbox.runs import logs
from loupe_inbox.web.common.diff import show_invisible
from loupe_inbox.web.session.transcript import Entry

_SUMMARY_LENGTH = 160
_RESULT_TOOL = "StructuredOutput"
"""How Claude Code hands in a worker's result."""
_RESULT_STATUSES = ("finished", "blocked", "gave-up", "waiting-for-person")


@dataclass
class Line:
    number: int
    at: datetime
    kind: str
    """`said`, `call`, `step` or `gap`."""
    text: str = ""
    """A message in Markdown, or a call's input."""
    tool: str = ""
    summary: str = ""
    result: str | None = None
    failed: bool = False
    is_steered: bool = False
    has_not_run: bool = False
    is_unanswered: bool = False
    left_out: int = 0

    @property
    def is_edited(self) -> bool:
        return (self.result or "").startswith(EDITED)


def lines_of(entries: Iterable[Entry], previous: int, folder: str) -> list[Line]:
    """`previous` is the number of the entry before them. A path in `folder` is summed up without it."""
    lines, calls = list[Line](), dict[str, Line]()
    for entry in entries:
        number, at = entry.number, entry.at
        if number > previous + 1:
            lines.append(Line(previous + 1, at, "gap", left_out=number - previous - 1))
        previous = number
        if entry.kind == "message":
            lines.append(Line(number, at, "said", _result_in_words(logs.plain(entry.text))))
        elif entry.kind in ("tool-result", "not-run"):
            result = logs.plain(entry.text)
            if (call := calls.pop(entry.call_id, None)) is None:
                lines.append(call := Line(number, at, "call", tool="Result", summary=_summary(result, folder)))
            call.result, call.failed, call.is_unanswered = result, entry.failed, False
            call.has_not_run = entry.kind == "not-run"
        elif entry.kind in ("tool-call", "step"):
            lines.append(call := _call(entry, entry.tool or "Tool", folder))
            calls[entry.call_id], call.is_unanswered = call, True
        elif entry.text:
            lines.append(_call(entry, entry.kind, folder))
    return lines


def _call(entry: Entry, tool: str, folder: str) -> Line:
    if tool == _RESULT_TOOL and (words := _result_in_words(entry.text)) != entry.text:
        return Line(entry.number, entry.at, "said", logs.plain(words))
    # Spelled out and not dropped, since an escape sequence could hide a part of a command.
    given = "\t".join(show_invisible(part, lines=True) for part in entry.text.split("\t"))
    kind, summary = "step" if entry.kind == "step" else "call", _summary(entry.text, folder)
    return Line(entry.number, entry.at, kind, given, show_invisible(tool), summary, failed=entry.failed)


def _summary(given: str, folder: str) -> str:
    """Of an input with fields, the first text: most often a path, a pattern or a command."""
    first = next((value for value in _fields(given).values() if isinstance(value, str) and value.strip()), given)
    return show_invisible(one_line(first.removeprefix(f"{folder}/") if folder else first, _SUMMARY_LENGTH))


def _result_in_words(message: str) -> str:
    """A worker ends its last message with its result as JSON, in a code fence or not."""
    before, opening, rest = f"\n{message.strip()}".rpartition("\n{")
    result = _fields(opening.strip() + rest.removesuffix("```")) if opening else {}
    summary, reason = result.get("summary"), result.get("reason")
    if result.get("status") not in _RESULT_STATUSES or not isinstance(summary, str):
        return message
    if rest.endswith("```"):
        before = before.rpartition("```")[0]
    parts = [before.strip(), summary, reason if isinstance(reason, str) and reason not in summary else ""]
    # JSON can spell half of a surrogate pair, which can't be sent.
    return "\n\n".join(dict.fromkeys(filter(None, parts))).encode(errors="replace").decode()


def _fields(text: str) -> dict[str, Any]:
    try:
        return dict(json.loads(text)) if text.startswith("{") else {}
    except (ValueError, RecursionError):
        return {}
