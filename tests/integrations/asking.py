"""What the integrations share, so that one framework is enough to test it."""

import asyncio
import json
import threading
from datetime import timedelta

import pytest
from client.stage import server_process
from integrations.every_framework import amounts, edit, finish, pending
from werkzeug import Response

from loupe_inbox.client import Client, InboxError
from loupe_inbox.protocol import limits
from support import jobs
from support.members import list_members
from support.services import eventually, free_port


def waits(front, count):
    eventually(lambda: len(front.sent("inbox_wait")) >= count)


class Asking:
    def test_many_calls_are_one_ask(self, make, inbox, owner, monkeypatch):
        monkeypatch.setattr(limits, "PER_PAGE", 10)
        run = pending(make(amounts(*range(21))).start(), inbox, context="The morning's refunds")
        pending(run, inbox)
        assert (len(owner.items()), len(owner.asks())) == (21, 1)
        for number in range(1, 22):
            owner(number, "approve" if number in (1, 21) else "deny")
        finish(run, inbox)
        assert sorted(run.ran) == [0, 20]

    def test_large_calls_are_sent_apart_and_one_too_large_to_show_is_refused(self, make, front, inbox, owner):
        memos = ["é" * 100_000, "é" * 100_001, "x" * limits.ARGUMENTS]
        run = pending(make([{"amount": n, "memo": memo} for n, memo in enumerate(memos)]).start(), inbox)
        assert (len(front.sent("inbox_ask")), len(owner.items()), len(owner.asks())) == (2, 2, 1)
        owner(1)
        owner(2)
        finish(run, inbox)
        assert sorted(run.ran) == [0, 1]
        assert "can't be shown to a person" in run.told[2]
        assert "at most 200,000 characters" in run.told[2]

    @pytest.mark.parametrize("is_decided", [False, True])
    def test_two_processes_at_once_make_one_ask(self, make, front, inbox, owner, is_decided):
        run = make(amounts(1)).start()

        def the_other_asks_first(environ, start_response):
            pending(make(amounts(1)).load(run.save()), inbox)
            if is_decided:
                owner(1)
            return front.site.app(environ, start_response)

        front.faults = [front.site.app, the_other_asks_first]
        pending(run, inbox)
        assert (len(front.sent("inbox_ask")), len(owner.items())) == (2, 1)

    def test_a_reply_neither_ends_the_wait_nor_makes_it_spin(self, make, front, inbox, owner, background):
        run = make(amounts(1)).start()
        done = background(finish, run, inbox)
        waits(front, 1)
        owner(1, "reply", text="Which customer?")
        waits(front, 3)
        owner(1, "deny", text="Find out first")
        done.result(60)
        assert run.told == ["The call was not run. A person refused it.\n\nWhich customer?\n\nFind out first"]
        assert len(front.sent("inbox_wait")) <= 5

    @pytest.mark.parametrize("was_read", [False, True])
    def test_a_correction_takes_an_approval_or_an_edit_back(self, make, inbox, owner, was_read):
        run = pending(make(amounts(1, 2)).start(), inbox)
        owner(1)
        edit(owner, 2, {"amount": 20})
        if was_read:
            run.ask(inbox)
        for number in (1, 2):
            owner(number, "reply", text="Wait, no")
        finish(run, inbox)
        assert run.ran == []
        assert run.told == ["The call was not run. A person wrote this instead of allowing it:\n\nWait, no"] * 2

    def test_what_is_withdrawn_or_expires_does_not_run(self, make, front, inbox, owner, stopped_clock):
        card = front.site.add_card()
        list_members(front.site)
        run = pending(make(amounts(1, 2)).start(), inbox, deadline="1h", card_ids=[card], assignee="owner")
        assert owner.items()[0]["assigneeName"] == "owner"
        assert owner.items()[0]["cards"][0]["cardId"] == str(card)
        inbox.withdraw(1, "Refunded by hand")
        stopped_clock.now += timedelta(hours=2)
        jobs.run_due(front.site)
        finish(run, inbox)
        assert run.ran == []
        assert run.told[0].endswith("the request is withdrawn.\n\nRefunded by hand")
        assert "the request is expired." in run.told[1]

    @pytest.mark.parametrize(
        "newer", [{"state": "escalated"}, {"decision": "approved-in-part"}, {"edited": {"tool": "credit"}}]
    )
    def test_a_value_from_a_newer_server_is_no_permission(self, make, front, inbox, owner, newer):
        run = pending(make(amounts(1)).start(), inbox)
        owner(1)

        def newer_server(environ, start_response):
            page = Response.from_app(front.site.app, environ, buffered=True).json
            page["items"][0] |= newer
            return Response(json.dumps(page))(environ, start_response)

        front.faults = [newer_server] * 2
        finish(run, inbox)
        assert run.ran == []
        assert run.told[0].startswith("The call was not run.")

    def test_the_wait_survives_a_restart(self, make, sqlite_site, owner, background, tmp_path):
        run, port, log = make(amounts(1)).start(), free_port(), tmp_path / "log"
        with Client(f"http://127.0.0.1:{port}/inbox", sqlite_site.token()) as inbox:
            with server_process(sqlite_site, port, log):
                done = background(finish, run, inbox)
                eventually(lambda: "inbox_wait" in log.read_text())
            owner(1)
            with server_process(sqlite_site, port, log):
                done.result(60)
        assert run.ran == [1]

    def test_an_outage_after_the_ask_is_still_pending_and_one_before_it_is_an_error(self, make, front, inbox):
        run, down = make(amounts(1)).start(), [Response(status=503)] * 1000
        front.faults = list(down)
        with pytest.raises(InboxError, match="down or restarting"):
            run.ask(inbox)
        front.faults = []
        pending(run, inbox)
        front.faults = [front.site.app, *down]
        with pytest.raises(TimeoutError):
            run.ask(inbox, timeout=0.2)

    def test_cancelling_hangs_up_and_leaves_the_ask_open(self, make, front, inbox, owner):
        run, hung_up = make(amounts(1)).start(), threading.Event()

        def never_answers(environ, start_response):
            environ["werkzeug.socket"].recv(1)
            hung_up.set()
            raise ConnectionResetError

        async def cancel():
            asking = asyncio.create_task(run.ask(inbox, "ask_async"))
            await asyncio.to_thread(waits, front, 1)
            asking.cancel()
            await asking

        front.faults = [front.site.app, front.site.app, never_answers]
        with pytest.raises(asyncio.CancelledError):
            asyncio.run(cancel())
        assert hung_up.wait(20)
        owner(1)
        finish(run, inbox)
        assert (run.ran, len(front.sent("inbox_wait"))) == ([1], 1)

    def test_an_agent_inside_the_host_asks_in_one_transaction_and_resumes_in_another(self, make, sqlite_site, owner):
        run = make(amounts(1)).start()
        with sqlite_site.transaction():
            agent = sqlite_site.inbox.agent(sqlite_site.project)
            pending(run, agent)
        owner(1)
        with sqlite_site.transaction():
            results = run.ask(agent, timeout=0)
        run.resume(results)
        assert run.ran == [1]
        with pytest.raises(TypeError, match="needs a Client"):
            asyncio.run(make(amounts(1)).start().ask(agent, "ask_async"))
