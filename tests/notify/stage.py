"""An owner who sets destinations up on the settings page, and the outbox run by hand."""

import html
import re
from dataclasses import replace

from loupe_inbox.core import config
from loupe_inbox.jobs import runner
from loupe_inbox.notify import destinations, webhooks
from support.forms import csrf_token
from support.jobs import queued, run_due

BASE_URL = "https://board.example.com"
TOKEN = "s3cret-t0ken"


class Settings:
    def __init__(self, site, person="owner", project=None):
        self.site, self.client, self.project = site, site.visitor(person), project or site.project
        self.path = f"{site.prefix}/projects/{self.project}/settings/notifications"

    @property
    def text(self):
        return html.unescape(self.client.get(self.path).text)

    @property
    def saved(self):
        with self.site.app.app_context():
            return destinations.of(str(self.project))

    def post(self, **form):
        token = csrf_token(self.client.get(self.path.removesuffix("/notifications")).text)
        return self.client.post(self.path, data=form | {"csrf_token": token}, follow_redirects=True)

    def do(self, **form):
        response = self.post(**form)
        assert (response.status_code, refusal(response)) == (200, "")
        return response

    def add_notification(self, receiver, scheme="json"):
        self.do(do="add-notification", url=f"{scheme}://{receiver.host}/{TOKEN}")

    def add_webhook(self, receiver, types=tuple(webhooks.TYPES)):
        """Returns the signing secret."""
        page = self.do(do="add-webhook", url=f"{receiver.url}/{TOKEN}", types=list(types))
        return re.search(r"whsec_[\w+/=]+", page.text)[0]

    def test(self, index=0):
        return self.post(test=self.saved[index].id)


def refusal(response):
    return html.unescape(re.search(r'class="loupe-refusal"[^>]*>([^<]*)', response.text)[1])


def configure(site, **settings):
    """As a restart with these settings would."""
    state = site.app.extensions["loupe_inbox"]
    read = config.load({f"LOUPE_INBOX_{name.upper()}": value for name, value in settings.items()})
    state.config = replace(state.config, **{name: getattr(read, name) for name in settings})


def run_everything(site):
    with site.app.app_context():
        runner.start_routines()
    run_due(site)


def deliveries(site):
    return [job for job in queued(site) if job.lane == "network"]


def update(title="The export is out"):
    return {"kind": "update", "title": title}
