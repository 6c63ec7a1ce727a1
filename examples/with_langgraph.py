"""A LangChain agent whose refunds wait for a person. Set LOUPE_INBOX_URL and LOUPE_INBOX_TOKEN, and run it."""

from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.checkpoint.memory import InMemorySaver
from langsmith import configure

from loupe_inbox.client import Client
from loupe_inbox.integrations.langgraph import ask


class Scripted(BaseChatModel):
    """Calls the tool, then repeats what it was told."""

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **options):
        return self

    def _generate(self, messages, *arguments, **options):
        call = {"name": "refund", "args": {"order": 1042, "amount": 80}, "id": "call_0"}
        last = messages[-1]
        reply = AIMessage(last.text) if isinstance(last, ToolMessage) else AIMessage("", tool_calls=[call])
        return ChatResult(generations=[ChatGeneration(message=reply)])


def scripted():
    configure(enabled=False)
    return Scripted()


def refund(order: int, amount: int) -> str:
    """Refund an order."""
    return f"Refunded {amount} on order {order}."


model = scripted()  # Or a real one, such as "openai:gpt-5".
review = HumanInTheLoopMiddleware({"refund": True})
agent = create_agent(model, [refund], middleware=[review], checkpointer=InMemorySaver())
config = {"configurable": {"thread_id": "refunds"}}

print("Decide in the inbox when the agent asks.", flush=True)
with Client(agent_name="refunds") as inbox:
    result = agent.invoke({"messages": "Refund 80 on order 1042."}, config)
    while interrupts := result.get("__interrupt__"):
        result = agent.invoke(ask(inbox, interrupts), config)
print(result["messages"][-1].text)
