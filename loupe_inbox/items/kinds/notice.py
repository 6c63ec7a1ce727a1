"""A notice: Loupe reports a fault, such as that no bridge can take work."""

from loupe_inbox.items.kinds.base import Kind

KIND = Kind(
    code="notice",
    name="Notice",
    icon="info",
    filter_name=None,
    responses=("dismiss",),
    outcomes={"declined": "dismissed"},
    ends_with_card=None,
)
