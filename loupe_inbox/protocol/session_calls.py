"""The arguments and results of the private calls behind `loupe-inbox runs`."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from loupe_inbox.protocol import limits
from loupe_inbox.protocol.coercion import Count, OneLine, ToolInput, Trimmed
from loupe_inbox.protocol.inputs import Repeatable
from loupe_inbox.protocol.outputs import Open, Output
from loupe_inbox.protocol.sessions import State

PREFIX = "sessions/"

SessionName = Annotated[str, Field(min_length=1, max_length=limits.ID), OneLine]
"""Its id, a unique start of that, or its card's number."""


class ListInput(ToolInput):
    states: list[State] = Field(default=[], max_length=20)
    card: SessionName | None = None
    page: Annotated[Count, Field(ge=1, le=1_000_000)] = 1
    per_page: Annotated[Count, Field(ge=1, le=limits.PER_PAGE)] = 50


class ControlInput(Repeatable):
    session: SessionName


class MessageInput(ControlInput):
    text: Annotated[str, Trimmed]


class AbortInput(ControlInput):
    rollback: bool = False


class Position(Output):
    """What a reader has of a session's log. Lines don't arrive in the order of their times, so no time could say."""

    seq: Annotated[int, Field(ge=0, lt=2**53)] = 0
    """The project's cursor when the reader last had everything."""
    entries: dict[str, Count] = Field(default={})
    """By run, the number of its last transcript entry."""
    keys: list[str] = Field(default=[])
    """Of all other lines."""


class LogInput(ToolInput):
    session: SessionName
    transcript: bool = False
    after: Position = Position()
    timeout: Annotated[float, Field(ge=0, le=limits.HOLD_SECONDS)] = 0
    """How long to hold the request while the session goes on and has no new line."""


class SessionSummary(Output):
    session_id: str
    short_id: str
    state: Open[State]
    detail: str
    """What `state` leaves out, such as `pausing` or `taken over`. Mostly empty."""
    pipeline: str = ""
    """What its pipeline does, waits for or ended with, if it has one."""
    card_id: str | None
    card_name: str | None
    entry: str | None
    branch: str | None
    started_at: datetime
    ended_at: datetime | None
    worked_seconds: float
    dollars: float | None
    allows: list[str]
    """The commands that fit it now, such as `pause` or `abort --rollback`."""
    url: str


class LogLine(Output):
    at: datetime
    kind: Open[Literal["run", "step", "checkpoint", "saved", "message", "item", "control", "agent", "tool", "result"]]
    text: str
    body: str = ""
    failed: bool = False


class SessionLog(Output):
    session: SessionSummary
    lines: list[LogLine]
    position: Position
    has_more: bool
    has_stopped: bool
    """Nothing of it runs or is queued to, so only a person can make it go on."""
    retry_after: float = 0
