"""A session's working time, cost and runs, each beside its budget."""

from dataclasses import dataclass

from loupe_inbox.runs.sessions import queries
from loupe_inbox.web.runs import labels
from loupe_inbox.web.session.scene import Scene


@dataclass(frozen=True)
class Figure:
    name: str
    spent: str
    allowed: str = ""
    share: float = 0


def figures(scene: Scene) -> list[Figure]:
    runs, allowed = scene.runs, queries.allowed(scene.session)
    if not runs:
        return []
    spent = queries.spent(runs)
    has_cost = allowed.dollars or queries.dollars(runs) is not None
    found = [
        Figure(name, show(amount), show(limit), min(1, amount / limit)) if limit else Figure(name, show(amount))
        for name, amount, limit, show in [
            ("Time", queries.worked_seconds(runs), allowed.seconds, labels.duration),
            ("Cost", spent.dollars, allowed.dollars, labels.cost),
            ("Runs", spent.runs, allowed.runs, "{:,}".format),
        ]
        if has_cost or name != "Cost"
    ]
    tokens = labels.tokens(sum(run.input_tokens or 0 for run in runs), sum(run.output_tokens or 0 for run in runs))
    return [*found, Figure("Tokens", tokens.replace(" tokens", "").replace(" token", ""))] if tokens else found
