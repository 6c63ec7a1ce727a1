"""An owner edits an approval's command or arguments."""

import json
from datetime import timedelta

import pytest
from client.stage import reply

from support.approvals import approval, check, decide, form_sender, set_policy

MAIL = {"to": "all@example.com", "count": 1}
NO_FORCE = "rules: [{name: no force, match: {runs: [git push --force]}, then: deny}]"


def call(**fields):
    return approval(command="", tool="send_mail", arguments=MAIL, editable=True) | fields


def ask(site, item):
    return site.call("inbox_ask", items=[item], sessionId="session")


def test_an_edit_is_steered_and_says_in_words_what_was_approved(site):
    ask(site, call())
    decide(site, 1, "approve-edited", edited='{"to": "me@example.com",\r\n "count": 1}', text="Only me.")

    row = site.call("inbox_wait", itemId=1, timeout=0)["items"][0]
    assert (row["decision"], row["edited"]["arguments"]) == ("steered", {"to": "me@example.com", "count": 1})
    assert row["answerText"] == (
        "Approved with edits. The original is not approved. Make the call with these arguments instead, once:\n\n"
        '```\n{"to": "me@example.com", "count": 1}\n```\n\nOnly me.'
    )
    assert site.item(1)["arguments"] == MAIL
