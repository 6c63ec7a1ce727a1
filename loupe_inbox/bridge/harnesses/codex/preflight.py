"""Asking Codex whether it will run the bridge's hooks, before it gets a prompt.

`codex exec` skips a hook in silence, and prints a tool call only once it is under way.
"""

import json
import os
import signal
import subprocess
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from loupe_inbox.bridge import processes
from loupe_inbox.bridge.harnesses import results
from loupe_inbox.bridge.harnesses.base import Run
from loupe_inbox.bridge.harnesses.codex import settings
from loupe_inbox.bridge.harnesses.options import given
from loupe_inbox.bridge.jobs import CannotStart

UNCHECKED = "Codex does not run the bridge's hooks, so `permissions: inbox` can't check its calls."
_TURNED_OFF = "Turn hooks on (`features.hooks`), and define none with `-c` in the account's `args`."
_UNTRUSTED = "This version of Codex does not trust them. Upgrade loupe-inbox, or install the Codex that it tests."
_SECONDS, _SECONDS_TO_EXIT = 60, 2


def require_hooks(run: Run, handlers: Mapping[str, dict[str, Any]], args: Sequence[str]) -> None:
    """Raises `CannotStart`. `args` are the account's."""
    named = dict(given(args, {"--profile": "-p", "--cd": "-C", "--remote": "", "--cloud": ""}))
    if elsewhere := named.keys() & {"--remote", "--cloud"}:
        raise CannotStart(f"{UNCHECKED} Remove {min(elsewhere)} from the account's `args`.")
    # `codex app-server` takes no profile.
    profile = settings.home(run.environment) / f"{named.get('--profile')}.config.toml"
    match settings.read(profile) if "--profile" in named else {}:
        case {"features": {"hooks": False} | {"codex_hooks": False}}:
            raise CannotStart(f"{UNCHECKED} {profile} turns hooks off.")
    own = given(args, {"--config": "-c", "--enable": "", "--disable": ""})
    options = [*settings.hooks(handlers), *(word for pair in own for word in pair)]
    listed = _hooks(run, options, run.folder / named.get("--cd", ""))
    for event, handler in handlers.items():
        ours = [each for each in listed if each.get("command") == handler["command"] and each.get("enabled")]
        trust = [each.get("trustStatus") for each in ours if str(each.get("eventName")).lower() == event.lower()]
        if "trusted" not in trust:
            raise CannotStart(f"{UNCHECKED} {_UNTRUSTED if trust else _TURNED_OFF}")


def _hooks(run: Run, options: list[str], folder: Path) -> list[dict[str, Any]]:
    messages = [
        {"id": 1, "method": "initialize", "params": {"clientInfo": {"name": "loupe_inbox", "version": "1"}}},
        {"method": "initialized"},
        {"id": 2, "method": "hooks/list", "params": {"cwds": [str(folder)]}},
    ]
    with (run.scratch / "errors").open("wb") as errors:
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": errors, "bufsize": 0}
        process: Any = processes.start(
            ["codex", "app-server", *options], run.folder, {**run.environment, "NO_COLOR": "1"}, **streams
        )
    said = ""
    with process:
        (timer := threading.Timer(_SECONDS, _kill, [process])).start()
        try:
            with suppress(BrokenPipeError):
                process.stdin.write("".join(f"{json.dumps(each)}\n" for each in messages).encode())
            for data in process.stdout:
                match results.from_json(line := data.decode(errors="replace")):
                    case {"id": 2, "result": {"data": [{"hooks": [], "errors": [{"message": cause}, *_]}]}}:
                        raise CannotStart(f"Codex can't read its settings. {cause}")
                    case {"id": 2, "result": {"data": [{"hooks": [*hooks]}]}}:
                        return hooks
                    case {"id": 2}:
                        said = line
                        break
        finally:
            timer.cancel()
            process.stdin.close()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_SECONDS_TO_EXIT)
            _kill(process)
    said = said or (run.scratch / "errors").read_text("utf-8", "replace")
    raise CannotStart(f"`codex app-server` did not list its hooks, which `permissions: inbox` needs.\n\n{said[-2000:]}")


def _kill(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError):
        os.killpg(process.pid, signal.SIGKILL)
