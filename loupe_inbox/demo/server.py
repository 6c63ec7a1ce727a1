"""Starting the demo, saying how to use it, and stopping it."""

import errno
import os
import signal
import socket
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import flask_migrate
from flask import Flask
from werkzeug.serving import WSGIRequestHandler, make_server

from loupe_inbox.client import Client
from loupe_inbox.demo import agent, bridge, credentials, sample_asks, samples
from loupe_inbox.demo.app import create_app
from loupe_inbox.demo.board import inbox
from loupe_inbox.demo.models import User, db

USUAL_PORT = 8642

WELCOME = """
The demo board is at {address}

  Log in as owner, responder or reader. The password is: {password}
  A scripted agent waits on Storefront's card #1. Answer it, and watch the card move.
  The inbox also follows the board. Move #6 to Design, review its document, pause it, and finish it.
  Or add a child to the epic, #15.

  A real bridge runs scripted workers on #18 to #23, and on any card that you move to In progress.
  Follow them at {address}/inbox/projects/1/runs
  #21 keeps working: pause it, send it a message, or take it over.
  #20 has changes to review, and #22 runs out of budget.
  See what they cost, and allow the command that three agents ask for, at {address}/inbox/projects/1/summary

  To see a card go all the way, drag #24 to Ship it, and open it. Its tests fail once, the worker
  fixes that, and when you approve the diff it is merged and the card is finished.

  To let your own agent ask there, paste this line:

  claude mcp add --transport http loupe-demo {address}/inbox/mcp --header "Authorization: Bearer {token}"

Press Ctrl-C to stop. {data_note}
"""


class _QuietHandler(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """The agents' requests would push the welcome off the screen."""


def run(port: int | None, data: Path | None) -> int:
    """Serve the demo on loopback until Ctrl-C or SIGTERM, and return the status for the process to exit with.

    With no `port` it takes the usual one, or any free one if that is busy. With no `data` nothing is kept.
    """
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        try:
            listener = stack.enter_context(_listen(port))
        except (OSError, OverflowError) as error:
            busy = getattr(error, "errno", None) == errno.EADDRINUSE
            problem = "is already in use" if busy else f"can't be used ({error})"
            return _fail(f"Port {port} {problem}. Choose another with --port.")
        try:
            folder = data or Path(stack.enter_context(_temporary_folder()))
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            place = data or "a temporary folder"
            return _fail(f"Can't keep data in {place}: {error.strerror}. Choose one with --data.")
        data_note = f"Your data stays in {data}." if data else "Nothing is kept without --data DIR."
        _start(stack, listener, folder, data_note)
        while True:
            # Briefly, because a signal that reaches another thread does not end a sleep.
            time.sleep(0.25)
    return 0


def _temporary_folder() -> tempfile.TemporaryDirectory[str]:
    """The server's threads may still write to it while it is removed."""
    return tempfile.TemporaryDirectory(prefix="loupe-demo-", ignore_cleanup_errors=True)


def _listen(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server(("127.0.0.1", USUAL_PORT))
    return socket.create_server(("127.0.0.1", port or 0))


def _start(stack: ExitStack, listener: socket.socket, folder: Path, data_note: str) -> None:
    address = f"http://127.0.0.1:{listener.getsockname()[1]}"
    app = create_app(folder, address)
    if is_new := _prepare_database(app):
        bridge.set_policy(app)
    your_token = credentials.token(app, folder, "agent", "Your agent")
    scripted_token = credentials.token(app, folder, "worker", agent.NAME)

    # It starts a thread for each request, so that waiting agents and live pages hold up nobody.
    server = make_server("127.0.0.1", 0, app, threaded=True, request_handler=_QuietHandler, fd=listener.fileno())
    threading.Thread(target=server.serve_forever, name="server", daemon=True).start()

    if is_new:
        sample_asks.answer_the_oldest(Client(f"{address}/inbox", your_token))
    client = Client(f"{address}/inbox", scripted_token, session_id="scripted-agent", agent_name=agent.NAME)
    threading.Thread(target=agent.work, args=[app, client], name="scripted-agent", daemon=True).start()
    if os.name == "posix":
        bridge_token = credentials.token(app, folder, "bridge", "Demo bridge")
        stack.enter_context(bridge.running(folder, f"{address}/inbox", bridge_token))
    print(WELCOME.format(address=address, password=samples.PASSWORD, token=your_token, data_note=data_note), flush=True)


def _prepare_database(app: Flask) -> bool:
    """Bring both schemas up to date, and fill a new database. Returns whether it was new."""
    with app.app_context():
        flask_migrate.upgrade()
        inbox.upgrade()
        if db.session.get(User, samples.OWNER):
            return False
        inbox.set_flag("inbox.enabled", True)
        samples.add()
        sample_asks.add()
        db.session.commit()
        return True


def _fail(message: str) -> int:
    print(message, file=sys.stderr)
    return 1
