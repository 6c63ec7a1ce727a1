"""Running a job's process with a timeout, and ending all its children afterwards."""

import select
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

import psutil

from loupe_inbox.bridge import process_tree
from loupe_inbox.bridge.jobs import CannotStart, Job
from loupe_inbox.bridge.logs import Tail
from loupe_inbox.bridge.time_limit import TimeLimit
from loupe_inbox.client import threads

# A pipe stays open for good if a process that could not be found has inherited it.
_DRAIN_SECONDS = 2
_BACKLOG_SECONDS = 120
_SECONDS_TO_EXIT = 2
_LONGEST_SLEEP = 3600

Talk = Callable[[IO[bytes], IO[bytes]], None]
"""It gets the process's standard input and output."""


class Exit(NamedTuple):
    code: int | None
    """None if the bridge ended it."""
    seconds: float
    is_cut_short: bool
    """By a halt or by its time limit."""


def run(
    job: Job, arguments: Sequence[str], folder: Path, output: Tail, timeout: float, variables: Mapping[str, str] = {}
) -> Exit:
    """A command. It gets no input, and both of its streams go to `output`."""

    def talk(stdin: IO[bytes], stdout: IO[bytes]) -> None:
        stdin.close()
        _drain(stdout, output)

    return converse(job, arguments, folder, talk, None, variables, TimeLimit(timeout))


def converse(
    job: Job,
    arguments: Sequence[str],
    folder: Path,
    talk: Talk,
    errors: Tail | None,
    variables: Mapping[str, str],
    limit: TimeLimit,
) -> Exit:
    """If `talk` returns before the output has ended, the process is no longer needed."""
    began = time.monotonic()
    process = start(
        arguments,
        folder,
        {**job.context.environment, **variables, process_tree.MARK: job.mark},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE if errors else subprocess.STDOUT,
    )
    tree = process_tree.Tree(job.mark, process.pid)
    failures: list[Exception] = []
    try:
        readers = [threads.start(_talk, talk, process, job, failures)]
        with suppress(psutil.Error):
            tree = tree._replace(born=psutil.Process(process.pid).create_time())
        job.context.state.save_tree(tree)
        job.began()
        if errors:
            readers.append(threads.start(_drain, process.stderr, errors))
        threads.start(_wake_at_exit, process, job)
        while (left := limit.left()) and not job.wake.wait(min(max(left, 0.05), _LONGEST_SLEEP)):
            pass
        code = process.returncode
        ended = Exit(code, time.monotonic() - began, code is None and bool(job.halted or not left))
    finally:
        for prepare in job.on_ending:
            try:
                prepare()
            except Exception as error:
                failures.append(error)
        process_tree.end([tree])
    for reader in readers:
        reader.join(_DRAIN_SECONDS)
    # A pipe that nobody else holds will end, however much of it is still to be read.
    if readers[0].is_alive() and ended.code is not None and _has_no_writer(process.stdout):
        readers[0].join(_BACKLOG_SECONDS)
    if failures and not ended.is_cut_short:
        raise failures[0]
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
        advice = "Install it on the bridge's machine, or add its folder to PATH and restart the bridge."
        message = f"{arguments[0]} can't be started: {error.strerror}."
        raise CannotStart(f"{message} {advice}" if isinstance(error, FileNotFoundError) else message) from None
    except ValueError as error:
        raise CannotStart(f"{arguments[0]} can't be started: {error}.") from None


def _talk(talk: Talk, process: Any, job: Job, failures: list[Exception]) -> None:
    try:
        talk(process.stdin, process.stdout)
    except Exception as error:
        failures.append(error)
    # A program may close its output and go on working.
    if failures or not process.stdout.closed:
        threads.start(_dismiss, process, job)


def _dismiss(process: Any, job: Job) -> None:
    threads.start(_close, process.stdin)
    with suppress(subprocess.TimeoutExpired):
        process.wait(_SECONDS_TO_EXIT)
    job.wake.set()
    _close(process.stdout)


def _has_no_writer(pipe: Any) -> bool:
    with suppress(ValueError):
        watch = select.poll()
        watch.register(pipe, select.POLLHUP)
        return any(events & select.POLLHUP for _, events in watch.poll(0))
    return True


def _close(pipe: IO[bytes]) -> None:
    with suppress(OSError):
        pipe.close()


def _drain(pipe: Any, into: Tail) -> None:
    with pipe:
        while data := pipe.read1(64 * 1024):
            into.write(data)
    into.write(b"")


def _wake_at_exit(process: subprocess.Popen[bytes], job: Job) -> None:
    process.wait()
    job.wake.set()
