"""While the board can't be read, people still answer, and nothing is called deleted."""

import pytest
import sqlalchemy as sa
from web.browsing import SCRIPT

from support import automatic
from support.site import question, review
from support.stand_in_bridge import StandInBridge

pytestmark = pytest.mark.postgres

WARNING = "The board could not be read just now"


def break_board(site, method="cards"):
    setattr(site.board, method, lambda *ids: site.db.session.execute(sa.text("SELECT * FROM no_such_table")))


def test_a_question_is_answered_on_the_page_and_in_an_open_card_section(site, owner, caplog):
    card = site.add_card("Refunds")
    site.ask(question("First", cardIds=[card]), question("Second", cardIds=[card]))
    section = owner.card(card)
    break_board(site)

    page = owner.inbox(card=card)
    assert (WARNING in page.text, "#1 Refunds" in page.text, "deleted" in page.text) == (True, True, False)
    assert "no_such_table" in caplog.text
    assert page.respond(1, option=0).line == "Answer sent. 1 item left."
    assert WARNING in section.respond(2, option=1, headers=SCRIPT).text
    del site.board.cards
    assert [site.item(number)["selectedOptions"] for number in (1, 2)] == [[0], [1]]
    assert WARNING not in owner.inbox(item=1).text


def test_a_review_and_a_wait_offer_nothing_that_needs_the_board(sqlite_site, sqlite_owner):
    automatic.paused_card(sqlite_site)
    sqlite_site.ask(review(reviewDocumentId=sqlite_site.add_document()))
    break_board(sqlite_site)
    break_board(sqlite_site, "documents")

    wait, asked = sqlite_owner.inbox(item=1), sqlite_owner.inbox(item=2)
    assert ("The workflow paused card 1" in wait.text, wait.form("/items/1")) == (True, None)
    assert ("Can't be read just now" in asked.text, asked.form("/items/2", "review")) == (True, None)


def test_a_run_can_be_stopped_and_activity_tells_of_it(site, owner):
    StandInBridge(site).start_worker(site.add_card())
    break_board(site)

    assert "Stopping" in owner.get(f"{owner.home}/runs").send("/runs", "abort").text
    told = owner.get(f"{owner.home}/activity").text
    assert (WARNING in told, "owner aborted the implement session on #1" in told) == (True, True)


def test_without_its_project_or_a_role_the_page_is_a_503_and_a_line_in_the_log(sqlite_site, sqlite_owner, caplog):
    for method in ("projects", "role"):
        caplog.clear()
        break_board(sqlite_site, method)
        assert sqlite_owner.get(sqlite_owner.home).status == 503
        assert "no_such_table" in caplog.text
