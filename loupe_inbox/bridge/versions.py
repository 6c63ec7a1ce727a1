"""Asking programs for their versions, and comparing those."""

import os
import re
import signal
import subprocess
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from loupe_inbox.protocol.durations import countdown

# Gemini CLI takes about four seconds, and longer on a busy machine.
TIMEOUT_SECONDS = 20
_MOST_BYTES = 16 * 1024
# At most one word comes before it, as in "codex-cli 0.177.3". A version manager's own remarks have more.
_VERSION = re.compile(r"^(?:[\w-]+ )?v?(\d{1,9}\.\d{1,9}\.\d{1,9}(?:-[\w.-]+)?)", re.ASCII | re.MULTILINE)


def read(programs: Iterable[str], folder: Path | None, environment: Mapping[str, str]) -> dict[str, str]:
    """They run side by side. One that fails, takes too long or names no version is left out."""
    started, found = {}, {}
    with ExitStack() as stack:
        for program in programs:
            with suppress(OSError):
                # A file and not a pipe, which a child of the program could hold open.
                output = stack.enter_context(tempfile.TemporaryFile())
                process = subprocess.Popen(
                    [os.path.abspath(program), "--version"],
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=subprocess.DEVNULL,
                    cwd=folder,
                    env=environment,
                    start_new_session=True,
                )
                stack.callback(_end, process)
                started[program] = process, output
        left = countdown(TIMEOUT_SECONDS)
        for program, (process, output) in started.items():
            with suppress(subprocess.TimeoutExpired):
                process.wait(left())
            text = os.pread(output.fileno(), _MOST_BYTES, 0).decode(errors="replace")
            if process.returncode == 0 and (version := _VERSION.search(text)):
                found[program] = version[1]
    return found


def is_older(version: str, than: str) -> bool:
    """A preview, such as 1.2.0-rc.1, is older than its release."""
    return _rank(version) < _rank(than)


def _rank(version: str) -> tuple[list[int], bool]:
    numbers, _, preview = version.partition("-")
    return [int(each) for each in numbers.split(".")], not preview


def _end(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is None:
        # An agent from npm is often a launcher, whose child does the work.
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
