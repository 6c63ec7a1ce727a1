"""The tables of release 0.1.0.

SQLite reads a row from its start, so a table's long texts come last.
"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    _create_core()
    _create_items()
    _create_waits()
    _create_runs()
    _create_notifications()
    _create_pilot()
    _create_github()
    _create_search_index()
    if op.get_bind().dialect.name == "postgresql":
        _create_enqueue_function()


def _create_core() -> None:
    op.create_table(
        "loupe_inbox_project",
        sa.Column("serial", sa.Integer, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("last_number", sa.Integer, nullable=False),
        sa.Column("cursor", sa.BigInteger, nullable=False),
        sa.Column("search_language", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("serial", name="loupe_inbox_project_pk"),
        sa.UniqueConstraint("id", name="loupe_inbox_project_id_uq"),
    )

    op.create_table(
        "loupe_inbox_event",
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("seq", sa.BigInteger, autoincrement=False, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("actor_kind", sa.Text, nullable=False),
        sa.Column("actor_id", sa.Text),
        sa.Column("actor_name", sa.Text, nullable=False),
        sa.Column("item_id", sa.Text),
        sa.Column("ask_id", sa.Text),
        sa.Column("data", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("project_id", "seq", name="loupe_inbox_event_pk"),
        sqlite_with_rowid=False,
    )

    op.create_table(
        "loupe_inbox_job",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), nullable=False),
        sa.Column("lane", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("due_at", sa.DateTime),
        sa.Column("claim", sa.Text),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("error", sa.Text),
        sa.Column("track", sa.Text),
        sa.Column("arguments", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_job_pk"),
    )
    _index("job", "due", "lane", "due_at", "id")
    _index("job", "one_a_track", "track", where="claim IS NOT NULL", unique=True)

    op.create_table(
        "loupe_inbox_routine",
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("due_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("kind", name="loupe_inbox_routine_pk"),
    )

    op.create_table(
        "loupe_inbox_flag",
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("value", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("name", name="loupe_inbox_flag_pk"),
    )

    op.create_table(
        "loupe_inbox_token",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("user_id", sa.Text, nullable=False),
        sa.Column("project_id", sa.Text),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("revoked_at", sa.DateTime),
        sa.Column("work_id", sa.Text),
        sa.Column("session_id", sa.Text),
        sa.Column("expires_at", sa.DateTime),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_token_pk"),
        sa.UniqueConstraint("digest", name="loupe_inbox_token_digest_uq"),
        sa.UniqueConstraint("work_id", name="loupe_inbox_token_work_id_uq"),
    )

    op.create_table(
        "loupe_inbox_first_result",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("arguments", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("result", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_first_result_pk"),
    )


def _create_items() -> None:
    op.create_table(
        "loupe_inbox_item",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("session_id", sa.Text),
        sa.Column("card_id", sa.Text),
        sa.Column("key", sa.Text),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("fingerprint", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("blocking", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("updated_at", sa.DateTime, nullable=False),
        sa.Column("snoozed_until", sa.DateTime),
        sa.Column("set_aside", sa.Text),
        sa.Column("closed_at", sa.DateTime),
        sa.Column("closed_seq", sa.BigInteger),
        sa.Column("recommended_option", sa.Integer),
        sa.Column("multiple", sa.Boolean, nullable=False),
        sa.Column("free_text", sa.Boolean, nullable=False),
        sa.Column("deadline", sa.DateTime),
        sa.Column("default_options", sa.JSON),
        sa.Column("routing", sa.JSON),
        sa.Column("selected_options", sa.JSON),
        sa.Column("decision", sa.Text),
        sa.Column("responder_id", sa.Text),
        sa.Column("responder_name", sa.Text),
        sa.Column("through_agent", sa.Boolean, nullable=False),
        sa.Column("by_pilot", sa.Boolean, server_default=sa.false(), nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("review", sa.JSON),
        sa.Column("options", sa.JSON),
        sa.Column("option_details", sa.JSON),
        sa.Column("suggestions", sa.JSON),
        sa.Column("close_note", sa.Text),
        sa.Column("answer_text", sa.Text),
        sa.Column("body", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_item_pk"),
        sa.UniqueConstraint("project_id", "number", name="loupe_inbox_item_project_id_number_uq"),
    )
    _index("item", "by_state", "project_id", "state", "number")
    _index("item", "one_key", "project_id", "session_id", "key", where="key IS NOT NULL", unique=True)
    _index("item", "one_notice", "project_id", "key", where="kind = 'notice' AND closed_at IS NULL", unique=True)
    _index(
        "item", "one_rule", "project_id", "card_id", "key", where="kind = 'workflow' AND closed_at IS NULL", unique=True
    )
    _index("item", "one_wait", "project_id", "card_id", where="kind = 'wait' AND closed_at IS NULL", unique=True)
    _index("item", "open", "project_id", "session_id", "fingerprint", where="closed_at IS NULL")
    _index("item", "snoozed", "project_id", where="snoozed_until IS NOT NULL")
    _index("item", "reviews", "project_id", "closed_at", where="kind = 'review'")

    op.create_table(
        "loupe_inbox_proposal",
        sa.Column("item_id", sa.Text, nullable=False),
        sa.Column("awaited_by", sa.Text),
        sa.Column("gate", sa.Text),
        sa.Column("tool", sa.Text),
        sa.Column("tags", sa.JSON),
        sa.Column("paths", sa.JSON),
        sa.Column("command", sa.Text),
        sa.Column("diff", sa.Text),
        sa.PrimaryKeyConstraint("item_id", name="loupe_inbox_proposal_pk"),
        sa.ForeignKeyConstraint(["item_id"], ["loupe_inbox_item.id"], name="loupe_inbox_proposal_item_id_fk"),
    )
    _index("proposal", "awaited", "awaited_by", where="awaited_by IS NOT NULL")

    op.create_table(
        "loupe_inbox_link",
        sa.Column("item_id", sa.Text, nullable=False),
        sa.Column("position", sa.Integer, autoincrement=False, nullable=False),
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("target_id", sa.Text, nullable=False),
        sa.Column("made_at", sa.DateTime, nullable=False),
        sa.Column("armed", sa.Boolean, nullable=False),
        sa.Column("number", sa.Text),
        sa.Column("title", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("item_id", "position", name="loupe_inbox_link_pk"),
        sa.ForeignKeyConstraint(["item_id"], ["loupe_inbox_item.id"], name="loupe_inbox_link_item_id_fk"),
        sqlite_with_rowid=False,
    )
    _index("link", "by_target", "target_id", "kind", "project_id")

    op.create_table(
        "loupe_inbox_ask",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("session_id", sa.Text),
        sa.Column("agent_name", sa.Text),
        sa.Column("bridge_id", sa.Text),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("opened_seq", sa.BigInteger, nullable=False),
        sa.Column("closed_at", sa.DateTime),
        sa.Column("closed_seq", sa.BigInteger),
        sa.Column("contexts", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_ask_pk"),
    )
    _index("ask", "by_close", "project_id", "closed_seq")
    _index("ask", "by_session", "project_id", "session_id", "opened_seq")
    _index("ask", "one_open", "project_id", "session_id", where="closed_at IS NULL", unique=True)

    op.create_table(
        "loupe_inbox_ask_item",
        sa.Column("ask_id", sa.Text, nullable=False),
        sa.Column("item_id", sa.Text, nullable=False),
        sa.Column("added_seq", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("ask_id", "item_id", name="loupe_inbox_ask_item_pk"),
        sa.ForeignKeyConstraint(["ask_id"], ["loupe_inbox_ask.id"], name="loupe_inbox_ask_item_ask_id_fk"),
        sa.ForeignKeyConstraint(["item_id"], ["loupe_inbox_item.id"], name="loupe_inbox_ask_item_item_id_fk"),
        sqlite_with_rowid=False,
    )
    _index("ask_item", "by_item", "item_id")

    op.create_table(
        "loupe_inbox_receipt",
        sa.Column("item_id", sa.Text, nullable=False),
        sa.Column("session_id", sa.Text, nullable=False),
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("is_open", sa.Boolean, nullable=False),
        sa.Column("unread", sa.Boolean, nullable=False),
        sa.Column("news_seq", sa.BigInteger, nullable=False),
        sa.Column("read_seq", sa.BigInteger, nullable=False),
        sa.Column("read_at", sa.DateTime),
        sa.PrimaryKeyConstraint("item_id", "session_id", name="loupe_inbox_receipt_pk"),
        sa.ForeignKeyConstraint(["item_id"], ["loupe_inbox_item.id"], name="loupe_inbox_receipt_item_id_fk"),
        sqlite_with_rowid=False,
    )
    _index("receipt", "by_session", "project_id", "session_id", "unread", "is_open", "news_seq")

    op.create_table(
        "loupe_inbox_reply",
        sa.Column("item_id", sa.Text, nullable=False),
        sa.Column("seq", sa.BigInteger, autoincrement=False, nullable=False),
        sa.Column("author_kind", sa.Text, nullable=False),
        sa.Column("author_id", sa.Text),
        sa.Column("author_name", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("item_id", "seq", name="loupe_inbox_reply_pk"),
        sa.ForeignKeyConstraint(["item_id"], ["loupe_inbox_item.id"], name="loupe_inbox_reply_item_id_fk"),
    )

    op.create_table(
        "loupe_inbox_refused_form",
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("user_id", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("typed", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("project_id", "user_id", name="loupe_inbox_refused_form_pk"),
    )

    op.create_table(
        "loupe_inbox_policy",
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("project_id", name="loupe_inbox_policy_pk"),
    )


def _create_waits() -> None:
    op.create_table(
        "loupe_inbox_wait",
        sa.Column("item_id", sa.Text, nullable=False),
        sa.Column("position", sa.Integer, autoincrement=False, nullable=False),
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("card_id", sa.Text),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("trigger", sa.Text, nullable=False),
        sa.Column("headline", sa.Text, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("report", sa.Text, nullable=False),
        sa.Column("document_id", sa.Text),
        sa.Column("version_number", sa.BigInteger),
        sa.Column("run_id", sa.Text),
        sa.Column("pull_request_id", sa.Text),
        sa.Column("head_sha", sa.Text),
        sa.Column("pause_id", sa.Text),
        sa.Column("started_at", sa.DateTime, nullable=False),
        sa.Column("ended_at", sa.DateTime),
        sa.Column("end_reason", sa.Text),
        sa.Column("ending", sa.Text),
        sa.PrimaryKeyConstraint("item_id", "position", name="loupe_inbox_wait_pk"),
        sa.ForeignKeyConstraint(["item_id"], ["loupe_inbox_item.id"], name="loupe_inbox_wait_item_id_fk"),
    )
    _index("wait", "by_card", "project_id", "card_id")

    op.create_table(
        "loupe_inbox_check",
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("card_id", sa.Text, nullable=False),
        sa.Column("counter", sa.BigInteger, nullable=False),
        sa.Column("next_at", sa.DateTime),
        sa.PrimaryKeyConstraint("project_id", "card_id", name="loupe_inbox_check_pk"),
        sqlite_with_rowid=False,
    )

    op.create_table(
        "loupe_inbox_switch_off",
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("project_id", "name", name="loupe_inbox_switch_off_pk"),
    )

    op.create_table(
        "loupe_inbox_pull_request",
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("url", sa.Text, nullable=False),
        sa.Column("status", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("project_id", "url", name="loupe_inbox_pull_request_pk"),
    )

    op.create_table(
        "loupe_inbox_action",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("item_id", sa.Text, nullable=False),
        sa.Column("seq", sa.BigInteger, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("target", sa.Text),
        sa.Column("work_id", sa.Text),
        sa.Column("note", sa.Text),
        sa.Column("requested_by_id", sa.Text),
        sa.Column("requested_by", sa.Text, nullable=False),
        sa.Column("requested_at", sa.DateTime, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("refusal", sa.Text),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_action_pk"),
        sa.ForeignKeyConstraint(["item_id"], ["loupe_inbox_item.id"], name="loupe_inbox_action_item_id_fk"),
    )
    _index("action", "by_item", "item_id", "seq")
    _index("action", "by_work_id", "work_id")


def _create_runs() -> None:
    op.create_table(
        "loupe_inbox_run",
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("card_id", sa.Text),
        sa.Column("card_column", sa.Text),
        sa.Column("card_left", sa.Boolean, nullable=False),
        sa.Column("kind", sa.Text),
        sa.Column("session_id", sa.Text),
        sa.Column("bridge_id", sa.Text),
        sa.Column("resumes", sa.Boolean, nullable=False),
        sa.Column("stranded", sa.Boolean, nullable=False),
        sa.Column("branch", sa.Text),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("started_at", sa.DateTime, nullable=False),
        sa.Column("started_seq", sa.BigInteger, nullable=False),
        sa.Column("ended_at", sa.DateTime),
        sa.Column("title", sa.Text),
        sa.Column("suggestions", sa.JSON, nullable=False),
        sa.Column("output", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("project_id", "id", name="loupe_inbox_run_pk"),
    )
    _index("run", "by_card", "project_id", "card_id", "started_seq")
    _index("run", "by_session", "project_id", "session_id", "started_seq")
    _index("run", "in_order", "project_id", "started_seq")

    op.create_table(
        "loupe_inbox_bridge",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("user_id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("instance", sa.Text),
        sa.Column("heard_at", sa.DateTime, nullable=False),
        sa.Column("interval", sa.Integer, nullable=False),
        sa.Column("paused", sa.Boolean, nullable=False),
        sa.Column("accept_entries", sa.Boolean, nullable=False),
        sa.Column("max_workers", sa.Integer, nullable=False),
        sa.Column("features", sa.JSON, nullable=False),
        sa.Column("entries", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_bridge_pk"),
    )

    op.create_table(
        "loupe_inbox_following",
        sa.Column("bridge_id", sa.Text, nullable=False),
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("checkout", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("bridge_id", "project_id", name="loupe_inbox_following_pk"),
        sa.ForeignKeyConstraint(["bridge_id"], ["loupe_inbox_bridge.id"], name="loupe_inbox_following_bridge_id_fk"),
    )
    _index("following", "by_project", "project_id")

    op.create_table(
        "loupe_inbox_work",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("seq", sa.BigInteger, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("entry", sa.Text),
        sa.Column("card_id", sa.Text),
        sa.Column("session_id", sa.Text),
        sa.Column("user_id", sa.Text),
        sa.Column("bridge_id", sa.Text),
        sa.Column("details", sa.JSON, nullable=False),
        sa.Column("about_items", sa.JSON, nullable=False),
        sa.Column("started_at", sa.DateTime, nullable=False),
        sa.Column("expires_at", sa.DateTime),
        sa.Column("noticed", sa.Boolean, nullable=False),
        sa.Column("handed_to", sa.Text),
        sa.Column("handed_in", sa.Integer),
        sa.Column("stop_wanted", sa.Boolean, nullable=False),
        sa.Column("doubted_at", sa.DateTime),
        sa.Column("ended_at", sa.DateTime),
        sa.Column("refusal", sa.Text),
        sa.Column("exit_code", sa.Integer),
        sa.Column("seconds", sa.Double),
        sa.Column("log_length", sa.Integer, nullable=False),
        sa.Column("log_bytes", sa.Integer, nullable=False),
        sa.Column("log_lines", sa.Integer, nullable=False),
        sa.Column("log_full", sa.Boolean, nullable=False),
        sa.Column("output", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_work_pk"),
    )
    _index("work", "by_session", "project_id", "session_id")
    _index("work", "live", "project_id", "seq", where="ended_at IS NULL")
    _index(
        "work",
        "one_a_card",
        "project_id",
        "card_id",
        where="kind IN ('stage', 'resume', 'command') AND state IN ('preparing', 'running')",
        unique=True,
    )
    _index(
        "work",
        "one_request",
        "project_id",
        "card_id",
        "entry",
        where="kind = 'stage' AND ended_at IS NULL",
        unique=True,
    )
    _index("work", "one_resume", "project_id", "session_id", where="kind = 'resume' AND state = 'queued'", unique=True)

    op.create_table(
        "loupe_inbox_log",
        sa.Column("work_id", sa.Text, nullable=False),
        sa.Column("start", sa.Integer, autoincrement=False, nullable=False),
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("work_id", "start", name="loupe_inbox_log_pk"),
        sa.ForeignKeyConstraint(["work_id"], ["loupe_inbox_work.id"], name="loupe_inbox_log_work_id_fk"),
    )


def _create_notifications() -> None:
    op.create_table(
        "loupe_inbox_destination",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("service", sa.Text, nullable=False),
        sa.Column("url", sa.Text, nullable=False),
        sa.Column("signing_secret", sa.Text),
        sa.Column("event_types", sa.JSON, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("delivered_at", sa.DateTime),
        sa.Column("failed_at", sa.DateTime),
        sa.Column("failure", sa.Text),
        sa.Column("resting_until", sa.DateTime),
        sa.Column("is_gone", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_destination_pk"),
    )
    _index("destination", "by_project_id", "project_id")

    op.create_table(
        "loupe_inbox_notification_schedule",
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("digest_at", sa.Time, nullable=False),
        sa.Column("quiet_from", sa.Time),
        sa.Column("quiet_until", sa.Time),
        sa.Column("digest_since", sa.DateTime, nullable=False),
        sa.Column("look_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("project_id", name="loupe_inbox_notification_schedule_pk"),
    )
    _index("notification_schedule", "by_look_at", "look_at")


def _create_pilot() -> None:
    op.create_table(
        "loupe_inbox_pilot",
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("enabled", sa.Boolean, nullable=False),
        sa.Column("shadow", sa.Boolean, nullable=False),
        sa.Column("default_on_since", sa.BigInteger),
        sa.Column("auto_respond", sa.Boolean, nullable=False),
        sa.Column("schedule", sa.Boolean, nullable=False),
        sa.Column("cap", sa.BigInteger, nullable=False),
        sa.Column("rule", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("project_id", name="loupe_inbox_pilot_pk"),
    )

    op.create_table(
        "loupe_inbox_pilot_session",
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("session_id", sa.Text, nullable=False),
        sa.Column("enabled", sa.Boolean, nullable=False),
        sa.Column("auto_respond", sa.Boolean, nullable=False),
        sa.Column("rule", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("project_id", "session_id", name="loupe_inbox_pilot_session_pk"),
    )

    op.create_table(
        "loupe_inbox_pilot_spend",
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("day", sa.Text, nullable=False),
        sa.Column("amount", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("project_id", "day", name="loupe_inbox_pilot_spend_pk"),
    )

    op.create_table(
        "loupe_inbox_pilot_look",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("seq", sa.BigInteger, nullable=False),
        sa.Column("item_id", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("session_id", sa.Text, nullable=False),
        sa.Column("run_id", sa.Text),
        sa.Column("is_dry_run", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("outcome", sa.Text),
        sa.Column("reason", sa.Text),
        sa.Column("gate", sa.Text),
        sa.Column("error", sa.Text),
        sa.Column("model", sa.Text),
        sa.Column("cost", sa.BigInteger, nullable=False),
        sa.Column("prompt_hash", sa.Text),
        sa.Column("response", sa.JSON),
        sa.Column("responded_at", sa.DateTime),
        sa.Column("scheduled_for", sa.DateTime),
        sa.Column("person_did", sa.Text),
        sa.Column("agreed", sa.Boolean),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_pilot_look_pk"),
        sa.ForeignKeyConstraint(["item_id"], ["loupe_inbox_item.id"], name="loupe_inbox_pilot_look_item_id_fk"),
    )
    _index("pilot_look", "by_item", "item_id")
    _index("pilot_look", "by_response", "project_id", "session_id", "responded_at")
    _index("pilot_look", "in_order", "project_id", "seq")
    _index("pilot_look", "one_later", "project_id", "session_id", where="status = 'scheduled'", unique=True)

    op.create_table(
        "loupe_inbox_quick_reply",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("for_pilot", sa.Boolean, nullable=False),
        sa.Column("description", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_quick_reply_pk"),
    )
    _index("quick_reply", "in_order", "project_id", "position")


def _create_github() -> None:
    op.create_table(
        "loupe_inbox_github_reading",
        sa.Column("repository", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, autoincrement=False, nullable=False),
        sa.Column("wanted_at", sa.DateTime),
        sa.Column("tried_at", sa.DateTime),
        sa.Column("read_at", sa.DateTime),
        sa.Column("problem", sa.Text),
        sa.Column("status", sa.JSON),
        sa.Column("head_sha", sa.Text),
        sa.Column("head_seen_at", sa.DateTime),
        sa.Column("approved_sha", sa.Text),
        sa.Column("comments_read_to", sa.DateTime),
        sa.PrimaryKeyConstraint("repository", "number", name="loupe_inbox_github_reading_pk"),
    )

    op.create_table(
        "loupe_inbox_github_pace",
        sa.Column("id", sa.Integer, autoincrement=False, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("not_before", sa.DateTime, nullable=False),
        sa.Column("fault", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_github_pace_pk"),
    )

    op.create_table(
        "loupe_inbox_github_project",
        sa.Column("project_id", sa.Text, nullable=False),
        sa.Column("commands_since", sa.DateTime),
        sa.Column("agent_logins", sa.JSON, nullable=False),
        sa.Column("told", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("project_id", name="loupe_inbox_github_project_pk"),
    )

    op.create_table(
        "loupe_inbox_github_comment",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("heard_at", sa.DateTime, nullable=False),
        sa.Column("reaction", sa.Text),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_github_comment_pk"),
    )


def _create_search_index() -> None:
    if op.get_bind().dialect.name == "sqlite":
        op.execute("CREATE VIRTUAL TABLE loupe_inbox_search USING fts5(text, tokenize='ascii', columnsize=0)")
    else:
        op.execute(
            "CREATE TABLE loupe_inbox_search (rowid BIGINT PRIMARY KEY, text TEXT NOT NULL, terms TSVECTOR NOT NULL)"
        )
        op.execute("CREATE INDEX loupe_inbox_search_terms ON loupe_inbox_search USING GIN (terms)")


def _create_enqueue_function() -> None:
    op.execute("""
        CREATE OR REPLACE FUNCTION loupe_inbox_enqueue(job text) RETURNS void LANGUAGE plpgsql AS $$
        BEGIN
            INSERT INTO loupe_inbox_job (lane, kind, arguments, due_at, attempts)
            SELECT lane, kind, arguments, due_at, 0
            FROM json_populate_record(CAST(NULL AS loupe_inbox_job), CAST(job AS json));
        EXCEPTION WHEN OTHERS THEN
            RAISE WARNING USING MESSAGE = 'loupe-inbox could not queue a job: ' || SQLERRM;
        END $$
    """)


def _index(table: str, name: str, *columns: str, where: str | None = None, unique: bool = False) -> None:
    table, condition = f"loupe_inbox_{table}", sa.text(where) if where else None
    op.create_index(
        f"{table}_{name}", table, columns, unique=unique, sqlite_where=condition, postgresql_where=condition
    )
