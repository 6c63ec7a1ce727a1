"""One run of a worker's agent, in a folder that is ready for it."""

import json
import math
import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, Any

from loupe_inbox.bridge import fix_prompts, harnesses, processes, prompts
from loupe_inbox.bridge.harnesses import outcomes
from loupe_inbox.bridge.harnesses.base import Harness, Run
from loupe_inbox.bridge.jobs import CannotStart, Job, Outcome
from loupe_inbox.bridge.logs import Tail
from loupe_inbox.bridge.masking import Secrets
from loupe_inbox.bridge.permissions import Permissions
from loupe_inbox.bridge.rules import schema
from loupe_inbox.bridge.rules.schema import Account
from loupe_inbox.bridge.run_connection import RunConnection
from loupe_inbox.bridge.scratch import scratch_folder
from loupe_inbox.bridge.sessions.budget import Budget
from loupe_inbox.bridge.sessions.messages import Delivered
from loupe_inbox.bridge.state import Session
from loupe_inbox.bridge.steering import PAUSED
from loupe_inbox.bridge.time_limit import TimeLimit
from loupe_inbox.bridge.transcripts import Transcript

# The session's notes: that no agent has been started yet, and what the next run must be told of how the last ended.
NOT_BEGUN, _LAST_ENDING = "not begun", "last ending"
# The owner's last steers on gates, for a conversation that must start anew.
_STEERS, _STEERS_KEPT = "steers", 5


class AgentRun:
    """Made before the session's steps, which write to `job.transcript` and count against `job.limit`."""

    def __init__(self, job: Job, session: Session, account: Account) -> None:
        context = job.context
        self._job, self._session, self._account = job, session, account
        self._note = partial(context.state.note, session.id)
        entry = context.rule_file.rules.workers.get(session.entry)
        self._task, self._timeout = (entry.prompt, entry.timeout) if entry else ("", None)
        self._pipeline = entry.pipeline if entry else None
        self._variables = job.agent_variables()
        tokens = [context.token, self._variables["LOUPE_INBOX_TOKEN"]]
        self.secrets = Secrets(context.environment, account.arguments, tokens)
        self._budget = Budget(job, session.id, entry.budget if entry else schema.Budget())
        self._budget.announce()
        self.is_first = bool(self._note(NOT_BEGUN))
        job.transcript = self.transcript = Transcript(job.order.work_id, context.state.transcripts, self.secrets)
        job.limit = self.limit = TimeLimit(min(self._timeout or math.inf, self._budget.left("time")))
        self.has_heard = False
        """Once `run` has returned: whether the agent took in its prompt, and so what it was to be told."""

    def refusal(self) -> Outcome | None:
        """How the job ends if nothing may start, as when its budget is used up or a pause has come first."""
        if self._job.steering.is_pause_wanted:
            return outcomes.paused("It was paused before its agent started.")
        return self._budget.refusal()

    def out_of_budget(self) -> Outcome | None:
        """How the job ends if its steps have used up the session's time."""
        if (used := self.limit.used()) < self._budget.left("time"):
            return None
        return self._budget.used_up("time", seconds=used, runs=1)

    def run(self, folder: Path, variables: Mapping[str, str], to_tell: str) -> Outcome:
        """`variables` are the session's own, and `to_tell` is what has happened to its files."""
        job, session, account, state = self._job, self._session, self._account, self._job.context.state
        values = job.placeholders() | {"kind": session.entry, "sessionId": session.id}
        harness = harnesses.of(account, job.context.url, values)
        prompt, prompt_to_start_anew = self._prompts(variables, to_tell)
        variables, errors = {**variables, **self._variables}, Tail()
        with (
            _permissions(job, account, folder, self.limit) as permissions,
            scratch_folder(state.folder) as scratch,
        ):
            run = Run(
                prompt=prompt,
                folder=folder,
                environment=job.context.environment | variables,
                scratch=scratch,
                transcript=self.transcript,
                permissions=permissions,
                is_resume=not self.is_first,
                conversation=session.harness_id,
                # At once, so that the session can be resumed even if the bridge dies before the worker ends.
                save_conversation=lambda id: state.save_session(session._replace(harness_id=id)),
                prompt_to_start_anew=prompt_to_start_anew,
                remember=partial(state.save_note, session.id),
                recall=self._note,
                steering=job.steering,
                dollars_left=self._budget.left("cost"),
                end=job.wake.set,
            )
            try:
                call = harness.worker(run)
            except CannotStart as error:
                raise CannotStart(self.secrets.masked(str(error))) from None
            self.secrets.add(call.variables)
            job.on_ending.append(harness.interrupt)
            talk, variables = partial(self._talk, harness, run), variables | {**call.variables}
            with self._budget.watching(self.transcript, self.limit, sees_calls=harness.sees_calls):
                ended = processes.converse(job, call.arguments, folder, talk, errors, variables, self.limit)
        self.transcript.close_turned_back(PAUSED if job.steering.held_calls else "")
        outcome = outcomes.of(job, harness, run, ended, errors.last_lines(), self._timeout, self._budget, self.secrets)
        self._remember(harness, outcome)
        return outcome

    def _prompts(self, variables: Mapping[str, str], to_tell: str) -> tuple[str, str]:
        """The run's prompt, and the one for when the session's conversation can't be loaded."""
        job = self._job
        delivered = Delivered(job.context.state, self._session.id, job.order.work_id)
        earlier = prompts.earlier_messages([*delivered.texts.values(), *self._earlier_steers()])
        messages = job.steering.begin(job.order.messages, delivered.texts, delivered.add)
        # Only a session in a worktree gets its entry's pipeline.
        pipeline = self._pipeline if "LOUPE_BRANCH" in variables else None
        afterwards = fix_prompts.pipeline(pipeline.deliver) if pipeline else ""
        more = prompts.paragraphs(prompts.workspace(variables), afterwards, self._note(_LAST_ENDING)) + to_tell
        more += prompts.paragraphs(fix_prompts.for_round(job.order.fix) if job.order.fix else "", messages)
        if self.is_first:
            return prompts.for_worker(job, self._task) + prompts.paragraphs(prompts.for_first_resume(job)) + more, ""
        anew = prompts.to_start_anew(job, self._task, self._note("recap")) + earlier
        return prompts.for_resume(job) + more, anew + more

    def _earlier_steers(self) -> list[str]:
        fix = self._job.order.fix
        return [each for each in json.loads(self._note(_STEERS) or "[]") if not fix or each != fix.instruction]

    def _talk(self, harness: Harness[Any], run: Run, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        self._save_note(NOT_BEGUN, "")
        harness.converse(run, stdin, stdout)

    def _remember(self, harness: Harness[Any], outcome: Outcome) -> None:
        steering = self._job.steering
        # A program of the owner's own may work and end without a word.
        if not harness.sees_calls and outcome["exit_code"] == 0:
            steering.heard_prompt()
        self.has_heard = steering.has_heard_prompt
        if self.has_heard:
            ending = prompts.OVER_BUDGET if outcome.get("over_budget") else prompts.paused_at(steering.held_calls)
            self._save_note(_LAST_ENDING, self.secrets.masked(ending))
        if (fix := self._job.order.fix) and fix.instruction:
            self._save_note(_STEERS, json.dumps([*self._earlier_steers(), fix.instruction][-_STEERS_KEPT:]))
        if harness.needs_recap:
            self._save_note("recap", prompts.recap(self._note("recap"), list(self.transcript.recent)))

    def _save_note(self, name: str, text: str) -> None:
        with suppress(sqlite3.Error):
            if self._note(name) != text:
                self._job.context.state.save_note(self._session.id, name, text)


def conversation_command(session: Session, account: Account) -> list[str]:
    """What opens the session's conversation in a person's terminal, from its folder. Empty if nothing does.

    The first time in a repository, Claude Code and Codex both ask the person to trust it.
    """
    values: dict[str, str | None] = {"projectId": session.project_id, "kind": session.entry, "sessionId": session.id}
    try:
        command = harnesses.of(account, "", values).take_over_command(session.harness_id)
    except CannotStart:
        return []
    # It goes to the server, and a command with a word masked would not run.
    line = " ".join(command)
    return command if Secrets(os.environ, command, []).masked(line) == line else []


@contextmanager
def _permissions(job: Job, account: Account, folder: Path, limit: TimeLimit) -> Iterator[Permissions | None]:
    if account.permissions != "inbox":
        yield None
        return
    with closing(RunConnection(job.context.url, job.order.token or "", partial(job.halt, "lost"))) as connection:
        job.on_ending.append(connection.close)
        yield Permissions(connection, folder, limit, job.steering)
