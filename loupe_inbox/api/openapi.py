"""Builds the OpenAPI document of the JSON API."""

from typing import Any

from loupe_inbox import __version__
from loupe_inbox.api import schemas
from loupe_inbox.api.tools import TOOLS, Tool
from loupe_inbox.core import urls
from loupe_inbox.protocol.errors import STATUSES

_ERROR = {
    "type": "object",
    "required": ["error"],
    "properties": {
        "error": {
            "type": "object",
            "required": ["code", "message", "field"],
            "properties": {
                "code": {"type": "string"},
                "message": {"type": "string", "description": "How to correct the call."},
                "field": {"type": ["string", "null"], "description": "The argument at fault, such as items[0].title."},
            },
        }
    },
}


def document() -> dict[str, Any]:
    return {
        "openapi": "3.1.0",
        "info": {"title": "loupe-inbox", "version": __version__},
        "servers": [{"url": urls.absolute("loupe_inbox.index").rstrip("/")}],
        "security": [{"token": []}],
        "paths": {f"/api/v1/{name}": {"post": _operation(tool)} for name, tool in TOOLS.items()},
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "responses": {"Refusal": {"description": "The call was refused, and changed nothing."} | _json(_ERROR)},
        },
    }


def _operation(tool: Tool) -> dict[str, Any]:
    refusals = {str(status): {"$ref": "#/components/responses/Refusal"} for status in sorted(set(STATUSES.values()))}
    return {
        "operationId": tool.name,
        "description": tool.description + (" It needs an agent token." if tool.needs_person else ""),
        "requestBody": {"required": True} | _json(schemas.of_input(tool)),
        "responses": {"200": {"description": "The result."} | _json(schemas.of_output(tool))} | refusals,
    }


def _json(schema: dict[str, Any]) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema}}}
