SELECT pg_catalog.set_config('search_path', '', false);
CREATE FUNCTION public.loupe_inbox_enqueue(job text) RETURNS void
    LANGUAGE plpgsql
    AS $$
        BEGIN
            INSERT INTO loupe_inbox_job (lane, kind, arguments, due_at, attempts)
            SELECT lane, kind, arguments, due_at, 0
            FROM json_populate_record(CAST(NULL AS loupe_inbox_job), CAST(job AS json));
        EXCEPTION WHEN OTHERS THEN
            RAISE WARNING USING MESSAGE = 'loupe-inbox could not queue a job: ' || SQLERRM;
        END $$;
CREATE TABLE public.loupe_inbox_action (
    id text NOT NULL,
    item_id text NOT NULL,
    seq bigint NOT NULL,
    kind text NOT NULL,
    target text,
    work_id text,
    note text,
    requested_by_id text,
    requested_by text NOT NULL,
    requested_at timestamp without time zone NOT NULL,
    status text NOT NULL,
    refusal text
);
CREATE TABLE public.loupe_inbox_added_rule (
    item_id text NOT NULL,
    project_id text NOT NULL,
    session_id text NOT NULL,
    scope text NOT NULL,
    created_at timestamp without time zone NOT NULL,
    name text NOT NULL,
    text text NOT NULL
);
CREATE TABLE public.loupe_inbox_ask (
    id text NOT NULL,
    project_id text NOT NULL,
    origin text NOT NULL,
    session_id text,
    agent_name text,
    bridge_id text,
    created_at timestamp without time zone NOT NULL,
    opened_seq bigint NOT NULL,
    closed_at timestamp without time zone,
    closed_seq bigint,
    contexts json NOT NULL,
    token_id text
);
CREATE TABLE public.loupe_inbox_ask_item (
    ask_id text NOT NULL,
    item_id text NOT NULL,
    added_seq bigint NOT NULL
);
CREATE TABLE public.loupe_inbox_bridge (
    id text NOT NULL,
    user_id text NOT NULL,
    name text NOT NULL,
    instance text,
    heard_at timestamp without time zone NOT NULL,
    "interval" integer NOT NULL,
    paused boolean NOT NULL,
    accept_entries boolean NOT NULL,
    max_workers integer NOT NULL,
    features json NOT NULL,
    entries json NOT NULL
);
CREATE TABLE public.loupe_inbox_check (
    project_id text NOT NULL,
    card_id text NOT NULL,
    counter bigint NOT NULL,
    next_at timestamp without time zone
);
CREATE TABLE public.loupe_inbox_destination (
    id text NOT NULL,
    project_id text NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    service text NOT NULL,
    url text NOT NULL,
    signing_secret text,
    event_types json NOT NULL,
    created_at timestamp without time zone NOT NULL,
    delivered_at timestamp without time zone,
    failed_at timestamp without time zone,
    failure text,
    resting_until timestamp without time zone,
    is_gone boolean NOT NULL
);
CREATE TABLE public.loupe_inbox_event (
    project_id text NOT NULL,
    seq bigint NOT NULL,
    kind text NOT NULL,
    at timestamp without time zone NOT NULL,
    actor_kind text NOT NULL,
    actor_id text,
    actor_name text NOT NULL,
    item_id text,
    ask_id text,
    data json NOT NULL
);
CREATE TABLE public.loupe_inbox_first_result (
    id text NOT NULL,
    project_id text NOT NULL,
    arguments text NOT NULL,
    created_at timestamp without time zone NOT NULL,
    result bytea NOT NULL
);
CREATE TABLE public.loupe_inbox_flag (
    name text NOT NULL,
    value integer NOT NULL
);
CREATE TABLE public.loupe_inbox_following (
    bridge_id text NOT NULL,
    project_id text NOT NULL,
    checkout json NOT NULL
);
CREATE TABLE public.loupe_inbox_github_comment (
    id text NOT NULL,
    heard_at timestamp without time zone NOT NULL,
    reaction text
);
CREATE TABLE public.loupe_inbox_github_pace (
    id integer NOT NULL,
    failures integer NOT NULL,
    not_before timestamp without time zone NOT NULL,
    fault text NOT NULL
);
CREATE TABLE public.loupe_inbox_github_project (
    project_id text NOT NULL,
    commands_since timestamp without time zone,
    agent_logins json NOT NULL,
    told json NOT NULL
);
CREATE TABLE public.loupe_inbox_github_reading (
    repository text NOT NULL,
    number integer NOT NULL,
    wanted_at timestamp without time zone,
    tried_at timestamp without time zone,
    read_at timestamp without time zone,
    problem text,
    status json,
    head_sha text,
    head_seen_at timestamp without time zone,
    approved_sha text,
    comments_read_to timestamp without time zone
);
CREATE TABLE public.loupe_inbox_item (
    id text NOT NULL,
    project_id text NOT NULL,
    number integer NOT NULL,
    origin text NOT NULL,
    session_id text,
    card_id text,
    key text,
    revision integer NOT NULL,
    fingerprint text NOT NULL,
    kind text NOT NULL,
    state text NOT NULL,
    blocking boolean NOT NULL,
    created_at timestamp without time zone NOT NULL,
    updated_at timestamp without time zone NOT NULL,
    snoozed_until timestamp without time zone,
    set_aside text,
    closed_at timestamp without time zone,
    closed_seq bigint,
    recommended_option integer,
    multiple boolean NOT NULL,
    free_text boolean NOT NULL,
    deadline timestamp without time zone,
    default_options json,
    routing json,
    selected_options json,
    decision text,
    responder_id text,
    responder_name text,
    through_agent boolean NOT NULL,
    by_pilot boolean DEFAULT false NOT NULL,
    title text NOT NULL,
    review json,
    options json,
    option_details json,
    suggestions json,
    close_note text,
    answer_text text,
    body text NOT NULL,
    handed_over boolean DEFAULT false NOT NULL,
    withdrawn_by text
);
CREATE TABLE public.loupe_inbox_job (
    id bigint NOT NULL,
    lane text NOT NULL,
    kind text NOT NULL,
    due_at timestamp without time zone,
    claim text,
    attempts integer NOT NULL,
    error text,
    track text,
    arguments json NOT NULL
);
CREATE SEQUENCE public.loupe_inbox_job_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.loupe_inbox_job_id_seq OWNED BY public.loupe_inbox_job.id;
CREATE TABLE public.loupe_inbox_link (
    item_id text NOT NULL,
    "position" integer NOT NULL,
    project_id text NOT NULL,
    kind text NOT NULL,
    target_id text NOT NULL,
    made_at timestamp without time zone NOT NULL,
    armed boolean NOT NULL,
    number text,
    title text NOT NULL
);
CREATE TABLE public.loupe_inbox_log (
    work_id text NOT NULL,
    start integer NOT NULL,
    project_id text NOT NULL,
    text text NOT NULL
);
CREATE TABLE public.loupe_inbox_notification_schedule (
    project_id text NOT NULL,
    digest_at time without time zone NOT NULL,
    quiet_from time without time zone,
    quiet_until time without time zone,
    digest_since timestamp without time zone NOT NULL,
    look_at timestamp without time zone NOT NULL
);
CREATE TABLE public.loupe_inbox_pilot (
    project_id text NOT NULL,
    enabled boolean NOT NULL,
    shadow boolean NOT NULL,
    default_on_since bigint,
    auto_respond boolean NOT NULL,
    schedule boolean NOT NULL,
    cap bigint NOT NULL,
    rule text NOT NULL,
    paused boolean DEFAULT false NOT NULL,
    default_auto_respond boolean DEFAULT false NOT NULL
);
CREATE TABLE public.loupe_inbox_pilot_look (
    id text NOT NULL,
    project_id text NOT NULL,
    seq bigint NOT NULL,
    item_id text NOT NULL,
    revision integer NOT NULL,
    session_id text NOT NULL,
    run_id text,
    is_dry_run boolean NOT NULL,
    created_at timestamp without time zone NOT NULL,
    status text NOT NULL,
    outcome text,
    reason text,
    gate text,
    error text,
    model text,
    cost bigint NOT NULL,
    prompt_hash text,
    response json,
    responded_at timestamp without time zone,
    scheduled_for timestamp without time zone,
    person_did text,
    agreed boolean,
    draft_rule text,
    draft_session_rule text
);
CREATE TABLE public.loupe_inbox_pilot_session (
    project_id text NOT NULL,
    session_id text NOT NULL,
    enabled boolean NOT NULL,
    auto_respond boolean NOT NULL,
    rule text NOT NULL
);
CREATE TABLE public.loupe_inbox_pilot_site_spend (
    day text NOT NULL,
    amount bigint NOT NULL,
    ends_at timestamp without time zone,
    refused_at_cap bigint
);
CREATE TABLE public.loupe_inbox_pilot_spend (
    project_id text NOT NULL,
    day text NOT NULL,
    amount bigint NOT NULL,
    ends_at timestamp without time zone,
    refused_at_cap bigint
);
CREATE TABLE public.loupe_inbox_policy (
    project_id text NOT NULL,
    revision integer NOT NULL,
    text text NOT NULL
);
CREATE TABLE public.loupe_inbox_project (
    serial integer NOT NULL,
    id text NOT NULL,
    last_number integer NOT NULL,
    cursor bigint NOT NULL,
    search_language text NOT NULL
);
CREATE SEQUENCE public.loupe_inbox_project_serial_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.loupe_inbox_project_serial_seq OWNED BY public.loupe_inbox_project.serial;
CREATE TABLE public.loupe_inbox_proposal (
    item_id text NOT NULL,
    awaited_by text,
    gate text,
    tool text,
    tags json,
    paths json,
    command text,
    diff text,
    place json,
    caller text
);
CREATE TABLE public.loupe_inbox_pull_request (
    project_id text NOT NULL,
    url text NOT NULL,
    status json NOT NULL
);
CREATE TABLE public.loupe_inbox_quick_reply (
    id text NOT NULL,
    project_id text NOT NULL,
    "position" integer NOT NULL,
    label text NOT NULL,
    text text NOT NULL,
    for_pilot boolean NOT NULL,
    description text NOT NULL,
    send_at_once boolean DEFAULT false NOT NULL
);
CREATE TABLE public.loupe_inbox_receipt (
    item_id text NOT NULL,
    session_id text NOT NULL,
    project_id text NOT NULL,
    is_open boolean NOT NULL,
    unread boolean NOT NULL,
    news_seq bigint NOT NULL,
    read_seq bigint NOT NULL,
    read_at timestamp without time zone
);
CREATE TABLE public.loupe_inbox_recent_check (
    id bigint NOT NULL,
    project_id text NOT NULL,
    request text,
    created_at timestamp without time zone NOT NULL,
    title text NOT NULL,
    action json
);
CREATE SEQUENCE public.loupe_inbox_recent_check_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.loupe_inbox_recent_check_id_seq OWNED BY public.loupe_inbox_recent_check.id;
CREATE TABLE public.loupe_inbox_refused_form (
    project_id text NOT NULL,
    user_id text NOT NULL,
    key text NOT NULL,
    created_at timestamp without time zone NOT NULL,
    typed json NOT NULL
);
CREATE TABLE public.loupe_inbox_reply (
    item_id text NOT NULL,
    seq bigint NOT NULL,
    author_kind text NOT NULL,
    author_id text,
    author_name text NOT NULL,
    created_at timestamp without time zone NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.loupe_inbox_revision_read (
    item_id text NOT NULL,
    token_id text NOT NULL,
    revision integer NOT NULL
);
CREATE TABLE public.loupe_inbox_routine (
    kind text NOT NULL,
    due_at timestamp without time zone NOT NULL
);
CREATE TABLE public.loupe_inbox_run (
    project_id text NOT NULL,
    id text NOT NULL,
    card_id text,
    card_column text,
    card_left boolean NOT NULL,
    kind text,
    session_id text,
    bridge_id text,
    resumes boolean NOT NULL,
    stranded boolean NOT NULL,
    branch text,
    state text NOT NULL,
    started_at timestamp without time zone NOT NULL,
    started_seq bigint NOT NULL,
    ended_at timestamp without time zone,
    title text,
    suggestions json NOT NULL,
    output text NOT NULL,
    card_name text,
    halted boolean DEFAULT false NOT NULL,
    refused json,
    left_changes boolean DEFAULT false NOT NULL,
    input_tokens bigint,
    output_tokens bigint,
    dollars double precision,
    transcript_length integer DEFAULT 0 NOT NULL,
    transcript_bytes bigint DEFAULT '0'::bigint NOT NULL,
    transcript_seq bigint
);
CREATE TABLE public.loupe_inbox_search (
    rowid bigint NOT NULL,
    text text NOT NULL,
    terms tsvector NOT NULL
);
CREATE TABLE public.loupe_inbox_switch_off (
    project_id text NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.loupe_inbox_token (
    id text NOT NULL,
    digest text NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    user_id text NOT NULL,
    project_id text,
    created_at timestamp without time zone NOT NULL,
    revoked_at timestamp without time zone,
    work_id text,
    session_id text,
    expires_at timestamp without time zone,
    bridge_token_id text
);
CREATE TABLE public.loupe_inbox_transcript_entry (
    project_id text NOT NULL,
    run_id text NOT NULL,
    number integer NOT NULL,
    start bigint NOT NULL,
    size integer NOT NULL,
    at timestamp without time zone NOT NULL,
    kind text NOT NULL,
    tool text NOT NULL,
    call_id text NOT NULL,
    failed boolean NOT NULL,
    usage json,
    text text NOT NULL
);
CREATE TABLE public.loupe_inbox_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.loupe_inbox_wait (
    item_id text NOT NULL,
    "position" integer NOT NULL,
    project_id text NOT NULL,
    card_id text,
    subject text NOT NULL,
    trigger text NOT NULL,
    headline text NOT NULL,
    reason text NOT NULL,
    report text NOT NULL,
    document_id text,
    version_number bigint,
    run_id text,
    pull_request_id text,
    head_sha text,
    pause_id text,
    started_at timestamp without time zone NOT NULL,
    ended_at timestamp without time zone,
    end_reason text,
    ending text
);
CREATE TABLE public.loupe_inbox_work (
    id text NOT NULL,
    project_id text NOT NULL,
    seq bigint NOT NULL,
    kind text NOT NULL,
    state text NOT NULL,
    entry text,
    card_id text,
    session_id text,
    user_id text,
    bridge_id text,
    details json NOT NULL,
    about_items json NOT NULL,
    started_at timestamp without time zone NOT NULL,
    expires_at timestamp without time zone,
    noticed boolean NOT NULL,
    handed_to text,
    handed_in integer,
    stop_wanted boolean NOT NULL,
    doubted_at timestamp without time zone,
    ended_at timestamp without time zone,
    refusal text,
    exit_code integer,
    seconds double precision,
    log_length integer NOT NULL,
    log_bytes integer NOT NULL,
    log_lines integer NOT NULL,
    log_full boolean NOT NULL,
    output text NOT NULL,
    card_name text,
    card_ending text,
    not_before timestamp without time zone
);
ALTER TABLE ONLY public.loupe_inbox_job ALTER COLUMN id SET DEFAULT nextval('public.loupe_inbox_job_id_seq'::regclass);
ALTER TABLE ONLY public.loupe_inbox_project ALTER COLUMN serial SET DEFAULT nextval('public.loupe_inbox_project_serial_seq'::regclass);
ALTER TABLE ONLY public.loupe_inbox_recent_check ALTER COLUMN id SET DEFAULT nextval('public.loupe_inbox_recent_check_id_seq'::regclass);
INSERT INTO public.loupe_inbox_action VALUES
	('00000000-0000-4000-8000-00000000003c', '00000000-0000-4000-8000-00000000003b', 98, 'retry-card', 'p1', NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', '1', 'owner', '2026-01-05 09:02:31', 'succeeded', NULL),
	('00000000-0000-4000-8000-000000000052', '00000000-0000-4000-8000-000000000051', 121, 'dismiss', NULL, NULL, NULL, '1', 'test agent', '2026-01-05 09:02:37', 'succeeded', NULL),
	('00000000-0000-4000-8000-000000000056', '00000000-0000-4000-8000-000000000055', 130, 'run-option', NULL, NULL, NULL, '1', 'owner', '2026-01-05 09:02:43', 'succeeded', NULL),
	('00000000-0000-4000-8000-00000000005a', '00000000-0000-4000-8000-000000000059', 135, 'run-option', NULL, NULL, NULL, '1', 'owner', '2026-01-05 09:02:44', 'refused', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
	('00000000-0000-4000-8000-000000000082', '00000000-0000-4000-8000-00000000007d', 183, 'add-entry', 'lint', '00000000-0000-4000-8000-000000000081', NULL, '1', 'owner', '2026-01-05 09:02:54', 'queued', NULL),
	('00000000-0000-4000-8000-000000000085', '00000000-0000-4000-8000-00000000007d', 187, 'run-command', 'design-export', '00000000-0000-4000-8000-000000000084', NULL, '1', 'owner', '2026-01-05 09:02:55', 'queued', NULL),
	('00000000-0000-4000-8000-000000000092', '00000000-0000-4000-8000-00000000008f', 203, 'resume-run', NULL, '00000000-0000-4000-8000-000000000091', NULL, '1', 'owner', '2026-01-05 09:03:00', 'queued', NULL),
	('00000000-0000-4000-8000-000000000094', '00000000-0000-4000-8000-00000000008f', 206, 'send-agent', NULL, '00000000-0000-4000-8000-000000000093', NULL, '1', 'owner', '2026-01-05 09:03:02', 'queued', NULL),
	('00000000-0000-4000-8000-000000000097', '00000000-0000-4000-8000-00000000008f', 209, 'start-session', NULL, '00000000-0000-4000-8000-000000000096', NULL, '1', 'owner', '2026-01-05 09:03:04', 'queued', NULL),
	('00000000-0000-4000-8000-00000000009a', '00000000-0000-4000-8000-00000000008f', 212, 'start-session', NULL, '00000000-0000-4000-8000-000000000099', NULL, '1', 'owner', '2026-01-05 09:05:05', 'queued', NULL),
	('00000000-0000-4000-8000-00000000012b', '00000000-0000-4000-8000-000000000124', 395, 'run-option', NULL, NULL, NULL, '1', 'test agent', '2026-01-05 12:48:20', 'queued', NULL);
INSERT INTO public.loupe_inbox_added_rule VALUES
	('00000000-0000-4000-8000-000000000026', '1', 'maker', 'session', '2026-01-05 09:02:21', 'docs', '# 注文
name: docs
match: {runs: make docs}
then: allow'),
	('00000000-0000-4000-8000-000000000028', '1', 'maker', 'always', '2026-01-05 09:02:22', 'lint', '# 注文
name: lint
match: {runs: make lint}
then: allow');
INSERT INTO public.loupe_inbox_ask VALUES
	('00000000-0000-4000-8000-000000000058', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:43', 132, '2026-01-05 09:02:44', 135, '[]', NULL),
	('00000000-0000-4000-8000-00000000000b', '1', 'agent', 'leaver', 'test agent', NULL, '2026-01-05 09:00:03', 14, '2026-01-05 09:00:03', 17, '[]', '000000000002'),
	('00000000-0000-4000-8000-000000000007', '1', 'agent', 'first', 'エージェント 🤖', NULL, '2026-01-05 09:00:01', 6, '2026-01-05 09:00:07', 24, '["\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb", "More context"]', '000000000004'),
	('00000000-0000-4000-8000-00000000000a', '1', 'agent', 'joiner', 'test agent', NULL, '2026-01-05 09:00:03', 12, '2026-01-05 09:00:07', 25, '[]', '000000000002'),
	('00000000-0000-4000-8000-00000000000c', '1', 'agent', 'unread', 'test agent', NULL, '2026-01-05 09:00:08', 27, '2026-01-05 09:00:09', 30, '[]', '000000000002'),
	('00000000-0000-4000-8000-00000000000e', '1', 'agent', 'worker', 'test agent', NULL, '2026-01-05 09:00:10', 31, '2026-01-05 09:00:10', 33, '[]', '000000000002'),
	('00000000-0000-4000-8000-000000000010', '1', 'agent', 'worker', 'test agent', NULL, '2026-01-05 09:00:11', 35, '2026-01-05 09:00:11', 37, '[]', '000000000002'),
	('00000000-0000-4000-8000-000000000012', '1', 'agent', 'worker', 'test agent', NULL, '2026-01-05 09:00:13', 39, '2026-01-05 09:02:13', 42, '[]', '000000000002'),
	('00000000-0000-4000-8000-000000000016', '1', 'agent', 'worker', 'test agent', NULL, '2026-01-05 09:02:14', 43, '2026-01-05 09:02:16', 46, '[]', '000000000002'),
	('00000000-0000-4000-8000-000000000019', '1', 'agent', 'worker', 'test agent', NULL, '2026-01-05 09:02:17', 47, '2026-01-05 09:02:17', 49, '[]', '000000000002'),
	('00000000-0000-4000-8000-000000000020', '1', 'agent', 'worker', 'test agent', NULL, '2026-01-05 09:02:18', 52, '2026-01-05 09:02:18', 54, '[]', '000000000002'),
	('00000000-0000-4000-8000-000000000022', '1', 'agent', 'worker', 'test agent', NULL, '2026-01-05 09:02:20', 56, '2026-01-05 09:02:20', 58, '[]', '000000000002'),
	('00000000-0000-4000-8000-000000000025', '1', 'agent', 'maker', 'test agent', NULL, '2026-01-05 09:02:20', 59, '2026-01-05 09:02:21', 62, '[]', '000000000002'),
	('00000000-0000-4000-8000-000000000027', '1', 'agent', 'maker', 'test agent', NULL, '2026-01-05 09:02:21', 64, '2026-01-05 09:02:22', 67, '[]', '000000000002'),
	('00000000-0000-4000-8000-000000000029', '1', 'agent', 'maker', 'test agent', NULL, '2026-01-05 09:02:22', 69, '2026-01-05 09:02:23', 72, '[]', '000000000002'),
	('00000000-0000-4000-8000-00000000002b', '1', 'agent', 'worker', 'test agent', NULL, '2026-01-05 09:02:25', 77, '2026-01-05 09:02:26', 80, '[]', '000000000002'),
	('00000000-0000-4000-8000-00000000002d', '1', 'agent', 'worker', 'test agent', NULL, '2026-01-05 09:02:27', 81, '2026-01-05 09:02:28', 84, '[]', '000000000002'),
	('00000000-0000-4000-8000-00000000002f', '1', 'agent', 'session', 'test agent', NULL, '2026-01-05 09:02:28', 87, '2026-01-05 09:02:28', 89, '[]', '000000000002'),
	('00000000-0000-4000-8000-000000000031', '1', 'agent', 'session', 'test agent', NULL, '2026-01-05 09:02:28', 90, '2026-01-05 09:02:29', 93, '[]', '000000000002'),
	('00000000-0000-4000-8000-000000000033', '2', 'agent', 'first', 'test agent', NULL, '2026-01-05 09:02:30', 2, NULL, NULL, '[]', '000000000003'),
	('00000000-0000-4000-8000-000000000037', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:30', 94, NULL, NULL, '[]', NULL),
	('00000000-0000-4000-8000-00000000003a', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:30', 96, '2026-01-05 09:02:31', 100, '[]', NULL),
	('00000000-0000-4000-8000-000000000044', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:32', 102, '2026-01-05 09:02:32', 105, '[]', NULL),
	('00000000-0000-4000-8000-000000000048', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:33', 107, '2026-01-05 09:02:35', 110, '[]', NULL),
	('00000000-0000-4000-8000-00000000004c', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:36', 112, '2026-01-05 09:02:36', 116, '[]', NULL),
	('00000000-0000-4000-8000-000000000050', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:37', 118, '2026-01-05 09:02:37', 121, '[]', NULL),
	('00000000-0000-4000-8000-000000000054', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:42', 127, '2026-01-05 09:02:43', 130, '[]', NULL),
	('00000000-0000-4000-8000-000000000060', '1', 'agent', '00000000-0000-4000-8000-00000000005e', 'implement worker on laptop', NULL, '2026-01-05 09:02:46', 141, '2026-01-05 09:02:50', 154, '[]', '00000000005f'),
	('00000000-0000-4000-8000-000000000068', '1', 'agent', '00000000-0000-4000-8000-000000000066', 'implement worker on laptop', NULL, '2026-01-05 09:02:48', 149, '2026-01-05 09:02:50', 155, '[]', '000000000067'),
	('00000000-0000-4000-8000-000000000071', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:51', 164, '2026-01-05 09:02:51', 166, '[]', NULL),
	('00000000-0000-4000-8000-000000000075', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:51', 168, '2026-01-05 09:02:51', 171, '[]', NULL),
	('00000000-0000-4000-8000-00000000007c', '1', 'agent', '00000000-0000-4000-8000-00000000007a', 'implement worker on laptop', NULL, '2026-01-05 09:02:53', 177, '2026-01-05 09:02:53', 179, '[]', '00000000007b'),
	('00000000-0000-4000-8000-00000000008e', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:59', 200, NULL, NULL, '[]', NULL),
	('00000000-0000-4000-8000-0000000000a5', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:05:08', 222, '2026-01-05 09:05:08', 224, '[]', NULL),
	('00000000-0000-4000-8000-0000000000af', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:08:40', 232, NULL, NULL, '[]', NULL),
	('00000000-0000-4000-8000-0000000000b1', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:18:40', 234, '2026-01-05 09:18:40', 236, '[]', NULL),
	('00000000-0000-4000-8000-0000000000c4', '1', 'agent', 'session', 'test agent', NULL, '2026-01-05 12:26:57', 248, '2026-01-05 12:26:57', 255, '[]', '000000000002'),
	('00000000-0000-4000-8000-0000000000c8', '1', 'agent', 'session', 'test agent', NULL, '2026-01-05 12:26:57', 258, '2026-01-05 12:26:57', 265, '[]', '000000000002'),
	('00000000-0000-4000-8000-0000000000cc', '1', 'agent', 'session', 'test agent', NULL, '2026-01-05 12:28:57', 266, '2026-01-05 12:28:57', 268, '[]', '000000000002'),
	('00000000-0000-4000-8000-0000000000d0', '1', 'agent', 'session', 'test agent', NULL, '2026-01-05 12:28:57', 274, '2026-01-05 12:28:57', 276, '[]', '000000000002'),
	('00000000-0000-4000-8000-0000000000d4', '1', 'agent', 'session', 'test agent', NULL, '2026-01-05 12:28:57', 282, NULL, NULL, '[]', '000000000002'),
	('00000000-0000-4000-8000-0000000000e7', '1', 'agent', 'merging', 'test agent', NULL, '2026-01-05 12:28:58', 323, '2026-01-05 12:30:03', 326, '[]', '000000000002'),
	('00000000-0000-4000-8000-0000000000ea', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 12:30:03', 327, '2026-01-05 12:30:03', 329, '[]', NULL),
	('00000000-0000-4000-8000-0000000000ed', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 12:30:03', 330, NULL, NULL, '[]', NULL),
	('00000000-0000-4000-8000-0000000000f3', '1', 'agent', 'ringing', 'test agent', NULL, '2026-01-05 12:46:04', 336, NULL, NULL, '[]', '000000000002'),
	('00000000-0000-4000-8000-0000000000fd', '1', 'agent', 'sleepy', 'test agent', NULL, '2026-01-05 12:46:08', 345, NULL, NULL, '[]', '000000000002'),
	('00000000-0000-4000-8000-0000000000ff', '1', 'agent', 'gated', 'test agent', NULL, '2026-01-05 12:46:11', 350, NULL, NULL, '[]', '000000000002'),
	('00000000-0000-4000-8000-000000000101', '1', 'agent', 'patient', 'test agent', NULL, '2026-01-05 12:46:11', 352, NULL, NULL, '[]', '000000000002'),
	('00000000-0000-4000-8000-00000000010d', '1', 'agent', '00000000-0000-4000-8000-00000000010b', 'implement worker on laptop', NULL, '2026-01-05 12:46:13', 364, '2026-01-05 12:48:19', 390, '[]', '00000000010c'),
	('00000000-0000-4000-8000-000000000115', '1', 'agent', '00000000-0000-4000-8000-000000000113', 'implement worker on laptop', NULL, '2026-01-05 12:46:15', 372, '2026-01-05 12:48:19', 391, '[]', '000000000114'),
	('00000000-0000-4000-8000-000000000123', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 12:46:17', 383, '2026-01-05 12:48:20', 395, '[]', NULL),
	('00000000-0000-4000-8000-00000000012c', '1', 'agent', 'last', 'test agent', NULL, '2026-01-05 12:48:21', 398, '2026-01-05 12:48:22', 401, '[]', '000000000002');
INSERT INTO public.loupe_inbox_ask_item VALUES
	('00000000-0000-4000-8000-000000000007', '00000000-0000-4000-8000-000000000008', 7),
	('00000000-0000-4000-8000-000000000007', '00000000-0000-4000-8000-000000000009', 11),
	('00000000-0000-4000-8000-00000000000a', '00000000-0000-4000-8000-000000000008', 13),
	('00000000-0000-4000-8000-00000000000c', '00000000-0000-4000-8000-00000000000d', 28),
	('00000000-0000-4000-8000-00000000000e', '00000000-0000-4000-8000-00000000000f', 32),
	('00000000-0000-4000-8000-000000000010', '00000000-0000-4000-8000-000000000011', 36),
	('00000000-0000-4000-8000-000000000012', '00000000-0000-4000-8000-000000000013', 40),
	('00000000-0000-4000-8000-000000000016', '00000000-0000-4000-8000-000000000017', 44),
	('00000000-0000-4000-8000-000000000019', '00000000-0000-4000-8000-00000000001a', 48),
	('00000000-0000-4000-8000-000000000020', '00000000-0000-4000-8000-000000000021', 53),
	('00000000-0000-4000-8000-000000000022', '00000000-0000-4000-8000-000000000023', 57),
	('00000000-0000-4000-8000-000000000025', '00000000-0000-4000-8000-000000000026', 60),
	('00000000-0000-4000-8000-000000000027', '00000000-0000-4000-8000-000000000028', 65),
	('00000000-0000-4000-8000-000000000029', '00000000-0000-4000-8000-00000000002a', 70),
	('00000000-0000-4000-8000-00000000002b', '00000000-0000-4000-8000-00000000002c', 78),
	('00000000-0000-4000-8000-00000000002d', '00000000-0000-4000-8000-00000000002e', 82),
	('00000000-0000-4000-8000-00000000002f', '00000000-0000-4000-8000-000000000030', 88),
	('00000000-0000-4000-8000-000000000031', '00000000-0000-4000-8000-000000000032', 91),
	('00000000-0000-4000-8000-000000000033', '00000000-0000-4000-8000-000000000034', 4),
	('00000000-0000-4000-8000-000000000033', '00000000-0000-4000-8000-000000000035', 4),
	('00000000-0000-4000-8000-000000000037', '00000000-0000-4000-8000-000000000038', 95),
	('00000000-0000-4000-8000-00000000003a', '00000000-0000-4000-8000-00000000003b', 97),
	('00000000-0000-4000-8000-000000000044', '00000000-0000-4000-8000-000000000045', 103),
	('00000000-0000-4000-8000-000000000048', '00000000-0000-4000-8000-000000000049', 108),
	('00000000-0000-4000-8000-00000000004c', '00000000-0000-4000-8000-00000000004d', 113),
	('00000000-0000-4000-8000-000000000050', '00000000-0000-4000-8000-000000000051', 119),
	('00000000-0000-4000-8000-000000000054', '00000000-0000-4000-8000-000000000055', 128),
	('00000000-0000-4000-8000-000000000058', '00000000-0000-4000-8000-000000000059', 133),
	('00000000-0000-4000-8000-000000000060', '00000000-0000-4000-8000-000000000061', 142),
	('00000000-0000-4000-8000-000000000068', '00000000-0000-4000-8000-000000000061', 150),
	('00000000-0000-4000-8000-000000000071', '00000000-0000-4000-8000-000000000072', 165),
	('00000000-0000-4000-8000-000000000075', '00000000-0000-4000-8000-000000000076', 169),
	('00000000-0000-4000-8000-00000000007c', '00000000-0000-4000-8000-00000000007d', 178),
	('00000000-0000-4000-8000-00000000008e', '00000000-0000-4000-8000-00000000008f', 201),
	('00000000-0000-4000-8000-0000000000a5', '00000000-0000-4000-8000-0000000000a6', 223),
	('00000000-0000-4000-8000-0000000000af', '00000000-0000-4000-8000-0000000000b0', 233),
	('00000000-0000-4000-8000-0000000000b1', '00000000-0000-4000-8000-0000000000b2', 235),
	('00000000-0000-4000-8000-0000000000c4', '00000000-0000-4000-8000-0000000000c5', 249),
	('00000000-0000-4000-8000-0000000000c8', '00000000-0000-4000-8000-0000000000c9', 259),
	('00000000-0000-4000-8000-0000000000cc', '00000000-0000-4000-8000-0000000000cd', 267),
	('00000000-0000-4000-8000-0000000000d0', '00000000-0000-4000-8000-0000000000d1', 275),
	('00000000-0000-4000-8000-0000000000d4', '00000000-0000-4000-8000-0000000000d5', 283),
	('00000000-0000-4000-8000-0000000000d4', '00000000-0000-4000-8000-0000000000d8', 292),
	('00000000-0000-4000-8000-0000000000d4', '00000000-0000-4000-8000-0000000000dd', 305),
	('00000000-0000-4000-8000-0000000000d4', '00000000-0000-4000-8000-0000000000e0', 312),
	('00000000-0000-4000-8000-0000000000d4', '00000000-0000-4000-8000-0000000000e3', 317),
	('00000000-0000-4000-8000-0000000000e7', '00000000-0000-4000-8000-0000000000e8', 324),
	('00000000-0000-4000-8000-0000000000ea', '00000000-0000-4000-8000-0000000000eb', 328),
	('00000000-0000-4000-8000-0000000000ed', '00000000-0000-4000-8000-0000000000ee', 331),
	('00000000-0000-4000-8000-0000000000f3', '00000000-0000-4000-8000-0000000000f4', 338),
	('00000000-0000-4000-8000-0000000000f3', '00000000-0000-4000-8000-0000000000f5', 338),
	('00000000-0000-4000-8000-0000000000fd', '00000000-0000-4000-8000-0000000000fe', 346),
	('00000000-0000-4000-8000-0000000000ff', '00000000-0000-4000-8000-000000000100', 351),
	('00000000-0000-4000-8000-000000000101', '00000000-0000-4000-8000-000000000102', 353),
	('00000000-0000-4000-8000-0000000000d4', '00000000-0000-4000-8000-000000000103', 355),
	('00000000-0000-4000-8000-00000000010d', '00000000-0000-4000-8000-00000000010e', 365),
	('00000000-0000-4000-8000-000000000115', '00000000-0000-4000-8000-00000000010e', 373),
	('00000000-0000-4000-8000-000000000123', '00000000-0000-4000-8000-000000000124', 384),
	('00000000-0000-4000-8000-00000000012c', '00000000-0000-4000-8000-00000000012d', 399),
	('00000000-0000-4000-8000-0000000000d4', '00000000-0000-4000-8000-00000000012e', 404);
INSERT INTO public.loupe_inbox_bridge VALUES
	('laptop-id', '1', 'laptop', 'first', '2026-01-05 12:48:18', 45, false, true, 5, '["commands", "sessions", "entries"]', '{"design-export": {"action": "command", "description": "Export the design", "run": ["make", "export", "NAME={name}"], "params": {"name": "[a-z-]+"}}, "implement": {"action": "worker", "description": "", "run": [], "params": {}}, "session": {"action": "interactive", "description": "", "run": [], "params": {}}}');
INSERT INTO public.loupe_inbox_check VALUES
	('1', '1', 1, NULL),
	('1', '2', 2, NULL),
	('1', '5', 3, NULL),
	('1', '6', 3, NULL),
	('1', '7', 3, NULL),
	('1', '10', 1, NULL),
	('1', '3', 3, NULL),
	('1', '4', 3, NULL),
	('1', '8', 4, NULL),
	('1', '9', 3, NULL),
	('1', '12', 8, NULL),
	('1', '13', 6, NULL),
	('1', '14', 3, NULL),
	('1', '16', 1, NULL),
	('1', '15', 3, NULL),
	('1', '11', 12, NULL),
	('1', '17', 2, NULL),
	('1', '18', 7, NULL),
	('1', '19', 2, NULL),
	('1', '20', 1, NULL),
	('1', '21', 1, NULL),
	('1', '22', 1, NULL);
INSERT INTO public.loupe_inbox_destination VALUES
	('00000000-0000-4000-8000-0000000000f7', '1', 'webhook', 'service.invalid', 'service.invalid', 'http://service.invalid/s3cret-t0ken', 'whsec_bm9uZQ==', '["item.replied"]', '2026-01-05 12:46:05', NULL, '2026-01-05 12:46:06', '{"loupe_message": "delivery.status", "status": "410 Gone"}', NULL, true),
	('00000000-0000-4000-8000-0000000000fa', '1', 'webhook', 'service.invalid 2', 'service.invalid', 'http://service.invalid/s3cret-t0ken', 'whsec_bm9uZQ==', '["item.replied"]', '2026-01-05 12:46:07', NULL, '2026-01-05 12:46:08', '{"loupe_message": "delivery.status", "status": "503 Service Unavailable"}', '2026-01-05 13:46:08', false),
	('00000000-0000-4000-8000-0000000000f2', '1', 'notification', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', 'JSON', 'json://service.invalid/not-a-secret', NULL, '[]', '2026-01-05 12:46:03', '2026-01-05 12:46:11', NULL, NULL, NULL, false);
INSERT INTO public.loupe_inbox_event VALUES
	('1', 1, 'bridge_changed', '2026-01-05 09:00:00', 'loupe', NULL, 'Loupe', NULL, NULL, '{"name": "laptop"}'),
	('1', 2, 'token_created', '2026-01-05 09:00:00', 'person', '1', 'The command line', NULL, NULL, '{"name": "test agent", "token_kind": "agent"}'),
	('2', 1, 'token_created', '2026-01-05 09:00:00', 'person', '6', 'The command line', NULL, NULL, '{"name": "test agent", "token_kind": "agent"}'),
	('1', 3, 'token_created', '2026-01-05 09:00:00', 'person', '1', 'The command line', NULL, NULL, '{"name": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "token_kind": "worker"}'),
	('1', 4, 'token_created', '2026-01-05 09:00:00', 'person', '1', 'The command line', NULL, NULL, '{"name": "old", "token_kind": "worker"}'),
	('1', 5, 'token_revoked', '2026-01-05 09:00:00', 'loupe', NULL, 'Loupe', NULL, NULL, '{"name": "old"}'),
	('1', 6, 'ask_opened', '2026-01-05 09:00:01', 'worker', '1', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', NULL, '00000000-0000-4000-8000-000000000007', '{}'),
	('1', 7, 'item_opened', '2026-01-05 09:00:01', 'worker', '1', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "linked": true, "has_deadline": false}'),
	('1', 8, 'item_revised', '2026-01-05 09:00:02', 'worker', '1', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "revision": 2, "unlinked": [], "has_deadline": false}'),
	('1', 9, 'ask_extended', '2026-01-05 09:00:02', 'worker', '1', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', NULL, '00000000-0000-4000-8000-000000000007', '{"newly_blocking": []}'),
	('1', 10, 'item_opened', '2026-01-05 09:00:03', 'worker', '1', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', '00000000-0000-4000-8000-000000000009', NULL, '{"number": 2, "title": "Publish the release notes", "linked": false, "has_deadline": false}'),
	('1', 11, 'ask_extended', '2026-01-05 09:00:03', 'worker', '1', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', NULL, '00000000-0000-4000-8000-000000000007', '{"newly_blocking": []}'),
	('1', 12, 'ask_opened', '2026-01-05 09:00:03', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000000a', '{}'),
	('1', 13, 'item_joined', '2026-01-05 09:00:03', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000008', '00000000-0000-4000-8000-00000000000a', '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
	('1', 14, 'ask_opened', '2026-01-05 09:00:03', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000000b', '{}'),
	('1', 15, 'item_joined', '2026-01-05 09:00:03', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000008', '00000000-0000-4000-8000-00000000000b', '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
	('1', 16, 'item_left', '2026-01-05 09:00:03', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "session_id": "leaver"}'),
	('1', 17, 'ask_closed', '2026-01-05 09:00:03', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000000b', '{"session_id": "leaver"}'),
	('1', 18, 'item_replied', '2026-01-05 09:00:04', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
	('1', 19, 'item_replied', '2026-01-05 09:00:04', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
	('1', 20, 'response_read', '2026-01-05 09:00:04', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
	('1', 21, 'item_closed', '2026-01-05 09:00:05', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000009', NULL, '{"number": 2, "title": "Publish the release notes", "state": "done", "item_kind": "todo", "decision": null, "aborts_session": null}'),
	('1', 22, 'response_changed', '2026-01-05 09:00:06', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000009', NULL, '{"number": 2, "title": "Publish the release notes", "state": "declined", "item_kind": "todo", "decision": null, "aborts_session": null}'),
	('1', 23, 'item_closed', '2026-01-05 09:00:07', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
	('1', 24, 'ask_closed', '2026-01-05 09:00:07', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-000000000007', '{"session_id": "first"}'),
	('1', 25, 'ask_closed', '2026-01-05 09:00:07', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-00000000000a', '{"session_id": "joiner"}'),
	('1', 26, 'response_read', '2026-01-05 09:00:07', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
	('1', 27, 'ask_opened', '2026-01-05 09:00:08', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000000c', '{}'),
	('1', 28, 'item_opened', '2026-01-05 09:00:08', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000000d', NULL, '{"number": 3, "title": "Answered through an agent", "linked": false, "has_deadline": false}'),
	('1', 29, 'item_closed', '2026-01-05 09:00:09', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000000d', NULL, '{"number": 3, "title": "Answered through an agent", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
	('1', 30, 'ask_closed', '2026-01-05 09:00:09', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000000c', '{"session_id": "unread"}'),
	('1', 31, 'ask_opened', '2026-01-05 09:00:10', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000000e', '{}'),
	('1', 32, 'item_opened', '2026-01-05 09:00:10', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000000f', NULL, '{"number": 4, "title": "Withdrawn", "linked": false, "has_deadline": false}'),
	('1', 33, 'ask_closed', '2026-01-05 09:00:10', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000000e', '{"session_id": "worker"}'),
	('1', 34, 'item_closed', '2026-01-05 09:00:10', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000000f', NULL, '{"number": 4, "title": "Withdrawn", "state": "withdrawn", "item_kind": "todo", "decision": null, "aborts_session": null}'),
	('1', 35, 'ask_opened', '2026-01-05 09:00:11', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000010', '{}'),
	('1', 36, 'item_opened', '2026-01-05 09:00:11', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000011', NULL, '{"number": 5, "title": "The nightly build passed", "linked": false, "has_deadline": false}'),
	('1', 37, 'ask_closed', '2026-01-05 09:00:11', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000010', '{"session_id": "worker"}'),
	('1', 38, 'item_closed', '2026-01-05 09:00:12', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000011', NULL, '{"number": 5, "title": "The nightly build passed", "state": "done", "item_kind": "update", "decision": null, "aborts_session": null}'),
	('1', 39, 'ask_opened', '2026-01-05 09:00:13', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000012', '{}'),
	('1', 40, 'item_opened', '2026-01-05 09:00:13', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000013', NULL, '{"number": 6, "title": "Expires to its default", "linked": false, "has_deadline": true}'),
	('1', 41, 'item_closed', '2026-01-05 09:02:13', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000013', NULL, '{"number": 6, "title": "Expires to its default", "state": "expired", "item_kind": "question", "decision": null, "aborts_session": null}'),
	('1', 42, 'ask_closed', '2026-01-05 09:02:13', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000012', '{"session_id": "worker"}'),
	('1', 43, 'ask_opened', '2026-01-05 09:02:14', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000016', '{}'),
	('1', 44, 'item_opened', '2026-01-05 09:02:14', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000017', NULL, '{"number": 7, "title": "Obsolete", "linked": true, "has_deadline": false}'),
	('1', 45, 'item_closed', '2026-01-05 09:02:16', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000017', NULL, '{"number": 7, "title": "Obsolete", "state": "obsolete", "item_kind": "question", "decision": null, "aborts_session": null}'),
	('1', 46, 'ask_closed', '2026-01-05 09:02:16', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000016', '{"session_id": "worker"}'),
	('1', 47, 'ask_opened', '2026-01-05 09:02:17', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000019', '{}'),
	('1', 48, 'item_opened', '2026-01-05 09:02:17', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000001a', NULL, '{"number": 8, "title": "Review the design", "linked": true, "has_deadline": false}'),
	('1', 49, 'ask_closed', '2026-01-05 09:02:17', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000019', '{"session_id": "worker"}'),
	('1', 50, 'item_closed', '2026-01-05 09:02:17', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000001a', NULL, '{"number": 8, "title": "Review the design", "state": "answered", "item_kind": "review", "decision": null, "aborts_session": null}'),
	('1', 51, 'verdict_withdrawn', '2026-01-05 09:02:17', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000001a', NULL, '{"number": 8, "title": "Review the design"}'),
	('1', 52, 'ask_opened', '2026-01-05 09:02:18', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000020', '{}'),
	('1', 53, 'item_opened', '2026-01-05 09:02:18', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000021', NULL, '{"number": 9, "title": "Review the change", "linked": true, "has_deadline": false}'),
	('1', 54, 'ask_closed', '2026-01-05 09:02:18', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000020', '{"session_id": "worker"}'),
	('1', 55, 'item_closed', '2026-01-05 09:02:19', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000021', NULL, '{"number": 9, "title": "Review the change", "state": "answered", "item_kind": "review", "decision": null, "aborts_session": null}'),
	('1', 56, 'ask_opened', '2026-01-05 09:02:20', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000022', '{}'),
	('1', 57, 'item_opened', '2026-01-05 09:02:20', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000023', NULL, '{"number": 10, "title": "Still to review", "linked": true, "has_deadline": false}'),
	('1', 58, 'ask_closed', '2026-01-05 09:02:20', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000022', '{"session_id": "worker"}'),
	('1', 59, 'ask_opened', '2026-01-05 09:02:20', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000025', '{}'),
	('1', 60, 'item_opened', '2026-01-05 09:02:20', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000026', NULL, '{"number": 11, "title": "Deploy", "linked": false, "has_deadline": false}'),
	('1', 61, 'item_closed', '2026-01-05 09:02:21', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000026', NULL, '{"number": 11, "title": "Deploy", "state": "answered", "item_kind": "approval", "decision": "approved", "aborts_session": null}'),
	('1', 62, 'ask_closed', '2026-01-05 09:02:21', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-000000000025', '{"session_id": "maker"}'),
	('1', 63, 'rule_added', '2026-01-05 09:02:21', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000026', NULL, '{"number": 11, "title": "Deploy", "scope": "session", "name": "docs", "text": "# \u6ce8\u6587\nname: docs\nmatch: {runs: make docs}\nthen: allow"}'),
	('1', 64, 'ask_opened', '2026-01-05 09:02:21', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000027', '{}'),
	('1', 65, 'item_opened', '2026-01-05 09:02:21', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000028', NULL, '{"number": 12, "title": "Deploy", "linked": false, "has_deadline": false}'),
	('1', 66, 'item_closed', '2026-01-05 09:02:22', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000028', NULL, '{"number": 12, "title": "Deploy", "state": "answered", "item_kind": "approval", "decision": "approved", "aborts_session": null}'),
	('1', 67, 'ask_closed', '2026-01-05 09:02:22', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-000000000027', '{"session_id": "maker"}'),
	('1', 68, 'rule_added', '2026-01-05 09:02:22', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000028', NULL, '{"number": 12, "title": "Deploy", "scope": "always", "name": "lint", "text": "# \u6ce8\u6587\nname: lint\nmatch: {runs: make lint}\nthen: allow"}'),
	('1', 69, 'ask_opened', '2026-01-05 09:02:22', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000029', '{}'),
	('1', 70, 'item_opened', '2026-01-05 09:02:22', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000002a', NULL, '{"number": 13, "title": "Deploy", "linked": false, "has_deadline": false}'),
	('1', 71, 'item_closed', '2026-01-05 09:02:23', 'person', '1', 'owner', '00000000-0000-4000-8000-00000000002a', NULL, '{"number": 13, "title": "Deploy", "state": "answered", "item_kind": "approval", "decision": "approved", "aborts_session": null}'),
	('1', 72, 'ask_closed', '2026-01-05 09:02:23', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-000000000029', '{"session_id": "maker"}'),
	('1', 73, 'rule_added', '2026-01-05 09:02:23', 'person', '1', 'owner', '00000000-0000-4000-8000-00000000002a', NULL, '{"number": 13, "title": "Deploy", "scope": "always", "name": "clean", "text": "# \u6ce8\u6587\nname: clean\nmatch: {runs: make clean}\nthen: allow"}'),
	('1', 74, 'item_replied', '2026-01-05 09:02:24', 'person', '1', 'owner', '00000000-0000-4000-8000-00000000002a', NULL, '{"number": 13, "title": "Deploy"}'),
	('1', 75, 'response_changed', '2026-01-05 09:02:24', 'person', '1', 'owner', '00000000-0000-4000-8000-00000000002a', NULL, '{"number": 13, "title": "Deploy", "state": "answered", "item_kind": "approval", "decision": "steered", "aborts_session": null}'),
	('1', 76, 'rule_undone', '2026-01-05 09:02:24', 'person', '1', 'owner', '00000000-0000-4000-8000-00000000002a', NULL, '{"number": 13, "title": "Deploy", "name": "clean"}'),
	('1', 77, 'ask_opened', '2026-01-05 09:02:25', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000002b', '{}'),
	('1', 313, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000e0', NULL, '{}'),
	('1', 78, 'item_opened', '2026-01-05 09:02:25', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000002c', NULL, '{"number": 14, "title": "Deploy to staging", "linked": false, "has_deadline": false}'),
	('1', 79, 'item_closed', '2026-01-05 09:02:26', 'person', '1', 'owner', '00000000-0000-4000-8000-00000000002c', NULL, '{"number": 14, "title": "Deploy to staging", "state": "answered", "item_kind": "approval", "decision": "approved", "aborts_session": null}'),
	('1', 80, 'ask_closed', '2026-01-05 09:02:26', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-00000000002b', '{"session_id": "worker"}'),
	('1', 81, 'ask_opened', '2026-01-05 09:02:27', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000002d', '{}'),
	('1', 82, 'item_opened', '2026-01-05 09:02:27', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000002e', NULL, '{"number": 15, "title": "Deploy to production", "linked": false, "has_deadline": false}'),
	('1', 83, 'item_closed', '2026-01-05 09:02:28', 'person', '1', 'owner', '00000000-0000-4000-8000-00000000002e', NULL, '{"number": 15, "title": "Deploy to production", "state": "answered", "item_kind": "approval", "decision": "steered", "aborts_session": null}'),
	('1', 84, 'ask_closed', '2026-01-05 09:02:28', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-00000000002d', '{"session_id": "worker"}'),
	('1', 85, 'policy_saved', '2026-01-05 09:02:28', 'loupe', NULL, 'The command line', NULL, NULL, '{"rules": 2}'),
	('1', 86, 'action_denied', '2026-01-05 09:02:28', 'agent', '1', 'test agent', NULL, NULL, '{"what": "git push origin --force", "rule": "no force push", "agent_name": ""}'),
	('1', 87, 'ask_opened', '2026-01-05 09:02:28', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000002f', '{}'),
	('1', 88, 'item_opened', '2026-01-05 09:02:28', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000030', NULL, '{"number": 16, "title": "Edited a file", "linked": false, "has_deadline": false}'),
	('1', 89, 'ask_closed', '2026-01-05 09:02:28', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000002f', '{"session_id": "session"}'),
	('1', 90, 'ask_opened', '2026-01-05 09:02:28', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000031', '{}'),
	('1', 91, 'item_opened', '2026-01-05 09:02:28', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000032', NULL, '{"number": 17, "title": "Merge", "linked": false, "has_deadline": true}'),
	('1', 92, 'item_closed', '2026-01-05 09:02:29', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000032', NULL, '{"number": 17, "title": "Merge", "state": "declined", "item_kind": "approval", "decision": "denied", "aborts_session": "session"}'),
	('1', 93, 'ask_closed', '2026-01-05 09:02:29', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-000000000031', '{"session_id": "session"}'),
	('2', 2, 'ask_opened', '2026-01-05 09:02:30', 'agent', '6', 'test agent', NULL, '00000000-0000-4000-8000-000000000033', '{}'),
	('2', 3, 'item_opened', '2026-01-05 09:02:30', 'agent', '6', 'test agent', '00000000-0000-4000-8000-000000000034', NULL, '{"number": 1, "title": "Welches Haus?", "linked": false, "has_deadline": false}'),
	('2', 4, 'item_opened', '2026-01-05 09:02:30', 'agent', '6', 'test agent', '00000000-0000-4000-8000-000000000035', NULL, '{"number": 2, "title": "Rechnungen pr\u00fcfen", "linked": false, "has_deadline": false}'),
	('1', 94, 'ask_opened', '2026-01-05 09:02:30', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000037', '{}'),
	('1', 95, 'item_opened', '2026-01-05 09:02:30', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000038', NULL, '{"number": 18, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#4", "headline": {"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "41"}, "news": {"loupe_message": "pull-request.ready"}}, "title": "Waits twice"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 96, 'ask_opened', '2026-01-05 09:02:30', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-00000000003a', '{}'),
	('1', 97, 'item_opened', '2026-01-05 09:02:30', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000003b', NULL, '{"number": 19, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#5", "headline": {"loupe_message": "wait.pause", "why": "fix-limit"}, "title": "Paused"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 98, 'action_taken', '2026-01-05 09:02:31', 'person', '1', 'owner', '00000000-0000-4000-8000-00000000003b', NULL, '{"number": 19, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#5", "headline": {"loupe_message": "wait.pause", "why": "fix-limit"}, "title": "Paused"}, "length": 255}, "card_id": "5", "label": {"loupe_message": "action.retry-card"}}'),
	('1', 99, 'item_closed', '2026-01-05 09:02:31', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000003b', NULL, '{"number": 19, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#5", "headline": {"loupe_message": "wait.pause", "why": "fix-limit"}, "title": "Paused"}, "length": 255}, "state": "done", "item_kind": "wait", "decision": null, "aborts_session": null}'),
	('1', 100, 'ask_closed', '2026-01-05 09:02:31', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-00000000003a', '{"session_id": null}'),
	('1', 101, 'run_reported', '2026-01-05 09:02:32', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "blocked", "card_id": "6", "state": "blocked"}'),
	('1', 102, 'ask_opened', '2026-01-05 09:02:32', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000044', '{}'),
	('1', 103, 'item_opened', '2026-01-05 09:02:32', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000045', NULL, '{"number": 20, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#6", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.blocked"}, "heading": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Finished"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 104, 'item_closed', '2026-01-05 09:02:32', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000045', NULL, '{"number": 20, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#6", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.blocked"}, "heading": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Finished"}, "length": 255}, "state": "obsolete", "item_kind": "wait", "decision": null, "aborts_session": null}'),
	('1', 105, 'ask_closed', '2026-01-05 09:02:32', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000044', '{"session_id": null}'),
	('1', 106, 'run_reported', '2026-01-05 09:02:33', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "waiting", "card_id": "7", "state": "waiting-for-person"}'),
	('1', 107, 'ask_opened', '2026-01-05 09:02:33', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000048', '{}'),
	('1', 108, 'item_opened', '2026-01-05 09:02:33', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000049', NULL, '{"number": 21, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#7", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "heading": ""}, "title": "Deleted"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 109, 'item_closed', '2026-01-05 09:02:35', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000049', NULL, '{"number": 21, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#7", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "heading": ""}, "title": "Deleted"}, "length": 255}, "state": "obsolete", "item_kind": "wait", "decision": null, "aborts_session": null}'),
	('1', 110, 'ask_closed', '2026-01-05 09:02:35', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000048', '{"session_id": null}'),
	('1', 111, 'run_reported', '2026-01-05 09:02:36', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "gave-up", "card_id": "8", "state": "gave-up"}'),
	('1', 112, 'ask_opened', '2026-01-05 09:02:36', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-00000000004c', '{}'),
	('1', 113, 'item_opened', '2026-01-05 09:02:36', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000004d', NULL, '{"number": 22, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#8", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "heading": ""}, "title": "Silenced"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 114, 'switches_saved', '2026-01-05 09:02:36', 'agent', '1', 'test agent', NULL, NULL, '{"off": ["run_gave_up"]}'),
	('1', 115, 'item_closed', '2026-01-05 09:02:36', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000004d', NULL, '{"number": 22, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#8", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "heading": ""}, "title": "Silenced"}, "length": 255}, "state": "obsolete", "item_kind": "wait", "decision": null, "aborts_session": null}'),
	('1', 116, 'ask_closed', '2026-01-05 09:02:36', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-00000000004c', '{"session_id": null}'),
	('1', 117, 'run_reported', '2026-01-05 09:02:37', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "dismissed", "card_id": "9", "state": "blocked"}'),
	('1', 118, 'ask_opened', '2026-01-05 09:02:37', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000050', '{}'),
	('1', 119, 'item_opened', '2026-01-05 09:02:37', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000051', NULL, '{"number": 23, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#9", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.blocked"}, "heading": ""}, "title": "Dismissed"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 120, 'item_closed', '2026-01-05 09:02:37', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000051', NULL, '{"number": 23, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#9", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.blocked"}, "heading": ""}, "title": "Dismissed"}, "length": 255}, "state": "declined", "item_kind": "wait", "decision": null, "aborts_session": null}'),
	('1', 121, 'ask_closed', '2026-01-05 09:02:37', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000050', '{"session_id": null}'),
	('1', 122, 'run_reported', '2026-01-05 09:02:38', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "queued", "card_id": null, "state": "queued"}'),
	('1', 123, 'run_reported', '2026-01-05 09:02:39', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "failed", "card_id": null, "state": "failed"}'),
	('1', 124, 'run_reported', '2026-01-05 09:02:40', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "not-started", "card_id": null, "state": "not-started"}'),
	('1', 125, 'run_reported', '2026-01-05 09:02:41', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "no-result", "card_id": null, "state": "no-result"}'),
	('1', 126, 'run_reported', '2026-01-05 09:02:42', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "stopped", "card_id": null, "state": "stopped"}'),
	('1', 127, 'ask_opened', '2026-01-05 09:02:42', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000054', '{}'),
	('1', 128, 'item_opened', '2026-01-05 09:02:42', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000055', NULL, '{"number": 24, "title": "Plan it?", "linked": true, "has_deadline": false}'),
	('1', 129, 'item_closed', '2026-01-05 09:02:43', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000055', NULL, '{"number": 24, "title": "Plan it?", "state": "answered", "item_kind": "workflow", "decision": null, "aborts_session": null}'),
	('1', 130, 'ask_closed', '2026-01-05 09:02:43', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-000000000054', '{"session_id": null}'),
	('1', 131, 'option_ran', '2026-01-05 09:02:43', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000055', NULL, '{"number": 24, "title": "Plan it?"}'),
	('1', 132, 'ask_opened', '2026-01-05 09:02:43', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000058', '{}'),
	('1', 133, 'item_opened', '2026-01-05 09:02:43', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000059', NULL, '{"number": 25, "title": "Plan it?", "linked": true, "has_deadline": false}'),
	('1', 134, 'item_closed', '2026-01-05 09:02:44', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000059', NULL, '{"number": 25, "title": "Plan it?", "state": "answered", "item_kind": "workflow", "decision": null, "aborts_session": null}'),
	('1', 135, 'ask_closed', '2026-01-05 09:02:44', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-000000000058', '{"session_id": null}'),
	('1', 136, 'option_refused', '2026-01-05 09:02:44', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000059', NULL, '{"number": 25, "title": "Plan it?", "refusal": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
	('1', 137, 'work_queued', '2026-01-05 09:02:45', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000005d", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 138, 'work_claimed', '2026-01-05 09:02:45', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000005d", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 139, 'run_reported', '2026-01-05 09:02:45', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-00000000005d", "card_id": "11", "state": "preparing"}'),
	('1', 140, 'work_started', '2026-01-05 09:02:45', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000005d", "card_id": "11"}'),
	('1', 141, 'ask_opened', '2026-01-05 09:02:46', 'worker', '1', 'implement worker on laptop', NULL, '00000000-0000-4000-8000-000000000060', '{}'),
	('1', 142, 'item_opened', '2026-01-05 09:02:46', 'worker', '1', 'implement worker on laptop', '00000000-0000-4000-8000-000000000061', NULL, '{"number": 26, "title": "Which format?", "linked": true, "has_deadline": false}'),
	('1', 143, 'run_reported', '2026-01-05 09:02:47', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-00000000005d", "card_id": "11", "state": "waiting-for-person"}'),
	('1', 144, 'work_ended', '2026-01-05 09:02:47', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000005d", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "waiting-for-person"}'),
	('1', 145, 'work_queued', '2026-01-05 09:02:48', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000065", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 146, 'work_claimed', '2026-01-05 09:02:48', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000065", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 147, 'run_reported', '2026-01-05 09:02:48', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000065", "card_id": "11", "state": "preparing"}'),
	('1', 148, 'work_started', '2026-01-05 09:02:48', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000065", "card_id": "11"}'),
	('1', 149, 'ask_opened', '2026-01-05 09:02:48', 'worker', '1', 'implement worker on laptop', NULL, '00000000-0000-4000-8000-000000000068', '{}'),
	('1', 150, 'item_joined', '2026-01-05 09:02:48', 'worker', '1', 'implement worker on laptop', '00000000-0000-4000-8000-000000000061', '00000000-0000-4000-8000-000000000068', '{"number": 26, "title": "Which format?"}'),
	('1', 151, 'run_reported', '2026-01-05 09:02:49', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000065", "card_id": "11", "state": "succeeded"}'),
	('1', 152, 'work_ended', '2026-01-05 09:02:49', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000065", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "succeeded"}'),
	('1', 153, 'item_closed', '2026-01-05 09:02:50', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000061', NULL, '{"number": 26, "title": "Which format?", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
	('1', 154, 'ask_closed', '2026-01-05 09:02:50', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000060', '{"session_id": "00000000-0000-4000-8000-00000000005e"}'),
	('1', 155, 'ask_closed', '2026-01-05 09:02:50', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000068', '{"session_id": "00000000-0000-4000-8000-000000000066"}'),
	('1', 156, 'work_queued', '2026-01-05 09:02:50', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000006c", "what": {"loupe_message": "work.resume", "entry": "implement"}}'),
	('1', 157, 'resume_skipped', '2026-01-05 09:02:50', 'loupe', NULL, 'Loupe', NULL, NULL, '{"text": {"loupe_message": "work.resume-skipped", "session": "00000000-0000-4000-8000-000000000066", "first": "00000000-0000-4000-8000-00000000005e"}}'),
	('1', 158, 'switches_saved', '2026-01-05 09:02:50', 'agent', '1', 'test agent', NULL, NULL, '{"off": ["run_blocked", "run_gave_up"]}'),
	('1', 159, 'work_claimed', '2026-01-05 09:02:50', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000006c", "what": {"loupe_message": "work.resume", "entry": "implement"}, "name": "laptop"}'),
	('1', 160, 'run_reported', '2026-01-05 09:02:50', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-00000000006c", "card_id": "11", "state": "preparing"}'),
	('1', 161, 'work_started', '2026-01-05 09:02:50', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000006c", "card_id": "11"}'),
	('1', 162, 'run_reported', '2026-01-05 09:02:51', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-00000000006c", "card_id": "11", "state": "failed"}'),
	('1', 163, 'work_ended', '2026-01-05 09:02:51', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000006c", "what": {"loupe_message": "work.resume", "entry": "implement"}, "state": "failed"}'),
	('1', 164, 'ask_opened', '2026-01-05 09:02:51', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000071', '{}'),
	('1', 165, 'item_opened', '2026-01-05 09:02:51', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000072', NULL, '{"number": 27, "title": {"loupe_message": "one-line", "text": {"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "worker", "kind": "implement"}, {"loupe_message": "run.not-resumed"}]}, "length": 255}, "linked": false, "has_deadline": false}'),
	('1', 166, 'ask_closed', '2026-01-05 09:02:51', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000071', '{"session_id": null}'),
	('1', 167, 'switches_saved', '2026-01-05 09:02:51', 'agent', '1', 'test agent', NULL, NULL, '{"off": ["run_gave_up"]}'),
	('1', 168, 'ask_opened', '2026-01-05 09:02:51', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000075', '{}'),
	('1', 169, 'item_opened', '2026-01-05 09:02:51', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000076', NULL, '{"number": 28, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#11", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.not-resumed"}, "heading": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Shared"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 170, 'item_closed', '2026-01-05 09:02:51', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000076', NULL, '{"number": 28, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#11", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.not-resumed"}, "heading": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Shared"}, "length": 255}, "state": "obsolete", "item_kind": "wait", "decision": null, "aborts_session": null}'),
	('1', 171, 'ask_closed', '2026-01-05 09:02:51', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000075', '{"session_id": null}'),
	('1', 172, 'bridge_changed', '2026-01-05 09:02:51', 'loupe', NULL, 'Loupe', NULL, NULL, '{"name": "laptop"}'),
	('1', 173, 'work_queued', '2026-01-05 09:02:52', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000079", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 174, 'work_claimed', '2026-01-05 09:02:52', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000079", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 175, 'run_reported', '2026-01-05 09:02:52', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000079", "card_id": "12", "state": "preparing"}'),
	('1', 176, 'work_started', '2026-01-05 09:02:52', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000079", "card_id": "12"}'),
	('1', 177, 'ask_opened', '2026-01-05 09:02:53', 'worker', '1', 'implement worker on laptop', NULL, '00000000-0000-4000-8000-00000000007c', '{}'),
	('1', 178, 'item_opened', '2026-01-05 09:02:53', 'worker', '1', 'implement worker on laptop', '00000000-0000-4000-8000-00000000007d', NULL, '{"number": 29, "title": "Publish the release notes", "linked": true, "has_deadline": false}'),
	('1', 179, 'ask_closed', '2026-01-05 09:02:53', 'worker', '1', 'implement worker on laptop', NULL, '00000000-0000-4000-8000-00000000007c', '{"session_id": "00000000-0000-4000-8000-00000000007a"}'),
	('1', 180, 'run_reported', '2026-01-05 09:02:54', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000079", "card_id": "12", "state": "succeeded"}'),
	('1', 181, 'work_ended', '2026-01-05 09:02:54', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000079", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "succeeded"}'),
	('1', 182, 'work_queued', '2026-01-05 09:02:54', 'person', '1', 'owner', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000081", "what": {"loupe_message": "work.add-entry", "entry": "lint"}}'),
	('1', 214, 'work_ended', '2026-01-05 09:05:06', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000099", "what": {"loupe_message": "work.session", "entry": "session"}, "state": "succeeded"}'),
	('1', 183, 'action_taken', '2026-01-05 09:02:54', 'person', '1', 'owner', '00000000-0000-4000-8000-00000000007d', NULL, '{"number": 29, "title": "Publish the release notes", "card_id": "12", "label": {"loupe_message": "action.add-entry"}}'),
	('1', 184, 'work_claimed', '2026-01-05 09:02:54', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000081", "what": {"loupe_message": "work.add-entry", "entry": "lint"}, "name": "laptop"}'),
	('1', 185, 'work_ended', '2026-01-05 09:02:55', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000081", "what": {"loupe_message": "work.add-entry", "entry": "lint"}, "state": "refused"}'),
	('1', 186, 'work_queued', '2026-01-05 09:02:55', 'person', '1', 'owner', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000084", "what": {"loupe_message": "work.command", "entry": "design-export"}}'),
	('1', 187, 'action_taken', '2026-01-05 09:02:55', 'person', '1', 'owner', '00000000-0000-4000-8000-00000000007d', NULL, '{"number": 29, "title": "Publish the release notes", "card_id": "12", "label": {"loupe_message": "action.run-command", "entry": "design-export", "branch": "main"}}'),
	('1', 188, 'work_claimed', '2026-01-05 09:02:55', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000084", "what": {"loupe_message": "work.command", "entry": "design-export"}, "name": "laptop"}'),
	('1', 189, 'work_started', '2026-01-05 09:02:55', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000084", "card_id": "12"}'),
	('1', 190, 'log_grew', '2026-01-05 09:02:55', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000084"}'),
	('1', 191, 'stop_wanted', '2026-01-05 09:02:56', 'person', '1', 'owner', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000084", "what": {"loupe_message": "work.command", "entry": "design-export"}}'),
	('1', 192, 'work_ended', '2026-01-05 09:02:57', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000084", "what": {"loupe_message": "work.command", "entry": "design-export"}, "state": "succeeded"}'),
	('1', 193, 'item_closed', '2026-01-05 09:02:57', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000007d', NULL, '{"number": 29, "title": "Publish the release notes", "state": "done", "item_kind": "todo", "decision": null, "aborts_session": null}'),
	('1', 194, 'work_queued', '2026-01-05 09:02:58', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000008a", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 195, 'work_claimed', '2026-01-05 09:02:58', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000008a", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 196, 'run_reported', '2026-01-05 09:02:58', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-00000000008a", "card_id": "13", "state": "preparing"}'),
	('1', 197, 'work_started', '2026-01-05 09:02:58', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000008a", "card_id": "13"}'),
	('1', 198, 'run_reported', '2026-01-05 09:02:59', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-00000000008a", "card_id": "13", "state": "blocked"}'),
	('1', 199, 'work_ended', '2026-01-05 09:02:59', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000008a", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "blocked"}'),
	('1', 200, 'ask_opened', '2026-01-05 09:02:59', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-00000000008e', '{}'),
	('1', 201, 'item_opened', '2026-01-05 09:02:59', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000008f', NULL, '{"number": 30, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#13", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 202, 'work_queued', '2026-01-05 09:03:00', 'person', '1', 'owner', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000091", "what": {"loupe_message": "work.resume", "entry": "implement"}}'),
	('1', 203, 'action_taken', '2026-01-05 09:03:00', 'person', '1', 'owner', '00000000-0000-4000-8000-00000000008f', NULL, '{"number": 30, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#13", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "card_id": null, "label": {"loupe_message": "action.resume-run"}}'),
	('1', 204, 'work_ended', '2026-01-05 09:03:01', 'person', '1', 'owner', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000091", "what": {"loupe_message": "work.resume", "entry": "implement"}, "state": "cancelled"}'),
	('1', 205, 'work_queued', '2026-01-05 09:03:02', 'person', '1', 'owner', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000093", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 206, 'action_taken', '2026-01-05 09:03:02', 'person', '1', 'owner', '00000000-0000-4000-8000-00000000008f', NULL, '{"number": 30, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#13", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "card_id": "13", "label": {"loupe_message": "action.send-agent"}}'),
	('1', 207, 'work_ended', '2026-01-05 09:03:03', 'person', '1', 'owner', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000093", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "cancelled"}'),
	('1', 208, 'work_queued', '2026-01-05 09:03:04', 'person', '1', 'owner', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000096", "what": {"loupe_message": "work.session", "entry": "session"}}'),
	('1', 209, 'action_taken', '2026-01-05 09:03:04', 'person', '1', 'owner', '00000000-0000-4000-8000-00000000008f', NULL, '{"number": 30, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#13", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "card_id": "13", "label": {"loupe_message": "action.start-session"}}'),
	('1', 210, 'work_ended', '2026-01-05 09:05:04', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000096", "what": {"loupe_message": "work.session", "entry": "session"}, "state": "expired"}'),
	('1', 211, 'work_queued', '2026-01-05 09:05:05', 'person', '1', 'owner', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000099", "what": {"loupe_message": "work.session", "entry": "session"}}'),
	('1', 212, 'action_taken', '2026-01-05 09:05:05', 'person', '1', 'owner', '00000000-0000-4000-8000-00000000008f', NULL, '{"number": 30, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#13", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "card_id": "13", "label": {"loupe_message": "action.start-session"}}'),
	('1', 213, 'work_claimed', '2026-01-05 09:05:05', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000099", "what": {"loupe_message": "work.session", "entry": "session"}, "name": "laptop"}'),
	('1', 215, 'work_queued', '2026-01-05 09:05:07', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000009f", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 216, 'work_claimed', '2026-01-05 09:05:07', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000009f", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 217, 'run_reported', '2026-01-05 09:05:07', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-00000000009f", "card_id": "14", "state": "preparing"}'),
	('1', 218, 'work_started', '2026-01-05 09:05:07', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000009f", "card_id": "14"}'),
	('1', 219, 'transcript_grew', '2026-01-05 09:05:07', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-00000000009f"}'),
	('1', 220, 'run_reported', '2026-01-05 09:05:08', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-00000000009f", "card_id": "14", "state": "succeeded"}'),
	('1', 221, 'work_ended', '2026-01-05 09:05:08', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000009f", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "succeeded"}'),
	('1', 222, 'ask_opened', '2026-01-05 09:05:08', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-0000000000a5', '{}'),
	('1', 223, 'item_opened', '2026-01-05 09:05:08', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-0000000000a6', NULL, '{"number": 31, "title": {"loupe_message": "one-line", "text": {"loupe_message": "notice.refused", "worker": {"loupe_message": "worker", "kind": "implement"}, "count": 1, "card": "#14 Refused"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 224, 'ask_closed', '2026-01-05 09:05:08', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-0000000000a5', '{"session_id": null}'),
	('1', 225, 'work_queued', '2026-01-05 09:05:09', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-0000000000a8", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 226, 'work_claimed', '2026-01-05 09:05:09', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-0000000000a8", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 227, 'run_reported', '2026-01-05 09:05:09', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-0000000000a8", "card_id": "15", "state": "preparing"}'),
	('1', 228, 'work_started', '2026-01-05 09:05:09', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-0000000000a8", "card_id": "15"}'),
	('1', 229, 'work_queued', '2026-01-05 09:05:09', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-0000000000ad", "what": {"loupe_message": "work.stage", "entry": "translate"}}'),
	('1', 230, 'run_reported', '2026-01-05 09:08:40', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-0000000000a8", "card_id": "15", "state": "lost"}'),
	('1', 231, 'work_ended', '2026-01-05 09:08:40', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-0000000000a8", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "lost"}'),
	('1', 232, 'ask_opened', '2026-01-05 09:08:40', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-0000000000af', '{}'),
	('1', 233, 'item_opened', '2026-01-05 09:08:40', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-0000000000b0', NULL, '{"number": 32, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#15", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "heading": "Its bridge stopped sending heartbeats"}, "title": "Lost"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 234, 'ask_opened', '2026-01-05 09:18:40', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-0000000000b1', '{}'),
	('1', 235, 'item_opened', '2026-01-05 09:18:40', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-0000000000b2', NULL, '{"number": 33, "title": {"loupe_message": "notice.no-bridge"}, "linked": true, "has_deadline": false}'),
	('1', 236, 'ask_closed', '2026-01-05 09:18:40', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-0000000000b1', '{"session_id": null}'),
	('1', 237, 'work_ended', '2026-01-05 09:18:41', 'person', '1', 'owner', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-0000000000ad", "what": {"loupe_message": "work.stage", "entry": "translate"}, "state": "cancelled"}'),
	('1', 238, 'bridge_changed', '2026-01-05 11:18:41', 'loupe', NULL, 'Loupe', NULL, NULL, '{"name": "laptop"}'),
	('1', 239, 'item_closed', '2026-01-05 11:18:41', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-0000000000b2', NULL, '{"number": 33, "title": {"loupe_message": "notice.no-bridge"}, "state": "obsolete", "item_kind": "notice", "decision": null, "aborts_session": null}'),
	('1', 240, 'item_replied', '2026-01-05 11:18:42', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
	('1', 241, 'bridge_changed', '2026-01-05 12:26:57', 'loupe', NULL, 'Loupe', NULL, NULL, '{"name": "laptop"}'),
	('1', 242, 'pilot_set', '2026-01-05 12:26:57', 'person', '1', 'owner', NULL, NULL, '{"did": {"loupe_message": "pilot.on"}}'),
	('1', 243, 'pilot_set', '2026-01-05 12:26:57', 'person', '1', 'owner', NULL, NULL, '{"did": {"loupe_message": "pilot.saved"}}'),
	('1', 244, 'pilot_set', '2026-01-05 12:26:57', 'person', '1', 'owner', NULL, NULL, '{"did": {"loupe_message": "pilot.session-on"}}'),
	('1', 245, 'pilot_set', '2026-01-05 12:26:57', 'person', '1', 'owner', NULL, NULL, '{"did": {"loupe_message": "pilot.session-on"}}'),
	('1', 246, 'quick_replies_saved', '2026-01-05 12:26:57', 'person', '1', 'owner', NULL, NULL, '{}'),
	('1', 247, 'quick_replies_saved', '2026-01-05 12:26:57', 'person', '1', 'owner', NULL, NULL, '{}'),
	('1', 248, 'ask_opened', '2026-01-05 12:26:57', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000c4', '{}'),
	('1', 249, 'item_opened', '2026-01-05 12:26:57', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000c5', NULL, '{"number": 34, "title": "Question 1", "linked": false, "has_deadline": false}'),
	('1', 250, 'pilot_noted', '2026-01-05 12:26:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c5', NULL, '{}'),
	('1', 251, 'pilot_noted', '2026-01-05 12:26:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c5', NULL, '{}'),
	('1', 252, 'pilot_noted', '2026-01-05 12:26:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c5', NULL, '{}'),
	('1', 253, 'pilot_noted', '2026-01-05 12:26:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c5', NULL, '{}'),
	('1', 254, 'item_closed', '2026-01-05 12:26:57', 'person', '1', 'owner', '00000000-0000-4000-8000-0000000000c5', NULL, '{"number": 34, "title": "Question 1", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
	('1', 255, 'ask_closed', '2026-01-05 12:26:57', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-0000000000c4', '{"session_id": "session"}'),
	('1', 256, 'pilot_noted', '2026-01-05 12:26:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c5', NULL, '{}'),
	('1', 257, 'pilot_set', '2026-01-05 12:26:57', 'person', '1', 'owner', NULL, NULL, '{"did": {"loupe_message": "pilot.saved"}}'),
	('1', 258, 'ask_opened', '2026-01-05 12:26:57', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000c8', '{}'),
	('1', 312, 'ask_extended', '2026-01-05 12:28:57', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000d4', '{"newly_blocking": []}'),
	('1', 259, 'item_opened', '2026-01-05 12:26:57', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000c9', NULL, '{"number": 35, "title": "Question 2", "linked": false, "has_deadline": false}'),
	('1', 260, 'pilot_noted', '2026-01-05 12:26:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c9', NULL, '{}'),
	('1', 261, 'pilot_noted', '2026-01-05 12:26:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c9', NULL, '{}'),
	('1', 262, 'pilot_noted', '2026-01-05 12:26:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c9', NULL, '{}'),
	('1', 263, 'pilot_noted', '2026-01-05 12:26:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c9', NULL, '{}'),
	('1', 264, 'item_closed', '2026-01-05 12:26:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c9', NULL, '{"number": 35, "title": "Question 2", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
	('1', 265, 'ask_closed', '2026-01-05 12:26:57', 'pilot', NULL, 'The pilot', NULL, '00000000-0000-4000-8000-0000000000c8', '{"session_id": "session"}'),
	('1', 266, 'ask_opened', '2026-01-05 12:28:57', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000cc', '{}'),
	('1', 267, 'item_opened', '2026-01-05 12:28:57', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000cd', NULL, '{"number": 36, "title": "Hidden", "linked": false, "has_deadline": false}'),
	('1', 268, 'ask_closed', '2026-01-05 12:28:57', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000cc', '{"session_id": "session"}'),
	('1', 269, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000cd', NULL, '{}'),
	('1', 270, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000cd', NULL, '{}'),
	('1', 271, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000cd', NULL, '{}'),
	('1', 272, 'hidden', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000cd', NULL, '{"number": 36, "title": "Hidden"}'),
	('1', 273, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000cd', NULL, '{}'),
	('1', 274, 'ask_opened', '2026-01-05 12:28:57', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000d0', '{}'),
	('1', 275, 'item_opened', '2026-01-05 12:28:57', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000d1', NULL, '{"number": 37, "title": "Archived", "linked": false, "has_deadline": false}'),
	('1', 276, 'ask_closed', '2026-01-05 12:28:57', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000d0', '{"session_id": "session"}'),
	('1', 277, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d1', NULL, '{}'),
	('1', 278, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d1', NULL, '{}'),
	('1', 279, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d1', NULL, '{}'),
	('1', 280, 'archived', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d1', NULL, '{"number": 37, "title": "Archived"}'),
	('1', 281, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d1', NULL, '{}'),
	('1', 282, 'ask_opened', '2026-01-05 12:28:57', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000d4', '{}'),
	('1', 283, 'item_opened', '2026-01-05 12:28:57', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000d5', NULL, '{"number": 38, "title": "Question 3", "linked": false, "has_deadline": false}'),
	('1', 284, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d5', NULL, '{}'),
	('1', 285, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d5', NULL, '{}'),
	('1', 286, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d5', NULL, '{}'),
	('1', 287, 'snoozed', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d5', NULL, '{"number": 38, "title": "Question 3", "until": "2026-01-05T13:28:57+00:00"}'),
	('1', 288, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d5', NULL, '{}'),
	('1', 289, 'pilot_noted', '2026-01-05 12:28:57', 'person', '1', 'owner', '00000000-0000-4000-8000-0000000000d5', NULL, '{}'),
	('1', 290, 'brought_back', '2026-01-05 12:28:57', 'person', '1', 'owner', '00000000-0000-4000-8000-0000000000d5', NULL, '{"number": 38, "title": "Question 3"}'),
	('1', 291, 'item_opened', '2026-01-05 12:28:57', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000d8', NULL, '{"number": 39, "title": "Question 4", "linked": false, "has_deadline": false}'),
	('1', 292, 'ask_extended', '2026-01-05 12:28:57', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000d4', '{"newly_blocking": []}'),
	('1', 293, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d8', NULL, '{}'),
	('1', 294, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d8', NULL, '{}'),
	('1', 295, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d8', NULL, '{}'),
	('1', 296, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d8', NULL, '{}'),
	('1', 297, 'item_replied', '2026-01-05 12:28:57', 'person', '1', 'owner', '00000000-0000-4000-8000-0000000000d8', NULL, '{"number": 39, "title": "Question 4"}'),
	('1', 298, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d8', NULL, '{}'),
	('1', 299, 'pilot_noted', '2026-01-05 12:28:57', 'person', '1', 'owner', '00000000-0000-4000-8000-0000000000d5', NULL, '{}'),
	('1', 300, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d5', NULL, '{}'),
	('1', 301, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d5', NULL, '{}'),
	('1', 302, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d5', NULL, '{}'),
	('1', 303, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000d5', NULL, '{}'),
	('1', 304, 'item_opened', '2026-01-05 12:28:57', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000dd', NULL, '{"number": 40, "title": "Question 5", "linked": false, "has_deadline": false}'),
	('1', 305, 'ask_extended', '2026-01-05 12:28:57', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000d4', '{"newly_blocking": []}'),
	('1', 306, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000dd', NULL, '{}'),
	('1', 307, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000dd', NULL, '{}'),
	('1', 308, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000dd', NULL, '{}'),
	('1', 309, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000dd', NULL, '{}'),
	('1', 310, 'pilot_set', '2026-01-05 12:28:57', 'person', '1', 'owner', NULL, NULL, '{"did": {"loupe_message": "pilot.saved"}}'),
	('1', 311, 'item_opened', '2026-01-05 12:28:57', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000e0', NULL, '{"number": 41, "title": "Over the cap", "linked": false, "has_deadline": false}'),
	('1', 314, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000e0', NULL, '{}'),
	('1', 315, 'pilot_set', '2026-01-05 12:28:57', 'person', '1', 'owner', NULL, NULL, '{"did": {"loupe_message": "pilot.saved"}}'),
	('1', 316, 'item_opened', '2026-01-05 12:28:57', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000e3', NULL, '{"number": 42, "title": "Question 6", "linked": false, "has_deadline": false}'),
	('1', 317, 'ask_extended', '2026-01-05 12:28:57', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000d4', '{"newly_blocking": []}'),
	('1', 318, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000e3', NULL, '{}'),
	('1', 319, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000e3', NULL, '{}'),
	('1', 320, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000e3', NULL, '{}'),
	('1', 321, 'pilot_noted', '2026-01-05 12:28:57', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000e3', NULL, '{}'),
	('1', 322, 'github_saved', '2026-01-05 12:28:58', 'person', '1', 'owner', NULL, NULL, '{"commands": "on"}'),
	('1', 323, 'ask_opened', '2026-01-05 12:28:58', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000e7', '{}'),
	('1', 324, 'item_opened', '2026-01-05 12:28:58', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000e8', NULL, '{"number": 43, "title": "Merge it", "linked": true, "has_deadline": true}'),
	('1', 325, 'item_closed', '2026-01-05 12:30:03', 'person', NULL, '@reviewer on GitHub', '00000000-0000-4000-8000-0000000000e8', NULL, '{"number": 43, "title": "Merge it", "state": "answered", "item_kind": "approval", "decision": "approved", "aborts_session": null}'),
	('1', 326, 'ask_closed', '2026-01-05 12:30:03', 'person', NULL, '@reviewer on GitHub', NULL, '00000000-0000-4000-8000-0000000000e7', '{"session_id": "merging"}'),
	('1', 327, 'ask_opened', '2026-01-05 12:30:03', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-0000000000ea', '{}'),
	('1', 328, 'item_opened', '2026-01-05 12:30:03', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-0000000000eb', NULL, '{"number": 44, "title": {"loupe_message": "notice.github"}, "linked": false, "has_deadline": false}'),
	('1', 329, 'ask_closed', '2026-01-05 12:30:03', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-0000000000ea', '{"session_id": null}'),
	('1', 330, 'ask_opened', '2026-01-05 12:30:03', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-0000000000ed', '{}'),
	('1', 331, 'item_opened', '2026-01-05 12:30:03', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-0000000000ee', NULL, '{"number": 45, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#17", "headline": {"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}}, "title": "On GitHub"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 332, 'item_revised', '2026-01-05 12:31:03', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-0000000000eb', NULL, '{"number": 44, "title": {"loupe_message": "notice.github"}, "revision": 2, "unlinked": [], "has_deadline": false}'),
	('1', 333, 'destination_added', '2026-01-05 12:46:03', 'person', '1', 'owner', NULL, NULL, '{"name": "JSON", "destination_kind": "notification"}'),
	('1', 334, 'destination_removed', '2026-01-05 12:46:03', 'person', '1', 'owner', NULL, NULL, '{"name": "JSON", "destination_kind": "notification"}'),
	('1', 335, 'destination_added', '2026-01-05 12:46:03', 'person', '1', 'owner', NULL, NULL, '{"name": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "destination_kind": "notification"}'),
	('1', 336, 'ask_opened', '2026-01-05 12:46:04', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000f3', '{}'),
	('1', 337, 'item_opened', '2026-01-05 12:46:04', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000f4', NULL, '{"number": 46, "title": "Rings", "linked": false, "has_deadline": false}'),
	('1', 338, 'item_opened', '2026-01-05 12:46:04', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000f5', NULL, '{"number": 47, "title": "For the digest", "linked": false, "has_deadline": false}'),
	('1', 339, 'destination_added', '2026-01-05 12:46:05', 'person', '1', 'owner', NULL, NULL, '{"name": "service.invalid", "destination_kind": "webhook"}'),
	('1', 340, 'item_replied', '2026-01-05 12:46:06', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
	('1', 341, 'destination_added', '2026-01-05 12:46:07', 'person', '1', 'owner', NULL, NULL, '{"name": "service.invalid 2", "destination_kind": "webhook"}'),
	('1', 342, 'item_replied', '2026-01-05 12:46:08', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
	('1', 343, 'hours_saved', '2026-01-05 12:46:08', 'person', '1', 'owner', NULL, NULL, '{}'),
	('1', 344, 'bridge_changed', '2026-01-05 12:46:08', 'loupe', NULL, 'Loupe', NULL, NULL, '{"name": "laptop"}'),
	('1', 345, 'ask_opened', '2026-01-05 12:46:08', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000fd', '{}'),
	('1', 346, 'item_opened', '2026-01-05 12:46:08', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000fe', NULL, '{"number": 48, "title": "Snoozed", "linked": false, "has_deadline": false}'),
	('1', 347, 'snoozed', '2026-01-05 12:46:09', 'person', '1', 'owner', '00000000-0000-4000-8000-0000000000fe', '00000000-0000-4000-8000-0000000000fd', '{"number": 48, "title": "Snoozed", "until": "2026-01-05T13:46:09+00:00"}'),
	('1', 348, 'woken', '2026-01-05 12:46:10', 'person', '1', 'owner', '00000000-0000-4000-8000-0000000000fe', '00000000-0000-4000-8000-0000000000fd', '{"number": 48, "title": "Snoozed", "until": null}'),
	('1', 349, 'snoozed', '2026-01-05 12:46:11', 'person', '1', 'owner', '00000000-0000-4000-8000-0000000000fe', '00000000-0000-4000-8000-0000000000fd', '{"number": 48, "title": "Snoozed", "until": "2026-01-06T09:00:00+00:00"}'),
	('1', 350, 'ask_opened', '2026-01-05 12:46:11', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000ff', '{}'),
	('1', 351, 'item_opened', '2026-01-05 12:46:11', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000100', NULL, '{"number": 49, "title": "Merge", "linked": false, "has_deadline": true}'),
	('1', 352, 'ask_opened', '2026-01-05 12:46:11', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000101', '{}'),
	('1', 353, 'item_opened', '2026-01-05 12:46:11', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000102', NULL, '{"number": 50, "title": "Still open", "linked": false, "has_deadline": false}'),
	('1', 354, 'item_opened', '2026-01-05 12:46:11', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000103', NULL, '{"number": 51, "title": "Question 7", "linked": false, "has_deadline": false}'),
	('1', 355, 'ask_extended', '2026-01-05 12:46:11', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000d4', '{"newly_blocking": []}'),
	('1', 356, 'pilot_noted', '2026-01-05 12:46:11', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-000000000103', NULL, '{}'),
	('1', 357, 'pilot_noted', '2026-01-05 12:46:11', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-000000000103', NULL, '{}'),
	('1', 358, 'pilot_noted', '2026-01-05 12:46:11', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-000000000103', NULL, '{}'),
	('1', 359, 'pilot_noted', '2026-01-05 12:46:11', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-000000000103', NULL, '{}'),
	('1', 360, 'work_queued', '2026-01-05 12:46:12', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000010a", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 361, 'work_claimed', '2026-01-05 12:46:12', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000010a", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 362, 'run_reported', '2026-01-05 12:46:12', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-00000000010a", "card_id": "18", "state": "preparing"}'),
	('1', 363, 'work_started', '2026-01-05 12:46:12', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000010a", "card_id": "18"}'),
	('1', 364, 'ask_opened', '2026-01-05 12:46:13', 'worker', '1', 'implement worker on laptop', NULL, '00000000-0000-4000-8000-00000000010d', '{}'),
	('1', 365, 'item_opened', '2026-01-05 12:46:13', 'worker', '1', 'implement worker on laptop', '00000000-0000-4000-8000-00000000010e', NULL, '{"number": 52, "title": "Which format?", "linked": true, "has_deadline": false}'),
	('1', 366, 'run_reported', '2026-01-05 12:46:14', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-00000000010a", "card_id": "18", "state": "waiting-for-person"}'),
	('1', 367, 'work_ended', '2026-01-05 12:46:14', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000010a", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "waiting-for-person"}'),
	('1', 368, 'work_queued', '2026-01-05 12:46:15', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000112", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 369, 'work_claimed', '2026-01-05 12:46:15', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000112", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 370, 'run_reported', '2026-01-05 12:46:15', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000112", "card_id": "18", "state": "preparing"}'),
	('1', 371, 'work_started', '2026-01-05 12:46:15', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000112", "card_id": "18"}'),
	('1', 372, 'ask_opened', '2026-01-05 12:46:15', 'worker', '1', 'implement worker on laptop', NULL, '00000000-0000-4000-8000-000000000115', '{}'),
	('1', 373, 'item_joined', '2026-01-05 12:46:15', 'worker', '1', 'implement worker on laptop', '00000000-0000-4000-8000-00000000010e', '00000000-0000-4000-8000-000000000115', '{"number": 52, "title": "Which format?"}'),
	('1', 374, 'run_reported', '2026-01-05 12:46:16', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000112", "card_id": "18", "state": "succeeded"}'),
	('1', 375, 'work_ended', '2026-01-05 12:46:16', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000112", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "succeeded"}'),
	('1', 376, 'work_queued', '2026-01-05 12:46:17', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000011a", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 377, 'work_claimed', '2026-01-05 12:46:17', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000011a", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 378, 'run_reported', '2026-01-05 12:46:17', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-00000000011a", "card_id": "19", "state": "preparing"}'),
	('1', 379, 'work_started', '2026-01-05 12:46:17', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000011a", "card_id": "19"}'),
	('1', 380, 'work_queued', '2026-01-05 12:46:17', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000011f", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 381, 'work_claimed', '2026-01-05 12:46:17', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000011f", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 382, 'run_reported', '2026-01-05 12:46:17', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-00000000011f", "card_id": "20", "state": "preparing"}'),
	('1', 383, 'ask_opened', '2026-01-05 12:46:17', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000123', '{}'),
	('1', 384, 'item_opened', '2026-01-05 12:46:17', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000124', NULL, '{"number": 53, "title": "Plan it?", "linked": true, "has_deadline": false}'),
	('1', 385, 'work_queued', '2026-01-05 12:46:18', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000126", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 386, 'work_claimed', '2026-01-05 12:46:18', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000126", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 387, 'run_reported', '2026-01-05 12:46:18', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000126", "card_id": "22", "state": "preparing"}'),
	('1', 388, 'work_started', '2026-01-05 12:46:18', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000126", "card_id": "22"}'),
	('1', 389, 'item_closed', '2026-01-05 12:48:19', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000010e', NULL, '{"number": 52, "title": "Which format?", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
	('1', 390, 'ask_closed', '2026-01-05 12:48:19', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000010d', '{"session_id": "00000000-0000-4000-8000-00000000010b"}'),
	('1', 391, 'ask_closed', '2026-01-05 12:48:19', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000115', '{"session_id": "00000000-0000-4000-8000-000000000113"}'),
	('1', 392, 'work_queued', '2026-01-05 12:48:19', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000012a", "what": {"loupe_message": "work.resume", "entry": "implement"}}'),
	('1', 393, 'resume_skipped', '2026-01-05 12:48:19', 'loupe', NULL, 'Loupe', NULL, NULL, '{"text": {"loupe_message": "work.resume-skipped", "session": "00000000-0000-4000-8000-000000000113", "first": "00000000-0000-4000-8000-00000000010b"}}'),
	('1', 394, 'item_closed', '2026-01-05 12:48:20', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000124', NULL, '{"number": 53, "title": "Plan it?", "state": "answered", "item_kind": "workflow", "decision": null, "aborts_session": null}'),
	('1', 395, 'ask_closed', '2026-01-05 12:48:20', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000123', '{"session_id": null}'),
	('1', 396, 'run_reported', '2026-01-05 12:48:21', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000126", "card_id": "22", "state": "succeeded"}'),
	('1', 397, 'work_ended', '2026-01-05 12:48:21', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000126", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "succeeded"}'),
	('1', 398, 'ask_opened', '2026-01-05 12:48:21', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000012c', '{}'),
	('1', 399, 'item_opened', '2026-01-05 12:48:21', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000012d', NULL, '{"number": 54, "title": "Rings later", "linked": false, "has_deadline": false}'),
	('1', 400, 'item_closed', '2026-01-05 12:48:22', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000012d', NULL, '{"number": 54, "title": "Rings later", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
	('1', 401, 'ask_closed', '2026-01-05 12:48:22', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000012c', '{"session_id": "last"}'),
	('1', 402, 'run_reported', '2026-01-05 12:48:23', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "the host''s own", "card_id": "21", "state": "succeeded"}'),
	('1', 403, 'item_opened', '2026-01-05 12:48:23', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000012e', NULL, '{"number": 55, "title": "For the pilot", "linked": false, "has_deadline": false}'),
	('1', 404, 'ask_extended', '2026-01-05 12:48:23', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000d4', '{"newly_blocking": []}'),
	('1', 405, 'pilot_noted', '2026-01-05 12:48:23', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-00000000012e', NULL, '{}');
INSERT INTO public.loupe_inbox_first_result VALUES
	('06073cfd4e60abbb83ced07a3a740417', '1', '0e1ae50025ecc8802c11ef42b349d613', '2026-01-05 09:02:20', '\x78014d904d4ec4300c85af6279c3a63f1421842a2116b061c501104299d64cc3b871d538744688bbe3b430220b47f173bef7922feca9f3d14bc016270abd0f7b2c308812b6213117c8f4496caa8b87f2ddcf514d9f139f75af343ef53670f9bbcabc97d7b9dce6928fdbbabac9ec34ee68c6b6690a4c73260faa535bd72c9de341a2d63eece4584fb37c50a7b16eeeb3c75dd364679ad853c4f6e5b5c04831475fdd477730aae1e9a8c67c9470a1d00be8e0239c482b7870ccb0a2df16e71516afc3266f4f8014d4b3750872033a163328722380f992d36ddc62f2bfdbe714153c073ead80bf5f051b950598d4424882bd801bc8f5157eff0011c27cfb'),
	('ebb6b65d72c974756e3616f0efd115ea', '1', '52f1cdea807442382137aaf04c7e245a', '2026-01-05 09:02:21', '\x78014d904d4ec4300c85af6279c3a63fb46231aa8458c08615074008655a33cd8c1b578d4b6784b83b4e0b23b270143fe77b2ff9c28e5a1fbd046c70a4d0f970c00c8328611366e60c993e894d75f1947ff829aae9d3cc57dd2b0dcf9d0ddcfeae3cedf95d2abb54d2715bf52eb1e7614f1336559de13c2572af3a3665c9d23aee256ae9c35ecee538c9915a8d65f5903ceeab3a39d3c89e2236af6f19468a29faea3eb893510d4f6735e693841b854e407b1fe1425ac0a3638615fdbe38afb078ed37797b02cc413d5b872035a06531832c3502982f39ddc62d26ffbb7d4d51c04be0cb0af8fb55b0515980492d84cc7010703db9aec0ef1f15a77cff'),
	('d108ba0adb686bffc6ca021cb289b35a', '1', '2d67714241a5cb302b7b93029cb4a257', '2026-01-05 09:02:22', '\x78014d90c14ec3300c865fc5f2854bbb52c60155421ce0c28907400865ad59b3b971d5387413e2dd715a98c8c151fc3bdfff275fd851eba397800d8e143a1ff6586010256c42622e90e993d854178fe5879fa29a3e25bee85e6978ee6ce0fa7795792f6f73b9cb251fd775e3323b0d3b9ab0a9b705a629937bd5b1a92a96d6712f512b1f7672aac6490ed46aacea87ec715f6fb3338dec2962f3fa5660a498a32fee833b1ad5f07452633e49b852e804b4f711cea41b7874ccb0a0df67e71566affd2aaf4f8014d4b3750872035a163328722380f992d375dc62f2bfdb97141b78097c5e007fbf0a362a3330a98590047b01d793eb36f8fd0342607d2a'),
	('72f37c18219ee0c148e45c02d75ff541', '1', '89740175f96e6b92b7fea70313ddb378', '2026-01-05 12:46:11', '\x78014d50cb4ec4300cfc15cb172e7dadd4035b0971800b273e0021946d4d1b70932a71e8ae10ff4edc02c20747997166c6f9c4817a1bad77d8e1426eb06ec4029d17c2ce25e602993e88336be27bf96a4394cc87c499c799c248309a3c5ca0159a1f868c363f55ea59b6daaeb5e975ab43d3a8479a4f14b06b8f05a6a00e93c8d2d535fbdef0e4a3d4d69dfcb95e827fa35e627db8558f9bf6a80968614b11bba7e70223455d6173d73483cad359b2e6bd7757028307996c840b490577861936e997d55881d5cab4d3fb0a909c58ce088102d0b3cf0685020eb22f19d9c7734cfef7fa2f45058f8e2f9bc0efef421ef52b30490ee1138c1ecc4466a8f0eb1bb4097f59'),
	('3870b08b1c38b814786eb3d9f767acb5', '1', 'e3eba016daad01e929f7fc0dae01ce0c', '2026-01-05 12:46:11', '\x7801ed93c14ec3300c407f05f9dca9edb44d2812428c131c36a44d1c401cb2d6ac61595212970d21fe1dbbed366e70e0480e69edd88e633f7f808e9b9b121464fd1ac8773092ed5c3611db95673924103146e35deb526b32e888b5b8277425729c676d232650581fbf8986701b413d7e80fcfdf6be214776cd768501d4384b60639c64fada6024ce814f7d306be358a7d75d2264c822cb0b32d69ef91ac52a922651f6e2cafa8243ad41516838d70dbe83728db509047c33f23c5079024db0ec5411d52a4dd947dbca474a8d5bf97d5a07ff8205c534bf94275d8c33bea808c8379557c47ec36c381964f9201b2ff3a11a4d549e3fb04953973f9974b593205d52850ee5ac2d8394f0e9f3e9d485ffb2fe595919a65aa8921ac3f5e29e7b75bb98cfa0adb6e55663393f1ab052bbb8c3b064f28f7d12e6675e503bd184bb835462d1b37538adadc1b6a5025eacbd4cd0b20abe5957572dcf87693a9e4edfef8cf57c633f664c6107ac66547bddce505506bd73d31e6b0166eb032efad1eda069ad3fbf00ec3640df');
INSERT INTO public.loupe_inbox_flag VALUES
	('inbox.enabled', 1),
	('live_updates.enabled', 0),
	('inbox.session_prompt_max_length', 3000),
	('bridge.heartbeat_interval_seconds', 45),
	('pilot.enabled', 1);
INSERT INTO public.loupe_inbox_following VALUES
	('laptop-id', '1', '{"folder": "/code/shop", "branch": "main", "worktrees": {"fix": "/code/shop-fix", "main": "/code/shop"}, "exclusive": null}');
INSERT INTO public.loupe_inbox_github_comment VALUES
	('IC_3', '2026-01-05 12:30:03', NULL);
INSERT INTO public.loupe_inbox_github_pace VALUES
	(1, 5, '2026-01-05 12:33:03', '{"loupe_message": "github.status", "status": 401}');
INSERT INTO public.loupe_inbox_github_project VALUES
	('1', '2026-01-05 12:28:58', '["agent-login"]', '[{"loupe_message": "github.token", "ref": "acme/shop#1"}]');
INSERT INTO public.loupe_inbox_github_reading VALUES
	('acme/shop', 404, NULL, '2026-01-05 12:31:03', NULL, 'token', NULL, NULL, NULL, NULL, NULL),
	('acme/shop', 1, '2026-01-05 12:48:23', '2026-01-05 12:31:03', '2026-01-05 12:30:03', 'token', '{"head_sha": "1b6453892473a467d07372d45eb05abc2031647a", "state": "open", "draft": false, "checks": "passed", "merge": "mergeable", "review": "approved", "changes_requested_at": null, "changed_since_approval": true, "merges_unapproved": false}', '1b6453892473a467d07372d45eb05abc2031647a', '2026-01-05 12:30:03', 'da4b9237bacccdf19c0760cab7aec4a8359010b0', '2026-01-05 12:29:03');
INSERT INTO public.loupe_inbox_item VALUES
	('00000000-0000-4000-8000-000000000009', '1', 2, 'agent', 'first', NULL, NULL, 1, '4976835b9419b8fa7f044368e812cf25', 'todo', 'declined', true, '2026-01-05 09:00:03', '2026-01-05 09:00:06', NULL, NULL, '2026-01-05 09:00:06', 22, NULL, false, true, NULL, NULL, NULL, NULL, NULL, '1', 'owner', false, false, 'Publish the release notes', NULL, NULL, NULL, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻', NULL, '', false, NULL),
	('00000000-0000-4000-8000-000000000008', '1', 1, 'agent', 'first', NULL, 'format', 2, 'b8425f64b8e09b0e68f247cef7426797', 'question', 'answered', true, '2026-01-05 09:00:01', '2026-01-05 09:00:07', NULL, NULL, '2026-01-05 09:00:07', 23, 1, true, true, NULL, NULL, NULL, '[0, 1]', NULL, '1', 'owner', false, false, 'Export 注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', NULL, '["\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "JSON"]', '["\u8868", "{}"]', NULL, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻', false, NULL),
	('00000000-0000-4000-8000-00000000000d', '1', 3, 'agent', 'unread', NULL, NULL, 1, '1c375d9aa4f635e5af978441c282435e', 'question', 'answered', true, '2026-01-05 09:00:08', '2026-01-05 09:00:09', NULL, NULL, '2026-01-05 09:00:09', 29, NULL, false, true, NULL, NULL, NULL, '[0]', NULL, '1', 'test agent', true, false, 'Answered through an agent', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-00000000000f', '1', 4, 'agent', 'worker', NULL, NULL, 1, '33f4833fad9cd6f3600cbb226869cb04', 'todo', 'withdrawn', false, '2026-01-05 09:00:10', '2026-01-05 09:00:10', NULL, NULL, '2026-01-05 09:00:10', 34, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Withdrawn', NULL, NULL, NULL, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', NULL, '', false, NULL),
	('00000000-0000-4000-8000-000000000011', '1', 5, 'agent', 'worker', NULL, NULL, 1, '0cbbe2a828404397eac552069817f455', 'update', 'done', false, '2026-01-05 09:00:11', '2026-01-05 09:00:12', NULL, NULL, '2026-01-05 09:00:12', 38, NULL, false, true, NULL, NULL, NULL, NULL, NULL, '1', 'owner', false, false, 'The nightly build passed', NULL, NULL, NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-000000000013', '1', 6, 'agent', 'worker', NULL, NULL, 1, '60d3ec7f96fafab8abf64b090c7aced3', 'question', 'expired', true, '2026-01-05 09:00:13', '2026-01-05 09:02:13', NULL, NULL, '2026-01-05 09:02:13', 41, NULL, false, true, '2026-01-05 09:01:13', '[1]', NULL, '[1]', NULL, NULL, NULL, false, false, 'Expires to its default', NULL, '["CSV", "JSON"]', NULL, NULL, '{"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "closed.deadline"}, {"loupe_message": "closed.defaults"}]}', NULL, '', false, NULL),
	('00000000-0000-4000-8000-000000000017', '1', 7, 'agent', 'worker', NULL, NULL, 1, 'b7dc95511615c6ee162ecd7ae495f101', 'question', 'obsolete', true, '2026-01-05 09:02:14', '2026-01-05 09:02:16', NULL, NULL, '2026-01-05 09:02:16', 45, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Obsolete', NULL, '["CSV", "JSON"]', NULL, NULL, '{"loupe_message": "closed.card-deleted"}', NULL, '', false, NULL),
	('00000000-0000-4000-8000-00000000001a', '1', 8, 'agent', 'worker', NULL, NULL, 1, '89ba2408edd9857fd671a74eef378f86', 'review', 'answered', false, '2026-01-05 09:02:17', '2026-01-05 09:02:17', NULL, NULL, '2026-01-05 09:02:17', 50, NULL, false, true, NULL, NULL, NULL, NULL, NULL, '1', 'owner', false, false, 'Review the design', '{"target_kind": "document", "target_label": "Tech design", "document_id": "2", "verdict_when_asked": null, "verdict": "approved", "note": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb", "reviewer_id": "1", "reviewer_name": "owner", "submitted_at": "2026-01-05T09:02:17+00:00", "reviewed_version_number": 3, "verdict_id": "v1", "withdrawal": {"withdrawn_by_id": "2", "withdrawn_by_name": "responder", "withdrawn_at": "2026-01-05T09:02:17+00:00"}}', NULL, NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-000000000021', '1', 9, 'agent', 'worker', NULL, NULL, 1, '308dc37639cc7d26831cd49a8eff7086', 'review', 'answered', false, '2026-01-05 09:02:18', '2026-01-05 09:02:19', NULL, NULL, '2026-01-05 09:02:19', 55, NULL, false, true, NULL, NULL, NULL, NULL, NULL, '1', 'owner', false, false, 'Review the change', '{"target_kind": "pull-request", "target_label": "Pull request #41", "pull_request_id": "1", "head_sha": "a1", "verdict": "changes-requested", "note": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "reviewer_id": "1", "reviewer_name": "owner", "submitted_at": "2026-01-05T09:02:19+00:00"}', NULL, NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-000000000023', '1', 10, 'agent', 'worker', NULL, NULL, 1, 'c568bdb463c76c2b03885ed76066b7b2', 'review', 'open', false, '2026-01-05 09:02:20', '2026-01-05 09:02:20', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Still to review', '{"target_kind": "document", "target_label": "Plan", "document_id": "3", "verdict_when_asked": null}', NULL, NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-000000000026', '1', 11, 'agent', 'maker', NULL, NULL, 1, '9e3a85f293e3fcd2abaefc902c817111', 'approval', 'answered', true, '2026-01-05 09:02:20', '2026-01-05 09:02:21', NULL, NULL, '2026-01-05 09:02:21', 61, NULL, false, true, NULL, NULL, '{"level": "ask-first", "rule": null}', NULL, 'approved', '1', 'owner', false, false, 'Deploy', NULL, NULL, NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-000000000028', '1', 12, 'agent', 'maker', NULL, NULL, 1, 'ae519c0d30db2e3dbd1092a9e4f77076', 'approval', 'answered', true, '2026-01-05 09:02:21', '2026-01-05 09:02:22', NULL, NULL, '2026-01-05 09:02:22', 66, NULL, false, true, NULL, NULL, '{"level": "ask-first", "rule": null}', NULL, 'approved', '1', 'owner', false, false, 'Deploy', NULL, NULL, NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-00000000002a', '1', 13, 'agent', 'maker', NULL, NULL, 1, '01bed118306699ffe422981cc4983848', 'approval', 'answered', true, '2026-01-05 09:02:22', '2026-01-05 09:02:24', NULL, NULL, '2026-01-05 09:02:24', 75, NULL, false, true, NULL, NULL, '{"level": "ask-first", "rule": null}', NULL, 'steered', '1', 'owner', false, false, 'Deploy', NULL, NULL, NULL, NULL, NULL, 'Not that one', '', false, NULL),
	('00000000-0000-4000-8000-00000000002c', '1', 14, 'agent', 'worker', NULL, NULL, 1, '293f73112f2fcef3d54d8451ad5ab499', 'approval', 'answered', true, '2026-01-05 09:02:25', '2026-01-05 09:02:26', NULL, NULL, '2026-01-05 09:02:26', 79, NULL, false, true, NULL, NULL, NULL, NULL, 'approved', '1', 'owner', false, false, 'Deploy to staging', NULL, NULL, NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-00000000002e', '1', 15, 'agent', 'worker', NULL, NULL, 1, '7a14e5dbec6be4dc7e9a723bfe23acfc', 'approval', 'answered', true, '2026-01-05 09:02:27', '2026-01-05 09:02:28', NULL, NULL, '2026-01-05 09:02:28', 83, NULL, false, true, NULL, NULL, NULL, NULL, 'steered', '1', 'owner', false, false, 'Deploy to production', NULL, NULL, NULL, NULL, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻', '', false, NULL),
	('00000000-0000-4000-8000-000000000030', '1', 16, 'agent', 'session', NULL, NULL, 1, 'e7815f05ec1ef2672fdf982390b2e2fc', 'update', 'open', false, '2026-01-05 09:02:28', '2026-01-05 09:02:28', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, '{"level": "notify", "rule": null}', NULL, NULL, NULL, NULL, false, false, 'Edited a file', NULL, NULL, NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-000000000032', '1', 17, 'agent', 'session', NULL, NULL, 1, 'a0251af2f3c0b304380e79864fbcdb75', 'approval', 'declined', true, '2026-01-05 09:02:28', '2026-01-05 09:02:29', NULL, NULL, '2026-01-05 09:02:29', 92, NULL, false, true, '2026-01-08 09:02:28', NULL, '{"level": "ask-first", "rule": "merge gate", "aborts": true}', NULL, 'denied', '1', 'owner', false, false, 'Merge', NULL, NULL, NULL, NULL, NULL, 'Not today', '', false, NULL),
	('00000000-0000-4000-8000-000000000034', '2', 1, 'agent', 'first', NULL, NULL, 1, '73ab661bf62f8cc3e36307b744d16787', 'question', 'open', true, '2026-01-05 09:02:30', '2026-01-05 09:02:30', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Welches Haus?', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, '注文', false, NULL),
	('00000000-0000-4000-8000-000000000035', '2', 2, 'agent', 'first', NULL, NULL, 1, '0a5f5d2a3de45d258d60774b9f19629f', 'todo', 'open', false, '2026-01-05 09:02:30', '2026-01-05 09:02:30', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Rechnungen prüfen', NULL, NULL, NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-000000000038', '1', 18, 'loupe', NULL, '4', NULL, 1, '', 'wait', 'open', true, '2026-01-05 09:02:30', '2026-01-05 09:02:30', NULL, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#4", "headline": {"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "41"}, "news": {"loupe_message": "pull-request.ready"}}, "title": "Waits twice"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.document.reason", "title": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "version": "1", "card": "4"}, {"loupe_message": "wait.pull-request.reason", "name": {"loupe_message": "pull-request", "number": "41"}, "news": {"loupe_message": "pull-request.ready"}, "card": "4"}]}', false, NULL),
	('00000000-0000-4000-8000-00000000003b', '1', 19, 'loupe', NULL, '5', NULL, 1, '', 'wait', 'done', true, '2026-01-05 09:02:30', '2026-01-05 09:02:31', NULL, NULL, '2026-01-05 09:02:31', 99, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#5", "headline": {"loupe_message": "wait.pause", "why": "fix-limit"}, "title": "Paused"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.pause.reason", "why": "fix-limit", "card": "5"}]}', false, NULL),
	('00000000-0000-4000-8000-0000000000b2', '1', 33, 'loupe', NULL, NULL, 'no-bridge', 1, '', 'notice', 'obsolete', false, '2026-01-05 09:18:40', '2026-01-05 11:18:41', NULL, NULL, '2026-01-05 11:18:41', 239, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "notice.no-bridge"}', NULL, NULL, NULL, NULL, '{"loupe_message": "closed.work-ended"}', NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "notice.no-bridge.cause"}, "- #16 Unwanted", {"loupe_message": "notice.no-bridge.advice"}]}', false, NULL),
	('00000000-0000-4000-8000-000000000045', '1', 20, 'loupe', NULL, '6', NULL, 1, '', 'wait', 'obsolete', true, '2026-01-05 09:02:32', '2026-01-05 09:02:32', NULL, NULL, '2026-01-05 09:02:32', 104, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#6", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.blocked"}, "heading": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Finished"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "card": "6"}, "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\tمرحبا é 👩‍💻"]}', false, NULL),
	('00000000-0000-4000-8000-000000000049', '1', 21, 'loupe', NULL, '7', NULL, 1, '', 'wait', 'obsolete', true, '2026-01-05 09:02:33', '2026-01-05 09:02:35', NULL, NULL, '2026-01-05 09:02:35', 109, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#7", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "heading": ""}, "title": "Deleted"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "summary": "", "card": "7"}]}', false, NULL),
	('00000000-0000-4000-8000-00000000004d', '1', 22, 'loupe', NULL, '8', NULL, 1, '', 'wait', 'obsolete', true, '2026-01-05 09:02:36', '2026-01-05 09:02:36', NULL, NULL, '2026-01-05 09:02:36', 115, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#8", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "heading": ""}, "title": "Silenced"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "summary": "", "card": "8"}]}', false, NULL),
	('00000000-0000-4000-8000-000000000051', '1', 23, 'loupe', NULL, '9', NULL, 1, '', 'wait', 'declined', true, '2026-01-05 09:02:37', '2026-01-05 09:02:37', NULL, NULL, '2026-01-05 09:02:37', 120, NULL, false, false, NULL, NULL, NULL, NULL, NULL, '1', 'test agent', true, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#9", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.blocked"}, "heading": ""}, "title": "Dismissed"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "", "card": "9"}]}', false, NULL),
	('00000000-0000-4000-8000-000000000055', '1', 24, 'loupe', NULL, '10', 'unplanned-child', 1, '', 'workflow', 'answered', true, '2026-01-05 09:02:42', '2026-01-05 09:02:43', NULL, NULL, '2026-01-05 09:02:43', 129, NULL, false, false, NULL, NULL, NULL, '[0]', NULL, '1', 'owner', false, false, 'Plan it?', NULL, '["Plan", "Detach"]', NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-000000000059', '1', 25, 'loupe', NULL, '10', 'unplanned-child', 1, '', 'workflow', 'answered', true, '2026-01-05 09:02:43', '2026-01-05 09:02:44', NULL, NULL, '2026-01-05 09:02:44', 134, NULL, false, false, NULL, NULL, NULL, '[1]', NULL, '1', 'owner', false, false, 'Plan it?', NULL, '["Plan", "Detach"]', NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-000000000061', '1', 26, 'agent', '00000000-0000-4000-8000-00000000005e', NULL, NULL, 1, '47b3af96fd2146728cb14bb4e6e1513d', 'question', 'answered', true, '2026-01-05 09:02:46', '2026-01-05 09:02:50', NULL, NULL, '2026-01-05 09:02:50', 153, NULL, false, true, NULL, NULL, NULL, '[0]', NULL, '1', 'test agent', true, false, 'Which format?', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-000000000072', '1', 27, 'loupe', NULL, NULL, 'stranded 00000000-0000-4000-8000-00000000005e', 1, '', 'notice', 'open', false, '2026-01-05 09:02:51', '2026-01-05 09:02:51', NULL, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "worker", "kind": "implement"}, {"loupe_message": "run.not-resumed"}]}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "notice.failed-resume", "session": "00000000-0000-4000-8000-00000000005e", "how": {"loupe_message": "resume.failed"}, "output": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\tمرحبا é 👩‍💻"}', false, NULL),
	('00000000-0000-4000-8000-000000000076', '1', 28, 'loupe', NULL, '11', NULL, 1, '', 'wait', 'obsolete', true, '2026-01-05 09:02:51', '2026-01-05 09:02:51', NULL, NULL, '2026-01-05 09:02:51', 170, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#11", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.not-resumed"}, "heading": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Shared"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "resume.failed"}, "summary": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "card": "11"}, "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\tمرحبا é 👩‍💻"]}', false, NULL),
	('00000000-0000-4000-8000-00000000007d', '1', 29, 'agent', '00000000-0000-4000-8000-00000000007a', NULL, NULL, 1, '7fc85cb0d17c6aaf50a1c1db7153cb43', 'todo', 'done', false, '2026-01-05 09:02:53', '2026-01-05 09:02:57', NULL, NULL, '2026-01-05 09:02:57', 193, NULL, false, true, NULL, NULL, NULL, NULL, NULL, '1', 'owner', false, false, 'Publish the release notes', NULL, NULL, NULL, '[{"action": "run-command", "reason": "The export is out of date", "recommended": true, "command": {"entry": "design-export", "params": {"name": "logo"}}}, {"action": "run-command", "reason": "The export is out of date", "recommended": true, "command": {"entry": "lint", "params": {}}, "proposed_entry": "action: command\nrun: [make, lint]"}]', '{"loupe_message": "closed.command-succeeded", "entry": "design-export"}', NULL, '', false, NULL),
	('00000000-0000-4000-8000-00000000008f', '1', 30, 'loupe', NULL, '13', NULL, 1, '', 'wait', 'open', true, '2026-01-05 09:02:59', '2026-01-05 09:02:59', NULL, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#13", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "No network", "card": "13"}, "No network"]}', false, NULL),
	('00000000-0000-4000-8000-0000000000a6', '1', 31, 'loupe', NULL, NULL, 'refused 14', 1, '', 'notice', 'open', false, '2026-01-05 09:05:08', '2026-01-05 09:05:08', NULL, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "notice.refused", "worker": {"loupe_message": "worker", "kind": "implement"}, "count": 1, "card": "#14 Refused"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "notice.refused.body", "calls": ["git commit"]}', false, NULL),
	('00000000-0000-4000-8000-0000000000b0', '1', 32, 'loupe', NULL, '15', NULL, 1, '', 'wait', 'open', true, '2026-01-05 09:08:40', '2026-01-05 09:08:40', NULL, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#15", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "heading": "Its bridge stopped sending heartbeats"}, "title": "Lost"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "summary": "Its bridge stopped sending heartbeats.", "card": "15"}, "Its bridge stopped sending heartbeats."]}', false, NULL),
	('00000000-0000-4000-8000-0000000000c5', '1', 34, 'agent', 'session', NULL, NULL, 1, 'c68e4a2fd2f54d67345b9c2b704b65cb', 'question', 'answered', true, '2026-01-05 12:26:57', '2026-01-05 12:26:57', NULL, NULL, '2026-01-05 12:26:57', 254, NULL, false, true, NULL, NULL, NULL, '[0]', NULL, '1', 'owner', false, false, 'Question 1', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-0000000000c9', '1', 35, 'agent', 'session', NULL, NULL, 1, '2488534cea55474f6d8ac91ced94087f', 'question', 'answered', true, '2026-01-05 12:26:57', '2026-01-05 12:26:57', NULL, NULL, '2026-01-05 12:26:57', 264, NULL, false, true, NULL, NULL, NULL, '[1]', NULL, NULL, 'The pilot', false, true, 'Question 2', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', '', false, NULL),
	('00000000-0000-4000-8000-0000000000cd', '1', 36, 'agent', 'session', NULL, NULL, 1, 'dc1297caf8b7c3d9195481f1abb82c10', 'update', 'open', false, '2026-01-05 12:28:57', '2026-01-05 12:28:57', NULL, 'hidden', NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Hidden', NULL, NULL, NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-0000000000d1', '1', 37, 'agent', 'session', NULL, NULL, 1, 'e0ded09516afea4106632c672c7e591e', 'update', 'open', false, '2026-01-05 12:28:57', '2026-01-05 12:28:57', NULL, 'archived', NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Archived', NULL, NULL, NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-0000000000d5', '1', 38, 'agent', 'session', NULL, NULL, 1, '4db23a7748a9d651101ff3a3d7e1d413', 'question', 'open', true, '2026-01-05 12:28:57', '2026-01-05 12:28:57', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Question 3', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-0000000000d8', '1', 39, 'agent', 'session', NULL, NULL, 1, '7f6ec770696491a76ccfa627a7844951', 'question', 'open', true, '2026-01-05 12:28:57', '2026-01-05 12:28:57', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Question 4', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-0000000000dd', '1', 40, 'agent', 'session', NULL, NULL, 1, '888370b82df946cb40965b3ca0ec3d62', 'question', 'open', true, '2026-01-05 12:28:57', '2026-01-05 12:28:57', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Question 5', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-0000000000e0', '1', 41, 'agent', 'session', NULL, NULL, 1, '834b95397cf136826ad562d17fb15c8f', 'question', 'open', true, '2026-01-05 12:28:57', '2026-01-05 12:28:57', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Over the cap', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-0000000000e3', '1', 42, 'agent', 'session', NULL, NULL, 1, 'fb9f32f55fa1a75b8efb8e8ed0c3241a', 'question', 'open', true, '2026-01-05 12:28:57', '2026-01-05 12:28:57', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Question 6', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-0000000000e8', '1', 43, 'agent', 'merging', NULL, NULL, 1, 'cba4ee56f3feb3bfa56db735501d8bb1', 'approval', 'answered', true, '2026-01-05 12:28:58', '2026-01-05 12:30:03', NULL, NULL, '2026-01-05 12:30:03', 325, NULL, false, true, '2026-01-08 12:28:58', NULL, '{"level": "ask-first", "rule": "merge gate", "aborts": true}', NULL, 'approved', NULL, '@reviewer on GitHub', false, false, 'Merge it', NULL, NULL, NULL, NULL, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', '', false, NULL),
	('00000000-0000-4000-8000-0000000000ee', '1', 45, 'loupe', NULL, '17', NULL, 1, '', 'wait', 'open', true, '2026-01-05 12:30:03', '2026-01-05 12:30:03', NULL, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#17", "headline": {"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}}, "title": "On GitHub"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.pull-request.reason", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}, "card": "17"}]}', false, NULL),
	('00000000-0000-4000-8000-0000000000eb', '1', 44, 'loupe', NULL, NULL, 'github', 2, '', 'notice', 'open', false, '2026-01-05 12:30:03', '2026-01-05 12:31:03', NULL, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "notice.github"}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "notice.github.body", "problems": [{"loupe_message": "github.token", "ref": "acme/shop#1"}]}', false, NULL),
	('00000000-0000-4000-8000-0000000000f4', '1', 46, 'agent', 'ringing', NULL, NULL, 1, '0659cae30ece4a3774243bd6aa584840', 'question', 'open', true, '2026-01-05 12:46:04', '2026-01-05 12:46:04', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Rings', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-0000000000f5', '1', 47, 'agent', 'ringing', NULL, NULL, 1, '3188e6325ce55cab2e8e15d7e42e59d2', 'update', 'open', false, '2026-01-05 12:46:04', '2026-01-05 12:46:04', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'For the digest', NULL, NULL, NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-0000000000fe', '1', 48, 'agent', 'sleepy', NULL, NULL, 1, 'd12f4d91526ff1243f7ee5f129be823e', 'question', 'open', true, '2026-01-05 12:46:08', '2026-01-05 12:46:08', '2026-01-06 09:00:00', NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Snoozed', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-000000000100', '1', 49, 'agent', 'gated', NULL, NULL, 1, '5edd3eed058ccd39f05be6ffcafc789c', 'approval', 'open', true, '2026-01-05 12:46:11', '2026-01-05 12:46:11', NULL, NULL, NULL, NULL, NULL, false, true, '2026-01-08 12:46:11', NULL, '{"level": "ask-first", "rule": "merge gate", "aborts": true}', NULL, NULL, NULL, NULL, false, false, 'Merge', NULL, NULL, NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-000000000102', '1', 50, 'agent', 'patient', NULL, NULL, 1, 'f5b141e5bc16f8810a05ba8b36b5eeb4', 'question', 'open', true, '2026-01-05 12:46:11', '2026-01-05 12:46:11', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Still open', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-000000000103', '1', 51, 'agent', 'session', NULL, NULL, 1, '7f0ce0c488520a80eb56803befbb1866', 'question', 'open', true, '2026-01-05 12:46:11', '2026-01-05 12:46:11', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Question 7', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-00000000010e', '1', 52, 'agent', '00000000-0000-4000-8000-00000000010b', NULL, NULL, 1, 'dcdee75675c1fb32eb75a7ce35bf4153', 'question', 'answered', true, '2026-01-05 12:46:13', '2026-01-05 12:48:19', NULL, NULL, '2026-01-05 12:48:19', 389, NULL, false, true, NULL, NULL, NULL, '[0]', NULL, '1', 'test agent', true, false, 'Which format?', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-000000000124', '1', 53, 'loupe', NULL, '21', 'unplanned-child', 1, '', 'workflow', 'answered', true, '2026-01-05 12:46:17', '2026-01-05 12:48:20', NULL, NULL, '2026-01-05 12:48:20', 394, NULL, false, false, NULL, NULL, NULL, '[0]', NULL, '1', 'test agent', true, false, 'Plan it?', NULL, '["Plan", "Detach"]', NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-00000000012d', '1', 54, 'agent', 'last', NULL, NULL, 1, 'a2a855111cff22cda87de7745bf76b8c', 'question', 'answered', true, '2026-01-05 12:48:21', '2026-01-05 12:48:22', NULL, NULL, '2026-01-05 12:48:22', 400, NULL, false, true, NULL, NULL, NULL, '[0]', NULL, '1', 'test agent', true, false, 'Rings later', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, '', false, NULL),
	('00000000-0000-4000-8000-00000000012e', '1', 55, 'agent', 'session', NULL, NULL, 1, '0bf7ef2af3d4672de55a62b426c682ff', 'question', 'open', true, '2026-01-05 12:48:23', '2026-01-05 12:48:23', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'For the pilot', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, '', false, NULL);
INSERT INTO public.loupe_inbox_job VALUES
	(11, 'quick', 'expire', '2026-01-08 09:02:28', NULL, 0, NULL, NULL, '{"project_id": "1", "item_id": "00000000-0000-4000-8000-000000000032"}'),
	(68, 'network', 'announce', NULL, NULL, 12, 'ExceptionGroup', 'signals 1', '{"project_id": "1", "event": "item_replied", "item_id": "00000000-0000-4000-8000-000000000008"}'),
	(74, 'quick', 'wake', '2026-01-05 13:28:57', NULL, 0, NULL, NULL, '{"project_id": "1"}'),
	(76, 'quick', 'pilot_send', '2026-01-05 13:28:57', NULL, 0, NULL, NULL, '{"look_id": "00000000-0000-4000-8000-0000000000d9"}'),
	(82, 'quick', 'expire', '2026-01-08 12:28:58', NULL, 0, NULL, NULL, '{"project_id": "1", "item_id": "00000000-0000-4000-8000-0000000000e8"}'),
	(87, 'network', 'webhook', '2026-01-05 13:46:08', NULL, 0, NULL, 'destination 00000000-0000-4000-8000-0000000000fa', '{"destination_id": "00000000-0000-4000-8000-0000000000fa", "message": {"id": "msg_000000000000400080000000000000fb", "body": "{\"type\":\"item.replied\",\"timestamp\":\"2026-01-05T12:46:08Z\",\"data\":{\"projectId\":\"1\",\"itemId\":\"00000000-0000-4000-8000-000000000008\",\"number\":1}}"}, "tries": 1}'),
	(89, 'quick', 'wake', '2026-01-05 13:46:09', NULL, 0, NULL, NULL, '{"project_id": "1"}'),
	(90, 'quick', 'wake', '2026-01-06 09:00:00', NULL, 0, NULL, NULL, '{"project_id": "1"}'),
	(91, 'quick', 'expire', '2026-01-08 12:46:11', NULL, 0, NULL, NULL, '{"project_id": "1", "item_id": "00000000-0000-4000-8000-000000000100"}'),
	(95, 'quick', 'pilot_send', '2026-01-05 15:46:11', NULL, 0, NULL, NULL, '{"look_id": "00000000-0000-4000-8000-000000000104"}'),
	(99, 'network', 'ring', '2026-01-05 12:46:13', NULL, 0, NULL, 'destination 00000000-0000-4000-8000-0000000000f2', '{"destination_id": "00000000-0000-4000-8000-0000000000f2", "ask_id": "00000000-0000-4000-8000-00000000010d"}'),
	(108, 'network', 'ring', '2026-01-05 12:46:17', NULL, 0, NULL, 'destination 00000000-0000-4000-8000-0000000000f2', '{"destination_id": "00000000-0000-4000-8000-0000000000f2", "ask_id": "00000000-0000-4000-8000-000000000123"}'),
	(111, 'sweep', 'sweep', '2026-01-05 12:48:18', NULL, 0, NULL, NULL, '{}'),
	(112, 'sweep', 'tend_work', '2026-01-05 12:48:18', NULL, 0, NULL, NULL, '{}'),
	(113, 'sweep', 'cut_digests', '2026-01-05 12:48:18', NULL, 0, NULL, NULL, '{}'),
	(114, 'sweep', 'github_start', '2026-01-05 12:48:18', NULL, 0, NULL, NULL, '{}'),
	(115, 'sweep', 'forget_results', '2026-01-05 12:48:18', NULL, 0, NULL, NULL, '{}'),
	(116, 'sweep', 'prune', '2026-01-05 12:48:18', NULL, 0, NULL, NULL, '{}'),
	(117, 'network', 'digest', '2026-01-05 12:48:18', NULL, 0, NULL, 'destination 00000000-0000-4000-8000-0000000000f2', '{"destination_id": "00000000-0000-4000-8000-0000000000f2", "since": "2026-01-05T12:46:03+00:00", "until": "2026-01-05T12:48:18+00:00"}'),
	(118, 'network', 'github_poll', '2026-01-05 12:48:18', NULL, 0, NULL, 'github', '{}'),
	(119, 'quick', 'recheck', '2026-01-05 12:58:19', NULL, 0, NULL, NULL, '{"marks": [["1", "card", "18", ""]]}'),
	(120, 'quick', 'note_on_card', '2026-01-05 12:48:19', NULL, 0, NULL, NULL, '{"project_id": "1", "card_id": "18", "text": "Session 00000000-0000-4000-8000-000000000113 was not resumed, because session 00000000-0000-4000-8000-00000000010b took the item first and one worker runs on a card at a time. You can resume it from the inbox''s Runs page."}'),
	(121, 'quick', 'workflow_option', '2026-01-05 12:48:20', NULL, 0, NULL, NULL, '{"project_id": "1", "item_id": "00000000-0000-4000-8000-000000000124", "action_id": "00000000-0000-4000-8000-00000000012b"}'),
	(122, 'quick', 'recheck', '2026-01-05 12:48:21', NULL, 0, NULL, NULL, '{"marks": [["1", "card", "22", ""]]}'),
	(123, 'quick', 'note_refused_calls', '2026-01-05 12:48:21', NULL, 0, NULL, NULL, '{"project_id": "1", "card_id": "22", "run_id": "00000000-0000-4000-8000-000000000126"}'),
	(110, 'quick', 'recheck', '2026-01-05 12:49:25', '00000000000040008000000000000130', 1, NULL, NULL, '{"marks": [["1", "card", "22", ""]]}'),
	(124, 'network', 'ring', '2026-01-05 12:48:21', NULL, 0, NULL, 'destination 00000000-0000-4000-8000-0000000000f2', '{"destination_id": "00000000-0000-4000-8000-0000000000f2", "ask_id": "00000000-0000-4000-8000-00000000012c"}'),
	(125, 'network', 'announce', '2026-01-05 12:48:22', NULL, 0, NULL, 'signals 1', '{"project_id": "1", "event": "ask_closed", "ask_id": "00000000-0000-4000-8000-00000000012c", "session_id": "last"}'),
	(126, 'quick', 'recheck', '2026-01-05 12:48:23', NULL, 0, NULL, NULL, '{"marks": [["1", "card", "21", ""]]}'),
	(127, 'network', 'announce_run', '2026-01-05 12:48:23', NULL, 0, NULL, 'signals 1', '{"project_id": "1", "run_id": "the host''s own", "card_id": "21", "state": "succeeded"}'),
	(128, 'network', 'pilot_look', '2026-01-05 12:48:23', NULL, 0, NULL, 'pilot 1', '{"look_id": "00000000-0000-4000-8000-00000000012f"}'),
	(129, 'network', 'github_read', '2026-01-05 12:48:23', NULL, 0, NULL, 'github', '{}'),
	(130, 'quick', 'recheck', '2026-01-05 12:48:23', NULL, 0, NULL, NULL, '{"marks": [["1", "card", "21", ""]]}'),
	(131, 'quick', 'recheck', '2026-01-05 12:48:23', NULL, 0, NULL, NULL, '{"marks": [["1", "card-anywhere", "21", ""]]}'),
	(132, 'quick', 'recheck', '2026-01-05 12:48:23', NULL, 0, NULL, NULL, '{"marks": [["1", "document", "1", ""]]}'),
	(133, 'quick', 'recheck', '2026-01-05 12:48:23', NULL, 0, NULL, NULL, '{"marks": [["3", "project-deleted", "", ""]]}'),
	(134, 'quick', 'recheck', '2026-01-05 12:48:23', NULL, 0, NULL, NULL, '{"marks": [["1", "card", "23", ""]]}'),
	(135, 'quick', 'recheck', '2026-01-05 12:48:24', NULL, 0, NULL, NULL, '{"marks": [["1", "card-deleted", "23", "2026-01-05T12:48:24+00:00"], ["1", "card-anywhere", "23", ""]]}'),
	(136, 'sweep', 'reindex', '2026-01-05 12:48:25', NULL, 0, NULL, NULL, '{"project_id": "2", "up_to": 1}');
INSERT INTO public.loupe_inbox_link VALUES
	('00000000-0000-4000-8000-000000000008', 0, '1', 'card', '1', '2026-01-05 09:00:02', true, 'A-1', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
	('00000000-0000-4000-8000-000000000008', 1, '1', 'document', '1', '2026-01-05 09:00:02', false, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
	('00000000-0000-4000-8000-000000000017', 0, '1', 'deleted-card', '2', '2026-01-05 09:02:14', true, '2', 'Deleted'),
	('00000000-0000-4000-8000-00000000001a', 0, '1', 'document', '2', '2026-01-05 09:02:17', false, NULL, 'Tech design'),
	('00000000-0000-4000-8000-000000000021', 0, '1', 'card', '3', '2026-01-05 09:02:18', true, '3', 'Reviewed'),
	('00000000-0000-4000-8000-000000000023', 0, '1', 'document', '3', '2026-01-05 09:02:20', false, NULL, 'Plan'),
	('00000000-0000-4000-8000-000000000038', 0, '1', 'card', '4', '2026-01-05 09:02:30', true, '4', 'Waits twice'),
	('00000000-0000-4000-8000-000000000038', 1, '1', 'document', '4', '2026-01-05 09:02:30', false, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
	('00000000-0000-4000-8000-00000000003b', 0, '1', 'card', '5', '2026-01-05 09:02:30', true, '5', 'Paused'),
	('00000000-0000-4000-8000-000000000045', 0, '1', 'card', '6', '2026-01-05 09:02:32', true, '6', 'Finished'),
	('00000000-0000-4000-8000-000000000049', 0, '1', 'deleted-card', '7', '2026-01-05 09:02:33', true, '7', 'Deleted'),
	('00000000-0000-4000-8000-00000000004d', 0, '1', 'card', '8', '2026-01-05 09:02:36', true, '8', 'Silenced'),
	('00000000-0000-4000-8000-000000000051', 0, '1', 'card', '9', '2026-01-05 09:02:37', true, '9', 'Dismissed'),
	('00000000-0000-4000-8000-000000000055', 0, '1', 'card', '10', '2026-01-05 09:02:42', true, '10', 'Unplanned'),
	('00000000-0000-4000-8000-000000000059', 0, '1', 'card', '10', '2026-01-05 09:02:43', true, '10', 'Unplanned'),
	('00000000-0000-4000-8000-000000000061', 0, '1', 'card', '11', '2026-01-05 09:02:46', true, '11', 'Shared'),
	('00000000-0000-4000-8000-000000000076', 0, '1', 'card', '11', '2026-01-05 09:02:51', true, '11', 'Shared'),
	('00000000-0000-4000-8000-00000000007d', 0, '1', 'card', '12', '2026-01-05 09:02:53', true, '12', 'Commands'),
	('00000000-0000-4000-8000-00000000008f', 0, '1', 'card', '13', '2026-01-05 09:02:59', true, '13', 'Stuck'),
	('00000000-0000-4000-8000-0000000000a6', 0, '1', 'card', '14', '2026-01-05 09:05:08', false, '14', 'Refused'),
	('00000000-0000-4000-8000-0000000000b0', 0, '1', 'card', '15', '2026-01-05 09:08:40', true, '15', 'Lost'),
	('00000000-0000-4000-8000-0000000000b2', 0, '1', 'card', '16', '2026-01-05 09:18:40', false, '16', 'Unwanted'),
	('00000000-0000-4000-8000-0000000000e8', 0, '1', 'card', '17', '2026-01-05 12:28:58', true, '17', 'On GitHub'),
	('00000000-0000-4000-8000-0000000000ee', 0, '1', 'card', '17', '2026-01-05 12:30:03', true, '17', 'On GitHub'),
	('00000000-0000-4000-8000-00000000010e', 0, '1', 'card', '18', '2026-01-05 12:46:13', true, '18', 'Shared again'),
	('00000000-0000-4000-8000-000000000124', 0, '1', 'card', '21', '2026-01-05 12:46:17', true, '21', 'Last');
INSERT INTO public.loupe_inbox_log VALUES
	('00000000-0000-4000-8000-000000000084', 0, '1', '[32m注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻[0m
');
INSERT INTO public.loupe_inbox_notification_schedule VALUES
	('1', '12:48:00', '22:30:00', '07:00:00', '2026-01-05 12:48:18', '2026-01-05 13:48:18');
INSERT INTO public.loupe_inbox_pilot VALUES
	('1', true, false, NULL, true, true, 1000000, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻', false, false);
INSERT INTO public.loupe_inbox_pilot_look VALUES
	('00000000-0000-4000-8000-0000000000db', '1', 299, '00000000-0000-4000-8000-0000000000d5', 1, 'session', NULL, true, '2026-01-05 12:28:57', 'failed', NULL, NULL, NULL, '{"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "llm.failed", "model": "main", "fault": {"loupe_message": "llm.not-json"}}]}, {"loupe_message": "llm.failed", "model": "fallback", "fault": {"loupe_message": "llm.not-json"}}]}', 'fallback', 1630, 'f27e7761444d7f29', NULL, NULL, NULL, NULL, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', NULL),
	('00000000-0000-4000-8000-0000000000c6', '1', 250, '00000000-0000-4000-8000-0000000000c5', 1, 'session', NULL, false, '2026-01-05 12:26:57', 'shadow', 'respond', 'The rule says so.', NULL, NULL, 'main', 130, '4768fedbfb30e8e9', '{"options": [0], "labels": ["CSV"], "text": null, "quick_reply": null}', NULL, NULL, 'responded', true, NULL, NULL),
	('00000000-0000-4000-8000-0000000000ca', '1', 260, '00000000-0000-4000-8000-0000000000c9', 1, 'session', NULL, false, '2026-01-05 12:26:57', 'applied', 'respond', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', NULL, NULL, 'main', 130, '137d718eeab9b5a4', '{"options": [1], "labels": ["JSON"], "text": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "quick_reply": null}', '2026-01-05 12:26:57', NULL, NULL, NULL, NULL, NULL),
	('00000000-0000-4000-8000-0000000000ce', '1', 269, '00000000-0000-4000-8000-0000000000cd', 1, 'session', NULL, false, '2026-01-05 12:28:57', 'applied', 'hide', 'The rule says so.', NULL, NULL, 'main', 130, '7280bc27bc2cea9b', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('00000000-0000-4000-8000-0000000000d2', '1', 277, '00000000-0000-4000-8000-0000000000d1', 1, 'session', NULL, false, '2026-01-05 12:28:57', 'applied', 'archive', 'The rule says so.', NULL, NULL, 'main', 130, '1adbac0d68fc13cc', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('00000000-0000-4000-8000-0000000000de', '1', 306, '00000000-0000-4000-8000-0000000000dd', 1, 'session', NULL, false, '2026-01-05 12:28:57', 'skipped', 'hide', 'The rule says so.', 'blocking', NULL, 'main', 130, '36e2d9b40628d188', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('00000000-0000-4000-8000-0000000000d6', '1', 284, '00000000-0000-4000-8000-0000000000d5', 1, 'session', NULL, false, '2026-01-05 12:28:57', 'undone', 'snooze', 'The rule says so.', NULL, NULL, 'main', 130, '51932f53a86359ce', NULL, NULL, '2026-01-05 13:28:57', NULL, NULL, NULL, NULL),
	('00000000-0000-4000-8000-0000000000d9', '1', 293, '00000000-0000-4000-8000-0000000000d8', 1, 'session', NULL, false, '2026-01-05 12:28:57', 'cancelled', 'respond-later', 'The rule says so.', 'person-first', NULL, 'main', 130, '2d92aa0e62e3222d', '{"options": [1], "labels": ["JSON"], "text": null, "quick_reply": null}', '2026-01-05 12:28:57', '2026-01-05 13:28:57', NULL, NULL, NULL, NULL),
	('00000000-0000-4000-8000-0000000000e1', '1', 313, '00000000-0000-4000-8000-0000000000e0', 1, 'session', NULL, false, '2026-01-05 12:28:57', 'capped', NULL, NULL, 'daily-cap', NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('00000000-0000-4000-8000-0000000000e4', '1', 318, '00000000-0000-4000-8000-0000000000e3', 1, 'session', NULL, false, '2026-01-05 12:28:57', 'applied', 'keep', 'The rule says so.', NULL, NULL, 'main', 130, '228f8a6dc40a82fa', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000104', '1', 356, '00000000-0000-4000-8000-000000000103', 1, 'session', NULL, false, '2026-01-05 12:46:11', 'scheduled', 'respond-later', 'The rule says so.', NULL, NULL, 'main', 130, 'f1f43fb99ba1eba7', '{"options": [1], "labels": ["JSON"], "text": null, "quick_reply": null}', '2026-01-05 12:46:11', '2026-01-05 15:46:11', NULL, NULL, NULL, NULL),
	('00000000-0000-4000-8000-00000000012f', '1', 405, '00000000-0000-4000-8000-00000000012e', 1, 'session', NULL, false, '2026-01-05 12:48:23', 'looking', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.loupe_inbox_pilot_session VALUES
	('1', 'session', true, true, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;');
INSERT INTO public.loupe_inbox_pilot_site_spend VALUES
	('2026-01-05', 2800, '2026-01-06 00:00:00', NULL);
INSERT INTO public.loupe_inbox_pilot_spend VALUES
	('1', '2026-01-05', 1170, '2026-01-06 00:00:00', NULL);
INSERT INTO public.loupe_inbox_policy VALUES
	('1', 4, 'default: notify  # 方針 ''quoted''
rules:
  - {name: no force push, match: {command: "git push .*--force"}, then: deny}
  - {name: merge gate, match: {gate: before-merge}, then: ask-first, timeout: {after: 72h, then: abort}}
');
INSERT INTO public.loupe_inbox_project VALUES
	(1, '1', 55, 405, 'en-2'),
	(2, '2', 2, 4, 'de-2');
INSERT INTO public.loupe_inbox_proposal VALUES
	('00000000-0000-4000-8000-000000000026', '55fc46b74e89c60af4bf4e7f0cc9be6a', NULL, NULL, NULL, NULL, 'make docs', NULL, '{"folder": "/code/\u6ce8\u6587", "project": "/code/\u6ce8\u6587", "home": "/home/me"}', '000000000002'),
	('00000000-0000-4000-8000-000000000028', 'fac8cb97ed81578edf07ab05f3b56d30', NULL, NULL, NULL, NULL, 'make lint', NULL, '{"folder": "/code/\u6ce8\u6587", "project": "/code/\u6ce8\u6587", "home": "/home/me"}', '000000000002'),
	('00000000-0000-4000-8000-00000000002a', '8cd2f24fb8028e6b83771756bf0c874f', NULL, NULL, NULL, NULL, 'make clean', NULL, '{"folder": "/code/\u6ce8\u6587", "project": "/code/\u6ce8\u6587", "home": "/home/me"}', '000000000002'),
	('00000000-0000-4000-8000-00000000002c', NULL, NULL, NULL, NULL, NULL, 'make deploy', '--- a/注文.py
+++ b/注文.py
@@ -1 +1 @@
-name = ''a''
+name = "b\n"
', NULL, NULL),
	('00000000-0000-4000-8000-00000000002e', NULL, NULL, NULL, NULL, NULL, 'make deploy', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000030', NULL, NULL, 'Edit', '["code"]', '["\u6ce8\u6587.py"]', 'make deploy', '--- a/注文.py
+++ b/注文.py
@@ -1 +1 @@
-name = ''a''
+name = "b\n"
', NULL, NULL),
	('00000000-0000-4000-8000-000000000032', '3bd0f0775e01d2f729662c2a83677a51', 'before-merge', NULL, NULL, NULL, 'make deploy', NULL, NULL, '000000000002'),
	('00000000-0000-4000-8000-0000000000e8', '7fa22b67c66e080f8f3e8cd6426220a9', 'before-merge', NULL, NULL, NULL, 'make deploy', NULL, NULL, '000000000002'),
	('00000000-0000-4000-8000-000000000100', '6b5c8175d5108c70551928eca565b2ba', 'before-merge', NULL, NULL, NULL, 'git merge', NULL, NULL, '000000000002');
INSERT INTO public.loupe_inbox_pull_request VALUES
	('1', 'http://service.invalid/acme/shop/pull/1', '{"head_sha": "1b6453892473a467d07372d45eb05abc2031647a", "state": "open", "draft": false, "checks": "passed", "merge": "mergeable", "review": "approved", "changes_requested_at": null, "changed_since_approval": true, "merges_unapproved": false}');
INSERT INTO public.loupe_inbox_quick_reply VALUES
	('00000000-0000-4000-8000-0000000000c2', '1', 0, '注文 🧾 O''Brien''s "naïv', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻', true, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', false),
	('00000000-0000-4000-8000-0000000000c3', '1', 1, 'At once', 'Go ahead.', true, '', true);
INSERT INTO public.loupe_inbox_receipt VALUES
	('00000000-0000-4000-8000-000000000009', 'first', '1', false, true, 22, 0, NULL),
	('00000000-0000-4000-8000-00000000000d', 'unread', '1', false, true, 29, 0, NULL),
	('00000000-0000-4000-8000-00000000000f', 'worker', '1', false, false, 34, 0, NULL),
	('00000000-0000-4000-8000-000000000011', 'worker', '1', false, false, 38, 0, NULL),
	('00000000-0000-4000-8000-000000000013', 'worker', '1', false, true, 41, 0, NULL),
	('00000000-0000-4000-8000-000000000017', 'worker', '1', false, true, 45, 0, NULL),
	('00000000-0000-4000-8000-00000000001a', 'worker', '1', false, true, 50, 0, NULL),
	('00000000-0000-4000-8000-000000000021', 'worker', '1', false, true, 55, 0, NULL),
	('00000000-0000-4000-8000-000000000023', 'worker', '1', true, false, 57, 0, NULL),
	('00000000-0000-4000-8000-000000000026', 'maker', '1', false, true, 61, 0, NULL),
	('00000000-0000-4000-8000-000000000028', 'maker', '1', false, true, 66, 0, NULL),
	('00000000-0000-4000-8000-00000000002a', 'maker', '1', false, true, 75, 0, NULL),
	('00000000-0000-4000-8000-00000000002c', 'worker', '1', false, true, 79, 0, NULL),
	('00000000-0000-4000-8000-00000000002e', 'worker', '1', false, true, 83, 0, NULL),
	('00000000-0000-4000-8000-000000000030', 'session', '1', true, false, 88, 0, NULL),
	('00000000-0000-4000-8000-000000000032', 'session', '1', false, true, 92, 0, NULL),
	('00000000-0000-4000-8000-000000000034', 'first', '2', true, false, 4, 0, NULL),
	('00000000-0000-4000-8000-000000000035', 'first', '2', true, false, 4, 0, NULL),
	('00000000-0000-4000-8000-000000000061', '00000000-0000-4000-8000-00000000005e', '1', false, true, 153, 0, NULL),
	('00000000-0000-4000-8000-000000000061', '00000000-0000-4000-8000-000000000066', '1', false, true, 153, 0, NULL),
	('00000000-0000-4000-8000-00000000007d', '00000000-0000-4000-8000-00000000007a', '1', false, true, 193, 0, NULL),
	('00000000-0000-4000-8000-0000000000c5', 'session', '1', false, true, 254, 0, NULL),
	('00000000-0000-4000-8000-0000000000c9', 'session', '1', false, true, 264, 0, NULL),
	('00000000-0000-4000-8000-0000000000cd', 'session', '1', true, false, 267, 0, NULL),
	('00000000-0000-4000-8000-0000000000d1', 'session', '1', true, false, 275, 0, NULL),
	('00000000-0000-4000-8000-0000000000d5', 'session', '1', true, false, 283, 0, NULL),
	('00000000-0000-4000-8000-0000000000d8', 'session', '1', true, true, 297, 0, NULL),
	('00000000-0000-4000-8000-0000000000dd', 'session', '1', true, false, 305, 0, NULL),
	('00000000-0000-4000-8000-0000000000e0', 'session', '1', true, false, 312, 0, NULL),
	('00000000-0000-4000-8000-0000000000e3', 'session', '1', true, false, 317, 0, NULL),
	('00000000-0000-4000-8000-0000000000e8', 'merging', '1', false, true, 325, 0, NULL),
	('00000000-0000-4000-8000-0000000000f4', 'ringing', '1', true, false, 338, 0, NULL),
	('00000000-0000-4000-8000-0000000000f5', 'ringing', '1', true, false, 338, 0, NULL),
	('00000000-0000-4000-8000-000000000008', 'joiner', '1', false, true, 342, 0, NULL),
	('00000000-0000-4000-8000-000000000008', 'first', '1', false, true, 342, 23, '2026-01-05 09:00:07'),
	('00000000-0000-4000-8000-0000000000fe', 'sleepy', '1', true, false, 346, 0, NULL),
	('00000000-0000-4000-8000-000000000100', 'gated', '1', true, false, 351, 0, NULL),
	('00000000-0000-4000-8000-000000000102', 'patient', '1', true, false, 353, 0, NULL),
	('00000000-0000-4000-8000-000000000103', 'session', '1', true, false, 355, 0, NULL),
	('00000000-0000-4000-8000-00000000010e', '00000000-0000-4000-8000-00000000010b', '1', false, true, 389, 0, NULL),
	('00000000-0000-4000-8000-00000000010e', '00000000-0000-4000-8000-000000000113', '1', false, true, 389, 0, NULL),
	('00000000-0000-4000-8000-00000000012d', 'last', '1', false, true, 400, 0, NULL),
	('00000000-0000-4000-8000-00000000012e', 'session', '1', true, false, 404, 0, NULL);
INSERT INTO public.loupe_inbox_recent_check VALUES
	(1, '1', '7b159c5786636997bd986cd6dde781e7', '2026-01-05 09:02:20', 'Deploy', '{"command": "make docs", "place": {"folder": "/code/\u6ce8\u6587", "project": "/code/\u6ce8\u6587", "home": "/home/me"}}'),
	(2, '1', '1de5e240d24af5bada7068e03fea477b', '2026-01-05 09:02:21', 'Deploy', '{"command": "make lint", "place": {"folder": "/code/\u6ce8\u6587", "project": "/code/\u6ce8\u6587", "home": "/home/me"}}'),
	(3, '1', 'f7440b3898c6b4a9c448323f319e3739', '2026-01-05 09:02:22', 'Deploy', '{"command": "make clean", "place": {"folder": "/code/\u6ce8\u6587", "project": "/code/\u6ce8\u6587", "home": "/home/me"}}'),
	(4, '1', NULL, '2026-01-05 09:02:28', 'Deploy', '{"command": "git push origin --force"}'),
	(5, '1', NULL, '2026-01-05 09:02:28', 'Edited a file', '{"tool": "Edit", "command": "make deploy", "diff": "+++ b/\u6ce8\u6587.py", "paths": ["\u6ce8\u6587.py"], "tags": ["code"]}'),
	(6, '1', NULL, '2026-01-05 09:02:28', 'Merge', '{"gate": "before-merge", "command": "make deploy"}'),
	(7, '1', NULL, '2026-01-05 12:28:58', 'Merge it', '{"gate": "before-merge", "command": "make deploy"}'),
	(8, '1', 'd9e20ded44b89e36de88e3fe0f87308a', '2026-01-05 12:46:11', 'Merge', '{"gate": "before-merge", "command": "git merge"}');
INSERT INTO public.loupe_inbox_refused_form VALUES
	('1', '1', '00000000000040008000000000000129', '2026-01-05 12:46:18', '{"item_number": 1, "refusal": "This response is final, because an agent may already act on it.", "form": "response", "text": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb", "picks": [], "revision": 1, "target": null, "prompt": null, "rule": null}');
INSERT INTO public.loupe_inbox_reply VALUES
	('00000000-0000-4000-8000-000000000008', 18, 'person', '1', 'owner', '2026-01-05 09:00:04', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻'),
	('00000000-0000-4000-8000-000000000008', 19, 'agent', 'first', 'エージェント 🤖', '2026-01-05 09:00:04', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
	('00000000-0000-4000-8000-00000000002a', 74, 'person', '1', 'owner', '2026-01-05 09:02:24', 'Not that one'),
	('00000000-0000-4000-8000-000000000008', 240, 'person', '1', 'owner', '2026-01-05 11:18:42', 'Unheard'),
	('00000000-0000-4000-8000-0000000000d8', 297, 'person', '1', 'owner', '2026-01-05 12:28:57', 'I will take this'),
	('00000000-0000-4000-8000-000000000008', 340, 'person', '1', 'owner', '2026-01-05 12:46:06', 'To a receiver that is gone'),
	('00000000-0000-4000-8000-000000000008', 342, 'person', '1', 'owner', '2026-01-05 12:46:08', 'To a busy one');
INSERT INTO public.loupe_inbox_revision_read VALUES
	('00000000-0000-4000-8000-000000000008', '000000000002', 2),
	('00000000-0000-4000-8000-000000000009', '000000000002', 1),
	('00000000-0000-4000-8000-000000000011', '000000000002', 1),
	('00000000-0000-4000-8000-00000000003b', '000000000002', 1),
	('00000000-0000-4000-8000-000000000051', '000000000002', 1),
	('00000000-0000-4000-8000-000000000055', '000000000002', 1),
	('00000000-0000-4000-8000-000000000059', '000000000002', 1),
	('00000000-0000-4000-8000-00000000007d', '000000000002', 1),
	('00000000-0000-4000-8000-00000000008f', '000000000002', 1),
	('00000000-0000-4000-8000-0000000000c5', '000000000002', 1),
	('00000000-0000-4000-8000-0000000000d5', '000000000002', 1),
	('00000000-0000-4000-8000-0000000000d8', '000000000002', 1),
	('00000000-0000-4000-8000-000000000034', '000000000003', 1);
INSERT INTO public.loupe_inbox_routine VALUES
	('sweep', '2026-01-05 13:03:18'),
	('tend_work', '2026-01-05 12:48:33'),
	('cut_digests', '2026-01-05 12:49:18'),
	('github_start', '2026-01-05 12:49:18'),
	('forget_results', '2026-01-05 13:48:18'),
	('prune', '2026-01-06 12:48:18');
INSERT INTO public.loupe_inbox_run VALUES
	('1', 'blocked', '6', NULL, true, 'review', NULL, NULL, false, false, NULL, 'blocked', '2026-01-05 09:02:32', 101, '2026-01-05 09:02:32', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', '[]', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻', '#6 Finished', false, NULL, false, NULL, NULL, NULL, 0, 0, NULL),
	('1', 'waiting', NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, 'waiting-for-person', '2026-01-05 09:02:33', 106, '2026-01-05 09:02:33', NULL, '[]', '', '#7 Deleted', false, NULL, false, NULL, NULL, NULL, 0, 0, NULL),
	('1', 'gave-up', '8', NULL, false, NULL, NULL, NULL, false, false, NULL, 'gave-up', '2026-01-05 09:02:36', 111, '2026-01-05 09:02:36', NULL, '[]', '', '#8 Silenced', false, NULL, false, NULL, NULL, NULL, 0, 0, NULL),
	('1', 'dismissed', '9', NULL, false, NULL, NULL, NULL, false, false, NULL, 'blocked', '2026-01-05 09:02:37', 117, '2026-01-05 09:02:37', NULL, '[]', '', '#9 Dismissed', false, NULL, false, NULL, NULL, NULL, 0, 0, NULL),
	('1', 'queued', NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, 'queued', '2026-01-05 09:02:38', 122, NULL, NULL, '[]', '', NULL, false, NULL, false, NULL, NULL, NULL, 0, 0, NULL),
	('1', 'failed', NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, 'failed', '2026-01-05 09:02:39', 123, '2026-01-05 09:02:39', NULL, '[]', '', NULL, false, NULL, false, NULL, NULL, NULL, 0, 0, NULL),
	('1', 'not-started', NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, 'not-started', '2026-01-05 09:02:40', 124, '2026-01-05 09:02:40', NULL, '[]', '', NULL, false, NULL, false, NULL, NULL, NULL, 0, 0, NULL),
	('1', 'no-result', NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, 'no-result', '2026-01-05 09:02:41', 125, '2026-01-05 09:02:41', NULL, '[]', '', NULL, false, NULL, false, NULL, NULL, NULL, 0, 0, NULL),
	('1', 'stopped', NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, 'stopped', '2026-01-05 09:02:42', 126, '2026-01-05 09:02:42', NULL, '[]', '', NULL, false, NULL, false, NULL, NULL, NULL, 0, 0, NULL),
	('1', '00000000-0000-4000-8000-0000000000a8', '15', NULL, false, 'implement', '00000000-0000-4000-8000-0000000000a9', 'laptop-id', false, false, NULL, 'lost', '2026-01-05 09:05:09', 226, '2026-01-05 09:08:40', NULL, '[]', '{"loupe_message": "work.no-heartbeat"}', '#15 Lost', false, NULL, true, NULL, NULL, NULL, 0, 0, NULL),
	('1', '00000000-0000-4000-8000-000000000065', '11', NULL, false, 'implement', '00000000-0000-4000-8000-000000000066', 'laptop-id', false, false, NULL, 'succeeded', '2026-01-05 09:02:48', 146, '2026-01-05 09:02:49', NULL, '[]', '', '#11 Shared', false, NULL, false, NULL, NULL, NULL, 0, 0, NULL),
	('1', '00000000-0000-4000-8000-00000000010a', '18', NULL, false, 'implement', '00000000-0000-4000-8000-00000000010b', 'laptop-id', false, false, NULL, 'waiting-for-person', '2026-01-05 12:46:12', 361, '2026-01-05 12:46:14', NULL, '[]', '', '#18 Shared again', false, NULL, false, NULL, NULL, NULL, 0, 0, NULL),
	('1', '00000000-0000-4000-8000-00000000005d', '11', NULL, false, 'implement', '00000000-0000-4000-8000-00000000005e', 'laptop-id', false, false, NULL, 'waiting-for-person', '2026-01-05 09:02:45', 138, '2026-01-05 09:02:47', NULL, '[]', '', '#11 Shared', false, NULL, false, NULL, NULL, NULL, 0, 0, NULL),
	('1', '00000000-0000-4000-8000-000000000112', '18', NULL, false, 'implement', '00000000-0000-4000-8000-000000000113', 'laptop-id', false, false, NULL, 'succeeded', '2026-01-05 12:46:15', 369, '2026-01-05 12:46:16', NULL, '[]', '', '#18 Shared again', false, NULL, false, NULL, NULL, NULL, 0, 0, NULL),
	('1', '00000000-0000-4000-8000-00000000006c', '11', NULL, true, 'implement', '00000000-0000-4000-8000-00000000005e', 'laptop-id', true, false, NULL, 'failed', '2026-01-05 09:02:50', 159, '2026-01-05 09:02:51', NULL, '[]', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻', '#11 Shared', false, NULL, false, NULL, NULL, NULL, 0, 0, NULL),
	('1', '00000000-0000-4000-8000-000000000079', '12', NULL, false, 'implement', '00000000-0000-4000-8000-00000000007a', 'laptop-id', false, false, 'main', 'succeeded', '2026-01-05 09:02:52', 174, '2026-01-05 09:02:54', NULL, '[]', '', '#12 Commands', false, NULL, false, NULL, NULL, NULL, 0, 0, NULL),
	('1', '00000000-0000-4000-8000-00000000011a', '19', NULL, false, 'implement', '00000000-0000-4000-8000-00000000011b', 'laptop-id', false, false, NULL, 'running', '2026-01-05 12:46:17', 377, NULL, NULL, '[]', '', '#19 Running', false, NULL, false, NULL, NULL, NULL, 0, 0, NULL),
	('1', '00000000-0000-4000-8000-00000000008a', '13', NULL, false, 'implement', '00000000-0000-4000-8000-00000000008b', 'laptop-id', false, false, NULL, 'blocked', '2026-01-05 09:02:58', 195, '2026-01-05 09:02:59', NULL, '[{"action": "start-session", "reason": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "recommended": true, "prompt": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb"}]', 'No network', '#13 Stuck', false, NULL, false, NULL, NULL, NULL, 0, 0, NULL),
	('1', '00000000-0000-4000-8000-00000000011f', '20', NULL, false, 'implement', '00000000-0000-4000-8000-000000000120', 'laptop-id', false, false, NULL, 'preparing', '2026-01-05 12:46:17', 381, NULL, NULL, '[]', '', '#20 Preparing', false, NULL, false, NULL, NULL, NULL, 0, 0, NULL),
	('1', '00000000-0000-4000-8000-00000000009f', '14', NULL, false, 'implement', '00000000-0000-4000-8000-0000000000a0', 'laptop-id', false, false, NULL, 'succeeded', '2026-01-05 09:05:07', 216, '2026-01-05 09:05:08', NULL, '[]', '', '#14 Refused', false, '[{"what": "git commit", "unasked": true}]', false, 1200, 34, 0.25, 4, 561, 219),
	('1', '00000000-0000-4000-8000-000000000126', '22', NULL, false, 'implement', '00000000-0000-4000-8000-000000000127', 'laptop-id', false, false, NULL, 'succeeded', '2026-01-05 12:46:18', 386, '2026-01-05 12:48:21', NULL, '[]', '', '#22 Refused last', false, '[{"what": "git commit", "unasked": true}]', false, NULL, NULL, NULL, 0, 0, NULL),
	('1', 'the host''s own', '21', NULL, false, NULL, NULL, NULL, false, false, NULL, 'succeeded', '2026-01-05 12:48:23', 402, '2026-01-05 12:48:23', NULL, '[]', '', '#21 Last', false, NULL, false, NULL, NULL, NULL, 0, 0, NULL);
INSERT INTO public.loupe_inbox_search VALUES
	(4294967297, ' export 注 文 o brien s naiv b amp b 100 n x ¶ 注 文 o brien s naiv b amp b 100 n x second line مرحبا e ¶ §export §注 §文 §o §brien §s §naiv §b §amp §b §100 §n §x ＞＆ －－ ', '''100'' ''amp'' ''b'' ''brien'' ''e'' ''export'' ''line'' ''n'' ''naiv'' ''o'' ''s'' ''second'' ''x'' ''§100'' ''§amp'' ''§b'' ''§brien'' ''§export'' ''§n'' ''§naiv'' ''§o'' ''§s'' ''§x'' ''§文'' ''§注'' ''¶'' ''مرحبا'' ''文'' ''注'' ''－－'' ''＞＆'''),
	(4294967298, ' publish the releas note ¶ ¶ §publish §the §releas §note ', '''note'' ''publish'' ''releas'' ''the'' ''§note'' ''§publish'' ''§releas'' ''§the'' ''¶'''),
	(4294967299, ' answer through an agent ¶ ¶ §answer §through §an §agent ', '''agent'' ''an'' ''answer'' ''through'' ''§agent'' ''§an'' ''§answer'' ''§through'' ''¶'''),
	(4294967300, ' withdrawn ¶ ¶ §withdrawn ', '''withdrawn'' ''§withdrawn'' ''¶'''),
	(4294967301, ' the night build pass ¶ ¶ §the §night §build §pass ', '''build'' ''night'' ''pass'' ''the'' ''§build'' ''§night'' ''§pass'' ''§the'' ''¶'''),
	(4294967302, ' expir to it default ¶ ¶ §expir §to §it §default ', '''default'' ''expir'' ''it'' ''to'' ''§default'' ''§expir'' ''§it'' ''§to'' ''¶'''),
	(4294967303, ' obsolet ¶ ¶ §obsolet ', '''obsolet'' ''§obsolet'' ''¶'''),
	(4294967304, ' review the design ¶ ¶ §review §the §design ', '''design'' ''review'' ''the'' ''§design'' ''§review'' ''§the'' ''¶'''),
	(4294967305, ' review the chang ¶ ¶ §review §the §chang ', '''chang'' ''review'' ''the'' ''§chang'' ''§review'' ''§the'' ''¶'''),
	(4294967306, ' still to review ¶ ¶ §still §to §review ', '''review'' ''still'' ''to'' ''§review'' ''§still'' ''§to'' ''¶'''),
	(4294967307, ' deploy ¶ ¶ §deploy ', '''deploy'' ''§deploy'' ''¶'''),
	(4294967308, ' deploy ¶ ¶ §deploy ', '''deploy'' ''§deploy'' ''¶'''),
	(4294967309, ' deploy ¶ ¶ §deploy ', '''deploy'' ''§deploy'' ''¶'''),
	(4294967310, ' deploy to stage ¶ ¶ §deploy §to §stage ', '''deploy'' ''stage'' ''to'' ''§deploy'' ''§stage'' ''§to'' ''¶'''),
	(4294967311, ' deploy to product ¶ ¶ §deploy §to §product ', '''deploy'' ''product'' ''to'' ''§deploy'' ''§product'' ''§to'' ''¶'''),
	(4294967312, ' edit a file ¶ ¶ §edit §a §file ', '''a'' ''edit'' ''file'' ''§a'' ''§edit'' ''§file'' ''¶'''),
	(4294967313, ' merg ¶ ¶ §merg ', '''merg'' ''§merg'' ''¶'''),
	(8589934593, ' welch haus ¶ 注 文 ¶ §welch §haus ', '''haus'' ''welch'' ''§haus'' ''§welch'' ''¶'' ''文'' ''注'''),
	(4294967314, ' 4 pull request 41 is readi for review wait twice ¶ the document 注 文 o brien s naiv b amp b 100 n x version 1 of card 4 wait for your review pull request 41 of card 4 is readi for review ¶ §4 §pull §request §41 §is §readi §for §review §wait §twice ＞＆ ', '''1'' ''100'' ''4'' ''41'' ''amp'' ''b'' ''brien'' ''card'' ''document'' ''for'' ''is'' ''n'' ''naiv'' ''o'' ''of'' ''pull'' ''readi'' ''request'' ''review'' ''s'' ''the'' ''twice'' ''version'' ''wait'' ''x'' ''your'' ''§4'' ''§41'' ''§for'' ''§is'' ''§pull'' ''§readi'' ''§request'' ''§review'' ''§twice'' ''§wait'' ''¶'' ''文'' ''注'' ''＞＆'''),
	(4294967315, ' 5 paus fix limit paus ¶ the workflow paus card 5 fix limit ¶ §5 §paus §fix §limit §paus ', '''5'' ''card'' ''fix'' ''limit'' ''paus'' ''the'' ''workflow'' ''§5'' ''§fix'' ''§limit'' ''§paus'' ''¶'''),
	(4294967316, ' 6 review worker block 注 文 o brien s naiv b amp b 100 n x finish ¶ the review worker on card 6 is block 注 文 o brien s naiv b amp b 100 n x 注 文 o brien s naiv b amp b 100 n x second line مرحبا e ¶ §6 §review §worker §block §注 §文 §o §brien §s §naiv §b §amp §b §100 §n §x §finish ＞＆ －－ ', '''100'' ''6'' ''amp'' ''b'' ''block'' ''brien'' ''card'' ''e'' ''finish'' ''is'' ''line'' ''n'' ''naiv'' ''o'' ''on'' ''review'' ''s'' ''second'' ''the'' ''worker'' ''x'' ''§100'' ''§6'' ''§amp'' ''§b'' ''§block'' ''§brien'' ''§finish'' ''§n'' ''§naiv'' ''§o'' ''§review'' ''§s'' ''§worker'' ''§x'' ''§文'' ''§注'' ''¶'' ''مرحبا'' ''文'' ''注'' ''－－'' ''＞＆'''),
	(4294967317, ' 7 worker wait for a person delet ¶ the worker on card 7 wait for a person ¶ §7 §worker §wait §for §a §person §delet ', '''7'' ''a'' ''card'' ''delet'' ''for'' ''on'' ''person'' ''the'' ''wait'' ''worker'' ''§7'' ''§a'' ''§delet'' ''§for'' ''§person'' ''§wait'' ''§worker'' ''¶'''),
	(4294967318, ' 8 worker gave up silenc ¶ the worker on card 8 gave up ¶ §8 §worker §gave §up §silenc ', '''8'' ''card'' ''gave'' ''on'' ''silenc'' ''the'' ''up'' ''worker'' ''§8'' ''§gave'' ''§silenc'' ''§up'' ''§worker'' ''¶'''),
	(4294967319, ' 9 worker block dismiss ¶ the worker on card 9 is block ¶ §9 §worker §block §dismiss ', '''9'' ''block'' ''card'' ''dismiss'' ''is'' ''on'' ''the'' ''worker'' ''§9'' ''§block'' ''§dismiss'' ''§worker'' ''¶'''),
	(4294967320, ' plan it ¶ ¶ §plan §it ', '''it'' ''plan'' ''§it'' ''§plan'' ''¶'''),
	(4294967321, ' plan it ¶ ¶ §plan §it ', '''it'' ''plan'' ''§it'' ''§plan'' ''¶'''),
	(4294967322, ' which format ¶ ¶ §which §format ', '''format'' ''which'' ''§format'' ''§which'' ''¶'''),
	(4294967323, ' implement worker could not be resum ¶ session 00000000 0000 4000 8000 00000000005e has a respons wait and it resum fail 注 文 o brien s naiv b amp b 100 n x second line مرحبا e ¶ §implement §worker §could §not §be §resum ＞＆ －－ ', '''0000'' ''00000000'' ''00000000005e'' ''100'' ''4000'' ''8000'' ''a'' ''amp'' ''and'' ''b'' ''be'' ''brien'' ''could'' ''e'' ''fail'' ''has'' ''implement'' ''it'' ''line'' ''n'' ''naiv'' ''not'' ''o'' ''respons'' ''resum'' ''s'' ''second'' ''session'' ''wait'' ''worker'' ''x'' ''§be'' ''§could'' ''§implement'' ''§not'' ''§resum'' ''§worker'' ''¶'' ''مرحبا'' ''文'' ''注'' ''－－'' ''＞＆'''),
	(4294967324, ' 11 implement worker could not be resum 注 文 o brien s naiv b amp b 100 n x share ¶ the implement worker on card 11 has a respons wait and it resum fail 注 文 o brien s naiv b amp b 100 n x 注 文 o brien s naiv b amp b 100 n x second line مرحبا e ¶ §11 §implement §worker §could §not §be §resum §注 §文 §o §brien §s §naiv §b §amp §b §100 §n §x §share ＞＆ －－ ', '''100'' ''11'' ''a'' ''amp'' ''and'' ''b'' ''be'' ''brien'' ''card'' ''could'' ''e'' ''fail'' ''has'' ''implement'' ''it'' ''line'' ''n'' ''naiv'' ''not'' ''o'' ''on'' ''respons'' ''resum'' ''s'' ''second'' ''share'' ''the'' ''wait'' ''worker'' ''x'' ''§100'' ''§11'' ''§amp'' ''§b'' ''§be'' ''§brien'' ''§could'' ''§implement'' ''§n'' ''§naiv'' ''§not'' ''§o'' ''§resum'' ''§s'' ''§share'' ''§worker'' ''§x'' ''§文'' ''§注'' ''¶'' ''مرحبا'' ''文'' ''注'' ''－－'' ''＞＆'''),
	(4294967325, ' publish the releas note ¶ ¶ §publish §the §releas §note ', '''note'' ''publish'' ''releas'' ''the'' ''§note'' ''§publish'' ''§releas'' ''§the'' ''¶'''),
	(8589934594, ' rechnung pruf ¶ ¶ §rechnung §pruf ', '''pruf'' ''rechnung'' ''§pruf'' ''§rechnung'' ''¶'''),
	(4294967326, ' 13 implement worker block no network stuck ¶ the implement worker on card 13 is block no network no network ¶ §13 §implement §worker §block §no §network §stuck ', '''13'' ''block'' ''card'' ''implement'' ''is'' ''network'' ''no'' ''on'' ''stuck'' ''the'' ''worker'' ''§13'' ''§block'' ''§implement'' ''§network'' ''§no'' ''§stuck'' ''§worker'' ''¶'''),
	(4294967327, ' implement worker was refus 1 call on 14 refus ¶ the run finish but it work may be incomplet the agent s own program refus this and nobodi was ask git commit to be ask in the inbox set permiss inbox on the account in the bridg s rule file then choos run again on the run page ¶ §implement §worker §was §refus §1 §call §on §14 §refus ＊＊ ', '''1'' ''14'' ''account'' ''again'' ''agent'' ''and'' ''ask'' ''be'' ''bridg'' ''but'' ''call'' ''choos'' ''commit'' ''file'' ''finish'' ''git'' ''implement'' ''in'' ''inbox'' ''incomplet'' ''it'' ''may'' ''nobodi'' ''on'' ''own'' ''page'' ''permiss'' ''program'' ''refus'' ''rule'' ''run'' ''s'' ''set'' ''the'' ''then'' ''this'' ''to'' ''was'' ''work'' ''worker'' ''§1'' ''§14'' ''§call'' ''§implement'' ''§on'' ''§refus'' ''§was'' ''§worker'' ''¶'' ''＊＊'''),
	(4294967328, ' 15 implement worker was lost it bridg stop send heartbeat lost ¶ the implement worker on card 15 was lost it bridg stop send heartbeat it bridg stop send heartbeat ¶ §15 §implement §worker §was §lost §it §bridg §stop §send §heartbeat §lost ', '''15'' ''bridg'' ''card'' ''heartbeat'' ''implement'' ''it'' ''lost'' ''on'' ''send'' ''stop'' ''the'' ''was'' ''worker'' ''§15'' ''§bridg'' ''§heartbeat'' ''§implement'' ''§it'' ''§lost'' ''§send'' ''§stop'' ''§was'' ''§worker'' ''¶'''),
	(4294967329, ' no bridg can take work ¶ work has wait for 10 minut and no onlin bridg can take it 16 unwant start a bridg with loup inbox bridg run if it token no longer work run loup inbox login first ¶ §no §bridg §can §take §work ', '''10'' ''16'' ''a'' ''and'' ''bridg'' ''can'' ''first'' ''for'' ''has'' ''if'' ''inbox'' ''it'' ''login'' ''longer'' ''loup'' ''minut'' ''no'' ''onlin'' ''run'' ''start'' ''take'' ''token'' ''unwant'' ''wait'' ''with'' ''work'' ''§bridg'' ''§can'' ''§no'' ''§take'' ''§work'' ''¶'''),
	(4294967330, ' question 1 ¶ ¶ §question §1 ', '''1'' ''question'' ''§1'' ''§question'' ''¶'''),
	(4294967331, ' question 2 ¶ ¶ §question §2 ', '''2'' ''question'' ''§2'' ''§question'' ''¶'''),
	(4294967332, ' hidden ¶ ¶ §hidden ', '''hidden'' ''§hidden'' ''¶'''),
	(4294967333, ' archiv ¶ ¶ §archiv ', '''archiv'' ''§archiv'' ''¶'''),
	(4294967334, ' question 3 ¶ ¶ §question §3 ', '''3'' ''question'' ''§3'' ''§question'' ''¶'''),
	(4294967335, ' question 4 ¶ ¶ §question §4 ', '''4'' ''question'' ''§4'' ''§question'' ''¶'''),
	(4294967336, ' question 5 ¶ ¶ §question §5 ', '''5'' ''question'' ''§5'' ''§question'' ''¶'''),
	(4294967337, ' over the cap ¶ ¶ §over §the §cap ', '''cap'' ''over'' ''the'' ''§cap'' ''§over'' ''§the'' ''¶'''),
	(4294967338, ' question 6 ¶ ¶ §question §6 ', '''6'' ''question'' ''§6'' ''§question'' ''¶'''),
	(4294967339, ' merg it ¶ ¶ §merg §it ', '''it'' ''merg'' ''§it'' ''§merg'' ''¶'''),
	(4294967341, ' 17 pull request 1 chang after you approv it on github ¶ pull request 1 of card 17 chang after you approv it ¶ §17 §pull §request §1 §chang §after §you §approv §it §on §github ', '''1'' ''17'' ''after'' ''approv'' ''card'' ''chang'' ''github'' ''it'' ''of'' ''on'' ''pull'' ''request'' ''you'' ''§1'' ''§17'' ''§after'' ''§approv'' ''§chang'' ''§github'' ''§it'' ''§on'' ''§pull'' ''§request'' ''§you'' ''¶'''),
	(4294967340, ' loup can t read pull request from github ¶ until this is mend each of these pull request keep it last known status github refus the token check loup inbox github token and loup inbox github api url ¶ §loup §can §t §read §pull §request §from §github ', '''and'' ''api'' ''can'' ''check'' ''each'' ''from'' ''github'' ''inbox'' ''is'' ''it'' ''keep'' ''known'' ''last'' ''loup'' ''mend'' ''of'' ''pull'' ''read'' ''refus'' ''request'' ''status'' ''t'' ''the'' ''these'' ''this'' ''token'' ''until'' ''url'' ''§can'' ''§from'' ''§github'' ''§loup'' ''§pull'' ''§read'' ''§request'' ''§t'' ''¶'''),
	(4294967342, ' ring ¶ ¶ §ring ', '''ring'' ''§ring'' ''¶'''),
	(4294967343, ' for the digest ¶ ¶ §for §the §digest ', '''digest'' ''for'' ''the'' ''§digest'' ''§for'' ''§the'' ''¶'''),
	(4294967344, ' snooz ¶ ¶ §snooz ', '''snooz'' ''§snooz'' ''¶'''),
	(4294967345, ' merg ¶ ¶ §merg ', '''merg'' ''§merg'' ''¶'''),
	(4294967346, ' still open ¶ ¶ §still §open ', '''open'' ''still'' ''§open'' ''§still'' ''¶'''),
	(4294967347, ' question 7 ¶ ¶ §question §7 ', '''7'' ''question'' ''§7'' ''§question'' ''¶'''),
	(4294967348, ' which format ¶ ¶ §which §format ', '''format'' ''which'' ''§format'' ''§which'' ''¶'''),
	(4294967349, ' plan it ¶ ¶ §plan §it ', '''it'' ''plan'' ''§it'' ''§plan'' ''¶'''),
	(4294967350, ' ring later ¶ ¶ §ring §later ', '''later'' ''ring'' ''§later'' ''§ring'' ''¶'''),
	(4294967351, ' for the pilot ¶ ¶ §for §the §pilot ', '''for'' ''pilot'' ''the'' ''§for'' ''§pilot'' ''§the'' ''¶''');
INSERT INTO public.loupe_inbox_switch_off VALUES
	('1', 'run_gave_up');
INSERT INTO public.loupe_inbox_token VALUES
	('000000000001', 'b78f0da2064a86fd0b0aff8c1283937a9ebcbae4eececdb0af332428796643bd', 'bridge', 'test agent', '1', NULL, '2026-01-05 09:00:00', NULL, NULL, NULL, NULL, NULL),
	('000000000002', 'a182d488d6a8c759a566c802de7b4e0f813d05ab5873a15c58954b43727ad8e9', 'agent', 'test agent', '1', '1', '2026-01-05 09:00:00', NULL, NULL, NULL, NULL, NULL),
	('000000000003', '8862e16c44b2aa04eee9fbba779a311c6bf6b2d5ef32836d2bb147e24fa3dde4', 'agent', 'test agent', '6', '2', '2026-01-05 09:00:00', NULL, NULL, NULL, NULL, NULL),
	('000000000004', '8a3368f31f48c734199f36a5209ebc84589bb339c21c8ca5bfd1a1ea326419d6', 'worker', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', '1', '1', '2026-01-05 09:00:00', NULL, NULL, NULL, NULL, NULL),
	('000000000005', 'b9f14229de8c55dcc402298751707793a4ffeff7377cc38576e4d4038392efb0', 'worker', 'old', '1', '1', '2026-01-05 09:00:00', '2026-01-05 09:00:00', NULL, NULL, NULL, NULL),
	('00000000009d', '0bfe798cd8489770561ce3a9f8682c937f9cc8061231c316ecb583fdfa4326ff', 'agent', 'session on laptop', '1', '1', '2026-01-05 09:05:05', NULL, '00000000-0000-4000-8000-000000000099', '00000000-0000-4000-8000-00000000009c', '2026-01-05 21:05:05', '000000000001'),
	('00000000011c', '85a1672b9a7a81b133d6d9a1ac43600e8c7a4f8d13e0deb4a118f1d411203fc5', 'worker', 'implement worker on laptop', '1', '1', '2026-01-05 12:46:17', NULL, '00000000-0000-4000-8000-00000000011a', '00000000-0000-4000-8000-00000000011b', NULL, '000000000001'),
	('000000000121', 'f034f5e21fb5facf4fc27c7e88d3390c0af3ee4fd93c9dca3f18929608781cbe', 'worker', 'implement worker on laptop', '1', '1', '2026-01-05 12:46:17', NULL, '00000000-0000-4000-8000-00000000011f', '00000000-0000-4000-8000-000000000120', NULL, '000000000001');
INSERT INTO public.loupe_inbox_transcript_entry VALUES
	('1', '00000000-0000-4000-8000-00000000009f', 1, 0, 178, '2026-01-05 09:05:07', 'message', '', '', false, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻'),
	('1', '00000000-0000-4000-8000-00000000009f', 2, 178, 106, '2026-01-05 09:05:07', 'tool-call', 'Bash', '1', false, NULL, 'git commit'),
	('1', '00000000-0000-4000-8000-00000000009f', 3, 284, 160, '2026-01-05 09:05:07', 'tool-result', '', '1', true, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
	('1', '00000000-0000-4000-8000-00000000009f', 4, 444, 117, '2026-01-05 09:05:07', 'usage', '', '', false, '{"input_tokens": 1200, "output_tokens": 34, "dollars": 0.25}', '');
INSERT INTO public.loupe_inbox_version VALUES
	('0005');
INSERT INTO public.loupe_inbox_wait VALUES
	('00000000-0000-4000-8000-000000000038', 0, '1', '4', 'document 4 1', 'document-in-review', '{"loupe_message": "wait.document", "title": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"}', '{"loupe_message": "wait.document.reason", "title": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "version": "1", "card": "4"}', '', '4', 1, NULL, NULL, NULL, NULL, '2026-01-05 09:02:30', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000038', 1, '1', '4', 'pull-request 1 a1', 'pull-request-ready', '{"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "41"}, "news": {"loupe_message": "pull-request.ready"}}', '{"loupe_message": "wait.pull-request.reason", "name": {"loupe_message": "pull-request", "number": "41"}, "news": {"loupe_message": "pull-request.ready"}, "card": "4"}', '', NULL, NULL, NULL, '1', 'a1', NULL, '2026-01-05 09:02:30', NULL, NULL, NULL),
	('00000000-0000-4000-8000-00000000003b', 0, '1', '5', 'pause p1', 'card-paused', '{"loupe_message": "wait.pause", "why": "fix-limit"}', '{"loupe_message": "wait.pause.reason", "why": "fix-limit", "card": "5"}', '', NULL, NULL, NULL, NULL, NULL, 'p1', '2026-01-05 09:02:30', '2026-01-05 09:02:31', 'resolved', '{"loupe_message": "ended.pause"}'),
	('00000000-0000-4000-8000-000000000045', 0, '1', '6', 'run blocked', 'run-blocked', '{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.blocked"}, "heading": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"}', '{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "card": "6"}', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻', NULL, NULL, 'blocked', NULL, NULL, NULL, '2026-01-05 09:02:32', '2026-01-05 09:02:32', 'card-finished', '{"loupe_message": "ended.card-finished"}'),
	('00000000-0000-4000-8000-000000000049', 0, '1', NULL, 'run waiting', 'run-waiting-for-person', '{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "heading": ""}', '{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "summary": "", "card": "7"}', '', NULL, NULL, 'waiting', NULL, NULL, NULL, '2026-01-05 09:02:33', '2026-01-05 09:02:35', 'card-deleted', '{"loupe_message": "ended.card-deleted"}'),
	('00000000-0000-4000-8000-00000000004d', 0, '1', '8', 'run gave-up', 'run-gave-up', '{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "heading": ""}', '{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "summary": "", "card": "8"}', '', NULL, NULL, 'gave-up', NULL, NULL, NULL, '2026-01-05 09:02:36', '2026-01-05 09:02:36', 'switched-off', '{"loupe_message": "ended.switched-off"}'),
	('00000000-0000-4000-8000-000000000051', 0, '1', '9', 'run dismissed', 'run-blocked', '{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.blocked"}, "heading": ""}', '{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "", "card": "9"}', '', NULL, NULL, 'dismissed', NULL, NULL, NULL, '2026-01-05 09:02:37', '2026-01-05 09:02:37', 'dismissed', '{"loupe_message": "ended.dismissed"}'),
	('00000000-0000-4000-8000-000000000076', 0, '1', '11', 'run 00000000-0000-4000-8000-00000000006c', 'run-blocked', '{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.not-resumed"}, "heading": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"}', '{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "resume.failed"}, "summary": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "card": "11"}', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻', NULL, NULL, '00000000-0000-4000-8000-00000000006c', NULL, NULL, NULL, '2026-01-05 09:02:51', '2026-01-05 09:02:51', 'card-finished', '{"loupe_message": "ended.card-finished"}'),
	('00000000-0000-4000-8000-00000000008f', 0, '1', '13', 'run 00000000-0000-4000-8000-00000000008a', 'run-blocked', '{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}', '{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "No network", "card": "13"}', 'No network', NULL, NULL, '00000000-0000-4000-8000-00000000008a', NULL, NULL, NULL, '2026-01-05 09:02:59', NULL, NULL, NULL),
	('00000000-0000-4000-8000-0000000000b0', 0, '1', '15', 'run 00000000-0000-4000-8000-0000000000a8', 'run-blocked', '{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "heading": "Its bridge stopped sending heartbeats"}', '{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "summary": "Its bridge stopped sending heartbeats.", "card": "15"}', 'Its bridge stopped sending heartbeats.', NULL, NULL, '00000000-0000-4000-8000-0000000000a8', NULL, NULL, NULL, '2026-01-05 09:08:40', NULL, NULL, NULL),
	('00000000-0000-4000-8000-0000000000ee', 0, '1', '17', 'pull-request 1 1b6453892473a467d07372d45eb05abc2031647a', 'pull-request-ready', '{"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}}', '{"loupe_message": "wait.pull-request.reason", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}, "card": "17"}', '', NULL, NULL, NULL, '1', '1b6453892473a467d07372d45eb05abc2031647a', NULL, '2026-01-05 12:30:03', NULL, NULL, NULL);
INSERT INTO public.loupe_inbox_work VALUES
	('00000000-0000-4000-8000-00000000005d', '1', 137, 'stage', 'waiting-for-person', 'implement', '11', '00000000-0000-4000-8000-00000000005e', NULL, 'laptop-id', '{}', '[]', '2026-01-05 09:02:45', NULL, false, 'first', 1, false, NULL, '2026-01-05 09:02:47', NULL, NULL, NULL, 0, 0, 0, false, '', '#11 Shared', NULL, NULL),
	('00000000-0000-4000-8000-000000000065', '1', 145, 'stage', 'succeeded', 'implement', '11', '00000000-0000-4000-8000-000000000066', NULL, 'laptop-id', '{}', '[]', '2026-01-05 09:02:48', NULL, false, 'first', 2, false, NULL, '2026-01-05 09:02:49', NULL, NULL, NULL, 0, 0, 0, false, '', '#11 Shared', NULL, NULL),
	('00000000-0000-4000-8000-00000000006c', '1', 156, 'resume', 'failed', 'implement', '11', '00000000-0000-4000-8000-00000000005e', NULL, 'laptop-id', '{"because": "ask-closed", "item_number": null}', '["00000000-0000-4000-8000-000000000061"]', '2026-01-05 09:02:50', NULL, false, 'first', 3, false, NULL, '2026-01-05 09:02:51', NULL, NULL, NULL, 0, 0, 0, false, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻', '#11 Shared', NULL, NULL),
	('00000000-0000-4000-8000-000000000079', '1', 173, 'stage', 'succeeded', 'implement', '12', '00000000-0000-4000-8000-00000000007a', NULL, 'laptop-id', '{}', '[]', '2026-01-05 09:02:52', NULL, false, 'first', 4, false, NULL, '2026-01-05 09:02:54', NULL, NULL, NULL, 0, 0, 0, false, '', '#12 Commands', NULL, NULL),
	('00000000-0000-4000-8000-000000000081', '1', 182, 'add-entry', 'refused', 'lint', NULL, NULL, NULL, 'laptop-id', '{"item_number": 29, "entry_text": "lint:\n  action: command\n  run: [make, lint]\n", "digest": "8dac2822d1b712249ea64c2b6cb6c44a257e44f8ce6f1731b41b89dc00125173"}', '[]', '2026-01-05 09:02:54', NULL, false, 'first', 5, false, NULL, '2026-01-05 09:02:55', 'write-failed', NULL, NULL, 0, 0, 0, false, '', NULL, 'deleted', NULL),
	('00000000-0000-4000-8000-00000000008a', '1', 194, 'stage', 'blocked', 'implement', '13', '00000000-0000-4000-8000-00000000008b', NULL, 'laptop-id', '{}', '[]', '2026-01-05 09:02:58', NULL, false, 'first', 7, false, NULL, '2026-01-05 09:02:59', NULL, NULL, NULL, 0, 0, 0, false, 'No network', '#13 Stuck', NULL, NULL),
	('00000000-0000-4000-8000-000000000084', '1', 186, 'command', 'succeeded', 'design-export', '12', NULL, NULL, 'laptop-id', '{"item_number": 29, "branch": "main", "params": {"name": "logo"}, "digest": "b3a18ce7d7625858d137be07384481cf4a6f43c182935b233027f559bacacc47"}', '[]', '2026-01-05 09:02:55', NULL, false, 'first', 6, true, NULL, '2026-01-05 09:02:57', NULL, 0, 1.25, 92, 114, 4, false, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', '#12 Commands', NULL, NULL),
	('00000000-0000-4000-8000-000000000091', '1', 202, 'resume', 'cancelled', 'implement', '13', '00000000-0000-4000-8000-00000000008b', NULL, 'laptop-id', '{"because": "by-hand", "item_number": 30}', '[]', '2026-01-05 09:03:00', NULL, false, NULL, NULL, false, NULL, '2026-01-05 09:03:01', NULL, NULL, NULL, 0, 0, 0, false, '', '#13 Stuck', NULL, NULL),
	('00000000-0000-4000-8000-000000000093', '1', 205, 'stage', 'cancelled', 'implement', '13', NULL, NULL, NULL, '{"item_number": 30}', '[]', '2026-01-05 09:03:02', NULL, false, NULL, NULL, false, NULL, '2026-01-05 09:03:03', NULL, NULL, NULL, 0, 0, 0, false, '', '#13 Stuck', NULL, NULL),
	('00000000-0000-4000-8000-000000000096', '1', 208, 'session', 'expired', 'session', '13', NULL, '1', NULL, '{"item_number": 30, "prompt": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb"}', '[]', '2026-01-05 09:03:04', '2026-01-05 09:05:04', false, NULL, NULL, false, NULL, '2026-01-05 09:05:04', NULL, NULL, NULL, 0, 0, 0, false, '', '#13 Stuck', NULL, NULL),
	('00000000-0000-4000-8000-000000000099', '1', 211, 'session', 'succeeded', 'session', '13', '00000000-0000-4000-8000-00000000009c', '1', 'laptop-id', '{"item_number": 30, "prompt": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb"}', '[]', '2026-01-05 09:05:05', '2026-01-05 09:07:05', false, 'first', 8, false, NULL, '2026-01-05 09:05:06', NULL, NULL, NULL, 0, 0, 0, false, '', '#13 Stuck', NULL, NULL),
	('00000000-0000-4000-8000-00000000009f', '1', 215, 'stage', 'succeeded', 'implement', '14', '00000000-0000-4000-8000-0000000000a0', NULL, 'laptop-id', '{}', '[]', '2026-01-05 09:05:07', NULL, false, 'first', 9, false, NULL, '2026-01-05 09:05:08', NULL, NULL, NULL, 0, 0, 0, false, '', '#14 Refused', NULL, NULL),
	('00000000-0000-4000-8000-00000000011f', '1', 380, 'stage', 'preparing', 'implement', '20', '00000000-0000-4000-8000-000000000120', NULL, 'laptop-id', '{}', '[]', '2026-01-05 12:46:17', NULL, false, 'first', 14, false, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, false, '', '#20 Preparing', NULL, NULL),
	('00000000-0000-4000-8000-0000000000a8', '1', 225, 'stage', 'lost', 'implement', '15', '00000000-0000-4000-8000-0000000000a9', NULL, 'laptop-id', '{}', '[]', '2026-01-05 09:05:09', NULL, false, 'first', 10, false, '2026-01-05 09:08:10', '2026-01-05 09:08:40', NULL, NULL, NULL, 0, 0, 0, false, '{"loupe_message": "work.no-heartbeat"}', '#15 Lost', NULL, NULL),
	('00000000-0000-4000-8000-0000000000ad', '1', 229, 'stage', 'cancelled', 'translate', '16', NULL, NULL, NULL, '{}', '[]', '2026-01-05 09:05:09', NULL, false, NULL, NULL, false, NULL, '2026-01-05 09:18:41', NULL, NULL, NULL, 0, 0, 0, false, '', '#16 Unwanted', NULL, NULL),
	('00000000-0000-4000-8000-00000000010a', '1', 360, 'stage', 'waiting-for-person', 'implement', '18', '00000000-0000-4000-8000-00000000010b', NULL, 'laptop-id', '{}', '[]', '2026-01-05 12:46:12', NULL, false, 'first', 11, false, NULL, '2026-01-05 12:46:14', NULL, NULL, NULL, 0, 0, 0, false, '', '#18 Shared again', NULL, NULL),
	('00000000-0000-4000-8000-000000000112', '1', 368, 'stage', 'succeeded', 'implement', '18', '00000000-0000-4000-8000-000000000113', NULL, 'laptop-id', '{}', '[]', '2026-01-05 12:46:15', NULL, false, 'first', 12, false, NULL, '2026-01-05 12:46:16', NULL, NULL, NULL, 0, 0, 0, false, '', '#18 Shared again', NULL, NULL),
	('00000000-0000-4000-8000-00000000011a', '1', 376, 'stage', 'running', 'implement', '19', '00000000-0000-4000-8000-00000000011b', NULL, 'laptop-id', '{}', '[]', '2026-01-05 12:46:17', NULL, false, 'first', 13, false, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, false, '', '#19 Running', NULL, NULL),
	('00000000-0000-4000-8000-00000000012a', '1', 392, 'resume', 'queued', 'implement', '18', '00000000-0000-4000-8000-00000000010b', NULL, 'laptop-id', '{"because": "ask-closed", "item_number": null}', '["00000000-0000-4000-8000-00000000010e"]', '2026-01-05 12:48:19', NULL, false, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, false, '', '#18 Shared again', NULL, NULL),
	('00000000-0000-4000-8000-000000000126', '1', 385, 'stage', 'succeeded', 'implement', '22', '00000000-0000-4000-8000-000000000127', NULL, 'laptop-id', '{}', '[]', '2026-01-05 12:46:18', NULL, false, 'first', 15, false, NULL, '2026-01-05 12:48:21', NULL, NULL, NULL, 0, 0, 0, false, '', '#22 Refused last', NULL, NULL);
SELECT pg_catalog.setval('public.loupe_inbox_job_id_seq', 136, true);
SELECT pg_catalog.setval('public.loupe_inbox_project_serial_seq', 2, true);
SELECT pg_catalog.setval('public.loupe_inbox_recent_check_id_seq', 8, true);
ALTER TABLE ONLY public.loupe_inbox_action
    ADD CONSTRAINT loupe_inbox_action_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.loupe_inbox_added_rule
    ADD CONSTRAINT loupe_inbox_added_rule_pk PRIMARY KEY (item_id);
ALTER TABLE ONLY public.loupe_inbox_ask_item
    ADD CONSTRAINT loupe_inbox_ask_item_pk PRIMARY KEY (ask_id, item_id);
ALTER TABLE ONLY public.loupe_inbox_ask
    ADD CONSTRAINT loupe_inbox_ask_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.loupe_inbox_bridge
    ADD CONSTRAINT loupe_inbox_bridge_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.loupe_inbox_check
    ADD CONSTRAINT loupe_inbox_check_pk PRIMARY KEY (project_id, card_id);
ALTER TABLE ONLY public.loupe_inbox_destination
    ADD CONSTRAINT loupe_inbox_destination_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.loupe_inbox_event
    ADD CONSTRAINT loupe_inbox_event_pk PRIMARY KEY (project_id, seq);
ALTER TABLE ONLY public.loupe_inbox_first_result
    ADD CONSTRAINT loupe_inbox_first_result_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.loupe_inbox_flag
    ADD CONSTRAINT loupe_inbox_flag_pk PRIMARY KEY (name);
ALTER TABLE ONLY public.loupe_inbox_following
    ADD CONSTRAINT loupe_inbox_following_pk PRIMARY KEY (bridge_id, project_id);
ALTER TABLE ONLY public.loupe_inbox_github_comment
    ADD CONSTRAINT loupe_inbox_github_comment_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.loupe_inbox_github_pace
    ADD CONSTRAINT loupe_inbox_github_pace_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.loupe_inbox_github_project
    ADD CONSTRAINT loupe_inbox_github_project_pk PRIMARY KEY (project_id);
ALTER TABLE ONLY public.loupe_inbox_github_reading
    ADD CONSTRAINT loupe_inbox_github_reading_pk PRIMARY KEY (repository, number);
ALTER TABLE ONLY public.loupe_inbox_item
    ADD CONSTRAINT loupe_inbox_item_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.loupe_inbox_item
    ADD CONSTRAINT loupe_inbox_item_project_id_number_uq UNIQUE (project_id, number);
ALTER TABLE ONLY public.loupe_inbox_job
    ADD CONSTRAINT loupe_inbox_job_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.loupe_inbox_link
    ADD CONSTRAINT loupe_inbox_link_pk PRIMARY KEY (item_id, "position");
ALTER TABLE ONLY public.loupe_inbox_log
    ADD CONSTRAINT loupe_inbox_log_pk PRIMARY KEY (work_id, start);
ALTER TABLE ONLY public.loupe_inbox_notification_schedule
    ADD CONSTRAINT loupe_inbox_notification_schedule_pk PRIMARY KEY (project_id);
ALTER TABLE ONLY public.loupe_inbox_pilot_look
    ADD CONSTRAINT loupe_inbox_pilot_look_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.loupe_inbox_pilot
    ADD CONSTRAINT loupe_inbox_pilot_pk PRIMARY KEY (project_id);
ALTER TABLE ONLY public.loupe_inbox_pilot_session
    ADD CONSTRAINT loupe_inbox_pilot_session_pk PRIMARY KEY (project_id, session_id);
ALTER TABLE ONLY public.loupe_inbox_pilot_site_spend
    ADD CONSTRAINT loupe_inbox_pilot_site_spend_pk PRIMARY KEY (day);
ALTER TABLE ONLY public.loupe_inbox_pilot_spend
    ADD CONSTRAINT loupe_inbox_pilot_spend_pk PRIMARY KEY (project_id, day);
ALTER TABLE ONLY public.loupe_inbox_policy
    ADD CONSTRAINT loupe_inbox_policy_pk PRIMARY KEY (project_id);
ALTER TABLE ONLY public.loupe_inbox_project
    ADD CONSTRAINT loupe_inbox_project_id_uq UNIQUE (id);
ALTER TABLE ONLY public.loupe_inbox_project
    ADD CONSTRAINT loupe_inbox_project_pk PRIMARY KEY (serial);
ALTER TABLE ONLY public.loupe_inbox_proposal
    ADD CONSTRAINT loupe_inbox_proposal_pk PRIMARY KEY (item_id);
ALTER TABLE ONLY public.loupe_inbox_pull_request
    ADD CONSTRAINT loupe_inbox_pull_request_pk PRIMARY KEY (project_id, url);
ALTER TABLE ONLY public.loupe_inbox_quick_reply
    ADD CONSTRAINT loupe_inbox_quick_reply_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.loupe_inbox_receipt
    ADD CONSTRAINT loupe_inbox_receipt_pk PRIMARY KEY (item_id, session_id);
ALTER TABLE ONLY public.loupe_inbox_recent_check
    ADD CONSTRAINT loupe_inbox_recent_check_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.loupe_inbox_recent_check
    ADD CONSTRAINT loupe_inbox_recent_check_request_uq UNIQUE (request);
ALTER TABLE ONLY public.loupe_inbox_refused_form
    ADD CONSTRAINT loupe_inbox_refused_form_pk PRIMARY KEY (project_id, user_id);
ALTER TABLE ONLY public.loupe_inbox_reply
    ADD CONSTRAINT loupe_inbox_reply_pk PRIMARY KEY (item_id, seq);
ALTER TABLE ONLY public.loupe_inbox_revision_read
    ADD CONSTRAINT loupe_inbox_revision_read_pk PRIMARY KEY (item_id, token_id);
ALTER TABLE ONLY public.loupe_inbox_routine
    ADD CONSTRAINT loupe_inbox_routine_pk PRIMARY KEY (kind);
ALTER TABLE ONLY public.loupe_inbox_run
    ADD CONSTRAINT loupe_inbox_run_pk PRIMARY KEY (project_id, id);
ALTER TABLE ONLY public.loupe_inbox_search
    ADD CONSTRAINT loupe_inbox_search_pkey PRIMARY KEY (rowid);
ALTER TABLE ONLY public.loupe_inbox_switch_off
    ADD CONSTRAINT loupe_inbox_switch_off_pk PRIMARY KEY (project_id, name);
ALTER TABLE ONLY public.loupe_inbox_token
    ADD CONSTRAINT loupe_inbox_token_digest_uq UNIQUE (digest);
ALTER TABLE ONLY public.loupe_inbox_token
    ADD CONSTRAINT loupe_inbox_token_pk PRIMARY KEY (id);
ALTER TABLE ONLY public.loupe_inbox_token
    ADD CONSTRAINT loupe_inbox_token_work_id_uq UNIQUE (work_id);
ALTER TABLE ONLY public.loupe_inbox_transcript_entry
    ADD CONSTRAINT loupe_inbox_transcript_entry_pk PRIMARY KEY (project_id, run_id, number);
ALTER TABLE ONLY public.loupe_inbox_version
    ADD CONSTRAINT loupe_inbox_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.loupe_inbox_wait
    ADD CONSTRAINT loupe_inbox_wait_pk PRIMARY KEY (item_id, "position");
ALTER TABLE ONLY public.loupe_inbox_work
    ADD CONSTRAINT loupe_inbox_work_pk PRIMARY KEY (id);
CREATE INDEX loupe_inbox_action_by_item ON public.loupe_inbox_action USING btree (item_id, seq);
CREATE INDEX loupe_inbox_action_by_work_id ON public.loupe_inbox_action USING btree (work_id);
CREATE INDEX loupe_inbox_added_rule_by_session ON public.loupe_inbox_added_rule USING btree (project_id, session_id);
CREATE INDEX loupe_inbox_ask_by_close ON public.loupe_inbox_ask USING btree (project_id, closed_seq);
CREATE INDEX loupe_inbox_ask_by_session ON public.loupe_inbox_ask USING btree (project_id, session_id, opened_seq);
CREATE INDEX loupe_inbox_ask_item_by_item ON public.loupe_inbox_ask_item USING btree (item_id);
CREATE UNIQUE INDEX loupe_inbox_ask_one_open ON public.loupe_inbox_ask USING btree (project_id, session_id) WHERE (closed_at IS NULL);
CREATE INDEX loupe_inbox_destination_by_project_id ON public.loupe_inbox_destination USING btree (project_id);
CREATE INDEX loupe_inbox_following_by_project ON public.loupe_inbox_following USING btree (project_id);
CREATE INDEX loupe_inbox_item_by_state ON public.loupe_inbox_item USING btree (project_id, state, number);
CREATE UNIQUE INDEX loupe_inbox_item_one_key ON public.loupe_inbox_item USING btree (project_id, session_id, key) WHERE (key IS NOT NULL);
CREATE UNIQUE INDEX loupe_inbox_item_one_notice ON public.loupe_inbox_item USING btree (project_id, key) WHERE ((kind = 'notice'::text) AND (closed_at IS NULL));
CREATE UNIQUE INDEX loupe_inbox_item_one_rule ON public.loupe_inbox_item USING btree (project_id, card_id, key) WHERE ((kind = 'workflow'::text) AND (closed_at IS NULL));
CREATE UNIQUE INDEX loupe_inbox_item_one_wait ON public.loupe_inbox_item USING btree (project_id, card_id) WHERE ((kind = 'wait'::text) AND (closed_at IS NULL));
CREATE INDEX loupe_inbox_item_open ON public.loupe_inbox_item USING btree (project_id, session_id, fingerprint) WHERE (closed_at IS NULL);
CREATE INDEX loupe_inbox_item_reviews ON public.loupe_inbox_item USING btree (project_id, closed_at) WHERE (kind = 'review'::text);
CREATE INDEX loupe_inbox_item_snoozed ON public.loupe_inbox_item USING btree (project_id) WHERE (snoozed_until IS NOT NULL);
CREATE INDEX loupe_inbox_job_due ON public.loupe_inbox_job USING btree (lane, due_at, id);
CREATE UNIQUE INDEX loupe_inbox_job_one_a_track ON public.loupe_inbox_job USING btree (track) WHERE (claim IS NOT NULL);
CREATE INDEX loupe_inbox_link_by_target ON public.loupe_inbox_link USING btree (target_id, kind, project_id);
CREATE INDEX loupe_inbox_notification_schedule_by_look_at ON public.loupe_inbox_notification_schedule USING btree (look_at);
CREATE INDEX loupe_inbox_pilot_look_by_item ON public.loupe_inbox_pilot_look USING btree (item_id);
CREATE INDEX loupe_inbox_pilot_look_by_response ON public.loupe_inbox_pilot_look USING btree (project_id, session_id, responded_at);
CREATE INDEX loupe_inbox_pilot_look_in_order ON public.loupe_inbox_pilot_look USING btree (project_id, seq);
CREATE UNIQUE INDEX loupe_inbox_pilot_look_one_later ON public.loupe_inbox_pilot_look USING btree (project_id, session_id) WHERE ((status = 'scheduled'::text) AND (outcome = 'respond-later'::text));
CREATE INDEX loupe_inbox_proposal_awaited ON public.loupe_inbox_proposal USING btree (awaited_by) WHERE (awaited_by IS NOT NULL);
CREATE INDEX loupe_inbox_quick_reply_in_order ON public.loupe_inbox_quick_reply USING btree (project_id, "position");
CREATE INDEX loupe_inbox_receipt_by_session ON public.loupe_inbox_receipt USING btree (project_id, session_id, unread, is_open, news_seq);
CREATE INDEX loupe_inbox_recent_check_in_order ON public.loupe_inbox_recent_check USING btree (project_id, id);
CREATE INDEX loupe_inbox_run_by_card ON public.loupe_inbox_run USING btree (project_id, card_id, started_seq);
CREATE INDEX loupe_inbox_run_by_session ON public.loupe_inbox_run USING btree (project_id, session_id, started_seq);
CREATE INDEX loupe_inbox_run_in_order ON public.loupe_inbox_run USING btree (project_id, started_seq);
CREATE INDEX loupe_inbox_search_terms ON public.loupe_inbox_search USING gin (terms);
CREATE INDEX loupe_inbox_wait_by_card ON public.loupe_inbox_wait USING btree (project_id, card_id);
CREATE INDEX loupe_inbox_work_by_session ON public.loupe_inbox_work USING btree (project_id, session_id);
CREATE INDEX loupe_inbox_work_in_order ON public.loupe_inbox_work USING btree (project_id, seq);
CREATE INDEX loupe_inbox_work_live ON public.loupe_inbox_work USING btree (project_id, seq) WHERE (ended_at IS NULL);
CREATE UNIQUE INDEX loupe_inbox_work_one_a_card ON public.loupe_inbox_work USING btree (project_id, card_id) WHERE ((kind = ANY (ARRAY['stage'::text, 'resume'::text, 'command'::text])) AND (state = ANY (ARRAY['preparing'::text, 'running'::text])));
CREATE UNIQUE INDEX loupe_inbox_work_one_request ON public.loupe_inbox_work USING btree (project_id, card_id, entry) WHERE ((kind = 'stage'::text) AND (ended_at IS NULL));
CREATE UNIQUE INDEX loupe_inbox_work_one_resume ON public.loupe_inbox_work USING btree (project_id, session_id) WHERE ((kind = 'resume'::text) AND (state = 'queued'::text));
ALTER TABLE ONLY public.loupe_inbox_action
    ADD CONSTRAINT loupe_inbox_action_item_id_fk FOREIGN KEY (item_id) REFERENCES public.loupe_inbox_item(id);
ALTER TABLE ONLY public.loupe_inbox_added_rule
    ADD CONSTRAINT loupe_inbox_added_rule_item_id_fk FOREIGN KEY (item_id) REFERENCES public.loupe_inbox_item(id);
ALTER TABLE ONLY public.loupe_inbox_ask_item
    ADD CONSTRAINT loupe_inbox_ask_item_ask_id_fk FOREIGN KEY (ask_id) REFERENCES public.loupe_inbox_ask(id);
ALTER TABLE ONLY public.loupe_inbox_ask_item
    ADD CONSTRAINT loupe_inbox_ask_item_item_id_fk FOREIGN KEY (item_id) REFERENCES public.loupe_inbox_item(id);
ALTER TABLE ONLY public.loupe_inbox_following
    ADD CONSTRAINT loupe_inbox_following_bridge_id_fk FOREIGN KEY (bridge_id) REFERENCES public.loupe_inbox_bridge(id);
ALTER TABLE ONLY public.loupe_inbox_link
    ADD CONSTRAINT loupe_inbox_link_item_id_fk FOREIGN KEY (item_id) REFERENCES public.loupe_inbox_item(id);
ALTER TABLE ONLY public.loupe_inbox_log
    ADD CONSTRAINT loupe_inbox_log_work_id_fk FOREIGN KEY (work_id) REFERENCES public.loupe_inbox_work(id);
ALTER TABLE ONLY public.loupe_inbox_pilot_look
    ADD CONSTRAINT loupe_inbox_pilot_look_item_id_fk FOREIGN KEY (item_id) REFERENCES public.loupe_inbox_item(id);
ALTER TABLE ONLY public.loupe_inbox_proposal
    ADD CONSTRAINT loupe_inbox_proposal_item_id_fk FOREIGN KEY (item_id) REFERENCES public.loupe_inbox_item(id);
ALTER TABLE ONLY public.loupe_inbox_receipt
    ADD CONSTRAINT loupe_inbox_receipt_item_id_fk FOREIGN KEY (item_id) REFERENCES public.loupe_inbox_item(id);
ALTER TABLE ONLY public.loupe_inbox_reply
    ADD CONSTRAINT loupe_inbox_reply_item_id_fk FOREIGN KEY (item_id) REFERENCES public.loupe_inbox_item(id);
ALTER TABLE ONLY public.loupe_inbox_revision_read
    ADD CONSTRAINT loupe_inbox_revision_read_item_id_fk FOREIGN KEY (item_id) REFERENCES public.loupe_inbox_item(id);
ALTER TABLE ONLY public.loupe_inbox_transcript_entry
    ADD CONSTRAINT loupe_inbox_transcript_entry_project_id_fk FOREIGN KEY (project_id, run_id) REFERENCES public.loupe_inbox_run(project_id, id);
ALTER TABLE ONLY public.loupe_inbox_wait
    ADD CONSTRAINT loupe_inbox_wait_item_id_fk FOREIGN KEY (item_id) REFERENCES public.loupe_inbox_item(id);
