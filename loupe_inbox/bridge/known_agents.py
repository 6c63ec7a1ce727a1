"""The coding agents that we test, in the order in which `bridge init` prefers them."""

import os
import shutil
from typing import NamedTuple

from loupe_inbox.bridge.rules.schema import Account, AcpAccount, AgentAccount


class KnownAgent(NamedTuple):
    name: str
    program: str
    package: str
    """On npm."""
    tested: str
    harness: str
    start: tuple[str, ...] = ()
    """Only with the `acp` harness."""

    @property
    def account(self) -> str:
        """As a rule file has it."""
        start = f", start: [{', '.join(self.start)}]" if self.start else ""
        return f"{{harness: {self.harness}{start}, permissions: inbox}}"


ALL = (
    KnownAgent("Claude Code", "claude", "@anthropic-ai/claude-code", "2.1.358", "claude-code"),
    KnownAgent("Codex", "codex", "@openai/codex", "0.177.3", "codex"),
    KnownAgent("Gemini CLI", "gemini", "@google/gemini-cli", "0.72.0", "acp", ("gemini", "--acp")),
    KnownAgent("opencode", "opencode", "opencode-ai", "1.19.5", "acp", ("opencode", "acp")),
)


def installed() -> list[KnownAgent]:
    return [agent for agent in ALL if shutil.which(agent.program)]


def of(account: Account) -> KnownAgent | None:
    """None for a `command` harness, whatever its program is called."""
    if isinstance(account, AgentAccount):
        return next(agent for agent in ALL if agent.harness == account.harness)
    if isinstance(account, AcpAccount):
        return next((agent for agent in ALL if agent.program == os.path.basename(account.start[0])), None)
    return None
