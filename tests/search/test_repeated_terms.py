from support.site import todo


def test_a_phrase_that_repeats_a_word_matches_only_in_that_order(site):
    site.ask(todo("Step by step"), todo("By one step"), todo("Guide", body="Go step by step."), todo("Other"))

    def found(query):
        return [item["number"] for item in site.call("inbox_search", query=query)["items"]]

    assert found('"step by step"') == [1, 3]
    assert found('step -"step by step"') == [2]
    assert found('-"step by step" -other') == [2]
