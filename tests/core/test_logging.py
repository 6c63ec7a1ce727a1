import sqlalchemy as sa

from loupe_inbox.core import db
from support import jobs


def test_a_failed_statement_is_logged_without_its_values(site, caplog):
    def fail(words):
        db.run(sa.text("INSERT INTO no_such_table VALUES (:words)"), words=words)

    jobs.handle(site, fail=fail)
    jobs.enqueue(site, "fail", words="An item's private words")
    jobs.run_due(site)

    assert ("no_such_table" in caplog.text, "private words" in caplog.text) == (True, False)
