"""`Board.members`, and what a host from before it may have under that name."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import pytest

from loupe_inbox import Board, Person
from loupe_inbox.testing import check_board
from support.members import list_members
from support.site import todo

PEOPLE = [Person(id=1, name="owner")]


def fail(*arguments):
    raise AssertionError("The inbox has used it.")


class Model:
    __init__ = fail


def with_members(site, members):
    site.board.__class__ = type("OwnBoard", (type(site.board),), {"members": members})


def can_assign(site):
    site.ask()
    pages = [site.visitor().get(path) for path in (f"/inbox/projects/{site.project}", "/inbox/")]
    assert [each.status_code for each in pages] == [200, 200]
    response = site.post("inbox_ask", items=[todo(assignee="owner")])
    assert response.status_code == 200 or "Board.members" in response.text
    assert ("data-assign" in pages[0].text) == (response.status_code == 200)
    return response.status_code == 200


def test_something_else_of_that_name_is_left_alone(sqlite_site, caplog):
    for members in [
        ["owner"],
        None,
        Model,
        property(fail),
        cached_property(fail),
        lambda self: fail(),
        lambda self, project_id, role: fail(),
        lambda self, project_id: ["owner"],
        lambda self, project_id: 3,
    ]:
        with_members(sqlite_site, members)
        assert not can_assign(sqlite_site), members
    assert not caplog.records
    assert "Items can't be assigned" in sqlite_site.command("doctor").output


def test_any_kind_of_method_will_do(sqlite_site):
    for members in [
        lambda self, project_id: iter(PEOPLE),
        staticmethod(lambda project_id: PEOPLE),
        classmethod(lambda cls, project_id: PEOPLE),
        lru_cache(lambda self, project_id: PEOPLE),
    ]:
        with_members(sqlite_site, members)
        assert can_assign(sqlite_site), members


def test_it_hides_no_other_base_classs_and_is_no_default_of_a_dataclass():
    class Team:
        members = ("owner",)

    class Mixed(Board, Team):
        projects = role = fail

    @dataclass
    class Fake(Board):
        members: dict
        name: str
        projects = role = fail

    assert (Mixed().members, Fake({}, "Shop").members) == (("owner",), {})


def test_check_board_names_what_is_wrong_with_members(sqlite_site):
    def check():
        check_board(sqlite_site.app, project_id=sqlite_site.project, owner_id=1)

    list_members(sqlite_site)
    check()
    sqlite_site.board.members = lambda project_id: [Person(id=6, name="neighbour")]
    with pytest.raises(AssertionError, match=r"(?s)leaves out the owner 1.*lists 6, who has no role"):
        check()
    sqlite_site.board.members = lambda project_id: [Person(id="one", name="owner")]
    with pytest.raises(TypeError, match="does not fit Board"):
        check()
    sqlite_site.board.members = lambda project_id: ["owner"]
    with pytest.warns(UserWarning, match="Person objects"):
        check()
