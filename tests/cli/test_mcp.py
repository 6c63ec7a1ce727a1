import asyncio
import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path

import pytest
from client.stage import reply
from items.test_receipts import unread_by
from live.test_held_waits import sleepers
from werkzeug import Response

from loupe_inbox.api import tools
from loupe_inbox.cli.mcp_proxy import Forwarder
from loupe_inbox.client.connection import Connection
from loupe_inbox.items import ask as item_ask
from loupe_inbox.items.new_items import AskInput
from loupe_inbox.live import held_requests
from loupe_inbox.protocol import outputs
from loupe_inbox.protocol.instructions import INSTRUCTIONS
from support import mcp_client
from support.services import eventually
from support.site import question

PROGRAM = str(Path(sys.executable).with_name("loupe-inbox"))


@pytest.fixture
def sqlite_site(make_site, sqlite_url):
    return make_site(sqlite_url, config={"LOUPE_INBOX_HELD_REQUESTS": 0})


def converse(talk, *arguments, **options):
    """Run `talk` with the official client, connected to `loupe-inbox mcp`."""

    async def connected():
        async with mcp_client.over_stdio(PROGRAM, "mcp", *arguments, **options) as client:
            await talk(client)

    # On a thread of its own, since a browser test may have left an event loop running on this one.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, connected()).result()


@pytest.mark.parametrize("mode", mcp_client.MODES)
def test_an_agent_asks_and_one_call_waits_although_the_server_holds_none(board, front, mode):
    async def talk(client):
        assert client.instructions == INSTRUCTIONS
        asked = (await client.call_tool("inbox_ask", {"items": [question()], "sessionId": None})).structured_content
        waiting = asyncio.create_task(client.call_tool("inbox_wait", {"timeout": "999999"}))
        await asyncio.to_thread(eventually, lambda: len(front.sent("inbox_wait")) >= 2)
        await client.call_tool("inbox_answer", {"itemId": 1, "selectedOptions": [1]})
        result = (await waiting).structured_content

        assert (result["status"], result["askId"]) == ("closed", asked["askId"])
        assert result["items"][0]["selectedOptions"] == [1]

    converse(talk, mode=mode)
    assert board.item(1)["asks"][0]["agentName"].startswith(Path.cwd().name)


def test_the_tools_are_the_servers_own_even_one_that_the_client_never_heard_of(board, front, monkeypatch):
    tool = tools.Tool("inbox_novel", AskInput, outputs.AskResult, item_ask.ask, "Added later.")
    monkeypatch.setitem(tools.TOOLS, tool.name, tool)
    monkeypatch.setenv("LOUPE_INBOX_TOKEN", board.token("worker"))
    monkeypatch.setenv("CODEX_THREAD_ID", "thread")

    async def talk(client):
        names = {each.name for each in (await client.list_tools()).tools}
        assert names == {name for name, each in tools.TOOLS.items() if not each.needs_person}
        front.faults = [front.drop]
        empty = {"sessionId": "", "requestId": ""}
        await client.call_tool("inbox_novel", {"items": [question()], "agentName": "mine", **empty})

    converse(talk)
    dropped, repeat = front.sent("inbox_novel")
    assert dropped["requestId"] == repeat["requestId"]
    assert [(ask["sessionId"], ask["agentName"]) for ask in board.item(1)["asks"]] == [("thread", "mine")]


def test_a_long_result_is_cut_as_over_http_and_read_on_in_parts(board, front):
    board.ask(*(question(f"Question {number}", body="é" * 60_000) for number in range(6)))
    for number in range(1, 7):
        board.call("inbox_answer", itemId=number, answerText="é" * 10_000)
    reply(board, 1, "One more thing")

    async def talk(client):
        waited = await client.call_tool("inbox_wait", {"sessionId": "session", "askId": "", "itemId": ""})
        first = (await client.call_tool("inbox_get", {"itemId": 1, "part": ""})).structured_content
        second = await client.call_tool("inbox_get", {"itemId": 1, "part": first["rest"].split('"')[1]})

        assert len(waited.content[0].text) <= 50_000
        assert [item["number"] for item in waited.structured_content["items"]] == [1, 4, 5, 6]
        assert first["body"] + second.structured_content["body"] == "é" * 60_000

    converse(talk)
    assert [number for number in range(1, 7) if unread_by(board, number)] == [2, 3]


def test_lists_show_every_session_and_a_refusal_is_an_error_result(front, run):
    asked = front.site.ask(sessionId="another")
    run("login", front.url, stdin=front.site.token().encode())

    async def talk(client):
        assert (await client.call_tool("inbox_list", {})).structured_content["total"] == 1
        pending = await client.call_tool("inbox_wait", {"askId": asked["askId"], "timeout": -1})
        assert "--session=another" in pending.structured_content["next"]
        for tool, arguments, field in [("inbox_get", {"item": 1}, "item"), ("inbox_wait", {"timeout": "x"}, "timeout")]:
            refusal = await client.call_tool(tool, arguments)
            assert (refusal.is_error, json.loads(refusal.content[0].text)["error"]["field"]) == (True, field)

    converse(talk, "--use-login")


def test_a_restarted_server_replies_and_waits_as_the_session_that_asked(board, front):
    board.ask(agentName="exporter")
    reply(board, 1, "Which export?")

    with closing(Connection(front.url, board.token())) as connection:
        forwarder, wanted = Forwarder(connection, lambda: "restarted"), threading.Event()
        forwarder.call("inbox_reply", {"itemId": 1, "body": "The orders."}, wanted)
        waits = [json.loads(forwarder.call("inbox_wait", {"itemId": 1, "timeout": 0}, wanted)) for _ in range(2)]

    assert [each["status"] for each in waits] == ["replied", "pending"]
    assert board.item(1)["replies"][-1]["authorName"] == "exporter"


def test_a_fault_in_listing_is_explained_and_the_next_call_works(board, front):
    async def talk(client):
        front.faults = [Response(status=302, headers={"Location": "/login"})]
        with pytest.raises(mcp_client.Error, match="login guard"):
            await client.list_tools()
        assert (await client.list_tools()).tools

    converse(talk)


def test_the_server_leaves_with_its_client_although_a_wait_is_held(board, front):
    released = threading.Event()

    def hold(environ, start_response):
        released.wait()
        return Response(status=503)(environ, start_response)

    front.faults = [hold]
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": {"name": "inbox_wait", "arguments": {}}},
    ]
    with subprocess.Popen([PROGRAM, "mcp"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as process:
        try:
            for message in messages:
                print(json.dumps({"jsonrpc": "2.0", **message}), file=process.stdin, flush=True)
            eventually(lambda: front.sent("inbox_wait"), seconds=60)
            process.stdin.close()

            eventually(lambda: process.poll() is not None)
            assert process.returncode == 0
        finally:
            released.set()
            process.kill()


def test_a_wait_that_is_cancelled_hangs_up_so_that_its_answer_stays_unread(board, front, monkeypatch):
    monkeypatch.setattr(held_requests, "limit", lambda: 1)
    board.ask()
    ended, abandoned = threading.Event(), threading.Event()

    def serve(environ, start_response):
        response = Response.from_app(board.app, environ, buffered=True)
        ended.set()
        return response(environ, start_response)

    front.faults = [serve]
    with closing(Connection(front.url, board.token())) as connection, ThreadPoolExecutor() as pool:
        waiting = pool.submit(Forwarder(connection, str).call, "inbox_wait", {"sessionId": "session"}, abandoned)
        eventually(lambda: sleepers(board))
        abandoned.set()
        wait([waiting], timeout=10)
        board.call("inbox_answer", itemId=1, selectedOptions=[0])

    assert (ended.wait(30), unread_by(board, 1)) == (True, {"session"})


def test_the_server_outlives_an_unknown_method_and_a_cancelled_call(board, front):
    board.ask()
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}

    def send(method, params, **id):
        print(json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **id}), file=process.stdin, flush=True)

    def call(id, method, params):
        send(method, params, id=id)
        return next(reply for reply in map(json.loads, process.stdout) if reply.get("id") == id)

    with subprocess.Popen([PROGRAM, "mcp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        (deadline := threading.Timer(120, process.kill)).start()
        try:
            assert "error" in call(1, "of/a/later/revision", {})
            call(2, "initialize", hello)
            send("notifications/initialized", {})
            send("tools/call", {"name": "inbox_wait", "arguments": {"itemId": 1}}, id=3)
            eventually(lambda: front.sent("inbox_wait"), seconds=60)
            send("notifications/cancelled", {"requestId": 3})
            for id in (4, 5):
                assert call(id, "tools/call", {"name": "inbox_list"})["result"]["structuredContent"]["total"] == 1
        finally:
            deadline.cancel()
            process.kill()
