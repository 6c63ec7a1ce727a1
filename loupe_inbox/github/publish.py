"""Passes what was read to each project that may see it: statuses for its waits, and a notice for problems."""

from collections.abc import Mapping

import sqlalchemy as sa

from loupe_inbox.core import db, transactions
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import changing
from loupe_inbox.core.messages import message
from loupe_inbox.github import settings
from loupe_inbox.github.card_links import Link, Links, Ref
from loupe_inbox.github.models import ProjectSettings, Reading
from loupe_inbox.items import close, create, queries
from loupe_inbox.items.kinds.notice import KIND as NOTICE
from loupe_inbox.items.pull_requests import StatusRow
from loupe_inbox.waits import recheck

KEY = "github"
LISTED = 50


def publish(project_id: str, links: Links, readings: Mapping[Ref, Reading]) -> None:
    own = [(ref, link) for ref, each in links.by_ref.items() for link in each if link.project_id == project_id]
    _publish_statuses(project_id, [(link, readings[ref]) for ref, link in own])
    problems = {message(f"github.{problem}", ref=str(ref)) for ref, _ in own if (problem := readings[ref].problem)}
    _update_notice(project_id, sorted(problems))


def _publish_statuses(project_id: str, linked: list[tuple[Link, Reading]]) -> None:
    stored = {row.url: row.status for row in db.all(sa.select(StatusRow).where(StatusRow.project_id == project_id))}
    wanted = {link.url: status for link, reading in linked if (status := reading.status or stored.get(link.url))}
    if changed := {url for url in stored | wanted if stored.get(url) != wanted.get(url)}:
        transactions.begin_writing()
        for url in changed:
            db.run(sa.delete(StatusRow).where(StatusRow.project_id == project_id, StatusRow.url == url))
        rows = ({"project_id": project_id, "url": url, "status": wanted[url]} for url in changed & wanted.keys())
        db.insert(StatusRow, *rows)
        recheck.enqueue(recheck.Target(project_id, "card", link.card_id) for link, _ in linked if link.url in changed)


def _update_notice(project_id: str, problems: list[str]) -> None:
    told = own.told if (own := settings.of_projects().get(project_id)) else []
    if problems == told:
        return
    words = {"title": message("notice.github"), "body": message("notice.github.body", problems=problems[:LISTED])}
    with changing(Actor.loupe(project_id)) as change:
        db.upsert(ProjectSettings, {"project_id": project_id}, told=problems)
        notice = queries.open_notice(project_id, KEY)
        if notice and not problems:
            close.close_item(change, notice, "done", close_note=message("closed.github-readable"))
        elif notice:
            create.revise(change, notice, words, [])
        elif set(problems) - set(told):
            create.open_automatic_item(change, NOTICE, words, [], key=KEY)
