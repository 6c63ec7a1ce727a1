"""A program: agents on one token each ask and wait, with whichever client is on the path.

Its arguments are the inbox's address and the number of agents. The token is in `LOUPE_INBOX_TOKEN`.
"""

import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor

from loupe_inbox import __version__
from loupe_inbox.client import Client


def ask_and_wait(url: str, token: str, number: int) -> str:
    with Client(url, token) as client:
        client.ask([{"kind": "question", "title": f"Which format for export {number}?", "options": ["CSV", "JSON"]}])
        return client.wait(timeout=300).status


if __name__ == "__main__":
    url, count, token = sys.argv[1], int(sys.argv[2]), os.environ["LOUPE_INBOX_TOKEN"]
    with ThreadPoolExecutor(count) as pool:
        statuses = list(pool.map(lambda number: ask_and_wait(url, token, number), range(count)))
    print(json.dumps({"version": __version__, "answered": statuses.count("closed")}))
