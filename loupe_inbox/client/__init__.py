"""A typed client for the inbox's tools. It needs neither Flask nor SQLAlchemy."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from loupe_inbox.client.http_client import Client
    from loupe_inbox.protocol.errors import InboxError
    from loupe_inbox.protocol.inputs import NewItem
    from loupe_inbox.protocol.outputs import (
        ActionList,
        ActionResult,
        AskResult,
        BoardCard,
        CheckResult,
        Full,
        Page,
        Row,
        Settings,
        Summary,
        WaitResult,
        WithdrawResult,
    )

__all__ = [
    "ActionList",
    "ActionResult",
    "AskResult",
    "BoardCard",
    "CheckResult",
    "Client",
    "Full",
    "InboxError",
    "NewItem",
    "Page",
    "Row",
    "Settings",
    "Summary",
    "WaitResult",
    "WithdrawResult",
]

_HOMES = {"Client": "client.http_client", "InboxError": "protocol.errors", "NewItem": "protocol.inputs"}

# Hidden from type checkers, which would otherwise accept a misspelt import.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that the hook can use this package's plainer modules without pydantic or httpx2.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"loupe_inbox.{_HOMES.get(name, 'protocol.outputs')}"), name)

    def __dir__() -> list[str]:
        return [*__all__, *(name for name in globals() if name.startswith("__"))]
