"""A typed client for the inbox's tools. It needs neither Flask nor SQLAlchemy."""

from typing import TYPE_CHECKING

from loupe_inbox import _export_lazily

if TYPE_CHECKING:
    from loupe_inbox.client.http_client import Client
    from loupe_inbox.protocol.errors import InboxError
    from loupe_inbox.protocol.inputs import NewItem
    from loupe_inbox.protocol.outputs import (
        ActionList,
        ActionResult,
        AskResult,
        Attachment,
        AttachmentResult,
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
    "Attachment",
    "AttachmentResult",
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
_export_lazily(globals(), __all__, "protocol.outputs", _HOMES)
