"""Starting and resuming a worker: an agent that runs unattended, in its session's worktree or its project's folder."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from loupe_inbox.bridge import checkouts, prompts
from loupe_inbox.bridge.agent_run import NOT_BEGUN, AgentRun
from loupe_inbox.bridge.git import GitError, worktrees
from loupe_inbox.bridge.jobs import CannotStart, Job, Outcome
from loupe_inbox.bridge.rules.schema import Account, Worker
from loupe_inbox.bridge.sessions import briefing, steps
from loupe_inbox.bridge.sessions.worktree import SessionWorktree
from loupe_inbox.bridge.sessions.worktree_use import TAKEN_OVER, WorktreeUse, no_worktree
from loupe_inbox.bridge.state import Session
from loupe_inbox.protocol.sessions import Workspace
from loupe_inbox.tool_calls import repository


def start(job: Job) -> Outcome:
    order, rules = job.order, job.context.rule_file.rules
    name = order.entry or ""
    if (entry := rules.workers.get(name)) is None:
        raise CannotStart(f"The bridge's rule file has no worker entry named {name}.")
    folder, account = job.project_folder(), rules.accounts[entry.account]
    session_id = job.agent_variables()["LOUPE_SESSION_ID"]
    # Before the session is saved, or a resume could take it for one that began in the owner's checkout.
    if worktree := _plan_worktree(job, entry, session_id, folder):
        folder = worktree.folder
    session = Session(session_id, order.project_id, str(folder), name, entry.account, account.harness, None)
    job.context.state.save_note(session_id, NOT_BEGUN, "yes")
    job.context.state.save_session(session)
    return _work(job, session, account)


def resume(job: Job) -> Outcome:
    # Sessions are never deleted, so this one was lost or stopped before it began.
    if job.context.state.session(job.order.session_id or "") is None:
        return start(job)
    session = job.session("resume it")
    account = job.context.rule_file.rules.accounts.get(session.account)
    if account is None or account.harness != session.harness:
        raise CannotStart(f"The bridge's rule file no longer has the {session.harness} account {session.account}.")
    return _work(job, session, account)


def _plan_worktree(job: Job, entry: Worker, session_id: str, folder: Path) -> SessionWorktree | None:
    order = job.order
    project = job.context.rule_file.rules.projects.get(order.project_id)
    if not (project and project.worktrees):
        return None
    try:
        return SessionWorktree.plan(
            job.context,
            session_id,
            folder=folder,
            entry=order.entry or "",
            card_number=order.card_number,
            base=project.base,
            copy=project.to_copy,
            local_base=bool(entry.pipeline and entry.pipeline.deliver == "local"),
        )
    except GitError as error:
        raise no_worktree(error) from None


def _work(job: Job, session: Session, account: Account) -> Outcome:
    context = job.context
    with context.locks.held(session.id, lambda: job.halted):
        worktree = SessionWorktree.of(context, session.id)
        top = None if worktree else checkouts.exclusive(context.rule_file, session.project_id, Path(session.folder))
        with checkouts.entered(job, top):
            if job.halted:
                return job.unstarted()
            agent = AgentRun(job, session, account)
            try:
                if worktree:
                    return agent.refusal() or _in_worktree(job, session, agent, WorktreeUse(job, worktree))
                return _in_folder(job, session, agent, top)
            finally:
                agent.limit.set_waiting(True)


def _in_worktree(job: Job, session: Session, agent: AgentRun, use: WorktreeUse) -> Outcome:
    is_new = use.is_new
    try:
        use.open()
    except CannotStart:
        if job.halted:
            return job.unstarted()
        raise
    agent.secrets.add({}, job.copied_secrets)
    if not is_new:
        with _handing_back(job, session):
            use.save_what_is_found()
    use.run_begins()
    with use.working():
        outcome = _set_up(job, session, agent, use)
        if outcome is None:
            with job.context.state.diffs.watching(use.worktree, job):
                outcome = _run_agent(job, session, agent, use.folder, use.variables)
            use.checkpoint(_summary(outcome), "run")
        if name := _run_closing_steps(job, session, agent, outcome, use.folder, use.variables):
            use.checkpoint(f"The {name} steps", "step")
    return outcome | {"branch": use.worktree.branch}


def _set_up(job: Job, session: Session, agent: AgentRun, use: WorktreeUse) -> Outcome | None:
    """How the run ends, if its agent is not to start."""
    failure = use.set_up(session.entry, agent.refusal)
    if job.halted:
        return {"state": job.halted, "output": job.why_halted()}
    if failure:
        return agent.out_of_budget() or {"state": "failed", **failure._asdict()}
    return agent.refusal()


def _in_folder(job: Job, session: Session, agent: AgentRun, top: str | None) -> Outcome:
    context, folder = job.context, Path(session.folder)
    note, save = partial(context.state.note, session.id), partial(context.state.save_note, session.id)
    is_resume = not agent.is_first or bool(note("first found"))
    with agent.limit.paused():
        found = checkouts.status(top, context.environment)
    if top and not is_resume:
        save("first found", found.fingerprint)
    with _handing_back(job, session) as was_taken_over:
        if was_taken_over:
            briefing.add(context.state, session.id, briefing.UNKNOWN_CHANGES)
    # After a kill there is no note, and what is there is most likely the session's own.
    is_own = was_taken_over or (is_resume and note("left") in ("", found.fingerprint))
    if top and is_resume:
        save("left", "")
    announce = partial(context.state.news.add, session.id, job.order.work_id, workspace=Workspace(folder=str(folder)))
    if not is_resume:
        announce()
    if (outcome := agent.refusal()) is None:
        warning = prompts.NOT_YOURS if found.is_dirty and not is_own else ""
        outcome = _run_agent(job, session, agent, folder, {}, warning)
        variables = {"LOUPE_WORKTREE": str(folder), "LOUPE_BRANCH": repository.branch(str(folder))}
        _run_closing_steps(job, session, agent, outcome, folder, variables)
    agent.limit.set_waiting(True)
    # For a session that began under 0.1.0. Last, since a resume's start has a person waiting for it.
    if is_resume:
        announce()
    if left := checkouts.status(top, context.environment).fingerprint:
        save("left", left)
        outcome["left_changes"] = left != note("first found")
    return outcome | {"branch": worktrees.of(folder, context.environment).branch or ""}


@contextmanager
def _handing_back(job: Job, session: Session) -> Iterator[bool]:
    """Ends a take-over, if there was one, once the person's changes have been looked at."""
    state = job.context.state
    if was_taken_over := bool(state.note(session.id, TAKEN_OVER)):
        briefing.add(state, session.id, briefing.HANDED_BACK)
    yield was_taken_over
    if was_taken_over:
        state.save_note(session.id, TAKEN_OVER, "")


def _run_agent(
    job: Job, session: Session, agent: AgentRun, folder: Path, variables: Mapping[str, str], warning: str = ""
) -> Outcome:
    state = job.context.state
    try:
        outcome = agent.run(folder, variables, briefing.read(state, session.id) + warning)
    except CannotStart as error:
        return error.outcome()
    if agent.has_heard:
        with suppress(sqlite3.Error):
            briefing.clear(state, session.id)
    return outcome


def _run_closing_steps(
    job: Job, session: Session, agent: AgentRun, outcome: Outcome, folder: Path, variables: Mapping[str, str]
) -> str | None:
    """The `blocked` or `failed` steps, whose own failure changes no outcome. Returns the name of those that ran."""
    name = steps.AFTER_ENDING.get(outcome["state"], "")
    if job.halted or not (listed := getattr(steps.of_entry(job.context, session.entry), name, None)):
        return None
    title, output = outcome.get("title") or "", outcome.get("output") or ""
    why = output if output.startswith(title) else f"{title}\n\n{output}".strip()
    steps.run_with_error(job, name, listed, folder, variables, agent.secrets.masked(why))
    return name


def _summary(outcome: Outcome) -> str:
    if outcome.get("paused"):
        return "Work until the pause"
    if outcome["state"] in ("stopped", "lost"):
        return "Work until the run was stopped"
    lines = (outcome.get("output") or outcome.get("title") or "").strip().splitlines()
    return str(lines[0]) if lines else f"A run that ended as {outcome['state']}"
