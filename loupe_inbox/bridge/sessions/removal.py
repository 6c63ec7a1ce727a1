"""Running a session's cleanup steps and removing its worktree, for the sweep and for a pipeline."""

import logging

from loupe_inbox.bridge.git import GitError
from loupe_inbox.bridge.jobs import CannotStart, Job
from loupe_inbox.bridge.sessions import ports, steps
from loupe_inbox.bridge.sessions.worktree import SessionWorktree
from loupe_inbox.bridge.sessions.worktree_use import WorktreeUse

logger = logging.getLogger(__name__)


class Failed(Exception):
    """The worktree stays, and the message says why."""


def remove(job: Job, worktree: SessionWorktree) -> None:
    """The job holds the session's lock."""
    state, session_id, work_id = job.context.state, worktree.session_id, job.order.work_id
    try:
        _run_steps(job, worktree)
        worktree.remove()
    except (Failed, GitError) as error:
        note = f"Clean-up left the worktree, and will try again. {error}"
        state.news.add(session_id, work_id, workspace=worktree.describe(ports.of(state, session_id), note))
        logger.info("The worktree of %s stays. %s", worktree.branch, error)
        raise Failed(error) from None
    ports.release(state, session_id)
    state.news.add(session_id, work_id, workspace=worktree.describe(None))
    logger.info("Removed the worktree of %s.", worktree.branch)


def _run_steps(job: Job, worktree: SessionWorktree) -> None:
    session = job.context.state.session(worktree.session_id)
    cleanup = steps.of_entry(job.context, session.entry).cleanup if session else []
    if not (cleanup and worktree.base_commit) or worktree.is_removed:
        return
    use = WorktreeUse(job, worktree)
    # What the steps release, such as a container, outlasts a folder that was deleted by hand.
    if not worktree.path.is_dir():
        try:
            use.open()
        except CannotStart as error:
            logger.info("The cleanup steps of %s are left out. %s", worktree.branch, error)
            return
    # A step may well delete files.
    use.save_what_is_found()
    if use.problem:
        raise Failed(use.problem)
    worktree.prepare_removal()
    for arguments in cleanup:
        if failure := steps.run(job, "cleanup", arguments, use.folder, use.variables):
            raise Failed(failure.output)
