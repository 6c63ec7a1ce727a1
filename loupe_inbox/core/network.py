"""Calling another server: with no database connection held, for a bounded time, and with nothing logged."""

import ctypes
import logging
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager, nullcontext, suppress
from contextvars import ContextVar
from typing import TypeVar

from loupe_inbox.core import db, outbox

T = TypeVar("T")

# These print addresses and headers. A filter sees only the records of its very own logger, so each is named.
_TALKATIVE = (
    "apprise",
    "httpx",
    "httpx2",
    "openai._base_client",
    *(f"httpcore{v}.{name}" for v in ("", "2") for name in ("connection", "http11", "http2", "proxy", "socks")),
    *(f"urllib3.{name}" for name in ("connection", "connectionpool", "poolmanager", "response", "util.retry")),
)
_WITHHELD: ContextVar[list[logging.LogRecord] | None] = ContextVar("withheld", default=None)
_RENEW_SECONDS = 5.0


class _Interrupted(BaseException):
    """Not an `Exception`, which a library would catch and carry on."""


def call(work: Callable[[], T], seconds: float) -> T:
    """Commit, then run `work` on a thread with no app context. After `seconds` this raises `TimeoutError`.

    Give `work` socket timeouts as well: it is interrupted only when its next read returns.
    """
    db.session().commit()
    for name in _TALKATIVE:
        logging.getLogger(name).addFilter(_is_the_hosts)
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
            # A socket's timeout starts again with each byte, and Apprise gives no hold on its sockets.
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(thread.ident or 0), ctypes.py_object(_Interrupted)
            )


def withheld() -> list[str]:
    """Inside `work`, what the libraries have tried to log. It may hold secrets."""
    return [record.getMessage() for record in _WITHHELD.get() or ()]


def _run(work: Callable[[], T], seconds: float, outcome: Future[T]) -> None:
    _WITHHELD.set([])
    with suppress(_Interrupted), _greenlet_timeout(seconds):
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)


def _greenlet_timeout(seconds: float) -> AbstractContextManager[object]:
    """Under gevent our thread is a greenlet, which the interpreter can't interrupt."""
    monkey = sys.modules.get("gevent.monkey")
    if monkey and monkey.is_module_patched("threading"):
        return sys.modules["gevent"].Timeout(seconds, _Interrupted())  # type: ignore[no-any-return]
    return nullcontext()


def _is_the_hosts(record: logging.LogRecord) -> bool:
    if (records := _WITHHELD.get()) is not None:
        records.append(record)
    return records is None
