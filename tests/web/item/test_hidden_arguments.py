"""Arguments that hold a file's text are kept from readers, as a diff is."""

import json

import pytest
from web.browsing import Browser

from support.approvals import check, decide, set_policy

WRITES = {"file_path": "settings.py", "content": "KEY = swordfish"}


def pages(browser):
    """With the rows that a host's own template would get."""
    page = browser.inbox(item=1)
    return (
        page.source + browser.get(f"{browser.home}/activity").source + repr([page.item(1).item, page.item(1).proposal])
    )


@pytest.mark.parametrize(
    "fields",
    [
        {"arguments": WRITES},
        {"arguments": {"path": "a", "edits": [{"oldText": "swordfish", "newText": "b"}]}},
        {"arguments": {"input": "*** Begin Patch\n*** Add File: a\n+swordfish"}},
        {"arguments": {"any": "swordfish"}, "diff": "--- a/a\n+++ b/a\n@@ -0,0 +1 @@\n+swordfish\n"},
    ],
    ids=["a write", "edits", "a patch", "beside a diff"],
)
def test_a_reader_neither_sees_nor_finds_them(sqlite_site, fields):
    check(sqlite_site, command="", tool="files", **fields)
    reader = Browser(sqlite_site, "reader")

    assert ("swordfish" in pages(reader), "Readers don't see" in reader.inbox(item=1).text) == (False, True)
    assert reader.inbox(q="swordfish").titles == []
    assert "swordfish" in Browser(sqlite_site, "responder").inbox(item=1).text


@pytest.mark.parametrize("do", ["approve-edited", "steer", "allow-session"])
def test_nor_does_a_decision_show_them(sqlite_site, do):
    check(sqlite_site, command="", tool="write_file", arguments=WRITES, editable=True)
    edited = {"edited": json.dumps(WRITES | {"content": "swordfish 2"})}
    rule = {"rule": "name: it\nmatch: {tool: write_file, command: '(?s).*swordfish.*'}\nthen: allow"}
    decide(sqlite_site, 1, do, text="With care.", **rule if do == "allow-session" else edited)

    shown = pages(Browser(sqlite_site, "reader"))
    assert ("swordfish" in shown, "With care." in shown) == (False, True)
    assert "swordfish" in Browser(sqlite_site).inbox(item=1).text


def test_nor_does_a_denial_by_the_policy(sqlite_site):
    set_policy(sqlite_site, "default: deny")
    check(sqlite_site, command="", tool="write_file", arguments=WRITES, paths=["settings.py"])
    reader = Browser(sqlite_site, "reader")

    activity = reader.get(f"{reader.home}/activity").text
    assert ("write_file settings.py" in activity, "swordfish" in activity) == (True, False)
