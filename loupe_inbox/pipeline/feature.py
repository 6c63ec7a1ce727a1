"""The table, subscribers and jobs of pipelines."""

from loupe_inbox.core.feature import Feature, Routine, Table
from loupe_inbox.pipeline import cancelled_requests, github_calls, jobs, pick, queries, subscribers
from loupe_inbox.pipeline.models import Pipeline

FEATURE = Feature(
    tables=[
        Table(
            Pipeline,
            "session_id card_id entry settings started_at ended_at outcome phase doing parked commit verdict base "
            "round approved repository fork pushed number checks",
        ),
        Table(cancelled_requests.CancelledRequest),
    ],
    subscribers=[
        subscribers.start_pipelines,
        subscribers.follow_work,
        subscribers.follow_sessions,
        subscribers.follow_gates,
        subscribers.follow_pull_requests,
        subscribers.follow_rule_files,
        pick.wake_on_change,
        cancelled_requests.remember,
    ],
    jobs={
        queries.ADVANCE: jobs.advance_pipeline,
        queries.CALL_GITHUB: github_calls.call_github,
        queries.LINK: jobs.link_pull_request,
        queries.FINISH_CARD: jobs.finish_card,
        jobs.WATCH: jobs.watch,
        pick.JOB: pick.pick_cards,
        pick.ROUTINE: pick.wake_all,
        cancelled_requests.JOB: cancelled_requests.follow_cards,
    },
    routines={
        jobs.WATCH: Routine(jobs.WATCH_EVERY, jobs.has_any),
        pick.ROUTINE: Routine(pick.EVERY, lambda: bool(pick.to_wake())),
    },
    after_signals=[pick.wake_on_signal],
)
