"""The real Claude Code, for `make test-agents`."""

from tests.agents.model import Call
from tests.agents.programs import INSTALLED, Agent


class ClaudeCode(Agent):
    name = "claude-code"
    account = {"harness": "claude-code"}  # noqa: RUF012

    def __init__(self, home, project, model):
        super().__init__(home, project, model)
        self.settings = project / ".claude" / "settings.local.json"
        self.environment |= {"ANTHROPIC_BASE_URL": model.url, "ANTHROPIC_API_KEY": "dummy-key"}
        self.environment |= {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1", "DISABLE_AUTOUPDATER": "1"}

    def command(self, resume):
        return [INSTALLED / "claude", "--print", "Go on", *["--continue"] * resume]

    def shell(self, command):
        """The agent asks about one that writes, and not about one that reads."""
        return Call("Bash", {"command": command})

    shell_that_asks = shell

    def write(self, path, line):
        return Call("Write", {"file_path": str(self.project / path), "content": f"{line}\n"})

    def inbox(self, tool, **arguments):
        return Call(f"mcp__loupe-inbox__{tool}", arguments)

    def bridged_inbox(self, tool, **arguments):
        return Call(f"mcp__loupe_inbox__{tool}", arguments)

    def end(self, status, summary):
        return Call("StructuredOutput", {"status": status, "summary": summary})
