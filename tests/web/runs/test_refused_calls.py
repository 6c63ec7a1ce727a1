"""What Runs says of a run's cost and refusals."""

import pytest

from support.stand_in_bridge import StandInBridge


@pytest.fixture
def bridge(sqlite_site):
    return StandInBridge(sqlite_site)


def test_runs_shows_cost_refusals_and_why_a_run_failed(sqlite_site, sqlite_owner, bridge):
    refused, failed = (bridge.start_worker(sqlite_site.add_card()) for _ in range(2))
    bridge.transcribe(refused, {"kind": "usage", "usage": {"inputTokens": 12345, "outputTokens": 1, "dollars": 0.126}})
    bridge.end(refused, refused=[{"what": "git <b>commit\u202e", "unasked": True}])
    bridge.end(failed, "failed", title="The key is wrong", refused=[{"what": "rm -r /", "unasked": False}] * 2)

    page = sqlite_owner.get(f"{sqlite_owner.home}/runs")
    assert "Succeeded" not in page.text
    for words in [
        "Finished, 1 call refused",
        "$0.13",
        "git <b>commit⟨U+202E⟩ Nobody was asked",
        "Failed, 2 calls refused",
        "The key is wrong rm -r / Denied",
    ]:
        assert words in page.text
    assert page.text.count("permissions: inbox") == 1
