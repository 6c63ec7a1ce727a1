"""The orders `roll-back` and `take-over`, which act on a session that has stopped."""

import shlex

from loupe_inbox.bridge.agent_run import conversation_command
from loupe_inbox.bridge.git import GitError
from loupe_inbox.bridge.jobs import CannotStart, Job, Outcome
from loupe_inbox.bridge.sessions.worktree import SessionWorktree
from loupe_inbox.bridge.sessions.worktree_use import TAKEN_OVER, WorktreeUse
from loupe_inbox.protocol.sessions import Terminal


def roll_back(job: Job) -> Outcome:
    session = job.session("roll it back")
    with job.context.locks.held(session.id, lambda: job.halted):
        if job.halted:
            return job.unstarted()
        if (worktree := SessionWorktree.of(job.context, session.id)) is None:
            raise CannotStart("This session has no worktree, so it has no checkpoints to roll back to.")
        use = WorktreeUse(job, worktree)
        use.open()
        try:
            use.roll_back(job.order.checkpoint)
        except GitError as error:
            return {"state": "failed", "output": f"The rollback failed. {error}"}
    return {"state": "succeeded"}


def take_over(job: Job) -> Outcome:
    context, session = job.context, job.session("open it for you")
    with context.locks.held(session.id, lambda: job.halted):
        if job.halted:
            return job.unstarted()
        folder = session.folder
        if worktree := SessionWorktree.of(context, session.id):
            use = WorktreeUse(job, worktree)
            use.open()
            use.save_what_is_found()
            folder = str(use.folder)
        context.state.save_note(session.id, TAKEN_OVER, "yes")
    account = context.rule_file.rules.accounts.get(session.account)
    command = conversation_command(session, account) if account and account.harness == session.harness else []
    terminal = Terminal(folder=f"cd {shlex.quote(folder)}", conversation=shlex.join(command))
    context.state.news.add(session.id, job.order.work_id, terminal=terminal)
    return {"state": "succeeded"}
