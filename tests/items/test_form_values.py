"""How a field is declared, and how it reads what people type."""

import json
import random

import pytest

from loupe_inbox.protocol.coercion import read
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.forms import FormField
from loupe_inbox.protocol.inputs import NewItem

PADDING = {"name": "x", "label": "", "type": "", "required": False, "options": [], "help": ""}
PADDING |= {"default": 0, "minimum": 0, "maximum": 0}


def field(type, **more):
    return read(FormField, {"name": "x", "type": type, **more})


# fmt: off
READ = {
    "integer": {
        "1,234": 1234, "1 234": 1234, "1\u202f234": 1234, "1'234": 1234, "1.234.567": 1234567, "12,34,567": 1234567,
        "\u22123": -3, "- 3": -3, "+5": 5, "1e3": 1000, "12.0": 12, "12,0": 12, "12.": 12, "007": 7,
        "-0": 0, " 4\r\n": 4,
        "١٢": 12, "۱۲": 12, "１２": 12, "\u200f١٬٢٣٤": 1234, "1,000.00": 1000, 12.0: 12, "9007199254740991": 2**53 - 1,
    },
    "number": {
        "1.234,5": 1234.5, "1,234.5": 1234.5, "1 234,5": 1234.5, "1,5": 1.5, "0,125": 0.125, "0.120": 0.12, ".5": 0.5,
        "3.142": 3.142, "1234,567": 1234.567, "1,234,567": 1234567, "1.5E-3": 0.0015, "١٫٥": 1.5, "－１．５": -1.5,
        "3": 3, "1e300": 1e300, 1.5: 1.5,
    },
    "date": {"2030-4-3": "2030-04-03", "2030/04/03": "2030-04-03", "２０３０-０４-０３": "2030-04-03"},
    "boolean": {"no": False, "True": True, False: False},
    "text": {" a ": "a", 5: "5", " ": None},
    "long-text": {"a\r\n  b\r\n": "a\n  b"},
}
REFUSED = {
    "integer": ["1.234", "1.000", "1,5", "12.5", "1e-1", "9007199254740992", "1e999", "1" * 5000, 10**400, True, 1.5],
    "number": [
        "1,234", "1.500", "1,23,4", "1.2.3", "1,2,3", "1 2", "12 34", "1.234.5", "1,234,5", "1,234 567", "0,123,456",
        "10²", "½", "1/2", "NaN", "inf", "-Infinity", float("nan"), float("inf"), "1e999", "1e-999", "1e99999", "0x10",
        "5%", "$5", "5k", "--5", "5-", "-", ".", "1,.5", "0.12345678901234567890", "12345678901234567891",
        ["1"], False,
    ],
    "date": [
        "03/04/2030", "25.12.2030", "30-04-03", "0030-04-03", "20300-04-03", "2030-02-30", "2030-13-01", "2030-04",
        "2030-W14-3", "2030-04-03T10:00", "tomorrow", 20300403,
    ],
    "boolean": ["maybe", 2],
    "text": ["a\nb", True, ["a"], "a" * 10_001],
}
# fmt: on


@pytest.mark.parametrize("type", READ)
def test_what_people_type_is_read_rightly(type):
    assert {sent: json.dumps(field(type).read(sent)) for sent in READ[type]} == {
        sent: json.dumps(value) for sent, value in READ[type].items()
    }


@pytest.mark.parametrize("type", REFUSED)
def test_anything_else_gets_a_message(type):
    for sent in REFUSED[type]:
        with pytest.raises(ValueError, match=r"Write|Send|Shorten"):
            field(type).read(sent)


def test_a_number_with_two_meanings_is_told_both():
    with pytest.raises(ValueError, match=r"could mean -1500 or -1\.5\."):
        field("number").read("-1,500")


def test_a_number_reads_back_as_the_page_shows_it_and_no_text_raises_anything_else():
    chance, number, read_some = random.Random(18), field("number"), 0
    for _ in range(5000):
        try:
            value = number.read("".join(chance.choices("0012359.,., -e", k=chance.randint(1, 9))).strip() or "0")
        except ValueError as error:
            assert "Write" in str(error)  # noqa: PT017
        else:
            assert number.read(str(value)) == value
            read_some += 1
    assert read_some > 1000


@pytest.mark.parametrize(
    ("declared", "sent", "message"),
    [
        (field("integer", minimum="1", maximum="5"), 6, "This must be from 1 to 5."),
        (field("number", maximum=0), 0.1, "This must be at most 0."),
        (field("date", minimum="2030-1-1"), "2029-12-31", "This must be 2030-01-01 or later."),
        (field("text", minimum=3, maximum=3), "ab", "This must have exactly 3 characters. It has 2."),
        (field("choices", options=["a", "b"], maximum=1), ["a", "b"], "This must have at most 1 option. It has 2."),
        (field("choices", options=["a"], required=True), "[]", "This needs an answer."),
        (field("choice", options=["a", "b"]), 0, "Pick from the options: a, b."),
    ],
)
def test_a_value_outside_its_field_is_told_the_bounds(declared, sent, message):
    with pytest.raises(ValueError, match=message):
        declared.read(sent)


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        (PADDING, {}),
        (PADDING | {"default": False, "minimum": False, "maximum": ""}, {}),
        (PADDING | {"type": "date"}, {}),
        (PADDING | {"type": "boolean", "default": False}, {"default": False}),
        (PADDING | {"type": "integer"}, {"default": 0}),
        (PADDING | {"type": "integer", "minimum": 1}, {"minimum": 1}),
        (PADDING | {"type": "number", "maximum": 9}, {"default": 0, "minimum": 0, "maximum": 9}),
        ({"type": "integer", "default": "3", "maximum": "0.5e1"}, {"default": 3, "maximum": 5}),
        ({"type": "boolean", "default": "false"}, {"default": False}),
        ({"type": "choices", "options": [1, 2], "default": "[2]"}, {"options": ["1", "2"], "default": ["2"]}),
        ({"type": "choice", "options": [0, 1], "default": 0}, {"options": ["0", "1"], "default": "0"}),
    ],
)  # fmt: skip
def test_padding_is_left_out_and_text_is_typed(sent, kept):
    stored = read(FormField, {"name": "x"} | sent).model_dump(exclude_defaults=True, exclude={"name", "type"})
    assert json.dumps(stored, sort_keys=True) == json.dumps(kept, sort_keys=True)


@pytest.mark.parametrize(
    ("sent", "path", "words"),
    [
        ({"name": "first"}, "", "Two fields are named first"),
        ({"name": "my name"}, "[1].name", "letters, digits"),
        ({"type": "select"}, "[1].type", "'choice' or 'choices'"),
        ({"type": "choice"}, "[1].options", "field x: Give it options"),
        ({"options": ["a"]}, "[1].options", "field x: Its type is text"),
        ({"type": "choice", "options": ["a", "a "]}, "[1].options", "read the same"),
        ({"type": "choice", "options": ["a"], "default": "b"}, "[1].default", "Pick from the options"),
        ({"type": "integer", "minimum": 1, "default": 0}, "[1].default", "at least 1"),
        ({"type": "integer", "minimum": 5, "maximum": 0}, "[1].minimum", "above the maximum"),
        ({"type": "integer", "maximum": 1.5}, "[1].maximum", "whole number"),
        ({"type": "date", "minimum": "today"}, "[1].minimum", "2030-01-31"),
        ({"type": "boolean", "minimum": 1}, "[1].minimum", "has no minimum"),
        ({"type": "choices", "options": ["a"], "minimum": 2}, "[1].minimum", "more than 1"),
        ({"maximum": -1}, "[1].maximum", "negative"),
        ({"default": "a\x00"}, "[1].default", "NUL"),
        ({"default": {"a": 1}}, "[1].default", "Send text"),
        ({"description": "a"}, "[1].description", "nearest is help"),
    ],
)
def test_a_bad_field_is_refused_by_name(sent, path, words):
    with pytest.raises(InboxError, match=words) as refused:
        read(NewItem, {"kind": "question", "title": "?", "fields": [{"name": "first"}, {"name": "x"} | sent]})
    assert refused.value.field == f"fields{path}"
