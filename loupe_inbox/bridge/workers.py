"""Starting and resuming a worker: an agent that runs unattended."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from loupe_inbox.bridge import checkouts, harnesses, processes, prompts
from loupe_inbox.bridge.git import worktrees
from loupe_inbox.bridge.harnesses import outcomes
from loupe_inbox.bridge.harnesses.base import Run
from loupe_inbox.bridge.jobs import CannotStart, Job, Outcome
from loupe_inbox.bridge.logs import Tail
from loupe_inbox.bridge.masking import Secrets
from loupe_inbox.bridge.permissions import Permissions
from loupe_inbox.bridge.rules.schema import Account, Worker
from loupe_inbox.bridge.run_connection import RunConnection
from loupe_inbox.bridge.state import SCRATCH, Session
from loupe_inbox.bridge.time_limit import TimeLimit
from loupe_inbox.bridge.transcripts import Transcript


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
        outcome = _run(job, session, account, finds_changes=found.is_dirty and not is_own)
        if left := checkouts.status(top, context.environment).fingerprint:
            save("left", left)
            outcome["left_changes"] = left != note("first found")
        return outcome | {"branch": worktrees.of(folder, context.environment).branch or ""}


def _run(job: Job, session: Session, account: Account, *, finds_changes: bool) -> Outcome:
    context, state = job.context, job.context.state
    entry = context.rule_file.rules.work.get(session.entry)
    task, timeout = (entry.prompt, entry.timeout) if isinstance(entry, Worker) else ("", None)
    values = job.placeholders() | {"kind": session.entry, "sessionId": session.id}
    harness = harnesses.of(account, context.url, values)
    variables = job.agent_variables()
    secrets = Secrets(context.environment, account.arguments, [context.token, variables["LOUPE_INBOX_TOKEN"]])
    job.transcript = transcript = Transcript(job.order.work_id, state.unsent, secrets)
    limit, errors, recap = TimeLimit(timeout), Tail(), state.note(session.id, "recap")
    is_resume = job.order.kind == "resume"
    prompt = prompts.for_resume(job) if is_resume else prompts.for_worker(job, task)
    warning = prompts.NOT_YOURS if finds_changes else ""
    with (
        _permissions(job, account, Path(session.folder), limit) as permissions,
        TemporaryDirectory(prefix=SCRATCH, dir=state.folder) as scratch,
    ):
        run = Run(
            prompt=prompt + warning,
            folder=Path(session.folder),
            environment=context.environment | variables,
            scratch=Path(scratch),
            transcript=transcript,
            permissions=permissions,
            is_resume=is_resume,
            conversation=session.harness_id,
            # At once, so that the session can be resumed even if the bridge dies before the worker ends.
            save_conversation=lambda id: state.save_session(session._replace(harness_id=id)),
            prompt_to_start_anew=prompts.to_start_anew(job, task, recap) + warning if is_resume else "",
            remember=partial(state.save_note, session.id),
            recall=partial(state.note, session.id),
        )
        try:
            call = harness.worker(run)
        except CannotStart as error:
            raise CannotStart(secrets.masked(str(error))) from None
        secrets.add(call.variables)
        job.on_ending.append(harness.interrupt)
        talk = partial(harness.converse, run)
        ended = processes.converse(job, call.arguments, run.folder, talk, errors, variables | {**call.variables}, limit)
    if harness.needs_recap:
        state.save_note(session.id, "recap", prompts.recap(recap, list(transcript.recent)))
    return outcomes.of(job, harness, run, ended, errors.last_lines(), timeout, secrets)


@contextmanager
def _permissions(job: Job, account: Account, folder: Path, limit: TimeLimit) -> Iterator[Permissions | None]:
    if account.permissions != "inbox":
        yield None
        return
    with closing(RunConnection(job.context.url, job.order.token or "", partial(job.halt, "lost"))) as connection:
        job.on_ending.append(connection.close)
        yield Permissions(connection, folder, limit)
