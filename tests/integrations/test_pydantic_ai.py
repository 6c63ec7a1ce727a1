import pytest
from integrations.asking import Asking
from integrations.every_framework import EveryFramework, amounts, edit, finish, pending
from integrations.manual import Manual


class TestPydanticAI(EveryFramework, Asking, Manual):
    name, heading = "pydantic_ai", "Pydantic AI"

    def test_an_edit_runs_and_its_note_follows_the_result_once(self, make, inbox, owner):
        run = pending(make(amounts(1)).start(), inbox)
        edit(owner, 1, {"amount": 10}, text="Shipping too")
        run.ask(inbox)
        finish(run, inbox)
        assert run.ran == [10]
        result, said = (part.content for part in run.heard)
        assert result == "Refunded 10"
        assert (
            said == 'A person approved the call of refund with the arguments {"amount": 10}, and wrote:\n\nShipping too'
        )

    def test_it_serves_as_a_handler_within_the_run(self, make, inbox, owner, background):
        from pydantic_ai.capabilities import HandleDeferredToolCalls

        from loupe_inbox.integrations.pydantic_ai import ask_async

        handler = HandleDeferredToolCalls(lambda run, requests: ask_async(inbox, requests, run.messages, timeout=60))
        run = make(amounts(1), capabilities=[handler])
        done = background(run.start)
        owner.items(1)
        owner(1, text="Thanks")
        done.result(60)
        assert (run.ran, run.output) == ([1], "Done")
        assert [part.content.split()[-1] for part in run.heard] == ["1", "Thanks"]

    def test_external_calls_are_left_to_the_caller(self, make, inbox, owner):
        from pydantic_ai import ApprovalRequired, CallDeferred, RunContext

        run = make(amounts(1, 500), tool="transfer")

        @run.agent.tool
        def transfer(context: RunContext, amount: int, currency: str = "EUR") -> str:
            if amount < 100:
                raise CallDeferred
            if not context.tool_call_approved:
                raise ApprovalRequired({"reason": "Over 100"})
            return "Sent"

        pending(run.start(), inbox)
        (item,) = owner.items()
        assert item["arguments"] == {"amount": 500}
        assert '"reason": "Over 100"' in item["body"]
        assert '"currency": "EUR"' in item["body"]
        owner(1)
        results = run.ask(inbox)
        results.calls["call_0"] = "Queued"
        run.resume(results)
        assert run.told == ["Queued", "Sent"]

    def test_the_messages_must_hold_the_calls(self, make, inbox):
        run = make(amounts(1)).start()
        run.messages = []
        with pytest.raises(ValueError, match="all_messages"):
            run.ask(inbox)
