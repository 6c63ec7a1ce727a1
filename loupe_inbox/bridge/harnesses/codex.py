"""The `codex` harness: `codex exec`."""

import json
from typing import IO

from loupe_inbox.bridge.harnesses import results
from loupe_inbox.bridge.harnesses.base import SERVER, Call, Harness, Run, feed, lines
from loupe_inbox.bridge.jobs import CannotStart
from loupe_inbox.bridge.rules.schema import AgentAccount


class Codex(Harness[AgentAccount]):
    def worker(self, run: Run) -> Call:
        if run.is_resume and run.conversation is None:
            raise CannotStart("Codex ended before it named its thread, so there is nothing to resume.")
        allowed = _setting("default_tools_approval_mode", "approve")
        # Options come before `resume`, which does not take all of them itself.
        options = [*allowed, *self._options(), "--json", "--skip-git-repo-check"]
        return Call(["codex", "exec", *options, *(["resume", run.conversation] if run.conversation else []), "-"])

    def converse(self, run: Run, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        feed(stdin, run.prompt)
        for line in lines(stdout):
            match results.from_json(line):
                case {"type": "thread.started", "thread_id": str(thread)}:
                    run.save_conversation(thread)
                case {"type": "item.completed", "item": {"type": "agent_message", "text": str(text)}}:
                    self.result = results.in_message(text)
                case {"type": "turn.failed", "error": {"message": str(text)}} | {"type": "error", "message": str(text)}:
                    self.error = text
                case {"type": "turn.completed"}:
                    # It also prints errors that it then recovers from, such as a dropped connection.
                    self.error = None

    def interactive(self, prompt: str) -> Call:
        return Call(["codex", *self._options(), "--", prompt])

    def _options(self) -> list[str]:
        server = [*_setting("url", f"{self.url}/mcp"), *_setting("bearer_token_env_var", "LOUPE_INBOX_TOKEN")]
        return [*server, *self.account.args]


def _setting(name: str, value: str) -> list[str]:
    return ["-c", f"mcp_servers.{SERVER}.{name}={json.dumps(value)}"]
