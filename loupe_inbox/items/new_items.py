"""An agent's new item: checked against its kind, with its defaults filled in and its links looked up on the board."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator
from pydantic.alias_generators import to_camel

from loupe_inbox.attachments import uses
from loupe_inbox.core import board, clock, flags
from loupe_inbox.host.snapshots import Card, Document, PullRequest
from loupe_inbox.items import assignees, pull_requests
from loupe_inbox.items.kinds import KINDS, Kind
from loupe_inbox.protocol import arguments, inputs, limits
from loupe_inbox.protocol.coercion import Trimmed, mistake
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import CheckInput, NewItem, Suggestion, moment_or_span

_FOR_AGENTS = {code: kind for code, kind in KINDS.items() if kind.for_agents}
_OWN_FIELDS = dict.fromkeys(name for kind in KINDS.values() for name in kind.accepts)


class CheckedItem(NewItem):
    """One thing for a person to respond to."""

    kind: Literal[tuple(_FOR_AGENTS)] = Field(  # type: ignore[valid-type]
        description=" ".join(f"{code}: {kind.for_agents}." for code, kind in _FOR_AGENTS.items())
    )

    @model_validator(mode="after")
    def _check_against_kind(self) -> Self:
        kind = KINDS[self.kind]
        for name in _OWN_FIELDS:
            if getattr(self, name) and name not in kind.accepts:
                takers = " or ".join(each.with_article for each in KINDS.values() if name in each.accepts)
                field = to_camel(name)
                raise mistake(field, f"Only {takers} has {field}. Leave that out, or change the kind.")
        kind.check(self)
        return self


class AskInput(inputs.Repeatable):
    items: list[CheckedItem] = Field(min_length=1, max_length=limits.ITEMS_A_CALL, description="What you need.")
    session_id: inputs.SessionId = None
    agent_name: inputs.AgentName = ""
    context: Annotated[str, Field(max_length=limits.CONTEXT), Trimmed] = Field(
        default="", description="Markdown shown above the items: what you are working on, and why you ask."
    )
    bridge_id: inputs.BridgeId = None


@dataclass
class Draft:
    key: str | None
    content: dict[str, Any]
    """The columns that a revision replaces."""
    links: list[dict[str, Any]] = field(default_factory=list)
    proposal: dict[str, Any] = field(default_factory=dict)
    attachment_ids: Sequence[str] = ()
    assignee: assignees.Wanted | None = None
    problem: InboxError | None = None
    """Raised only if the item turns out to be new, so that a retry still works after its card is deleted."""

    @property
    def fingerprint(self) -> str:
        return str(self.content["fingerprint"])

    @property
    def head_sha(self) -> str | None:
        """For a review of a pull request, its newest commit, if that is known."""
        head: str | None = (self.content["review"] or {}).get("head_sha")
        return head


def prepare(project_id: str, items: Sequence[NewItem]) -> list[Draft]:
    cards = board.cards(project_id, (id for item in items for id in item.card_ids))
    if any(item.review_pull_request_id for item in items):
        cards = pull_requests.filled_in(project_id, cards)
    documents = board.documents(project_id, (id for item in items for id in _document_ids(item)))
    drafts, wanted = [], assignees.look_up(project_id, [item.assignee for item in items])
    for index, item in enumerate(items):
        draft = Draft(item.key, _content(item), attachment_ids=item.attachment_ids)
        if item.command or item.diff or item.tool:
            draft.proposal = _proposal(item)
        try:
            draft.content["deadline"] = _deadline(item.deadline) if item.deadline else None
            _link(draft, item, cards, documents)
            uses.require(project_id, item.attachment_ids)
        except InboxError as problem:
            draft.problem = InboxError(problem.code, problem.message, f"items[{index}].{problem.field}")
        draft.assignee = wanted[index]
        drafts.append(draft)
    return drafts


def for_action(project_id: str, call: CheckInput, kind: Kind) -> Draft:
    """The approval or update that a check opens. It is never the twin of an item from `inbox_ask`."""
    (draft,) = prepare(project_id, [NewItem.model_construct(kind=kind.code, title=call.title, card_ids=call.card_ids)])
    if draft.problem:
        raise InboxError(draft.problem.code, draft.problem.message, str(draft.problem.field).removeprefix("items[0]."))
    draft.proposal = {name: getattr(call, name) or None for name in ("gate", "tool", "command", "diff")}
    draft.proposal |= {name: list(filter(None, getattr(call, name))) or None for name in ("paths", "tags")}
    draft.proposal["arguments"] = arguments.stated(call.command, call.arguments, call.diff)
    draft.content["fingerprint"] = _fingerprint({"checked": draft.fingerprint} | draft.proposal)
    return draft


def card_link(card_id: str, card: Card) -> dict[str, Any]:
    named = {"number": str(card.number), "title": card.title}
    return {"kind": "card", "target_id": card_id, "armed": not card.finished} | named


def document_link(document_id: str, document: Document) -> dict[str, Any]:
    return {"kind": "document", "target_id": document_id, "armed": False, "number": None, "title": document.title}


def pull_request_label(pull_request: PullRequest) -> str:
    return pull_request.url if pull_request.number is None else f"Pull request #{pull_request.number}"


def _content(item: NewItem) -> dict[str, Any]:
    kind = KINDS[item.kind]
    content = {
        "kind": item.kind,
        "title": item.title,
        "body": item.body,
        "options": item.options or None,
        "option_details": item.option_details or None,
        "recommended_option": item.recommended_option,
        "suggestions": [stored_suggestion(each) for each in item.suggested_actions] or None,
        "multiple": item.multiple,
        "form_fields": [each.model_dump(exclude_defaults=True) for each in item.fields] or None,
        "free_text": not item.options if item.free_text is None else item.free_text,
        "blocking": (kind.blocks and not item.wake if item.blocking is None else item.blocking) and not kind.is_news,
        "wake": item.wake and not kind.is_news,
        "default_options": sorted(set(item.default_options)) or None,
    }
    targets = {
        "cards": sorted({board.stored_id("card", id) for id in item.card_ids}),
        "documents": sorted({board.stored_id("document", id) for id in _document_ids(item)}),
        "review_document": item.review_document_id and board.stored_id("document", item.review_document_id),
        "review_pull_request": item.review_pull_request_id,
        "attachments": item.attachment_ids,
    }
    # A span counts as it was written, so that a retry is the same item.
    as_sent = _proposal(item) | {"deadline": item.deadline}
    # With no key, the same words to two people are two items. With one, a new assignee is no revision.
    as_sent["assignee"] = item.assignee and not item.key and assignees.digest(item.assignee)
    return content | {"review": None, "fingerprint": _fingerprint(content | targets | as_sent)}


def _proposal(item: NewItem) -> dict[str, Any]:
    texts = {name: getattr(item, name) or None for name in ("command", "diff", "tool")}
    return texts | {"arguments": arguments.stated(item.command, item.arguments, item.diff), "editable": item.editable}


def _fingerprint(fields: Mapping[str, Any]) -> str:
    # Empty values are left out, so that a field added by a later version keeps stored fingerprints true.
    said = {name: value for name, value in fields.items() if value or type(value) is int}
    return hashlib.sha256(json.dumps(said, sort_keys=True).encode()).hexdigest()[:32]


def _deadline(text: str) -> datetime:
    now, given = clock.now(), moment_or_span(text)
    moment = now + given if isinstance(given, timedelta) else given
    if not now < moment <= now + timedelta(days=limits.DEADLINE_DAYS):
        raise InboxError("invalid", f"Send a deadline in the next {limits.DEADLINE_DAYS} days.", "deadline")
    return moment


def stored_suggestion(suggestion: Suggestion) -> dict[str, Any]:
    card = {"card_id": board.stored_id("card", suggestion.card_id)} if suggestion.card_id else {}
    return suggestion.model_dump(exclude_none=True) | card


def _check_suggestions(item: NewItem, linked_cards: Mapping[str, Card]) -> None:
    for index, suggestion in enumerate(item.suggested_actions):
        field = f"suggestedActions[{index}]"
        if suggestion.card_id and board.stored_id("card", suggestion.card_id) not in linked_cards:
            raise InboxError("invalid", "Put this card in the item's cardIds too.", f"{field}.cardId")
        if suggestion.prompt:
            require_short_prompt(suggestion.prompt, f"{field}.prompt")


def require_short_prompt(prompt: str, field: str) -> None:
    if len(prompt) > (longest := flags.values()[flags.SESSION_PROMPT]):
        raise InboxError("invalid", f"The text is too long. Shorten it to at most {longest:,} characters.", field)


def _document_ids(item: NewItem) -> list[str]:
    return [*item.document_ids, *filter(None, [item.review_document_id])]


def _link(draft: Draft, item: NewItem, cards: Mapping[str, Card], documents: Mapping[str, Document]) -> None:
    linked_cards, linked_documents = {}, {}
    for index, given in enumerate(item.card_ids):
        if (id := board.stored_id("card", given)) not in cards:
            raise InboxError("not-found", "This project has no such card. See inbox_cards.", f"cardIds[{index}]")
        linked_cards[id] = cards[id]
    for index, given in enumerate(_document_ids(item)):
        if (id := board.stored_id("document", given)) not in documents:
            field = f"documentIds[{index}]" if index < len(item.document_ids) else "reviewDocumentId"
            raise InboxError("not-found", "This project has no such document. See inbox_cards.", field)
        linked_documents[id] = documents[id]
    _check_suggestions(item, linked_cards)
    draft.links += [card_link(id, card) for id, card in linked_cards.items()]
    draft.links += [document_link(id, document) for id, document in linked_documents.items()]

    if item.review_document_id:
        id = board.stored_id("document", item.review_document_id)
        verdict = documents[id].verdict
        draft.content["review"] = {
            "target_kind": "document",
            "target_label": documents[id].title,
            "document_id": id,
            "verdict_when_asked": str(verdict.id) if verdict else None,
        }
    elif item.review_pull_request_id:
        attached = {str(each.id): each for card in linked_cards.values() for each in card.pull_requests}
        if item.review_pull_request_id not in attached:
            message = "No card in cardIds has this pull request. Add its card; inbox_cards lists both."
            raise InboxError("not-found", message, "reviewPullRequestId")
        draft.content["review"] = {
            "target_kind": "pull-request",
            "target_label": pull_request_label(attached[item.review_pull_request_id]),
            "pull_request_id": item.review_pull_request_id,
            "head_sha": pull_requests.head_of(attached[item.review_pull_request_id]),
        }
