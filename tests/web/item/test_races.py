"""An item's form reads the item before it takes the project's lock. What happens in between must still count."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from web.browsing import Browser

from loupe_inbox.web.item import respond
from support.site import question

pytestmark = pytest.mark.postgres


@pytest.fixture
def meanwhile(monkeypatch):
    """Runs something on another connection, just before the next form's transaction."""
    transact = respond.transact

    def arrange(other):
        def late(work):
            monkeypatch.setattr(respond, "transact", transact)
            with ThreadPoolExecutor() as thread:
                thread.submit(other).result()
            return transact(work)

        monkeypatch.setattr(respond, "transact", late)

    return arrange


def test_a_revision_refuses_the_answer(site, meanwhile):
    site.ask(question("Which format?", key="format"))
    meanwhile(lambda: site.ask(question("Which other format?", key="format")))
    assert Browser(site).inbox(item=1).respond(1, option=1).status == 409
    assert site.item(1)["state"] == "open"


def test_another_response_is_not_overwritten(site, meanwhile):
    site.ask()
    meanwhile(lambda: site.call("inbox_decline", itemId=1))
    assert Browser(site).inbox(item=1).respond(1, option=1).status == 409
    assert site.item(1)["state"] == "declined"


def test_a_further_item_keeps_the_ask_open(site, meanwhile):
    site.ask()
    meanwhile(lambda: site.ask("Which name?"))
    Browser(site).inbox(item=1).respond(1, option=1)
    assert (site.item(1)["state"], site.item(1)["asks"][0]["closedAt"]) == ("answered", None)


def test_the_ask_of_a_session_that_joined_closes_too(site, meanwhile):
    site.ask()
    meanwhile(lambda: site.call("inbox_join", itemId=1, sessionId="joiner"))
    Browser(site).inbox(item=1).respond(1, option=1)
    assert [bool(ask["closedAt"]) for ask in site.item(1)["asks"]] == [True, True]


def test_a_response_that_a_wait_has_handed_over_is_final(site, meanwhile):
    site.ask("Which format?", "Which name?")
    site.call("inbox_answer", itemId=1, selectedOptions=[0])
    # Once it is read, handing it over records no event.
    site.item(1, readerSessionId="session")
    meanwhile(lambda: site.call("inbox_wait", itemId=1, sessionId="session", timeout=0))
    assert Browser(site).inbox(item=1).respond(1, option=1).status == 409
    assert site.item(1)["selectedOptions"] == [0]
