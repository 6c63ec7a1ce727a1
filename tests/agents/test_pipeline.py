"""A real agent from a card to the merge, with a real server, a real bridge, git and the loopback GitHub."""

import pytest
from faults.delivery.checks import assert_merged_once, notes
from faults.delivery.world import make_pipelines  # noqa: F401

from support import approvals
from support.github import github, github_schema  # noqa: F401
from tests.agents.claude_code import ClaudeCode
from tests.agents.codex import Codex
from tests.agents.model import Call
from tests.agents.programs import only


def employ(agent, world, account=(), **pipeline):
    world.bridge.account = agent.account | {"permissions": "inbox"} | dict(account)
    (agent.home / ".gitconfig").write_text((world.bridge.home / ".gitconfig").read_text())
    world.bridge.environment |= agent.environment
    approvals.set_policy(world.site, "default: allow\n")
    world.start(**pipeline)


@only(ClaudeCode)
def test_a_failed_verify_and_a_review_comment_are_fixed_and_one_approval_merges_it(agent, make_pipelines, github):  # noqa: F811
    replies = [{"number": 1, "text": "It is amount now", "done": True}]
    agent.model.play(
        *(agent.shell("echo 'total = BUG' > cart.py"), agent.end("finished", "Added the total")),
        *(agent.shell("echo 'total = 1' > cart.py"), agent.end("finished", "Mended the total")),
        agent.shell("echo 'amount = 1' > cart.py && git commit -qam 'Rename the total'"),
        Call("StructuredOutput", {"status": "finished", "summary": "Renamed it", "replies": replies}),
    )
    world = make_pipelines(github)
    world.shop.ci = {"tests": None}
    employ(agent, world, deliver="pull-request", merge="when-green", gates=["before-merge"])
    card = world.card()

    pull = world.pull()
    assert world.shop.read("cart.py", pull.headRefName) == "total = 1\n"
    world.shop.ci = {"tests": "SUCCESS"}
    thread = pull.comment_on_line("Call it amount.", "cart.py")
    gate = world.gate(card)
    assert (thread.isResolved, "> It is amount now" in thread.comments[1].body) == (True, True)
    assert "+amount = 1" in gate.diff
    world.until(lambda: len(notes(pull)) == 2)
    world.approve(gate)

    assert_merged_once(world, card)
    told = ("Implement card 1", "> 1:total = BUG", "Comment 1:", "> Call it amount.")
    assert [each for each in told if each not in agent.model.heard()] == []
    assert (world.shop.read("cart.py"), len(agent.model.requests)) == ("amount = 1\n", 6)


@pytest.mark.only_in_test_all
@pytest.mark.not_in_ci
@only(Codex)
def test_a_conflict_is_resolved_from_a_sandbox_in_which_git_cannot_write(agent, make_pipelines):  # noqa: F811
    world = make_pipelines()

    def move_the_base():
        (world.bridge.folder / "cart.py").write_text("total = 2\n")
        world.bridge.git("commit", "--all", "--message", "Count two")
        return agent.end("finished", "Added the total")

    agent.model.play(
        *(agent.shell("echo 'total = 1' > cart.py"), move_the_base),
        agent.shell("cat cart.py; echo 'total = 1 + 2' > cart.py; git add cart.py; echo git add ended with $?"),
        agent.end("finished", "Kept both"),
    )
    employ(agent, world, {"permissions": "harness", "args": ["--sandbox", "workspace-write"]})
    card = world.card()

    gate = world.gate(card)
    told = ("> - cart.py", "<<<<<<<", "git add ended with 128")
    assert [each for each in told if each not in agent.model.heard()] == []
    assert "-total = 2\n+total = 1 + 2" in gate.diff
    world.approve(gate)

    assert_merged_once(world, card)
    assert (world.bridge.folder / "cart.py").read_text() == "total = 1 + 2\n"
