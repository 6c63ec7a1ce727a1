"""Which pull requests the board's cards link. Of an address, only a repository and a number are ever used."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple
from urllib.parse import urlsplit

from loupe_inbox.core import board
from loupe_inbox.core.config import REPOSITORY
from loupe_inbox.core.state import state
from loupe_inbox.items import pull_requests
from loupe_inbox.waits.reconciler import Round


class Ref(NamedTuple):
    repository: str
    """`owner/name`, in lower case."""
    number: int

    def __str__(self) -> str:
        return f"{self.repository}#{self.number}"


class Link(NamedTuple):
    project_id: str
    card_id: str
    url: str


@dataclass
class Links:
    by_ref: defaultdict[Ref, list[Link]] = field(default_factory=lambda: defaultdict(list))
    projects: list[str] = field(default_factory=list)
    """Those whose cards were read."""
    in_doubt: set[str] = field(default_factory=set)
    """The repositories of the projects for which the board raised. More cards may link them."""


def find() -> Links:
    links, round = Links(), Round(signalled=False)
    for project_id, allowed in pull_requests.readable().items():
        failures = len(round.failures)
        found = round.attempt(f"the cards of project {project_id}", partial(_of_project, project_id))
        if len(round.failures) > failures:
            links.in_doubt |= allowed
        elif found is not None:
            links.projects.append(project_id)
        for ref, link in found or ():
            if ref.repository in allowed:
                links.by_ref[ref].append(link)
    return links


def parse(url: str, api_url: str) -> Ref | None:
    """None unless it is a pull request on the site whose API is configured."""
    api = urlsplit(api_url)
    # Enterprise Server has its API under a path. GitHub's own services have it on a subdomain.
    host = (api.hostname or "").removeprefix("" if api.path else "api.")
    site = rf"https?://(?:www\.)?{re.escape(host)}(?::[0-9]+)?"
    path = rf"/({REPOSITORY.pattern})/pull/([1-9][0-9]{{0,8}})(?:[/?#][!-~]*)?"
    found = re.fullmatch(site + path, url.strip().lower())
    return Ref(found[1], int(found[2])) if found and len(url) <= 1000 else None


def _of_project(project_id: str) -> list[tuple[Ref, Link]] | None:
    """None for a project that the board leaves out, which keeps its inbox as it is."""
    if not board.project(project_id):
        return None
    cards = board.unfinished_cards(project_id)
    unread = [(id, each.url) for id, card in cards.items() for each in card.pull_requests if each.status is None]
    api_url = state().config.github_api_url
    return [(ref, Link(project_id, id, url)) for id, url in unread if (ref := parse(url or "", api_url))]
