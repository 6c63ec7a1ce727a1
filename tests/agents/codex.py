"""The real Codex, for `make test-agents`."""

import json

from tests.agents.model import Call, Script
from tests.agents.programs import INSTALLED, Agent


class Codex(Agent):
    name = "codex"
    account = {"harness": "codex"}  # noqa: RUF012

    def __init__(self, home, project, model):
        super().__init__(home, project, model)
        self.settings = project / ".codex" / "config.toml"
        self.own_settings = home / ".codex" / "config.toml"
        self.environment["SCRIPTED_KEY"] = "dummy"
        (home / ".codex").mkdir()
        self.own_settings.write_text(
            'model_provider = "scripted"\ncheck_for_update_on_startup = false\napproval_policy = "on-request"\n'
            'sandbox_mode = "read-only"\n\n[analytics]\nenabled = false\n\n[model_providers.scripted]\n'
            f'name = "scripted"\nbase_url = {json.dumps(f"{model.url}/v1")}\n'
            'env_key = "SCRIPTED_KEY"\nwire_api = "responses"\n'
        )

    def command(self, resume):
        return [INSTALLED / "codex", "exec", *["resume", "--last"] * resume, "Go on"]

    def shell(self, command):
        return Call("exec_command", {"cmd": command})

    def shell_that_asks(self, command):
        beyond_the_sandbox = {"sandbox_permissions": "require_escalated", "justification": "It writes"}
        return Call("exec_command", {"cmd": command, **beyond_the_sandbox})

    def write(self, path, line):
        return Call("apply_patch", f"*** Begin Patch\n*** Add File: {self.project / path}\n+{line}\n*** End Patch")

    def together(self, *calls):
        """It prints nothing, so no call's error reaches the model."""
        return Script(f"await Promise.allSettled([{', '.join(each.in_javascript for each in calls)}])")

    def inbox(self, tool, **arguments):
        return Call(f"mcp__loupe_inbox__{tool}", arguments)

    bridged_inbox = inbox
