"""Reading the JSON that a person typed. Each mistake is named, with its place."""

import json
import re
from decimal import Decimal
from typing import Any

from loupe_inbox.protocol import limits
from loupe_inbox.protocol.errors import InboxError

_TOKEN = re.compile(r'("(?:[^"\\]|\\.)*+")(\s*+:)?|[{}]|-?(?:Infinity|NaN|\d[\d.eE+-]*+)', re.DOTALL)
_LONGEST_NUMBER = 4_000
_ADVICE = {
    "Expecting property name": "A name in double quotes should come here.",
    "Expecting value": "A value should come here: text in double quotes, a number, true, false or null.",
    "Expecting ','": "A comma or a closing bracket is missing before this.",
    "Expecting ':'": "A colon should follow the name.",
    "Unterminated string": "This text has no closing quote.",
    "Invalid control": "Text can't hold a line break or a tab. Write \\n or \\t, or close the quote.",
    "Invalid \\": "A backslash in text must be written twice: \\\\.",
    "Extra data": "Nothing may follow the closing brace.",
}


def read(text: str) -> dict[str, Any]:
    try:
        # Numbers wait for `_check_tokens`, which knows where they stand.
        if not isinstance(json.loads(text, parse_int=str, parse_float=str), dict):
            raise _mistake(text, len(text) - len(text.lstrip()), "They must be an object, in { and }.")
    except json.JSONDecodeError as error:
        raise _mistake(text, *_explained(text, error)) from None
    except RecursionError:
        raise _mistake(text, 0, f"They are nested more than {limits.ARGUMENTS_DEPTH} deep.") from None
    _check_tokens(text)
    return dict(json.loads(text))


def _explained(text: str, error: json.JSONDecodeError) -> tuple[int, str]:
    before, here = text[: error.pos].rstrip(), text[error.pos : error.pos + 1]
    if "trailing comma" in error.msg or (before.endswith(",") and here in ("}", "]")):
        return text.rindex(",", 0, error.pos + 1), "Remove this comma: none may follow the last entry."
    if here and here in "“”„‘’«»'":
        return error.pos, f'JSON takes only straight double quotes ("), and this is {here}.'
    if error.msg.startswith(("Unterminated", "Invalid control")):
        start = text.rfind('"', 0, error.pos + 1)
        if curly := re.compile("[^\n“”]*+[“”]").match(text, start):
            return curly.end() - 1, 'This text must close with a straight double quote (").'
    return error.pos, next((advice for start, advice in _ADVICE.items() if error.msg.startswith(start)), error.msg)


def _check_tokens(text: str) -> None:
    """Python would keep only the last of two equal names, and round a long number, without a word."""
    names: list[set[str]] = []
    for token in _TOKEN.finditer(text):
        if token[0] == "{":
            names.append(set())
        elif token[0] == "}":
            names.pop()
        elif token[2]:
            if (name := json.loads(token[1])) in names[-1]:
                raise _mistake(text, token.start(), f"{limits.clipped(token[1], 60)} is there twice. Keep one.")
            names[-1].add(name)
        elif not token[1] and not _is_exact(token[0]):
            raise _mistake(text, token.start(), "This number can't be kept as it is. Shorten it, or put it in quotes.")


def _is_exact(number: str) -> bool:
    if len(number) > _LONGEST_NUMBER or number[-1].isalpha() or re.search(r"[eE][+-]?\d{4}", number):
        return False
    return number.lstrip("-").isdecimal() or Decimal(number) == Decimal(repr(float(number)))


def _mistake(text: str, at: int, advice: str) -> InboxError:
    line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
    return InboxError("invalid", f"The arguments have a mistake at line {line}, column {column}. {advice}", "arguments")
