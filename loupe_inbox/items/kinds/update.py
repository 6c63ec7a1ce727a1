"""An update: news from an agent, which a person only acknowledges."""

from loupe_inbox.items.kinds.base import Kind

KIND = Kind(
    code="update",
    name="Update",
    icon="newspaper",
    is_news=True,
    for_agents="news that needs no answer",
    accepts=("command", "diff"),
    responses=("acknowledge",),
    pilot_may=("set-aside", "snooze"),
    outcomes={"done": "acknowledged"},
)
