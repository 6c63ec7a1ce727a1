"""Running a command from the rule file, if it is still exactly what the owner confirmed."""

from pathlib import Path

from loupe_inbox.bridge import processes
from loupe_inbox.bridge.git import worktrees
from loupe_inbox.bridge.jobs import CannotStart, Job, Outcome
from loupe_inbox.bridge.logs import Log
from loupe_inbox.bridge.rules.schema import Command
from loupe_inbox.protocol import commands


def run(job: Job) -> Outcome:
    order = job.order
    if not isinstance(entry := job.context.rule_file.rules.work.get(order.entry or ""), Command):
        raise commands.Unfit("entry-missing", f"The bridge's rule file has no command named {order.entry}.")
    built_in = {name: value for name, value in job.placeholders().items() if name not in commands.KNOWN_ONLY_AT_THE_RUN}
    arguments = commands.arguments(entry.run, entry.patterns, order.params, built_in)
    folder = _folder(job)
    if commands.digest(arguments, str(folder)) != order.digest:
        raise commands.Unfit("entry-changed", "The command or its folder changed after it was confirmed.")

    log = job.log = Log()
    try:
        code, seconds, _ = processes.run(job, arguments, folder, log, entry.timeout)
    except CannotStart as error:
        return {"state": "failed", "output": str(error)}
    if code is None:
        log.remark(job.why_halted() if job.halted else f"The command was ended at its timeout of {entry.timeout:g} s.")
    state = "succeeded" if code == 0 else job.halted if code is None and job.halted else "failed"
    return {"state": state, "output": log.last_lines(), "exit_code": code, "seconds": seconds}


def _folder(job: Job) -> Path:
    order = job.order
    folder = job.context.rule_file.folder(order.project_id)
    if folder is None or not folder.is_dir():
        raise commands.Unfit("worktree-missing", f"The bridge has no folder for project {order.project_id}.")
    if order.branch is None:
        return folder
    # Asked afresh: since the last heartbeat, the folder may have changed to another branch.
    if worktree := worktrees.of(folder, job.context.environment).worktrees.get(order.branch):
        return Path(worktree)
    raise commands.Unfit("worktree-missing", f"The bridge has no worktree for the branch {order.branch}.")
