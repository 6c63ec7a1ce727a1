"""The list of projects, and a project's board."""

import sqlalchemy as sa
from flask import Blueprint, render_template
from flask_login import current_user

from loupe_inbox.demo.models import Member, Project, db
from loupe_inbox.demo.pages.login import ID, guard

blueprint = Blueprint("projects", __name__)
blueprint.before_request(guard)


@blueprint.get("/")
def index() -> str:
    mine = sa.select(Project).join(Member).where(Member.user_id == current_user.id).order_by(Project.id)
    return render_template("projects.html", projects=db.session.scalars(mine).all())


@blueprint.get(f"/projects/<{ID}:project_id>")
def board(project_id: int) -> str:
    return render_template("board.html")


@blueprint.get(f"/projects/<{ID}:project_id>/columns")
def columns(project_id: int) -> str:
    """The part of the board that its page fetches again, to show what others move."""
    return render_template("_columns.html")
