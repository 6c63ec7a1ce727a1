import pytest

from loupe_inbox.protocol.sessions import Amounts

BUDGET = {"seconds": 60, "dollars": 5, "runs": 2}
USED_UP = {"overBudget": "cost", "title": "Its budget of $5 is used up", "workedSeconds": 20}


def over_budget(owned, card=None):
    order = owned.in_worktree(card, budget=BUDGET)
    owned.bridge.transcribe(order, {"kind": "usage", "usage": {"dollars": 12}})
    owned.end(order, "failed", **USED_UP)
    return order


def test_passing_a_budget_opens_one_item_from_which_an_owner_grants_more(owned_on_both):
    owned = owned_on_both
    order = over_budget(owned, card := owned.card("Checkout", number=4))
    owned.do("send_message", order, "Wrap up")
    item = owned.waiting(card)
    assert (len(owned.open_titles()), owned.triggers(card), owned.handed()) == (1, ["run-blocked"], [])
    assert "Implement worker ran out of budget: Its budget of $5 is used up" in item["title"]
    assert "used up" not in item["body"]
    assert ">Grant more and resume<" in owned.site.visitor().get(item["url"]).text
    assert "grant more" in owned.why_not("resume", order)

    owned.call("inbox_action_run", itemId=item["itemId"], action="resume-run")
    resume = owned.bridge.start()
    owned.settle()
    # 5 and 12 less the 12 that were spent leaves 5.
    assert resume["granted"] == {"seconds": 0, "dollars": 12, "runs": 0}
    assert (resume["spent"], owned.open_titles()) == ({"seconds": 20, "dollars": 12, "runs": 1}, [])


def test_a_resume_that_the_budget_refuses_is_no_run_and_further_responses_start_none(owned):
    order = owned.in_worktree(budget={"runs": 1})
    item = owned.ask_as(order)
    owned.end(order, workedSeconds=3)
    owned.answer(item)
    owned.end(owned.bridge.poll()["start"][0], "not-started", overBudget="runs", title="Used up", workedSeconds=0)
    owned.do("send_message", order, "Go on")
    assert (owned.session(order).state, len(owned.open_titles()), owned.handed()) == ("waiting", 1, [])

    assert "has no runs left" in owned.why_not("grant", order, Amounts(dollars=3))
    owned.do("grant", order, Amounts(runs=4))
    resume = owned.bridge.start()
    assert (resume["spent"]["runs"], resume["granted"]["runs"]) == (1, 4)


@pytest.mark.parametrize("then", ["grant", "abort"])
def test_a_card_that_has_moved_on_gets_a_notice_instead(owned, then):
    order = owned.in_worktree(card := owned.card(column="todo"), budget=BUDGET)
    owned.change(card, column="doing")
    owned.end(order, "failed", **USED_UP)
    assert owned.open_titles() == ["Implement worker ran out of budget"]

    owned.do(then, order)
    assert len(owned.handed()) == (then == "grant")
    assert owned.open_titles() == []


def test_abort_closes_the_item_and_grants_nothing(owned):
    order = over_budget(owned)
    owned.do("abort", order)
    assert (owned.session(order).state, owned.open_titles()) == ("aborted", [])

    owned.do("resume", order)
    assert owned.bridge.start()["granted"] == {"seconds": 0, "dollars": 0, "runs": 0}
