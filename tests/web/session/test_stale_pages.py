"""A page does not follow its session while a dialog is open, or with no script."""

import pytest
from web.session.watched import Watched

OUT_OF_BUDGET = {"state": "failed", "overBudget": "cost"}


@pytest.fixture(params=["its page", "Runs"])
def press(request, sqlite_owner):
    """Loads the page now, and gives a function that presses one of its buttons."""

    def load(watched):
        on_runs = request.param == "Runs"
        page = sqlite_owner.get(f"{sqlite_owner.home}/runs" if on_runs else watched.path)
        return lambda do, **typed: page.send("/runs" if on_runs else watched.id, do, **typed)

    return load


def assert_refused(page):
    assert (page.status, "has run again since" in page.text) == (409, True)


def test_a_rollback_does_not_undo_a_run_that_the_page_never_showed(sqlite_owner, watched, press):
    watched.checkpoint(1)
    watched.end("blocked")
    stale, page = press(watched), sqlite_owner.get(watched.path)
    stale("resume")
    watched.go_on()
    watched.end("blocked")

    assert_refused(stale("abort-and-roll-back"))
    assert_refused(page.send(watched.id, "roll-back:0"))
    assert (stale("abort").status, watched.bridge.poll()["start"]) == (200, [])


def test_one_page_grants_once_and_hands_back_only_the_take_over_that_it_showed(sqlite_site, press):
    watched = Watched(sqlite_site, budget={"dollars": 1})
    watched.end(**OUT_OF_BUDGET)
    stale = press(watched)
    stale("grant", dollars="1")
    watched.go_on()
    watched.end(**OUT_OF_BUDGET)
    assert_refused(stale("grant", dollars="1"))

    stale("take-over")
    stale = press(watched)
    stale("hand-back")
    watched.go_on()
    press(watched)("take-over")
    assert_refused(stale("hand-back"))
