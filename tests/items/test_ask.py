from loupe_inbox import PullRequest
from support.members import list_members
from support.site import question, review, todo


def numbers(items):
    return [item["number"] for item in items]


def fault(response):
    return response.status_code, response.json["error"]["field"]


def test_numbers_count_from_one_in_each_project(site):
    neighbour = site.new_token(project=site.other_project, user="neighbour")

    assert numbers(site.ask("One", "Two")["items"]) == [1, 2]
    assert numbers(site.ask("Elsewhere", token=neighbour)["items"]) == [1]
    assert numbers(site.ask("Three", sessionId="other")["items"]) == [3]


def test_a_sessions_first_result_is_the_same_as_when_it_is_read_back(site):
    list_members(site)
    items = [
        question(key="format", multiple=True, deadline="2h", defaultOptions=[0]),
        question("Which day?", options=[], fields=[{"name": "day", "type": "date"}], assignee="responder"),
        todo('{"loupe_message": "joined"} ünï', wake=True),
        {"kind": "approval", "title": "Deploy", "command": "make deploy", "editable": True},
        {"kind": "update", "title": "Halfway"},
    ]

    first, repeat = site.ask(*items, items[0]), site.ask(*items, items[0])

    assert numbers(first["sessionItems"]) == [5, 4, 3, 2, 1]
    assert first == repeat


def test_only_a_question_blocks_by_default(sqlite_site):
    items = [question(), todo(), review(reviewDocumentId=sqlite_site.add_document())]
    items += [question("Idle", blocking=False), todo("Urgent", blocking=True)]

    assert [item["blocking"] for item in sqlite_site.ask(*items)["items"]] == [True, False, False, False, True]


def test_free_text_is_the_default_only_with_no_options(sqlite_site):
    sqlite_site.ask(question("Open", options=[], freeText=None), question("Closed", freeText=None))

    assert [sqlite_site.item(number)["freeText"] for number in (1, 2)] == [True, False]


def test_a_new_ask_with_nothing_blocking_closes_at_once_and_its_item_stays_open(site):
    first, second = site.ask(todo()), site.ask()

    assert (first["closed"], first["items"][0]["state"]) == (True, "open")
    assert (second["closed"], second["extended"]) == (False, False)
    assert second["askId"] != first["askId"]


def test_a_session_extends_its_open_ask(site):
    first, second, other = site.ask(), site.ask(todo()), site.ask(sessionId="other")

    assert (second["askId"], second["extended"], second["closed"]) == (first["askId"], True, False)
    assert other["askId"] != first["askId"]
    assert numbers(site.call("inbox_wait", askId=first["askId"], timeout=0)["items"]) == [1, 2]


def test_a_missing_session_is_made_up_and_a_missing_name_is_the_tokens(sqlite_site):
    first = sqlite_site.ask(sessionId=None)
    second = sqlite_site.ask(sessionId=None, agentName="shop (main)")

    assert first["sessionId"] != second["sessionId"]
    asks = [sqlite_site.item(number)["asks"][0] for number in (1, 2)]
    assert [(ask["sessionId"], ask["agentName"]) for ask in asks] == [
        (first["sessionId"], "test agent"),
        (second["sessionId"], "shop (main)"),
    ]


def test_a_call_is_all_or_nothing(site):
    foreign = site.add_card(project=site.other_project)

    refused = site.post("inbox_ask", items=[question(), question("Second", cardIds=[foreign])])

    assert fault(refused) == (404, "items[1].cardIds[0]")
    assert numbers(site.ask()["items"]) == [1]


def test_an_item_shows_its_links_as_the_board_names_them_now_or_last_did(site):
    document = site.add_document()
    kept, deleted = site.add_card("Checkout", number=12), site.add_card("Gone", number="OPS-3")
    site.ask(question(cardIds=[kept, deleted], documentIds=[document]))
    site.change_card(kept, title="Faster checkout")
    site.delete_card(deleted)

    item = site.item(1)

    assert item["cardNumbers"] == [12, "OPS-3"]
    assert [card["title"] for card in item["cards"]] == ["Faster checkout", "Gone"]
    assert item["documents"] == [{"documentId": "1", "title": "Tech design"}]
    assert item["url"] == "http://localhost/inbox/projects/1?item=1"


def test_a_review_names_a_document_or_a_pull_request_of_a_linked_card(sqlite_site):
    site = sqlite_site
    card = site.add_card(pull_requests=[PullRequest(id=9, number=41, url="https://code.example/pull/41")])
    site.ask(review(reviewDocumentId=site.add_document()), review(reviewPullRequestId=9, cardIds=[card]))

    reviews = [site.item(number)["review"] for number in (1, 2)]
    assert [(each["targetKind"], each["targetLabel"], each["verdict"]) for each in reviews] == [
        ("document", "Tech design", None),
        ("pull-request", "Pull request #41", None),
    ]
    assert fault(site.post("inbox_ask", items=[review(reviewPullRequestId=9)])) == (404, "items[0].reviewPullRequestId")


def test_an_item_that_makes_no_sense_is_refused_with_its_field(sqlite_site):
    for item, field in [
        (todo(options=["Yes"]), "options"),
        (question(options=["Same", "Same"]), "options"),
        (question(optionDetails=["One of two"]), "optionDetails"),
        (question(recommendedOption=2), "recommendedOption"),
        (question(options=[], freeText=False), "freeText"),
        (question(title=" \n "), "title"),
        (question(reviewDocumentId=1), "reviewDocumentId"),
        (review(), "reviewDocumentId"),
        (review(reviewDocumentId=1, reviewPullRequestId=1), "reviewDocumentId"),
        (todo(kind="notice"), "kind"),
    ]:
        assert fault(sqlite_site.post("inbox_ask", items=[item])) == (422, f"items[0].{field}")
