"""What developers type: options, operators, and names with punctuation."""

import sqlalchemy as sa

from loupe_inbox.items import lists, paged_lists, search
from support import jobs
from support.site import todo


def found(site, *queries):
    return {query: [item["number"] for item in site.call("inbox_search", query=query)["items"]] for query in queries}


def test_options_operators_and_names_with_punctuation_find_the_items_that_hold_them(site):
    titles = [
        "Commit with `git commit --no-verify`",
        "No verify step",
        "Port it to C++17",
        "Port it to C#.",
        "Run rm -rf build",
        "Why rm is slow",
        "Run rm on the RF logs",
        "Load .env first",
        "Env",
        "Use a => b",
    ]
    site.ask(*map(todo, titles))
    expected = {
        "--no-verify": [1],
        "commit --no-verify": [1],
        "no-verify": [2, 1],
        "C++": [3],
        "c#": [4],
        "c": [4, 3],
        "port -C++": [4],
        "rm -rf": [5, 6],
        '"-rf"': [5],
        'rm -"rf"': [6],
        ".env": [8, 9],
        "=>": [10],
        "port => it": [4, 3],
    }
    assert found(site, *expected) == expected
    assert found(site, "-rf")["-rf"][:2] == [5, 10]


def test_an_item_is_found_by_the_name_that_agents_give_it_ahead_of_those_that_mention_it(site):
    site.ask(todo("First"), todo("Second"), todo("This is item 3"), todo("See item 2, item 3 and item 9"))
    expected = {"item 2": [2, 4], "Item #2": [2, 4], "item 3": [3, 4], "item 9": [4], "item 1": [1]}
    assert found(site, *expected) == expected
    pages = [site.call("inbox_search", query="item 3", page=page, perPage=1) for page in (1, 2, 3)]
    assert [([item["number"] for item in page["items"]], page["total"]) for page in pages] == [
        ([3], 2),
        ([4], 2),
        ([], 2),
    ]
    with site.app.app_context():
        rows, _ = paged_lists.results(str(site.project), "item 2", lists.Filter(), 1)
    assert [row.item_number for row in rows] == [2, 4]


def test_an_index_of_the_first_release_is_rebuilt_by_the_first_search(site, monkeypatch):
    monkeypatch.setattr(search, "BATCH", 1)
    site.ask(todo("Old C++"), todo("New C++"))
    with site.transaction() as session:
        session.execute(sa.text("UPDATE loupe_inbox_project SET search_language = 'en'"))
        session.execute(sa.text("DELETE FROM loupe_inbox_search"))
    assert found(site, "C++") == {"C++": [2]}
    jobs.run_due(site)
    assert found(site, "C++") == {"C++": [2, 1]}


def test_a_new_projects_index_is_not_rebuilt(site, monkeypatch):
    monkeypatch.setattr(search, "BATCH", 1)
    site.ask(todo("One"), todo("Two"))
    assert found(site, "one") == {"one": [1]}
    assert search.JOB not in [job.kind for job in jobs.queued(site)]
