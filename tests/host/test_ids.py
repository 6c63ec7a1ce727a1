from uuid import UUID

import pytest

from loupe_inbox.host.ids import IdTypes
from support import forms
from support.site import question

AN_ID = UUID("0b9f6c0e-54a1-4d0b-9d2e-3f6a5c1e7b88")


@pytest.mark.parametrize("id_type", [int, str, UUID])
def test_the_main_job_works_with_each_type_of_id(database_url, make_site, id_type):
    site = make_site(database_url, id_type=id_type)
    card, document = site.add_card(), site.add_document()
    (item,) = site.ask(question(cardIds=[str(card)], documentIds=[str(document)]))["items"]
    assert forms.answer(site.visitor(), item).status_code == 303
    full = site.item(1)
    assert (full["cards"][0]["cardId"], full["documents"][0]["documentId"]) == (str(card), str(document))
    assert full["selectedOptions"] == [1]


@pytest.mark.parametrize("project", ["acme/shop", "acme/items/3", "acme/settings", "é 100% ?#&"])
def test_a_string_id_may_hold_a_slash_or_anything_else(sqlite_url, make_site, project):
    site = make_site(sqlite_url, id_type=str)
    with site.transaction() as session:
        session.add(site.host.ProjectRow(id=project, fields={"name": "Odd"}))
    site.set_role("owner", "OWNER", project)
    token = site.new_token(project=project)
    (item,) = site.ask(token=token)["items"]
    assert forms.answer(site.visitor(), item).status_code == 303
    assert site.item(1, token=token)["selectedOptions"] == [1]


@pytest.mark.parametrize("id_type", [int, UUID])
def test_an_id_that_no_row_could_have_is_not_found(database_url, make_site, id_type):
    site = make_site(database_url, id_type=id_type)
    real, visitor = str(site.add_card()), site.visitor()
    for id in ["shop", "1.0", "٣", str(2**31), str(-(2**31) - 1), str(2**63), "9" * 200]:
        refusal = site.post("inbox_ask", items=[question(cardIds=[real, id])])
        assert refusal.status_code in (404, 422), refusal.text
        assert refusal.json["error"]["field"] == "items[0].cardIds[1]"
        assert visitor.get(f"/inbox/projects/{id}").status_code == 404


def test_a_mapping_converts_the_kinds_that_it_names_and_leaves_the_rest_strings():
    ids = IdTypes({"user": UUID, "card": int})
    assert [ids.to_host("user", str(AN_ID)), ids.to_host("card", "7"), ids.to_host("project", 7)] == [AN_ID, 7, "7"]


@pytest.mark.parametrize(("id_type", "given", "stored"), [(int, "007", "7"), (UUID, AN_ID.hex.upper(), str(AN_ID))])
def test_an_id_is_stored_under_one_spelling(id_type, given, stored):
    assert IdTypes(id_type).to_stored("card", given) == stored


@pytest.mark.parametrize("id", [None, "", "a\x00", "\ud800", "x" * 256])
def test_a_string_that_no_database_stores_never_reaches_the_host(id):
    assert IdTypes(str).to_host("card", id) is None
