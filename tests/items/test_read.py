import uuid

import pytest
import sqlalchemy as sa

from loupe_inbox import PullRequest
from support.site import question, review, todo


def listed(site, **filters):
    return [item["number"] for item in site.call("inbox_list", **filters)["items"]]


@pytest.mark.lowest
@pytest.mark.postgres
def test_the_list_is_newest_first_and_its_filters_combine(site):
    card, document = site.add_card(), site.add_document()
    first = site.ask(question(cardIds=[card]), todo(cardIds=[card], documentIds=[document]))
    site.ask(review(reviewDocumentId=document), "Fourth", sessionId="other")
    site.call("inbox_join", itemId=1, sessionId="other")
    site.call("inbox_done", itemId=2)

    assert listed(site) == [4, 3, 2, 1]
    assert listed(site, state="open") == [4, 3, 1]
    assert listed(site, kind="question") == [4, 1]
    assert listed(site, askId=first["askId"]) == [2, 1]
    assert listed(site, sessionId="other") == [4, 3, 1]
    assert listed(site, cardId=f"00{card}") == [2, 1]
    assert listed(site, documentId=document) == [3, 2]
    assert listed(site, cardId=card, sessionId="other", state="open", kind="question") == [1]


def test_the_list_comes_in_pages(site):
    site.ask(*"ABCDE")

    pages = [site.call("inbox_list", perPage=2, page=page) for page in (1, 3, 4)]

    assert [(len(page["items"]), page["total"], page["hasMore"]) for page in pages] == [
        (2, 5, True),
        (1, 5, False),
        (0, 5, False),
    ]
    assert listed(site, perPage=2, page=2) == [3, 2]
    assert site.call("inbox_list")["perPage"] == 50


def test_the_list_holds_responses_only_for_a_reader(sqlite_site):
    sqlite_site.ask()
    sqlite_site.call("inbox_answer", itemId=1, answerText="CSV")

    assert "answerText" not in sqlite_site.call("inbox_list")["items"][0]
    assert sqlite_site.call("inbox_list", readerSessionId="session")["items"][0]["answerText"] == "CSV"


def test_a_longer_list_takes_no_more_queries(sqlite_site):
    site, statements = sqlite_site, []
    card = site.add_card()
    with site.app.app_context():
        sa.event.listen(site.db.engine, "before_cursor_execute", lambda *details: statements.append(details[2]))

    def queries(items):
        site.ask(*(question(f"{items}.{index}", cardIds=[card]) for index in range(items)))
        statements.clear()
        site.call("inbox_list", readerSessionId="session")
        return len(statements)

    assert queries(1) == queries(20)


def test_another_projects_items_are_as_good_as_missing(site):
    neighbour = site.new_token("agent", project=site.other_project, user="neighbour")
    theirs = site.ask(token=neighbour)

    for tool, arguments in [
        ("inbox_get", {}),
        ("inbox_join", {}),
        ("inbox_wait", {"timeout": 0}),
        ("inbox_withdraw", {"reason": "Mine now"}),
        ("inbox_decline", {}),
    ]:
        foreign = site.post(tool, itemId=theirs["items"][0]["itemId"], **arguments)
        assert (foreign.status_code, foreign.json) == (404, site.post(tool, itemId=uuid.uuid4(), **arguments).json)
    assert site.post("inbox_wait", askId=theirs["askId"], timeout=0).status_code == 404
    assert listed(site, askId=theirs["askId"]) == listed(site, sessionId="session") == []


@pytest.mark.postgres
def test_an_id_that_does_not_convert_or_is_out_of_range_is_not_found(site):
    card = site.add_card()
    site.ask(question(cardIds=[card]))

    for id in ["seven", "1.5", "١", "²", -1, 0, 2**31 - 1, 2**31, -(2**31) - 1, 2**63 - 1, 2**63, 10**40, "9" * 255]:
        for item, field in [
            (question(cardIds=[card, id]), "cardIds[1]"),
            (question(documentIds=[id]), "documentIds[0]"),
            (review(reviewDocumentId=id), "reviewDocumentId"),
        ]:
            refused = site.post("inbox_ask", items=[item])
            assert (refused.status_code, refused.json["error"]["field"]) == (404, f"items[0].{field}"), id
        assert site.post("inbox_get", itemId=id).status_code == 404
        assert site.post("inbox_wait", askId=id).status_code == 404
        assert listed(site, cardId=id) == listed(site, documentId=id) == []


@pytest.mark.postgres
@pytest.mark.parametrize("id_type", [str, uuid.UUID])
def test_links_work_with_other_kinds_of_id(database_url, make_site, id_type):
    site = make_site(database_url, id_type=id_type)
    card = site.add_card()

    site.ask(question(cardIds=[card]))

    assert site.item(1)["cards"][0]["cardId"] == str(card)
    assert listed(site, cardId=card) == [1]
    assert site.post("inbox_ask", items=[question(cardIds=["nonsense"])]).status_code == 404


def test_cards_are_the_projects_unfinished_ones_with_what_an_item_can_link(sqlite_site):
    site = sqlite_site
    pull_request = PullRequest(id=9, number=41, url="https://code.example/pull/41")
    site.add_card(body="Pay by card", column="Doing", documents=[site.add_document()], pull_requests=[pull_request])
    site.add_card("Shipped", finished=True)
    site.add_card("Theirs", project=site.other_project)

    assert site.call("inbox_cards")["items"] == [
        {
            "cardId": "1",
            "number": 1,
            "title": "Checkout",
            "body": "Pay by card",
            "column": "Doing",
            "url": "http://localhost/projects/1/cards/1",
            "documents": [{"documentId": "1", "title": "Tech design"}],
            "pullRequests": [{"pullRequestId": "9", "number": 41, "url": "https://code.example/pull/41"}],
        }
    ]


def test_cards_are_searched_and_paged(sqlite_site):
    for index in range(51):
        sqlite_site.add_card(f"Export {index}", body="Quarterly" if index == 7 else "")

    assert [card["title"] for card in sqlite_site.call("inbox_cards", query="quarterly EXPORT")["items"]] == [
        "Export 7"
    ]
    assert sqlite_site.call("inbox_cards")["hasMore"]
    assert [card["title"] for card in sqlite_site.call("inbox_cards", page=2)["items"]] == ["Export 50"]


def test_get_holds_all_that_a_person_would_see_of_a_question(sqlite_site):
    asked = {"optionDetails": ["Small", "Typed"], "recommendedOption": 1, "defaultOptions": [0]}
    sqlite_site.ask(question(deadline="2h", **asked), context="Exporting orders")

    item = sqlite_site.item(1)

    assert (asked.items() <= item.items(), item["asks"][0]["context"]) == (True, "Exporting orders")
