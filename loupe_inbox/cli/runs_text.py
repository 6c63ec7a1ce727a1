"""Sessions and their logs in words, for `loupe-inbox runs`."""

from collections.abc import Sequence

from loupe_inbox.protocol import limits
from loupe_inbox.protocol.session_calls import LogLine, SessionSummary

_HEADINGS = ("SESSION", "STATE", "CARD", "ENTRY", "BRANCH", "TIME", "COST", "ALLOWS")
_CARD_WIDTH = 32


def table(sessions: Sequence[SessionSummary]) -> list[str]:
    rows = [_HEADINGS, *([_one_line(cell) or "-" for cell in _cells(session)] for session in sessions)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows] if sessions else []


def log_line(line: LogLine) -> str:
    """Only a line's own start is at the margin, so that an agent's text can't pass for another line."""
    start, body = f"{line.at.astimezone():%Y-%m-%d %H:%M:%S}  {_one_line(line.text)}", line.body.rstrip().splitlines()
    return "\n".join([start, *(f"    | {each}".rstrip() for each in body)])


def footer(session: SessionSummary) -> str:
    spent = ", ".join(filter(None, [_time(session.worked_seconds), _cost(session.dollars)]))
    return _one_line(f"{_name(session)} is {_state(session)}, after {spent}. {session.pipeline} {session.url}")


def after_control(control: str, session: SessionSummary) -> str:
    now = f"{_name(session)} is {_state(session)}."
    if control != "message":
        return now
    if session.detail in ("taken over", "out of budget"):
        return f"Sent. {now} The agent gets it once an owner lets it go on: {_one_line(session.url)}"
    return f"Sent. {now} `loupe-inbox runs logs {session.short_id}` shows when the agent has it."


def _cells(session: SessionSummary) -> list[str]:
    card = limits.clipped(session.card_name or "", _CARD_WIDTH)
    about = [session.short_id, _state(session), card, session.entry or "", session.branch or ""]
    return [*about, _time(session.worked_seconds), _cost(session.dollars), ", ".join(session.allows)]


def _name(session: SessionSummary) -> str:
    return _one_line(f"Session {session.short_id}" + (f" of {session.card_name}" if session.card_name else ""))


def _state(session: SessionSummary) -> str:
    return f"{session.state} ({session.detail})" if session.detail else session.state


def _time(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return (
        f"{minutes // 60}h{minutes % 60:02}m" if minutes >= 60 else f"{minutes}m{rest:02}s" if minutes else f"{rest}s"
    )


def _cost(dollars: float | None) -> str:
    return "" if dollars is None else "<$0.01" if 0 < dollars < 0.01 else f"${dollars:,.2f}"


def _one_line(text: str) -> str:
    return " ".join(text.split())
