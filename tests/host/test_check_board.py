import uuid

import pytest

from loupe_inbox import Role
from loupe_inbox.testing import check_board


def checker(site):
    site.add_card(documents=[site.add_document()])
    site.add_card("Another")
    finished = site.add_card(finished=True)
    return lambda: check_board(
        site.app, project_id=site.project, owner_id=site.users["owner"], finished_card_id=finished
    )


@pytest.mark.parametrize("id_type", [int, str, uuid.UUID])
def test_a_sound_board_passes_until_its_owner_is_none(database_url, make_site, id_type):
    site = make_site(database_url, id_type=id_type)
    check = checker(site)
    check()

    site.set_role("owner", "READER")
    with pytest.raises(AssertionError, match=r"not Role\.OWNER"):
        check()


@pytest.mark.parametrize(
    ("method", "broken", "says"),
    [
        ("projects", lambda site, real, ids: real(ids or None), "`ids is None`"),
        ("projects", lambda site, real, ids: real(None), "for an id that nothing has"),
        ("projects", lambda site, real, ids: real(ids or []), "must list every project"),
        ("projects", lambda site, real, ids: [{"id": 1}], "not a loupe_inbox.Project"),
        ("projects", lambda site, real, ids: site.db.session.commit() or real(ids), "committed"),
        ("role", lambda site, real, *ids: real(*ids) or False, "Return None"),
        ("role", lambda site, real, *ids: Role.OWNER, "a user who does not exist"),
        ("owned_projects", lambda site, real, user: [], "owned_projects"),
        ("cards", lambda site, real, project, ids: [*real(project, ids)] * 2, "twice"),
        ("cards", lambda site, real, project, ids: real(project, [1, 2, 3] if ids is None else ids), "lists finished"),
        ("cards", lambda site, real, *given: [each for each in real(*given) if not each.finished], "count as deleted"),
        ("cards", lambda site, real, project, ids: real(site.project if ids else project, ids), "another project"),
        ("cards_linking", lambda site, real, *given: [], "cards_linking"),
    ],
)
def test_each_common_fault_is_named(sqlite_site, method, broken, says):
    check, real = checker(sqlite_site), getattr(sqlite_site.board, method)
    setattr(sqlite_site.board, method, lambda *given: broken(sqlite_site, real, *given))

    with pytest.raises(AssertionError) as caught:
        check()

    assert says in str(caught.value)


def test_a_time_zone_that_does_not_exist_is_named(sqlite_site):
    sqlite_site.change_project(sqlite_site.project, timezone="Paris")

    with pytest.raises(AssertionError, match="Europe/Paris"):
        checker(sqlite_site)()
