"""The test host as a server process, which can stop a request at a step that is too short to hit from outside."""

import logging
import time
from datetime import timedelta
from pathlib import Path

from flask import Response, request
from werkzeug.serving import make_server

from loupe_inbox.core import outbox
from support import host, shortcuts


class Trap:
    """It catches one request, holds it until it is opened, and then fails it. Its state is files, for two processes."""

    def __init__(self, folder):
        self._folder, self._caught = Path(folder), Path(folder, "caught")

    def set(self, step):
        (self._folder / f"trap {step}").touch()

    def has_caught(self):
        return self._caught.exists()

    def open(self):
        self._caught.unlink(missing_ok=True)

    def catches(self, step):
        try:
            (self._folder / f"trap {step}").rename(self._caught)
        except FileNotFoundError:
            return False
        while self.has_caught():
            time.sleep(0.02)
        return True


def serve(database_url, config, port, folder):
    # A job that dies with the server is taken up again when its lease ends.
    outbox.LEASE = timedelta(seconds=3)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    built = host.build(database_url, config=config, models=shortcuts.models(int))
    app, trap, handed_over = built.app, Trap(folder), []

    @app.post("/projects/<int:project_id>/cards/<int:card_id>/start")
    def start_card(project_id, card_id):
        built.inbox.request_work(project_id, card_id, kind="implement")
        built.db.session.commit()
        return {}

    @app.before_request
    def before_the_inbox():
        step = None
        if request.path.endswith("/bridge/v1/poll"):
            step = "later poll" if handed_over else "first poll"
        elif request.path.endswith("/bridge/v1/report"):
            step = f"report of {request.json['state']}"
        return Response(status=503) if step and trap.catches(step) else None

    @app.after_request
    def before_the_reply(response):
        step = None
        if response.status_code == 200 and request.path.endswith("/bridge/v1/poll") and response.json["start"]:
            handed_over.extend(response.json["start"])
            step = f"reply with {response.json['start'][0]['kind']}"
        elif response.status_code == 200 and request.path.endswith("/bridge/v1/report"):
            step = f"reply to {request.json['state']}"
        return Response(status=503) if step and trap.catches(step) else response

    make_server("127.0.0.1", port, app, threaded=True).serve_forever()
