"""An ended wait says what happened, and who did it where that is known."""

import html

import pytest
from waits.stage import PAUSE, pull_request, verdict


def page(stage, item):
    return html.unescape(stage.site.visitor().get(item["url"]).text)


def test_each_wait_says_how_it_ended(sqlite_stage):
    stage = sqlite_stage

    def document(**change):
        card = stage.card(documents=[id := stage.document(tags=["design"])], awaited_tags=["design"])
        return card, lambda: stage.edit(id, **change)

    def card(before, **after):
        id = stage.card(**before)
        return id, lambda: stage.change(id, **after)

    def run(then):
        stage.report(id := stage.card(column="doing"), "blocked", run=f"first of {id}")
        return id, lambda: then(id)

    def pull(**status):
        return card({"pull_requests": [pull_request()]}, pull_requests=[pull_request(**status)])

    for (id, act), words in [
        (card({"pause": PAUSE}, pause=None), "the pause ended"),
        (card({"documents": [stage.document()]}, documents=[]), "the document was removed from the card"),
        (document(in_review=False), "the document left review"),
        (document(in_review=False, verdict=verdict(approved=False)), "owner requested changes"),
        (document(tags=[]), "the card stopped waiting for the document"),
        (run(lambda id: stage.change(id, column="todo")), "the card moved to another column"),
        (run(lambda id: stage.report(id, "running", run="newer")), "a newer run started"),
        (run(lambda id: stage.report(id, "running", run=f"first of {id}")), "the run went on"),
        (pull(state="merged"), "the pull request was merged"),
        (pull(review="approved"), "the pull request was approved"),
        (pull(checks="failed"), "the pull request was no longer ready for review"),
    ]:
        item = stage.waiting(id)
        act()
        assert f"Closed when {words}." in page(stage, item)


def test_a_dismissed_item_does_not_say_that_its_finished_card_still_waits(sqlite_stage):
    item = sqlite_stage.waiting(card := sqlite_stage.card(pause=PAUSE))
    sqlite_stage.dismiss(item["itemId"])
    sqlite_stage.change(card, finished=True)

    assert "still waits" not in page(sqlite_stage, item)


@pytest.mark.postgres
def test_erasing_a_user_takes_their_name_out_of_an_ending(stage):
    item = stage.waiting(stage.card(documents=[document := stage.document()]))
    stage.edit(document, in_review=False, verdict=verdict())
    assert "owner approved" in page(stage, item)

    assert stage.site.command("erase", "--user", 1, "--yes").exit_code == 0

    assert "owner approved" not in page(stage, item)
