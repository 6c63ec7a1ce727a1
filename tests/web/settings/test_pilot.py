"""The pilot's page, its pill and quick replies, with scripts off."""

from datetime import timedelta

import pytest
from web.browsing import Browser

from loupe_inbox.web.settings import pilot as pilot_page
from support import automatic
from support.approvals import approval, update
from support.jobs import run_due
from support.pilot import Cockpit, config_for, model  # noqa: F401
from support.site import question


@pytest.fixture
def site(make_site, database_url, model):  # noqa: F811
    made = make_site(database_url, config=config_for(model))
    made.model = model
    return made


def page_of(browser, path="pilot"):
    return browser.get(f"{browser.home}/{path}")


def ticked(page):
    return {each["name"] for each in page.form("/pilot", "save").controls if "checked" in each}


@pytest.mark.postgres
def test_an_owner_goes_from_off_through_shadow_and_back_to_safe(site, owner):
    assert ("off for this whole site" in page_of(owner).text, "Pilot" in owner.inbox().text) == (True, False)
    site.set_flag("pilot.enabled", True)
    site.ask()

    page = page_of(owner).send("/pilot", "on")
    assert (ticked(page), "$0.00 of $1.00 spent today" in page.text) == ({"shadow"}, True)
    assert "Enable on 1 active session" in page.text

    settings = {"cap": "2.5", "rule": "Hide build news.", "defaultOn": "on", "autoRespond": "on", "schedule": "on"}
    asking = page.send("/pilot", "save", **settings)
    assert ("Leave shadow mode?" in asking.text, "Hide build news." in asking.text) == (True, True)
    assert ticked(page_of(owner)) == {"shadow"}
    page = asking.send("/pilot", "save", **settings).send("/pilot", "session", enabled="on", rule="Only deploys.")
    assert ticked(page) == {"defaultOn", "autoRespond", "schedule"}

    asking = page.send("/pilot", "off")
    assert ("Turn Inbox Pilot off?" in asking.text, "Pilot is on" in asking.text) == (True, True)
    page = asking.send("/pilot", "off").send("/pilot", "on")
    assert ticked(page) == {"shadow"}
    assert all(words in page.text for words in ["Hide build news.", "Only deploys.", "session Off", "of $2.50"])


@pytest.mark.parametrize("cap", ["101", "-1", "NaN", "lots", ""])
def test_a_refused_cap_keeps_the_rule_that_was_typed(sqlite_site, cap):
    refused = Cockpit(sqlite_site).turn_on().send("pilot", "save", expect=422, cap=cap, rule="A long thought")

    assert ("A long thought" in refused.text, "data-live" in refused.text) == (True, False)


@pytest.mark.postgres
@pytest.mark.parametrize(("outcome", "label"), [("hide", "hidden"), ("archive", "archived")])
def test_what_is_set_aside_can_be_found_and_brought_back_even_with_the_pilot_off(site, outcome, label):
    site.model.advise(outcome, "Only <b>news</b>.")
    Cockpit(site).turn_on().ask(update("Nightly build"))
    site.set_flag("pilot.enabled", False)
    responder = Browser(site, "responder")
    assert (responder.inbox().titles, responder.inbox(q="nightly").titles) == ([], ["Nightly build"])

    page = responder.inbox(side="aside")

    for words in ["Set aside · 1", f"{label} by the pilot", "Pilot took a look", "Only <b>news</b>.", "main$0.00013"]:
        assert words in page.text
    assert "Bring back" not in Browser(site, "reader").inbox(side="aside").text
    assert "was overruled" in page.respond(1, "undo-pilot").text
    assert responder.inbox().titles == ["Nightly build"]
    assert "overruled the pilot on item 1" in page_of(responder, "activity").text


def test_a_response_says_who_sent_it_and_a_person_can_make_it_their_own(site, owner):
    site.model.advise("respond", options=[1])
    Cockpit(site).turn_on().ask(question(), question("Another"))
    page = owner.inbox()
    assert ("Sent by the pilot" in page.text, "Answered by" in page.text) == (True, False)

    assert "Answered by owner" in page.respond(1, option="1").text
    assert not site.item(1)["respondedByPilot"]


def test_a_scheduled_response_shows_and_can_be_cancelled(site, owner, stopped_clock):
    site.model.advise("respond-later", text="Go ahead", sendAt=(stopped_clock.now + timedelta(hours=3)).isoformat())
    Cockpit(site).turn_on().ask()
    page = owner.inbox()
    assert ("will respond in 3 hours" in page.text, "Go ahead" in page.text) == (True, True)

    page.respond(1, "undo-pilot")

    stopped_clock.now += timedelta(hours=4)
    run_due(site)
    assert site.item(1)["state"] == "open"


@pytest.mark.postgres
def test_shadow_mode_shows_how_often_the_pilot_agreed(site, owner):
    for _ in range(2):
        site.model.advise("respond", options=[1])
    Cockpit(site).turn_on(shadow=True).ask("One", "Two")
    assert "would have responded" in owner.inbox().text

    owner.inbox().respond(1, option="1").respond(2, option="0")

    page = page_of(Browser(site, "reader"))
    assert ("agreed with people 1 of 2 times" in page.text, page.forms) == (True, [])


@pytest.mark.postgres
def test_a_dry_run_is_logged_and_the_cap_is_announced(site, owner):
    Cockpit(site).turn_on(cap="0.0001").ask()
    assert "Daily cap reached" in page_of(owner).text
    site.model.advise("snooze")

    page_of(owner).send("/pilot", "dry-run", item="1")

    run_due(site)
    assert "In a dry run, the pilot would have snoozed it" in page_of(owner).text
    assert owner.inbox().titles == ["Which format?"]


def test_a_dry_run_offers_only_the_items_that_it_would_take(site, owner):
    site.ask("Before the pilot", sessionId="old")
    cockpit = Cockpit(site).turn_on()
    cockpit.ask()
    cockpit.session("worker")
    automatic.paused_card(site)
    automatic.stop_run(site, site.add_card(), session_id="worker")

    offered = [each["value"] for each in page_of(owner).all("option")]

    taken = [str(n) for n in (4, 3, 2, 1) if page_of(owner).send("/pilot", "dry-run", item=n).status == 200]
    assert offered == taken == ["4", "2"]


@pytest.mark.postgres
def test_quick_replies_are_kept_in_order_and_offered_on_questions_without_the_pilot(site, owner):
    page = page_of(owner, "settings/replies")
    for label in ["Go ahead", "Not now", "Not now"]:
        page = page.send("/replies", "add", label=label, text=f"{label}, please.")
    refused = page.send("/replies", "add", label=" ", text="Typed with care")
    assert (refused.status, "Typed with care" in refused.text) == (422, True)
    site.ask()

    page = page.send("/replies", "top")

    assert [each.label for each in owner.inbox().item(1).quick_replies] == ["Not now", "Go ahead"]
    page.send("/replies", "save", label="Later", text="Later.")
    page.send("/replies", "top").send("/replies", "delete")
    assert [each.text for each in owner.inbox().item(1).quick_replies] == ["Later."]


def test_a_quick_reply_may_be_sent_at_once_unless_it_has_something_to_fill_in(site, owner):
    page = page_of(owner, "settings/replies").send("/replies", "add", label="Go", text="Go.", sendAtOnce="on")
    assert [each["name"] for each in page.form("/replies", "save").controls if "checked" in each] == ["sendAtOnce"]

    refused = page.send("/replies", "save", label="Go", text="Ask {name}.", sendAtOnce="on")
    assert (refused.status, "can't be sent at once" in refused.text) == (422, True)
    assert '"sendAtOnce": true' in site.command("export", "--project", str(site.project)).output
    assert not page.send("/replies", "save", label="Go", text="Ask {name}.").given["replies"][0][0].send_at_once


@pytest.mark.postgres
def test_a_new_session_is_listed_with_the_defaults_that_it_will_take(site, owner):
    site.ask(sessionId="old")
    cockpit = Cockpit(site).turn_on(defaultOn=True, defaultAutoRespond=True)
    for id, card in [("new", site.add_card()), ("newer", site.add_card())]:
        with site.transaction():
            site.inbox.report_run(site.project, id, card_id=card, state="running", session_id=id)

    assert all(words in page_of(owner).text for words in ["old Off", "new On, may reply"])
    site.model.advise("respond", options=[0])
    assert cockpit.ask("Routine", sessionId="new").status == "applied"
    assert all(words in page_of(owner).send("/pilot", "all-on").text for words in ["newer On, may reply", "old On "])
    assert "old On, may" not in page_of(owner).text


def test_every_active_session_can_be_reached_and_saving_one_stays_on_its_page(site, owner, monkeypatch):
    monkeypatch.setattr(pilot_page, "SESSIONS_SHOWN", 2)
    for id in "abc":
        site.ask(sessionId=id)
    Cockpit(site).turn_on()

    def listed(page):
        return [(row.id, bool(row.fields.get("enabled"))) for row in page.given["sessions"]]

    first = page_of(owner)
    (link,) = [each for each in first.links if "sessions=" in each]
    assert listed(first) == [("a", False), ("b", False)]
    assert listed(owner.get(link).send("/pilot", "session", enabled="on")) == [("c", True)]
    assert listed(page_of(owner, "pilot?sessions=99")) == [("c", True)]


@pytest.mark.parametrize(("do", "fields"), [("dry-run", {"item": "1"}), ("dry-run-session", {})])
def test_a_rule_is_tried_as_typed_and_stays_in_its_field_unsaved(site, owner, do, fields):
    cockpit = Cockpit(site).turn_on(rule="The project's rule.")
    cockpit.session(rule="The session's rule.")
    cockpit.ask()
    site.model.advise("snooze")

    page = page_of(owner).send("/pilot", do, rule="A <draft>.", **fields)
    run_due(site)
    cockpit.ask("A real one")

    tried, real = (request["messages"][0]["content"] for request in site.model.requests[1:])
    rules = ["A <draft>.", "The project's rule.", "The session's rule."]
    assert [rule in tried for rule in rules] == [True, do != "dry-run", do == "dry-run"]
    assert [rule in real for rule in rules] == [False, True, True]
    assert all(words in page.reload().text for words in ["A <draft>.", "not saved", "would have snoozed it"])
    assert "<draft>" not in page_of(owner).text + Browser(site, "reader").get(page.response.request.full_path).text


def test_a_refused_dry_run_keeps_the_rule_that_was_typed(sqlite_site):
    cockpit = Cockpit(sqlite_site).turn_on()
    sqlite_site.ask(approval())

    for do, status in [("dry-run", 422), ("dry-run-session", 409)]:
        typed = {"item": "1"} if do == "dry-run" else {"sessionId": "session"}
        assert "A long thought" in cockpit.send("pilot", do, expect=status, rule="A long thought", **typed).text


def test_doctor_names_what_the_pilot_lacks(sqlite_url, make_site):
    config = {"LOUPE_INBOX_PILOT_URL": "http://127.0.0.1:1/v1", "LOUPE_INBOX_PILOT_MODEL": "main"}
    site = make_site(sqlite_url, config=config)
    assert "PILOT_PRICES" not in site.command("doctor").output

    site.set_flag("pilot.enabled", True)

    assert "LOUPE_INBOX_PILOT_PRICES: main" in site.command("doctor").output
    assert "main is never called" in page_of(Browser(site)).text
