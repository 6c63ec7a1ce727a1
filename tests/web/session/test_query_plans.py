"""A project's work only grows, and SQLite chooses its indexes with no statistics."""

import re

import sqlalchemy as sa
from web.session.watched import Watched

from loupe_inbox.protocol.session_calls import PREFIX

READS_ALL_WORK = re.compile(
    r"SCAN loupe_inbox_work$|loupe_inbox_work_(in_order|by_session)( \(project_id=\?( AND seq>\?)?\))?$"
)


def test_a_sessions_life_and_its_pages_never_read_all_of_the_projects_work(sqlite_site, sqlite_owner):
    with sqlite_site.app.app_context():
        engine, queries = sqlite_site.db.engine, {}

    def note(connection, cursor, statement, parameters, *rest):
        if statement.startswith("SELECT") and "LIMIT" not in statement:
            queries[statement] = parameters

    sa.event.listen(engine, "before_cursor_execute", note)
    watched = Watched(sqlite_site)
    watched.ask({"kind": "todo", "title": "Sign"})
    watched.end("blocked")
    sqlite_owner.get(watched.path).send(watched.id, "resume")
    watched.go_on()
    sqlite_owner.get(f"{sqlite_owner.home}/runs")
    sqlite_site.call(f"{PREFIX}logs", session=watched.id)
    sa.event.remove(engine, "before_cursor_execute", note)

    with engine.connect() as connection:
        plans = {sql: connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", queries[sql]).all() for sql in queries}
    assert any("loupe_inbox_work_live" in step.detail for plan in plans.values() for step in plan)
    slow = [sql for sql, plan in plans.items() if any(READS_ALL_WORK.search(step.detail) for step in plan)]
    assert [sql.partition("FROM")[2] for sql in slow] == []
