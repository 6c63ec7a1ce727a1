"""What a bridge asks for a worker that it holds meanwhile: the agent's own questions, or a review of its plan."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

import sqlalchemy as sa
from pydantic import Field, model_validator

from loupe_inbox.core import db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import changing
from loupe_inbox.items import ask, new_items, plans
from loupe_inbox.items.models import Item
from loupe_inbox.protocol import inputs, limits
from loupe_inbox.protocol.coercion import Trimmed, mistake
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.outputs import AskResult
from loupe_inbox.runs import held_items, resume
from loupe_inbox.runs.models import Run


class Question(new_items.CheckedItem):
    kind: Literal["question"] = "question"
    blocking: Literal[True] = True


class WorkerAskInput(inputs.Repeatable):
    questions: list[Question] = Field(default=[], max_length=limits.ITEMS_A_CALL)
    plan: Annotated[str, Field(max_length=limits.BODY), Trimmed] = ""

    @model_validator(mode="after")
    def _check_subject(self) -> Self:
        if bool(self.questions) == bool(self.plan):
            raise mistake("questions", "Send either questions or a plan.")
        return self


def ask_for_worker(agent: Actor, call: WorkerAskInput) -> AskResult:
    session_id = agent.session_id or ""
    if (run := resume.newest_run(agent.project_id, session_id) if agent.is_resumable else None) is None:
        raise InboxError("forbidden", "Only a run's token may call this. Use inbox_ask.")
    drafts = (
        [plans.draft(agent.project_id, call.plan)] if call.plan else new_items.prepare(agent.project_id, call.questions)
    )
    links = held_items.card_links(run)
    for draft in drafts:
        draft.key, draft.links = held_items.key(run, draft.fingerprint), draft.links or links
    with changing(agent):
        _take_over(run, drafts, is_plan=bool(call.plan))
        return ask.ask_drafts(agent, new_items.AskInput.model_construct(items=[], session_id=session_id), drafts)


def _take_over(run: Run, drafts: Sequence[new_items.Draft], *, is_plan: bool) -> None:
    """Gives this run's key to each earlier item that a draft repeats, and takes it from one that is asked anew."""
    keys, whole = {draft.fingerprint: draft.key for draft in drafts}, held_items.last_whole_run(run)
    own = sa.select(Item).filter_by(project_id=run.project_id, session_id=run.session_id)
    for item in db.all(own.where(held_items.IS_ASKED_BY_BRIDGE, Item.fingerprint.in_(keys))):
        key = keys[item.fingerprint]
        # A question such as "Go on?" means something new each time, unless the run that asked it was cut short.
        is_spent = item.closed_at and (
            item.key == key or (whole and whole.ended_at and item.closed_at < whole.ended_at)
        )
        db.update(Item, {"id": item.id}, key=None if is_spent and not is_plan else key)
