"""Fills in the pull requests that pipelines opened, and every one's status as read from GitHub."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import sqlalchemy as sa
from pydantic import TypeAdapter
from sqlalchemy.orm import Mapped, mapped_column

from loupe_inbox.core import board, db
from loupe_inbox.core.config import REPOSITORY
from loupe_inbox.core.state import state
from loupe_inbox.host.snapshots import Card, PullRequest, PullRequestStatus

STATUS = TypeAdapter(PullRequestStatus)
ANY_HEAD = "*"


class Ref(NamedTuple):
    repository: str
    """`owner/name`, in lower case."""
    number: int

    def __str__(self) -> str:
        return f"{self.repository}#{self.number}"


@dataclass(frozen=True, kw_only=True)
class OwnPullRequest(PullRequest):
    """One that has a `LinkRow`."""

    left_to_people: str | None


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
    """The head with which its pipeline waits for people on GitHub, or `ANY_HEAD` once that has ended unmerged."""


def readable() -> dict[str, frozenset[str]]:
    """By project, the repositories that the operator lets it read."""
    listed = state().config.github_repositories
    return {stored: names for id, names in listed.items() if (stored := board.stored_id("project", id))}


def parse(url: str, api_url: str) -> Ref | None:
    """None unless it is a pull request on the site whose API is configured."""
    api = urlsplit(api_url)
    # Enterprise Server has its API under a path. GitHub's own services have it on a subdomain.
    host = (api.hostname or "").removeprefix("" if api.path else "api.")
    site = rf"https?://(?:www\.)?{re.escape(host)}(?::[0-9]+)?"
    path = rf"/({REPOSITORY.pattern})/pull/([1-9][0-9]{{0,8}})(?:[/?#][!-~]*)?"
    found = re.fullmatch(site + path, url.strip().lower())
    return Ref(found[1], int(found[2])) if found and len(url) <= 1000 else None


def own_links(project_id: str, card_ids: Collection[str] | None = None) -> Sequence[LinkRow]:
    if project_id not in readable():
        return []
    rows = sa.select(LinkRow).where(LinkRow.project_id == project_id).order_by(LinkRow.url)
    return db.all(rows if card_ids is None else rows.where(LinkRow.card_id.in_(list(card_ids))))


def forget_card(project_id: str, card_id: str) -> None:
    db.run(sa.delete(LinkRow).where(LinkRow.project_id == project_id, LinkRow.card_id == card_id))


def filled_in(project_id: str, cards: Mapping[str, Card]) -> dict[str, Card]:
    if not cards or project_id not in readable():
        return dict(cards)
    own = own_links(project_id, cards)
    urls = {each.url for card in cards.values() for each in card.pull_requests if each.status is None}
    if not (urls := urls | {row.url for row in own}):
        return dict(cards)
    rows = db.all(sa.select(StatusRow).where(StatusRow.project_id == project_id, StatusRow.url.in_(urls)))
    known = {row.url: STATUS.validate_python(row.status) for row in rows}
    filled = {id: [_with_status(each, known) for each in card.pull_requests] for id, card in cards.items()}
    for row in own:
        filled[row.card_id] = _with_own(filled[row.card_id], row, known.get(row.url))
    return {id: replace(card, pull_requests=filled[id]) for id, card in cards.items()}


def _with_status(pull_request: PullRequest, known: Mapping[str, PullRequestStatus]) -> PullRequest:
    if pull_request.status or pull_request.url not in known:
        return pull_request
    found = re.search(r"//[^/]+/[^/]+/[^/]+/pull/([0-9]+)", pull_request.url.lower())
    number = pull_request.number or (int(found[1]) if found else None)
    return replace(pull_request, number=number, status=known[pull_request.url])


def _with_own(linked: list[PullRequest], row: LinkRow, status: PullRequestStatus | None) -> list[PullRequest]:
    """Where the board links it too, it keeps the board's id and address."""
    api_url = state().config.github_api_url
    if (ref := parse(row.url, api_url)) is None:
        return linked
    same = [each for each in linked if parse(each.url or "", api_url) == ref]
    first = same[0] if same else PullRequest(id=str(ref), url=row.url)
    own = OwnPullRequest(
        id=first.id, url=first.url, number=ref.number, status=status or first.status, left_to_people=row.left_to_people
    )
    return [*(each for each in linked if each not in same), own]


def is_left_to_people(pull_request: PullRequest) -> bool:
    """While a pipeline works on a pull request, nobody else is asked to look at it."""
    if not isinstance(pull_request, OwnPullRequest):
        return True
    return pull_request.left_to_people in (ANY_HEAD, head_of(pull_request) or ANY_HEAD)


def head_of(pull_request: PullRequest) -> str | None:
    return pull_request.status.head_sha if pull_request.status else None
