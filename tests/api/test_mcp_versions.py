"""What is particular to a host that has version 1 of the SDK. test_mcp.py runs the rest on it."""

import logging
import warnings

import pytest
from api.test_mcp import post, rpc

from loupe_inbox.api import dispatch, mcp_jsonrpc, mcp_server


@pytest.fixture(autouse=True)
def _with_sdk_1(monkeypatch):
    monkeypatch.setattr(mcp_server, "has_sdk_1", lambda: True)


@pytest.mark.parametrize(
    ("wanted", "agreed"), [*((each, each) for each in mcp_jsonrpc.REVISIONS), ("2099-01-01", "2025-11-25")]
)
def test_a_client_gets_the_revision_that_it_wants_or_the_newest(sqlite_site, wanted, agreed):
    hello = {"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": {"protocolVersion": wanted}}
    reply = post(sqlite_site, hello, {"MCP-Protocol-Version": wanted}).json
    assert (reply["id"], reply["result"]["protocolVersion"]) == (0, agreed)


def test_a_call_in_a_later_revision_is_refused_with_those_that_work(sqlite_site):
    refusal = rpc(sqlite_site, "tools/list", {}, modern=True)
    assert (refusal.status_code, "2025-11-25" in refusal.json["error"]["message"]) == (400, True)


def test_a_call_without_an_id_gets_no_reply_and_does_nothing(sqlite_site):
    call = {"name": "inbox_ask", "arguments": {"items": [{"kind": "todo", "title": "Lost"}]}}
    for message in [{"method": "tools/call", "params": call}, {"id": 1, "result": {}}]:
        reply = post(sqlite_site, {"jsonrpc": "2.0", **message})
        assert (reply.status_code, reply.data) == (202, b"")
    assert sqlite_site.call("inbox_list")["total"] == 0


def test_the_hosts_warnings_and_root_logger_are_left_alone(sqlite_site, monkeypatch):
    sqlite_site.token()
    filters, during = warnings.filters, []
    monkeypatch.setattr(dispatch, "serve", lambda *_, **__: during.append(warnings.filters) or "{}")
    monkeypatch.setattr(logging.root, "handlers", [])

    for method in ("tools/call", "server/discover"):
        rpc(sqlite_site, method, {"name": "inbox_list"}, modern=False)

    assert ([each is filters for each in during], logging.root.handlers) == ([True], [])
