import asyncio
import json

from pydantic import TypeAdapter
from pydantic_ai import Agent, DeferredToolRequests, ModelMessage, ModelResponse, TextPart, ToolCallPart, ToolReturnPart
from pydantic_ai.models.function import FunctionModel

from loupe_inbox.integrations import pydantic_ai as integration

SAVED = TypeAdapter(tuple[DeferredToolRequests, list[ModelMessage]])


class Run:
    """Each turn is the arguments of the model's calls of `refund`. Their ids count from `call_0` in every turn."""

    def __init__(self, *turns, tool="refund", **options):
        self.ran = []

        def respond(messages, info):
            self.heard = messages[-1].parts
            turn = [*turns, []][sum(isinstance(each, ModelResponse) for each in messages)]
            calls = [ToolCallPart(tool, each, f"call_{n}") for n, each in enumerate(turn)]
            return ModelResponse(calls or [TextPart("Done")])

        self.agent = Agent(FunctionModel(respond), output_type=[str, DeferredToolRequests], **options)

        @self.agent.tool_plain(requires_approval=True)
        def refund(amount: int, memo: str = "") -> str:
            self.ran.append(amount)
            return f"Refunded {amount}"

    def start(self):
        self._run("Refund")
        return self

    def ask(self, inbox, form="ask", **options):
        return getattr(integration, form)(inbox, self.output, self.messages, **options)

    def resume(self, results):
        self._run(message_history=self.messages, deferred_tool_results=results)

    def _run(self, *prompt, **options):
        result = asyncio.run(self.agent.run(*prompt, **options))
        self.output, self.messages = result.output, result.all_messages()

    @property
    def told(self):
        results = [each for each in self.heard if isinstance(each, ToolReturnPart)]
        return [each.content for each in sorted(results, key=lambda each: int(each.tool_call_id[5:]))]

    def save(self):
        return json.dumps(SAVED.dump_python((self.output, self.messages), mode="json"), sort_keys=True).encode()

    def load(self, saved):
        self.output, self.messages = SAVED.validate_json(saved)
        return self
