import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from loupe_inbox.core import outbox
from loupe_inbox.core.transactions import transact
from loupe_inbox.jobs import runner
from loupe_inbox.waits import reconciler
from support import host
from support.jobs import enqueue, handle, queued, run_due
from support.services import eventually
from support.signalling import PAUSE, waiting


def start_routines(site):
    with site.app.app_context():
        runner.start_routines()


def sweeps_queued(site):
    return [job.kind for job in queued(site)].count("sweep")


def test_the_sweep_is_queued_once_in_fifteen_minutes_however_many_runners_look(site, stopped_clock):
    together = threading.Barrier(4)

    def look(_):
        together.wait()
        start_routines(site)

    for passed, expected in [(0, 1), (899, 1), (1, 2), (86400, 3)]:
        stopped_clock.now += timedelta(seconds=passed)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(look, range(4)))
        assert sweeps_queued(site) == expected


def test_the_threads_of_two_servers_sweep_by_themselves_and_only_once(sqlite_site, stopped_clock, monkeypatch):
    monkeypatch.setattr(runner, "POLL_SECONDS", 0.05)
    site, swept, cards = sqlite_site, [], []
    servers = [host.build(site.database_url) for _ in range(2)]
    sweep = site.app.extensions["loupe_inbox"].wiring.handlers["sweep"]
    for server in servers:
        handle(server, sweep=lambda: swept.append(sweep()))
    for count in (1, 2):
        cards.append(site.add_card(pause=PAUSE))
        stopped_clock.now += timedelta(minutes=15)
        for server in servers:
            server.app.test_client().get("/")
        eventually(lambda count=count: len(swept) >= count and not queued(site))
        assert (len(swept), waiting(site)) == (count, cards)


def test_turning_the_inbox_on_brings_the_sweep_forward(sqlite_site):
    start_routines(sqlite_site)
    for value in ("off", "on"):
        sqlite_site.set_flag("inbox.enabled", value)
        start_routines(sqlite_site)
    assert sweeps_queued(sqlite_site) == 2


def test_a_sweep_that_outlasts_its_lease_renews_it_and_is_taken_by_no_other(site, stopped_clock, monkeypatch):
    monkeypatch.setattr(reconciler, "BATCH", 1)
    cards = [site.add_card(pause=PAUSE) for _ in range(6)]
    read, taken, began = site.board.cards, [], stopped_clock.now

    def slowly(project_id, ids):
        if ids is not None:
            stopped_clock.now += outbox.LEASE * 0.4
            with site.app.app_context():
                job = outbox.next_in("sweep")
                taken.append(job.due_at <= stopped_clock.now)
        return read(project_id, ids)

    monkeypatch.setattr(site.board, "cards", slowly)
    enqueue(site, "sweep", "sweep")
    run_due(site, "sweep")
    assert stopped_clock.now - began > 2 * outbox.LEASE
    assert (set(taken), queued(site), waiting(site)) == ({False}, [], cards)


def test_a_runner_that_lost_its_lease_does_not_renew_it(site, stopped_clock):
    enqueue(site, "long")
    with site.app.app_context():
        late = transact(lambda: outbox.claim(outbox.next_in("quick")))
        stopped_clock.now += outbox.LEASE
        present = transact(lambda: outbox.claim(outbox.next_in("quick")))
        stopped_clock.now += timedelta(seconds=1)
        with outbox.working_on(late):
            outbox.renew_lease()
    assert queued(site) == [present]


@pytest.mark.parametrize("by_command", [False, True])
def test_the_result_of_a_request_id_is_forgotten_after_a_week(site, stopped_clock, by_command):
    def is_free(request_id):
        return site.post("inbox_ask", items=[{"kind": "todo", "title": "Other"}], **ids(request_id)).status_code == 200

    def ids(request_id):
        return {"sessionId": "session", "requestId": request_id}

    site.ask("Old?", **ids("old"))
    stopped_clock.now += timedelta(days=1)
    site.ask("Recent?", **ids("recent"))
    stopped_clock.now += timedelta(days=6, hours=1)
    if by_command:
        site.command("sweep")
    else:
        start_routines(site)
        run_due(site)
    assert (is_free("old"), is_free("recent")) == (True, False)
