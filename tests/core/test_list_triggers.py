"""A restore that leaves out a trigger, or loads rows twice, is found by `doctor` and mended by `upgrade`."""

import pytest
import sqlalchemy as sa

from loupe_inbox.core import db, list_triggers
from support.plain_lists import PlainLists
from support.site import todo


def lose_triggers(site):
    if site.database_url.startswith("sqlite"):
        return "DROP TRIGGER loupe_inbox_ask_item_on_insert_hold"
    return "DROP FUNCTION loupe_inbox_ask_item_on_insert CASCADE"


def count_twice(site):
    return "UPDATE loupe_inbox_list_count SET total = 2 * total"


def lose_rows(site):
    return "DELETE FROM loupe_inbox_list_row"


@pytest.mark.postgres
def test_the_migrations_leave_every_trigger_in_place(site):
    site.ask("First", todo())
    with site.app.app_context():
        assert list_triggers.are_intact(db.connection())


@pytest.mark.parametrize("damage", [lose_triggers, count_twice, lose_rows])
def test_doctor_names_the_damage_and_upgrade_mends_it(site, damage):
    site.ask("First", todo())
    with site.transaction():
        db.run(sa.text(damage(site)))
    site.ask("Meanwhile", sessionId="second")
    assert list_triggers.ADVICE in site.command("doctor").stdout

    assert site.command("upgrade").exit_code == 0
    site.ask("Afterwards", sessionId="third")
    assert list_triggers.ADVICE not in site.command("doctor").stdout
    with site.app.app_context():
        PlainLists(str(site.project)).require_stored_tables_right()
