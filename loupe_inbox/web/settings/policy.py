"""A project's policy in its settings: editing it, and trying an action against it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from loupe_inbox.core.transactions import transact
from loupe_inbox.policy import matcher as policy_matcher
from loupe_inbox.policy import rules, storage
from loupe_inbox.protocol import coercion
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import Action
from loupe_inbox.protocol.yaml_nodes import Mistake
from loupe_inbox.web.common import access, forms, templates, urls
from loupe_inbox.web.common.access import Viewer

_MISTAKES_SHOWN = 20
_EFFECTS = {
    "allow": "The agent goes ahead.",
    "notify": "The agent goes ahead, and an update tells you of it.",
    "ask-first": "The agent waits for an owner's approval.",
    "deny": "The agent is refused, and Activity records it.",
}


@dataclass(frozen=True)
class Trial:
    level: str
    why: str
    effect: str


def show(project_id: str) -> ResponseReturnValue:
    viewer = access.owner(project_id)
    if request.method != "POST":
        return _render(viewer)
    text = request.form.get("policy", "").replace("\r\n", "\n")
    try:
        forms.check()
        if request.form.get("do") != "save":
            return _render(viewer, text, trial=_try(text))
        transact(partial(storage.save, viewer.actor, text, urls.number(request.form.get("revision"))))
        return redirect(url_for("loupe_inbox.policy_settings", project_id=viewer.project_id, saved=1), 303)
    except rules.PolicyError as error:
        refusal = "The policy has mistakes, so nothing was changed."
        return _render(viewer, text, refusal=refusal, mistakes=error.mistakes), error.status
    except InboxError as error:
        return _render(viewer, text, refusal=str(error), has_been_told=error.code == "stale"), error.status


def _try(text: str) -> Trial:
    """Against the text in the editor, saved or not."""
    form = request.form
    action = {name: form.get(name, "").replace("\r\n", "\n") for name in ("gate", "tool", "command")}
    lists = {"paths": form.get("paths", "").splitlines(), "tags": form.get("tags", "").split(",")}
    matcher = policy_matcher.of(text)
    given = {name: [each.strip() for each in entries if each.strip()] for name, entries in lists.items()}
    level, rule = matcher.route(coercion.read(Action, action | given))
    why = "No rule matches, so the default decides."
    if rule:
        why = f"Rule {matcher.policy.rules.index(rule) + 1}, “{rule.name}”, is the first that matches."
    return Trial(level, why, _EFFECTS[level])


def _render(
    viewer: Viewer,
    typed: str | None = None,
    *,
    trial: Trial | None = None,
    refusal: str = "",
    mistakes: Sequence[Mistake] = (),
    has_been_told: bool = False,
) -> str:
    stored, revision = storage.current(viewer.project_id)
    text = (stored or rules.EXAMPLE) if typed is None else coercion.UNSTORABLE.sub("\ufffd", typed)
    lines = dict(enumerate(text.split("\n"), 1))
    return templates.page(
        "policy.html",
        f"Policy · {viewer.project.name}",
        viewer=viewer,
        text=text,
        revision=revision if has_been_told else request.form.get("revision", revision),
        has_policy=bool(stored),
        is_unsaved=typed is not None and text != stored,
        saved="saved" in request.args and typed is None,
        refusal=refusal,
        mistakes=[(each, lines.get(each.line, "").strip()[:200]) for each in mistakes[:_MISTAKES_SHOWN]],
        trial=trial,
        sample=request.form,
    )
