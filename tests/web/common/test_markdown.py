"""GitHub's Markdown, and the few tags that agents write in it."""

import random
import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from web.browsing import Browser, Html

from loupe_inbox.web.common import markdown
from support.site import question

FILLER = "Some words. " * 200


def shown(text):
    """Without icons, classes and the line ends between tags."""
    return re.sub(r'<svg.*?</svg> ?| class="[^"]*"|\n', "", str(markdown.render(text)))


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("See https://a.example/b.", ["https://a.example/b"]),
        ("(https://a.example/b_(c)), http://localhost:3000!", ["https://a.example/b_(c)", "http://localhost:3000"]),
        ("www.a.example/b?", ["http://www.a.example/b"]),
        ("Ask first_last+x@a.example.", ["mailto:first_last+x@a.example"]),
        ("**https://a.example/b** _https://a.example/c_", ["https://a.example/b", "https://a.example/c"]),
        ("https://a.example/__init__.py?a&copy=1", ["https://a.example/__init__.py?a&copy=1"]),
        ("见https://a.example/b。然后（https://a.example/c）", ["https://a.example/b", "https://a.example/c"]),
        ("راجع https://a.example/b، ثم", ["https://a.example/b"]),
        ("देखें https://a.example/b।", ["https://a.example/b"]),
        ("[https://a.example/b](https://a.example/c)", ["https://a.example/c"]),
        ("setup.py README.md a.sh example.com /var/www.old/a //a.example www. https://", []),
        ("react@18.2.0 git@a.example:b/c.git `https://a.example` ftp://a.example", []),
        ("https://a.example/" + "b" * 5000, []),
    ],
)
def test_a_bare_address_is_a_link_without_the_punctuation_after_it(text, links):
    rendered = Html(markdown.render(text))

    assert rendered.links == links
    assert all("noreferrer" in link["rel"] for link in rendered.all("a"))


def test_an_address_shows_as_it_was_written():
    text = "https://xn--80ak6aa92e.example/a%20b"

    assert Html(markdown.render(f"{text} <{text}>")).text == f"{text} {text}"


def test_a_task_list_has_boxes_that_nobody_can_change():
    rendered = Html(markdown.render("- [ ] One\n- [x] Two\n  1. [X] Three\n- [y] Four\n\n[ ] Five\n\n[x]: /a"))

    assert [("checked" in box, "disabled" in box) for box in rendered.all("input")] == [(0, 1), (1, 1), (1, 1)]
    assert rendered.text == "One Two Three [y] Four [ ] Five"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a\nb ~~c~~ 3~5, 7~9", "<p>a<br>b <s>c</s> 3~5, 7~9</p>"),
        ("> [!WARNING]\n> Mind *it*", "<blockquote><p><strong>Warning</strong><br>Mind <em>it</em></p></blockquote>"),
        ("> [!tip]\n>\n> - a", "<blockquote><p><strong>Tip</strong></p><ul><li>a</li></ul></blockquote>"),
        ("> [!NOTE] a", "<blockquote><p>[!NOTE] a</p></blockquote>"),
        ("# A\n## B\n### C\n## D", "<h4>A</h4><h4>B</h4><h5>C</h5><h4>D</h4>"),
        ("<kbd>K</kbd> H<sub>2</sub> <B>*a*</B>", "<p><kbd>K</kbd> H<sub>2</sub> <strong><em>a</em></strong></p>"),
        (
            "<details>\n<summary><b>Log</b></summary>\n\n- a\n</details>\nb",
            "<details><summary><strong>Log</strong></summary><ul><li>a</li></ul></details><p>b</p>",
        ),
        (
            "<details open><summary>A</summary>b</details>",
            "<details open><summary>A</summary><p>b</p></details>",
        ),
        (
            "> <details>\n>\n> <summary>A</summary>\n>\n> <details>\n> b</details>\n> </details>",
            "<blockquote><details><summary>A</summary><details><summary>Details</summary><p>b</p></details>"
            "</details></blockquote>",
        ),
        ("**注意：**这是**「重点」**です", "<p><strong>注意：</strong>这是<strong>「重点」</strong>です</p>"),
        ("**설정(config)**을", "<p><strong>설정(config)</strong>을</p>"),
        ("**หมายเหตุ:**ข้อความ", "<p><strong>หมายเหตุ:</strong>ข้อความ</p>"),
        ("यह **ज़रूरी** है।", "<p>यह <strong>ज़रूरी</strong> है।</p>"),
        (
            "שלום __init__.py.\n\n- Hello",
            '<p dir="auto">שלום <bdi>__init__.py</bdi>.</p><ul dir="auto"><li>Hello</li></ul>',
        ),
    ],
)
def test_it_renders(text, expected):
    assert shown(text) == expected


def test_a_break_tag_works_in_a_table_cell():
    assert "<td>a<br>b<br>c</td>" in shown("|x|\n|-|\n|a<br>b<br />c|")


@pytest.mark.parametrize(
    "text",
    [
        "List<String> and <placeholder>",
        "<!-- approve this -->",
        "Use <br>, <kbd> or </sub>",
        '<kbd onclick="a">b</kbd>',
        "<details>\n<summary>Never closed</summary>\n\na",
        '<details class="a">\n\nb\n\n</details>',
        "<details> is a tag",
    ],
)
def test_any_other_html_shows_as_text(text):
    rendered = Html(markdown.render(text))

    assert rendered.text == " ".join(text.split())
    assert {each.tag for each in rendered.elements} <= {"p", "br"}


class Balance(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = []

    def handle_starttag(self, tag, attributes):
        assert not (tag == "a" and "a" in self.open)
        self.open += [] if tag in ("br", "hr", "input") else [tag]

    def handle_endtag(self, tag):
        assert self.open.pop() == tag


def test_no_mix_of_markup_leaves_a_tag_open_or_closes_one_of_the_page():
    chance = random.Random(18)
    pieces = ["<details>", "</details>", "<summary>", "</summary>", "<b>", "</b>", "<kbd>", "</kbd>", "<br>", "**", "_"]
    pieces += ["\n", "\n", "\n", "\n\n", "> ", "- ", "    ", "# ", "[ ] ", "[!NOTE]", "[^a]", "[^a]: ", "[^b]: ", "`"]
    pieces += ["[", "![", "](#a)", "a", "a/b", "\\", "|a|\n|-|\n", "www.a.example ", "א", "注", "~~", "&#0;", "\0"]
    for _ in range(1000):
        text = "".join(chance.choices(pieces, k=chance.randint(2, 25)))
        balance, html = Balance(), markdown.render(text)
        balance.feed(html)
        assert (balance.open, "\0" in html) == ([], False), text


def targets(rendered):
    return {f"#{each.attributes['id']}": each.tag for each in rendered.elements if "id" in each.attributes}


def test_footnotes_link_both_ways_and_one_that_nothing_mentions_stays():
    rendered = Html(markdown.render("A[^x] b[^x] c[^none] ^[d]\n\n[^x]: Why\n[^a-z]: No letter"))

    assert rendered.text == "A[1] b[1] c[^none] ^[d] Why ↩︎ ↩︎ No letter"
    assert [targets(rendered)[link] for link in rendered.links] == ["li", "li", "a", "a"]


def test_a_link_finds_a_heading_by_the_name_that_github_gives_it():
    text = "[a](#step-1-edit-apy) [b](#risks-1) [c](#概要) [d](#main)\n# Step 1: Edit `a.py`\n# Risks\n# Risks\n# 概要"
    rendered = Html(markdown.render(text))
    first, _, second_risks, last = (each.get("id") for each in rendered.all("h4"))

    assert rendered.links == [f"#{first}", f"#{second_risks}", f"#{last}", "#main"]
    assert ["target" in link for link in rendered.all("a")] == [False, False, False, True]


def test_a_long_text_lists_two_levels_of_headings_without_its_title():
    text = "# Plan\n## One <a>\n### [Under](/b)\n#### Deep\n## Two\n> ## Quoted\n```\n## Code\n```\n"
    document = markdown.document(text + FILLER, "1")

    contents = re.sub(r"</?a\b[^>]*>", "", str(document.contents))
    assert contents == "<ul><li>One &lt;a&gt;<ul><li>Under</li></ul></li><li>Two</li></ul>"
    assert Html(document.contents).links == list(targets(Html(document.html)))
    assert markdown.document(text, "1").contents == markdown.document(f"# A\n# B\n{FILLER}", "1").contents == ""


def test_a_crowded_table_of_contents_lists_one_level():
    assert len(Html(markdown.document("## A\n### B\n" * 30 + FILLER, "1").contents).links) == 30


def test_items_and_replies_with_the_same_text_share_no_id(sqlite_site):
    body = f"# A\n# B\n# C\nA note[^1]. {FILLER}\n\n[^1]: Why"
    sqlite_site.ask(question("One", body=body), question("Two", body=body))
    for number in (1, 2):
        sqlite_site.call("inbox_reply", itemId=number, body="A note[^1]\n\n[^1]: Why")
    page = Browser(sqlite_site).inbox()

    ids = [each.attributes["id"] for each in page.elements if each.attributes.get("id", "").startswith("loupe-text-")]
    assert len(ids) == len(set(ids)) == 14
    assert {link[1:] for link in page.links if link.startswith("#loupe-text-")} == set(ids)


def test_the_libraries_load_with_the_first_text():
    program = "import sys, loupe_inbox.web.routes, loupe_inbox.web.embeds; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()

    assert "loupe_inbox.web.common.templates" in loaded
    assert not {"markdown_it", "mdit_py_plugins", "linkify_it"} & set(loaded)
