"""MCP over Streamable HTTP, stateless, beside whichever major version of the SDK the host has."""

from functools import cache
from importlib.metadata import version

from flask import Response

from loupe_inbox.api import mcp_jsonrpc
from loupe_inbox.core.actors import Actor


def respond(actor: Actor, body: bytes) -> Response:
    if has_sdk_1():
        return mcp_jsonrpc.respond(actor, body)
    from loupe_inbox.api import mcp_sdk

    return mcp_sdk.respond(actor, body)


@cache
def has_sdk_1() -> bool:
    return version("mcp").startswith("1.")
