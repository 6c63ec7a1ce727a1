"""The questions and plans that a bridge asks for the agent that it holds."""

import re

from support.approvals import form_sender

QUESTIONS = [{"title": "Which format?", "options": ["CSV", "JSON"], "freeText": True}, {"title": "Go on?"}]
PLAN = "```sh\n# not this\n```\n\n## Add a basket\n\nFirst the table."


def ask(stage, order, **arguments):
    stage.tick()
    return stage.call("worker/ask", token=order["token"], **arguments)["items"]


def numbers(items):
    return [item["number"] for item in items]


def test_questions_outlast_a_restart_and_get_their_stored_answers_once(bridged_on_both):
    stage = bridged_on_both
    order = stage.worker()
    first, second = asked = ask(stage, order, requestId="r", questions=QUESTIONS)
    assert [(each["blocking"], each["cardNumbers"]) for each in asked] == [(True, [1])] * 2
    stage.answer(first["itemId"])
    assert ask(stage, order, requestId="r", questions=QUESTIONS) == asked
    stage.end(order, "lost")
    assert (stage.run(order).state, stage.triggers(1), stage.handed()) == ("waiting-for-person", [], [])

    stage.call("inbox_answer", itemId=second["itemId"], answerText="Yes")
    resume = stage.bridge.start()
    assert numbers(ask(stage, resume, questions=QUESTIONS)) == numbers(asked)
    assert [each["state"] for each in ask(stage, resume, questions=QUESTIONS)] == ["open", "open"]


def test_a_plan_is_reviewed_on_the_page_and_the_same_plan_gets_the_same_verdict(bridged):
    site, order = bridged.site, bridged.worker()
    (item,) = ask(bridged, order, plan=PLAN)
    assert (item["kind"], item["title"], item["cardNumbers"]) == ("review", "Review the plan: Add a basket", [1])
    bridged.end(order, "lost")
    bridged.sweep()
    assert (bridged.run(order).state, bridged.triggers(1)) == ("waiting-for-person", [])

    page = site.visitor().get(item["url"]).text
    assert "First the table." in page
    assert "No longer available" not in page
    form = {"verdict": "changes-requested", "target": re.search(r'name="target" value="([^"]*)"', page)[1]}
    send = form_sender(site)
    assert send(item["number"], "review", **form).status_code == 422
    assert send(item["number"], "review", text="Use Redis", **form).status_code == 303

    resume = bridged.bridge.start()
    assert [numbers(ask(bridged, resume, plan=PLAN)) for _ in range(2)] == [[item["number"]]] * 2
    (row,) = bridged.call("inbox_wait", token=resume["token"], itemId=item["itemId"], timeout=0)["items"]
    shown = [row["review"][name] for name in ("targetKind", "documentId", "verdict", "note")]
    assert shown == ["document", None, "changes-requested", "Use Redis"]
    assert ask(bridged, resume, plan=PLAN + " With Redis.")[0]["state"] == "open"


def test_it_takes_questions_or_a_plan_and_no_other_item(bridged):
    token = bridged.worker()["token"]
    approval = {"kind": "approval", "title": "Deploy", "command": "make"}
    for arguments in ({}, {"plan": PLAN, "questions": QUESTIONS}, {"questions": [approval]}):
        assert bridged.site.post("worker/ask", token=token, **arguments).json["error"]["code"] == "invalid"
