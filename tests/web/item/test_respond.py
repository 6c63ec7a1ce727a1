from web.browsing import BACKGROUND, SCRIPT, Browser, ask_each, open_wait

from loupe_inbox import PullRequest, PullRequestStatus
from support.site import question, review, todo


def test_each_kind_of_response_reaches_the_agent_with_its_note(site, owner):
    site.ask(question(multiple=True), todo(), "Third")
    page = owner.inbox().respond(1, option=[1, 0], text="Both,\r\nplease")
    page.respond(2, "done", text="It is live").respond(3, "decline", text="Not mine")
    rows = site.call("inbox_wait", sessionId="session", timeout=0)["items"]
    assert [(row["state"], row["answerText"] or row["closeNote"]) for row in rows] == [
        *[("answered", "Both,\nplease"), ("done", "It is live"), ("declined", "Not mine")]
    ]
    assert rows[0]["selectedOptions"] == [0, 1]


def test_the_page_goes_to_the_ask_below_then_the_one_above_then_to_nothing(site, owner):
    asks = ask_each(site, "First", "Second", "Third")
    page = owner.inbox(ask=asks[1]).respond(2, option=0)
    assert (page.shown, page.line) == ([3], "Answer sent. Second is closed.")
    assert f"{owner.home}?ask={asks[1]}" in page.links
    page = page.respond(3, "decline")
    assert (page.shown, page.line) == ([1], "Declined. Third is closed.")
    page = page.respond(1, option=0)
    assert page.shown == []
    assert "Nothing needs you" in page.text


def test_the_filter_still_applies_after_a_response(sqlite_site, sqlite_owner):
    ask_each(sqlite_site, todo("First"), question("Skipped", blocking=False), todo("Last"))
    page = sqlite_owner.inbox(type="todo").respond(1, "done")
    assert (page.shown, page.query["type"]) == ([3], "todo")


def test_an_ask_with_an_open_item_stays_and_the_line_counts_what_is_left(sqlite_site, sqlite_owner):
    sqlite_site.ask("First", "Second", todo())
    sqlite_site.ask("Other", sessionId="other")
    page = sqlite_owner.inbox().respond(1, option=0)
    assert (page.shown, page.line) == ([1, 2, 3], "Answer sent. 2 items left.")
    page = page.respond(2, option=0)
    assert (page.shown, page.line) == ([1, 2, 3], "Answer sent. 1 item left.")
    assert page.respond(3, "done").shown == [4]


def test_a_search_and_the_closed_side_keep_the_ask(sqlite_site, sqlite_owner):
    ask_each(sqlite_site, "Export one", "Export two", todo("Loose"), todo("Loose too"))
    page = sqlite_owner.inbox(q="export").respond(2, option=0)
    assert (page.shown, page.query["q"]) == ([2], "export")
    page = sqlite_owner.inbox(side="closed", item=3).respond(3, "done")
    assert (page.shown, page.query["side"]) == ([3], "closed")


def test_the_line_shows_once_and_no_background_update_uses_it_up(sqlite_site, sqlite_owner):
    sqlite_site.ask()
    assert sqlite_owner.inbox().respond(1, option=0, follow=False).status == 303
    assert sqlite_owner.inbox(headers=BACKGROUND).line is None
    page = sqlite_owner.inbox()
    assert "Answer sent. Which format? is closed. View it" in page.text
    assert page.reload().line is None


def test_a_response_can_change_until_the_ask_closes_and_is_final_after(site, owner):
    site.ask("First", "Second")
    page = owner.inbox().respond(1, option=0, text="At first")
    assert "You can still change this response" in page.text
    assert (page.item(1).text, [choice.checked for choice in page.item(1).choices]) == ("At first", [True, False])
    older_copy = page.respond(1, option=1)
    assert (site.item(1)["selectedOptions"], site.item(1)["answerText"]) == ([1], None)
    older_copy.respond(2, option=0)
    assert owner.inbox(item=1).form("/items/1", "answer") is None
    refused = older_copy.respond(1, option=0, text="Too late")
    assert (refused.status, site.item(1)["selectedOptions"]) == (409, [1])
    assert "This response is final" in refused.item(1).refusal("response")
    assert "Too late" in refused.text


def test_a_response_shows_whether_its_agents_have_read_it(sqlite_site, sqlite_owner):
    sqlite_site.ask("First", "Second")
    page = sqlite_owner.inbox().respond(1, option=0)
    assert "Not read by the agent yet" in page.text
    sqlite_site.item(1, readerSessionId="session")
    assert page.reload().item(1).read == "Read by the agent"
    assert page.respond(1, option=1).item(1).read == "Not read by the agent yet"
    sqlite_site.call("inbox_join", itemId=2, sessionId="joiner")
    page.respond(2, option=0)
    sqlite_site.item(2, readerSessionId="joiner")
    assert sqlite_owner.inbox(item=2).item(2).read == "Read by 1 of 2 agents"


def test_the_same_response_twice_succeeds_twice_and_is_recorded_once(site, owner):
    site.ask()
    page = owner.inbox()
    first = page.respond(1, option=0, text="Yes")
    again = page.respond(1, option=0, text="Yes")
    assert (again.status, again.line, again.inbox.cursor) == (200, first.line, first.inbox.cursor)


def test_a_reply_leaves_the_item_open_and_shows_under_it(sqlite_site, sqlite_owner):
    ask_each(sqlite_site, "First", "Second")
    page = sqlite_owner.inbox().respond(1, "reply", text="Who *reads* it?")
    assert (page.shown, page.line, page.item(1).form) == ([1], "Reply sent.", "open")
    assert "Who reads it?" in page.text
    sqlite_site.call("inbox_reply", itemId=1, body="Finance does.")
    page = page.reload()
    assert [reply.author_name for reply in page.item(1).replies] == ["owner", "test agent"]
    assert [row.agent_replied for row in page.inbox.rows] == [True, False]


def test_our_script_gets_only_our_part_of_the_page(sqlite_site):
    sqlite_site.ask()
    page = Browser(sqlite_site, "responder").inbox().respond(1, option=0, headers=SCRIPT)
    assert (page.response.headers["Loupe-Inbox"], page.all("html")) == ("done", [])
    assert page.response.headers["Cache-Control"] == "no-store"
    assert sqlite_site.item(1)["state"] == "answered"


def test_several_rows_are_marked_done_and_what_takes_no_such_response_is_left(site, owner):
    ask_each(site, "Question", todo("One"), todo("Two", key="two"), todo("Unselected"))
    page = owner.inbox()
    site.ask(todo("Two, revised", key="two"), sessionId="Two")
    done = page.send("/selection", "done", row=[row.selection for row in page.inbox.rows[:3]])
    assert done.titles == ["Question", "Two, revised", "Unselected"]
    assert done.line.startswith("1 item marked done. 2 items left alone")
    assert site.item(2)["state"] == "done"


def test_dismissing_a_row_declines_every_open_item_of_its_ask(site, owner):
    site.ask("First", "Second", todo())
    page = owner.inbox().respond(1, option=0)
    assert page.send("/selection", "dismiss", row=page.inbox.rows[0].selection).line == "2 items dismissed."
    rows = site.call("inbox_wait", sessionId="session", timeout=0)["items"]
    assert [row["state"] for row in rows] == ["answered", "declined", "declined"]


def test_dismissing_a_selection_takes_in_a_cards_wait(site, owner):
    site.ask()
    wait = open_wait(site)
    sent = owner.inbox(item=1).send("/selection", "dismiss", row=["1:1", f"2:{wait['revision']}"], follow=False)
    assert (sent.status, owner.inbox().line) == (303, "2 items dismissed.")
    assert site.item(2)["state"] == "declined"


def test_a_selection_that_is_empty_too_large_or_garbled_closes_nothing(sqlite_site, sqlite_owner):
    sqlite_site.ask(todo())
    page = sqlite_owner.inbox()
    assert page.send("/selection", "done").status == 422
    assert page.send("/selection", "done", row=[f"{number}:1" for number in range(1, 1002)]).status == 422
    assert page.send("/selection", row="1:1").status == 400
    assert page.send("/selection", "done", row=["1", "x:y", "\x00", "9" * 30]).line.startswith("0 items")
    assert page.send("/selection", "done", row="1:1", csrf_token="old").status == 400
    assert sqlite_site.item(1)["state"] == "open"


def test_moving_on_passes_over_another_ask_that_the_same_answer_closed(sqlite_site, sqlite_owner):
    sqlite_site.ask("Shared", sessionId="first")
    sqlite_site.call("inbox_join", itemId=1, sessionId="second")
    sqlite_site.ask("Next", sessionId="third")
    assert sqlite_owner.inbox().respond(1, option=0).shown == [2]


def test_the_review_of_a_pull_request_names_the_commit_that_its_verdict_is_for(sqlite_site, sqlite_owner):
    def at(head):
        return [PullRequest(id=7, url="https://code.example/pull/7", status=head and PullRequestStatus(head_sha=head))]

    card = sqlite_site.add_card(pull_requests=at(None))
    sqlite_site.ask(review(reviewPullRequestId=7, cardIds=[card]))
    assert "commit" not in sqlite_owner.inbox().text

    sqlite_site.change_card(card, pull_requests=at("1234567" + "a" * 33))
    page = sqlite_owner.inbox()
    assert "commit 1234567 " in page.text
    page.respond(1, "review", verdict="approved")

    sqlite_site.change_card(card, pull_requests=at("b" * 40))
    assert "commit 1234567 " in sqlite_owner.inbox(item=1).text
