"""What a command's success does to its item: it completes a to-do, and it resumes a stopped worker."""

import sqlalchemy as sa

from loupe_inbox.actions import history
from loupe_inbox.actions.models import Action
from loupe_inbox.core import db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import Change, changing
from loupe_inbox.items import close, queries
from loupe_inbox.runs import resume


def finish_after_command(change: Change) -> None:
    for event in change.events:
        if event.kind == "work_ended" and event.data["state"] == "succeeded":
            command = sa.select(Action).where(Action.work_id == event.data["work_id"], Action.kind == "run-command")
            if action := db.first(command):
                _succeeded(change.project_id, action)


def _succeeded(project_id: str, action: Action) -> None:
    with changing(Actor.loupe(project_id)) as change:
        item = queries.item(project_id, action.item_id)
        if item.closed_at:
            return
        if item.kind == "todo":
            by = {"responder_id": action.requested_by_id, "responder_name": action.requested_by}
            close.close_item(change, item, "done", close_note=f"The command {action.target} succeeded.", **by)
        elif item.kind == "wait":
            past = history.load([queries.details_of(item)])[item.id]
            if (run := past.run) and resume.can_resume(run, past.scene.newest_of_session(run.session_id)):
                resume.queue_resume(change, run, "command-succeeded", item_number=item.number)
