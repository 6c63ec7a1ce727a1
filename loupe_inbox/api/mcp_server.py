"""MCP over Streamable HTTP, stateless, with the official SDK run inside a WSGI request."""

import json
from base64 import b64encode
from functools import partial
from typing import Any

from flask import Response
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

from loupe_inbox import __version__
from loupe_inbox.api import attachments, dispatch, mcp_schemas
from loupe_inbox.api.asgi_adapter import AsgiAdapter
from loupe_inbox.api.tools import TOOLS, Tool
from loupe_inbox.core import errors, flags
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.transactions import transact
from loupe_inbox.protocol.attachments import TOOL as ATTACHMENT_TOOL
from loupe_inbox.protocol.errors import error_body
from loupe_inbox.protocol.instructions import INSTRUCTIONS


def respond(actor: Actor, body: bytes) -> Response:
    adapter = AsgiAdapter(body)

    async def list_tools(context: object, params: object) -> types.ListToolsResult:
        is_on = await adapter.run_blocking(partial(transact, flags.is_on))
        tools = [_as_mcp_tool(tool) for tool in TOOLS.values() if is_on and tool.is_open_to(actor)]
        return types.ListToolsResult(tools=tools)

    async def call_tool(context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        return await adapter.run_blocking(partial(_call, actor, params.name, params.arguments or {}))

    server = Server(
        "loupe-inbox",
        version=__version__,
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        # No argument travels in a header. Without this the SDK would list the tools before each call to find out.
        get_tool_input_schema=lambda name: None,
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


def _as_mcp_tool(tool: Tool) -> types.Tool:
    return types.Tool(
        name=tool.name,
        description=tool.description,
        input_schema=mcp_schemas.of_input(tool),
        output_schema=None if tool.name == ATTACHMENT_TOOL else mcp_schemas.of_output(tool),
        annotations=types.ToolAnnotations(
            read_only_hint=not tool.changes_items, destructive_hint=tool.needs_person, open_world_hint=False
        ),
    )


def _call(actor: Actor, name: str, arguments: dict[str, Any]) -> types.CallToolResult:
    try:
        text = dispatch.serve(actor, name, arguments, for_a_model=True)
        if name == ATTACHMENT_TOOL:
            return _file(actor, json.loads(text))
    except errors.ALL as error:
        refusal = json.dumps(error_body(errors.as_inbox_error(error)))
        return types.CallToolResult(content=[types.TextContent(text=refusal)], is_error=True)
    return types.CallToolResult(content=[types.TextContent(text=text)], structured_content=json.loads(text))


def _file(actor: Actor, file: dict[str, Any]) -> types.CallToolResult:
    """With no structured content, which some clients give their model in place of all the rest."""
    text = file.pop("text")
    content: list[types.ContentBlock] = [types.TextContent(text=json.dumps(file, ensure_ascii=False))]
    if text:
        content.append(types.TextContent(text=text))
    elif image := transact(partial(attachments.image_for_a_model, actor, file["attachmentId"])):
        content.append(types.ImageContent(data=b64encode(image).decode(), mime_type=file["type"]))
    return types.CallToolResult(content=content)
