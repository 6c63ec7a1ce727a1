"""Awaiting a blocking call. It is apart from `threads`, since the hook has no time to import asyncio."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from loupe_inbox.client import threads

T = TypeVar("T")


async def in_thread(work: Callable[[], T]) -> T:
    done: Future[T] = Future()
    done.set_running_or_notify_cancel()

    def finish() -> None:
        try:
            done.set_result(work())
        except Exception as error:
            done.set_exception(error)

    # A pool's threads are joined at exit, so a held wait would keep this process alive after its caller has left.
    threads.start(finish)
    return await asyncio.wrap_future(done)
