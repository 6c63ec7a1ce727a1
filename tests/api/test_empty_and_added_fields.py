"""What real clients send beyond the schema: empty values for optional fields, and fields of their own."""

import pytest

from loupe_inbox.api import dispatch, schemas
from loupe_inbox.api.tools import TOOLS
from loupe_inbox.core.actors import Actor
from loupe_inbox.protocol import coercion
from support.site import question, todo

REQUIRED = {"itemId": 1, "reason": "Why", "body": "Text", "query": "word", "action": "dismiss", "title": "Deploy"}
REQUIRED |= {"kind": "question", "entry": "export", "attachmentId": "file"}
ADDED = {"toolCallId": "call_1", "_meta": {"progressToken": 1}}


def calls(schema, extra):
    """A least call, and the same with `extra(schema)` added to each of its objects, however deep."""
    least = {name: REQUIRED.get(name) for name in schema.get("required", ())}
    if "suggestedActions" in schema["properties"]:
        deeper = {"suggestedActions": schema["properties"]["suggestedActions"]["items"]}
    elif "proposedEntry" in schema["properties"]:
        least["action"], deeper = "run-command", {"command": schema["properties"]["command"]}
    else:
        deeper = {name: schema["properties"][name]["items"] for name in least if name == "items"}
    padded = extra(schema) | least
    for name, inner in deeper.items():
        least[name], padded[name] = calls(inner, extra)
    return least, padded


@pytest.mark.parametrize("empty", ["", []])
def test_an_empty_value_is_left_out_and_a_clients_own_field_is_ignored_in_every_tool_at_every_level(empty):
    for tool in TOOLS.values():
        least, padded = calls(schemas.of_input(tool), lambda schema: dict.fromkeys(schema["properties"], empty) | ADDED)
        subject = {"askId": "ask"} if tool.name == "inbox_wait" else {}
        expected = coercion.read(tool.input, least | subject)
        if tool.name == "inbox_action_run" and empty == "":
            expected = expected.model_copy(update={"session_prompt": ""})

        assert coercion.read(tool.input, padded | subject) == expected, tool.name


def test_a_call_with_every_optional_field_repeats_the_call_without_them(sqlite_site):
    button = {"action": "dismiss", "reason": "Why"}
    padded_button = button | {"prompt": "", "command": {"entry": "", "branch": "", "params": {}}} | ADDED
    padded = todo(key="", deadline="", options=[], reviewDocumentId="", recommendedOption=0, **ADDED)
    padded["suggestedActions"] = [padded_button]

    first = sqlite_site.ask(todo(suggestedActions=[button]), requestId="one")

    assert sqlite_site.ask(padded, requestId="one", bridgeId="", **ADDED) == first
    assert sqlite_site.ask(padded, requestId="")["items"] == first["items"]


@pytest.mark.parametrize(
    ("fields", "field"),
    [({"title": ""}, "title"), ({"toolCallID": ""}, "toolCallID"), ({"meta": []}, "meta"), ({"key": {}}, "key")],
)
def test_an_empty_required_field_and_any_other_unknown_one_are_refused(sqlite_site, fields, field):
    assert sqlite_site.post("inbox_ask", items=[question(**fields)]).json["error"]["field"] == f"items[0].{field}"


def test_a_runs_token_speaks_as_its_session_when_the_session_is_empty():
    worker = Actor("worker", "1", "agent", session_id="own")

    assert dispatch.prepare(worker, "inbox_wait", {"sessionId": "", "askId": "", "itemId": ""})[1].session_id == "own"
