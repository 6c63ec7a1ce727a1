"""Finds the rule that an action matches. A strict rule matches if any part does. A lenient one needs every part."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from time import thread_time
from typing import Any

from loupe_inbox.policy import paths, rules
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.commands import compile_pattern
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import Action

STRICT = ("deny", "ask-first")


class Matcher:
    def __init__(self, policy: rules.Policy) -> None:
        self.policy = policy
        self._rules = [_Compiled(rule) for rule in policy.rules]

    def route(self, action: Action) -> tuple[str, rules.Rule | None]:
        """The level, and the first rule that matches. With none, the level is the policy's default."""
        facts = _Facts(action)
        rule = next((each.rule for each in self._rules if each.matches(facts)), None)
        return rule.then if rule else self.policy.default, rule


@lru_cache(maxsize=128)
def of(text: str) -> Matcher:
    return Matcher(rules.read(text))


class _Facts:
    """An action, made ready once for every rule. RE2 reads bytes."""

    def __init__(self, action: Action) -> None:
        self.names = {
            "gate": {action.gate.casefold()},
            "tool": {action.tool.casefold()},
            "tags": {tag.casefold() for tag in action.tags},
        }
        self.command = action.command.encode() if action.command.strip() else None
        normal = {paths.normalised(path) for path in action.paths if path}
        self.inside = [path.encode() for path in normal if not paths.is_outside(path)]
        self.outside = [path.encode() for path in normal if paths.is_outside(path)]
        self._give_up_at = thread_time() + limits.MATCHING_SECONDS

    def in_time(self, patterns: list[Any]) -> Iterator[Any]:
        """Every pattern may meet every path. A refusal is no permission, so giving up lets nothing through."""
        for pattern in patterns:
            if thread_time() > self._give_up_at:
                advice = "Check fewer paths at a time, or ask an owner to shorten the policy."
                raise InboxError("too-large", f"Matching this action against the policy takes too long. {advice}")
            yield pattern


class _Compiled:
    def __init__(self, rule: rules.Rule) -> None:
        match = rule.match
        self.rule = rule
        self._is_strict = rule.then in STRICT
        self._names = [(field, set(names)) for field in ("gate", "tool", "tags") if (names := getattr(match, field))]
        # A line break must neither hide a command from a strict rule, nor let `.*` carry one past a lenient rule.
        self._commands = _compiled("(?sm)" if self._is_strict else "", match.command)
        self._paths = _compiled("(?si)" if self._is_strict else "(?s)", match.paths)
        # Where an outside path meets the project's folder is unknown, so a strict rule tries it from every folder on.
        anywhere = [f"(?:^|/){regex.removeprefix('^')}" for regex in match.paths]
        self._outside_paths = _compiled("(?si)", anywhere if self._is_strict else [])

    def matches(self, facts: _Facts) -> bool:
        for field, names in self._names:
            if names.isdisjoint(facts.names[field]):
                return False
        if self._commands and not self._matches_command(facts):
            return False
        return not self._paths or self._matches_paths(facts)

    def _matches_command(self, facts: _Facts) -> bool:
        if (command := facts.command) is None:
            return False
        patterns = facts.in_time(self._commands)
        return any(each.search(command) if self._is_strict else each.fullmatch(command) for each in patterns)

    def _matches_paths(self, facts: _Facts) -> bool:
        inside = (any(each.search(path) for each in facts.in_time(self._paths)) for path in facts.inside)
        if self._is_strict:
            outside = (each.search(path) for path in facts.outside for each in facts.in_time(self._outside_paths))
            return any(inside) or any(outside)
        return bool(facts.inside) and not facts.outside and all(inside)


def _compiled(flags: str, regexes: Sequence[str]) -> list[Any]:
    return [compile_pattern(flags + regex) for regex in regexes]
