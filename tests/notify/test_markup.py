"""What each service is sent by the real Apprise: the words as they were written, and a link that works."""

import html
import json
import re
from urllib.parse import parse_qs

import pytest
import requests
from markdown_it import MarkdownIt
from notify.stage import Settings, configure

from loupe_inbox.notify import apprise_client
from support.jobs import run_due
from support.receivers import MailServer

BASE_URL = "https://my-board.example.com/_team_"
PROJECT, AGENT = "1. __shop__", "- *exporter*"
TITLE = r"Edit src/__init__.py, C:\work\.env or **/*.py & ~a~ [b] #12 $c$ :x: {{DATE(d)}} ||e||?"
ADDRESSES = {
    "Slack": "slack://T1JJ3T3L2/A1BRTD4JD/TIiajkdnlazkcOXrIdevi7FQ",
    "Discord": f"discord://{'1' * 18}/{'t' * 64}",
    "Telegram": "tgram://123456789:abcdefg_hijklmnop/100",
    "Google Chat": "gchat://space/key/token",
    "Microsoft Teams": "workflow://example.logic.azure.com/3e5bd1c0/signature",
    "Webex": f"wxteams://{'a' * 80}",
    "Pushover": f"pover://{'u' * 30}@{'a' * 30}",
    "Pushbullet": f"pbul://{'a' * 32}",
    "ntfy": "ntfy://{host}/topic",
    "Gotify": "gotify://{host}/token",
    "Mattermost": "mmost://{host}/token",
    "Rocket.Chat": "rocket://hook/token@{host}",
    "Signal": "signal://{host}/+15551234567",
    "Apprise API": "apprise://{host}/key",
    "JSON": "json://{host}",
}
PLAIN = ["Slack", "Webex", "Pushover", "Pushbullet", "ntfy", "Gotify", "Signal", "Apprise API", "JSON"]


@pytest.fixture
def sent_to(make_site, sqlite_url, receiver, monkeypatch):
    """Returns the fields of what a service is sent, and the item's link. Every request goes to `receiver`."""

    def to_the_receiver(adapter, request, send=requests.adapters.HTTPAdapter.send, **options):
        request.url = receiver.url
        return send(adapter, request, **options | {"proxies": {}})

    def sent_to(service, title=TITLE):
        site = make_site(sqlite_url, config={"LOUPE_INBOX_BASE_URL": BASE_URL})
        configure(site, allowed_destinations=["hosted", receiver.url])
        Settings(site).do(do="add-notification", url=ADDRESSES[service].format(host=receiver.host))
        site.change_project(site.project, name=PROJECT)
        link = site.ask(title, agentName=AGENT)["items"][0]["url"]
        run_due(site)
        (request,) = receiver.requests
        return json.loads(request.body) if request.body[0] == "{" else parse_qs(request.body), link

    monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", to_the_receiver)
    return sent_to


def strings(value):
    if isinstance(value, dict | list):
        return [text for each in (value.values() if isinstance(value, dict) else value) for text in strings(each)]
    return [value] if isinstance(value, str) else []


def rendered(markdown):
    """The text that a CommonMark reader shows, and the tags that it made."""
    page = MarkdownIt().enable(["strikethrough", "table"]).render(markdown)
    return html.unescape(re.sub("<.*?>", "", page)).splitlines(), set(re.findall(r"<(\w+)", page))


def test_every_allowed_service_is_tried_here():
    assert [*ADDRESSES, "Email"] == apprise_client.NAMES


@pytest.mark.parametrize("service", PLAIN)
def test_a_service_that_takes_plain_text_gets_it_unchanged(sent_to, service):
    fields, link = sent_to(service)

    text = "\n".join(strings(fields))
    text = html.unescape(text) if service == "Slack" else text
    assert f"{AGENT} asks:\nItem 1: {TITLE}\n{link}" in text
    assert f"{PROJECT}: waiting on you" in text
    assert "markdown" not in json.dumps(fields).lower()
    assert fields.get("mrkdwn") is (False if service == "Slack" else None)
    assert (fields.get("text_mode", "normal"), fields.get("html")) == ("normal", None)


@pytest.mark.parametrize(("service", "field"), [("Discord", "content"), ("Mattermost", "text")])
def test_a_markdown_chat_gets_escaped_words_and_a_bare_link(sent_to, service, field):
    fields, link = sent_to(service)

    words, _, last = fields[field].rpartition("\n")
    assert rendered(words) == ([f"{PROJECT}: waiting on you", f"{AGENT} asks:", f"Item 1: {TITLE}"], {"p"})
    assert (last, re.findall(r"(?<!\\)(?:[|$#]|:x:)", words)) == (link, [])


def test_an_address_in_a_title_gets_no_backslash(sent_to):
    fields, _ = sent_to("Discord", "Is https://example.com/a_b#c right, or https://example.com/*d*?")
    assert r"Is https://example.com/a_b#c right, or https://example.com/\*d\*?" in fields["content"]


def test_teams_gets_escaped_paragraphs_and_a_written_link(sent_to):
    fields, link = sent_to("Microsoft Teams")

    title, body = (block["text"] for block in fields["attachments"][0]["content"]["body"])
    assert rendered(title) == ([f"{PROJECT}: waiting on you"], {"p"})
    assert rendered(body) == ([f"{AGENT} asks:", f"Item 1: {TITLE}", "Open the inbox"], {"p", "a"})
    assert (body.endswith(f"\n\n[Open the inbox]({link})"), "{{" in body) == (True, False)


@pytest.mark.parametrize("service", ["Rocket.Chat", "Google Chat"])
def test_a_chat_without_escapes_gets_marked_words_as_code_and_a_bare_link(sent_to, service):
    fields, link = sent_to(service, TITLE + " Run `make a_b` or ` c")

    words, _, last = fields["text"].rpartition("\n")
    lines = [f"{PROJECT}: waiting on you", f"{AGENT} asks:", f"Item 1: {TITLE} Run make a_b or ｀ c"]
    assert (rendered(words), last) == ((lines, {"p", "code"}), link)
    assert not set(re.sub("`.*?`", "", words)) & set(r"\*_~#")


def test_telegram_gets_html_that_shows_the_words(sent_to):
    fields, link = sent_to("Telegram")

    shown = html.unescape(re.sub("<.*?>", "", fields["text"])).replace("\xa0", " ")
    assert (fields["parse_mode"], shown.splitlines()[-2:]) == ("HTML", [f"Item 1: {TITLE}", link])


def test_a_mail_is_plain_text(sqlite_site, sqlite_settings, make_receiver):
    server = make_receiver(MailServer)
    configure(sqlite_site, allowed_destinations=[f"smtp://{server.host}"])
    sqlite_settings.do(do="add-notification", url=f"mailto://{server.host}?from=inbox@example.com&to=owner@example.com")
    link = sqlite_site.ask(TITLE)["items"][0]["url"]
    run_due(sqlite_site)

    (mail,) = server.mails
    assert mail.get_content().splitlines()[1:3] == [f"Item 1: {TITLE}", link]
