"""The real Gemini CLI, for `make test-agents`."""

import json

from tests.agents.model import Call
from tests.agents.programs import Agent


class Gemini(Agent):
    name = "gemini"
    account = {"harness": "acp", "start": ["gemini", "--acp"]}  # noqa: RUF012

    def __init__(self, home, project, model):
        super().__init__(home, project, model)
        self.settings = home / ".gemini" / "settings.json"
        self.environment |= {"GOOGLE_GEMINI_BASE_URL": model.url, "GEMINI_API_KEY": "dummy-key"}
        # Without the relaunch it starts in half the time.
        self.environment |= {"GEMINI_CLI_TRUST_WORKSPACE": "true", "GEMINI_CLI_NO_RELAUNCH": "true"}
        self.settings.parent.mkdir()
        self.configure()

    def configure(self, **more):
        settings = {
            "model": {"name": "scripted"},
            "security": {"auth": {"selectedType": "gemini-api-key"}},
            "privacy": {"usageStatisticsEnabled": False},
            "general": {"enableAutoUpdate": False},
        }
        self.settings.write_text(json.dumps(settings | more))

    def shell(self, command, folder=None):
        return Call("run_shell_command", {"command": command} | ({"dir_path": folder} if folder else {}))

    shell_that_asks = shell

    def write(self, path, line):
        return Call("write_file", {"file_path": str(self.project / path), "content": f"{line}\n"})

    def edit(self, path, old, new):
        change = {"old_string": old, "new_string": new, "instruction": "Change it"}
        return Call("replace", {"file_path": str(self.project / path), **change})

    def read(self, path):
        return Call("read_file", {"file_path": str(self.project / path)})

    def fetch(self, url):
        return Call("web_fetch", {"prompt": f"Read {url}"})

    def ask(self, *items):
        """Gemini CLI holds its model to a tool's schema, in which an id is text."""
        return super().ask(*(each | {"cardIds": [str(id) for id in each.get("cardIds", ())]} for each in items))

    def add_mcp_server(self, name, url, headers):
        self.configure(mcpServers={name: {"httpUrl": url, "headers": headers}})

    def mcp(self, server, tool, **arguments):
        return Call(f"mcp_{server}_{tool}", arguments)

    def bridged_inbox(self, tool, **arguments):
        return self.mcp("loupe_inbox", tool, **arguments)
