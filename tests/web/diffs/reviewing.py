"""Reviews that a bridge's worker asks for."""

from loupe_inbox import PullRequest
from support.site import review
from support.stand_in_bridge import StandInBridge

PLAN = (
    "## Add a basket\n\nFirst the table.\nThen the page, with a total that is worked out again whenever a line changes."
)


def ask_for_plan(site):
    order = StandInBridge(site).start_worker(site.add_card())
    site.call("worker/ask", token=order["token"], plan=PLAN)


def ask_for_pull_request(site, *files):
    """By a session that has changed these files."""
    card = site.add_card(pull_requests=[PullRequest(id=7, url="https://code.example/shop/pull/7", number=7)])
    bridge = StandInBridge(site)
    order = bridge.start_worker(card)
    bridge.show_diff(order, *files)
    asked = review(reviewPullRequestId=7, cardIds=[card], blocking=True)
    site.ask(asked, token=order["token"], sessionId=order["sessionId"])
    return bridge, order
