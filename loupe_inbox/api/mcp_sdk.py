"""Answers an MCP request with version 2 of the official SDK, run inside the WSGI request."""

from functools import partial
from inspect import signature
from typing import Any

from flask import Response
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

from loupe_inbox import __version__
from loupe_inbox.api import mcp_tools
from loupe_inbox.api.asgi_adapter import AsgiAdapter
from loupe_inbox.core.actors import Actor
from loupe_inbox.protocol.instructions import INSTRUCTIONS

# No argument travels in a header. From 2.3 on we can say so, or the SDK lists the tools before each call to find out.
_OPTIONS: dict[str, Any] = (
    {"get_tool_input_schema": lambda name: None} if "get_tool_input_schema" in signature(Server).parameters else {}
)


def respond(actor: Actor, body: bytes) -> Response:
    adapter = AsgiAdapter(body)

    async def list_tools(context: object, params: object) -> types.ListToolsResult:
        return types.ListToolsResult.model_validate(await adapter.run_blocking(partial(mcp_tools.list_tools, actor)))

    async def call_tool(context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        call = partial(mcp_tools.call_tool, actor, params.name, params.arguments or {})
        return types.CallToolResult.model_validate(await adapter.run_blocking(call))

    server = Server(
        "loupe-inbox",
        version=__version__,
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        **_OPTIONS,
    )

    async def application(scope: Any, receive: Any, send: Any) -> None:
        manager = StreamableHTTPSessionManager(server, stateless=True, json_response=True)
        async with manager.run():
            await manager.handle_request(_with_accept(scope), receive, send)

    return adapter.run(application)


def _with_accept(scope: dict[str, Any]) -> dict[str, Any]:
    """In HTTP, a request with no Accept header accepts anything. The SDK would answer it with 406."""
    headers = [(name, value) for name, value in scope["headers"] if name != b"accept" or value.strip()]
    return scope | {"headers": headers if b"accept" in dict(headers) else [*headers, (b"accept", b"*/*")]}
