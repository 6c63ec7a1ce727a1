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
    hosted: str = ""
    """The hosts that `hosted` allows for it."""
    find_server: Callable[[Any], Server] | None = None

    def server(self, plugin: Any) -> Server:
        """The server that Apprise would call, from its own parsing of the address."""
        return self.find_server(plugin) if self.find_server else Server.at("https", self.hosted)


def _self_hosted(plugin: Any) -> Server:
    return Server.at("https" if plugin.secure else "http", plugin.host, plugin.port)


def _ntfy(plugin: Any) -> Server:
    return Server.at("https", "ntfy.sh") if plugin.mode == "cloud" else _self_hosted(plugin)


def _teams(plugin: Any) -> Server:
    return Server.at("https", plugin.host, plugin.port)


def _mail(plugin: Any) -> Server:
    return Server.at("smtp", plugin.smtp_host, plugin.port)


_TEAMS_HOSTS = "*.logic.azure.com *.api.powerplatform.com"
_SERVICES = [
    Service("Slack", "slack", "to footer", "slack.com"),
    Service("Discord", "discord", "thread ping tts", "discord.com"),
    Service("Telegram", "tgram telegram", "to topic thread silent preview", "api.telegram.org"),
    Service("Google Chat", "gchat", "key token thread threadkey", "chat.googleapis.com"),
    Service("Microsoft Teams", "workflow workflows", "api-version sp sv sig pa route", _TEAMS_HOSTS, _teams),
    Service("Webex", "wxteams webex", "to", "webexapis.com"),
    Service("Pushover", "pover", "to priority sound", "api.pushover.net"),
    Service("Pushbullet", "pbul", "to", "api.pushbullet.com"),
    Service("ntfy", "ntfy ntfys", "to mode priority token auth", "ntfy.sh", _ntfy),
    Service("Gotify", "gotify gotifys", "priority", find_server=_self_hosted),
    Service("Mattermost", "mmost mmosts", "to channel", find_server=_self_hosted),
    Service("Rocket.Chat", "rocket rockets", "to mode", find_server=_self_hosted),
    Service("Signal", "signal signals", "to from", find_server=_self_hosted),
    Service("Apprise API", "apprise apprises", "tags", find_server=_self_hosted),
    Service("JSON", "json jsons", "", find_server=_self_hosted),
    Service("Email", "mailto mailtos", "to cc bcc from reply name user pass smtp mode", find_server=_mail),
]
BY_SCHEME = {scheme: service for service in _SERVICES for scheme in service.schemes.split()}
NAMES = [service.name for service in _SERVICES]
HOSTED_SERVERS = [f"https://{host}:443" for service in _SERVICES for host in service.hosted.split()]
