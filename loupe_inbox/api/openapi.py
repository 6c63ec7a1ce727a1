"""Builds the OpenAPI document of the JSON API."""

from typing import Any

from loupe_inbox import __version__
from loupe_inbox.api import schemas
from loupe_inbox.api.tools import TOOLS, Tool
from loupe_inbox.core import urls
from loupe_inbox.protocol.errors import STATUSES
from loupe_inbox.protocol.outputs import Attachment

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
_REFUSALS = {str(status): {"$ref": "#/components/responses/Refusal"} for status in sorted(set(STATUSES.values()))}


def document() -> dict[str, Any]:
    return {
        "openapi": "3.1.0",
        "info": {"title": "loupe-inbox", "version": __version__},
        "servers": [{"url": urls.absolute("loupe_inbox.index").rstrip("/")}],
        "security": [{"token": []}],
        "paths": {f"/api/v1/{name}": {"post": _operation(tool)} for name, tool in TOOLS.items()} | _file_paths(),
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "responses": {"Refusal": {"description": "The call was refused, and changed nothing."} | _json(_ERROR)},
        },
    }


def _operation(tool: Tool) -> dict[str, Any]:
    return {
        "operationId": tool.name,
        "description": tool.description + (" It needs an agent token." if tool.needs_person else ""),
        "requestBody": {"required": True} | _json(schemas.of_input(tool)),
        "responses": {"200": {"description": "The result."} | _json(schemas.of_output(tool))} | _REFUSALS,
    }


def _file_paths() -> dict[str, Any]:
    content = {"type": "string", "format": "binary"}
    raw = {"application/octet-stream": {"schema": content}}
    form = {
        "multipart/form-data": {"schema": {"type": "object", "required": ["file"], "properties": {"file": content}}}
    }
    name = {"name": "name", "in": "query", "description": "A raw body needs it.", "schema": {"type": "string"}}
    stored = {"description": "The file."} | _json(Attachment.model_json_schema(mode="serialization"))
    upload = {
        "operationId": "upload_attachment",
        "description": "Upload one file, to name in attachmentIds. The same name and bytes always get the same id.",
        "parameters": [name],
        "requestBody": {"required": True, "content": form | raw},
        "responses": {"200": stored} | _REFUSALS,
    }
    download = {
        "operationId": "download_attachment",
        "parameters": [{"name": "attachmentId", "in": "path", "required": True, "schema": {"type": "string"}}],
        "responses": {"200": {"description": "Its bytes.", "content": raw | {"image/*": {}}}} | _REFUSALS,
    }
    return {"/api/v1/attachments": {"post": upload}, "/api/v1/attachments/{attachmentId}": {"get": download}}


def _json(schema: dict[str, Any]) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema}}}
