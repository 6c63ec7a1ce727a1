"""What a kind of item says about itself. Other code asks a kind for these traits, and never for its name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from loupe_inbox.host.board import Role
from loupe_inbox.items.models import Item
from loupe_inbox.protocol.inputs import NewItem

Response = Literal["answer", "done", "review", "decline", "dismiss", "decide", "acknowledge"]


@dataclass(frozen=True, kw_only=True)
class Kind:
    code: str
    """As it is stored, and as agents name it."""

    # How it is shown
    name: str
    icon: str
    template: str = "text.html"
    """In `templates/loupe_inbox/kinds/`. It gets the item's `view`, and shows what stands above the response."""
    filter_name: str | None = ""
    """In the list's type filter, where it differs from `name`. None leaves it out."""
    is_news: bool = False
    """It never blocks, is listed last, and does not count as waiting for a person."""

    # What it accepts
    for_agents: str = ""
    """What agents are told that it is for. Without this, only Loupe opens one."""
    accepts: tuple[str, ...] = ()
    """The fields of `NewItem` that it takes, of those that not every kind does."""
    check: Callable[[NewItem], None] = lambda item: None
    """Raises a `mistake` for what else is wrong with a new item."""
    blocks: bool = False
    """Unless the agent says otherwise."""
    single_use: bool = False
    """A response is good for one action of one session: nobody can join it, and asking again opens a new item."""

    # How it is answered
    responses: tuple[Response, ...]
    """The main response first."""
    role: Role = Role.RESPONDER
    through_agent: bool = True
    """Whether an agent may carry a person's response."""
    changeable: bool = False
    """Whether a response can change until an ask that holds the item closes."""
    quick_replies: bool = False
    pilot_may: tuple[Literal["respond", "set-aside", "snooze"], ...] = ("snooze",)

    # How it ends
    outcomes: Mapping[str, str] = field(default_factory=dict)
    """By state, its own word for that ending."""
    ends_with_card: Literal["obsolete", "withdrawn"] | None = "obsolete"
    """Its state once every card that it links has finished or been deleted. None leaves it open."""
    ends_on_hold: bool = False
    aborts_run: Callable[[Item, str, str | None], bool] = lambda item, state, decision: False
    runs_option: bool = False
    """Its answer goes to `Board.run_workflow_option`."""
    holds_waits: bool = False
    """It lists why its card waits, and the reconciler opens and closes it."""

    @property
    def stops_agent(self) -> bool:
        return self.blocks and bool(self.for_agents)

    @property
    def has_proposal(self) -> bool:
        return "command" in self.accepts

    @property
    def with_article(self) -> str:
        return f"{'an' if self.name[0] in 'AEIOU' else 'a'} {self.name.lower()}"
