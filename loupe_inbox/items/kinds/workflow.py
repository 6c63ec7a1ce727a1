"""A workflow question: a rule of the host asks about a card, and the host runs the option that is picked."""

from loupe_inbox.items.kinds.base import Kind

KIND = Kind(
    code="workflow",
    name="Workflow question",
    icon="workflow",
    blocks=True,
    responses=("answer",),
    ends_with_card="withdrawn",
    ends_on_hold=True,
    runs_option=True,
)
