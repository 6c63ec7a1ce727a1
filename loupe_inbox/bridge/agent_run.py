"""One run of a worker's agent, in a folder that is ready for it."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from loupe_inbox.bridge import harnesses, processes, prompts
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


class AgentRun:
    """Made before the session's steps, which write to `job.transcript` and count against `job.limit`."""

    def __init__(self, job: Job, session: Session, account: Account) -> None:
        context = job.context
        self._job, self._session, self._account = job, session, account
        entry = context.rule_file.rules.work.get(session.entry)
        self._task, self._timeout = (entry.prompt, entry.timeout) if isinstance(entry, Worker) else ("", None)
        self._variables = job.agent_variables()
        tokens = [context.token, self._variables["LOUPE_INBOX_TOKEN"]]
        self.secrets = Secrets(context.environment, account.arguments, tokens)
        job.transcript = self.transcript = Transcript(job.order.work_id, context.state.unsent, self.secrets)
        job.limit = self.limit = TimeLimit(self._timeout)
        self.has_heard = False
        """Once `run` has returned: whether the agent took in its prompt, and so what it was to be told."""

    def refusal(self) -> Outcome | None:
        """How the job ends if nothing may start, as when its budget is used up or a pause has come first."""
        return None

    def run(self, folder: Path, variables: Mapping[str, str], to_tell: str) -> Outcome:
        """`variables` are the session's own, and `to_tell` is what has happened to its files."""
        job, session, account, secrets = self._job, self._session, self._account, self.secrets
        context, state = job.context, job.context.state
        values = job.placeholders() | {"kind": session.entry, "sessionId": session.id}
        harness = harnesses.of(account, context.url, values)
        variables = {**variables, **self._variables}
        errors, recap = Tail(), state.note(session.id, "recap")
        is_resume = job.order.kind == "resume"
        prompt = prompts.for_resume(job) if is_resume else prompts.for_worker(job, self._task)
        with (
            _permissions(job, account, folder, self.limit) as permissions,
            TemporaryDirectory(prefix=SCRATCH, dir=state.folder) as scratch,
        ):
            run = Run(
                prompt=prompt + to_tell,
                folder=folder,
                environment=context.environment | variables,
                scratch=Path(scratch),
                transcript=self.transcript,
                permissions=permissions,
                is_resume=is_resume,
                conversation=session.harness_id,
                # At once, so that the session can be resumed even if the bridge dies before the worker ends.
                save_conversation=lambda id: state.save_session(session._replace(harness_id=id)),
                prompt_to_start_anew=prompts.to_start_anew(job, self._task, recap) + to_tell if is_resume else "",
                remember=partial(state.save_note, session.id),
                recall=partial(state.note, session.id),
            )
            try:
                call = harness.worker(run)
            except CannotStart as error:
                raise CannotStart(secrets.masked(str(error))) from None
            secrets.add(call.variables)
            job.on_ending.append(harness.interrupt)
            talk, variables = partial(harness.converse, run), variables | {**call.variables}
            ended = processes.converse(job, call.arguments, folder, talk, errors, variables, self.limit)
        self.has_heard = True
        if harness.needs_recap:
            state.save_note(session.id, "recap", prompts.recap(recap, list(self.transcript.recent)))
        return outcomes.of(job, harness, run, ended, errors.last_lines(), self._timeout, secrets)


def conversation_command(session: Session, account: Account) -> list[str]:
    """What opens the session's conversation in a person's terminal, from its folder. Empty if nothing does."""
    return []


@contextmanager
def _permissions(job: Job, account: Account, folder: Path, limit: TimeLimit) -> Iterator[Permissions | None]:
    if account.permissions != "inbox":
        yield None
        return
    with closing(RunConnection(job.context.url, job.order.token or "", partial(job.halt, "lost"))) as connection:
        job.on_ending.append(connection.close)
        yield Permissions(connection, folder, limit)
