from random import Random

import pytest
import sqlalchemy as sa
from waits.playing import Play

from loupe_inbox.items.models import Item
from loupe_inbox.waits.models import Wait

ROUNDS = 25


def open_waits(stage):
    """By card, each of which has one open automatic item at most."""
    items = stage.rows(sa.select(Item).where(Item.kind == "wait", Item.state == "open"))
    waits = {item.id: set() for item in items}
    for wait in stage.rows(sa.select(Wait).where(Wait.ended_at.is_(None))):
        about = wait.document_id or wait.pull_request_id or wait.pause_id or wait.run_id
        waits[wait.item_id].add((wait.trigger, about, wait.version_number or wait.head_sha))
    assert len({item.card_id for item in items}) == len(items)
    return {int(item.card_id): waits[item.id] for item in items}


def modelled_waits(play):
    waits = {id: play.model.waits(card, play.stage.clock.now) for id, card in play.model.cards.items()}
    return {id: own for id, own in waits.items() if own}


@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_to_the_signals_a_sweep_leaves_the_models_waits_and_a_second_writes_nothing(stage, seed):
    random = Random(f"{seed} {stage.site.database_url[:6]}")
    play = Play(stage, random)
    for _ in range(ROUNDS):
        for _ in range(random.randint(1, 8)):
            play.step()
            if random.random() < 0.4:
                stage.settle()
        play.deliver_late_signals()
        stage.settle()
        if not play.has_lost_a_signal:
            assert open_waits(stage) == modelled_waits(play)

        assert not stage.sweep().failures
        play.has_lost_a_signal = False
        waiting = modelled_waits(play)
        assert open_waits(stage) == waiting
        with stage.statements() as statements:
            stage.sweep()
        assert {statement.split()[0] for statement in statements} == {"SELECT"}

        if waiting and random.random() < 0.3:
            card = random.choice(sorted(waiting))
            stage.dismiss(stage.waiting(card)["itemId"])
            play.model.cards[card].dismissed |= waiting[card]
