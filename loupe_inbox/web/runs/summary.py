"""What any page says of a run: its state, what it cost, and the calls that it was refused."""

from dataclasses import dataclass

from flask import url_for

from loupe_inbox.core.messages import message
from loupe_inbox.protocol.bridge import REFUSED_CALLS, RefusedCall
from loupe_inbox.runs.models import Run
from loupe_inbox.web.common import diff
from loupe_inbox.web.common.access import Viewer
from loupe_inbox.web.common.time_format import pluralize
from loupe_inbox.web.item import action_status


@dataclass(frozen=True)
class RunSummary:
    title: str
    state: str
    problem: str
    """The title of a run that did not succeed."""
    usage: list[str]
    refused: list[RefusedCall]
    transcript_url: str | None

    @classmethod
    def of(cls, run: Run, viewer: Viewer, newest: Run | None) -> "RunSummary":
        """`newest` is the last run of its session."""
        url = None
        if viewer.may_respond and run.transcript_bytes:
            url = url_for("loupe_inbox.transcript", project_id=run.project_id, run_id=run.id)
        refused = [RefusedCall.model_validate(call) for call in run.refused or ()]
        return cls(
            title=message("worker", kind=run.kind) + (", resumed" if run.resumes else ""),
            state=_state(run, is_resumed=newest is not None and newest.id != run.id),
            problem="" if run.state == "succeeded" else run.title or "",
            usage=_usage(run),
            refused=[call.model_copy(update={"what": diff.show_invisible(call.what, lines=True)}) for call in refused],
            transcript_url=url,
        )


def _state(run: Run, *, is_resumed: bool) -> str:
    has_waited = is_resumed and run.state == "waiting-for-person"
    label = "Waited for a person" if has_waited else action_status.state_label(run.state)
    if not run.refused:
        return label
    state = "Finished" if run.state == "succeeded" else label
    count = len(run.refused)
    return f"{state}, {pluralize(count, 'call') if count < REFUSED_CALLS else f'{count} or more calls'} refused"


def _usage(run: Run) -> list[str]:
    # No answer of a model is free of tokens, so two zeros mean that nothing was counted.
    counts = {"in": run.input_tokens, "out": run.output_tokens} if run.input_tokens or run.output_tokens else {}
    tokens = ", ".join(f"{pluralize(count, 'token')} {way}" for way, count in counts.items() if count is not None)
    dollars = "" if run.dollars is None else "under $0.01" if 0 < run.dollars < 0.01 else f"${run.dollars:,.2f}"
    return [each for each in (tokens, dollars) if each]
