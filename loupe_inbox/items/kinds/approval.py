"""An approval: an owner allows one command or diff, steers the agent, or denies it."""

from loupe_inbox.host.board import Role
from loupe_inbox.items.kinds.base import Kind
from loupe_inbox.items.models import Item
from loupe_inbox.protocol.coercion import mistake
from loupe_inbox.protocol.inputs import NewItem


def _check(item: NewItem) -> None:
    if not (item.command.strip() or item.diff.strip() or item.tool):
        raise mistake("command", "An approval needs the command or the diff itself. Otherwise, ask a question.")


def _aborts_run(item: Item, state: str, decision: str | None) -> bool:
    return decision == "denied" or (state == "expired" and bool((item.routing or {}).get("aborts")))


KIND = Kind(
    code="approval",
    name="Approval",
    icon="shield-check",
    for_agents="permission for a command or a diff",
    accepts=("command", "diff", "tool", "arguments", "editable"),
    check=_check,
    blocks=True,
    single_use=True,
    responses=("decide",),
    role=Role.OWNER,
    through_agent=False,
    pilot_may=(),
    aborts_run=_aborts_run,
)
