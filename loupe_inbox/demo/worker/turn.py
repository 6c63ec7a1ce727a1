"""What the scripted worker can do. It asks the bridge before each tool call, which is where a pause takes effect."""

import json
import shlex
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any
from uuid import uuid4

_OPTIONS = [{"optionId": kind, "kind": kind, "name": kind} for kind in ("allow_once", "reject_once")]


class Cancelled(Exception):
    """The call was not allowed. The next prompt, if one comes, says why."""


def send(**message: object) -> None:
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def receive() -> dict[str, Any]:
    if not (line := sys.stdin.readline()):
        sys.exit()
    return dict(json.loads(line))


class Turn:
    """An edit that the files have already is skipped, so a script goes on from whatever a pause or a rollback left."""

    def __init__(self, card_id: str) -> None:
        self.card_id, self.session_id, self.is_resumed = card_id, "", False
        self.notes: list[str] = []
        """The owner's messages that are not written down yet."""
        self._dollars = 0.0

    def say(self, text: str) -> None:
        self._update("agent_message_chunk", messageId=str(uuid4()), content={"type": "text", "text": text})

    def spend(self, dollars: float) -> None:
        self._dollars += dollars
        self._update("usage_update", used=0, size=1, cost={"amount": self._dollars, "currency": "USD"})

    def read(self, name: str) -> None:
        file = Path(name).absolute()
        self.call(file.read_text, kind="read", title=f"Read {name}", locations=[{"path": str(file)}])

    def write(self, name: str, text: str) -> None:
        if not Path(name).exists():
            self._change(name, "", text, text)

    def append(self, name: str, text: str) -> None:
        before = Path(name).read_text() if Path(name).exists() else ""
        self._change(name, before, before + text, before + text)

    def edit(self, name: str, old: str, new: str) -> None:
        if Path(name).exists() and old in (before := Path(name).read_text()) and new not in before:
            self._change(name, old, new, before.replace(old, new, 1))

    def run(self, command: str, *, makes: str | None = None) -> None:
        arguments = [sys.executable if word == "python" else word for word in shlex.split(command)]

        def run() -> str:
            return subprocess.check_output(arguments, stdin=subprocess.DEVNULL, stderr=subprocess.STDOUT, text=True)

        if not (makes and Path(makes).exists()):
            self.call(run, kind="execute", title=command, rawInput={"command": command})

    def call(self, action: Callable[[], str], **described: object) -> None:
        id = str(uuid4())
        self._update("tool_call", toolCallId=id, status="pending", **described)
        asked = {"sessionId": self.session_id, "toolCall": {"toolCallId": id}, "options": _OPTIONS}
        send(id=id, method="session/request_permission", params=asked)
        while (answer := receive()).get("id") != id:
            pass
        if answer.get("result", {}).get("outcome", {}).get("optionId") != "allow_once":
            raise Cancelled
        try:
            status, output = "completed", action()
        except (OSError, subprocess.CalledProcessError) as error:
            status, output = "failed", getattr(error, "output", str(error))
        self._update("tool_call_update", toolCallId=id, status=status, rawOutput=output)
        self.spend(0.004)

    def _change(self, name: str, old: str, new: str, whole: str) -> None:
        file = Path(name).absolute()

        def save() -> str:
            file.parent.mkdir(exist_ok=True)
            file.write_text(whole)
            return f"Saved {name}."

        diff = {"type": "diff", "path": str(file), "oldText": old, "newText": new}
        self.call(save, kind="edit", title=f"Edit {name}", content=[diff])

    def _update(self, kind: str, /, **fields: object) -> None:
        send(
            method="session/update", params={"sessionId": self.session_id, "update": {"sessionUpdate": kind, **fields}}
        )
