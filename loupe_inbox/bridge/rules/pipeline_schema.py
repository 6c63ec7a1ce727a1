"""The schema of an entry's `pipeline`."""

import re
from typing import Annotated, Any, get_args

from pydantic import AfterValidator, BeforeValidator, model_validator

from loupe_inbox.bridge.rules.section import Section
from loupe_inbox.protocol.coercion import mistake
from loupe_inbox.protocol.pipelines import Delivery, GateName, MergePolicy, Settings

_DEFAULT = Settings()
_MOST_BOTS = 100
_LOGIN = re.compile(r"@?(?:app/)?([a-z0-9][a-z0-9_-]{0,99})(?:\[bot\])?")


def _one_of(choices: Any) -> BeforeValidator:
    *others, last = names = get_args(choices)

    def chosen(text: Any) -> str:
        name = re.sub(r"[\s_]+", "-", text.strip().lower()) if isinstance(text, str) else ""
        if name not in names:
            raise mistake("", f"Write one of {', '.join(others)} or {last}.")
        return name

    return BeforeValidator(chosen)


def _at_most(most: int) -> AfterValidator:
    def within(number: int) -> int:
        if not 0 <= number <= most:
            raise mistake("", f"Write a whole number from 0 to {most:,}.")
        return number

    return AfterValidator(within)


def _list_like(example: str) -> BeforeValidator:
    def listed(value: Any) -> Any:
        if not isinstance(value, list):
            raise mistake("", f"Write a list, such as {example}.")
        return value

    return BeforeValidator(listed)


def _login(text: Any) -> str:
    """GitHub shows one bot as `name`, `name[bot]` and `app/name`, and ignores letter case."""
    if not isinstance(text, str) or not (found := _LOGIN.fullmatch(text.strip().lower())):
        raise mistake("", 'Write one GitHub login, such as "coderabbitai[bot]", with commas between logins.')
    return found[1]


def _each_once(names: list[str]) -> list[str]:
    if len(distinct := list(dict.fromkeys(names))) > _MOST_BOTS:
        raise mistake("", f"Name at most {_MOST_BOTS}.")
    return distinct


Gates = Annotated[list[Annotated[GateName, _one_of(GateName)]], _list_like("[before-merge]")]
Logins = Annotated[list[Annotated[str, BeforeValidator(_login)]], _list_like('["coderabbitai[bot]"]')]


class Pipeline(Section):
    deliver: Annotated[Delivery, _one_of(Delivery)] = _DEFAULT.deliver
    merge: Annotated[MergePolicy, _one_of(MergePolicy)] = _DEFAULT.merge
    gates: Annotated[Gates, AfterValidator(_each_once)] = _DEFAULT.gates
    fix_rounds: Annotated[int, _at_most(100)] = _DEFAULT.fix_rounds
    conflict_attempts: Annotated[int, _at_most(100)] = _DEFAULT.conflict_attempts
    ci_log_lines: Annotated[int, _at_most(2000)] = _DEFAULT.ci_log_lines
    review_bots: Annotated[Logins, AfterValidator(_each_once)] = _DEFAULT.review_bots
    draft: bool = _DEFAULT.draft
    finish_card: bool = _DEFAULT.finish_card
    pick: bool = _DEFAULT.pick

    @model_validator(mode="after")
    def _fits_its_delivery(self) -> "Pipeline":
        if self.deliver == "local" and self.merge == "github-auto-merge":
            fix = "Write `deliver: pull-request` beside it, or use when-green."
            raise mistake("merge", f"github-auto-merge needs a pull request, and this pipeline merges locally. {fix}")
        if self.deliver == "local" and "before-pr" in self.gates:
            fix = "Write `deliver: pull-request` beside it, or use before-merge."
            raise mistake("gates", f"before-pr needs a pull request, and this pipeline merges locally. {fix}")
        return self
