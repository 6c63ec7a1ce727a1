"""What the policy records."""

from loupe_inbox.core.events import Event


class PolicySaved(Event, stored_as="policy_saved", activity=("settings", "saved the policy")):
    rules: int


class ActionDenied(Event, stored_as="action_denied", activity=("shield-x", "was denied “{e.what}” by {e.denier}")):
    what: str
    rule: str | None
    agent_name: str

    @property
    def denier(self) -> str:
        return f"the rule “{self.rule}”" if self.rule else "the policy's default"
