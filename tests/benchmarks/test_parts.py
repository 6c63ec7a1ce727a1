"""The benchmarks' data and stopwatch, which would otherwise give wrong figures in silence."""

import os
import random
from importlib import import_module

import pytest

from support.samples import CHECKOUT


@pytest.fixture
def part(monkeypatch):
    monkeypatch.syspath_prepend(CHECKOUT / "benchmarks")
    return lambda name: import_module(f"parts.{name}")


@pytest.mark.lowest
def test_copied_asks_are_listed_found_and_closed_like_real_ones(part, tmp_path):
    shop = part("shop")
    part("filling").fill(app := shop.set_up(f"sqlite:///{tmp_path}/host.db"), shop.inbox, closed=3, open=3)

    with app.app_context():
        agent = shop.inbox.agent(1, session_id="session 6")
        assert [item.state for item in agent.list().items] == ["open"] * 3 + ["withdrawn"] * 3
        assert agent.search("spreadsheets").total == 6
        assert agent.wait(timeout=0).status == "pending"
        agent.withdraw(6, reason="No longer needed.")
        assert agent.wait(timeout=0).status == "closed"
        assert agent.ask(part("filling").question(7)).items[0].number == 7


def test_answers_fall_once_in_each_part_of_the_polling_cycle(part):
    moments = part("waking").spread(10, random.Random(0))

    assert sorted(int(moment * 10) for moment in moments) == list(range(10))
    assert moments != sorted(moments)


@pytest.mark.parametrize(("before", "after", "error"), [(b"JSON", b"", "before its answer"), (b"", b"CSV", "without")])
def test_an_agent_that_prints_too_soon_or_the_wrong_thing_is_not_timed(part, before, after, error):
    waking, (output, agent) = part("waking"), os.pipe()
    with open(output, "rb"), open(agent, "wb", buffering=0) as printing:
        printing.write(before)
        with pytest.raises(RuntimeError, match=error):
            waking.latency(waking.Waiting(lambda: printing.write(after), output, b"JSON"))
