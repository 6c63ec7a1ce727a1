from datetime import UTC, datetime, timedelta

from web.browsing import Browser, ask_each

from support import jobs
from support.site import question, todo


def snooze(page, span="hour", **fields):
    return page.send("/snooze", **{"for": span}, **fields)


def test_a_snoozed_ask_leaves_the_open_side_and_the_counts_until_its_time(site, owner, stopped_clock):
    card = site.add_card()
    ask_each(site, question("First", cardIds=[card]), "Second")
    page = snooze(owner.inbox())
    assert (page.titles, page.shown, page.inbox.open_items) == (["Second"], [2], 1)
    assert page.line == "Snoozed. It comes back in 1 hour."
    assert Browser(site, "reader").inbox(side="snoozed").titles == ["First"]
    assert owner.get("/inbox/").given["rows"][0][2].asks == 1
    assert owner.host_page("{{ inbox_card_badges(1)|length }}").text == "0"
    assert site.call("inbox_wait", sessionId="First", timeout=0)["status"] == "pending"

    stopped_clock.now += timedelta(hours=1)
    awake = owner.inbox()
    assert (awake.titles, awake.inbox.open_items) == (["First", "Second"], 2)
    jobs.run_due(site)
    assert owner.inbox().inbox.cursor > awake.inbox.cursor


def test_an_earlier_snooze_does_not_end_a_later_one(sqlite_site, sqlite_owner, stopped_clock):
    sqlite_site.ask()
    page = sqlite_owner.inbox()
    snooze(page)
    snooze(page, "", until=f"{stopped_clock.now + timedelta(days=2):%Y-%m-%dT%H:%M}")
    stopped_clock.now += timedelta(hours=2)
    jobs.run_due(sqlite_site)
    assert sqlite_owner.inbox().titles == []


def test_a_snoozed_ask_can_be_woken_or_answered(sqlite_site, sqlite_owner):
    ask_each(sqlite_site, "First", "Second")
    snooze(snooze(sqlite_owner.inbox()))
    woken = snooze(sqlite_owner.inbox(side="snoozed"), "wake")
    assert (woken.inbox.view.side, woken.titles, woken.shown) == ("open", ["First"], [1])
    assert sqlite_owner.inbox(side="snoozed").respond(2, option=0).titles == []


def test_a_new_blocking_item_wakes_the_ask_and_any_other_sleeps_along(site, owner):
    site.ask("First")
    snooze(owner.inbox())
    site.ask(todo())
    assert (owner.inbox().titles, owner.inbox().inbox.open_items) == ([], 0)
    site.ask("Urgent")
    assert (owner.inbox().titles, owner.inbox().inbox.open_items) == (["First"], 3)


def test_a_snoozed_to_do_wakes_when_a_revision_makes_it_block(site, owner):
    site.ask(todo(key="notes"))
    snooze(owner.inbox())
    site.ask(todo(key="notes", body="With a link"))
    assert owner.inbox().titles == []
    site.ask(todo(key="notes", blocking=True))
    assert [row.blocking for row in owner.inbox().inbox.rows] == [True]


def test_clock_times_are_the_browsers_else_the_projects(sqlite_site, sqlite_owner, stopped_clock):
    # A Saturday in New York, whose clocks go forward that night, and already Sunday in Tokyo.
    stopped_clock.now = datetime(2027, 3, 13, 20, tzinfo=UTC)
    sqlite_site.ask()
    page = sqlite_owner.inbox()
    for project_zone, span, fields, expected in [
        ("Asia/Tokyo", "tomorrow", {}, "03-15 00:00"),
        ("Asia/Tokyo", "tomorrow", {"zone": "America/New_York"}, "03-14 13:00"),
        ("Asia/Tokyo", "monday", {"zone": "America/New_York"}, "03-15 13:00"),
        ("Asia/Tokyo", "", {"until": "2027-04-01T09:30"}, "04-01 00:30"),
        ("Asia/Tokyo", "", {"until": "2027-04-01T09:30+02:00"}, "04-01 07:30"),
        *(("Asia/Tokyo", "tomorrow", {"zone": bad}, "03-15 00:00") for bad in ("Asia", "../x", "\x00", "x" * 999)),
        ("Nowhere/Land", "tomorrow", {}, "03-14 09:00"),
    ]:
        sqlite_site.change_project(sqlite_site.project, timezone=project_zone)
        snooze(page, span, **fields, follow=False)
        assert f"{sqlite_owner.inbox(item=1).inbox.panel.snoozed_until:%m-%d %H:%M}" == expected, (span, fields)


def test_a_time_that_is_past_too_far_or_no_time_is_refused(sqlite_site, sqlite_owner):
    sqlite_site.ask()
    page = sqlite_owner.inbox()
    for until in ("", "soon", "2001-01-01T00:00", "9999-12-31T23:59", "0001-01-01T00:00"):
        refused = snooze(page, "", until=until, zone="Asia/Tokyo")
        assert (refused.status, refused.inbox.line.is_refusal, refused.titles) == (422, True, ["Which format?"])
    page.respond(1, option=0)
    assert snooze(page).status == 409
