"""An agent that asks in a loop: the messages that it causes, the cap that stops it, and clearing what it left.

Run `python benchmarks/runaway.py`.
"""

import json
import re
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4

from harness import Connection, Prepared, Target, hosting, medians, report, verdict
from parts import programs, shop
from parts.callers import Agent, Person, ask_arguments
from parts.databases import NewDatabase, on_each

from loupe_inbox.core.config import Config

CAP = Config().open_items_per_token
BURST_SECONDS, BURST_ITEMS = 10, 1_000
MOST_DELAY, MOST_WAIT, MOST_SLOWDOWN = 3, 0.5, 1.5
ROOMY, NEARLY_FULL = "ask, nothing open", f"ask, {CAP - 1:,} open"


def main(new_database: NewDatabase) -> int:
    app = shop.set_up(url := new_database())
    with chat() as (host, messages):
        settings = {"BASE_URL": "https://board.example", "ALLOWED_DESTINATIONS": [f"http://{host}"]}
        with hosting(shop.create_app, url, settings | {"CALLS_PER_MINUTE": 10**6}) as connection:
            runaway, careful = (Agent(connection, shop.token(app)) for _ in range(2))
            owner = Person(connection)
            owner.submit(f"{shop.PAGE}/settings/notifications", do="add-notification", url=f"json://{host}")()
            missed = notify(runaway, messages)
            missed |= reach_the_cap(runaway, careful)
            return missed | clear(owner, careful, connection)


def notify(agent: Agent, messages: list[tuple[float, str]]) -> int:
    agent.ask()
    asked_at = time.monotonic()
    programs.until(lambda: messages, "the first message")
    delay = messages.pop()[0] - asked_at
    missed = verdict(f"a lone item is told after {delay:.1f} s", f"at most {MOST_DELAY}", delay <= MOST_DELAY)

    began = time.monotonic()
    for number in range(BURST_ITEMS):
        agent.ask()
        time.sleep(max(0, began + BURST_SECONDS * number / BURST_ITEMS - time.monotonic()))
    seconds = time.monotonic() - began
    programs.until(lambda: sum(told(text) for _, text in messages) >= BURST_ITEMS, "every item to be told")
    counts = [told(text) for _, text in messages]
    finding = f"{BURST_ITEMS:,} asks in {seconds:.0f} s: {len(counts)} message, telling of {sum(counts):,}"
    return missed | verdict(finding, "one, of all", counts == [BURST_ITEMS])


def reach_the_cap(runaway: Agent, careful: Agent) -> int:
    """One short of its cap, a token's items are counted for every ask, which is the worst case."""
    refusal = ""
    while not refusal and open_items(runaway) < 2 * CAP:
        try:
            size = 20 if open_items(runaway) + 20 <= CAP else 1
            runaway.call("inbox_ask", items=[ask_arguments("")["items"][0] for _ in range(size)])
        except RuntimeError as error:
            refusal = str(error)
    reached, is_told = open_items(runaway), "answered 403" in refusal and "Stop asking" in refusal
    missed = verdict(f"open when it is told to stop: {reached:,}", f"{CAP:,}", is_told and reached == CAP)

    newest = {runaway: CAP, careful: careful.ask()}

    def asking(agent: Agent) -> Prepared:
        def prepare() -> Callable[[], object]:
            agent.call("inbox_withdraw", itemId=newest[agent], reason="To make room")
            return lambda: newest.update({agent: agent.ask()})

        return Prepared(prepare)

    measured = medians({ROOMY: asking(careful), NEARLY_FULL: asking(runaway)}, rounds=100)
    return missed | report(measured, [Target(NEARLY_FULL, ROOMY, MOST_SLOWDOWN)])


def clear(owner: Person, careful: Agent, connection: Connection) -> int:
    """Meanwhile another agent asks and the host writes, so that each has to wait for the lock."""
    largest = re.search(r'href="([^"]*/clear\?token=\w+)"', owner.get(f"{shop.PAGE}/clear").decode())
    assert largest, "The page lists no token."
    confirm, others = owner.submit(largest[1]), open_items(careful) - CAP
    began = time.monotonic()
    confirm()
    answered, waits = time.monotonic() - began, []
    while open_items(careful) > others and time.monotonic() < began + 120:
        for call in (careful.ask, lambda: connection.request("POST", "/notes", ask_arguments(str(uuid4())))):
            start = time.monotonic()
            call()
            waits.append(time.monotonic() - start)
        others += 1
        time.sleep(0.1)
    seconds, left = time.monotonic() - began, open_items(careful) - others
    finding = f"one form, answered in {answered * 1000:.0f} ms, leaves {left} of {CAP:,} after {seconds:.0f} s"
    slowest = f"slowest of {len(waits)} asks and writes of the host meanwhile: {max(waits) * 1000:.0f} ms"
    return verdict(finding, "none", not left) | verdict(slowest, f"at most {MOST_WAIT} s", max(waits) <= MOST_WAIT)


def open_items(agent: Agent) -> int:
    """Of the whole project."""
    return int(agent.call("inbox_list", state="open", perPage=1)["total"])


def told(message: str) -> int:
    more = re.search(r"^And ([\d,]+) more", message, re.MULTILINE)
    return len(re.findall(r"^Item \d", message, re.MULTILINE)) + (int(more[1].replace(",", "")) if more else 0)


@contextmanager
def chat() -> Iterator[tuple[str, list[tuple[float, str]]]]:
    """Its address, and each message that it gets, with the time."""
    messages = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            messages.append(
                (time.monotonic(), json.loads(self.rfile.read(int(self.headers["Content-Length"])))["message"])
            )
            self.send_response_only(200)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{server.server_port}", messages
        server.shutdown()


if __name__ == "__main__":
    sys.exit(on_each(main))
