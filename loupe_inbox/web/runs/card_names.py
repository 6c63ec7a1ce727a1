"""The name of a run's card, which outlasts the card."""

from loupe_inbox.core.card_mark import card_mark
from loupe_inbox.runs.models import Run, Work
from loupe_inbox.runs.sessions.models import Session
from loupe_inbox.web.common.board_data import BoardData


def card_name(row: Run | Work | Session, board_data: BoardData) -> str | None:
    if card := board_data.cards.get(row.card_id or ""):
        return f"{card_mark(card.number)} {card.title}"
    if board_data.failed:
        return row.card_name
    return f"{row.card_name} (deleted)" if row.card_name else "a deleted card" if row.card_id else None
