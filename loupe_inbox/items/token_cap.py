"""The cap on the open items that one token made, which stops an agent that asks in a loop."""

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import Change
from loupe_inbox.core.state import state
from loupe_inbox.items.models import Item
from loupe_inbox.protocol.errors import InboxError

IN_HOST = ""
"""The maker of the items of `Inbox.agent`, which has no token and so no cap."""

_REMEMBERED = 10_000
_OPEN_COUNT = sa.select(sa.func.count()).where(
    Item.made_by == sa.bindparam("made_by"), Item.project_id == sa.bindparam("project"), Item.closed_at.is_(None)
)


class _NotOpen(dict[tuple[str, str], int]):
    """By project and maker, how many of the project's items were closed or another's at the last count.

    No item reopens, so that number can only have grown since, whatever other processes have done.
    """


def maker(agent: Actor) -> str:
    """What an item's `made_by` holds. Each run gets a new token, so those of one session count as one."""
    return f"session {agent.session_id}" if agent.session_id else agent.token_id or IN_HOST


def require_room(change: Change, wanted: int) -> None:
    if not has_room(change, wanted):
        raise InboxError(
            "forbidden",
            f"Stop asking. This token may have {state().config.open_items_per_token:,} open items, so nothing was "
            "opened and nothing is approved. Don't retry: withdraw what you no longer need, or tell your user. "
            "An owner can clear them all under Settings, Tokens.",
        )


def has_room(change: Change, wanted: int) -> bool:
    """Whether this many more items would keep the token within its cap. It seldom has to count."""
    cap, made_by, numbered = state().config.open_items_per_token, maker(change.actor), change.project.last_number
    not_open, key = state().per_process(_NotOpen), (change.project_id, made_by)
    if not wanted or made_by == IN_HOST or numbered - not_open.get(key, 0) + wanted <= cap:
        return True
    count = db.run(_OPEN_COUNT, made_by=made_by, project=change.project_id).scalar_one()
    if count + wanted > cap:
        return False
    if len(not_open) >= _REMEMBERED:
        not_open.clear()
    not_open[key] = numbered - count
    return True
