"""The view behind each page's endpoint."""

from collections.abc import Callable

from flask.typing import ResponseReturnValue

from loupe_inbox.web import (
    access,
    activity,
    all_inboxes,
    assets,
    card_section,
    flags_page,
    following,
    github_settings,
    inbox_page,
    notification_settings,
    pilot_page,
    policy_settings,
    posting,
    quick_reply_settings,
    runs_page,
    settings,
)

_PAGES: dict[str, Callable[..., ResponseReturnValue]] = {
    "index": all_inboxes.show,
    "project": inbox_page.show,
    "respond": posting.respond,
    "snooze": posting.snooze,
    "selection": posting.close_selection,
    "updates": posting.acknowledge_updates,
    "card_section": card_section.show,
    "activity": activity.show,
    "runs": runs_page.show,
    "log": runs_page.log,
    "settings": settings.show,
    "policy_settings": policy_settings.show,
    "notification_settings": notification_settings.show,
    "quick_reply_settings": quick_reply_settings.show,
    "pilot": pilot_page.show,
    "github_settings": github_settings.show,
    "flags": flags_page.show,
    "live": following.stream,
    "back": posting.back_to_page,
}
VIEWS = {endpoint: access.page(view) for endpoint, view in _PAGES.items()} | {"asset": assets.send}
