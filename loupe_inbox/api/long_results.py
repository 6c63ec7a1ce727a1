"""Cuts a result to what a model's client will show, and says in `rest` how to get the remainder.

A tool that only reads is called again for the next part. Any other result keeps the items that matter most, and points
to `inbox_get` and `inbox_list`. The cut depends on nothing but the result, so a repeated request is cut alike.
"""

import json
import re
import sys
import zlib
from collections.abc import Iterable
from typing import Any

from loupe_inbox.api import json_parts
from loupe_inbox.api.json_parts import Position, dumps, size
from loupe_inbox.items.delivery import Cut
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.coercion import as_path
from loupe_inbox.protocol.errors import InboxError

Json = dict[str, Any]

# Clients add a few words of their own.
_WHOLE = limits.MCP_RESULT - 1_000
_ROOM = _WHOLE - 1_000
_NAMED = 50

_RESPONSE = ("values", "answerText", "closeNote", "edited", "review", "options", "attachments")
_FIRST = ("next", "note", *_RESPONSE, "replies", "command")
_IDENTITY = ("itemId", "cardId", "revision", "closedAt", "selectedOptions", *_RESPONSE, "runDigest")
_PART = re.compile(r"([0-9a-f]{8})((?:-[0-9]{1,9}){1,9})")
_READ_IT = "inbox_get, giving your sessionId as readerSessionId"
_READ_FIRST = "First read the items that `rest` names. "
# The start of a command is another command, and some of a form's picks are another answer.
_WHOLE_OR_EMPTY = {"edited": {"command": None, "arguments": None}, "values": None}


def fit(text: str, *, in_parts: bool, part: object = None) -> tuple[str, Cut | None]:
    """The JSON to send and, unless that is the whole result, what it holds."""
    if not part and json_parts.length(text) <= _WHOLE:
        return text, None
    result = _in_reading_order(json.loads(text))
    shown, rest, cut = _one_part(result, part) if in_parts else _shortened(result)
    return dumps(({"rest": f"This result is cut to fit. {rest}"} if rest else {}) | shown), cut


def _in_reading_order(result: Json) -> Json:
    """What people wrote comes before what the agent wrote."""
    ordered = {name: result[name] for name in _FIRST if name in result} | result
    ordered = _splittable(ordered) | ({"edited": _splittable(result["edited"])} if result.get("edited") else {})
    return ordered | {name: list(map(_in_reading_order, result[name])) for name in _lists_of_items(result)}


def _splittable(holder: Json) -> Json:
    """A part of a call's arguments would pass for the whole. A part of their JSON does not."""
    if size(holder.get("arguments")) <= json_parts.SHORT:
        return holder
    return holder | {"arguments": None, "argumentsJson": dumps(holder["arguments"])}


def _lists_of_items(result: Json) -> list[str]:
    return [name for name in ("items", "sessionItems") if name in result]


def _one_part(result: Json, part: object) -> tuple[Json, str, Cut]:
    start = _start_of(result, part) if part else ()
    shown, end = json_parts.take(result, start, _ROOM)

    # Only the part before gives out a part's name, so whoever reaches an item's last reply has had all that came first.
    def ends_here(before: Position, item: Json) -> bool:
        last_reply = (*before, list(item).index("replies"), sys.maxsize)
        return start < last_reply and (end is None or last_reply < end)

    responses = {item["itemId"]: 0 for at, item in _subjects(result) if "replies" in item and ends_here(at, item)}
    cut = Cut(_ids(item for _, item in _subjects(shown)), responses)
    if end is None:
        return shown, "", cut
    # Nobody can confirm a command before they have seen all of it.
    shown |= {name: value for name, value in {"runDigest": None, "hasMore": True}.items() if name in shown}
    subject = next(item for at, item in _subjects(result) if end[: len(at)] == at)
    name = "-".join([_identity(subject), *map(str, end)])
    where = as_path(json_parts.path(result, end))
    more = f'Call this tool again with the same arguments and part="{name}", until a result has no `rest`.'
    return shown, f"It stops in {where}, and any long text or list after that shows empty. {more}", cut


def _subjects(result: Json) -> list[tuple[Position, Json]]:
    """The entries of a page, or else the result itself, each with its position."""
    if "items" not in result:
        return [((), result)]
    return [((list(result).index("items"), index), item) for index, item in enumerate(result["items"])]


def _identity(subject: Json) -> str:
    """It changes when parts that were sent earlier no longer belong with the later ones."""
    return f"{zlib.crc32(json.dumps([subject.get(name) for name in _IDENTITY]).encode()):08x}"


def _start_of(result: Json, part: object) -> Position:
    if not (isinstance(part, str) and (found := _PART.fullmatch(part.strip()))):
        raise InboxError("invalid", "Leave this out, or send the part that a result's `rest` named.", "part")
    position = tuple(map(int, found[2].split("-")[1:]))
    # An entry of a page is looked for, since newer ones may have moved it.
    for at, subject in _subjects(result):
        if _identity(subject) == found[1]:
            return (*at, *position[len(at) :])
    raise InboxError("stale", "The result has changed since the earlier parts. Start again, without part.", "part")


def _shortened(result: Json) -> tuple[Json, str, Cut]:
    name = next((each for each in ("sessionItems", "items") if each in result), None)
    if name is None:
        shown = _within(result, _ROOM)
        if shown.get("edited") != result.get("edited") and "next" in shown:
            shown["next"] = _READ_FIRST + shown["next"]
        return shown, f"Read item {result.get('number')} whole with {_READ_IT}.", _cut([result], [shown])

    items, head = result[name], json_parts.take(result | {name: []}, (), _ROOM * 3 // 4)[0]
    # A session's inbox and a long ask have what is unread first already.
    is_ordered = name == "sessionItems" or result.get("moreItems")
    by_need = items if is_ordered else sorted(items, key=_newest_news, reverse=True)
    kept = _those_that_fit(by_need, _ROOM - size(head))
    shown = head | {name: [kept[item["itemId"]] for item in items if item["itemId"] in kept]}
    cut = _cut(items, shown[name])

    missed = [item["number"] for item in by_need if _newest_news(item) and cut.responses.get(item["itemId"]) != 0]
    rest = f"{name} holds {len(kept)} of {len(items)} items."
    if missed:
        numbers = ", ".join(map(str, missed[:_NAMED])) + (" and more" if missed[_NAMED:] else "")
        rest += f" These have a response or replies that it leaves out: {numbers}. Read each with {_READ_IT}."
    if name == "items":
        rest += f' For all of them, call inbox_list with askId="{result["askId"]}" and readerSessionId.'
        shown["next"] = (_READ_FIRST if missed else "") + shown["next"]
        shown["moreItems"] = shown.get("moreItems", False) or len(kept) < len(items)
    else:
        rest += " For all of them, call inbox_list with your session as sessionId and readerSessionId."
        shown["moreSessionItems"] |= len(kept) < len(items)
    return shown, rest, cut


def _newest_news(item: Json) -> str:
    return max([item["closedAt"] or "", *(reply["createdAt"] for reply in item["replies"])])


def _those_that_fit(items: list[Json], room: int) -> dict[str, Json]:
    """No item takes more than half of the room from the others."""
    kept, most = {}, (room if len(items) == 1 else room // 2) - 1
    for item in items:
        shown = _within(item, most)
        if (needed := size(shown) + 1) <= room:
            kept[item["itemId"]], room = shown, room - needed
    return kept


def _within(item: Json, room: int) -> Json:
    """An item or a check's result. Its oldest replies go first, since the newest outrank them."""
    if size(item) <= room:
        return item
    if "replies" not in item:
        return dict(json_parts.take(item, (), room)[0])
    shown: Json = json_parts.take(item | {"replies": []}, (), room)[0]
    shown |= {name: empty for name, empty in _WHOLE_OR_EMPTY.items() if shown.get(name) != item.get(name)}
    room -= size(shown)
    for reply in reversed(item["replies"]):
        if (room := room - size(reply) - 1) < 0:
            break
        shown = shown | {"replies": [reply, *shown["replies"]]}
    return shown


def _cut(whole: list[Json], shown: list[Json]) -> Cut:
    by_id, responses = {item.get("itemId"): item for item in whole}, {}
    for item in shown:
        was = by_id[item.get("itemId")]
        if "replies" in item and all(item.get(name) == was.get(name) for name in ("note", *_RESPONSE)):
            responses[item["itemId"]] = len(was["replies"]) - len(item["replies"])
    return Cut(_ids(shown), responses)


def _ids(items: Iterable[Json]) -> set[str]:
    return {item["itemId"] for item in items if item.get("itemId")}
