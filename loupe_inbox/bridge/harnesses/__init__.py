"""How each kind of agent is started and resumed, and how its output is read. `base.py` says what a harness does.

An argument list shows in `ps`, so it holds no token and no text of a card.
"""

from typing import Any

from loupe_inbox.bridge.harnesses.base import Harness
from loupe_inbox.bridge.harnesses.claude_code.harness import ClaudeCode
from loupe_inbox.bridge.harnesses.codex.harness import Codex
from loupe_inbox.bridge.harnesses.command import AnyCommand
from loupe_inbox.bridge.rules.schema import Account, AcpAccount, CommandAccount


def of(account: Account, url: str, values: dict[str, str | None]) -> Harness[Any]:
    """`values` are the placeholders, `sessionId` included."""
    if isinstance(account, CommandAccount):
        return AnyCommand(account, url, values)
    if isinstance(account, AcpAccount):
        # Only a bridge that runs such an agent pays for the library.
        from loupe_inbox.bridge.harnesses.acp.harness import Acp

        return Acp(account, url, values)
    return (Codex if account.harness == "codex" else ClaudeCode)(account, url, values)
