"""Finds the rule that an action matches. A strict rule matches if any part does. A lenient one needs every part."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from time import thread_time
from typing import Any, TypeVar

from loupe_inbox.policy import paths, rules
from loupe_inbox.policy.shell import patterns
from loupe_inbox.policy.tool_calls import ToolCall
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.commands import compile_pattern
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import Action

_CANNOT_TELL = "The inbox can't tell whether this rule applies to the action."

T = TypeVar("T")
Verdict = bool | str
"""Whether a rule matches, or else why we can't tell."""


@dataclass(frozen=True)
class Route:
    level: str
    rule: rules.Rule | None = None
    """None if no rule decided."""
    doubt: str | None = None
    """Why the action asks first although the rule, a strict one, is not sure to match."""

    @property
    def denier(self) -> str:
        return (f"The rule “{self.rule.name}”" if self.rule else "The default") + " of the project's policy"


class Matcher:
    def __init__(self, policy: rules.Policy) -> None:
        self.policy = policy
        self._rules = [_Strict(rule) if rule.is_strict else _Lenient(rule) for rule in policy.rules]

    def route(self, action: Action) -> Route:
        """The first rule that matches decides. After a strict rule that may match, the action at least asks first."""
        facts, doubted, decider = _Facts(action), None, None
        for each in self._rules:
            if (verdict := each.matches(facts)) is True:
                decider = each.rule
                break
            if verdict and not doubted:
                doubted = Route("ask-first", each.rule, f"{_CANNOT_TELL} {verdict}")
        if decider and decider.is_strict:
            return Route(decider.then, decider)
        if action.strict_only or (facts.is_plumbing and not decider):
            return doubted or Route("allow")
        level = decider.then if decider else self.policy.default
        return doubted if doubted and level != "deny" else Route(level, decider)


@lru_cache(maxsize=128)
def of(text: str) -> Matcher:
    return Matcher(rules.read(text))


class _Facts(ToolCall):
    """An action, made ready once for every rule. RE2 reads bytes."""

    def __init__(self, action: Action) -> None:
        super().__init__(action)
        self.gate = action.gate.casefold()
        self.tags = {tag.casefold() for tag in action.tags}
        self._give_up_at = thread_time() + limits.MATCHING_SECONDS

    @cached_property
    def commands(self) -> list[bytes]:
        """As it was sent, and then out of its JSON."""
        texts = dict.fromkeys([*self.as_sent, self.shell_command, self.argument_texts])
        return [each.encode(errors="replace") for each in texts if each.strip()]

    @cached_property
    def by_program(self) -> dict[str, list[patterns.Arguments]]:
        return patterns.by_program(self.script)

    @cached_property
    def paths_inside(self) -> list[bytes]:
        """Empty if any lies outside."""
        normal = {paths.normalised(path) for path in self.action.paths if path}
        return [] if any(map(paths.is_outside, normal)) else [path.encode() for path in normal]

    def in_time(self, work: Iterable[T]) -> Iterator[T]:
        """Every pattern may meet every path. A refusal is no permission, so giving up lets nothing through."""
        for each in work:
            if thread_time() > self._give_up_at:
                advice = "Check less at a time, or ask an owner to shorten the policy."
                raise InboxError("too-large", f"Matching this action against the policy takes too long. {advice}")
            yield each


class _Compiled:
    def __init__(self, rule: rules.Rule) -> None:
        self.rule = rule
        self._gates, self._tools, self._tags = set(rule.match.gate), set(rule.match.tool), set(rule.match.tags)
        self._entries = [patterns.Entry(text) for text in rule.match.runs]

    def _lacks_a_label(self, facts: _Facts) -> bool:
        return bool(
            (self._gates and facts.gate not in self._gates) or (self._tags and self._tags.isdisjoint(facts.tags))
        )


class _Strict(_Compiled):
    def __init__(self, rule: rules.Rule) -> None:
        super().__init__(rule)
        # A line break must not hide a command.
        self._commands = _compiled("(?sm)", [_as_meant(each) for each in rule.match.command])
        spellings = [each for pattern in rule.match.paths for each in paths.spellings(pattern)]
        self._paths = [(*each, compile_pattern(f"(?mi){paths.as_regex_for_lines(*each)}")) for each in spellings]
        programs = {entry.program for entry in self._entries}
        self._programs = None if any("*" in each for each in programs) else programs

    def matches(self, facts: _Facts) -> Verdict:
        if self._lacks_a_label(facts):
            return False
        if self._tools and self._tools.isdisjoint(facts.file_tool_names if self._paths else facts.tool_names):
            return False
        patterns = facts.in_time(self._commands) if self._commands else None
        if patterns and not any(each.search(command) for each in patterns for command in facts.commands):
            return False
        runs = self._matches_runs(facts) if self._entries else True
        files = runs and (self._matches_paths(facts) if self._paths else True)
        return runs if files is True else files

    def _matches_runs(self, facts: _Facts) -> Verdict:
        doubt = facts.script.doubt
        if self._programs is not None and facts.by_program.keys().isdisjoint(self._programs):
            return doubt or False
        for entry in facts.in_time(self._entries):
            for program in filter(entry.is_program, facts.by_program) if "*" in entry.program else [entry.program]:
                for arguments in facts.by_program.get(program, ()):
                    if entry.is_among(arguments):
                        return True
                    if not doubt and arguments.uncertain and entry.may_be_among(arguments):
                        doubt = "Some of its arguments are computed or cut short."
        return doubt or False

    def _matches_paths(self, facts: _Facts) -> Verdict:
        files = facts.files
        doubt = files.doubt
        for form, pattern, regex in facts.in_time(self._paths):
            if lines := files.lines(form):
                if regex.search(lines) or (by_glob := files.match_globs(form, pattern)) is True:
                    return True
                doubt = doubt or by_glob or None
        return doubt or False


class _Lenient(_Compiled):
    def __init__(self, rule: rules.Rule) -> None:
        super().__init__(rule)
        # `.` stops at a line break, or `.*` would carry a second command past the rule.
        self._commands = _compiled(
            "", [each for text in rule.match.command for each in {text, re.sub(r"(?<![\\\n])\n+\Z", "", text)}]
        )
        self._paths = _compiled("(?s)", [paths.as_regex(pattern) for pattern in rule.match.paths])
        self._cover = patterns.Cover(self._entries)

    def matches(self, facts: _Facts) -> Verdict:
        if self._lacks_a_label(facts) or (self._tools and facts.tool not in self._tools):
            return False
        if self._entries and not (self._cover.covers(facts.script) and facts.is_read_for_certain):
            return False
        if self._commands and not self._covers_commands(facts):
            return False
        if not self._paths:
            return True
        inside = facts.paths_inside
        return bool(inside) and all(any(each.search(path) for each in facts.in_time(self._paths)) for path in inside)

    def _covers_commands(self, facts: _Facts) -> bool:
        sent = facts.commands[: len(set(facts.as_sent))]
        return bool(sent) and all(any(each.fullmatch(text) for each in facts.in_time(self._commands)) for text in sent)


def _as_meant(pattern: str) -> str:
    """A YAML block adds a line break to a pattern, and people write a lone `*` for any words."""
    trimmed = pattern.rstrip("\n")
    # After a backslash, and in a class, these are no syntax.
    return (
        pattern if not trimmed or trimmed.endswith("\\") else re.sub(r"(?<=\w) \* (?![^\[]*\])", " +(?:.* )?", trimmed)
    )


def _compiled(flags: str, regexes: Sequence[str]) -> list[Any]:
    return [compile_pattern(flags + regex) for regex in regexes]
