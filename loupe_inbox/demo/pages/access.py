"""Who may see and change a project."""

from typing import TypeVar

from flask import abort, request
from flask_login import current_user, login_required

from loupe_inbox.demo.models import Card, Document, Member, db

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
