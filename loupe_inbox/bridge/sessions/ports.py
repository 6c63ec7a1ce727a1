"""Ten ports for each session. All the bridges of a user share one record of them: a file for each block."""

import errno
import fcntl
import socket
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from loupe_inbox.bridge.state import State
from loupe_inbox.protocol.user_folders import user_folder

A_SESSION = 10
# Below those that Linux and macOS give to outgoing connections.
FIRST_PORTS = range(20_000, 32_000, A_SESSION)

_NOTE = "port"


def lease(state: State, session_id: str) -> int:
    """The first of the session's ports: those that it had, or else ten that nothing uses. Raises `OSError`."""
    with _record() as folder:
        if port := of(state, session_id):
            (folder / str(port)).touch()
            return port
        port = _choose(folder, session_id)
        (folder / str(port)).write_text(session_id)
    state.save_note(session_id, _NOTE, str(port))
    return port


def of(state: State, session_id: str) -> int | None:
    with suppress(OSError):
        if (port := state.note(session_id, _NOTE)) and (_folder() / port).read_text() == session_id:
            return int(port)
    return None


def release(state: State, session_id: str) -> None:
    with suppress(OSError), _record() as folder:
        if port := of(state, session_id):
            (folder / str(port)).unlink()


def _choose(folder: Path, session_id: str) -> int:
    """With every block taken, as by worktrees that are kept for good, the one that has gone unused the longest."""
    last_used = {each.name: each.stat().st_mtime for each in folder.iterdir()}
    # Not from the lowest up, which the bridges of two users of one machine would both choose.
    start = zlib.crc32(session_id.encode()) % len(FIRST_PORTS)
    blocks: list[int] = [*FIRST_PORTS[start:], *FIRST_PORTS[:start]]
    for port in sorted(blocks, key=lambda port: last_used.get(str(port), 0)):
        if not any(map(_is_in_use, range(port, port + A_SESSION))):
            return port
    raise OSError(errno.EADDRINUSE, f"No {A_SESSION} ports in a row are free")


def _is_in_use(port: int) -> bool:
    # Binding to every address finds a listener on any of them. Nothing can connect, since it never listens.
    for family in (socket.AF_INET, socket.AF_INET6):
        try:
            with socket.socket(family) as probe:
                probe.bind(("", port))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                return True
    return False


@contextmanager
def _record() -> Iterator[Path]:
    (folder := _folder()).mkdir(mode=0o700, parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield folder


def _folder() -> Path:
    # Not with a bridge's state: a second bridge for one inbox has an XDG_STATE_HOME of its own.
    return user_folder("data") / "ports"
