"""A worker that asks and stops, and once resumed reads the response. It notes each run in `runs.jsonl`."""

import json
import sys
import time
from pathlib import Path

import loupe_inbox
from loupe_inbox.client import Client

mode, card = sys.argv[1:]
client = Client()
run = {"mode": mode, "session": client.session_id, "version": loupe_inbox.__version__, "prompt": sys.stdin.read()}
if mode == "start":
    client.ask([json.loads(Path("item.json").read_text()) | {"card_ids": [card], "blocking": True}])
else:
    (row,) = client.list(session_id=client.session_id, reader_session_id=client.session_id).items
    run["read"] = [row.state, row.answer_text]
with Path("runs.jsonl").open("a") as runs:
    print(json.dumps(run), file=runs)
while Path("hold").exists():
    time.sleep(0.02)
print(json.dumps({"status": "waiting-for-person" if mode == "start" else "finished", "summary": f"Did the {mode}."}))
