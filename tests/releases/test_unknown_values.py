"""Today's client, commands and bridge, against a newer server: the real one, with its replies rewritten."""

import io
import json
from dataclasses import replace
from threading import Event
from types import SimpleNamespace
from typing import Literal, get_args, get_origin

import pytest
import sqlalchemy as sa
from pydantic import BaseModel, TypeAdapter, ValidationError
from releases.installs import TODAY
from werkzeug import Response

from loupe_inbox.api import schemas, tools
from loupe_inbox.cli import main
from loupe_inbox.cli.mcp_proxy import Forwarder
from loupe_inbox.client import Client, wait
from loupe_inbox.client.connection import Connection
from loupe_inbox.items.kinds import KINDS
from loupe_inbox.items.models import Item
from loupe_inbox.protocol import bridge, outputs
from support.approvals import approval, decide, set_policy
from support.services import eventually, serving

NEW = "brand-new"


class NewerServer:
    """`changes` has, for a call's name, a function that edits its reply."""

    def __init__(self, site):
        self.site, self.changes, self.calls, self.url = site, {}, [], None

    def __call__(self, environ, start_response):
        name, body = environ["PATH_INFO"].rpartition("/")[2], environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"]))
        response = Response.from_app(self.site.app, environ | {"wsgi.input": io.BytesIO(body)}, buffered=True)
        self.calls.append((name, json.loads(body)))
        if name in self.changes and response.status_code == 200:
            reply = response.json
            self.changes[name](reply)
            response.set_data(json.dumps(reply))
        return response(environ, start_response)

    def sent(self, call):
        return [body for name, body in self.calls if name == call]


@pytest.fixture
def server(sqlite_site, machine, monkeypatch):
    server = NewerServer(sqlite_site)
    with serving(server) as address:
        server.url = address + sqlite_site.prefix
        machine.use(server.url, sqlite_site.token())
        for name, value in (machine.variables | {"LOUPE_SESSION_ID": "session"}).items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture
def run(capsys):
    def run(*words):
        code = main(words)
        return SimpleNamespace(code=code, **capsys.readouterr()._asdict())

    return run


def enum_fields(models):
    def has_enum(annotation):
        return get_origin(annotation) is Literal or any(map(has_enum, get_args(annotation)))

    fields = [(model, name, field) for model in models for name, field in model.model_fields.items()]
    named = {f"{model.__name__}.{name}": field for model, name, field in fields if has_enum(field.annotation)}
    return [pytest.param(field, id=name) for name, field in named.items()]


RESULTS = [each for each in vars(outputs).values() if isinstance(each, type) and issubclass(each, BaseModel)]


@pytest.mark.parametrize("field", enum_fields([*RESULTS, bridge.Welcome, bridge.Order, bridge.Orders]))
def test_every_enum_that_the_server_sends_takes_any_text_and_still_publishes_its_values(field):
    adapter = TypeAdapter(field.rebuild_annotation())

    assert adapter.validate_json(json.dumps(NEW)) == NEW
    assert adapter.dump_python(NEW, warnings="error") == NEW
    with pytest.raises(ValidationError):
        adapter.validate_python(7)
    schema = adapter.json_schema(mode="serialization")
    known, *others = schema.get("anyOf", [schema])
    assert len(known["enum"]) > 1
    assert others in ([], [{"type": "null"}])


@pytest.mark.parametrize("field", enum_fields([bridge.Entry, bridge.Heartbeat, bridge.Poll, bridge.Report]))
def test_what_a_bridge_sends_stays_strict(field):
    with pytest.raises(ValidationError):
        TypeAdapter(field.rebuild_annotation()).validate_python(NEW)


def test_what_an_agent_sends_stays_strict(sqlite_site):
    assert sqlite_site.post("inbox_list", state=NEW).status_code == 422
    assert sqlite_site.post("inbox_list", kind=NEW).status_code == 422
    assert sqlite_site.post("inbox_ask", items=[{"kind": NEW, "title": "Hello"}]).status_code == 422


def test_a_server_serializes_and_publishes_a_newly_registered_kind(sqlite_site, monkeypatch):
    monkeypatch.setitem(KINDS, NEW, replace(KINDS["todo"], code=NEW))
    sqlite_site.ask()
    with sqlite_site.transaction() as session:
        session.execute(sa.update(Item).values(kind=NEW))

    assert sqlite_site.item(1)["kind"] == NEW
    published = schemas.of_output.__wrapped__(tools.TOOLS["inbox_list"])["properties"]["items"]["items"]["properties"]
    assert published["kind"]["enum"] == list(KINDS)
    assert published["state"]["enum"] == list(get_args(outputs.State))


def test_the_client_and_list_show_unknown_values_as_they_came(server, run):
    server.site.ask()
    server.changes["inbox_list"] = lambda page: page["items"][0].update(kind=NEW, state="parked", origin="robot")
    server.changes["inbox_get"] = lambda item: item.update(decision=NEW)

    with Client() as client:
        assert client.get(1).decision == NEW
    assert run("list").out.split()[:3] == ["1", "parked", NEW]
    assert json.loads(run("list", "--json").out)["items"][0]["origin"] == "robot"


@pytest.mark.parametrize(
    "fields",
    [
        {"decision": NEW},
        {"state": NEW},
        {"decision": None, "review": {"targetKind": NEW, "targetLabel": "Plan", "verdict": NEW}},
    ],
)
def test_ask_takes_no_unknown_outcome_for_consent(server, run, fields):
    server.changes["inbox_ask"] = lambda asked: decide(server.site, 1, "approve", text="Go on")
    server.changes["inbox_wait"] = lambda waited: waited["items"][0].update(fields)

    result = run("ask", "Deploy", "--kind", "approval", "--command", "make deploy", "--wait")

    assert (result.code, result.out) == (5, "")
    assert NEW in result.err


def test_wait_does_not_exit_0_on_an_unknown_status(server, run):
    server.site.ask(approval())
    server.changes["inbox_wait"] = lambda waited: waited.update(status=NEW)

    result = run("wait", "--item", "1", "--timeout", "0")

    assert result.code == 5
    assert NEW in result.err


@pytest.mark.parametrize(("retry_after", "pause"), [(None, 1), (0, 1), (7, 7)])
def test_a_wait_pauses_before_it_returns_an_unknown_status(server, retry_after, pause):
    server.site.ask()
    server.site.call("inbox_withdraw", itemId=1, reason="So that the server holds no wait.")
    server.changes["inbox_wait"] = lambda waited: waited.update(status=NEW, retryAfter=retry_after)
    pauses = []

    text = wait.wait(Connection(server.url, server.site.token()), {"itemId": 1}, 60, pauses.append)

    assert (json.loads(text)["status"], pauses) == (NEW, [pause])


def test_a_gate_does_not_spin_on_an_unknown_status(server, run):
    server.changes["inbox_wait"] = lambda waited: waited.update(status=NEW, retryAfter=None)

    assert run("gate", "deploy", "--timeout", "1").code == 5
    assert len(server.sent("inbox_wait")) <= 2


def test_gate_and_hook_name_an_unknown_decision_and_let_nothing_pass(server, run, machine):
    set_policy(server.site, "default: allow")
    server.changes["inbox_check"] = lambda result: result.update(decision=NEW, level=NEW)
    event = json.dumps({"tool_name": "Bash", "tool_input": {"command": "make deploy"}})

    plain, as_json = run("gate", "deploy"), run("gate", "deploy", "--json")
    said = json.loads(machine.run(TODAY, "hook", input=event))["hookSpecificOutput"]

    assert (plain.code, plain.out, as_json.code, json.loads(as_json.out)["decision"]) == (5, "", 5, NEW)
    assert NEW in plain.err
    assert said["permissionDecision"] == "deny"
    assert NEW in said["permissionDecisionReason"]


def test_mcp_passes_unknown_values_on(server):
    server.site.ask()
    server.changes["inbox_wait"] = lambda waited: (waited.update(status=NEW), waited["items"][0].update(kind=NEW))
    forwarder = Forwarder(Connection(server.url, server.site.token()), lambda: "agent")

    waited = json.loads(forwarder.call("inbox_wait", {"itemId": 1, "timeout": 0}, Event()))

    assert (waited["status"], waited["items"][0]["kind"]) == (NEW, NEW)


def test_a_bridge_refuses_an_unknown_order_runs_the_rest_and_resumes_for_an_unknown_reason(server, machine):
    site, refused = server.site, []

    def rewrite(orders):
        for order in orders["start"]:
            if order["kind"] == "resume":
                order["because"] = NEW
            elif order["cardId"] == "1":
                # Nothing says that a new kind of order has the fields of the old ones.
                order.update(kind=NEW, params=["a list"])
                del order["project"]
                refused.append(order["workId"])

    def ended():
        return {each["workId"]: each for each in server.sent("report") if each["state"] != "running"}

    server.changes["poll"] = rewrite
    machine.use(server.url, site.token("bridge"))
    machine.set_up_bridge(site.project, {"kind": "question", "title": "Which format?"})
    for card in (site.add_card(), site.add_card()):
        with site.transaction():
            site.inbox.request_work(site.project, card, kind="implement")
    with machine.bridge(TODAY):
        eventually(lambda: len(ended()) == 2)
        (question,) = site.call("inbox_list", kind="question")["items"]
        site.call("inbox_answer", itemId=question["itemId"], answerText="CSV")
        started, resumed = machine.worker_runs(2)

    assert ended()[refused[0]]["state"] == "refused"
    assert NEW in ended()[refused[0]]["output"]
    assert "Implement card 2." in started["prompt"]
    assert resumed["read"] == ["answered", "CSV"]
    assert resumed["prompt"].startswith("Your run has been resumed. ")
