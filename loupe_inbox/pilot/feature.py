"""The pilot's tables, subscribers and jobs."""

from loupe_inbox.core.feature import Feature, Table
from loupe_inbox.pilot import agreement, apply, settings, triage, triggers
from loupe_inbox.pilot.models import Controls, Look, QuickReply, SessionControls, SiteSpend, Spend

FEATURE = Feature(
    tables=[
        Table(QuickReply, "id position label text for_pilot description send_at_once"),
        Table(Controls, "enabled shadow default_on_since auto_respond schedule cap rule paused default_auto_respond"),
        Table(SessionControls, "session_id enabled auto_respond rule"),
        Table(
            Look,
            "id seq item_id revision session_id run_id is_dry_run created_at status outcome reason gate error model "
            "cost prompt_hash response responded_at scheduled_for person_did agreed draft_rule draft_session_rule",
            job_argument="look_id",
        ),
        Table(Spend),
        Table(SiteSpend, site_wide=True),
    ],
    subscribers=[agreement.compare_with_person, triggers.queue_triage],
    jobs={triggers.JOB: triage.triage_item, apply.SEND_JOB: apply.send_scheduled},
    before_flag_changes=settings.before_flag_changes,
)
