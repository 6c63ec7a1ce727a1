"""Installing the package outside the checkout, as a user would, without downloading anything."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from support import python_path
from support.samples import CHECKOUT

SOURCES = ["loupe_inbox", "migrations", "templates", "setup.cfg", "pyproject.toml", "README.md", "LICENSE"]
OURS = ("LOUPE_", "FLASK_", "PYTHON", "GIT_")


def clean_environment():
    kept = {name: value for name, value in os.environ.items() if not name.startswith(OURS)}
    return kept | {"PYTHONPATH": python_path()}


def run(*command, cwd, env=None):
    done = subprocess.run(command, cwd=cwd, env=env or clean_environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_sources(folder):
    """A build leaves litter where it runs, and uncommitted work should be tested too."""
    for name in SOURCES:
        if (CHECKOUT / name).is_dir():
            shutil.copytree(CHECKOUT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(CHECKOUT / name, folder)
    return folder


def build_wheel(sources):
    """By way of an sdist, so that a file missing from either shows."""
    run(sys.executable, "-m", "build", "--no-isolation", cwd=sources)
    (wheel,) = (sources / "dist").glob("*.whl")
    return wheel


def commit(sources, git):
    shutil.copy(CHECKOUT / ".gitignore", sources)
    settings = ["-c", "user.name=Test", "-c", "user.email=test@example.test", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], ["commit", "--message", "Everything"]):
        run(git, *settings, *command, cwd=sources)
    return f"git+{sources.as_uri()}"


class Install:
    """A new virtual environment that borrows this one's libraries, but not its link to the checkout."""

    def __init__(self, folder, requirement):
        venv.create(folder, symlinks=True)
        self.python = folder / "bin/python"
        (packages,) = folder.glob("lib/python*/site-packages")
        self.package = packages / "loupe_inbox"
        for borrowed in Path(sysconfig.get_path("purelib")).iterdir():
            if "loupe_inbox" not in borrowed.name and borrowed.name != "__pycache__":
                (packages / borrowed.name).symlink_to(borrowed)
        # With no index, pip still checks that every requirement is met, and can replace none of the borrowed ones.
        offline = {name: value for name, value in clean_environment().items() if not name.startswith("PIP_")}
        options = ["--no-index", "--no-build-isolation", "--no-cache-dir"]
        pip = [self.python, "-m", "pip", "install", *options, requirement]
        run(*pip, cwd=folder, env=offline | {"PIP_CONFIG_FILE": os.devnull})
        flask = folder / "bin/flask"
        flask.write_text(f'#!/bin/sh\nexec "{self.python}" -m flask "$@"\n')
        flask.chmod(0o755)

    def files(self):
        found = [path for path in self.package.rglob("*") if path.is_file() and path.suffix != ".pyc"]
        return {path.relative_to(self.package).as_posix(): path.read_bytes() for path in found}
