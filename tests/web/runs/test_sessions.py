"""Sessions on Runs, on their cards and items, and in Activity."""

import json

import pytest
import sqlalchemy as sa
from playwright.sync_api import expect
from web.browsing import Browser

from loupe_inbox.protocol.bridge import FEATURES
from loupe_inbox.runs.models import Work
from loupe_inbox.runs.sessions.models import Session
from support import jobs
from support.browser import check, click
from support.site import question
from support.stand_in_bridge import WORKTREE, StandInBridge

LONG = "Let customers export their orders, invoices and refunds at once, in any of the formats that bookkeepers ask for"


def current_bridge(site):
    return StandInBridge(site, features=list(FEATURES), maxWorkers=9)


@pytest.fixture
def bridge(sqlite_site):
    return current_bridge(sqlite_site)


def runs(browser, query=""):
    return browser.get(f"{browser.home}/runs{query}")


def rows(page):
    return [row for group in page.given["groups"] for row in group.rows]


def press(browser, do, order, query=""):
    page = runs(browser, query)
    (row,) = (row for row in rows(page) if row.session.id == order["sessionId"])
    assert do in [button.do for button in row.buttons]
    return page.send("/runs", do, id=order["sessionId"])


def start(bridge, title="Checkout", card=None):
    order = bridge.start_worker(card or bridge.site.add_card(title))
    bridge.tell(order, workspace=WORKTREE, budget={"dollars": 1})
    return order


def spend(bridge, order, dollars):
    bridge.transcribe(order, {"kind": "usage", "usage": {"dollars": dollars}})


def one_in_each_state(site, bridge):
    """Those that need a person are the oldest, so that only their need can put them first."""
    failed = start(bridge, "Failed")
    bridge.end(failed, "failed", title="The key is wrong", output="It was **refused**.")
    asking = start(bridge, LONG)
    site.ask(question("Which format?", blocking=True), token=asking["token"], sessionId=asking["sessionId"])
    bridge.show_diff(asking, {"path": "a.py", "added": 1200, "removed": 3}, {"path": "b.py", "added": 1})
    spend(bridge, spent := start(bridge, "Spent"), 1.25)
    bridge.end(spent, "failed", overBudget="cost", workedSeconds=3900)
    owner = Browser(site)
    press(owner, "pause", paused := start(bridge, "Paused"))
    bridge.end(paused, "stopped", paused=True)
    press(owner, "abort", aborted := start(bridge, "Twice"))
    bridge.end(aborted, "stopped")
    start(bridge, "Running")
    bridge.end(start(bridge, card=int(aborted["cardId"])))
    with site.transaction():
        site.inbox.request_work(site.project, site.add_card("Queued"), kind="unknown")
    jobs.run_due(site)


@pytest.mark.postgres
def test_runs_puts_what_needs_a_person_first_groups_by_card_and_filters(site, owner):
    one_in_each_state(site, current_bridge(site))
    page = runs(owner)
    assert [(group.name[3:9], [row.state for row in group.rows]) for group in page.given["groups"]] == [
        ("Spent", ["Out of budget"]),
        ("Let cu", ["Waiting"]),
        ("Failed", ["Failed"]),
        ("Queued", ["Queued"]),
        ("Runnin", ["Running"]),
        ("Paused", ["Paused"]),
        ("Twice", ["Done", "Aborted"]),
    ]
    for words in [
        "All 8 Queued 1 Running 1 Waiting 2 Paused 1 Done 1 Failed 1 Aborted 1",
        "loupe/implement/1-abc just now worked 1 h 5 min $1.25 on laptop",
        "2 files +1,201 −3 on laptop Which format? Respond",
        "The key is wrong",
        "No online bridge can take it.",
    ]:
        assert words in page.text
    assert "too old" not in page.text
    mains = ["Grant more", None, "Resume", "Cancel", "Pause", "Resume", "Run again", "Resume"]
    assert [row.main and row.main.label for row in rows(page)] == mains
    for state, count in page.given["filters"][1:]:
        assert [row.shown for row in rows(runs(owner, f"?state={state}"))] == [state] * count
    assert [row.state for row in rows(runs(owner, "?card=5&state=%00"))] == ["Done", "Aborted"]
    assert rows(runs(owner, "?card=99")) == []
    assert runs(Browser(site, "responder")).forms == []


def test_each_control_acts_from_runs_and_is_one_line_of_activity(sqlite_site, sqlite_owner, bridge):
    order = start(bridge)
    page = press(sqlite_owner, "pause", order, "?state=running")
    assert (page.query, rows(page)[0].state) == ({"state": "running"}, "Pausing")
    bridge.end(order, "stopped", paused=True)
    press(sqlite_owner, "resume", order)
    spend(bridge, order := bridge.start(), 1.5)
    bridge.end(order, "failed", overBudget="cost")
    press(sqlite_owner, "grant", order)
    bridge.end(bridge.start())
    session_url = press(sqlite_owner, "take-over", order).path
    assert session_url == rows(runs(sqlite_owner))[0].url
    bridge.end(bridge.start())
    press(sqlite_owner, "hand-back", order)
    press(sqlite_owner, "abort-and-roll-back", order := bridge.start())
    bridge.end(order, "stopped")
    bridge.end(bridge.start(), "failed", output="The disk is full.")
    assert "A rollback failed. The disk is full." in runs(sqlite_owner).text
    assert [row.state for row in rows(press(sqlite_owner, "run-again", order))] == ["Queued", "Aborted"]

    events = sqlite_owner.get(f"{sqlite_owner.home}/activity").given["events"][::-1]
    by_owner = [each for each in events if each.who == "owner" and "token" not in each.did]
    assert [(each.did, each.reason) for each in by_owner] == [
        ("paused", ""),
        ("resumed", ""),
        ("granted more budget to", "$1.00"),
        ("took over", ""),
        ("handed back", ""),
        ("aborted", ""),
        ("asked to roll back", "To before its last run"),
        ("ran again the work of", ""),
    ]
    assert {(each.item, each.item_url) for each in by_owner} == {("the implement session on #1 Checkout", session_url)}
    of_worker = [each.did for each in events if each.who_url == session_url and each.did != "started on"]
    assert of_worker == ["paused on", "ran out of budget on", "succeeded on", "was stopped on"]
    assert [f"{each.who} {each.did}" for each in events if "roll" in each.who + each.did][1:] == [
        "A rollback failed in"
    ]


def test_a_card_and_its_items_link_to_the_session_and_say_what_held_work_waits_for(sqlite_site, sqlite_owner, bridge):
    order = start(bridge)
    url = rows(runs(sqlite_owner))[0].url
    on_card = Browser(sqlite_site, "reader").card(1)
    assert (url in on_card.links, "hidden" in on_card.all("loupe-card")[0]) == (True, False)
    assert "Agent sessions Running Implement worker" in on_card.text

    asked = question(blocking=True, cardIds=[1])
    sqlite_site.ask(asked, token=order["token"], sessionId=order["sessionId"])
    sqlite_site.ask("From a terminal?")
    assert "Agent sessions Waiting" in sqlite_owner.card(1).text
    assert "Question #1 Checkout" in sqlite_owner.inbox(item=1).text
    bridge.end(order, "waiting-for-person")
    press(sqlite_owner, "take-over", order)
    bridge.end(bridge.start())
    assert [url in sqlite_owner.inbox(item=number).links for number in (1, 2, 3)] == [True, False, True]

    sqlite_owner.inbox(item=1).respond(1, option=0)
    assert "Resume queued, until the session is handed back" in sqlite_owner.inbox(item=1).text
    assert "Queued, until the session is handed back." in runs(sqlite_owner).text
    assert sqlite_owner.inbox(item=3).respond(3, "resume-run").line == "Resume requested."
    assert "owner Hand back Queued" in sqlite_owner.inbox(item=3).text
    newest = sqlite_owner.get(f"{sqlite_owner.home}/activity").given["events"][:3]
    assert [each.did for each in newest] == ["handed back", "queued a resume on", "answered"]


def test_a_card_lists_its_five_newest_sessions_and_links_to_the_rest(sqlite_site, sqlite_owner, bridge):
    card = sqlite_site.add_card()
    for _ in range(6):
        bridge.end(bridge.start_worker(card))
    bridge.start_worker(sqlite_site.add_card())
    *linked, rest = (link for link in sqlite_owner.card(card).links if "/runs" in link)
    listed = [row.url for row in rows(sqlite_owner.get(rest))]
    assert (linked, len(listed)) == (listed[:5], 6)


def test_only_an_owner_lets_readers_see_transcripts_and_activity_tells_of_it(sqlite_site, sqlite_owner, bridge):
    bridge.transcribe(start(bridge), {"text": "The password is swordfish."})
    reader, settings = Browser(sqlite_site, "reader"), f"{sqlite_owner.home}/settings"
    url, turn_on = rows(runs(reader))[0].url, {"readers": "save", "readers_see_sessions": "on"}
    assert Browser(sqlite_site, "responder").request("POST", settings, data=turn_on).status == 403
    assert "swordfish" not in reader.get(url).text

    form = sqlite_owner.get(settings)
    for _ in range(2):
        assert "Saved. Readers now see transcripts" in form.send("/settings", **turn_on).text
    assert "swordfish" in reader.get(url).text
    exported = map(json.loads, sqlite_site.command("export", "--project", "1").stdout.splitlines())
    assert {"type": "project", "readersSeeSessions": True} in exported
    form.send("/settings", readers="save")
    assert "swordfish" not in reader.get(url).text
    told = [each.did for each in reader.get(f"{reader.home}/activity").given["events"] if "readers" in each.did]
    assert told == ["hid transcripts and diffs from readers", "let readers see transcripts and diffs"]


def test_in_a_browser_the_list_is_live_and_its_menu_works_by_keyboard(stage):
    bridge = current_bridge(stage.site)
    one_in_each_state(stage.site, bridge)
    page = stage.open(f"{stage.inbox_path}/runs")
    check(page, "runs")
    click(page, "Running 1", role="link")
    row = page.locator(".loupe-run")
    row.get_by_title("More controls").press("ArrowDown")
    expect(row.get_by_role("button", name="Take over")).to_be_focused()
    check(page, "runs-menu")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    check(page, "runs-abort")
    page.get_by_role("dialog").get_by_role("button", name="Abort").press("Enter")
    expect(row.locator("[data-state]")).to_have_text("Stopping")
    expect(row.get_by_role("link", name="Implement worker")).to_be_focused()
    bridge.call("report", workId=bridge.holding[-1], state="stopped")
    expect(page.get_by_text("No session is running.")).to_be_visible()


def test_a_request_that_the_first_release_queued_is_listed_and_can_be_cancelled(sqlite_site, sqlite_owner, bridge):
    card = sqlite_site.add_card()
    with sqlite_site.transaction() as session:
        sqlite_site.inbox.request_work(sqlite_site.project, card, kind="implement")
        session.execute(sa.update(Work).values(session_id=None))
        session.execute(sa.delete(Session))

    assert runs(sqlite_owner).send("/runs", "Cancel").status == 200
    assert bridge.poll()["start"] == []
