import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from alembic.script import ScriptDirectory
from releases.shapes import shape

from loupe_inbox.core import db, resources, schema
from support import host

BROKEN = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9999", "{}"

def upgrade():
    op.create_table("loupe_inbox_half_done", sa.Column("id", sa.Integer))
    op.execute("DELETE FROM loupe_inbox_flag")
    raise RuntimeError("The disk is full")
"""


def upgrade(site):
    with site.app.app_context():
        site.inbox.upgrade()


@pytest.fixture
def broken_migration(tmp_path, monkeypatch):
    def add():
        folder = shutil.copytree(resources.folder("migrations"), tmp_path / "100% migrations")
        (folder / "versions/9999_broken.py").write_text(BROKEN.format(schema.REVISION))
        monkeypatch.setattr(resources, "folder", lambda name: folder)
        monkeypatch.setattr(schema, "REVISION", "9999")

    return add


def test_the_migrated_schema_equals_the_models(site, request, make_site, tmp_path):
    def from_models(url):
        twin = make_site(url, upgraded=False)
        with twin.app.app_context():
            db.Model.metadata.create_all(twin.db.engine)
        return shape(twin)

    if site.database_url.startswith("sqlite"):
        expected = from_models(f"sqlite:///{tmp_path}/twin.db")
    else:
        with request.getfixturevalue("postgres").database() as url:
            expected = from_models(url)
    assert shape(site) == expected
    assert "closed_at IS NULL" in str(expected["loupe_inbox_ask"]["indexes"])


def test_the_code_asks_for_the_newest_migration():
    assert ScriptDirectory(str(resources.folder("migrations"))).get_heads() == [schema.REVISION]


def test_upgrading_again_keeps_the_data(site):
    site.ask()
    upgrade(site)
    assert site.item(1)["state"] == "open"


def test_a_failed_first_upgrade_leaves_no_table(database_url, make_site, broken_migration):
    site = make_site(database_url, upgraded=False)
    broken_migration()
    with pytest.raises(RuntimeError, match="disk is full"):
        upgrade(site)
    with site.app.app_context():
        assert [name for name in sa.inspect(site.db.engine).get_table_names() if name.startswith(db.PREFIX)] == []


@pytest.mark.parametrize("options", [{}, {"isolation_level": "AUTOCOMMIT"}], ids=["usual", "autocommit"])
def test_a_failed_later_upgrade_leaves_tables_and_rows_as_they_were(site, broken_migration, options):
    before, upgrader = shape(site), host.build(site.database_url, config={"SQLALCHEMY_ENGINE_OPTIONS": options})
    broken_migration()
    with pytest.raises(RuntimeError, match="disk is full"):
        upgrade(upgrader)
    assert shape(site) == before
    assert site.command("flag", "inbox.enabled").stdout == "on\n"


def upgrade_together(hosts):
    barrier = threading.Barrier(len(hosts))
    with ThreadPoolExecutor(len(hosts)) as pool:
        list(pool.map(lambda each: (barrier.wait(), upgrade(each)), hosts))


@pytest.mark.parametrize("options", [{}, {"isolation_level": "SERIALIZABLE"}], ids=["usual", "serializable"])
def test_several_upgrades_at_once_all_succeed(database_url, make_site, options):
    site = make_site(database_url, upgraded=False)
    upgrade_together([host.build(database_url, config={"SQLALCHEMY_ENGINE_OPTIONS": options}) for _ in range(3)])
    site.set_flag("inbox.enabled", True)
    assert site.ask()["items"][0]["number"] == 1


def test_apps_of_one_process_upgrade_their_own_databases_at_once(sqlite_site, tmp_path):
    hosts = [host.build(f"sqlite:///{tmp_path}/{number}.db") for number in range(4)]
    upgrade_together(hosts)
    assert [shape(each) for each in hosts] == [shape(sqlite_site)] * 4


def test_old_code_runs_on_after_newer_code_has_upgraded(site):
    with site.transaction() as session:
        session.execute(sa.text(f"UPDATE {schema.VERSION_TABLE} SET version_num = '9999'"))
    old = host.build(site.database_url)
    upgrade(old)
    assert old.app.test_cli_runner().invoke(args=["inbox", "flag", "inbox.enabled"]).stdout == "on\n"
