"""The checks before a pipeline's first run: `flask inbox doctor`, and `loupe-inbox bridge check`."""

import socket

import pytest
from bridge.conftest import _own_home, desk  # noqa: F401
from bridge.stage import Stage
from flask import Flask

from loupe_inbox.bridge.rules import pipeline_checks
from loupe_inbox.cli import main
from support.github import github, github_schema  # noqa: F401
from support.services import serving
from support.stand_in_bridge import CHECKOUT, StandInBridge

# ruff: noqa: F811

PULL_REQUEST = {"deliver": "pull-request", "merge": "when-green", "finishCard": False}
NO_METHOD = dict.fromkeys(["squashMergeAllowed", "mergeCommitAllowed", "rebaseMergeAllowed"], False)


@pytest.fixture
def board(make_site, sqlite_url, github):
    github["acme/shop"], github["acme/vault"]
    return make_site(sqlite_url, config=github.config({1: ["acme/shop", "acme/gone"], 2: ["acme/vault"]}))


def announce(bridge, pipeline=None, **checkout):
    work = {"implement": {"action": "worker", "pipeline": PULL_REQUEST | (pipeline or {})}}
    checkout = CHECKOUT | {"makesWorktrees": True, "repository": "Acme/Shop"} | checkout
    bridge.beat(work=work, projects={str(bridge.site.project): checkout})


def diagnosis(site):
    lines = site.command("doctor").stdout.splitlines()
    return [(line.split()[0], line.partition("Pipelines: ")[2]) for line in lines if "Pipelines: " in line]


def assert_found(found, *expected):
    assert [level for level, _ in found] == [level for level, _ in expected], found
    assert all(words in text for (_, text), (_, words) in zip(found, expected, strict=True)), found


def test_doctor_holds_the_policy_against_what_the_repository_allows(board, github):
    bridge, usual = StandInBridge(board), dict(vars(github["acme/shop"]))
    for allows, merge, fork, level, words in [
        ({}, "github-auto-merge", "", "ok", "Project 1 on laptop, implement: Acme/Shop allows"),
        ({"viewerPermission": "TRIAGE"}, "when-green", "me/shop", "fault", "which when-green needs"),
        ({"viewerPermission": "READ"}, "manual", "", "fault", "or set `fork`"),
        ({"viewerPermission": "READ"}, "manual", "me/shop", "note", "only `reviewBots`"),
        ({"viewerPermission": None}, "when-green", "", "note", "an App's rights"),
        ({"isArchived": True}, "manual", "", "fault", "archived"),
        (NO_METHOD, "when-green-and-approved", "", "fault", "no merge method"),
        (NO_METHOD | {"rebaseMergeAllowed": True, "autoMergeAllowed": False}, "when-green", "", "ok", "allows"),
        ({"autoMergeAllowed": False}, "github-auto-merge", "", "fault", "does not allow auto-merge"),
    ]:
        vars(github["acme/shop"]).update(usual | allows)
        announce(bridge, {"merge": merge}, fork=fork)

        assert_found(diagnosis(board), (level, words))
    assert github.asked_about == {"acme/shop"}


def test_github_is_asked_nothing_for_another_project_or_a_user_who_is_no_owner(board, github):
    bridge = StandInBridge(board)
    announce(bridge, repository="acme/vault")
    assert_found(diagnosis(board), ("fault", "List it in LOUPE_INBOX_GITHUB_REPOSITORIES"))
    wanted = {"repository": "acme/vault", "pipelines": {"implement": PULL_REQUEST}}

    assert bridge.call("check", projectId="1", **wanted)["findings"][0]["level"] == "fault"
    assert bridge.post("check", projectId="2", **wanted).status_code == 403
    announce(bridge)
    board.set_role("owner", "RESPONDER")
    assert_found(diagnosis(board), ("ok", "No bridge has one"))
    assert github.calls == []


def test_doctor_asks_once_names_a_failure_and_only_notes_it_of_a_bridge_that_has_left(board, github):
    both = [StandInBridge(board, name) for name in ("desk", "laptop")]
    for bridge in both:
        announce(bridge, repository="acme/gone")
    both[1].beat(leaving=True)
    assert_found(diagnosis(board), ("fault", "can't read acme/gone"), ("note", "laptop (offline)"))

    github.token = "another"
    announce(both[0])

    assert_found(diagnosis(board), ("fault", "401"), ("note", "401"))
    assert len(github.calls) == 2


def test_doctor_names_all_that_a_server_lacks(sqlite_site, monkeypatch):
    monkeypatch.setattr("loupe_inbox.core.board.offers", lambda method: method != "finish_card")
    announce(bridge := StandInBridge(sqlite_site), {"finishCard": True}, repository="")
    faults = [("fault", words) for words in ("LOUPE_INBOX_GITHUB_TOKEN", "no remote")]
    assert_found(diagnosis(sqlite_site), *faults, ("note", "no finish_card"))

    announce(bridge, {"deliver": "local"})
    assert_found(diagnosis(sqlite_site), ("ok", "needs no GitHub"))
    announce(bridge, makesWorktrees=False)
    assert_found(diagnosis(sqlite_site), ("note", "makes no worktrees"))


@pytest.fixture
def stage(board, tmp_path, monkeypatch):
    with (
        serving(board.app) as address,
        Stage(tmp_path, monkeypatch, address + board.prefix, board.token("bridge"), str(board.project)) as stage,
    ):
        stage.use_worktrees()
        for name in ("acme/shop.git", "me/shop.git"):
            stage.git("clone", "--bare", ".", str(tmp_path / name))
        stage.git("remote", "add", "origin", str(tmp_path / "acme/shop.git"))
        yield stage


@pytest.fixture
def check(stage, capsys):
    def check(pipeline=PULL_REQUEST, verify=(["git", "status"],), **project):
        entry = {"prompt": "Do it.", "steps": {"verify": verify}, "pipeline": pipeline}
        stage.use_worktrees({"implement": entry}, project=project)
        code = main(["bridge", "check", "--rules", str(stage.rules)])
        lines = [line.split(maxsplit=2) for line in capsys.readouterr().out.splitlines()]
        assert bool(code) == any(mark == "FAIL" for mark, _, _ in lines)
        return [(mark, text) for mark, subject, text in lines if subject in ("pipeline", "server")]

    return check


def test_check_tries_the_remote_and_the_fork_changes_neither_and_asks_the_server(check, stage, github, tmp_path):
    folders = [stage.folder, tmp_path / "acme/shop.git", tmp_path / "me/shop.git"]
    before = [stage.git("for-each-ref", folder=each) for each in folders]
    assert_found(check(), ("ok", "may push to origin"), ("ok", "acme/shop allows"))

    github["acme/shop"].viewerPermission = "READ"

    assert_found(check(fork=str(folders[2])), ("ok", "push to the fork me/shop"), ("FAIL", "when-green needs"))
    assert [stage.git("for-each-ref", folder=each) for each in folders] == before


def test_check_warns_of_a_repository_that_ignores_nothing(check, stage):
    stage.git("rm", "--cached", ".gitignore")
    assert_found(check({})[1:2], ("warn", "has no .gitignore"))


def test_check_names_each_fault_of_the_remote(check, stage, tmp_path):
    stage.git("branch", "trunk")
    assert_found(check(base="trunk")[:1], ("FAIL", "origin has no branch named trunk"))
    assert_found(check(fork="mine")[:1], ("FAIL", "no remote's name"))
    assert_found(check(fork="me/shop")[:1], ("FAIL", "Give its whole git address"))
    stage.git("remote", "set-url", "origin", str(tmp_path / "gone/shop.git"))
    assert_found(check(), ("FAIL", "origin can't be read"), ("FAIL", "may not use gone/shop"))
    stage.git("remote", "remove", "origin")
    assert_found(check(), ("FAIL", "git remote add origin"), ("FAIL", "has no remote"))


def test_a_remote_that_asks_for_a_password_or_says_nothing_fails_and_shows_no_secret(check, stage, monkeypatch):
    asks = Flask(__name__)
    asks.before_request(lambda: ("", 401, {"WWW-Authenticate": 'Basic realm="git"'}))
    with serving(asks) as address:
        stage.git("remote", "set-url", "--push", "origin", f"{address}/acme/shop.git")
        assert_found(check()[:1], ("FAIL", "terminal prompts disabled"))
        found = check(fork=f"{address.replace('//', '//me:hunter2hunter2@')}/me/shop.git")
    assert_found(found[:1], ("FAIL", "A push to the fork me/shop would fail"))
    assert "hunter2" not in str(found)

    monkeypatch.setattr(pipeline_checks, "SECONDS", 1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        stage.git("remote", "set-url", "origin", f"git://127.0.0.1:{silent.getsockname()[1]}/acme/shop.git")
        assert_found(check()[:1], ("FAIL", "did not end within"))


def test_check_of_a_local_pipeline_wants_a_branch_and_verify_steps_and_an_older_server_is_named(
    check, stage, desk, monkeypatch
):
    local = {"finishCard": False}
    assert_found(check(local), ("ok", "Merges into your main"), ("ok", "needs no GitHub"))
    stage.git("tag", "v1")
    assert_found(check(local, verify=[], base="v1")[:2], ("warn", "no verify steps"), ("FAIL", "v1 is none"))

    stage.project, desk.refusals["check"] = "7", (404, "not-found")
    monkeypatch.setenv("LOUPE_INBOX_URL", desk.url)
    assert_found(check(local)[1:], ("FAIL", "too old for pipelines"))
