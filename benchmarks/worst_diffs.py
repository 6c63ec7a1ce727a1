"""The memory that a page of the worst diffs takes: the inbox page and a card's section, with sixty approvals.

Run `python benchmarks/worst_diffs.py`, with some words to run only the cases that hold one. Each page is made in a new
process, so that nothing is cached. What counts is how far that one request raises the peak of its resident memory.
The address names an approval that has just closed, so the page shows that one whole, and an open one if it has room.
"""

import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from harness import verdict
from parts import databases, shop
from worst_inputs import filled, peak_megabytes

from loupe_inbox.core import db
from loupe_inbox.protocol import limits
from support.long_asks import copy_item

MOST_MEGABYTES = 100
APPROVALS = 60
HEADER = "--- a/x\n+++ b/x\n@@ -1,{0} +1,{0} @@\n"
WORST: dict[str, dict[str, Any]] = {
    "changing lines": {"diff": filled("+\n-\n", limits.DIFF)},
    "coloured lines": {"diff": filled(f"+{'<' * 19}\n-{'<' * 19}\n", limits.DIFF)},
    "invisible characters": {"diff": filled("\u202e", limits.DIFF)},
    "the same, in wide text": {"diff": filled("\u202e", limits.DIFF, "\U0001f600")},
    "markup": {"diff": filled("<", limits.DIFF)},
    "Japanese": {"diff": filled("東", limits.DIFF)},
    "a table of changed words": {"diff": HEADER.format(4900) + "-a<b<c<d<e<f<g<\U0001f600\n+z<b<y<d<x<f<w<\n" * 4900},
    "tables of empty lines": {"diff": HEADER.format(9000) + "\n" * 9000},
    "many files": {"diff": (HEADER.format(1) + "-a\n+\U0001f600\n") * 500},
    "arguments": {"tool": "write", "arguments": {"lists": [[]] * 45_000}, "editable": True},
    "all at once": {
        "diff": filled("\u202e", limits.DIFF, "\U0001f600"),
        "command": filled("\u202e", limits.COMMAND, "a"),
        "tool": "write",
        "arguments": {"text": filled("<", limits.ARGUMENTS - 100, "\U0001f600")},
        "body": filled("<\U0001f600", limits.BODY),
    },
}


def main(words: list[str], new_database: databases.NewDatabase) -> int:
    missed, app = 0, shop.set_up(database := new_database())
    for card, (name, fields) in enumerate(WORST.items(), 1):
        if words and not any(word in name for word in words):
            continue
        with app.app_context():
            approval = {"kind": "approval", "title": "Change it", "card_ids": [card], **fields}
            number = shop.inbox.agent(1, session_id=name).ask([approval]).items[0].number
            db.session().commit()
        copy_item(app, number, APPROVALS - 1)
        with app.app_context():
            shop.inbox.agent(1, session_id=name).withdraw(number, "Not needed.")
            db.session().commit()
        paths = (f"{shop.PAGE}?item={number}", f"{shop.PAGE}/card?id={card}&inbox_item={number}")
        taken, sent = max(in_new_process(database, path) for path in paths)
        finding = f"{name:<26}{taken:4.0f} MB, for a page of {sent:.1f} MB"
        missed |= verdict(finding, f"at most {MOST_MEGABYTES}", taken <= MOST_MEGABYTES)
    with app.app_context():
        db.engine().dispose()
    return missed


def in_new_process(database: str, path: str) -> tuple[float, float]:
    # A process that is spawned starts with its parent's peak on Linux. One that a small server forks does not.
    with ProcessPoolExecutor(1, multiprocessing.get_context("forkserver")) as pool:
        return pool.submit(measure, database, path).result()


def measure(database: str, path: str) -> tuple[float, float]:
    """The megabytes taken, and those sent."""
    (client := shop.create_app(database, {"JOBS": "off"}).test_client()).post("/login")
    assert client.get(f"{shop.PAGE}?q=nothing").status_code == 200
    before = peak_megabytes()
    response = client.get(path)
    assert response.status_code == 200
    taken = peak_megabytes() - before
    assert b"loupe-proposal" in response.data
    return taken, len(response.data) / 1e6


if __name__ == "__main__":
    sys.exit(databases.on_each(partial(main, sys.argv[1:])))
