"""The short form. `long_state_machine.py` is the long one."""

import pytest
from faults.machine import steps, unfixed


@pytest.fixture
def site(sqlite_url, make_site):
    return make_site(sqlite_url, config=steps.CONFIG)


def test_no_means_no_and_every_answer_arrives(site, stopped_clock):
    steps.run(site, stopped_clock, examples=12)


def test_the_machine_notices_a_safeguard_that_is_taken_out(site, stopped_clock, monkeypatch):
    with pytest.raises(AssertionError, match=unfixed.take_out("a run's token has no bridge", monkeypatch)):
        steps.run(site, stopped_clock, examples=12, shrink=False)
