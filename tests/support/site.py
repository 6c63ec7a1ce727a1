"""A running test host with people, two projects and the inbox on, and short ways to act on it."""

import itertools
import uuid
from contextlib import contextmanager

import sqlalchemy as sa

from support import host

PEOPLE = ["owner", "responder", "reader", "stranger", "admin", "neighbour"]


class Site:
    """`project` has an owner, a responder and a reader. `other_project` is the neighbour's."""

    def __init__(self, database_url, *, id_type=int, config=None, upgraded=True, **options):
        self.database_url = database_url
        config = {"TESTING": True, "LOUPE_INBOX_JOBS": "off", **(config or {})}
        self.host = host.build(database_url, id_type=id_type, config=config, **options)
        self.app, self.db, self.inbox, self.board = self.host.app, self.host.db, self.host.inbox, self.host.board
        self.prefix = options.get("url_prefix", "/inbox")
        self._id_type, self._counters, self._tokens = id_type, {}, {}
        self.users = {name: self._next_id("user") for name in PEOPLE}
        with self.app.app_context():
            self.db.create_all()
            if upgraded:
                self.inbox.upgrade()
                self.inbox.set_flag("inbox.enabled", True)
        with self.transaction() as session:
            session.add_all(self.host.User(id=id, name=name) for name, id in self.users.items())
            self.project = self._add_project("Shop", owner="OWNER", responder="RESPONDER", reader="READER")
            self.other_project = self._add_project("Next door", neighbour="OWNER")

    def close(self):
        with self.app.app_context():
            self.db.engine.dispose()

    # The board

    @contextmanager
    def transaction(self):
        with self.app.app_context():
            yield self.db.session
            self.db.session.commit()

    def add_project(self, name, language="en", **roles):
        with self.transaction():
            return self._add_project(name, language, **roles)

    def set_role(self, person, role, project=None):
        key = {"user_id": self.users[person], "project_id": project or self.project}
        with self.transaction() as session:
            session.execute(sa.delete(self.host.Member).filter_by(**key))
            if role:
                session.add(self.host.Member(role=role, **key))

    def add_card(self, title="Checkout", *, project=None, **fields):
        """`fields` are those of `Card`, except that `documents` holds ids."""
        return self._add(self.host.CardRow, "card", project, {"title": title, **fields})

    def add_document(self, title="Tech design", *, project=None, **fields):
        return self._add(self.host.DocumentRow, "document", project, {"title": title, **fields})

    def change_project(self, id, **fields):
        self._change(self.host.ProjectRow, id, fields)

    def change_card(self, id, **fields):
        self._change(self.host.CardRow, id, fields)

    def change_document(self, id, **fields):
        self._change(self.host.DocumentRow, id, fields)

    def delete_card(self, id):
        with self.transaction() as session:
            session.delete(session.get(self.host.CardRow, id))

    def delete_document(self, id):
        with self.transaction() as session:
            session.delete(session.get(self.host.DocumentRow, id))

    # The operator

    def command(self, *arguments):
        """Run `flask inbox ...`."""
        return self.app.test_cli_runner().invoke(args=["inbox", *map(str, arguments)])

    def set_flag(self, name, value):
        with self.app.app_context():
            self.inbox.set_flag(name, value)

    def new_token(self, kind="worker", *, project=None, user="owner", name="test agent"):
        where = [] if kind == "bridge" else ["--project", project or self.project]
        result = self.command("token", "create", "--user", self.users[user], "--kind", kind, "--name", name, *where)
        assert result.exit_code == 0, (result.output, result.exception)
        return result.stdout.strip()

    def token(self, kind="agent"):
        """The project's usual token of this kind."""
        if kind not in self._tokens:
            self._tokens[kind] = self.new_token(kind)
        return self._tokens[kind]

    # Agents

    def post(self, tool, /, *, token=None, **arguments):
        headers = {"Authorization": f"Bearer {token or self.token()}"}
        return self.app.test_client().post(f"{self.prefix}/api/v1/{tool}", json=arguments, headers=headers)

    def call(self, tool, /, **arguments):
        response = self.post(tool, **arguments)
        assert response.status_code == 200, response.text
        return response.json

    def ask(self, *items, sessionId="session", **arguments):
        """With no items it asks one question. An item given as a string is a question with that title."""
        items = [question(item) if isinstance(item, str) else item for item in items or ["Which format?"]]
        return self.call("inbox_ask", items=items, sessionId=sessionId, **arguments)

    def item(self, id_or_number, **arguments):
        return self.call("inbox_get", itemId=id_or_number, **arguments)

    # People

    def visitor(self, person="owner"):
        """A test client, logged in as this person, or as nobody for None."""
        client = self.app.test_client()
        if person:
            client.get("/login", query_string={"as": person})
        return client

    def _next_id(self, kind):
        number = next(self._counters.setdefault(kind, itertools.count(1)))
        return {int: number, str: f"{kind}-{number}", uuid.UUID: uuid.uuid4()}[self._id_type]

    def _add_project(self, name, language="en", **roles):
        id = self._next_id("project")
        self.db.session.add(self.host.ProjectRow(id=id, fields={"name": name, "language": language}))
        for person, role in roles.items():
            if role:
                self.db.session.add(self.host.Member(user_id=self.users[person], project_id=id, role=role))
        return id

    def _add(self, model, kind, project, fields):
        id = self._next_id(kind)
        with self.transaction() as session:
            session.add(model(id=id, project_id=project or self.project, fields=fields))
        return id

    def _change(self, model, id, fields):
        with self.transaction() as session:
            row = session.get(model, id)
            row.fields = {**row.fields, **fields}


def question(title="Which format?", **fields):
    return {"kind": "question", "title": title, "options": ["CSV", "JSON"], "freeText": True, **fields}


def todo(title="Publish the release notes", **fields):
    return {"kind": "todo", "title": title, **fields}


def review(title="Review the design", **fields):
    return {"kind": "review", "title": title, **fields}
