"""Running the `git` program: with no hooks, no prompts, and no variable that points it at another repository."""

import os
import re
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Self, cast
from uuid import uuid4

from loupe_inbox.bridge import process_tree

MARK = f"git-{uuid4().hex}"
"""Every git that this process starts has it as its `process_tree.MARK`."""

_SECONDS = 1800
_CHECK_SECONDS = 0.1
_CAUSE = 600
_CREDENTIALS = re.compile(r"(?<=://)[^/\s]*@")
# A bridge that was started from a hook or an alias of git's inherits these.
_MISLEADING = re.compile(
    "GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|NAMESPACE|PREFIX|CONFIG"
    "|IMPLICIT_WORK_TREE|SHALLOW_FILE|GRAFT_FILE|QUARANTINE_PATH|EXTERNAL_DIFF|DIFF_OPTS|[A-Z]+_PATHSPECS|[A-Z]+_DATE)"
)
_VARIABLES = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "SSH_ASKPASS_REQUIRE": "never",
    "GCM_INTERACTIVE": "never",
    "GIT_OPTIONAL_LOCKS": "0",
    "LANGUAGE": "C",
    process_tree.MARK: MARK,
}
_SETTINGS = (
    f"core.hooksPath={os.devnull}",
    "core.fsmonitor=",
    "core.ignoreStat=false",
    "core.safecrlf=false",
    "submodule.recurse=false",
    "gc.auto=0",
    "maintenance.auto=false",
)


class GitError(Exception):
    """The message is for people, and gives git's own cause."""

    def __init__(self, message: str, code: int | None = None) -> None:
        super().__init__(_CREDENTIALS.sub("[secret]@", message).encode(errors="backslashreplace").decode())
        self.code = code
        """git's exit code, if it ended by itself."""


def output(folder: str, *arguments: str, environment: Mapping[str, str] | None = None) -> str:
    """What git prints in this folder. Empty if git fails, is missing or takes too long."""
    try:
        return os.fsencode(Git.at(folder, environment).run(*arguments, seconds=5)).decode(errors="replace")
    except GitError:
        return ""


def without_repository(environment: Mapping[str, str]) -> dict[str, str]:
    """The variables, less those that would make git work elsewhere than in its folder."""
    return {name: value for name, value in environment.items() if not _MISLEADING.fullmatch(name)}


@dataclass(frozen=True)
class Git:
    """git, as run in one folder."""

    folder: Path
    environment: Mapping[str, str]
    is_halted: Callable[[], object] = bool

    @classmethod
    def at(cls, folder: str | Path, environment: Mapping[str, str] | None = None) -> Self:
        return cls(Path(folder), without_repository(os.environ if environment is None else environment) | _VARIABLES)

    def with_variables(self, **variables: str | Path) -> Self:
        return replace(self, environment={**self.environment, **{name: str(to) for name, to in variables.items()}})

    def until(self, is_halted: Callable[[], object]) -> Self:
        return replace(self, is_halted=is_halted)

    def run(self, *arguments: str, stdin: str = "", seconds: float = _SECONDS) -> str:
        """What git prints. Bytes that are no UTF-8 are kept as `os.fsdecode` keeps them."""
        deadline = time.monotonic() + seconds
        with self._started(arguments, stdin) as process:
            while True:
                with suppress(subprocess.TimeoutExpired):
                    printed, errors = process.communicate(timeout=_CHECK_SECONDS)
                    break
                if self.is_halted():
                    raise GitError(f"{_name(arguments)} was stopped.")
                if time.monotonic() > deadline:
                    raise GitError(f"{_name(arguments)} did not end within {seconds:g} seconds.")
        if process.returncode:
            raise _failure(arguments, process.returncode, errors)
        return os.fsdecode(printed)

    def line(self, *arguments: str, stdin: str = "") -> str:
        return self.run(*arguments, stdin=stdin).removesuffix("\n")

    def fields(self, *arguments: str, stdin: str = "") -> list[str]:
        """For a command that was given `-z`."""
        return self.run(*arguments, stdin=stdin).split("\0")[:-1]

    def query(self, *arguments: str, stdin: str = "") -> str | None:
        """For a command whose exit code 1 means "no" or "not found", which gives None."""
        try:
            return self.line(*arguments, stdin=stdin)
        except GitError as error:
            if error.code == 1:
                return None
            raise

    @contextmanager
    def stream(self, *arguments: str) -> Iterator[IO[bytes]]:
        """git's output as it comes. Leaving before its end stops git, and is no error."""
        errors: list[bytes] = []
        with self._started(arguments, "") as process:
            printed, complaints = cast(IO[bytes], process.stdout), cast(IO[bytes], process.stderr)
            reader = threading.Thread(target=lambda: errors.append(complaints.read()), daemon=True)
            reader.start()
            try:
                yield printed
                code = 0 if printed.read(1) else process.wait()
            finally:
                _end(process)
                reader.join()
        if code:
            raise _failure(arguments, code, b"".join(errors))

    @contextmanager
    def _started(self, arguments: Sequence[str], stdin: str) -> Iterator[subprocess.Popen[bytes]]:
        settings = [word for setting in _SETTINGS for word in ("-c", setting)]
        try:
            # In a session of its own it has no terminal, on which ssh would ask.
            process = subprocess.Popen(
                ["git", "-C", self.folder, *settings, *arguments],
                stdin=subprocess.PIPE if stdin else subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=self.environment,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise GitError(f"git can't be started: {getattr(error, 'strerror', error)}.") from None
        if process.stdin:
            # `communicate` stops writing after its first timeout.
            threading.Thread(target=_feed, args=(process.stdin, os.fsencode(stdin)), daemon=True).start()
            process.stdin = None
        with process:
            try:
                yield process
            finally:
                _end(process)


def _feed(pipe: IO[bytes], data: bytes) -> None:
    with suppress(OSError), pipe:
        pipe.write(data)


def _end(process: subprocess.Popen[bytes]) -> None:
    """SIGTERM first, on which git removes its lock files."""
    if process.returncode is None:
        with suppress(OSError, subprocess.TimeoutExpired):
            os.killpg(process.pid, signal.SIGTERM)
            process.wait(process_tree.GRACE_SECONDS)
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)


def _name(arguments: Sequence[str]) -> str:
    return "git " + next((word for word in arguments if not word.startswith("-") and "=" not in word), "")


def _failure(arguments: Sequence[str], code: int, errors: bytes) -> GitError:
    # Masked before it is cut, which could leave half of an address.
    lines = _CREDENTIALS.sub("[secret]@", errors.decode(errors="replace")).splitlines()
    causes = (re.sub("^(fatal|error): ", "", line.strip()) for line in lines if not line.startswith("hint:"))
    cause = " ".join(dict.fromkeys(filter(None, causes)))[:_CAUSE] or f"its exit code was {code}"
    return GitError(f"{_name(arguments)} failed: {cause.rstrip('.')}.", code)
