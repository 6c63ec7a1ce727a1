"""The owner's machine: a checkout of the shop, and a bridge whose steps and whose git tell the test where they are."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys

from faults.delivery import actor
from faults.programs import PATIENCE

from support import processes

FILES = {"README.md": "# Shop\n", "cart.py": "total = 0\n"}
FINDS_BUGS = ["sh", "-c", "! grep -n -e BUG -e '^<<<<<<<' *.py"]
GIT = """#!/bin/sh
case " $* " in *" push "* | *" loupe: merge "*)
    {tell} "git begins" </dev/null; {git} "$@"; status=$?; {tell} "git is done" </dev/null; exit $status
esac
exec {git} "$@"
"""


class Machine:
    """Set `project`, `account` and `environment` before the bridge starts."""

    def __init__(self, home, login, project_id, test_port):
        self.home, self.folder, self.log, self._process = home, home / "shop", home / "bridge.log", None
        self._project_id, self._tell = project_id, [sys.executable, "-I", "-S", actor.__file__, str(test_port)]
        self.project = {"dir": str(self.folder), "worktrees": True}
        self.account = {"harness": "command", "start": [*self._tell, "agent"], "resume": [*self._tell, "agent"]}
        self.environment = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
        self.environment |= {"HOME": str(home), **login}
        self.folder.mkdir(parents=True)
        self.log.touch()
        (home / ".gitconfig").write_text("[user]\nname = Olive\nemail = olive@example.com\n")
        (home / "bin").mkdir()
        (home / "bin/git").write_text(GIT.format(tell=shlex.join(self._tell), git=shlex.quote(shutil.which("git"))))
        (home / "bin/git").chmod(0o755)

    def make_repository(self):
        self.git("init", "--initial-branch=main")
        for name, text in FILES.items():
            (self.folder / name).write_text(text)
        self.git("add", ".")
        self.git("commit", "--message", "Start")

    def write_rules(self, pipeline):
        verify = [[*self._tell, "verify step"], FINDS_BUGS, [*self._tell, "verified"]]
        steps = {"setup": [[*self._tell, "setup step"]], "verify": verify, "cleanup": [[*self._tell, "cleanup step"]]}
        rules = {"projects": {self._project_id: self.project}, "accounts": {"default": self.account}}
        rules["work"] = {"implement": {"prompt": "Implement card {cardId}.", "steps": steps, "pipeline": pipeline}}
        (self.home / "rules.yaml").write_text(json.dumps(rules, indent=2))

    def git(self, *arguments, folder=None):
        how = {"cwd": folder or self.folder, "env": self.environment, "capture_output": True, "text": True}
        done = subprocess.run(["git", *map(str, arguments)], **how)
        assert done.returncode == 0, done.stderr
        return done.stdout.rstrip()

    def start(self):
        environment = self.environment | {"PATH": f"{self.home / 'bin'}{os.pathsep}{self.environment['PATH']}"}
        how = {"cwd": self.home, "env": environment, "log": self.log}
        self._process = processes.loupe_inbox("bridge", "run", "--rules", "rules.yaml", **how)

    def kill(self, number=signal.SIGKILL):
        if self._process:
            self._process.send_signal(number)
            self._process.wait(PATIENCE)
