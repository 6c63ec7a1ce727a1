"""The README's board, set up by the README's commands from an installed package, and served by real servers."""

import asyncio
import os
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path

import httpx2
import sqlalchemy as sa

from support import SHORTCUTS, forms, installing, mcp_client
from support.samples import MYBOARD, integration
from support.services import eventually, free_port, listens

SERVERS = {
    "sync": "gunicorn --bind {address}",
    "gthread": "gunicorn --bind {address} --threads 4",
    "gevent": "gunicorn --bind {address} --worker-class gevent",
    "preload": "gunicorn --bind {address} --workers 2 --preload",
    "waitress": "waitress --listen {address}",
}

# What the tests need to see inside the server, added through the public API alone.
PROBES = """
import asyncio

from app import Task, app, db
from flask import request
from jinja2 import FileSystemBytecodeCache

import loupe_inbox
from loupe_inbox import signals

calls = set()

if folder := app.config.get("COMPILED_TEMPLATES"):
    app.jinja_env.bytecode_cache = FileSystemBytecodeCache(folder)

@app.before_request
def count_in():
    if request.path == "/inbox/mcp":
        calls.add(id(request.environ))

@app.teardown_request
def count_out(error):
    calls.discard(id(request.environ))

@signals.ask_closed.connect_via(app)
def finish_task(app, **about):
    db.session.get(Task, 1).done = True

@app.get("/probe")
def probe():
    return {"package": loupe_inbox.__path__[0], "calls": len(calls), "done": db.session.get(Task, 1).done}

@app.get("/async")
async def asynchronous():
    await asyncio.sleep(0.01)
    return "Awaited"
"""

_set_up_before = {}


class Deployment:
    def __init__(self, install, folder, database_url, postgres=None):
        self._install, self._folder, self._servers = install, folder, {}
        shutil.copy(MYBOARD, folder)
        (folder / "app.py").write_text(integration())
        (folder / "probed.py").write_text(PROBES)
        self.environment = installing.clean_environment() | {
            "PATH": f"{install.python.parent}{os.pathsep}{os.environ['PATH']}",
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "FLASK_SECRET_KEY": "test",
            "FLASK_SQLALCHEMY_DATABASE_URI": database_url,
        }
        if SHORTCUTS:
            self.environment["FLASK_COMPILED_TEMPLATES"] = str(install.python.parents[1])
        self.token = self._set_up(sa.make_url(database_url).database, postgres)

    def _set_up(self, database, postgres):
        """The README's commands run once on each kind of database, and later deployments get a copy."""
        if postgres in _set_up_before:
            restore, token = _set_up_before[postgres]
            restore(database)
            return token
        script = f'python myboard.py\n{integration("sh")}\necho "$TOKEN"'
        token = installing.run("sh", "-ec", script, cwd=self._folder, env=self.environment).split()[-1]
        if SHORTCUTS and postgres:
            postgres.create("deployed", template=database)
            _set_up_before[postgres] = lambda name: postgres.replace_if_unused(name, template="deployed"), token
        elif SHORTCUTS:
            content = Path(database).read_bytes()
            _set_up_before[postgres] = lambda path: Path(path).write_bytes(content), token
        return token

    def start(self, server, port=None):
        port = port or free_port()
        address = f"127.0.0.1:{port}"
        command = [self._install.python, "-m", *SERVERS[server].format(address=address).split(), "probed:app"]
        process = subprocess.Popen(command, cwd=self._folder, env=self.environment, start_new_session=True)
        self._servers[port] = process
        eventually(lambda: listens(port) or process.poll() is not None, seconds=60)
        assert get(f"http://{address}/probe").json()["package"] == str(self._install.package)
        return f"http://{address}"

    def kill(self):
        for port, process in self._servers.items():
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
                process.wait()
            eventually(lambda port=port: not listens(port))
        self._servers.clear()

    @asynccontextmanager
    async def agent(self, address):
        """The official MCP client, as a function that calls a tool."""
        async with mcp_client.over_http(f"{address}/inbox/mcp", self.token) as client:

            async def call(tool, **arguments):
                result = await client.call_tool(tool, arguments)
                assert not result.is_error, result.content
                return result.structured_content

            yield call

    def as_agent(self, address, work):
        """Start `work(call)` on a thread, as Playwright has this one's event loop. Returns its future."""

        async def session():
            async with self.agent(address) as call:
                return await asyncio.wait_for(work(call), 120)

        thread = ThreadPoolExecutor(1)
        future = thread.submit(asyncio.run, session())
        thread.shutdown(wait=False)
        return future


def get(url):
    return httpx2.get(url, trust_env=False, timeout=60).raise_for_status()


def answer_by_form(address, number=1):
    with httpx2.Client(base_url=address, trust_env=False, timeout=60) as person:
        person.get("/login")
        page = person.get("/inbox/projects/1", params={"item": number}).raise_for_status()
        assert person.post(f"/inbox/projects/1/items/{number}", data=forms.answer_fields(page.text)).status_code == 303
