import threading
from concurrent.futures import ThreadPoolExecutor

from runs.bridged import Bridged

from loupe_inbox.live import waiters


def test_a_held_poll_wakes_for_new_work_but_not_with_a_token_revoked_meanwhile(
    sqlite_url, make_site, stopped_clock, monkeypatch
):
    stage = Bridged(make_site(sqlite_url, config={"LOUPE_INBOX_HELD_REQUESTS": 2}), stopped_clock)
    asleep, sleep = threading.Semaphore(0), waiters.sleep

    def noted(*arguments):
        asleep.release()
        return sleep(*arguments)

    monkeypatch.setattr(waiters, "sleep", noted)
    with ThreadPoolExecutor(1) as pool:
        held = pool.submit(stage.bridge.poll, timeout=25)
        assert asleep.acquire(timeout=20)
        work = stage.request()
        assert [order["workId"] for order in held.result()["start"]] == [work]

        held = pool.submit(stage.bridge.post, "poll", instance="first", number=9, holding=[work])
        assert asleep.acquire(timeout=20)
        assert stage.site.command("token", "revoke", stage.bridge.token).exit_code == 0
        work = stage.request()
        assert (held.result().status_code, stage.work(work).state) == (401, "queued")


def test_a_resume_does_not_wait_out_a_poll_that_still_names_the_lost_run(
    sqlite_url, make_site, stopped_clock, monkeypatch
):
    stage, holds = Bridged(make_site(sqlite_url, config={"LOUPE_INBOX_HELD_REQUESTS": 2}), stopped_clock), []
    monkeypatch.setattr(waiters, "sleep", lambda cursors, seconds: holds.append(seconds))
    order = stage.worker()
    item, lost = stage.ask_as(order), [order["workId"]]
    stage.end(order, "lost")
    stage.answer(item)

    # It was sent just before the bridge let go of the run, and nothing will tell the server of that.
    assert stage.bridge.call("poll", instance="first", number=9, holding=lost, stopping=lost)["start"] == []
    assert len(stage.handed()) == 1
    stage.bridge.poll(timeout=25)
    assert holds[0] <= 1 < holds[1]


def test_a_server_that_can_hold_no_poll_says_when_to_come_back(bridged):
    assert bridged.bridge.poll(timeout=25) == {"start": [], "stop": [], "steer": [], "retryAfter": 2}
