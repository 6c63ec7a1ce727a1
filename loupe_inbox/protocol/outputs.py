"""The results of the tools. Attributes are snake_case in Python and camelCase on the wire."""

from datetime import datetime
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, GetCoreSchemaHandler, GetPydanticSchema
from pydantic.alias_generators import to_camel
from pydantic_core import CoreSchema, core_schema

T = TypeVar("T")


def _any_text(known: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
    listed = handler(known)
    return core_schema.str_schema(metadata={"pydantic_js_functions": [lambda _, to_json: to_json(listed)]})


Open = Annotated[T, GetPydanticSchema(_any_text)]
"""An enum that takes any text, since a newer server may have more values. Its JSON schema lists the known ones."""

Kind = Literal["question", "review", "todo", "approval", "update", "wait", "notice", "workflow"]
State = Literal["open", "answered", "done", "declined", "withdrawn", "obsolete", "expired"]
Origin = Literal["agent", "loupe"]
Decision = Literal["approved", "steered", "denied"]
Trigger = Literal[
    "document-in-review", "run-blocked", "run-gave-up", "run-waiting-for-person", "pull-request-ready", "card-paused"
]
CardNumber = int | str

FOR_A_MODEL = "Loupe-Inbox-For-A-Model"
"""The header with which the stdio server asks the JSON routes to cut a long result as MCP does."""


class Output(BaseModel):
    # Unknown fields are ignored, so that an older client reads a newer server.
    model_config = ConfigDict(
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        json_schema_serialization_defaults_required=True,
    )


class Summary(Output):
    """An item, without its text or its response."""

    item_id: str
    number: int
    kind: Open[Kind]
    origin: Open[Origin]
    title: str
    state: Open[State]
    blocking: bool
    key: str | None
    revision: int
    url: str
    created_at: datetime
    updated_at: datetime
    closed_at: datetime | None
    card_numbers: list[CardNumber]
    wake: bool = False
    assignee_id: str | None = None
    assignee_name: str | None = None


class Withdrawal(Output):
    """Who took a document's verdict back, after it completed the review."""

    withdrawn_by_id: str | None
    withdrawn_by_name: str | None
    withdrawn_at: datetime


class Review(Output):
    """What a review is of and, once submitted, its result. A verdict on a pull request is for `headSha` alone."""

    target_kind: Open[Literal["document", "pull-request"]]
    target_label: str
    document_id: str | None = None
    pull_request_id: str | None = None
    head_sha: str | None = None
    verdict: Open[Literal["approved", "changes-requested"]] | None = None
    note: str | None = None
    reviewer_id: str | None = None
    reviewer_name: str | None = None
    submitted_at: datetime | None = None
    reviewed_version_number: int | None = None
    withdrawal: Withdrawal | None = None


class Attachment(Output):
    """A file. `type` comes from its bytes, and `size` counts them. `url` takes a token of the project."""

    attachment_id: str
    name: str
    type: str
    size: int
    url: str


class ItemAttachment(Attachment):
    """A file that came with an item, or with its response."""

    attached_to: Open[Literal["item", "response"]]


class AttachmentResult(Attachment):
    """A file with its text, if it has any. A long text goes on at `nextOffset`."""

    note: str | None = None
    next_offset: int | None = None
    text: str | None = None


class Reply(Output):
    """A message under an item. A correction is a person's, came after the response, and outranks it."""

    author_kind: Open[Literal["person", "agent"]]
    author_name: str
    body: str
    created_at: datetime
    is_correction: bool = False
    attachments: list[Attachment] = []


class LineComment(Output):
    """A person's comment on a line, which is in the note too. `old` is a removed line, by its former number."""

    path: str
    line: int
    side: Open[Literal["old", "new"]]
    body: str
    quote: str = ""


class Edited(Output):
    """What an owner approved in place of what was proposed: a command, or a call's arguments."""

    command: str | None = None
    arguments: dict[str, Any] | None = None


class FormField(Output):
    """One input of a question's form. `minimum` and `maximum` bound a number, a date, a length or a count."""

    name: str
    label: str = ""
    type: Open[Literal["text", "long-text", "integer", "number", "boolean", "date", "choice", "choices"]] = "text"
    required: bool = False
    default: list[str] | str | bool | int | float | None = None
    options: list[str] = []
    minimum: str | int | float | None = None
    maximum: str | int | float | None = None
    help: str = ""


class Row(Summary):
    """An item with its response. One that is `provisional` can still change.

    With `moreReplies`, inbox_get has all of its replies, by `page`.
    """

    options: list[str]
    selected_options: list[int]
    answer_text: str | None
    values: dict[str, Any] | None = None
    close_note: str | None
    review: Review | None
    decision: Open[Decision] | None = None
    replies: list[Reply]
    more_replies: bool = False
    responded_through_agent: bool
    responded_by_pilot: bool = False
    provisional: bool = False
    withdrawn_by: str | None = None
    attachments: list[ItemAttachment] = []
    edited: Edited | None = None
    line_comments: list[LineComment] = []


class LinkedCard(Output):
    card_id: str
    number: CardNumber
    title: str


class LinkedDocument(Output):
    document_id: str
    title: str


class HoldingAsk(Output):
    ask_id: str
    origin: Open[Origin]
    session_id: str | None
    agent_name: str | None
    closed_at: datetime | None
    context: str = ""


class WaitShown(Output):
    """One reason why a card waits, or waited, for a person."""

    trigger: Open[Trigger]
    reason: str
    document_id: str | None
    version_number: int | None
    run_id: str | None
    pull_request_id: str | None
    head_sha: str | None
    pause_id: str | None
    started_at: datetime
    ended_at: datetime | None
    end_reason: Open[Literal["resolved", "card-finished", "card-deleted", "switched-off", "dismissed"]] | None


class CommandShown(Output):
    entry: str
    branch: str | None = None
    params: dict[str, str] = Field(default={})


class SuggestedAction(Output):
    action: str
    reason: str
    recommended: bool = False
    card_id: str | None = None
    command: CommandShown | None = None
    proposed_entry: str | None = None
    prompt: str | None = None


class ActionTaken(Output):
    """Something that a person had done from the item. `refusal` is the board's or the bridge's reason, if any."""

    action_id: str
    kind: str
    note: str | None
    requested_by: str
    requested_at: datetime
    status: str
    refusal: str | None = None
    exit_code: int | None = None
    last_lines: str | None = None


class Full(Row):
    """Everything about an item."""

    body: str
    multiple: bool
    free_text: bool
    cards: list[LinkedCard]
    documents: list[LinkedDocument]
    asks: list[HoldingAsk]
    option_details: list[str] = []
    fields: list[FormField] = []
    recommended_option: int | None = None
    default_options: list[int] = []
    command: str | None = None
    diff: str | None = None
    tool: str | None = None
    arguments: dict[str, Any] | None = None
    editable: bool = False
    rule: str | None = None
    deadline: datetime | None = None
    card_id: str | None = None
    waits: list[WaitShown] = []
    suggested_actions: list[SuggestedAction] = []
    actions: list[ActionTaken] = []


class Page(Output, Generic[T]):
    """One page of a list. `total` counts every page."""

    items: list[T]
    page: int
    per_page: int
    total: int
    has_more: bool


class AskResult(Output):
    """`extended`: the items went into an ask that was already open. `closed`: nothing in the ask blocks.

    With `moreSessionItems`, inbox_list has the rest of the session's items.
    """

    ask_id: str
    session_id: str
    extended: bool
    closed: bool
    items: list[Summary]
    session_items: list[Row]
    more_session_items: bool = False
    warnings: list[str] = []


class WithdrawResult(Summary):
    """The item, and the inbox of the session that asked it or has left it."""

    session_items: list[Row]
    more_session_items: bool = False


class WaitResult(Output):
    """`next` says what to do now. While `pending`, wait `retryAfter` seconds before calling again.

    `unreadElsewhere` are the numbers of the session's other items under which a person has written.
    `wokenBy` are the numbers of the items with `wake` that have newly closed.
    With `moreItems`, inbox_list has the rest of the ask's items.
    """

    status: Open[Literal["closed", "replied", "pending"]]
    ask_id: str
    items: list[Row]
    more_items: bool = False
    cursor: int
    retry_after: float | None
    unread_elsewhere: list[int] = []
    woken_by: list[int] = []
    next: str


class CheckResult(Output):
    """Only the decision `allow` is permission. `rule` is null when the policy's default decided."""

    decision: Open[Literal["allow", "deny", "pending", "steered", "expired"]]
    note: str | None = None
    level: Open[Literal["allow", "notify", "ask-first", "deny"]]
    rule: str | None = None
    item_id: str | None = None
    number: int | None = None
    url: str | None = None
    replies: list[Reply] = []
    more_replies: bool = False
    attachments: list[Attachment] = []
    line_comments: list[LineComment] = []
    edited: Edited | None = None
    session_id: str
    next: str


class CardPullRequest(Output):
    pull_request_id: str
    number: int | None
    url: str


class BoardCard(LinkedCard):
    """An unfinished card of the board."""

    body: str
    column: str | None
    url: str | None
    documents: list[LinkedDocument]
    pull_requests: list[CardPullRequest]


class KnownAction(Output):
    """`fitsCard` is null when no card was named."""

    action: str
    effect: str
    fits_card: bool | None


class ActionList(Output):
    actions: list[KnownAction]


class ActionResult(Output):
    """With `preview`, nothing has run: show the person the command, then call again with its `runDigest`."""

    preview: bool
    action_id: str | None = None
    item: Summary | None = None
    bridge: str | None = None
    command: list[str] | None = None
    branch: str | None = None
    branches: list[str] | None = None
    params: dict[str, str] | None = None
    folder: str | None = None
    run_digest: str | None = None


class Settings(Output):
    """Which causes open an automatic item."""

    document_in_review: bool
    run_blocked: bool
    run_gave_up: bool
    run_waiting_for_person: bool
    pull_request_ready: bool
    pull_request_fix_stopped: bool
    card_paused: bool
