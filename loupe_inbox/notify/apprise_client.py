"""Checks an Apprise address and sends to it. Both run inside `network.call`, which withholds Apprise's log."""

import re
import time
from collections.abc import Collection
from typing import Any

from loupe_inbox.core import network
from loupe_inbox.core.config import HOSTED
from loupe_inbox.core.messages import message
from loupe_inbox.notify import allowlist, apprise_services, failures
from loupe_inbox.notify.messages import Notification
from loupe_inbox.protocol.errors import InboxError

_UNREADABLE = "Apprise can't read this address. Its documentation gives the form for each service."
_UNKNOWN_SERVICE = f"Give an Apprise address for one of these: {', '.join(apprise_services.NAMES)}."
_NO_IMAGES: dict[str, Any] = {"image_url_mask": "", "image_url_logo": ""}
_STATUS = re.compile(r"error=([1-5]\d\d)\b")


def load() -> None:
    """Apprise takes a second or more to load its services, which should not count against a receiver."""
    from apprise.plugins import N_MGR

    len(N_MGR)


def check(url: str, allowed: Collection[str]) -> str:
    """The service's name, if the address may be used."""
    return _load_plugin(url, allowed)[0].name


def send(url: str, allowed: Collection[str], notification: Notification, seconds: float) -> failures.Failure | None:
    from apprise import Apprise

    plugin = _load_plugin(url, allowed)[1]
    plugin.socket_connect_timeout = plugin.socket_read_timeout = seconds
    deadline, throttle = time.monotonic() + seconds, plugin.throttle

    def before_each_request(*arguments: Any, **options: Any) -> None:
        """An address can name many recipients, and Apprise goes on to the next after a failure."""
        throttle(*arguments, **options)
        if time.monotonic() >= deadline:
            raise TimeoutError

    plugin.throttle = before_each_request
    if Apprise(plugin, asset=plugin.asset).notify(notification.body, notification.title, body_format="text"):
        return None
    # Apprise tells why only in its log.
    if status := _STATUS.search("\n".join(network.withheld())):
        return failures.Failure(failures.describe(int(status[1])))
    return failures.Failure(message("delivery.not-taken"))


def _load_plugin(url: str, allowed: Collection[str]) -> tuple[apprise_services.Service, Any]:
    from apprise import Apprise, AppriseAsset, plugins

    allowlist.require_plain(url)
    # A service's own https address is turned into Apprise's form.
    if url.partition("://")[0].lower() not in (*apprise_services.BY_SCHEME, "https"):
        raise InboxError("invalid", _UNKNOWN_SERVICE, "url")
    try:
        parts = plugins.url_to_dict(url)  # type: ignore[no-untyped-call]
    except Exception:
        parts = None
    if not parts:
        raise InboxError("invalid", _UNREADABLE, "url")
    if (service := apprise_services.BY_SCHEME.get(parts["schema"])) is None:
        raise InboxError("invalid", _UNKNOWN_SERVICE, "url")
    _require_known_parameters(service, parts)
    # With neither a time limit nor async mode, Apprise stays on this thread, which `network.call` watches.
    asset = AppriseAsset(app_id="Loupe", http_redirects=False, async_mode=False, service_timeout=0, **_NO_IMAGES)
    if (plugin := Apprise.instantiate(parts, asset=asset)) is None:
        raise InboxError("invalid", _UNREADABLE, "url")
    hosted = apprise_services.HOSTED_SERVERS if HOSTED in allowed else ()
    allowlist.require_allowed(service.server(plugin), [*allowed, *hosted])
    return service, plugin


def _require_known_parameters(service: apprise_services.Service, parts: dict[str, Any]) -> None:
    known = service.parameters.split()
    if any(name not in known for group in ("qsd", "qsd+", "qsd-", "qsd:") for name in parts.get(group, ())):
        takes = f"only these parameters: {', '.join(known)}" if known else "no parameters"
        raise InboxError("invalid", f"Here an address for {service.name} takes {takes}.", "url")
