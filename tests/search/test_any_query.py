"""Both databases, side by side."""

import random

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from loupe_inbox.items import lists, paged_lists, search
from support.site import todo

WORDS = [
    "export",
    "exports",
    "order",
    "café",
    "cafe",
    "東京",
    "京都",
    "a.b",
    "it's",
    "x_y",
    "c++",
    "--order",
    "=>",
    "12",
    "AND",
    "NOT",
    "İ",
    "ß",
]
MARKS = [
    " ",
    " ",
    " ",
    '"',
    " -",
    "#",
    "*",
    "^",
    ":",
    "(",
    ")",
    "'",
    "\\",
    "&",
    "|",
    "!",
    "<->",
    "¶",
    "§",
    "%",
    "\u0301",
]
QUICK = settings(
    max_examples=100,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)


@pytest.fixture
def sites(make_site, sqlite_url, postgres_url):
    both, chance = [make_site(sqlite_url), make_site(postgres_url)], random.Random(0)

    def text(words):
        return "".join(chance.choice(WORDS) + chance.choice(MARKS) for _ in range(words))

    for batch in range(10):
        items = [todo(text(3), body=text(8), blocking=batch % 2 == 0) for _ in range(4)]
        for site in both:
            site.ask(*items, sessionId=f"session {batch}")
    return both


def results(site, query):
    page = site.call("inbox_search", query=query, perPage=100)
    assert page["total"] == len(page["items"]) or page["hasMore"]
    with site.app.app_context():
        rows, _ = paged_lists.results(str(site.project), query, lists.Filter("todo"), 1)
        # Every item is a to-do. The filter's few are matched by their text, and the rest by the index.
        assert paged_lists.results(str(site.project), query, lists.Filter(), 1)[0] == rows
    return [item["number"] for item in page["items"]], [row.item_number for row in rows]


def test_no_query_is_an_error_and_both_databases_give_the_same_results_in_the_same_order(sites):
    hits = []

    @QUICK
    @given(st.lists(st.sampled_from(WORDS) | st.sampled_from(MARKS), max_size=7).map("".join))
    @example("")
    @example("NEAR(export order)")
    @example("text:export")
    @example("ﷺ" * 500)
    @example(" ".join(chr(0x4E00 + each) for each in range(250)))
    @example(" ".join(f"-{chr(0x4E00 + each)}" for each in range(166)))
    def compare(query):
        on_sqlite, on_postgres = (results(site, query) for site in sites)
        assert on_sqlite == on_postgres
        hits.append(len(on_sqlite[0]))

    compare()
    assert sum(count > 1 for count in hits) > 10


def test_any_title_can_be_indexed_and_is_found_alike_on_both_databases(sites):
    @settings(QUICK, max_examples=40)
    @given(st.text(st.characters(codec="utf-8", exclude_characters="\x00"), max_size=30))
    def compare(text):
        found = []
        for site in sites:
            with site.transaction():
                number = site.inbox.agent(site.project).ask([todo(f"Marker {text}")]).items[0].number
                found.append(search.find(str(site.project), text, 0, 100)[1])
                phrase = "".join(each for each in text if each.isalnum() or each == " ")
                assert phrase != text or number in search.find(str(site.project), f'"marker {phrase}"', 0, 100)[1]
        assert found[0] == found[1]

    compare()
