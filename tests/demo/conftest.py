import os
import re
import signal
import subprocess
import sys

import httpx2
import pytest

from loupe_inbox.client import Client


class Demo:
    """`loupe-inbox demo`, as a process with a temporary folder of its own."""

    def __init__(self, folder, *arguments):
        self.temporary = folder / "temporary"
        self.temporary.mkdir()
        # A pipe that nobody reads would fill up, and stall the server.
        self._errors = folder / "errors"
        command = [sys.executable, "-c", "from loupe_inbox.cli import main; raise SystemExit(main())", "demo"]
        environment = {**os.environ, "TMPDIR": str(self.temporary)}
        with self._errors.open("w") as errors:
            self.process = subprocess.Popen(
                [*command, *arguments], env=environment, stdout=subprocess.PIPE, stderr=errors, text=True
            )

    def ready(self):
        self.welcome = ""
        while "Ctrl-C" not in self.welcome:
            line = self.process.stdout.readline()
            assert line, self._errors.read_text()
            self.welcome += line
        self.address = re.search(r"is at (\S+)", self.welcome)[1]
        self.token = re.search(r'Bearer (\S+)"', self.welcome)[1]
        self.agent = Client(f"{self.address}/inbox", self.token)
        return self

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.ended()

    def ended(self):
        """The exit status, and what went to standard error."""
        return self.process.wait(timeout=60), self._errors.read_text()

    def visitor(self, name="owner"):
        visitor = Visitor(base_url=self.address, follow_redirects=True, trust_env=False, timeout=60)
        assert visitor.submit("/login", username=name, password="demo").status_code == 200
        return visitor

    def scripted_question(self, card=1):
        return next(iter(self.agent.list(session_id="scripted-agent", card_id=card).items), None)

    def column_of(self, card):
        return next((each.column for each in self.agent.cards().items if each.number == card), None)


class Visitor(httpx2.Client):
    def submit(self, path, **fields):
        token = re.search(r'name="csrf_token" value="(.+?)"', self.get("/login").text)[1]
        return self.post(path, data={"csrf_token": token, **fields})


@pytest.fixture(scope="module")
def start_demo(tmp_path_factory):
    started = []

    def start(*arguments, port=0):
        started.append(Demo(tmp_path_factory.mktemp("demo"), "--port", str(port), *map(str, arguments)))
        return started[-1]

    yield start
    for each in started:
        each.process.kill()
        each.process.communicate()


@pytest.fixture(scope="module")
def demo(start_demo):
    """Shared by a module's tests, so each keeps to cards and documents of its own."""
    return start_demo().ready()
