from datetime import timedelta

import pytest
from web.browsing import Browser

from loupe_inbox import Pause, PullRequest, PullRequestStatus
from support import automatic, jobs
from support.site import todo

SCRIPT = "<script>alert(1)</script>"


def offers(page, number=1):
    card = page.item(number).thread.reply_card
    return card and [offer.label for offer in (card.main, *card.others)]


@pytest.mark.parametrize(
    ("person", "expected"),
    [
        ("owner", ["Retry the card", "Open the card", "Start an interactive session", "Dismiss"]),
        ("responder", ["Open the card", "Dismiss"]),
        ("reader", None),
    ],
)
def test_each_role_is_offered_what_it_may_do(sqlite_site, person, expected):
    automatic.teach_release(sqlite_site)
    automatic.paused_card(sqlite_site)
    page = Browser(sqlite_site, person).inbox()
    assert offers(page) == expected
    assert "The workflow paused card 1: fix-limit." in page.text


def test_a_responder_who_posts_retry_anyway_is_refused(sqlite_site):
    automatic.teach_release(sqlite_site)
    automatic.paused_card(sqlite_site)
    page = Browser(sqlite_site, "responder").inbox()
    form = page.form("/items/1", "dismiss")
    fields = {each["name"]: each["value"] for each in form.controls if each.get("type") == "hidden"}
    assert page.browser.request("POST", form.action, data=fields | {"do": "retry-card"}).status == 403
    assert sqlite_site.item(1)["actions"] == []


def test_the_workers_recommendation_is_the_main_action_and_its_reason_the_heading(sqlite_site):
    card, _ = automatic.card_in_review(sqlite_site)
    unfit = {"action": "retry-card", "reason": "Nothing is paused", "recommended": True}
    fit = {"action": "review", "reason": "The design must be settled first", "recommended": True}
    automatic.stop_run(sqlite_site, card, suggested_actions=[unfit, fit])
    page = Browser(sqlite_site).inbox()
    assert offers(page)[0] == "Review"
    assert page.item(1).thread.reply_card.heading == "The design must be settled first"


def test_a_dismissal_from_before_a_new_wait_is_refused(site):
    card, _ = automatic.card_in_review(site)
    old = Browser(site).inbox()
    automatic.stop_run(site, card)
    assert old.respond(1, "dismiss").status == 409
    assert site.item(1)["state"] == "open"


def test_between_a_retry_and_its_recheck_the_reply_card_is_gone(site):
    automatic.teach_release(site)
    automatic.paused_card(site)
    page = Browser(site).inbox().respond(1, "retry-card", text="Once more")
    assert (offers(page), page.form("/items/1")) == (None, None)
    assert "Retried at" in page.text


def test_text_from_the_board_and_the_worker_stays_text_and_no_link_runs_a_script(sqlite_site):
    site, bad = sqlite_site, "javascript:alert(1)"
    pull_request = PullRequest(id=1, url=bad, status=PullRequestStatus(head_sha="a"))
    document = site.add_document(SCRIPT, in_review=True, url=bad)
    card = site.add_card(
        SCRIPT, url=bad, documents=[document], pull_requests=[pull_request], pause=Pause(id=1, reason=SCRIPT)
    )
    suggestion = {"action": "dismiss", "reason": SCRIPT, "recommended": True}
    automatic.stop_run(
        site, card, kind=SCRIPT, output=f"{SCRIPT} a.py{SCRIPT}", title=SCRIPT, suggested_actions=[suggestion]
    )
    automatic.ask_workflow(site, card, SCRIPT, [SCRIPT, "b"])
    owner = Browser(site)
    for page in (owner.inbox(item=1), owner.inbox(item=2), owner.card(card), owner.get(f"{owner.home}/activity")):
        assert SCRIPT in page.text
        assert "<script>" not in page.source
        assert bad not in page.links
    assert offers(owner.inbox(item=1)) == ["Dismiss"]


def test_activity_tells_what_loupe_and_people_did(sqlite_site):
    automatic.teach_release(sqlite_site)
    automatic.stop_run(sqlite_site, automatic.paused_card(sqlite_site))
    owner = Browser(sqlite_site)
    owner.inbox().respond(1, "retry-card").respond(1, "dismiss")
    text = owner.get(f"{owner.home}/activity").text
    for said in [
        "Loupe opened item 1",
        "Review worker was blocked on #1 Export",
        "owner chose “Retry the card”",
        "owner dismissed item 1",
    ]:
        assert said in text


def test_only_an_owner_is_warned_when_jobs_lag(site, stopped_clock):
    jobs.enqueue(site, "wake", project_id=str(site.project))
    owner, warning = Browser(site), "jobs are running late"
    assert warning not in owner.inbox().text
    stopped_clock.now += timedelta(minutes=3)
    assert warning in owner.inbox().text
    assert warning in owner.get(f"{owner.home}/settings").text
    assert warning not in Browser(site, "responder").inbox().text
    jobs.run_due(site)
    assert warning not in owner.inbox().text


def test_an_agent_that_joins_an_automatic_item_does_not_become_its_sender(sqlite_site):
    automatic.paused_card(sqlite_site)
    sqlite_site.call("inbox_join", itemId=1)
    sqlite_site.call("inbox_action_run", itemId=1, action="dismiss")
    assert "From Loupe" in Browser(sqlite_site).inbox(item=1).text


def test_a_long_title_of_the_workers_is_cut_in_the_heading_and_whole_in_its_tooltip(sqlite_site, sqlite_owner):
    title, card = "The proxy refuses every push " * 4 + "to main", sqlite_site.add_card()
    automatic.stop_run(sqlite_site, card, title=title)
    for page in (sqlite_owner.inbox(), sqlite_owner.card(card)):
        assert title not in page.text
        assert title in [each.attributes.get("title") for each in page.elements]


def test_a_to_do_with_a_document_and_no_card_offers_the_suggested_links_to_it(sqlite_site, sqlite_owner):
    document = sqlite_site.add_document(in_review=True)
    suggested = [{"action": action, "reason": "It is all in there"} for action in ("open", "review")]
    sqlite_site.ask(todo(documentIds=[document], suggestedActions=suggested))
    page = sqlite_owner.inbox()
    assert offers(page) == ["Open the document", "Review"]
    assert {offer.url for offer in page.item(1).thread.reply_card.offers} == {f"/documents/{document}"}
    sqlite_site.change_document(document, in_review=False)
    assert offers(sqlite_owner.inbox()) == ["Open the document"]
