from datetime import UTC, datetime, timedelta

import pytest
from notify.stage import run_everything

from support.jobs import run_due
from support.members import add_members, assign, list_members
from support.site import question, todo


@pytest.fixture
def heard(sqlite_site, receiver):
    """Run the jobs, and return what has been sent since the last time."""
    list_members(sqlite_site)
    seen = []

    def heard():
        run_due(sqlite_site)
        new, seen[:] = receiver.payloads[len(seen) :], receiver.payloads
        return [(each["title"], *each["message"].splitlines()[:-1]) if "title" in each else each for each in new]

    return heard


def test_a_blocking_item_names_its_assignee_once_for_each_new_one(sqlite_site, sqlite_settings, receiver, heard):
    site, asks = sqlite_site, "test agent asks:"
    sqlite_settings.add_notification(receiver)
    site.ask(question(key="it", assignee="responder"), "Which day?")
    assert heard() == [("Shop: waiting on you", asks, "Item 1 for responder: Which format?", "Item 2: Which day?")]
    site.ask(question("Colour?", assignee="owner"))
    assert heard() == [("Shop: waiting on owner", asks, "Item 3 for owner: Colour?")]
    site.ask(question(key="it", assignee="owner"))
    assert heard() == [("Shop: waiting on owner", "Item 1 for owner: Which format?")]

    assign(site, 2, "reader")
    assign(site, 2, "responder")
    assign(site, 2, "responder")
    assert heard() == [("Shop: waiting on responder", "Item 2 for responder: Which day?")]
    assign(site, 2, "owner", by="owner")
    assign(site, 1)
    assert heard() == []

    site.ask(todo(key="later"), sessionId="another")
    site.ask(todo(key="later", blocking=True, assignee="owner"), sessionId="another")
    assert len(heard()) == 1


def test_what_does_not_block_waits_for_the_next_digest(sqlite_site, sqlite_settings, receiver, heard, stopped_clock):
    stopped_clock.now = datetime(2027, 1, 11, 6, tzinfo=UTC)
    sqlite_settings.add_notification(receiver)
    sqlite_site.ask(todo("Publish"))
    stopped_clock.now += timedelta(hours=4)
    run_everything(sqlite_site)
    assert len(heard()) == 1

    assign(sqlite_site, 1, "responder")

    assert heard() == []
    stopped_clock.now += timedelta(days=1)
    run_everything(sqlite_site)
    assert heard() == [("Shop: 1 item in the daily digest", "Item 1 for responder: Publish")]


def test_a_name_is_no_mention_and_no_markup(sqlite_site, sqlite_settings, receiver, heard):
    sqlite_settings.add_notification(receiver)
    (id,) = add_members(sqlite_site, "@everyone <!here> *a* _b_ `c` ~d #e [f](g) ||h||\r\nkim_lee")

    sqlite_site.ask(question(assignee=id))

    ((title, _, line),) = heard()
    assert not set("@<>*`~#[]|\r") & set(title + line)
    assert (title.count("_"), "kim_lee: Which format?" in line) == (1, True)


def test_webhooks_carry_the_assignee_and_the_sessions_to_wake(sqlite_site, sqlite_settings, receiver, heard):
    sqlite_settings.add_webhook(receiver, ["item.opened", "item.assigned", "item.closed"])
    sqlite_site.ask(todo(assignee="responder", wake=True))
    assign(sqlite_site, 1)
    assign(sqlite_site, 1, "owner")
    sqlite_site.call("inbox_done", itemId=1)

    assert [(each["type"], each["data"]["assigneeId"], each["data"].get("wakeSessionIds")) for each in heard()] == [
        ("item.opened", "2", None),
        ("item.assigned", None, None),
        ("item.assigned", "1", None),
        ("item.closed", "1", ["session"]),
    ]
