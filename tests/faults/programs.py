"""The two programs that the tests kill."""

import json
import os
import signal
import sys
from pathlib import Path

import psutil

from support import processes, trapped_host
from support.services import eventually, free_port, listens

PATIENCE = 60


def until(look):
    return eventually(look, PATIENCE)


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Server:
    def __init__(self, database_url, config, folder):
        self._port, self._process = free_port(), None
        self._arguments = [database_url, config, self._port, str(folder)]
        self.url = f"http://127.0.0.1:{self._port}"

    def start(self):
        self._process = processes.Process(trapped_host.serve, *self._arguments)
        until(lambda: listens(self._port) or self._process.poll() is not None)
        assert self._process.poll() is None

    def kill(self):
        self._process.kill()
        self._process.wait()


class Bridge:
    """`loupe-inbox bridge run` on a machine of its own, whose project is in `folder`."""

    def __init__(self, home, url, token, project, traces):
        self.folder, self._home, self._process = home / "shop", home, None
        self.folder.mkdir(parents=True)
        self._environment = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
        self._environment |= {"HOME": str(home), "LOUPE_INBOX_URL": url, "LOUPE_INBOX_TOKEN": token}
        agent = [sys.executable, "-I", "-S", str(Path(__file__).with_name("agent.py")), str(traces)]
        export = {"action": "command", "run": [*agent, "export", "{name}"], "params": {"name": {"pattern": "[a-z]+"}}}
        rules = {
            "projects": {project: {"dir": str(self.folder)}},
            "accounts": {"default": {"harness": "command", "start": [*agent, "start"], "resume": [*agent, "resume"]}},
            "work": {"implement": {"prompt": "Implement card {cardId}."}, "export": export},
        }
        (home / "rules.yaml").write_text(json.dumps(rules, indent=2))

    def start(self):
        command = ["bridge", "run", "--rules", "rules.yaml"]
        self._process = processes.loupe_inbox(*command, cwd=self._home, env=self._environment)

    def kill(self):
        self._end(signal.SIGKILL)

    def stop(self):
        return self._process and self._end(signal.SIGTERM)

    def _end(self, number):
        self._process.send_signal(number)
        return self._process.wait(PATIENCE)
