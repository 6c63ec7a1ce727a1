"""Logging in and out, and who may see and change a project."""

import re
from typing import TypeVar

import sqlalchemy as sa
from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import LoginManager, current_user, login_required, login_user, logout_user
from werkzeug.security import check_password_hash

from loupe_inbox.demo.models import Card, Document, Member, User, db
from loupe_inbox.demo.samples import PASSWORD

blueprint = Blueprint("login", __name__)

manager = LoginManager()
manager.login_view = "login.form"
manager.login_message = None
manager.user_loader(lambda id: db.session.get(User, int(id)))

_PATH_ON_THIS_SITE = re.compile(r"/(?![/\\])[^\x00-\x20]*")


@blueprint.get("/login")
def form() -> str:
    return render_template("login.html", password=PASSWORD)


@blueprint.post("/login")
def log_in() -> ResponseReturnValue:
    user = db.session.scalar(sa.select(User).filter_by(username=request.form["username"]))
    if user is None or not check_password_hash(user.password_hash, request.form["password"]):
        return render_template("login.html", password=PASSWORD, problem="That password is wrong."), 401
    login_user(user)
    wanted = request.args.get("next", "")
    return redirect(wanted if _PATH_ON_THIS_SITE.fullmatch(wanted) else url_for("projects.index"))


@blueprint.post("/logout")
def log_out() -> ResponseReturnValue:
    logout_user()
    return redirect(url_for("login.form"))


RowT = TypeVar("RowT", Card, Document)

# A larger number overflows SQLite's integers.
ID = "int(max=999999999)"


@login_required  # type: ignore[untyped-decorator]
def guard() -> None:
    """Runs before each page. Only members see a project, and a reader changes nothing."""
    if (project_id := (request.view_args or {}).get("project_id")) is not None:
        member = membership(project_id) or abort(404)
        if request.method == "POST" and member.role == "reader":
            abort(403, "A reader can look, but not change anything. Log in as the owner or the responder.")


def membership(project_id: int) -> Member | None:
    return db.session.get(Member, (current_user.id, project_id))


def find(model: type[RowT], project_id: int, id: int) -> RowT:
    row = db.session.get(model, id)
    return row if row and row.project_id == project_id else abort(404)
