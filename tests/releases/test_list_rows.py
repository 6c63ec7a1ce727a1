"""The lists' rows and counts, after an upgrade and after a dump is restored."""

import pytest
import sqlalchemy as sa
from releases import sql
from releases.release import FOLDER, Release, versions

from support.plain_lists import PlainLists
from support.site import todo


def require_right_now_and_after_changes(site):
    for item in (None, "A question", todo()):
        if item:
            site.ask(item, sessionId=str(item))
        with site.app.app_context():
            (plain := PlainLists(str(site.project))).require_stored_tables_right()
    return plain


@pytest.mark.parametrize("version", versions())
def test_the_upgrade_lists_all_that_a_release_stored(version, database_url, make_site, stopped_clock):
    site = Release(FOLDER / version).restore(database_url, make_site, stopped_clock)
    assert site.command("upgrade").exit_code == 0
    plain = require_right_now_and_after_changes(site)
    assert {(row.unit, row.is_closed) for row in plain.rows} == {("ask", True), ("ask", False), ("loose", False)}


def test_a_restored_dump_counts_nothing_twice_and_has_the_triggers(site):
    site.ask("First", todo())
    script = sql.dump(site.database_url)
    with site.app.app_context():
        tables = sa.inspect(site.db.engine).get_table_names()
        site.db.engine.dispose()
    ours = [name for name in tables if name.startswith(sql.PREFIX) and not name.startswith(f"{sql.SEARCH}_")]
    if sql.dialect(site.database_url) == "sqlite":
        dropping = "".join(f"DROP TABLE {name};" for name in ours)
    else:
        dropping = f"DROP TABLE {', '.join(ours)};"
        script = script.replace("CREATE FUNCTION", "CREATE OR REPLACE FUNCTION")
    sql.run(site.database_url, dropping + script)
    assert len(require_right_now_and_after_changes(site).items) == 4
