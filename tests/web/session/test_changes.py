"""The Changes tab of a session's page, and the URL of one file."""

import json
from datetime import timedelta

import pytest
from web.browsing import BACKGROUND
from web.session.watched import Watched, changed

from loupe_inbox.core import clock
from loupe_inbox.runs.sessions import diffs


@pytest.mark.postgres
def test_a_page_brings_its_first_patches_and_the_rest_have_urls(site, owner):
    watched, odd = Watched(site), "a b/../c&d=#?.py"
    watched.show_diff(*(changed(f"{number}.py") for number in range(59)), changed(odd))
    page = owner.get(f"{watched.path}?tab=changes")
    assert ("60 files changed +60 −60 against main" in page.text, page.text.count("import csv")) == (True, 12)
    assert len(owner.get(f"{watched.path}?tab=changes&all=files").given["changes"].listed) == 60

    last = owner.get(f"{watched.path}?tab=changes&page=99").given["changes"].files[-1]
    whole, fragment = owner.get(last.url), owner.get(last.url, headers=BACKGROUND)
    assert (odd in whole.text, "LIMIT = 5_000" in whole.text, bool(whole.all("html"))) == (True, True, True)
    assert ("data-comments" in fragment.source, fragment.all("html")) == (True, [])
    gone = ["/file?path=none", "/file?path=%00", "/file?path=0.py&checkpoint=1", "?tab=changes&checkpoint=1"]
    assert [owner.get(watched.path + each).status for each in gone] == [404] * 4


def test_comments_on_a_checkpoint_go_as_one_message_that_names_it(sqlite_owner, watched):
    watched.checkpoint(1, changed())
    comment = {"path": "export/orders.py", "line": 2, "side": "new", "body": "Why so many?", "quote": "LIMIT = 5_000"}
    page = sqlite_owner.get(f"{watched.path}?tab=changes&checkpoint=1")
    assert page.send(watched.id, "message", text="", line_comments="[").status == 422
    page = page.send(watched.id, "message", text="See below", line_comments=json.dumps([comment]))

    ((message,),) = (steer["messages"] for steer in watched.bridge.poll()["steer"])
    assert message["text"].startswith("About the changes of checkpoint 1:\n\nSee below\n\nComments on lines.")
    assert message["text"].endswith('On line 2 of "export/orders.py", "LIMIT = 5_000":\nWhy so many?')
    assert "See below Line 2 of export/orders.py Why so many?" in page.text


def test_where_files_are_missing_the_page_says_why(sqlite_site, sqlite_owner, watched, monkeypatch):
    def text(session=watched, query=""):
        return sqlite_owner.get(f"{session.path}?tab=changes{query}").text

    assert "No changes yet" in text()
    assert "has no worktree" in text(Watched(sqlite_site, bridge=watched.bridge, workspace={"folder": "/code"}))
    watched.show_diff()
    assert "same as its base's" in text()
    monkeypatch.setattr(diffs, "DIFF_FILES", 2)
    watched.show_diff(*map(changed, "abc"), new="e" * 40)
    assert "Only the first 2 files are shown. For the rest, run git diff bbbbbbbbbbbb eeeeeeeeeeee" in text()
    watched.checkpoint(1)
    assert "have not arrived yet" in text(query="&checkpoint=1")
    watched.end()
    later = clock.now() + timedelta(days=31)
    monkeypatch.setattr(clock, "now", lambda: later)
    with sqlite_site.transaction():
        diffs.prune()
    assert "Its branch still has them." in text()
