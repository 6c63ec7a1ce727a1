from loupe_inbox.search import index
from support.site import todo


def found(site, query, **arguments):
    return [item["number"] for item in site.call("inbox_search", query=query, **arguments)["items"]]


def test_the_best_match_comes_first_though_it_is_the_oldest(site):
    best_first = [
        ("Rate limit", ""),
        ("Raise the rate limit", ""),
        ("Limit the refund rate", ""),
        ("Limits", "The rate is high."),
        ("Other", "We met the rate limit."),
        ("Other", "A limit on the rate, and one more limit on another rate."),
        ("Other", "A limit on the rate."),
    ]
    site.ask(*(todo(title, body=body) for title, body in best_first))
    assert found(site, "rate limit") == [1, 2, 3, 4, 5, 6, 7]


def test_past_the_newest_matches_a_title_or_an_option_still_comes_first_and_no_match_is_lost(site, monkeypatch):
    monkeypatch.setattr(index, "RANKED", 2)
    site.ask(todo("Other", body="push -f"), todo("Push"), *(todo(name, body="push") for name in "ABCD"))
    assert found(site, "push -f") == [1, 2, 6, 5, 4, 3]
    assert [found(site, "push", page=page, perPage=2) for page in (1, 2, 3)] == [[2, 6], [5, 4], [3, 1]]
