"""Fills in pull requests' statuses as read from GitHub."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter
from sqlalchemy.orm import Mapped, mapped_column

from loupe_inbox.core import board, db
from loupe_inbox.core.state import state
from loupe_inbox.host.snapshots import Card, PullRequest, PullRequestStatus

STATUS = TypeAdapter(PullRequestStatus)
ANY_HEAD = "*"


class StatusRow(db.Model):
    __tablename__ = "loupe_inbox_pull_request"

    project_id: Mapped[str] = mapped_column(primary_key=True)
    url: Mapped[str] = mapped_column(primary_key=True)
    """As a card spells it."""
    status: Mapped[dict[str, Any]] = mapped_column(db.Json)


class LinkRow(db.Model):
    """A pull request that a pipeline opened for a card, whether or not the board has a link to it too."""

    __tablename__ = "loupe_inbox_pull_request_link"

    project_id: Mapped[str] = mapped_column(primary_key=True)
    card_id: Mapped[str] = mapped_column(primary_key=True)
    url: Mapped[str] = mapped_column(primary_key=True)
    left_to_people: Mapped[str | None]
    """The head with which its pipeline waits for people on GitHub, or `ANY_HEAD` once that has ended."""


def readable() -> dict[str, frozenset[str]]:
    """By project, the repositories that the operator lets it read."""
    listed = state().config.github_repositories
    return {stored: names for id, names in listed.items() if (stored := board.stored_id("project", id))}


def filled_in(project_id: str, cards: Mapping[str, Card]) -> dict[str, Card]:
    urls = {each.url for card in cards.values() for each in card.pull_requests if each.status is None}
    if not urls or project_id not in readable():
        return dict(cards)
    rows = db.all(sa.select(StatusRow).where(StatusRow.project_id == project_id, StatusRow.url.in_(urls)))
    known = {row.url: STATUS.validate_python(row.status) for row in rows}
    filled = {id: [_with_status(each, known) for each in card.pull_requests] for id, card in cards.items()}
    return {id: replace(card, pull_requests=filled[id]) for id, card in cards.items()}


def _with_status(pull_request: PullRequest, known: Mapping[str, PullRequestStatus]) -> PullRequest:
    if pull_request.status or pull_request.url not in known:
        return pull_request
    found = re.search(r"//[^/]+/[^/]+/[^/]+/pull/([0-9]+)", pull_request.url.lower())
    number = pull_request.number or (int(found[1]) if found else None)
    return replace(pull_request, number=number, status=known[pull_request.url])


def head_of(pull_request: PullRequest) -> str | None:
    return pull_request.status.head_sha if pull_request.status else None
