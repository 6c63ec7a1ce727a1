"""What a bridge stores about a session's worktree."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from loupe_inbox.protocol.sessions import Checkpoint, SavedWork

NOTE = "worktree"
"""Its name among the session's notes."""


class PendingCheckpoint(BaseModel):
    checkpoint: Checkpoint
    work_id: str


class PendingRollback(BaseModel):
    number: int
    commit: str
    found: str
    """A commit of all that was there."""
    saved: SavedWork | None
    work_id: str


class PendingMerge(BaseModel):
    ours: str
    theirs: str
    what: str
    """`theirs`, for people."""
    work_id: str
    conflicts: dict[str, str] | None = None
    """Files with their `staging.stamp`. None until git has changed the files."""
    was_worked_on: bool = False
    """The agent has run since, or a person has had the session."""


class Record(BaseModel):
    """A step that a kill could cut short is written here first, so that the next call finishes it."""

    name: str
    """`<card number>-<short id>`. It names the worktree's folder, its git folder and its refs."""
    branch: str
    path: Path
    checkout: Path
    """The top of the owner's checkout."""
    inside: Path
    """The project's folder, from that top."""
    repository: Path
    """The git folder that all its worktrees share."""
    wanted_base: str | None
    wanted_copies: list[str]
    wants_local_base: bool = False

    base: str = ""
    base_commit: str = ""
    base_tip: str = ""
    """A later commit of the base, which the branch may have merged."""
    phase: Literal["planned", "making", "ready", "removing", "removed"] = "planned"
    is_fresh: bool = False
    """It was made since `open` last returned."""
    is_used: bool = False
    """It has been ready, so its git folder may hold work."""
    submodule_commits: list[str] = []
    """Those that its submodules were filled with, which their remotes therefore have."""
    notes: dict[str, str] = {}
    """For people, by topic."""

    last_number: int = 0
    at_number: int = 0
    at_commit: str = ""
    """The checkpoint that the worktree is at, or the base."""
    run_began_at: int = 0
    pending_checkpoint: PendingCheckpoint | None = None
    pending_rollback: PendingRollback | None = None
    pending_merge: PendingMerge | None = None
