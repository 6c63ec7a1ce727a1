"""Starting and resuming a worker: an agent that runs unattended."""

from pathlib import Path

from loupe_inbox.bridge import harnesses, processes, prompts
from loupe_inbox.bridge.git import worktrees
from loupe_inbox.bridge.jobs import CannotStart, Job, Outcome
from loupe_inbox.bridge.logs import Lines, Tail
from loupe_inbox.bridge.rules.schema import Worker
from loupe_inbox.bridge.state import Session


def start(job: Job) -> Outcome:
    order, rules = job.order, job.context.rule_file.rules
    name = order.entry or ""
    if not isinstance(entry := rules.work.get(name), Worker):
        raise CannotStart(f"The bridge's rule file has no worker entry named {name}.")
    folder, account = job.project_folder(), rules.accounts[entry.account]
    session_id = job.agent_variables()["LOUPE_SESSION_ID"]
    harness = harnesses.of(account, job.context.url, job.placeholders() | {"sessionId": session_id})
    call = harness.start(prompts.for_worker(job, entry.prompt))
    session = Session(session_id, order.project_id, str(folder), name, entry.account, account.harness, harness.id)
    job.context.state.save_session(session)
    return _run(job, session, harness, call)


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
    values = job.placeholders() | {"kind": session.entry, "sessionId": session.id}
    harness = harnesses.of(account, job.context.url, values, session.harness_id)
    return _run(job, session, harness, harness.resume(prompts.for_resume(job)))


def _run(job: Job, session: Session, harness: harnesses.Harness, call: harnesses.Call) -> Outcome:
    def read(line: str) -> None:
        known = harness.id
        harness.read(line)
        # At once, so that the session can be resumed even if the bridge dies before the worker ends.
        if harness.id != known:
            job.context.state.save_session(session._replace(harness_id=harness.id))

    entry = job.context.rule_file.rules.work.get(session.entry)
    timeout = entry.timeout if isinstance(entry, Worker) else None
    folder, output, errors = Path(session.folder), Lines(read), Tail()
    variables = job.agent_variables()
    code, seconds = processes.run(
        job, call.arguments, folder, output, errors, variables=variables, stdin=call.stdin, timeout=timeout
    )
    if code is not None:
        outcome = _outcome(harness, code, errors.last_lines(), output.last_lines())
    elif job.halted:
        outcome = {"state": job.halted, "output": job.why_halted()}
    else:
        outcome = {"state": "failed", "output": f"The worker was ended at its timeout of {timeout:g} s."}
    branch = worktrees.of(folder, job.context.environment).branch or ""
    return outcome | {"exit_code": code, "seconds": seconds, "branch": branch}


def _outcome(harness: harnesses.Harness, code: int, errors: str, output: str) -> Outcome:
    result = harnesses.results.outcome_of(harness.result)
    if code or harness.error:
        why = harness.error or (result and result["output"]) or errors or output
        opening = f"The worker exited with code {code}.\n\n" if code else ""
        return (result or {}) | {"state": "failed", "output": f"{opening}{why}"}
    return result or {"state": "no-result", "output": f"The worker ended without a result.\n\n{output or errors}"}
