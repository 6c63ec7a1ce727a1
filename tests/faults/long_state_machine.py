"""The long form, for `make faults`."""

import pytest
from faults.machine import steps, unfixed


@pytest.mark.parametrize("seed", [1, 2])
def test_no_means_no_and_every_answer_arrives(database_url, make_site, stopped_clock, seed):
    steps.run(make_site(database_url, config=steps.CONFIG), stopped_clock, examples=150, steps=50, random_seed=seed)


@pytest.mark.parametrize("name", unfixed.UNFIXED)
def test_the_machine_notices_each_safeguard_that_is_taken_out(sqlite_url, make_site, stopped_clock, monkeypatch, name):
    site = make_site(sqlite_url, config=steps.CONFIG)
    with pytest.raises(AssertionError, match=unfixed.take_out(name, monkeypatch)):
        steps.run(site, stopped_clock, examples=400, steps=50, shrink=False)
