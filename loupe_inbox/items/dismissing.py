from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import changing
from loupe_inbox.host.board import Role
from loupe_inbox.items import closing, finding, responding
from loupe_inbox.items.responding import Seen
from loupe_inbox.wire.inputs import DoneInput


def dismiss(actor: Actor, call: DoneInput) -> None:
    """Close an automatic item as declined. Its card still waits."""
    actor.require(Role.RESPONDER)
    with changing(actor) as change:
        item = finding.item(actor.project_id, call.item_id)
        responding.require_fit(actor, item, "dismiss")
        if item.state != "declined":
            responding.require_current(item, Seen(call.revision))
            closing.close_item(change, item, "declined", **responding.responder(actor))
