"""An inbox for any Flask board: agents ask, people answer, agents carry on."""

from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from loupe_inbox.core.autogenerate import include_name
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
    "include_name",
]


def _export_lazily(package: dict[str, object], names: list[str], home: str, other_homes: dict[str, str]) -> None:
    """Import each name on first use, so that the hook starts without pydantic, and the client without Flask."""

    def load(name: str) -> object:
        if name not in names:
            raise AttributeError(f"module {package['__name__']!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{other_homes.get(name, home)}"), name)

    package.update(__getattr__=load, __dir__=lambda: [*names, *(name for name in package if name.startswith("__"))])


_HOMES = {
    "Inbox": "extension",
    "Board": "host.board",
    "Refused": "host.board",
    "Role": "host.board",
    "include_name": "core.autogenerate",
}
_export_lazily(globals(), __all__, "host.snapshots", _HOMES)
