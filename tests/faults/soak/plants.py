"""Faults to plant in the server, each named for what the checker must then find."""

import io
import itertools
import json

import sqlalchemy as sa
from flask import has_request_context, request

from loupe_inbox.items.models import Proposal
from loupe_inbox.policy import check
from loupe_inbox.runs import resume


def _acknowledge_asks_that_never_commit(host):
    _undo_every_other(host, lambda: request.path.endswith("/inbox_ask"))


def _acknowledge_answers_that_never_commit(host):
    _undo_every_other(host, lambda: request.form.get("do") == "answer")


def _forget_the_request_ids_of_asks(host):
    serve = host.app.wsgi_app

    def forgetful(environ, start_response):
        if environ["PATH_INFO"].endswith("/inbox_ask"):
            arguments = json.loads(environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"])))
            body = json.dumps(arguments | {"requestId": None}).encode()
            environ |= {"wsgi.input": io.BytesIO(body), "CONTENT_LENGTH": str(len(body))}
        return serve(environ, start_response)

    host.app.wsgi_app = forgetful


def _never_mark_an_approval_as_used(host):
    check._DELIVER = check._DELIVER.values(awaited_by=Proposal.awaited_by)


def _queue_no_resume(host):
    resume.queue_resume = lambda *arguments, **options: ""


def _undo_every_other(host, is_meant):
    turns = itertools.cycle([False, True])

    @host.app.before_request
    def choose():
        request.environ["soak.undo"] = is_meant() and next(turns)

    def undo(connection):
        if has_request_context() and request.environ.get("soak.undo"):
            connection.connection.dbapi_connection.rollback()

    with host.app.app_context():
        sa.event.listen(host.db.engine, "commit", undo)


PLANTS = {
    "ask lost": _acknowledge_asks_that_never_commit,
    "answer lost": _acknowledge_answers_that_never_commit,
    "ask doubled": _forget_the_request_ids_of_asks,
    "approval used twice": _never_mark_an_approval_as_used,
    "agent not told": _queue_no_resume,
}
