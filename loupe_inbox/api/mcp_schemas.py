"""The tools' schemas as MCP lists them.

An agent pays for the input schemas in every request, so they hold names, types and a few hints, and refusals teach the
rest. They use only keywords that every model's API takes. They have no bounds, and don't forbid other fields, so a
client that validates a call lets through the empty values and added fields that the server accepts.
"""

from functools import cache

from loupe_inbox.api import schemas
from loupe_inbox.api.schemas import Schema
from loupe_inbox.api.tools import Tool

_FOR_PROGRAMS = ("place", "strictOnly")

# By a field's path, or by its name wherever it is. None stands for the description that OpenAPI has.
_HINTS: dict[str, str | None] = {
    "inbox_get.itemId": "Id or number",
    "inbox_get.page": "Of replies",
    "readerSessionId": "Your sessionId: marks them read",
    "part": "See `rest`",
    "inbox_ask.sessionId": "Reuse the one that you were given",
    "inbox_ask.agentName": "Such as your folder and branch",
    "inbox_ask.context": "Markdown: what you are doing, and why you ask",
    "inbox_ask.requestId": "Makes a retry harmless",
    "inbox_ask.items.kind": None,
    "inbox_ask.items.body": "Markdown",
    "optionDetails": "One line for each option",
    "recommendedOption": "Index from 0",
    "freeText": "Default: only with no options",
    "fields": "A question's form",
    "blocking": "You can't go on without it. Default: questions and approvals",
    "wake": "Its response ends a wait, without blocking",
    "assignee": "A member's id or name",
    "inbox_ask.items.editable": "An owner may change it first",
    "inbox_ask.items.attachmentIds": "From POST /api/v1/attachments",
    "inbox_ask.items.cardIds": "From inbox_cards",
    "reviewDocumentId": "A review's target",
    "reviewPullRequestId": "Or this, with its card in cardIds",
    "inbox_ask.items.command": "Exactly as you would run it",
    "diff": "Unified, whole",
    "deadline": "2h, or an RFC 3339 time",
    "defaultOptions": "Indexes to take at the deadline",
    "suggestedActions": "Buttons to offer; see inbox_actions",
    "inbox_ask.items.suggestedActions.command": "For run-command: from your rule file",
    "proposedEntry": "The entry's YAML, if the file lacks it",
    "prompt": "For start-session",
    "inbox_wait.askId": "Default: your session's newest",
    "after": "The cursor of your last wait",
    "timeout": "Seconds",
    "gate": "Such as before-merge",
    "inbox_check.tool": "Such as Bash",
    "inbox_check.command": "Exactly as you would run it",
    "inbox_check.title": "The action, in one line",
    "paths": "Every file that it touches, from the project's folder",
    "tags": "Such as deploy",
    "inbox_list.sessionId": "Only items that this session asked or joined",
    "inbox_search.query": 'Words, "a phrase", -word or #12',
    "inbox_reply.body": "Markdown",
}
_REST = {"type": "string", "description": "Only in a result that was cut to fit: how to get the rest."}


@cache
def of_input(tool: Tool) -> Schema:
    schema = schemas.of_input(tool)
    listed = {name: each for name, each in schema["properties"].items() if name not in _FOR_PROGRAMS}
    if tool.comes_in_parts:
        listed["part"] = {"type": "string"}
    # A person is beside the agent that has these tools, and a wrong guess would put words in their mouth.
    return _shortened(schema | {"properties": listed}, tool.name, in_full=tool.needs_person)


@cache
def of_output(tool: Tool) -> Schema:
    schema = schemas.of_output(tool)
    return schema | {"properties": schema["properties"] | {"rest": _REST}}


def _shortened(schema: Schema, path: str, *, in_full: bool) -> Schema:
    short: Schema = {key: schema[key] for key in ("type", "enum", "required") if key in schema}
    if "items" in schema:
        short["items"] = _shortened(schema["items"], path, in_full=in_full)
    if "properties" in schema:
        short["properties"] = {name: _field(schema, name, path, in_full=in_full) for name in schema["properties"]}
    if isinstance(values := schema.get("additionalProperties"), dict):
        short["additionalProperties"] = _shortened(values, path, in_full=in_full)
    return short


def _field(parent: Schema, name: str, path: str, *, in_full: bool) -> Schema:
    schema, path = parent["properties"][name], f"{path}.{name}"
    short, hint = _shortened(schema, path, in_full=in_full), _HINTS.get(path, _HINTS.get(name, ""))
    if hint is None or in_full:
        hint = schema.get("description", hint)
    if "enum" in short and name not in parent.get("required", ()):
        # A client that must send every field could not leave this one empty, and Gemini takes no "" in an enum.
        hint = "|".join(short.pop("enum"))
    return short | ({"description": hint} if hint else {})
