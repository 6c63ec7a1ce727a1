"""The official MCP client, of whichever major version is installed, under the names that version 2 uses."""

import os
from contextlib import asynccontextmanager
from importlib.metadata import version

import httpx2
import mcp
from mcp.client import streamable_http
from pydantic import BaseModel
from pydantic.alias_generators import to_camel

IS_SDK_1 = version("mcp").startswith("1.")
# With "auto" the client speaks the newest revision that the server does. "legacy" begins with `initialize`.
MODES = ["legacy"] if IS_SDK_1 else ["auto", "legacy"]
Error = mcp.McpError if IS_SDK_1 else mcp.MCPError


@asynccontextmanager
async def over_http(url, token, mode="auto"):
    headers = {"Authorization": f"Bearer {token}"}
    if IS_SDK_1:
        import httpx

        def new_client(**options):
            return httpx.AsyncClient(trust_env=False, **options)

        transport = streamable_http.streamablehttp_client(url, headers, timeout=60, httpx_client_factory=new_client)
        async with _session(transport) as client:
            yield client
        return
    async with (
        httpx2.AsyncClient(headers=headers, trust_env=False, timeout=60) as http,
        mcp.Client(streamable_http.streamable_http_client(url, http_client=http), mode=mode) as client,
    ):
        yield client


def over_stdio(program, *arguments, mode="auto"):
    server = mcp.StdioServerParameters(command=program, args=list(arguments), env=dict(os.environ))
    transport = mcp.stdio_client(server)
    return _session(transport) if IS_SDK_1 else mcp.Client(transport, mode=mode)


@asynccontextmanager
async def _session(transport):
    async with transport as (incoming, outgoing, *_), mcp.ClientSession(incoming, outgoing) as session:
        yield _Client(session, await session.initialize())


class _Client:
    def __init__(self, session, hello):
        self._session, self.instructions, self.protocol_version = session, hello.instructions, hello.protocolVersion

    async def list_tools(self):
        return _SnakeCase(await self._session.list_tools())

    async def call_tool(self, name, arguments=None):
        return _SnakeCase(await self._session.call_tool(name, arguments))


class _SnakeCase:
    def __init__(self, model):
        self._model = model

    def __getattr__(self, name):
        value = getattr(self._model, to_camel(name))
        if isinstance(value, list):
            return [_SnakeCase(each) if isinstance(each, BaseModel) else each for each in value]
        return value

    def __repr__(self):
        return repr(self._model)
