"""Without JavaScript."""

import pytest
from web.browsing import Browser, ask_each, open_wait

from support.approvals import approval
from support.members import add_members, break_members, list_members
from support.site import question, todo


@pytest.fixture
def calls(site):
    return list_members(site)


def test_a_person_assigns_takes_and_unassigns_and_a_response_begun_before_stays_good(site, owner, calls):
    site.ask()
    begun = Browser(site, "responder").inbox()

    page = owner.inbox().respond(1, "assign", text=" @Responder")
    assert (page.line, page.text.count("Assigned to responder")) == ("Assigned.", 2)
    assert "Assigned to you" in begun.reload().text
    page = page.respond(1, "assign-me")
    assert (site.item(1)["assigneeName"], page.form("/items/1", "assign-me")) == ("owner", None)
    assert page.respond(1, "assign-nobody").line == "Unassigned."

    activity = owner.get(f"{owner.home}/activity").text
    assert "owner assigned responder to item 1" in activity
    assert "owner unassigned item 1" in activity
    assert begun.respond(1, option="0").line.startswith("Answer sent.")
    late = page.respond(1, "assign-nobody")
    assert (late.status, "Item 1 has closed" in late.text, site.item(1)["revision"]) == (409, True, 1)


def test_a_wrong_name_is_refused_in_its_menu_and_kept_on_the_page_and_on_a_card(site, owner, calls):
    item = open_wait(site)
    for page in (owner.inbox(), owner.card(1)):
        refused = page.respond(item["number"], "assign", text="respondr")
        assert "Did you mean responder (id 2)?" in refused.text
        assert 'value="respondr"' in refused.source
        assert "data-assign open" in refused.source
    assert "Type a member's name" in owner.inbox().respond(1, "assign", text="").text

    back = owner.card(1).respond(item["number"], "assign", text="responder")
    assert (back.path, "Assigned to responder" in back.text) == ("/projects/1/cards/1", True)


def test_a_page_lists_the_members_once_each_under_a_text_that_finds_them(site, owner, calls):
    ids = add_members(site, "Sam", "Sam", "1", '"><b>')
    card = site.add_card()
    site.ask(*(question(str(each), cardIds=[card]) for each in range(4)))

    page = owner.inbox()
    owner.host_page("{{ inbox_card_section(1, 1) }}{{ inbox_card_section(1, 1) }}{{ inbox_link(1) }}")
    assert Browser(site, "reader").inbox().all("datalist") == []
    owner.get("/inbox/?assignee=me")

    assert (len(calls), len(page.all("datalist")), page.all("b")) == (2, 1, [])
    found = [page.respond(1, "assign", text=each["value"]).item(1).item.assignee_id for each in page.all("option")]
    assert sorted(found) == sorted(["1", "2", "3", *ids])


def test_the_page_says_when_an_assignee_cannot_respond(site, owner, calls):
    site.ask(approval(assignee="responder"), question(assignee="responder"))
    assert owner.inbox().text.count("Assigned to responder, who can't respond to it") == 1
    assert Browser(site, "responder").inbox().text.count("Assigned to you, but you can't respond to it") == 1

    site.set_role("responder", None)

    assert owner.inbox().text.count("who can't respond to it") == 2


@pytest.mark.postgres
def test_while_members_fails_people_still_answer_and_take_items(site, owner, calls):
    site.ask(question(cardIds=[site.add_card()], assignee="responder"))
    break_members(site)

    assert "could not list its members" in owner.card(1).text
    assert owner.inbox().respond(1, "assign", text="owner").status == 503
    page = owner.inbox().respond(1, "assign-me")
    assert page.respond(1, option="0").line.startswith("Answer sent.")


@pytest.mark.postgres
def test_assigned_to_me_lists_open_closed_and_found_items_of_the_viewer(site, owner, calls):
    assert "Nothing is assigned to you" in owner.inbox(assignee="me").text
    ask_each(site, question("Mine", assignee="owner"), question("Theirs", assignee="responder"), "Nobody's")
    ask_each(site, todo("Mine too", assignee="owner"))
    site.ask(question("Answered", assignee="owner"), "Left open")
    site.call("inbox_decline", itemId=5)
    site.call("inbox_decline", itemId=2)

    page = owner.inbox(assignee="me")

    assert (page.titles, "Assigned to me · 2" in page.text) == (["Mine", "Mine too"], True)
    assert [owner.inbox(assignee="me", q=words).titles for words in ("answered", "theirs")] == [["Answered"], []]
    assert page.respond(1, option="0").titles == ["Mine too"]
    assert owner.inbox(assignee="me", side="closed").titles == ["Mine", "Mine too"]
    assert Browser(site, "responder").inbox(assignee="me", side="closed").titles == ["Theirs"]


def test_all_inboxes_lists_what_is_assigned_only_where_the_person_has_a_role(site, calls):
    site.set_role("responder", "READER", site.other_project)
    next_door = site.new_token(project=site.other_project, user="neighbour")
    site.ask(todo("In the shop", assignee="responder"), todo("Not theirs", assignee="owner"))
    site.ask(question("Over there", assignee="responder"), token=next_door)
    responder = Browser(site, "responder")

    page = responder.get("/inbox/?assignee=me")
    assert [item.title for item, *_ in page.given["assigned"].rows] == ["Over there", "In the shop"]
    assert [project.name for _, project, _ in responder.get("/inbox/").given["rows"]] == ["Shop"]

    site.set_role("responder", None, site.other_project)
    for number in (1, 2):
        site.call("inbox_done", itemId=number)
    page = page.reload()
    assert ("Nothing is assigned to you" in page.text, "Next door" in page.text) == (True, False)
    assert list(page.given["cursors"]) == [str(site.project)]
