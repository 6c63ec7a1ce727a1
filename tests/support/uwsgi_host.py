"""A host for uWSGI to load. Its receiver and its hook leave files, which a test can see without making a request."""

import os
import time
from pathlib import Path

import uwsgi

from loupe_inbox import signals
from support import host

uwsgi.after_req_hook = Path("hosts-hook").touch
built = host.build(os.environ["DATABASE_URL"])
application = built.app


@signals.item_opened.connect_via(application)
def note_item(app, item_id, **ids):
    built.db.session.get(built.User, 1)
    Path(f"began-{item_id}").touch()
    # Long enough for the response to have gone.
    time.sleep(0.2)
    while Path("hold").exists():
        time.sleep(0.02)
    Path(f"ended-{item_id}").touch()
