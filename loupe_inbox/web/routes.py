from typing import Any

from flask import Blueprint, request

from loupe_inbox.web import (
    access,
    activity,
    address,
    all_inboxes,
    assets,
    card_section,
    embeds,
    flags_page,
    following,
    github_settings,
    inbox_page,
    notification_settings,
    pilot_page,
    policy_settings,
    posting,
    quick_reply_settings,
    rendering,
    runs_page,
    settings,
)

_PROJECT = "/projects/<project_id>"


def add_to(blueprint: Blueprint) -> None:
    get, post, both = ["GET"], ["POST"], ["GET", "POST"]
    pages: list[tuple[str, str, Any, list[str]]] = [
        ("/", "index", all_inboxes.show, get),
        (_PROJECT, "project", inbox_page.show, get),
        (f"{_PROJECT}/items/<number>", "respond", posting.respond, post),
        (f"{_PROJECT}/snooze", "snooze", posting.snooze, post),
        (f"{_PROJECT}/selection", "selection", posting.close_selection, post),
        (f"{_PROJECT}/updates", "updates", posting.acknowledge_updates, post),
        (f"{_PROJECT}/card", "card_section", card_section.show, get),
        (f"{_PROJECT}/activity", "activity", activity.show, get),
        (f"{_PROJECT}/runs", "runs", runs_page.show, both),
        (f"{_PROJECT}/logs/<work_id>", "log", runs_page.log, get),
        (f"{_PROJECT}/settings", "settings", settings.show, both),
        (f"{_PROJECT}/settings/policy", "policy_settings", policy_settings.show, both),
        (f"{_PROJECT}/settings/notifications", "notification_settings", notification_settings.show, both),
        (f"{_PROJECT}/settings/replies", "quick_reply_settings", quick_reply_settings.show, both),
        (f"{_PROJECT}/pilot", "pilot", pilot_page.show, both),
        (f"{_PROJECT}/settings/github", "github_settings", github_settings.show, both),
        ("/admin/flags", "flags", flags_page.show, both),
        ("/live", "live", following.stream, get),
    ]
    pages += [(rule, "back", posting.back_to_page, get) for rule, _, _, methods in pages if methods == post]
    guarded = {view: access.page(view) for _, _, view, _ in pages}
    for rule, endpoint, view, methods in pages:
        blueprint.add_url_rule(rule, endpoint, guarded[view], methods=methods)
    blueprint.add_url_rule("/assets/<version>/<name>", "asset", assets.send)
    blueprint.url_defaults(address.escape_project_id)
    blueprint.url_value_preprocessor(address.unescape_project_id)
    blueprint.add_app_template_global(rendering.Ui, "loupe_ui")
    for function in embeds.FUNCTIONS:
        blueprint.add_app_template_global(function)


def is_background_request() -> bool:
    if request.endpoint in ("loupe_inbox.live", "loupe_inbox.asset"):
        return True
    return request.blueprint == "loupe_inbox" and access.script_header() == "background"
