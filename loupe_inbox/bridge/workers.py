"""Starting and resuming a worker: an agent that runs unattended."""

from functools import partial
from pathlib import Path

from loupe_inbox.bridge import checkouts, prompts
from loupe_inbox.bridge.agent_run import AgentRun
from loupe_inbox.bridge.git import worktrees
from loupe_inbox.bridge.jobs import CannotStart, Job, Outcome
from loupe_inbox.bridge.rules.schema import Account, Worker
from loupe_inbox.bridge.state import Session


def start(job: Job) -> Outcome:
    order, rules = job.order, job.context.rule_file.rules
    name = order.entry or ""
    if not isinstance(entry := rules.work.get(name), Worker):
        raise CannotStart(f"The bridge's rule file has no worker entry named {name}.")
    folder, account = job.project_folder(), rules.accounts[entry.account]
    session_id = job.agent_variables()["LOUPE_SESSION_ID"]
    session = Session(session_id, order.project_id, str(folder), name, entry.account, account.harness, None)
    job.context.state.save_session(session)
    return _in_checkout(job, session, account)


def resume(job: Job) -> Outcome:
    order, rules = job.order, job.context.rule_file.rules
    session = job.context.state.session(order.session_id or "")
    if session is None or session.project_id != order.project_id:
        raise CannotStart("This bridge did not start the session, so it can't resume it.")
    if order.project_id not in rules.projects:
        raise CannotStart(f"The bridge's rule file no longer has project {order.project_id}.")
    account = rules.accounts.get(session.account)
    if account is None or account.harness != session.harness:
        raise CannotStart(f"The bridge's rule file no longer has the {session.harness} account {session.account}.")
    return _in_checkout(job, session, account)


def _in_checkout(job: Job, session: Session, account: Account) -> Outcome:
    context, folder = job.context, Path(session.folder)
    top = checkouts.exclusive(context.rule_file, session.project_id, folder)
    with checkouts.entered(job, top):
        if job.halted:
            return {"state": job.halted, "output": f"{job.why_halted()} It had not started."}
        note, save = partial(context.state.note, session.id), partial(context.state.save_note, session.id)
        found = checkouts.status(top, context.environment)
        if top and job.order.kind != "resume":
            save("first found", found.fingerprint)
        # After a kill there is no note, and what is there is most likely the session's own.
        is_own = job.order.kind == "resume" and note("left") in ("", found.fingerprint)
        if top and job.order.kind == "resume":
            save("left", "")
        agent, warning = AgentRun(job, session, account), prompts.NOT_YOURS if found.is_dirty and not is_own else ""
        outcome = agent.refusal() or agent.run(folder, {}, warning)
        if left := checkouts.status(top, context.environment).fingerprint:
            save("left", left)
            outcome["left_changes"] = left != note("first found")
        return outcome | {"branch": worktrees.of(folder, context.environment).branch or ""}
