"""SIGKILL at each step from a request for work to the end of its resume."""

from typing import NamedTuple

import pytest
from faults.programs import until
from faults.world import ANSWER, ASKED_AND_RESUMED


class Step(NamedTuple):
    """Where things stand still: at a trap in the server, at a hold in the agent, or of their own accord."""

    trap: str | None = None
    hold: str | None = None
    asked: bool = False
    answered: bool = False


STEPS = {
    "work queued": Step(trap="first poll"),
    "work claimed": Step(trap="reply with stage"),
    "worker running": Step(hold="started"),
    "worker has asked": Step(hold="asked"),
    "worker's report not taken": Step(trap="report of waiting-for-person"),
    "waiting for the answer": Step(asked=True),
    "answered": Step(trap="later poll", asked=True, answered=True),
    "resume claimed": Step(trap="reply with resume", asked=True, answered=True),
    "resume running": Step(hold="resumed", asked=True, answered=True),
    "resume's report not taken": Step(trap="report of succeeded", asked=True, answered=True),
    "resume's report taken": Step(trap="reply to succeeded", asked=True, answered=True),
}
WITH_A_WORKER = [name for name, step in STEPS.items() if step.hold]


def go_to(world, step):
    if step.trap:
        world.trap.set(step.trap)
    if step.hold:
        world.hold(step.hold)
    world.request_work()
    world.bridge.start()
    if step.asked:
        assert world.settle() == ASKED_AND_RESUMED[:1]
    if step.answered:
        world.answer()
    if step.trap:
        until(world.trap.has_caught)
    if step.hold:
        until(lambda: world.traces(step.hold))


def kill_at(world, victim, step):
    go_to(world, step)
    victim.kill()
    if victim is world.bridge:
        until(lambda: not world.survivors())
    world.trap.open()
    world.release(step.hold)
    victim.start()


def assert_the_answer_arrives_once(world, step, work=ASKED_AND_RESUMED):
    if not step.answered:
        assert world.settle() == work[:1]
        assert world.items() == [("question", "open")]
        world.answer()
    assert world.settle() == work
    assert world.items() == [("question", "answered")]
    world.assert_resumed_once()


@pytest.mark.parametrize("name", STEPS)
def test_a_killed_server_costs_nothing(world, name):
    kill_at(world, world.server, STEPS[name])

    assert_the_answer_arrives_once(world, STEPS[name])


@pytest.mark.parametrize("name", [name for name in STEPS if name not in WITH_A_WORKER])
def test_a_bridge_killed_with_no_worker_running_costs_nothing(world, name):
    kill_at(world, world.bridge, STEPS[name])

    assert_the_answer_arrives_once(world, STEPS[name])


@pytest.mark.parametrize("victim", ["server", "bridge"])
def test_a_kill_with_the_resume_claimed_costs_nothing_on_postgres(postgres_url, make_world, victim):
    world = make_world(postgres_url)

    kill_at(world, getattr(world, victim), STEPS["resume claimed"])

    assert_the_answer_arrives_once(world, STEPS["resume claimed"])


def test_a_kill_with_the_resume_claimed_costs_nothing_where_no_request_is_held(sqlite_url, make_world):
    world = make_world(sqlite_url, LOUPE_INBOX_HELD_REQUESTS=0)

    kill_at(world, world.server, STEPS["resume claimed"])

    assert_the_answer_arrives_once(world, STEPS["resume claimed"])


def test_a_worker_that_dies_with_its_bridge_before_asking_is_lost_and_not_repeated(world):
    kill_at(world, world.bridge, STEPS["worker running"])

    assert world.settle() == [("stage", "lost")]
    assert [each["step"] for each in world.traces()] == ["started"]


def test_a_worker_that_dies_with_its_bridge_before_asking_leaves_an_item_that_says_so(world):
    kill_at(world, world.bridge, STEPS["worker running"])

    world.settle()

    assert world.items() == [("wait", "open")]
    assert "lost" in world.site.item(1)["waits"][0]["reason"]


def test_a_worker_that_dies_with_its_bridge_after_asking_is_still_resumed(world):
    kill_at(world, world.bridge, STEPS["worker has asked"])

    assert_the_answer_arrives_once(world, STEPS["worker has asked"], [("stage", "lost"), ("resume", "succeeded")])


def test_a_resume_that_dies_with_its_bridge_opens_a_wait_from_which_the_owner_can_resume_it(world):
    kill_at(world, world.bridge, STEPS["resume running"])

    assert world.settle() == [("stage", "waiting-for-person"), ("resume", "lost")]
    assert (len(world.traces("resumed")), world.traces("read")) == (1, [])
    assert world.items() == [("question", "answered"), ("wait", "open")]
    assert "lost" in world.site.item(2)["waits"][0]["reason"]

    world.call("inbox_action_run", itemId=2, action="resume-run")

    assert world.settle()[2:] == [("resume", "succeeded")]
    (read,) = world.traces("read")
    assert (read["session"], read["response"]) == (world.traces("started")[0]["session"], ANSWER)
    assert world.items() == [("question", "answered"), ("wait", "done")]
