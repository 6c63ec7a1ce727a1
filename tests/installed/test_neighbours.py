"""The plain install, from the package index, into environments that already have something. It changes none of that."""

import re
import subprocess
import venv
from contextlib import contextmanager

import httpx2
import pytest

from support import installing
from support.samples import CHECKOUT

pytestmark = pytest.mark.only_in_test_all

# Every host has Flask-SQLAlchemy. Were it missing, pip would take the newest, and a newer Flask for that.
AN_OLD_HOST = (
    "flask==2.2.3 werkzeug==2.2.3 flask-login==0.6.2 sqlalchemy==2.0.23 rq==1.15.1 alembic==1.12.1 redis==5.0.1 "
    "flask-sqlalchemy"
)
NO_TELEMETRY = {"CREWAI_DISABLE_TELEMETRY": "true", "OTEL_SDK_DISABLED": "true", "LANGSMITH_TRACING": "false"}

_START = """
import asyncio, os

url, headers = os.environ["LOUPE_INBOX_URL"] + "/mcp", {"Authorization": "Bearer " + os.environ["LOUPE_INBOX_TOKEN"]}
ask = lambda over: {"items": [{"kind": "todo", "title": f"Asked over {over}"}]}
"""
WITH_OUR_CLIENT = """
from loupe_inbox.client import Client

Client().ask(ask("JSON")["items"])
"""
WITH_CREWAI = """
from crewai.mcp import MCPClient
from crewai.mcp.transports import HTTPTransport, StdioTransport

async def main():
    stdio = StdioTransport("loupe-inbox", ["mcp"], dict(os.environ))
    for name, transport in {"HTTP": HTTPTransport(url, headers), "stdio": stdio}.items():
        async with MCPClient(transport) as client:
            assert "inbox_ask" in [tool["name"] for tool in await client.list_tools()]
            await client.call_tool("inbox_ask", ask(name))

asyncio.run(main())
"""
WITH_LANGCHAIN = """
from langchain_mcp_adapters.client import MultiServerMCPClient

servers = {
    "HTTP": {"transport": "streamable_http", "url": url, "headers": headers},
    "stdio": {"transport": "stdio", "command": "loupe-inbox", "args": ["mcp"], "env": dict(os.environ)},
}
for name in servers:
    tools = asyncio.run(MultiServerMCPClient(servers).get_tools(server_name=name))
    asyncio.run(next(tool for tool in tools if tool.name == "inbox_ask").ainvoke(ask(name)))
"""


@contextmanager
def demo(environment):
    """Yields the inbox's address and a token."""
    command = ["loupe-inbox", "demo", "--port", "0"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            line = next(line for line in process.stdout if "claude mcp add" in line)
            yield re.search(r'(http://\S+)/mcp .*Bearer (\S+)"', line).groups()
        finally:
            process.terminate()


@pytest.mark.parametrize(
    ("installed", "agent", "ways"),
    [
        (AN_OLD_HOST, WITH_OUR_CLIENT, ["JSON"]),
        ("crewai", WITH_CREWAI, ["HTTP", "stdio"]),
        ("langchain-mcp-adapters", WITH_LANGCHAIN, ["HTTP", "stdio"]),
    ],
    ids=["old-host", "crewai", "langchain"],
)
def test_it_changes_no_version_and_an_agent_asks_the_demo(sources, tmp_path, installed, agent, ways):
    def pip(*arguments):
        return set(installing.run(programs / "pip", *arguments, cwd=tmp_path).splitlines())

    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv/bin"
    installing.run(CHECKOUT / ".ci/install", programs.parent, *installed.split(), cwd=tmp_path)
    before = pip("freeze")

    pip("install", "--no-compile", sources)

    assert before - pip("freeze") == set()
    pip("check")
    environment = NO_TELEMETRY | {"HOME": str(tmp_path), "PATH": f"{programs}:/usr/bin:/bin"}
    with demo(environment) as (url, token):
        environment |= {"LOUPE_INBOX_URL": url, "LOUPE_INBOX_TOKEN": token}
        installing.run(programs / "python", "-c", _START + agent, cwd=tmp_path, env=environment)
        headers = {"Authorization": f"Bearer {token}"}
        found = httpx2.post(f"{url}/api/v1/inbox_list", json={"kind": "todo"}, headers=headers, trust_env=False)
    assert {f"Asked over {way}" for way in ways} <= {item["title"] for item in found.json()["items"]}
