"""From a card to merged code, with a real server, a real bridge, git and a scripted agent."""

import signal

import pytest
from faults.delivery.checks import assert_merged_once, notes
from faults.delivery.world import make_pipelines  # noqa: F401
from faults.programs import until

from support import approvals

GATED = {"merge": "when-green", "gates": ["before-merge"]}
BUGGY, RIGHT, RENAMED = ({"cart.py": text} for text in ("total = BUG\n", "total = 1\n", "amount = 1\n"))
THEIRS, BOTH = {"cart.py": "total = 2\n"}, {"cart.py": "total = 1 + 2\n"}


@pytest.fixture
def local(make_pipelines):  # noqa: F811
    return make_pipelines()


@pytest.fixture
def hosted(make_pipelines, github):  # noqa: F811
    return make_pipelines(github)


def changed_lines(gate):
    return [line for line in gate.diff.splitlines() if line[0] in "+-" and line[:3] not in ("+++", "---")]


def test_a_card_is_fixed_approved_and_merged_and_the_owners_edits_are_neither_lost_nor_committed(local):
    folder, git = local.bridge.folder, local.bridge.git
    mine = {"cart.py": "total = 'mine'\n", "README.md": "# My shop\n", "notes.txt": "Mine\n"}
    for name, text in mine.items():
        (folder / name).write_text(text)
    git("add", "README.md")
    local.start()
    card = local.card(start=BUGGY, verify=RIGHT)

    gate = local.gate(card)
    assert changed_lines(gate) == ["-total = 0", "+total = 1"]
    assert "> 1:total = BUG" in local.prompts[1]
    local.approve(gate)

    (parked,) = until(lambda: local.open_items(kind="wait"))
    assert "uncommitted changes to cart.py" in parked["body"]
    assert ({name: (folder / name).read_text() for name in mine}, git("log", "--format=%s")) == (mine, "Start")
    git("restore", "cart.py")
    local.resume()

    assert_merged_once(local, card)
    assert {name: (folder / name).read_text() for name in mine} == mine | RIGHT
    assert git("status", "--short").splitlines() == ["M  README.md", "?? notes.txt"]
    assert (git("show", "main:README.md"), len(local.prompts)) == ("# Shop", 2)


@pytest.mark.only_in_test_all
@pytest.mark.parametrize("approved", ["before the conflict", "too late"])
def test_the_second_of_two_cards_that_conflict_is_resolved_by_its_agent_and_its_gate_asks_again(local, approved):
    local.start()
    first, second = local.card(start=THEIRS), local.card(start=RIGHT, conflict=BOTH)
    gates = [local.gate(first), local.gate(second)]
    if approved == "before the conflict":
        local.bridge.kill(signal.SIGTERM)
        local.approve(gates[0])
        until(lambda: local.work()[-1].kind == "merge")
        local.approve(gates[1])
        local.bridge.start()
    else:
        local.approve(gates[0])
        until(lambda: local.site.item(gates[1].number)["state"] == "obsolete")
        assert "no longer needed" in approvals.form_sender(local.site)(gates[1].number, "approve").text

    again = local.gate(second)
    assert (again.commit != gates[1].commit, changed_lines(again)) == (True, ["-total = 2", "+total = 1 + 2"])
    assert "> - cart.py" in local.prompts[2]
    assert local.bridge.git("show", "main:cart.py") == "total = 2"
    local.approve(again)

    assert_merged_once(local, second)
    assert (local.bridge.folder / "cart.py").read_text() == BOTH["cart.py"]


def test_every_push_goes_to_the_fork_and_the_original_gets_only_the_merge(hosted):
    fork, shop = hosted.use_a_fork(), hosted.shop
    start, shop.ci = shop.tip(), {"tests": None}
    # Every branch that is ever made or moved there leaves a line.
    (shop.path / "hooks").mkdir(exist_ok=True)
    (hook := shop.path / "hooks/reference-transaction").write_text(f"#!/bin/sh\ncat >> '{shop.path}/moved'\n")
    hook.chmod(0o755)
    hosted.start(**GATED)
    card = hosted.card(start=RIGHT, review=RENAMED)

    pull = hosted.pull()
    assert (pull.headRepository, fork.read("cart.py", pull.headRefName)) == (fork, RIGHT["cart.py"])
    shop.ci = {"tests": "SUCCESS"}
    thread = pull.comment_on_line("Call it amount.", "cart.py")
    gate = hosted.gate(card)
    assert (fork.tip(pull.headRefName), shop.tip()) == (gate.commit, start)
    assert "> Call it amount." in hosted.prompts[1]
    hosted.approve(gate)

    assert_merged_once(hosted, card)
    assert (thread.isResolved, "> Renamed" in thread.comments[1].body) == (True, True)
    moved = {line.split()[2] for line in (shop.path / "moved").read_text().splitlines()}
    assert moved - {"HEAD"} == {"refs/heads/main", "refs/pull/1/head"}
    assert (shop.read("cart.py"), fork.tip()) == (RENAMED["cart.py"], start)


@pytest.mark.only_in_test_all
@pytest.mark.parametrize("through_a_fork", [False, True])
def test_a_pull_request_that_comes_to_conflict_with_its_base_is_resolved_and_asks_again(hosted, through_a_fork):
    if through_a_fork:
        hosted.use_a_fork()
    hosted.start(**GATED)
    card = hosted.card(start=RIGHT, conflict=BOTH)
    first = hosted.gate(card)

    hosted.shop.commit(THEIRS | {"tax.py": "rate = 0\n"})
    hosted.until(lambda: hosted.pipeline(card).round)
    again = hosted.gate(card)
    assert (again.commit, changed_lines(again)) == (hosted.pull().head.oid, ["-total = 2", "+total = 1 + 2"])
    assert hosted.site.item(first.number)["state"] == "obsolete"
    hosted.approve(again)

    assert_merged_once(hosted, card)
    assert (hosted.shop.read("cart.py"), hosted.pull().force_pushes) == (BOTH["cart.py"], [])
    assert notes(hosted.pull()).count("Fix round 1,") == 1


@pytest.mark.only_in_test_all
@pytest.mark.parametrize("theirs", ["rate = 0\n", "rate = BUG\n"], ids=["sound", "failing"])
def test_a_reviewers_own_commit_is_kept_and_verified_and_the_gate_asks_about_it(hosted, theirs):
    hosted.start(**GATED)
    card = hosted.card(start=RIGHT, verify={"tax.py": "rate = 0\n"})
    first = hosted.gate(card)

    # So that the server can't hear of the push, and close the gate, before the owner has approved.
    with hosted.github.lock:
        pushed = hosted.pull().push({"tax.py": theirs})
        hosted.approve(first)
    again = hosted.gate(card)
    assert (hosted.pull().state, changed_lines(again)) == ("OPEN", ["-total = 0", "+total = 1", "+rate = 0"])
    hosted.approve(again)

    assert_merged_once(hosted, card)
    assert pushed in hosted.shop.git.run("rev-list", "main").split()
    assert (len(hosted.prompts), hosted.pull().force_pushes) == (1 + ("BUG" in theirs), [])
