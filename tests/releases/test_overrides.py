"""A release's own templates, copied into a host as overrides, over the data of that release's dump."""

import re
import sqlite3
from contextlib import closing

import pytest
from jinja2 import FunctionLoader, StrictUndefined
from releases import html_forms, reading
from releases.installs import CHECKOUT
from releases.release import FOLDER, Release
from werkzeug.datastructures import MultiDict

from support.pilot import config_for, model  # noqa: F401
from support.receivers import Receiver
from support.site import todo

EMBEDS = """{{ inbox_link(1) }} {{ inbox_all_link() }} {{ inbox_card_badges(1).values()|join }}
{% for id in range(1, 10) %}{{ inbox_document_byline(1, id) }}{% endfor %}"""
TABS = ["activity", "runs", "pilot", "settings"]
TABS += [f"settings/{name}" for name in ("policy", "notifications", "replies", "github")]
SIDES = ["open", "closed", "snoozed", "aside"]
TYPED = {"text": "Typed by hand", "label": "Go on", "name": "Typed", "until": "2026-02-01T09:00"}
TYPED |= {"rule": "Hide news.", "policy": "default: deny"}
# They show something: a question before the pilot is turned off, or what a policy would do.
SAVE_NOTHING = {("pilot", "do=off"), ("policy", ""), ("policy", "do=try")}


class Host:
    """A site whose templates folder holds what `override` puts there. Its visitor is an owner and an admin."""

    def __init__(self, site, old, receiver):
        folder = old.source / "templates"
        self.released = {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*.html")}
        self.site, self.receiver, self.loaded, self._overrides = site, receiver, set(), {}
        site.app.jinja_env.undefined = StrictUndefined
        site.app.jinja_loader = FunctionLoader(self._load)
        site.app.config["PAGES"]["embeds"] = EMBEDS
        site.set_role("admin", "OWNER")
        site.ask(todo())
        self.visitor = site.visitor("admin")

    def override(self, *names):
        self.loaded, self._overrides = set(), {name: self.released[name] for name in names}
        self.site.app.jinja_env.cache.clear()

    def text(self, path):
        response = self.visitor.get(path)
        assert response.status_code == 200, path
        return response.text

    def paths(self, alike):
        """Every page, with one item of each group that `alike` makes."""
        home = f"/inbox/projects/{self.site.project}"
        shown = {alike(each): each for each in reading.exported(self.site, self.site.project)["item"]}
        yield from ["/inbox/", "/inbox/admin/flags", "/pages/embeds", f"/projects/{self.site.project}/cards/1"]
        yield f"{home}?q=nowhere"
        yield from (f"{home}?side={side}" for side in SIDES)
        yield from (f"{home}/{tab}" for tab in TABS)
        yield from (f"{home}?item={each['number']}" for each in shown.values())

    def _load(self, name):
        self.loaded.add(name)
        return self._overrides.get(name)


@pytest.fixture
def host(old, sqlite_url, make_site, stopped_clock, model):  # noqa: F811
    with closing(Receiver()) as receiver:
        more = config_for(model) | {"LOUPE_INBOX_ALLOWED_DESTINATIONS": [receiver.url]}
        more |= {"LOUPE_INBOX_GITHUB_API_URL": receiver.url, "LOUPE_INBOX_GITHUB_TOKEN": "made-up"}
        more |= {"LOUPE_INBOX_GITHUB_REPOSITORIES": {1: ["acme/shop"]}, "LOUPE_INBOX_GITHUB_WEBHOOK_SECRET": "made-up"}

        def with_everything_on(url, config, **options):
            return make_site(url, config=config | more, **options)

        site = Release(FOLDER / old.version).restore(sqlite_url, with_everything_on, stopped_clock)
        assert site.command("upgrade").exit_code == 0
        yield Host(site, old, receiver)


def test_together_they_render_every_page_and_each_of_their_buttons_saves(host, tmp_path):
    host.override(*host.released)
    paths = host.paths(lambda item: (item["kind"], item["state"], item["state"] == "open" and item["number"]))
    pages = [host.text(path) for path in paths]
    # That one is not offered for overriding.
    assert host.released.keys() - host.loaded == {"loupe_inbox/unsent.html"}

    buttons = {}
    for page in pages:
        for each in html_forms.submissions(page, TYPED | {"url": host.receiver.url}):
            place = re.sub(r"/\d+|\?.*", "", each.action).rpartition("/")[2]
            buttons.setdefault((place, re.sub(r"[0-9a-f-]{36}", "", each.button)), []).append(each)
    fields = buttons["notifications", "do=add-notification"][0].fields
    fields.insert(0, ("url", f"json://{host.receiver.host}"))

    with closing(sqlite3.connect(tmp_path / "host.db")) as live, closing(sqlite3.connect(":memory:")) as before:
        live.backup(before)

        def saves(submission):
            before.backup(live)
            version = live.execute("PRAGMA data_version").fetchone()
            response = host.visitor.post(submission.action, data=MultiDict(submission.fields))
            assert response.status_code in (200, 303), submission
            return live.execute("PRAGMA data_version").fetchone() != version

        assert {button for button, found in buttons.items() if not any(map(saves, found))} == SAVE_NOTHING
    pressed = {button.removeprefix("do=") for place, button in buttons if place == "items"}
    assert pressed >= {"answer", "done", "decline", "reply", "review", "approve", "steer", "deny", "resume-run"}


def test_each_renders_alone_among_todays_templates(host):
    today = CHECKOUT / "templates"
    changed = {name for name, text in host.released.items() if not is_copy(today / name, text)}
    pages = {}

    for path in host.paths(lambda item: (item["kind"], item["state"] == "open")):
        host.override()
        host.text(path)
        for name in changed & host.loaded:
            pages.setdefault(name, []).append(path)
    for name, paths in pages.items():
        host.override(name)
        for path in paths:
            host.text(path)

    assert changed - pages.keys() <= {"loupe_inbox/unsent.html"}


def is_copy(path, text):
    return path.exists() and path.read_text() == text
