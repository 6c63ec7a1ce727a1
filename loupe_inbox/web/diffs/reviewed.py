"""The lines that a review can comment on: a plan's own text, or the changes of the session that asks for a pull
request's review. The inbox has neither a document's text nor a pull request's diff.
"""

from collections.abc import Sequence

import sqlalchemy as sa
from flask import request, url_for

from loupe_inbox.core import db
from loupe_inbox.items import plans, queries
from loupe_inbox.items.models import Item
from loupe_inbox.runs.sessions import diffs
from loupe_inbox.runs.sessions import queries as sessions
from loupe_inbox.runs.sessions.models import DiffFile, Session
from loupe_inbox.web.common import access, templates, urls
from loupe_inbox.web.diffs.files import FileView


def plan_of(item: Item) -> FileView | None:
    view = FileView.of_text("plan", item.body) if plans.of(item) else None
    return view if view and view.lines else None


def changes_urls(viewer: access.Viewer, items: Sequence[Item]) -> dict[str, str]:
    """By item id. An address changes when the diff does, so that an open page fetches it again."""
    reviews = [item for item in items if viewer.may_respond and not item.closed_at and _is_of_pull_request(item)]
    if not reviews:
        return {}
    theirs = (Session.project_id == viewer.project_id, Session.id.in_({item.session_id for item in reviews}))
    keys = {row.id: row.diff_key for row in db.run(sa.select(Session.id, Session.diff_key).where(*theirs))}
    return {item.id: _url(item, key) for item in reviews if (key := keys.get(item.session_id))}


def show(project_id: str, number: str) -> str:
    """The list of the session's files, or with `file` the lines of one."""
    viewer = access.responder(project_id)
    item = queries.item(viewer.project_id, number)
    session = sessions.by_id(viewer.project_id, item.session_id) if _is_of_pull_request(item) else None
    diff, position = diffs.find(session) if session else None, urls.parse_int(request.args.get("file"))
    files, one = [], None
    if session and diff:
        of_diff = (sessions.of(DiffFile, session), DiffFile.key == diff.key)
        if position is None:
            rows = db.run(sa.select(*diffs.WITHOUT_PATCH).where(*of_diff).order_by(DiffFile.position))
            files = [(FileView.of(row, has_patch=False), _url(item, diff.key, row.position)) for row in rows]
        elif diff.key == request.args.get("diff"):
            found = db.first(sa.select(DiffFile).where(*of_diff, DiffFile.position == position))
            one = FileView.of(found) if found else None
    shown = {"item": item, "diff": diff, "files": files, "one": one, "position": position}
    return templates.project_page("reviewed_changes.html", "Changes", viewer, **shown)


def _is_of_pull_request(item: Item) -> bool:
    return (item.review or {}).get("target_kind") == "pull-request"


def _url(item: Item, key: str, file: int | None = None) -> str:
    return url_for("loupe_inbox.reviewed_changes", project_id=item.project_id, number=item.number, diff=key, file=file)
