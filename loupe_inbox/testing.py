"""For a host's own test suite: a check that its `Board` does what the inbox relies on."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from flask import Flask

from loupe_inbox.core import board, clock, db, urls
from loupe_inbox.core.state import state
from loupe_inbox.host.board import Board, Role
from loupe_inbox.host.ids import IdKind
from loupe_inbox.host.snapshots import Card, Document, Project

__all__ = ["check_board"]

_OTHER_PROJECTS = 20
_MEMBERS = 200
_SNAPSHOTS: dict[IdKind, type[Project | Card | Document]] = {"project": Project, "card": Card, "document": Document}


def check_board(app: Flask, *, project_id: object, owner_id: object, finished_card_id: object = None) -> None:
    """Call the reading methods of the app's `Board`, and raise `AssertionError` with every fault that they show.

    Name a project with an owner and, if the board has cards, some unfinished ones. With a finished card, and a second
    project, more is checked. The methods run as they do in a job, with no request and nobody logged in, so call this
    outside a request. It changes nothing, and what a method raises is passed on.
    """
    with app.app_context(), urls.buildable():
        project, owner = board.host_id("project", project_id), board.host_id("user", owner_id)
        if project is None or owner is None:
            raise AssertionError("project_id or owner_id does not fit Board.id_type.")
        host, commits = state().board, list[object]()
        sa.event.listen(db.session(), "before_commit", note := lambda session: commits.append(session))
        try:
            faults = [*_projects(host, project), *_roles(host, project, owner), *_cards(host, project)]
            faults += _members(host, project, owner) if board.lists_members() else []
            faults += _finished_card(host, project, finished_card_id) if finished_card_id is not None else []
        finally:
            sa.event.remove(db.session(), "before_commit", note)
            db.session().rollback()
    faults += ["A method committed the session. The inbox calls it inside its own transactions."] if commits else []
    if faults:
        raise AssertionError("\n- ".join(["The Board does not do what the inbox relies on:", *dict.fromkeys(faults)]))


def _projects(host: Board, project_id: Any) -> Iterator[str]:
    if project_id not in _ids("project", host.projects(None)):
        yield f"projects(None) leaves out project {project_id}. It must list every project."
    yield from _by_id("projects(ids)", "project", project_id, host.projects)
    for project in host.projects([project_id]):
        if str(clock.zone(project.timezone)) != project.timezone:
            yield f"Project.timezone is {project.timezone!r}. Give a name such as Europe/Paris."


def _roles(host: Board, project_id: Any, owner_id: Any) -> Iterator[str]:
    if (role := host.role(owner_id, project_id)) is not Role.OWNER:
        yield f"role({owner_id!r}, {project_id!r}) is {role!r}, not Role.OWNER."
    if not isinstance(role := host.role(owner_id, _unused("project")), Role | None):
        yield f"role() is {role!r} for a project that does not exist. Return None."
    if (role := host.role(_unused("user"), project_id)) is not None:
        yield f"role() is {role!r} for a user who does not exist. Return None, or a deleted user's tokens still work."
    if project_id not in _ids("project", host.owned_projects(owner_id)):
        yield f"owned_projects({owner_id!r}) leaves out project {project_id}."


def _members(host: Board, project_id: Any, owner_id: Any) -> Iterator[str]:
    try:
        people = board.members(str(project_id))
    except board.BoardFailed as failure:
        raise failure.__cause__ or failure from None
    if people is None:
        # No fault, since a board from before `Board.members` may have a method of that name for itself.
        warnings.warn("members(project_id) does not return Person objects, so items can't be assigned.", stacklevel=3)
        return
    ids = [board.host_id("user", person.id) for person in people]
    if owner_id not in ids:
        yield f"members({project_id!r}) leaves out the owner {owner_id!r}. It must list everyone with a role."
    if strangers := [id for id in ids[:_MEMBERS] if host.role(id, project_id) is None]:
        yield f"members({project_id!r}) lists {strangers[0]!r}, who has no role there. Filter by project_id."


def _cards(host: Board, project_id: Any) -> Iterator[str]:
    cards = list(host.cards(project_id, None))
    if len(set(ids := _ids("card", cards))) < len(ids):
        yield "cards(project_id, None) lists a card twice. Does its query join another table?"
    if any(card.finished for card in cards):
        yield "cards(project_id, None) lists finished cards. Each sweep would read the board's whole history."
    if not ids:
        return
    yield from _by_id("cards(project_id, ids)", "card", ids[0], lambda wanted: host.cards(project_id, wanted))
    others = [id for id in _ids("project", host.projects(None)) if id != project_id][:_OTHER_PROJECTS]
    for other in others:
        # Some boards count cards from 1 in each project, so the id alone proves nothing.
        own = {(each.id, each.title) for each in host.cards(other, None)}
        found = {(each.id, each.title) for each in host.cards(other, ids[:1]) if not each.finished}
        if found - own:
            yield "cards(project_id, ids) returns a card of another project. Filter by project_id too."

    for card in [card for card in cards if card.documents][:1]:
        (id, *_) = _ids("document", card.documents)
        yield from _by_id("documents(project_id, ids)", "document", id, lambda ids: host.documents(project_id, ids))
        if _ids("card", [card])[0] not in _ids("card", host.cards_linking(project_id, id)):
            yield f"cards_linking() leaves out card {card.id}, which links document {id}."


def _finished_card(host: Board, project_id: Any, card_id: object) -> Iterator[str]:
    found = list(host.cards(project_id, [board.host_id("card", card_id)]))
    if not found:
        yield f"cards(project_id, ids) leaves out the finished card {card_id}, which would then count as deleted."
    elif not found[0].finished:
        yield f"Card {card_id} does not have finished=True."


def _by_id(method: str, kind: IdKind, id: Any, read: Callable[[list[Any]], Iterable[Any]]) -> Iterator[str]:
    if (found := _ids(kind, read([id, _unused(kind)]))) != [id]:
        yield f"{method} was asked for {id!r} and for an id that nothing has, and returned {found[:5]!r}."
    if list(read([])):
        yield f"{method} returns rows for an empty list. Test `ids is None`, not `not ids`."


def _ids(kind: IdKind, snapshots: Iterable[Any]) -> list[Any]:
    ids = []
    for each in snapshots:
        if not isinstance(each, _SNAPSHOTS[kind]):
            raise AssertionError(f"The Board returned a {type(each).__name__}, not a loupe_inbox.{kind.title()}.")
        if (id := board.host_id(kind, each.id)) is None:
            raise AssertionError(f"The {kind} id {each.id!r} does not fit Board.id_type.")
        ids.append(id)
    return ids


def _unused(kind: IdKind) -> Any:
    return board.host_id(kind, 2**31 - 1) or board.host_id(kind, uuid4())
