"""The title and body of an automatic item, and each wait's headline and reason."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from loupe_inbox.core.card_mark import card_mark
from loupe_inbox.core.messages import joined, message
from loupe_inbox.host.snapshots import Card, Document, Pause, PullRequest
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.coercion import one_line
from loupe_inbox.runs.models import Run

if TYPE_CHECKING:
    from loupe_inbox.waits.causes import Cause
    from loupe_inbox.waits.models import Wait

HEADLINE = 80

STOPS = ("blocked", "gave-up", "waiting-for-person")

# What a worker prints for its harness rather than for people: a result marker, a reason tag, a last line of JSON.
_PROTOCOL = re.compile(
    r"^[ \t]*STAGE RESULT:[ \t]*(?:(?:blocked|gave[ -]up|waiting[a-z -]{0,20}person)\b[:.]?)?"
    r"|\[reason:[^\]\n]{0,200}\]"
    r'|^\{(?=[^\n]*"status")[^\n]*\}\Z',
    re.MULTILINE | re.IGNORECASE,
)
_MARKUP = re.compile(r"^(?:(?:#+|[-*>]) +)+|\*\*|`")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\be\.g\.)(?<!\bi\.e\.)\s|(?<=[。！？])|\n")


WaitT = TypeVar("WaitT", "Wait", "Cause")


def document(card: Card, document: Document) -> dict[str, Any]:
    title = one_line(document.title, limits.TITLE)
    return {
        "headline": message("wait.document", title=one_line(title, HEADLINE)),
        "reason": message("wait.document.reason", title=title, version=str(document.version), card=str(card.number)),
    }


def pull_request(card: Card, pull_request: PullRequest, *, changed: bool) -> dict[str, Any]:
    name = message("pull-request", number=None if pull_request.number is None else str(pull_request.number))
    news = message("pull-request.changed" if changed else "pull-request.ready")
    return {
        "headline": message("wait.pull-request", name=name, news=news),
        "reason": message("wait.pull-request.reason", name=name, news=news, card=str(card.number)),
    }


def pause(card: Card, pause: Pause) -> dict[str, Any]:
    why = one_line(pause.reason, limits.OPTION).removesuffix(".")
    reason = message("wait.pause.reason", why=why, card=str(card.number))
    return {"headline": message("wait.pause", why=one_line(why, HEADLINE)), "reason": reason}


def run(card: Card, run: Run) -> dict[str, Any]:
    report = _PROTOCOL.sub("", run.output).strip()
    first = one_line(_MARKUP.sub("", _SENTENCE_END.split(report, maxsplit=1)[0]), limits.OPTION)
    if run.over_budget:
        short = long = message("run.over-budget")
        first = ""
    # A resume that failed with a title says its own cause, and may have worked for hours first.
    elif run.resumes and run.state not in STOPS and not (run.state == "failed" and run.title):
        short, long = message("run.not-resumed"), message(f"resume.{run.state}")
    else:
        short = message(f"run.{run.state}")
        long = message("run.is-blocked") if run.state == "blocked" else short
    who, heading = message("worker", kind=run.kind), one_line(run.title or first.removesuffix("."), HEADLINE)
    return {
        "headline": message("wait.run", worker=who, stop=short, heading=heading),
        "reason": message("wait.run.reason", worker=who, stop=long, summary=first, card=str(card.number)),
        "report": report,
    }


def parked(card: Card, title: str, body: str) -> dict[str, Any]:
    return {
        "headline": message("wait.parked", why=message("one-line", text=title, length=HEADLINE)),
        "reason": message("wait.parked.reason", why=title, card=str(card.number)),
        "report": body,
    }


def shown_waits(waits: Sequence[WaitT]) -> list[WaitT]:
    """Leaves out a pause that comes from a stopped run, since that run's wait says the same."""
    stopped = {each.run_id for each in waits if each.trigger.startswith("run-")}
    return [each for each in waits if each.trigger != "card-paused" or each.run_id not in stopped]


def item(card: Card, causes: Sequence["Cause"]) -> dict[str, str]:
    """The title and body for these open waits, oldest first."""
    shown, card_title = shown_waits(causes), one_line(card.title, limits.TITLE)
    title = message("wait.title", card=card_mark(card.number), headline=shown[-1].headline, title=card_title)
    return {
        "title": message("one-line", text=title, length=limits.TITLE),
        "body": joined("\n\n", (text for each in shown for text in (each.reason, each.report))),
    }
