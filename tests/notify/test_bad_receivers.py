"""Receivers that hang, drip, redirect or are down."""

import logging
import subprocess
import sys
import threading

import pytest
import sqlalchemy as sa
from notify.stage import TOKEN, Settings, configure, deliveries, refusal

from loupe_inbox.core import db
from loupe_inbox.core.changes import EventRow
from loupe_inbox.notify import jobs
from support.jobs import queued, run_due
from support.receivers import DRIP, HANG
from support.services import eventually
from support.stand_in_bridge import StandInBridge

both_kinds = pytest.mark.parametrize("add", [Settings.add_notification, Settings.add_webhook])


@pytest.mark.postgres
def test_a_hanging_receiver_delays_no_resume_no_other_destination_and_no_other_project(
    database_url, make_site, receiver, make_receiver, monkeypatch
):
    monkeypatch.setattr(jobs, "SECONDS", 100)
    site, runner, next_door = make_site(database_url, {"LOUPE_INBOX_JOBS": "thread"}), make_receiver(), make_receiver()
    configure(site, allowed_destinations=[receiver.url, runner.url, next_door.url])
    Settings(site).add_notification(receiver)
    Settings(site).add_webhook(receiver)
    Settings(site).add_webhook(runner, ["ask.closed"])
    Settings(site, "neighbour", site.other_project).add_notification(next_door)
    receiver.answers += [HANG] * 10
    bridge = StandInBridge(site)
    work = bridge.start_worker(site.add_card())
    site.ask(token=work["token"], sessionId=None)
    bridge.end(work, "succeeded")
    eventually(lambda: len(receiver.requests) == 2)

    site.call("inbox_answer", itemId=1, selectedOptions=[0])
    site.ask(token=site.new_token(project=site.other_project, user="neighbour"))
    assert [each["kind"] for each in bridge.poll()["start"]] == ["resume"]
    assert eventually(lambda: runner.requests and next_door.requests)
    assert len(receiver.requests) == 2
    with site.app.app_context():
        assert eventually(lambda: site.db.engine.pool.checkedout() == 0)
    Settings(site).do(remove=Settings(site).saved[0].id)
    Settings(site).do(remove=Settings(site).saved[0].id)
    receiver.close()
    eventually(lambda: not any(job.claim for job in deliveries(site)))


@both_kinds
@pytest.mark.parametrize("answer", [HANG, DRIP])
def test_a_call_ends_at_its_time_limit_and_leaves_no_thread(
    sqlite_site, sqlite_settings, receiver, monkeypatch, add, answer
):
    monkeypatch.setattr(jobs, "SECONDS", 2)
    add(sqlite_settings, receiver)
    receiver.answers.append(answer)
    sqlite_site.ask()
    run_due(sqlite_site)
    assert "It gave no complete answer within 2 seconds." in sqlite_settings.text
    assert [job.arguments["tries"] for job in deliveries(sqlite_site)] == [1]
    assert eventually(lambda: "loupe-inbox-call" not in [thread.name for thread in threading.enumerate()])
    assert answer == HANG or receiver.hung_up_on.wait(20)


UNDER_GEVENT = """
from gevent import monkey; monkey.patch_all()
import sys, threading, time, urllib.request
from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from loupe_inbox.core import network
app = Flask("host"); app.config["SQLALCHEMY_DATABASE_URI"] = "sqlite://"; SQLAlchemy(app)
ended = threading.Event()
def work():
    try: urllib.request.urlopen(sys.argv[1], timeout=60)
    finally: ended.set()
with app.app_context():
    try: network.call(work, 1)
    except TimeoutError: print(ended.wait(20))
"""


def test_a_call_is_stopped_under_gevent_too(receiver):
    receiver.answers.append(DRIP)
    ran = subprocess.run([sys.executable, "-c", UNDER_GEVENT, receiver.url], capture_output=True, text=True, timeout=90)
    assert (ran.stdout, ran.stderr) == ("True\n", "")


@both_kinds
@pytest.mark.parametrize("status", [302, 307])
def test_a_redirect_is_not_followed(sqlite_settings, receiver, add, status):
    add(sqlite_settings, receiver)
    receiver.answers.append((status, {"Location": f"{receiver.url}/elsewhere"}))
    assert "Redirects aren't followed" in refusal(sqlite_settings.test())
    assert len(receiver.requests) == 1


@both_kinds
def test_no_secret_reaches_a_log_a_page_a_job_or_an_event(site, settings, receiver, caplog, add):
    caplog.set_level(1)
    caplog.set_level(logging.DEBUG, "sqlalchemy.engine")
    signing_secret = add(settings, receiver)
    receiver.answers += [404, (301, {"Location": f"/{TOKEN}/"})]
    pages = [settings.test().text for _ in range(3)]
    receiver.close()
    site.ask()
    run_due(site)
    assert "It could not be reached" in settings.text
    pages += [settings.text, settings.client.get(f"/inbox/projects/{site.project}/activity").text]
    with site.app.app_context():
        events = db.all(sa.select(EventRow))
    everything = str([caplog.text, pages, queued(site), events, site.command("doctor").output])
    assert "INSERT INTO loupe_inbox_destination" in caplog.text
    assert "It answered 404 Not Found." in caplog.text
    assert [secret for secret in (TOKEN, signing_secret) if secret and secret in everything] == []


def test_the_hosts_own_use_of_the_libraries_is_still_logged(sqlite_settings, receiver, caplog):
    import httpx2

    caplog.set_level(logging.INFO)
    sqlite_settings.add_webhook(receiver)
    sqlite_settings.test()
    httpx2.get(f"{receiver.url}/the-hosts-own")
    assert ["/the-hosts-own" in each.getMessage() for each in caplog.records if each.name == "httpx2"] == [True]
