"""A project's event log, as sentences."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa
from flask import request

from loupe_inbox.core import db
from loupe_inbox.core.changes import EventRow
from loupe_inbox.waits.messages import card_mark
from loupe_inbox.web.activity import agent_names, work_events
from loupe_inbox.web.common import access, diff, templates, urls
from loupe_inbox.web.common.urls import View

A_PAGE = 50

# An event that is not here only repeats what its neighbours say.
_SENTENCES = {
    "item_opened": ("plus", "opened"),
    "item_revised": ("pencil", "revised"),
    "item_joined": ("users", "joined"),
    "item_replied": ("message-square", "replied to"),
    "item_closed": ("check", "{closed}"),
    "response_changed": ("pencil", "changed the response to"),
    "response_read": ("eye", "read the response to"),
    "snoozed": ("alarm-clock", "snoozed"),
    "woken": ("alarm-clock", "woke"),
    "verdict_withdrawn": ("undo-2", "noticed that the verdict was withdrawn on"),
    "action_taken": ("play", "chose “{label}” on"),
    "option_ran": ("workflow", "ran the option chosen for"),
    "option_refused": ("circle-alert", "was refused by the board (“{refusal}”) for"),
    "resume_skipped": ("circle-alert", "noted: {text}"),
    "action_denied": ("shield-x", "was denied “{what}” by {by_rule}"),
    "hidden": ("eye-off", "hid"),
    "archived": ("archive", "archived"),
    "brought_back": ("undo-2", "overruled the pilot on"),
    "pilot_set": ("plane-takeoff", "{did}"),
    "quick_replies_saved": ("settings", "changed the quick replies"),
    "github_saved": ("settings", "saved GitHub's settings, with commands {commands}"),
    "policy_saved": ("settings", "saved the policy"),
    "switches_saved": ("settings", "saved the switches"),
    "hours_saved": ("settings", "saved the digest and quiet hours"),
    "destination_added": ("bell", "added the {destination_kind} destination “{name}”"),
    "destination_removed": ("bell-off", "removed the {destination_kind} destination “{name}”"),
    "token_created": ("key-round", "created the {token_kind} token “{name}”"),
    "token_revoked": ("key-round", "revoked the token “{name}”"),
}
_CLOSED = {
    "done": "completed",
    "withdrawn": "withdrew",
    "obsolete": "found no more need for",
    "expired": "closed, at its deadline,",
}


@dataclass(frozen=True)
class Happened:
    icon: str
    who: str
    did: str
    item: str | None
    item_url: str | None
    at: datetime
    token: str | None = None
    """The name of the token, where `who` is the name that its agent gave itself."""


def show(project_id: str) -> str:
    viewer = access.viewer(project_id)
    kinds = [kind for kind in (*_SENTENCES, *work_events.ICONS) if viewer.is_owner or not kind.startswith("token_")]
    query = sa.select(EventRow).where(EventRow.project_id == viewer.project_id, EventRow.kind.in_(kinds))
    if before := urls.number(request.args.get("before")):
        query = query.where(EventRow.seq < before)
    events = db.all(query.order_by(EventRow.seq.desc()).limit(A_PAGE + 1))
    works = work_events.Works.read(viewer.project_id, events[:A_PAGE])
    names = agent_names.of_events(events[:A_PAGE])
    told = (
        _happened(event, names.get(event.seq)) if event.kind in _SENTENCES else _of_work(event, works)
        for event in events[:A_PAGE]
    )
    return templates.page(
        "activity.html",
        f"Activity · {viewer.project.name}",
        viewer=viewer,
        events=list(filter(None, told)),
        older=events[A_PAGE - 1].seq if len(events) > A_PAGE else None,
        is_newest=not before,
        board_failed=works.on_board.failed,
    )


def _happened(event: EventRow, agent_name: str | None) -> Happened:
    icon, sentence = _SENTENCES[event.kind]
    data = defaultdict(str, event.data)
    data["closed"] = data["decision"] or _CLOSED.get(data["state"], data["state"])
    data["by_rule"] = f"the rule “{data['rule']}”" if data["rule"] else "the policy's default"
    data["what"] = diff.revealed(data["what"])
    if (data["item_kind"], data["state"]) == ("update", "done"):
        data["closed"] = "acknowledged"
    if (data["item_kind"], data["state"]) == ("wait", "declined"):
        data["closed"] = "dismissed"
    number = event.data.get("number")
    return Happened(
        icon=icon,
        who=_actor(event, agent_name),
        did=sentence.format_map(data),
        item=f"item {number}: {data['title']}" if number else None,
        item_url=urls.url(event.project_id, View(item=number)) if number else None,
        at=event.at,
        token=event.actor_name if agent_name not in (None, event.actor_name) else None,
    )


def _of_work(event: EventRow, works: work_events.Works) -> Happened | None:
    if (told := works.tell(event)) is None:
        return None
    card = told.card
    return Happened(
        icon=work_events.ICONS[event.kind],
        who=told.subject or _actor(event),
        did=f"{told.did} on" if card else told.did,
        item=f"{card_mark(card.number)} {card.title}" if card else None,
        item_url=urls.openable(card.url) if card else None,
        at=event.at,
    )


def _actor(event: EventRow, agent_name: str | None = None) -> str:
    if event.actor_kind in ("person", "loupe", "pilot"):
        return event.actor_name
    return f"{agent_name or event.actor_name} (agent)"
