"""`inbox_ask` and `inbox_join`: an agent opens, revises or joins items."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from uuid import uuid4

import sqlalchemy as sa

from loupe_inbox.attachments import uses
from loupe_inbox.core import batch, db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import Change, changing
from loupe_inbox.items import (
    ask_items,
    assignees,
    close,
    create,
    kinds,
    new_items,
    queries,
    receipts,
    replies,
    respond,
    session_inbox,
    session_state,
    token_cap,
    withdraw,
)
from loupe_inbox.items.events import AskExtended, ItemJoined, about
from loupe_inbox.items.models import Ask, Item, Proposal, Receipt
from loupe_inbox.items.new_items import AskInput, Draft
from loupe_inbox.items.session_state import SessionState
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import JoinInput
from loupe_inbox.protocol.outputs import AskResult

_SESSION_ITEMS = sa.select(Item).filter_by(project_id=sa.bindparam("project"), session_id=sa.bindparam("session"))
_BY_KEY = _SESSION_ITEMS.where(Item.key == sa.bindparam("key"))
_SAME_OPEN = _SESSION_ITEMS.where(Item.fingerprint == sa.bindparam("fingerprint"), Item.closed_at.is_(None)).limit(1)
_FEW = 3
"""More items than this are quicker to index together, once they are stored."""
_WHAT_IS_ASKED = ("kind", "title", "body", "options", "option_details", "multiple", "free_text", "form_fields")


@dataclass
class _Entry:
    """A draft, and the item of the session that it repeats, revises or takes the key from."""

    draft: Draft
    earlier: Item | None
    item_id: str = ""
    written: dict[str, Any] = field(default_factory=dict)
    """The columns of the item that it opened."""

    @property
    def repeats(self) -> bool:
        earlier, draft = self.earlier, self.draft
        if earlier is None or earlier.fingerprint != draft.fingerprint:
            return False
        if draft.head_sha not in (None, (earlier.review or {}).get("head_sha")):
            return False
        if earlier.closed_at is None:
            return True
        is_still_needless = earlier.state == "obsolete" and not any(link["armed"] for link in draft.links)
        return (respond.has_response(earlier) or is_still_needless) and not kinds.of(earlier).single_use

    @cached_property
    def leaves(self) -> bool:
        """Whether the earlier item must stay as it is, for the sessions that joined it."""
        earlier, draft = self.earlier, self.draft
        if earlier is None or earlier.closed_at or self.repeats or len(receipts.of_items([earlier.id])) == 1:
            return False
        shown = queries.details_of(earlier)
        linked = {(link.kind, link.target_id) for link in (*shown.cards, *shown.documents)}
        targets = [(review or {}).get("target_label") for review in (earlier.review, draft.content["review"])]
        return (
            any(getattr(earlier, name) != draft.content[name] for name in _WHAT_IS_ASKED)
            or linked != {(link["kind"], link["target_id"]) for link in draft.links}
            or targets[0] != targets[1]
            or shown.files.ids("item") != list(draft.attachment_ids)
        )

    @property
    def assignment(self) -> dict[str, Any]:
        """The columns of its assignee. It raises for one that is new and can't be found."""
        return assignees.columns(self.draft.assignee, self.earlier)

    @property
    def revises(self) -> bool:
        return self.earlier is not None and self.earlier.closed_at is None and not (self.repeats or self.leaves)


def ask(agent: Actor, call: AskInput) -> AskResult:
    return ask_drafts(agent, call, new_items.prepare(agent.project_id, call.items))


def ask_drafts(agent: Actor, call: AskInput, prepared: Sequence[Draft]) -> AskResult:
    """The drafts stand for the call's items. It does not call the `Board`."""
    session_id = call.session_id or str(uuid4())
    with changing(agent) as change:
        session = session_state.read(agent.project_id, session_id, prepared)
        entries = _match(session, prepared)
        distinct = list({id(entry): entry for entry in entries}.values())
        unsaved = [entry for entry in distinct if not entry.repeats]
        kept = [each for each in distinct if each.draft.key and (each.repeats or each.revises)]
        assigned = [(each.earlier, each.assignment) for each in kept if each.earlier and not each.earlier.closed_at]
        open_ask = session.open_ask if unsaved else None
        if unsaved:
            ask_id, closed = _add_to_ask(change, session, unsaved, call)
        else:
            held = _ask_of_session(session_id, [entry.item_id for entry in entries])
            ask_id, closed = held.id, held.closed_at is not None
        for earlier, values in assigned:
            if values["assignee_asked"] != earlier.assignee_asked:
                assignees.update(change, queries.item(agent.project_id, earlier.id), values)
        last_event = change.cursor
    # If no subscriber recorded anything, a new session holds just what was written.
    is_known = session.is_new and change.cursor == last_event
    is_known = is_known and not any(each.earlier or each.draft.links or each.draft.attachment_ids for each in distinct)
    ids, written = [entry.item_id for entry in entries], [entry.written for entry in distinct] if is_known else []
    result = session_inbox.asked(agent, session_id, ask_id, ids, written, extended=open_ask is not None, closed=closed)
    result.warnings = list(dict.fromkeys(assignees.warnings([draft.assignee for draft in prepared], result.items)))
    return result


def add(change: Change, session_id: str, agent_name: str, draft: Draft) -> str:
    """Hand over one draft, unless the session has it open already. Returns the item's id."""
    session = session_state.read(change.project_id, session_id, [draft])
    (entry,) = _match(session, [draft])
    if not entry.repeats:
        call = AskInput.model_construct(items=[], agent_name=agent_name)
        _add_to_ask(change, session, [entry], call)
    return entry.item_id


def join(agent: Actor, call: JoinInput) -> AskResult:
    session_id = call.session_id or str(uuid4())
    with changing(agent) as change:
        item = queries.item(agent.project_id, call.item_id)
        held = _ask_of_session(session_id, [item.id]) if receipts.of(item.id, session_id) else None
        # A revision can make an item block after the ask that held it has closed. Joining again then waits for it.
        if held and not (held.closed_at and item.blocking and item.closed_at is None):
            open_ask, ask_id, closed = None, held.id, held.closed_at is not None
        else:
            if item.closed_at:
                raise close.already_closed(item)
            if (kind := kinds.of(item)).single_use:
                message = f"{kind.with_article.capitalize()} covers one action of one session. Ask for your own."
                raise InboxError("invalid", message, "itemId")
            session = session_state.read(agent.project_id, session_id, [])
            _check_open_limit(session, 0 if held else 1, "itemId")
            open_ask = session.open_ask
            ask_id = open_ask.id if open_ask else _open_ask(change, session_id, agent.name, call.bridge_id, [])
            change.record(ItemJoined(**about(item), ask_id=ask_id))
            create.put_in_ask(change, ask_id, [item.id])
            create.put_in_session(change, session_id, {} if held else {item.id: db.as_dict(item)})
            if closed := not (open_ask or item.blocking):
                close.close_ask(change, ask_id, session_id)
    return session_inbox.asked(agent, session_id, ask_id, [item.id], extended=open_ask is not None, closed=closed)


def _match(session: SessionState, prepared: Sequence[Draft]) -> list[_Entry]:
    """An entry for each draft. Drafts that say the same thing share one."""
    entries, seen = [], dict[tuple[bool, str], _Entry]()
    keyed = {draft.key: draft.fingerprint for draft in prepared if draft.key}
    whose = {"project": session.project_id, "session": session.id}
    for index, draft in enumerate(prepared):
        identity = (bool(draft.key), draft.key or draft.fingerprint)
        if identity not in seen:
            if draft.key:
                earlier = db.first(_BY_KEY, **whose, key=draft.key)
            else:
                earlier = db.first(_SAME_OPEN, **whose, fingerprint=draft.fingerprint) if session.may_repeat else None
                # A duplicate that this very call revises is about to say something else.
                if earlier and keyed.get(earlier.key or "", draft.fingerprint) != draft.fingerprint:
                    earlier = None
            seen[identity] = _Entry(draft, earlier, earlier.id if earlier else "")
        first = seen[identity].draft
        if first.fingerprint != draft.fingerprint or assignees.differ(first.assignee, draft.assignee):
            raise InboxError("invalid", "Another item of this call has this key. Change one.", f"items[{index}].key")
        entries.append(seen[identity])
    return entries


def _add_to_ask(change: Change, session: SessionState, unsaved: Sequence[_Entry], call: AskInput) -> tuple[str, bool]:
    """Store what is new, and return the ask that holds it and whether that ask is closed."""
    session_id, open_ask = session.id, session.open_ask
    for entry in unsaved:
        if entry.draft.problem:
            raise entry.draft.problem
    fresh = [entry for entry in unsaved if not entry.revises]
    assignments = {id(entry): entry.assignment for entry in fresh}
    token_cap.require_room(change, len(fresh))
    _check_open_limit(session, len(fresh), "items")
    agent_name, contexts = call.agent_name, _with_context(open_ask.contexts if open_ask else [], call.context)

    if open_ask is None:
        ask_id = _open_ask(change, session_id, agent_name or change.actor.name, call.bridge_id, contexts)
    else:
        ask_id = open_ask.id
        if contexts != open_ask.contexts or agent_name not in ("", open_ask.agent_name):
            batch.update(Ask, {"id": ask_id}, contexts=contexts, agent_name=agent_name or open_ask.agent_name)

    newly_blocking = _newly_blocking(session, unsaved) if open_ask else []
    for entry in unsaved:
        _store(change, session_id, entry, assignments.get(id(entry), {}), is_one_of_many=len(unsaved) > _FEW)
    if open_ask:
        change.record(AskExtended(ask_id=ask_id, newly_blocking=[entry.item_id for entry in newly_blocking]))
    held = ask_items.among(ask_id, [entry.item_id for entry in unsaved]) if len(fresh) < len(unsaved) else set()
    create.put_in_ask(change, ask_id, [entry.item_id for entry in unsaved if entry.item_id not in held])
    create.put_in_session(change, session_id, {entry.item_id: entry.draft.content for entry in fresh})
    for entry in fresh:
        if entry.earlier and entry.leaves:
            _move_on(change, session_id, entry.earlier, entry.item_id)

    if changed := [entry for entry in unsaved if entry.revises or entry.leaves]:
        # A revision may have stopped an item from blocking, here and in the asks of those who joined it.
        for entry in changed:
            close.close_unblocked_asks(change, entry.item_id)
        return ask_id, queries.ask(change.project_id, ask_id).closed_at is not None
    if closed := not (open_ask or any(entry.draft.content["blocking"] for entry in unsaved)):
        close.close_ask(change, ask_id, session_id)
    return ask_id, closed


def _store(change: Change, session_id: str, entry: _Entry, assignment: dict[str, Any], *, is_one_of_many: bool) -> None:
    draft, earlier = entry.draft, entry.earlier
    if earlier and entry.revises:
        create.revise(change, earlier, draft.content, draft.links)
        db.run(sa.delete(Proposal).where(Proposal.item_id == earlier.id))
        uses.detach(earlier.id, "item")
    else:
        if earlier:
            db.run(sa.update(Item).where(Item.id == earlier.id).values(key=None))
        content = draft.content | assignment | {"made_by": token_cap.maker(change.actor)}
        own: dict[str, Any] = {"session_id": session_id, "key": draft.key}
        index_now = not (draft.proposal or draft.attachment_ids or is_one_of_many)
        entry.written = create.open_item(change, content, draft.links, index_now=index_now, **own)
        entry.item_id = entry.written["id"]
    uses.attach(change.project_id, entry.item_id, "item", draft.attachment_ids)
    if draft.proposal:
        batch.insert(Proposal, draft.proposal | {"item_id": entry.item_id})


def _move_on(change: Change, session_id: str, joined: Item, item_id: str) -> None:
    """Leave an item to those who joined it. Its replies go along to the new one, as they would to a revision."""
    receipt = receipts.of(joined.id, session_id)
    replies.copy(joined.id, item_id)
    uses.copy_replies(joined.id, item_id)
    if receipt:
        read = {name: getattr(receipt, name) for name in ("unread", "read_seq", "news_seq", "reply_seq")}
        db.update(Receipt, {"item_id": item_id}, **read)
    withdraw.leave(change, joined, session_id)


def _newly_blocking(session: SessionState, added: Sequence[_Entry]) -> list[_Entry]:
    """Scripts and hooks share a session, so each new approval blocks an agent of its own.

    A new item with an assignee counts too, since that person has not been told.
    """
    blocking = [entry for entry in added if entry.draft.content["blocking"]]
    if blocking and session.is_blocked:
        new = [each for each in blocking if not each.revises]
        return [each for each in new if kinds.KINDS[each.draft.content["kind"]].single_use or each.draft.assignee]
    return blocking


def _open_ask(change: Change, session_id: str, agent_name: str, bridge_id: str | None, contexts: list[str]) -> str:
    asker = {"session_id": session_id, "agent_name": agent_name, "token_id": change.actor.token_id or ""}
    return create.open_ask(change, contexts, bridge_id=bridge_id, **asker)


def _ask_of_session(session_id: str, item_ids: Sequence[str]) -> Ask:
    """The session's newest ask that holds one of these items. If it has an open one, that is the newest."""
    asks = (ask for id in item_ids for ask in queries.asks_holding(id) if ask.session_id == session_id)
    return max(asks, key=lambda ask: ask.opened_seq)


def _with_context(contexts: list[str], context: str) -> list[str]:
    """Once there are fifty, a further one joins the last."""
    is_full = len(contexts) >= limits.AT_A_TIME
    if not context or context in contexts or (is_full and context in contexts[-1]):
        return contexts
    room = max(0, limits.CONTEXT - sum(map(len, contexts)))
    if len(context) > room:
        message = f"An ask holds {limits.CONTEXT:,} characters of context in all. Your open ask has room for {room:,}."
        raise InboxError("invalid", message, "context")
    return [*contexts[:-1], f"{contexts[-1]}\n\n{context}"] if is_full else [*contexts, context]


def _check_open_limit(session: SessionState, wanted: int, at_fault: str) -> None:
    if wanted and session.open_items + wanted > limits.OPEN_ITEMS_A_SESSION:
        message = f"A session may have {limits.OPEN_ITEMS_A_SESSION} open items. Withdraw some, or wait for responses."
        raise InboxError("invalid", message, at_fault)
