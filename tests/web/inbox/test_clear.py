"""An owner clears all of one token's or one session's open items."""

from datetime import timedelta

import pytest
import sqlalchemy as sa
from web.browsing import Browser

from loupe_inbox.core import db, tokens
from loupe_inbox.items import clear
from loupe_inbox.items.models import Item
from support import jobs
from support.site import question, review, todo
from support.stand_in_bridge import StandInBridge


def token_id(site, name="test agent"):
    with site.app.app_context():
        return next(token.id for token in tokens.listed() if token.name == name)


def confirmation(browser, **query):
    return browser.get(f"{browser.home}/clear", query_string=query)


def still_open(site, **arguments):
    return sorted(row["number"] for row in site.call("inbox_list", state="open", perPage=100, **arguments)["items"])


def test_a_tokens_items_of_every_kind_get_a_no_and_its_agents_are_told(site, owner):
    kinds = [question(), todo(), review(reviewDocumentId=site.add_document()), {"kind": "update", "title": "Done"}]
    site.ask(*kinds)
    check = {"title": "Wipe it", "command": "make wipe", "sessionId": "hook"}
    assert site.call("inbox_check", **check)["decision"] == "pending"
    site.ask(token=site.new_token(name="careful"), sessionId="other")

    page = confirmation(owner, token=token_id(site))
    assert ("Clear 5 open items?" in page.text, "It denies 1 approval" in page.text) == (True, True)
    assert still_open(site) == [1, 2, 3, 4, 5, 6]
    done = page.send("/clear")

    assert (done.line, still_open(site)) == ("5 items cleared.", [6])
    waited = site.call("inbox_wait", sessionId="session", timeout=0)
    assert (waited["status"], [row["state"] for row in waited["items"]]) == ("closed", ["declined"] * 3 + ["done"])
    assert waited["items"][0]["closeNote"] == clear.NOTE
    checked = site.call("inbox_check", **check)
    assert (checked["decision"], checked["note"]) == ("deny", clear.NOTE)
    assert page.send("/clear").line == "0 items cleared."


def test_a_session_is_cleared_from_its_ask_and_only_as_far_as_was_counted(sqlite_site, sqlite_owner):
    site = sqlite_site
    site.ask("First", "Second")
    site.ask(sessionId="another")
    (link,) = [each for each in sqlite_owner.inbox(item=1).all("a") if "/clear" in each.get("href", "")]
    page = sqlite_owner.get(link["href"])
    assert ("Clear 2 open items?" in page.text, "Its token has 3 open items" in page.text) == (True, True)
    site.ask("Not seen")

    page.send("/clear")

    assert still_open(site) == [3, 4]
    assert "/clear" not in Browser(site, "responder").inbox(item=3).source


def test_many_are_cleared_a_few_to_a_transaction_and_blocking_ones_first(site, owner, stopped_clock, monkeypatch):
    monkeypatch.setattr(clear, "AT_ONCE", 2)
    site.ask(*(todo(f"Step {number}") for number in range(4)), question())

    done = confirmation(owner, session="session").send("/clear")

    assert done.line == "2 items cleared, and the rest are on their way."
    left = [still_open(site)]
    for _ in range(2):
        stopped_clock.now += timedelta(seconds=1)
        jobs.run_due(site, "quick")
        left.append(still_open(site))
    assert (list(map(len, left)), 5 in left[0]) == ([3, 1, 0], False)
    assert clear.JOB not in [job.kind for job in jobs.queued(site)]
    with site.app.app_context():
        responders = {(item.responder_id, item.responder_name) for item in db.all(sa.select(Item))}
    assert responders == {(str(site.users["owner"]), "owner")}


def test_revoking_the_token_stops_its_agent_and_clears_what_it_opened_meanwhile(sqlite_site, sqlite_owner):
    site, loop = sqlite_site, sqlite_site.new_token(name="loop")
    site.ask(token=loop)
    page = confirmation(sqlite_owner, token=token_id(site, "loop"))
    site.ask("Meanwhile", token=loop)

    done = page.send("/clear", revoke="on")

    assert (done.line, still_open(site)) == ("2 items cleared. The token is revoked.", [])
    assert site.post("inbox_list", token=loop).status_code == 401


def test_clearing_a_workers_approval_stops_its_run(sqlite_site, sqlite_owner):
    site, bridge = sqlite_site, StandInBridge(sqlite_site)
    order = bridge.start_worker(site.add_card())
    site.call("inbox_check", token=order["token"], title="Wipe it", command="make wipe")

    confirmation(sqlite_owner, session=order["sessionId"]).send("/clear")

    assert bridge.poll()["stop"]


def test_the_page_lists_the_largest_first_and_shows_names_as_text(site, owner):
    assert "No agent has an open item." in confirmation(owner).text
    site.ask(sessionId="small")
    site.ask("One", "<b>Two</b>", token=site.new_token(name="<i>loop</i>"), sessionId="large")
    site.ask(token=site.new_token(project=site.other_project, user="neighbour"), sessionId="large")
    with site.transaction():
        site.inbox.agent(site.project).ask([question()])

    page = confirmation(owner)

    tokens = [(view.name, view.group.size) for view in page.given["tokens"]]
    assert tokens == [("<i>loop</i>", 2), ("Agents inside the host", 1), ("test agent", 1)]
    assert (page.given["sessions"][0].group.size, page.all("b"), page.all("i")) == (2, [], [])
    assert confirmation(owner, token="").send("/clear").line == "1 item cleared."


@pytest.mark.parametrize("id", ["unknown", "\0"])
def test_an_id_with_no_items_says_so(site, owner, id):
    site.ask()
    assert "That token or session has no open items." in confirmation(owner, session=id).text


def test_a_form_that_does_not_say_what_was_seen_clears_nothing(sqlite_site, sqlite_owner):
    sqlite_site.ask()
    refused = confirmation(sqlite_owner, session="session").send("/clear", newest="")
    assert (refused.status, "did not say which items" in refused.text, still_open(sqlite_site)) == (400, True, [1])
