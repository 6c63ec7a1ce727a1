"""An approval: an owner allows one command, diff or call, steers the agent, or denies it."""

from loupe_inbox.host.board import Role
from loupe_inbox.items.kinds.base import Kind
from loupe_inbox.items.models import Item
from loupe_inbox.protocol import arguments
from loupe_inbox.protocol.coercion import mistake
from loupe_inbox.protocol.inputs import NewItem


def _check(item: NewItem) -> None:
    if item.arguments and not item.tool:
        raise mistake("tool", "Name the tool that these arguments are for.")
    if not (item.command.strip() or item.diff.strip() or item.tool):
        needs = "the command or the diff itself, or a tool and its arguments"
        raise mistake("command", f"An approval needs {needs}. Otherwise, ask a question.")
    if item.editable and (why := arguments.editing_mistake(item.command, item.arguments, item.diff)):
        raise mistake("editable", why)


def _aborts_run(item: Item, state: str, decision: str | None) -> bool:
    return decision == "denied" or (state == "expired" and bool((item.routing or {}).get("aborts")))


KIND = Kind(
    code="approval",
    name="Approval",
    icon="shield-check",
    for_agents="permission for a command, a diff or a tool call",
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
