"""Running a job's process with a timeout, and ending all its children afterwards."""

import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

import psutil

from loupe_inbox.bridge import process_tree
from loupe_inbox.bridge.jobs import CannotStart, Job
from loupe_inbox.bridge.logs import Tail
from loupe_inbox.client import threads

# A pipe stays open for good if a process that could not be found has inherited it.
_DRAIN_SECONDS = 2


class Exit(NamedTuple):
    code: int | None
    """None if the bridge ended it."""
    seconds: float


def run(
    job: Job,
    arguments: Sequence[str],
    folder: Path,
    output: Tail,
    errors: Tail | None = None,
    *,
    variables: Mapping[str, str] | None = None,
    stdin: str = "",
    timeout: float | None = None,
) -> Exit:
    """Without `errors`, both streams go to `output`."""
    began = time.monotonic()
    process = start(
        arguments,
        folder,
        {**job.context.environment, **(variables or {}), process_tree.MARK: job.mark},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE if errors else subprocess.STDOUT,
    )
    tree = process_tree.Tree(job.mark, process.pid)
    try:
        threads.start(_feed, process.stdin, stdin)
        with suppress(psutil.Error):
            tree = tree._replace(born=psutil.Process(process.pid).create_time())
        job.context.state.save_tree(tree)
        job.began()
        streams = [(process.stdout, output), (process.stderr, errors)]
        readers = [threads.start(_drain, pipe, into) for pipe, into in streams if pipe]
        threads.start(_wake_at_exit, process, job)
        job.wake.wait(timeout)
        ended = Exit(process.returncode, time.monotonic() - began)
    finally:
        process_tree.end([tree])
    for reader in readers:
        reader.join(_DRAIN_SECONDS)
    return ended


def start(
    arguments: Sequence[str], folder: Path, environment: Mapping[str, str], **streams: Any
) -> subprocess.Popen[bytes]:
    if not folder.is_dir():
        raise CannotStart(f"The folder {folder} does not exist on the bridge's machine.")
    try:
        environment = {**environment, "PWD": str(folder)}
        return subprocess.Popen(arguments, cwd=folder, env=environment, start_new_session=True, **streams)
    except OSError as error:
        raise CannotStart(f"{arguments[0]} can't be started: {error.strerror}.") from None
    except ValueError as error:
        raise CannotStart(f"{arguments[0]} can't be started: {error}.") from None


def _feed(pipe: IO[bytes], text: str) -> None:
    with suppress(BrokenPipeError), pipe:
        pipe.write(text.encode(errors="replace"))


def _drain(pipe: Any, into: Tail) -> None:
    with pipe:
        while data := pipe.read1(64 * 1024):
            into.write(data)
    into.write(b"")


def _wake_at_exit(process: subprocess.Popen[bytes], job: Job) -> None:
    process.wait()
    job.wake.set()
