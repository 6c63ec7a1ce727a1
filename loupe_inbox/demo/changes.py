"""Every change to the board, whether a page, the inbox or the scripted agent makes it. The caller commits.

Each sends a signal, which tells the inbox to look at that card or document again.
"""

from typing import NamedTuple

import sqlalchemy as sa
from blinker import Signal
from flask import current_app

from loupe_inbox import Refused, signals
from loupe_inbox.demo.models import COLUMNS, Card, Document, Note, Verdict, db, now

TITLE_LENGTH = 200


class Seen(NamedTuple):
    """The document as its reviewer saw it."""

    version: int
    newest_verdict_id: int | None


def add_card(project_id: int, title: str, column: str, *, by: str) -> Card:
    if not 0 < len(title) <= TITLE_LENGTH:
        raise Refused(f"Give the card a title of up to {TITLE_LENGTH} characters.")
    card = Card(project_id=project_id, title=title, column=column)
    note_on_card(card, f"added this to {_column_name(column)}", by=by)
    db.session.add(card)
    db.session.flush()
    return card


def move_card(card: Card, column: str, *, by: str) -> None:
    if column != card.column:
        note_on_card(card, f"moved this to {_column_name(column)}", by=by)
        card.column = column
        if card.finished:
            card.pause_reason = None
        _signal(signals.card_moved, card)


def pause_card(card: Card, reason: str, *, by: str) -> None:
    if card.finished:
        raise Refused("The card is finished, so there is nothing to pause.")
    if not 0 < len(reason) <= TITLE_LENGTH:
        raise Refused(f"Give a reason of up to {TITLE_LENGTH} characters.")
    card.pause_reason, card.pauses = reason, card.pauses + 1
    note_on_card(card, f"paused this: {reason}", by=by)
    _signal(signals.card_paused, card)


def release_card(card: Card, pause: int, *, by: str) -> None:
    if card.pause_reason is None or card.pauses != pause:
        raise Refused("That pause has already ended.")
    card.pause_reason = None
    note_on_card(card, "released the pause", by=by)
    _signal(signals.pause_released, card)


def set_epic(card: Card, epic: Card | None, *, by: str) -> None:
    card.epic = epic
    note_on_card(card, f"put this in the epic #{epic.id}" if epic else "took this out of its epic", by=by)
    _signal(signals.card_changed, card)


def note_on_card(card: Card, text: str, *, by: str) -> None:
    card.history.append(Note(author=by, text=text))


def delete_card(card: Card) -> None:
    db.session.delete(card)
    _signal(signals.card_deleted, card)


def give_verdict(document: Document, seen: Seen, *, approved: bool, note: str, reviewer_id: int) -> Verdict:
    _lock(document)
    if seen != (document.version, document.verdicts[-1].id if document.verdicts else None):
        raise Refused("The document or its verdict has changed. Look at it again before you review it.")
    if document.standing_verdict:
        raise Refused("This version already has a verdict. Withdraw that first, on the document's page.")
    if not approved and not note:
        raise Refused("Write a note that says what to change.")
    verdict = Verdict(version=document.version, approved=approved, note=note, reviewer_id=reviewer_id)
    document.verdicts.append(verdict)
    db.session.flush()
    _signal(signals.document_reviewed, document)
    return verdict


def withdraw_verdict(document: Document, verdict_id: int, *, user_id: int) -> None:
    _lock(document)
    verdict = document.standing_verdict
    if verdict is None or verdict.id != verdict_id:
        raise Refused("That verdict no longer stands.")
    verdict.withdrawn_at, verdict.withdrawn_by_id = now(), user_id
    _signal(signals.document_reviewed, document)


def publish_version(document: Document, body: str, *, after_version: int) -> None:
    _lock(document)
    if not body:
        raise Refused("A version needs some text.")
    if document.version != after_version:
        raise Refused(f"Version {document.version} was published meanwhile. Read it before you publish yours.")
    document.body, document.version = body, document.version + 1
    _signal(signals.document_changed, document)


def _signal(signal: Signal, row: Card | Document) -> None:
    if isinstance(row, Card):
        signal.send(current_app, project_id=row.project_id, card_id=row.id)
    else:
        signal.send(current_app, project_id=row.project_id, document_id=row.id)


def _column_name(column: str) -> str:
    if column not in COLUMNS:
        raise Refused("Choose one of the board's columns.")
    return COLUMNS[column]


def _lock(document: Document) -> None:
    # SQLite has no SELECT FOR UPDATE. A write that changes nothing holds off other reviewers just as well.
    db.session.execute(sa.update(Document).filter_by(id=document.id).values(version=Document.version))
    db.session.expire_all()
