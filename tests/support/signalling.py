"""Short ways to tell a test site's inbox of a change, and to see what came of it."""

from contextlib import contextmanager

import sqlalchemy as sa

from loupe_inbox import Pause, signals
from loupe_inbox.items.models import Item
from support.jobs import run_due

PAUSE = Pause(id="pause", reason="It failed twice.")


def send(site, name, card_id):
    getattr(signals, name).send(site.app, project_id=site.project, card_id=card_id)


def watch(site):
    site.inbox.watch(site.host.CardRow, lambda row: (row.project_id, row.id))


def pause(site, card_id):
    """In the present transaction, and not flushed."""
    row = site.db.session.get(site.host.CardRow, card_id)
    row.fields = {**row.fields, "pause": PAUSE}
    return row


def new_row(site, id, **fields):
    return site.host.CardRow(id=id, project_id=site.project, fields={"title": "Another card", **fields})


def is_paused(site, card_id):
    with site.transaction() as session:
        return "pause" in session.get(site.host.CardRow, card_id).fields


def waiting(site, project=None):
    """The cards that have an open automatic item, once the jobs that are due have run."""
    run_due(site)
    of_project = sa.select(Item.card_id).where(Item.project_id == str(project or site.project))
    with site.transaction() as session:
        return sorted(map(int, session.scalars(of_project.where(Item.kind == "wait", Item.state == "open"))))


@contextmanager
def statements(site):
    seen = []

    def note(connection, cursor, statement, *rest):
        seen.append(statement)

    with site.app.app_context():
        engine = site.db.engine
    sa.event.listen(engine, "before_cursor_execute", note)
    try:
        yield seen
    finally:
        sa.event.remove(engine, "before_cursor_execute", note)
