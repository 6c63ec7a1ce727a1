"""An inbox for any Flask board: agents ask, people answer, agents carry on."""

from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from loupe_inbox.extension import Inbox
    from loupe_inbox.host.board import Board, Refused, Role
    from loupe_inbox.host.snapshots import (
        Card,
        Document,
        Pause,
        Person,
        Project,
        PullRequest,
        PullRequestStatus,
        Verdict,
    )

__version__ = "0.2.0"

__all__ = [
    "Board",
    "Card",
    "Document",
    "Inbox",
    "Pause",
    "Person",
    "Project",
    "PullRequest",
    "PullRequestStatus",
    "Refused",
    "Role",
    "Verdict",
]

_HOMES = {"Inbox": "extension", "Board": "host.board", "Refused": "host.board", "Role": "host.board"}

# Hidden from type checkers, which would otherwise accept a misspelt import.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that the client and the command line start without Flask or SQLAlchemy.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'host.snapshots')}"), name)

    def __dir__() -> list[str]:
        return [*__all__, *(name for name in globals() if name.startswith("__"))]
