import sqlalchemy as sa

from loupe_inbox.core import changes
from loupe_inbox.items import search
from loupe_inbox.search import index
from support import jobs
from support.site import todo


def hold(site, *texts, **arguments):
    """A to-do for each title, or each pair of a title and a body."""
    pairs = [(text, "") if isinstance(text, str) else text for text in texts]
    site.ask(*(todo(title, body=body) for title, body in pairs), **arguments)


def found(site, query, **arguments):
    return [item["number"] for item in site.call("inbox_search", query=query, **arguments)["items"]]


def assert_finds(site, expected):
    assert {query: found(site, query) for query in expected} == expected


def test_whole_words_match_by_their_stem_with_title_hits_first_and_then_the_newest(site):
    hold(site, "Exporting orders", ("Other", "It exports orders"), "EXPORT", ("Orders", "export"), "Reexport")
    assert_finds(site, {"exports": [3, 1, 4, 2], "order export": [1, 4, 2], "expo": [], "export missing": []})


def test_phrases_and_words_to_leave_out(site):
    hold(
        site, "Release notes", "Notes on the release", ("Draft release", "notes follow"), "Edit setup.cfg", "cfg setup"
    )
    assert_finds(
        site,
        {
            '"release notes"': [1],
            "“releases note”": [1],
            '"release notes': [1],
            "release notes": [1, 2, 3],
            "release -draft": [2, 1],
            'release -"release notes" -follow': [2],
            "-release": [5, 4],
            "release - notes": [1, 2, 3],
            "release -release": [],
            "setup.cfg": [4],
            "release OR setup": [],
        },
    )


def test_a_phrase_is_found_at_the_end_of_a_long_body(site):
    hold(site, ("Long", "a " * 9_000 + "green apple"), ("Longer", "a " * 9_000 + "apple green"), "x" * 255)
    assert_finds(site, {'"green apple"': [1], '"a apple"': [2], "x" * 255: [3]})


def test_accents_case_and_width_do_not_matter(site):
    hold(site, "Café résumés", "Straße", "ＡＰＩ ﬁles", "Nai\u0308ve", "Привет", "किताब")
    expected = {"cafe resume": [1], "CAFÉ": [1], "STRASSE": [2], "api file": [3], "naïve": [4], "привет": [5]}
    assert_finds(site, expected | {"किताब": [6], "कातिब": []})


def test_words_are_found_in_scripts_that_have_no_spaces(site):
    hold(site, "東京都の天気", "京都に行く", "CSV形式でエクスポート", "데이터를 내보내기", "ภาษาไทย", "都京")
    expected = {"東京": [1], "京都": [2, 1], "京": [6, 2, 1], "京都 -東京": [2], "「天気」": [1], "csv 形式": [3]}
    assert_finds(site, expected | {"ｴｸｽﾎﾟｰﾄ": [3], "데이터": [4], "ไทย": [5]})


def test_a_hash_and_a_number_goes_to_that_item(site):
    hold(site, "See 2", "Second")
    assert_finds(site, {"#2": [2], " ＃２ ": [2], "2": [1], "#3": [], "#0": [], "#" + "9" * 30: []})
    assert site.call("inbox_search", query="#2")["total"] == 1


def test_a_revision_replaces_what_is_found_and_a_closed_item_is_still_found(site):
    site.ask(todo("Old words", key="one"))
    site.ask(todo("New words", key="one"))
    site.call("inbox_done", itemId=1)
    assert_finds(site, {"old": [], "new": [1], "words": [1]})


def test_a_project_finds_only_its_own_items(site):
    theirs = site.new_token(project=site.other_project, user="neighbour")
    assert found(site, "export") == []
    hold(site, "Export one", "Export two", token=theirs)
    hold(site, "Export three")
    assert_finds(site, {"export": [1], "two": [], "-three": [], "#2": []})
    assert found(site, "export", token=theirs) == [2, 1]


def test_dropping_a_projects_index_leaves_the_others(site):
    theirs = site.new_token(project=site.other_project, user="neighbour")
    hold(site, "Export")
    hold(site, "Export", token=theirs)
    with site.transaction():
        index.drop(changes.lock(str(site.project)))
    assert (found(site, "export"), found(site, "export", token=theirs)) == ([], [1])


def test_pages_follow_one_another_across_title_and_body_hits(site):
    hold(site, *((f"Export {number}", "") if number % 2 else (f"Other {number}", "export") for number in range(1, 8)))
    pages = [site.call("inbox_search", query="export", page=page, perPage=3) for page in (1, 2, 3, 4)]
    assert [[item["number"] for item in page["items"]] for page in pages] == [[7, 5, 3], [1, 6, 4], [2], []]
    assert [(page["total"], page["hasMore"]) for page in pages] == [(7, True), (7, True), (7, False), (7, False)]


def test_stems_follow_the_projects_language_when_it_changes(site):
    hold(site, "Les chevaux", "Exports", "Bilene")
    for language, expected in [
        ("en", {"cheval": [], "exporting": [2]}),
        ("fr-CA", {"cheval": [1], "exporting": []}),
        ("nb", {"bil": [3]}),
        ("tlh", {"chevaux": [1], "cheval": [], "export": []}),
        ("", {"exports": [2]}),
    ]:
        site.change_project(site.project, language=language)
        assert_finds(site, expected)


def test_the_page_follows_a_change_of_language_and_a_job_redoes_the_older_items(site, monkeypatch):
    monkeypatch.setattr(search, "BATCH", 2)
    hold(site, *(f"Chevaux {number}" for number in range(1, 6)))
    site.change_project(site.project, language="fr")
    page = site.visitor("reader").get(f"/inbox/projects/{site.project}?q=cheval").text
    assert ("item=5" in page, "item=3" in page) == (True, False)
    jobs.run_due(site)
    assert found(site, "cheval") == [5, 4, 3, 2, 1]


def test_reindex_rebuilds_a_lost_index_in_each_projects_language(site, monkeypatch):
    monkeypatch.setattr(search, "BATCH", 2)
    theirs = site.new_token(project=site.other_project, user="neighbour")
    hold(site, *(f"Chevaux {number}" for number in range(5)))
    hold(site, "Exports", token=theirs)
    with site.transaction() as session:
        session.execute(sa.text("DELETE FROM loupe_inbox_search"))
    assert found(site, "chevaux") == []
    site.change_project(site.project, language="fr")
    result = site.command("reindex")
    assert (result.exit_code, result.stdout) == (0, "Indexed 6 items.\n")
    assert (found(site, "cheval"), found(site, "exporting", token=theirs)) == ([5, 4, 3, 2, 1], [1])
