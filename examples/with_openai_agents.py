"""An OpenAI Agents agent whose refunds wait for a person. Set LOUPE_INBOX_URL and LOUPE_INBOX_TOKEN, and run it."""

from uuid import uuid4

from agents import Agent, Runner, function_tool, set_tracing_disabled
from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call

from loupe_inbox.client import Client
from loupe_inbox.integrations.openai_agents import ask


def scripted():
    """Calls the tool, then repeats what it was told."""
    set_tracing_disabled(True)
    call = function_call("refund", {"order": 1042, "amount": 80}, call_id="call_0")
    told = ModelStep.respond(
        lambda asked: [assistant_message(each["output"]) for each in asked.input if "output" in each]
    )
    return ScriptedModel([[call], told])


@function_tool(needs_approval=True)
def refund(order: int, amount: int) -> str:
    """Refund an order."""
    return f"Refunded {amount} on order {order}."


model = scripted()  # Or a real one, such as "gpt-5".
agent = Agent("refunds", model=model, tools=[refund])

print("Decide in the inbox when the agent asks.", flush=True)
with Client(agent_name="refunds") as inbox:
    run_id = uuid4()
    result = Runner.run_sync(agent, "Refund 80 on order 1042.")
    while result.interruptions:
        result = Runner.run_sync(agent, ask(inbox, result.to_state(), run_id=run_id))
print(result.final_output)
