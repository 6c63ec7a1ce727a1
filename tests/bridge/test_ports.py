import os
import socket
from contextlib import closing

import pytest

from loupe_inbox.bridge.sessions import ports
from loupe_inbox.bridge.state import State


@pytest.fixture
def bridges(tmp_path):
    for name in "ab":
        (tmp_path / name).mkdir()
    with closing(State(tmp_path / "a")) as one, closing(State(tmp_path / "b")) as other:
        yield one, other


def test_ports_are_free_when_given_stay_with_their_session_and_differ_between_bridges(bridges, monkeypatch, tmp_path):
    one, other = bridges
    blocks = [ports.lease(one, name) for name in "xyz"]
    for name in "xyz":
        ports.release(one, name)
    monkeypatch.setattr(ports, "FIRST_PORTS", blocks)

    with socket.create_server(("127.0.0.1", blocks[0] + 9)):
        first, second = ports.lease(one, "first"), ports.lease(other, "second")
        assert {first, second} == set(blocks[1:])
        with socket.create_server(("127.0.0.1", first)):
            assert ports.lease(one, "first") == first

        os.utime(tmp_path / "data/loupe-inbox/ports" / str(second), (1, 1))
        assert ports.lease(one, "one too many") == second

    assert ports.lease(other, "second") == blocks[0]
