"""A to-do: something that only a person can do."""

from loupe_inbox.items.kinds.base import Kind

KIND = Kind(
    code="todo",
    name="To-do",
    icon="square-check",
    for_agents="something to do by hand",
    accepts=("suggested_actions",),
    responses=("done", "decline"),
    changeable=True,
    pilot_may=("set-aside", "snooze"),
)
