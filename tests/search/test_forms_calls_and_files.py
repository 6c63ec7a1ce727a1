from search.test_search import assert_finds

from loupe_inbox.items.search_text import MOST_OF_A_CALL
from support.approvals import approval, decide
from support.files import attach
from support.filled_forms import VALUES, form
from support.members import add_members, assign, list_members
from support.site import question, todo


def test_a_form_is_found_by_its_fields_and_by_its_newest_values(site):
    site.ask(form(), todo(blocking=True))
    assert_finds(site, {"replicas": [1], '"share of traffic"': [1], "port": [1], "legal": [1], "db-1": []})

    site.call("inbox_answer", itemId=1, values=VALUES)
    assert_finds(site, {"db-1": [1], "1200": [1], "false": [], "required": []})
    site.call("inbox_answer", itemId=1, values=VALUES | {"host_name": "cache"})
    assert_finds(site, {"db-1": [], "cache": [1]})


def test_a_call_is_found_by_its_tool_its_arguments_and_its_edit(site):
    arguments = {"mail": {"recipients": ["finance"], "text": "First\nquarter " + "x " * MOST_OF_A_CALL + "signature"}}
    call = approval("Mail", command="", tool="send_mail", arguments=arguments, editable=True)
    site.ask(call, approval("Ship", editable=True), approval("As in 0.1.0"))
    assert_finds(site, {"send_mail": [1], "recipients finance quarter": [1], "signature": [], "make deploy": [2]})

    decide(site, 1, "approve-edited", edited='{"mail": "marketing"}')
    assert_finds(site, {"marketing finance": [1]})


def test_an_item_is_found_by_the_name_of_a_file_wherever_that_is_attached(site):
    own, replied, answered = (attach(site, b"Inside", f"{name}.txt") for name in ("checkout", "trace", "invoice"))
    site.ask(question(attachmentIds=[own]), question("Another"), question("A third"))
    site.call("inbox_reply", itemId=2, body="See this", attachmentIds=[replied])
    site.call("inbox_answer", itemId=3, selectedOptions=[0], attachmentIds=[answered])
    expected = {"checkout.txt": [1], "trace": [2], "invoice": [3], "inside": []}
    assert_finds(site, expected)

    assert site.command("reindex").exit_code == 0
    assert_finds(site, expected)


def test_an_item_is_found_by_its_assignee_until_that_changes_or_the_name_is_erased(site):
    list_members(site)
    _, second = add_members(site, "Alpha", "Beta")
    site.ask(question(assignee="Alpha"), todo(assignee="Alpha"))
    assign(site, 1, "Beta")
    assign(site, 2)
    assert_finds(site, {"alpha": [], "beta": [1]})

    assert site.command("erase", "--user", second, "--yes").exit_code == 0
    assert_finds(site, {"beta": [], "format": [1]})
