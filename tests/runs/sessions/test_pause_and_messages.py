from loupe_inbox.runs.sessions import controls
from support.approvals import check, decide
from support.stand_in_bridge import CHECKOUT


def texts(told):
    return [each["text"] for each in told["messages"]]


def test_a_pause_reaches_the_bridge_once_and_holds_the_session_until_it_is_resumed(owned_on_both):
    owned = owned_on_both
    order = owned.worker()
    item = owned.ask_as(order)
    owned.do("pause", order)
    assert owned.bridge.poll(hears=False)["steer"][0]["pause"]
    assert [len(owned.bridge.poll()["steer"]) for _ in range(2)] == [1, 0]
    owned.end(order, "stopped", paused=True)

    owned.answer(item)
    assert (owned.session(order).state, owned.handed()) == ("paused", [])

    owned.do("resume", order)
    assert owned.bridge.start()["sessionId"] == order["sessionId"]
    assert owned.resumes() == ["running"]


def test_a_pause_that_is_taken_back_too_late_costs_only_a_resume(owned):
    order = owned.worker()
    owned.do("pause", order)
    owned.do("resume", order)
    assert owned.resumes() == []

    owned.end(order, "stopped", paused=True)
    assert owned.bridge.start()["sessionId"] == order["sessionId"]


def test_a_pause_at_the_runs_own_end_starts_nothing_when_it_is_lifted(owned):
    order = owned.worker()
    owned.do("pause", order)
    owned.end(order, "succeeded")
    assert owned.session(order).state == "paused"

    owned.do("resume", order)
    assert (owned.session(order).state, owned.handed()) == ("done", [])


def test_an_abort_that_overtakes_a_pause_and_a_message_resumes_nothing(owned):
    order = owned.worker()
    owned.do("send_message", order, "Use tabs")
    owned.do("pause", order)
    owned.do("abort", order)
    owned.end(order, "stopped", paused=True)
    assert (owned.session(order).state, owned.handed(), owned.arrived()) == ("aborted", [], {"Use tabs": False})


def test_a_paused_session_with_changes_keeps_the_checkout_that_it_shares(owned):
    owned.bridge.beat(projects={str(owned.project): CHECKOUT | {"exclusive": "/code/shop"}})
    order = owned.worker()
    owned.do("pause", order)
    owned.end(order, "stopped", paused=True, leftChanges=True)
    other = owned.request()
    assert owned.handed() == []

    owned.do("abort", order)
    assert owned.handed() == [other]


def test_a_message_that_the_running_agent_has_is_not_sent_again(owned_on_both):
    owned = owned_on_both
    order = owned.worker()
    for _ in range(2):
        owned.do("send_message", order, " Use tabs\n", message_id="first")
    (steer,) = owned.bridge.poll()["steer"]
    assert (texts(steer), steer["pause"], owned.arrived()) == (["Use tabs"], False, {"Use tabs": False})

    owned.bridge.tell(order, delivered=[steer["messages"][0]["id"], "nonsense"])
    owned.end(order, "succeeded")
    assert (owned.arrived(), owned.resumes()) == ({"Use tabs": True}, [])


def test_a_message_that_came_too_late_resumes_the_session_but_never_in_a_loop(owned):
    order = owned.worker()
    owned.do("send_message", order, "And the docs")
    owned.end(order, "succeeded")
    (resume,) = owned.bridge.poll()["start"]
    assert texts(resume) == ["And the docs"]

    owned.end(resume, "not-started")
    assert (owned.session(order).state, owned.handed()) == ("failed", [])
    owned.do("send_message", order, "Please")
    assert texts(owned.bridge.start()) == ["And the docs", "Please"]


def test_a_message_resumes_a_session_that_is_paused_or_aborted_even_on_a_finished_card(owned):
    order = owned.paused(card := owned.card())
    owned.change(card, finished=True)
    owned.do("send_message", order, "Go on")
    resume = owned.bridge.start()
    owned.bridge.tell(resume, delivered=[resume["messages"][0]["id"]])
    owned.do("abort", order)
    owned.end(resume, "stopped")

    owned.do("send_message", order, "After all")
    assert texts(owned.bridge.start()) == ["After all"]


def test_a_message_outlives_the_item_from_which_its_resume_was_asked(owned):
    order = owned.worker(card := owned.card())
    owned.end(order, "blocked")
    item = owned.waiting(card)["itemId"]
    owned.call("inbox_action_run", itemId=item, action="resume-run")
    owned.do("send_message", order, "Try the mirror")

    owned.dismiss(item)
    assert texts(owned.bridge.start()) == ["Try the mirror"]


def test_a_message_must_have_words_and_fit(owned):
    order = owned.worker()
    assert owned.why_not("send_message", order, " \n") == "Write a message first."
    assert "at most 10,000" in owned.why_not("send_message", order, "x" * 10_001)
    assert "NUL" in owned.why_not("send_message", order, "a\0b")
    for number in range(controls.UNDELIVERED_MESSAGES):
        owned.do("send_message", order, str(number))
    assert "still wait for the agent" in owned.why_not("send_message", order, "One more")


def test_the_bridge_hears_when_an_approval_that_it_cannot_see_opens_and_closes(owned):
    order = owned.worker()
    owned.ask_as(order)
    assert owned.bridge.poll()["steer"] == []

    check(owned.site, token=order["token"], sessionId=None)
    assert owned.bridge.poll()["steer"][0]["awaitsApproval"] is True
    decide(owned.site, 2)
    assert owned.bridge.poll()["steer"][0]["awaitsApproval"] is False


def test_resume_goes_on_with_a_run_that_was_lost_while_it_paused(owned):
    order = owned.worker()
    owned.do("pause", order)
    owned.lose_bridge()
    owned.bridge.beat()
    owned.end(order, "stopped", paused=True)
    assert (owned.session(order).state, owned.open_titles()) == ("paused", [])

    owned.do("resume", order)
    assert [each["sessionId"] for each in owned.bridge.poll()["start"]] == [order["sessionId"]]
    order = owned.paused()
    owned.do("resume", order)
    resumed = owned.bridge.start()
    owned.do("take_over", resumed)
    owned.end(resumed, "lost")
    assert ["is taken over" in title for title in owned.open_titles()] == [True]
