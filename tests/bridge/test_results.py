import pytest

from loupe_inbox.bridge.harnesses import results
from loupe_inbox.bridge.logs import Log
from loupe_inbox.protocol.bridge import LOG_BYTES

RESULT = {"status": "blocked", "summary": "No key."}


@pytest.mark.parametrize("result", [None, [], "finished", {"status": "finished"}, {"status": "ok", "summary": ""}])
def test_anything_without_a_known_status_and_a_summary_is_no_result(result):
    assert results.outcome_of(result) is None


def test_a_malformed_suggestion_is_dropped_and_the_rest_stands():
    good = {"action": "run-command", "reason": "Export.", "command": {"entry": "export", "params": {"name": "a"}}}
    bad = [7, {"action": "explode", "reason": "Why not."}, {"action": "run-command", "reason": "No entry."}]

    outcome = results.outcome_of(RESULT | {"reason": "Ask.", "title": 3, "suggestedActions": [*bad, *[good] * 4]})

    assert outcome == {"state": "blocked", "output": "No key.\n\nAsk.", "title": "", "suggested_actions": [good] * 3}


def test_a_log_keeps_its_start_and_its_end_and_nothing_between():
    log = Log()
    for _ in range(80):
        log.write(b"x" * 65536)
    log.write(b"\nend")

    assert log.part(LOG_BYTES)
    assert not log.part(LOG_BYTES + 65536)
    assert log.last_lines().endswith("x\nend")
