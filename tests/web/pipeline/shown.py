"""A stage with a pipeline, and the pages that show it."""

from pipeline.stage import Piped
from web.browsing import Browser

from loupe_inbox.core import db
from loupe_inbox.core.transactions import transact
from loupe_inbox.github.checks import Check
from loupe_inbox.pipeline.models import Pipeline
from loupe_inbox.protocol.session_calls import PREFIX

SECRET = "E assert 'hunter2' == <b>key</b>"
CHECKS = [
    Check("lint", "passed", url="https://ci.example/1"),
    Check("<i>tests</i>", "failed", is_required=True, url="javascript:alert(1)"),
    Check("deploy preview", "pending"),
]


class Shown(Piped):
    def session_path(self, order):
        return f"{self.site.prefix}/projects/{self.project}/runs/{order['sessionId']}"

    def page(self, order, person="owner"):
        return Browser(self.site, person).get(self.session_path(order))

    def pages(self, order, person="owner"):
        """The card's, the session's and Runs."""
        browser = Browser(self.site, person)
        return [browser.card(order["cardId"]), self.page(order, person), browser.get(f"{browser.home}/runs")]

    def listed(self):
        (session,) = self.site.call(f"{PREFIX}list")["items"]
        return session["state"], session["detail"], session["pipeline"]

    def show_pull_request(self, order, checks=CHECKS, url="https://github.com/acme/shop/pull/7"):
        """What reading it from GitHub leaves in the row."""
        columns = {"settings": {"deliver": "pull-request"}, "phase": "monitor", "doing": "Waiting for the checks."}
        columns |= {"number": 7, "url": url, "checks": [each._asdict() for each in checks]}
        with self.site.app.app_context():
            transact(lambda: db.update(Pipeline, {"session_id": order["sessionId"]}, **columns))


def stops(page):
    """As the track's icons are described to a screen reader."""
    return [each["title"] for each in page.all("li") if "data-stop" in each]
