"""The real agents that `make test-agents` installed, each with a throwaway home, a dummy key and the scripted model."""

import json
import os
import subprocess

import pytest

from tests.agents import install

INSTALLED = install.FOLDER / "node_modules" / ".bin"


class Agent:
    name: str
    """As `loupe-inbox setup` knows it."""
    account: dict
    """In a rule file."""

    def __init__(self, home, project, model):
        self.home, self.project, self.model = home, project, model
        self.environment = {"PATH": f"{INSTALLED}:{os.environ['PATH']}", "HOME": str(home), "TMPDIR": str(home)}

    def run(self, *steps, resume=False, folder="."):
        """One prompt, which the model answers with these steps. Returns all that the model has been told."""
        self.model.script = [*(self.model.script if resume else ()), *steps]
        self.execute(self.command(resume), folder=folder)
        return self.model.heard()

    def execute(self, command, *, folder=".", stdin=""):
        how = {"cwd": self.project / folder, "env": self.environment, "capture_output": True, "text": True}
        done = subprocess.run(command, input=stdin, timeout=120, **how)
        assert done.returncode == 0, done.stdout + done.stderr
        return done

    def sign_out(self):
        self._keys = {name: self.environment.pop(name) for name in list(self.environment) if name.endswith("_KEY")}

    def sign_in(self):
        self.environment |= self._keys

    def ask(self, *items):
        return self.bridged_inbox("inbox_ask", items=items)

    def read_responses(self, session):
        return self.bridged_inbox("inbox_list", sessionId=session, readerSessionId=session)

    def together(self, *calls):
        """One answer of the model, with all these calls."""
        return list(calls)

    def end(self, status, summary):
        """The step with which a worker gives its result."""
        return json.dumps({"status": status, "summary": summary})


def only(*kinds):
    return pytest.mark.parametrize("agent", kinds, ids=[kind.name for kind in kinds], indirect=True)
