import pytest

from loupe_inbox.core import db
from loupe_inbox.core.changes import EventRow
from loupe_inbox.items.pull_requests import LinkRow
from support.github import HOURLY_POINTS, checked


@pytest.mark.parametrize(("projects", "commands"), [(1, False), (7, True)])
def test_a_round_over_100_unchanged_pull_requests_takes_four_queries(make_stage, projects, commands):
    stage = make_stage(repositories={id: [f"acme/part-{id}"] for id in range(1, projects + 1)})
    for id in range(1, projects + 1):
        if id > 2:
            stage.site.add_project(f"Part {id}")
        if commands:
            stage.site.set_role("owner", "OWNER", id)
            assert stage.save(project=id, commands="on").status_code == 303
    stage.wait(1)
    pulls = [(id := 1 + at % projects, stage.github[f"acme/part-{id}"].open()) for at in range(100)]
    for id, pull in pulls:
        stage.link(pull, project=id)
    # Each of these took further queries when it was first read.
    for _, pull in pulls[:10]:
        pull.review("APPROVED")
        pull.merge_from_base()
        for _ in range(25):
            stage.wait(1)
            pull.comment("Looks fine")
    stage.poll()

    calls = stage.poll()
    assert [(len(call.repositories), call.points) for call in calls] == [(25, 2)] * 4
    assert stage.pause() == 60
    assert 60 * sum(call.points for call in calls) < HOURLY_POINTS / 5
    assert sum(len(stage.waits(id)) for id in range(1, projects + 1)) == 90


def test_100_pipelines_that_wait_on_ci_cost_480_points_an_hour_and_are_not_woken(stage):
    stage.save(commands="on")
    links = []
    for _ in range(100):
        (pull := stage.shop.open()).push(check=None)
        links.append({"project_id": "1", "card_id": str(stage.site.add_card()), "url": pull.url})
    with stage.site.transaction():
        db.insert(LinkRow, *links)
    stage.poll()
    assert 60 * sum(call.points for call in stage.poll()) == 480
    assert len(stage.rows(EventRow, kind="pull_request_changed")) == 100


def test_the_stand_in_charges_as_documented_and_refuses_what_github_would(github_schema):
    def ask(labels):
        issues = f"issues(first: 50) {{ nodes {{ {labels} }} }}"
        return checked(github_schema, f"{{ viewer {{ repositories(first: 100) {{ nodes {{ {issues} }} }} }} }}")[1:]

    assert ask("labels(first: 60) { totalCount }") == ([], 51)
    for wrong in ("labels { totalCount }", "labels(first: 100) { totalCount }", "noSuchField"):
        assert len(ask(wrong)[0]) == 1
