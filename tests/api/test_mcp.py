import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import jsonschema
import pytest

from loupe_inbox.api import mcp_server, schemas
from loupe_inbox.api.tools import TOOLS
from loupe_inbox.protocol.instructions import INSTRUCTIONS
from support import host, mcp_client
from support.filled_forms import FIELDS, TYPED, VALUES, form
from support.services import serving
from support.site import question, todo

MODERN = "2026-07-28"
ENVELOPE = {"io.modelcontextprotocol/protocolVersion": MODERN, "io.modelcontextprotocol/clientCapabilities": {}}


@pytest.fixture(params=["sdk-1"] if mcp_client.IS_SDK_1 else ["sdk-1", "sdk-2"])
def revisions(request, monkeypatch):
    """Whether each revision that the server speaks is modern. Version 2's client also meets a host with version 1."""
    if request.param == "sdk-2":
        return [True, False]
    if not mcp_client.IS_SDK_1:
        monkeypatch.setattr(mcp_server, "has_sdk_1", lambda: True)
    return [False]


@pytest.fixture(params=mcp_client.MODES)
def connect(request, sqlite_site, revisions):
    """Run `await work(client)` with the official client."""

    async def session(address, token, work):
        async with mcp_client.over_http(f"{address}/inbox/mcp", token, request.param) as client:
            assert (client.protocol_version == MODERN) == (request.param == "auto" and True in revisions)
            return await work(client)

    def run(work, kind="agent", app=None):
        # On a thread of its own, since a browser test may have left an event loop running on this one.
        with serving(app or sqlite_site.app) as address, ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, session(address, sqlite_site.token(kind), work)).result()

    return run


async def tool_names(client):
    return {tool.name for tool in (await client.list_tools()).tools}


def post(site, body, headers=None):
    usual = {"Authorization": f"Bearer {site.token()}", "Accept": "application/json, text/event-stream"}
    data = body if isinstance(body, bytes) else json.dumps(body)
    return site.app.test_client().post(
        "/inbox/mcp", data=data, content_type="application/json", headers=usual | (headers or {})
    )


def rpc(site, method, params, *, modern, id=1):
    headers = {"MCP-Protocol-Version": MODERN, "Mcp-Method": method, "Mcp-Name": "inbox_ask"} if modern else {}
    params = params | ({"_meta": ENVELOPE} if modern else {})
    return post(site, {"jsonrpc": "2.0", "id": id, "method": method, "params": params}, headers)


def test_the_client_is_given_the_instructions(connect):
    async def instructions(client):
        return client.instructions

    assert connect(instructions) == INSTRUCTIONS


def test_a_workers_tools_are_cheap_have_every_field_and_let_a_padded_call_through(connect):
    async def listed(client):
        return (await client.list_tools()).tools

    tools = {tool.name: tool for tool in connect(listed, "worker")}

    sent = [{"name": name, "description": t.description, "inputSchema": t.input_schema} for name, t in tools.items()]
    assert len(json.dumps(sent, separators=(",", ":"))) <= 9_000
    assert len(INSTRUCTIONS) <= 700
    for name, tool in tools.items():
        in_full = field_paths(schemas.of_input(TOOLS[name]))
        for_programs = {path for path in in_full if path[0] in ("place", "strictOnly")}
        assert field_paths(tool.input_schema) - {("part",)} == in_full - for_programs
    padded = {"items": [todo(key="", deadline="", options=[], _meta={})], "sessionId": "", "toolCallId": "call_1"}
    jsonschema.validate(padded, tools["inbox_ask"].input_schema)
    jsonschema.validate({"state": "", "kind": ""}, tools["inbox_list"].input_schema)


def field_paths(schema):
    fields = schema.get("items", schema).get("properties", {})
    return {(name, *deeper) for name, field in fields.items() for deeper in [(), *field_paths(field)]}


def test_a_token_is_listed_the_tools_that_it_may_call_and_none_while_the_inbox_is_off(connect, sqlite_site):
    assert connect(tool_names) == set(TOOLS)
    for_a_person = {"inbox_answer", "inbox_decline", "inbox_done", "inbox_action_run", "inbox_settings_update"}
    assert connect(tool_names, "worker") == set(TOOLS) - for_a_person
    sqlite_site.set_flag("inbox.enabled", False)
    assert connect(tool_names) == set()


def test_results_fit_their_output_schema_and_say_the_same_as_text(connect, sqlite_site):
    calls = [
        ("inbox_ask", {"items": [question(cardIds=[sqlite_site.add_card()]), *map(todo, "ABC")], "sessionId": "s"}),
        ("inbox_join", {"itemId": 1}),
        ("inbox_wait", {"sessionId": "s", "timeout": "0.01"}),
        ("inbox_answer", {"itemId": 1, "selectedOptions": "[1]"}),
        ("inbox_done", {"itemId": 2}),
        ("inbox_decline", {"itemId": 3}),
        ("inbox_withdraw", {"itemId": 4, "reason": "Found it"}),
        ("inbox_list", None),
        ("inbox_list", {"readerSessionId": "s"}),
        ("inbox_get", {"itemId": 1}),
        ("inbox_cards", {}),
        ("inbox_actions", {}),
        ("inbox_settings_update", {"cardPaused": "false"}),
        ("inbox_search", {"query": "format"}),
        ("inbox_wait", {"sessionId": "s"}),
    ]

    async def work(client):
        listed = {tool.name: tool.output_schema for tool in (await client.list_tools()).tools}
        return [(listed[name], await client.call_tool(name, arguments)) for name, arguments in calls]

    for schema, result in connect(work):
        assert not result.is_error, result.content
        jsonschema.validate(result.structured_content, schema)
        assert json.loads(result.content[0].text) == result.structured_content
    assert (result.structured_content["status"], result.structured_content["items"][0]["selectedOptions"]) == (
        "closed",
        [1],
    )


def test_a_refusal_is_an_error_result_with_the_text_of_the_json_route(connect, sqlite_site):
    calls = [
        ("inbox_ask", {"items": [question("a" * 256)]}),
        ("inbox_ask", {"items": [question("a\x00")]}),
        ("inbox_list", {"größe": 1}),
        ("inbox_get", {"itemId": 7}),
        ("inbox_answer", {"itemId": 1}),
        ("inbox_nothing", {}),
    ]

    async def work(client):
        return [await client.call_tool(*call) for call in calls]

    for (name, arguments), result in zip(calls, connect(work, "worker"), strict=True):
        assert result.is_error
        assert result.content[0].text == sqlite_site.post(name, token=sqlite_site.token("worker"), **arguments).text


def test_each_request_may_reach_a_server_that_has_never_seen_the_client(connect, sqlite_site):
    other = host.build(sqlite_site.database_url, config={"LOUPE_INBOX_JOBS": "off"})
    servers = cycle([sqlite_site.app, other.app])

    async def work(client):
        await client.call_tool("inbox_ask", {"items": [question()]})
        return [await client.call_tool("inbox_list") for _ in range(2)]

    results = connect(work, app=lambda *request: next(servers)(*request))

    assert [result.structured_content["total"] for result in results] == [1, 1]


def test_a_browser_may_call_only_from_an_allowed_origin(sqlite_url, make_site):
    site = make_site(sqlite_url, config={"LOUPE_INBOX_ALLOWED_ORIGINS": "https://tools.example"})
    ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}

    for origin, status in [("https://tools.example", 200), ("https://tools.example.org", 403), ("null", 403)]:
        allowed = origin if status == 200 else None
        response = post(site, ping, {"Origin": origin})
        preflight = site.app.test_client().options("/inbox/mcp", headers={"Origin": origin})
        assert (response.status_code, response.headers.get("Access-Control-Allow-Origin")) == (status, allowed)
        assert preflight.headers.get("Access-Control-Allow-Origin") == allowed


def test_there_is_no_stream_to_open(sqlite_site, revisions):
    stream = sqlite_site.app.test_client().get("/inbox/mcp", headers={"Authorization": f"Bearer {sqlite_site.token()}"})
    assert (stream.status_code, stream.headers["Allow"]) == (405, "POST")

    for modern in revisions:
        listen = rpc(sqlite_site, "subscriptions/listen", {"notifications": {"toolsListChanged": True}}, modern=modern)
        assert listen.status_code < 500
        assert listen.json["error"]["code"] == -32601


@pytest.mark.usefixtures("revisions")
@pytest.mark.parametrize("modern", [True, False])
def test_junk_gets_an_error_and_never_a_500(sqlite_site, modern):
    headers = {"MCP-Protocol-Version": MODERN} if modern else {}
    deep = b'{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": ' + b"[" * 100_000
    for body in [b"", b"{", b"\xff", b"\x00", b"[]", b"null", b"1", b"{}", b'{"jsonrpc": "2.0", "id": {}}', deep]:
        assert 400 <= post(sqlite_site, body, headers).status_code < 500, body[:80]

    for method, params, id in [
        ("tools/call", {}, 1),
        ("tools/call", {"name": "inbox_ask", "arguments": "text"}, 1),
        ("tools/call", {"name": "inbox_ask", "arguments": {"items": [question("\ud800")]}}, 1),
        ("tools/call", {"name": "inbox_ask", "arguments": {"\ud800": 1}}, 1),
        ("tools/call", {"name": "inbox_ask", "arguments": {"items": 10**400}}, "\x00"),
        ("tools/call", {"name": "\ud800"}, "\ud800"),
        ("nothing", {}, 1),
    ]:
        response = rpc(sqlite_site, method, params, modern=modern, id=id)
        assert response.status_code < 500
        assert "error" in response.json or response.json["result"]["isError"]

    for name in ["MCP-Protocol-Version", "Mcp-Session-Id", "Mcp-Method", "Accept", "Last-Event-ID"]:
        ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
        assert post(sqlite_site, ping, headers | {name: "\x00\xed\xa0\xbd"}).status_code < 500
    assert sqlite_site.call("inbox_list")["total"] == 0


@pytest.mark.parametrize("accept", [None, "", "*/*", "application/json"])
def test_a_client_need_not_ask_for_a_stream_or_say_what_it_accepts(sqlite_site, revisions, accept):
    usual = {"Authorization": f"Bearer {sqlite_site.token()}"} | ({} if accept is None else {"Accept": accept})
    routing = {"MCP-Protocol-Version": MODERN, "Mcp-Method": "tools/call", "Mcp-Name": "inbox_list"}

    for modern in revisions:
        headers, envelope = (routing, {"_meta": ENVELOPE}) if modern else ({}, {})
        call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "inbox_list"} | envelope}
        response = sqlite_site.app.test_client().post("/inbox/mcp", json=call, headers=usual | headers)
        assert response.status_code == 200
        assert response.json["result"]["structuredContent"]["total"] == 0


def test_a_form_is_asked_and_answered_in_text_and_comes_back_typed(connect):
    fields = [each | {name: str(each[name]) for name in ("default", "minimum") if name in each} for each in FIELDS]

    async def fill_in(client):
        await client.call_tool("inbox_ask", {"items": [form(*fields)]})
        await client.call_tool("inbox_answer", {"itemId": "1", "values": json.dumps(TYPED)})
        return (await client.call_tool("inbox_get", {"itemId": "1"})).structured_content

    item = connect(fill_in)
    assert (item["values"], item["fields"][1]["default"], item["fields"][1]["minimum"]) == (VALUES, 2, 1)
