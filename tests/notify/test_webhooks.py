from datetime import timedelta
from email.utils import format_datetime

import pytest
from notify.stage import deliveries, refusal
from standardwebhooks import Webhook, WebhookVerificationError

from loupe_inbox.notify import jobs
from support.approvals import approval, decide
from support.files import attach
from support.jobs import run_due
from support.site import question


def test_each_signal_arrives_signed_with_its_own_webhooks_secret(site, settings, receiver):
    secret = settings.add_webhook(receiver)
    asked = site.ask()
    site.call("inbox_reply", itemId=1, body="Ünïcode?")
    site.call("inbox_answer", itemId=1, selectedOptions=[0])
    run_due(site)
    heard = [Webhook(secret).verify(request.body, request.headers) for request in receiver.requests]
    item = {"projectId": str(site.project), "itemId": asked["items"][0]["itemId"], "number": 1}
    assert [(each["type"], each["data"]) for each in heard] == [
        ("item.opened", item),
        ("item.replied", item),
        ("item.closed", item | {"state": "answered"}),
        ("ask.closed", {"projectId": str(site.project), "askId": asked["askId"], "sessionId": "session"}),
    ]
    assert heard[0]["timestamp"] == asked["items"][0]["createdAt"]
    assert len({request.headers["webhook-id"] for request in receiver.requests}) == 4
    with pytest.raises(WebhookVerificationError):
        Webhook(settings.add_webhook(receiver)).verify(receiver.requests[0].body, receiver.requests[0].headers)


@pytest.mark.postgres
def test_only_the_chosen_events_are_sent_and_quiet_hours_hold_none(site, settings, receiver, stopped_clock):
    stopped_clock.now = stopped_clock.now.replace(hour=23)
    settings.add_webhook(receiver, ["ask.closed"])
    settings.do(do="hours", digest_at="09:00", quiet_from="22:00", quiet_until="07:00")
    site.ask()
    site.call("inbox_answer", itemId=1, selectedOptions=[0])
    run_due(site)
    assert [each["type"] for each in receiver.payloads] == ["ask.closed"]


def test_retries_back_off_keep_one_id_are_signed_afresh_and_end(site, settings, receiver, stopped_clock):
    secret = settings.add_webhook(receiver, ["item.opened"])
    receiver.answers += [500] * 20
    site.ask()
    run_due(site)
    for pause in jobs.WEBHOOK_PAUSES:
        (job,) = deliveries(site)
        assert pause <= job.due_at - stopped_clock.now <= pause * 1.1
        stopped_clock.now = job.due_at
        run_due(site)
    last = receiver.requests[-1]
    assert (len(receiver.requests), deliveries(site)) == (11, [])
    assert len({(request.headers["webhook-id"], request.body) for request in receiver.requests}) == 1
    assert last.headers["webhook-timestamp"] == str(int(stopped_clock.now.timestamp()))
    signature = Webhook(secret).sign(last.headers["webhook-id"], stopped_clock.now, last.body)
    assert last.headers["webhook-signature"] == signature


@pytest.mark.parametrize(("header", "seconds"), [("600", 600), ("date", 600), ("9" * 30, 86400)])
def test_retry_after_holds_every_message_for_that_receiver(
    sqlite_site, sqlite_settings, receiver, stopped_clock, header, seconds
):
    stopped_clock.now = stopped_clock.now.replace(microsecond=0)
    then = stopped_clock.now + timedelta(seconds=seconds)
    sqlite_settings.add_webhook(receiver, ["item.opened"])
    receiver.answers.append((429, {"Retry-After": format_datetime(then, usegmt=True) if header == "date" else header}))
    sqlite_site.ask("One?", "Two?")
    run_due(sqlite_site)
    assert (len(receiver.requests), [job.due_at for job in deliveries(sqlite_site)]) == (1, [then, then])
    stopped_clock.now = then
    run_due(sqlite_site)
    assert [each["data"]["number"] for each in receiver.payloads] == [1, 1, 2]


@pytest.mark.parametrize("header", ["soon", "-5", "0", "Mon, 01 Jan 2001 00:00:00 GMT"])
def test_a_useless_retry_after_leaves_the_usual_pause(sqlite_site, sqlite_settings, receiver, stopped_clock, header):
    sqlite_settings.add_webhook(receiver, ["item.opened"])
    receiver.answers.append((503, {"Retry-After": header}))
    sqlite_site.ask()
    run_due(sqlite_site)
    assert 5 <= (deliveries(sqlite_site)[0].due_at - stopped_clock.now).total_seconds() <= 5.5


def test_gone_stops_a_webhook_until_a_test_succeeds(site, settings, receiver):
    settings.add_webhook(receiver, ["item.opened"])
    receiver.answers.append(410)
    site.ask("One?", "Two?")
    run_due(site)
    site.ask("Three?")
    assert (len(receiver.requests), deliveries(site)) == (1, [])
    assert "Nothing more is sent until a test succeeds." in settings.text
    assert refusal(settings.test()) == ""
    site.ask("Four?")
    run_due(site)
    assert [each["type"] for each in receiver.payloads] == ["item.opened", "webhook.test", "item.opened"]


def test_what_was_queued_for_a_removed_webhook_is_dropped(site, settings, receiver):
    settings.add_webhook(receiver)
    site.ask()
    settings.do(remove=settings.saved[0].id)
    run_due(site)
    assert (receiver.requests, deliveries(site), settings.saved) == ([], [], [])


def test_a_run_that_ends_is_sent(site, settings, receiver):
    settings.add_webhook(receiver, ["run.ended"])
    card = site.add_card()
    for state in ("running", "failed"):
        with site.transaction():
            site.inbox.report_run(site.project, "r1", card_id=card, state=state)
    run_due(site)
    about = {"projectId": str(site.project), "cardId": str(card), "runId": "r1", "state": "failed"}
    assert [(each["type"], each["data"]) for each in receiver.payloads] == [("run.ended", about)]


def test_each_event_lists_the_files_that_came_with_it(site, settings, receiver):
    settings.add_webhook(receiver, ["item.opened", "item.replied", "item.closed"])
    asked, replied, answered = (attach(site, name=name) for name in "abc")
    site.ask(question(attachmentIds=[asked]))
    site.call("inbox_reply", itemId=1, body="See", attachmentIds=[replied])
    site.call("inbox_reply", itemId=1, body="No file")
    site.call("inbox_answer", itemId=1, attachmentIds=[answered])
    run_due(site)
    listed = [each["data"].get("attachments", []) for each in receiver.payloads]
    assert [[file["attachmentId"] for file in each] for each in listed] == [[asked], [replied], [], [answered]]
    assert listed[0] == [{"attachmentId": asked, "name": "a", "type": "text/plain", "size": 10}]


def test_an_edit_is_told_from_an_approval_without_its_text(site, settings, receiver):
    settings.add_webhook(receiver, ["item.closed"])
    site.ask(approval(editable=True), approval("Again", editable=True))
    decide(site, 1, "approve-edited", edited="make deploy TOKEN=swordfish")
    decide(site, 2)
    run_due(site)
    assert [each["data"].get("isEdited") for each in receiver.payloads] == [True, None]
    assert "swordfish" not in str(receiver.payloads)
