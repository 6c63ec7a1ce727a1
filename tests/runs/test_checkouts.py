"""A git checkout that takes one worker at a time."""

import pytest

from loupe_inbox.runs import controls
from support.stand_in_bridge import CHECKOUT

EXCLUSIVE = CHECKOUT | {"exclusive": "/code/shop"}


@pytest.fixture
def stage(bridged_on_both):
    bridged_on_both.bridge.beat(projects={str(bridged_on_both.project): EXCLUSIVE})
    return bridged_on_both


def runs_page(stage):
    return stage.site.visitor().get(f"{stage.site.prefix}/projects/{stage.project}/runs").text


def leave_changes(stage):
    order = stage.worker()
    item = stage.ask_as(order)
    stage.end(order, leftChanges=True)
    return order, item


def test_projects_that_share_a_checkout_take_turns_while_other_work_goes_on(stage):
    site = stage.site
    shares, apart = (site.add_project(name, owner="OWNER") for name in ("Docs", "Blog"))
    elsewhere = CHECKOUT | {"exclusive": "/code/blog"}
    stage.bridge.beat(projects={str(stage.project): EXCLUSIVE, str(shares): EXCLUSIVE, str(apart): elsewhere})
    for project in (shares, stage.project, stage.project, apart):
        stage.tick()
        card = site.add_card("Secret" if project == shares else "Basket", project=project)
        with site.transaction():
            site.inbox.request_work(project, card, kind="implement")

    first = stage.bridge.start()
    assert [first["project"], stage.bridge.start()["project"], *stage.handed()] == ["Docs", "Blog"]
    page = runs_page(stage)
    assert "The worker of a card of another project is in the git checkout" in page
    assert "Secret" not in page
    stage.end(first, "succeeded", leftChanges=True)
    assert len(stage.handed()) == 1


def test_a_session_with_changes_keeps_the_checkout_and_its_resume_goes_first(stage):
    order, item = leave_changes(stage)
    waiting = stage.request()
    stage.tend(hours=1, heard=True)
    assert (stage.handed(), stage.open_items("notice")) == ([], [])
    assert f"The worker of {stage.run(order).card_name} has changes in the git checkout" in runs_page(stage)

    stage.answer(item)
    resume = stage.bridge.start()
    assert resume["sessionId"] == order["sessionId"]
    stage.ask_as(resume)
    stage.end(resume, leftChanges=False)
    assert stage.handed() == [waiting]


def test_two_sessions_with_changes_never_wait_for_each_other_and_stop_frees_the_checkout(stage):
    first = stage.worker()
    stage.end(first, "blocked", leftChanges=True)
    second, _ = leave_changes(stage)
    stage.by("owner", controls.resume, first["workId"])
    assert stage.handed() == []

    stage.by("owner", controls.stop, second["workId"])
    stage.by("owner", controls.resume, second["workId"])
    for order in (second, first):
        resume = stage.bridge.start()
        assert resume["sessionId"] == order["sessionId"]
        stage.end(resume, "succeeded", leftChanges=True)
