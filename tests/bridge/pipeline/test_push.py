"""Pushing a session's branch, and what a verify does about others' pushes to it."""

import pytest
from bridge.git.shop import git, write
from bridge.pipeline.line import BRANCH, Line
from werkzeug import Response

from loupe_inbox.bridge.git import remotes
from support.services import serving

slow = pytest.mark.only_in_test_all


def hook(repository, name, script):
    write(repository, {f"hooks/{name}": f"#!/bin/sh\n{script}\n"})
    (repository / "hooks" / name).chmod(0o755)


def has(line, older, newer):
    return older in git(line.checkout, "rev-list", newer).split()


def test_only_the_verified_commit_is_pushed_and_a_repeat_changes_nothing(forge):
    git(forge.checkout, "config", "push.followTags", "true")
    git(forge.checkout, "tag", "-m", "Private", "private")
    hook(forge.checkout / ".git", "pre-push", "exit 1")
    verified = forge.verified({"new.py": "new\n"})
    forge.works({"new.py": "unchecked\n"})

    for _ in range(2):
        forge.gives("pushed", "push", commit=verified)

    assert (forge.remote_tip(), git(forge.remote, "tag")) == (verified, "")


@pytest.mark.parametrize("as_remote", [False, pytest.param(True, marks=slow)])
def test_with_a_fork_every_push_and_the_deletion_go_there(shop, as_remote):
    git(shop.top, "clone", "--bare", shop.remote, fork := shop.top / "me/shop.git")
    git(shop.checkout, "remote", "add", "mine", fork)
    git(shop.checkout, "remote", "set-url", "origin", address := str(shop.top / "acme/shop.git"))
    git(shop.checkout, "config", f"url.{shop.remote}.insteadOf", address)
    line = Line(shop, "pull-request", fork="mine" if as_remote else str(fork), base="origin/main").begin()
    hook(shop.remote, "pre-receive", "exit 1")

    for text in ("first", "a fix"):
        assert line.pushed({"new.py": text}) == line.tip(folder=fork)

    result = line.gives("passed", "verify").result
    assert (result.base, result.repository, result.fork) == ("main", "acme/shop", "me/shop")
    assert line.order("clean-up", commit=result.commit).state == "succeeded"
    assert line.tip(folder=fork) == ""


@slow
def test_a_remote_with_a_push_address_of_its_own_is_read_there(forge):
    git(forge.shop.top, "clone", "--bare", forge.remote, other := forge.shop.top / "mirror.git")
    git(forge.checkout, "remote", "set-url", "--push", "origin", other)
    forge.pushed({"new.py": "new\n"})
    git(forge.path, "commit", "--amend", "-m", "Reworded")
    assert forge.pushed() == forge.tip(folder=other)


def test_others_commits_are_never_overwritten_and_are_taken_in(forge):
    forge.pushed({"new.py": "new\n"})
    theirs = forge.somebody_pushes({"theirs.py": "one\n"})
    assert forge.verified() == theirs

    verified = forge.verified({"new.py": "fixed\n"})
    theirs = forge.somebody_pushes({"theirs.py": "two\n"})
    forge.gives("moved", "push", commit=verified)
    assert forge.remote_tip() == theirs

    pushed = forge.pushed()
    assert has(forge, theirs, pushed)
    assert has(forge, verified, pushed)


@slow
def test_a_branch_that_somebody_made_before_the_first_push_is_taken_in(forge):
    theirs = forge.somebody_pushes({"theirs.py": "one\n"}, onto="main")
    forge.gives("moved", "push", commit=forge.verified({"new.py": "new\n"}))
    assert has(forge, theirs, forge.pushed())


@slow
def test_a_conflict_with_others_commits_goes_to_the_agent(forge):
    forge.pushed({"new.py": "new\n"})
    theirs = forge.somebody_pushes({"new.py": "theirs\n"})
    forge.works({"new.py": "ours\n"})
    assert f"what others pushed to {BRANCH}" in forge.gives("conflict", "verify").output
    assert has(forge, theirs, forge.pushed({"new.py": "both\n"}))


def test_a_force_push_is_adopted_when_the_session_has_nothing_new(forge):
    ours = forge.pushed({"new.py": "new\n"})
    newer_base = forge.somebody_pushes({"other.py": "other\n"}, "main", "main")
    theirs = forge.somebody_pushes({"rewritten.py": "new\n"}, onto="main")

    result = forge.gives("passed", "verify").result

    assert (result.commit, result.base_commit, forge.status(), forge.total()) == (
        theirs,
        newer_base,
        "",
        ["rewritten.py"],
    )
    assert git(forge.checkout, "rev-parse", "refs/loupe/12-3fa85f64/checkpoints/1") == ours


def test_a_rollback_replaces_only_the_bridges_own_pushes(forge):
    first = forge.works({"new.py": "new\n"})
    forge.pushed({"mistake.py": "oops\n"})
    forge.use().roll_back(1)
    assert forge.pushed() == forge.remote_tip() == first

    forge.pushed({"mistake.py": "again\n"})
    theirs = forge.somebody_pushes({"theirs.py": "one\n"})
    forge.use().roll_back(1)
    assert has(forge, theirs, forge.pushed())
    assert forge.total() == ["new.py", "theirs.py"]


@slow
def test_commits_of_others_that_were_taken_in_survive_a_rollback(forge):
    forge.pushed({"new.py": "new\n"})
    theirs = forge.somebody_pushes({"theirs.py": "one\n"})
    forge.pushed({"new.py": "fixed\n"})
    forge.use().roll_back(1)
    assert has(forge, theirs, forge.pushed())
    assert (forge.path / "theirs.py").exists()


@slow
def test_a_rollback_to_before_a_merge_of_the_base_does_not_undo_the_base(forge):
    forge.works({"new.py": "new\n"})
    forge.somebody_pushes({"other.py": "other\n"}, "main", "main")
    forge.gives("pushed", "push", commit=forge.verified(merge_base=True))
    forge.somebody_pushes({"theirs.py": "one\n"})
    forge.use().roll_back(1)
    forge.pushed()
    assert forge.total() == ["new.py", "theirs.py"]


@slow
@pytest.mark.parametrize("is_forced", [False, True])
def test_a_push_that_comes_just_before_ours_is_not_overwritten(forge, is_forced):
    forge.pushed({"new.py": "new\n"})
    if is_forced:
        git(forge.path, "commit", "--amend", "-m", "Reworded")
    verified = forge.verified({"new.py": "fixed\n"})
    theirs = forge.somebody_pushes({"theirs.py": "one\n"}, to="waiting")
    race = f'git -C "{forge.remote}" update-ref refs/heads/{BRANCH} {theirs}; git receive-pack'
    git(forge.checkout, "config", "remote.origin.receivepack", race)

    forge.gives("moved", "push", commit=verified)
    assert forge.remote_tip() == theirs


def test_a_rejected_push_names_the_cause(forge):
    hook(forge.remote, "pre-receive", "echo Commits must be signed. >&2; exit 1")
    report = forge.order("push", commit=forge.verified({"new.py": "new\n"}))
    assert (report.state, "Commits must be signed" in report.title) == ("failed", True)
    assert "Commits must be signed" in forge.log


@slow
@pytest.mark.parametrize("login", ["", "me:hunter2hunter2@"])
def test_a_fork_that_wants_a_password_fails_with_no_prompt_and_shows_none(shop, login):
    with serving(Response(status=401, headers={"WWW-Authenticate": "Basic"})) as url:
        line = Line(shop, "pull-request", fork=f"{url.replace('://', f'://{login}')}/me/shop.git").begin()
        report = line.order("push", commit=line.verified({"new.py": "new\n"}))
    assert (report.state, "with no prompt" in report.output) == ("failed", True)
    assert "hunter2" not in f"{report} {line.log}"


@pytest.mark.parametrize(
    ("address", "name"),
    [
        ("https://github.com/acme/shop.git", "acme/shop"),
        ("https://me:pass/word@github.com:8443/team/acme/shop/?token=x", "acme/shop"),
        ("ssh://git@github.com:22/acme/shop.js.git", "acme/shop.js"),
        ("git@github.com:acme/shop.git", "acme/shop"),
        ("work:acme/shop", "acme/shop"),
        ("file:///srv/acme/shop.git/", "acme/shop"),
        ("/home/me@work/acme/shop/.git", "acme/shop"),
        ("https://me:password@example.com/shop.git", ""),
        ("me:password@example.com:shop.git", ""),
        ("../shop.git", ""),
        ("", ""),
    ],
)
def test_a_repositorys_name_is_the_end_of_its_address(address, name):
    assert remotes.repository_of(address) == name
