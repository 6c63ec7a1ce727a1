"""A bridge with `pick: true` takes cards by itself."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from runs.bridged import Bridged
from waits.stage import PAUSE

from loupe_inbox.core import db
from loupe_inbox.core.transactions import transact
from loupe_inbox.jobs import runner
from loupe_inbox.pipeline import pick
from loupe_inbox.pipeline.models import Pipeline
from loupe_inbox.runs import controls
from support import jobs
from support.stand_in_bridge import CHECKOUT, StandInBridge

WORKTREES = CHECKOUT | {"makesWorktrees": True}
PICKS = {"implement": {"action": "worker", "pipeline": {"pick": True}}, "plan": {"action": "worker"}}
FEATURES = ["quota-resets", "pipelines"]
DOING, BACKLOG = {"column": "doing", "stage_work": "implement"}, {"column": "backlog", "stage_work": None}


class Picking(Bridged):
    def cards(self, count, project=None, **fields):
        return [str(self.site.add_card(project=project, **DOING | fields)) for _ in range(count)]

    def arrive(self, slots=1, bridge=None, projects=None):
        projects = {str(id): WORKTREES for id in projects or [self.project]}
        (bridge or self.bridge).beat(maxWorkers=slots, work=PICKS, features=FEATURES, projects=projects)

    def picked(self):
        """The cards that are queued a moment later."""
        self.settle()
        self.tick(seconds=2)
        self.settle()
        return [work.card_id for work in self.all_work("stage") if work.state == "queued"]

    def later(self, **span):
        self.tick(**span)
        self.bridge.beat()
        with self.site.app.app_context():
            runner.start_routines()
        return self.picked()

    def start(self):
        self.picked()
        return self.bridge.poll()["start"]

    def abort(self, order):
        """Ends the session, and with it its pipeline."""
        self.by("owner", controls.stop, order["workId"])
        self.end(order, "stopped")

    def move(self, card, to):
        self.change(int(card), **to)


@pytest.fixture
def stage(sqlite_site, stopped_clock):
    stage = Picking(sqlite_site, stopped_clock)
    yield stage
    assert not stage.failed_jobs()


def test_cards_are_taken_in_the_boards_order_as_slots_free(stage, monkeypatch):
    cards, read = stage.cards(5), stage.site.board.cards
    monkeypatch.setattr(stage.site.board, "cards", lambda *given: sorted(read(*given), key=lambda card: -card.id))
    stage.arrive(slots=2)

    assert stage.picked() == stage.later(minutes=1) == [cards[4], cards[3]]
    first, _ = stage.start()
    assert (first["cardId"], first["entry"], stage.picked()) == (cards[4], "implement", [])
    stage.end(first, "waiting-for-person")
    assert stage.picked() == [cards[2]]


def test_only_a_free_card_of_a_picking_entry_is_taken_and_a_signal_is_enough(stage):
    (held,) = stage.cards(1, held=True)
    for fields in ({"pause": PAUSE}, {"finished": True}, {"stage_work": "plan"}, {"stage_work": "other"}, BACKLOG):
        stage.cards(1, **fields)
    stage.request(int(stage.cards(1)[0]), kind="of-no-bridge")
    stage.arrive(slots=9)
    before = stage.picked()

    stage.move(held, {"held": False})

    assert len(before) == 1
    assert stage.picked() == [*before, held]


@pytest.mark.parametrize("why", ["paused", "left", "no worktrees", "no owner", "off"])
def test_a_bridge_that_cannot_take_work_picks_nothing_and_gives_back_what_it_had(stage, why):
    stage.cards(2)
    stage.arrive()
    assert len(stage.picked()) == 1

    {
        "paused": lambda: stage.bridge.beat(paused=True),
        "left": lambda: stage.bridge.beat(leaving=True),
        "no worktrees": lambda: stage.bridge.beat(projects={str(stage.project): CHECKOUT}),
        "no owner": lambda: stage.site.set_role("owner", "READER"),
        "off": lambda: stage.site.set_flag("inbox.enabled", False),
    }[why]()
    jobs.enqueue(stage.site, pick.ROUTINE)

    assert stage.picked() == stage.picked() == []
    assert len(stage.all_work("stage")) == 1


def test_the_card_of_a_bridge_that_went_quiet_goes_to_another_and_never_to_one_that_does_not_pick(stage):
    (card,), quiet = stage.cards(1), StandInBridge(stage.site, "quiet")
    stage.arrive(bridge=quiet)
    assert (stage.picked(), stage.handed()) == ([card], [])

    stage.arrive()
    stage.later(minutes=4)

    assert [order["cardId"] for order in stage.start()] == [card]


def test_requested_work_keeps_its_slot_and_outlasts_the_pick_that_it_joined(stage):
    requested, joined, _ = stage.cards(3)
    stage.request(int(requested))
    stage.arrive(slots=2)
    assert stage.picked() == [requested, joined]

    stage.request(int(joined))
    stage.bridge.beat(paused=True)

    assert stage.picked() == [requested, joined]
    assert len(stage.handed(StandInBridge(stage.site, "desk"))) == 2


@pytest.mark.parametrize("change", [{"pause": PAUSE}, {"held": True}, BACKLOG])
def test_a_card_that_changed_with_no_signal_since_it_was_picked_does_not_start(stage, change):
    first, second = stage.cards(2)
    stage.arrive()
    stage.picked()

    stage.site.change_card(int(first), **change)

    assert (stage.handed(), stage.picked()) == ([], [second])


def test_projects_take_turns(stage):
    projects = [stage.project, stage.site.add_project("Second", owner="OWNER")]
    for project in projects:
        stage.cards(4, project)
    stage.arrive(projects=projects)

    served = []
    for _ in range(4):
        (order,) = stage.start()
        served.append(int(order["projectId"]))
        stage.end(order, "waiting-for-person")
    stage.arrive(slots=4, projects=projects)
    stage.picked()

    assert served == projects * 2
    queued = [int(work.project_id) for work in stage.all_work("stage") if work.state == "queued"]
    assert sorted(queued) == sorted(projects * 2)


def test_a_card_that_has_had_a_session_is_taken_again_only_after_it_has_left_and_come_back(stage):
    (card,) = stage.cards(1)
    stage.arrive()
    (order,) = stage.start()
    stage.end(order, "blocked")
    stage.by("owner", controls.resume, order["workId"])
    stage.abort(stage.bridge.start())
    assert stage.later(hours=1) == []

    stage.move(card, BACKLOG)
    stage.move(card, DOING)

    assert stage.picked() == [card]


def test_a_card_with_a_live_pipeline_is_left_alone(stage):
    piped, other = stage.cards(2)
    row = {"project_id": str(stage.project), "session_id": "s", "card_id": piped, "entry": "plan", "bridge_id": "b"}
    with stage.site.transaction():
        db.insert(Pipeline, row | {"settings": {}, "started_at": stage.clock.now})
    stage.arrive(slots=2)

    assert stage.picked() == [other]


def test_a_request_that_an_owner_cancelled_stays_cancelled_until_its_card_has_left(stage):
    (card,) = stage.cards(1)
    stage.arrive()
    stage.picked()

    stage.by("owner", controls.cancel, stage.all_work("stage")[0].id)
    stage.move(card, {"title": "Renamed"})
    assert stage.later(hours=1) == []

    stage.move(card, BACKLOG)
    stage.move(card, DOING)
    assert stage.picked() == [card]


def test_runs_that_fail_to_start_slow_picking_down_until_one_works(stage):
    cards = stage.cards(9)
    stage.arrive(slots=2)
    for order in stage.start():
        stage.end(order, "not-started")

    assert stage.later(minutes=3) == []
    assert stage.later(minutes=1) == [cards[2]]
    stage.end(third := stage.bridge.start(), "failed")
    assert stage.later(minutes=15) == []
    stage.by("owner", controls.resume, third["workId"])
    stage.end(stage.bridge.start(), "waiting-for-person")
    assert stage.picked() == cards[3:5]


def test_nothing_is_picked_in_any_project_until_a_spent_quota_resets(stage):
    projects = [stage.project, stage.site.add_project("Second", owner="OWNER")]
    stage.cards(3)
    stage.arrive(projects=projects)
    (order,) = stage.start()
    other = stage.cards(1, projects[1])

    stage.end(order, "failed", resumeAt=(stage.clock.now + timedelta(hours=5)).isoformat())

    assert stage.later(hours=4) == stage.later(hours=2) == []
    stage.end(stage.bridge.start(), "waiting-for-person")
    assert stage.picked() == other


def test_a_project_whose_board_raises_holds_up_no_other(stage, monkeypatch):
    projects, read = [stage.project, stage.site.add_project("Second", owner="OWNER")], stage.site.board.cards
    cards = stage.cards(1, projects[1])
    monkeypatch.setattr(stage.site.board, "cards", lambda id, ids: read(id, ids) if id == projects[1] else 1 / 0)

    stage.arrive(projects=projects)

    assert stage.picked() == cards


def test_no_job_is_queued_where_no_bridge_picks_and_a_burst_reads_the_board_once(stage, monkeypatch):
    (card,), listings, read = stage.cards(1, **BACKLOG), [], stage.site.board.cards
    stage.end(stage.worker())
    stage.move(card, BACKLOG)
    with stage.site.app.app_context():
        runner.start_routines()
    assert not {pick.JOB, pick.ROUTINE} & {job.kind for job in jobs.queued(stage.site)}
    stage.settle()

    monkeypatch.setattr(stage.site.board, "cards", lambda id, ids: listings.append(ids) or read(id, ids))
    stage.arrive()
    for _ in range(5):
        stage.move(card, BACKLOG)
    stage.picked()

    assert listings.count(None) == 1


@pytest.mark.postgres
def test_two_bridges_that_see_the_same_cards_never_take_one_twice(site, stopped_clock, monkeypatch):
    stage = Picking(site, stopped_clock)
    cards, both = stage.cards(6), [stage.bridge, StandInBridge(site, "desk")]
    for bridge in both:
        stage.arrive(slots=3, bridge=bridge)
    together, read, has_read = threading.Barrier(2), site.board.cards, threading.local()

    def read_together(project_id, ids):
        # By id, each reads just the cards that it has chosen.
        if ids and not getattr(has_read, "once", False):
            has_read.once = True
            together.wait(30)
        return read(project_id, ids)

    def run_job(bridge):
        with site.app.app_context():
            transact(lambda: pick.pick_cards(bridge.id))

    with monkeypatch.context() as patch, ThreadPoolExecutor(2) as pool:
        patch.setattr(site.board, "cards", read_together)
        list(pool.map(run_job, both))
    assert [work.card_id for work in stage.all_work("stage") if work.bridge_id] == cards[:3]

    stage.picked()
    taken = [[order["cardId"] for order in bridge.poll()["start"]] for bridge in both]
    assert ([len(each) for each in taken], sorted(taken[0] + taken[1])) == ([3, 3], cards)
