"""What an automatic item says. A wait has a headline for the item's title, and a sentence for its thread."""

import re
from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from loupe_inbox.host.snapshots import Card, Document, Pause, PullRequest
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.coercion import UNSTORABLE
from loupe_inbox.runs.models import Run

HEADLINE = 80
_WHOLE_NUMBER = 20

STOPS = {
    "blocked": ("blocked", "is blocked"),
    "gave-up": ("gave up", "gave up"),
    "waiting-for-person": ("waits for a person", "waits for a person"),
}

FAILED_RESUMES = {
    "failed": "its resume failed",
    "not-started": "its resume could not start",
    "no-result": "its resume ended with no result",
    "lost": "its resume was lost",
}

ENDINGS = {
    "resolved": "Closed when you acted on it.",
    "card-finished": "Closed when the card finished.",
    "card-deleted": "Closed when the card was deleted.",
    "switched-off": "Closed when this kind of wait, or the inbox, was switched off.",
    "dismissed": "Dismissed. The card still waits until you act on it.",
}
REPLACED = "Closed when a newer one took its place."
ASKED_BY_AGENT = "Closed when an agent asked you for the same thing."

# What a worker prints for its harness rather than for people: a result marker, a reason tag, a last line of JSON.
_PROTOCOL = re.compile(
    r"^[ \t]*STAGE RESULT:[ \t]*(?:(?:blocked|gave[ -]up|waiting[a-z -]{0,20}person)\b[:.]?)?"
    r"|\[reason:[^\]\n]{0,200}\]"
    r'|^\{(?=[^\n]*"status")[^\n]*\}\Z',
    re.MULTILINE | re.IGNORECASE,
)
_MARKUP = re.compile(r"^(?:(?:#+|[-*>]) +)+|\*\*|`")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\be\.g\.)(?<!\bi\.e\.)\s|(?<=[。！？])|\n")


class Told(Protocol):
    """A wait, stored or not."""

    @property
    def trigger(self) -> str: ...
    @property
    def run_id(self) -> str | None: ...
    @property
    def headline(self) -> str: ...
    @property
    def reason(self) -> str: ...
    @property
    def report(self) -> str: ...


ToldT = TypeVar("ToldT", bound=Told)


def document(card: Card, document: Document) -> dict[str, Any]:
    title = clipped(document.title, limits.TITLE)
    return {
        "headline": f"“{clipped(title, HEADLINE)}” waits for your review",
        "reason": f"The document “{title}”, version {document.version}, of card {card.number} waits for your review.",
    }


def pull_request(card: Card, pull_request: PullRequest, *, changed: bool) -> dict[str, Any]:
    name = "A pull request" if pull_request.number is None else f"Pull request #{pull_request.number}"
    news = "changed after you approved it" if changed else "is ready for review"
    return {"headline": f"{name} {news}", "reason": f"{name} of card {card.number} {news}."}


def pause(card: Card, pause: Pause) -> dict[str, Any]:
    why = clipped(pause.reason, limits.OPTION).removesuffix(".")
    return {
        "headline": f"Paused: {clipped(why, HEADLINE)}",
        "reason": f"The workflow paused card {card.number}: {why}.",
    }


def run(card: Card, run: Run) -> dict[str, Any]:
    report = _PROTOCOL.sub("", run.output).strip()
    first = clipped(_MARKUP.sub("", _SENTENCE_END.split(report, maxsplit=1)[0]), limits.OPTION)
    short, long = STOPS.get(run.state) or (
        ("could not be resumed", f"has a response waiting, and {FAILED_RESUMES[run.state]}")
        if run.resumes
        else ("was lost", "was lost")
    )
    heading = clipped(run.title or first.removesuffix("."), HEADLINE)
    return {
        "headline": f"{worker(run.kind)} {short}" + (f": {heading}" if heading else ""),
        "reason": f"The {worker(run.kind).lower()} on card {card.number} {long}" + (f": {first}" if first else "."),
        "report": report,
    }


def card_mark(number: object) -> str:
    """Such as `#12`. A card with no number goes by its id, and a whole UUID would crowd out its title."""
    text = str(number)
    return f"#{text}" if len(text) <= _WHOLE_NUMBER else f"#{text[:8]}…"


def worker(kind: str | None) -> str:
    return f"{kind} worker".capitalize() if kind else "Worker"


def messages(waits: Sequence[ToldT]) -> list[ToldT]:
    """The waits that get a message. A pause that comes from a stopped run is told by that run's."""
    stopped = {each.run_id for each in waits if each.trigger.startswith("run-")}
    return [each for each in waits if each.trigger != "card-paused" or each.run_id not in stopped]


def item(card: Card, waits: Sequence[Told]) -> dict[str, str]:
    """The title and body for these open waits, oldest first."""
    told = messages(waits)
    body = "\n\n".join(filter(None, (text for each in told for text in (each.reason, each.report))))
    return {
        "title": clipped(f"{card_mark(card.number)} {told[-1].headline} · {card.title}", limits.TITLE),
        "body": body,
    }


def clipped(text: object, length: int) -> str:
    line = " ".join(UNSTORABLE.sub("\ufffd", str(text)).split())
    return line if len(line) <= length else line[: length - 1].rstrip() + "…"
