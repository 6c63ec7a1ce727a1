"""Where the server, the bridge's programs and GitHub have got to, and the kill or the lost reply that awaits them."""

import json
import socketserver
import threading
from contextlib import contextmanager


class Faults:
    """Kills `victim`, or with none loses a reply, the first time that each point in `at` is reached.

    `at` has the labels of each point's name, or None for all of them.
    """

    def __init__(self):
        self.victim, self.at, self.done = None, {}, []
        self._lock, self._is_dead = threading.Lock(), False

    def reach(self, name, label):
        """Whether it struck."""
        with self._lock:
            labels = self.at.get(name, ())
            if (labels is not None and label not in labels) or (label, name) in self.done:
                return False
            self.done.append((label, name))
            if self.victim and not self._is_dead:
                self.victim.kill()
                self._is_dead = True
            return True

    def restart(self):
        with self._lock:
            if self._is_dead:
                self.victim.start()
                self._is_dead = False


@contextmanager
def listening(reply):
    """Gives the port at which `actor.tell` is answered."""

    class Handler(socketserver.StreamRequestHandler):
        def handle(self):
            if line := self.rfile.readline():
                self.wfile.write(json.dumps(reply(**json.loads(line))).encode() + b"\n")

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()
