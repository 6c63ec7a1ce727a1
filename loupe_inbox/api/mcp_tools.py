"""The results of MCP's `tools/list` and `tools/call`, as the JSON that the protocol sends."""

import json
from base64 import b64encode
from functools import partial
from typing import Any

from loupe_inbox.api import attachments, dispatch, mcp_schemas
from loupe_inbox.api.tools import TOOLS, Tool
from loupe_inbox.core import errors, flags
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.transactions import transact
from loupe_inbox.protocol import mcp_results
from loupe_inbox.protocol.attachments import TOOL as ATTACHMENT_TOOL


def list_tools(actor: Actor) -> dict[str, Any]:
    is_on = transact(flags.is_on)
    return {"tools": [_described(tool) for tool in TOOLS.values() if is_on and tool.is_open_to(actor)]}


def call_tool(actor: Actor, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
    try:
        text = dispatch.serve(actor, name, arguments, for_a_model=True)
        return _file(actor, json.loads(text)) if name == ATTACHMENT_TOOL else mcp_results.structured(text)
    except errors.ALL as error:
        return mcp_results.refusal(errors.as_inbox_error(error))


def _described(tool: Tool) -> dict[str, Any]:
    output = {} if tool.name == ATTACHMENT_TOOL else {"outputSchema": mcp_schemas.of_output(tool)}
    hints = {"readOnlyHint": not tool.changes_items, "destructiveHint": tool.needs_person, "openWorldHint": False}
    return {
        "name": tool.name,
        "description": tool.description,
        "inputSchema": mcp_schemas.of_input(tool),
        **output,
        "annotations": hints,
    }


def _file(actor: Actor, file: dict[str, Any]) -> dict[str, Any]:
    """With no structured content, which some clients give their model in place of all the rest."""
    text = file.pop("text")
    content = [mcp_results.text(json.dumps(file, ensure_ascii=False))]
    if text:
        content.append(mcp_results.text(text))
    elif image := transact(partial(attachments.image_for_a_model, actor, file["attachmentId"])):
        content.append({"type": "image", "data": b64encode(image).decode(), "mimeType": file["type"]})
    return {"content": content, "isError": False}
