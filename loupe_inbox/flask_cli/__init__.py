"""The `flask inbox` commands."""
