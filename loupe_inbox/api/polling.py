"""How long a wait that is not held should pause, so that the waiting agents of one token stay under its rate limit."""

import threading
from time import monotonic

from loupe_inbox.core.actors import Actor
from loupe_inbox.core.state import state
from loupe_inbox.protocol import limits

SHORTEST_PAUSE = 1
SHARE_OF_LIMIT = 0.5
"""The rest of a token's calls are for its agents that are not waiting."""


class _Turns:
    """For each token, the time of the last turn that was given out."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.last: dict[str | None, float] = {}


def retry_after(agent: Actor) -> float:
    """Books the token's next free turn, and returns the seconds until then."""
    turns, gap = state().per_process(_Turns), 60 / (state().config.calls_per_minute * SHARE_OF_LIMIT)
    with turns.lock:
        now = monotonic()
        turns.last = {token: at for token, at in turns.last.items() if at + gap > now}
        turn = turns.last[agent.token_id] + gap if agent.token_id in turns.last else now
        # A caller that ignores its turns must not keep the others from their answers for longer than this.
        turns.last[agent.token_id] = turn = min(turn, now + limits.HOLD_SECONDS)
    return round(max(turn - now, SHORTEST_PAUSE), 2)
