"""A pipeline's steps, as lines of a session's conversation."""

from dataclasses import dataclass

from loupe_inbox.pipeline import step_labels
from loupe_inbox.runs import logs
from loupe_inbox.runs.models import Work
from loupe_inbox.web.item import action_status

LIVE_CHARACTERS = 10_000


@dataclass(frozen=True)
class StepLine:
    label: step_labels.StepLabel
    output: str = ""
    log_url: str | None = None

    @classmethod
    def of(cls, work: Work, *, sees_content: bool) -> "StepLine":
        """It runs a query for the one step that is under way."""
        if not sees_content:
            return cls(step_labels.of(work), action_status.explanation(work) if _has_reason(work) else "")
        is_printing = work.ended_at is None and work.log_length > 0
        output = logs.read(work, LIVE_CHARACTERS) if is_printing else logs.plain(work.output)
        return cls(step_labels.of(work), output.rstrip(), action_status.log_url(work))


def _has_reason(work: Work) -> bool:
    return work.state in action_status.WITH_A_REASON
