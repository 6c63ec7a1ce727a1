"""Text whose markup would cost far more than the text shows plain, and still whole."""

import html
import re

import pytest
from flask import Flask

from loupe_inbox.protocol import limits
from loupe_inbox.web.common import diff, markdown


def as_read(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


@pytest.mark.parametrize(
    "text",
    [
        "|<" * 2000 + "|\n" + "|-" * 2000 + "|\n" + "a\n" * 5000,
        f"[a]: /{'x' * 10_000}\n\n" + "[a] " * 500,
        f"[a]: /x '{'x' * 10_000}'\n\n" + "![a] " * 500,
        "**a** " + "![" * 9000,
        "> # a\nb\n" * 500,
        "www.a.bc " * 2000,
        ("http://_" * 400 + " a") * 5,
        "[^a]: b\n\n" + "[^a]" * 4000,
        "_a/*b_ " * 2800,
        "<details></details>\n" * 999,
    ],
    ids=[
        "empty cells",
        "one long address in many links",
        "one long title in many images",
        "unclosed images",
        "quotes that each look ahead to the end",
        "bare addresses",
        "addresses in addresses",
        "mentions of a footnote",
        "marks in paths",
        "folds",
    ],
)
def test_intricate_markdown_shows_as_it_was_written(text):
    shown = markdown.render(text)

    assert as_read(shown) == text
    assert set(re.findall(r"<[^>]*>", shown)) <= {"<p>", "</p>", "<br>"}


def test_an_ordinary_body_of_the_greatest_length_keeps_its_markup():
    part = "## Step\n\n- Run `make test_all`, see [the log](https://example.com/a-b) and **fix** it.\n\n"
    part += "| File | What changed in it |\n|---|---|\n| src/app.py | The export now streams its rows |\n\n"
    times = limits.BODY // len(part)

    assert markdown.render(part * times).count("<table>") == times


def test_a_page_that_has_spent_its_steps_shows_further_long_texts_plain():
    short, long, intricate = ("# Plan\n" + rest for rest in ("Words", "Some words. " * 8000, "[" * 99_000))

    with Flask(__name__).test_request_context():
        shown = [markdown.render(text) for text in (long, intricate, intricate, long, short)]

    assert ["<h4>" in each for each in shown] == [True, False, False, False, True]
    assert as_read(shown[3]) == long
    assert "<h4>" in markdown.render(long)


def test_code_past_what_one_text_may_colour_shows_plain():
    short, long = "```python\nimport os\n```\n", "```python\n" + "import os\n" * 300 + "```\n"

    blocks = markdown.render(long + long + short).split("<pre>")[1:]

    assert ["<span" in block for block in blocks] == [True, False, True]


def test_only_the_first_hundred_of_many_tiny_blocks_are_coloured():
    blocks = markdown.render("```c\n1\n```\n" * 300).split("<pre>")[1:]

    assert ["<span" in block for block in blocks] == [True] * 100 + [False] * 200


def test_a_diff_that_changes_colour_on_every_short_line_shows_whole_without_colours():
    text = "+<\n-\n" * 40_000

    assert diff.highlight_diff(text) == text.replace("<", "&lt;")


def test_a_diff_of_nothing_but_invisible_characters_has_each_spelled_out_without_a_mark():
    assert diff.highlight_diff("\u202e" * 200_000) == "⟨U+202E⟩" * 200_000
