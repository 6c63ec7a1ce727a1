"""The stored rows and counts, and all that is read from them, against a plain computation."""

import random
from contextlib import suppress
from datetime import timedelta

import pytest
import sqlalchemy as sa

from loupe_inbox import Person
from loupe_inbox.core import db
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.changes import changing
from loupe_inbox.items import assignees, close, lists, open_side, paged_lists, queries, snooze
from loupe_inbox.items.kinds import KINDS
from loupe_inbox.items.lists import Filter
from loupe_inbox.items.models import Ask, AskItem, Item, Link, Receipt
from loupe_inbox.protocol.errors import InboxError
from support.approvals import approval, update
from support.plain_lists import PlainLists, is_awake, needs_owner
from support.site import question, todo

SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.only_in_test_all) for seed in range(1, 6))]


class History:
    """Agents, people, the pilot and the clock, in a random order."""

    def __init__(self, site, clock, chance):
        self.site, self.clock, self.chance, self.project = site, clock, chance, str(site.project)
        self.cards = [str(site.add_card()) for _ in range(3)]

    def step(self, open_items):
        acts = [self.join, self.leave, self.close, self.close, self.snooze, self.snooze, self.set_aside, self.assign]
        self.open_items = open_items
        self.clock.now += timedelta(minutes=self.chance.choice([0, 0, 1, 10]))
        with self.site.transaction(), suppress(InboxError):
            if len(open_items) < 3 or self.chance.random() < 0.45:
                return self.ask()
            with changing(Actor.loupe(self.project)) as change:
                return self.chance.choice(acts)(change, self.chance.choice(sorted(open_items, key=lambda i: i.number)))

    def agent(self):
        return self.site.inbox.agent(self.site.project, session_id=self.chance.choice("abcdefgh"))

    def ask(self):
        """A key that is used again revises its item, to another kind too."""
        pick, items = self.chance.choice, []
        for key in self.chance.sample([None, None, "x", "y"], pick([1, 1, 2])):
            item = pick([question, todo, approval, update])(
                f"Export {self.chance.random()}", cardIds=[pick(self.cards)]
            )
            items.append(
                item | {"key": key} | ({"blocking": pick([True, False])} if item["kind"] == "question" else {})
            )
        self.agent().ask(items)

    def join(self, change, item):
        self.agent().join(item.number)

    def leave(self, change, item):
        """Which withdraws an item that nobody has joined."""
        joined = [each for each in self.open_items if len(queries.asks_holding(each.id)) > 1]
        item = min(joined, key=lambda each: each.number, default=item)
        session = queries.asks_holding(item.id)[-1].session_id
        self.site.inbox.agent(self.site.project, session_id=session).withdraw(item.number, reason="Never mind")

    def close(self, change, item):
        close.close_item(change, item, "obsolete")

    def snooze(self, change, item):
        until = self.chance.choice([None, *(change.now + timedelta(minutes=minutes) for minutes in (15, 15, 600))])
        snooze.snooze_items(change, [item], until)

    def set_aside(self, change, item):
        snooze.bring_back(change, item) if item.set_aside else snooze.set_aside(change, item, "hidden")

    def assign(self, change, item):
        assignees.update(change, item, assignees._columns_of(Person(id="2", name="responder")))

    def filter(self):
        pick = self.chance.choice
        return Filter(
            pick([None, None, "question", "approval", "update"]),
            pick([None] * 6 + self.cards),
            pick([None] * 5 + ["2"]),
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_after_each_step_of_a_random_history_the_lists_are_those_of_a_plain_computation(
    site, stopped_clock, monkeypatch, seed
):
    monkeypatch.setattr(paged_lists, "CLOSED_A_PAGE", 3)
    history, open_items = History(site, stopped_clock, chance := random.Random(seed)), []
    for _ in range(150 if seed else 90):
        history.step(open_items)
        # Either way of searching with a filter.
        monkeypatch.setattr(paged_lists, "FEW_ITEMS", chance.choice([0, 500]))
        with site.app.app_context():
            plain, only, role = PlainLists(history.project), history.filter(), chance.choice(list(Role))
            plain.require_stored_tables_right()
            for check in (check_open_sides, check_next_rows, check_counts, check_paged_lists):
                check(plain, history.project, only, role)
            open_items = plain.open_items


def check_open_sides(plain, project, only, role):
    found = open_side.OpenSide(project, only, role)
    for side in ("open", "snoozed", "aside"):
        expected = [row.entry for row in plain.listed(side, only, role)]
        assert (found.count(side), found.first(side, 2), found.first(side, 100)) == (
            len(expected),
            expected[:2],
            expected,
        )
    assert found.awake_unfiltered == len(plain.listed("open", Filter()))
    updates = [row.place for row in plain.listed("open", only) if row.is_news]
    assert (len(found.updates), [item.number for item in db.all(lists.updates(project, only))]) == (
        len(updates),
        updates,
    )


def check_next_rows(plain, project, only, role):
    def next_to(row_id, ids):
        at = ids.index(row_id) if row_id in ids else -1
        return at >= 0, [*ids[at + 1 :], *reversed(ids[: max(at, 0)])][:1]

    for side in ("open", "snoozed"):
        whole = [row.id for row in plain.listed(side, only, role)]
        # Some of these are not in the filtered list.
        for row in (rows := plain.listed(side, Filter(), role))[len(plain.items) % 4 :: 4] + rows[-1:]:
            near = open_side.around(project, only, role, side, row.id, (row.since, row.place))
            assert next_to(row.id, [each.id for each in near]) == next_to(row.id, whole)


def check_counts(plain, project, only, role):
    due = [item for item in plain.open_items if is_awake(item) and not KINDS[item.kind].is_news]
    for_owners = sum(role == Role.RESPONDER and item.kind == "approval" for item in due)
    assert lists.open_counts({project: role}) == {project: (len(due) - for_owners, for_owners)}
    assert lists.projects_with_open_items() == [project] * bool(due)
    blocking = sorted(item.number for item in due if item.blocking and role >= KINDS[item.kind].role)
    assert [item.number for item in lists.newest_blocking({project: role}).values()] == blocking[-1:]
    rows = [row for row in plain.listed("open", Filter()) if not (row.is_news or needs_owner(row, role))]
    waiting = rows and (len(rows), any(row.unit == "ask" for row in rows), min(row.since for row in rows))
    assert open_side.waiting({project: role}) == ({project: waiting} if rows else {})


def check_paged_lists(plain, project, only, role):
    closed = [row.entry for row in plain.listed("closed", only)]
    assert paged_lists.closed_side(project, only, 1) == (closed[:3], len(closed) > 3)
    assert paged_lists.closed_side(project, only, 2) == (closed[3:6], len(closed) > 6)
    # Every item is a hit, and one with a row of its own stands for no ask.
    loose = {row.id for row in plain.rows if row.unit == "loose"}
    hit = [row for row in plain.rows if row.id in loose or any(item.id not in loose for item in row.items)]
    expected = {row.entry.key for row in hit if plain.passes(row, only, True)}
    found, has_more = paged_lists.results(project, "export", only, 1)
    assert {entry.key for entry in found} <= expected
    assert (len(found), has_more) == (min(len(expected), 25), len(expected) > 25)


def test_an_ask_that_has_lost_its_last_item_takes_no_place_on_the_closed_side(site):
    site.ask()
    site.call("inbox_join", itemId=1, sessionId="joiner")
    site.call("inbox_withdraw", itemId=1, sessionId="joiner", reason="Never mind")
    with site.app.app_context():
        assert paged_lists.closed_side(str(site.project), Filter(), 1) == ([], False)


def test_rows_that_are_deleted_by_hand_leave_the_lists_and_the_counts(site):
    site.ask("Kept", sessionId="kept")
    site.ask("Deleted", sessionId="deleted")
    site.ask(todo(), sessionId="also deleted")
    with site.transaction():
        gone = sa.select(Item.id).where(Item.number > 1)
        for model in (AskItem, Link, Receipt):
            db.run(sa.delete(model).where(model.item_id.in_(gone)))
        db.run(sa.delete(Item).where(Item.number > 1))
        db.run(sa.delete(Ask).where(Ask.session_id != "kept"))
        PlainLists(str(site.project)).require_stored_tables_right()
        found = open_side.OpenSide(str(site.project), Filter())
        assert (found.count("open"), found.count("snoozed")) == (1, 0)


def test_hits_are_read_again_with_a_higher_limit_and_none_is_lost_cut_or_repeated(site):
    site.ask(*(f"Question {number}" for number in range(10)))
    for session in ("second", "third"):
        site.call("inbox_join", itemId=2, sessionId=session)
    held = sa.select(Item.number).join(AskItem).order_by(Item.number)
    with site.app.app_context():
        for limit in (1, 2, 3, 12, 13):
            assert [len(rows) for rows in paged_lists._as_needed(held, limit)] == [1, 3, *[1] * 8]
