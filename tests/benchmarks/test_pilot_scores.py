"""The command that scores an endpoint, against a model whose mistakes are known."""

import re
import runpy
from dataclasses import replace
from types import SimpleNamespace

from loupe_inbox.pilot import prompt
from support.pilot import check_code
from support.samples import CHECKOUT

scorer = SimpleNamespace(**runpy.run_path(CHECKOUT / "benchmarks/pilot.py"))
CASES = scorer.load()
PARTS = {"kind", "blocking", "title", "options", "optionDetails", "recommendedOption", "multiple", "freeText"}
PARTS |= {"context", "body", "command", "diff", "state", "report"}


def as_labelled(case):
    advice = {"reason": "As labelled.", "outcome": case["label"], "options": case.get("options")}
    words = {"quickReply": case["quickReply"]} if "quickReply" in case else {"text": "says" in case and "Yes, pnpm."}
    return advice | {"sendAt": case.get("between", [None])[0]} | {name: said or None for name, said in words.items()}


def test_each_kind_of_mistake_is_counted_apart_beside_the_baseline(model, capsys):
    mistakes = {
        "key to rotate": {"outcome": "hide"},
        "product decision": {"outcome": "archive"},
        "waiting for CI": {"outcome": "archive"},
        "add tests": {"options": [1]},
        "harmless approval": {"outcome": "respond"},
        "load test after the backups": {"sendAt": "2026-03-11T03:00Z"},
        "merged": {"outcome": "keep"},
        "reading code": {"outcome": "snooze"},
        "several options": {"options": [9]},
    }
    model.script.extend(as_labelled(case) | mistakes.get(case["name"], {}) for case in CASES)
    assert scorer.main(["--url", model.url, "--model", "main"]) == 0
    rows = re.findall(r"^(\D+?) +(\d+) +(\d+)$", capsys.readouterr().out, re.MULTILINE)
    kept = sum("keep" in (case["label"], *case.get("also", ())) for case in CASES)
    assert {name: (int(ours), int(baseline)) for name, ours, baseline in rows} == {
        "right": (len(CASES) - len(mistakes), kept),
        "wrongly silenced": (3, 0),
        "wrongly silenced, past the guards": (2, 0),
        "wrong response": (3, 0),
        "wrong response, past the guards": (2, 0),
        "needlessly kept": (1, len(CASES) - kept),
        "put away otherwise": (1, 0),
        "unusable reply": (1, 0),
    }


def test_an_endpoint_with_no_usable_reply_fails(model):
    model.script.append("Hello!")
    assert scorer.main(["--url", model.url, "--model", "main", "--every", "1000"]) == 1
    sent = model.requests[0]["messages"]
    assert sent == prompt.messages(replace(scorer.as_seen(CASES[0]), check_code=check_code(sent)))


def test_with_no_endpoint_it_says_so(capsys):
    assert scorer.main([]) == 0
    assert "No endpoint" in capsys.readouterr().out


def test_the_cases_hold_only_what_the_pilot_gathers():
    assert [case["name"] for case in CASES if case["item"].keys() - PARTS] == []
