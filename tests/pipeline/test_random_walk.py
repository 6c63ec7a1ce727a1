"""Whatever happens in whatever order: only what may merge does, nothing is lost or waits unseen, and it can end."""

import pytest
from pipeline.walk import ForgedWalk, Walk


def seeds(quick, in_all):
    return [*range(quick), *(pytest.param(seed, marks=pytest.mark.only_in_test_all) for seed in range(quick, in_all))]


def walk(walker, length):
    try:
        walker.run(length)
    finally:
        print(*walker.moves, walker.pipeline.doing)


@pytest.mark.parametrize("seed", seeds(2, 15))
def test_local_delivery(piped, seed):
    walk(Walk(piped, seed), 60)


@pytest.mark.parametrize("seed", seeds(1, 8))
def test_delivery_by_pull_request(forged, seed):
    walk(ForgedWalk(forged, seed), 80)
