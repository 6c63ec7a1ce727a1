"""Polling the server for orders, saving each, starting it when there is room, and saving how it ended."""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Mapping
from itertools import count

from loupe_inbox.bridge import process_tree, server_api
from loupe_inbox.bridge.heartbeats import Heartbeats
from loupe_inbox.bridge.jobs import CannotStart, Context, Job, Outcome
from loupe_inbox.bridge.reporter import Delivery, Reporter
from loupe_inbox.bridge.scratch import remove_scratch_folders
from loupe_inbox.bridge.sessions import worktree_use
from loupe_inbox.bridge.state import OWN_WORK
from loupe_inbox.client import threads
from loupe_inbox.client.connection import Connection
from loupe_inbox.protocol import limits, pipelines
from loupe_inbox.protocol.bridge import Order, Orders, Poll, Report
from loupe_inbox.protocol.commands import Unfit
from loupe_inbox.protocol.errors import InboxError

logger = logging.getLogger(__name__)

Handler = Callable[[Job], Outcome]

_DIED = "The bridge died while it held this work. It may have started, and was not repeated."
_HEAD_START_SECONDS = 0.1
# A server that answers at once with nothing, and asks for no pause, must not make the polling spin.
_SHORTEST_ROUND = 0.05


class Dispatcher:
    def __init__(self, context: Context, reporter: Reporter, instance: str, handlers: Mapping[str, Handler]) -> None:
        self.closed = False
        self._context = context
        self._state = context.state
        self._instance = instance
        self._reporter = reporter
        self._handlers = handlers
        self._lock = threading.RLock()
        self._waiting: list[Job] = []
        self._active: dict[Job, threading.Thread] = {}

    def recover(self) -> None:
        """End whatever an earlier process left running, before anything can start beside it."""
        process_tree.end([tree.without_stale_pid() for tree in self._state.unfinished()])
        remove_scratch_folders(self._state.folder)
        worktree_use.recover(self._context)
        for work_id in self._state.held():
            if work_id.startswith(OWN_WORK):
                self._state.release(work_id)
            else:
                self._report_again(work_id)

    def keep_polling(self, connection: Connection, heartbeats: Heartbeats) -> None:
        """Ask the server for orders, one poll at a time, until closed."""
        failures = 0
        for number in count(1):
            heartbeats.in_contact.wait()
            if self.closed:
                return
            began, held = time.monotonic(), list(self._reporter.deliveries.values())
            poll = Poll(
                bridge_id=self._state.bridge_id,
                instance=self._instance,
                number=number,
                holding=[each.work_id for each in held],
                stopping=[each.work_id for each in held if each.told_to_stop],
                steered={each.work_id: each.steered for each in held if each.steered},
            )
            try:
                orders = server_api.call(connection, "poll", poll, Orders, seconds=limits.HOLD_SECONDS + 10)
            except InboxError as error:
                if error.code in server_api.FINAL:
                    raise
                failures += 1
                if failures == 2:
                    logger.info("Asking for work keeps failing. %s", error)
                heartbeats.lost_contact()
                time.sleep(server_api.pause_after(failures))
                continue
            failures = 0
            self._take(orders)
            rest = 0 if orders.start or orders.stop or orders.steer else began + _SHORTEST_ROUND - time.monotonic()
            time.sleep(max(0, rest, min(orders.retry_after, limits.HOLD_SECONDS)))

    def _take(self, orders: Orders) -> None:
        with self._lock:
            if self.closed:
                return
            jobs = [job for order in orders.start if (job := self._hold(order))]
            for delivery in filter(None, map(self._reporter.deliveries.get, orders.stop)):
                delivery.told_to_stop = True
                if delivery.job:
                    delivery.job.halt("stopped")
            for steer in orders.steer:
                if steered := self._reporter.deliveries.get(steer.work_id):
                    steered.steered = steer.version
                    if steered.job:
                        steered.job.steering.take(steer)
            self.start_what_fits()
            started = [job for job in jobs if job.is_worker and job in self._active]
        # The next poll would compete with a worker's start for the interpreter.
        for job in started:
            job.under_way.wait(_HEAD_START_SECONDS)

    def start_what_fits(self) -> None:
        with self._lock:
            for job in list(self._waiting):
                if job.halted:
                    self._waiting.remove(job)
                    self._ended(job, job.unstarted())
                elif self._fits(job):
                    self._waiting.remove(job)
                    self._active[job] = threads.start(self._run, job)

    def close(self) -> None:
        with self._lock:
            self.closed = True
            for job in [*self._waiting, *self._active]:
                job.halt("lost")
            self.start_what_fits()
            running = list(self._active.values())
        for thread in running:
            thread.join()

    def _hold(self, order: Order) -> Job | None:
        if order.work_id in self._reporter.deliveries:
            return None
        job = Job(order, self._context, self._reporter.wake)
        if not self._state.hold(order.work_id, self._instance, job.mark):
            self._report_again(order.work_id)
            return None
        self._reporter.deliveries[order.work_id] = Delivery(order.work_id, job)
        self._waiting.append(job)
        return job

    def _fits(self, job: Job) -> bool:
        if self._state.paused:
            return False
        if _takes_slot(job) and sum(map(_takes_slot, self._active)) >= self._context.rule_file.rules.max_workers:
            return False
        return not any(_claims(job) & _claims(each) for each in self._active)

    def _run(self, job: Job) -> None:
        logger.info("Starting %s.", _name(job.order))
        try:
            if job.order.kind not in self._handlers:
                raise Unfit("not-accepted", f"The bridge does not know the order `{job.order.kind}`. Upgrade it.")
            outcome = self._handlers[job.order.kind](job)
        except Unfit as unfit:
            outcome = {"state": "refused", "refusal": unfit.code, "output": str(unfit)}
        except CannotStart as error:
            outcome = error.outcome()
        except sqlite3.Error as error:
            problem = f"The bridge's state can't be written: {error}"
            outcome = {"state": "failed" if job.running else "not-started", "title": problem, "output": f"{problem}."}
        except Exception as error:
            logger.exception("The bridge failed at %s.", _name(job.order))
            outcome = {"state": "failed", "output": f"The bridge failed with {type(error).__name__}. See its output."}
        job.under_way.set()
        with self._lock:
            del self._active[job]
            self._ended(job, outcome)
            self.start_what_fits()

    def _ended(self, job: Job, outcome: Outcome) -> None:
        if job.is_worker:
            # Only a run that has worked counts as one.
            outcome = outcome | {"worked_seconds": job.limit.used() if job.limit and job.running else 0}
        report = Report(bridge_id=self._state.bridge_id, work_id=job.order.work_id, **outcome)
        try:
            self._state.save_report(report.work_id, report.model_dump_json())
        except sqlite3.Error as error:
            logger.info("The journal can't be written: %s.", error)
        # Only once it is saved, so that a restart reports what the owner has read.
        why = f" {report.output}" if report.state in ("refused", "not-started") else ""
        logger.info("Ended %s: %s.%s", _name(job.order), report.state, why)
        self._reporter.deliveries[report.work_id].last_report = report
        self._reporter.wake()

    def _report_again(self, work_id: str) -> None:
        if noted := self._state.report_of(work_id):
            report = Report.model_validate_json(noted)
        else:
            unknown = {"state": "lost", "output": _DIED, "left_changes": True}
            report = Report.model_validate({"bridge_id": self._state.bridge_id, "work_id": work_id} | unknown)
            self._state.save_report(work_id, report.model_dump_json())
        self._reporter.deliveries[work_id] = Delivery(work_id, last_report=report)
        self._reporter.wake()


def _takes_slot(job: Job) -> bool:
    return job.is_worker or job.order.kind == "verify"


def _claims(job: Job) -> set[tuple[str, ...]]:
    """The card and the session that no other job may work on at the same time."""
    order = job.order
    claims: set[tuple[str, ...]] = set()
    if order.card_id and (job.is_worker or order.kind == "command"):
        claims.add(("card", order.project_id, order.card_id))
    if order.session_id and (job.is_worker or order.kind in ("roll-back", "take-over", *pipelines.STEPS)):
        claims.add(("session", order.session_id))
    return claims


def _name(order: Order) -> str:
    card = f" for card {order.card_number or order.card_id}" if order.card_id else ""
    return " ".join(filter(None, [None if order.kind == "stage" else order.kind, order.entry])) + card
