"""A checked action as an approval or an update, which a person reads, and as an action again."""

import hashlib
import json
import posixpath
from typing import Any

from loupe_inbox.core.messages import joined, message
from loupe_inbox.items import new_items
from loupe_inbox.items.kinds import approval, update
from loupe_inbox.items.models import Proposal
from loupe_inbox.protocol import arguments, limits
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import Action, CheckInput

_READABLE = {"command": limits.COMMAND, "diff": limits.DIFF, "paths": limits.PATHS, "arguments": limits.ARGUMENTS}


def as_approval(project_id: str, call: CheckInput) -> new_items.Draft:
    """What is approved is shown whole, so an action that is too large to read is refused."""
    for field, size in _too_large(call).items():
        has = f"it has {size:,} paths" if field == "paths" else f"its {field} has {size:,} characters"
        has = has.replace("arguments has", "arguments have")
        advice = f"An approval shows at most {_READABLE[field]:,}. Split it into smaller steps."
        raise InboxError("invalid", f"A person must approve this action, but {has}. {advice}", field)
    draft = _placed(new_items.for_action(project_id, call, approval.KIND), call)
    # No part of the fingerprint: it is the same action, whether or not its caller could take an edit.
    draft.proposal["editable"] = call.editable
    return draft


def as_update(project_id: str, call: CheckInput) -> new_items.Draft:
    draft, notes = _placed(new_items.for_action(project_id, call, update.KIND), call), []
    for field, size in _too_large(call).items():
        draft.proposal[field] = None if field == "arguments" else draft.proposal[field][: _READABLE[field]]
        notes.append(message(f"left-out.{field}", shown=_READABLE[field], size=size))
    if notes:
        draft.content["body"] = joined(" ", notes)
    return draft


def action_of(proposal: Proposal) -> Action:
    fields = ("gate", "tool", "command", "diff", "paths", "tags", "place", "arguments")
    return Action.model_validate({name: getattr(proposal, name) for name in fields})


def _too_large(call: CheckInput) -> dict[str, int]:
    sizes = {"command": len(call.command), "diff": len(call.diff), "paths": sum(map(bool, call.paths))}
    sizes["arguments"] = arguments.size(call.arguments)
    return {field: size for field, size in sizes.items() if size > _READABLE[field]}


def _placed(draft: new_items.Draft, call: CheckInput) -> new_items.Draft:
    """The same words in another place are another action. With no place, the fingerprint stays that of 0.1.0."""
    draft.proposal["place"] = call.place.model_dump(exclude_defaults=True) or None
    if place := _what_matters(call):
        both = json.dumps([draft.fingerprint, place], sort_keys=True)
        draft.content["fingerprint"] = hashlib.sha256(both.encode()).hexdigest()[:32]
    return draft


def _what_matters(call: CheckInput) -> dict[str, Any]:
    place = call.place
    # Paths start at the project's folder, so an edit is the same one wherever the agent has moved since.
    folder = "" if call.paths and place.project and not (call.command or call.arguments) else place.folder
    folders = {"folder": folder, "project": place.project, "home": place.home}
    named: dict[str, Any] = {name: posixpath.normpath(path) for name, path in folders.items() if path}
    return named | ({"links": place.links} if place.links else {})
