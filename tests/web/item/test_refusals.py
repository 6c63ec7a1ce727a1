"""Whatever stops a response, nothing is recorded and what was typed comes back."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from flask_wtf import CSRFProtect
from web.browsing import SCRIPT, Browser

from support.forms import answer_fields
from support.site import question

TYPED = "Words that took a while"


def test_a_response_to_an_older_revision_gets_409_and_keeps_the_text_but_not_the_pick(site, owner):
    site.ask(question(key="format"))
    page = owner.inbox()
    site.ask(question(key="format", options=["XML", "CSV"]))
    refused = page.respond(1, option=0, text=TYPED)
    assert (refused.status, site.item(1)["state"]) == (409, "open")
    assert TYPED in refused.text
    assert not any(choice.checked for choice in refused.item(1).choices)
    refused.respond(1, option=1, text=TYPED)
    assert site.item(1)["selectedOptions"] == [1]


def test_a_response_to_a_withdrawn_item_keeps_the_text_and_the_pick(sqlite_site, sqlite_owner):
    sqlite_site.ask()
    page = sqlite_owner.inbox()
    sqlite_site.call("inbox_withdraw", itemId=1, reason="Found it")
    refused = page.respond(1, option=1, text=TYPED)
    assert (refused.status, [choice.checked for choice in refused.item(1).choices]) == (409, [False, True])
    assert TYPED in refused.text


def test_nobody_replaces_a_response_that_they_have_not_seen(sqlite_site, sqlite_owner):
    sqlite_site.ask("First", "Second")
    page = sqlite_owner.inbox()
    Browser(sqlite_site, "responder").inbox().respond(1, option=0)
    refused = page.respond(1, option=1, text=TYPED)
    assert (refused.status, sqlite_site.item(1)["selectedOptions"]) == (409, [0])
    assert "responder responded in the meantime" in refused.text
    assert refused.item(1).text == TYPED
    refused.respond(1, option=1)
    assert sqlite_site.item(1)["selectedOptions"] == [1]


@pytest.mark.postgres
def test_of_two_people_who_answer_at_once_exactly_one_wins(site):
    clients, together = [site.visitor("owner"), site.visitor("responder")], threading.Barrier(2)
    home = f"/inbox/projects/{site.project}"
    site.ask(*(f"Question {number}" for number in range(5)))

    def answer(number, option):
        fields = answer_fields(clients[option].get(home).text, option) | {"seen": 0, "text": TYPED}
        together.wait(30)
        return clients[option].post(f"{home}/items/{number}", data=fields)

    with ThreadPoolExecutor(2) as threads:
        for number in range(1, 6):
            responses = list(threads.map(answer, [number] * 2, [0, 1]))
            (winner,) = site.item(number)["selectedOptions"]
            assert (responses[winner].status_code, responses[1 - winner].status_code) == (303, 409)
            assert TYPED in responses[1 - winner].text


@pytest.mark.postgres
def test_a_form_that_is_wrong_stores_nothing_and_keeps_the_text(site, owner):
    site.ask()
    page = owner.inbox()
    for do, fields in [
        ("answer", {"text": TYPED + "\x00"}),
        ("answer", {"text": TYPED + "x" * 10_000}),
        ("answer", {"text": TYPED, "option": 2}),
        ("answer", {"text": TYPED, "option": [0, 1]}),
        ("answer", {"text": TYPED, "option": "\x00"}),
        ("answer", {"text": TYPED, "revision": "9" * 30}),
        ("decline", {"text": TYPED + "x" * 10_000}),
        ("reply", {"text": TYPED + "x" * 2_000}),
        ("reply", {"text": TYPED + "\x00"}),
    ]:
        refused = page.respond(1, do, **fields)
        assert refused.status == 422, (do, fields)
        assert fields["text"].strip("\x00") in refused.text
        assert refused.item(1).refusal("reply" if do == "reply" else "response") in refused.text
    assert page.respond(1).status == page.respond(1, "reply", text=" ").status == 422
    assert page.respond(1, None, text=TYPED).status == 400
    assert page.reload().inbox.cursor == page.inbox.cursor


def test_a_line_break_counts_as_one_character_as_it_does_in_the_browser(sqlite_site, sqlite_owner):
    sqlite_site.ask()
    sqlite_owner.inbox().respond(1, text="x\r\n" * 4_999 + "xx")
    assert len(sqlite_site.item(1)["answerText"]) == 10_000


@pytest.mark.parametrize("before_mount", [None, lambda app, db: CSRFProtect(app)], ids=["alone", "CSRFProtect"])
def test_an_expired_csrf_token_keeps_the_text_and_the_form_works_again(make_site, sqlite_url, before_mount):
    site = make_site(sqlite_url, before_mount=before_mount)
    site.ask()
    refused = Browser(site).inbox().respond(1, option=1, text=TYPED, csrf_token="old")
    assert (refused.status, refused.item(1).text, site.item(1)["state"]) == (400, TYPED, "open")
    refused.respond(1, option=1)
    assert site.item(1)["state"] == "answered"


def test_our_script_hears_a_refusal_in_a_header_and_gets_a_fresh_token(sqlite_site, sqlite_owner):
    sqlite_site.ask()
    page = sqlite_owner.inbox()
    expired = page.respond(1, option=1, csrf_token="old", headers=SCRIPT).response
    assert (expired.status_code, expired.headers["Loupe-Inbox"]) == (200, "expired")
    refused = page.respond(1, csrf_token=expired.json["token"], headers=SCRIPT)
    assert (refused.status, refused.response.headers["Loupe-Inbox"]) == (200, "refused")
    assert "Pick an option or write an answer." in refused.text
    sqlite_owner.get("/logout")
    assert page.respond(1, option=1, headers=SCRIPT).response.headers["Loupe-Inbox"] == "login"


def fail(*arguments):
    raise RuntimeError("The board is down")


@pytest.mark.parametrize(
    ("happens", "status"),
    [
        pytest.param(lambda site, owner: owner.get("/logout"), 401, id="the login expires"),
        pytest.param(lambda site, owner: site.set_role("owner", "READER"), 403, id="the role is lowered"),
        pytest.param(lambda site, owner: site.set_flag("inbox.enabled", False), 404, id="the inbox is turned off"),
        pytest.param(lambda site, owner: setattr(site.board, "role", fail), 503, id="the board fails"),
    ],
)
def test_text_comes_back_alone_when_the_page_cannot_be_shown(sqlite_site, sqlite_owner, happens, status):
    sqlite_site.ask("A secret title")
    page = sqlite_owner.inbox()
    happens(sqlite_site, sqlite_owner)
    rescued = page.respond(1, text=TYPED)
    assert rescued.status == status
    assert TYPED in rescued.text
    assert "A secret title" not in rescued.source


def test_while_the_database_is_away_pages_say_so_and_text_comes_back(make_site, postgres, postgres_url):
    site = make_site(postgres_url)
    site.ask(question(freeText=True))
    owner = Browser(site)
    page = owner.inbox()
    postgres.stop()
    try:
        rescued, listed = page.respond(1, text=TYPED), owner.get(owner.home)
    finally:
        postgres.start()
    assert (rescued.status, TYPED in rescued.text, "can't be reached" in rescued.text) == (503, True, True)
    assert listed.status == 503
    page.respond(1, text=TYPED)
    assert site.item(1)["answerText"] == TYPED


def test_logging_in_again_after_sending_a_form_returns_to_the_item(sqlite_site, sqlite_owner):
    sqlite_site.ask()
    page = sqlite_owner.inbox()
    for ending in ("/items/1", "/snooze", "/selection"):
        sqlite_owner.get("/logout")
        login = page.send(ending)
        assert login.path == "/login"
        back = sqlite_owner.get("/login", query_string={"as": "owner", "next": login.query["next"]})
        assert (back.path, back.shown) == (sqlite_owner.home, [1])
    assert sqlite_site.item(1)["state"] == "open"


@pytest.mark.postgres
def test_a_form_for_no_item_is_not_found(site, owner):
    site.ask()
    fields = answer_fields(owner.inbox().source)
    for number in ("2", "0", "9" * 30, "%00", "nonsense"):
        assert owner.request("POST", f"{owner.home}/items/{number}", data=fields).status == 404
