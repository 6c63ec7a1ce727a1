"""GitHub, notifications and webhooks, each against a stand-in on loopback."""

import hmac
import json
from datetime import timedelta

from notify.stage import Settings, configure
from releases.story.stage import AWKWARD

from loupe_inbox import PullRequest
from loupe_inbox.github import jobs
from support.approvals import check, update
from support.github import TOKEN
from support.jobs import run_due
from support.site import question

SECRET = "not-a-secret"
REPOSITORIES = {1: ["acme/shop", "acme/cart"]}


def read_github(story, github):
    def poll():
        story.tick(minutes=1)
        with story.site.transaction():
            jobs.start()
        run_due(story.site, "network", "quick")

    story.submit("settings/github", commands="on", logins="agent-login")
    pull = github["Acme/Shop"].open()
    links = [PullRequest(id=number, url=f"http://127.0.0.1/acme/shop/pull/{number}") for number in (1, 404)]
    card = story.card("On GitHub", pull_requests=links)
    check(story.site, title="Merge it", gate="before-merge", cardIds=[card], sessionId="merging")
    story.tick(seconds=5)
    pull.comment(f"/loupe approve\n{AWKWARD}")
    pull.review("APPROVED")
    pull.push()
    poll()
    github.token = "revoked"
    poll()

    # The job that polls ends while no repository is configured, which leaves it for a routine to start again.
    configure(story.site, github_repositories={})
    story.tick(minutes=15)
    run_due(story.site)
    configure(story.site, github_repositories=REPOSITORIES, github_token=TOKEN)


def send_github_event(story):
    body = json.dumps({"repository": {"full_name": "acme/shop"}, "pull_request": {"number": 1}}).encode()
    headers = {"X-Hub-Signature-256": "sha256=" + hmac.new(SECRET.encode(), body, "sha256").hexdigest()}
    client = story.site.app.test_client()
    response = client.post("/inbox/github/webhook", data=body, content_type="application/json", headers=headers)
    assert response.status_code < 300, response.text


def notify(story, receiver):
    settings = Settings(story.site)
    settings.add_notification(receiver)
    settings.do(remove=settings.saved[0].id)
    settings.do(do="add-notification", name=AWKWARD, url=f"json://{receiver.host}/{SECRET}")
    story.ask(question("Rings"), update("For the digest"), sessionId="ringing")
    run_due(story.site)

    for text, answer in [("To a receiver that is gone", 410), ("To a busy one", (503, {"Retry-After": 3600}))]:
        story.tick()
        settings.add_webhook(receiver, ["item.replied"])
        receiver.answers.append(answer)
        story.press(1, "reply", text=text)
        run_due(story.site)
    soon = story.clock.now + timedelta(minutes=2)
    settings.do(do="hours", digest_at=f"{soon:%H:%M}", quiet_from="22:30", quiet_until="07:00")
