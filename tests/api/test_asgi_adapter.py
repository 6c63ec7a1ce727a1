"""ASGI applications that wait, as a later MCP SDK might. Run as a script, this tries them under gevent."""

if __name__ == "__main__":
    from gevent import monkey

    monkey.patch_all()

import asyncio
import subprocess
import sys
import threading
import time

import anyio
import pytest
from flask import Flask

from loupe_inbox.api import asgi_adapter
from loupe_inbox.api.asgi_adapter import AsgiAdapter
from loupe_inbox.protocol.errors import InboxError


def slow_work():
    time.sleep(0.02)
    return b"done"


async def timer(adapter):
    return await asyncio.sleep(0.01, b"done")


async def timer_in_a_child_task(adapter):
    async with anyio.create_task_group() as group:
        group.start_soon(anyio.sleep, 0.01)
    return b"done"


async def timeout_around_blocking_work(adapter):
    with anyio.fail_after(60):
        return await adapter.run_blocking(slow_work)


async def timeout_that_cancels_blocking_work(adapter):
    with anyio.move_on_after(0):
        await adapter.run_blocking(slow_work)
    return b"done"


async def asyncio_thread(adapter):
    return await asyncio.to_thread(slow_work)


async def anyio_thread(adapter):
    return await anyio.to_thread.run_sync(slow_work)


async def own_thread(adapter, start=lambda work: threading.Thread(target=work).start()):
    loop = asyncio.get_running_loop()
    result = loop.create_future()
    start(lambda: loop.call_soon_threadsafe(result.set_result, slow_work()))
    return await result


WAITS_WITH_NO_THREAD = [timer, timer_in_a_child_task, timeout_around_blocking_work, timeout_that_cancels_blocking_work]
WAITS = [*WAITS_WITH_NO_THREAD, asyncio_thread, anyio_thread, own_thread]


def serve(application):
    with Flask("host").test_request_context():
        adapter = AsgiAdapter(b"")
        return adapter.run(lambda scope, receive, send: application(adapter, send))


def start(content_type=b"application/json"):
    return {"type": "http.response.start", "status": 200, "headers": [(b"content-type", content_type)]}


def reply_after(wait):
    async def application(adapter, send):
        body = await wait(adapter)
        await send(start())
        await send({"type": "http.response.body", "body": body, "more_body": True})
        await send({"type": "http.response.body", "body": await wait(adapter)})

    response = serve(application)
    return response.status_code, response.data


@pytest.mark.parametrize("wait", WAITS)
def test_an_application_that_waits_gets_its_whole_reply_out(wait):
    assert reply_after(wait) == (200, b"donedone")


@pytest.mark.parametrize(("content_type", "more"), [(b"text/event-stream; charset=utf-8", True), (b"text/html", False)])
def test_no_timer_is_waited_for_in_an_open_stream_or_after_the_reply(content_type, more):
    ended = []

    async def application(adapter, send):
        await send(start(content_type))
        try:
            while True:
                await send({"type": "http.response.body", "body": b"ping", "more_body": more})
                await asyncio.sleep(5)
        finally:
            ended.append(True)

    assert (serve(application).data, ended) == (b"ping", [True])


async def returns(adapter, send):
    pass


async def waits_for_ever(adapter, send):
    await asyncio.Event().wait()


async def stops_halfway(adapter, send):
    await send(start())
    await asyncio.sleep(3600)


async def polls_for_ever(adapter, send):
    while True:
        await asyncio.sleep(0.001)


async def spins_for_ever(adapter, send):
    while True:
        await asyncio.sleep(0)


@pytest.mark.parametrize("application", [returns, waits_for_ever, stops_halfway, polls_for_ever, spins_for_ever])
def test_an_application_that_never_replies_ends_in_a_logged_error(application, monkeypatch, caplog):
    monkeypatch.setattr(asgi_adapter, "REPLY_SECONDS", 0.02)
    with pytest.raises(InboxError, match="gave no reply") as raised:
        serve(application)
    assert raised.value.status == 503
    assert [(each.levelname, "gave no reply" in each.message) for each in caplog.records] == [("ERROR", True)]


def test_blocking_work_does_not_count_against_the_time_limit(monkeypatch):
    now = [0]
    monkeypatch.setattr(asgi_adapter, "monotonic", lambda: now[-1])

    async def held_for_an_hour(adapter):
        await adapter.run_blocking(lambda: now.append(now[-1] + 3600))
        return await timer(adapter)

    assert reply_after(held_for_an_hour) == (200, b"donedone")


def test_under_gevent_all_reply_side_by_side_and_no_other_greenlet_sees_a_loop():
    ran = subprocess.run([sys.executable, __file__], capture_output=True, text=True, timeout=90)
    assert (ran.stdout, ran.stderr) == ("{(200, b'donedone')} {(None, None)}\n", "")


def under_gevent():
    import gevent

    async def native_thread(adapter):
        return await own_thread(adapter, gevent.get_hub().threadpool.spawn)

    requests = [gevent.spawn(reply_after, wait) for wait in [*WAITS_WITH_NO_THREAD, native_thread] * 2]
    seen = set()
    while not all(each.ready() for each in requests):
        seen.add((asyncio._get_running_loop(), sys.get_asyncgen_hooks().firstiter))
        gevent.sleep(0)
    print({each.get() for each in requests}, seen)


if __name__ == "__main__":
    under_gevent()
