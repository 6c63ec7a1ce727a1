import json
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from client.stage import reply

from support.long_asks import copy_item
from support.services import eventually
from support.site import question, todo

PROGRAM = Path(sys.executable).with_name("loupe-inbox")
HOSTILE = "Red \x1b[31m\x1b]0;title\x07 \x9b2J \u202eover"


def test_the_command_that_a_pending_wait_advises_exits_with_the_answer(board, front):
    board.ask(sessionId="it's mine")
    advice = board.call("inbox_wait", sessionId="it's mine", timeout=0)["next"]
    _, *arguments = shlex.split(re.search("`(.*?)`", advice)[1])

    with subprocess.Popen([PROGRAM, *arguments], stdout=subprocess.PIPE, text=True) as process:
        try:
            eventually(lambda: front.sent("inbox_wait"), seconds=60)
            board.call("inbox_answer", itemId=1, selectedOptions=[1], answerText="Gzipped")
            out, _ = process.communicate(timeout=60)
        finally:
            process.kill()

    assert (process.returncode, out) == (0, "Item 1 answered: Which format?\n    JSON\n    Gzipped\n")


def test_an_interrupted_wait_ends_without_a_traceback(board, front):
    board.ask()
    # A test run in the background of a shell ignores SIGINT, and so would its children.
    options = {"stderr": subprocess.PIPE, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen([PROGRAM, "wait", "--item", "1", "--timeout", "60"], **options) as process:
        eventually(lambda: front.sent("inbox_wait"), seconds=60)
        process.send_signal(signal.SIGINT)
        _, err = process.communicate()
    board.call("inbox_decline", itemId=1)

    assert (process.returncode, err) == (130, b"")


def test_a_reply_exits_6_and_the_printed_command_waits_past_it(board, run, monkeypatch):
    monkeypatch.setenv("CLAUDE_CODE_SESSION_ID", "session")
    board.ask()
    reply(board, 1, "For whom?")

    replied = run("wait")
    _, *again = shlex.split(replied.err.partition("To wait again: ")[2])

    assert replied.code == 6
    assert "Reply from owner: For whom?" in replied.out
    assert run(*again, "--timeout", "0.1s").code == 5
    assert run("wait", "--after", "0").code == 6


def test_wait_exits_0_for_any_closed_item_and_shows_how_it_closed(board, run):
    board.ask("First?", "Second?")
    board.call("inbox_decline", itemId=2, note="Ask Sam")

    result = run("wait", "--item", "2", "--json")

    assert (result.code, json.loads(result.out)["items"][0]["state"]) == (0, "declined")


@pytest.mark.parametrize("arguments", [[], ["--item", "7"], ["--item", "", "--session", "session"]])
def test_wait_exits_1_with_nothing_to_wait_for(board, run, arguments):
    board.ask()

    result = run("wait", *arguments, "--timeout", "0")

    assert (result.code, result.out) == (1, "")


def test_list_shows_a_line_an_item_and_says_when_there_are_more(board, run):
    board.ask(question("Which format?"), todo("Publish"))
    board.call("inbox_done", itemId=2)

    assert run("list").out == "2  done       todo      Publish\n1  open       question  Which format?\n"
    assert [item["number"] for item in json.loads(run("list", "--state", "open", "--json").out)["items"]] == [1]
    assert "--page 2" in run("list", "--per-page", "1").err


def test_no_text_of_others_steers_the_terminal(board, run):
    board.ask(question(HOSTILE, options=[HOSTILE]))
    reply(board, 1, f"{HOSTILE}\rwiped")
    board.call("inbox_answer", itemId=1, selectedOptions=[0], answerText=HOSTILE)

    for arguments in (["list"], ["wait", "--item", "1"], ["list", "--json"]):
        printed = run(*arguments).out
        assert "Red" in printed
        assert printed.replace("\n", "").isprintable()
    assert json.loads(printed)["items"][0]["title"] == HOSTILE


def test_wait_names_an_unread_reply_on_another_item_of_the_session(board, run):
    board.ask("First", "Second")
    reply(board, 1, "STOP")
    board.call("inbox_answer", itemId=2, selectedOptions=[0])

    assert "Unread replies are on item 1." in run("wait", "--item", "2", "--session", "session").err


def test_wait_prints_every_answer_of_a_long_ask(board, run):
    board.ask()
    board.call("inbox_answer", itemId=1, selectedOptions=[1])
    copy_item(board.app, 1, 119)

    ended = run("wait", "--session", "session")
    assert (ended.code, ended.out.count("    JSON\n")) == (0, 120)
