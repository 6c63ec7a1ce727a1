"""The table, subscribers and job of actions."""

from loupe_inbox.actions import subscribers, workflow_option
from loupe_inbox.actions.models import Action
from loupe_inbox.core import db
from loupe_inbox.core.feature import Feature, Table


def _anonymize(user_id: str, name: str) -> int:
    return db.update(Action, {"requested_by_id": user_id}, requested_by=name)


FEATURE = Feature(
    tables=[
        Table(
            Action, "id item_id seq kind target work_id note requested_by_id requested_by requested_at status refusal"
        )
    ],
    subscribers=[subscribers.finish_after_command, workflow_option.queue_picked_option],
    jobs={workflow_option.JOB: workflow_option.run},
    anonymize=_anonymize,
)
