"""What Runs says of a run's cost and refusals, and the page of its transcript."""

import pytest
from web.browsing import Browser

from loupe_inbox.web.runs import conversation
from support.stand_in_bridge import StandInBridge


@pytest.fixture
def bridge(sqlite_site):
    return StandInBridge(sqlite_site)


def call(id, text, result, **more):
    given = {"kind": "tool-call", "tool": "Bash", "callId": id, "text": text}
    return given, {"kind": "tool-result", "callId": id, "text": result, **more}


def transcript(browser, order, query=""):
    return browser.get(f"{browser.home}/transcripts/{order['workId']}{query}")


def test_runs_shows_cost_refusals_and_why_a_run_failed_and_a_reader_gets_no_link(sqlite_site, sqlite_owner, bridge):
    refused, failed = (bridge.start_worker(sqlite_site.add_card()) for _ in range(2))
    bridge.transcribe(refused, {"kind": "usage", "usage": {"inputTokens": 12345, "outputTokens": 1, "dollars": 0.126}})
    bridge.end(refused, refused=[{"what": "git <b>commit\u202e", "unasked": True}])
    bridge.end(failed, "failed", title="The key is wrong", refused=[{"what": "rm -r /", "unasked": False}] * 2)

    page = sqlite_owner.get(f"{sqlite_owner.home}/runs")
    assert "Succeeded" not in page.text
    for words in [
        "Finished, 1 call refused",
        "12,345 tokens in, 1 token out $0.13",
        "git <b>commit⟨U+202E⟩ Nobody was asked",
        "Failed, 2 calls refused",
        "The key is wrong rm -r / Denied",
    ]:
        assert words in page.text
    assert page.text.count("permissions: inbox") == 1
    for person, count in [("responder", 1), ("reader", 0)]:
        links = Browser(sqlite_site, person).get(page.path).links
        assert sum("/transcripts/" in link for link in links) == count


def test_a_run_that_was_resumed_waits_no_more_and_shows_no_tokens_that_were_never_counted(sqlite_owner, bridge):
    first = bridge.start_worker(bridge.site.add_card())
    bridge.transcribe(first, {"text": "Asked."}, {"kind": "usage", "usage": {"inputTokens": 0, "outputTokens": 0}})
    bridge.end(first, "waiting-for-person")
    page = sqlite_owner.get(f"{sqlite_owner.home}/runs").send("/runs", "Resume")
    bridge.end(bridge.start(), "waiting-for-person")

    assert [line.state for line in page.reload().given["runs"]] == ["Waiting for a person", "Waited for a person"]
    assert "Waited for a person" in transcript(sqlite_owner, first).text
    assert "tokens" not in transcript(sqlite_owner, first).text


def test_an_owner_stops_a_session_that_waits_for_a_person(sqlite_site, sqlite_owner, bridge):
    bridge.end(bridge.start_worker(sqlite_site.add_card()), "waiting-for-person")
    page = sqlite_owner.get(f"{sqlite_owner.home}/runs").send("/runs", "Stop")
    assert ([line.state for line in page.given["runs"]], page.form("/runs", "Stop")) == (["Stopped"], None)


def test_a_result_joins_its_call_and_hostile_text_stays_text(sqlite_site, sqlite_owner, bridge):
    order = bridge.start_worker(sqlite_site.add_card())
    one = call("1", "ls \x1b]0;rm x\x07", "\x1b[31m<img src=x>", failed=True)
    two = call("2", '{"limit": 5, "path": "a\\ud800.py"}', "")
    said = {"text": "**Bold** <script>x</script>\x1b[0m"}
    bridge.transcribe(order, said, one[0], two[0], two[1], one[1], {"kind": "thought", "text": "Hm"})

    page = transcript(sqlite_owner, order)
    shown = [(line.tool, line.summary, line.result, line.failed) for line in page.given["conversation"].lines[1:]]
    assert shown == [
        ("Bash", "ls ⟨U+001B⟩]0;rm x⟨U+0007⟩", "<img src=x>", True),
        ("Bash", "a\ufffd.py", "", False),
        ("thought", "Hm", None, False),
    ]
    assert "<strong>Bold</strong> &lt;script&gt;x&lt;/script&gt;</p>" in page.source
    assert (page.all("img"), "\x1b" in page.source) == ([], False)


def test_pages_lead_through_every_call_with_its_result_and_show_the_gap(sqlite_site, sqlite_owner, bridge, monkeypatch):
    monkeypatch.setattr(conversation, "PAGE_ENTRIES", 9)
    order = bridge.start_worker(sqlite_site.add_card())
    entries = [entry for id in "abcdefghij" for entry in call(id, id, id.upper())]
    bridge.transcribe(order, *entries[:10])
    bridge.transcribe(order, *entries[10:], first=1011)

    def read(start=""):
        page = transcript(sqlite_owner, order, f"?from={start}").given["conversation"]
        return " ".join(str(line.left_out or line.text + line.result) for line in page.lines), page

    text, page = read()
    assert (text, page.later, read(page.earlier)[0]) == ("jJ", None, "1000 fF gG hH iI jJ")
    bridge.end(order)
    text, page = read()
    assert (text, page.earlier, read(page.latest)[0]) == ("aA bB cC dD eE", None, "jJ")
    assert "1,000 entries are left out" in transcript(sqlite_owner, order, f"?from={page.later}").text
