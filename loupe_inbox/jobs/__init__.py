"""Running what the outbox holds."""
