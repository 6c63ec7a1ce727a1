"""The tables, subscribers and jobs of automatic items."""

from datetime import timedelta

from loupe_inbox.core.feature import Feature, Routine, Table
from loupe_inbox.waits import endings, failed_resumes, jobs, no_bridge, recheck, refused_calls, subscribers
from loupe_inbox.waits.models import Check, SwitchRow, Wait

FEATURE = Feature(
    tables=[
        Table(
            Wait,
            "item_id position card_id trigger headline reason report document_id version_number run_id "
            "pull_request_id head_sha pause_id started_at ended_at end_reason ending",
        ),
        Table(SwitchRow, "name"),
        Table(Check),
    ],
    subscribers=[
        subscribers.end_dismissed_waits,
        subscribers.recheck_linked_cards,
        subscribers.recheck_after_closing,
        subscribers.recheck_card_of_run,
        subscribers.recheck_parked_card,
        subscribers.sweep_project,
        no_bridge.recheck_notice,
        failed_resumes.track_resumes,
        refused_calls.queue_notices,
    ],
    jobs={
        recheck.JOB: jobs.recheck,
        jobs.SWEEP: jobs.sweep,
        no_bridge.JOB: no_bridge.check_pending_work,
        refused_calls.JOB: refused_calls.update_notice,
    },
    routines={
        jobs.SWEEP: Routine(timedelta(minutes=15)),
        no_bridge.JOB: Routine(timedelta(seconds=15), no_bridge.has_pending_work),
    },
    before_flag_changes=subscribers.before_flag_changes,
    anonymize=endings.anonymize,
    erase=jobs.cancel_rechecks,
)
