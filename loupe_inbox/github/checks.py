"""A commit's checks: the newest run of each, and what they say together."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

State = Literal["passed", "pending", "failed"]


class Check(NamedTuple):
    """A check run, or a commit status."""

    name: str
    state: State
    is_required: bool = False
    url: str = ""
    summary: str = ""
    job_id: int | None = None
    """Of a job of GitHub Actions, whose log can be read."""


def counted(checks: Sequence[Check]) -> Sequence[Check]:
    """The required ones, where there are any."""
    return [each for each in checks if each.is_required] or checks


def verdict(checks: Sequence[Check]) -> State | None:
    """None if there are none."""
    states = {each.state for each in counted(checks)}
    order: tuple[State, ...] = ("failed", "pending", "passed")
    return next((each for each in order if each in states), None)
