"""What became of the option that a person picked for a workflow question."""

from loupe_inbox.items.events import ItemEvent


class OptionRan(ItemEvent, stored_as="option_ran", activity=("workflow", "ran the option chosen for")): ...


class OptionRefused(
    ItemEvent, stored_as="option_refused", activity=("circle-alert", "was refused by the board (“{e.refusal}”) for")
):
    refusal: str
