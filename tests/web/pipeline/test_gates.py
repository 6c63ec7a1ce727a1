import json

import pytest
from web.browsing import Browser
from web.pipeline.shown import SECRET

from loupe_inbox.runs.sessions import readers


def places(piped, order, person="owner"):
    return [Browser(piped.site, person).inbox(item=1), *piped.pages(order, person)[:2]]


def buttons(page):
    return [each["value"] for each in page.form("/items/1").controls if each["name"] == "do"]


@pytest.mark.parametrize(("merge", "label"), [("manual", "Merge"), ("when-green-and-approved", "Approve")])
def test_a_gate_shows_its_words_its_diff_and_four_buttons_wherever_it_is(piped, merge, label):
    piped.set_rules(merge=merge)
    order = piped.at_gate()
    pages = places(piped, order)
    for page in pages:
        assert page.text.index("passed verify") < page.text.index("cart.py")
        assert buttons(page) == ["deny", "deny-only", "steer", "approve"]
        assert f"Abort Deny Steer {label} " in page.text
        assert not [each for each in ("for the agent", "carry on", "allow", "Ask back") if each in page.text]
    assert all(piped.session_path(order) in page.links for page in pages[:2])

    pages[0].respond(1, "approve")
    for page in places(piped, order):
        assert "Approved by owner" in page.text
        assert not [each for each in ("by the agent", "Resume queued", "correction") if each in page.text]


@pytest.mark.parametrize(
    ("button", "said", "then"),
    [
        ("approve", "Approved. The branch is merged next.", ("running", "merging")),
        ("steer", "Steered. A fix round starts with your note.", ("queued", "fix round")),
        ("deny-only", "Denied. The pipeline is parked.", ("waiting", "parked")),
        ("deny", "Aborted. The session's branch is kept.", ("aborted", "")),
    ],
)
def test_each_button_says_what_then_happens(piped, button, said, then):
    order = piped.at_gate()
    assert places(piped, order)[0].respond(1, button, text="Round the total.").line.startswith(said)
    piped.settle()
    assert piped.listed()[:2] == then


def test_a_steer_from_the_sessions_page_takes_comments_on_lines_to_a_fix_round(piped):
    order = piped.at_gate()
    assert "Write what the agent should do" in piped.page(order).respond(1, "steer").text
    comments = json.dumps([{"path": "cart.py", "line": 1, "side": "new", "body": "Name it better."}])
    piped.page(order).respond(1, "steer", line_comments=comments)
    piped.settle()
    assert "Name it better." in piped.fix()["instruction"]
    assert "Fix round 1 began, for an owner's steer" in piped.page(order).text


def test_a_gate_adds_no_rule_and_is_not_dismissed_with_a_selection(piped):
    order = piped.at_gate()

    page = places(piped, order)[0]
    page.form("/items/1").controls.append({"name": "do", "value": "allow-always"})
    refused = page.respond(1, "allow-always", rule="{name: all, match: {tool: Bash}, then: allow}")
    page.send("/selection", "dismiss", row="1:1")
    assert (refused.status, len(piped.gates())) == (422, 1)


def test_an_agent_that_names_a_gate_merge_gets_no_merge_button(piped):
    piped.call("inbox_check", gate="merge", title="Clean", command="rm -r build", sessionId="agent")
    page = Browser(piped.site).inbox(item=1)
    assert ("Deny Steer Approve" in page.text, "fix round" in page.text) == (True, False)


def test_readers_see_neither_a_gates_diff_nor_the_output_that_an_item_quotes(piped):
    piped.set_rules(gates=["before-fix"], fixRounds=1)
    order = piped.worked()
    piped.verify("failed", output=SECRET)
    assert all(SECRET in page.text and "cart.py" in page.text for page in places(piped, order, "responder"))
    piped.decide()
    piped.fix()
    piped.verify("failed", output=SECRET)
    assert piped.parked()["number"] == 2

    reader = Browser(piped.site, "reader")
    for page in [*places(piped, order, "reader"), reader.inbox(item=2), reader.get(f"{reader.home}/runs")]:
        assert ("hunter2" in page.source, "cart.py" in page.source) == (False, False)
    piped.by("owner", readers.switch, True)
    assert all(SECRET in page.text for page in [*places(piped, order, "reader"), reader.inbox(item=2)])
