import pytest

from loupe_inbox.core.actors import Actor
from loupe_inbox.items import respond
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import AnswerInput
from support.filled_forms import VALUES, form
from support.jobs import run_due
from support.site import question


def test_no_model_is_called_for_a_form_even_if_it_was_a_question_when_its_look_was_queued(flight):
    flight.site.ask(form(), question(key="k"))
    flight.site.ask(form(key="k", title="Now a form"))
    assert "never looks at a form" in flight.send("pilot", "dry-run", expect=422, item="1").text
    run_due(flight.site)

    assert flight.model.requests == []
    assert [flight.site.item(number)["state"] for number in (1, 2)] == ["open", "open"]
    flight.advised("keep")
    assert len(flight.model.requests) == 1


def test_the_use_case_refuses_the_pilot(site):
    site.ask(form())
    with site.transaction(), pytest.raises(InboxError, match="never fills in"):
        respond.answer(Actor.pilot(str(site.project)), AnswerInput(item_id="1", values=VALUES))
