"""Opening an interactive session in a terminal. It is the person's from then on, and outlives the bridge."""

import os
import shlex
import subprocess
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path

from loupe_inbox.bridge import harnesses, processes, prompts
from loupe_inbox.bridge.harnesses.base import Call
from loupe_inbox.bridge.jobs import CannotStart, Job, Outcome
from loupe_inbox.bridge.logs import Tail
from loupe_inbox.bridge.rules.schema import Interactive
from loupe_inbox.client import threads
from loupe_inbox.protocol import commands
from loupe_inbox.protocol.bridge import SESSION_ENTRY

# Some launchers return at once and others stay as long as their window, so only an early failure tells.
_FAILS_WITHIN_SECONDS = 2
_UNREAD_SECONDS = 600


def open_session(job: Job) -> Outcome:
    order, rules = job.order, job.context.rule_file.rules
    name = order.entry or SESSION_ENTRY
    if not isinstance(entry := rules.work.get(name), Interactive) or rules.launch is None:
        raise CannotStart(f"The bridge's rule file has no interactive entry named {name}.")
    folder = job.project_folder()
    variables = job.agent_variables() | {"PATH": job.context.environment.get("PATH", os.defpath)}
    values = job.placeholders() | {"sessionId": order.session_id}
    harness = harnesses.of(rules.accounts[entry.account], job.context.url, values)
    call = harness.interactive(prompts.for_session(job, entry.prompt))
    script = _save(_script(call, folder, variables), job.context.state.folder)
    launcher = [commands.fill(each, {"script": str(script)}) for each in rules.launch.command]
    try:
        _launch(launcher, folder, job.context.environment)
    except CannotStart:
        script.unlink(missing_ok=True)
        raise
    return {"state": "succeeded"}


def _script(call: Call, folder: Path, variables: Mapping[str, str]) -> str:
    """It holds a token, so it removes itself first. A terminal may not pass on its launcher's folder or variables."""
    exports = "".join(f"export {name}={shlex.quote(value)}\n" for name, value in variables.items())
    feed = f"printf %s {shlex.quote(call.stdin)} | " if call.stdin else ""
    text = f'#!/bin/sh\nrm -f -- "$0"\ncd {shlex.quote(str(folder))} || exit\n{exports}'
    return f"{text}{feed}exec {shlex.join(call.arguments)}\n".replace("\x00", "\ufffd")


def _save(text: str, folder: Path) -> Path:
    for old in folder.glob("session-*.sh"):
        if time.time() - old.stat().st_mtime > _UNREAD_SECONDS:
            old.unlink()
    descriptor, path = tempfile.mkstemp(dir=folder, prefix="session-", suffix=".sh")
    with open(descriptor, "wb") as file:
        os.fchmod(descriptor, 0o700)
        file.write(text.encode(errors="replace"))
    return Path(path)


def _launch(arguments: list[str], folder: Path, environment: Mapping[str, str]) -> None:
    # A file and not a pipe, which would break under a terminal that outlives the bridge.
    with tempfile.TemporaryFile() as errors:
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": errors}
        launcher = processes.start(arguments, folder, environment, **streams)
        threads.start(launcher.wait).join(_FAILS_WITHIN_SECONDS)
        if launcher.returncode:
            tail = Tail()
            tail.write(os.pread(errors.fileno(), 64 * 1024, 0))
            raise CannotStart(f"{arguments[0]} exited with code {launcher.returncode}.\n\n{tail.last_lines()}")
