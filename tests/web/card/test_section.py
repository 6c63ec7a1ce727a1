import pytest
from web.browsing import BACKGROUND, SCRIPT, Browser, decline

from support.site import question, todo

TYPED = "Words that took a while"
ELSEWHERE = [
    *["https://evil.example/", "//evil.example", "/\\evil.example", "/\t/evil.example", "/\n/evil.example"],
    *["\\\\evil.example", " //evil.example", "javascript:alert(1)", "evil.example", "http:evil.example"],
    *["http://localhost//evil.example", "http://localhost.evil.example/", "http://localhost@evil.example/", ""],
]


@pytest.fixture
def card(sqlite_site):
    card = sqlite_site.add_card()
    sqlite_site.ask(question(cardIds=[card]), context="Old context")
    return card


def numbers(views):
    return [view.item.number for view in views]


def test_open_items_come_first_then_the_ten_newest_closed_and_a_named_one_replaces_the_oldest(site, owner):
    card = site.add_card()
    site.ask(*(todo(f"To-do {number}", cardIds=[card]) for number in range(1, 15)), todo("Elsewhere"))
    decline(site, *range(12, 2, -1))
    assert not owner.card(card).section.has_more_closed
    decline(site, 13, 1)
    page = owner.card(card)
    assert (numbers(page.section.open), numbers(page.section.closed)) == ([2, 14], [1, 13, *range(3, 11)])
    assert f"{owner.home}?side=closed&card={card}" in page.links
    assert numbers(owner.card(card, inbox_item=12).section.closed) == [1, 13, *range(3, 10), 12]


def test_an_item_shows_the_context_of_the_newest_ask_that_holds_it(sqlite_site, sqlite_owner, card):
    sqlite_site.ask("Mine", context="**New** context", sessionId="joiner")
    sqlite_site.call("inbox_join", itemId=1, sessionId="joiner")
    page = sqlite_owner.card(card)
    assert "New context" in page.text
    assert "Old context" not in page.text
    assert f"{sqlite_owner.home}?item=1" in page.links


def test_a_card_with_no_item_shows_nothing_but_can_receive_its_first(sqlite_site, sqlite_owner):
    card = sqlite_site.add_card()
    page = sqlite_owner.card(card)
    assert "Inbox items" not in page.text
    assert page.section is not None
    sqlite_site.ask(question(cardIds=[card]))
    assert "Which format?" in sqlite_owner.get(f"{sqlite_owner.home}/card?id={card}", headers=BACKGROUND).text
    sqlite_site.set_flag("live_updates.enabled", False)
    assert sqlite_owner.card(sqlite_site.add_card()).section is None


def test_a_response_returns_to_the_page_it_came_from(sqlite_site, sqlite_owner, card):
    sent = sqlite_owner.card(card, tab="conversation").respond(1, option=0, follow=False)
    assert sent.response.location == f"/projects/1/cards/{card}?tab=conversation#inbox-item-1"
    assert sqlite_site.item(1)["state"] == "answered"
    assert sqlite_owner.inbox().line is None


def test_a_section_in_a_drawer_returns_to_the_card_and_not_to_the_drawers_address(sqlite_owner, card):
    for headers in ({"Accept": "*/*"}, {"Accept": "text/html", "Turbo-Frame": "drawer"}):
        assert sqlite_owner.card(card, headers, fragment=1).section.return_to == f"/projects/1/cards/{card}"


def test_a_return_address_cannot_leave_the_site(sqlite_owner, card):
    page = sqlite_owner.card(card)
    for target in ELSEWHERE:
        assert page.respond(1, option=0, next=target, follow=False).response.location == f"{sqlite_owner.home}?item=1"
        assert page.respond(1, option=1, next=target, follow=False).status == 409


@pytest.mark.postgres
def test_a_refusal_shows_once_beside_its_item_with_text_too_long_for_a_cookie(site, owner):
    card, long = site.add_card(), " ".join(str(number**3) for number in range(1500))
    site.ask(question("First", cardIds=[card]), question("Second", cardIds=[card]))
    refused = owner.card(card).respond(2, option=[1, "\x00"], text=long)
    assert refused.path == f"/projects/1/cards/{card}"
    assert (refused.item(2).text, refused.item(2).choices[1].checked) == (long, True)
    assert (bool(refused.item(1).refusal("response")), bool(refused.item(2).refusal("response"))) == (False, True)
    assert refused.reload().item(2).typed is None


def test_a_refusal_is_shown_to_nobody_else(sqlite_site, sqlite_owner, card):
    sqlite_owner.card(card).respond(1, option=9, text=TYPED, follow=False)
    assert TYPED not in Browser(sqlite_site, "responder").card(card).text
    sqlite_owner.get("/login?as=responder")
    assert TYPED not in sqlite_owner.card(card).text


def test_an_expired_token_on_a_card_keeps_the_text_on_the_inbox_page(sqlite_owner, card):
    refused = sqlite_owner.card(card).respond(1, text=TYPED, csrf_token="old")
    assert (refused.status, refused.item(1).text) == (400, TYPED)


def test_our_script_gets_the_section_back(sqlite_owner, card):
    page = sqlite_owner.card(card)
    refused = page.respond(1, headers=SCRIPT)
    assert (refused.response.headers["Loupe-Inbox"], numbers(refused.section.open)) == ("refused", [1])
    done = page.respond(1, option=0, headers=SCRIPT)
    assert (done.response.headers["Loupe-Inbox"], numbers(done.section.closed)) == ("done", [1])
