"""The integration: how the inbox reads this board, and how it changes it."""

from collections.abc import Iterable, Sequence

import sqlalchemy as sa
from flask import Flask, url_for

from loupe_inbox import (
    Board,
    Card,
    Document,
    Inbox,
    Pause,
    Person,
    Project,
    PullRequest,
    PullRequestStatus,
    Refused,
    Role,
    Verdict,
)
from loupe_inbox.demo import changes, models
from loupe_inbox.demo.models import db

EPIC_RULE = "unplanned-child"
# What may happen to a card that joins an epic without a plan, and the column that it then goes to.
EPIC_OPTIONS = {"Design it first": "design", "Start it as it is": "doing", "Take it out of the epic": None}
IMPLEMENT = "implement"
WORK = {"doing": IMPLEMENT, "ship": "ship"}
"""By column, its entry in the bridge's rule file. That of Ship it has a pipeline."""


class DemoBoard(Board):
    id_type = int

    def projects(self, ids: Sequence[int] | None) -> Iterable[Project]:
        query = sa.select(models.Project).order_by(models.Project.id)
        rows = db.session.scalars(query if ids is None else query.where(models.Project.id.in_(ids)))
        return [Project(id=row.id, name=row.name, url=url_for("projects.board", project_id=row.id)) for row in rows]

    def role(self, user_id: int, project_id: int) -> Role | None:
        member = db.session.get(models.Member, (user_id, project_id))
        return Role[member.role.upper()] if member else None

    def members(self, project_id: int) -> Iterable[Person]:
        query = sa.select(models.User).join(models.Member).filter_by(project_id=project_id)
        return [_person(user) for user in db.session.scalars(query)]

    def is_admin(self, user_id: int) -> bool:
        user = db.session.get(models.User, user_id)
        return user is not None and user.is_admin

    def cards(self, project_id: int, ids: Sequence[int] | None) -> Iterable[Card]:
        wanted = models.Card.column != "done" if ids is None else models.Card.id.in_(ids)
        query = sa.select(models.Card).filter_by(project_id=project_id).where(wanted).order_by(models.Card.id)
        return [_card(row) for row in db.session.scalars(query)]

    def documents(self, project_id: int, ids: Sequence[int]) -> Iterable[Document]:
        query = sa.select(models.Document).filter_by(project_id=project_id).where(models.Document.id.in_(ids))
        return [_document(row) for row in db.session.scalars(query)]

    def record_verdict(
        self,
        project_id: int,
        document_id: int,
        *,
        version: int,
        previous_verdict_id: str | None,
        approved: bool,
        note: str,
        reviewer: Person,
    ) -> Verdict:
        document = db.session.scalars(sa.select(models.Document).filter_by(id=document_id)).one()
        seen = changes.Seen(version, int(previous_verdict_id) if previous_verdict_id else None)
        return _verdict(changes.give_verdict(document, seen, approved=approved, note=note, reviewer_id=reviewer.id))

    def release_pause(self, project_id: int, card_id: int, pause_id: str, *, user: Person) -> None:
        changes.release_card(_row(card_id), int(pause_id), by=user.name)

    def note_on_card(self, project_id: int, card_id: int, text: str) -> None:
        changes.note_on_card(_row(card_id), text, by="Loupe")

    def finish_card(self, project_id: int, card_id: int) -> None:
        if card := db.session.get(models.Card, card_id):
            move_and_dispatch(card, "done", by="The pipeline")

    def run_workflow_option(self, project_id: int, card_id: int, *, rule: str, option: int) -> None:
        if column := list(EPIC_OPTIONS.values())[option]:
            move_and_dispatch(_row(card_id), column, by="The workflow")
        else:
            changes.set_epic(_row(card_id), None, by="The workflow")


inbox = Inbox(DemoBoard())


def move_and_dispatch(card: models.Card, column: str, *, by: str) -> None:
    """A card that enters a column with work, and has no assignee, gets a worker. One that leaves no longer needs it."""
    was_in = card.column
    changes.move_card(card, column, by=by)
    if column != was_in and was_in in WORK:
        inbox.cancel_work(card.project_id, card.id, kind=WORK[was_in])
    if column != was_in and column in WORK and not card.assignee:
        inbox.request_work(card.project_id, card.id, kind=WORK[column])


def move_on_success(app: Flask, *, card_id: int | None, state: str, **more: object) -> None:
    """Receives `run_ended`, which may come twice. The inbox commits."""
    card = db.session.get(models.Card, card_id) if card_id else None
    if not (card and card.column == "doing" and state == "succeeded"):
        return
    # A worker that left a blocking to-do is resumed once that is done, and then ends again.
    still_open = inbox.agent(card.project_id).list(card_id=card.id, state="open", kind="todo").items
    if not any(item.blocking for item in still_open):
        move_and_dispatch(card, "review", by="The workflow")


def apply_epic_rule(card: models.Card) -> None:
    """The board's one workflow rule: a card that joins an epic without a plan needs a person's decision."""
    if card.epic and card.column == "backlog" and not card.documents:
        question = f"#{card.id} joined the epic #{card.epic.id} with no design. What should happen to it?"
        inbox.ask_workflow(card.project_id, card.id, rule=EPIC_RULE, question=question, options=list(EPIC_OPTIONS))
    else:
        inbox.withdraw_workflow(card.project_id, card.id, rule=EPIC_RULE)


def _row(card_id: int) -> models.Card:
    if (row := db.session.get(models.Card, card_id)) is None:
        raise Refused("The card has been deleted.")
    return row


def _card(row: models.Card) -> Card:
    return Card(
        id=row.id,
        title=row.title,
        url=url_for("cards.show", project_id=row.project_id, card_id=row.id),
        body=row.body,
        column=models.COLUMNS[row.column],
        finished=row.finished,
        stage_work=WORK.get(row.column),
        awaited_tags=["design"] if row.column == "design" else [],
        documents=[_document(each) for each in row.documents],
        pull_requests=[_pull_request(row)] if row.pull_request else [],
        pause=Pause(id=row.pauses, reason=row.pause_reason) if row.pause_reason else None,
    )


def _pull_request(row: models.Card) -> PullRequest:
    # There is no code host behind these. One is ready when its card is in review and no agent works on it.
    status = PullRequestStatus(head_sha=f"{row.pull_request:07x}", draft=row.column != "review" or bool(row.assignee))
    return PullRequest(id=row.pull_request, number=row.pull_request, url=row.pull_request_url, status=status)


def _document(row: models.Document) -> Document:
    return Document(
        id=row.id,
        title=row.title,
        version=row.version,
        in_review=row.standing_verdict is None,
        tags=[row.tag],
        url=url_for("documents.show", project_id=row.project_id, document_id=row.id),
        verdict=_verdict(row.verdicts[-1]) if row.verdicts else None,
    )


def _verdict(row: models.Verdict) -> Verdict:
    return Verdict(
        id=row.id,
        approved=row.approved,
        version=row.version,
        reviewer=_person(row.reviewer),
        at=row.at,
        note=row.note,
        withdrawn_by=_person(row.withdrawn_by) if row.withdrawn_by else None,
        withdrawn_at=row.withdrawn_at,
    )


def _person(user: models.User) -> Person:
    return Person(id=user.id, name=user.username)
