"""Logging in and out."""

import re

import sqlalchemy as sa
from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import LoginManager, login_user, logout_user
from werkzeug.security import check_password_hash

from loupe_inbox.demo.models import User, db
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
