import json
import threading

import pytest
from integrations.every_framework import EveryFramework, amounts, finish, pending


class TestOpenAIAgents(EveryFramework):
    name, heading, can_edit = "openai_agents", "OpenAI Agents", False

    def test_words_beside_an_approval_reach_the_model_once(self, make, inbox, owner):
        run = pending(make(amounts(1)).start(), inbox)
        owner(1, "reply", text="Is that the right order?")
        owner(1, text="It is. Tell the customer.")
        run.ask(inbox)
        finish(run, inbox)
        said = (
            "A person approved the call of refund, and wrote:\n\nIs that the right order?\n\nIt is. Tell the customer."
        )
        assert [each.get("output") or each.get("content") for each in run.heard[2:]] == ["Refunded 1", said]

    def test_a_run_that_takes_no_more_input_still_resumes(self, make, inbox, owner, caplog):
        run = make(amounts(1))
        run.agent.tool_use_behavior = "stop_on_first_tool"
        pending(run.start(), inbox)
        owner(1, text="Thanks")
        finish(run, inbox)
        assert run.ran == [1]
        assert "The model is not told of a note" in caplog.text

    @pytest.mark.parametrize("context", [threading.Lock(), {"lock": threading.Lock()}], ids=["object", "mapping"])
    def test_the_runs_context_need_not_be_serializable(self, make, inbox, owner, caplog, context):
        run = pending(make(amounts(1)).start(context=context), inbox)
        owner(1)
        finish(run, inbox)
        assert (run.ran, caplog.text) == ([1], "")

    def test_an_agent_that_was_handed_the_run_asks_in_its_own_name(self, make, inbox, owner):
        from integrations.openai_agents_run import Agent, function_call, scripted

        run = make(amounts(1))
        handing_off = scripted([function_call("transfer_to_refunds", {}, call_id="call_99")])
        run.agent = Agent("triage", model=handing_off, handoffs=[run.agent])
        pending(run.start(), inbox)
        assert owner.items()[0]["body"] == "Called by the agent `refunds`."
        owner(1)
        finish(run.load(run.save()), inbox)
        assert run.ran == [1]

    def test_a_nested_agent_that_repeats_its_call_and_its_id_asks_again(self, make, inbox, owner):
        from integrations.openai_agents_run import Agent, function_call, scripted

        def above(agent, name, times):
            turns = [[function_call("below", {"input": "Refund"}, call_id=f"{name}_{n}")] for n in range(times)]
            return Agent(name, model=scripted(*turns), tools=[agent.as_tool("below", "The agent below.")])

        run = make(amounts(1))
        run.agent = above(above(run.agent, "middle", 2), "top", 1)
        pending(run.start(), inbox)
        owner(1)
        finish(run.load(run.save()), inbox)
        pending(run, inbox)
        owner(2, "deny", text="Once is enough")
        finish(run, inbox)
        assert run.ran == [1]
        assert run.told[0].endswith("Once is enough")

    def test_a_call_without_arguments_shows_what_it_has(self, make, inbox, owner):
        from agents import CustomTool, ShellTool
        from integrations.openai_agents_run import Agent, scripted
        from openai.types.responses import ResponseCustomToolCall, ResponseFunctionShellToolCall

        run = make()
        action = {"commands": ["make clean"]}
        shell = ResponseFunctionShellToolCall(type="shell_call", id="a", call_id="a", status="completed", action=action)
        custom = ResponseCustomToolCall(type="custom_tool_call", call_id="b", name="sql", input="DROP TABLE orders")
        tools = [
            ShellTool(executor=lambda request: run.ran.append("shell") or "", needs_approval=True),
            CustomTool("sql", "Run SQL.", lambda context, text: run.ran.append(text) or "", needs_approval=True),
        ]
        run.agent = Agent("admin", model=scripted([shell, custom]), tools=tools)
        pending(run.start(), inbox)
        shown = {each["tool"]: each for each in owner.items()}
        assert shown["shell"]["arguments"]["action"]["commands"] == ["make clean"]
        assert shown["sql"]["arguments"] == {"input": "DROP TABLE orders"}
        owner(shown["shell"]["number"], "deny")
        owner(shown["sql"]["number"])
        finish(run.load(run.save()), inbox)
        assert (run.ran, len(owner.items())) == (["DROP TABLE orders"], 2)

    @pytest.mark.parametrize("text", ["[1, 2]", '{"amount": ', '{"amount": NaN}', json.dumps({"memo": "\x00"})])
    def test_arguments_that_are_no_json_object_show_as_their_text(self, make, inbox, owner, text):
        pending(make([text]).start(), inbox)
        assert owner.items()[0]["arguments"] == {"input": text}
