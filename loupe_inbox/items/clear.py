"""An owner clears all of one token's or one session's open items. Each gets a no, a few to a transaction."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from loupe_inbox.core import clock, db, outbox
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.changes import changing
from loupe_inbox.items import decide, respond
from loupe_inbox.items.kinds import KINDS
from loupe_inbox.items.models import Item
from loupe_inbox.protocol.inputs import DeclineInput

JOB = "clear_items"
AT_ONCE = 20
PAUSE = timedelta(milliseconds=50)
"""Between two transactions, for whoever waits for the lock."""
NOTE = "An owner cleared this along with your other open items. Don't ask again unless a person tells you to."

By = Literal["token", "session"]
_COLUMNS = {"token": Item.made_by, "session": Item.session_id}
_OPEN = (Item.origin == "agent", Item.closed_at.is_(None))


class Group(NamedTuple):
    """The open items of one token or session."""

    by: By
    id: str
    size: int
    approvals: int
    newest: int
    """Its highest item number."""


def largest_groups(project_id: str, by: By, limit: int, only: str | None = None) -> Sequence[Group]:
    column, size = _COLUMNS[by], sa.func.count()
    is_approval = Item.kind.in_([code for code, kind in KINDS.items() if "decide" in kind.responses])
    groups = sa.select(column, size, sa.func.count().filter(is_approval), sa.func.max(Item.number))
    wanted = column.is_not(None) if only is None else column == only
    groups = groups.where(Item.project_id == project_id, *_OPEN, wanted).group_by(column)
    rows: Sequence[Any] = db.run(groups.order_by(size.desc(), column).limit(limit)).all()
    return [Group(by, *row) for row in rows]


def clear(owner: Actor, by: By, id: str, newest: int) -> tuple[int, bool]:
    """Those up to the number `newest`, which the owner was shown. Returns how many, and whether a job has the rest."""
    owner.require(Role.OWNER)
    count, has_more = _clear_some(owner, by, id, newest)
    if has_more:
        who = {"project_id": owner.project_id, "user_id": owner.user_id, "name": owner.name}
        outbox.enqueue("quick", JOB, due_at=clock.now() + PAUSE, **who, by=by, id=id, newest=newest)
    return count, has_more


def clear_rest(project_id: str, user_id: str, name: str, by: By, id: str, newest: int) -> outbox.Later | None:
    _, has_more = _clear_some(Actor("person", project_id, name, Role.OWNER, user_id), by, id, newest)
    return outbox.Later(clock.now() + PAUSE) if has_more else None


def _clear_some(owner: Actor, by: By, id: str, newest: int) -> tuple[int, bool]:
    seen = sa.select(Item.id, Item.kind, Item.revision).where(Item.project_id == owner.project_id, *_OPEN)
    # Blocking items first, for the agents that wait. The `+ 0` keeps the planner off the index of all the numbers.
    seen = seen.where(_COLUMNS[by] == id, Item.number + 0 <= newest).order_by(Item.blocking.desc(), Item.created_at)
    with changing(owner):
        found = db.run(seen.limit(AT_ONCE + 1)).all()
        for item in found[:AT_ONCE]:
            _say_no(owner, item.id, KINDS[item.kind].responses, item.revision)
    return min(len(found), AT_ONCE), len(found) > AT_ONCE


def _say_no(owner: Actor, item_id: str, responses: Sequence[str], revision: int) -> None:
    if "decide" in responses:
        decide.decide(owner, decide.DecisionInput(item_id=item_id, revision=revision, decision="denied", note=NOTE))
    elif "decline" in responses:
        respond.decline(owner, DeclineInput(item_id=item_id, note=NOTE))
    else:
        respond.acknowledge(owner, DeclineInput(item_id=item_id))
