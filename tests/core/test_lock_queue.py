import os
import threading
import time

import pytest

from loupe_inbox.core import lock_queue
from loupe_inbox.core.lock_queue import Busy, Queues


def test_one_at_a_time_has_the_turn_although_many_give_up():
    queues, inside, seen = Queues(), [], []

    def write(patience):
        for _ in range(100):
            try:
                queues.take("1", time.monotonic() + patience)
            except Busy:
                seen.append("refused")
                continue
            inside.append(1)
            time.sleep(0.0002)
            seen.append(len(inside))
            inside.pop()
            queues.release("1")

    threads = [threading.Thread(target=write, args=[patience]) for patience in (0, 0.0002, 0.0005, 0.001, 60, 60)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()

    assert (set(seen), len(seen)) == ({1, "refused"}, 600)
    assert queues.take_if_free("1")


def test_a_waiter_that_is_killed_as_its_turn_comes_passes_it_on(monkeypatch):
    queues = Queues()
    queues.take_if_free("1")

    def killed(event, seconds):
        queues.release("1")
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(threading.Event, "wait", killed)
        with pytest.raises(KeyboardInterrupt):
            queues.take("1", time.monotonic() + 60)
    assert queues.take_if_free("1")


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_process_does_not_wait_for_a_turn_that_its_parent_has(sqlite_site):
    with sqlite_site.app.app_context():
        assert lock_queue.queues().take_if_free("1")
        if (child := os.fork()) == 0:
            os._exit(0 if lock_queue.queues().take_if_free("1") else 1)
        assert not lock_queue.queues().take_if_free("1")
    assert os.waitpid(child, 0)[1] == 0
