"""The view behind each page's endpoint."""

from collections.abc import Callable

from flask.typing import ResponseReturnValue

from loupe_inbox.web.activity import page as activity_page
from loupe_inbox.web.card import section
from loupe_inbox.web.common import access, assets, stream
from loupe_inbox.web.inbox import all_inboxes
from loupe_inbox.web.inbox import page as inbox_page
from loupe_inbox.web.item import respond as handlers
from loupe_inbox.web.runs import page as run_page
from loupe_inbox.web.settings import flags, github, notifications, pilot, policy, quick_replies
from loupe_inbox.web.settings import page as settings_page

_PAGES: dict[str, Callable[..., ResponseReturnValue]] = {
    "index": all_inboxes.show,
    "project": inbox_page.show,
    "respond": handlers.respond,
    "snooze": handlers.snooze,
    "selection": handlers.close_selection,
    "updates": handlers.acknowledge_updates,
    "card_section": section.show,
    "activity": activity_page.show,
    "runs": run_page.show,
    "log": run_page.log,
    "settings": settings_page.show,
    "policy_settings": policy.show,
    "notification_settings": notifications.show,
    "quick_reply_settings": quick_replies.show,
    "pilot": pilot.show,
    "github_settings": github.show,
    "flags": flags.show,
    "live": stream.stream,
    "back": handlers.back_to_page,
}
VIEWS = {endpoint: access.page(view) for endpoint, view in _PAGES.items()} | {"asset": assets.send}
