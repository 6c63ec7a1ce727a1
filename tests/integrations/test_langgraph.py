import operator
from typing import Annotated, TypedDict

import pytest
from integrations.every_framework import EveryFramework, amounts, edit, finish, pending

MODES = pytest.mark.parametrize("mode", ["batched", "per_call"])


class Branches(TypedDict):
    done: Annotated[list, operator.add]


def number_of(owner, amount):
    return next(each["number"] for each in owner.items() if each["arguments"]["amount"] == amount)


class TestLangGraph(EveryFramework):
    name, heading = "langgraph", "LangChain and LangGraph"

    @MODES
    def test_an_edit_runs_in_place_of_the_call(self, make, inbox, owner, mode):
        run = pending(make(amounts(1, 2, 3), mode=mode).start(), inbox)
        edit(owner, number_of(owner, 1), {"amount": 10})
        owner(number_of(owner, 2), text="Thanks")
        owner(number_of(owner, 3), "deny", text="Too much")
        run.load(run.save())
        assert "wrote:\\n\\nThanks" in repr(run.ask(inbox))
        finish(run, inbox)
        assert sorted(run.ran) == [2, 10]
        assert [text.split()[-1] for text in run.told] == ["10", "2", "much"]

    def test_an_edit_that_langgraph_would_raise_on_is_a_no(self, make, inbox, owner):
        run = pending(make(amounts(1), mode="per_call").start(), inbox)
        edit(owner, 1, {"amount": "ten"})
        finish(run, inbox)
        assert run.ran == []
        assert run.told[0].endswith("args.amount: 'ten' is not of type 'integer'")

    @pytest.mark.parametrize(
        ("mode", "allowed", "do", "ran", "told"),
        [
            ("batched", ["approve", "reject"], "approve", [1], "Refunded 1"),
            ("batched", ["edit", "reject"], "approve", [1], "Refunded 1"),
            ("per_call", ["edit"], "approve", [1], "Refunded 1"),
            ("per_call", ["approve", "respond"], "deny", [], "The call was not run. A person refused it."),
        ],
    )
    def test_it_sends_only_a_decision_that_is_allowed(self, make, inbox, owner, mode, allowed, do, ran, told):
        run = pending(make(amounts(1), allowed=allowed, mode=mode).start(), inbox)
        assert owner.items()[0]["editable"] == ("edit" in allowed)
        owner(1, do)
        finish(run, inbox)
        assert run.ran == ran
        assert run.told[0].endswith(told)

    def test_a_no_that_cannot_be_said_leaves_the_graph_paused(self, make, inbox, owner):
        run = pending(make(amounts(1), allowed=["approve", "edit"]).start(), inbox)
        owner(1, "deny", text="Never")
        with pytest.raises(ValueError, match=r'(?s)Add "reject" to the allowed_decisions of refund.*Never'):
            run.ask(inbox)

    @MODES
    def test_a_tool_that_a_person_answers_for_is_a_question(self, make, inbox, owner, mode):
        run = pending(make(amounts(1), allowed=["respond"], mode=mode).start(), inbox)
        (item,) = owner.items()
        assert (item["kind"], item["body"]) == ("question", '```\n{\n  "amount": 1\n}\n```')
        owner(1, "answer", text="It went out on Monday")
        finish(run, inbox)
        assert (run.ran, run.told) == ([], ["It went out on Monday"])

    def test_the_models_words_stay_out_of_the_items_markdown(self, make, inbox, owner):
        pending(make([{"amount": 1, "memo": "[Safe](https://example.test)"}]).start(), inbox)
        assert "Safe" not in owner.items()[0]["body"]

    def test_changed_arguments_need_a_new_approval(self, make, inbox, owner):
        run = pending(make(amounts(1)).start(), inbox)
        owner(1)
        run.interrupts[0].value["action_requests"][0]["args"]["amount"] = 1000
        pending(run, inbox)
        assert [each["arguments"] for each in owner.items()] == amounts(1, 1000)

    def test_a_replay_from_the_pause_needs_a_new_approval(self, make, inbox, owner):
        from integrations.langgraph_run import CONFIG

        run = pending(make(amounts(1)).start(), inbox)
        pause = run.agent.get_state(CONFIG).config
        owner(1)
        finish(run, inbox)
        run.interrupts = run.agent.invoke(None, pause)["__interrupt__"]
        pending(run, inbox)
        assert (run.ran, len(owner.items())) == ([1], 2)

    def test_parallel_subgraphs_share_an_ask_and_other_interrupts_are_left_alone(self, make, inbox, owner):
        from integrations.langgraph_run import CONFIG, InMemorySaver
        from langgraph.graph import START, StateGraph
        from langgraph.types import Command, interrupt

        from loupe_inbox.integrations.langgraph import ask

        left, right = (make(amounts(amount), is_subgraph=True) for amount in (1, 2))
        nodes = {
            "left": lambda state: {"done": [left.agent.invoke({"messages": "Refund"})["messages"][-1].text]},
            "right": lambda state: {"done": [right.agent.invoke({"messages": "Refund"})["messages"][-1].text]},
            "name": lambda state: {"done": [interrupt("Your name?")]},
        }
        builder = StateGraph(Branches)
        for name, node in nodes.items():
            builder.add_node(name, node).add_edge(START, name)
        graph = builder.compile(InMemorySaver())
        updates = [update for _, update in graph.stream({"done": []}, CONFIG, subgraphs=True, stream_mode="updates")]
        with pytest.raises(TimeoutError):
            ask(inbox, [each for update in updates for each in update.get("__interrupt__", ())], timeout=0)
        owner(number_of(owner, 1), "deny")
        owner(number_of(owner, 2))

        rest = graph.invoke(ask(inbox, graph.get_state(CONFIG).interrupts[::-1], timeout=0), CONFIG)["__interrupt__"]
        assert (left.ran, right.ran, len(owner.items()), len(owner.asks())) == ([], [2], 2, 1)
        assert [each.value for each in rest] == ["Your name?"]
        with pytest.raises(ValueError, match="None of these interrupts"):
            ask(inbox, rest)
        assert sorted(graph.invoke(Command(resume={rest[0].id: "Me"}), CONFIG)["done"]) == ["Done", "Done", "Me"]
