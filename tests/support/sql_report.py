"""A pytest plugin for `make test-all`. It lists the SQL that `make test` never sends to PostgreSQL, but could."""

import re

import pytest
import sqlalchemy as sa

_sent = set()
_in_make_test, _elsewhere = set(), {}


def pytest_configure():
    sa.event.listen(sa.Engine, "before_cursor_execute", _note)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    # The report is what travels from a worker to the process that sums up.
    report.sql = list(_sent)
    _sent.clear()
    return report


def pytest_runtest_logreport(report):
    for statement in getattr(report, "sql", ()):
        if "only_in_test_all" in report.keywords:
            _elsewhere.setdefault(statement, report.nodeid)
        else:
            _in_make_test.add(statement)


def pytest_terminal_summary(terminalreporter):
    if missed := _elsewhere.keys() - _in_make_test:
        terminalreporter.section("SQL that make test never sends to PostgreSQL: mark these tests postgres")
        for test, statement in sorted({_elsewhere[each]: each for each in missed}.items()):
            terminalreporter.line(f"{test}\n    {re.sub(r'^SELECT .*? FROM', 'SELECT ... FROM', statement)}")


def _note(connection, cursor, statement, *rest):
    if connection.dialect.name == "postgresql":
        _sent.add(shape_of(statement))


def shape_of(statement):
    """Without what varies with the data: the names of parameters and savepoints, and the lengths of lists."""
    statement = re.sub(r"%\(\w+\)s(::\w+( WITH(OUT)? TIME ZONE)?)?|sa_savepoint_\d+", "?", " ".join(statement.split()))
    statement = re.sub(r"\?(, \?)+", "?", statement).replace("IN (NULL) AND (1 != 1)", "IN (?)")
    return re.sub(r"\(\?(, \d+)?\)(, \(\?(, \d+)?\))+", r"(?\1)", statement)
