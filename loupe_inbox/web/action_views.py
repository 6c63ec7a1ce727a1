"""The status line of an action, and of the work that a bridge does for it."""

from dataclasses import dataclass

from flask import url_for
from markupsafe import Markup

from loupe_inbox.actions import fitting
from loupe_inbox.actions.history import Scene
from loupe_inbox.actions.models import Action
from loupe_inbox.runs import bridges, logs
from loupe_inbox.runs.models import Work
from loupe_inbox.web import times
from loupe_inbox.web.access import Viewer

LIVE_CHARACTERS = 200_000
LAST_LINES = 10

_OPTION_STATUS = {
    "queued": "Loupe is about to run this option.",
    "succeeded": "Loupe ran this option.",
    "refused": "The board refused to run this option: {}",
}
_STATES = {"waiting-for-person": "Waiting for a person"}
_SUCCESSES = {"add-entry": "Added to rules.yaml", "session": "Session opened"}
_WENT_WRONG = ("failed", "refused", "expired", "lost", "not-started", "no-result")


@dataclass(frozen=True)
class ActionView:
    action: Action
    label: str | None
    status: str
    went_wrong: bool = False
    explanation: str = ""
    cancel: str | None = None
    """The id of work that the viewer can still take back."""
    output: str = ""
    is_live: bool = False
    log_url: str | None = None
    log_lines: int = 0


def prepare(viewer: Viewer, action: Action, work: Work | None, scene: Scene) -> ActionView:
    if action.kind == "retry-card":
        at = times.of_day(action.requested_at, viewer.project.timezone)
        return ActionView(action, fitting.KINDS[action.kind].label, Markup("Retried at {}").format(at))
    if work is None:
        status = _OPTION_STATUS[action.status].format(action.refusal)
        return ActionView(action, None, status, went_wrong=action.status == "refused")

    is_command, went_wrong = work.kind == "command", work.state in _WENT_WRONG
    ran = is_command and work.state not in ("refused", "lost")
    is_live = is_command and work.state == "running"
    lines = logs.plain(work.output).rstrip("\n").split("\n")[-LAST_LINES:]
    has_log = work.ended_at is not None and work.log_length > 0
    return ActionView(
        action=action,
        label=f"Run {action.target}" if is_command else fitting.KINDS[action.kind].label,
        status=status_of(work, scene),
        went_wrong=went_wrong,
        explanation=logs.plain(work.output) if went_wrong and not ran else "",
        cancel=work.id if work.state == "queued" and viewer.is_owner else None,
        output=logs.read(work, LIVE_CHARACTERS) if is_live else "\n".join(lines) if ran else "",
        is_live=is_live,
        log_url=url_for("loupe_inbox.log", project_id=work.project_id, work_id=work.id) if has_log else None,
        log_lines=max(work.log_lines, 1),
    )


def status_of(work: Work, scene: Scene) -> str:
    if work.state == "queued":
        able = [each for each in scene.followers.values() if each.is_online and bridges.can_take(each.bridge, work)]
        if not able:
            return "Queued. No bridge is online."
        return "Queued. The bridge is paused." if all(each.bridge.paused for each in able) else "Queued"
    if work.state == "succeeded" and work.kind == "command" and work.seconds is not None:
        return f"Succeeded in {work.seconds:.0f} s"
    if work.state == "succeeded" and work.kind in _SUCCESSES:
        return _SUCCESSES[work.kind]
    if work.refusal:
        return f"Refused: {work.refusal}"
    return state_label(work.state) + (
        f" with exit code {work.exit_code}" if work.state == "failed" and work.exit_code else ""
    )


def state_label(state: str) -> str:
    return _STATES.get(state, state.replace("-", " ").capitalize())
