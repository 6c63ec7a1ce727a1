"""An item's form, sent from the inbox page or a card's section. Whatever goes wrong, what was typed comes back."""

from dataclasses import dataclass
from functools import partial

from flask import redirect, request
from flask.typing import ResponseReturnValue

from loupe_inbox.core import board, errors
from loupe_inbox.core.transactions import transact
from loupe_inbox.host.board import Role
from loupe_inbox.items import queries
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.web.card import section
from loupe_inbox.web.common import access, ajax, drafts, forms, templates, urls
from loupe_inbox.web.common.urls import PageArgs
from loupe_inbox.web.inbox import page as inbox_page
from loupe_inbox.web.inbox.redirects import ListPosition
from loupe_inbox.web.item.buttons import BUTTONS, Button


@dataclass(frozen=True)
class Submission:
    """Who sent which item's form, and from where."""

    viewer: access.Viewer
    number: int
    view: PageArgs
    card_id: str
    is_in_several_asks: bool


class ItemForm(forms.Form[Submission]):
    def submit(self, **arguments: str) -> ResponseReturnValue:
        """If the page can't be shown again, show the typed text alone, which needs neither a login nor the board."""
        try:
            return super().submit(**arguments)
        except (access.NotLoggedIn, *errors.ALL) as error:
            text = "\n\n".join(each for each in (request.form.get("text"), drafts.prompt()) if each and each.strip())
            if ajax.is_ajax() or not text:
                raise
            logged_out = InboxError("unauthorized", "Your login has expired.")
            refusal = logged_out if isinstance(error, access.NotLoggedIn) else errors.as_inbox_error(error)
        back = urls.url(arguments["project_id"], PageArgs(item=urls.parse_int(arguments["number"])))
        content = templates.fragment("unsent.html", refusal=refusal, text=text, back=back)
        return templates.standalone("Not sent", content), refusal.status


def _authorize(project_id: str, number: str) -> Submission:
    viewer, button = access.viewer(project_id), BUTTONS.get(forms.pressed())
    viewer.actor.require(button.role if button else Role.RESPONDER)
    item = queries.item(viewer.project_id, number)
    view, asks = PageArgs.read(request.args), queries.asks_holding(item.id)
    if not any(ask.id == view.ask for ask in asks):
        view = view.but(ask=None, item=item.number, shown=None)
    return Submission(viewer, item.number, view, board.stored_id("card", request.args.get("on_card")), len(asks) > 1)


def _respond(button: Button, sent: Submission) -> ResponseReturnValue:
    viewer = sent.viewer
    position = None if sent.card_id else ListPosition.read(viewer.project_id, sent.view)
    transact(partial(button.run, viewer.actor, sent.number))
    if position is None:
        return section.render(viewer, sent.card_id, sent.number) if ajax.is_ajax() else _redirect_to_card(sent)
    if not button.may_close:
        return inbox_page.redirect_to(viewer, position.same_ask(), button.message)
    return inbox_page.redirect_to(viewer, *position.after_response(button.message, is_shared=sent.is_in_several_asks))


def _show_refusal(sent: Submission, refusal: InboxError) -> ResponseReturnValue:
    draft = drafts.Draft.from_request(sent.number, refusal.message)
    if sent.card_id and ajax.is_ajax():
        return section.render(sent.viewer, sent.card_id, sent.number, draft)
    # A request that failed the CSRF check stores nothing, not even a draft. The inbox page shows it instead.
    if sent.card_id and urls.local_path(request.form.get("next")) and refusal.status not in (400, 503):
        transact(partial(drafts.save, sent.viewer.actor, sent.card_id, draft))
        return _redirect_to_card(sent)
    return inbox_page.render(sent.viewer, sent.view, draft=draft)


def _redirect_to_card(sent: Submission) -> ResponseReturnValue:
    if target := urls.local_path(request.form.get("next")):
        return redirect(f"{target.partition('#')[0]}#inbox-item-{sent.view.item}", 303)
    return redirect(urls.url(sent.viewer.project_id, sent.view), 303)


FORM = ItemForm(_authorize, {name: partial(_respond, button) for name, button in BUTTONS.items()}, _show_refusal)
