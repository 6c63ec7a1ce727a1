"""The job that reads pull requests: all that are open once a minute, and at once those that a webhook named."""

from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import clock, db, flags, outbox, transactions
from loupe_inbox.core.state import log, state
from loupe_inbox.core.transactions import transact
from loupe_inbox.github import backoff, card_links, client, comment_commands, graphql, publish, settings, statuses
from loupe_inbox.github.card_links import Link, Links, Ref
from loupe_inbox.github.graphql import Node
from loupe_inbox.github.models import Reading

START = "github_start"
POLL = "github_poll"
READ_WANTED = "github_read"
TRACK = "github"
"""GitHub asks that one token make one call at a time."""

_PROBLEMS = {"NOT_FOUND": "missing", "FORBIDDEN": "forbidden"}
_NEVER = datetime.min.replace(tzinfo=UTC)


def is_on() -> bool:
    return bool(state().config.github_repositories) and client.is_installed() and flags.is_on()


def needs_starting() -> bool:
    return is_on() and not outbox.has(POLL)


def start() -> None:
    if needs_starting():
        outbox.enqueue("network", POLL, track=TRACK)


def poll() -> outbox.Later | None:
    """One job comes round for as long as there is anything to read."""
    return outbox.Later(_read_due(everything=True) or clock.now() + backoff.INTERVAL) if is_on() else None


def read_wanted() -> outbox.Later | None:
    return outbox.Later(again) if is_on() and (again := _read_due(everything=False)) else None


def want(refs: Collection[Ref]) -> None:
    transactions.begin_writing()
    for ref in sorted(refs):
        db.upsert(Reading, ref._asdict(), wanted_at=clock.now())
    if refs and not outbox.has(READ_WANTED, not_begun=True):
        outbox.enqueue("network", READ_WANTED, track=TRACK)


def readings() -> dict[Ref, Reading]:
    return {Ref(row.repository, row.number): row for row in db.all(sa.select(Reading))}


def _read_due(*, everything: bool) -> datetime | None:
    """Returns when to try again, if it could not finish."""
    if (pace := backoff.current()) and pace.not_before > clock.now():
        return pace.not_before
    links = card_links.find()
    known = transact(partial(_sync_rows, links))
    due = [ref for ref in links.by_ref if known[ref].wanted_at or (everything and _is_due(known[ref]))]
    # A batch that keeps failing goes to the back, so that it holds up no other.
    due.sort(key=lambda ref: known[ref].tried_at or _NEVER)
    # GitHub gives up on a query after ten seconds, so the same batch might never get through.
    again, size = None, graphql.BATCH_AFTER_AN_ERROR if pace else graphql.BATCH
    try:
        for start in range(0, len(due), size):
            _read_batch(due[start : start + size], links, known)
        comment_commands.send_reactions()
        if due or everything:
            transact(backoff.record_success)
    except client.GitHubError as error:
        log.warning("GitHub could not be read: %s.", error.fault)
        again = transact(partial(backoff.record_failure, error))
        if isinstance(error, client.BadToken):
            transact(partial(_save_each, {ref: {} for ref in due}, problem="token"))
    known = readings()
    for project_id in links.projects:
        transact(partial(publish.publish, project_id, links, known))
    return again


def _is_due(reading: Reading) -> bool:
    """What was read moments ago, before an error or for a webhook, is left for the next round."""
    is_over = reading.status and reading.status["state"] != "open" and not reading.problem
    return not is_over and clock.now() - (reading.read_at or _NEVER) >= backoff.INTERVAL / 2


def _sync_rows(links: Links) -> dict[Ref, Reading]:
    known = readings()
    for ref in links.by_ref.keys() - known.keys():
        transactions.begin_writing()
        db.insert_if_absent(Reading, **ref._asdict())
    for ref in known.keys() - links.by_ref.keys():
        if ref.repository not in links.in_doubt:
            transactions.write(sa.delete(Reading).filter_by(**ref._asdict()))
    return readings()


def _read_batch(refs: Sequence[Ref], links: Links, known: Mapping[Ref, Reading]) -> None:
    began, own = clock.now(), settings.of_projects()
    # With a project's cards unknown, a command could look less ambiguous than it is. It keeps until the board is back.
    certain = [ref for ref in refs if ref.repository not in links.in_doubt]
    since = {ref: at for ref in certain if (at := comment_commands.listening_since(links.by_ref[ref], own))}
    columns: dict[Ref, dict[str, Any]] = {ref: {} for ref in refs}
    try:
        result = graphql.batch(refs, since)
        for place, ref in enumerate(refs):
            repository, error = result.data.get(f"p{place}"), result.errors.get(f"p{place}")
            columns[ref] = _read_one(ref, repository, error, known[ref], links.by_ref[ref], since.get(ref))
            if columns[ref] and (wanted_at := known[ref].wanted_at):
                # A webhook that came during this read may tell of something newer.
                columns[ref]["wanted_at"] = sa.case((Reading.wanted_at != wanted_at, Reading.wanted_at))
    finally:
        db.session().rollback()
        transact(partial(_save_each, columns, tried_at=began))


def _read_one(
    ref: Ref, repository: Node | None, error: str | None, known: Reading, links: Sequence[Link], since: datetime | None
) -> dict[str, Any]:
    # A field that failed is null, and a null rollup would read as checks that passed.
    if error is not None and error not in _PROBLEMS:
        log.warning("GitHub could not give all of %s: %s", ref, error or "an error with no type")
        return {}
    if error or not (repository and repository["pullRequest"]):
        return {"problem": _PROBLEMS[error or "NOT_FOUND"]}
    # GitHub follows a transfer, which may lead into a repository that the project was never given.
    if repository["nameWithOwner"].lower() != ref.repository:
        return {"problem": "moved"}
    node = repository["pullRequest"]
    try:
        columns = statuses.read(ref, node, known) | {"problem": None, "read_at": clock.now()}
        if since and node["state"] == "OPEN":
            since = max(since, known.comments_read_to or since)
            columns["comments_read_to"] = comment_commands.run_commands(ref, node, links, since)
    except (graphql.Incomplete, KeyError, TypeError, ValueError) as fault:
        log.warning("GitHub's account of %s could not be used: %s", ref, type(fault).__name__)
        return {}
    return columns


def _save_each(columns: Mapping[Ref, dict[str, Any]], **shared: Any) -> None:
    for ref in sorted(columns):
        transactions.write(sa.update(Reading).filter_by(**ref._asdict()).values(**columns[ref], **shared))
