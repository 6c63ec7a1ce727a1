"""The web processes, workers and bridge of a soak, and the two moments at which they can be made to die."""

import json
import logging
import os
import signal
import sys
import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

import click
import sqlalchemy as sa
from faults.soak.ledger import Ledger
from faults.soak.plants import PLANTS
from flask import request
from werkzeug.serving import make_server

from loupe_inbox import cli, signals
from loupe_inbox.core import outbox
from support import host

BEFORE_COMMIT, AFTER_COMMIT = "before a commit", "after a commit"
MOMENTS = {BEFORE_COMMIT: signal.SIGUSR1, AFTER_COMMIT: signal.SIGUSR2}
"""The signal that makes a process send itself SIGKILL at the next such moment. Chance alone would rarely hit one."""


def build(database_url, config, folder, planted):
    # A job that dies with its runner is taken up again when its lease ends.
    outbox.LEASE = timedelta(seconds=3)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    built, ledger = host.build(database_url, config=config), Ledger(folder)

    @built.app.post("/projects/<int:project_id>/cards/<int:card_id>/start")
    def start_card(project_id, card_id):
        work = built.inbox.request_work(project_id, card_id, kind="implement")
        built.db.session.commit()
        return {"work": work}

    def tell_the_host(app, ask_id, **about):
        ledger.note("signalled", ask=ask_id)

    signals.ask_closed.connect(tell_the_host, built.app, weak=False)
    _die_when_armed(built, ledger)
    for name in planted:
        PLANTS[name](built)
    return built.app


def serve(app, listener):
    make_server("127.0.0.1", 0, app, threaded=True, fd=listener.fileno()).serve_forever()


def work(app):
    """A worker does not start while its database is down. As a supervisor would, this tries again."""
    while True:
        with suppress(click.ClickException), app.app_context():
            app.cli.main(["inbox", "worker"], standalone_mode=False)
        time.sleep(0.5)


def bridge(folder, url, token, project):
    home = Path(folder, "machine")
    home.mkdir(exist_ok=True)
    agent = [sys.executable, "-E", "-S", str(Path(__file__).with_name("agent.py")), folder]
    rules = {
        "projects": {project: {"dir": str(home)}},
        "accounts": {"default": {"harness": "command", "start": [*agent, "start"], "resume": [*agent, "resume"]}},
        "work": {"implement": {"prompt": "Implement {cardId} {workRequestId} now."}},
    }
    (home / "rules.yaml").write_text(json.dumps(rules))
    kept = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
    os.environ.clear()
    os.environ.update(kept, HOME=str(home), LOUPE_INBOX_URL=url, LOUPE_INBOX_TOKEN=token)
    cli.main(["bridge", "run", "--rules", str(home / "rules.yaml")])


def _die_when_armed(built, ledger):
    armed = set()
    for moment, number in MOMENTS.items():
        signal.signal(number, lambda *_, moment=moment: armed.add(moment))

    def reach(moment):
        if moment in armed:
            armed.clear()
            ledger.note("aimed", moment=moment)
            os.kill(os.getpid(), signal.SIGKILL)

    def note_a_write(connection, cursor, statement, *rest):
        if statement.startswith(("INSERT", "UPDATE", "DELETE")):
            connection.info["wrote"] = True

    def before_commit(connection):
        if connection.info.pop("wrote", False):
            reach(BEFORE_COMMIT)
            if request:
                request.environ["soak.committed"] = True

    @built.app.after_request
    def before_the_reply(response):
        if request.environ.get("soak.committed"):
            reach(AFTER_COMMIT)
        return response

    with built.app.app_context():
        sa.event.listen(built.db.engine, "before_cursor_execute", note_a_write)
        sa.event.listen(built.db.engine, "commit", before_commit)
