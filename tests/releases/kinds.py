"""Every kind of row that the present code can write, so that a dump is made only if it holds them all."""

from typing import get_args

import sqlalchemy as sa

from loupe_inbox.actions import available
from loupe_inbox.core import events, flags, outbox, tokens
from loupe_inbox.pilot.prompt import Outcome
from loupe_inbox.protocol import outputs
from loupe_inbox.protocol.bridge import Order
from loupe_inbox.runs.models import RunState
from loupe_inbox.waits.recheck import Kind as MarkKind


def missing(site):
    """By column, the values that no row has."""
    found = {}
    with site.transaction() as session:
        for (table, column), wanted in _wanted(site.app.extensions["loupe_inbox"].wiring).items():
            held = session.scalars(sa.text(f'SELECT DISTINCT "{column}" FROM loupe_inbox_{table}'))
            found[f"{table}.{column}"] = set(wanted) - set(held)
        rechecks = session.scalars(sa.select(outbox.Job.arguments).where(outbox.Job.kind == "recheck"))
        found["marks"] = set(get_args(MarkKind)) - {mark[1] for each in rechecks for mark in each["marks"]}
    return {name: values for name, values in found.items() if values}


def _wanted(wiring):
    return {
        ("item", "kind"): get_args(outputs.Kind),
        ("item", "state"): get_args(outputs.State),
        ("item", "decision"): get_args(outputs.Decision),
        ("item", "set_aside"): ["hidden", "archived"],
        ("ask", "origin"): get_args(outputs.Origin),
        ("link", "kind"): ["card", "document", "deleted-card"],
        ("wait", "trigger"): _choices(outputs.WaitShown, "trigger"),
        ("wait", "end_reason"): _choices(outputs.WaitShown, "end_reason"),
        ("action", "kind"): ["run-option", *(name for name, kind in available.ACTIONS.items() if not kind.is_link)],
        ("action", "status"): ["queued", "succeeded", "refused"],
        ("run", "state"): get_args(RunState),
        ("work", "kind"): _choices(Order, "kind"),
        ("work", "state"): ["queued", "preparing", "running", "succeeded", "lost", "refused", "expired", "cancelled"],
        ("token", "kind"): tokens.KINDS,
        ("flag", "name"): flags.FLAGS,
        ("event", "kind"): events.TYPES,
        ("event", "actor_kind"): ["person", "agent", "worker", "loupe", "pilot"],
        ("job", "kind"): wiring.handlers,
        ("routine", "kind"): wiring.routines,
        ("destination", "kind"): ["notification", "webhook"],
        ("pilot_look", "outcome"): get_args(Outcome),
        ("pilot_look", "status"): "looking applied scheduled shadow skipped capped failed cancelled undone".split(),  # noqa: SIM905
    }


def _choices(model, field):
    def words(hint):
        return [hint] if isinstance(hint, str) else [word for each in get_args(hint) for word in words(each)]

    return words(model.model_fields[field].annotation)
