"""What the pilot records."""

from loupe_inbox.core.events import Event


class PilotSet(Event, stored_as="pilot_set", activity=("plane-takeoff", "{e.did}")):
    did: str


class PilotNoted(Event, stored_as="pilot_noted"):
    item_id: str


class QuickRepliesSaved(Event, stored_as="quick_replies_saved", activity=("settings", "changed the quick replies")): ...
