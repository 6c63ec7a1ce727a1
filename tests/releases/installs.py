"""Each released version, installed from this repository's history, and today's code, as programs to run."""

import fcntl
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

import loupe_inbox
from support import SHORTCUTS, STARTUP, python_path

COMMITS = {"0.1.0": "94ae9405aec9f5d48779da095357cfc5ab0efeb4"}

CHECKOUT = Path(__file__).parents[2]
_SETTINGS = ("LOUPE_", "FLASK_", "PYTHON", "GIT_", "PIP_", "XDG_", "CLAUDE", "CODEX")
# An editable install would supply today's copy of any module that the release lacks.
_WITHOUT_THE_CHECKOUT = """\
import sys
sys.meta_path[:] = [each for each in sys.meta_path if not each.__module__.startswith("__editable___loupe_inbox")]
"""


class Install(NamedTuple):
    """`folder` holds the package. The libraries are those of the tests' own environment."""

    version: str
    folder: Path
    command: Path

    @property
    def source(self):
        """A release's whole tree, with its docs."""
        return self.folder.with_name("source")

    def environment(self, **variables):
        return _plain_environment() | {"PYTHONPATH": python_path(self.folder)} | variables


TODAY = Install(
    loupe_inbox.__version__, Path(loupe_inbox.__file__).parents[1], Path(sys.executable).with_name("loupe-inbox")
)


def install(version, folder):
    """Into a folder that several test processes may share. Without the release's commit, the test is skipped."""
    commit, target = COMMITS[version], folder / "installed"
    if not shutil.which("git") or _run("git", "cat-file", "-e", commit, cwd=CHECKOUT).returncode:
        pytest.skip(f"{version} is installed from commit {commit[:7]}, which needs git and a clone with its history.")
    (folder / "source").mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (target / "sitecustomize.py").exists():
            pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--no-build-isolation"]
            for step in [
                ["git", "-C", CHECKOUT, "archive", "--output", folder / "source.tar", commit],
                ["tar", "-xf", folder / "source.tar"],
                [*pip, "--no-cache-dir", "--no-compile", "--target", target, "."],
            ]:
                done = _run(*step, cwd=folder / "source")
                assert done.returncode == 0, done.stdout + done.stderr
            hidden = (STARTUP / "sitecustomize.py").read_text() if SHORTCUTS else ""
            (target / "sitecustomize.py").write_text(hidden + _WITHOUT_THE_CHECKOUT)
    return Install(version, target, target / "bin/loupe-inbox")


def _plain_environment():
    return {name: value for name, value in os.environ.items() if not name.startswith(_SETTINGS)}


def _run(*command, cwd):
    environment = _plain_environment() | {"PIP_CONFIG_FILE": os.devnull}
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
