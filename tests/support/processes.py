"""Processes that are forked from one that has already imported everything, which is most of what starting costs."""

import atexit
import multiprocessing
import multiprocessing.forkserver
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from unittest import mock
from uuid import uuid4

from flask.cli import cli as flask_cli

from loupe_inbox import cli
from loupe_inbox.bridge import git, process_tree
from support import SHORTCUTS, python_path

TESTS = Path(__file__).parents[1]


class Process:
    """Runs `function(*arguments)`, and has the methods of `Popen`. What the function returns is its exit code.

    Its output is added to the file `log`, and so is its standard error unless `errors` names another.
    """

    def __init__(self, function, *arguments, cwd=None, env=None, log=None, errors=None):
        setting = (os.fspath(cwd or os.getcwd()), dict(env or os.environ), {1: log, 2: errors or log})
        self._process = _context().Process(target=_run, args=[function, arguments, *setting], daemon=True)
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self._process.name, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self._process.terminate()

    def kill(self):
        self._process.kill()


def loupe_inbox(*arguments, fresh=False, **options):
    """Start the `loupe-inbox` command. `fresh` is for a test of how the program itself starts or exits."""
    arguments = [str(each) for each in arguments]
    if SHORTCUTS and not fresh:
        return Process(cli.main, arguments, **options)
    log = options.pop("log", None)
    with ExitStack() as stack:
        out, err = (path and stack.enter_context(path.open("a")) for path in (log, options.pop("errors", log)))
        command = [Path(sys.executable).with_name("loupe-inbox"), *arguments]
        return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=out, stderr=err, **options)


def flask(*arguments, cwd, fresh=False):
    """Run the `flask` command, and return what it printed. With `fresh` it starts with nothing imported."""
    with tempfile.NamedTemporaryFile("w+") as log:
        if SHORTCUTS and not fresh:
            status = Process(_flask, arguments, cwd=cwd, log=log.name).wait(120)
        else:
            command = [sys.executable, "-m", "flask", *arguments]
            environment = os.environ | {"PYTHONPATH": python_path(TESTS)}
            status = subprocess.call(command, cwd=cwd, env=environment, stdout=log, stderr=log)
        log.seek(0)
        printed = log.read()
    assert status == 0, printed
    return printed


def _flask(arguments):
    flask_cli.main(arguments, prog_name="flask")


@cache
def _context():
    if not SHORTCUTS:
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["support.preloaded"])
    # The fork server looks for what it preloads before it is given our `sys.path`.
    with mock.patch.dict(os.environ, PYTHONPATH=python_path(TESTS, TESTS.parent)):
        multiprocessing.forkserver.ensure_running()
    return context


def _run(function, arguments, cwd, env, outputs):
    if SHORTCUTS:
        # The fork server hides an ImportError, and every process would quietly be slow.
        import support.preloaded  # noqa: F401

        # With the fork server's mark, a killed bridge's watchdog would end the git of every other bridge.
        git.MARK = git._VARIABLES[process_tree.MARK] = f"git-{uuid4().hex}"
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    # A fork keeps what the fork server read from its own environment.
    tempfile.tempdir = None
    time.tzset()
    for descriptor, path in outputs.items():
        if path:
            os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND), descriptor)
    try:
        sys.exit(function(*arguments))
    finally:
        # A fork would skip them, and one of them saves the coverage.
        atexit._run_exitfuncs()
