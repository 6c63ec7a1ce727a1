import pytest

from support.approvals import approval, decide, form_sender
from support.site import question


@pytest.mark.parametrize(
    ("do", "state", "decision"),
    [("approve", "answered", "approved"), ("steer", "answered", "steered"), ("deny", "declined", "denied")],
)
def test_a_decision_reaches_the_agent_with_its_note_and_is_final(site, do, state, decision):
    site.ask(approval(), question())
    send = form_sender(site)

    assert [send(1, do, text="staging only").status_code for _ in range(2)] == [303, 303]

    row = site.call("inbox_wait", itemId=1, timeout=0)["items"][0]
    assert (row["state"], row["decision"], row["answerText"]) == (state, decision, "staging only")
    assert send(1, "approve", text="everywhere").status_code == 409


def test_a_decision_covers_only_the_revision_shown(site):
    site.ask(approval(key="deploy"))
    site.ask(approval(key="deploy", command="make deploy ENV=production"))
    send = form_sender(site)

    stale = send(1, "approve", text="Fine by me")
    assert (stale.status_code, "Fine by me" in stale.text, "production" in stale.text) == (409, True, True)
    assert send(1, "approve", revision=None).status_code == 422
    assert site.item(1)["state"] == "open"
    assert send(1, "approve", revision=2).status_code == 303


def test_nothing_but_an_owners_decision_closes_an_approval_as_answered(sqlite_site):
    site = sqlite_site
    site.ask(approval(), question())

    assert form_sender(site, "responder")(1, "approve").status_code == 403
    for do in ["answer", "done", "review", "decline", "acknowledge", "dismiss", "steer"]:
        assert form_sender(site)(1, do).status_code in (409, 422), do
    for tool, more in [("answer", {"answerText": "approved"}), ("done", {}), ("decline", {}), ("join", {})]:
        assert site.post(f"inbox_{tool}", itemId=1, **more).status_code == 422
    assert site.post("inbox_action_run", itemId=1, action="dismiss").status_code in (409, 422)
    assert form_sender(site)(2, "approve").status_code == 422
    assert site.call("inbox_list", state="open")["total"] == 2


@pytest.mark.postgres
def test_the_same_approval_on_a_closed_key_is_a_new_request(site):
    assert [site.ask(approval(key="deploy"))["items"][0]["number"] for _ in range(2)] == [1, 1]
    decide(site, 1)

    again = site.ask(approval(key="deploy"))

    assert (again["items"][0]["number"], again["closed"], site.item(1)["decision"]) == (2, False, "approved")


def test_an_approval_revised_into_a_question_loses_its_command(site):
    site.ask(approval(key="it"))
    site.ask(question(key="it"))

    assert site.item(1)["command"] is None


@pytest.mark.parametrize(
    ("item", "field"),
    [
        (approval(command=" "), "command"),
        (approval(diff="x" * 200_001), "diff"),
        (approval(command="x" * 10_001), "command"),
        (approval(options=["Yes"]), "options"),
        (approval(deadline="1h", defaultOptions=[0]), "defaultOptions"),
        (question(diff="+x"), "diff"),
    ],
)
def test_a_wrong_approval_is_refused_by_field(sqlite_site, item, field):
    assert sqlite_site.post("inbox_ask", items=[item]).json["error"]["field"] == f"items[0].{field}"
