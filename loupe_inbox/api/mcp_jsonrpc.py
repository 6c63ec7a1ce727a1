"""Answers an MCP request without the SDK, in the revisions of the protocol that its version 1 speaks.

That version's server is no guest for a host's process. It runs each call inside `warnings.catch_warnings`, which is
process-wide and stays on when threads overlap, and it logs through the root logger, which installs a handler there.
"""

import json
from typing import Any

from flask import Response, request

from loupe_inbox import __version__
from loupe_inbox.api import mcp_tools
from loupe_inbox.core.actors import Actor
from loupe_inbox.protocol.instructions import INSTRUCTIONS

REVISIONS = ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25")

_PARSE_ERROR, _INVALID_REQUEST, _METHOD_NOT_FOUND, _INVALID_PARAMS = -32700, -32600, -32601, -32602
_NEEDED = {
    "initialize": "a protocolVersion",
    "tools/call": "a tool's name as text, and its arguments as an object",
}


def respond(actor: Actor, body: bytes) -> Response:
    if request.mimetype != "application/json":
        return _refuse(_INVALID_REQUEST, "Content-Type must be application/json.", 415)
    try:
        message = json.loads(body)
    except (ValueError, RecursionError):
        return _refuse(_PARSE_ERROR, "The body is not JSON.")
    revision = request.headers.get("MCP-Protocol-Version") or REVISIONS[-1]
    match message:
        # A client of a later revision takes this refusal as its cue to send `initialize`.
        case {"jsonrpc": "2.0"} if revision not in REVISIONS and message.get("method") != "initialize":
            return _refuse(_INVALID_REQUEST, f"Unsupported protocol version. Use one of {', '.join(REVISIONS)}.")
        case {"jsonrpc": "2.0", "id": str() | int() as id, "method": str(method)}:
            return _send({"id": id, **_outcome(actor, method, message.get("params"))})
        case {"jsonrpc": "2.0", "method": str()} if "id" not in message:
            return Response(status=202)
        case {"jsonrpc": "2.0", "result": _} | {"jsonrpc": "2.0", "error": _}:
            return Response(status=202)
    return _refuse(_INVALID_REQUEST, "Send one JSON-RPC 2.0 message.")


def _outcome(actor: Actor, method: str, params: Any) -> dict[str, Any]:
    match method, params:
        case "initialize", {"protocolVersion": str(wanted)}:
            hello = {
                "protocolVersion": wanted if wanted in REVISIONS else REVISIONS[-1],
                "capabilities": {"tools": {"listChanged": False}},
                "serverInfo": {"name": "loupe-inbox", "version": __version__},
                "instructions": INSTRUCTIONS,
            }
            return {"result": hello}
        case "ping", _:
            return {"result": {}}
        case "tools/list", _:
            return {"result": mcp_tools.list_tools(actor)}
        case "tools/call", {"name": str(name)} if isinstance(arguments := params.get("arguments"), dict | None):
            return {"result": mcp_tools.call_tool(actor, name, arguments or {})}
    if method in _NEEDED:
        return _error(_INVALID_PARAMS, f"{method} needs {_NEEDED[method]}.")
    return _error(_METHOD_NOT_FOUND, "Method not found")


def _error(code: int, words: str) -> dict[str, Any]:
    return {"error": {"code": code, "message": words}}


def _refuse(code: int, words: str, status: int = 400) -> Response:
    return _send({"id": None, **_error(code, words)}, status)


def _send(message: dict[str, Any], status: int = 200) -> Response:
    return Response(json.dumps({"jsonrpc": "2.0", **message}), status, mimetype="application/json")
