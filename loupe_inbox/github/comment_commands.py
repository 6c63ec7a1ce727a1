"""`/loupe approve` and `/loupe resume` in a pull request's comments. Anything in doubt does nothing."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache, partial
from itertools import takewhile

import sqlalchemy as sa

from loupe_inbox.actions import perform
from loupe_inbox.core import clock, db, transactions
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.transactions import transact
from loupe_inbox.github import client, graphql, settings
from loupe_inbox.github.card_links import Link, Ref
from loupe_inbox.github.graphql import Node
from loupe_inbox.github.models import ProjectSettings, SeenComment
from loupe_inbox.items import decide, kinds, queries
from loupe_inbox.items.models import Item, Proposal
from loupe_inbox.protocol.coercion import read
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import ActionInput
from loupe_inbox.runs import controls, resume
from loupe_inbox.runs.models import Run
from loupe_inbox.waits import automatic_item

LOOK_BACK = timedelta(days=1)
REACTIONS_A_ROUND = 5
"""Anyone may comment on a public repository, and a burst of writes would get the token rate-limited."""

_COMMAND = re.compile(r"\s*/loupe(?![\w/-])([^\n]*)(.*)", re.IGNORECASE | re.DOTALL)

_Action = Callable[[], object]


def listening_since(links: Sequence[Link], own: Mapping[str, ProjectSettings]) -> datetime | None:
    """None if no project that links the pull request takes commands."""
    times = [own[link.project_id].commands_since for link in links if link.project_id in own]
    return min(filter(None, times), default=None)


def is_command(body: str) -> bool:
    return _COMMAND.match(body) is not None


def run_commands(ref: Ref, node: Node, links: Sequence[Link], since: datetime) -> datetime:
    """Act on the commands from that time on, oldest first. Returns the time of the newest comment."""
    since = max(since, clock.now() - LOOK_BACK)
    recent = list(takewhile(lambda each: _time(each) >= since, graphql.newest_first(ref, "comments", node["comments"])))
    can_push = cache(partial(client.can_push, ref.repository))
    for comment in reversed(recent):
        if _COMMAND.match(comment["body"]) and not db.find(SeenComment, id=comment["id"]):
            login = _eligible_author(comment, node, links)
            counts = login and can_push(login)
            try:
                transact(partial(_handle_comment, comment, links, login if counts else None))
            except InboxError as refusal:
                if refusal.status >= 500:
                    raise
                transact(partial(_handle_comment, comment, links, None))
    return max([since, *map(_time, recent)])


def send_reactions() -> None:
    """Each thumbs up goes before any confused."""
    is_old = SeenComment.heard_at < clock.now() - 2 * LOOK_BACK
    if db.first(sa.select(SeenComment).where(is_old).limit(1)):
        transact(partial(transactions.write, sa.delete(SeenComment).where(is_old)))
    owed = sa.select(SeenComment).where(SeenComment.reaction.is_not(None))
    for comment in db.all(owed.order_by(SeenComment.reaction.desc(), SeenComment.heard_at).limit(REACTIONS_A_ROUND)):
        with suppress(client.BadToken):
            graphql.react(comment.id, str(comment.reaction))
        transact(partial(transactions.write, sa.update(SeenComment).filter_by(id=comment.id).values(reaction=None)))


def _eligible_author(comment: Node, pull_request: Node, links: Sequence[Link]) -> str | None:
    author = comment["author"]
    # Whoever can push can also edit another's comment, an agent with its owner's login included.
    if not author or author["__typename"] == "Bot" or comment["lastEditedAt"]:
        return None
    own = settings.of_projects()
    barred = {login for link in links if link.project_id in own for login in own[link.project_id].agent_logins}
    barred.add((pull_request["author"] or {"login": ""})["login"].lower())
    return None if author["login"].lower() in barred else str(author["login"])


def _handle_comment(comment: Node, links: Sequence[Link], login: str | None) -> None:
    """The action and the record that the comment was heard commit together."""
    actions = _possible_actions(comment, links, login) if login else []
    action = actions[0] if len(actions) == 1 else None
    if action:
        action()
    transactions.begin_writing()
    reaction = "THUMBS_UP" if action else "CONFUSED"
    if not db.insert_if_absent(SeenComment, id=comment["id"], heard_at=clock.now(), reaction=reaction) and action:
        raise InboxError("conflict", "The comment has been heard.")


def _possible_actions(comment: Node, links: Sequence[Link], login: str) -> list[_Action | None]:
    """One entry for each thing that the comment could mean. None is one that it may not do."""
    command, note = (part.strip() for part in _COMMAND.findall(comment["body"])[0])
    own, at = settings.of_projects(), _time(comment)
    actions: dict[str, _Action | None] = {}
    for link in links:
        since = listening_since([link], own)
        if since and since <= at and (find := {"approve": _gates, "resume": _stopped_run}.get(command.lower())):
            actions |= find(Actor("person", link.project_id, f"@{login} on GitHub", Role.OWNER), link.card_id, at, note)
    return list(actions.values())


def _gates(person: Actor, card_id: str, at: datetime, note: str) -> dict[str, _Action | None]:
    """A gate that has closed since the comment was written may be the one that it meant."""
    is_decided = kinds.where(lambda kind: "decide" in kind.responses)
    gates = sa.select(Item).join(Proposal).where(is_decided, Proposal.gate.is_not(None))
    on_card = gates.where(queries.linking(person.project_id, "card", card_id))
    return {
        gate.id: partial(_approve, person, gate, note) if gate.closed_at is None and gate.updated_at < at else None
        for gate in db.all(on_card.where(Item.closed_at.is_(None) | (Item.closed_at >= at)))
    }


def _approve(person: Actor, gate: Item, note: str) -> None:
    decision = {"itemId": gate.id, "revision": gate.revision, "decision": "approved", "note": note}
    decide.decide(person, read(decide.DecisionInput, decision))


def _stopped_run(person: Actor, card_id: str, at: datetime, note: str) -> dict[str, _Action | None]:
    of_card = sa.select(Run).where(Run.project_id == person.project_id, Run.card_id == card_id)
    run = db.first(of_card.order_by(Run.started_seq.desc()).limit(1))
    if not (run and resume.can_resume(run, resume.newest_run(run.project_id, run.session_id or ""))):
        return {}
    stopped_at = clock.aware(datetime.fromisoformat(run.parked["at"])) if run.parked else run.ended_at
    return {run.id: partial(_resume, person, run, note) if stopped_at and stopped_at < at else None}


def _resume(person: Actor, run: Run, note: str) -> None:
    """Through the card's item where that is about this run, so that the item says who did it and keeps the note."""
    item = queries.open_wait(run.project_id, run.card_id)
    if item and any(wait.run_id == run.id for wait in automatic_item.open_waits(item.id)):
        perform.run(person, read(ActionInput, {"itemId": item.id, "action": "resume-run", "note": note}))
    else:
        controls.resume(person, run.id)


def _time(comment: Node) -> datetime:
    return datetime.fromisoformat(comment["createdAt"])
