import pytest
import sqlalchemy as sa
from flask import Flask, current_app
from sqlalchemy.orm import Session

from loupe_inbox import signals
from support.jobs import queued, run_due
from support.signalling import PAUSE, is_paused, new_row, pause, send, statements, waiting, watch
from support.site import question

pytestmark = pytest.mark.postgres

CARD_SIGNALS = ["card_moved", "card_changed", "card_deleted", "card_paused", "pause_released", "pull_request_changed"]


def asked_about_a_card(site):
    card = site.add_card()
    return card, site.ask(question(cardIds=[card]))["items"][0]["itemId"]


def state_of(site, item):
    run_due(site)
    return site.item(item)["state"]


def delete(site, card):
    site.db.session.delete(site.db.session.get(site.host.CardRow, card))


def test_every_card_signal_works_before_the_commit_after_it_and_twice(site):
    cards = []
    for name in CARD_SIGNALS:
        for before, after in [(1, 0), (0, 1), (2, 2)]:
            cards.append(site.add_card())
            with site.app.app_context():
                pause(site, cards[-1])
                for _ in range(before):
                    send(site, name, cards[-1])
                site.db.session.commit()
                for _ in range(after):
                    send(site, name, cards[-1])
    assert waiting(site) == cards


def test_a_document_signal_rechecks_the_cards_that_link_it(site):
    document = site.add_document()
    card = site.add_card(documents=[document])
    for signal, in_review in [(signals.document_changed, True), (signals.document_reviewed, False)]:
        site.change_document(document, in_review=in_review)
        signal.send(site.app, project_id=site.project, document_id=document)
        assert waiting(site) == ([card] if in_review else [])


def test_a_project_is_erased_only_when_it_was_signalled_and_the_board_agrees(site):
    card = site.add_card(pause=PAUSE)
    send(site, "card_paused", card)
    signals.project_deleted.send(site.app, project_id=site.project)
    assert waiting(site) == [card]
    with site.transaction() as session:
        session.delete(session.get(site.host.ProjectRow, site.project))
    assert site.command("sweep").exit_code == 0
    assert waiting(site) == [card]
    signals.project_deleted.send(site.app, project_id=site.project)
    assert waiting(site) == []


def test_a_signal_neither_flushes_nor_commits_and_a_rollback_leaves_no_item(site):
    card = site.add_card()
    with site.app.app_context():
        row = pause(site, card)
        with statements(site) as seen:
            send(site, "card_paused", card)
        assert (seen, list(site.db.session.dirty)) == ([], [row])
        site.db.session.rollback()
    with site.app.app_context():
        pause(site, card)
        site.db.session.flush()
        send(site, "card_paused", card)
    assert (waiting(site), is_paused(site, card)) == ([], False)


def test_the_sender_may_be_the_proxy_or_nothing(site):
    cards = [site.add_card(pause=PAUSE) for _ in range(2)]
    with site.app.app_context():
        signals.card_paused.send(current_app, project_id=site.project, card_id=cards[0])
        signals.card_paused.send(project_id=str(site.project), card_id=f"00{cards[1]}")
    assert waiting(site) == cards


def test_a_signal_that_names_no_app_or_no_row_is_logged_and_spoils_no_other(site, caplog):
    card = site.add_card()
    signals.card_paused.send(project_id=site.project, card_id=card)
    signals.card_paused.send("no app", project_id=site.project, card_id=card)
    bad = [None, "", "seven", 2**70, "\x00", object()]
    with site.transaction():
        pause(site, card)
        signals.card_moved.send(site.app)
        for id in [*bad, 2**40, 999]:
            send(site, "card_moved", id)
            signals.card_moved.send(site.app, project_id=id, card_id=card)
        signals.card_paused.send(site.app, project_id=site.project, card_id=card, kind="extra")
    assert caplog.text.count("could not be noted") == 3 + 2 * len(bad)
    assert (waiting(site), queued(site)) == ([card], [])


def test_each_app_hears_only_its_own_signals(site, make_site, tmp_path, caplog):
    other = make_site(f"sqlite:///{tmp_path}/other.db")
    card, _ = site.add_card(pause=PAUSE), other.add_card(pause=PAUSE)
    with other.transaction():
        send(site, "card_paused", card)
        signals.card_paused.send(Flask("without_inbox"), project_id=other.project, card_id=card)
    assert (waiting(site), waiting(other), caplog.text) == ([card], [], "")


@pytest.mark.parametrize("first_in_process", [False, True])
def test_any_number_of_signals_and_watched_flushes_cost_one_statement(site, first_in_process):
    cards = [site.add_card() for _ in range(6)]

    def change(some, tell):
        with statements(site) as seen, site.transaction() as session:
            for card in some:
                pause(site, card)
                tell(card)
                session.flush()
        return len(seen)

    unheard = change(cards[:3], lambda card: None)
    watch(site)
    site.app.extensions["loupe_inbox"].schema_current = not first_in_process
    assert change(cards[3:], lambda card: send(site, "card_paused", card)) == unheard + 1
    assert waiting(site) == cards[3:]


def test_before_the_upgrade_the_host_commits_at_the_cost_of_one_statement(database_url, make_site):
    site = make_site(database_url, upgraded=False)
    watch(site)
    card = site.add_card()
    with site.app.app_context():
        pause(site, card)
        site.db.session.flush()
        with statements(site) as seen:
            send(site, "card_paused", card)
            site.db.session.commit()
        send(site, "card_paused", card)
    assert (len(seen), is_paused(site, card)) == (1, True)


def test_with_the_job_table_unwritable_the_host_commits_and_the_sweep_makes_up(site):
    card = site.add_card()
    watch(site)
    with site.transaction() as session:
        session.execute(sa.text("ALTER TABLE loupe_inbox_job RENAME COLUMN kind TO broken"))
    with site.app.app_context():
        pause(site, card)
        send(site, "card_paused", card)
        site.db.session.commit()
        send(site, "card_paused", card)
    with site.transaction() as session:
        session.execute(sa.text("ALTER TABLE loupe_inbox_job RENAME COLUMN broken TO kind"))
    assert (is_paused(site, card), waiting(site)) == (True, [])
    site.command("sweep")
    assert waiting(site) == [card]


def test_a_host_that_commits_after_a_failed_statement_gets_no_error_from_us(site):
    card = site.add_card(pause=PAUSE)
    with site.transaction() as session:
        send(site, "card_paused", card)
        with pytest.raises(sa.exc.DBAPIError):
            session.execute(sa.text("SELECT * FROM nowhere"))
    assert waiting(site) == [card]


def test_a_deletion_detaches_for_good_only_if_it_commits(site):
    def commits(session, card):
        delete(site, card)
        send(site, "card_deleted", card)

    def commits_in_a_savepoint(session, card):
        with session.begin_nested():
            commits(session, card)

    def outlives_another_savepoint(session, card):
        commits(session, card)
        session.begin_nested().rollback()

    def is_rolled_back(session, card):
        commits(session, card)
        session.flush()
        session.rollback()

    def is_closed(session, card):
        commits(session, card)
        session.close()

    def is_rolled_back_with_an_outer_savepoint(session, card):
        pause(site, card)
        outer = session.begin_nested()
        commits_in_a_savepoint(session, card)
        outer.rollback()

    def is_rolled_back_after_another_session_commits(session, card):
        commits(session, card)
        with site.db.session.session_factory() as other:
            other.commit()
        session.rollback()

    kept = [is_rolled_back, is_closed, is_rolled_back_with_an_outer_savepoint]
    kept += [is_rolled_back_after_another_session_commits]
    gone = [commits, commits_in_a_savepoint, outlives_another_savepoint]
    for watching in (False, True):
        if watching:
            watch(site)
        for deletion in [*kept, *gone]:
            card, item = asked_about_a_card(site)
            with site.transaction() as session:
                deletion(session, card)
            if deletion in gone:
                with site.transaction() as session:
                    session.add(new_row(site, card))
            assert state_of(site, item) == ("obsolete" if deletion in gone else "open"), (deletion, watching)


@pytest.mark.parametrize("hook", ["before_commit", "before_flush", "after_flush", "after_flush_postexec"])
def test_a_deletion_signalled_from_a_hook_commits_with_the_host(site, hook):
    card, item = asked_about_a_card(site)
    with site.transaction() as session:
        sa.event.listen(session(), hook, lambda *_: send(site, "card_deleted", card))
        delete(site, card)
    with site.transaction() as session:
        session.add(new_row(site, card))
    assert state_of(site, item) == "obsolete"


def test_a_signal_may_come_from_a_models_hook_or_from_after_commit(site, caplog):
    first, second = site.add_card(), site.add_card(pause=PAUSE)
    sa.event.listen(site.host.CardRow, "after_update", lambda *about: send(site, "card_paused", about[2].id))
    with site.transaction():
        pause(site, first)
    with site.transaction() as session:
        sa.event.listen(session(), "after_commit", lambda _: send(site, "card_paused", second))
    assert (waiting(site), caplog.text) == ([first, second], "")


def test_watch_sees_an_insert_an_update_and_a_delete_of_an_expired_row(site):
    watch(site)
    card = site.add_card(pause=PAUSE)
    assert waiting(site) == [card]
    with site.app.app_context():
        row = site.db.session.get(site.host.CardRow, card)
        for fields, expected in [({}, []), ({"pause": PAUSE}, [card])]:
            site.db.session.commit()
            row.fields = {"title": "Checkout", **fields}
            site.db.session.commit()
            assert waiting(site) == expected
        site.db.session.delete(row)
        site.db.session.commit()
    assert waiting(site) == []


@pytest.mark.lowest
@pytest.mark.parametrize("in_one_flush", [False, True])
def test_a_card_that_takes_the_id_of_a_watched_delete_inherits_nothing(site, in_one_flush):
    watch(site)
    card, item = asked_about_a_card(site)
    with site.transaction() as session:
        delete(site, card)
        if not in_one_flush:
            session.commit()
        session.add(new_row(site, card))
    assert state_of(site, item) == "obsolete"


def test_watch_rechecks_both_projects_of_a_moved_card_and_the_last_of_one_on_no_board(site):
    watch(site)
    card = site.add_card(pause=PAUSE)
    for project, expected in [(site.project, ([card], [])), (site.other_project, ([], [card])), (None, ([], []))]:
        with site.transaction() as session:
            row = session.get(site.host.CardRow, card)
            session.expire(row)
            row.project_id = project
        assert (waiting(site), waiting(site, site.other_project)) == expected


def test_a_bulk_statement_waits_for_the_sweep(site):
    watch(site)
    card = site.add_card()
    run_due(site)
    with site.transaction() as session:
        session.execute(sa.update(site.host.CardRow).values(fields={"title": "Checkout", "pause": PAUSE}))
    assert waiting(site) == []
    site.command("sweep")
    assert waiting(site) == [card]


def test_what_watch_sees_in_a_session_of_the_hosts_own_is_a_hint(site):
    watch(site)
    card, item = asked_about_a_card(site)
    with site.transaction() as session, Session(site.db.engine) as own:
        own.delete(own.get(site.host.CardRow, card))
        own.flush()
        own.rollback()
        own.add(new_row(site, 50, pause=PAUSE))
        own.commit()
        session.add(new_row(site, 51))
    assert (state_of(site, item), waiting(site)) == ("open", [50])


def test_a_watch_that_raises_or_has_no_app_context_fails_no_commit(site, caplog):
    site.inbox.watch(site.host.CardRow, lambda row: (row.board_id, row.id))
    assert is_paused(site, site.add_card(pause=PAUSE))
    assert "board_id" in caplog.text
    with site.app.app_context():
        engine = site.db.engine
    with Session(engine) as own, own.begin():
        own.add(new_row(site, 50, pause=PAUSE))
    assert is_paused(site, 50)
