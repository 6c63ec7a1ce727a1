"""Queues the work that an action gives a bridge. The caller holds the project's lock."""

from typing import Any

from loupe_inbox.actions.available import Offer
from loupe_inbox.actions.commands import Command, Place
from loupe_inbox.core.changes import Change
from loupe_inbox.items import new_items
from loupe_inbox.items.models import Item
from loupe_inbox.protocol import commands
from loupe_inbox.protocol.bridge import SESSION_ENTRY
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import ActionInput
from loupe_inbox.protocol.outputs import ActionResult
from loupe_inbox.runs import controls, queue, resume


def queue_work(change: Change, item: Item, offer: Offer, call: ActionInput) -> str:
    """Returns the work's id."""
    about = {"item_number": item.number}
    if offer.run:
        return resume.queue_resume(change, offer.run, "by-hand", item_number=item.number)
    if offer.stage_work:
        return controls.stage(change, offer.card_id or "", offer.stage_work)
    if (command := offer.command) is None or command.bridge is None:
        prompt = (offer.suggestion or {}).get("prompt", "") if call.session_prompt is None else call.session_prompt
        new_items.require_short_prompt(prompt, "sessionPrompt")
        own = {"user_id": change.actor.user_id, "card_id": offer.card_id, "entry": SESSION_ENTRY}
        return queue.add(change, "session", keeps_for=queue.SESSION, details=about | {"prompt": prompt}, **own)

    target: dict[str, Any] = {"bridge_id": command.bridge.bridge.id, "entry": command.entry}
    if offer.action == "add-entry":
        _require_confirmed(call, entry_digest(command), "entry")
        text = {"entry_text": command.proposed, "digest": call.run_digest}
        return queue.add(change, "add-entry", details=about | text, **target)
    place = _place(command, call.branch)
    _require_confirmed(call, place.digest, "command")
    what = {"branch": place.branch, "params": dict(command.params), "digest": place.digest}
    return queue.add(change, "command", details=about | what, card_id=offer.card_id, **target)


def preview(offer: Offer, branch: str | None) -> ActionResult:
    if (command := offer.command) is None or command.bridge is None:
        raise InboxError("conflict", "No bridge that follows the project asked for this.", "action")
    place = _place(command, branch)
    return ActionResult(
        preview=True,
        bridge=command.bridge.bridge.name,
        command=command.arguments,
        branch=place.branch,
        branches=[each.branch for each in command.places if each.branch],
        params=dict(command.params),
        folder=place.folder,
        run_digest=place.digest,
    )


def entry_digest(command: Command) -> str:
    return commands.digest([command.proposed or ""], command.entry)


def _place(command: Command, branch: str | None) -> Place:
    if (place := command.place(branch)) is None:
        known = ", ".join(each.branch for each in command.places if each.branch) or "none"
        message = f"The bridge has no worktree for {branch or command.branch}. It has: {known}."
        raise InboxError("conflict", message, "branch")
    return place


def _require_confirmed(call: ActionInput, digest: str, what: str) -> None:
    if call.run_digest != digest:
        message = f"The {what} is not the one that was confirmed. Read it again, then confirm it."
        raise InboxError("stale", message, "runDigest")
