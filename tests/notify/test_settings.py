import sys

import pytest
from notify.stage import TOKEN, Settings, configure, deliveries, refusal

from loupe_inbox.core.transactions import transact
from loupe_inbox.jobs import runner
from loupe_inbox.notify import destinations
from loupe_inbox.upkeep import erase
from support.jobs import run_due


def doctor(site):
    return [line for line in site.command("doctor").stdout.splitlines() if "Notifications:" in line]


def test_a_test_says_how_it_went_and_the_last_failure_stays(site, settings, receiver):
    settings.do(do="add-notification", url=f"json://{receiver.host}/{TOKEN}", name="Team chat")
    receiver.answers.append(403)
    assert refusal(settings.test()) == "The test failed. It answered 403 Forbidden."
    assert f"The last delivery failed in these projects: {site.project}." in doctor(site)[-1]
    assert "The test was delivered." in settings.test().text
    assert ("It answered 403 Forbidden." in settings.text, len(doctor(site))) == (True, 1)
    assert [each["title"] for each in receiver.payloads] == ["Shop: a test"] * 2
    activity = settings.client.get(f"/inbox/projects/{site.project}/activity").text
    assert "added the notification destination “Team chat”" in activity


@pytest.mark.parametrize(("do", "scheme"), [("add-notification", "json"), ("add-webhook", "http")])
def test_a_refused_address_is_neither_saved_nor_shown(sqlite_settings, make_receiver, do, scheme):
    url = f"{scheme}://{make_receiver().host}/{TOKEN}"
    page = sqlite_settings.post(do=do, url=url, name="Mine", types="ask.closed")
    assert (page.status_code, sqlite_settings.saved, TOKEN in page.text) == (422, [], False)
    assert 'value="Mine"' in page.text


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"do": "hours", "digest_at": ""}, "Give a time"),
        ({"do": "hours", "digest_at": "25:00"}, "hours and minutes"),
        ({"do": "hours", "digest_at": "09:00", "quiet_from": "22:00"}, "both ends"),
        ({"do": "hours", "digest_at": "09:00", "quiet_from": "22:00", "quiet_until": "22:00"}, "another time"),
        ({"do": "add-webhook"}, "at least one event"),
        ({"do": "add-webhook", "types": "ask.closed", "name": "a\x00b"}, "ordinary characters"),
        ({"do": "add-webhook", "types": "ask.closed", "name": f"json://{TOKEN}"}, "keep the address out"),
        ({"remove": "\x00"}, "has been removed"),
        ({}, "buttons"),
    ],
)
def test_a_bad_form_says_what_to_correct(sqlite_settings, receiver, form, message):
    page = sqlite_settings.post(url=receiver.url, **form)
    assert (message in refusal(page), TOKEN in page.text, sqlite_settings.saved) == (True, False, [])


def test_only_this_projects_owner_with_the_forms_token_touches_a_destination(sqlite_site, sqlite_settings, receiver):
    sqlite_settings.add_webhook(receiver)
    (saved,) = sqlite_settings.saved
    neighbour = Settings(sqlite_site, "neighbour", sqlite_site.other_project)
    assert [neighbour.post(**{do: saved.id}).status_code for do in ("test", "remove")] == [404, 404]
    assert sqlite_settings.client.post(sqlite_settings.path, data={"remove": saved.id}).status_code >= 400
    assert (sqlite_settings.saved, receiver.requests) == ([saved], [])


def test_a_project_cannot_have_enough_destinations_to_fill_the_pool(sqlite_settings, receiver):
    for _ in range(destinations.MOST):
        sqlite_settings.add_webhook(receiver)
    assert "Remove one first" in refusal(sqlite_settings.post(do="add-webhook", url=receiver.url, types="ask.closed"))
    assert len(sqlite_settings.saved) < runner.POOL


def test_without_a_base_url_the_page_and_doctor_say_so_and_webhooks_still_go(sqlite_site, sqlite_settings, receiver):
    sqlite_settings.add_notification(receiver)
    sqlite_settings.add_webhook(receiver)
    configure(sqlite_site, base_url=None)
    assert "set <code>LOUPE_INBOX_BASE_URL" in sqlite_settings.text
    assert "BASE_URL" in refusal(sqlite_settings.post(do="add-notification", url=f"json://{receiver.host}"))
    assert doctor(sqlite_site) == [f"fault  Notifications: {destinations.NEEDS_BASE_URL}"]
    sqlite_site.ask()
    run_due(sqlite_site)
    assert [each["type"] for each in receiver.payloads] == ["item.opened"]


def test_without_the_extra_the_page_says_what_to_install_and_messages_wait(
    sqlite_site, sqlite_settings, receiver, monkeypatch
):
    sqlite_settings.add_webhook(receiver)
    for name in ("apprise", "standardwebhooks"):
        monkeypatch.setitem(sys.modules, name, None)
    assert "pip install 'loupe-inbox[notify]'" in sqlite_settings.text
    assert "loupe-inbox[notify]" in refusal(sqlite_settings.post(do="add-notification", url=f"json://{receiver.host}"))
    assert doctor(sqlite_site)[0].startswith("fault")
    sqlite_site.ask()
    run_due(sqlite_site)
    assert (receiver.requests, [job.error for job in deliveries(sqlite_site)]) == ([], [None])


def test_erasing_a_project_takes_its_destinations_and_ends_its_messages(site, settings, receiver):
    settings.add_notification(receiver)
    settings.add_webhook(receiver)
    site.ask()
    with site.app.app_context():
        transact(lambda: erase.erase_project(str(site.project)))
    run_due(site)
    assert (settings.saved, receiver.requests, deliveries(site)) == ([], [], [])


def test_an_address_is_added_once_and_unnamed_destinations_can_be_told_apart(sqlite_settings, receiver):
    for path in ("one", "two"):
        sqlite_settings.do(do="add-notification", url=f"json://{receiver.host}/{path}")

    again = sqlite_settings.post(do="add-notification", url=f"json://{receiver.host}/two")

    assert refusal(again) == "This address is already there, as “JSON 2”."
    assert [each.name for each in sqlite_settings.saved] == ["JSON", "JSON 2"]
