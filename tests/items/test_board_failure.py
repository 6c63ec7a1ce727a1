import pytest
import sqlalchemy as sa

from support.site import question

pytestmark = pytest.mark.postgres


def test_an_agent_reads_its_answer_while_the_board_raises(site, caplog):
    site.ask(question(cardIds=[site.add_card("Checkout")]))
    site.call("inbox_answer", itemId=1, selectedOptions=[1])
    site.board.cards = lambda *ids: site.db.session.execute(sa.text("SELECT * FROM no_such_table"))
    item = site.item(1, readerSessionId="session")
    assert (item["selectedOptions"], [card["title"] for card in item["cards"]]) == ([1], ["Checkout"])
    assert "no_such_table" in caplog.text
