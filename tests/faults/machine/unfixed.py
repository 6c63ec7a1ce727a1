"""Ways to take one safeguard out of the server, to show that the state machine notices."""

from datetime import timedelta

import sqlalchemy as sa

from loupe_inbox.core import tokens
from loupe_inbox.items import ask, pull_requests, queries, reply, wait
from loupe_inbox.live import held_requests
from loupe_inbox.policy import check
from loupe_inbox.runs import cancellation, queue
from loupe_inbox.waits import causes, messages

_update_run = queue.update_run
_TOKEN = sa.select(tokens.Token).filter_by(digest=sa.bindparam("digest"), revoked_at=None)


def _without_halting(run, **columns):
    if columns != {"halted": True}:
        _update_run(run, **columns)


def _nothing(*arguments):
    return None


# By name: what the machine must say, and the attributes to replace.
UNFIXED = {
    "a stop does not stick": ("an owner had stopped|stopped worker", [(queue, "update_run", _without_halting)]),
    "an ended card cancels nothing": ("card that has ended", [(cancellation, "_card_ended", _nothing)]),
    "a closed item cancels nothing": ("item that is unwanted", [(cancellation, "_item_closed", _nothing)]),
    "a run's token has no bridge": (
        "outlived its bridge",
        [(tokens, "_LIVE", _TOKEN)],
    ),
    "a revision takes joiners along": ("and was given", [(ask._Entry, "leaves", False)]),
    "an allow repeats for days": ("long after", [(check, "ALLOW_REPEATS", timedelta(days=7))]),
    "a correction leaves the permission": (
        "past a correction",
        [(reply, "_take_back_unused_approval", _nothing), (queries.Detailed, "corrections", [])],
    ),
    "a review names no commit": ("nobody saw|another commit", [(pull_requests, "head_of", _nothing)]),
    "a wait does not see its caller hang up": ("counts as delivered", [(held_requests, "has_hung_up", _nothing)]),
    "any token reads for the asker": ("counts as delivered", [(queries, "was_opened_by", lambda *_: True)]),
    "a wait makes nothing final": ("after it was handed over", [(wait, "_hand_over", lambda item: item)]),
    "a failed run opens nothing": (
        "nothing on its card",
        [(causes, "_needs_a_person", lambda run: run.state in messages.STOPS or causes.is_failed_resume(run))],
    ),
}


def take_out(name, monkeypatch):
    """Returns a pattern for the machine's complaint."""
    complaint, replacements = UNFIXED[name]
    for replacement in replacements:
        monkeypatch.setattr(*replacement)
    return complaint
