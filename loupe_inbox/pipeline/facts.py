"""All that a pipeline's next step depends on."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from loupe_inbox.github.pull_request import Comment, PullRequestFacts
from loupe_inbox.pipeline.models import Outcome, Pipeline
from loupe_inbox.protocol.pipelines import Feedback, Settings


@dataclass(frozen=True, kw_only=True)
class Reading:
    """What GitHub said a moment ago."""

    pull: PullRequestFacts | None = None
    """None if there is none yet, or if there is a `problem`."""
    problem: str = ""
    """Why GitHub can't be asked, until a person mends it."""
    comments: Sequence[Comment] = ()
    """Those that an agent may be given, whether or not they have had their round."""
    logs: Sequence[Feedback] = ()
    """Of the checks that failed."""


@dataclass(frozen=True, kw_only=True)
class Facts:
    pipeline: Pipeline
    settings: Settings
    now: datetime
    agent: Literal["working", "stopped", "finished"] = "finished"
    """`stopped`: it asked, failed or gave up, and has an item of its own for that."""
    unseen_stop: str | None = None
    """The last words of an agent that has stopped where its card shows no item for that."""
    is_fixing: bool = False
    """A fix round has begun, and no run has succeeded with it."""
    called_off: Outcome | None = None
    is_session_held: bool = False
    is_card_held: bool = False
    has_diff: bool = True
    """That of the verified commit has arrived."""
    is_turn_taken: bool = False
    """Another pipeline is merging into the same local base."""
    reading: Reading | None = None

    @property
    def pull(self) -> PullRequestFacts | None:
        return self.reading.pull if self.reading else None
