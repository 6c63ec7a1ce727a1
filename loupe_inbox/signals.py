"""The signals that pass between a host and its inbox. The sender is always the Flask app."""

from loupe_inbox.host.signals import (
    ask_closed,
    card_changed,
    card_deleted,
    card_moved,
    card_paused,
    document_changed,
    document_reviewed,
    item_closed,
    item_opened,
    item_replied,
    pause_released,
    project_deleted,
    pull_request_changed,
    run_ended,
)

__all__ = [
    "ask_closed",
    "card_changed",
    "card_deleted",
    "card_moved",
    "card_paused",
    "document_changed",
    "document_reviewed",
    "item_closed",
    "item_opened",
    "item_replied",
    "pause_released",
    "project_deleted",
    "pull_request_changed",
    "run_ended",
]
