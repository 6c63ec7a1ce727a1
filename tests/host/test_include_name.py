"""A host's plain Alembic, in a process that has no Flask app."""

import subprocess
import sys

import sqlalchemy as sa

ENV = """
import sqlalchemy as sa
from alembic import context

from loupe_inbox import include_name

with sa.create_engine({url!r}).connect() as connection:
    models = sa.MetaData()
    models.reflect(connection, only=lambda name, _: not name.startswith(("loupe_inbox_", "retired", "alembic_")))
    sa.Table("label", models, sa.Column("id", sa.Integer, primary_key=True))
    context.configure(connection=connection, target_metadata=models, {option})
    context.run_migrations()
"""
TEMPLATE = "revision, down_revision = ${repr(up_revision)}, None\n\ndef upgrade():\n    ${upgrades}\n"


def autogenerate(folder, url, option):
    (folder / "versions").mkdir(parents=True)
    (folder / "alembic.ini").write_text("[alembic]\nscript_location = .\n")
    (folder / "script.py.mako").write_text(TEMPLATE)
    (folder / "env.py").write_text(ENV.format(url=url, option=option))
    subprocess.run([sys.executable, "-m", "alembic", "revision", "--autogenerate"], cwd=folder, check=True)
    (script,) = (folder / "versions").glob("*.py")
    return script.read_text()


def test_with_it_a_migration_holds_the_hosts_changes_and_none_of_ours(site, tmp_path):
    with site.transaction() as session:
        session.execute(sa.text("CREATE TABLE retired (id INTEGER)"))

    script = autogenerate(tmp_path / "history", site.database_url, "include_name=include_name")

    assert "create_table('label'" in script
    assert "drop_table('retired')" in script
    assert "loupe_inbox_" not in script


def test_without_it_our_tables_would_be_dropped(sqlite_site, tmp_path):
    assert "drop_table('loupe_inbox_item')" in autogenerate(tmp_path / "history", sqlite_site.database_url, "")
