"""Many agents that ask at the same moment."""

import threading
from concurrent.futures import ThreadPoolExecutor

from support.site import question


def ask_at_once(site, agents=40):
    """Each asks once, in one of four sessions. Returns their items' numbers in order, with None for each failure."""
    token, card, start = site.token(), site.add_card(), threading.Barrier(agents)

    def ask(agent):
        start.wait()
        item = question(f"Question {agent}?", cardIds=[card])
        arguments = {"items": [item], "sessionId": f"s{agent % 4}", "requestId": str(agent)}
        # On a slow machine some are told to come back, as a client would.
        for _ in range(20):
            if (reply := site.post("inbox_ask", token=token, **arguments)).status_code != 503:
                break
        return reply.json["items"][0]["number"] if reply.status_code == 200 else None

    with ThreadPoolExecutor(agents) as threads:
        return sorted(threads.map(ask, range(agents)), key=lambda number: number or 0)
