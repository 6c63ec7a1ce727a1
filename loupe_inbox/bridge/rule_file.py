"""Reading a rule file, and naming each mistake in it with its line."""

import os
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import platformdirs
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from loupe_inbox.bridge import references
from loupe_inbox.bridge.outline import Mistake, Outline, Place, Unreadable
from loupe_inbox.bridge.rules import KEYS, Rules
from loupe_inbox.wire.errors import InboxError


class RuleError(InboxError):
    def __init__(self, problems: list[str]) -> None:
        super().__init__("invalid", "\n".join(problems))
        self.problems = problems


class RuleFile:
    """`rules` are the rules in force. Raises `RuleError` for a file that can't be used."""

    def __init__(self, path: Path | None) -> None:
        self.path = (path or default_path()).absolute()
        self.reload()

    def reload(self) -> None:
        try:
            content = self.path.read_bytes()
        except OSError as error:
            advice = "Write your rules there, or name another file with --rules."
            raise RuleError([f"{self.path} can't be read: {error.strerror}. {advice}"]) from None
        try:
            outline = Outline(decoded(content))
            rules, mistakes = read(outline)
        except Unreadable as error:
            rules, mistakes = None, [error.mistake]
        if rules is None:
            raise RuleError([f"{self.path}, line {line}: {message}" for line, message in mistakes])
        self.rules: Rules = rules
        self._outline = outline

    def folder(self, project_id: str) -> Path | None:
        project = self.rules.projects.get(project_id)
        return Path(os.path.realpath(self.path.parent / os.path.expanduser(project.dir))) if project else None

    def where(self, *place: str) -> str:
        return f"{self.path}, line {self._outline.line(place)}"


def default_path() -> Path:
    return platformdirs.user_config_path("loupe-inbox", appauthor=False) / "rules.yaml"


def decoded(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Unreadable(line, "This is not UTF-8 text. Save the file as UTF-8.") from None


def read(outline: Outline) -> tuple[Rules | None, list[Mistake]]:
    rules, found = check(outline.data)
    mistakes = outline.mistakes + [Mistake(outline.line(place), f"{_named(place)}{text}") for place, text in found]
    return None if mistakes else rules, sorted(mistakes)


def check(data: Any) -> tuple[Rules | None, list[tuple[Place, str]]]:
    found = list(references.broken(data))
    try:
        return Rules.model_validate(data), found
    except ValidationError as error:
        return None, [*_explained(error), *found]


def _explained(error: ValidationError) -> Iterator[tuple[Place, str]]:
    for each in error.errors(include_url=False):
        field = each.get("ctx", {}).get("field", "") if isinstance(each["input"], dict) else ""
        parts = [*each["loc"], field]
        yield tuple(part for part in parts if part != "" and not str(part).startswith("[")), _explain(each)


def _explain(error: ErrorDetails) -> str:
    match error["type"]:
        case "extra_forbidden" if error["loc"][-1] in KEYS:
            return "This key does not belong here. Check its indentation, and the `action` or `harness` beside it."
        case "extra_forbidden":
            nearest = get_close_matches(str(error["loc"][-1]), KEYS, n=1)
            return f"There is no such key. {f'Did you mean {nearest[0]}?' if nearest else 'Remove it.'}"
        case "missing":
            return "This key is required."
        case "string_type":
            return 'Write text here. Text that begins with a brace or holds a colon needs quotes, as in "{name}".'
        case "list_type":
            return "Write a list of arguments, such as [make, test]. No shell splits them."
        case "choice" if isinstance(error["input"], dict):
            return error["msg"]
        case "choice" | "dict_type" | "model_type":
            return "Write keys and values here."
        case "too_short" | "string_too_short":
            return "This can't be empty."
        case "string_pattern_mismatch":
            return "A name begins with a letter, and has at most 64 letters, digits, dots, dashes and underscores."
        case "bool_parsing" | "bool_type":
            return "Write true or false."
        case "int_parsing" | "int_type":
            return "Write a whole number."
        case _:
            return error["msg"].rstrip(".") + "."


def _named(place: Place) -> str:
    path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in place).removeprefix(".")
    return f"{path}: " if path else ""
