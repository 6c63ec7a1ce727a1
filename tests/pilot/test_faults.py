"""An endpoint that fails, or a site that has none."""

import threading

import pytest
from pilot.flight import FALLBACK_COST, MAIN_COST
from werkzeug import Response

from loupe_inbox.pilot import llm
from support.site import question

pytestmark = pytest.mark.lowest

RESPOND = {"reason": "The rule says so.", "outcome": "respond"}


def status(code):
    return lambda request: Response('{"error": {"message": "No"}}', code, {"Retry-After": "0"})


def test_each_fault_tries_the_fallback_once_and_otherwise_leaves_the_item_with_a_logged_failure(flight, caplog):
    for number, (fault, words) in enumerate(
        [
            (status(429), "answered 429"),
            (status(500), "answered 500"),
            (status(200), "no chat completion"),
            ('{"outcome": "hide", "reason": ', "not JSON"),
            ({"reason": "Sure.", "outcome": "approve"}, "`outcome`"),
            (RESPOND | {"options": [2]}, "an option that the question does not have"),
            (RESPOND | {"options": [0, 1]}, "several options"),
            (RESPOND | {"quickReply": "SNIP_INVENTED"}, "not offered"),
            (RESPOND | {"text": "x" * 2001}, "`text`"),
            (RESPOND, "no response"),
        ]
    ):
        caplog.clear()
        flight.model.requests.clear()
        flight.model.script += [fault, fault, fault, RESPOND | {"options": [1]}]

        failed = flight.ask(f"Fails {number}")
        flight.pass_time(minutes=5)
        saved = flight.ask(f"Saved {number}")

        assert flight.models_called() == ["main", "fallback"] * 2
        assert (flight.ending(failed), failed.outcome, failed.error.count(words)) == (("failed", None, "open"), None, 2)
        assert (flight.ending(saved), saved.model) == (("applied", None, "answered"), "fallback")
        assert caplog.text.count(words) == 3
    assert saved.cost == MAIN_COST + FALLBACK_COST
    assert flight.awake() == list(range(1, 21, 2))


def test_a_timeout_tries_the_fallback_once_and_an_answer_that_comes_late_does_nothing(flight, monkeypatch):
    flight.ask(question("With time to load the HTTP client"))
    monkeypatch.setattr(llm, "SECONDS", 1.0)
    released = threading.Event()
    for _ in range(2):
        flight.will_advise("respond", lambda: released.wait(60), options=[0])

    look = flight.ask()
    released.set()
    flight.pass_time(hours=1)

    assert look.error == "main: it did not answer in time. fallback: it did not answer in time."
    assert (flight.ending(look), flight.models_called()[1:]) == (("failed", None, "open"), ["main", "fallback"])
    assert sum(flight.spent().values()) == MAIN_COST + look.cost > 10_000


def test_with_no_fallback_there_is_one_call(make_flight):
    flight = make_flight(FALLBACK_MODEL=None).turn_on()
    flight.model.script.append(status(429))

    look = flight.ask()

    assert (flight.ending(look), look.cost, flight.models_called()) == (("failed", None, "open"), 0, ["main"])


def test_the_fallback_is_not_called_once_the_pilot_is_off(flight):
    flight.will_advise("nonsense", lambda: flight.send("pilot", "off"))

    assert (flight.ask().gate, flight.models_called()) == ("pilot-off", ["main"])


@pytest.mark.parametrize("missing", [{"URL": None}, {"MODEL": None, "FALLBACK_MODEL": None}])
def test_a_site_with_no_endpoint_says_so_in_the_log(make_flight, missing):
    flight = make_flight(**missing).turn_on()

    assert (flight.ending(flight.ask()), flight.model.requests) == (("failed", "not-set-up", "open"), [])


def test_an_endpoints_message_reaches_the_project_only_if_it_is_about_the_request(flight, caplog):
    flight.model.script += [status(404), status(402)]

    assert flight.ask().error == "main: the endpoint answered 404, “No”. fallback: the endpoint answered 402."
    assert "answered 402: No" in caplog.text


def test_the_limit_on_a_reply_is_sent_and_reserved(make_flight):
    flight = make_flight(MAX_TOKENS=100_000, FALLBACK_MODEL=None).turn_on()
    flight.model.script.append(status(500))

    assert flight.ask().cost > 100_000 * 0.3
    assert flight.model.requests[0]["max_tokens"] == 100_000
