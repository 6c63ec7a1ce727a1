"""A site that reads from the stand-in GitHub, with the time and the jobs in the test's hands."""

from datetime import timedelta

import sqlalchemy as sa

from loupe_inbox import PullRequest
from loupe_inbox.core import db
from loupe_inbox.github import jobs as github_jobs
from loupe_inbox.items.models import Item
from loupe_inbox.items.pull_requests import STATUS, LinkRow, StatusRow
from loupe_inbox.waits import recheck
from support import jobs
from support.forms import csrf_token

READY = ["Pull request #1 is ready for review"]
CHANGED = ["Pull request #1 changed after you approved it"]


class Stage:
    def __init__(self, site, github, clock):
        self.site, self.github, self.clock, self.shop = site, github, clock, github["Acme/Shop"]
        self.settings_path = f"{site.prefix}/projects/{site.project}/settings/github"

    def link(self, *pulls, project=None, **fields):
        """A card that knows only the addresses. Each is a pull request of the stand-in, or an address."""
        links = [PullRequest(id=at, url=getattr(each, "url", each)) for at, each in enumerate(pulls, 1)]
        return self.site.add_card(pull_requests=links, project=project, **fields)

    def linked(self, **fields):
        self.link(pull := self.shop.open(**fields))
        return pull

    def own(self, card, pull, left_to_people=None, project=None):
        """Link it as a pipeline does."""
        key = {"project_id": str(project or self.site.project), "card_id": str(card), "url": pull.url}
        with self.site.transaction():
            db.upsert(LinkRow, key, left_to_people=left_to_people)
            recheck.enqueue([recheck.Target(key["project_id"], "card", key["card_id"])])
        jobs.run_due(self.site, "quick")

    def wait(self, seconds):
        self.clock.now += timedelta(seconds=seconds)

    def poll(self, after=60):
        """Let time pass, and run what is due. Returns the calls that GitHub got."""
        self.wait(after)
        before = len(self.github.calls)
        with self.site.transaction():
            github_jobs.start()
        jobs.run_due(self.site, "network", "quick")
        return self.github.calls[before:]

    def pause(self):
        """The seconds until the next poll."""
        (job,) = [job for job in jobs.queued(self.site) if job.kind == github_jobs.POLL]
        assert job.error is None
        return (job.due_at - self.clock.now).total_seconds()

    def rows(self, model, **where):
        with self.site.app.app_context():
            return db.all(sa.select(model).filter_by(**where))

    def status(self, pull, project=None):
        rows = self.rows(StatusRow, project_id=str(project or self.site.project), url=getattr(pull, "url", pull))
        return STATUS.validate_python(rows[0].status) if rows else None

    def items(self, kind, project=None, **where):
        found = self.rows(Item, project_id=str(project or self.site.project), kind=kind, **where)
        return sorted(found, key=lambda item: item.number)

    def waits(self, project=None):
        return [item.title.partition(" ")[2].partition(" · ")[0] for item in self.items("wait", project, state="open")]

    def save(self, person="owner", project=None, **fields):
        visitor, path = self.site.visitor(person), f"{self.site.prefix}/projects/{project or 1}/settings/github"
        return visitor.post(path, data={"csrf_token": csrf_token(visitor.get(path).text), **fields})
