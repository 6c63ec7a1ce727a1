"""Neither a second bridge nor a restart starts the same work again."""

import pytest
from faults.programs import until
from faults.world import EXPORT

CARDS = 8
RAN_AND_RESUMED = [("command", "succeeded"), ("resume", "succeeded")]


def ask_for_a_command(world):
    world.agents_ask(EXPORT)
    world.bridge.start()
    world.request_work()
    world.settle()


def test_two_bridges_share_the_work_and_each_resumes_only_its_own_sessions(database_url, make_world):
    world = make_world(database_url)
    world.hold("started")
    world.add_bridge()
    for bridge in world.bridges:
        bridge.start()
    until(lambda: world.followers() == 2)

    cards = [str(world.request_work()) for _ in range(CARDS)]
    until(lambda: len(world.traces("started")) >= 6)
    world.release("started")
    world.settle()
    for number in range(1, CARDS + 1):
        world.answer(number)

    assert world.settle() == [("stage", "waiting-for-person")] * CARDS + [("resume", "succeeded")] * CARDS
    assert sorted(each["card"] for each in world.traces("started")) == cards
    starts, resumes = (
        [(each["session"], each["folder"]) for each in world.traces(at)] for at in ("started", "resumed")
    )
    assert sorted(resumes) == sorted(starts)
    assert {folder for _, folder in starts} == {str(bridge.folder) for bridge in world.bridges}


def test_another_bridge_leaves_alone_what_a_killed_bridge_had_claimed(world):
    world.trap.set("reply with stage")
    claimed = world.request_work()
    world.bridge.start()
    until(world.trap.has_caught)
    world.bridge.kill()
    world.trap.open()

    other = world.add_bridge()
    other.start()
    later = world.request_work()
    until(lambda: world.work() == [("stage", "preparing"), ("stage", "waiting-for-person")])
    world.bridge.start()

    assert world.settle() == [("stage", "waiting-for-person")] * 2
    started = [(int(each["card"]), each["folder"]) for each in world.traces("started")]
    assert started == [(later, str(other.folder)), (claimed, str(world.bridge.folder))]


@pytest.mark.parametrize("server_knows", [True, False], ids=["reported as running", "not yet reported"])
def test_a_command_that_dies_with_its_bridge_shows_as_lost_and_is_not_started_again(world, server_knows):
    ask_for_a_command(world)
    world.hold("exporting")
    world.trap.set("reply to running" if server_knows else "report of running")
    world.confirm_command()
    until(lambda: world.trap.has_caught() and world.traces("exporting"))

    world.bridge.kill()
    until(lambda: not world.survivors())
    world.trap.open()
    world.release("exporting")
    world.bridge.start()

    assert world.settle()[1:] == [("command", "lost")]
    assert len(world.traces("exporting")) == 1
    assert world.items() == [("todo", "open"), ("wait", "open")]
    assert "Lost" in world.site.visitor().get(f"/inbox/projects/{world.site.project}?item=1").text


def test_a_command_that_ends_while_the_server_is_dead_is_reported_with_all_its_output(world):
    ask_for_a_command(world)
    world.hold("exporting")
    world.confirm_command()
    until(lambda: world.traces("exporting"))

    world.server.kill()
    world.release("exporting")
    until(lambda: not world.survivors())
    world.server.start()

    assert world.settle()[1:] == RAN_AND_RESUMED
    assert len(world.traces("exporting")) == 1
    assert "Exporting cart\\nAll pages written" in str(world.site.item(1)["actions"])
    world.assert_resumed_once(["done", [], None])
