"""`flask db` runs in a process of its own, because its env.py reconfigures logging."""

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from flask import Flask

from support import processes

APP = """
from flask_migrate import Migrate
from support import host

built = host.build({url!r}, before_mount=Migrate if {migrate_first} else None)
app, db = built.app, built.db
if not {migrate_first}:
    Migrate(app, db)

class Label(db.Model):
    id = db.Column(db.Integer, primary_key=True)
"""


@pytest.mark.parametrize("migrate_first", [True, False])
def test_the_hosts_migrations_hold_its_own_changes_and_none_of_ours(site, tmp_path, migrate_first):
    def flask_db(command, fresh=False):
        return processes.flask("--app", "app", "db", command, cwd=tmp_path, fresh=fresh)

    (tmp_path / "app.py").write_text(APP.format(url=site.database_url, migrate_first=migrate_first))
    site.ask()
    with site.transaction() as session:
        session.execute(sa.text("CREATE TABLE retired (id INTEGER)"))
        if site.database_url.startswith("sqlite"):
            session.execute(sa.text("CREATE VIRTUAL TABLE loupe_inbox_search_extra USING fts5(words)"))

    flask_db("init")
    log = flask_db("migrate", fresh=True)
    (script,) = (tmp_path / "migrations/versions").glob("*.py")
    assert "Detected added table 'label'" in log
    assert "Detected removed table 'retired'" in log
    assert log.count("Detected removed") == 1
    assert "loupe_inbox_" not in log + script.read_text()

    flask_db("upgrade")
    assert "No changes in schema detected" in flask_db("migrate")
    assert site.item(1)["state"] == "open"


def test_an_app_without_the_inbox_is_compared_as_before(sqlite_site):
    with sqlite_site.app.app_context():
        engine, models = sqlite_site.db.engine, sqlite_site.db.metadata
    with Flask("plain").app_context(), engine.connect() as connection:
        differences = compare_metadata(MigrationContext.configure(connection), models)
    assert "loupe_inbox_item" in [change[1].name for change in differences if change[0] == "remove_table"]
