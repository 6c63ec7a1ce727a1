"""Addresses are only checked here, apart from those of loopback receivers."""

import pytest
from notify.stage import Settings, configure, deliveries, refusal

from loupe_inbox.core import config
from loupe_inbox.notify import apprise_client, webhooks
from loupe_inbox.protocol.errors import InboxError
from support.jobs import run_due

SLACK = "TEAM00000/BOT000000/notarealtoken"
DISCORD = f"{'1' * 18}/{'t' * 64}"
TEAMS = "workflows/abc123/triggers/manual/paths/invoke?api-version=2016-06-01&sp=%2Ftriggers&sv=1.0&sig=abc"


def allowed(*entries):
    return config.load({"LOUPE_INBOX_ALLOWED_DESTINATIONS": entries}).allowed_destinations


@pytest.mark.parametrize(
    ("url", "service"),
    [
        (f"slack://{SLACK}/#general", "Slack"),
        (f"https://hooks.slack.com/services/{SLACK}", "Slack"),
        (f"https://discord.com/api/webhooks/{DISCORD}", "Discord"),
        ("tgram://123456789:abcdefg_hijklmnop/12345", "Telegram"),
        ("https://chat.googleapis.com/v1/spaces/space/messages?key=key&token=token", "Google Chat"),
        (f"https://prod-1.westus.logic.azure.com:443/{TEAMS}", "Microsoft Teams"),
        (f"wxteams://{'a' * 80}", "Webex"),
        (f"pover://{'u' * 30}@{'a' * 30}?priority=high", "Pushover"),
        (f"pbul://{'a' * 32}", "Pushbullet"),
        ("ntfy://topic", "ntfy"),
        ("https://ntfy.sh/topic", "ntfy"),
    ],
)
def test_hosted_services_are_allowed_unless_the_operator_leaves_them_out(url, service):
    assert apprise_client.check(url, config.Config().allowed_destinations) == service
    with pytest.raises(InboxError, match="may not send there"):
        apprise_client.check(url, allowed("ci.example.com"))


@pytest.mark.parametrize(
    "url",
    [
        "json://{host}/hook",
        "ntfy://{host}/topic",
        "gotify://{host}/token",
        "mmost://{host}/token",
        "rocket://user:password@{host}/#room",
        "apprise://{host}/key",
        "signal://{host}/15551234567",
    ],
)
def test_a_service_of_ones_own_needs_its_host_and_port_listed(receiver, make_receiver, url):
    assert apprise_client.check(url.format(host=receiver.host), allowed(receiver.url))
    for entries in (["hosted"], [make_receiver().url], [f"https://{receiver.host}"]):
        with pytest.raises(InboxError, match="may not send there"):
            apprise_client.check(url.format(host=receiver.host), allowed(*entries))


@pytest.mark.parametrize(
    ("url", "message"),
    [
        (f"discord://{DISCORD}?template={{file}}", "takes only"),
        (f"discord://{DISCORD}?tts=no;TEMPLATE={{file}}", "takes only"),
        (f"slack://{SLACK}?%74emplate={{file}}", "takes only"),
        (f"https://hooks.slack.com/services/{SLACK}?template={{file}}", "takes only"),
        ("ntfy://{host}/topic?attach={file}", "takes only"),
        ("mailto://{host}?from=a@example.com&pgppub={file}", "takes only"),
        ("json://{host}?redirect=yes", "takes no parameters"),
        ("json://{host}?rto=9999", "takes no parameters"),
        ("json://{host}?+Host=other", "takes no parameters"),
        ("mailto://{host}?from=a@example.com", "may not send there"),
        ("workflows://{host}/abc/abc", "may not send there"),
        ("matrix://user:password@{host}/#room", "one of these"),
        ("syslog://", "one of these"),
        ("json://{host}/a json://{host}/b", "one address"),
        ("json://{host}/\x00", "one address"),
        ("slack://", "can't read"),
        ("https://{host}/hook", "can't read"),
        ("", "one address"),
    ],
)
def test_an_address_that_could_do_more_than_send_there_is_refused(receiver, tmp_path, url, message):
    with pytest.raises(InboxError, match=message):
        apprise_client.check(url.format(host=receiver.host, file=tmp_path / "file"), allowed("hosted", receiver.url))


@pytest.mark.parametrize(
    ("url", "is_allowed"),
    [
        ("https://CI.example.com/hook?key=1", True),
        ("https://user:password@ci.example.com:443", True),
        ("https://a.b.runners.example.com/", True),
        ("https://runners.example.com/", False),
        ("https://otherrunners.example.com/", False),
        ("http://ci.example.com/", False),
        ("https://ci.example.com:8443/", False),
        ("https://ci.example.com.example.org/", False),
        ("https://ci.example.com@example.org/", False),
        ("https://example.org\\@ci.example.com/", False),
        ("https://example.org#.runners.example.com/", False),
        ("https://ci.example.com:port/", False),
        ("ci.example.com", False),
    ],
)
def test_a_webhook_needs_its_scheme_host_and_port_listed(url, is_allowed):
    entries = allowed("hosted", "ci.example.com", "*.runners.example.com")
    if is_allowed:
        assert webhooks.check(url, entries).endswith(".example.com")
    else:
        with pytest.raises(InboxError):
            webhooks.check(url, entries)


@pytest.mark.parametrize("add", [Settings.add_notification, Settings.add_webhook])
def test_a_destination_is_checked_again_when_sending(sqlite_site, sqlite_settings, receiver, add):
    add(sqlite_settings, receiver)
    configure(sqlite_site, allowed_destinations=[])
    sqlite_site.ask()
    run_due(sqlite_site)
    assert "LOUPE_INBOX_ALLOWED_DESTINATIONS" in sqlite_settings.saved[0].failure
    assert "may not send there" in refusal(sqlite_settings.test())
    assert (receiver.requests, deliveries(sqlite_site)) == ([], [])


def test_the_setting_may_be_one_string():
    read = config.load({"LOUPE_INBOX_ALLOWED_DESTINATIONS": "hosted, CI.example.com smtp://mail.example.com"})
    assert read.allowed_destinations == ("hosted", "https://ci.example.com:443", "smtp://mail.example.com:587")


@pytest.mark.parametrize("value", [["*"], ["ci.example.com/hooks"], ["ftp://example.com"], ["a@example.com"], 7])
def test_a_bad_setting_is_refused_at_start_up(value):
    with pytest.raises(config.SetupError, match="ALLOWED_DESTINATIONS must be a list of hosts"):
        config.load({"LOUPE_INBOX_ALLOWED_DESTINATIONS": value})
