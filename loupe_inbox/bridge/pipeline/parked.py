"""The order `parked`: the entry's `blocked` steps tell somebody why the pipeline has stopped."""

from loupe_inbox.bridge.jobs import Outcome
from loupe_inbox.bridge.pipeline.step import Step
from loupe_inbox.bridge.sessions import steps
from loupe_inbox.bridge.sessions.worktree_use import WorktreeUse


def run(step: Step) -> Outcome:
    if not (listed := steps.of_entry(step.job.context, step.session.entry).blocked):
        return {"state": "succeeded"}
    use = WorktreeUse(step.job, step.worktree)
    use.open()
    use.save_what_is_found()
    with use.working():
        error = step.masked(step.order.error)
        failure = steps.run_with_error(step.job, "blocked", listed, use.folder, use.variables, error)
        use.checkpoint("The blocked steps", "step")
    if failure or step.job.halted:
        return {"state": "failed", **(failure._asdict() if failure else {})}
    return {"state": "succeeded"}
