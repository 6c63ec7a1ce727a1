"""Airflow's human-in-the-loop operator, with its default SQLite file, executor and scheduler settings."""

import itertools
import json
import os
import secrets
import sqlite3
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from uuid import uuid4

from harness import Connection

from parts import filling, programs
from parts.waking import System, Waiting

OPEN_REQUESTS = "/api/v2/dags/~/dagRuns/~/hitlDetails?response_received=false&limit=50"
DAG = """
from airflow.providers.standard.operators.hitl import HITLOperator
from airflow.sdk import DAG

class Question(HITLOperator):
    def execute_complete(self, context, event):
        with open({pipe!r}, "w") as pipe:
            pipe.write(str(event["chosen_options"]))
        return super().execute_complete(context, event)

with DAG("ask", schedule=None):
    Question(task_id="q", subject={title!r}, body={body!r}, options={options!r})
"""


class Airflow:
    def __init__(self, home: str) -> None:
        self._command, self._home, self._port = programs.peer("airflow"), Path(home), programs.free_port()
        self._runs, self._headers = itertools.count(1), {"Content-Type": "application/json"}
        base = f"http://127.0.0.1:{self._port}"
        settings = {
            "API__HOST": "127.0.0.1",
            "API__PORT": str(self._port),
            "API__BASE_URL": base,
            "API_AUTH__JWT_SECRET": secrets.token_hex(64),
            "CORE__EXECUTION_API_SERVER_URL": f"{base}/execution/",
            "CORE__SIMPLE_AUTH_MANAGER_ALL_ADMINS": "True",
            "CORE__HOSTNAME_CALLABLE": "socket.gethostname",
            "CORE__LOAD_EXAMPLES": "False",
            "CORE__DAGS_ARE_PAUSED_AT_CREATION": "False",
            "METRICS__STATSD_ON": "False",
            "METRICS__OTEL_ON": "False",
            "TRACES__OTEL_ON": "False",
        }
        self._environment = programs.scratch_environment(home) | {"AIRFLOW_HOME": home}
        self._environment |= {f"AIRFLOW__{name}": value for name, value in settings.items()}

    @classmethod
    @contextmanager
    def serving(cls) -> Iterator["Airflow"]:
        with tempfile.TemporaryDirectory() as home:
            self = cls(home)
            os.mkfifo(pipe := f"{home}/answers")
            (self._home / "dags").mkdir()
            (self._home / "dags/ask.py").write_text(DAG.format(pipe=pipe, **filling.question(1)))
            for words in (["db", "migrate"], ["dags", "reserialize"]):
                done = subprocess.run([self._command, *words], env=self._environment, cwd=home, capture_output=True)
                assert done.returncode == 0, done.stdout[-1500:] + done.stderr[-1500:]
            # Never `airflow standalone`, nor a scheduler that serves logs: both listen on every interface.
            with programs.serving([self._command, "api-server"], self._port, env=self._environment, cwd=home):
                token = self.call("GET", "/auth/token", status=201)["access_token"]
                self._headers["Authorization"] = f"Bearer {token}"
                yield self

    @contextmanager
    def scheduling(self) -> Iterator[System]:
        """The scheduler runs only meanwhile. It leaves one request open, for `copy_open_request`."""
        scheduler = [self._command, "scheduler", "--skip-serve-logs"]
        with (
            programs.serving(scheduler, None, env=self._environment, cwd=self._home),
            open(self._home / "answers", "r+b", buffering=0) as pipe,
        ):

            @contextmanager
            def ask() -> Iterator[Waiting]:
                task = self._ask()
                answer = {"chosen_options": ["JSON"], "params_input": {}}
                yield Waiting(lambda: self.call("PATCH", f"{task}/-1/hitlDetails", answer), pipe.fileno(), b"JSON")

            yield ask
            self._ask()

    def copy_open_request(self, up_to: int) -> None:
        """Airflow takes half a second to open one."""
        with closing(sqlite3.connect(self._home / "airflow.db")) as database, database:
            database.row_factory = sqlite3.Row

            def copy(table: str, column: str, value: str, differences: list[dict[str, Any]]) -> None:
                row = dict(database.execute(f"SELECT * FROM {table} WHERE {column} = ?", [value]).fetchone())
                names, places = ", ".join(f'"{name}"' for name in row), ", ".join(f":{name}" for name in row)
                database.executemany(f"INSERT INTO {table} ({names}) VALUES ({places})", (row | d for d in differences))

            task, run = database.execute(
                "SELECT id, run_id FROM task_instance WHERE state = 'awaiting_input'"
            ).fetchone()
            copies = {uuid4().hex: f"copy-{number}" for number in range(1, up_to)}
            copy("dag_run", "run_id", run, [{"id": None, "run_id": name} for name in copies.values()])
            copy("task_instance", "id", task, [{"id": id, "run_id": name} for id, name in copies.items()])
            copy("hitl_detail", "ti_id", task, [{"ti_id": id} for id in copies])

    def call(self, method: str, path: str, body: object = None, status: int = 200) -> Any:
        content = None if body is None else json.dumps(body).encode()
        # A new connection each time, as the server drops one that was idle for five seconds.
        with closing(Connection(self._port)) as connection:
            return json.loads(connection.exchange(method, path, content, self._headers, status)[1])

    def _ask(self) -> str:
        """Returns the task's address, once it waits."""
        runs, run = "/api/v2/dags/ask/dagRuns", f"run-{next(self._runs)}"
        self.call("POST", runs, {"dag_run_id": run, "logical_date": None})
        task = f"{runs}/{run}/taskInstances/q"
        programs.until(lambda: self.call("GET", task)["state"] == "awaiting_input", "Airflow's task to ask")
        return task
