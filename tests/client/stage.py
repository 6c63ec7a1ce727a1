"""A site on loopback, behind a front that notes every call and can spoil the next ones."""

import io
import json
import socket
from contextlib import contextmanager

from flask import request
from werkzeug import Request, Response

from loupe_inbox import Role
from loupe_inbox.core.actors import Actor
from loupe_inbox.items import decide as item_decide
from loupe_inbox.items import reply as item_reply
from loupe_inbox.protocol.inputs import ReplyInput
from support import host
from support.processes import Process
from support.services import eventually, listens, serving

VARIABLES = ["LOUPE_INBOX_URL", "LOUPE_INBOX_TOKEN", "LOUPE_SESSION_ID", "CLAUDE_CODE_SESSION_ID", "CODEX_THREAD_ID"]


class Front:
    """Each of `faults` takes one request: a WSGI application, such as a `Response` or `drop`."""

    def __init__(self, site):
        self.site, self.url, self.faults, self.calls = site, None, [], []

    def __call__(self, environ, start_response):
        body = Request(environ).get_data()
        environ["wsgi.input"] = io.BytesIO(body)
        name = environ["PATH_INFO"].rpartition("/")[2]
        self.calls.append((name, body if name == "attachments" else json.loads(body or "{}")))
        return (self.faults.pop(0) if self.faults else self.site.app)(environ, start_response)

    def drop(self, environ, start_response, then=lambda: None):
        """Let the site commit, then hang up without a word."""
        assert Response.from_app(self.site.app, environ, buffered=True).status_code == 200
        then()
        environ["werkzeug.socket"].shutdown(socket.SHUT_RDWR)
        raise ConnectionResetError

    def sent(self, tool):
        return [arguments for name, arguments in self.calls if name == tool]


def dripping(enough):
    """A fault: a response that never pauses long and never ends, until the event is set."""
    return Response(iter(lambda: b"" if enough.wait(0.05) else b" ", b""), mimetype="application/json")


@contextmanager
def fronting(site):
    front = Front(site)
    with serving(front) as address:
        front.url = f"{address}{site.prefix}"
        yield front


@contextmanager
def server_process(site, port, log):
    """The site's host in a process of its own, killed without warning at the end. It logs each request's start."""
    log.write_text("")
    process = Process(_serve, site.database_url, port, log=log)
    try:
        eventually(lambda: listens(port), seconds=60)
        yield
    finally:
        process.kill()
        process.wait()


def _serve(database_url, port):
    app = host.create_app(database_url, LOUPE_INBOX_JOBS="off")
    app.before_request(lambda: print("began", request.path, flush=True))
    app.run("127.0.0.1", port, load_dotenv=False)


def reply(site, number, body):
    """The owner writes under an item."""
    with site.transaction():
        item_reply.reply(_owner(site), ReplyInput(item_id=str(number), body=body))


def decide(site, number, decision, note=""):
    call = item_decide.DecisionInput(item_id=str(number), revision=1, decision=decision, note=note)
    with site.transaction():
        item_decide.decide(_owner(site), call)


def _owner(site):
    return Actor("person", str(site.project), "owner", Role.OWNER, str(site.users["owner"]))
