"""Processes that are forked from one that has already imported everything, which is most of what starting costs."""

import atexit
import multiprocessing
import multiprocessing.forkserver
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from unittest import mock

from support import SHORTCUTS

TESTS = Path(__file__).parents[1]


class Process:
    """Runs `function(*arguments)`, and has the methods of `Popen`. What the function returns is its exit code."""

    def __init__(self, function, *arguments, cwd=None, env=None, log=None):
        setting = (os.fspath(cwd or os.getcwd()), dict(env or os.environ), log)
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


def loupe_inbox(*arguments, cwd=None, env=None, log=None):
    """Start the `loupe-inbox` command. To test how it starts, or to talk to it through pipes, use `Popen`."""
    from loupe_inbox.cli import main

    if SHORTCUTS:
        return Process(main, [str(each) for each in arguments], cwd=cwd, env=env, log=log)
    command = [Path(sys.executable).with_name("loupe-inbox"), *arguments]
    if not log:
        return subprocess.Popen(command, cwd=cwd, env=env, stdin=subprocess.DEVNULL)
    with log.open("a") as output:
        return subprocess.Popen(command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=output, stderr=output)


@cache
def _context():
    if not SHORTCUTS:
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["support.preloaded"])
    # The fork server looks for what it preloads before it is given our `sys.path`.
    with mock.patch.dict(os.environ, PYTHONPATH=os.pathsep.join([str(TESTS), str(TESTS.parent)])):
        multiprocessing.forkserver.ensure_running()
    return context


def _run(function, arguments, cwd, env, log):
    if SHORTCUTS:
        # The fork server hides an ImportError, and every process would quietly be slow.
        import support.preloaded  # noqa: F401
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    if log:
        output = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        os.dup2(output, 1)
        os.dup2(output, 2)
    try:
        sys.exit(function(*arguments))
    finally:
        # A fork would skip them, and one of them saves the coverage.
        atexit._run_exitfuncs()
