"""ftask, a board of tasks for a person, whose `ftask wait` polls its SQLite file."""

import itertools
import json
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial

from harness import Connection

from parts import filling, programs
from parts.waking import System, Waiting


@contextmanager
def system() -> Iterator[System]:
    ftask, port, numbers = programs.peer("ftask"), programs.free_port(), itertools.count(1)

    @contextmanager
    def ask() -> Iterator[Waiting]:
        key = f"export-{(number := next(numbers))}"
        task = ["--project", "Shop", "--key", key, "--title", filling.question(number)["title"], "--why", filling.BODY]
        subprocess.run([ftask, "add", *task], env=environment, check=True, stdout=subprocess.DEVNULL)
        with (
            closing(Connection(port)) as person,
            programs.running([ftask, "wait", key, "--for", "done"], env=environment, stdout=subprocess.PIPE) as agent,
        ):
            headers = {"X-CSRF-Token": json.loads(person.request("GET", "/api/csrf"))["token"]}
            answer = partial(person.request, "POST", f"/api/tasks/{key}/status", {"status": "done"}, headers)
            yield Waiting(answer, agent.stdout.fileno(), b" done ")

    with tempfile.TemporaryDirectory() as home:
        environment = programs.scratch_environment(home) | {"FTASK_DB": f"{home}/tasks.db"}
        with programs.serving([ftask, "serve", "--host", "127.0.0.1", "--port", port], port, env=environment):
            yield ask
