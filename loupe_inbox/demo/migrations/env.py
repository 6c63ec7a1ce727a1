"""The board's own history. It says nothing about the inbox, which keeps its tables out of the way by itself."""

from typing import Any

from alembic import context
from flask import current_app

migrate = current_app.extensions["migrate"]


def _skip_if_empty(migration: object, revision: object, scripts: list[Any]) -> None:
    if getattr(context.config.cmd_opts, "autogenerate", False) and scripts[0].upgrade_ops.is_empty():
        scripts.clear()
        print("No changes in schema detected.")


with migrate.db.engine.connect() as connection:
    # Without this SQLite commits each statement, and Ctrl-C could leave half a schema.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    context.configure(
        connection=connection,
        target_metadata=migrate.db.metadata,
        process_revision_directives=_skip_if_empty,
        **migrate.configure_args,
    )
    context.run_migrations()
    connection.commit()
