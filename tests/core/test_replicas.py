"""A host whose session sends reads to a streaming replica, which here lags until it is told to catch up."""

import pytest
import sqlalchemy as sa

from loupe_inbox import Pause, signals
from support import forms, services
from support.jobs import run_due
from support.site import Site, question

RECIPES = {
    "documented": lambda session, clause: session._flushing or isinstance(clause, sa.Update | sa.Delete),
    "flushes-only": lambda session, clause: session._flushing,
}


@pytest.fixture(scope="module")
def servers():
    """A primary of their own, since a replica would copy every test's database."""
    primary = services.Postgres()
    replica = services.Postgres(primary)
    yield primary, replica
    replica.close()
    primary.close()


@pytest.fixture
def make_routed(servers):
    primary, replica = servers
    with primary.database() as url:
        replica_url = replica.url(sa.make_url(url).database)
        replica.catch_up_with(primary)
        site = Site(url, config={"SQLALCHEMY_BINDS": {"replica": replica_url}})
        site.token()
        replica.catch_up_with(primary)

        def route(is_write=RECIPES["documented"]):
            def get_bind(self, mapper=None, clause=None):
                return site.db.engines[None if is_write(self, clause) else "replica"]

            # The factory's class is a subclass that only this site has.
            site.db.session.session_factory.class_.get_bind = get_bind
            return site

        yield route
        with site.app.app_context():
            for engine in site.db.engines.values():
                engine.dispose()


@pytest.mark.parametrize("recipe", ["documented", pytest.param("flushes-only", marks=pytest.mark.only_in_test_all)])
def test_an_answer_arrives_while_the_replica_lags_and_the_hosts_reads_stay_there(make_routed, recipe, caplog):
    site = make_routed(RECIPES[recipe])
    card, visitor = site.add_card(), site.visitor()
    (item,) = site.ask(question("Which colour?", cardIds=[card]))["items"]
    assert "Which colour?" in visitor.get(f"/projects/1/cards/{card}").text
    assert forms.answer(visitor, item).status_code == 303
    assert site.item(1)["selectedOptions"] == [1]
    with site.transaction() as session:
        site.inbox.agent(site.project).ask([question(cardIds=[card])])
        assert session.scalar(sa.select(sa.func.pg_is_in_recovery()))
        assert session.get(site.host.CardRow, card) is None
    assert (site.command("doctor").exit_code, caplog.text) == (0, "")


def test_a_signal_is_reconciled_against_the_board_as_it_is_now(make_routed):
    site = make_routed()
    with site.transaction() as session:
        fields = {"title": "Export", "pause": Pause(id=1, reason="fix-limit")}
        session.add(site.host.CardRow(id=7, project_id=site.project, fields=fields))
        signals.card_paused.send(site.app, project_id=site.project, card_id=7)
    run_due(site)
    assert site.item(1)["state"] == "open"


def test_doctor_names_the_fix_when_even_writes_go_to_the_replica(make_routed):
    result = make_routed(lambda session, clause: False).command("doctor")
    assert result.exit_code == 1
    assert "fault  Database: It is read-only" in result.output
