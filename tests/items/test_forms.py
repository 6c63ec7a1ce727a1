"""A question with fields, as agents ask, read and answer it."""

import json
from datetime import timedelta

import pytest
from releases import reading

from support.filled_forms import FIELDS, TEXT, TYPED, VALUES, form
from support.jobs import run_due
from support.site import question, todo


def refusal(site, tool, **arguments):
    error = site.post(tool, **arguments).json["error"]
    return error["field"], error["message"]


@pytest.mark.postgres
def test_values_come_back_typed_in_every_result_and_as_text(site):
    site.ask(form())
    assert (site.item(1)["values"], site.item(1)["fields"][1]["default"]) == (None, 2)

    site.call("inbox_answer", itemId=1, values=json.dumps(TYPED), answerText="Go slowly")

    waited = site.call("inbox_wait", sessionId="session")["items"][0]
    listed = site.call("inbox_list", readerSessionId="session")["items"][0]
    (again,) = (each for each in site.ask(todo())["sessionItems"] if each["number"] == 1)
    for row in (waited, listed, again, site.item(1)):
        assert json.dumps(row["values"], sort_keys=True) == json.dumps(VALUES, sort_keys=True)
        assert row["answerText"] == f"{TEXT}\n\nNote: Go slowly"


def test_every_field_has_a_value_and_one_that_is_not_sent_takes_its_default(site):
    site.ask(form())
    site.call("inbox_answer", itemId=1, values={"host_name": "a", "backup": True, "region": None, "why": ""})

    empty = dict.fromkeys(["share", "day", "region", "why"])
    assert site.item(1)["values"] == {"host_name": "a", "backup": True, "replicas": 2, "tell": [], **empty}
    assert site.item(1)["answerText"].endswith("Region: (empty)\nTell: (empty)\nWhy: (empty)")


def test_a_wrong_answer_names_every_mistake_and_records_nothing(site):
    site.ask(form(freeText=False), question())

    for arguments, field, words in [
        ({"answerText": "db-1"}, "values", "takes values for: host_name, replicas"),
        ({"values": {"replicas": 0, "backup": False}}, "values.host_name", "Also values.replicas: This must be from 1"),
        ({"values": VALUES | {"hostName": "a"}}, "values.hostName", "no such field"),
        ({"values": VALUES | {"why": "\ud800"}}, "values", "surrogate"),
        ({"values": VALUES | {"why": "a" * 9_999}}, "values.why", "Shorten its text by 17"),
        ({"values": VALUES, "answerText": "Slowly"}, "answerText", "takes no note"),
        ({"values": VALUES, "selectedOptions": [0]}, "selectedOptions", "It takes values."),
        ({"itemId": 2, "values": VALUES}, "values", "is no form"),
    ]:
        named, message = refusal(site, "inbox_answer", **{"itemId": 1, "requestId": "r"} | arguments)
        assert (named, words in message) == (field, True), message
    assert site.call("inbox_list", state="open")["total"] == 2
    assert site.call("inbox_answer", itemId=2, values={}, selectedOptions=[0])["state"] == "answered"
    assert site.item(2)["values"] is None


def test_only_a_question_without_options_has_fields_and_at_most_twenty(site):
    many = [{"name": f"f{number}"} for number in range(21)]
    for item, field in [(form(options=["a"]), "options"), (form(kind="todo"), "fields"), (form(*many), "fields")]:
        assert refusal(site, "inbox_ask", items=[item])[0] == f"items[0].{field}"
    site.ask(form(*many[:20], options=[]), todo(fields=[]))
    assert len(site.item(1)["fields"]) == 20


def test_a_changed_answer_neither_doubles_its_note_nor_keeps_old_values(site):
    site.ask(form(), question())
    site.call("inbox_answer", itemId=1, values=VALUES, answerText="Slowly")

    site.call("inbox_answer", itemId=1, values=VALUES | {"replicas": 3}, answerText=site.item(1)["answerText"])
    assert site.item(1)["answerText"] == TEXT.replace("1200", "3") + "\n\nNote: Slowly"

    site.call("inbox_decline", itemId=1)
    assert (site.item(1)["values"], site.item(1)["answerText"]) == (None, None)


def test_a_final_answer_may_be_repeated_but_not_changed(site):
    site.ask(form())
    site.call("inbox_answer", itemId=1, values=VALUES)

    assert site.call("inbox_answer", itemId=1, values=TYPED)["state"] == "answered"
    assert site.post("inbox_answer", itemId=1, values={}).json["error"]["code"] == "final"


def test_other_fields_are_a_revision_or_a_new_item_if_someone_has_joined(site):
    as_text = [FIELDS[0], FIELDS[1] | {"default": "2", "help": ""}, *FIELDS[2:]]
    assert [site.ask(form(*each, key="k"))["items"][0]["revision"] for each in (FIELDS, as_text, FIELDS[:1])] == [
        1,
        1,
        2,
    ]
    assert site.post("inbox_answer", itemId=1, values=VALUES, revision=1).json["error"]["code"] == "stale"

    site.call("inbox_join", itemId=1, sessionId="other")
    assert site.ask(form(key="k"))["items"][0]["number"] == 2


def test_defaults_are_no_answer_at_a_deadline(site, stopped_clock):
    site.ask(form(deadline="1h"))
    stopped_clock.now += timedelta(hours=2)
    run_due(site)
    assert (site.item(1)["state"], site.item(1)["values"]) == ("expired", None)


def test_a_form_is_exported_and_erased(site):
    site.ask(form())
    site.call("inbox_answer", itemId=1, values=VALUES)
    (item,) = reading.exported(site, site.project)["item"]
    assert (item["formValues"], item["formFields"]) == (VALUES, FIELDS)

    assert site.command("erase", "--project", site.project, "--yes").exit_code == 0
    assert not reading.exported(site, site.project).get("item")
