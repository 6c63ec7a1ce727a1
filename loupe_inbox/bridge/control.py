"""Reaching the running bridge from another command, by named pipes in its private folder. It listens on no socket."""

import json
import os
import re
import select
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from loupe_inbox.protocol.errors import InboxError

_REPLY_SECONDS = 30


def send(folder: Path, request: str) -> str:
    """The bridge's answer. Its refusal is raised."""
    try:
        requests = os.open(folder / "control", os.O_WRONLY | os.O_NONBLOCK)
    except OSError:
        message = "No bridge is running for this inbox. Start one with `loupe-inbox bridge run`."
        raise InboxError("unavailable", message) from None
    name = uuid4().hex
    with open(requests, "wb", buffering=0) as pipe, opened(folder, f"reply-{name}") as replies:
        pipe.write(f"{request} {name}\n".encode())
        line = b""
        while not line.endswith(b"\n"):
            if not select.select([replies], [], [], _REPLY_SECONDS)[0]:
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
            if not (found := re.fullmatch(r"(\w+) ([0-9a-f]+)\n", line)):
                continue
            try:
                reply = [True, answer(found[1])]
            except InboxError as error:
                reply = [False, str(error)]
            # The caller may have left.
            with suppress(OSError):
                replies = os.open(folder / f"reply-{found[2]}", os.O_WRONLY | os.O_NONBLOCK)
                os.set_blocking(replies, True)
                with open(replies, "w", encoding="ascii") as pipe:
                    print(json.dumps(reply), file=pipe)
