"""Codex, through `codex exec` and its hooks."""
