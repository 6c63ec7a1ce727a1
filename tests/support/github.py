"""A GitHub on loopback. It validates and runs each query against GitHub's published schema, and charges for it.

Costs and limits follow "Rate limits and query limits for the GraphQL API" in GitHub's documentation.

`github["acme/shop"]` is a repository that exists only in memory. `github.host` gives one that git can push to.
"""

import threading
from contextlib import ExitStack
from datetime import timedelta
from functools import cache
from types import SimpleNamespace

import graphql
import pytest
from flask import Flask, redirect, request

from loupe_inbox.core import clock
from support import published
from support.github_checks import JOBS
from support.github_hosted import HostedRepository
from support.github_logs import LogHost
from support.github_objects import Repository, failure
from support.github_writes import Mutations
from support.services import require, serving

TOKEN = "ghp_only-for-the-stand-in"
HOURLY_POINTS = 5000
MOST_NODES = 500_000
SECONDARY = "You have exceeded a secondary rate limit. Please wait a few minutes before you try again."

_built = []


def from_npm(package, path):
    if not published.archive_of(package).exists():
        require("npm", "npm")
    return published.read_json(package, path)


@pytest.fixture(scope="session")
def github_schema():
    """No package on PyPI ships it. Each module that imports this fixture has one of its own, hence `_built`."""
    if not _built:
        described = from_npm(published.GRAPHQL_SCHEMA, "schema.json")
        # graphql-core objects to how the schema deprecates some fields. Queries are validated all the same.
        _built.append(graphql.build_client_schema(described.get("data", described), assume_valid=True))
    return _built[0]


@pytest.fixture
def github(github_schema, monkeypatch, tmp_path):
    # Each call would load every root certificate, which takes longer than the call.
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    stand_in = GitHub(github_schema)
    with stand_in.servers, serving(stand_in.app) as stand_in.url:
        yield stand_in
    assert stand_in.faults == [], stand_in.faults


class GitHub:
    """Each of `answers` is given once in place of a real one: a Flask response, or a function that may return one.

    `viewer` is the token's login. `writes` has the `name` and `input` of each mutation that was carried out, and
    `refused` those of the others, with the `message`.
    """

    def __init__(self, schema):
        self.schema, self.url, self.token, self.viewer = schema, None, TOKEN, "author"
        self.lock, self.servers, self.log_host, self._mutations = (
            threading.RLock(),
            ExitStack(),
            LogHost(),
            Mutations(self),
        )
        self.writes, self.refused = self._mutations.made, self._mutations.refused
        self.repositories, self.calls, self.answers, self.faults = {}, [], [], []
        self.used, self.reset_at = 0, clock.now() + timedelta(minutes=40)
        self.app = Flask(__name__)
        self.app.before_request(self._admit)
        self.app.after_request(self._tell_limits)
        for rest, path in [("", "/graphql"), ("/api/v3", "/api/graphql")]:
            self.app.post(path)(self._graphql)
            self.app.get(f"{rest}/repos/<owner>/<name>/collaborators/<login>/permission")(self._permission)
            self.app.get(f"{rest}/repos/<owner>/<name>/actions/jobs/<int:job_id>/logs")(self._job_log)

    def __getitem__(self, name):
        return self.repositories.setdefault(name.lower(), Repository(name, self.url))

    def host(self, name, folder, files=None, *, fork_of=None):
        """A bare repository at `<folder>/<name>.git`. A new one has its parent's branches, `files` or a README."""
        with self.lock:
            hosted = self.repositories[name.lower()] = HostedRepository(self, name, folder)
            if fork_of:
                hosted.git.run("fetch", "--quiet", fork_of.path, "refs/heads/*:refs/heads/*")
            elif files != {} and not hosted.tip():
                hosted.commit(files or {"README.md": "# Shop\n"}, message="Start")
            return hosted

    def written(self, name):
        """The input of each such mutation that was carried out."""
        return [each.input for each in self.writes if each.name == name]

    def lose_reply(self, name=None):
        """The next mutation, or the next of that name, is carried out, and then the connection drops."""
        self._mutations.losses.append(SimpleNamespace(name=name))

    def before(self, name, act):
        """Call `act` when the next such mutation arrives, so that something happens between a read and a write."""
        self._mutations.hooks.append(SimpleNamespace(name=name, act=act))

    def refuse(self, name, message, times=1, type="UNPROCESSABLE"):
        def act():
            raise failure(type, message)

        for _ in range(times):
            self.before(name, act)

    def settle(self):
        for repository in self._hosted():
            repository.settle()

    def node(self, _, id):
        pulls = [pull for repository in self._hosted() for pull in repository.pulls.values()]
        for each in (*self._hosted(), *pulls, *(thread for pull in pulls for thread in pull.reviewThreads)):
            if each.id == id:
                return each
        raise failure("NOT_FOUND", f"Could not resolve to a node with the global id of '{id}'.")

    def config(self, repositories, path=""):
        given = {"TOKEN": TOKEN, "API_URL": self.url + path, "REPOSITORIES": repositories}
        return {f"LOUPE_INBOX_GITHUB_{name}": value for name, value in given.items()}

    @property
    def asked_about(self):
        """The repositories that any query has named."""
        return {name for call in self.calls for name in call.repositories}

    def _hosted(self):
        return [each for each in list(self.repositories.values()) if isinstance(each, HostedRepository)]

    def _admit(self):
        # Werkzeug keeps a connection open while it drains an unread body, so a reply that is cut short would hang.
        request.get_data()
        self.calls.append(SimpleNamespace(path=request.path, at=clock.now(), points=0, repositories=[]))
        if clock.now() >= self.reset_at:
            self.used, self.reset_at = 0, clock.now() + timedelta(hours=1)
        if request.headers.get("Authorization") not in (f"token {self.token}", f"Bearer {self.token}"):
            return {"message": "Bad credentials", "status": "401"}, 401
        answer = self.answers.pop(0) if self.answers else None
        return answer() if callable(answer) else answer

    def _tell_limits(self, response):
        limits = {"limit": HOURLY_POINTS, "used": self.used, "remaining": max(0, HOURLY_POINTS - self.used)}
        for name, value in (limits | {"reset": int(self.reset_at.timestamp()) + 1}).items():
            response.headers.setdefault(f"x-ratelimit-{name}", value)
        return response

    def _graphql(self):
        if self.used >= HOURLY_POINTS:
            return {"errors": [{"type": "RATE_LIMITED", "message": "API rate limit exceeded for user ID 1."}]}
        document, faults, points = checked(self.schema, request.json["query"])
        if faults:
            self.faults += faults
            return {"errors": [{"message": fault} for fault in faults]}
        self.calls[-1].points = points
        self.used += points
        root = {"repository": self._repository, "node": self.node, **self._mutations.fields()}
        with self.lock:
            self.settle()
            result = graphql.execute_sync(self.schema, document, root, variable_values=request.json.get("variables"))
        errors = [
            {"message": each.message, "path": each.path, **(each.extensions or {})} for each in result.errors or ()
        ]
        self.faults += [error for error in errors if "type" not in error]
        return {"data": result.data} | ({"errors": errors} if errors else {})

    def _repository(self, _, owner, name, followRenames):
        self.calls[-1].repositories.append(full_name := f"{owner}/{name}".lower())
        if full_name not in self.repositories:
            raise failure("NOT_FOUND", f"Could not resolve to a Repository with the name '{owner}/{name}'.")
        return self.repositories[full_name]

    def _job_log(self, owner, name, job_id):
        """A job whose `log` is None has lost it."""
        if f"{owner}/{name}".lower() not in self.repositories or job_id not in JOBS:
            return {"message": "Not Found", "status": "404"}, 404
        if JOBS[job_id].log is None:
            return {"message": "Server Error", "status": "410"}, 410
        with self.lock:
            self.log_host.url = self.log_host.url or self.servers.enter_context(serving(self.log_host.app))
        return redirect(f"{self.log_host.url}/logs/{job_id}?sig=signed")

    def _permission(self, owner, name, login):
        if self[f"{owner}/{name}"].viewerPermission in ("READ", "TRIAGE"):
            return {"message": "Must have push access to view collaborator permission.", "status": "403"}, 403
        if (role := self[f"{owner}/{name}"].roles.get(login)) is None:
            return {"message": f"{login} is not a user", "status": "404"}, 404
        return {"permission": {"maintain": "write", "triage": "read"}.get(role, role), "role_name": role, "user": None}


@cache
def checked(schema, text):
    """The query, what GitHub would refuse in it, and its cost in points."""
    document = graphql.parse(text)
    if faults := [error.message for error in graphql.validate(schema, document)]:
        return document, faults, 0
    (operation,) = document.definitions
    connections = list(_connections(schema, schema.get_root_type(operation.operation), operation, 1))
    faults = [f"{name} needs first or last, from 1 to 100" for name, _, size in connections if not 1 <= size <= 100]
    if sum(requests * size for _, requests, size in connections) > MOST_NODES:
        faults.append("The query could return too many nodes")
    return document, faults, max(1, (sum(requests for _, requests, _ in connections) + 50) // 100)


def _connections(schema, parent, node, requests):
    """Each connection's name, how many requests it takes if every page above it is full, and its own page's size."""
    for each in node.selection_set.selections:
        if isinstance(each, graphql.InlineFragmentNode):
            yield from _connections(schema, schema.type_map[each.type_condition.name.value], each, requests)
        elif each.selection_set:
            kind, size = graphql.get_named_type(parent.fields[each.name.value].type), 1
            if kind.name.endswith("Connection"):
                size = sum(
                    int(given.value.value) for given in each.arguments or () if given.name.value in ("first", "last")
                )
                yield each.name.value, requests, size
            yield from _connections(schema, kind, each, requests * size)
