"""The test host as a server process, which tells the test of each point that is too short to hit from outside."""

import json
import logging
from contextlib import suppress
from datetime import timedelta
from functools import partial
from socket import SHUT_RDWR

from faults.delivery import actor, plants
from flask import request
from werkzeug.serving import make_server

from loupe_inbox.github import backoff
from loupe_inbox.jobs import runner
from loupe_inbox.pipeline import github_calls
from support import host, shortcuts

FINISHED = "Finished.\n"
WRITES = ("report", "log", "transcript", "session", "diff")


def serve(database_url, config, port, test_port, plant):
    backoff.INTERVAL, github_calls.BETWEEN_WRITES, runner.POLL_SECONDS = timedelta(seconds=1), timedelta(0), 0.2
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    built, tell = host.build(database_url, config=config, models=shortcuts.models(int)), partial(actor.tell, test_port)

    def finish_card(project_id, card_id):
        row = built.db.session.get(built.CardRow, card_id)
        row.fields = row.fields | {"finished": True, "body": row.fields.get("body", "") + FINISHED}
        built.db.session.flush()
        tell("card finished")

    def cut_off_if(reply):
        if reply.get("cut_off"):
            with suppress(OSError):
                request.environ["werkzeug.socket"].shutdown(SHUT_RDWR)
        return reply.get("cut_off")

    @built.app.before_request
    def before_the_inbox():
        is_ending = _call() == "report" and request.json["state"] == "succeeded"
        return ("", 503) if is_ending and cut_off_if(tell("report sent", work=request.json["workId"])) else None

    @built.app.after_request
    def before_the_reply(response):
        if response.status_code == 200 and _call() == "poll" and response.json["start"]:
            cut_off_if(tell("claimed", work=response.json["start"][0]["workId"]))
        elif response.status_code == 200 and _call() in WRITES:
            if request.json.get("state") == "succeeded":
                cut_off_if(tell("report taken", work=request.json["workId"]))
            content = json.dumps(request.json | {"sentAt": None, "workedSeconds": None})
            cut_off_if(tell("written", call=_call(), content=content))
        return response

    built.board.finish_card = finish_card
    if plant:
        plants.PLANTS[plant]()
    make_server("127.0.0.1", port, built.app, threaded=True).serve_forever()


def _call():
    return request.path.partition("/bridge/v1/")[2]
