"""A project's inbox as records. Their types and fields are a public format: add to them, and never rename one."""

from collections.abc import Iterator
from datetime import datetime, time
from functools import partial
from typing import Any

import sqlalchemy as sa
from pydantic.alias_generators import to_camel

from loupe_inbox.core import clock, db
from loupe_inbox.core.transactions import transact
from loupe_inbox.items.models import Item

FORMAT = 1
AT_ONCE = 200

TYPES = {
    "item": "id number origin session_id card_id key revision kind state blocking created_at updated_at snoozed_until "
    "set_aside closed_at title body options option_details recommended_option multiple free_text review suggestions "
    "deadline default_options routing selected_options decision answer_text close_note responder_id responder_name "
    "through_agent by_pilot",
    "proposal": "item_id gate tool tags paths command diff",
    "link": "item_id position kind target_id made_at number title",
    "ask": "id origin session_id agent_name bridge_id created_at closed_at contexts",
    "ask_item": "ask_id item_id added_seq",
    "reply": "item_id seq author_kind author_id author_name created_at body",
    "receipt": "item_id session_id unread read_at",
    "wait": "item_id position card_id trigger headline reason report document_id version_number run_id "
    "pull_request_id head_sha pause_id started_at ended_at end_reason ending",
    "action": "id item_id seq kind target work_id note requested_by_id requested_by requested_at status refusal",
    "run": "id card_id card_column kind session_id bridge_id resumes branch state started_at ended_at title "
    "suggestions output",
    "work": "id seq kind state entry card_id session_id user_id bridge_id details started_at ended_at refusal "
    "exit_code seconds output",
    "log": "work_id start text",
    "event": "seq kind at actor_kind actor_id actor_name item_id ask_id data",
    "policy": "revision text",
    "switch_off": "name",
    "quick_reply": "id position label text for_pilot description",
    "pilot": "enabled shadow default_on_since auto_respond schedule cap rule",
    "pilot_session": "session_id enabled auto_respond rule",
    "pilot_look": "id seq item_id revision session_id run_id is_dry_run created_at status outcome reason gate error "
    "model cost prompt_hash response responded_at scheduled_for person_did agreed",
    "token": "id kind name user_id created_at revoked_at",
    "destination": "id kind name service event_types created_at",
    "notification_schedule": "digest_at quiet_from quiet_until",
    "github_project": "commands_since agent_logins",
}
"""By table, the columns that are exported. No secret is among them."""


def count(project_id: str) -> int:
    counts = (sa.select(sa.func.count()).select_from(_table(name)).where(_is_own(name, project_id)) for name in TYPES)
    return sum(transact(partial(_rows, each))[0][0] for each in counts)


def records(project_id: str) -> Iterator[dict[str, Any]]:
    """Read in short transactions, because on SQLite one long read would keep the host from writing."""
    yield {"type": "export", "format": FORMAT, "projectId": project_id, "exportedAt": _plain(clock.now())}
    for name, listed in TYPES.items():
        table, fields = _table(name), listed.split()
        key = [table.c.number] if name == "item" else list(table.primary_key)
        labelled = (column.label(f"key_{at}") for at, column in enumerate(key))
        query = sa.select(*(table.c[field] for field in fields), *labelled).where(_is_own(name, project_id))
        query, after = query.order_by(*key).limit(AT_ONCE), list[sa.ColumnElement[bool]]()
        while rows := transact(partial(_rows, query.where(*after))):
            for row in rows:
                values = zip(map(to_camel, fields), map(_plain, row), strict=False)
                yield {"type": to_camel(name), **dict(values)}
            after = [sa.tuple_(*key) > tuple(rows[-1][len(fields) :])]


def _table(name: str) -> sa.Table:
    return db.Model.metadata.tables[db.PREFIX + name]


def _is_own(name: str, project_id: str) -> sa.ColumnElement[bool]:
    if "project_id" in (columns := _table(name).c):
        return columns.project_id == project_id
    return sa.exists().where(Item.id == columns.item_id, Item.project_id == project_id)


def _rows(query: sa.Select[Any]) -> list[Any]:
    return list(db.run(query))


def _plain(value: object) -> object:
    return value.isoformat().replace("+00:00", "Z") if isinstance(value, datetime | time) else value
