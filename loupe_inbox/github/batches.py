"""Reads some pull requests with one query, and stores whatever came back."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import clock, db, transactions
from loupe_inbox.core.state import log
from loupe_inbox.core.transactions import transact
from loupe_inbox.github import activity, client, comment_commands, graphql, settings, statuses
from loupe_inbox.github.card_links import Link, Links, Ref
from loupe_inbox.github.graphql import Node
from loupe_inbox.github.models import Reading

TIME_TO_RECOVER = timedelta(minutes=5)

Columns = dict[str, Any]


def read(refs: Sequence[Ref], links: Links, known: Mapping[Ref, Reading]) -> None:
    began, own = clock.now(), settings.of_projects()
    # With a project's cards unknown, a command could look less ambiguous than it is. It keeps until the board is back.
    certain = [ref for ref in refs if ref.repository not in links.in_doubt]
    since = {ref: at for ref in certain if (at := comment_commands.listening_since(links.by_ref[ref], own))}

    def parts(ref: Ref, number: str) -> str:
        is_own = any(each.is_own for each in links.by_ref[ref])
        comments = graphql.connection("comments") * (is_own or ref in since)
        return statuses.fields(number) + comments + activity.FIELDS * is_own

    columns: dict[Ref, Columns] = {ref: {} for ref in refs}
    try:
        result = graphql.batch(refs, parts)
        data = graphql.usable(result)
        for place, ref in enumerate(refs):
            faults = [each for each in result.faults if each.path[:1] in ((), (f"p{place}",))]
            columns[ref] = _read_one(ref, data.get(f"p{place}"), faults, known[ref], links.by_ref[ref], since.get(ref))
    except client.QueryFailed:
        columns = {ref: found or _failing(known[ref]) for ref, found in columns.items()}
        raise
    finally:
        db.session().rollback()
        transact(partial(save_each, columns, tried_at=began))


def save_each(columns: Mapping[Ref, Columns], **shared: Any) -> None:
    for ref in sorted(columns):
        transactions.write(sa.update(Reading).filter_by(**ref._asdict()).values(**columns[ref], **shared))


def _read_one(
    ref: Ref,
    repository: Node | None,
    faults: Sequence[client.Fault],
    known: Reading,
    links: Sequence[Link],
    since: datetime | None,
) -> Columns:
    repository = repository or {}
    node = (repository.get("essentials") or {}) | (repository.get("pullRequest") or {})
    if not node and (_has(faults, "NOT_FOUND") or not faults):
        return _settled(known, "missing")
    # GitHub follows a transfer, which may lead into a repository that the project was never given.
    if node and str(repository.get("nameWithOwner")).lower() != ref.repository:
        return _settled(known, "moved")

    try:
        found = statuses.read(ref, node, known)
    except graphql.UNUSABLE:
        return _incomplete(ref, faults, known)
    # This commits before the status does, since one that says merged is never read again.
    if any(each.is_own for each in links) and (digest := activity.digest(node, found)) != known.activity:
        transact(partial(activity.record, ref, digest, links))
    columns, is_open = dict(found.columns), node["state"] == "OPEN"
    # An error that names no field may be why a comment seems unedited.
    if since and is_open and all(each.path for each in faults):
        since = max(since, known.comments_read_to or since)
        with suppress(*graphql.UNUSABLE):
            columns["comments_read_to"] = comment_commands.run_commands(ref, node, links, since)
    if is_open and (not found.is_complete or (since and "comments_read_to" not in columns)):
        return columns | _incomplete(ref, faults, known)
    return columns | _settled(known, None) | {"read_at": clock.now()}


def _incomplete(ref: Ref, faults: Sequence[client.Fault], known: Reading) -> Columns:
    log.warning("GitHub did not give all of %s: %r", ref, [(each.type, each.message[:200]) for each in faults[:3]])
    return _settled(known, "forbidden") if _has(faults, "FORBIDDEN") else _failing(known)


def _has(faults: Sequence[client.Fault], type_: str) -> bool:
    return any(each.path and each.type == type_ for each in faults)


def _settled(known: Reading, problem: str | None) -> Columns:
    columns: Columns = {"problem": problem, "failing_since": None}
    if known.wanted_at:
        # A webhook that came during this read may tell of something newer.
        columns["wanted_at"] = sa.case((Reading.wanted_at != known.wanted_at, Reading.wanted_at))
    return columns


def _failing(known: Reading) -> Columns:
    """A problem that the notice lists already stays, so that it does not close and come back."""
    since = known.failing_since or clock.now()
    is_lasting = clock.now() - since >= TIME_TO_RECOVER
    return {"failing_since": since, "problem": "incomplete" if is_lasting else known.problem}
