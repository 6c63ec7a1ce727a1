"""Loads the cards and documents that a page mentions from the host's `Board`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from loupe_inbox.core import board, db
from loupe_inbox.host.snapshots import Card, Document
from loupe_inbox.items import pull_requests
from loupe_inbox.items.queries import Detailed


@dataclass(frozen=True)
class BoardData:
    cards: Mapping[str, Card]
    documents: Mapping[str, Document]
    failed: bool = False
    """The board raised, so what is missing here has not been deleted. People can answer all the same."""

    @classmethod
    def read(cls, project_id: str, shown: Sequence[Detailed], more_cards: Iterable[str | None] = ()) -> "BoardData":
        card_ids = [*(link.target_id for each in shown for link in each.cards), *filter(None, more_cards)]
        document_ids = (link.target_id for each in shown for link in each.documents)
        try:
            with db.savepoint():
                batches = [board.cards(project_id, ids) for ids in db.in_batches(list(dict.fromkeys(card_ids)))]
                documents = board.documents(project_id, document_ids)
        except board.BoardFailed as failure:
            failure.log()
            return cls({}, {}, failed=True)
        filled = (pull_requests.filled_in(project_id, cards) for cards in batches)
        return cls({id: card for cards in filled for id, card in cards.items()}, documents)
