"""What Runs, Activity and an item say of work that is stopping or has ended, and of a card that has gone."""

import pytest
from web.browsing import Browser
from web.suggesting import command, worker_asks, worker_stops, write

from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import changing
from loupe_inbox.runs import queue
from loupe_inbox.web.common import pagination
from loupe_inbox.web.runs import listing
from support.stand_in_bridge import StandInBridge

RUN = "run-command:design-export"
WHY = "It is <b>not</b> wanted."


@pytest.fixture
def bridge(sqlite_site):
    return StandInBridge(sqlite_site)


def confirm(page):
    picked = {each["name"]: each["value"] for each in page.form("/items/1", RUN).controls if "checked" in each}
    return page.respond(1, RUN, **picked)


def end_queued(site, state, **columns):
    with site.transaction(), changing(Actor.loupe(str(site.project))) as change:
        for work in queue.live(change.project_id):
            queue.end(change, work, state, **columns)


def runs(browser, query=""):
    return browser.get(f"{browser.home}/runs{query}")


def test_an_owner_stops_a_command_from_its_item_and_it_stays_on_runs_with_its_output(sqlite_owner, bridge):
    worker_asks(bridge, command())
    confirm(sqlite_owner.inbox())
    order = bridge.start()
    write(bridge, order, "Exporting\n")
    stop = f"stop:{order['workId']}"
    assert Browser(bridge.site, "responder").inbox().form("/items/1", stop) is None
    page = sqlite_owner.inbox().respond(1, stop)
    assert (page.item(1).thread.actions[-1].status, page.form("/items/1", stop)) == ("Stopping", None)
    assert [(line.state, line.deeds) for line in runs(sqlite_owner).given["work"]] == [("Stopping", [])]

    bridge.end(order, "stopped", output="\x1b[31m# Exporting")
    page = runs(sqlite_owner)
    assert [(line.title, line.state) for line in (*page.given["work"], *page.given["runs"])] == [
        ("Implement worker", "Waiting"),
        ("The command design-export", "Stopped"),
    ]
    assert "Output # Exporting Open the full log (1 line)" in page.text
    assert f"{sqlite_owner.home}/logs/{order['workId']}" in page.links


@pytest.mark.parametrize("action", [RUN, "send-agent"])
@pytest.mark.parametrize(("state", "output", "why"), [("cancelled", WHY, WHY), ("expired", "", "No bridge took it")])
def test_why_work_never_ran_shows_on_its_item_on_runs_and_in_activity(sqlite_owner, bridge, action, state, output, why):
    worker_stops(bridge, command())
    confirm(sqlite_owner.inbox()) if action == RUN else sqlite_owner.inbox().respond(1, action)
    end_queued(bridge.site, state, output=output)
    on_item = sqlite_owner.inbox(item=1)
    assert (why in on_item.item(1).thread.actions[-1].explanation, on_item.all("b")) == (True, [])
    assert (state.capitalize() if action == RUN else f"{state}. {why}") in runs(sqlite_owner).text
    for page in (on_item, runs(sqlite_owner), sqlite_owner.get(f"{sqlite_owner.home}/activity")):
        assert page.text.count(why) == 1


@pytest.mark.postgres
def test_sessions_and_ended_work_share_pages_in_order_and_none_is_left_out(site, owner, monkeypatch):
    monkeypatch.setattr(pagination, "PAGE_SIZE", 2)
    monkeypatch.setattr(listing, "PINNED", 1)
    bridge = StandInBridge(site)
    for state in ["Running", "Running", "Done", "Cancelled", "Done", "Cancelled", "Cancelled"]:
        if state == "Cancelled":
            with site.transaction(), changing(Actor.loupe(str(site.project))) as change:
                queue.end(change, queue.find(change.project_id, queue.add(change, "command", entry="a")), "cancelled")
        elif (order := bridge.start_worker(site.add_card())) and state == "Done":
            bridge.end(order)
    pages = [runs(owner)]
    while older := pages[-1].given["older"]:
        pages.append(runs(owner, f"?before={older}"))
    assert [[line.state for line in page.given["runs"]] for page in pages] == [
        ["Running", "Cancelled", "Cancelled"],
        ["Done", "Cancelled"],
        ["Done", "Running"],
    ]


@pytest.mark.parametrize(("number", "mark"), [(1, "#1"), ("0b7e6f2c-5d1a-4c3e-9f48-a2d6c1e07b55", "#0b7e6f2c…")])
def test_runs_and_activity_keep_the_name_of_a_deleted_card(sqlite_site, sqlite_owner, bridge, number, mark):
    card = sqlite_site.add_card("Checkout", number=number)
    bridge.end(bridge.start_worker(card))
    with sqlite_site.transaction() as session:
        session.delete(session.get(sqlite_site.host.CardRow, card))
    assert f"{mark} Checkout (deleted) Done Implement worker" in runs(sqlite_owner).text
    assert f"succeeded on {mark} Checkout (deleted)" in sqlite_owner.get(f"{sqlite_owner.home}/activity").text
