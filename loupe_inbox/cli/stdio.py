"""`loupe-inbox mcp`: an MCP server on standard input and output, in front of the inbox's own tools."""

import asyncio
import json
import threading
from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from functools import partial
from typing import Any, TypeVar

from mcp import MCPError, types
from mcp.server import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from loupe_inbox import __version__
from loupe_inbox.cli import agent_name, credentials, exits
from loupe_inbox.cli.mcp_proxy import Forwarder
from loupe_inbox.client.connection import Connection
from loupe_inbox.protocol.errors import InboxError, error_body
from loupe_inbox.protocol.instructions import INSTRUCTIONS

T = TypeVar("T")


def run(options: Namespace) -> int:
    with closing(Connection(*credentials.find(use_saved=options.use_login))) as connection:
        asyncio.run(_serve(Forwarder(connection, agent_name.agent_name)))
    return exits.OK


async def _serve(forwarder: Forwarder) -> None:
    async def list_tools(context: ServerRequestContext[Any], params: object) -> types.ListToolsResult:
        try:
            return types.ListToolsResult.model_validate({"tools": await _in_thread(forwarder.tools)})
        except InboxError as error:
            raise MCPError(types.INTERNAL_ERROR, str(error)) from None

    async def call_tool(
        context: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        abandoned = threading.Event()
        try:
            text = await _in_thread(partial(forwarder.call, params.name, params.arguments or {}, abandoned))
        except InboxError as error:
            refusal = json.dumps(error_body(error), ensure_ascii=False)
            return types.CallToolResult(content=[types.TextContent(text=refusal)], is_error=True)
        finally:
            abandoned.set()
        return types.CallToolResult(content=[types.TextContent(text=text)], structured_content=json.loads(text))

    server = Server(
        "loupe-inbox", version=__version__, instructions=INSTRUCTIONS, on_list_tools=list_tools, on_call_tool=call_tool
    )
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


async def _in_thread(work: Callable[[], T]) -> T:
    done: Future[T] = Future()
    done.set_running_or_notify_cancel()

    def finish() -> None:
        try:
            done.set_result(work())
        except Exception as error:
            done.set_exception(error)

    # A pool's threads are joined at exit, so a held wait would keep this process alive after its client has left.
    threading.Thread(target=finish, daemon=True).start()
    return await asyncio.wrap_future(done)
