"""Our tables as the database itself describes them."""

import sqlalchemy as sa

from loupe_inbox.core import db, schema

RAW_DDL = "loupe_inbox_search"


def shape(site):
    def described(parts):
        plain = [part | {"dialect_options": part.get("dialect_options", {}).items()} for part in parts]
        plain = [part | {"dialect_options": {key: str(sql) for key, sql in part["dialect_options"]}} for part in plain]
        return sorted(repr(sorted(part.items())) for part in plain)

    with site.app.app_context():
        inspector = sa.inspect(site.db.engine)
        readers = ["columns", "indexes", "unique_constraints", "foreign_keys", "check_constraints"]
        return {
            table: {reader: described(getattr(inspector, f"get_{reader}")(table)) for reader in readers}
            | {"key": inspector.get_pk_constraint(table)}
            for table in inspector.get_table_names()
            if table.startswith(db.PREFIX) and not table.startswith((RAW_DDL, schema.VERSION_TABLE))
        }
