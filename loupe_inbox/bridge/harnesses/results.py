"""Parsing the JSON result that a worker prints at the end of its run."""

import json
import re
from contextlib import suppress
from typing import Any

from loupe_inbox.bridge.jobs import Outcome
from loupe_inbox.protocol import coercion, limits
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import Suggestion
from loupe_inbox.protocol.pipelines import FEEDBACK_A_ROUND

STATES = {"finished": "succeeded"} | {same: same for same in ("blocked", "gave-up", "waiting-for-person")}
# Suggestions and replies are left loose: a harness fails the whole result for one that breaks the schema.
SCHEMA = {
    "type": "object",
    "properties": {
        "status": {"type": "string", "enum": list(STATES)},
        "summary": {"type": "string"},
        "reason": {"type": "string"},
        "title": {"type": "string"},
        "suggestedActions": {"type": "array", "items": {"type": "object"}},
        "replies": {"type": "array", "items": {"type": "object"}},
    },
    "required": ["status", "summary"],
}
_NUMBER = re.compile(r"(?i)(?:comment )?#?([0-9]{1,9})(?:\.0)?")


def outcome_of(result: Any) -> Outcome | None:
    """None for anything that is not a result."""
    match result:
        case {"status": str(status), "summary": str(summary)} if status in STATES:
            reason, title = (text if isinstance(text := result.get(key), str) else "" for key in ("reason", "title"))
            replies = _replies(result.get("replies"))
            return {
                "state": STATES[status],
                "output": summary if reason in summary else f"{summary}\n\n{reason}",
                "title": title,
                "suggested_actions": _well_formed(result.get("suggestedActions")),
            } | ({"replies": replies} if replies else {})
    return None


def from_json(text: str) -> Any:
    try:
        return json.loads(text.lstrip("\ufeff"))
    except (ValueError, RecursionError):
        return None


def in_message(message: str) -> Any:
    """The JSON that a model's message ends with, on one line or several, in a code fence or not."""
    lines = message.strip().removesuffix("```").split("\n")
    starts = [index for index, line in enumerate(lines) if line.startswith("{")][-20 - FEEDBACK_A_ROUND :]
    return next(filter(None, (from_json("\n".join(lines[index:])) for index in reversed(starts))), None)


def _replies(given: Any) -> list[dict[str, Any]]:
    """The last one for each number. A text is not cut here, since half of a secret could no longer be masked."""
    given = from_json(given) if isinstance(given, str) else given
    kept = {}
    for each in given if isinstance(given, list) else [given]:
        if isinstance(each, dict) and (found := _NUMBER.fullmatch(str(each.get("number")).strip())):
            texts = (text for key in ("text", "reply", "body") if isinstance(text := each.get(key), str))
            is_done = str(each.get("done")).lower() in ("true", "yes")
            kept[int(found[1])] = {"number": int(found[1]), "text": next(texts, ""), "done": is_done}
    return list(kept.values())[:FEEDBACK_A_ROUND]


def _well_formed(suggestions: Any) -> list[Any]:
    kept = []
    for each in suggestions if isinstance(suggestions, list) else []:
        with suppress(InboxError):
            kept.append(coercion.read(Suggestion, each).model_dump(mode="json", by_alias=True, exclude_unset=True))
    return kept[: limits.SUGGESTIONS]
