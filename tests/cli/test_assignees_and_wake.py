import json

from support.members import list_members


def test_ask_assigns_and_warns_and_list_names_the_assignee(board, run):
    list_members(board)

    asked, refused = run("ask", "Format?", "--assignee", "@Reader"), run("ask", "Day?", "--assignee", "ownr")

    assert (asked.code, asked.out, "reader, who can't respond to it" in asked.err) == (0, "1\n", True)
    assert (refused.code, "Did you mean owner (id 1)?" in refused.err) == (1, True)
    assert run("list").out == "1  open       question  Format?  (assigned to reader)\n"


def test_wait_exits_6_for_a_wake_item_while_another_blocks_and_0_once_none_is_left(board, run):
    run("ask", "Format?", "--session", "mine")
    run("ask", "Colour?", "--session", "mine", "--wake")
    board.call("inbox_answer", itemId=2, answerText="Green")

    woken = run("wait", "--session", "mine")

    assert (woken.code, "Green" in woken.out, "Woken by item 2" in woken.err) == (6, True, True)
    assert run("wait", "--session", "mine", "--timeout", "0s").code == 5
    board.call("inbox_answer", itemId=1, answerText="CSV")
    assert run("wait", "--session", "mine").code == 0


def test_neither_field_is_sent_unless_it_is_given(board, front, run):
    run("ask", "Format?")

    assert not {"wake", "assignee"} & set(front.sent("inbox_ask")[0]["items"][0])
    assert json.loads(run("list", "--json").out)["items"][0]["assigneeId"] is None
