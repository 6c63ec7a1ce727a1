"""What a type or card filter that matches almost nothing costs among 100,000 items, beside the plain list.

Run `python benchmarks/filters.py`. The few matches are the oldest items, so a walk from the newest would read all.
"""

import sys
from collections.abc import Callable
from functools import partial

from harness import Target, hosting, medians, report
from parts import databases, filling, shop
from parts.callers import Agent, Person
from parts.filling import TODO, UPDATE, Alike

ROUNDS, WARM_UP, MOST = 25, 5, 2
# The to-dos are items 1 to 4, which are all that link card 1.
ASKS = [Alike(1, side, TODO | {"blocking": side != "aside"}) for side in ("closed", "open", "snoozed", "aside")]
ASKS += [Alike(89_596, "closed"), Alike(10_000), Alike(200, "snoozed"), Alike(200, "aside", UPDATE)]
TABS = {"Open": "side=open", "Closed": "side=closed", "Snoozed": "side=snoozed", "Set aside": "side=aside"}
FILTERS = {"a rare type": "type=todo", "a type with no item": "type=review", "a card": "card=1", "no card": "card=0"}
LISTS = {"a rare kind": {"kind": "todo"}, "a kind with no item": {"kind": "review"}, "a card": {"cardId": "1"}}


def main(new_database: databases.NewDatabase) -> int:
    token = shop.token(app := shop.set_up(database := new_database()), "agent")
    filling.fill_with(app, shop.inbox, ASKS)
    with hosting(shop.create_app, database) as connection:
        cases, targets = dict[str, Callable[[], object]](), list[Target]()
        for plain, filtered in (pages(Person(connection)), tool_calls(Agent(connection, token))):
            cases |= plain | {name: case for (name, _), case in filtered.items()}
            targets += [Target(name, baseline, MOST) for name, baseline in filtered]
        return report(medians(cases, ROUNDS, WARM_UP), targets)


Cases = tuple[dict[str, Callable[[], object]], dict[tuple[str, str], Callable[[], object]]]
"""The plain ones by name, and the filtered ones by name and baseline."""


def pages(person: Person) -> Cases:
    """A filtered search is held to the cheapest page, and not to the search without its filter."""
    plain: dict[str, Callable[[], object]] = {tab: partial(person.get, f"{shop.PAGE}?{TABS[tab]}") for tab in TABS}
    filtered = dict[tuple[str, str], Callable[[], object]]()
    for tab, query in {**TABS, "Search": "q=spreadsheets"}.items():
        for name, only in FILTERS.items():
            case = partial(person.get, f"{shop.PAGE}?{query}&{only}")
            assert (b'class="loupe-row"' in case()) == (only in ("type=todo", "card=1")), (tab, name)
            filtered[f"{tab}, {name}", tab if tab in TABS else "Closed"] = case
    return plain, filtered


def tool_calls(agent: Agent) -> Cases:
    plain, filtered = dict[str, Callable[[], object]](), dict[tuple[str, str], Callable[[], object]]()
    for baseline, state, matches in (("inbox_list", {}, 4), ("inbox_list of open items", {"state": "open"}, 3)):
        plain[baseline] = partial(agent.call, "inbox_list", **state)
        for name, only in LISTS.items():
            case = partial(agent.call, "inbox_list", **state, **only)
            assert case()["total"] == (0 if only.get("kind") == "review" else matches), name
            filtered[f"{baseline}, {name}", baseline] = case
    return plain, filtered


if __name__ == "__main__":
    sys.exit(databases.on_each(main))
