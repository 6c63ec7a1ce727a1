import json
import subprocess
from datetime import timedelta

import pytest
from client.stage import decide, reply

from loupe_inbox.core.actors import Actor
from loupe_inbox.host.board import Role
from loupe_inbox.items import review as item_review
from support.jobs import run_due


def test_ask_prints_only_the_items_number(board, front, run):
    card = board.add_card()

    result = run("ask", "Which?", "-o", "CSV", "-o", "JSON", "--multiple", "--card", card, "--body", "Details")

    assert (result.code, result.out) == (0, "1\n")
    item = board.item(1)
    assert (item["options"], item["multiple"], item["body"]) == (["CSV", "JSON"], True, "Details")
    assert item["cardNumbers"] == [card]
    assert f"Asked item 1: {front.url}/projects/{board.project}?item=1\n" in result.err


def test_the_agent_is_named_after_its_folder_and_branch(board, run, tmp_path, monkeypatch):
    (tmp_path / "shop").mkdir()
    monkeypatch.chdir(tmp_path / "shop")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    run("ask", "Before?", "--session", "one")
    subprocess.run(["git", "init", "--quiet", "--initial-branch", "fix-checkout"], check=True)
    run("ask", "After?", "--session", "two")

    assert [board.item(number)["asks"][0]["agentName"] for number in (1, 2)] == ["shop", "shop (fix-checkout)"]


@pytest.mark.parametrize(
    "content", ["# Café\n\nWhy\n", "\ufeff# Café\r\n\r\nWhy\r\n", "# Café\r\rWhy"], ids=["lf", "crlf", "cr"]
)
def test_a_body_reads_alike_from_a_file_and_from_standard_input(board, run, tmp_path, content):
    (tmp_path / "body.md").write_bytes(content.encode())

    run("ask", "From a file", "--body-file", tmp_path / "body.md")
    run("ask", "From a pipe", "--body-file", "-", stdin=content.encode())

    assert board.item(1)["body"] == board.item(2)["body"] == "# Café\n\nWhy"


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--body-file", "-"], "not UTF-8"),
        (["--body-file", "missing.md"], "missing.md can't be read"),
        (["-o", "CSV", "--recommend", "XML"], "--recommend"),
        (["-o", "CSV", "--deadline", "1h", "--default", "XML"], "--default"),
        (["--kind", "approval", "--diff", "-", "--body-file", "-"], "Only one of"),
        (["--kind", "todo", "-o", "CSV"], "Only a question has options"),
    ],
)
def test_a_mistake_is_named_and_asks_nothing(board, run, arguments, complaint):
    result = run("ask", "Which?", *arguments, stdin="Café".encode("utf-16"))

    assert (result.code, result.out, board.call("inbox_list")["total"]) == (1, "", 0)
    assert complaint in result.err


def test_a_script_that_runs_again_with_its_key_gets_the_answer(board, run):
    script = ["ask", "Which?", "-o", "CSV", "-o", "JSON", "--free-text", "--key", "format", "--session", "nightly"]
    first = run(*script, "--timeout", "0")
    board.call("inbox_answer", itemId=1, selectedOptions=[1], answerText="Gzipped")
    second = run(*script, "--wait")

    assert (first.code, first.out, second.code, second.out) == (5, "", 0, "JSON\nGzipped\n")
    assert board.call("inbox_list")["total"] == 1


@pytest.mark.parametrize(
    ("act", "code", "told"),
    [
        (lambda site: site.call("inbox_done", itemId=1), 0, ""),
        (lambda site: site.call("inbox_decline", itemId=1, note="Not today"), 3, "Not today"),
        (lambda site: site.call("inbox_withdraw", itemId=1, reason="Dropped"), 5, "withdrawn"),
        (lambda site: reply(site, 1, "Which key?"), 6, "Which key?"),
    ],
    ids=["done", "declined", "withdrawn", "replied"],
)
def test_ask_and_wait_succeeds_only_on_consent(board, run, meanwhile, act, code, told):
    meanwhile(lambda: act(board))

    result = run("ask", "Rotate the key", "--kind", "todo", "--wait")

    assert (result.code, result.out, board.item(1)["blocking"]) == (code, "", True)
    assert told in result.err


@pytest.mark.parametrize(("verdict", "code"), [("approved", 0), ("changes-requested", 3)])
def test_a_reviews_verdict_sets_the_exit_code(board, run, meanwhile, verdict, code):
    def review():
        owner = Actor("person", str(board.project), "owner", Role.OWNER, str(board.users["owner"]))
        with board.transaction():
            seen = item_review.target_state(*board.board.documents(board.project, None))
            call = {"item_id": "1", "verdict": verdict, "note": "Staging only", "target_seen": seen}
            item_review.submit(owner, item_review.ReviewInput(**call))

    meanwhile(review)
    result = run(
        "ask", "Read it", "--kind", "review", "--review-document", board.add_document(in_review=True), "--wait"
    )

    assert result.code == code
    assert "Staging only" in (result.err if code else result.out)


@pytest.mark.parametrize(
    ("decision", "code", "out"), [("approved", 0, "Staging\n"), ("steered", 4, "Staging\n"), ("denied", 3, "")]
)
def test_an_approvals_decision_sets_the_exit_code(board, run, meanwhile, decision, code, out):
    meanwhile(lambda: decide(board, 1, decision, "Staging"))

    result = run("ask", "Go?", "--kind", "approval", "--command", "make", "--diff", "-", "--wait", stdin=b"+a\r\n")

    assert (result.code, result.out) == (code, out)
    assert (board.item(1)["command"], board.item(1)["diff"]) == ("make", "+a\r\n")


def test_only_an_item_that_takes_a_response_says_how_to_wait_for_it(board, front, run):
    update, todo = (run("ask", "Exported", "--kind", kind) for kind in ("update", "todo"))

    assert (update.out, update.err) == ("1\n", f"Sent item 1: {front.url}/projects/{board.project}?item=1\n")
    assert "loupe-inbox wait --item 2" in todo.err


def test_an_update_never_blocks_even_when_it_is_waited_for(board, run):
    assert run("ask", "Exported", "--kind", "update", "--timeout", "0").code == 5
    assert (board.item(1)["kind"], board.item(1)["blocking"]) == ("update", False)


def test_a_default_is_not_taken_for_an_answer(board, run, meanwhile, stopped_clock):
    def expire():
        stopped_clock.now += timedelta(hours=3)
        run_due(board)

    meanwhile(expire)
    result = run("ask", "Which?", "-o", "CSV", "-o", "JSON", "--deadline", "2h", "--default", "JSON", "--wait")

    assert (result.code, result.out) == (5, "")
    assert "Default, not a person's answer: JSON" in result.err


def test_json_holds_the_result_or_the_error(board, run):
    assert json.loads(run("ask", "Which?", "--json").out)["items"][0]["number"] == 1
    assert json.loads(run("--json", "ask", " ").out)["error"]["field"] == "items[0].title"


def test_a_correction_is_printed_each_time_and_is_no_plain_answer(board, run):
    ask = ["ask", "Which?", "-o", "CSV", "-o", "JSON", "--key", "k", "--session", "s"]
    run(*ask)
    reply(board, 1, "Is it for finance?")
    board.call("inbox_answer", itemId=1, selectedOptions=[0])
    answered = run(*ask, "--wait")
    assert (answered.code, answered.out, "Reply from owner: Is it for finance?" in answered.err) == (0, "CSV\n", True)
    reply(board, 1, "Sorry, JSON")

    for _ in range(2):
        result = run(*ask, "--wait")
        assert (result.code, result.out) == (6, "CSV\nCorrection from owner: Sorry, JSON\n")
