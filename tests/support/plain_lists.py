"""The inbox page's lists, worked out the plain way from every item and ask. It needs an application context."""

from collections import Counter
from types import SimpleNamespace

import sqlalchemy as sa

from loupe_inbox.core import clock, db
from loupe_inbox.core.actors import Role
from loupe_inbox.items.kinds import KINDS
from loupe_inbox.items.list_models import ListCount, ListRow
from loupe_inbox.items.lists import Entry
from loupe_inbox.items.models import Ask, AskItem, Item, Link


class PlainLists:
    def __init__(self, project_id):
        def read(model):
            return db.all(sa.select(model).filter_by(project_id=project_id))

        self.items = {item.id: item for item in read(Item)}
        self.open_items = [item for item in self.items.values() if item.state == "open"]
        self._cards = {(link.item_id, link.target_id) for link in read(Link) if link.kind == "card"}
        self._stored = read(ListRow), read(ListCount)
        held = {ask.id: [] for ask in read(Ask)}
        for each in db.all(sa.select(AskItem).join(Ask).filter_by(project_id=project_id)):
            held[each.ask_id].append(self.items[each.item_id])
        self.rows = [_ask_row(ask, held[ask.id]) for ask in read(Ask) if held[ask.id]]
        in_open_asks = {item.id for row in self.rows if not row.is_closed for item in row.items}
        self.rows += [_loose_row(item) for item in self.open_items if item.id not in in_open_asks]

    def require_stored_tables_right(self):
        """An ask that has lost its last item keeps a row of no kind, which no list shows."""
        rows, counts = self._stored
        stored = {
            row.id: (row.unit, set(row.kinds.split()), row.side, row.since, row.place) for row in rows if row.kinds
        }
        assert stored == {
            row.id: (row.unit, {item.kind for item in row.items}, _side(row, _has_no_snooze), row.since, row.place)
            for row in self.rows
        }
        expected = Counter((row.unit, row.kinds, row.side) for row in rows)
        expected.update(("item", item.kind, _side(_loose_row(item), _has_no_snooze)) for item in self.open_items)
        assert {(each.unit, each.kinds, each.side): each.total for each in counts if each.total} == expected

    def listed(self, side, only, role=Role.OWNER):
        rows = [row for row in self.rows if _side(row, is_awake) == side and self.passes(row, only, side == "closed")]
        if side == "closed":
            return sorted(rows, key=lambda row: -row.place)
        return sorted(
            rows, key=lambda row: (row.is_news, needs_owner(row, role), row.unit != "ask", row.since, row.place)
        )

    def passes(self, row, only, by_closed_items):
        assigned = [item for item in row.items if by_closed_items or item.state == "open"]
        return (
            only.kind in (None, *(item.kind for item in row.items))
            and (only.card_id is None or any((item.id, only.card_id) in self._cards for item in row.items))
            and only.assignee_id in (None, *(item.assignee_id for item in assigned))
        )


def is_awake(item):
    return item.set_aside is None and (item.snoozed_until is None or item.snoozed_until <= clock.now())


def needs_owner(row, role):
    due = [KINDS[item.kind] for item in row.items if item.state == "open" and not KINDS[item.kind].is_news]
    return role == Role.RESPONDER and bool(due) and all(kind.role == Role.OWNER for kind in due)


def _has_no_snooze(item):
    return item.set_aside is None and item.snoozed_until is None


def _side(row, is_awake):
    if row.is_closed:
        return "closed"
    if any(item.state == "open" and is_awake(item) for item in row.items):
        return "open"
    return "aside" if row.unit == "loose" and row.items[0].set_aside else "snoozed"


def _ask_row(ask, items):
    is_closed = ask.closed_at is not None
    where = (
        {"since": None, "place": ask.closed_seq} if is_closed else {"since": ask.created_at, "place": ask.opened_seq}
    )
    facts = {"unit": "ask", "is_closed": is_closed, "is_news": False}
    return SimpleNamespace(id=ask.id, entry=Entry(ask.id, None), items=items, **facts, **where)


def _loose_row(item):
    facts = {"unit": "loose", "is_closed": False, "is_news": KINDS[item.kind].is_news}
    where = {"since": item.created_at, "place": item.number}
    return SimpleNamespace(id=item.id, entry=Entry(None, item.number), items=[item], **facts, **where)
