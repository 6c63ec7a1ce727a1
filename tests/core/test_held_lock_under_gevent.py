"""Under gevent, the holder of a lock runs only while those who wait for it give way."""

import os
import subprocess
import sys

import pytest

from support import python_path
from support.processes import TESTS

PROGRAM = """
from gevent import monkey
monkey.patch_all()

import sys
import gevent
from loupe_inbox.core import lock_queue, transactions
from support.held_lock import checked_out, holding, queued_callers
from support.site import Site

if "psycopg2" in sys.argv[1]:
    import psycopg2.extras
    psycopg2.extensions.set_wait_callback(psycopg2.extras.wait_select)

lock_queue.LOCK_SECONDS = lock_queue.TURN_SECONDS = transactions.REQUEST_SECONDS = 30
site = Site(sys.argv[1])
site.token()
with holding(site):
    asks = [gevent.spawn(site.ask, sessionId=str(number)) for number in range(20)]
    while queued_callers(site) < 19:
        gevent.sleep(0.01)
    connections = checked_out(site)
print(connections, *sorted(each.get()["items"][0]["number"] for each in asks))
"""


@pytest.mark.only_in_test_all
@pytest.mark.parametrize("driver", ["sqlite", "psycopg", "psycopg2", "pg8000"])
def test_greenlets_queue_on_one_connection_and_let_the_holder_finish(request, driver):
    url = request.getfixturevalue("sqlite_url" if driver == "sqlite" else "postgres_url")
    command = [sys.executable, "-c", PROGRAM, url.replace("+psycopg:", f"+{driver}:")]
    environment = os.environ | {"PYTHONPATH": python_path(TESTS)}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)

    assert done.stdout.split() == ["2", *map(str, range(2, 22))], done.stderr
