import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from loupe_inbox import Refused
from loupe_inbox.actions import workflow_option
from loupe_inbox.core import outbox
from loupe_inbox.core.transactions import transact
from support import jobs


class Options:
    """The host's `run_workflow_option`. It adds a mark to the card's title, and then does `afterwards`."""

    def __init__(self, stage):
        self.site, self.calls, self.afterwards = stage.site, [], lambda: None

    def __call__(self, project_id, card_id, *, rule, option):
        self.calls.append((project_id, card_id, rule, option))
        row = self.site.db.session.get(self.site.host.CardRow, card_id)
        row.fields = {**row.fields, "title": row.fields["title"] + "!"}
        self.site.db.session.flush()
        self.afterwards()


@pytest.fixture
def options(stage):
    """A question has been answered, and the job that runs its option is due."""
    stage.site.board.run_workflow_option = Options(stage)
    stage.ask_workflow(stage.card())
    stage.settle()
    stage.site.call("inbox_answer", itemId=1, selectedOptions=[1])
    return stage.site.board.run_workflow_option


def refuse():
    raise Refused("The epic is closed.")


def outcome(stage):
    [action] = stage.item(1)["actions"]
    cards = stage.site.call("inbox_cards")["items"]
    return action["status"], action["refusal"], [card["title"] for card in cards]


def the_job(stage):
    return next(job for job in jobs.queued(stage.site) if job.kind == workflow_option.JOB)


def run_handler(stage, job):
    with stage.site.app.app_context():
        workflow_option.run(**job.arguments)


def test_the_option_runs_once_in_a_job_however_often_the_answer_is_sent(stage, options):
    assert outcome(stage) == ("queued", None, ["Checkout"])
    for _ in range(2):
        stage.call("inbox_answer", itemId=1, selectedOptions=[1])

    assert options.calls == [(stage.project, 1, "unplanned-child", 1)]
    assert outcome(stage) == ("succeeded", None, ["Checkout!"])


@pytest.mark.postgres
@pytest.mark.parametrize("refused", [False, True])
def test_a_second_runner_that_arrives_in_mid_option_does_not_run_it_again(stage, options, refused):
    job, under_way = the_job(stage), threading.Event()

    def linger():
        under_way.set()
        time.sleep(0.3)
        if refused:
            refuse()

    options.afterwards = linger
    with ThreadPoolExecutor() as pool:
        first = pool.submit(run_handler, stage, job)
        assert under_way.wait(20)
        run_handler(stage, job)
        first.result()

    assert len(options.calls) == 1
    assert outcome(stage)[::2] == (("refused", ["Checkout"]) if refused else ("succeeded", ["Checkout!"]))


def test_a_runner_that_dies_after_the_option_does_not_have_it_run_again_when_its_lease_expires(stage, options):
    job = the_job(stage)
    with stage.site.app.app_context():
        assert transact(lambda: outbox.claim(job))
    run_handler(stage, job)
    stage.tick(seconds=outbox.LEASE.seconds + 1)
    stage.settle()

    assert (len(options.calls), jobs.queued(stage.site)) == (1, [])


def test_a_refusal_is_shown_and_never_retried_and_its_writes_are_undone(stage, options):
    options.afterwards = refuse
    stage.settle()

    assert (len(options.calls), jobs.queued(stage.site)) == (1, [])
    assert (outcome(stage), stage.state(1)) == (("refused", "The epic is closed.", ["Checkout"]), "answered")


def test_any_other_failure_is_retried_and_its_writes_commit_once(stage, options):
    options.afterwards = lambda: 1 / (len(options.calls) - 1)
    stage.settle()
    assert outcome(stage) == ("queued", None, ["Checkout"])

    stage.tick(minutes=1)
    stage.settle()
    assert outcome(stage) == ("succeeded", None, ["Checkout!"])


def test_the_option_does_not_run_for_a_card_that_was_deleted_first(stage, options):
    stage.site.delete_card(1)
    stage.settle()

    assert (options.calls, outcome(stage)) == ([], ("refused", "The card was deleted first.", []))


@pytest.mark.lowest
@pytest.mark.postgres
def test_the_option_does_not_run_on_a_new_card_that_took_the_id(stage, options):
    options.afterwards = lambda: 1 / 0
    for _ in range(4):
        stage.tick(minutes=1)
        stage.settle()
    stage.delete(1)
    stage.reuse(1)
    stage.tick(minutes=1)
    stage.settle()

    assert (len(options.calls), outcome(stage)) == (4, ("refused", "The card was deleted first.", ["New"]))


@pytest.mark.parametrize("change", [{"finished": True}, {"held": True}])
def test_an_option_does_not_run_on_a_card_that_has_since_finished_or_been_held(sqlite_stage, change):
    stage, ran = sqlite_stage, []
    stage.site.board.run_workflow_option = lambda *card, **option: ran.append(option)
    item = stage.ask_workflow(card := stage.card())
    stage.site.call("inbox_answer", itemId=item, selectedOptions=[0])
    stage.change(card, **change)

    assert (ran, stage.item(item)["actions"][0]["status"]) == ([], "refused")
