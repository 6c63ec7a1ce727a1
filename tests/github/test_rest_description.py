"""Our REST requests, and the stand-in's replies, against GitHub's published OpenAPI description."""

import re

import pytest
from flask import request, request_finished
from openapi_schema_validator import OAS30Validator

from loupe_inbox.github import client, job_logs
from support.github import from_npm

pytestmark = pytest.mark.only_in_test_all

PERMISSION = "/repos/{owner}/{repo}/collaborators/{username}/permission"
LOGS = "/repos/{owner}/{repo}/actions/jobs/{job_id}/logs"


def test_each_rest_call_and_its_reply_is_as_described(github, pull):
    described = from_npm("@octokit/openapi@24.0.0", "generated/api.github.com.json")

    def resolved(node):
        _, _, kind, name = node["$ref"].split("/") if "$ref" in node else [None] * 4
        return described["components"][kind][name] if name else node

    def check(value, schema):
        OAS30Validator({"allOf": [schema], "components": described["components"]}).validate(value)

    def record(_, response):
        seen.append((request.method.lower(), request.full_path.rstrip("?"), response))

    seen = []
    with request_finished.connected_to(record, github.app):
        assert [login for login in ("maintainer", "triager", "nobody") if client.can_push("acme/shop", login)] == [
            "maintainer"
        ]
        assert job_logs.tail("acme/shop", pull.check(log="It failed").databaseId, 1) == "It failed"
    assert [reply.status_code for *_, reply in seen] == [200, 200, 404, 302]
    for template, (method, path, reply) in zip([PERMISSION] * 3 + [LOGS], seen, strict=True):
        operation = described["paths"][template][method]
        given = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/?]+)", template), path).groupdict()
        for parameter in map(resolved, operation["parameters"]):
            value = given.pop(parameter["name"])
            check(int(value) if parameter["schema"]["type"] == "integer" else value, parameter["schema"])
        assert (given, operation.get("deprecated", False)) == ({}, False)
        answer = resolved(operation["responses"][str(reply.status_code)])
        assert all(name in reply.headers for name in answer.get("headers", ()))
        if "content" in answer:
            check(reply.json, answer["content"][reply.mimetype]["schema"])
