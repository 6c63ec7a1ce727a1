"""Who is acting: a person, an agent, a worker, the pilot or Loupe itself, and with what role."""

from dataclasses import dataclass
from typing import Literal

from loupe_inbox.host.board import Role as Role
from loupe_inbox.protocol.errors import InboxError


@dataclass(frozen=True)
class Actor:
    """Who acts in one project.

    An `agent` has a person beside it and may carry their responses. A `worker` runs alone and may not.
    """

    kind: Literal["person", "agent", "worker", "loupe", "pilot"]
    project_id: str
    name: str
    role: Role | None = None
    user_id: str | None = None
    token_id: str | None = None
    session_id: str | None = None
    """The only session that an agent which a bridge started may speak as."""
    is_resumable: bool = False

    @classmethod
    def loupe(cls, project_id: str) -> "Actor":
        return cls("loupe", project_id, "Loupe")

    @classmethod
    def pilot(cls, project_id: str) -> "Actor":
        return cls("pilot", project_id, "The pilot", Role.RESPONDER)

    def may(self, role: Role) -> bool:
        return self.role is not None and self.role >= role

    def require(self, role: Role) -> None:
        if self.may(role):
            return
        if self.kind == "worker":
            raise InboxError("forbidden", "A worker has no person beside it, so it can't do this. Wait for a person.")
        who = "an owner" if role is Role.OWNER else "an owner or a responder"
        raise InboxError("forbidden", f"Only {who} of the project can do this.")
