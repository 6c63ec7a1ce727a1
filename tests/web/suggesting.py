"""Items from a bridge's worker that suggest what to do."""

from support.jobs import run_due
from support.site import todo

ENTRY = "action: command\nrun: [make, lint]"
LINT = {"action": "command", "run": ["make", "lint"]}


def suggestion(action, reason="It would help", **more):
    return {"action": action, "reason": reason, "recommended": True, **more}


def command(entry="design-export", proposed=None, **wanted):
    wanted = {"entry": entry, "params": {"name": "logo"} if entry == "design-export" else {}, **wanted}
    return suggestion("run-command", "The export is out of date", command=wanted, proposedEntry=proposed)


def worker_asks(bridge, *suggested, item=todo, card=None, branch="main", **fields):
    """A worker asks about its card, and exits. Returns its order."""
    site = bridge.site
    card = card or site.add_card(stage_work="implement")
    order = bridge.start_worker(card)
    asked = item(**{"cardIds": [card], "blocking": True, "suggestedActions": list(suggested), **fields})
    site.ask(asked, token=order["token"], sessionId=order["sessionId"])
    bridge.end(order, "waiting-for-person", branch=branch)
    run_due(site)
    return order


def worker_stops(bridge, *suggested, **report):
    """A worker is blocked, which opens a wait. Returns its card."""
    card = bridge.site.add_card(stage_work="implement")
    report = {"output": "cannot reach github.com", "branch": "main", **report}
    bridge.end(bridge.start_worker(card), "blocked", suggestedActions=list(suggested), **report)
    run_due(bridge.site)
    return card


def write(bridge, order, text):
    """Append to a command's log."""
    for start in range(0, len(text), 60_000):
        offset = bridge.call("log", workId=order["workId"], offset=0, text="")["length"]
        bridge.call("log", workId=order["workId"], offset=offset, text=text[start : start + 60_000])
