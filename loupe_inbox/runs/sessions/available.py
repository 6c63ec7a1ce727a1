"""Which controls a session's state allows."""

from collections.abc import Sequence
from dataclasses import dataclass

from loupe_inbox.protocol.sessions import CONTROLS, ENDED
from loupe_inbox.runs import bridges, queue, resume
from loupe_inbox.runs.models import OPEN, WORKERS, Bridge, Run, Work
from loupe_inbox.runs.sessions import queries, states
from loupe_inbox.runs.sessions.models import Session

LABELS = {
    "pause": "Pause",
    "resume": "Resume",
    "message": "Message",
    "take-over": "Take over",
    "hand-back": "Hand back",
    "grant": "Grant more",
    "run-again": "Run again",
    "roll-back": "Roll back to",
    "abort": "Abort",
    "abort-and-roll-back": "Abort and roll back",
}
_OF_ANY_BRIDGE = ("resume", "run-again", "abort")


@dataclass(frozen=True)
class Situation:
    """What decides a session's controls."""

    session: Session
    run: Run | None
    """Its newest."""
    bridge: Bridge | None
    work: Sequence[Work]
    """Its own, queued or under way."""

    @classmethod
    def read(cls, session: Session) -> "Situation":
        work = states.live_work(session.project_id, session.id)
        return cls(session, queries.newest_run(session), bridges.by_id(session.bridge_id), work)

    @property
    def is_stopping(self) -> bool:
        return any(work.stop_wanted for work in self.work)

    @property
    def is_rolling_back(self) -> bool:
        return any(work.kind == "roll-back" for work in self.work)

    @property
    def has_old_bridge(self) -> bool:
        return self.bridge is not None and CONTROLS not in self.bridge.features

    def controls(self) -> list[str]:
        """Keys of `LABELS`, in its order."""
        session, run = self.session, self.run
        workers = [work for work in self.work if work.kind in WORKERS]
        if run is None:
            # No bridge has it yet, so nobody knows what its bridge can do.
            return ["abort"] if workers else ["run-again"] if session.card_id else []
        if self.bridge is None or self.is_stopping:
            return []
        is_live, is_working, hold = session.state not in ENDED, run.state in OPEN, session.hold
        is_due = any(not queue.is_delayed(work) for work in workers)
        # A first run that never started has left nothing to go on from.
        has_begun = run.resumes or run.state != "not-started"
        can_undo = queries.has_checkpoints(session) and not self.is_rolling_back
        allowed = {
            "pause": is_live and not hold,
            "resume": hold in ("paused", "parked") or (not hold and not is_due and resume.can_resume(run, run)),
            "message": has_begun,
            "take-over": has_begun and hold != "taken-over",
            "hand-back": hold == "taken-over",
            "grant": hold == "over-budget",
            "run-again": not is_live and session.card_id is not None,
            "roll-back": can_undo and not (is_working or is_due or hold == "taken-over"),
            "abort": is_live,
            "abort-and-roll-back": is_live and can_undo and hold != "taken-over",
        }
        return [name for name in LABELS if allowed[name] and (name in _OF_ANY_BRIDGE or not self.has_old_bridge)]

    def why_not(self, control: str) -> str:
        """For one that is not among its `controls`."""
        if self.bridge and self.has_old_bridge and control not in _OF_ANY_BRIDGE:
            return f"The bridge {self.bridge.name} is too old for this. Update loupe-inbox there."
        if self.run and self.bridge is None:
            return "The board runs this session itself, so it can't be controlled from here."
        if "roll-back" in control and self.run and not queries.has_checkpoints(self.session):
            return "This session has no worktree, so it has no checkpoints to roll back to."
        reasons = {
            "parked": "Its pipeline is parked.",
            "taken-over": "A person has taken it over: hand it back on its page.",
            "over-budget": "It has used up its budget: grant more on its page.",
        }
        state = "stopping" if self.is_stopping else "rolling back" if self.is_rolling_back else self.session.state
        if self.session.hold == "paused" and state == "running":
            state = "already pausing"
        why = reasons.get(self.session.hold or "", f"It is {state}.")
        return f"{LABELS[control].removesuffix(' to')} does not fit this session now. {why}"
