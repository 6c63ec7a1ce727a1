"""Starting a soak's processes, and killing them one at a time."""

import json
import os
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).parents[2]


class Fleet:
    """Both web processes accept on one socket, whose address is `url`."""

    def __init__(self, site, redis, folder, planted):
        config = {"LOUPE_INBOX_JOBS": "rq", "LOUPE_INBOX_REDIS_URL": redis.url} if redis else {}
        config = {"LOUPE_INBOX_JOBS": "thread", "LOUPE_INBOX_HELD_REQUESTS": 100} | config
        self._log = folder / "log"
        with self._log.open("w") as log:
            self._keeper = subprocess.Popen(
                [sys.executable, "-m", "faults.soak.keeper"],
                env=os.environ | {"PYTHONPATH": os.pathsep.join([str(TESTS), str(TESTS.parent)])},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                # Ctrl-C must reach the soak alone, which then ends the rest in order.
                start_new_session=True,
            )
        settings = {"database_url": site.database_url, "config": config, "folder": str(folder), "planted": planted}
        self.url, self.names = self._order(settings | {"project": site.project, "token": site.new_token("bridge")})

    def kill(self, name, moment):
        """A new process takes its place. Returns the old one's exit code."""
        return self._order([name, moment])

    def close(self):
        self._keeper.communicate()

    def _order(self, order):
        print(json.dumps(order), file=self._keeper.stdin, flush=True)
        reply = self._keeper.stdout.readline()
        assert reply, self._log.read_text()
        return json.loads(reply)
