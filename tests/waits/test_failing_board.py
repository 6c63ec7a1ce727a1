from dataclasses import replace

import pytest
import sqlalchemy as sa
from waits.stage import PAUSE, verdict

from loupe_inbox import Refused, signals
from support.site import question, review

pytestmark = pytest.mark.postgres


def raising(error):
    def fault(site, found):
        raise error

    return fault


FAULTS = {
    "raises": raising(KeyError("column")),
    "refuses": raising(Refused("No")),
    "runs bad SQL": lambda site, found: site.db.session.execute(sa.text("SELECT * FROM no_such_table")),
    "gives a useless snapshot": lambda site, found: [
        replace(card, documents=None) if card.id == 2 else card for card in found
    ],
}


def break_board(stage, monkeypatch, method, when, fault="runs bad SQL"):
    real = getattr(stage.site.board, method)

    def broken(*arguments):
        return FAULTS[fault](stage.site, real(*arguments)) if when(*arguments) else real(*arguments)

    monkeypatch.setattr(stage.site.board, method, broken)


@pytest.fixture
def breaking(stage):
    with pytest.MonkeyPatch.context() as patch:
        yield patch


@pytest.mark.parametrize("fault", FAULTS)
def test_one_card_closes_nothing_and_stops_no_other_when_its_adapter(stage, breaking, fault):
    site, cards = stage.site, [stage.card(pause=PAUSE) for _ in range(3)]
    shared = stage.ask(question(cardIds=cards[:2]))
    break_board(stage, breaking, "cards", lambda project, ids: ids and cards[1] in ids, fault)
    for card in cards:
        site.change_card(card, pause=None)
    with site.transaction():
        for card in cards:
            signals.pause_released.send(site.app, project_id=site.project, card_id=card)
    stage.settle()
    assert [stage.state(item) for item in (1, 2, 3, shared)] == ["done", "open", "done", "open"]

    site.change_card(cards[2], pause=PAUSE)
    assert "project 1, card 2" in stage.sweep().failures
    assert (stage.state(2), stage.triggers(cards[2])) == ("open", ["card-paused"])

    breaking.undo()
    stage.tick(minutes=1)
    stage.settle()
    assert stage.state(2) == "done"


@pytest.mark.parametrize("method", ["cards", "projects"])
def test_a_project_that_the_adapter_raises_for_closes_nothing_and_stops_no_other(stage, breaking, method):
    site, card = stage.site, stage.card(pause=PAUSE)
    asked = stage.ask(question(cardIds=[card]))
    neighbour = site.new_token("agent", project=site.other_project, user="neighbour")
    site.call("inbox_settings_update", token=neighbour)
    stage.settle()
    site.add_card(project=site.other_project, pause=PAUSE)
    site.delete_card(card)
    when = {"cards": lambda project, ids: project == site.project, "projects": lambda ids: ids != [site.other_project]}
    break_board(stage, breaking, method, when[method])

    assert stage.sweep().failures
    breaking.undo()
    assert (stage.state(1), stage.state(asked)) == ("open", "open")
    assert site.item(1, token=neighbour)["title"] == "#2 Paused: fix-limit · Checkout"


def test_a_document_that_the_adapter_raises_for_stops_no_other(stage, breaking):
    documents = [stage.document() for _ in "ab"]
    items = [stage.ask(review(reviewDocumentId=each)) for each in documents]
    stage.tick()
    for each in documents:
        stage.site.change_document(each, verdict=verdict())
    break_board(stage, breaking, "documents", lambda project, ids: documents[0] in ids)

    assert stage.sweep().failures == ["project 1, document 1"]
    assert [stage.state(item) for item in items] == ["open", "answered"]
