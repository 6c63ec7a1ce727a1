"""The one place where the parts are wired together. Importing it loads them all, which waits for the first use."""

from loupe_inbox.actions import workflow_option
from loupe_inbox.actions.subscribers import finish_after_command
from loupe_inbox.api import idempotency
from loupe_inbox.api import routes as agent_routes
from loupe_inbox.core.config import Config
from loupe_inbox.core.state import Wiring
from loupe_inbox.github import jobs
from loupe_inbox.items import deadlines, search, signals, snooze
from loupe_inbox.jobs import queues, threads
from loupe_inbox.live import waiters
from loupe_inbox.notify import digest
from loupe_inbox.notify.jobs import send_digest, send_notification, send_webhook
from loupe_inbox.notify.subscribers import DIGEST, NOTIFICATION, WEBHOOK, queue_deliveries
from loupe_inbox.pilot import agreement, apply, triage, triggers
from loupe_inbox.runs import abort, resume
from loupe_inbox.upkeep import prune
from loupe_inbox.waits import failed_resumes, no_bridge, recheck, subscribers
from loupe_inbox.waits import jobs as wait_jobs
from loupe_inbox.web import routes as page_routes

VIEWS = page_routes.VIEWS | agent_routes.VIEWS


def wire(settings: Config) -> Wiring:
    return Wiring(
        subscribers=[
            search.index_changes,
            snooze.update_snoozed_asks,
            snooze.unhide_on_reply,
            subscribers.recheck_on_change,
            deadlines.schedule_expiry,
            resume.resume_on_response,
            abort.abort_on_denial,
            no_bridge.recheck_notice,
            failed_resumes.track_resumes,
            finish_after_command,
            workflow_option.queue_picked_option,
            signals.queue_signals,
            agreement.compare_with_person,
            triggers.queue_triage,
            queue_deliveries,
        ],
        wakers=[waiters.wake_waiters, *{"thread": [threads.nudge], "rq": [queues.nudge], "off": []}[settings.jobs]],
        handlers={
            signals.JOB: signals.send_signal,
            deadlines.JOB: deadlines.expire,
            apply.SEND_JOB: apply.send_scheduled,
            triggers.JOB: triage.triage_item,
            jobs.START: jobs.start,
            jobs.POLL: jobs.poll,
            jobs.READ_WANTED: jobs.read_wanted,
            prune.JOB: prune.prune,
            recheck.JOB: wait_jobs.recheck,
            no_bridge.JOB: no_bridge.check_pending_work,
            DIGEST: send_digest,
            NOTIFICATION: send_notification,
            WEBHOOK: send_webhook,
            wait_jobs.SWEEP: wait_jobs.sweep,
            resume.NOTE_JOB: resume.note_on_card,
            idempotency.JOB: idempotency.prune_results,
            digest.JOB: digest.queue_due_digests,
            search.JOB: search.reindex_rest,
            snooze.JOB: snooze.wake_due,
            workflow_option.JOB: workflow_option.run,
        },
        routines={
            wait_jobs.SWEEP: wait_jobs.SWEEP_EVERY,
            idempotency.JOB: idempotency.FORGET_EVERY,
            no_bridge.JOB: no_bridge.EVERY,
            prune.JOB: prune.EVERY,
            jobs.START: jobs.START_EVERY,
            digest.JOB: digest.EVERY,
        },
        routine_conditions={
            jobs.START: jobs.needs_starting,
            no_bridge.JOB: no_bridge.has_pending_work,
            digest.JOB: digest.any_due,
        },
        flag_listeners=[subscribers.before_flag_changes],
    )
