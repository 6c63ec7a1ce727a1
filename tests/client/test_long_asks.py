"""A program sees every response and reply, although the server sends fifty at a time."""

from support import approvals
from support.long_asks import copy_item, copy_reply


def answered(site, count):
    site.ask()
    site.call("inbox_answer", itemId=1, selectedOptions=[1])
    copy_item(site.app, 1, count - 1)


def test_a_wait_returns_all_120_answers_and_does_so_again(agent, front):
    answered(front.site, 120)

    for result in (agent.wait(), agent.wait()):
        assert [(row.number, row.selected_options) for row in result.items] == [(n, [1]) for n in range(1, 121)]
        assert not result.more_items
    assert front.site.call("hook/unread", sessionId="session")["text"] == ""


def test_a_pending_wait_fetches_no_more_than_fifty(agent, front):
    front.site.ask()
    copy_item(front.site.app, 1, 59)

    result = agent.wait(timeout=0)
    assert (result.status, len(result.items), result.more_items) == ("pending", 50, True)


def test_every_reply_comes_and_is_then_read(agent, front):
    front.site.ask()
    approvals.decide(front.site, 1, "reply", text="Why")
    copy_reply(front.site.app, 1, 119)

    rows = [agent.get(1), agent.list(reader_session_id="nobody").items[0], agent.wait().items[0]]
    written = ["Why", *(f"Why {n}" for n in range(1, 120))]
    assert [([reply.body for reply in row.replies], row.more_replies) for row in rows] == [(written, False)] * 3
    assert agent.wait(timeout=0).status == "pending"


def test_an_agent_in_the_host_gets_them_all_too(sqlite_site):
    answered(sqlite_site, 60)

    with sqlite_site.transaction():
        assert len(sqlite_site.inbox.agent(sqlite_site.project, session_id="session").wait().items) == 60


def test_the_advice_of_a_completed_wait_is_about_all_of_its_items(agent, front):
    answered(front.site, 120)
    partial = front.site.call("inbox_wait", sessionId="another", askId=agent.get(1).asks[0].ask_id, timeout=0)
    left_out = min(set(range(1, 121)) - {item["number"] for item in partial["items"]})
    assert "These are 50" in partial["next"]

    assert agent.wait().next == "Read each item's state and response, then carry on."

    approvals.decide(front.site, left_out, "reply", text="No, the other one")
    agent.wait()
    assert agent.wait().next.endswith(f"carry on. Corrected after the response, in `replies`: {left_out}.")


def test_the_advice_of_a_completed_thread_does_not_send_for_more_replies(agent, front):
    front.site.ask()
    approvals.decide(front.site, 1, "reply", text="Why")
    copy_reply(front.site.app, 1, 69)

    result = agent.wait()
    assert result.next.startswith("A person replied")
    assert result.next.endswith(f"after={result.cursor}.")
