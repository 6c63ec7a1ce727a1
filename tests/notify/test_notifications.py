import json
import re
from functools import partial

import pytest
import sqlalchemy as sa
from notify.stage import BASE_URL, configure, deliveries, update

from loupe_inbox.notify import subscribers
from support.jobs import run_due
from support.receivers import MailServer
from support.site import question, todo

LOUD = "@everyone @**all** <!channel> <users/all> &#64;here [a](b) =?utf-8?q?x?=\r\nBcc: all@example.com"


def test_a_blocking_ask_rings_once_with_a_link_however_it_is_repeated_extended_or_joined(site, settings, receiver):
    settings.add_notification(receiver)
    asked = site.ask(todo(), question("Which format?"), question("Which day?"), agentName="exporter")
    run_due(site)
    site.ask("Which format?")
    site.ask("Which colour?")
    site.call("inbox_join", itemId=2, sessionId="another")
    run_due(site)
    (rung,) = receiver.payloads
    assert rung["title"] == "Shop: waiting on you"
    lines = ["exporter asks:", "Item 2: Which format?", "Item 3: Which day?", asked["items"][1]["url"]]
    assert (rung["message"].splitlines(), lines[-1].startswith(BASE_URL)) == (lines, True)


def test_an_approval_rings(sqlite_site, sqlite_settings, receiver):
    sqlite_settings.add_notification(receiver)
    sqlite_site.call("inbox_check", title="Merge it", gate="before-merge")
    run_due(sqlite_site)
    assert ["Item 1: Merge it" in each["message"] for each in receiver.payloads] == [True]


def test_nothing_rings_for_what_does_not_block_has_closed_or_is_another_projects(site, settings, receiver):
    settings.add_notification(receiver)
    site.ask(todo(), update(), sessionId="in passing")
    site.ask(token=site.new_token(project=site.other_project, user="neighbour"))
    site.ask()
    site.call("inbox_answer", itemId=3, selectedOptions=[0])
    run_due(site)
    assert (receiver.requests, deliveries(site)) == ([], [])


def test_a_failed_ring_is_shown_and_tried_again_only_while_its_item_is_open(site, settings, receiver, stopped_clock):
    settings.add_notification(receiver)
    receiver.answers += [503, 503]
    site.ask()
    run_due(site)
    assert "It answered 503 Service Unavailable." in settings.text
    stopped_clock.now = deliveries(site)[0].due_at
    run_due(site)
    site.call("inbox_answer", itemId=1, selectedOptions=[0])
    stopped_clock.now = deliveries(site)[0].due_at
    run_due(site)
    assert (len(receiver.requests), deliveries(site)) == (2, [])


def test_the_link_survives_the_longest_ask(sqlite_site, sqlite_settings, receiver):
    sqlite_settings.add_notification(receiver)
    asked = sqlite_site.ask(*(f"{number} {'long ' * 49}" for number in range(20)), agentName="a" * 100)
    run_due(sqlite_site)
    (rung,) = receiver.payloads
    assert rung["message"].endswith(f"And 16 more.\n{asked['items'][0]['url']}")
    assert len(rung["title"] + rung["message"]) < 1000


@pytest.mark.parametrize("service", ["slack", "discord", "gchat", "mmost", "ntfy", "gotify"])
def test_a_title_or_a_name_mentions_nobody_and_reaches_no_header(
    sqlite_site, sqlite_settings, receiver, monkeypatch, service
):
    from apprise.plugins import N_MGR

    hosted = {
        "slack": ("slack://T1JJ3T3L2/A1BRTD4JD/TIiajkdnlazkcOXrIdevi7FQ", "webhook_url"),
        "discord": (f"discord://{'1' * 18}/{'t' * 64}", "notify_url"),
        "gchat": ("gchat://space/key/token", "notify_url"),
    }
    if service in hosted:
        url, attribute = hosted[service]
        monkeypatch.setattr(N_MGR[service], attribute, receiver.url)
        configure(sqlite_site, allowed_destinations=["hosted"])
        sqlite_settings.do(do="add-notification", url=url)
    else:
        sqlite_settings.add_notification(receiver, service)
    sqlite_site.change_project(sqlite_site.project, name=LOUD)
    sqlite_site.ask(LOUD, agentName=LOUD)
    run_due(sqlite_site)
    (request,) = receiver.requests
    said = json.dumps(json.loads(request.body), ensure_ascii=False)
    assert said.count("＠everyone") >= 3
    assert not re.search(r"[@<]|&#|\]\(|=\?|\\[rn]Bcc", said)
    assert "Bcc" not in str(request.headers)


def test_a_title_adds_no_header_to_a_mail(sqlite_site, sqlite_settings, make_receiver):
    server = make_receiver(MailServer)
    configure(sqlite_site, allowed_destinations=[f"smtp://{server.host}"])
    sqlite_settings.do(do="add-notification", url=f"mailto://{server.host}?from=inbox@example.com&to=owner@example.com")
    sqlite_site.change_project(sqlite_site.project, name=LOUD)
    sqlite_site.ask(LOUD)
    run_due(sqlite_site)
    (mail,) = server.mails
    assert (mail["To"], mail["Bcc"]) == ("owner@example.com", None)
    assert mail["Subject"].endswith("Bcc: all＠example.com: waiting on you")


def test_an_ask_in_a_project_with_no_destination_costs_no_statement(site):
    statements = []
    site.ask(sessionId="first")
    with site.app.app_context():
        sa.event.listen(site.db.engine, "before_cursor_execute", lambda *given: statements.append(given[2]))
    site.ask(sessionId="with")
    with_us = len(statements)
    site.app.extensions["loupe_inbox"].wiring.subscribers.remove(subscribers.queue_deliveries)
    site.ask(sessionId="without")
    assert with_us == len(statements) - with_us


def test_each_agent_that_is_newly_blocked_rings_once_for_its_own_item(site, settings, receiver):
    settings.add_notification(receiver)
    steps = [
        partial(site.ask, "First"),
        partial(site.call, "inbox_join", itemId=1, sessionId="joiner"),
        partial(site.ask, "Its own", sessionId="joiner"),
        partial(site.ask, "One more", sessionId="joiner"),
        *(partial(site.call, "inbox_check", title=g, gate=g, sessionId="folder") for g in ("stale", "fresh", "fresh")),
    ]
    for step in steps:
        step()
        run_due(site)

    firsts = [re.findall(r"Item \d: (.*)", each["message"])[0] for each in receiver.payloads]
    assert firsts == ["First", "Its own", "stale", "fresh"]
