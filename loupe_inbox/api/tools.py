"""Every tool: its name, what it takes, what it returns and what does it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from loupe_inbox.actions import perform
from loupe_inbox.actions import serializers as action_serializers
from loupe_inbox.attachments import read as read_file
from loupe_inbox.core.actors import Actor
from loupe_inbox.items import ask, new_items, read, reply, respond, revisions_read, search, serializers, wait, withdraw
from loupe_inbox.items.models import Item
from loupe_inbox.policy import check
from loupe_inbox.protocol import inputs, outputs
from loupe_inbox.protocol.coercion import Input
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.waits import switches


@dataclass(frozen=True)
class Tool:
    name: str
    input: type[Input]
    output: Any
    run: Callable[[Actor, Any], outputs.Output]
    description: str
    changes_items: bool = True
    needs_person: bool = False
    """It carries a person's decision, so a worker may not call it."""
    comes_in_parts: bool = False
    """A result that is too long for MCP can be read on by calling the tool again."""
    is_remembered: Callable[[Any], bool] = lambda result: True
    """Whether a repeat of the request needs this result kept, or would come to it again by itself."""
    follow_up: Callable[[Actor, Any, str, timedelta], outputs.Output | None] = lambda actor, call, first, age: None
    """For a repeat, what has become of the first result, which is this old, if anything."""

    def is_open_to(self, actor: Actor) -> bool:
        return actor.kind == "agent" or not self.needs_person


def named(name: str) -> Tool:
    if name not in TOOLS:
        raise InboxError("not-found", f"There is no such tool. The tools are: {', '.join(TOOLS)}.")
    return TOOLS[name]


def _summarised(respond: Callable[[Actor, Any], Item]) -> Callable[[Actor, Any], outputs.Summary]:
    return lambda actor, call: serializers.summary(actor.project_id, respond(actor, call).id)


def _recording_revisions(show: Callable[[Actor, Any], Any]) -> Callable[[Actor, Any], outputs.Output]:
    def run(actor: Actor, call: Any) -> Any:
        result = show(actor, call)
        revisions_read.record(actor, result.items if isinstance(result, outputs.Page) else [result])
        return result

    return run


_FOR_A_PERSON = " Call it only with a decision that the person in this chat has just told you, never with your own."

_ALL = [
    Tool(
        "inbox_ask",
        new_items.AskInput,
        outputs.AskResult,
        ask.ask,
        "Hand items to the project's people, all in one call, then use inbox_wait. Write each to be answered without "
        "your transcript: offer options, recommend one, link its card. Give each a key: a repeat is then harmless, "
        "and new content revises it. The result's sessionItems has your earlier responses.",
    ),
    Tool(
        "inbox_join",
        inputs.JoinInput,
        outputs.AskResult,
        ask.join,
        "Add another session's open item to your ask, so that one response reaches both of you.",
    ),
    Tool(
        "inbox_wait",
        inputs.WaitInput,
        outputs.WaitResult,
        wait.check_for_response,
        "Wait up to 25 seconds for your ask, or for one item, and read the responses. The status is closed, "
        "replied (a person wrote back) or pending, which is no error. Follow the result's `next`.",
        changes_items=False,
        # A reply is news only until it has been read, and a long ask's next result goes on to other items.
        is_remembered=lambda result: result.status == "replied" or (result.status == "closed" and result.more_items),
    ),
    Tool(
        "inbox_check",
        inputs.CheckInput,
        outputs.CheckResult,
        check.check,
        "Ask whether you may take an action, before you take it. The project's policy allows it, denies it, or opens "
        "an approval. Only the decision allow is permission, and for this one action. On pending, wait for the item "
        "with inbox_wait, then repeat this call.",
        is_remembered=lambda result: result.level != "allow",
        follow_up=check.follow_up,
    ),
    Tool(
        "inbox_list",
        read.ListInput,
        outputs.Page[outputs.Row] | outputs.Page[outputs.Summary],
        _recording_revisions(read.list_items),
        "List the project's items, newest first. With readerSessionId, each comes with its response. After losing "
        "your context, send your session as both sessionId and readerSessionId.",
        comes_in_parts=True,
        changes_items=False,
    ),
    Tool(
        "inbox_get",
        inputs.GetInput,
        outputs.Full,
        _recording_revisions(action_serializers.get),
        "Read one item whole, with its response and replies.",
        comes_in_parts=True,
        changes_items=False,
    ),
    Tool(
        "inbox_search",
        inputs.SearchInput,
        outputs.Page[outputs.Summary],
        _recording_revisions(search.search),
        "Search the project's items, open and closed. Use it before you ask: the question may be answered already.",
        comes_in_parts=True,
        changes_items=False,
    ),
    Tool(
        "inbox_reply",
        inputs.ReplyInput,
        outputs.Row,
        reply.reply_as_agent,
        "Write under an item, to answer what a person asked you there. It neither closes nor changes the item.",
    ),
    Tool(
        "inbox_withdraw",
        inputs.WithdrawInput,
        outputs.WithdrawResult,
        withdraw.withdraw,
        "Take back an open item that you no longer need. One that you only joined stays open for the others.",
    ),
    Tool(
        "inbox_cards",
        inputs.CardsInput,
        outputs.Page[outputs.BoardCard],
        read.list_cards,
        "List the board's unfinished cards, with the ids of their documents and pull requests, to link in an item.",
        comes_in_parts=True,
        changes_items=False,
    ),
    Tool(
        "inbox_actions",
        inputs.ActionsInput,
        outputs.ActionList,
        action_serializers.list_actions,
        "List what a person can do about a card that waits, and which of those actions fit a card now.",
        changes_items=False,
    ),
    Tool(
        "inbox_attachment",
        inputs.AttachmentInput,
        outputs.AttachmentResult,
        read_file.read,
        "See an attached image, or read an attached text.",
        changes_items=False,
    ),
    Tool(
        "inbox_answer",
        inputs.AnswerInput,
        outputs.Summary,
        _summarised(respond.answer),
        "Record a person's answer to a question." + _FOR_A_PERSON,
        needs_person=True,
    ),
    Tool(
        "inbox_decline",
        inputs.DeclineInput,
        outputs.Summary,
        _summarised(respond.decline),
        "Record that a person declines a question or a to-do." + _FOR_A_PERSON,
        needs_person=True,
    ),
    Tool(
        "inbox_done",
        inputs.DoneInput,
        outputs.Summary,
        _summarised(respond.mark_done),
        "Record that a person has finished a to-do." + _FOR_A_PERSON,
        needs_person=True,
    ),
    Tool(
        "inbox_action_run",
        inputs.ActionInput,
        outputs.ActionResult,
        perform.run_for_agent,
        "Run an action that fits an item, as its button would. run-command first returns a preview: show it to the "
        "person, and call again with its runDigest once they confirm." + _FOR_A_PERSON,
        comes_in_parts=True,
        needs_person=True,
    ),
    Tool(
        "inbox_settings_update",
        inputs.SettingsInput,
        outputs.Settings,
        switches.update,
        "Choose which causes open an automatic item. A switch that you leave out keeps its value." + _FOR_A_PERSON,
        needs_person=True,
    ),
]
TOOLS = {tool.name: tool for tool in _ALL}
