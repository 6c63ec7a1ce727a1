"""What `doctor` checks of the database."""

import sqlalchemy as sa

from loupe_inbox.core import db, flags, schema
from loupe_inbox.flask_cli.findings import Findings


def tables() -> Findings:
    if not schema.is_current():
        yield "fault", "The inbox's tables are missing or out of date. Run `flask inbox upgrade`."
        return
    yield "ok", "The tables are up to date."
    if not flags.is_on():
        yield "note", "The inbox is off. Turn it on with `flask inbox enable`."
    if db.is_sqlite() and not db.is_in_memory() and db.run(sa.text("PRAGMA journal_mode")).scalar() != "wal":
        yield "note", "SQLite's readers wait for its writers. Run `PRAGMA journal_mode=WAL` on the file once."
