import pytest
import sqlalchemy as sa

from loupe_inbox.core import changes, db
from loupe_inbox.core.actors import Actor
from loupe_inbox.notify.events import HoursSaved
from support.site import question


def events(site, project=None):
    query = (
        sa.select(changes.EventRow).filter_by(project_id=str(project or site.project)).order_by(changes.EventRow.seq)
    )
    with site.app.app_context():
        return db.all(query)


def test_the_log_tells_who_did_what_in_order_and_the_cursor_is_its_last_place(site, stopped_clock):
    asked = site.ask()
    site.call("inbox_answer", itemId=1, selectedOptions=[0])
    log = events(site)
    assert [event.seq for event in log] == list(range(1, len(log) + 1))
    of_item = [(each.kind, each.actor_kind, each.actor_id) for each in log if each.item_id]
    assert (of_item[0], of_item[-1]) == (("item_opened", "agent", "1"), ("item_closed", "agent", "1"))
    assert (log[-1].kind, log[-1].ask_id, log[-1].at) == ("ask_closed", asked["askId"], stopped_clock.now)
    with site.app.app_context():
        assert changes.cursor(str(site.project)) == len(log)


def test_each_project_counts_its_own_events(site):
    site.ask()
    site.new_token(project=site.other_project, user="neighbour")
    assert [(event.seq, event.kind) for event in events(site, site.other_project)] == [(1, "token_created")]


def test_a_rolled_back_change_leaves_no_event_and_no_gap(site):
    with site.app.app_context():
        site.inbox.agent(site.project).ask([question()])
        site.db.session.rollback()
    assert events(site) == []
    assert site.ask()["items"][0]["number"] == 1
    assert events(site)[0].seq == 1


def test_a_change_that_is_refused_midway_logs_nothing_even_if_the_host_commits(site):
    def refused():
        with changes.changing(Actor.loupe(str(site.project))) as change:
            change.record(HoursSaved())
            raise LookupError

    with site.transaction(), pytest.raises(LookupError):
        refused()
    assert events(site) == []


def test_the_log_never_holds_a_tokens_secret(site):
    secret = site.new_token()
    site.command("token", "revoke", secret)
    assert [event.kind for event in events(site)] == ["token_created", "token_revoked"]
    assert secret not in repr(events(site))


def test_a_change_inside_another_of_the_same_project_shares_its_log(site):
    project = str(site.project)
    with site.transaction(), changes.changing(Actor.loupe(project)) as outer:
        outer.record(HoursSaved())
        with changes.changing(Actor.pilot(project)) as inner:
            inner.record(HoursSaved())
        outer.record(HoursSaved())
    assert [(event.seq, event.actor_kind) for event in events(site)] == [(1, "loupe"), (2, "pilot"), (3, "loupe")]
