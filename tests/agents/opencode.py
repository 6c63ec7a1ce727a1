"""The real opencode, for `make test-agents`."""

import json

from tests.agents.model import Call
from tests.agents.programs import Agent


class Opencode(Agent):
    name = "opencode"
    account = {"harness": "acp", "start": ["opencode", "acp"]}  # noqa: RUF012

    def __init__(self, home, project, model):
        super().__init__(home, project, model)
        self.settings = home / ".config" / "opencode" / "opencode.json"
        for feature in ("MODELS_FETCH", "AUTOUPDATE", "LSP_DOWNLOAD", "DEFAULT_PLUGINS"):
            self.environment[f"OPENCODE_DISABLE_{feature}"] = "1"
        self.settings.parent.mkdir(parents=True)
        self.configure()

    def configure(self, **more):
        # An answer of the scripted model costs two cents.
        model = {"cost": {"input": 100, "output": 1000}, "limit": {"context": 200_000, "output": 8000}}
        options = {"baseURL": f"{self.model.url}/v1", "apiKey": "dummy-key"}
        provider = {"npm": "@ai-sdk/openai-compatible", "options": options, "models": {"scripted": model}}
        self.settings.write_text(json.dumps({"model": "scripted/scripted", "provider": {"scripted": provider}} | more))

    def sign_out(self):
        """This provider, unlike the usual one, makes no request without a key."""
        provider = {"npm": "@ai-sdk/anthropic", "options": {"baseURL": self.model.url}, "models": {"scripted": {}}}
        self.configure(provider={"scripted": provider})

    sign_in = configure

    def shell(self, command, folder=None):
        return Call("bash", {"command": command} | ({"workdir": folder} if folder else {}))

    shell_that_asks = shell

    def write(self, path, line):
        return Call("write", {"filePath": str(self.project / path), "content": f"{line}\n"})

    def edit(self, path, old, new):
        return Call("edit", {"filePath": str(self.project / path), "oldString": old, "newString": new})

    def read(self, path):
        return Call("read", {"filePath": str(self.project / path)})

    def fetch(self, url):
        return Call("webfetch", {"url": url, "format": "text"})

    def add_mcp_server(self, name, url, headers):
        self.configure(mcp={name: {"type": "remote", "url": url, "headers": headers}})

    def mcp(self, server, tool, **arguments):
        return Call(f"{server}_{tool}", arguments)

    def bridged_inbox(self, tool, **arguments):
        return self.mcp("loupe_inbox", tool, **arguments)
