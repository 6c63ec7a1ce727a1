from functools import partial

import pytest
from items.test_races import at_once

from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs import controls
from support.stand_in_bridge import WORK, StandInBridge


def test_a_request_joins_the_hosts_transaction_and_is_made_once(bridged):
    site, card = bridged.site, bridged.card(number=31)
    with site.app.app_context():
        site.inbox.request_work(site.project, card, kind="implement")
        site.db.session.rollback()
    assert bridged.handed() == []

    work = bridged.request(card)
    assert bridged.request(card) == work
    order = bridged.bridge.start()
    wanted = {"workId": work, "kind": "stage", "entry": "implement", "cardNumber": "31", "project": "Shop"}
    assert wanted.items() <= order.items()
    assert bridged.request(card) == work
    bridged.end(order, "succeeded")
    assert bridged.request(card) != work


def test_a_request_needs_a_card_a_kind_and_an_inbox_that_is_on(bridged):
    for card, kind in [(99, "implement"), (bridged.card(), "no such")]:
        with pytest.raises(InboxError):
            bridged.request(card, kind)
    queued = bridged.request()
    bridged.turn(False)
    assert (bridged.request(), bridged.handed()) == (None, [])
    bridged.turn(True)
    assert bridged.handed() == [queued]


def test_cancel_work_takes_back_only_what_no_bridge_has_claimed(bridged):
    running = bridged.worker(bridged.card())
    queued, other_kind = bridged.request(bridged.card()), bridged.request(2, "review")
    with bridged.site.transaction():
        for card in (1, 2, 2, 99):
            bridged.site.inbox.cancel_work(bridged.project, card, kind="implement")

    states = [bridged.work(id).state for id in (running["workId"], queued, other_kind)]
    assert states == ["running", "cancelled", "queued"]


def test_a_bridge_gets_the_oldest_work_that_it_knows_one_a_card_up_to_max_workers(bridged):
    bridged.bridge.beat(maxWorkers=2, work=WORK | {"review": {"action": "worker"}})
    card = bridged.card()
    bridged.request(kind="unknown")
    bridged.request(kind="design-export")
    first, same_card = bridged.request(card), bridged.request(card, "review")
    second, third = bridged.request(), bridged.request()

    assert (bridged.handed(), bridged.handed()) == ([first, second], [])
    bridged.end({"workId": second}, "succeeded")
    assert bridged.handed() == [third]
    bridged.end({"workId": first}, "succeeded")
    assert bridged.handed() == [same_card]


def test_a_paused_bridge_gets_nothing_not_even_what_it_failed_to_hear_of(bridged):
    unheard = bridged.request()
    bridged.bridge.poll(hears=False)
    bridged.bridge.beat(paused=True)
    later = bridged.request()
    assert bridged.handed() == []

    bridged.bridge.beat(paused=False)
    assert bridged.handed() == [unheard, later]


def test_the_work_of_a_card_that_has_ended_is_cancelled_instead_of_started(bridged):
    work = [bridged.request(bridged.card()) for _ in range(2)]
    bridged.change(1, finished=True)
    bridged.delete(2)
    bridged.reuse(2)

    assert (bridged.handed(), [bridged.work(id).state for id in work]) == ([], ["cancelled"] * 2)


@pytest.mark.postgres
def test_racing_bridges_never_get_the_same_work_or_the_same_card(bridged_on_both):
    stage, says = bridged_on_both, {"maxWorkers": 4, "work": WORK | {"review": {"action": "worker"}}}
    racers = [StandInBridge(stage.site, name, **says) for name in "abc"]
    cards = [stage.site.add_card() for _ in range(6)]
    firsts = [stage.request(card) for card in cards]
    for card in cards:
        stage.request(card, "review")

    rounds = [at_once(*(partial(stage.handed, each) for each in racers)) for _ in range(3)]

    assert sorted(id for round in rounds for handed in round for id in handed) == sorted(firsts)
    assert max(len(each.holding) for each in racers) <= 4


def test_work_whose_reply_was_lost_is_handed_again_to_that_bridge_alone(bridged):
    other = StandInBridge(bridged.site, "desktop")
    bridged.request()
    (unheard,) = bridged.bridge.poll(hears=False)["start"]
    assert bridged.handed(other) == []

    again = bridged.bridge.start()
    assert again | {"token": None} == unheard | {"token": None}
    assert [bridged.site.post("inbox_list", token=each["token"]).status_code for each in (unheard, again)] == [401, 200]
    overtaken = bridged.bridge.call("poll", instance="first", number=1, holding=[], timeout=0)
    assert (overtaken["start"], bridged.run(again).state) == ([], "running")


@pytest.mark.lowest
def test_running_work_that_a_restarted_bridge_does_not_hold_is_lost_and_never_repeated(bridged):
    order = bridged.worker()
    bridged.bridge.holding.clear()
    bridged.bridge.beat(starting=True, instance="second")

    assert (bridged.handed(), bridged.handed(), bridged.run(order).state) == ([], [], "lost")


def test_a_workers_order_has_its_cards_text_whatever_the_board_gives(bridged):
    order = bridged.worker(bridged.site.add_card("Checkout", body="Add a\x00 basket"))
    assert (order["cardTitle"], order["cardBody"]) == ("Checkout", "Add a\ufffd basket")
    assert bridged.worker(bridged.site.add_card(body=None))["cardBody"] == ""

    bridged.end(order, "blocked")
    bridged.site.change_card(1, body="x" * 200_000)
    bridged.by("owner", controls.resume, order["workId"])
    body = bridged.bridge.start()["cardBody"]
    assert (len(body), body.endswith("left out.]")) == (100_000, True)
