"""Empty databases for a benchmark, on SQLite and on a PostgreSQL server of its own."""

import glob
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg

from parts import programs

NewDatabase = Callable[[], str]
"""Makes an empty database, and returns its URL."""


def on_each(measure: Callable[[NewDatabase], int]) -> int:
    """Run `measure` on both databases, or with `DATABASE=sqlite` or `postgresql` on one. Returns the exit status."""
    servers = {"sqlite": sqlite, "postgresql": postgresql}
    if (only := os.environ.get("DATABASE", "").lower()) and only not in servers:
        sys.exit(f"DATABASE is {only!r}. It may be sqlite or postgresql.")
    missed = 0
    for name in [only] if only else servers:
        print(f"On {name}:", flush=True)
        with servers[name]() as new_database:
            missed |= measure(new_database)
    return missed


def sqlite_in(folder: str | Path, name: str = "host") -> str:
    return f"sqlite:///{folder}/{name}.db"


@contextmanager
def sqlite() -> Iterator[NewDatabase]:
    numbers = count()
    with tempfile.TemporaryDirectory() as folder:
        yield lambda: sqlite_in(folder, f"host{next(numbers)}")


@contextmanager
def postgresql() -> Iterator[NewDatabase]:
    """With the default settings, so that a commit waits for the disk."""
    initdb = shutil.which("initdb") or max(glob.glob("/usr/lib/postgresql/*/bin/initdb"), default=None)
    if not initdb:
        sys.exit("PostgreSQL is not installed: `initdb` is not on the PATH.")
    port, numbers, installed = programs.free_port(), count(), Path(initdb).resolve().parent
    address, user = f"bench@127.0.0.1:{port}", "nobody" if os.geteuid() == 0 else None

    def new_database() -> str:
        with psycopg.connect(f"postgresql://{address}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {(name := f'host{next(numbers)}')}")
        return f"postgresql+psycopg://{address}/{name}"

    with tempfile.TemporaryDirectory() as folder:
        # PostgreSQL refuses to run as root.
        if user:
            shutil.chown(folder, user)
        make = [initdb, "-D", "data", "-U", "bench", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run(make, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)
        serve = [installed / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", port, "-k", ""]
        is_ready = [installed / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(port), "-U", "bench", "-d", "postgres"]
        with programs.serving(serve, port, cwd=folder, user=user) as server:
            programs.until(lambda: subprocess.run(is_ready).returncode == 0, "PostgreSQL to accept connections")
            yield new_database
            # A fast shutdown, which frees its shared memory as a kill would not.
            server.send_signal(signal.SIGINT)
            server.wait()
