"""Live updates: server-sent events that tell open pages when a project has changed.

Where the request can't be held open, the stream ends after its first event and names a longer pause
before the next, and so the browser polls.
"""

import json
import time
from collections.abc import Iterator
from typing import Any

from flask import Response, request, stream_with_context

from loupe_inbox.core import board, changes, errors, flags
from loupe_inbox.core.state import log
from loupe_inbox.core.transactions import transact
from loupe_inbox.host.snapshots import Person
from loupe_inbox.items import lists
from loupe_inbox.live import held_requests, waiters
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.web.common import access, urls

MAX_PROJECTS = 50
POLL_MILLISECONDS = 3000
# A server learns that a tab has gone only by writing to it.
PING_SECONDS = 4
SETTLE_SECONDS = 0.05


def stream() -> Response:
    try:
        person = access.require_login() if access.require_enabled()[flags.LIVE_UPDATES] else None
    except (access.NotLoggedIn, InboxError):
        person = None
    if person is None:
        return Response(status=204)
    events = stream_with_context(_events(person, request.args.getlist("project")[:MAX_PROJECTS]))
    return Response(events, mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})


def _events(person: Person, project_ids: list[str]) -> Iterator[str]:
    deadline = time.monotonic() + limits.HOLD_SECONDS
    with held_requests.slot(for_agent=False) as granted:
        while True:
            try:
                states = transact(lambda: _project_states(person, project_ids))
            except errors.ALL as error:
                # The status has been sent already, so the browser is only told to come back later.
                log.error("Could not read the news for open pages", exc_info=error.__cause__ or error)
                yield f"retry: {POLL_MILLISECONDS}\n\n"
                return
            held = granted and bool(states) and "poll" not in request.args
            yield f"retry: {100 if held else POLL_MILLISECONDS}\ndata: {json.dumps(states)}\n\n"
            seen = {id: each["cursor"] for id, each in states.items()}
            while held and (left := deadline - time.monotonic()) > 0:
                if waiters.sleep(seen, min(left, PING_SECONDS)):
                    break
                yield ":\n\n"
            else:
                return
            # A burst of changes makes one event.
            time.sleep(SETTLE_SECONDS)


def _project_states(person: Person, project_ids: list[str]) -> dict[str, Any]:
    roles = {actor.project_id: actor.role for id in project_ids if (actor := board.member(person, id)) and actor.role}
    cursors, counts = changes.cursors(list(roles)), lists.open_counts(roles)
    states: dict[str, Any] = {id: {"cursor": cursors[id], "open": count.shown} for id, count in counts.items()}
    for item in lists.newest_blocking(roles).values():
        url = urls.url(item.project_id, urls.PageArgs(item=item.number))
        states[item.project_id]["blocking"] = {"number": item.number, "title": item.title, "url": url}
    return states
