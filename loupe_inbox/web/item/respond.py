"""Taking the forms of the inbox page and the card section. Whatever goes wrong, what was typed comes back."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from flask import Response, jsonify, make_response, redirect, request
from flask.typing import ResponseReturnValue

from loupe_inbox.core import board, clock, errors
from loupe_inbox.core.transactions import transact
from loupe_inbox.host.board import Role
from loupe_inbox.items import bulk, queries
from loupe_inbox.items import snooze as item_snooze
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.waits import no_bridge
from loupe_inbox.web.card import section
from loupe_inbox.web.common import access, drafts, forms, script, templates, times, urls
from loupe_inbox.web.common.access import Viewer
from loupe_inbox.web.common.drafts import Typed
from loupe_inbox.web.common.urls import View
from loupe_inbox.web.inbox import page as inbox_page
from loupe_inbox.web.inbox.page import Line
from loupe_inbox.web.inbox.redirects import Place
from loupe_inbox.web.item import buttons

_OBSTACLES = (access.NotLoggedIn, *errors.ALL)


def respond(project_id: str, number: str) -> ResponseReturnValue:
    deed = buttons.pressed_button()
    try:
        return _respond(access.viewer(project_id), number, deed)
    except _OBSTACLES as obstacle:
        if script.is_calling() or not _written():
            raise
        return _rescue(project_id, number, obstacle)


def _respond(viewer: Viewer, number: str, deed: buttons.Button) -> ResponseReturnValue:
    viewer.actor.require(deed.role)
    item = queries.item(viewer.project_id, number)
    card_id = board.stored_id("card", request.args.get("on_card"))
    view = View.read(request.args)
    asks = queries.asks_holding(item.id)
    if not any(ask.id == view.ask for ask in asks):
        view = view.but(ask=None, item=item.number, shown=None)
    place = None if card_id else Place.note(viewer.project_id, view)
    try:
        forms.check()
        transact(partial(deed.run, viewer.actor, item.number))
    except InboxError as refusal:
        return _refuse_response(viewer, view, card_id, item.number, refusal)

    if place is None:
        return section.render(viewer, card_id, item.number) if script.is_calling() else _to_card(viewer, view)
    if not deed.may_close:
        return _go(viewer, place.same_ask(), Line(deed.done))
    return _go(viewer, *place.after_response(deed.done, is_shared=len(asks) > 1))


def back_to_page(project_id: str, number: str | None = None) -> ResponseReturnValue:
    """A form's address, visited. A login page returns there when the login had expired before the form was sent."""
    viewer, view = access.viewer(project_id), View.read(request.args)
    return redirect(urls.url(viewer.project_id, view.but(item=urls.number(number) or view.item)))


def snooze(project_id: str) -> ResponseReturnValue:
    def work(viewer: Viewer, place: Place) -> tuple[View, Line]:
        until = buttons.snooze_until(viewer.project.timezone)
        transact(partial(item_snooze.snooze, viewer.actor, place.view.ask or "", until))
        if until is None:
            return place.same_ask().but(side="open"), Line("It is back on the Open side.")
        return place.next_row(), Line(f"Snoozed. It comes back {times.long(until).striptags()}.", place.ask_id)

    return _on_inbox_page(project_id, work)


def close_selection(project_id: str) -> ResponseReturnValue:
    def work(viewer: Viewer, place: Place) -> tuple[View, Line]:
        pairs = (each.partition(":") for row in request.form.getlist("row") for each in row.split(","))
        seen = {urls.number(number) or 0: urls.number(revision) or 0 for number, _, revision in pairs}
        if not seen:
            raise InboxError("invalid", "Select some rows first.")
        as_done = buttons.pressed({"done": True, "dismiss": False})
        # That notice takes no response: it would open again at once.
        notice = queries.open_notice(viewer.project_id, no_bridge.NO_BRIDGE)
        closable = {number: revision for number, revision in seen.items() if not notice or number != notice.number}
        closed = transact(partial(bulk.close_selected, viewer.actor, closable, as_done=as_done))
        text = f"{times.counted(closed, 'item')} {'marked done' if as_done else 'dismissed'}."
        if left := len(seen) - closed:
            text += f" {times.counted(left, 'item')} left alone: changed meanwhile, or in need of another response."
        return place.view.selecting(None), Line(text)

    return _on_inbox_page(project_id, work)


def acknowledge_updates(project_id: str) -> ResponseReturnValue:
    def work(viewer: Viewer, place: Place) -> tuple[View, Line]:
        try:
            seen_at = min(clock.aware(datetime.fromisoformat(request.form.get("seen", ""))), clock.now())
        except ValueError:
            raise InboxError("bad-request", "The form did not say which updates you saw. Reload the page.") from None
        count = transact(partial(bulk.acknowledge_all, viewer.actor, place.view.filter, seen_at))
        return place.view.selecting(None), Line(f"{times.counted(count, 'update')} acknowledged.")

    return _on_inbox_page(project_id, work)


def _on_inbox_page(project_id: str, work: Callable[[Viewer, Place], tuple[View, Line]]) -> ResponseReturnValue:
    viewer, view = access.viewer(project_id), View.read(request.args)
    viewer.actor.require(Role.RESPONDER)
    try:
        forms.check()
        return _go(viewer, *work(viewer, Place.note(viewer.project_id, view)))
    except InboxError as refusal:
        return refuse(refusal, partial(inbox_page.render, viewer, view, line=Line(refusal.message, is_refusal=True)))


def _go(viewer: Viewer, view: View, line: Line) -> ResponseReturnValue:
    inbox_page.say_next(viewer, line)
    return redirect(urls.url(viewer.project_id, view), 303)


def _to_card(viewer: Viewer, view: View) -> ResponseReturnValue:
    target = urls.on_this_site(request.form.get("next"))
    return redirect(
        f"{target.partition('#')[0]}#inbox-item-{view.item}" if target else urls.url(viewer.project_id, view), 303
    )


def _refuse_response(viewer: Viewer, view: View, card_id: str, number: int, refusal: InboxError) -> ResponseReturnValue:
    kept = Typed.from_request(number, refusal.message)
    if card_id and script.is_calling():
        return refuse(refusal, partial(section.render, viewer, card_id, number, kept))
    # A request that failed the CSRF check stores nothing, not even a draft. The inbox page shows it instead.
    if card_id and urls.on_this_site(request.form.get("next")) and refusal.status not in (400, 503):
        transact(partial(drafts.keep, viewer.actor, card_id, kept))
        return _to_card(viewer, view)
    return refuse(refusal, partial(inbox_page.render, viewer, view, typed=kept))


def refuse(refusal: InboxError, render: Callable[[], str]) -> Response:
    refusal = errors.as_inbox_error(refusal)
    if not script.is_calling():
        return make_response(render(), refusal.status)
    # A browser logs each failed status as an error in the host's console, so the script hears it in a header.
    expired = isinstance(refusal, forms.Expired)
    response = jsonify(token=forms.token()) if expired else make_response(render())
    response.headers[script.HEADER] = "expired" if expired else "refused"
    return response


def _written() -> str:
    return "\n\n".join(text for text in (request.form.get("text"), drafts.prompt()) if text and text.strip())


def _rescue(project_id: str, number: str, obstacle: Exception) -> ResponseReturnValue:
    """The form can't be shown again, so show its text alone, without anything that needs a login or the board."""
    is_logged_out = isinstance(obstacle, access.NotLoggedIn)
    refusal = (
        InboxError("unauthorized", "Your login has expired.") if is_logged_out else errors.as_inbox_error(obstacle)
    )
    back = urls.url(project_id, View(item=urls.number(number)))
    content = templates.fragment("unsent.html", refusal=refusal, text=_written(), back=back)
    return templates.alone("Not sent", content), refusal.status
