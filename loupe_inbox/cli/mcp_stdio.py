"""Serves MCP on standard input and output, with version 1 or 2 of the official SDK."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any

import anyio
import mcp
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from loupe_inbox import __version__
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.instructions import INSTRUCTIONS

ListTools = Callable[[], Awaitable[list[dict[str, Any]]]]
CallTool = Callable[[str, dict[str, Any]], Awaitable[dict[str, Any]]]

_IS_SDK_1 = not hasattr(mcp, "MCPError")
# The types that are checked are those of version 2.
_sdk_1: Any = mcp


async def serve(list_tools: ListTools, call_tool: CallTool) -> None:
    """Both return the protocol's JSON. An `InboxError` from `list_tools` reaches the client in its own words."""

    async def on_list(context: object, params: object) -> types.ListToolsResult:
        try:
            return types.ListToolsResult.model_validate({"tools": await list_tools()})
        except InboxError as error:
            if _IS_SDK_1:
                raise _sdk_1.McpError(types.ErrorData(code=types.INTERNAL_ERROR, message=str(error))) from None
            raise mcp.MCPError(types.INTERNAL_ERROR, str(error)) from None

    async def on_call(context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        return types.CallToolResult.model_validate(await call_tool(params.name, params.arguments or {}))

    about: dict[str, Any] = {"name": "loupe-inbox", "version": __version__, "instructions": INSTRUCTIONS}
    if _IS_SDK_1:
        server = _sdk_1.server.Server(**about)
        # Its decorators would list the tools before a call, and refuse arguments that the inbox can read.
        server.request_handlers[types.ListToolsRequest] = lambda request: on_list(None, request.params)
        server.request_handlers[types.CallToolRequest] = lambda request: on_call(None, request.params)
    else:
        server = Server(**about, on_list_tools=on_list, on_call_tool=on_call)
    async with stdio_server() as (incoming, outgoing):
        run = partial(server.run, write_stream=outgoing, initialization_options=server.create_initialization_options())
        await (_until_input_ends(run, incoming) if _IS_SDK_1 else run(incoming))


async def _until_input_ends(run: Callable[[Any], Coroutine[Any, Any, None]], incoming: Any) -> None:
    """Before 1.27 the SDK lets calls run on after its client has left, and a wait would mark answers as read."""
    sender, receiver = anyio.create_memory_object_stream[Any]()
    async with sender, incoming, anyio.create_task_group() as tasks:
        tasks.start_soon(run, receiver)
        async for message in incoming:
            await sender.send(message)
        tasks.cancel_scope.cancel()
