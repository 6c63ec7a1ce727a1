"""The tables, subscribers and jobs of bridges and runs."""

from loupe_inbox.core.feature import Feature, Table
from loupe_inbox.runs import abort, cancellation, logs, resume, signals
from loupe_inbox.runs.models import Bridge, Following, LogChunk, Run, Work

FEATURE = Feature(
    tables=[
        Table(
            Run,
            "id card_id card_name card_column kind session_id bridge_id resumes halted branch state started_at "
            "ended_at title suggestions output",
        ),
        Table(
            Work,
            "id seq kind state entry card_id card_name session_id user_id bridge_id details started_at ended_at "
            "refusal exit_code seconds output",
        ),
        Table(LogChunk, "work_id start text"),
        Table(Following),
        Table(Bridge, site_wide=True),
    ],
    subscribers=[
        resume.resume_on_response,
        abort.abort_on_denial,
        cancellation.cancel_with_item,
        signals.queue_signals,
    ],
    jobs={resume.NOTE_JOB: resume.note_on_card, signals.JOB: signals.send_signal},
    prune=logs.prune,
)
