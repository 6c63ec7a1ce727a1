import pytest
from playwright.sync_api import expect

from support.browser import click, note, refusal
from support.held_lock import holding, short_limit  # noqa: F401


@pytest.mark.only_in_test_all
@pytest.mark.usefixtures("short_limit")
def test_an_answer_that_meets_a_held_lock_stays_in_its_form(stage):
    stage.site.ask()
    page = stage.open()
    note(page).fill("Only JSON will do")

    with holding(stage.site):
        click(page, "Send answer")
        expect(refusal(page)).to_contain_text("The database is busy")
        expect(note(page)).to_have_value("Only JSON will do")
    click(page, "Send answer")

    assert stage.site.item(1)["answerText"] == "Only JSON will do"
