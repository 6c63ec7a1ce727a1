import pytest

from support.long_asks import copy_item
from support.site import question


@pytest.mark.parametrize(("waits", "resume"), [(1, "queued"), (2, "cancelled")])
def test_a_worker_is_resumed_unless_it_has_read_all_of_a_long_ask(bridged, waits, resume):
    order = bridged.worker()
    last = bridged.ask_as(order, question("Last"), question("Answered"))
    bridged.answer(2)
    copy_item(bridged.site.app, 2, 78)
    bridged.answer(last)
    assert [len(work.about_items) for work in bridged.all_work("resume")] == [50]

    for _ in range(waits):
        bridged.call("inbox_wait", token=order["token"], timeout=0)
    bridged.end(order, "succeeded")

    assert bridged.resumes() == [resume]
