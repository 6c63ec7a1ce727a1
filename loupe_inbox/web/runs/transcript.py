"""The page of one run's transcript. It can hold the text of any file that the agent read, so readers don't see it."""

from flask import request

from loupe_inbox.core import changes, db
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs import resume
from loupe_inbox.runs.models import Run
from loupe_inbox.web.common import access, templates, urls
from loupe_inbox.web.common.board_data import BoardData
from loupe_inbox.web.runs.card_names import card_name
from loupe_inbox.web.runs.conversation import Conversation
from loupe_inbox.web.runs.summary import RunSummary


def show(project_id: str, run_id: str) -> str:
    viewer = access.responder(project_id)
    cursor = changes.cursor(viewer.project_id)
    if not run_id.isprintable() or (run := db.find(Run, project_id=viewer.project_id, id=run_id)) is None:
        raise InboxError("not-found", "This project has no such run.")
    board_data = BoardData.read(viewer.project_id, [], [run.card_id])
    return templates.project_page(
        "transcript.html",
        "Transcript",
        viewer,
        cursor=cursor,
        run=run,
        summary=RunSummary.of(run, viewer, resume.newest_run(run.project_id, run.session_id or "")),
        card=board_data.cards.get(run.card_id or ""),
        card_name=card_name(run, board_data),
        conversation=Conversation.read(run, urls.parse_int(request.args.get("from"))),
        board_failed=board_data.failed,
    )
