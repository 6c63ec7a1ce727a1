import pytest

from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs import controls


def test_requested_work_and_a_resume_by_hand_never_expire(bridged):
    order = bridged.worker()
    bridged.end(order, "blocked")
    bridged.by("owner", controls.resume, order["workId"])
    work = bridged.request()

    bridged.tend(days=30)
    assert bridged.site.command("sweep").exit_code == 0

    assert (bridged.resumes(), bridged.work(work).state) == (["queued"], "queued")


def test_a_lease_lasts_while_heartbeats_come_and_outlasts_an_outage_of_the_server(bridged):
    order = bridged.worker()
    bridged.tend(hours=5, heard=True)
    for _ in range(2):
        bridged.tend(hours=1)
        bridged.tend(seconds=29)
        bridged.tend(seconds=1, heard=True)
    assert bridged.run(order).state == "running"

    bridged.lose_bridge()
    assert bridged.run(order).state == "lost"
    assert bridged.site.post("inbox_list", token=order["token"]).status_code == 401


def test_lost_work_is_stopped_and_keeps_its_card_until_it_has(bridged):
    order = bridged.worker()
    item = bridged.ask_as(order)
    bridged.lose_bridge()
    bridged.answer(item)
    bridged.bridge.beat()

    orders = bridged.bridge.poll()
    assert (orders["start"], orders["stop"]) == ([], [order["workId"]])
    bridged.end(order, "stopped")
    assert (bridged.run(order).state, bridged.bridge.start()["kind"]) == ("lost", "resume")


@pytest.mark.lowest
def test_a_late_report_corrects_a_loss_and_no_other_ending(bridged):
    order = bridged.worker()
    bridged.lose_bridge()
    for state in ("running", "succeeded", "failed", "running"):
        bridged.bridge.call("report", workId=order["workId"], state=state, output=state)

    assert (bridged.run(order).state, bridged.run(order).output) == ("succeeded", "succeeded")


def test_stop_is_told_until_the_bridge_has_heard_and_the_run_ends_with_its_report(bridged):
    order = bridged.worker()
    id = order["workId"]
    bridged.by("owner", controls.stop, id)

    assert bridged.bridge.poll()["stop"] == bridged.bridge.poll()["stop"] == [id]
    heard = bridged.bridge.call("poll", instance="first", number=9, holding=[id], stopping=[id], timeout=0)
    assert (heard["stop"], bridged.run(order).state) == ([], "running")
    bridged.end(order, "stopped")
    bridged.by("owner", controls.stop, id)
    assert (bridged.run(order).state, bridged.handed()) == ("stopped", [])


def test_work_that_is_stopped_before_its_bridge_hears_of_it_never_starts(bridged):
    unheard = bridged.request()
    bridged.bridge.poll(hears=False)
    queued = bridged.request()
    with pytest.raises(InboxError, match="no longer queued"):
        bridged.by("owner", controls.cancel, unheard)
    for id in (unheard, queued):
        bridged.by("owner", controls.stop, id)

    assert (bridged.handed(), bridged.work(unheard).state, bridged.work(queued).state) == ([], "stopped", "cancelled")


def test_a_run_is_resumed_or_run_again_only_as_its_state_allows(bridged):
    def refuse(deed, order):
        with pytest.raises(InboxError) as refusal:
            bridged.by("owner", deed, order["workId"])
        assert refusal.value.status == 409

    first = bridged.worker()
    refuse(controls.resume, first)
    refuse(controls.run_again, first)
    bridged.end(first, "refused", refusal="entry-missing")
    assert bridged.run(first).state == "not-started"
    refuse(controls.resume, first)

    bridged.by("owner", controls.run_again, first["workId"])
    second = bridged.bridge.start()
    assert (second["cardId"], second["sessionId"] == first["sessionId"]) == (first["cardId"], False)
    bridged.end(second, "failed")
    for _ in range(2):
        bridged.by("owner", controls.resume, second["workId"])
    third = bridged.bridge.start()
    assert (third["sessionId"], third["because"]) == (second["sessionId"], "by-hand")
    bridged.end(third, "succeeded")
    refuse(controls.resume, second)
    refuse(controls.resume, third)


def test_the_host_can_not_report_on_a_bridges_run(bridged):
    order = bridged.worker()
    with pytest.raises(InboxError, match="only that bridge"):
        bridged.report(1, "succeeded", run=order["workId"])
