import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loupe_inbox.search.query import hits


@pytest.mark.parametrize(
    ("text", "query", "marked"),
    [
        ("Exporting orders, reexport, EXPORT.", "exports -orders", ["Exporting", "EXPORT"]),
        ("Notes on the release notes", '"release note" notes', ["Notes", "release notes"]),
        ("Die Straße, ﬁles, nai\u0308ve Café", "strasse file naive cafe", ["Straße", "ﬁles", "nai\u0308ve", "Café"]),
        ("東京都のｴｸｽﾎﾟｰﾄ", "京都 エクスポート", ["京都", "ｴｸｽﾎﾟｰﾄ"]),
        ("C, C# and C++", "c++", ["C++"]),
        ("no verify, --no-cache, --no-verify", "--no-verify", ["--no-verify"]),
        ("rm -rf on rf", "rm -rf", ["rm", "-rf"]),
        ("env in .env", ".env", ["env", ".env"]),
        ("a => b", "=>", ["=>"]),
        ("See 12", "#12", []),
    ],
)
def test_hits_are_the_words_that_the_index_would_match(text, query, marked):
    assert [text[start:end] for start, end in hits(text, query, "en")] == marked


def test_hits_are_stemmed_in_the_language_of_any_tag():
    assert hits("Les chevaux", "cheval", "fr-CA") == [(4, 11)]


@settings(max_examples=100, derandomize=True, database=None, deadline=None)
@given(st.text(max_size=30))
def test_hits_are_sorted_apart_and_within_the_text(text):
    edges = [edge for span in hits(text, text, "en") for edge in span]
    assert edges == sorted(set(edges))
    assert all(0 <= edge <= len(text) for edge in edges)
