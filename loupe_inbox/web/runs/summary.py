"""What any page says of a run: how it ended, and the calls that it was refused."""

from dataclasses import dataclass

from loupe_inbox.protocol.bridge import RefusedCall
from loupe_inbox.runs.models import Run
from loupe_inbox.web.common import diff
from loupe_inbox.web.runs import labels


@dataclass(frozen=True)
class RunSummary:
    state: str
    problem: str
    """The title of a run that did not succeed."""
    refused: list[RefusedCall]

    @classmethod
    def of(cls, run: Run, *, is_resumed: bool = False) -> "RunSummary":
        """`is_resumed`: its session has a later run."""
        refused = [RefusedCall.model_validate(call) for call in run.refused or ()]
        return cls(
            state=labels.run_state(run, is_resumed=is_resumed),
            problem="" if run.state == "succeeded" else run.title or "",
            refused=[call.model_copy(update={"what": diff.show_invisible(call.what, lines=True)}) for call in refused],
        )
