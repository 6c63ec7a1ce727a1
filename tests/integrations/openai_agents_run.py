import asyncio
import json
from uuid import uuid4

from agents import Agent, Runner, RunState, function_tool, set_tracing_disabled
from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call

from loupe_inbox.integrations import openai_agents as integration

set_tracing_disabled(True)


def scripted(*turns):
    """It goes by what it is sent, so that it can serve a run that another process began, or several runs."""

    def respond(call):
        answered = {each["call_id"] for each in call.input if each.get("type", "").endswith("call_output")}
        return next((turn for turn in turns if turn[0].call_id not in answered), [assistant_message("Done")])

    return ScriptedModel([ModelStep.respond(respond)] * 10)


class Run:
    """Each turn is the arguments of the model's calls of `refund`. The SDK refuses an id twice in one run."""

    def __init__(self, *turns):
        self.ran = []

        @function_tool(needs_approval=True, strict_mode=False)
        def refund(amount: int, memo: str = "") -> str:
            self.ran.append(amount)
            return f"Refunded {amount}"

        calls = [
            [function_call("refund", each, call_id=f"call_{100 * at + n}") for n, each in enumerate(turn)]
            for at, turn in enumerate(turns)
        ]
        self._model = scripted(*calls)
        self.agent = Agent("refunds", model=self._model, tools=[refund])

    def start(self, **options):
        self._id = str(uuid4())
        self.resume("Refund", **options)
        return self

    def ask(self, inbox, form="ask", **options):
        return getattr(integration, form)(inbox, self.state, run_id=self._id, **options)

    def resume(self, state, **options):
        self.state = asyncio.run(Runner.run(self.agent, state, **options)).to_state()

    @property
    def heard(self):
        return self._model.last_call.input

    @property
    def told(self):
        results = [each for each in self.heard if "output" in each]
        return [each["output"] for each in sorted(results, key=lambda each: int(each["call_id"][5:]))]

    def save(self):
        return json.dumps([self._id, self.state.to_json()], sort_keys=True).encode()

    def load(self, saved):
        self._id, state = json.loads(saved)
        self.state = asyncio.run(RunState.from_json(self.agent, state))
        return self
