"""The bridge is killed in the middle of a git operation. The next call works, and nothing is lost."""

import os
import shutil
import socket
import subprocess
import sys
from itertools import count
from pathlib import Path

import psutil
import pytest
from bridge.git import shop as program
from bridge.git.shop import SESSION, Shop, files_in, git, write

from loupe_inbox.bridge.sessions import briefing

# It kills the bridge at the Nth call, before or after the real git.
WRAPPER = """#!/bin/sh
echo >> "$CALLS"
[ "$(wc -l < "$CALLS")" = "$KILL_BEFORE_GIT" ] && kill -9 "$BRIDGE_PID" && exit 1
"$REAL_GIT" "$@"; code=$?
[ "$(wc -l < "$CALLS")" = "$KILL_AFTER_GIT" ] && kill -9 "$BRIDGE_PID"
exit $code
"""
# git runs it for web/page.html, with the index locked and some of the other files done.
FILTER = """#!/bin/sh
[ "$KILL_IN_FILTER" = all ] && kill -9 "$BRIDGE_PID" 0
[ "$KILL_IN_FILTER" = bridge ] && echo $$ > "$CALLS" && kill -9 "$BRIDGE_PID" && exec sleep 600
exec cat
"""
WORK = {"cart.py": "three\n", "new.py": "new\n", "web/page.html": "<p>Changed\n"}


def is_killed(shop, call, program=program, **variables):
    write(shop.top / "bin", {"git": WRAPPER, "filter": FILTER})
    for each in (shop.top / "bin").iterdir():
        each.chmod(0o755)
    write(shop.top, {"attributes": "page.html filter=kill\n"})
    command = f"'{shop.top}/bin/filter'"
    settings = {"core.attributesFile": shop.top / "attributes", f"filter.kill.{variables.pop('on', 'smudge')}": command}
    variables |= {"PATH": f"{shop.top / 'bin'}:{os.environ['PATH']}", "REAL_GIT": shutil.which("git")}
    variables |= {"CALLS": shop.top / "calls", "GIT_CONFIG_COUNT": len(settings)}
    for number, (key, value) in enumerate(settings.items()):
        variables |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    environment["PYTHONPATH"] = os.pathsep.join(sys.path)
    done = subprocess.run([sys.executable, "-P", program.__file__, shop.top / "bridge", call], env=environment)
    assert done.returncode in (0, -9)
    return done.returncode == -9


def with_work(shop):
    worktree = shop.open(copy=[".env"])
    write(worktree.path, {"cart.py": "two\n"})
    worktree.checkpoint("Two", "run", "work-1")
    write(worktree.path, WORK | {"build/out": "ignored", ".env": "KEY=new"})
    return worktree


def is_saved(shop, files):
    saved = [each.ref for each in shop.news("saved")]
    read = ({name: git(shop.checkout, "show", f"{ref}:{name}", check=False) for name in files} for ref in saved)
    return {name: text.strip() for name, text in files.items()} in read


def open_(shop, **kill):
    shop.plan(copy=[".env"])
    pushed = shop.push_from_elsewhere({"pushed.py": "pushed"})
    was_killed = is_killed(shop, "open", **kill)

    worktree = shop.restart()
    worktree.open(shop.job())

    assert git(worktree.path, "status", "--short", "--branch") == f"## {worktree.branch}"
    assert files_in(worktree.path) == files_in(shop.top / "other") | {".env": "KEY=hunter2\n"}
    assert (worktree.base_commit, worktree.copied) == (pushed, [".env"])
    assert git(shop.checkout, "worktree", "list", "--porcelain").count("worktree ") == 2
    return was_killed


def checkpoint(shop, **kill):
    with_work(shop)
    was_killed = is_killed(shop, "checkpoint", on="clean", **kill)

    worktree = shop.restart()
    worktree.checkpoint("Again", "recovery", "work-1")

    made = {(each.number, each.commit) for each in shop.news("checkpoint")}
    assert made == {*enumerate(git(worktree.path, "rev-parse", "HEAD^", "HEAD").split(), 1)}
    assert git(worktree.path, "status", "--short", "--branch") == f"## {worktree.branch}"
    assert {name: shop.show("refs/loupe/12-3fa85f64/checkpoints/2", name) + "\n" for name in WORK} == WORK
    return was_killed


def roll_back(shop, **kill):
    before = files_in(with_work(shop).path)
    was_killed = is_killed(shop, "roll_back", **kill)

    worktree = shop.restart()
    assert not worktree.open(shop.job())
    if not shop.news("rolled_back_to"):
        assert files_in(worktree.path) == before
        worktree.roll_back(shop.job(), 1)

    at_first = {".gitignore": ".env\nbuild/\n", "cart.py": "two\n", "web/page.html": "<p>\n"}
    assert files_in(worktree.path) == at_first | {"build/out": "ignored", ".env": "KEY=new"}
    assert git(worktree.path, "status", "--short", "--branch") == f"## {worktree.branch}"
    assert git(worktree.path, "rev-parse", "HEAD") == shop.news("checkpoint")[0].commit
    assert is_saved(shop, WORK)
    return was_killed


def remove(shop, **kill):
    with_work(shop)
    was_killed = is_killed(shop, "remove", on="clean", **kill)

    worktree = shop.restart()
    worktree.remove()

    assert is_saved(shop, WORK)
    assert shop.show(worktree.branch, "cart.py") == "two"
    assert files_in(worktree.path.parent) == {"12-3fa85f64-kept/files/.env": "KEY=new"}
    assert not list(shop.checkout.glob(".git/worktrees/*"))
    return was_killed


def test_a_rollback_that_is_killed_inside_git_is_finished_and_the_agent_is_told(shop):
    assert roll_back(shop, KILL_IN_FILTER="all")
    assert "back to checkpoint 1" in briefing.read(shop.context.state, SESSION)


@pytest.mark.only_in_test_all
def test_a_git_that_outlives_the_bridge_is_ended_before_the_next_call(shop):
    assert open_(shop, KILL_IN_FILTER="bridge")
    left = int((shop.top / "calls").read_text().split()[0])
    assert not psutil.pid_exists(left) or psutil.Process(left).status() == psutil.STATUS_ZOMBIE


@pytest.mark.only_in_test_all
def test_a_fetch_that_hangs_ends_with_a_killed_bridge(desk, stage):
    stage.use_worktrees()
    with socket.create_server(("127.0.0.1", 0)) as silent:
        stage.git("remote", "add", "origin", f"http://127.0.0.1:{silent.getsockname()[1]}/shop.git")
        bridge = stage.start()
        desk.order()
        silent.settimeout(60)
        with silent.accept()[0] as call:
            bridge.kill()

            call.settimeout(30)
            # It times out unless git hangs up.
            while call.recv(10_000):
                pass


@pytest.mark.only_in_test_all
@pytest.mark.parametrize("whom", ["all", "bridge"])
@pytest.mark.parametrize("operation", [open_, checkpoint, roll_back, remove])
def test_a_kill_inside_git_loses_nothing(shop, operation, whom):
    assert operation(shop, KILL_IN_FILTER=whom)


@pytest.mark.only_in_test_all
@pytest.mark.parametrize("when", ["KILL_BEFORE_GIT", "KILL_AFTER_GIT", "KILL_AFTER_WRITE"])
@pytest.mark.parametrize("operation", [open_, checkpoint, roll_back, remove])
def test_a_kill_at_any_git_call_or_write_of_the_state_loses_nothing(first_shop, tmp_path, operation, when):
    for number in count(1):
        shop = Shop(Path(shutil.copytree(first_shop, tmp_path / str(number))))
        was_killed = operation(shop, **{when: number})
        shop.context.state.close()
        shop.check_the_owners()
        if not was_killed:
            break
    assert number > 2
