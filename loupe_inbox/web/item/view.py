"""An item, prepared for the template that both the inbox page and the card section use."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from loupe_inbox.actions import history
from loupe_inbox.core import clock
from loupe_inbox.host.snapshots import PullRequest
from loupe_inbox.items import kinds, lists, new_items, queries, receipts, respond, review, snooze
from loupe_inbox.items.models import Ask, Item, Proposal, Receipt, Reply
from loupe_inbox.items.queries import Detailed
from loupe_inbox.pilot import quick_replies
from loupe_inbox.pilot.models import QuickReply
from loupe_inbox.protocol.outputs import Review
from loupe_inbox.runs.resume import newest_runs
from loupe_inbox.web.common import urls
from loupe_inbox.web.common.access import Viewer
from loupe_inbox.web.common.board_data import BoardData
from loupe_inbox.web.common.drafts import Draft
from loupe_inbox.web.item import pilot_status, resume_status
from loupe_inbox.web.item import thread as item_thread
from loupe_inbox.web.item.pilot_status import LookView
from loupe_inbox.web.item.thread import ThreadView


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    detail: str = ""
    recommended: bool = False
    checked: bool = False


@dataclass(frozen=True)
class TargetView:
    """What an open review is of."""

    label: str
    url: str | None
    state: str
    needs_note: bool
    version: int | None = None


@dataclass(frozen=True)
class ItemView:
    item: Item
    kind: kinds.Kind
    outcome: str
    asks: Sequence[Ask]
    replies: Sequence[Reply]
    review: Review | None
    target: TargetView | None
    board_failed: bool
    """A review then has no `target`, though that may still exist."""
    form: str | None
    """`open`, `change`, `locked` (it closed under the person), `unsent` (a draft may be left over) or None."""
    choices: Sequence[Choice]
    text: str
    picked: Sequence[str]
    """The options of the recorded answer."""
    finality: str | None
    read: str | None
    read_at: datetime | None
    may_reply: bool
    snoozed: bool
    typed: Draft | None
    thread: ThreadView | None
    """For an item that Loupe opened, or that has suggested actions."""
    resume: str | None
    proposal: Proposal | None = None
    stops_run: bool = False
    """For an approval: a bridge runs its session, so Deny reads Abort."""
    looks: Sequence[LookView] = ()
    may_undo: bool = False
    quick_replies: Sequence[QuickReply] = ()

    @property
    def is_overdue(self) -> bool:
        return self.item.deadline is not None and self.item.deadline <= clock.now()

    @property
    def full_title(self) -> str | None:
        """The worker's title for the stop that heads the item. The item's own title has room for only its start."""
        return self.thread.messages[-1].title if self.thread and self.thread.messages else None

    @property
    def action_form(self) -> str:
        """The reply card is the response to Loupe's own item and to a to-do, and stands under any other."""
        return "response" if self.item.origin == "loupe" or "done" in self.kind.responses else "action"

    @property
    def typed_prompt(self) -> str | None:
        """The session's prompt in a refused form, if the person had changed it."""
        typed = self.typed.prompt if self.typed else None
        return typed if self.thread and typed != self.thread.prompt else None

    @property
    def main_response(self) -> str | None:
        return self.kind.responses[0] if self.kind.responses else None

    @property
    def note_label(self) -> str | None:
        """None if there is nothing to write: no free text, and no Decline to explain."""
        if self.main_response == "dismiss":
            return "Note, kept on this item"
        if self.main_response == "decide":
            return "Note for the agent, needed to steer"
        if self.main_response == "acknowledge":
            return None
        if not self.item.free_text and "decline" not in self.kind.responses:
            return None
        if self.target and self.target.needs_note:
            return "Note for the agent, needed to request changes"
        if self.main_response == "answer" and not self.choices:
            return "Write your answer"
        if self.main_response == "answer" and not self.item.free_text:
            return "Note for the agent, if you decline"
        return "Note for the agent"

    def refusal(self, form: str) -> str:
        return self.typed.refusal if self.typed and self.typed.form == form else ""

    def has_typed(self, form: str) -> bool:
        return self.typed is not None and self.typed.form == form and bool(self.typed.text or self.typed.picks)


def prepare(
    viewer: Viewer, shown: Sequence[Detailed], board_data: BoardData, typed: Draft | None, *, on_card: str | None = None
) -> list[ItemView]:
    ids = [each.item.id for each in shown]
    asks = lists.asks_holding(ids)
    read = defaultdict[str, list[Receipt]](list)
    for receipt in receipts.of_items(ids):
        read[receipt.item_id].append(receipt)
    histories = history.load(shown)
    resumes = resume_status.resumes(viewer.project_id, {each.session_id for own in read.values() for each in own})
    proposals = queries.proposals([each.item for each in shown])
    asking = {each.item.session_id or "" for each in shown if "decide" in kinds.of(each.item).responses}
    bridged = newest_runs(viewer.project_id, asking) if asking else {}
    looks = pilot_status.newest_looks([each.item for each in shown])
    has_question = viewer.may_respond and any(kinds.of(each.item).quick_replies for each in shown)
    saved = quick_replies.listed(viewer.project_id) if has_question else ()
    views = []
    for each in shown:
        item, past = each.item, histories.get(each.item.id)
        thread = item_thread.prepare(viewer, item, past, board_data, on_card=on_card) if past else None
        view = _view(
            viewer, each, asks[item.id], read[item.id], board_data, _own(typed, item), thread, resumes.get(item.id)
        )
        view = replace(view, proposal=proposals.get(item.id), stops_run=item.session_id in bridged)
        own_saved = saved if kinds.of(item).quick_replies else ()
        views.append(replace(view, looks=looks[item.id], may_undo=viewer.may_respond, quick_replies=own_saved))
    return views


def _own(typed: Draft | None, item: Item) -> Draft | None:
    return typed if typed and typed.item_number == item.number else None


def _view(
    viewer: Viewer,
    shown: Detailed,
    asks: Sequence[Ask],
    read: Sequence[Receipt],
    board_data: BoardData,
    typed: Draft | None,
    thread: ThreadView | None,
    resume: str | None,
) -> ItemView:
    item, kind = shown.item, kinds.KINDS[shown.item.kind]
    responded = respond.has_response(item)
    form = "open" if not item.closed_at else "change" if respond.can_change(item, asks) else "unsent"
    is_dismissible, is_news = "dismiss" in kind.responses, "acknowledge" in kind.responses
    if is_dismissible:
        form = "open" if thread and thread.reply_card else "unsent"
    elif form == "unsent" and not responded:
        form = "locked"
    target = _target(shown, board_data) if item.review else None
    text, picks = _filled_in(item, form, target, typed)
    read_times = [each.read_at for each in read if each.read_at and each.read_seq >= (item.closed_seq or 0)]
    return ItemView(
        item=item,
        kind=kind,
        outcome=kinds.outcome(item),
        asks=asks,
        replies=shown.replies,
        review=Review.model_validate(item.review) if item.review else None,
        target=target,
        board_failed=board_data.failed,
        form=form if viewer.actor.may(kind.role) and kind.responses else None,
        choices=_choices(item, picks),
        text=text,
        picked=[(item.options or [])[index] for index in item.selected_options or ()],
        finality=("change" if form == "change" else "final")
        if responded and viewer.may_respond and not (is_dismissible or is_news)
        else None,
        read=_read_label(len(read_times), len(read)) if responded and read and not is_news else None,
        read_at=max(read_times, default=None),
        may_reply=viewer.may_respond and item.origin == "agent",
        snoozed=snooze.is_snoozed(item),
        typed=typed,
        thread=thread,
        resume=resume,
    )


def _filled_in(item: Item, form: str, target: TargetView | None, typed: Draft | None) -> tuple[str, Sequence[str]]:
    if typed and typed.form == "response" and (typed.text or typed.picks):
        # After a revision the same index may be another option, and a verdict must not carry over to a new version.
        revised = typed.revision not in (None, item.revision)
        moved = form == "open" and target is not None and typed.target != target.state
        return typed.text, [] if revised or moved else typed.picks
    if form == "change":
        return item.answer_text or item.close_note or "", [str(index) for index in item.selected_options or ()]
    return "", []


def _choices(item: Item, picks: Sequence[str]) -> list[Choice]:
    if item.review:
        verdicts = {"approved": "Approve", "changes-requested": "Request changes"}
        return [Choice(value, label, checked=value in picks) for value, label in verdicts.items()]
    lines: Any = item.option_details or defaultdict(str)
    return [
        Choice(str(index), label, lines[index], index == item.recommended_option, str(index) in picks)
        for index, label in enumerate(item.options or ())
    ]


def _target(shown: Detailed, board_data: BoardData) -> TargetView | None:
    target = review.target_of(shown, board_data.cards, board_data.documents)
    if target is None:
        return None
    state, needs_note = review.target_state(target), review.needs_note_for_changes(target)
    if isinstance(target, PullRequest):
        url = target.url if urls.is_http(target.url) else None
        return TargetView(new_items.pull_request_label(target), url, state, needs_note)
    return TargetView(target.title, urls.safe_href(target.url), state, needs_note, target.version)


def _read_label(have_read: int, sessions: int) -> str:
    if sessions == 1:
        return "Read by the agent" if have_read else "Not read by the agent yet"
    return f"Read by {have_read} of {sessions} agents"
