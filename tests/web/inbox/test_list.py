import uuid
from datetime import timedelta

import pytest
from web.browsing import Browser, ask_each, decline

from loupe_inbox import PullRequest
from support import automatic
from support.site import question, review, todo


def test_blocking_asks_come_first_and_each_group_is_oldest_first(site, owner):
    ask_each(site, todo("Old to-do"), "Old question", todo("New to-do"), "New question")
    page = owner.inbox()
    assert page.titles == ["Old question", "New question", "Old to-do", "New to-do"]
    assert [row.blocking for row in page.inbox.rows] == [True, True, False, False]
    assert "Open · 4" in page.text


def test_a_row_is_one_ask_with_its_first_title_and_the_icon_of_its_first_open_item(sqlite_site, sqlite_owner):
    sqlite_site.ask(todo("First", blocking=True), "Second")
    decline(sqlite_site, 1)
    assert [(row.title, row.kind.name) for row in sqlite_owner.inbox().inbox.rows] == [("First", "Question")]
    decline(sqlite_site, 2)
    assert [row.kind.name for row in sqlite_owner.inbox(side="closed").inbox.rows] == ["To-do"]


def test_a_rows_line_names_its_first_card_or_else_its_source(sqlite_site, sqlite_owner, stopped_clock):
    cards = [sqlite_site.add_card(title) for title in ("Old name", "Cart", "Tax")]
    sqlite_site.ask(question(cardIds=cards[:2]), question("And?", cardIds=cards[1:]))
    sqlite_site.ask(todo(), sessionId="other")
    sqlite_site.change_card(cards[0], title="Checkout")
    stopped_clock.now += timedelta(hours=2)
    page = sqlite_owner.inbox()
    assert "#1 Checkout +2 · 2h · Blocking" in page.text
    assert "Agent · 2h" in page.text
    sqlite_site.delete_card(cards[0])
    assert sqlite_owner.inbox().inbox.rows[0].source == "#1 Old name"


@pytest.mark.postgres
def test_a_closed_ask_says_how_it_ended_and_the_newest_close_is_first(site, owner):
    design = site.add_document()
    ask_each(site, "A", todo("B", blocking=True), "C", "D", review("E", reviewDocumentId=design, blocking=True))
    owner.inbox(item=5).respond(5, "review", verdict="changes-requested", text="More")
    site.call("inbox_withdraw", itemId=4, reason="Found it")
    site.call("inbox_answer", itemId=1, selectedOptions=[0])
    decline(site, 3)
    site.call("inbox_done", itemId=2)
    site.ask(todo("F"))
    assert [(row.title, row.outcome) for row in owner.inbox(side="closed").inbox.rows] == [
        *[("F", "still open"), ("B", "done"), ("C", "declined")],
        *[("A", "answered"), ("D", "withdrawn"), ("E", "changes requested")],
    ]


@pytest.mark.postgres
def test_a_filter_keeps_an_ask_when_any_of_its_items_passes(site, owner):
    card = site.add_card()
    site.ask("Mixed", todo(cardIds=[card]), sessionId="mixed")
    ask_each(site, "Plain", todo("Loose"), todo("Loose on the card", cardIds=[card]))
    assert owner.inbox(type="todo").titles == ["Mixed", "Loose", "Loose on the card"]
    assert owner.inbox(type="question").titles == ["Mixed", "Plain"]
    assert owner.inbox(card=card).titles == ["Mixed", "Loose on the card"]
    assert owner.inbox(card=card, type="question").titles == ["Mixed"]
    assert owner.inbox(type="workflow").titles == []
    decline(site, 1, 3)
    assert owner.inbox(side="closed", type="question").titles == ["Plain", "Mixed"]
    assert owner.inbox(side="closed", card=card).titles == ["Mixed", "Loose on the card"]


def test_the_closed_side_has_ten_to_a_page(site, owner):
    ask_each(site, *(todo(f"Ask {number}") for number in range(1, 21)))
    pages = [owner.inbox(side="closed", page=number) for number in (1, 2, 3)]
    assert [title for page in pages for title in page.titles] == [f"Ask {number}" for number in range(20, 0, -1)]
    assert [(len(page.titles), page.inbox.has_more) for page in pages] == [(10, True), (10, False), (0, False)]


def test_the_open_side_shows_a_hundred_rows_and_then_the_rest(sqlite_site, sqlite_owner):
    for batch in range(6):
        sqlite_site.ask(*(todo(f"To-do {batch * 20 + each}") for each in range(20)))
    page = sqlite_owner.inbox()
    assert (len(page.titles), page.inbox.has_more) == (100, True)
    rest = sqlite_owner.get(next(link for link in page.links if "rows=" in link))
    assert (rest.titles, rest.inbox.has_more) == ([f"To-do {number}" for number in range(120)], False)


def test_every_item_that_the_badge_counts_can_be_reached_from_the_list(site, owner):
    cards = [site.add_card(), site.add_card()]
    site.ask("No card", todo("Several cards", cardIds=cards), sessionId="open")
    site.ask("Answered", todo("Left behind"), todo("Left behind too", cardIds=cards[:1]), sessionId="closed")
    site.ask(todo("Never blocked"), sessionId="loose")
    site.call("inbox_join", itemId=1, sessionId="joiner")
    decline(site, 3)
    site.delete_card(cards[0])
    page = owner.inbox()
    opened = [owner.get(row.url) for row in page.inbox.rows]
    reached = {number for each in opened for number in each.shown if each.form(f"/items/{number}", "decline")}
    assert (reached, page.inbox.open_items) == ({1, 2, 4, 5, 6}, 5)
    assert all(each.inbox.rows[place].current for place, each in enumerate(opened))


def test_an_empty_inbox_says_that_nothing_needs_you(sqlite_owner):
    page = sqlite_owner.inbox()
    assert "Nothing needs you" in page.text
    assert f"{sqlite_owner.home}?side=closed" in page.links


@pytest.mark.postgres
def test_a_search_lists_each_ask_once_by_its_best_item(site, owner):
    site.ask("Plain first item", question("Export it?"), question("Export it now?"), sessionId="title")
    ask_each(site, question("In the body", body="two exports"), todo("Loose", body="export"), "Unrelated")
    decline(site, 4)
    page = owner.inbox(q="exports", side="closed")
    assert [(row.title, row.outcome) for row in page.inbox.rows] == [
        *[("Export it now?", None), ("Loose", None), ("In the body", "declined")]
    ]
    assert owner.inbox(q="export", type="todo").titles == ["Loose"]
    assert owner.inbox(q="export", type="question").titles == ["Export it now?", "In the body"]
    assert owner.inbox(q="#6").shown == [6]
    assert owner.inbox(q="#66").titles == owner.inbox(q='"').titles == []


@pytest.mark.postgres
def test_search_results_have_twenty_five_to_a_page_however_large_the_asks(site, owner):
    for number in range(27):
        site.ask(*(question(f"Export {number} part {part}") for part in range(5)), sessionId=f"session {number}")
    first, second = owner.inbox(q="export"), owner.inbox(q="export", page=2)
    assert first.titles + second.titles == [f"Export {number} part 4" for number in range(26, -1, -1)]
    assert (len(first.titles), first.inbox.has_more, second.inbox.has_more) == (25, True, False)


def test_the_selected_ask_shows_its_context_items_and_recommended_option(sqlite_site, sqlite_owner):
    card = sqlite_site.add_card(number=31)
    asked = question(optionDetails=["For finance", "For scripts"], recommendedOption=1, cardIds=[card])
    sqlite_site.ask(todo("Tidy up"), asked, context="I am **halfway**.", agentName="shop (main)")
    page = sqlite_owner.inbox()
    assert all(words in page.text for words in ["From the agent", "shop (main)", "I am halfway.", "For scripts"])
    assert [choice.recommended for choice in page.item(2).choices] == [False, True]
    waiting = page.inbox.panel.waiting_card
    assert (waiting.label, waiting.url) == ("#31", "/projects/1/cards/1?inbox_item=2#inbox-item-2")


def test_the_menu_names_each_link_once_and_links_only_web_addresses(sqlite_site, sqlite_owner):
    shared = [PullRequest(id=1, url="https://code.example/pull/7", number=7), PullRequest(id=2, url="git@code:shop")]
    cards = [sqlite_site.add_card(title, pull_requests=shared) for title in ("One", "Two")]
    design = sqlite_site.add_document(version=3)
    sqlite_site.ask(question(cardIds=cards, documentIds=[design]), review(cardIds=cards, reviewDocumentId=design))
    cards, documents, pull_requests = (group.links for group in sqlite_owner.inbox().inbox.panel.menu)
    assert [link.label for link in cards] == ["#1 One", "#2 Two"]
    assert [(link.label, link.note) for link in documents] == [("Tech design", "version 3")]
    assert [(link.url, link.note) for link in pull_requests] == [(shared[0].url, ""), (None, "not a web address")]


def test_a_reader_sees_the_ask_and_no_form_that_posts(sqlite_site):
    sqlite_site.ask()
    page = Browser(sqlite_site, "reader").inbox()
    assert "CSV" in page.text
    assert not any(each["name"] in ("do", "for", "text") for form in page.forms for each in form.controls)


def test_a_withdrawn_ask_stays_on_screen_locked_and_links_to_the_next(sqlite_site, sqlite_owner):
    first, second = ask_each(sqlite_site, "First", "Second")
    sqlite_site.call("inbox_withdraw", itemId=1, reason="Found it in the docs")
    page = sqlite_owner.inbox(ask=first)
    assert (page.item(1).form, page.form("/items/1", "answer")) == ("locked", None)
    assert "The agent withdrew this ask." in page.text
    assert "Found it in the docs" in page.text
    assert f"{sqlite_owner.home}?ask={second}" in page.links


@pytest.mark.postgres
def test_a_search_for_a_number_finds_the_item_and_offers_the_card_of_that_number(site, owner):
    ask_each(site, "Item one", todo("About the card", cardIds=[site.add_card()]))
    page = owner.inbox(q="#1")
    assert (page.titles, "Show card #1 instead" in page.text) == (["Item one"], True)
    assert owner.get(next(link for link in page.links if "card=" in link)).titles == ["About the card"]
    assert "instead" not in owner.inbox(q="#2").text


def test_a_card_that_goes_by_its_uuid_leaves_room_for_its_title(make_site, sqlite_url):
    site = make_site(sqlite_url, id_type=uuid.UUID)
    card = automatic.paused_card(site, "Refunds")
    (row,) = Browser(site).inbox().inbox.rows
    assert (row.title, row.source) == (f"#{card.hex[:8]}… Paused: fix-limit · Refunds", f"#{card.hex[:8]}… Refunds")


def test_an_ask_with_a_response_says_that_only_its_rest_was_withdrawn(sqlite_site, sqlite_owner):
    sqlite_site.ask("First", "Second")
    sqlite_owner.inbox().respond(1, option=0)
    sqlite_site.call("inbox_withdraw", itemId=2, reason="Found it")
    assert "The agent withdrew the rest of this ask." in sqlite_owner.inbox(item=1).text


def test_a_withdrawal_by_another_agent_is_credited_to_that_agent(sqlite_site, sqlite_owner):
    sqlite_site.ask("First")
    sqlite_site.call("inbox_withdraw", itemId=1, reason="Tidying", token=sqlite_site.new_token(name="<b>janitor {0}"))
    text = sqlite_owner.inbox(item=1).text
    assert "Another agent, <b>janitor {0}, withdrew this ask." in text
    assert "Withdrawn by <b>janitor {0}" in text
