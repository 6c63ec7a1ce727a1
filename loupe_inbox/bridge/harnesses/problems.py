"""Failures that only the bridge's owner or time can mend, and what to tell people about each."""

from datetime import UTC, datetime
from typing import Literal, NamedTuple

from loupe_inbox.bridge.jobs import Outcome


class Problem(NamedTuple):
    kind: Literal["wrong-key", "no-login", "quota"]
    agent: str
    """Such as `Claude Code`."""
    said: str = ""
    """The agent's own words."""
    how_to_sign_in: str = "sign in to it, or set its key"
    resets_at: datetime | None = None


def outcome_of(problem: Problem, *, may_resume: bool) -> Outcome:
    sign_in = f"On the bridge's machine, {problem.how_to_sign_in}. Restart the bridge after changing a variable."
    resets_at = problem.resets_at if may_resume and problem.resets_at else None
    if resets_at and resets_at <= datetime.now(UTC):
        resets_at = None
    match problem.kind:
        case "wrong-key":
            title, advice = f"{problem.agent}'s key or login was refused", f"{sign_in} Then resume the run."
        case "no-login":
            title, advice = f"{problem.agent} is not signed in", f"{sign_in} Then resume the run."
        case "quota":
            title = f"{problem.agent}'s quota is spent"
            advice = "Wait for it to reset, or add credit to the account. Then resume the run."
            if resets_at:
                when = f"{resets_at.astimezone(UTC):%Y-%m-%d %H:%M} UTC"
                advice = f"It resets at {when}, and the run resumes by itself then."
    said = f"\n\n{problem.agent} said: {problem.said}" if problem.said else ""
    return {"state": "failed", "title": title, "output": f"{title}. {advice}{said}", "resume_at": resets_at}
