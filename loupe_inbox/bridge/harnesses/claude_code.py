"""The `claude-code` harness."""

import json
from typing import IO
from uuid import UUID, uuid4

from loupe_inbox.bridge.harnesses import results
from loupe_inbox.bridge.harnesses.base import SERVER, Call, Harness, Run, feed, lines
from loupe_inbox.bridge.rules.schema import AgentAccount


class ClaudeCode(Harness[AgentAccount]):
    def worker(self, run: Run) -> Call:
        conversation = run.conversation or _as_uuid(self.values["sessionId"])
        run.save_conversation(conversation)
        session = ["--resume" if run.conversation else "--session-id", conversation]
        output = ["--output-format", "stream-json", "--verbose", "--json-schema", json.dumps(results.SCHEMA)]
        return Call(["claude", "-p", *session, *output, "--allowedTools", f"mcp__{SERVER}", *self._options()])

    def converse(self, run: Run, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        feed(stdin, run.prompt)
        for line in lines(stdout):
            message = results.from_json(line)
            if isinstance(message, dict) and message.get("type") == "result":
                self.result = message.get("structured_output") or results.in_message(str(message.get("result") or ""))

    def interactive(self, prompt: str) -> Call:
        return Call(["claude", prompt, "--session-id", _as_uuid(self.values["sessionId"]), *self._options()])

    def _options(self) -> list[str]:
        server = {"type": "http", "url": f"{self.url}/mcp", "headers": {"Authorization": "Bearer ${LOUPE_INBOX_TOKEN}"}}
        return ["--mcp-config", json.dumps({"mcpServers": {SERVER: server}}), *self.account.args]


def _as_uuid(session_id: str | None) -> str:
    try:
        return str(UUID(session_id or ""))
    except ValueError:
        return str(uuid4())
