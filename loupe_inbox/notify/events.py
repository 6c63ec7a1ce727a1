"""Changes to a project's notification settings."""

from loupe_inbox.core.events import Event

_DESTINATION = "the {e.destination_kind} destination “{e.name}”"


class DestinationEvent(Event):
    name: str
    destination_kind: str


class DestinationAdded(DestinationEvent, stored_as="destination_added", activity=("bell", f"added {_DESTINATION}")): ...


class DestinationRemoved(
    DestinationEvent, stored_as="destination_removed", activity=("bell-off", f"removed {_DESTINATION}")
): ...


class HoursSaved(Event, stored_as="hours_saved", activity=("settings", "saved the digest and quiet hours")): ...
