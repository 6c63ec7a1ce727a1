"""`Board.members` for the test host, which by default has none."""

import sqlalchemy as sa

from loupe_inbox import Person
from support.approvals import form_sender


def list_members(site):
    """Returns a list, to which each call adds its project."""
    User, Member, calls = site.host.User, site.host.Member, []

    def members(project_id):
        calls.append(project_id)
        query = sa.select(User).join(Member, Member.user_id == User.id).where(Member.project_id == project_id)
        return [Person(id=user.id, name=user.name) for user in site.db.session.scalars(query.order_by(User.id))]

    site.board.members = members
    return calls


def add_members(site, *names, role="RESPONDER"):
    """Returns their ids, as the inbox stores them."""
    ids = range(len(site.users) + 100, len(site.users) + 100 + len(names))
    with site.transaction() as session:
        for id, name in zip(ids, names, strict=True):
            site.users[name if name not in site.users else f"{name} {id}"] = id
            session.add(site.host.User(id=id, name=name))
            session.add(site.host.Member(user_id=id, project_id=site.project, role=role))
    return list(map(str, ids))


def break_members(site):
    site.board.members = lambda project_id: site.db.session.execute(sa.text("SELECT * FROM no_such_table"))


def assign(site, number, name=None, *, by="owner"):
    """As a person does. With no name, it unassigns."""
    response = form_sender(site, by)(number, "assign" if name else "assign-nobody", text=name or "")
    assert response.status_code == 303, response.text
