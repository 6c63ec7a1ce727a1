import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

import pytest

from loupe_inbox import Board, Person, PullRequest, Refused, Verdict
from loupe_inbox.core.changes import Subscriber
from loupe_inbox.core.events import Event
from support.forms import csrf_token
from support.site import question, review

NOTE = "Name the retry limit"
PULL_REQUEST = PullRequest(id=7, url="https://code.example/shop/pull/7", number=7)
THEIRS = Verdict(id=1, approved=True, version=1, reviewer=Person(id=2, name="responder"), at=datetime.now(UTC))


def ask_for_document(site, **fields):
    document = site.add_document(in_review=True, **fields)
    site.ask(review(reviewDocumentId=document, blocking=True))
    return document


def ask_for_pull_request(site):
    card = site.add_card(pull_requests=[PULL_REQUEST])
    site.ask(review(reviewPullRequestId=7, cardIds=[card], blocking=True))
    return card


def verdict_on_board(site, document):
    with site.transaction() as session:
        return session.get(site.host.DocumentRow, document).fields.get("verdict")


def test_a_verdict_reaches_the_board_and_completes_every_review_of_the_document(site, owner):
    document = ask_for_document(site, version=3)
    other = site.add_document()
    linking = review("Only links it", reviewDocumentId=other, documentIds=[document])
    site.ask(review(reviewDocumentId=document), question(documentIds=[document]), linking, sessionId="second")
    owner.inbox().respond(1, "review", verdict="approved", text="staging only")
    assert (verdict_on_board(site, document).reviewer, verdict_on_board(site, other)) == (
        Person(id=1, name="owner"),
        None,
    )
    assert [site.item(number)["state"] for number in (1, 2, 3, 4)] == ["answered", "answered", "open", "open"]
    result = site.item(2)["review"]
    assert (result["verdict"], result["note"], result["reviewedVersionNumber"]) == ("approved", "staging only", 3)
    assert owner.inbox(item=2).item(2).finality == "final"


def test_requesting_changes_needs_a_note_unless_the_version_has_an_open_comment(sqlite_site, sqlite_owner):
    document = ask_for_document(sqlite_site)
    page = sqlite_owner.inbox()
    assert page.respond(1, "review", text=NOTE).status == 422
    refused = page.respond(1, "review", verdict="changes-requested", text=" ")
    assert (refused.status, [choice.checked for choice in refused.item(1).choices]) == (422, [False, True])
    sqlite_site.change_document(document, open_comments=1)
    page.respond(1, "review", verdict="changes-requested")
    assert verdict_on_board(sqlite_site, document).approved is False


def test_a_pull_request_review_always_needs_a_note_for_changes_and_stays_in_the_inbox(site, owner):
    ask_for_pull_request(site)
    site.board.record_verdict = lambda *arguments, **named: pytest.fail("The board has no part in it")
    page = owner.inbox()
    assert page.respond(1, "review", verdict="changes-requested").status == 422
    page.respond(1, "review", verdict="changes-requested", text=NOTE)
    result = site.item(1)["review"]
    assert (result["verdict"], result["note"], result["reviewerName"]) == ("changes-requested", NOTE, "owner")


@pytest.mark.parametrize(
    "change",
    [{"version": 2}, {"verdict": replace(THEIRS, id=2)}, {"verdict": replace(THEIRS, withdrawn_at=THEIRS.at)}],
    ids=["a new version", "a newer verdict", "a withdrawn verdict"],
)
def test_a_stale_form_cannot_review_a_document_and_keeps_its_note(sqlite_site, sqlite_owner, change):
    document = ask_for_document(sqlite_site, verdict=THEIRS)
    page = sqlite_owner.inbox()
    sqlite_site.change_document(document, **change)
    refused = page.respond(1, "review", verdict="approved", text=NOTE)
    assert (refused.status, refused.item(1).text, sqlite_site.item(1)["state"]) == (409, NOTE, "open")
    assert verdict_on_board(sqlite_site, document) == change.get("verdict", THEIRS)
    assert not any(choice.checked for choice in refused.item(1).choices)


def test_a_stale_form_cannot_review_a_changed_address(sqlite_site, sqlite_owner):
    card = ask_for_pull_request(sqlite_site)
    page = sqlite_owner.inbox()
    sqlite_site.change_card(card, pull_requests=[replace(PULL_REQUEST, url="https://code.example/shop/pull/8")])
    refused = page.respond(1, "review", verdict="approved", text=NOTE)
    assert (refused.status, refused.item(1).text, sqlite_site.item(1)["state"]) == (409, NOTE, "open")


def test_a_board_that_refuses_or_fails_after_writing_leaves_nothing_behind(site, owner):
    document = ask_for_document(site)
    page, record = owner.inbox(), site.board.record_verdict

    def record_then_raise(error, *arguments, **named):
        record(*arguments, **named)
        site.db.session.flush()
        raise error

    for error, status, message in [(Refused("Not your own design."), 409, "Not your own"), (KeyError(), 503, "board")]:
        site.board.record_verdict = partial(record_then_raise, error)
        refused = page.respond(1, "review", verdict="approved", text=NOTE)
        assert (refused.status, refused.item(1).text) == (status, NOTE)
        assert message in refused.item(1).refusal("response")
        assert (verdict_on_board(site, document), site.item(1)["state"]) == (None, "open")


def test_the_boards_verdict_is_undone_when_our_half_of_the_transaction_fails(site, owner, monkeypatch):
    document = ask_for_document(site)
    broken = Subscriber((Event,), lambda change, events: 1 / 0)
    monkeypatch.setattr(site.app.extensions["loupe_inbox"].wiring, "subscribers", [broken])
    with pytest.raises(ZeroDivisionError):
        owner.inbox().respond(1, "review", verdict="approved")
    assert (verdict_on_board(site, document), site.item(1)["state"]) == (None, "open")


def test_a_double_submit_records_one_verdict_and_another_verdict_is_refused(site, owner):
    document = ask_for_document(site)
    page = owner.inbox()
    page.respond(1, "review", verdict="approved")
    first = verdict_on_board(site, document)
    assert page.respond(1, "review", verdict="approved").status == 200
    refused = page.respond(1, "review", verdict="changes-requested", text=NOTE)
    assert (refused.status, verdict_on_board(site, document)) == (409, first)
    assert NOTE in refused.text


@pytest.mark.postgres
@pytest.mark.parametrize(("rival", "statuses"), [("owner", [303, 303]), ("responder", [303, 409])])
def test_two_submits_at_once_record_one_verdict(site, rival, statuses):
    document, together = ask_for_document(site), threading.Barrier(2)
    home = f"/inbox/projects/{site.project}"

    def submit(person):
        client = site.visitor(person)
        fields = {"csrf_token": csrf_token(client.get(home).text), "verdict": "approved", "target": "1//"}
        together.wait(30)
        return client.post(f"{home}/items/1", data=fields | {"do": "review"}).status_code

    with ThreadPoolExecutor(2) as threads:
        assert sorted(threads.map(submit, ["owner", rival])) == statuses
    assert site.item(1)["review"]["reviewerName"] == verdict_on_board(site, document).reviewer.name


def test_a_removed_target_can_only_be_declined_and_a_finished_review_keeps_its_label(sqlite_site, sqlite_owner):
    card, document = ask_for_pull_request(sqlite_site), ask_for_document(sqlite_site)
    page = sqlite_owner.inbox().respond(2, "review", verdict="approved")
    sqlite_site.change_card(card, pull_requests=[])
    sqlite_site.delete_document(document)
    refused = page.respond(1, "review", verdict="approved", text=NOTE)
    assert (refused.status, refused.item(1).text, refused.form("/items/1", "review")) == (409, NOTE, None)
    assert "No longer available" in refused.text
    assert (refused.item(2).review.target_label, refused.item(2).outcome) == ("Tech design", "approved")
    refused.respond(1, "decline")
    assert sqlite_site.item(1)["state"] == "declined"


def test_with_no_record_verdict_the_result_lives_in_the_inbox(sqlite_site, sqlite_owner):
    document = ask_for_document(sqlite_site)
    sqlite_site.board.record_verdict = partial(Board.record_verdict, sqlite_site.board)
    sqlite_owner.inbox().respond(1, "review", verdict="approved")
    assert (sqlite_site.item(1)["review"]["verdict"], verdict_on_board(sqlite_site, document)) == ("approved", None)
