"""A typed client for the inbox's tools. It needs neither Flask nor SQLAlchemy."""

from loupe_inbox.client.remote import Client
from loupe_inbox.wire.errors import InboxError
from loupe_inbox.wire.inputs import NewItem
from loupe_inbox.wire.outputs import (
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
