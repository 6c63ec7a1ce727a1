"""An OpenAI-compatible server on loopback, and a site whose pilot calls it."""

import json
import re
from collections import deque

import pytest
import sqlalchemy as sa
from werkzeug import Request, Response

from loupe_inbox.core import db
from loupe_inbox.pilot.models import Look
from support.forms import csrf_token
from support.jobs import run_due
from support.services import serving

PRICES = {"main": [0.1, 0.3], "fallback": [1, 5]}


class Model:
    """`script` holds its next replies: advice as a dict, other content as text, or a function that makes a response.

    `requests` are the bodies that it was sent, and `headers` their headers.
    """

    def __init__(self):
        self.script, self.requests, self.headers, self.url = deque(), [], [], None

    def advise(self, outcome, reason="The rule says so.", **fields):
        self.script.append({"reason": reason, "outcome": outcome, **fields})

    @Request.application
    def __call__(self, request):
        assert request.path == "/v1/chat/completions"
        self.requests.append(request.json)
        self.headers.append(request.headers)
        reply = self.script.popleft() if self.script else {"reason": "Unsure.", "outcome": "keep"}
        if callable(reply):
            return reply(request)
        return completion(
            {"checkCode": check_code(request.json["messages"])} | reply if isinstance(reply, dict) else reply
        )


def check_code(messages):
    return re.search(r"The check code is (\d+)", messages[0]["content"])[1]


def completion(content, **more):
    message = {"role": "assistant", "content": content if isinstance(content, str) else json.dumps(content)}
    body = {"id": "chat-1", "object": "chat.completion", "created": 0, "model": "any"}
    body["choices"] = [{"index": 0, "message": message, "finish_reason": "stop"}]
    body["usage"] = {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1100}
    return Response(json.dumps(body | more), mimetype="application/json")


@pytest.fixture
def model():
    made = Model()
    with serving(made) as url:
        made.url = f"{url}/v1"
        yield made


def config_for(model, **changes):
    given = {"URL": model.url, "KEY": "pilot-key", "MODEL": "main", "FALLBACK_MODEL": "fallback", "PRICES": PRICES}
    return {f"LOUPE_INBOX_PILOT_{name}": value for name, value in (given | changes).items()}


class Cockpit:
    """The pilot's forms, as an owner sends them."""

    def __init__(self, site, project=None, owner="owner"):
        self.site, self._owner = site, site.visitor(owner)
        self._home = f"{site.prefix}/projects/{project or site.project}"
        self._token = csrf_token(self._owner.get(f"{self._home}/settings").text)

    def page(self):
        return self._owner.get(f"{self._home}/pilot").text

    def send(self, path, do, expect=303, **fields):
        ticked = {name: value for name, value in fields.items() if value is not False}
        data = {"csrf_token": self._token, "do": do, "confirmed": "yes"} | ticked
        response = self._owner.post(f"{self._home}/{path}", data=data)
        assert response.status_code == expect, response.text
        return response

    def turn_on(self, **settings):
        """All the way, for the session named `session`, unless `settings` hold something back."""
        self.site.set_flag("pilot.enabled", True)
        self.send("pilot", "on")
        self.save(**settings)
        self.session()
        return self

    def save(self, **settings):
        self.send("pilot", "save", **{"shadow": False, "autoRespond": True, "schedule": True, "cap": 1} | settings)

    def session(self, id="session", **settings):
        self.send("pilot", "session", sessionId=id, **{"enabled": True, "autoRespond": True} | settings)

    def ask(self, *items, **arguments):
        """Ask, let the pilot look, and return its newest look."""
        self.site.ask(*items, **arguments)
        run_due(self.site)
        return (self.looks() or [None])[-1]

    def looks(self):
        with self.site.app.app_context():
            return db.all(sa.select(Look).order_by(Look.seq))
