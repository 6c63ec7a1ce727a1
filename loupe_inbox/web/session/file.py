"""One changed file of a session: for the page's script to fold in, or as a page of its own."""

from flask import request

from loupe_inbox.core import db
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs.sessions import diffs, queries
from loupe_inbox.runs.sessions.available import Situation
from loupe_inbox.runs.sessions.models import Checkpoint, DiffFile
from loupe_inbox.web.common import access, ajax, templates, urls
from loupe_inbox.web.diffs.files import FileView
from loupe_inbox.web.session import controls
from loupe_inbox.web.session.address import Address


def show(project_id: str, session_id: str) -> str:
    viewer = access.viewer(project_id)
    if not viewer.may_see_transcripts:
        raise InboxError("forbidden", "This project does not let readers see a session's changes.")
    session = queries.find(viewer.project_id, urls.session_id_in(session_id))
    address = Address.read(session.project_id, session.id, {**request.args.to_dict(), "tab": "changes"})
    path = request.args.get("path", "")
    key = {"project_id": session.project_id, "session_id": session.id}
    checkpoint = db.find(Checkpoint, **key, number=address.checkpoint) if address.checkpoint else None
    diff = diffs.find(session, checkpoint) if checkpoint or not address.checkpoint else None
    if diff is None or "\0" in path or (row := db.find(DiffFile, **key, key=diff.key, path=path)) is None:
        raise InboxError("not-found", "This file is not among the session's changes.")
    takes_comments = ajax.is_ajax() and viewer.is_owner and controls.has_message_box(Situation.read(session))
    return templates.project_page(
        "session_file.html",
        "Changes",
        viewer,
        file=FileView.of(row),
        back=address.tab_url("changes", address.checkpoint),
        comments_form=controls.message_form_id(address) if takes_comments else None,
    )
