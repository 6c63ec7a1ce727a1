"""How each kind of agent is started and resumed, and how its output is read.

An argument list shows in `ps`, so each agent is told only the name of the variable that holds its token.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple
from uuid import UUID, uuid4

from loupe_inbox.bridge.harnesses import results
from loupe_inbox.bridge.jobs import CannotStart
from loupe_inbox.bridge.rules.schema import AgentAccount, CommandAccount
from loupe_inbox.protocol import commands

SERVER = "loupe_inbox"
PROGRAMS = {"claude-code": "claude", "codex": "codex"}


class Call(NamedTuple):
    arguments: list[str]
    stdin: str = ""


class Harness(ABC):
    """One is made for each run. `read` fills in `result`, `error` and, where the agent picks it, `id`."""

    def __init__(self, harness_id: str | None) -> None:
        self.id = harness_id
        self.result: Any = None
        self.error: str | None = None

    @abstractmethod
    def start(self, prompt: str) -> Call: ...

    @abstractmethod
    def resume(self, prompt: str) -> Call: ...

    @abstractmethod
    def interactive(self, prompt: str) -> Call: ...

    @abstractmethod
    def read(self, line: str) -> None:
        """Take one line of standard output."""


def of(
    account: AgentAccount | CommandAccount, url: str, values: Mapping[str, str | None], harness_id: str | None = None
) -> Harness:
    """`values` are the placeholders, `sessionId` included."""
    if isinstance(account, CommandAccount):
        return AnyCommand(account, values)
    if account.harness == "codex":
        return Codex(account, url, harness_id)
    return ClaudeCode(account, url, harness_id or _as_uuid(values["sessionId"]))


class ClaudeCode(Harness):
    def __init__(self, account: AgentAccount, url: str, harness_id: str) -> None:
        super().__init__(harness_id)
        server = {"type": "http", "url": f"{url}/mcp", "headers": {"Authorization": "Bearer ${LOUPE_INBOX_TOKEN}"}}
        self._options = ["--mcp-config", json.dumps({"mcpServers": {SERVER: server}}), *account.args]

    def start(self, prompt: str) -> Call:
        return self._unattended(prompt, "--session-id")

    def resume(self, prompt: str) -> Call:
        return self._unattended(prompt, "--resume")

    def interactive(self, prompt: str) -> Call:
        return Call(["claude", prompt, "--session-id", str(self.id), *self._options])

    def read(self, line: str) -> None:
        found = results.from_json(line)
        # With `verbose` in the user's settings, it prints every message in one list.
        for message in found if isinstance(found, list) else [found]:
            if isinstance(message, dict) and message.get("type") == "result":
                text = str(message.get("result") or "")
                self.result = message.get("structured_output") or results.in_message(text)
                if message.get("is_error"):
                    self.error = text or f"Claude Code failed: {message.get('errors') or message.get('subtype')}"

    def _unattended(self, prompt: str, session_flag: str) -> Call:
        output = ["--output-format", "json", "--json-schema", json.dumps(results.SCHEMA)]
        # The prompt comes first, since --allowedTools and --mcp-config take every word that follows them.
        allowed = ["--allowedTools", f"mcp__{SERVER}"]
        return Call(["claude", "-p", prompt, session_flag, str(self.id), *output, *allowed, *self._options])


class Codex(Harness):
    def __init__(self, account: AgentAccount, url: str, harness_id: str | None) -> None:
        super().__init__(harness_id)
        self._options = [*_setting("url", f"{url}/mcp"), *_setting("bearer_token_env_var", "LOUPE_INBOX_TOKEN")]
        self._options += account.args

    def start(self, prompt: str) -> Call:
        return self._unattended(prompt)

    def resume(self, prompt: str) -> Call:
        if self.id is None:
            raise CannotStart("Codex ended before it named its thread, so there is nothing to resume.")
        return self._unattended(prompt, "resume", self.id)

    def interactive(self, prompt: str) -> Call:
        return Call(["codex", *self._options, "--", prompt])

    def read(self, line: str) -> None:
        match results.from_json(line):
            case {"type": "thread.started", "thread_id": str(thread)}:
                self.id = thread
            case {"type": "item.completed", "item": {"type": "agent_message", "text": str(text)}}:
                self.result = results.in_message(text)
            case {"type": "turn.failed", "error": {"message": str(text)}} | {"type": "error", "message": str(text)}:
                self.error = text
            case {"type": "turn.completed"}:
                # It also prints errors that it then recovers from, such as a dropped connection.
                self.error = None

    def _unattended(self, prompt: str, *subcommand: str) -> Call:
        allowed = _setting("default_tools_approval_mode", "approve")
        # Options come before `resume`, which does not take all of them itself.
        options = [*allowed, *self._options, "--json", "--skip-git-repo-check"]
        return Call(["codex", "exec", *options, *subcommand, "-"], prompt)


class AnyCommand(Harness):
    def __init__(self, account: CommandAccount, values: Mapping[str, str | None]) -> None:
        super().__init__(None)
        self._account = account
        self._values = values

    def start(self, prompt: str) -> Call:
        return Call(self._filled(self._account.start), prompt)

    def resume(self, prompt: str) -> Call:
        return Call(self._filled(self._account.resume or self._account.start), prompt)

    def interactive(self, prompt: str) -> Call:
        own = self._account.interactive
        return Call([*self._filled(own), prompt]) if own else self.start(prompt)

    def read(self, line: str) -> None:
        self.result = results.from_json(line)

    def _filled(self, arguments: list[str]) -> list[str]:
        try:
            return commands.arguments(arguments, {}, {}, self._values)
        except commands.Unfit as unfit:
            raise CannotStart(str(unfit)) from None


def _setting(name: str, value: str) -> list[str]:
    return ["-c", f"mcp_servers.{SERVER}.{name}={json.dumps(value)}"]


def _as_uuid(session_id: str | None) -> str:
    try:
        return str(UUID(session_id or ""))
    except ValueError:
        return str(uuid4())
