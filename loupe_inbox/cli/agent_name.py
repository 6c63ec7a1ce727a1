"""An agent's default display name, from its folder and git branch."""

import os

from loupe_inbox.protocol import limits
from loupe_inbox.tool_calls import repository


def agent_name(folder: str = ".") -> str:
    """Such as `shop (fix-checkout)`."""
    place = os.path.basename(os.path.abspath(folder))
    if (branch := repository.branch(folder)) == repository.IN_A_REFTABLE:
        from loupe_inbox.bridge import git

        branch = git.output(folder, "symbolic-ref", "--quiet", "--short", "HEAD").strip()
    name = f"{place} ({branch})" if branch else place
    # A folder's name need not be valid text, and the server stores nothing else.
    return name.encode(errors="replace").decode()[: limits.NAME]
