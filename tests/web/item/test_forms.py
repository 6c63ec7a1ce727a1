"""A question's form on the inbox page and on a card, without scripts."""

from datetime import timedelta

import sqlalchemy as sa
from web.browsing import Browser

from loupe_inbox.core import db
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.items import bulk
from loupe_inbox.upkeep import prune
from loupe_inbox.web.common.drafts import RefusedForm
from support.filled_forms import FIELDS, TEXT, TYPED, VALUES, controls, form
from support.site import question

WRONG = TYPED | {"host_name": "", "share": "1,234", "day": "03/04/2030"}


def held(page):
    """What the page's inputs would send."""
    inputs = [each for each in page.all("input") if "data-kept" in each]
    sent = [each for each in inputs if "checked" in each or each["type"] not in ("radio", "checkbox")]
    return [each["value"] for each in sent + [each for each in page.all("option") if "selected" in each]]


def mistakes(page):
    ids = {each.attributes.get("id") for each in page.elements}
    wrong = [each.attributes for each in page.elements if each.attributes.get("aria-invalid") == "true"]
    assert all(set(each["aria-describedby"].split()) <= ids for each in wrong)
    return [each["name"].removeprefix("field:") for each in wrong]


def test_a_form_starts_with_its_defaults_and_sends_typed_values(site, owner):
    site.ask(form())
    page = owner.inbox()
    assert held(page) == ["", "2", "", "", "Europe"]

    page.respond(1, **controls(TYPED), text="Slowly")

    assert (site.item(1)["values"], site.item(1)["answerText"]) == (VALUES, f"{TEXT}\n\nNote: Slowly")
    shown = owner.inbox(item=1)
    assert "Host db-1 Replicas 1200 Share of traffic 0.5 Back up first? No" in shown.text
    assert shown.text.count("Slowly") == 1


def test_every_mistake_shows_at_once_with_all_that_was_typed_on_the_page_and_on_a_card(site, owner):
    card = site.add_card()
    site.ask(form(cardIds=[card]))

    for page in (owner.inbox(), owner.card(card)):
        refused = page.respond(1, **controls(WRONG), text="Slowly")
        assert refused.path == page.path or refused.status == 422
        assert mistakes(refused) == ["host_name", "share", "day"]
        assert held(refused) == ["", "1,200", "1,234", "false", "03/04/2030", "Sales", "Legal", "Asia"]
        for words in ("could mean 1234 or 1.234", "Correct 3 fields", "One Note: two", "Slowly"):
            assert words in refused.text
        assert next(each for each in refused.elements if "autofocus" in each.attributes).tag == "input"
    assert site.item(1)["state"] == "open"


def test_pruning_drops_what_was_typed_into_a_refused_form_and_keeps_an_answer(site, owner, stopped_clock):
    card = site.add_card()
    site.ask(form(cardIds=[card]))
    owner.card(card).respond(1, **controls(WRONG), follow=False)
    site.call("inbox_answer", itemId=1, values=VALUES)

    def kept():
        with site.transaction():
            return [row.typed["values"]["share"] for row in db.all(sa.select(RefusedForm))]

    assert kept() == [["1,234"]]
    stopped_clock.now += timedelta(days=400)
    with site.transaction():
        prune.prune()
    assert (kept(), site.item(1)["values"]) == ([], VALUES)


def test_marking_a_selection_done_never_sends_a_forms_defaults(site):
    site.ask(form({"name": "x", "default": "a"}))
    with site.transaction():
        person = Actor("person", str(site.project), "owner", Role.OWNER, str(site.users["owner"]))
        assert bulk.close_selected(person, {1: 1}, as_done=True) == 0


def test_a_revision_keeps_what_was_typed_and_moves_a_removed_field_into_the_note(site, owner):
    site.ask(form(key="k"))
    page = owner.inbox()
    site.ask(form(*FIELDS[1:3], {"name": "new", "default": "fresh"}, key="k"))

    refused = page.respond(1, **controls({"host_name": "db-1", "replicas": "7", "share": "x"}), text="Slowly")

    assert (refused.status, held(refused), mistakes(refused)) == (409, ["7", "x", "fresh"], [])
    assert refused.item(1).text == "Slowly\nhost_name: db-1"


def test_what_was_typed_shows_after_a_withdrawal_and_after_the_login_has_expired(site, owner):
    site.ask(form())
    page = owner.inbox()
    site.call("inbox_withdraw", itemId=1, reason="Not needed")
    assert held(page.respond(1, **controls(TYPED)))[:2] == [" db-1 ", "1,200"]

    owner.client = site.visitor(None)
    unsent = page.respond(1, **controls(TYPED))
    assert unsent.status == 401
    assert "host_name: db-1 replicas: 1,200" in unsent.text
    assert "tell: Legal, Sales" in unsent.text


def test_an_answer_that_can_change_is_in_the_form_again_with_its_note_once(site, owner):
    site.ask(form(), question())
    page = owner.inbox().respond(1, **controls(TYPED), text="Slowly")
    assert held(page) == ["db-1", "1200", "0.5", "false", "2030-04-03", "Sales", "Legal", "Asia"]

    page.respond(1, **controls(TYPED | {"tell": "", "replicas": ""}), text=page.item(1).text)

    assert site.item(1)["values"] == VALUES | {"tell": [], "replicas": None}
    assert site.item(1)["answerText"].endswith("Note: two\n\nNote: Slowly")


def test_a_reader_sees_the_fields_and_an_agents_text_stays_text(site):
    markup = '"><script>alert(1)</script>'
    site.ask(form(*FIELDS, {"name": "x", "type": "choices", "options": [markup], "label": markup, "help": markup}))
    read, answering = Browser(site, "reader").inbox(), Browser(site).inbox()

    assert "Host Required Without the port Replicas A whole number, from 1 to 5000" in read.text
    assert (held(read), "Sales · Support · Legal" in read.text) == ([], True)
    refused = answering.respond(1, **controls({"x": markup, "host_name": markup, "why": f"</textarea>{markup}"}))
    for page in (read, answering, refused):
        assert markup in page.text
        assert "<script>alert" not in page.source


def test_no_quick_reply_is_offered_and_a_page_without_the_fields_sends_no_defaults(site, owner):
    owner.get(f"{owner.home}/settings/replies").send("/replies", "add", label="Go", text="Go on", send_at_once="on")
    site.ask(form({"name": "x", "default": "a"}), question())
    page = owner.inbox()
    assert [bool(page.item(number).quick_replies) for number in (1, 2)] == [False, True]

    assert "This question is a form" in page.respond(1, text="Go on").text
    assert site.item(1)["state"] == "open"
