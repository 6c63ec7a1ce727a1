"""`Inbox.ask_workflow`: questions that a rule of the host's workflow asks about a card."""

from collections.abc import Sequence
from typing import Annotated

import sqlalchemy as sa
from pydantic import Field, field_validator

from loupe_inbox.core import board, db, flags, schema
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import changing
from loupe_inbox.core.messages import message
from loupe_inbox.items import close, create, new_items
from loupe_inbox.items.kinds.workflow import KIND as WORKFLOW
from loupe_inbox.items.models import IS_OPEN_WORKFLOW, Item, Link
from loupe_inbox.protocol import coercion, limits
from loupe_inbox.protocol.inputs import Name, Option
from loupe_inbox.waits import recheck


class _Question(coercion.Input):
    rule: Name
    question: Annotated[str, Field(min_length=1, max_length=limits.TITLE), coercion.OneLine]
    options: list[Option] = Field(min_length=2, max_length=limits.OPTIONS)

    @field_validator("options")
    @classmethod
    def _distinct(cls, options: list[str]) -> list[str]:
        if len(set(options)) < len(options):
            raise coercion.mistake("", "Two options read the same. Make each one different.")
        return options


def ask(project_id: str, card_id: object, rule: str, question: str, options: Sequence[str]) -> str | None:
    call = coercion.read(_Question, {"rule": rule, "question": question, "options": options})
    if not flags.is_on():
        return None
    card_id, card = board.card(project_id, card_id)
    words, links = {"title": call.question, "options": call.options}, [new_items.card_link(card_id, card)]
    with changing(Actor.loupe(project_id)) as change:
        item = _open_question(project_id, card_id, call.rule)
        if item is None:
            if card.held:
                recheck.enqueue([recheck.Target(project_id, "card", card_id)])
            return create.open_automatic_item(change, WORKFLOW, words, links, card_id=card_id, key=call.rule)
        if words != {"title": item.title, "options": item.options}:
            create.revise(change, item, words, links)
        else:
            # The id may be a new card's by now, and the old card's deletion must not take this question with it.
            named = {"made_at": change.now, "number": links[0]["number"], "title": links[0]["title"]}
            db.run(sa.update(Link).where(Link.item_id == item.id).values(named))
        return item.id


def withdraw(project_id: str, card_id: object, rule: str) -> None:
    card_id = board.stored_id("card", card_id)
    # A host may call this on every change of a card, so the lock is taken only when there is a question.
    if not schema.is_current() or _open_question(project_id, card_id, rule) is None:
        return
    with changing(Actor.loupe(project_id)) as change:
        if item := _open_question(project_id, card_id, rule):
            close.close_item(change, item, "withdrawn", close_note=message("closed.rule-withdrawn"))


def _open_question(project_id: str, card_id: str, rule: str) -> Item | None:
    same = (Item.project_id == project_id, Item.card_id == card_id, Item.key == rule)
    return db.first(sa.select(Item).where(*same, IS_OPEN_WORKFLOW))
