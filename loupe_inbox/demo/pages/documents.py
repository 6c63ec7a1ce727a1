"""A project's documents: reading, reviewing and publishing a new version."""

import sqlalchemy as sa
from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user

from loupe_inbox import Refused
from loupe_inbox.demo import changes
from loupe_inbox.demo.models import Document, db
from loupe_inbox.demo.pages.login import ID, find, guard

blueprint = Blueprint("documents", __name__, url_prefix=f"/projects/<{ID}:project_id>/documents")
blueprint.before_request(guard)


@blueprint.get("")
def index(project_id: int) -> str:
    documents = db.session.scalars(sa.select(Document).filter_by(project_id=project_id).order_by(Document.id))
    return render_template("documents.html", documents=documents.all())


@blueprint.get(f"/<{ID}:document_id>")
def show(project_id: int, document_id: int) -> str:
    return render_template("document.html", document=find(Document, project_id, document_id))


@blueprint.post(f"/<{ID}:document_id>/verdict")
def review(project_id: int, document_id: int) -> ResponseReturnValue:
    changes.give_verdict(
        find(Document, project_id, document_id),
        changes.Seen(_number("version"), request.form.get("newest_verdict_id", type=int)),
        approved=request.form["verdict"] == "approved",
        note=request.form["note"].strip(),
        reviewer_id=current_user.id,
    )
    return _commit_and_show(project_id, document_id)


@blueprint.post(f"/<{ID}:document_id>/withdraw")
def withdraw(project_id: int, document_id: int) -> ResponseReturnValue:
    changes.withdraw_verdict(find(Document, project_id, document_id), _number("verdict_id"), user_id=current_user.id)
    return _commit_and_show(project_id, document_id)


@blueprint.post(f"/<{ID}:document_id>/versions")
def publish(project_id: int, document_id: int) -> ResponseReturnValue:
    document = find(Document, project_id, document_id)
    changes.publish_version(document, request.form["body"].strip(), after_version=_number("version"))
    return _commit_and_show(project_id, document_id)


@blueprint.errorhandler(Refused)
def _explain(reason: Refused) -> ResponseReturnValue:
    # The page is shown in place, not by a redirect, so that it can keep what was typed.
    db.session.rollback()
    flash(str(reason))
    return show(**(request.view_args or {})), 409


def _number(field: str) -> int:
    return request.form.get(field, type=int) or abort(400)


def _commit_and_show(project_id: int, document_id: int) -> ResponseReturnValue:
    db.session.commit()
    return redirect(url_for("documents.show", project_id=project_id, document_id=document_id))
