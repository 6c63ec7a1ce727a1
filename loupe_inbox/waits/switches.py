"""A project's switches: which causes open an automatic item."""

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import changing
from loupe_inbox.host.board import Role
from loupe_inbox.protocol.inputs import SettingsInput
from loupe_inbox.protocol.outputs import Settings
from loupe_inbox.waits.events import SwitchesSaved
from loupe_inbox.waits.models import SwitchRow

LABELS = {
    "document_in_review": "Document in review",
    "run_blocked": "Run blocked",
    "run_gave_up": "Run gave up",
    "run_waiting_for_person": "Run waiting for a person",
    "pull_request_ready": "Pull request ready for review",
    "pull_request_fix_stopped": "Pull request fix loop stopped",
    "card_paused": "Workflow paused the card",
}

_OFF = sa.select(SwitchRow.name).where(SwitchRow.project_id == sa.bindparam("project"))


def off(project_id: str) -> frozenset[str]:
    return frozenset(db.run(_OFF, project=project_id).scalars())


def of_trigger(trigger: str) -> str:
    return trigger.replace("-", "_")


def update(owner: Actor, call: SettingsInput) -> Settings:
    """A switch that the call leaves out keeps its value."""
    with changing(owner, Role.OWNER) as change:
        were_off = off(owner.project_id)
        given = {name: getattr(call, name) for name in LABELS}
        now_on = {name: name not in were_off if value is None else value for name, value in given.items()}
        db.run(sa.delete(SwitchRow).where(SwitchRow.project_id == owner.project_id))
        db.insert(SwitchRow, *({"project_id": owner.project_id, "name": name} for name in LABELS if not now_on[name]))
        change.record(SwitchesSaved(off=[name for name in LABELS if not now_on[name]]))
    return Settings(**now_on)
