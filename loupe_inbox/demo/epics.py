"""The board's one workflow rule: a card that joins an epic without a plan needs a person's decision."""

from loupe_inbox.demo.board import UNPLANNED_OPTIONS, inbox
from loupe_inbox.demo.models import Card

RULE = "unplanned-child"


def apply_rule(card: Card) -> None:
    if card.epic and card.column == "backlog" and not card.documents:
        question = f"#{card.id} joined the epic #{card.epic.id} with no design. What should happen to it?"
        inbox.ask_workflow(card.project_id, card.id, rule=RULE, question=question, options=list(UNPLANNED_OPTIONS))
    else:
        inbox.withdraw_workflow(card.project_id, card.id, rule=RULE)
