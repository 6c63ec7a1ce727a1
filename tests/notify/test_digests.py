from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from notify.stage import BASE_URL, deliveries, run_everything, update

from loupe_inbox.notify import digest
from loupe_inbox.notify.digest import Hours
from support.jobs import run_due
from support.site import todo

BERLIN = ZoneInfo("Europe/Berlin")


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.fixture
def at(site, settings, receiver, stopped_clock):
    """Move to a time in UTC, run the jobs, and return what has been sent. The project is in Berlin."""
    stopped_clock.now = utc("2027-01-11 06:00")
    site.change_project(site.project, timezone="Europe/Berlin")
    settings.add_notification(receiver)

    def at(moment):
        stopped_clock.now = utc(moment)
        run_everything(site)
        return [each["message"].splitlines()[:-1] for each in receiver.payloads]

    return at


def test_the_digest_lists_once_what_is_new_open_and_not_blocking(site, at, receiver):
    site.ask(update("Exported"), todo("Publish"), todo("Done already"))
    site.call("inbox_done", itemId=3)
    site.ask("Blocking?")
    rung = at("2027-01-11 07:59")
    assert at("2027-01-11 08:00") == [*rung, ["Item 1: Exported", "Item 2: Publish"]]
    assert receiver.payloads[-1]["title"] == "Shop: 2 items in the daily digest"
    assert receiver.payloads[-1]["message"].endswith(f"{BASE_URL}/inbox/projects/{site.project}")
    site.ask(update("Imported"))
    assert len(at("2027-01-12 07:59")) == 2
    assert at("2027-01-12 08:00")[2:] == [["Item 5: Imported"]]
    assert len(at("2027-01-13 08:00")) == 3


@pytest.mark.parametrize(
    ("digest_at", "moments"),
    [
        ("09:00", ["2027-03-27 08:00", "2027-03-28 07:00", "2027-03-29 07:00"]),
        ("02:30", ["2027-03-27 01:30", "2027-03-28 01:30", "2027-03-29 00:30"]),
        ("09:00", ["2027-10-30 07:00", "2027-10-31 08:00", "2027-11-01 08:00"]),
        ("02:30", ["2027-10-30 00:30", "2027-10-31 00:30", "2027-11-01 01:30"]),
    ],
)
def test_there_is_one_digest_a_day_across_both_changes_of_the_clocks(
    sqlite_site, sqlite_settings, receiver, stopped_clock, digest_at, moments
):
    expected, sent = list(map(utc, moments)), []
    stopped_clock.now = expected[0] - timedelta(hours=1)
    sqlite_site.change_project(sqlite_site.project, timezone="Europe/Berlin")
    sqlite_settings.add_notification(receiver)
    sqlite_settings.do(do="hours", digest_at=digest_at)
    for now in (moment + timedelta(minutes=minutes) for moment in expected for minutes in (-60, -1, 0, 30, 60, 61)):
        stopped_clock.now = now
        sqlite_site.ask(update(str(now)))
        run_everything(sqlite_site)
        sent += [now] * (len(receiver.requests) - len(sent))
    assert sent == expected


@pytest.mark.postgres
def test_several_runners_cut_one_digest(site, at, receiver, stopped_clock):
    site.ask(update())
    stopped_clock.now = utc("2027-01-11 08:00")

    def cut(_):
        with site.app.app_context():
            digest.queue_due_digests()
        run_due(site)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(cut, range(4)))
    assert (len(receiver.requests), deliveries(site)) == (1, [])


def test_days_without_a_runner_end_in_one_digest(site, at):
    site.ask(update("Exported"))
    at("2027-01-15 12:00")
    site.ask(update("Imported"))
    assert at("2027-01-15 14:00") == [["Item 1: Exported"]]


def test_quiet_hours_hold_the_digest_and_let_a_blocking_item_ring(site, settings, at):
    settings.do(do="hours", digest_at="23:00", quiet_from="22:00", quiet_until="07:00")
    site.ask(update("Evening"))
    assert at("2027-01-11 22:30") == []
    site.ask(update("Night"))
    site.ask("Urgent?")
    assert at("2027-01-12 05:59") == [["test agent asks:", "Item 3: Urgent?"]]
    assert at("2027-01-12 06:00")[1:] == [["Item 1: Evening", "Item 2: Night"]]


def test_quiet_hours_hold_a_digests_retry(site, settings, at, receiver):
    settings.do(do="hours", digest_at="21:59", quiet_from="22:00", quiet_until="07:00")
    receiver.answers.append(500)
    site.ask(update())
    moments = ["2027-01-11 20:59", "2027-01-11 21:00", "2027-01-12 05:59", "2027-01-12 06:00"]
    assert [len(at(moment)) for moment in moments] == [1, 1, 1, 2]


def test_the_digest_follows_a_change_of_time_zone_and_waits_while_the_inbox_is_off(site, at):
    site.ask(update())
    at("2027-01-11 06:01")
    site.change_project(site.project, timezone="No/Such_Place")
    assert at("2027-01-11 08:30") == []
    site.set_flag("inbox.enabled", False)
    assert at("2027-01-11 09:00") == []
    site.set_flag("inbox.enabled", True)
    assert len(at("2027-01-11 09:05")) == 1


@pytest.mark.parametrize(
    ("start", "end", "moment", "released"),
    [
        (22, 7, "2027-03-27 21:00", "2027-03-28 05:00"),
        (22, 7, "2027-10-30 20:00", "2027-10-31 06:00"),
        (22, 7, "2027-10-31 06:00", "2027-10-31 06:00"),
        (12, 14, "2027-01-11 11:30", "2027-01-11 13:00"),
        (12, 14, "2027-01-11 10:59", "2027-01-11 10:59"),
    ],
)
def test_quiet_hours_end_by_the_local_clock(start, end, moment, released):
    assert Hours(time(9), time(start), time(end)).after_quiet(utc(moment), BERLIN) == utc(released)
