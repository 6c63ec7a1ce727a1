"""The inbox's own Alembic environment. `flask inbox upgrade` runs it."""
