"""Turns items into the tools' results."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, cast

from loupe_inbox.core import board, db, urls
from loupe_inbox.core.actors import Actor
from loupe_inbox.host.snapshots import Card, Document
from loupe_inbox.items import queries, receipts
from loupe_inbox.items.models import Ask, Item, Link
from loupe_inbox.protocol import attachments
from loupe_inbox.protocol.outputs import AskResult, Full, Row, Summary, WithdrawResult


def summaries(items: Sequence[Item]) -> list[Summary]:
    return [Summary.model_validate(fields) for fields in _fields(queries.with_details(items, replies=False))]


def summary(project_id: str, item_id: str) -> Summary:
    return summaries([queries.item(project_id, item_id)])[0]


def rows(shown: Sequence[queries.Detailed]) -> list[Row]:
    return [Row.model_validate(fields) for fields in _with_responses(shown)]


def replies(shown: queries.Detailed) -> list[dict[str, Any]]:
    corrections = shown.corrections if shown.replies else ()
    return [
        db.as_dict(reply)
        | {"is_correction": reply in corrections, "attachments": shown.files.results("reply", reply.seq)}
        for reply in shown.replies
    ]


def full(shown: queries.Detailed) -> Full:
    item = shown.item
    cards, documents = _as_on_board(shown)
    proposal = queries.proposals([item]).get(item.id)
    more = {
        "command": proposal and proposal.command,
        "diff": proposal and proposal.diff,
        "tool": proposal and proposal.tool,
        "arguments": proposal and proposal.arguments,
        "editable": bool(proposal and proposal.editable),
        "rule": (item.routing or {}).get("rule"),
        "body": item.body,
        "option_details": item.option_details or [],
        "default_options": item.default_options or [],
        "multiple": item.multiple,
        "fields": item.form_fields or [],
        "free_text": item.free_text,
        "cards": [_linked(link, cards) | {"number": card_number(link.number)} for link in shown.cards],
        "documents": [_linked(link, documents) for link in shown.documents],
        "asks": [_holding_ask(ask) for ask in queries.asks_holding(item.id)],
    }
    return Full.model_validate(next(_with_responses([shown])) | more)


def asked(agent: Actor, session_id: str, ask_id: str, ids: Sequence[str], *, extended: bool, closed: bool) -> AskResult:
    inbox = _session_inbox(agent.project_id, session_id)
    loaded = {row.item_id: vars(row) for row in inbox["session_items"]}
    items = [Summary.model_validate(loaded[id]) if id in loaded else summary(agent.project_id, id) for id in ids]
    ask: dict[str, Any] = {"ask_id": ask_id, "session_id": session_id}
    return AskResult(**ask, extended=extended, closed=closed, items=items, **inbox)


def withdrawn(item: Item, session_id: str) -> WithdrawResult:
    return WithdrawResult(**vars(summary(item.project_id, item.id)), **_session_inbox(item.project_id, session_id))


def card_number(number: object) -> int | str:
    text = str(number)
    return int(text) if text.isdecimal() and len(text) < 16 and str(int(text)) == text else text


def _session_inbox(project_id: str, session_id: str) -> dict[str, Any]:
    items, has_more = receipts.session_items(project_id, session_id)
    return {"session_items": rows(queries.with_details(items)), "more_session_items": has_more}


def _holding_ask(ask: Ask) -> dict[str, Any]:
    return db.as_dict(ask) | {"ask_id": ask.id, "context": "\n\n".join(ask.contexts)}


def _linked(link: Link, on_board: Mapping[str, Card | Document]) -> dict[str, Any]:
    return {f"{link.kind}_id": link.target_id, "title": on_board.get(link.target_id, link).title}


def _as_on_board(shown: queries.Detailed) -> tuple[Mapping[str, Card], Mapping[str, Document]]:
    """Only for newer titles, so a board that fails doesn't keep an agent from its answer."""
    if shown.cards or shown.documents:
        project_id = shown.item.project_id
        try:
            with board.protect_pending_changes():
                cards = board.cards(project_id, (link.target_id for link in shown.cards))
                return cards, board.documents(project_id, (link.target_id for link in shown.documents))
        except board.BoardFailed as failure:
            failure.log()
    return {}, {}


def _with_responses(shown: Sequence[queries.Detailed]) -> Iterator[dict[str, Any]]:
    provisional = queries.provisional([each.item for each in shown])
    for each, fields in zip(shown, _fields(shown), strict=True):
        fields["replies"], fields["provisional"] = replies(each), fields["id"] in provisional
        fields["line_comments"] = fields["line_comments"] or []
        fields["values"] = fields["form_values"]
        yield fields | _files(each, fields) if each.files.rows else fields


def _files(shown: queries.Detailed, fields: dict[str, Any]) -> dict[str, Any]:
    """A response with no words gets some that name its files, or a 0.1.0 client would see nothing of them."""
    own, sent = shown.files.results("item"), shown.files.results("response")
    listed = [vars(file) | {"attached_to": "item"} for file in own]
    listed += [vars(file) | {"attached_to": "response"} for file in sent]
    if not sent or fields["answer_text"] or fields["close_note"]:
        return {"attachments": listed}
    is_answer = fields["state"] == "answered" or fields["decision"]
    return {"attachments": listed, "answer_text" if is_answer else "close_note": attachments.named_in("", sent)}


def _fields(shown: Sequence[queries.Detailed]) -> Iterator[dict[str, Any]]:
    """Each item's columns, and what a Row calls them. Every ask returns fifty, so this is kept quick."""
    if not shown:
        return
    page_url = urls.absolute("loupe_inbox.project", project_id=shown[0].item.project_id)
    names = list(db.as_dict(shown[0].item))
    for each in shown:
        fields = dict(zip(names, cast(Iterable[Any], each.item), strict=True))
        fields["item_id"] = fields["id"]
        fields["url"] = f"{page_url}?item={fields['number']}"
        fields["card_numbers"] = [card_number(link.number) for link in each.cards]
        fields["options"] = fields["options"] or []
        fields["selected_options"] = fields["selected_options"] or []
        fields["responded_through_agent"] = fields["through_agent"]
        fields["responded_by_pilot"] = fields["by_pilot"]
        yield fields
