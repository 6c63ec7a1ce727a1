"""Validation and error messages that the policy and the rule file share."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import BeforeValidator, ValidationError
from pydantic_core import ErrorDetails

from loupe_inbox.protocol import commands, durations
from loupe_inbox.protocol.coercion import as_path, mistake
from loupe_inbox.protocol.yaml_nodes import Mistake, Outline, Place, Unreadable


def _span(text: Any) -> float:
    if not isinstance(text, str) or (seconds := durations.seconds(text)) is None:
        raise mistake("", "Write a span of time with its unit, such as 90s, 10m or 1h.")
    if not seconds:
        raise mistake("", "A timeout must be longer than 0s.")
    return seconds


Span = Annotated[float, BeforeValidator(_span)]


def pattern(text: str) -> str:
    if re.search("[\x00-\x08\x0b\x0c\x0e-\x1f]", text):
        raise mistake("", r"In double quotes YAML turns \b and the like into control characters. Use single quotes.")
    try:
        commands.compile_pattern(text)
    except ValueError as error:
        raise mistake("", f"This is not an RE2 pattern: {error}.") from None
    return text


def decoded(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Unreadable(line, "This is not UTF-8 text. Save the file as UTF-8.") from None


def by_line(outline: Outline, found: list[tuple[Place, str]]) -> list[Mistake]:
    named = [Mistake(outline.line(place), f"{as_path(place)}: {text}" if place else text) for place, text in found]
    return sorted(outline.mistakes + named)


def explained(error: ValidationError, keys: Collection[str], wording: dict[str, str]) -> Iterator[tuple[Place, str]]:
    """`keys` are all that the file knows, and `wording` is its own for some types of error."""
    for each in error.errors(include_url=False):
        field = each.get("ctx", {}).get("field", "") if isinstance(each["input"], dict) else ""
        place = tuple(part for part in [*each["loc"], field] if part != "" and not str(part).startswith("["))
        yield place, _explain(each, keys, wording)


def _explain(error: ErrorDetails, keys: Collection[str], wording: dict[str, str]) -> str:
    match error["type"]:
        case "extra_forbidden" if error["loc"][-1] not in keys:
            nearest = get_close_matches(str(error["loc"][-1]), keys, n=1)
            return f"There is no such key. {f'Did you mean {nearest[0]}?' if nearest else 'Remove it.'}"
        case own if own in wording:
            return wording[own]
        case "missing":
            return "This key is required."
        case "choice" if isinstance(error["input"], dict):
            return error["msg"]
        case "choice" | "dict_type" | "model_type":
            return "Write keys and values here."
        case "too_short" | "string_too_short":
            return "This can't be empty."
        case "bool_parsing" | "bool_type":
            return "Write true or false."
        case "int_parsing" | "int_type":
            return "Write a whole number."
        case _:
            return error["msg"].rstrip(".") + "."
