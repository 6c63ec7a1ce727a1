import hashlib
import hmac
import json
from importlib import import_module
from typing import get_args
from urllib.parse import urlencode

import pytest
from flask import redirect
from flask_wtf import CSRFProtect
from github.stage import READY

from loupe_inbox.github.jobs import READ_WANTED
from support import jobs

SECRET = "between the two of us"
FORM = "application/x-www-form-urlencoded"
SHOP = {"repository": {"full_name": "Acme/Shop"}}
FIRST = SHOP | {"pull_request": {"number": 1}}


@pytest.fixture
def stage(make_stage):
    return make_stage(config={"LOUPE_INBOX_GITHUB_WEBHOOK_SECRET": SECRET})


def signature(body, secret=SECRET):
    return "sha256=" + hmac.new(secret.encode(), body.encode(), hashlib.sha256).hexdigest()


def send(stage, event, content_type="application/json", sign=signature):
    body = event if isinstance(event, str) else json.dumps(event)
    body = urlencode({"payload": body}) if content_type == FORM else body
    headers = {"X-Hub-Signature-256": sign(body)} if sign else {}
    client = stage.site.app.test_client()
    return client.post("/inbox/github/webhook", data=body, content_type=content_type, headers=headers).status_code


def reads_queued(stage):
    return sum(job.kind == READ_WANTED for job in jobs.queued(stage.site))


def events(sha):
    """By the name of githubkit's model of each, the fields that matter here."""
    return {
        "WebhookPullRequestSynchronize": FIRST,
        "WebhookPullRequestReviewSubmitted": FIRST,
        "WebhookPullRequestReviewCommentCreated": FIRST,
        "WebhookPullRequestReviewThreadResolved": FIRST,
        "WebhookIssueCommentCreated": SHOP | {"issue": {"number": 1, "pull_request": {}}},
        "WebhookCheckRunCompleted": SHOP | {"check_run": {"head_sha": sha}},
        "WebhookCheckSuiteCompleted": SHOP | {"check_suite": {"head_sha": sha}},
        "WebhookStatus": SHOP | {"sha": sha},
    }


def test_each_event_has_its_pull_request_and_no_other_read_at_once(stage):
    pull, _ = stage.linked(), stage.linked(isDraft=True)
    stage.poll()
    for name, event in events(pull.head.oid).items():
        pull.isDraft = not pull.isDraft
        assert send(stage, event) == 200
        assert [len(call.repositories) for call in stage.poll(0)] == [1], name
        assert stage.waits() == ([] if pull.isDraft else READY)


def test_these_events_and_the_stand_ins_rest_replies_fit_githubkits_models_of_github(github):
    from githubkit import GitHub

    def fits(model, value):
        if not isinstance(value, dict):
            return model is type(value)
        fields = getattr(model, "model_fields", None)
        return fields is not None and all(
            name in fields and any(fits(each, part) for each in options(fields[name].annotation))
            for name, part in value.items()
        )

    def options(annotation):
        return [annotation, *(each for argument in get_args(annotation) for each in options(argument))]

    with GitHub(github.token, base_url=github.url, http_cache=False) as library:
        reply = library.rest.repos.get_collaborator_permission_level("acme", "shop", "maintainer").parsed_data
    assert (reply.permission, reply.role_name) == ("write", "maintain")
    models = import_module(type(reply).__module__.rpartition(".")[0])
    assert [name for name, event in events("sha").items() if not fits(getattr(models, name), event)] == []
    assert not fits(models.WebhookStatus, FIRST)


def test_a_bad_signature_gets_401_and_starts_nothing(stage):
    stage.linked()
    for sign in (None, lambda body: signature(body, "other"), lambda body: signature(body + " "), lambda _: "é"):
        assert (send(stage, FIRST, sign=sign), send(stage, FIRST, FORM, sign)) == (401, 401)
    assert reads_queued(stage) == 0


def test_with_no_secret_set_every_event_gets_401(make_stage):
    assert send(make_stage(), FIRST, sign=lambda body: signature(body, "")) == 401


def test_an_event_that_concerns_no_linked_pull_request_reads_nothing(stage):
    stage.linked()
    stage.poll()
    for event in [
        SHOP | {"zen": "A ping"},
        SHOP | {"issue": {"number": 1}},
        SHOP | {"sha": "an older commit"},
        SHOP | {"pull_request": {"number": 2}},
        SHOP | {"pull_request": {"number": 2**40}},
        FIRST | {"repository": {"full_name": "acme/unlisted"}},
        FIRST | {"repository": None},
        [],
    ]:
        assert (send(stage, event), stage.poll(0)) == (200, []), event
    assert (send(stage, "{"), send(stage, "{", FORM)) == (400, 400)


@pytest.mark.postgres
def test_a_burst_of_events_is_one_read_and_one_during_the_read_is_another(make_stage, database_url):
    stage = make_stage(database_url, config={"LOUPE_INBOX_GITHUB_WEBHOOK_SECRET": SECRET})
    stage.linked()
    stage.linked()
    stage.poll()
    for number in (1, 2, 1, 2):
        send(stage, SHOP | {"pull_request": {"number": number}})
    assert reads_queued(stage) == 1

    def send_meanwhile():
        stage.wait(1)
        send(stage, FIRST)

    stage.github.answers = [send_meanwhile]
    assert [len(call.repositories) for call in stage.poll(0)] == [2, 1]


def test_an_event_waits_out_a_rate_limit_and_brings_back_a_reopened_pull_request(stage):
    pull = stage.linked(state="CLOSED")
    stage.poll()
    pull.state, stage.github.answers = "OPEN", [("", 429, {"Retry-After": "300"})]
    for calls in (1, 0):
        send(stage, FIRST)
        assert len(stage.poll(1)) == calls
    stage.poll(301)
    assert stage.waits() == READY


def test_json_and_a_form_both_pass_a_hosts_login_guard_and_csrf_protection(make_stage):
    def protect(app, db):
        CSRFProtect(app)
        app.before_request(lambda: None if stage.site.inbox.is_agent_request() else redirect("/login"))

    stage = make_stage(config={"LOUPE_INBOX_GITHUB_WEBHOOK_SECRET": SECRET}, before_mount=protect)
    stage.linked()
    stage.poll()
    for content_type in ("application/json", FORM):
        assert (send(stage, FIRST, content_type), len(stage.poll(0))) == (200, 1)
    assert stage.site.app.test_client().get(stage.settings_path).location == "/login"
