import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from waits.stage import PAUSE, Stage, verdict

from loupe_inbox.waits.reconciler import Round
from support.services import eventually
from support.site import question, review

pytestmark = pytest.mark.postgres


def reconcile(stage, card, signalled):
    with stage.site.app.app_context():
        round = Round(signalled)
        round.cards(str(stage.project), [str(card)])
    assert not round.failures


def overtake(stage, card, *, older, newer, **change):
    """One reconciler reads the card and stalls. The card changes, a second one runs, and the first goes on."""
    has_read, may_go_on, real = threading.Event(), threading.Event(), stage.site.board.cards

    def stalling(project_id, ids):
        snapshots = list(real(project_id, ids))
        if not has_read.is_set():
            has_read.set()
            assert may_go_on.wait(20)
        return snapshots

    stage.site.board.cards = stalling
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(reconcile, stage, card, older == "signal")
        assert has_read.wait(20)
        try:
            stage.site.change_card(card, **change)
            reconcile(stage, card, newer == "signal")
        finally:
            may_go_on.set()
        slow.result()


@pytest.mark.parametrize("newer", ["signal", "sweep"])
def test_an_older_snapshot_is_not_applied_over_a_newer_ones_change(stage, newer):
    for older in ("signal", "sweep"):
        card = stage.site.add_card("Old", pause=PAUSE)
        overtake(stage, card, older=older, newer=newer, title="New")
        assert (stage.waiting(card)["title"][-3:], stage.waiting(card)["revision"]) == ("New", 1)


def test_an_older_snapshot_is_never_applied_after_a_signals_check_that_had_nothing_to_change(stage):
    for older in ("signal", "sweep"):
        overtake(stage, stage.site.add_card(pause=PAUSE), older=older, newer="signal", pause=None)

    assert stage.call("inbox_list")["total"] == 0


def test_an_older_snapshot_is_not_the_last_word_after_a_sweep_that_had_nothing_to_change(stage):
    for older in ("signal", "sweep"):
        card = stage.site.add_card(pause=PAUSE)
        overtake(stage, card, older=older, newer="sweep", pause=None)
        assert stage.waiting(card) is None

        stage.change(card, pause=PAUSE)
        stage.site.change_card(card, pause=None)
        overtake(stage, card, older=older, newer="sweep", pause=PAUSE)
        assert stage.triggers(card) == ["card-paused"]


@pytest.fixture
def on_postgres(postgres_url, make_site, stopped_clock):
    return Stage(make_site(postgres_url), stopped_clock)


@pytest.mark.lowest
def test_a_host_that_calls_us_under_a_cards_row_lock_never_deadlocks_with_retry_the_card(on_postgres):
    stage, site, errors = on_postgres, on_postgres.site, []
    card = stage.card(pause=PAUSE)
    with site.app.app_context():
        engine = site.db.engine
    sa.event.listen(engine, "handle_error", lambda context: errors.append(context.original_exception))

    def someone_is_blocked():
        with engine.connect() as connection:
            return connection.scalar(sa.text("SELECT count(*) FROM pg_locks WHERE NOT granted"))

    with ThreadPoolExecutor() as pool:
        with site.transaction() as session:
            session.get(site.host.CardRow, card, with_for_update=True)
            retry = pool.submit(site.post, "inbox_action_run", itemId=1, action="retry-card", requestId="once")
            eventually(someone_is_blocked)
            site.inbox.report_run(site.project, "r1", card_id=card, state="running")
            site.inbox.ask_workflow(site.project, card, rule="rule", question="Go on?", options=["Yes", "No"])
        assert retry.result().status_code == 200

    assert (errors, len(stage.released)) == ([], 1)


@pytest.mark.lowest
def test_the_board_is_never_called_under_the_projects_lock(on_postgres):
    stage, site, called = on_postgres, on_postgres.site, {}
    site.board.run_workflow_option = lambda *arguments, **named: None
    holds_lock = sa.text(
        "SELECT count(*) FROM pg_locks WHERE pid = pg_backend_pid() AND mode = 'RowExclusiveLock' "
        "AND relation = 'loupe_inbox_project'::regclass"
    )

    def spy(name, real):
        def method(*arguments, **named):
            called[name] = called.get(name, 0) + site.db.session.connection().scalar(holds_lock)
            return real(*arguments, **named)

        return method

    methods = ["projects", "role", "cards", "documents", "cards_linking", "release_pause", "run_workflow_option"]
    for name in methods:
        setattr(site.board, name, spy(name, getattr(site.board, name)))

    design = stage.document()
    card = stage.card(pause=PAUSE, documents=[design])
    stage.report(card, "blocked")
    stage.call("inbox_action_run", itemId=1, action="retry-card", requestId="once")
    stage.call("inbox_answer", itemId=stage.ask_workflow(card), selectedOptions=[0])
    stage.ask(review(reviewDocumentId=design), question(cardIds=[card]))
    stage.edit(design, verdict=verdict())
    stage.dismiss(1)
    stage.call("inbox_settings_update", cardPaused=False)
    stage.turn(False)
    stage.turn(True)
    stage.delete(card)
    stage.sweep()

    assert called == dict.fromkeys(methods, 0)
