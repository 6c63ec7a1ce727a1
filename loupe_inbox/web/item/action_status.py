"""The status line of an action, and of the work that a bridge does for it."""

from dataclasses import dataclass

from flask import url_for
from markupsafe import Markup

from loupe_inbox.actions import available
from loupe_inbox.actions.history import Scene
from loupe_inbox.actions.models import Action
from loupe_inbox.runs import bridges, logs
from loupe_inbox.runs.models import Work
from loupe_inbox.web.common import time_format
from loupe_inbox.web.common.access import Viewer

LIVE_CHARACTERS = 200_000
LAST_LINES = 10

_OPTION_STATUS = {
    "queued": "Loupe is about to run this option.",
    "succeeded": "Loupe ran this option.",
    "refused": "The board refused to run this option: {}",
}
_STATES = {"waiting-for-person": "Waiting for a person"}
_SUCCESSES = {"add-entry": "Added to rules.yaml", "session": "Session opened"}
_REFUSALS = {
    "entry-missing": "The rule file has no command of that name.",
    "entry-changed": "The command in the rule file changed after you confirmed it.",
    "param-invalid": "A value does not match the whole pattern of its parameter.",
    "worktree-missing": "The bridge finds no worktree for the branch.",
    "placeholder-missing": "The command needs a value that this item can't give.",
    "entry-invalid": "The text is no command entry.",
    "entry-exists": "The rule file already has an entry of that name.",
    "not-accepted": "The bridge does not accept entries from the inbox.",
    "write-failed": "The bridge can't change its rule file safely.",
    "file-changed": "The rule file changed while the bridge added the entry.",
    "reload-failed": "The reload failed, so the rule file is as it was.",
}
_CALLED_OFF = ("cancelled", "stopped")
_WENT_WRONG = ("failed", "refused", "expired", "lost", "not-started", "no-result")


@dataclass(frozen=True)
class ActionView:
    action: Action
    label: str | None
    status: str
    went_wrong: bool = False
    is_called_off: bool = False
    explanation: str = ""
    cancel: str | None = None
    """The id of work that the viewer can still take back."""
    output: str = ""
    is_live: bool = False
    log_url: str | None = None
    log_lines: int = 0


def prepare(viewer: Viewer, action: Action, work: Work | None, scene: Scene) -> ActionView:
    if action.kind == "retry-card":
        at = time_format.of_day(action.requested_at, viewer.project.timezone)
        return ActionView(action, available.KINDS[action.kind].label, Markup("Retried at {}").format(at))
    if work is None:
        status = _OPTION_STATUS[action.status].format(action.refusal)
        return ActionView(action, None, status, went_wrong=action.status == "refused")

    is_command, went_wrong = work.kind == "command", work.state in _WENT_WRONG
    ran = is_command and work.state not in ("refused", "lost")
    is_live = is_command and work.state == "running"
    lines = logs.plain(work.output).rstrip("\n").split("\n")[-LAST_LINES:]
    branch = work.details.get("branch")
    has_log = work.ended_at is not None and work.log_length > 0
    return ActionView(
        action=action,
        label=f"Run {action.target}{f' on {branch}' if branch else ''}"
        if is_command
        else available.KINDS[action.kind].label,
        status=status_of(work, scene),
        went_wrong=went_wrong,
        is_called_off=work.state in _CALLED_OFF,
        explanation=_explanation(work) if went_wrong and not ran else "",
        cancel=work.id if work.state == "queued" and viewer.is_owner else None,
        output=logs.read(work, LIVE_CHARACTERS) if is_live else "\n".join(lines) if ran else "",
        is_live=is_live,
        log_url=url_for("loupe_inbox.log", project_id=work.project_id, work_id=work.id) if has_log else None,
        log_lines=work.log_lines,
    )


def _explanation(work: Work) -> str:
    if work.state == "expired":
        return "No bridge took it in time."
    return logs.plain(work.output).strip() or _REFUSALS.get(work.refusal or "", "")


def status_of(work: Work, scene: Scene) -> str:
    if work.state == "queued":
        online = [each.bridge for each in scene.followers.values() if each.is_online]
        if not (able := [bridge for bridge in online if bridges.can_take(bridge, work)]):
            return "Queued. No online bridge can take it." if online else "Queued. No bridge is online."
        return "Queued. The bridge is paused." if all(bridge.paused for bridge in able) else "Queued"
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
