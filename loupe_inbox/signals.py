"""The signals that pass between a host and its inbox. The sender is always the Flask app."""

from loupe_inbox.host.signals import ask_closed, item_closed, item_opened, item_replied

__all__ = ["ask_closed", "item_closed", "item_opened", "item_replied"]
