"""A held wait that runs out skips its last check, but only where that could make no difference."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from client.stage import reply
from items.test_receipts import unread_by
from live.test_held_waits import site

from loupe_inbox.api import dispatch
from loupe_inbox.items import wait
from support.site import question

__all__ = ["site"]


@pytest.fixture
def run_out(site, monkeypatch):
    """Returns the wait's response. `meanwhile` happens while it is held, and does not wake it."""

    def run(meanwhile=lambda: None, **arguments):
        def sleep(*_):
            with ThreadPoolExecutor(1) as thread:
                thread.submit(meanwhile).result()
            return False

        monkeypatch.setattr(dispatch, "sleep", sleep)
        return site.post("inbox_wait", sessionId="session", timeout=25, **arguments)

    return run


def test_it_checks_again_only_if_the_project_has_changed(site, run_out, monkeypatch):
    site.ask("First")
    site.call("inbox_answer", itemId=1, selectedOptions=[0])
    site.call("inbox_wait", sessionId="session")
    site.ask("Second")
    checks, check = [], wait.check_for_response
    monkeypatch.setattr(wait, "check_for_response", lambda *call, **how: checks.append(1) or check(*call, **how))

    assert (run_out().json["status"], len(checks)) == ("pending", 1)
    assert run_out(lambda: reply(site, 1, "STOP")).json["unreadElsewhere"] == [1]


def test_it_records_what_it_carries_as_read(site, run_out):
    site.ask(question("First"), question("Second", key="second"))
    other = site.new_token("agent")
    run_out(token=other)
    site.ask(question("Second, but changed", key="second"))
    assert site.post("inbox_answer", token=other, itemId=2, selectedOptions=[0]).json["error"]["code"] == "stale"

    site.call("inbox_answer", itemId=1, selectedOptions=[0])
    assert (run_out().json["status"], unread_by(site, 1)) == ("pending", set())


def test_it_notices_a_revoked_token_and_an_inbox_that_was_turned_off(site, run_out):
    token = site.new_token()
    site.call("inbox_ask", token=token, items=[question()], sessionId="session")
    assert run_out(lambda: site.command("token", "revoke", token), token=token).status_code == 401

    site.ask()
    assert "error" in run_out(lambda: site.set_flag("inbox.enabled", False)).json
