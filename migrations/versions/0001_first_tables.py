"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "loupe_inbox_ask",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("session_id", sa.Text(), nullable=True),
        sa.Column("agent_name", sa.Text(), nullable=True),
        sa.Column("bridge_id", sa.Text(), nullable=True),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("opened_seq", sa.BigInteger(), nullable=False),
        sa.Column("closed_at", sa.DateTime(), nullable=True),
        sa.Column("closed_seq", sa.BigInteger(), nullable=True),
        sa.Column("contexts", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_ask_pk"),
    )
    op.create_index("loupe_inbox_ask_by_close", "loupe_inbox_ask", ["project_id", "closed_seq"], unique=False)
    op.create_index(
        "loupe_inbox_ask_by_session", "loupe_inbox_ask", ["project_id", "session_id", "opened_seq"], unique=False
    )
    op.create_index(
        "loupe_inbox_ask_one_open",
        "loupe_inbox_ask",
        ["project_id", "session_id"],
        unique=True,
        sqlite_where=sa.text("closed_at IS NULL"),
        postgresql_where=sa.text("closed_at IS NULL"),
    )
    op.create_table(
        "loupe_inbox_bridge",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("instance", sa.Text(), nullable=True),
        sa.Column("heard_at", sa.DateTime(), nullable=False),
        sa.Column("interval", sa.Integer(), nullable=False),
        sa.Column("paused", sa.Boolean(), nullable=False),
        sa.Column("accept_entries", sa.Boolean(), nullable=False),
        sa.Column("max_workers", sa.Integer(), nullable=False),
        sa.Column("features", sa.JSON(), nullable=False),
        sa.Column("entries", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_bridge_pk"),
    )
    op.create_table(
        "loupe_inbox_check",
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("card_id", sa.Text(), nullable=False),
        sa.Column("counter", sa.BigInteger(), nullable=False),
        sa.Column("next_at", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("project_id", "card_id", name="loupe_inbox_check_pk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "loupe_inbox_event",
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("seq", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("actor_kind", sa.Text(), nullable=False),
        sa.Column("actor_id", sa.Text(), nullable=True),
        sa.Column("actor_name", sa.Text(), nullable=False),
        sa.Column("item_id", sa.Text(), nullable=True),
        sa.Column("ask_id", sa.Text(), nullable=True),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "seq", name="loupe_inbox_event_pk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "loupe_inbox_first_result",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("arguments", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("result", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_first_result_pk"),
    )
    op.create_table(
        "loupe_inbox_flag",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("value", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="loupe_inbox_flag_pk"),
    )
    op.create_table(
        "loupe_inbox_item",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("session_id", sa.Text(), nullable=True),
        sa.Column("card_id", sa.Text(), nullable=True),
        sa.Column("key", sa.Text(), nullable=True),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("blocking", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("updated_at", sa.DateTime(), nullable=False),
        sa.Column("snoozed_until", sa.DateTime(), nullable=True),
        sa.Column("closed_at", sa.DateTime(), nullable=True),
        sa.Column("closed_seq", sa.BigInteger(), nullable=True),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("options", sa.JSON(), nullable=True),
        sa.Column("option_details", sa.JSON(), nullable=True),
        sa.Column("recommended_option", sa.Integer(), nullable=True),
        sa.Column("multiple", sa.Boolean(), nullable=False),
        sa.Column("free_text", sa.Boolean(), nullable=False),
        sa.Column("review", sa.JSON(), nullable=True),
        sa.Column("suggestions", sa.JSON(), nullable=True),
        sa.Column("selected_options", sa.JSON(), nullable=True),
        sa.Column("answer_text", sa.Text(), nullable=True),
        sa.Column("close_note", sa.Text(), nullable=True),
        sa.Column("responder_id", sa.Text(), nullable=True),
        sa.Column("responder_name", sa.Text(), nullable=True),
        sa.Column("through_agent", sa.Boolean(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_item_pk"),
        sa.UniqueConstraint("project_id", "number", name="loupe_inbox_item_project_id_number_uq"),
    )
    op.create_index("loupe_inbox_item_by_state", "loupe_inbox_item", ["project_id", "state", "number"], unique=False)
    op.create_index(
        "loupe_inbox_item_one_key",
        "loupe_inbox_item",
        ["project_id", "session_id", "key"],
        unique=True,
        sqlite_where=sa.text("key IS NOT NULL"),
        postgresql_where=sa.text("key IS NOT NULL"),
    )
    op.create_index(
        "loupe_inbox_item_one_notice",
        "loupe_inbox_item",
        ["project_id", "key"],
        unique=True,
        sqlite_where=sa.text("kind = 'notice' AND closed_at IS NULL"),
        postgresql_where=sa.text("kind = 'notice' AND closed_at IS NULL"),
    )
    op.create_index(
        "loupe_inbox_item_one_rule",
        "loupe_inbox_item",
        ["project_id", "card_id", "key"],
        unique=True,
        sqlite_where=sa.text("kind = 'workflow' AND closed_at IS NULL"),
        postgresql_where=sa.text("kind = 'workflow' AND closed_at IS NULL"),
    )
    op.create_index(
        "loupe_inbox_item_one_wait",
        "loupe_inbox_item",
        ["project_id", "card_id"],
        unique=True,
        sqlite_where=sa.text("kind = 'wait' AND closed_at IS NULL"),
        postgresql_where=sa.text("kind = 'wait' AND closed_at IS NULL"),
    )
    op.create_index(
        "loupe_inbox_item_open",
        "loupe_inbox_item",
        ["project_id", "session_id", "fingerprint"],
        unique=False,
        sqlite_where=sa.text("closed_at IS NULL"),
        postgresql_where=sa.text("closed_at IS NULL"),
    )
    op.create_index(
        "loupe_inbox_item_reviews",
        "loupe_inbox_item",
        ["project_id", "closed_at"],
        unique=False,
        sqlite_where=sa.text("kind = 'review'"),
        postgresql_where=sa.text("kind = 'review'"),
    )
    op.create_table(
        "loupe_inbox_job",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("lane", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("arguments", sa.JSON(), nullable=False),
        sa.Column("due_at", sa.DateTime(), nullable=True),
        sa.Column("claim", sa.Text(), nullable=True),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("error", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_job_pk"),
    )
    op.create_index("loupe_inbox_job_due", "loupe_inbox_job", ["lane", "due_at", "id"], unique=False)
    op.create_table(
        "loupe_inbox_project",
        sa.Column("serial", sa.Integer(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("last_number", sa.Integer(), nullable=False),
        sa.Column("cursor", sa.BigInteger(), nullable=False),
        sa.Column("search_language", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("serial", name="loupe_inbox_project_pk"),
        sa.UniqueConstraint("id", name="loupe_inbox_project_id_uq"),
    )
    op.create_table(
        "loupe_inbox_refused_form",
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("typed", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "user_id", name="loupe_inbox_refused_form_pk"),
    )
    op.create_table(
        "loupe_inbox_routine",
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("due_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("kind", name="loupe_inbox_routine_pk"),
    )
    op.create_table(
        "loupe_inbox_run",
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("card_id", sa.Text(), nullable=True),
        sa.Column("card_column", sa.Text(), nullable=True),
        sa.Column("card_left", sa.Boolean(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=True),
        sa.Column("session_id", sa.Text(), nullable=True),
        sa.Column("bridge_id", sa.Text(), nullable=True),
        sa.Column("resumes", sa.Boolean(), nullable=False),
        sa.Column("stranded", sa.Boolean(), nullable=False),
        sa.Column("branch", sa.Text(), nullable=True),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("started_at", sa.DateTime(), nullable=False),
        sa.Column("started_seq", sa.BigInteger(), nullable=False),
        sa.Column("ended_at", sa.DateTime(), nullable=True),
        sa.Column("title", sa.Text(), nullable=True),
        sa.Column("suggestions", sa.JSON(), nullable=False),
        sa.Column("output", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "id", name="loupe_inbox_run_pk"),
    )
    op.create_index(
        "loupe_inbox_run_by_card", "loupe_inbox_run", ["project_id", "card_id", "started_seq"], unique=False
    )
    op.create_index(
        "loupe_inbox_run_by_session", "loupe_inbox_run", ["project_id", "session_id", "started_seq"], unique=False
    )
    op.create_index("loupe_inbox_run_in_order", "loupe_inbox_run", ["project_id", "started_seq"], unique=False)
    op.create_table(
        "loupe_inbox_switch_off",
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "name", name="loupe_inbox_switch_off_pk"),
    )
    op.create_table(
        "loupe_inbox_token",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Text(), nullable=False),
        sa.Column("project_id", sa.Text(), nullable=True),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("revoked_at", sa.DateTime(), nullable=True),
        sa.Column("work_id", sa.Text(), nullable=True),
        sa.Column("session_id", sa.Text(), nullable=True),
        sa.Column("expires_at", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_token_pk"),
        sa.UniqueConstraint("digest", name="loupe_inbox_token_digest_uq"),
        sa.UniqueConstraint("work_id", name="loupe_inbox_token_work_id_uq"),
    )
    op.create_table(
        "loupe_inbox_work",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("entry", sa.Text(), nullable=True),
        sa.Column("card_id", sa.Text(), nullable=True),
        sa.Column("session_id", sa.Text(), nullable=True),
        sa.Column("user_id", sa.Text(), nullable=True),
        sa.Column("bridge_id", sa.Text(), nullable=True),
        sa.Column("details", sa.JSON(), nullable=False),
        sa.Column("about_items", sa.JSON(), nullable=False),
        sa.Column("started_at", sa.DateTime(), nullable=False),
        sa.Column("expires_at", sa.DateTime(), nullable=True),
        sa.Column("noticed", sa.Boolean(), nullable=False),
        sa.Column("handed_to", sa.Text(), nullable=True),
        sa.Column("handed_in", sa.Integer(), nullable=True),
        sa.Column("stop_wanted", sa.Boolean(), nullable=False),
        sa.Column("doubted_at", sa.DateTime(), nullable=True),
        sa.Column("ended_at", sa.DateTime(), nullable=True),
        sa.Column("refusal", sa.Text(), nullable=True),
        sa.Column("exit_code", sa.Integer(), nullable=True),
        sa.Column("seconds", sa.Double(), nullable=True),
        sa.Column("log_length", sa.Integer(), nullable=False),
        sa.Column("log_bytes", sa.Integer(), nullable=False),
        sa.Column("log_lines", sa.Integer(), nullable=False),
        sa.Column("log_full", sa.Boolean(), nullable=False),
        sa.Column("output", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_work_pk"),
    )
    op.create_index("loupe_inbox_work_by_session", "loupe_inbox_work", ["project_id", "session_id"], unique=False)
    op.create_index(
        "loupe_inbox_work_live",
        "loupe_inbox_work",
        ["project_id", "seq"],
        unique=False,
        sqlite_where=sa.text("ended_at IS NULL"),
        postgresql_where=sa.text("ended_at IS NULL"),
    )
    op.create_index(
        "loupe_inbox_work_one_a_card",
        "loupe_inbox_work",
        ["project_id", "card_id"],
        unique=True,
        sqlite_where=sa.text("kind IN ('stage', 'resume', 'command') AND state IN ('preparing', 'running')"),
        postgresql_where=sa.text("kind IN ('stage', 'resume', 'command') AND state IN ('preparing', 'running')"),
    )
    op.create_index(
        "loupe_inbox_work_one_request",
        "loupe_inbox_work",
        ["project_id", "card_id", "entry"],
        unique=True,
        sqlite_where=sa.text("kind = 'stage' AND ended_at IS NULL"),
        postgresql_where=sa.text("kind = 'stage' AND ended_at IS NULL"),
    )
    op.create_index(
        "loupe_inbox_work_one_resume",
        "loupe_inbox_work",
        ["project_id", "session_id"],
        unique=True,
        sqlite_where=sa.text("kind = 'resume' AND state = 'queued'"),
        postgresql_where=sa.text("kind = 'resume' AND state = 'queued'"),
    )
    op.create_table(
        "loupe_inbox_action",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("item_id", sa.Text(), nullable=False),
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("target", sa.Text(), nullable=True),
        sa.Column("work_id", sa.Text(), nullable=True),
        sa.Column("note", sa.Text(), nullable=True),
        sa.Column("requested_by_id", sa.Text(), nullable=True),
        sa.Column("requested_by", sa.Text(), nullable=False),
        sa.Column("requested_at", sa.DateTime(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("refusal", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["item_id"], ["loupe_inbox_item.id"], name="loupe_inbox_action_item_id_fk"),
        sa.PrimaryKeyConstraint("id", name="loupe_inbox_action_pk"),
    )
    op.create_index("loupe_inbox_action_by_item", "loupe_inbox_action", ["item_id", "seq"], unique=False)
    op.create_index("loupe_inbox_action_by_work_id", "loupe_inbox_action", ["work_id"], unique=False)
    op.create_table(
        "loupe_inbox_ask_item",
        sa.Column("ask_id", sa.Text(), nullable=False),
        sa.Column("item_id", sa.Text(), nullable=False),
        sa.Column("added_seq", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["ask_id"], ["loupe_inbox_ask.id"], name="loupe_inbox_ask_item_ask_id_fk"),
        sa.ForeignKeyConstraint(["item_id"], ["loupe_inbox_item.id"], name="loupe_inbox_ask_item_item_id_fk"),
        sa.PrimaryKeyConstraint("ask_id", "item_id", name="loupe_inbox_ask_item_pk"),
        sqlite_with_rowid=False,
    )
    op.create_index("loupe_inbox_ask_item_by_item", "loupe_inbox_ask_item", ["item_id"], unique=False)
    op.create_table(
        "loupe_inbox_following",
        sa.Column("bridge_id", sa.Text(), nullable=False),
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("checkout", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["bridge_id"], ["loupe_inbox_bridge.id"], name="loupe_inbox_following_bridge_id_fk"),
        sa.PrimaryKeyConstraint("bridge_id", "project_id", name="loupe_inbox_following_pk"),
    )
    op.create_index("loupe_inbox_following_by_project", "loupe_inbox_following", ["project_id"], unique=False)
    op.create_table(
        "loupe_inbox_link",
        sa.Column("item_id", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("target_id", sa.Text(), nullable=False),
        sa.Column("made_at", sa.DateTime(), nullable=False),
        sa.Column("armed", sa.Boolean(), nullable=False),
        sa.Column("number", sa.Text(), nullable=True),
        sa.Column("title", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["item_id"], ["loupe_inbox_item.id"], name="loupe_inbox_link_item_id_fk"),
        sa.PrimaryKeyConstraint("item_id", "position", name="loupe_inbox_link_pk"),
        sqlite_with_rowid=False,
    )
    op.create_index("loupe_inbox_link_by_target", "loupe_inbox_link", ["target_id", "kind", "project_id"], unique=False)
    op.create_table(
        "loupe_inbox_log",
        sa.Column("work_id", sa.Text(), nullable=False),
        sa.Column("start", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["work_id"], ["loupe_inbox_work.id"], name="loupe_inbox_log_work_id_fk"),
        sa.PrimaryKeyConstraint("work_id", "start", name="loupe_inbox_log_pk"),
    )
    op.create_table(
        "loupe_inbox_receipt",
        sa.Column("item_id", sa.Text(), nullable=False),
        sa.Column("session_id", sa.Text(), nullable=False),
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("is_open", sa.Boolean(), nullable=False),
        sa.Column("unread", sa.Boolean(), nullable=False),
        sa.Column("news_seq", sa.BigInteger(), nullable=False),
        sa.Column("read_seq", sa.BigInteger(), nullable=False),
        sa.Column("read_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["item_id"], ["loupe_inbox_item.id"], name="loupe_inbox_receipt_item_id_fk"),
        sa.PrimaryKeyConstraint("item_id", "session_id", name="loupe_inbox_receipt_pk"),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "loupe_inbox_receipt_by_session",
        "loupe_inbox_receipt",
        ["project_id", "session_id", "unread", "is_open", "news_seq"],
        unique=False,
    )
    op.create_table(
        "loupe_inbox_reply",
        sa.Column("item_id", sa.Text(), nullable=False),
        sa.Column("seq", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("author_kind", sa.Text(), nullable=False),
        sa.Column("author_id", sa.Text(), nullable=True),
        sa.Column("author_name", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["item_id"], ["loupe_inbox_item.id"], name="loupe_inbox_reply_item_id_fk"),
        sa.PrimaryKeyConstraint("item_id", "seq", name="loupe_inbox_reply_pk"),
    )
    op.create_table(
        "loupe_inbox_wait",
        sa.Column("item_id", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("card_id", sa.Text(), nullable=True),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("trigger", sa.Text(), nullable=False),
        sa.Column("headline", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("report", sa.Text(), nullable=False),
        sa.Column("document_id", sa.Text(), nullable=True),
        sa.Column("version_number", sa.Integer(), nullable=True),
        sa.Column("run_id", sa.Text(), nullable=True),
        sa.Column("pull_request_id", sa.Text(), nullable=True),
        sa.Column("head_sha", sa.Text(), nullable=True),
        sa.Column("pause_id", sa.Text(), nullable=True),
        sa.Column("started_at", sa.DateTime(), nullable=False),
        sa.Column("ended_at", sa.DateTime(), nullable=True),
        sa.Column("end_reason", sa.Text(), nullable=True),
        sa.Column("ending", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["item_id"], ["loupe_inbox_item.id"], name="loupe_inbox_wait_item_id_fk"),
        sa.PrimaryKeyConstraint("item_id", "position", name="loupe_inbox_wait_pk"),
    )
    op.create_index("loupe_inbox_wait_by_card", "loupe_inbox_wait", ["project_id", "card_id"], unique=False)
    _create_search_index()
    if op.get_bind().dialect.name == "postgresql":
        _create_enqueue_function()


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
