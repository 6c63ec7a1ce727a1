from uuid import uuid4

from web.browsing import BACKGROUND, Browser, ask_each, decline

from loupe_inbox.web.common.urls import PageArgs
from support.site import question, todo

UNPARSED = ["", "-1", "0", "1.5", "٣", "9" * 40, "\x00", "nonsense", "<b>"]


def test_a_value_that_does_not_parse_falls_back_to_its_default(site, owner):
    site.ask()
    for value in UNPARSED:
        page = owner.inbox(**dict.fromkeys(["side", "type", "card", "page", "rows", "ask", "item", "shown"], value))
        assert (page.inbox.view.but(card=None), page.status) == (PageArgs(), 200), value
    assert owner.inbox(ask="nonsense", item="0", card="nonsense").shown == [1]


def test_an_old_link_to_the_completed_queue_reads_as_the_closed_side(sqlite_owner):
    assert sqlite_owner.inbox(queue="completed").inbox.view.side == "closed"
    assert sqlite_owner.inbox(queue="completed", side="open").inbox.view.side == "open"


def test_the_address_gives_back_the_view_that_made_it(sqlite_owner):
    view = PageArgs(side="closed", type="todo", q='a&b "ü"', card="7", page=2, ask=str(uuid4()), item=3)
    assert sqlite_owner.get(sqlite_owner.home + view.query_string).inbox.view == view


def test_the_first_row_is_selected_unless_the_address_names_an_ask(sqlite_site, sqlite_owner):
    _, second = ask_each(sqlite_site, "First", "Second")
    assert sqlite_owner.inbox().shown == [1]
    page = sqlite_owner.inbox(ask=second.upper())
    assert (page.shown, [row.current for row in page.inbox.rows]) == ([2], [False, True])


def test_an_ask_of_another_project_selects_nothing(sqlite_site, sqlite_owner):
    token = sqlite_site.new_token(project=sqlite_site.other_project, user="neighbour")
    theirs = sqlite_site.ask("Their secret", token=token)["askId"]
    sqlite_site.ask("Ours")
    page = sqlite_owner.inbox(ask=theirs)
    assert (page.shown, page.titles) == ([], ["Ours"])
    assert "Their secret" not in page.source + sqlite_owner.inbox(shown=theirs).source
    assert sqlite_owner.inbox(item=99).shown == []


def test_an_item_opens_the_open_ask_that_holds_it_else_the_newest_closed(site, owner):
    first = site.ask(todo(), "Blocks the first", sessionId="first")["askId"]
    second = site.ask("Blocks the second", sessionId="second")["askId"]
    site.call("inbox_join", itemId=1, sessionId="second")
    decline(site, 3)
    assert owner.inbox(item=1).inbox.panel.ask.id == first != second
    decline(site, 2)
    assert owner.inbox(item=1).inbox.panel.ask.id == first


def test_an_update_keeps_the_ask_on_show_when_a_blocking_one_arrives(sqlite_site, sqlite_owner):
    sqlite_site.ask(todo("Reading this"))
    page = sqlite_owner.inbox().inbox
    sqlite_site.ask(question("Urgent"), sessionId="other")
    updated = sqlite_owner.get(sqlite_owner.home + page.pinned.query_string, headers=BACKGROUND)
    assert (updated.titles, updated.shown) == (["Urgent", "Reading this"], [1])


def test_a_project_id_may_hold_a_slash_or_a_percent_sign(make_site, sqlite_url):
    site = make_site(sqlite_url, id_type=str)
    site.project = "acme/shop 100%2F"
    with site.transaction() as session:
        session.add(site.host.ProjectRow(id=site.project, fields={"name": "Odd"}))
    site.set_role("owner", "OWNER")
    url = site.ask()["items"][0]["url"]
    assert Browser(site).get(url).respond(1, option=0).line == "Answer sent. Which format? is closed."
