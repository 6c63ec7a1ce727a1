"""A Pydantic AI agent whose refunds wait for a person. Set LOUPE_INBOX_URL and LOUPE_INBOX_TOKEN, and run it."""

from pydantic_ai import Agent, DeferredToolRequests, ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel

from loupe_inbox.client import Client
from loupe_inbox.integrations.pydantic_ai import ask


def script(messages, info):
    """Calls the tool, then repeats what it was told."""
    if len(messages) == 1:
        return ModelResponse([ToolCallPart("refund", {"order": 1042, "amount": 80})])
    return ModelResponse([TextPart("\n".join(part.content for part in messages[-1].parts))])


model = FunctionModel(script)  # Or a real one, such as "openai:gpt-5".
agent = Agent(model, output_type=[str, DeferredToolRequests])


@agent.tool_plain(requires_approval=True)
def refund(order: int, amount: int) -> str:
    """Refund an order."""
    return f"Refunded {amount} on order {order}."


print("Decide in the inbox when the agent asks.", flush=True)
with Client(agent_name="refunds") as inbox:
    result = agent.run_sync("Refund 80 on order 1042.")
    while isinstance(result.output, DeferredToolRequests):
        messages = result.all_messages()
        decisions = ask(inbox, result.output, messages)
        result = agent.run_sync(message_history=messages, deferred_tool_results=decisions)
print(result.output)
