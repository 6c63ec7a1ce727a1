import pickle

from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.language_models.fake_chat_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langgraph.checkpoint.memory import InMemorySaver

from loupe_inbox.integrations import langgraph as integration

CONFIG = {"configurable": {"thread_id": "always the same"}}


class Model(FakeMessagesListChatModel):
    heard: list

    def bind_tools(self, tools, **options):
        return self

    def _generate(self, messages, *arguments, **options):
        self.heard[:], self.i = messages, sum(isinstance(each, AIMessage) for each in messages)
        return super()._generate(messages, *arguments, **options)


class Run:
    """Each turn is the arguments of the model's calls of `refund`. Their ids count from `call_0` in every turn."""

    def __init__(self, *turns, allowed=None, mode="batched", is_subgraph=False):
        self.ran = []

        def refund(amount: int, memo: str = "") -> str:
            """Refund an order."""
            self.ran.append(amount)
            return f"Refunded {amount}"

        calls = [[{"name": "refund", "args": each, "id": f"call_{n}"} for n, each in enumerate(turn)] for turn in turns]
        self._model = Model(
            responses=[*(AIMessage("", tool_calls=each) for each in calls), AIMessage("Done")], heard=[]
        )
        config = {"allowed_decisions": allowed} if allowed else True
        review = HumanInTheLoopMiddleware({"refund": config}, interrupt_mode=mode)
        self._saver = None if is_subgraph else InMemorySaver()
        self.agent = create_agent(self._model, [refund], middleware=[review], checkpointer=self._saver)

    def start(self):
        self.interrupts = self.agent.invoke({"messages": "Refund"}, CONFIG)["__interrupt__"]
        return self

    def ask(self, inbox, form="ask", **options):
        return getattr(integration, form)(inbox, self.interrupts, **options)

    def resume(self, command):
        self.interrupts = self.agent.invoke(command, CONFIG).get("__interrupt__")

    @property
    def told(self):
        results = [each for each in self._model.heard if isinstance(each, ToolMessage)]
        return [each.text for each in sorted(results, key=lambda each: int(each.tool_call_id[5:]))]

    def save(self):
        kept = {name: dict(value) for name, value in vars(self._saver).items() if isinstance(value, dict)}
        return pickle.dumps(kept)

    def load(self, saved):
        for name, value in pickle.loads(saved).items():
            getattr(self._saver, name).update(value)
        self.interrupts = self.agent.get_state(CONFIG).interrupts
        return self
