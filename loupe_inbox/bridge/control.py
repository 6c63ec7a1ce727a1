"""Reaching the running bridge from another command, by named pipes in its private folder. It listens on no socket."""

import json
import os
import re
import select
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from uuid import uuid4

from loupe_inbox.client import threads
from loupe_inbox.protocol.errors import InboxError

_REPLY_SECONDS = 30


class NoBridge(InboxError):
    pass


def send(folder: Path, request: str, *, is_slow: bool = False) -> str:
    """The bridge's answer. Its refusal is raised. A slow one is waited for as long as the bridge runs."""
    try:
        requests = os.open(folder / "control", os.O_WRONLY | os.O_NONBLOCK)
    except OSError:
        message = "No bridge is running for this inbox. Start one with `loupe-inbox bridge run`."
        raise NoBridge("unavailable", message) from None
    name = uuid4().hex
    with open(requests, "wb", buffering=0) as pipe, opened(folder, f"reply-{name}") as replies:
        pipe.write(f"{request} {name}\n".encode())
        line, watch = b"", select.poll()
        watch.register(replies, select.POLLIN)
        # It reports an error, whatever is asked for, once the bridge has closed its end.
        watch.register(requests, 0)
        while not line.endswith(b"\n"):
            if replies not in dict(watch.poll(None if is_slow else _REPLY_SECONDS * 1000)):
                raise InboxError("unavailable", "The bridge did not answer. See its output.")
            line += os.read(replies, 65536)
    done, message = json.loads(line)
    if not done:
        raise InboxError("invalid", message)
    return str(message)


@contextmanager
def opened(folder: Path, name: str = "control") -> Iterator[int]:
    path = folder / name
    path.unlink(missing_ok=True)
    os.mkfifo(path, 0o600)
    # For writing too, so that it neither waits for a writer nor ends with one.
    descriptor = os.open(path, os.O_RDWR)
    try:
        yield descriptor
    finally:
        path.unlink(missing_ok=True)
        os.close(descriptor)


def keep_answering(folder: Path, descriptor: int, answer: Callable[[str], str]) -> None:
    with open(os.dup(descriptor), encoding="ascii", errors="replace") as requests:
        for line in requests:
            if found := re.fullmatch(r"(\w+) ([0-9a-f]+)\n", line):
                # A clean-up may take minutes, and a pause must not wait for it.
                threads.start(_reply, folder / f"reply-{found[2]}", partial(answer, found[1]))


def _reply(path: Path, answer: Callable[[], str]) -> None:
    reply = [False, "The bridge failed at this. See its output."]
    try:
        reply = [True, answer()]
    except InboxError as error:
        reply = [False, str(error)]
    finally:
        # The caller may have left.
        with suppress(OSError):
            replies = os.open(path, os.O_WRONLY | os.O_NONBLOCK)
            os.set_blocking(replies, True)
            with open(replies, "w", encoding="ascii") as pipe:
                print(json.dumps(reply), file=pipe)
