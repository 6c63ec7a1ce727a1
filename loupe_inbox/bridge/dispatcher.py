"""Taking orders: writing each down, starting it when it fits, and noting how it ended."""

import logging
import sqlite3
import threading
from collections.abc import Callable, Mapping

from loupe_inbox.bridge import process_tree
from loupe_inbox.bridge.jobs import CannotStart, Job, Outcome
from loupe_inbox.bridge.machine import Machine
from loupe_inbox.bridge.reporter import Delivery, Reporter
from loupe_inbox.protocol.bridge import Order, Orders, Report
from loupe_inbox.protocol.commands import Unfit

logger = logging.getLogger(__name__)

Doer = Callable[[Machine, Job], Outcome]

_DIED = {
    "state": "lost",
    "output": "The bridge died while it held this work. It may have started, and was not repeated.",
}
_HEAD_START_SECONDS = 0.1


class Dispatcher:
    def __init__(self, machine: Machine, courier: Reporter, instance: str, doers: Mapping[str, Doer]) -> None:
        self.bridge_id = machine.state.bridge_id
        self.instance = instance
        self.closed = False
        self._machine = machine
        self._courier = courier
        self._doers = doers
        self._lock = threading.RLock()
        self._waiting: list[Job] = []
        self._active: dict[Job, threading.Thread] = {}

    def recover(self) -> None:
        """End whatever an earlier process left running, before anything can start beside it."""
        state = self._machine.state
        process_tree.end([tree.after_a_gap() for tree in state.unended()])
        for work_id in state.held():
            self._report_again(work_id)

    def holding(self) -> tuple[list[str], list[str]]:
        parcels = list(self._courier.parcels.values())
        return [each.work_id for each in parcels], [each.work_id for each in parcels if each.told_to_stop]

    def take(self, orders: Orders) -> None:
        with self._lock:
            if self.closed:
                return
            jobs = [job for order in orders.start if (job := self._hold(order))]
            for parcel in filter(None, map(self._courier.parcels.get, orders.stop)):
                parcel.told_to_stop = True
                if parcel.job:
                    parcel.job.halt("stopped")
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
                    self._ended(job, {"state": job.halted, "output": f"{job.why_halted()} It had not started."})
                elif self._fits(job):
                    self._waiting.remove(job)
                    self._active[job] = threading.Thread(target=self._do, args=[job], daemon=True)
                    self._active[job].start()

    def close(self) -> None:
        with self._lock:
            self.closed = True
            for job in [*self._waiting, *self._active]:
                job.halt("lost")
            self.start_what_fits()
            threads = list(self._active.values())
        for thread in threads:
            thread.join()

    def _hold(self, order: Order) -> Job | None:
        if order.work_id in self._courier.parcels:
            return None
        job = Job(order, self._courier.wake)
        if not self._machine.state.hold(order.work_id, self.instance, job.mark):
            self._report_again(order.work_id)
            return None
        self._courier.parcels[order.work_id] = Delivery(order.work_id, job)
        self._waiting.append(job)
        return job

    def _fits(self, job: Job) -> bool:
        if self._machine.state.paused:
            return False
        if job.is_worker and sum(each.is_worker for each in self._active) >= self._machine.rule_file.rules.max_workers:
            return False
        return not any(_claims(job) & _claims(each) for each in self._active)

    def _do(self, job: Job) -> None:
        logger.info("Starting %s.", _name(job.order))
        try:
            if job.order.kind not in self._doers:
                raise Unfit("not-accepted", f"The bridge does not know the order `{job.order.kind}`. Upgrade it.")
            outcome = self._doers[job.order.kind](self._machine, job)
        except Unfit as unfit:
            outcome = {"state": "refused", "refusal": unfit.code, "output": str(unfit)}
        except CannotStart as error:
            outcome = {"state": "not-started", "output": str(error)}
        except Exception as error:
            logger.exception("The bridge failed at %s.", _name(job.order))
            outcome = {"state": "failed", "output": f"The bridge failed with {type(error).__name__}. See its output."}
        job.under_way.set()
        with self._lock:
            del self._active[job]
            self._ended(job, outcome)
            self.start_what_fits()

    def _ended(self, job: Job, outcome: Outcome) -> None:
        report = Report(bridge_id=self.bridge_id, work_id=job.order.work_id, **outcome)
        why = f" {report.output}" if report.state in ("refused", "not-started") else ""
        logger.info("Ended %s: %s.%s", _name(job.order), report.state, why)
        try:
            self._machine.state.note_report(report.work_id, report.model_dump_json())
        except sqlite3.Error as error:
            logger.info("The journal can't be written: %s.", error)
        self._courier.parcels[report.work_id].last_report = report
        self._courier.wake()

    def _report_again(self, work_id: str) -> None:
        if noted := self._machine.state.report_of(work_id):
            report = Report.model_validate_json(noted)
        else:
            report = Report.model_validate({"bridge_id": self.bridge_id, "work_id": work_id, **_DIED})
            self._machine.state.note_report(work_id, report.model_dump_json())
        self._courier.parcels[work_id] = Delivery(work_id, last_report=report)
        self._courier.wake()


def _claims(job: Job) -> set[tuple[str, ...]]:
    """What no other job may have at the same time."""
    order = job.order
    claims: set[tuple[str, ...]] = set()
    if order.card_id and (job.is_worker or order.kind == "command"):
        claims.add(("card", order.project_id, order.card_id))
    if order.session_id and job.is_worker:
        claims.add(("session", order.session_id))
    return claims


def _name(order: Order) -> str:
    card = f" for card {order.card_number or order.card_id}" if order.card_id else ""
    return " ".join(filter(None, [None if order.kind == "stage" else order.kind, order.entry])) + card
