"""The soak's checker, on a sound ledger with one thing changed."""

from collections import defaultdict

import pytest
from faults.soak import checker

JSON, CSV, OPEN = ["answered", [1], "Mine"], ["answered", [0], "Theirs"], ["open", [], None]
APPROVED = ["approved", [], "Go"]
ASKED = {"call": "ask", "item": "q", "ask": "a"}
QUESTION = {"item": "q", "kind": "question", "title": "ask", "cards": [], "response": JSON}
APPROVAL = {"item": "p", "kind": "approval", "title": "gate", "cards": [], "response": APPROVED}
CHECKED = {"call": "check", "title": "gate", "item": "p"}
ALLOWED = {"call": "check", "item": "p", "decision": ["allow", "Go"]}
ANSWERS = [{"item": "q", "response": JSON}, {"item": "p", "response": APPROVED}]
SOUND = {
    "asked": [ASKED, ASKED],
    "checked": [CHECKED],
    "answered": ANSWERS,
    "told": [{"item": "q", "response": JSON}],
    "decided": [ALLOWED],
    "signalled": [{"ask": "a"}, {"ask": "a"}],
    "requested": [{"work": "w", "card": 1}],
    "started": [{"work": "w"}],
    "listed": [QUESTION, APPROVAL],
}


def found(**changes):
    return {kind for kind, _ in checker.faults(defaultdict(list, SOUND | changes))}


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"started": [], "listed": [QUESTION, APPROVAL, {"item": "x", "kind": "wait", "cards": [1], "response": OPEN}]},
        {"erred": [{"call": "GET /"}], "restarted": [{}]},
    ],
    ids=["as it is", "lost work that a wait tells of", "a failed page while the database restarts"],
)
def test_a_sound_ledger_has_no_fault(changes):
    assert found(**changes) == set()


@pytest.mark.parametrize(
    ("fault", "changes"),
    [
        ("ask lost", {"listed": [APPROVAL]}),
        ("ask lost", {"listed": [QUESTION]}),
        ("ask doubled", {"asked": [ASKED, ASKED | {"item": "again"}]}),
        ("ask doubled", {"listed": [QUESTION, APPROVAL, QUESTION | {"item": "again"}]}),
        ("ask doubled", {"listed": [QUESTION, APPROVAL, APPROVAL | {"item": "again"}]}),
        ("answer lost", {"listed": [QUESTION | {"response": OPEN}, APPROVAL]}),
        ("answer lost", {"told": [{"item": "q", "response": CSV}]}),
        ("answer lost", {"decided": [ALLOWED | {"decision": ["deny", "Go"]}]}),
        ("answer doubled", {"answered": [*ANSWERS, {"item": "q", "response": CSV}]}),
        ("answer from nobody", {"answered": ANSWERS[1:]}),
        ("answer from nobody", {"answered": ANSWERS[:1]}),
        ("approval used twice", {"decided": [ALLOWED, ALLOWED | {"call": "twin"}]}),
        ("approval never used", {"decided": []}),
        ("agent not told", {"decided": []}),
        ("agent not told", {"told": []}),
        ("host not told", {"signalled": []}),
        ("work lost", {"started": []}),
        ("work started twice", {"started": [{"work": "w"}, {"work": "w"}]}),
        ("call failed", {"failed": [{"call": "ask", "error": "404"}]}),
        ("call failed", {"erred": [{"call": "GET /"}]}),
    ],
)
def test_each_fault_is_found(fault, changes):
    assert fault in found(**changes)
