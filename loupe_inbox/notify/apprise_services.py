"""The Apprise services that an owner may use, and the server that each would call.

Apprise has many more. Some write to the machine itself, and some find their server by asking another one.
Parameters are listed for the same reason: others read local files, follow redirects or lift time limits.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from loupe_inbox.notify.allowlist import Server


@dataclass(frozen=True)
class Service:
    name: str
    schemes: str
    parameters: str
    server: Callable[[Any], Server]
    """From Apprise's own reading of the address."""


def _at(host: str) -> Callable[[Any], Server]:
    return lambda plugin: Server.at("https", host)


def _own(plugin: Any) -> Server:
    return Server.at("https" if plugin.secure else "http", plugin.host, plugin.port)


def _ntfy(plugin: Any) -> Server:
    return Server.at("https", "ntfy.sh") if plugin.mode == "cloud" else _own(plugin)


def _teams(plugin: Any) -> Server:
    return Server.at("https", plugin.host, plugin.port)


def _mail(plugin: Any) -> Server:
    return Server.at("smtp", plugin.smtp_host, plugin.port)


_SERVICES = [
    Service("Slack", "slack", "to footer", _at("slack.com")),
    Service("Discord", "discord", "thread ping tts", _at("discord.com")),
    Service("Telegram", "tgram telegram", "to topic thread silent preview", _at("api.telegram.org")),
    Service("Google Chat", "gchat", "key token thread threadkey", _at("chat.googleapis.com")),
    Service("Microsoft Teams", "workflow workflows", "api-version sp sv sig pa route", _teams),
    Service("Webex", "wxteams webex", "to", _at("webexapis.com")),
    Service("Pushover", "pover", "to priority sound", _at("api.pushover.net")),
    Service("Pushbullet", "pbul", "to", _at("api.pushbullet.com")),
    Service("ntfy", "ntfy ntfys", "to mode priority token auth", _ntfy),
    Service("Gotify", "gotify gotifys", "priority", _own),
    Service("Mattermost", "mmost mmosts", "to channel", _own),
    Service("Rocket.Chat", "rocket rockets", "to mode", _own),
    Service("Signal", "signal signals", "to from", _own),
    Service("Apprise API", "apprise apprises", "tags", _own),
    Service("JSON", "json jsons", "", _own),
    Service("Email", "mailto mailtos", "to cc bcc from reply name user pass smtp mode", _mail),
]
BY_SCHEME = {scheme: service for service in _SERVICES for scheme in service.schemes.split()}
NAMES = [service.name for service in _SERVICES]

HOSTED_SERVERS = [
    f"https://{host}:443"
    for host in (
        "slack.com",
        "discord.com",
        "api.telegram.org",
        "chat.googleapis.com",
        "*.logic.azure.com",
        "*.api.powerplatform.com",
        "webexapis.com",
        "api.pushover.net",
        "api.pushbullet.com",
        "ntfy.sh",
    )
]
