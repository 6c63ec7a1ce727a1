import pytest
from releases.reading import exported

from support.approvals import approval, form_sender
from support.members import add_members, assign, break_members, list_members
from support.site import question, todo


@pytest.fixture
def make_site(make_site):
    def make(*arguments, **options):
        site = make_site(*arguments, **options)
        site.member_calls = list_members(site)
        return site

    return make


def refused(site, *items):
    error = site.post("inbox_ask", items=items, sessionId="session").json["error"]
    return error["field"], error["message"]


def sent(site, **fields):
    (item,) = site.ask(question(key="it", **fields))["items"]
    return item["assigneeName"], item["revision"]


def test_a_member_is_found_however_their_name_is_written_with_one_call_to_the_board(sqlite_site):
    zoe, strauss = add_members(sqlite_site, "Zoë  Lee", "Strauß")
    ways = [
        "zoë lee",
        " @ZOË\u00a0LEE ",
        "Zoe\u0308 Lee",
        "\u200eZoë Lee",
        zoe,
        int(zoe),
        f"@{zoe}",
        f"Zoë Lee (id {zoe})",
    ]

    asked = sqlite_site.ask(*(todo(str(at), assignee=way) for at, way in enumerate([*ways, "STRAUSS", ""])))

    found = [(each["assigneeId"], each["assigneeName"]) for each in asked["items"]]
    assert found == [(zoe, "Zoë Lee")] * len(ways) + [(strauss, "Strauß"), (None, None)]
    assert (sqlite_site.member_calls, asked["warnings"]) == ([sqlite_site.project], [])


def test_an_unknown_or_ambiguous_name_is_refused_with_the_way_out_and_nothing_is_stored(sqlite_site):
    site = sqlite_site
    assert "Its members are: owner (id 1), responder (id 2)" in refused(site, todo(assignee="xyz"))[1]
    one, other, lee = add_members(site, "Sam", "sam", "Kim Lee", *(f"Member {each}" for each in range(9)))[:3]

    for name, words in [
        ("Sam", f"“Sam” is ambiguous: 2 members have that name. Use one of: Sam (id {one}), sam (id {other})."),
        ("Kim", f"No member of this project is called “Kim”. Did you mean Kim Lee (id {lee})?"),
        ("Kin Lee", f"Did you mean Kim Lee (id {lee})?"),
        ("member", "or 4 more?"),
        ("neighbour", "Use a member's whole name, or their id."),
        (str(site.users["neighbour"]), "No member of this project"),
        ("@", "No member of this project"),
    ]:
        field, message = refused(site, question(), todo(assignee=name))
        assert (field, words in message) == ("items[1].assignee", True), message
    assert site.call("inbox_list")["total"] == 0


def test_a_board_without_members_says_so(sqlite_site):
    del sqlite_site.board.members

    assert "Board.members" in refused(sqlite_site, todo(assignee="owner"))[1]
    assert form_sender(sqlite_site)(sqlite_site.ask()["items"][0]["number"], "assign-me").status_code == 422


@pytest.mark.postgres
def test_a_retry_or_a_revision_works_after_the_member_has_left_or_while_the_board_fails(site):
    items = [question(key="it", assignee="responder"), todo(assignee="responder")]
    first = site.ask(*items)["items"]
    site.set_role("responder", None)
    assert site.ask(*items)["items"] == first
    assert refused(site, question(key="it", assignee="respondre"))[0] == "items[0].assignee"
    break_members(site)

    assert site.ask(*items)["items"] == first
    assert sent(site, assignee="Responder", body="More") == ("responder", 2)
    assert site.post("inbox_ask", items=[todo("New", assignee="owner")]).status_code == 503
    assert site.call("inbox_answer", itemId=1, selectedOptions=[0])["state"] == "answered"


def test_a_persons_choice_stays_until_the_agent_names_someone_else(site):
    assert sent(site, assignee="responder") == ("responder", 1)
    assign(site, 1, "owner")

    assert sent(site, assignee="responder") == ("owner", 1)
    assert sent(site, assignee="responder", body="More") == ("owner", 2)
    assert sent(site, assignee=str(site.users["responder"]), body="More") == ("owner", 2)
    assert sent(site, assignee="reader", body="More") == ("reader", 2)
    assign(site, 1)
    assert sent(site, assignee="reader", body="More") == (None, 2)
    assert sent(site, assignee="responder", body="Other") == ("responder", 3)
    assert sent(site, body="Other") == (None, 3)
    assign(site, 1, "owner")
    assert sent(site, body="Last") == ("owner", 4)


def test_an_item_that_its_asker_leaves_to_a_joiner_hands_on_the_persons_choice(sqlite_site):
    sent(sqlite_site, assignee="responder")
    assign(sqlite_site, 1, "owner")
    sqlite_site.call("inbox_join", itemId=1, sessionId="another")

    assert sent(sqlite_site, assignee="responder", title="Something else?") == ("owner", 1)


def test_the_same_words_to_two_people_are_two_items_unless_they_share_a_key(sqlite_site):
    both = [todo(assignee="owner"), todo(assignee="responder"), todo(assignee="@Owner")]

    assert [each["number"] for each in sqlite_site.ask(*both)["items"]] == [1, 2, 1]
    assert refused(sqlite_site, *(each | {"key": "it"} for each in both))[0] == "items[1].key"


def test_an_assignee_gains_no_role_and_takes_none_from_others(sqlite_site):
    asked = sqlite_site.ask(question(assignee="reader"), approval(assignee="responder"))

    assert asked["warnings"] == [
        "Item 1 is assigned to reader, who can't respond to it. Only an owner or a responder can.",
        "Item 2 is assigned to responder, who can't respond to it. Only an owner can.",
    ]
    reader, responder = form_sender(sqlite_site, "reader"), form_sender(sqlite_site, "responder")
    tried = [reader(1, "answer", option=0), reader(1, "assign-nobody"), responder(2, "approve")]
    assert [each.status_code for each in tried] == [403] * 3
    assert responder(1, "answer", option=0).status_code == 303


@pytest.mark.postgres
def test_a_name_is_exported_then_anonymized_in_items_and_events_and_erased_with_its_project(site):
    (id,) = add_members(site, "Zoe Lee")
    site.ask(question(assignee="Zoe Lee"), todo())
    assign(site, 2, "zoe lee")
    before = exported(site, site.project)
    assert [(each["assigneeId"], each["assigneeName"]) for each in before["item"]] == [(id, "Zoe Lee")] * 2
    assert "Zoe Lee" in str(before["event"])

    assert site.command("erase", "--user", id, "--yes").exit_code == 0

    assert "Zoe" not in str(exported(site, site.project))
    assert site.ask(question(assignee="Zoe Lee"))["items"][0]["assigneeName"] == "A former member"
    activity = site.visitor().get(f"{site.prefix}/projects/{site.project}/activity").text
    assert "assigned A former member to" in activity
    assert site.command("erase", "--project", site.project, "--yes").exit_code == 0
    assert site.visitor("Zoe Lee").get("/inbox/?assignee=me").text.count("Nothing is assigned to you") == 1
