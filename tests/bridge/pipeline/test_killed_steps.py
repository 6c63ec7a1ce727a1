"""The bridge is killed in the middle of a pipeline's order. The same order then does what is left."""

import json
import shutil
from itertools import count, product
from pathlib import Path

import pytest
from bridge.git.shop import Shop, commit, files_in, git, write
from bridge.git.test_kills import is_killed
from bridge.pipeline import line as program
from bridge.pipeline.line import Line

WORK = {"cart.py": "two\n", "new.py": "new\n"}


def repeated(line, outcome, kind, kill, **fields):
    was_killed = is_killed(line.shop, json.dumps({"kind": kind, **fields}), program, **kill)
    line.shop.restart()
    return was_killed, line.gives(outcome, kind, **fields).result


def verify(shop, **kill):
    line = Line(shop, "local").begin()
    ours, theirs = line.works(WORK), commit(shop.checkout, {"other.py": "other\n", "web/page.html": "<b>\n"})

    was_killed, result = repeated(line, "passed", "verify", kill, merge_base=True)

    assert git(shop.checkout, "rev-parse", f"{result.commit}^@").split() == [ours, theirs]
    assert (line.tip(), line.status(), line.total()) == (result.commit, "", [*WORK])
    return was_killed


def conflict(shop, **kill):
    line = Line(shop, "local").begin()
    ours, _ = line.works(WORK), commit(shop.checkout, {"cart.py": "theirs\n", "new.py": "theirs\0"})

    was_killed, _ = repeated(line, "conflict", "verify", kill, merge_base=True)

    assert (line.tip(), line.status().split()) == (ours, ["UU", "cart.py", "AA", "new.py"])
    return was_killed


def adopt(shop, **kill):
    line = Line(shop, "pull-request").begin()
    line.pushed(WORK)
    theirs = line.somebody_pushes({"rewritten.py": "new\n"}, onto="main")

    was_killed, result = repeated(line, "passed", "verify", kill)

    assert (result.commit, line.status()) == (theirs, "")
    return was_killed


def merge(shop, **kill):
    git(shop.checkout, "checkout", "web/page.html")
    line, work = Line(shop, "local").begin(), WORK | {"web/page.html": "<b>\n"}
    old, verified = line.tip("main"), line.verified(work)
    status, files = git(shop.checkout, "status", "--short"), files_in(shop.checkout)

    was_killed, _ = repeated(line, "merged", "merge", kill, commit=verified)

    assert git(shop.checkout, "rev-parse", "main^@").split() == [old, verified]
    assert (git(shop.checkout, "status", "--short"), files_in(shop.checkout)) == (status, files | work)
    return was_killed


def push(shop, **kill):
    line = Line(shop, "pull-request").begin()
    line.pushed(WORK)
    git(line.path, "commit", "--amend", "-m", "Reworded")
    verified = line.verified()

    was_killed, _ = repeated(line, "pushed", "push", kill, commit=verified)

    assert line.remote_tip() == verified
    line.use().roll_back(1)
    assert line.pushed() == shop.news("checkpoint")[0].commit
    return was_killed


def clean_up(shop, **kill):
    line = Line(shop, "pull-request").begin()
    was_killed, _ = repeated(line, None, "clean-up", kill, commit=line.pushed(WORK))
    assert (line.path.exists(), line.tip(), line.remote_tip()) == (False, "", "")
    return was_killed


@pytest.mark.parametrize("whom", ["all", pytest.param("bridge", marks=pytest.mark.only_in_test_all)])
@pytest.mark.parametrize("operation", [verify, merge])
def test_a_kill_while_git_writes_the_files_is_made_good(shop, operation, whom):
    assert operation(shop, KILL_IN_FILTER=whom)


@pytest.mark.only_in_test_all
def test_after_a_killed_merge_a_half_written_file_is_told_from_an_edit(local):
    git(local.checkout, "checkout", "web/page.html")
    verified = local.verified({"web/page.html": "<b>Whole\n"})
    assert is_killed(local.shop, json.dumps({"kind": "merge", "commit": verified}), program, KILL_IN_FILTER="all")

    write(local.checkout, {"web/page.html": "<i>Mine\n"})
    assert "changes to web/page.html" in local.order("merge", commit=verified).output
    write(local.checkout, {"web/page.html": "<b>Wh"})
    local.gives("merged", "merge", commit=verified)
    assert (local.checkout / "web/page.html").read_text() == "<b>Whole\n"


@pytest.mark.only_in_test_all
@pytest.mark.parametrize(
    ("operation", "when"),
    [
        *product([verify, conflict, adopt, merge, push, clean_up], ["KILL_BEFORE_GIT", "KILL_AFTER_GIT"]),
        # A merge writes nothing to the state.
        *product([verify, conflict, adopt, push, clean_up], ["KILL_AFTER_WRITE"]),
    ],
)
def test_a_kill_at_any_git_call_or_write_of_the_state_is_made_good(first_shop, tmp_path, operation, when):
    for number in count(1):
        shop = Shop(Path(shutil.copytree(first_shop, tmp_path / str(number))))
        was_killed = operation(shop, **{when: number})
        shop.context.state.close()
        if not was_killed:
            break
    assert number > 1
