"""The bridge's scripted agent: `agent.py FOLDER start|resume`. It asks and exits, and reads the answer when resumed."""

import http.client
import json
import os
import sys
import time

from ledger import Ledger, response_in

SESSION = os.environ["LOUPE_SESSION_ID"]


def work(ledger, role):
    prompt, cards = sys.stdin.read(), []
    if role == "start":
        card, request = prompt.partition("Implement ")[2].split()[:2]
        ledger.note("started", work=request)
        cards = [card]
    # A session that was lost with its bridge may be resumed before it has asked, or before it has its answer.
    rows = call("inbox_list", sessionId=SESSION, readerSessionId=SESSION)["items"]
    if not rows:
        question = {"kind": "question", "title": SESSION, "options": ["CSV", "JSON"], "freeText": True}
        asked = call("inbox_ask", items=[question | {"cardIds": cards}], requestId=SESSION)
        ledger.note("asked", call=SESSION, item=asked["items"][0]["itemId"], ask=asked["askId"])
    elif rows[0]["state"] != "open":
        ledger.note("told", item=rows[0]["itemId"], response=response_in(rows[0]), resumed=True)
        return "finished"
    return "waiting-for-person"


def call(tool, **arguments):
    """Not through our client, whose imports would cost more than all the rest of the soak."""
    address, _, prefix = os.environ["LOUPE_INBOX_URL"].removeprefix("http://").partition("/")
    headers = {"Authorization": f"Bearer {os.environ['LOUPE_INBOX_TOKEN']}", "Content-Type": "application/json"}
    while True:
        connection = http.client.HTTPConnection(address, timeout=60)
        try:
            connection.request("POST", f"/{prefix}/api/v1/{tool}", json.dumps(arguments), headers)
            response = connection.getresponse()
            body = response.read()
            if response.status == 200 and body:
                return json.loads(body)
            if response.status not in (200, 503):
                raise RuntimeError(f"{tool} answered {response.status}: {body[:200]}")
        except (OSError, http.client.HTTPException):
            pass
        finally:
            connection.close()
        time.sleep(0.2)


if __name__ == "__main__":
    ledger = Ledger(sys.argv[1])
    try:
        print(json.dumps({"status": work(ledger, sys.argv[2]), "summary": "See the ledger."}))
    except RuntimeError as error:
        ledger.note("failed", call=SESSION, error=str(error))
        raise
