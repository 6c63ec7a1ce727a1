"""The tables, subscribers and jobs of bridges and runs."""

from loupe_inbox.core.feature import Feature, Table
from loupe_inbox.runs import abort, cancellation, interruptions, logs, resume, signals, transcripts
from loupe_inbox.runs.models import Bridge, Following, LogChunk, Run, TranscriptRow, Work

FEATURE = Feature(
    tables=[
        Table(
            Run,
            "id card_id card_name card_column kind session_id bridge_id resumes halted branch state started_at "
            "ended_at title suggestions output refused left_changes input_tokens output_tokens dollars",
        ),
        Table(
            Work,
            "id seq kind state entry card_id card_name session_id user_id bridge_id details started_at ended_at "
            "refusal exit_code seconds output not_before",
        ),
        Table(LogChunk, "work_id start text"),
        Table(TranscriptRow, "run_id number at kind text tool call_id failed usage"),
        Table(Following),
        Table(Bridge, site_wide=True),
    ],
    subscribers=[
        resume.resume_on_response,
        interruptions.resume_when_released,
        abort.abort_on_denial,
        cancellation.cancel_with_item,
        signals.queue_signals,
    ],
    jobs={resume.NOTE_JOB: resume.note_on_card, signals.JOB: signals.send_signal},
    prune=lambda: logs.prune() or transcripts.prune(),
)
