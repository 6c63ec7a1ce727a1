"""Real `flask inbox worker` processes for a test site. They leave their traces as files in one folder."""

import os
import threading
from datetime import timedelta
from pathlib import Path

import flask.cli

from loupe_inbox.core import outbox
from loupe_inbox.jobs import queues, runner, worker
from support import host
from support.jobs import handle
from support.processes import Process
from support.services import eventually


class Workers:
    def __init__(self, site, redis, folder):
        self.site, self.redis, self.folder, self.processes = site, redis, folder, []

    def start(self, count=2, *, poll=0.2, lease=60):
        arguments = (self.site.database_url, self.redis.url, str(self.folder), poll, lease)
        command = ["--app", f"support.workers:create_app{arguments!r}", "inbox", "worker"]
        (self.folder / "log").touch()
        self.processes += [Process(_flask, command, log=self.folder / "log") for _ in range(count)]

    def wait_until_listed(self, count=2):
        with self.site.app.app_context():
            eventually(lambda: all(queues.count_workers(lane) == count for lane in outbox.LANES), seconds=60)

    def traces(self, name):
        """Each time that a worker got to `name`, its process and the name of its thread."""
        path = self.folder / name
        lines = [line.split() for line in path.read_text().splitlines()] if path.exists() else []
        return [(next(each for each in self.processes if each.pid == int(pid)), thread) for pid, thread in lines]

    def release(self):
        (self.folder / "release").touch()

    def log(self):
        return (self.folder / "log").read_text()

    def kill(self):
        for process in self.processes:
            process.kill()
            process.wait()


def _flask(arguments):
    flask.cli.cli.main(arguments, prog_name="flask")


def create_app(database_url, redis_url, folder, poll, lease):
    """Its `trace` job only leaves a trace. Its `hold` job and its workflow options go on until they are released."""
    built = host.build(database_url, config={"LOUPE_INBOX_JOBS": "rq", "LOUPE_INBOX_REDIS_URL": redis_url})
    runner.POLL_SECONDS, outbox.LEASE = poll, timedelta(seconds=lease)
    worker.ALIVE_SECONDS = min(worker.ALIVE_SECONDS, lease)

    def trace(name):
        with Path(folder, name).open("a") as file:
            file.write(f"{os.getpid()} {threading.current_thread().name}\n")

    def hold(name):
        trace(name)
        eventually(Path(folder, "release").exists, seconds=120)

    def run_workflow_option(project_id, card_id, *, rule, option):
        built.db.session.add(built.User(id=os.getpid() + 1000, name=f"ran {rule} {option}"))
        built.db.session.flush()
        hold("option")

    def cards(project_id, ids, read=built.board.cards):
        trace("cards")
        return read(project_id, ids)

    built.board.run_workflow_option, built.board.cards = run_workflow_option, cards
    handle(built, trace=trace, hold=hold)
    return built.app
