"""The Policy tab of a project's settings: editing the policy, and trying an action against it."""

from flask import request

from loupe_inbox.core.actors import Actor
from loupe_inbox.policy import matcher as policy_matcher
from loupe_inbox.policy import rules, storage
from loupe_inbox.protocol import coercion
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import Action
from loupe_inbox.web.common import access, forms, templates

_MISTAKES_SHOWN = 20
_EFFECTS = {
    "allow": "The agent goes ahead.",
    "notify": "The agent goes ahead, and an update tells you of it.",
    "ask-first": "The agent waits for an owner's approval.",
    "deny": "The agent is refused, and Activity records it.",
}


def _save(owner: Actor, text: str) -> None:
    storage.save(owner, text, forms.version_seen("revision"))


def _try_action(viewer: access.Viewer) -> str:
    """Against the policy in the editor, saved or not."""
    action = {name: _submitted(name) for name in ("gate", "tool", "command")}
    lists = {"paths": _submitted("paths").splitlines(), "tags": _submitted("tags").split(",")}
    matcher = policy_matcher.of(_submitted("policy"))
    given = {name: [each.strip() for each in entries if each.strip()] for name, entries in lists.items()}
    level, rule = matcher.route(coercion.read(Action, action | given))
    why = "No rule matches, so the default decides."
    if rule:
        why = f"Rule {matcher.policy.rules.index(rule) + 1}, “{rule.name}”, is the first that matches."
    return _render(viewer, trial={"level": level, "why": why, "effect": _EFFECTS[level]})


def _submitted(field: str) -> str:
    return request.form.get(field, "").replace("\r\n", "\n")


def _render(viewer: access.Viewer, refusal: InboxError | None = None, *, trial: dict[str, str] | None = None) -> str:
    typed = _submitted("policy") if request.method == "POST" else None
    mistakes = refusal.mistakes if isinstance(refusal, rules.PolicyError) else []
    stored, revision = storage.current(viewer.project_id)
    text = (stored or rules.EXAMPLE) if typed is None else coercion.UNSTORABLE.sub("\ufffd", typed)
    lines = dict(enumerate(text.split("\n"), 1))
    return templates.project_page(
        "policy.html",
        "Policy",
        viewer,
        text=text,
        # Once told that someone else has saved, the person may save again to replace that.
        revision=revision if refusal and refusal.code == "stale" else request.form.get("revision", revision),
        has_policy=bool(stored),
        is_unsaved=typed is not None and text != stored,
        refusal="The policy has mistakes, so nothing was changed." if mistakes else str(refusal or ""),
        mistakes=[(each, lines.get(each.line, "").strip()[:200]) for each in mistakes[:_MISTAKES_SHOWN]],
        trial=trial,
        sample=request.form,
    )


FORM = forms.Form(access.owner, {"save": forms.button(_save, "policy", saved=1), forms.DEFAULT: _try_action}, _render)
