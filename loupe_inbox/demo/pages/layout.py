"""What every page shares, the inbox's included: the top bar's data, template helpers and error pages."""

from typing import Any

import sqlalchemy as sa
from flask import Blueprint, render_template, request
from flask_login import current_user
from lucide.jinja import lucide
from markdown_it import MarkdownIt
from markupsafe import Markup
from werkzeug.exceptions import HTTPException, SecurityError

from loupe_inbox.demo.models import COLUMNS, Member, Project, db
from loupe_inbox.demo.samples import SHIP_CARD

blueprint = Blueprint("layout", __name__)

_markdown = MarkdownIt("commonmark", {"html": False}).disable("image")


@blueprint.app_context_processor
def _place() -> dict[str, Any]:
    """The inbox renders the layout too, so the layout takes the project from the address and not from a view."""
    project_id = (request.view_args or {}).get("project_id") if request else None
    project, role = None, None
    if project_id is not None and current_user.is_authenticated:
        # The inbox's routes give the id as text.
        query = sa.select(Project, Member.role).join(Member).where(Member.user_id == current_user.id)
        project, role = db.session.execute(query.where(Project.id == str(project_id))).first() or (None, None)
    mine = {"this_project": project, "my_role": role, "may_change": role in ("owner", "responder")}
    return mine | {"COLUMNS": COLUMNS, "SHIP_CARD": SHIP_CARD}


@blueprint.app_template_global("board_icon")
def _icon(name: str) -> Markup:
    return Markup(lucide(name, size=16, aria_hidden="true", **{"class": "icon"}))


@blueprint.app_template_filter("board_markdown")
def _rendered(text: str) -> Markup:
    return Markup(_markdown.render(text))


@blueprint.app_errorhandler(400)
@blueprint.app_errorhandler(403)
@blueprint.app_errorhandler(404)
def _refusal(error: HTTPException) -> HTTPException | tuple[str, int]:
    # A request for a host name that isn't ours has no URL adapter, and the layout could build no link.
    if isinstance(error, SecurityError):
        return error
    return render_template("error.html", error=error), error.code or 400
