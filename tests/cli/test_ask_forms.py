import json
from datetime import date

import pytest

from loupe_inbox.client import Client, NewItem
from support.filled_forms import FIELDS, TEXT, VALUES, form


def test_a_form_from_a_file_saved_on_windows_prints_its_answer_as_text_and_as_typed_json(board, run, tmp_path):
    (tmp_path / "form.json").write_text(json.dumps(FIELDS, indent=2), encoding="utf-8-sig", newline="\r\n")
    script = ["ask", "How?", "--key", "k", "--session", "s", "--fields"]
    assert run(*script, tmp_path / "form.json").out == "1\n"
    board.call("inbox_answer", itemId=1, values=VALUES)

    printed = run(*script, "-", "--wait", stdin=json.dumps(FIELDS).encode())
    typed = run(*script, tmp_path / "form.json", "--wait", "--json")

    assert (printed.code, printed.out) == (0, TEXT + "\n")
    assert json.dumps(json.loads(typed.out)["items"][0]["values"]) == json.dumps(VALUES)


@pytest.mark.parametrize(
    ("content", "more", "complaint"),
    [
        (b'[{"name": "a"},]', [], "This is not JSON: Expecting value: line 1 column 16"),
        (b"[]", [], "Give a JSON list of fields"),
        (b'{"fields": []}', [], "Give a JSON list of fields"),
        (b'[{"name": "a", "type": "choice"}]', [], "In the field a: Give it options"),
        (b'[{"name": "a", "type": "number", "default": NaN}]', [], "In the field a: Write a number"),
        ("[]".encode("utf-16"), [], "not UTF-8"),
        (b"[]", ["--body-file", "-"], "Only one of"),
    ],
)
def test_a_bad_file_is_named_and_asks_nothing(board, run, content, more, complaint):
    result = run("ask", "How?", "--fields", "-", *more, stdin=content)

    assert (result.code, result.out, board.call("inbox_list")["total"]) == (1, "", 0)
    assert complaint in result.err


def test_the_client_takes_pythons_own_types_and_keeps_the_names_of_values(board):
    day = {"name": "day", "type": "date", "default": date(2030, 1, 2)}
    with Client() as inbox:
        inbox.ask([form(), NewItem(**form(day, {"name": "n", "type": "integer", "default": 0}))])
        inbox.answer(1, values=VALUES | {"day": date(2030, 4, 3), "tell": {"Legal", "Sales"}})
        inbox.answer(2, values={})

        assert [row.values for row in inbox.wait().items] == [VALUES, {"day": "2030-01-02", "n": 0}]
        assert [(each.default, each.maximum) for each in inbox.get(1).fields[:2]] == [(None, None), (2, 5000)]
