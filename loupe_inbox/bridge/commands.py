"""Running a command from the rule file, if it is still exactly what the owner confirmed."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from loupe_inbox.bridge import checkouts, processes
from loupe_inbox.bridge.jobs import CannotStart, Job, Outcome
from loupe_inbox.bridge.logs import Log
from loupe_inbox.bridge.rules.schema import Command
from loupe_inbox.bridge.sessions import steps
from loupe_inbox.bridge.sessions.worktree import SessionWorktree
from loupe_inbox.bridge.sessions.worktree_use import WorktreeUse
from loupe_inbox.protocol import commands


def run(job: Job) -> Outcome:
    order = job.order
    if not isinstance(entry := job.context.rule_file.rules.work.get(order.entry or ""), Command):
        raise commands.Unfit("entry-missing", f"The bridge's rule file has no command named {order.entry}.")
    built_in = {name: value for name, value in job.placeholders().items() if name not in commands.KNOWN_ONLY_AT_THE_RUN}
    arguments = commands.arguments(entry.run, entry.patterns, order.params, built_in)
    of_sessions = SessionWorktree.on_disk(job.context)
    folder = _folder(job, of_sessions)
    if commands.digest(arguments, str(folder)) != order.digest:
        raise commands.Unfit("entry-changed", "The command or its folder changed after it was confirmed.")

    log = job.log = Log()
    command = partial(_run, job, arguments, folder, log, entry.timeout)
    if worktree := next((each for each in of_sessions if folder.is_relative_to(each.path)), None):
        return _in_worktree(job, worktree, command)
    return command({})


def _in_worktree(job: Job, worktree: SessionWorktree, command: Callable[[Mapping[str, str]], Outcome]) -> Outcome:
    with job.context.locks.held(worktree.session_id, lambda: job.halted):
        if job.halted:
            return job.unstarted()
        use, session = WorktreeUse(job, worktree), job.context.state.session(worktree.session_id)
        try:
            use.open()
        except CannotStart as error:
            return job.unstarted() if job.halted else {"state": "failed", "output": str(error)}
        use.save_what_is_found()
        with use.working():
            failure = use.set_up(session.entry if session else "")
            if job.halted:
                return job.unstarted()
            if failure:
                return {"state": "failed", "output": failure.output}
            outcome = command(use.variables)
            use.checkpoint(f"The command {job.order.entry}", "command")
            return outcome


def _run(
    job: Job, arguments: list[str], folder: Path, log: Log, timeout: float, variables: Mapping[str, str]
) -> Outcome:
    if job.copied_secrets:
        log.mask = steps.secrets_of(job, arguments).masked
    try:
        code, seconds, _ = processes.run(job, arguments, folder, log, timeout, variables)
    except CannotStart as error:
        return {"state": "failed", "output": str(error)}
    # A process that it left behind may keep the output open.
    log.write(b"")
    if code is None:
        log.remark(job.why_halted() if job.halted else f"The command was ended at its timeout of {timeout:g} s.")
    state = "succeeded" if code == 0 else job.halted if code is None and job.halted else "failed"
    return {"state": state, "output": log.last_lines(), "exit_code": code, "seconds": seconds}


def _folder(job: Job, of_sessions: list[SessionWorktree]) -> Path:
    order = job.order
    folder = job.context.rule_file.folder(order.project_id)
    if folder is None or not folder.is_dir():
        raise commands.Unfit("worktree-missing", f"The bridge has no folder for project {order.project_id}.")
    if order.branch is None:
        return folder
    # Asked afresh: since the last heartbeat, the folder may have changed to another branch.
    if worktree := checkouts.describe(job.context, order.project_id, folder, of_sessions).worktrees.get(order.branch):
        return Path(worktree)
    raise commands.Unfit("worktree-missing", f"The bridge has no worktree for the branch {order.branch}.")
