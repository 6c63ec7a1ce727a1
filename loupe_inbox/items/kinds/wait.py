"""A card's automatic item: "this card waits for you", with each reason. `waits/` opens and closes it."""

from loupe_inbox.items.kinds.base import Kind

KIND = Kind(
    code="wait",
    name="Waiting",
    icon="hourglass",
    template="wait.html",
    filter_name="Card wait",
    blocks=True,
    responses=("dismiss",),
    outcomes={"declined": "dismissed"},
    ends_with_card=None,
    holds_waits=True,
)
