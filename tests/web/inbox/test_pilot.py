"""The pilot and quick replies, as the inbox page shows them."""

import pytest
from web.browsing import Browser

from support.pilot import Cockpit, config_for, model  # noqa: F401
from support.site import question


@pytest.fixture
def site(make_site, sqlite_url, model):  # noqa: F811
    return make_site(sqlite_url, config=config_for(model))


def test_the_page_says_that_the_daily_cap_is_reached_until_it_is_raised(site, owner):
    cockpit = Cockpit(site).turn_on(cap="0.0001")
    assert "Daily cap reached" not in owner.inbox().text
    cockpit.ask()
    assert "Daily cap reached" in Browser(site, "responder").inbox().text
    cockpit.save(cap=1)
    assert "Daily cap reached" not in owner.inbox().text


def test_a_row_says_what_the_pilot_did_to_any_of_its_items(site, owner, model):  # noqa: F811
    model.advise("keep")
    model.advise("respond", options=[0])
    cockpit = Cockpit(site).turn_on()
    cockpit.ask("Kept", "Answered")
    cockpit.session("other")
    model.advise("snooze")
    cockpit.ask("Later", sessionId="other")

    assert "Blocking 1 item: answered by the pilot" in owner.inbox().text
    assert "back in 1 hour snoozed by the pilot" in owner.inbox(side="snoozed").text


def test_quick_replies_show_only_on_a_question_that_takes_text(site, owner):
    Cockpit(site).send("settings/replies", "add", label="Go ahead", text="Go ahead, please.")
    site.ask(question(freeText=False), sessionId="options only")
    site.ask(question())
    assert ["Go ahead" in owner.inbox(item=number).text for number in (1, 2)] == [False, True]


def test_a_quick_reply_that_sends_at_once_is_the_answer_after_what_was_picked_and_typed(site, owner):
    cockpit = Cockpit(site)
    cockpit.send("settings/replies", "add", label="Go", text="Yes: go ahead.", sendAtOnce="on")
    cockpit.send("settings/replies", "add", label="Edit me", text="Not yet.")
    site.ask(question("Plain"), question("Begun"))
    page = owner.inbox()
    (sends,) = (each["value"] for each in page.form("/items/1").controls if ":" in each.get("value", ""))

    page = page.respond(1, sends)
    assert page.form("/items/1", sends) is None
    page.respond(2, sends, option=1, text="With a header.\r\n")

    answers = [(site.item(number)["selectedOptions"], site.item(number)["answerText"]) for number in (1, 2)]
    assert answers == [([], "Yes: go ahead."), ([1], "With a header.\nYes: go ahead.")]
