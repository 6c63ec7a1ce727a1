"""A card's page, and the forms that change a card."""

from flask import Blueprint, Response, flash, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user

from loupe_inbox import Refused
from loupe_inbox.demo import changes
from loupe_inbox.demo.board import apply_epic_rule, move_and_dispatch
from loupe_inbox.demo.models import Card, db
from loupe_inbox.demo.pages.login import ID, find, guard

blueprint = Blueprint("cards", __name__, url_prefix=f"/projects/<{ID}:project_id>/cards")
blueprint.before_request(guard)


@blueprint.get(f"/<{ID}:card_id>")
def show(project_id: int, card_id: int) -> Response:
    # The drawer shares the page's address, so a form inside it that returns to "this page" lands on a whole one.
    template = "_card.html" if "X-Drawer" in request.headers else "card.html"
    response = make_response(render_template(template, card=find(Card, project_id, card_id)))
    response.vary.add("X-Drawer")
    return response


@blueprint.get(f"/<{ID}:card_id>/<any(facts, history):part>")
def part(project_id: int, card_id: int, part: str) -> str:
    """The parts that an open card fetches again. The inbox's section is in neither, so nothing typed is lost."""
    return render_template(f"_card_{part}.html", card=find(Card, project_id, card_id))


@blueprint.post("")
def add(project_id: int) -> ResponseReturnValue:
    changes.add_card(project_id, request.form["title"].strip(), request.form["column"], by=current_user.username)
    return _commit_and_show_board(project_id)


@blueprint.post(f"/<{ID}:card_id>/move")
def move(project_id: int, card_id: int) -> ResponseReturnValue:
    card = find(Card, project_id, card_id)
    move_and_dispatch(card, request.form["column"], by=current_user.username)
    apply_epic_rule(card)
    return _commit_and_show_board(project_id)


@blueprint.post(f"/<{ID}:card_id>/children")
def add_child(project_id: int, card_id: int) -> ResponseReturnValue:
    epic = find(Card, project_id, card_id)
    child = changes.add_card(project_id, request.form["title"].strip(), "backlog", by=current_user.username)
    changes.set_epic(child, epic, by=current_user.username)
    apply_epic_rule(child)
    return _commit_and_show_board(project_id)


@blueprint.post(f"/<{ID}:card_id>/pause")
def pause(project_id: int, card_id: int) -> ResponseReturnValue:
    changes.pause_card(find(Card, project_id, card_id), request.form["reason"].strip(), by=current_user.username)
    return _commit_and_show_board(project_id)


@blueprint.post(f"/<{ID}:card_id>/release")
def release(project_id: int, card_id: int) -> ResponseReturnValue:
    card = find(Card, project_id, card_id)
    changes.release_card(card, request.form.get("pause", 0, type=int), by=current_user.username)
    return _commit_and_show_board(project_id)


@blueprint.post(f"/<{ID}:card_id>/delete")
def delete(project_id: int, card_id: int) -> ResponseReturnValue:
    changes.delete_card(find(Card, project_id, card_id))
    return _commit_and_show_board(project_id)


@blueprint.errorhandler(Refused)
def _explain(reason: Refused) -> ResponseReturnValue:
    db.session.rollback()
    flash(str(reason))
    return redirect(url_for("projects.board", project_id=(request.view_args or {})["project_id"]))


def _commit_and_show_board(project_id: int) -> ResponseReturnValue:
    db.session.commit()
    return redirect(url_for("projects.board", project_id=project_id))
