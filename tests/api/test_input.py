import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from loupe_inbox.api import mcp_schemas, schemas
from loupe_inbox.api.tools import TOOLS
from support.site import question

pytestmark = pytest.mark.postgres

REQUIRED = {"items": [question()], "itemId": 1, "reason": "Why", "body": "Text", "query": "word", "action": "dismiss"}
REQUIRED |= {"title": "Deploy", "attachmentId": "none"}


def fault(response):
    return response.status_code, response.json["error"]["field"]


def required_of(tool):
    return {name: REQUIRED[name] for name in schemas.of_input(tool).get("required", ())}


def spoiled(fields, text):
    """Each field's name, with a value of its shape that holds the text."""
    return [(name, [text] if field["type"] == "array" else text) for name, field in fields.items()]


def nodes(schema):
    yield schema
    for child in [*schema.get("properties", {}).values(), *([schema["items"]] if "items" in schema else [])]:
        yield from nodes(child)


def test_lists_and_objects_may_arrive_as_json_text_and_a_title_stays_text(sqlite_site):
    item = question("[1]", options=json.dumps(["CSV", '{"a": 1}']), body='{"b": 2}')

    for session, items in enumerate([json.dumps([item]), [json.dumps(item)], item, json.dumps(item)]):
        asked = sqlite_site.call("inbox_ask", items=items, sessionId=session)
        stored = sqlite_site.item(asked["items"][0]["itemId"])
        assert (stored["title"], stored["options"], stored["body"]) == ("[1]", ["CSV", '{"a": 1}'], '{"b": 2}')


def test_numbers_and_booleans_may_arrive_as_strings_and_ids_and_options_as_numbers(sqlite_site):
    site = sqlite_site
    site.ask(question(options=[8080, 1.5], blocking="false", multiple="true", cardIds=[site.add_card()]))
    site.call("inbox_answer", itemId="1", selectedOptions=["1"], revision="1")

    item = site.item("#1")
    assert (item["options"], item["blocking"], item["multiple"]) == (["8080", "1.5"], False, True)
    assert (item["selectedOptions"], item["cardNumbers"]) == ([1], [1])
    assert site.call("inbox_list", perPage="12")["perPage"] == 12


@pytest.mark.parametrize("picked", [1, "1", "[1]"])
def test_one_picked_option_needs_no_list(sqlite_site, picked):
    sqlite_site.ask()

    sqlite_site.call("inbox_answer", itemId=1, selectedOptions=picked)

    assert sqlite_site.item(1)["selectedOptions"] == [1]


def test_null_stands_for_any_optional_field(sqlite_site):
    fields = schemas.of_input(TOOLS["inbox_ask"])["properties"]
    item = dict.fromkeys(fields["items"]["items"]["properties"]) | {"kind": "question", "title": "Why?"}

    assert sqlite_site.call("inbox_ask", **dict.fromkeys(fields) | {"items": [item]})["items"][0]["blocking"]
    assert fault(sqlite_site.post("inbox_ask", items=[item | {"title": None}])) == (422, "items[0].title")


def test_a_repeated_link_counts_once_and_a_refusal_points_at_the_entry_as_sent(sqlite_site):
    card = sqlite_site.add_card()

    assert sqlite_site.ask(question(cardIds=[card, str(card), f"0{card}"] * 9))["items"][0]["cardNumbers"] == [card]
    assert fault(sqlite_site.post("inbox_ask", items=[question(cardIds=[card, card, 7])])) == (
        404,
        "items[0].cardIds[2]",
    )


def test_an_unknown_field_is_refused_naming_the_nearest(sqlite_site):
    outer = sqlite_site.post("inbox_ask", items=[question()], session_id="s")
    inner = sqlite_site.post("inbox_ask", items=[question(cardId=1)])

    assert (fault(outer), fault(inner)) == ((422, "session_id"), (422, "items[0].cardId"))
    assert "nearest is sessionId" in outer.json["error"]["message"]
    assert "nearest is cardIds" in inner.json["error"]["message"]


@pytest.mark.parametrize("tool", TOOLS.values(), ids=TOOLS)
def test_an_input_schema_is_as_plain_as_the_strictest_client_wants(tool):
    for node in nodes(mcp_schemas.of_input(tool)):
        assert set(node) <= {"type", "description", "enum", "items", "properties", "required", "additionalProperties"}
    for node in [*nodes(schemas.of_input(tool)), *nodes(mcp_schemas.of_input(tool))]:
        assert not {"$ref", "$defs", "anyOf", "oneOf", "allOf"} & set(node)
        assert isinstance(node["type"], str)
        assert ("properties" in node, "items" in node) == (node["type"] == "object", node["type"] == "array")


@pytest.mark.parametrize("text", ["a\x00b", "a\ud83db"], ids=["nul", "surrogate"])
def test_unstorable_text_is_refused_by_name_in_every_field(site, text):
    site.ask()

    for tool in TOOLS.values():
        for name, value in [*spoiled(schemas.of_input(tool)["properties"], text), (text, 1)]:
            status, field = fault(site.post(tool.name, **required_of(tool) | {name: value}))
            assert (status, field[0]) == (422, name[0]), (tool.name, name)
    for name, value in spoiled(
        schemas.of_input(TOOLS["inbox_ask"])["properties"]["items"]["items"]["properties"], text
    ):
        status, field = fault(site.post("inbox_ask", items=[question(**{name: value})]))
        assert (status, field.removesuffix("[0]")) == (422, f"items[0].{name}")
    assert site.call("inbox_list")["total"] == 1


def test_odd_paths_headers_and_bodies_get_a_refusal_in_json(site):
    client, headers = site.app.test_client(), {"Authorization": f"Bearer {site.token()}"}

    for path in ["", "nothing", "a/b", "%00", "inbox_list%00", "%ED%A0%BD", "%FF", "a%0Ab", "openapi.json"]:
        response = client.post(f"/inbox/api/v1/{path}", headers=headers)
        assert (response.status_code, response.json["error"]["code"]) == (404, "not-found"), path
    for odd in ["\x00", "\xed\xa0\xbd", "\xff"]:
        for header, status in [("Authorization", 401), ("Origin", 403)]:
            response = client.post("/inbox/api/v1/inbox_list", headers=headers | {header: f"Bearer {odd}"})
            assert (response.status_code, list(response.json)) == (status, ["error"])
        for header in ["Content-Type", "User-Agent", "Cookie", "X-Forwarded-Host"]:
            assert client.post("/inbox/api/v1/inbox_list", headers=headers | {header: odd}).status_code == 200
        host = {"HTTP_HOST": odd}
        assert client.get("/inbox/api/v1/openapi.json", environ_overrides=host).status_code < 500
    for body in [b"{", b"\xff\xfe\x00", b"[" * 100_000, b"[]", b"null", b'{"page": ' + b"9" * 5000 + b"}"]:
        response = client.post("/inbox/api/v1/inbox_list", data=body, headers=headers)
        assert (response.status_code in (400, 422), list(response.json)) == (True, ["error"])


def test_while_the_inbox_is_off_even_a_broken_call_is_not_found(sqlite_site):
    client, headers = sqlite_site.app.test_client(), {"Authorization": f"Bearer {sqlite_site.token()}"}
    sqlite_site.set_flag("inbox.enabled", False)

    for body in ["{}", "{", '{"nonsense": 1}']:
        assert client.post("/inbox/api/v1/inbox_list", data=body, headers=headers).status_code == 404


AWKWARD = [1, "1", "[1]", "{}", "", "²", "\x00", "\ud800", 2**31, 2**63, 10**400, "9" * 5000, "question", "review"]
JUNK = st.recursive(
    st.sampled_from(AWKWARD) | st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["kind", "title"]), inner),
    max_leaves=3,
)


def junk_for(schema):
    return st.dictionaries(st.sampled_from(list(schema["properties"])), JUNK, max_size=2)


@st.composite
def junk_calls(draw):
    tool = TOOLS[draw(st.sampled_from(["inbox_ask"] * 5 + list(TOOLS)))]
    schema, arguments = schemas.of_input(tool), required_of(tool)
    if tool.name == "inbox_ask":
        arguments["items"] = [question() | draw(junk_for(schema["properties"]["items"]["items"]))]
    return tool.name, arguments | draw(junk_for(schema))


def test_junk_arguments_get_a_result_or_a_refusal(site):
    site.ask()

    @settings(max_examples=150, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
    @given(junk_calls())
    def check(call):
        response = site.post(call[0], **call[1])
        assert response.status_code in (200, 404, 409, 422)
        assert response.status_code == 200 or response.json["error"]["field"]

    check()


@pytest.mark.parametrize(
    ("fields", "advice"),
    [
        ({"choices": ["a"]}, "nearest is options"),
        ({"description": "More"}, "nearest is body"),
        ({"recommendedOption": "CSV"}, "the option's index"),
        ({"options": [{"label": "CSV"}]}, "optionDetails"),
        ({"options": list("abcdefghijklmnopqrstu")}, "at most 20"),
        ({"deadline": "tomorrow"}, "30m, 2h or 1d"),
        ({"suggestedActions": [{"action": "run-command", "reason": "Why", "command": {"entry": "a b"}}]}, "letters"),
    ],
)
def test_the_mistakes_that_models_make_get_advice_that_fits(sqlite_site, fields, advice):
    assert advice in sqlite_site.post("inbox_ask", items=[question(**fields)]).json["error"]["message"]


def test_the_typed_methods_take_a_lone_item(sqlite_site):
    with sqlite_site.transaction():
        assert sqlite_site.inbox.agent(sqlite_site.project).ask(question("Alone?")).items[0].title == "Alone?"
