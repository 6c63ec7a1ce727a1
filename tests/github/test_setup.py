import pytest
from github.stage import READY

from loupe_inbox.core import config
from loupe_inbox.core.config import SetupError
from loupe_inbox.jobs import runner
from support.services import eventually


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("TOKEN", None, "needs a token. Set LOUPE_INBOX_GITHUB_TOKEN"),
        ("TOKEN", "two secret words", "one word of ASCII characters"),
        ("API_URL", "git.example/api/v3", "a whole address"),
        ("REPOSITORIES", ["acme/shop"], "a mapping from a project id"),
        ("REPOSITORIES", "{", "a mapping from a project id"),
        ("REPOSITORIES", {1: ["https://git.example/acme/shop"]}, "a mapping from a project id"),
    ],
)
def test_a_wrong_setting_is_refused_with_its_fix_and_without_its_value(github, name, value, advice):
    with pytest.raises(SetupError, match=advice) as refusal:
        config.load(github.config({1: ["acme/shop"]}) | {f"LOUPE_INBOX_GITHUB_{name}": value})
    assert "secret" not in str(refusal.value)


def test_doctor_names_a_project_that_the_board_lacks(make_stage):
    stage = make_stage(repositories='{"1": "Acme/Shop", "99": ["acme/shop"], "shop": []}')
    stage.linked()
    assert "names no project of the board in: 99, shop." in stage.site.command("doctor").output


def test_the_thread_runner_starts_the_poll_by_itself(make_stage):
    stage = make_stage(config={"LOUPE_INBOX_JOBS": "thread"})
    stage.linked()
    try:
        stage.site.visitor(None).get("/")
        assert eventually(stage.waits) == READY
    finally:
        with stage.site.app.app_context():
            runner.finish_up(20)
    assert len(stage.github.calls) == 1


def test_the_sweep_command_polls_too_and_nothing_does_while_the_inbox_is_off(stage):
    stage.linked()
    assert stage.site.command("sweep").exit_code == 0
    assert len(stage.github.calls) == 1
    assert (stage.poll(0), stage.waits()) == ([], READY)
    stage.site.set_flag("inbox.enabled", False)
    assert stage.poll() == []
    stage.site.set_flag("inbox.enabled", True)
    assert len(stage.poll()) == 1
