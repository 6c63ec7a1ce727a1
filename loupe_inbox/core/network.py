"""Calls another server with a time limit, no database connection held, and nothing logged."""

import inspect
import logging
import socket
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import nullcontext, suppress
from contextvars import ContextVar
from typing import TypeVar

from loupe_inbox.core import concurrency, db, outbox

T = TypeVar("T")

# These print addresses and headers. A filter sees only the records of its very own logger, so each is named.
_LIBRARY_LOGGERS = (
    "apprise",
    "httpx",
    "httpx2",
    *(f"httpcore{v}.{name}" for v in ("", "2") for name in ("connection", "http11", "http2", "proxy", "socks")),
    *(f"urllib3.{name}" for name in ("connection", "connectionpool", "poolmanager", "response", "util.retry")),
)
_WITHHELD: ContextVar[list[logging.LogRecord] | None] = ContextVar("withheld", default=None)
_RENEW_SECONDS = 5.0


def call(work: Callable[[], T], seconds: float) -> T:
    """Commit, then run `work` on a thread with no app context. After `seconds` this raises `TimeoutError`.

    A call that is still running then has its connection shut down. Give `work` a timeout for connecting as well.
    """
    db.session().commit()
    for name in _LIBRARY_LOGGERS:
        logging.getLogger(name).addFilter(_withhold_during_call)
    outcome: Future[T] = Future()
    thread = threading.Thread(target=_run, args=[work, seconds, outcome], name="loupe-inbox-call", daemon=True)
    deadline = time.monotonic() + seconds
    thread.start()
    try:
        while (left := deadline - time.monotonic()) > 0 and not wait([outcome], min(left, _RENEW_SECONDS)).done:
            outbox.renew_lease()
        return outcome.result(0)
    finally:
        if not outcome.done():
            threading.Thread(target=_disconnect, args=[thread], name="loupe-inbox-disconnect", daemon=True).start()


def withheld() -> list[str]:
    """Inside `work`, what the libraries have tried to log. It may hold secrets."""
    return [record.getMessage() for record in _WITHHELD.get() or ()]


def _run(work: Callable[[], T], seconds: float, outcome: Future[T]) -> None:
    _WITHHELD.set([])
    # Under gevent this thread is a greenlet, whose frames `_disconnect` can't see.
    with gevent.Timeout(seconds, False) if (gevent := concurrency.gevent()) else nullcontext():
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)


def _disconnect(thread: threading.Thread) -> None:
    """Shut down each socket that the thread waits on, until it ends. Its library sees an ordinary lost connection.

    The libraries' timeouts start again with each byte, so they never end a reply that drips. Apprise exposes no
    socket, but every library reads in a method of the socket, or of a wrapper that keeps it as `_sock`.
    """
    # In this order, because the id of a thread that has ended may belong to one of the host's.
    while (frame := sys._current_frames().get(thread.ident or 0)) and thread.is_alive():
        reader = frame.f_locals.get("self")
        if isinstance(connection := inspect.getattr_static(reader, "_sock", reader), socket.socket):
            with suppress(OSError):
                # Not `SSLSocket.shutdown`, which first turns encryption off.
                socket.socket.shutdown(connection, socket.SHUT_RDWR)
        thread.join(0.05)


def _withhold_during_call(record: logging.LogRecord) -> bool:
    if (records := _WITHHELD.get()) is not None:
        records.append(record)
    return records is None
