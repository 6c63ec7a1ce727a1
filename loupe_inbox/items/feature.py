"""The tables, subscribers and jobs of items."""

import sqlalchemy as sa

from loupe_inbox.core import db
from loupe_inbox.core.feature import Feature, Table
from loupe_inbox.items import assignees, clear, deadlines, pull_requests, search, signals, snooze
from loupe_inbox.items.list_models import ListCount, ListRow, erase_rows
from loupe_inbox.items.models import Ask, AskItem, Item, Link, Proposal, Receipt, Reply, RevisionRead


def _anonymize(user_id: str, name: str) -> int:
    changed = db.update(Item, {"responder_id": user_id}, responder_name=name) + assignees.anonymize(user_id, name)
    search.reindex_assigned_to(user_id)
    changed += db.update(Reply, {"author_kind": "person", "author_id": user_id}, author_name=name)
    reviewed = Item.review["reviewer_id"].as_string() == user_id
    withdrew = Item.review["withdrawal", "withdrawn_by_id"].as_string() == user_id
    for item in db.all(sa.select(Item).where(Item.review.is_not(None), reviewed | withdrew)):
        review = item.review or {}
        for part, who in [(review, "reviewer"), (review.get("withdrawal") or {}, "withdrawn_by")]:
            if part.get(f"{who}_id") == user_id:
                part[f"{who}_name"] = name
        changed += db.update(Item, {"id": item.id}, review=review)
    return changed


FEATURE = Feature(
    tables=[
        Table(
            Item,
            "id number origin session_id card_id key revision kind state blocking created_at updated_at snoozed_until "
            "set_aside closed_at title body options option_details recommended_option multiple free_text review "
            "suggestions deadline default_options routing selected_options decision answer_text close_note "
            "responder_id responder_name through_agent by_pilot withdrawn_by line_comments "
            "form_fields form_values edited wake assignee_id assignee_name",
        ),
        Table(Proposal, "item_id gate tool tags paths command diff place arguments editable"),
        Table(Link, "item_id position kind target_id made_at number title"),
        Table(Ask, "id origin session_id agent_name bridge_id created_at closed_at contexts"),
        Table(AskItem, "ask_id item_id added_seq"),
        Table(Reply, "item_id seq author_kind author_id author_name created_at body"),
        Table(Receipt, "item_id session_id unread read_at"),
        Table(RevisionRead),
        Table(ListRow),
        Table(ListCount),
        Table(pull_requests.StatusRow),
        Table(pull_requests.LinkRow),
    ],
    subscribers=[
        search.index_items,
        search.index_responses,
        snooze.update_snoozed_asks,
        snooze.unhide_on_reply,
        deadlines.schedule_expiry,
        signals.queue_signals,
    ],
    jobs={
        signals.JOB: signals.send_signal,
        clear.JOB: clear.clear_rest,
        deadlines.JOB: deadlines.expire,
        search.JOB: search.reindex_rest,
        snooze.JOB: snooze.wake_due,
    },
    erase=erase_rows,
    anonymize=_anonymize,
)
