"""The tables, subscribers and jobs of bridges and runs."""

from loupe_inbox.core import db
from loupe_inbox.core.feature import Feature, Table
from loupe_inbox.runs import abort, bridges, cancellation, interruptions, logs, resume, signals, transcripts
from loupe_inbox.runs.models import Bridge, Following, LogChunk, Run, TranscriptRow, Work
from loupe_inbox.runs.sessions import diffs, states
from loupe_inbox.runs.sessions.models import Checkpoint, Diff, DiffFile, SavedWork, Session, SessionMessage

FEATURE = Feature(
    tables=[
        Table(
            Run,
            "id card_id card_name card_column kind session_id bridge_id resumes halted branch state started_at "
            "ended_at title suggestions output refused left_changes input_tokens output_tokens dollars "
            "paused over_budget worked_seconds parked",
        ),
        Table(
            Work,
            "id seq kind state entry card_id card_name session_id user_id bridge_id details started_at ended_at "
            "refusal exit_code seconds output not_before on_hold result",
        ),
        Table(LogChunk, "work_id start text"),
        Table(TranscriptRow, "run_id number at kind text tool call_id failed usage"),
        Table(
            Session,
            "id card_id card_name entry bridge_id state started_at ended_at hold budget granted workspace "
            "at_checkpoint diff_key fix",
        ),
        Table(SessionMessage, "session_id seq text line_comments sender_id sender sent_at delivered_at"),
        Table(Checkpoint, "session_id number commit previous summary cause work_id at"),
        Table(SavedWork, "session_id ref commit cause rolled_back_to at"),
        Table(Diff, "session_id key files added removed is_whole"),
        Table(DiffFile, "session_id key position path old_path status old_mode new_mode added removed is_binary patch"),
        Table(Following),
        Table(Bridge, site_wide=True),
    ],
    subscribers=[
        resume.resume_on_response,
        interruptions.resume_when_released,
        abort.abort_on_denial,
        cancellation.cancel_with_item,
        states.follow_changes,
        states.follow_asks,
        signals.queue_signals,
    ],
    jobs={
        resume.NOTE_JOB: resume.note_on_card,
        signals.JOB: signals.send_signal,
        bridges.CHANGED_JOB: bridges.record_change,
    },
    anonymize=lambda user_id, name: db.update(SessionMessage, {"sender_id": user_id}, sender=name),
    prune=lambda: logs.prune() or transcripts.prune() or diffs.prune(),
)
