"""The tables, subscribers and job of bridges and runs."""

from loupe_inbox.core.feature import Feature, Table
from loupe_inbox.runs import abort, logs, resume
from loupe_inbox.runs.models import Bridge, Following, LogChunk, Run, Work

FEATURE = Feature(
    tables=[
        Table(
            Run,
            "id card_id card_column kind session_id bridge_id resumes branch state started_at ended_at title "
            "suggestions output",
        ),
        Table(
            Work,
            "id seq kind state entry card_id session_id user_id bridge_id details started_at ended_at refusal "
            "exit_code seconds output",
        ),
        Table(LogChunk, "work_id start text"),
        Table(Following),
        Table(Bridge, site_wide=True),
    ],
    subscribers=[resume.resume_on_response, abort.abort_on_denial],
    jobs={resume.NOTE_JOB: resume.note_on_card},
    prune=logs.prune,
)
