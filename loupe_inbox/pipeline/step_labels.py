"""The words for a pipeline's steps and fix rounds, which the pages and `loupe-inbox runs` share."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from loupe_inbox.core.messages import message
from loupe_inbox.runs.models import Work

NAMES = {"verify": "Verify", "push": "Push", "merge": "Merge", "clean-up": "Clean-up", "parked": "Blocked steps"}

_OUTCOMES = {
    "passed": "Passed",
    "failed": "Failed",
    "conflict": "Conflict",
    "empty": "No changes",
    "pushed": "Pushed",
    "merged": "Merged",
    "moved": "Behind",
}
_STATES = {"preparing": "Running", "succeeded": "Done", "not-started": "Did not start", "no-result": "No result"}
_HARMLESS = ("queued", "preparing", "running", "succeeded", "cancelled", "stopped")


class StepLabel(NamedTuple):
    """Readers may see it, since it holds none of the step's output."""

    name: str
    ending: str
    """Or `Queued` or `Running`."""
    summary: str
    has_failed: bool


def of(work: Work) -> StepLabel:
    """A step has `succeeded` if the bridge could carry it out, even where its commands failed."""
    result = work.result or {}
    outcome = result.get("outcome") if work.state == "succeeded" else None
    ending = _OUTCOMES.get(outcome or "") or _STATES.get(work.state) or work.state.capitalize()
    summary = result.get("title") or _summary(work, outcome)
    return StepLabel(
        NAMES[work.kind], ending, summary, outcome in ("failed", "conflict") or work.state not in _HARMLESS
    )


def of_rounds(fixes: Sequence[Mapping[str, str]]) -> list[tuple[datetime, str]]:
    """When each began, and why."""
    return [
        (datetime.fromisoformat(each["at"]), f"Fix round {number} began, for {message('fix.' + each['reason'])}")
        for number, each in enumerate(fixes, 1)
    ]


def _summary(work: Work, outcome: str | None) -> str:
    result = work.result or {}
    commit, base = (result.get("commit") or work.details.get("commit") or "")[:7], result.get("base") or "the base"
    if outcome == "moved":
        return f"{base if work.kind == 'merge' else 'the remote branch'} has new commits"
    if outcome == "conflict":
        return f"with {base}"
    if outcome == "merged":
        return f"{commit} into {base}".strip()
    return "" if work.kind in ("clean-up", "parked") else commit
