"""What a pipeline can do next. `decide.py` picks one, and `advance.py` carries it out."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from loupe_inbox.pipeline.models import Outcome, Phase
from loupe_inbox.protocol.pipelines import Fix, GateName, StepKind


@dataclass(frozen=True)
class Wait:
    doing: str
    phase: Phase | None = None
    """None stays in the present one."""
    until: datetime | None = None
    on: Literal["machine", "inbox", "github"] = "machine"
    """The last two are people."""
    allows_auto_merge: bool = False


@dataclass(frozen=True)
class Order:
    """For the session's bridge."""

    kind: StepKind
    merge_base: bool = False
    takes_turn: bool = False
    syncs: str | None = None
    """The new `Pipeline.synced`."""


@dataclass(frozen=True)
class StartFix:
    fix: Fix
    comments: Sequence[str] = ()
    threads: Sequence[str] = ()


@dataclass(frozen=True)
class Ask:
    gate: GateName
    subject: str
    round: StartFix | None = None


@dataclass(frozen=True)
class Park:
    title: str
    body: str = ""
    is_public: bool = True
    """The title may stand on the pull request."""


@dataclass(frozen=True)
class Conclude:
    outcome: Outcome
    commit: str | None = None


@dataclass(frozen=True)
class Done:
    pass


@dataclass(frozen=True)
class ReadGitHub:
    pass


@dataclass(frozen=True)
class WriteGitHub:
    what: Literal["open", "post", "ready", "merge", "enable-auto-merge", "disable-auto-merge"]


Step = Wait | Order | StartFix | Ask | Park | Conclude | Done | ReadGitHub | WriteGitHub
