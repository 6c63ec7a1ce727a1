"""Reading a rule file, and naming each mistake in it with its line."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from loupe_inbox.bridge import known_agents
from loupe_inbox.bridge.rules.schema import KEYS, Rules
from loupe_inbox.protocol.commands import BUILT_IN, placeholders
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.user_folders import user_folder
from loupe_inbox.protocol.yaml_files import by_line, decoded, explained
from loupe_inbox.protocol.yaml_nodes import Outline, Place, Unreadable

_WORDING = {
    "extra_forbidden": "This key does not belong here. Check its indentation, and the `action` or `harness` beside it.",
    "string_type": 'Write text here. Text that begins with a brace or holds a colon needs quotes, as in "{name}".',
    "list_type": "Write a list of arguments, such as [make, test]. No shell splits them.",
    "string_pattern_mismatch": "A name begins with a letter, and has at most 64 letters, digits, dots, dashes and "
    "underscores.",
}
_TURN_ON_WORKTREES = "Write `worktrees: true` beside a `dir`."


class RuleError(InboxError):
    def __init__(self, problems: list[str]) -> None:
        super().__init__("invalid", "\n".join(problems))
        self.problems = problems


class RuleFile:
    """`rules` are the rules in force. Raises `RuleError` for a file that can't be used."""

    def __init__(self, path: Path | None) -> None:
        self.path = located(path)
        self.reload()

    def reload(self) -> None:
        try:
            content = self.path.read_bytes()
        except OSError as error:
            advice = "Run `loupe-inbox bridge init` in your repository, or name another file with --rules."
            raise RuleError([f"{self.path} can't be read: {error.strerror}. {advice}"]) from None
        self.rules, self._outline = parse(content, self.path)

    def folder(self, project_id: str) -> Path | None:
        project = self.rules.projects.get(project_id)
        return Path(os.path.realpath(self.path.parent / os.path.expanduser(project.dir))) if project else None

    def where(self, *place: str | int) -> str:
        return f"{self.path}, line {self._outline.line(place)}"


def located(path: Path | None) -> Path:
    return (path or user_folder("config") / "rules.yaml").absolute()


def parse(content: bytes, path: Path) -> tuple[Rules, Outline]:
    try:
        outline = Outline(decoded(content))
        rules, found = check(outline.data)
        mistakes = by_line(outline, found)
    except Unreadable as error:
        rules, mistakes = None, [error.mistake]
    if mistakes or rules is None:
        raise RuleError([f"{path}, line {line}: {message}" for line, message in mistakes])
    return rules, outline


def check(data: Any) -> tuple[Rules | None, list[tuple[Place, str]]]:
    for section, key in [("accounts", "harness"), ("accounts", "permissions"), ("work", "action")]:
        data = _in_lower_case(data, section, key)
    found = list(_broken_references(data))
    try:
        return Rules.model_validate(data), found
    except ValidationError as error:
        mistakes = [
            (place, _for_account(data, place) or _for_pasted_key(data, place) or _for_pipeline(data, place) or why)
            for place, why in explained(error, KEYS, _WORDING)
        ]
        return None, [*mistakes, *found]


def _for_pasted_key(data: Any, place: Place) -> str | None:
    """With a no-break space after its colon, YAML reads a key and its value as one text."""
    for key in place:
        data = data.get(key) if isinstance(data, dict) else None
    is_pasted = isinstance(data, str) and ":\xa0" in data
    return "A no-break space follows a colon here. Type a plain one." if is_pasted else None


def _for_account(data: Any, place: Place) -> str | None:
    """A more exact fix than the usual one, for a mistake at this place."""
    if len(place) != 3 or place[0] != "accounts":
        return None
    account = _mapping(_mapping(data, "accounts"), str(place[1]))
    match place[2], account.get("harness"):
        case "args", "acp" | "command":
            return "This harness has no `args`. Put them at the end of `start`."
        case "start", "acp" if not isinstance(account.get("start"), list):
            return "Write the agent's program and arguments as a list, such as [gemini, --acp]. No shell splits them."
        case "harness", harness:
            agents = (each for each in known_agents.ALL if each.start and each.program == harness)
            return next((f"{each.name} runs under `acp`. Write `{each.account}`." for each in agents), None)
    return None


def _for_pipeline(data: Any, place: Place) -> str | None:
    if len(place) != 3 or (place[0], place[2]) != ("work", "pipeline"):
        return None
    if isinstance(_mapping(_mapping(data, "work"), str(place[1])).get("pipeline"), str | list):
        return "Write keys and values, such as {deliver: local}, or nothing for the defaults. For none, remove the key."
    return None


def _in_lower_case(data: Any, section: str, key: str) -> Any:
    """`key` may choose what kind an entry of the section is, so it is settled before anything reads the entry."""
    if not isinstance(data, dict) or not isinstance(entries := data.get(section), dict):
        return data
    lowered = {
        name: entry | {key: entry[key].lower()}
        for name, entry in entries.items()
        if isinstance(entry, dict) and isinstance(entry.get(key), str)
    }
    return data | {section: entries | lowered}


Found = Iterator[tuple[Place, str]]


def _broken_references(data: Any) -> Found:
    accounts = _mapping(data, "accounts")
    for name in accounts:
        for key in ("start", "resume", "interactive"):
            yield from _unknown(_mapping(accounts, name).get(key), ("accounts", name, key), [*BUILT_IN, "sessionId"])
    if launcher := _mapping(data, "launch").get("command"):
        yield from _unknown(launcher, ("launch", "command"), ["script"])
        if isinstance(launcher, list) and "script" not in placeholders(map(str, launcher)):
            yield ("launch", "command"), 'One argument must hold "{script}", the file that the terminal runs.'
    for name, entry in _mapping(data, "work").items():
        if isinstance(entry, dict):
            yield from _of_entry(entry, ("work", name), data)


def _of_entry(entry: dict[str, Any], place: Place, data: dict[str, Any]) -> Found:
    if entry.get("action") == "command":
        yield from _unknown(entry.get("run"), (*place, "run"), [*BUILT_IN, *_mapping(entry, "params")])
        return
    yield from _unknown(entry.get("prompt"), (*place, "prompt"), BUILT_IN)
    has_worktrees = _has_worktrees(_mapping(data, "projects"))
    yield from _of_steps(_mapping(entry, "steps"), (*place, "steps"), has_worktrees)
    if "pipeline" in entry and not has_worktrees:
        yield (*place, "pipeline"), f"A pipeline needs a worktree for each session. {_TURN_ON_WORKTREES}"
    if _mapping(entry, "steps").get("verify") and "pipeline" not in entry:
        yield (*place, "steps", "verify"), "Only a pipeline runs these steps. Write `pipeline:` beside `steps`."
    account = entry.get("account") or "default"
    if "prompt" in entry and isinstance(account, str) and account not in _mapping(data, "accounts"):
        example = f"{account}: {known_agents.ALL[0].account}"
        yield (*place, "account"), f"There is no account named {account}. Add `{example}` under `accounts`."
    if entry.get("action") == "interactive" and not data.get("launch"):
        yield (*place, "action"), "An interactive session needs `launch`, the command that opens a terminal."


def _has_worktrees(projects: dict[str, Any]) -> bool:
    written = (str(_mapping(projects, id).get("worktrees") or "false").lower() for id in projects)
    return any(each not in ("false", "no", "off", "0", "f", "n") for each in written)


def _of_steps(steps: dict[str, Any], place: Place, has_worktrees: bool) -> Found:
    for key in ("setup", "cleanup"):
        if steps.get(key) and not has_worktrees:
            yield (*place, key), f"These steps run in a session's worktree. {_TURN_ON_WORKTREES}"
    # Other braces are left alone, so that a step may hold `${LOUPE_PORT}` for a shell.
    for key, listed in steps.items():
        for name in sorted(placeholders([str(listed)]) & {*BUILT_IN, "sessionId"}):
            yield (*place, key), f"A step has no placeholders, such as {{{name}}}. Have it read LOUPE_BRANCH instead."


def _unknown(value: Any, place: Place, known: Sequence[str]) -> Found:
    if isinstance(value, list):
        for index, each in enumerate(value):
            yield from _unknown(each, (*place, index), known)
    elif isinstance(value, str):
        for name in sorted(placeholders([value]) - set(known)):
            yield place, f"{{{name}}} is no placeholder here. Use one of {', '.join(known)}, or double the braces."


def _mapping(data: Any, key: str) -> dict[str, Any]:
    found = data.get(key) if isinstance(data, dict) else None
    return found if isinstance(found, dict) else {}
