"""Running the outbox by hand, for a site whose background threads are off."""

import sqlalchemy as sa

from loupe_inbox.core import db, outbox
from loupe_inbox.core.transactions import transact
from loupe_inbox.jobs import runner


def handle(site, **handlers):
    """Teach the site more kinds of job."""
    wiring = site.app.extensions["loupe_inbox"].wiring
    wiring.handlers = {**wiring.handlers, **handlers}


def enqueue(site, kind, lane="quick", **arguments):
    with site.app.app_context():
        transact(lambda: outbox.enqueue(lane, kind, **arguments))


def run_due(site, *lanes):
    for lane in lanes or outbox.LANES:
        with site.app.app_context():
            while runner.step(lane) == 0:
                pass


def queued(site):
    with site.app.app_context():
        return db.all(sa.select(outbox.Job).order_by(outbox.Job.id))
