"""A server and an owner's machine, each running real processes of whichever version it is given."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

import httpx2
from releases.installs import TODAY

from support.forms import csrf_token
from support.services import eventually, free_port, listens

PROGRAMS = Path(__file__).with_name("programs")
SECONDS = 60


@contextmanager
def serving_host(install, folder, port=None, **config):
    """`programs/host.py` on the database in `folder`, which it first upgrades. It must have run only that version."""
    folder.mkdir(exist_ok=True)
    config = {"SECRET_KEY": "test", "SQLALCHEMY_DATABASE_URI": f"sqlite:///{folder}/host.db"} | config
    config["LOUPE_INBOX_HELD_REQUESTS"] = "10"
    environment = install.environment(**{f"FLASK_{name}": value for name, value in config.items()})
    port = port or free_port()
    # A release's server may need newer libraries than today's lowest, so `make test-all` names a Python that has them.
    python = sys.executable if install is TODAY else os.environ.get("LOUPE_TESTS_RELEASE_PYTHON", sys.executable)
    with (
        running([python, PROGRAMS / "host.py", str(port)], folder, environment, "server.log") as process,
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=SECONDS) as http,
    ):
        eventually(lambda: listens(port) or process.poll() is not None, SECONDS)
        server = Server(http, folder, environment)
        yield server
        assert [file for file in server.code()["files"] if not Path(file).is_relative_to(install.folder)] == []


@contextmanager
def running(command, folder, environment, log):
    with (folder / log).open("w") as output:
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=output, stderr=output)
    try:
        yield process
    finally:
        process.terminate()
        process.wait(SECONDS)
        print((folder / log).read_text()[-3000:])


class Server:
    """Its methods act on `project`."""

    def __init__(self, http, folder, environment):
        self.http, self.folder, self.environment = http, folder, environment
        self.url = str(http.base_url.join("/inbox"))
        self._projects, self.project, self.token = count(1), None, None

    def use_new_project(self):
        self.project = str(next(self._projects))
        self.token = self.new_token("agent", "--project", self.project)

    def new_token(self, kind, *options):
        return self.command("token", "create", "--user", "1", "--name", kind, "--kind", kind, *options).strip()

    def command(self, *words, input=None):
        return _ok(self.http.post("/test/command", json={"words": words, "input": input})).text

    def code(self):
        """The files that it has loaded from the package, and the user agents of the clients that have called it."""
        return _ok(self.http.get("/test/code")).json()

    def request_work(self, card):
        _ok(self.http.post(f"/test/work/{self.project}/{card}"))

    def report_a_blocked_run(self, card):
        _ok(self.http.post(f"/test/blocked/{self.project}/{card}"))
        self.open_item("wait")

    def call(self, tool, **arguments):
        headers = {"Authorization": f"Bearer {self.token}", "User-Agent": "test"}
        return _ok(self.http.post(f"/inbox/api/v1/{tool}", json=arguments, headers=headers)).json()

    def open_item(self, kind):
        return self.wait_for(lambda: self.call("inbox_list", state="open", kind=kind)["items"])[0]

    def wait_for(self, look):
        return eventually(look, SECONDS)

    def decide(self, do, text, **more):
        """The owner presses a button of the open approval."""
        item = self.open_item("approval")
        page = _ok(self.http.get(item["url"]))
        fields = {"csrf_token": csrf_token(page.text), "do": do, "text": text, "revision": item["revision"]} | more
        assert self.http.post(f"/inbox/projects/{self.project}/items/{item['number']}", data=fields).status_code == 303


class Machine(ExitStack):
    """A home folder, which is also the folder of the bridge's one project. `variables` go to every process."""

    def __init__(self, home):
        super().__init__()
        home.mkdir()
        self.home, self.variables = home, {"HOME": str(home)}

    def use(self, url, token):
        self.variables |= {"LOUPE_INBOX_URL": url, "LOUPE_INBOX_TOKEN": token}

    def start(self, install, *words, input=""):
        """`loupe-inbox`, or a file of `programs/`. Returns a function that waits for it, and gives how it ended."""
        command = [sys.executable, PROGRAMS / words[0]] if words[0].endswith(".py") else [install.command, *words]
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        process = subprocess.Popen(
            command, cwd=self.home, env=install.environment(**self.variables), text=True, **pipes
        )
        self.enter_context(process)
        self.callback(process.kill)
        with process.stdin:
            process.stdin.write(input)
        process.stdin = None

        def finish(code=0):
            output, errors = process.communicate(timeout=SECONDS)
            assert process.returncode == code, output + errors
            return output

        return finish

    def run(self, install, *words, input="", code=0):
        return self.start(install, *words, input=input)(code)

    def set_up_bridge(self, project, item):
        """A rule file as 0.1.0 takes it. Its workers ask `item`."""
        worker = [sys.executable, str(PROGRAMS / "worker.py")]
        account = {"harness": "command"} | {mode: [*worker, mode, "{cardId}"] for mode in ("start", "resume")}
        export = {"action": "command", "run": ["echo", "Exported {name}"], "params": {"name": {"pattern": "[a-z]+"}}}
        work = {"implement": {"prompt": "Implement card {cardNumber}."}, "export": export}
        rules = {"projects": {project: {"dir": str(self.home)}}, "accounts": {"default": account}, "work": work}
        (self.home / "rules.yaml").write_text(json.dumps(rules))
        (self.home / "item.json").write_text(json.dumps(item))

    def bridge(self, install):
        command = [install.command, "bridge", "run", "--rules", "rules.yaml"]
        return running(command, self.home, install.environment(**self.variables), "bridge.log")

    def wait_for_log(self, text):
        eventually(lambda: text in (self.home / "bridge.log").read_text(), SECONDS)

    def worker_runs(self, at_least=0):
        def read():
            path = self.home / "runs.jsonl"
            return [json.loads(line) for line in path.read_text().split("\n")[:-1]] if path.exists() else []

        eventually(lambda: len(read()) >= at_least, SECONDS)
        return read()


def _ok(response):
    assert response.status_code == 200, response.text
    return response
