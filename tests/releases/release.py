"""A release's folder, and a site that has been given its database and its board."""

import json
from datetime import datetime
from pathlib import Path

import sqlalchemy as sa
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python
from releases import sql

from loupe_inbox import Pause, PullRequest, Verdict

FOLDER = Path(__file__).parent
_SNAPSHOTS = {
    "pause": TypeAdapter(Pause | None),
    "pull_requests": TypeAdapter(list[PullRequest]),
    "verdict": TypeAdapter(Verdict | None),
}


def versions():
    return sorted(path.parent.name for path in FOLDER.glob("*/reading.jsonl"))


class Release:
    """`world` is what lies outside the database: the time, the board, and the secrets that clients hold."""

    def __init__(self, folder):
        self.folder, self.version = folder, folder.name
        self.world = json.loads(self._text("world.json"))
        self.reading = [json.loads(line) for line in self._text("reading.jsonl").split("\n") if line]

    def restore(self, url, make_site, stopped_clock):
        """A site that is not yet upgraded. It runs no job by itself, and may send nowhere."""
        stopped_clock.now = datetime.fromisoformat(self.world["now"])
        sql.run(url, self._text(f"{sql.dialect(url)}.sql"))
        config = {"LOUPE_INBOX_BASE_URL": "http://localhost", "LOUPE_INBOX_ALLOWED_DESTINATIONS": []}
        site = make_site(url, upgraded=False, config=config)
        with site.transaction() as session:
            for project_id, board in self.world["projects"].items():
                _fill(site, session, int(project_id), board)
        return site

    def _text(self, name):
        return (self.folder / name).read_text(encoding="utf-8")


def boards(site):
    """Each project as JSON, because the test host's own tables hold pickles."""
    with site.transaction() as session:

        def plain(model, **where):
            rows = session.scalars(sa.select(model).filter_by(**where).order_by(model.id))
            return {row.id: to_jsonable_python(row.fields) for row in rows}

        return {
            id: {
                "fields": fields,
                "cards": plain(site.host.CardRow, project_id=id),
                "documents": plain(site.host.DocumentRow, project_id=id),
            }
            for id, fields in plain(site.host.ProjectRow).items()
        }


def _fill(site, session, project_id, board):
    session.get(site.host.ProjectRow, project_id).fields = board["fields"]
    for model, rows in [(site.host.CardRow, board["cards"]), (site.host.DocumentRow, board["documents"])]:
        for id, fields in rows.items():
            typed = {name: _SNAPSHOTS[name].validate_python(fields[name]) for name in fields.keys() & _SNAPSHOTS}
            session.add(model(id=int(id), project_id=project_id, fields=fields | typed))
