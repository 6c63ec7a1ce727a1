"""The libraries of the `notify` extra, which a host may not have."""

from importlib.util import find_spec

from loupe_inbox.wire.errors import InboxError

ADVICE = "Notifications and webhooks need two more libraries. Run `pip install 'loupe-inbox[notify]'`, and restart."


def is_installed() -> bool:
    return all(map(find_spec, ("apprise", "standardwebhooks")))


def require() -> None:
    if not is_installed():
        raise InboxError("unavailable", ADVICE)
