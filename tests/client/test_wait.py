import json
from contextlib import closing

import pytest
from client.stage import fronting, reply, server_process
from werkzeug import Response

from loupe_inbox.client import Client, InboxError, retry, wait
from loupe_inbox.client.connection import Connection
from support.services import eventually, free_port
from support.site import question


def test_a_wait_outlasts_a_server_that_is_killed_and_started_again(sqlite_site, tmp_path, background, caplog):
    port, log = free_port(), tmp_path / "server.log"
    with Client(f"http://127.0.0.1:{port}/inbox", sqlite_site.token()) as agent:
        with server_process(sqlite_site, port, log):
            agent.ask([question()])
            pending = background(agent.wait, timeout=120)
            eventually(lambda: "began /inbox/api/v1/inbox_wait" in log.read_text())
        eventually(lambda: "Still waiting" in caplog.text)
        with server_process(sqlite_site, port, log):
            eventually(lambda: "began /inbox/api/v1/inbox_wait" in log.read_text())
            sqlite_site.call("inbox_answer", itemId=1, answerText="After the restart")

            assert pending.result().items[0].answer_text == "After the restart"
    assert sqlite_site.token() not in caplog.text


@pytest.mark.parametrize("status", [500, 502, 522])
def test_a_wait_goes_on_where_an_ordinary_call_would_give_up(agent, front, status):
    agent.ask([question()])
    agent.answer(1, selected_options=[0])
    front.faults = [Response(status=status)] * (len(retry.PAUSES) * 2)

    assert agent.wait().status == "closed"


@pytest.mark.parametrize("retry_after", ["3600", "9" * 400], ids=["an hour", "endless"])
def test_a_maintenance_page_does_not_keep_a_wait_from_its_answer_for_long(agent, front, retry_after):
    agent.ask([question()])
    agent.answer(1, selected_options=[0])
    front.faults, pauses = [Response(status=503, headers={"Retry-After": retry_after})], []

    with closing(Connection(front.url, front.site.token())) as connection:
        result = json.loads(wait.wait(connection, {"itemId": 1}, None, pauses.append))

    assert (result["status"], pauses) == ("closed", [retry.PATIENCE_SECONDS])


def test_a_wait_polls_a_server_that_holds_no_request(make_site, sqlite_url, background):
    site = make_site(sqlite_url, config={"LOUPE_INBOX_HELD_REQUESTS": 0})
    with fronting(site) as front, Client(front.url, site.token()) as agent:
        agent.ask([question()])
        pending = background(agent.wait, timeout=60)
        eventually(lambda: len(front.sent("inbox_wait")) >= 2)
        agent.answer(1, selected_options=[1])

        assert pending.result().items[0].selected_options == [1]
    ids = [call["requestId"] for call in front.sent("inbox_wait")]
    assert len(set(ids)) == len(ids)


def test_polling_pauses_for_retry_after(make_site, sqlite_url):
    site = make_site(sqlite_url, config={"LOUPE_INBOX_HELD_REQUESTS": 0})
    with fronting(site) as front, Client(front.url, site.token()) as agent:
        agent.ask([question()])

        assert agent.wait(timeout=1.5).status == "pending"
    assert len(front.sent("inbox_wait")) <= 3


def test_a_wait_stays_with_its_ask_when_the_session_opens_another(agent, front):
    first = agent.ask([question()])

    def move_on(environ, start_response):
        front.site.call("inbox_answer", itemId=1, selectedOptions=[0])
        front.site.ask("And now?")
        return front.site.app(environ, start_response)

    front.faults = [Response(front.site.post("inbox_wait", sessionId="session", timeout=0).text), move_on]
    result = agent.wait(timeout=20)

    assert (result.status, result.ask_id) == ("closed", first.ask_id)


def test_a_reply_survives_a_dropped_response_and_is_news_once(agent, front):
    agent.ask([question()])
    reply(front.site, 1, "Which export?")
    front.faults = [front.drop]

    result = agent.wait(timeout=20)

    assert (result.status, result.items[0].replies[0].body) == ("replied", "Which export?")
    dropped, repeat, confirmation = front.sent("inbox_wait")
    assert (dropped["requestId"], confirmation["after"]) == (repeat["requestId"], result.cursor)
    assert agent.wait(timeout=0).status == "pending"


@pytest.mark.parametrize("timeout", [-1, 0, 0.3])
def test_a_wait_that_runs_out_is_pending_and_leaves_the_item_open(agent, timeout):
    agent.ask([question()])

    result = agent.wait(timeout=timeout)

    assert (result.status, result.items[0].state) == ("pending", "open")


def test_a_wait_that_runs_out_in_an_outage_is_pending(agent, front):
    agent.ask([question()])
    pending = front.site.post("inbox_wait", sessionId="session", timeout=0).text
    front.faults = [Response(pending)] + [Response(status=503)] * 1000

    assert agent.wait(timeout=1.5).status == "pending"


def test_a_wait_that_never_reached_the_server_ends_in_an_error():
    with Client(f"http://127.0.0.1:{free_port()}", "token") as agent, pytest.raises(InboxError, match="be reached"):
        agent.wait(timeout=0.2)


def test_a_revoked_token_ends_a_wait(agent, front):
    agent.ask([question()])
    assert front.site.command("token", "revoke", front.site.token()).exit_code == 0

    with pytest.raises(InboxError, match="revoked"):
        agent.wait()
