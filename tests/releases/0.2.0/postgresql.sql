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
    contexts json NOT NULL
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
    body text NOT NULL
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
    rule text NOT NULL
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
    agreed boolean
);
CREATE TABLE public.loupe_inbox_pilot_session (
    project_id text NOT NULL,
    session_id text NOT NULL,
    enabled boolean NOT NULL,
    auto_respond boolean NOT NULL,
    rule text NOT NULL
);
CREATE TABLE public.loupe_inbox_pilot_spend (
    project_id text NOT NULL,
    day text NOT NULL,
    amount bigint NOT NULL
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
    diff text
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
    description text NOT NULL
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
    output text NOT NULL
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
    expires_at timestamp without time zone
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
    output text NOT NULL
);
ALTER TABLE ONLY public.loupe_inbox_job ALTER COLUMN id SET DEFAULT nextval('public.loupe_inbox_job_id_seq'::regclass);
ALTER TABLE ONLY public.loupe_inbox_project ALTER COLUMN serial SET DEFAULT nextval('public.loupe_inbox_project_serial_seq'::regclass);
INSERT INTO public.loupe_inbox_action VALUES
	('00000000-0000-4000-8000-000000000035', '00000000-0000-4000-8000-000000000034', 75, 'retry-card', 'p1', NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', '1', 'owner', '2026-01-05 09:02:27', 'succeeded', NULL),
	('00000000-0000-4000-8000-00000000004b', '00000000-0000-4000-8000-00000000004a', 98, 'dismiss', NULL, NULL, NULL, '1', 'test agent', '2026-01-05 09:02:33', 'succeeded', NULL),
	('00000000-0000-4000-8000-00000000004f', '00000000-0000-4000-8000-00000000004e', 107, 'run-option', NULL, NULL, NULL, '1', 'owner', '2026-01-05 09:02:39', 'succeeded', NULL),
	('00000000-0000-4000-8000-000000000053', '00000000-0000-4000-8000-000000000052', 112, 'run-option', NULL, NULL, NULL, '1', 'owner', '2026-01-05 09:02:40', 'refused', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
	('00000000-0000-4000-8000-00000000007b', '00000000-0000-4000-8000-000000000076', 160, 'add-entry', 'lint', '00000000-0000-4000-8000-00000000007a', NULL, '1', 'owner', '2026-01-05 09:02:50', 'queued', NULL),
	('00000000-0000-4000-8000-00000000007e', '00000000-0000-4000-8000-000000000076', 164, 'run-command', 'design-export', '00000000-0000-4000-8000-00000000007d', NULL, '1', 'owner', '2026-01-05 09:02:51', 'queued', NULL),
	('00000000-0000-4000-8000-00000000008b', '00000000-0000-4000-8000-000000000088', 180, 'resume-run', NULL, '00000000-0000-4000-8000-00000000008a', NULL, '1', 'owner', '2026-01-05 09:02:56', 'queued', NULL),
	('00000000-0000-4000-8000-00000000008d', '00000000-0000-4000-8000-000000000088', 183, 'send-agent', NULL, '00000000-0000-4000-8000-00000000008c', NULL, '1', 'owner', '2026-01-05 09:02:58', 'queued', NULL),
	('00000000-0000-4000-8000-000000000090', '00000000-0000-4000-8000-000000000088', 186, 'start-session', NULL, '00000000-0000-4000-8000-00000000008f', NULL, '1', 'owner', '2026-01-05 09:03:00', 'queued', NULL),
	('00000000-0000-4000-8000-000000000113', '00000000-0000-4000-8000-000000000110', 354, 'run-option', NULL, NULL, NULL, '1', 'test agent', '2026-01-05 12:46:11', 'queued', NULL);
INSERT INTO public.loupe_inbox_ask VALUES
	('00000000-0000-4000-8000-000000000075', '1', 'agent', '00000000-0000-4000-8000-000000000073', 'implement worker on laptop', NULL, '2026-01-05 09:02:49', 154, '2026-01-05 09:02:49', 156, '[]'),
	('00000000-0000-4000-8000-000000000007', '1', 'agent', 'first', 'エージェント 🤖', NULL, '2026-01-05 09:00:01', 6, '2026-01-05 09:00:07', 19, '["\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb", "More context"]'),
	('00000000-0000-4000-8000-00000000000a', '1', 'agent', 'joiner', 'test agent', NULL, '2026-01-05 09:00:03', 12, '2026-01-05 09:00:07', 20, '[]'),
	('00000000-0000-4000-8000-00000000000b', '1', 'agent', 'unread', 'test agent', NULL, '2026-01-05 09:00:08', 22, '2026-01-05 09:00:09', 25, '[]'),
	('00000000-0000-4000-8000-00000000000d', '1', 'agent', 'worker', 'test agent', NULL, '2026-01-05 09:00:10', 26, '2026-01-05 09:00:10', 28, '[]'),
	('00000000-0000-4000-8000-00000000000f', '1', 'agent', 'worker', 'test agent', NULL, '2026-01-05 09:00:11', 30, '2026-01-05 09:00:11', 32, '[]'),
	('00000000-0000-4000-8000-000000000011', '1', 'agent', 'worker', 'test agent', NULL, '2026-01-05 09:00:13', 34, '2026-01-05 09:02:13', 37, '[]'),
	('00000000-0000-4000-8000-000000000015', '1', 'agent', 'worker', 'test agent', NULL, '2026-01-05 09:02:14', 38, '2026-01-05 09:02:16', 41, '[]'),
	('00000000-0000-4000-8000-000000000018', '1', 'agent', 'worker', 'test agent', NULL, '2026-01-05 09:02:17', 42, '2026-01-05 09:02:17', 44, '[]'),
	('00000000-0000-4000-8000-00000000001f', '1', 'agent', 'worker', 'test agent', NULL, '2026-01-05 09:02:18', 47, '2026-01-05 09:02:18', 49, '[]'),
	('00000000-0000-4000-8000-000000000021', '1', 'agent', 'worker', 'test agent', NULL, '2026-01-05 09:02:20', 51, '2026-01-05 09:02:20', 53, '[]'),
	('00000000-0000-4000-8000-000000000024', '1', 'agent', 'worker', 'test agent', NULL, '2026-01-05 09:02:21', 54, '2026-01-05 09:02:22', 57, '[]'),
	('00000000-0000-4000-8000-000000000026', '1', 'agent', 'worker', 'test agent', NULL, '2026-01-05 09:02:23', 58, '2026-01-05 09:02:24', 61, '[]'),
	('00000000-0000-4000-8000-000000000028', '1', 'agent', 'session', 'test agent', NULL, '2026-01-05 09:02:24', 64, '2026-01-05 09:02:24', 66, '[]'),
	('00000000-0000-4000-8000-00000000002a', '1', 'agent', 'session', 'test agent', NULL, '2026-01-05 09:02:24', 67, '2026-01-05 09:02:25', 70, '[]'),
	('00000000-0000-4000-8000-00000000002c', '2', 'agent', 'first', 'test agent', NULL, '2026-01-05 09:02:26', 2, NULL, NULL, '[]'),
	('00000000-0000-4000-8000-000000000030', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:26', 71, NULL, NULL, '[]'),
	('00000000-0000-4000-8000-000000000033', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:26', 73, '2026-01-05 09:02:27', 77, '[]'),
	('00000000-0000-4000-8000-00000000003d', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:28', 79, '2026-01-05 09:02:28', 82, '[]'),
	('00000000-0000-4000-8000-000000000041', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:29', 84, '2026-01-05 09:02:31', 87, '[]'),
	('00000000-0000-4000-8000-000000000045', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:32', 89, '2026-01-05 09:02:32', 93, '[]'),
	('00000000-0000-4000-8000-000000000049', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:33', 95, '2026-01-05 09:02:33', 98, '[]'),
	('00000000-0000-4000-8000-00000000004d', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:38', 104, '2026-01-05 09:02:39', 107, '[]'),
	('00000000-0000-4000-8000-000000000051', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:39', 109, '2026-01-05 09:02:40', 112, '[]'),
	('00000000-0000-4000-8000-000000000059', '1', 'agent', '00000000-0000-4000-8000-000000000057', 'implement worker on laptop', NULL, '2026-01-05 09:02:42', 118, '2026-01-05 09:02:46', 131, '[]'),
	('00000000-0000-4000-8000-000000000061', '1', 'agent', '00000000-0000-4000-8000-00000000005f', 'implement worker on laptop', NULL, '2026-01-05 09:02:44', 126, '2026-01-05 09:02:46', 132, '[]'),
	('00000000-0000-4000-8000-00000000006a', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:47', 141, '2026-01-05 09:02:47', 143, '[]'),
	('00000000-0000-4000-8000-00000000006e', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:47', 145, '2026-01-05 09:02:47', 148, '[]'),
	('00000000-0000-4000-8000-000000000087', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:02:55', 177, NULL, NULL, '[]'),
	('00000000-0000-4000-8000-00000000009c', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:06:33', 196, NULL, NULL, '[]'),
	('00000000-0000-4000-8000-00000000009e', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 09:16:33', 198, '2026-01-05 09:16:33', 200, '[]'),
	('00000000-0000-4000-8000-0000000000b0', '1', 'agent', 'session', 'test agent', NULL, '2026-01-05 12:24:49', 211, '2026-01-05 12:24:49', 218, '[]'),
	('00000000-0000-4000-8000-0000000000b4', '1', 'agent', 'session', 'test agent', NULL, '2026-01-05 12:24:49', 221, '2026-01-05 12:24:49', 228, '[]'),
	('00000000-0000-4000-8000-0000000000b8', '1', 'agent', 'session', 'test agent', NULL, '2026-01-05 12:26:49', 229, '2026-01-05 12:26:49', 231, '[]'),
	('00000000-0000-4000-8000-0000000000bc', '1', 'agent', 'session', 'test agent', NULL, '2026-01-05 12:26:49', 237, '2026-01-05 12:26:49', 239, '[]'),
	('00000000-0000-4000-8000-0000000000c0', '1', 'agent', 'session', 'test agent', NULL, '2026-01-05 12:26:49', 245, NULL, NULL, '[]'),
	('00000000-0000-4000-8000-0000000000d3', '1', 'agent', 'merging', 'test agent', NULL, '2026-01-05 12:26:50', 286, '2026-01-05 12:27:55', 289, '[]'),
	('00000000-0000-4000-8000-0000000000d6', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 12:27:55', 290, '2026-01-05 12:27:55', 292, '[]'),
	('00000000-0000-4000-8000-0000000000d9', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 12:27:55', 293, NULL, NULL, '[]'),
	('00000000-0000-4000-8000-0000000000df', '1', 'agent', 'ringing', 'test agent', NULL, '2026-01-05 12:43:56', 299, NULL, NULL, '[]'),
	('00000000-0000-4000-8000-0000000000e9', '1', 'agent', 'sleepy', 'test agent', NULL, '2026-01-05 12:44:00', 308, NULL, NULL, '[]'),
	('00000000-0000-4000-8000-0000000000eb', '1', 'agent', 'gated', 'test agent', NULL, '2026-01-05 12:44:03', 313, NULL, NULL, '[]'),
	('00000000-0000-4000-8000-0000000000ed', '1', 'agent', 'patient', 'test agent', NULL, '2026-01-05 12:44:03', 315, NULL, NULL, '[]'),
	('00000000-0000-4000-8000-0000000000f9', '1', 'agent', '00000000-0000-4000-8000-0000000000f7', 'implement worker on laptop', NULL, '2026-01-05 12:44:05', 327, '2026-01-05 12:46:10', 349, '[]'),
	('00000000-0000-4000-8000-000000000101', '1', 'agent', '00000000-0000-4000-8000-0000000000ff', 'implement worker on laptop', NULL, '2026-01-05 12:44:07', 335, '2026-01-05 12:46:10', 350, '[]'),
	('00000000-0000-4000-8000-00000000010f', '1', 'loupe', NULL, NULL, NULL, '2026-01-05 12:44:09', 346, '2026-01-05 12:46:11', 354, '[]'),
	('00000000-0000-4000-8000-000000000114', '1', 'agent', 'last', 'test agent', NULL, '2026-01-05 12:46:11', 355, '2026-01-05 12:46:12', 358, '[]');
INSERT INTO public.loupe_inbox_ask_item VALUES
	('00000000-0000-4000-8000-000000000007', '00000000-0000-4000-8000-000000000008', 7),
	('00000000-0000-4000-8000-000000000007', '00000000-0000-4000-8000-000000000009', 11),
	('00000000-0000-4000-8000-00000000000a', '00000000-0000-4000-8000-000000000008', 13),
	('00000000-0000-4000-8000-00000000000b', '00000000-0000-4000-8000-00000000000c', 23),
	('00000000-0000-4000-8000-00000000000d', '00000000-0000-4000-8000-00000000000e', 27),
	('00000000-0000-4000-8000-00000000000f', '00000000-0000-4000-8000-000000000010', 31),
	('00000000-0000-4000-8000-000000000011', '00000000-0000-4000-8000-000000000012', 35),
	('00000000-0000-4000-8000-000000000015', '00000000-0000-4000-8000-000000000016', 39),
	('00000000-0000-4000-8000-000000000018', '00000000-0000-4000-8000-000000000019', 43),
	('00000000-0000-4000-8000-00000000001f', '00000000-0000-4000-8000-000000000020', 48),
	('00000000-0000-4000-8000-000000000021', '00000000-0000-4000-8000-000000000022', 52),
	('00000000-0000-4000-8000-000000000024', '00000000-0000-4000-8000-000000000025', 55),
	('00000000-0000-4000-8000-000000000026', '00000000-0000-4000-8000-000000000027', 59),
	('00000000-0000-4000-8000-000000000028', '00000000-0000-4000-8000-000000000029', 65),
	('00000000-0000-4000-8000-00000000002a', '00000000-0000-4000-8000-00000000002b', 68),
	('00000000-0000-4000-8000-00000000002c', '00000000-0000-4000-8000-00000000002d', 4),
	('00000000-0000-4000-8000-00000000002c', '00000000-0000-4000-8000-00000000002e', 4),
	('00000000-0000-4000-8000-000000000030', '00000000-0000-4000-8000-000000000031', 72),
	('00000000-0000-4000-8000-000000000033', '00000000-0000-4000-8000-000000000034', 74),
	('00000000-0000-4000-8000-00000000003d', '00000000-0000-4000-8000-00000000003e', 80),
	('00000000-0000-4000-8000-000000000041', '00000000-0000-4000-8000-000000000042', 85),
	('00000000-0000-4000-8000-000000000045', '00000000-0000-4000-8000-000000000046', 90),
	('00000000-0000-4000-8000-000000000049', '00000000-0000-4000-8000-00000000004a', 96),
	('00000000-0000-4000-8000-00000000004d', '00000000-0000-4000-8000-00000000004e', 105),
	('00000000-0000-4000-8000-000000000051', '00000000-0000-4000-8000-000000000052', 110),
	('00000000-0000-4000-8000-000000000059', '00000000-0000-4000-8000-00000000005a', 119),
	('00000000-0000-4000-8000-000000000061', '00000000-0000-4000-8000-00000000005a', 127),
	('00000000-0000-4000-8000-00000000006a', '00000000-0000-4000-8000-00000000006b', 142),
	('00000000-0000-4000-8000-00000000006e', '00000000-0000-4000-8000-00000000006f', 146),
	('00000000-0000-4000-8000-000000000075', '00000000-0000-4000-8000-000000000076', 155),
	('00000000-0000-4000-8000-000000000087', '00000000-0000-4000-8000-000000000088', 178),
	('00000000-0000-4000-8000-00000000009c', '00000000-0000-4000-8000-00000000009d', 197),
	('00000000-0000-4000-8000-00000000009e', '00000000-0000-4000-8000-00000000009f', 199),
	('00000000-0000-4000-8000-0000000000b0', '00000000-0000-4000-8000-0000000000b1', 212),
	('00000000-0000-4000-8000-0000000000b4', '00000000-0000-4000-8000-0000000000b5', 222),
	('00000000-0000-4000-8000-0000000000b8', '00000000-0000-4000-8000-0000000000b9', 230),
	('00000000-0000-4000-8000-0000000000bc', '00000000-0000-4000-8000-0000000000bd', 238),
	('00000000-0000-4000-8000-0000000000c0', '00000000-0000-4000-8000-0000000000c1', 246),
	('00000000-0000-4000-8000-0000000000c0', '00000000-0000-4000-8000-0000000000c4', 255),
	('00000000-0000-4000-8000-0000000000c0', '00000000-0000-4000-8000-0000000000c9', 268),
	('00000000-0000-4000-8000-0000000000c0', '00000000-0000-4000-8000-0000000000cc', 275),
	('00000000-0000-4000-8000-0000000000c0', '00000000-0000-4000-8000-0000000000cf', 280),
	('00000000-0000-4000-8000-0000000000d3', '00000000-0000-4000-8000-0000000000d4', 287),
	('00000000-0000-4000-8000-0000000000d6', '00000000-0000-4000-8000-0000000000d7', 291),
	('00000000-0000-4000-8000-0000000000d9', '00000000-0000-4000-8000-0000000000da', 294),
	('00000000-0000-4000-8000-0000000000df', '00000000-0000-4000-8000-0000000000e0', 301),
	('00000000-0000-4000-8000-0000000000df', '00000000-0000-4000-8000-0000000000e1', 301),
	('00000000-0000-4000-8000-0000000000e9', '00000000-0000-4000-8000-0000000000ea', 309),
	('00000000-0000-4000-8000-0000000000eb', '00000000-0000-4000-8000-0000000000ec', 314),
	('00000000-0000-4000-8000-0000000000ed', '00000000-0000-4000-8000-0000000000ee', 316),
	('00000000-0000-4000-8000-0000000000c0', '00000000-0000-4000-8000-0000000000ef', 318),
	('00000000-0000-4000-8000-0000000000f9', '00000000-0000-4000-8000-0000000000fa', 328),
	('00000000-0000-4000-8000-000000000101', '00000000-0000-4000-8000-0000000000fa', 336),
	('00000000-0000-4000-8000-00000000010f', '00000000-0000-4000-8000-000000000110', 347),
	('00000000-0000-4000-8000-000000000114', '00000000-0000-4000-8000-000000000115', 356),
	('00000000-0000-4000-8000-0000000000c0', '00000000-0000-4000-8000-000000000116', 360);
INSERT INTO public.loupe_inbox_bridge VALUES
	('laptop-id', '1', 'laptop', 'first', '2026-01-05 12:46:09', 45, false, true, 5, '["commands", "sessions", "entries"]', '{"design-export": {"action": "command", "description": "Export the design", "run": ["make", "export", "NAME={name}"], "params": {"name": "[a-z-]+"}}, "implement": {"action": "worker", "description": "", "run": [], "params": {}}, "session": {"action": "interactive", "description": "", "run": [], "params": {}}}');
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
	('1', '13', 5, NULL),
	('1', '15', 1, NULL),
	('1', '14', 3, NULL),
	('1', '11', 12, NULL),
	('1', '16', 2, NULL),
	('1', '17', 7, NULL),
	('1', '18', 2, NULL),
	('1', '19', 1, NULL),
	('1', '20', 1, NULL);
INSERT INTO public.loupe_inbox_destination VALUES
	('00000000-0000-4000-8000-0000000000e3', '1', 'webhook', 'service.invalid', 'service.invalid', 'http://service.invalid/s3cret-t0ken', 'whsec_bm9uZQ==', '["item.replied"]', '2026-01-05 12:43:57', NULL, '2026-01-05 12:43:58', '{"loupe_message": "delivery.status", "status": "410 Gone"}', NULL, true),
	('00000000-0000-4000-8000-0000000000e6', '1', 'webhook', 'service.invalid 2', 'service.invalid', 'http://service.invalid/s3cret-t0ken', 'whsec_bm9uZQ==', '["item.replied"]', '2026-01-05 12:43:59', NULL, '2026-01-05 12:44:00', '{"loupe_message": "delivery.status", "status": "503 Service Unavailable"}', '2026-01-05 13:44:00', false),
	('00000000-0000-4000-8000-0000000000de', '1', 'notification', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', 'JSON', 'json://service.invalid/not-a-secret', NULL, '[]', '2026-01-05 12:43:55', '2026-01-05 12:44:03', NULL, NULL, NULL, false);
INSERT INTO public.loupe_inbox_event VALUES
	('1', 1, 'bridge_changed', '2026-01-05 09:00:00', 'loupe', NULL, 'Loupe', NULL, NULL, '{"name": "laptop"}'),
	('1', 2, 'token_created', '2026-01-05 09:00:00', 'person', '1', 'The command line', NULL, NULL, '{"name": "test agent", "token_kind": "agent"}'),
	('2', 1, 'token_created', '2026-01-05 09:00:00', 'person', '6', 'The command line', NULL, NULL, '{"name": "test agent", "token_kind": "agent"}'),
	('1', 3, 'token_created', '2026-01-05 09:00:00', 'person', '1', 'The command line', NULL, NULL, '{"name": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "token_kind": "worker"}'),
	('1', 4, 'token_created', '2026-01-05 09:00:00', 'person', '1', 'The command line', NULL, NULL, '{"name": "old", "token_kind": "worker"}'),
	('1', 5, 'token_revoked', '2026-01-05 09:00:00', 'loupe', NULL, 'Loupe', NULL, NULL, '{"name": "old"}'),
	('1', 6, 'ask_opened', '2026-01-05 09:00:01', 'worker', '1', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', NULL, '00000000-0000-4000-8000-000000000007', '{}'),
	('1', 7, 'item_opened', '2026-01-05 09:00:01', 'worker', '1', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "linked": true, "has_deadline": false}'),
	('1', 8, 'ask_extended', '2026-01-05 09:00:02', 'worker', '1', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', NULL, '00000000-0000-4000-8000-000000000007', '{}'),
	('1', 9, 'item_revised', '2026-01-05 09:00:02', 'worker', '1', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "revision": 2, "unlinked": [], "has_deadline": false}'),
	('1', 10, 'ask_extended', '2026-01-05 09:00:03', 'worker', '1', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', NULL, '00000000-0000-4000-8000-000000000007', '{}'),
	('1', 11, 'item_opened', '2026-01-05 09:00:03', 'worker', '1', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', '00000000-0000-4000-8000-000000000009', NULL, '{"number": 2, "title": "Publish the release notes", "linked": false, "has_deadline": false}'),
	('1', 12, 'ask_opened', '2026-01-05 09:00:03', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000000a', '{}'),
	('1', 13, 'item_joined', '2026-01-05 09:00:03', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000008', '00000000-0000-4000-8000-00000000000a', '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
	('1', 14, 'item_replied', '2026-01-05 09:00:04', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
	('1', 15, 'item_replied', '2026-01-05 09:00:04', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
	('1', 16, 'item_closed', '2026-01-05 09:00:05', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000009', NULL, '{"number": 2, "title": "Publish the release notes", "state": "done", "item_kind": "todo", "decision": null, "aborts_session": null}'),
	('1', 17, 'response_changed', '2026-01-05 09:00:06', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000009', NULL, '{"number": 2, "title": "Publish the release notes", "state": "declined", "item_kind": "todo", "decision": null, "aborts_session": null}'),
	('1', 18, 'item_closed', '2026-01-05 09:00:07', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
	('1', 19, 'ask_closed', '2026-01-05 09:00:07', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-000000000007', '{"session_id": "first"}'),
	('1', 20, 'ask_closed', '2026-01-05 09:00:07', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-00000000000a', '{"session_id": "joiner"}'),
	('1', 21, 'response_read', '2026-01-05 09:00:07', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
	('1', 22, 'ask_opened', '2026-01-05 09:00:08', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000000b', '{}'),
	('1', 23, 'item_opened', '2026-01-05 09:00:08', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000000c', NULL, '{"number": 3, "title": "Answered through an agent", "linked": false, "has_deadline": false}'),
	('1', 24, 'item_closed', '2026-01-05 09:00:09', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000000c', NULL, '{"number": 3, "title": "Answered through an agent", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
	('1', 25, 'ask_closed', '2026-01-05 09:00:09', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000000b', '{"session_id": "unread"}'),
	('1', 26, 'ask_opened', '2026-01-05 09:00:10', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000000d', '{}'),
	('1', 27, 'item_opened', '2026-01-05 09:00:10', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000000e', NULL, '{"number": 4, "title": "Withdrawn", "linked": false, "has_deadline": false}'),
	('1', 28, 'ask_closed', '2026-01-05 09:00:10', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000000d', '{"session_id": "worker"}'),
	('1', 29, 'item_closed', '2026-01-05 09:00:10', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000000e', NULL, '{"number": 4, "title": "Withdrawn", "state": "withdrawn", "item_kind": "todo", "decision": null, "aborts_session": null}'),
	('1', 30, 'ask_opened', '2026-01-05 09:00:11', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000000f', '{}'),
	('1', 31, 'item_opened', '2026-01-05 09:00:11', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000010', NULL, '{"number": 5, "title": "The nightly build passed", "linked": false, "has_deadline": false}'),
	('1', 32, 'ask_closed', '2026-01-05 09:00:11', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000000f', '{"session_id": "worker"}'),
	('1', 33, 'item_closed', '2026-01-05 09:00:12', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000010', NULL, '{"number": 5, "title": "The nightly build passed", "state": "done", "item_kind": "update", "decision": null, "aborts_session": null}'),
	('1', 34, 'ask_opened', '2026-01-05 09:00:13', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000011', '{}'),
	('1', 35, 'item_opened', '2026-01-05 09:00:13', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000012', NULL, '{"number": 6, "title": "Expires to its default", "linked": false, "has_deadline": true}'),
	('1', 36, 'item_closed', '2026-01-05 09:02:13', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000012', NULL, '{"number": 6, "title": "Expires to its default", "state": "expired", "item_kind": "question", "decision": null, "aborts_session": null}'),
	('1', 37, 'ask_closed', '2026-01-05 09:02:13', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000011', '{"session_id": "worker"}'),
	('1', 38, 'ask_opened', '2026-01-05 09:02:14', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000015', '{}'),
	('1', 39, 'item_opened', '2026-01-05 09:02:14', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000016', NULL, '{"number": 7, "title": "Obsolete", "linked": true, "has_deadline": false}'),
	('1', 40, 'item_closed', '2026-01-05 09:02:16', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000016', NULL, '{"number": 7, "title": "Obsolete", "state": "obsolete", "item_kind": "question", "decision": null, "aborts_session": null}'),
	('1', 41, 'ask_closed', '2026-01-05 09:02:16', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000015', '{"session_id": "worker"}'),
	('1', 42, 'ask_opened', '2026-01-05 09:02:17', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000018', '{}'),
	('1', 43, 'item_opened', '2026-01-05 09:02:17', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000019', NULL, '{"number": 8, "title": "Review the design", "linked": true, "has_deadline": false}'),
	('1', 44, 'ask_closed', '2026-01-05 09:02:17', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000018', '{"session_id": "worker"}'),
	('1', 45, 'item_closed', '2026-01-05 09:02:17', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000019', NULL, '{"number": 8, "title": "Review the design", "state": "answered", "item_kind": "review", "decision": null, "aborts_session": null}'),
	('1', 46, 'verdict_withdrawn', '2026-01-05 09:02:17', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000019', NULL, '{"number": 8, "title": "Review the design"}'),
	('1', 47, 'ask_opened', '2026-01-05 09:02:18', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000001f', '{}'),
	('1', 48, 'item_opened', '2026-01-05 09:02:18', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000020', NULL, '{"number": 9, "title": "Review the change", "linked": true, "has_deadline": false}'),
	('1', 49, 'ask_closed', '2026-01-05 09:02:18', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000001f', '{"session_id": "worker"}'),
	('1', 50, 'item_closed', '2026-01-05 09:02:19', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000020', NULL, '{"number": 9, "title": "Review the change", "state": "answered", "item_kind": "review", "decision": null, "aborts_session": null}'),
	('1', 51, 'ask_opened', '2026-01-05 09:02:20', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000021', '{}'),
	('1', 52, 'item_opened', '2026-01-05 09:02:20', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000022', NULL, '{"number": 10, "title": "Still to review", "linked": true, "has_deadline": false}'),
	('1', 53, 'ask_closed', '2026-01-05 09:02:20', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000021', '{"session_id": "worker"}'),
	('1', 54, 'ask_opened', '2026-01-05 09:02:21', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000024', '{}'),
	('1', 55, 'item_opened', '2026-01-05 09:02:21', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000025', NULL, '{"number": 11, "title": "Deploy to staging", "linked": false, "has_deadline": false}'),
	('1', 56, 'item_closed', '2026-01-05 09:02:22', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000025', NULL, '{"number": 11, "title": "Deploy to staging", "state": "answered", "item_kind": "approval", "decision": "approved", "aborts_session": null}'),
	('1', 57, 'ask_closed', '2026-01-05 09:02:22', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-000000000024', '{"session_id": "worker"}'),
	('1', 58, 'ask_opened', '2026-01-05 09:02:23', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000026', '{}'),
	('1', 59, 'item_opened', '2026-01-05 09:02:23', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000027', NULL, '{"number": 12, "title": "Deploy to production", "linked": false, "has_deadline": false}'),
	('1', 60, 'item_closed', '2026-01-05 09:02:24', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000027', NULL, '{"number": 12, "title": "Deploy to production", "state": "answered", "item_kind": "approval", "decision": "steered", "aborts_session": null}'),
	('1', 61, 'ask_closed', '2026-01-05 09:02:24', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-000000000026', '{"session_id": "worker"}'),
	('1', 62, 'policy_saved', '2026-01-05 09:02:24', 'loupe', NULL, 'The command line', NULL, NULL, '{"rules": 2}'),
	('1', 63, 'action_denied', '2026-01-05 09:02:24', 'agent', '1', 'test agent', NULL, NULL, '{"what": "git push origin --force", "rule": "no force push", "agent_name": ""}'),
	('1', 64, 'ask_opened', '2026-01-05 09:02:24', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000028', '{}'),
	('1', 65, 'item_opened', '2026-01-05 09:02:24', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000029', NULL, '{"number": 13, "title": "Edited a file", "linked": false, "has_deadline": false}'),
	('1', 66, 'ask_closed', '2026-01-05 09:02:24', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000028', '{"session_id": "session"}'),
	('1', 67, 'ask_opened', '2026-01-05 09:02:24', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000002a', '{}'),
	('1', 68, 'item_opened', '2026-01-05 09:02:24', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000002b', NULL, '{"number": 14, "title": "Merge", "linked": false, "has_deadline": true}'),
	('1', 69, 'item_closed', '2026-01-05 09:02:25', 'person', '1', 'owner', '00000000-0000-4000-8000-00000000002b', NULL, '{"number": 14, "title": "Merge", "state": "declined", "item_kind": "approval", "decision": "denied", "aborts_session": "session"}'),
	('1', 70, 'ask_closed', '2026-01-05 09:02:25', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-00000000002a', '{"session_id": "session"}'),
	('2', 2, 'ask_opened', '2026-01-05 09:02:26', 'agent', '6', 'test agent', NULL, '00000000-0000-4000-8000-00000000002c', '{}'),
	('2', 3, 'item_opened', '2026-01-05 09:02:26', 'agent', '6', 'test agent', '00000000-0000-4000-8000-00000000002d', NULL, '{"number": 1, "title": "Welches Haus?", "linked": false, "has_deadline": false}'),
	('2', 4, 'item_opened', '2026-01-05 09:02:26', 'agent', '6', 'test agent', '00000000-0000-4000-8000-00000000002e', NULL, '{"number": 2, "title": "Rechnungen pr\u00fcfen", "linked": false, "has_deadline": false}'),
	('1', 71, 'ask_opened', '2026-01-05 09:02:26', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000030', '{}'),
	('1', 72, 'item_opened', '2026-01-05 09:02:26', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000031', NULL, '{"number": 15, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#4", "headline": {"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "41"}, "news": {"loupe_message": "pull-request.ready"}}, "title": "Waits twice"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 73, 'ask_opened', '2026-01-05 09:02:26', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000033', '{}'),
	('1', 74, 'item_opened', '2026-01-05 09:02:26', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000034', NULL, '{"number": 16, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#5", "headline": {"loupe_message": "wait.pause", "why": "fix-limit"}, "title": "Paused"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 106, 'item_closed', '2026-01-05 09:02:39', 'person', '1', 'owner', '00000000-0000-4000-8000-00000000004e', NULL, '{"number": 21, "title": "Plan it?", "state": "answered", "item_kind": "workflow", "decision": null, "aborts_session": null}'),
	('1', 75, 'action_taken', '2026-01-05 09:02:27', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000034', NULL, '{"number": 16, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#5", "headline": {"loupe_message": "wait.pause", "why": "fix-limit"}, "title": "Paused"}, "length": 255}, "card_id": "5", "label": {"loupe_message": "action.retry-card"}}'),
	('1', 76, 'item_closed', '2026-01-05 09:02:27', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000034', NULL, '{"number": 16, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#5", "headline": {"loupe_message": "wait.pause", "why": "fix-limit"}, "title": "Paused"}, "length": 255}, "state": "done", "item_kind": "wait", "decision": null, "aborts_session": null}'),
	('1', 77, 'ask_closed', '2026-01-05 09:02:27', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000033', '{"session_id": null}'),
	('1', 78, 'run_reported', '2026-01-05 09:02:28', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "blocked", "card_id": "6", "state": "blocked"}'),
	('1', 79, 'ask_opened', '2026-01-05 09:02:28', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-00000000003d', '{}'),
	('1', 80, 'item_opened', '2026-01-05 09:02:28', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000003e', NULL, '{"number": 17, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#6", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.blocked"}, "heading": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Finished"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 81, 'item_closed', '2026-01-05 09:02:28', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000003e', NULL, '{"number": 17, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#6", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.blocked"}, "heading": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Finished"}, "length": 255}, "state": "obsolete", "item_kind": "wait", "decision": null, "aborts_session": null}'),
	('1', 82, 'ask_closed', '2026-01-05 09:02:28', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-00000000003d', '{"session_id": null}'),
	('1', 83, 'run_reported', '2026-01-05 09:02:29', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "waiting", "card_id": "7", "state": "waiting-for-person"}'),
	('1', 84, 'ask_opened', '2026-01-05 09:02:29', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000041', '{}'),
	('1', 85, 'item_opened', '2026-01-05 09:02:29', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000042', NULL, '{"number": 18, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#7", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "heading": ""}, "title": "Deleted"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 86, 'item_closed', '2026-01-05 09:02:31', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000042', NULL, '{"number": 18, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#7", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "heading": ""}, "title": "Deleted"}, "length": 255}, "state": "obsolete", "item_kind": "wait", "decision": null, "aborts_session": null}'),
	('1', 87, 'ask_closed', '2026-01-05 09:02:31', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000041', '{"session_id": null}'),
	('1', 88, 'run_reported', '2026-01-05 09:02:32', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "gave-up", "card_id": "8", "state": "gave-up"}'),
	('1', 89, 'ask_opened', '2026-01-05 09:02:32', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000045', '{}'),
	('1', 90, 'item_opened', '2026-01-05 09:02:32', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000046', NULL, '{"number": 19, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#8", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "heading": ""}, "title": "Silenced"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 91, 'switches_saved', '2026-01-05 09:02:32', 'agent', '1', 'test agent', NULL, NULL, '{"off": ["run_gave_up"]}'),
	('1', 92, 'item_closed', '2026-01-05 09:02:32', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000046', NULL, '{"number": 19, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#8", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "heading": ""}, "title": "Silenced"}, "length": 255}, "state": "obsolete", "item_kind": "wait", "decision": null, "aborts_session": null}'),
	('1', 93, 'ask_closed', '2026-01-05 09:02:32', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000045', '{"session_id": null}'),
	('1', 94, 'run_reported', '2026-01-05 09:02:33', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "dismissed", "card_id": "9", "state": "blocked"}'),
	('1', 95, 'ask_opened', '2026-01-05 09:02:33', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000049', '{}'),
	('1', 96, 'item_opened', '2026-01-05 09:02:33', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000004a', NULL, '{"number": 20, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#9", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.blocked"}, "heading": ""}, "title": "Dismissed"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 97, 'item_closed', '2026-01-05 09:02:33', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000004a', NULL, '{"number": 20, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#9", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.blocked"}, "heading": ""}, "title": "Dismissed"}, "length": 255}, "state": "declined", "item_kind": "wait", "decision": null, "aborts_session": null}'),
	('1', 98, 'ask_closed', '2026-01-05 09:02:33', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000049', '{"session_id": null}'),
	('1', 99, 'run_reported', '2026-01-05 09:02:34', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "queued", "card_id": null, "state": "queued"}'),
	('1', 100, 'run_reported', '2026-01-05 09:02:35', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "failed", "card_id": null, "state": "failed"}'),
	('1', 101, 'run_reported', '2026-01-05 09:02:36', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "not-started", "card_id": null, "state": "not-started"}'),
	('1', 102, 'run_reported', '2026-01-05 09:02:37', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "no-result", "card_id": null, "state": "no-result"}'),
	('1', 103, 'run_reported', '2026-01-05 09:02:38', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "stopped", "card_id": null, "state": "stopped"}'),
	('1', 104, 'ask_opened', '2026-01-05 09:02:38', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-00000000004d', '{}'),
	('1', 105, 'item_opened', '2026-01-05 09:02:38', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000004e', NULL, '{"number": 21, "title": "Plan it?", "linked": true, "has_deadline": false}'),
	('1', 107, 'ask_closed', '2026-01-05 09:02:39', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-00000000004d', '{"session_id": null}'),
	('1', 108, 'option_ran', '2026-01-05 09:02:39', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000004e', NULL, '{"number": 21, "title": "Plan it?"}'),
	('1', 109, 'ask_opened', '2026-01-05 09:02:39', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000051', '{}'),
	('1', 110, 'item_opened', '2026-01-05 09:02:39', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000052', NULL, '{"number": 22, "title": "Plan it?", "linked": true, "has_deadline": false}'),
	('1', 111, 'item_closed', '2026-01-05 09:02:40', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000052', NULL, '{"number": 22, "title": "Plan it?", "state": "answered", "item_kind": "workflow", "decision": null, "aborts_session": null}'),
	('1', 112, 'ask_closed', '2026-01-05 09:02:40', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-000000000051', '{"session_id": null}'),
	('1', 113, 'option_refused', '2026-01-05 09:02:40', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000052', NULL, '{"number": 22, "title": "Plan it?", "refusal": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
	('1', 114, 'work_queued', '2026-01-05 09:02:41', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000056", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 115, 'work_claimed', '2026-01-05 09:02:41', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000056", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 116, 'run_reported', '2026-01-05 09:02:41', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000056", "card_id": "11", "state": "preparing"}'),
	('1', 117, 'work_started', '2026-01-05 09:02:41', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000056", "card_id": "11"}'),
	('1', 118, 'ask_opened', '2026-01-05 09:02:42', 'worker', '1', 'implement worker on laptop', NULL, '00000000-0000-4000-8000-000000000059', '{}'),
	('1', 119, 'item_opened', '2026-01-05 09:02:42', 'worker', '1', 'implement worker on laptop', '00000000-0000-4000-8000-00000000005a', NULL, '{"number": 23, "title": "Which format?", "linked": true, "has_deadline": false}'),
	('1', 120, 'run_reported', '2026-01-05 09:02:43', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000056", "card_id": "11", "state": "waiting-for-person"}'),
	('1', 121, 'work_ended', '2026-01-05 09:02:43', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000056", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "waiting-for-person"}'),
	('1', 122, 'work_queued', '2026-01-05 09:02:44', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000005e", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 123, 'work_claimed', '2026-01-05 09:02:44', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000005e", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 124, 'run_reported', '2026-01-05 09:02:44', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-00000000005e", "card_id": "11", "state": "preparing"}'),
	('1', 125, 'work_started', '2026-01-05 09:02:44', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000005e", "card_id": "11"}'),
	('1', 126, 'ask_opened', '2026-01-05 09:02:44', 'worker', '1', 'implement worker on laptop', NULL, '00000000-0000-4000-8000-000000000061', '{}'),
	('1', 127, 'item_joined', '2026-01-05 09:02:44', 'worker', '1', 'implement worker on laptop', '00000000-0000-4000-8000-00000000005a', '00000000-0000-4000-8000-000000000061', '{"number": 23, "title": "Which format?"}'),
	('1', 128, 'run_reported', '2026-01-05 09:02:45', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-00000000005e", "card_id": "11", "state": "succeeded"}'),
	('1', 129, 'work_ended', '2026-01-05 09:02:45', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000005e", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "succeeded"}'),
	('1', 130, 'item_closed', '2026-01-05 09:02:46', 'agent', '1', 'test agent', '00000000-0000-4000-8000-00000000005a', NULL, '{"number": 23, "title": "Which format?", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
	('1', 131, 'ask_closed', '2026-01-05 09:02:46', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000059', '{"session_id": "00000000-0000-4000-8000-000000000057"}'),
	('1', 132, 'ask_closed', '2026-01-05 09:02:46', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000061', '{"session_id": "00000000-0000-4000-8000-00000000005f"}'),
	('1', 133, 'work_queued', '2026-01-05 09:02:46', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000065", "what": {"loupe_message": "work.resume", "entry": "implement"}}'),
	('1', 134, 'resume_skipped', '2026-01-05 09:02:46', 'loupe', NULL, 'Loupe', NULL, NULL, '{"text": {"loupe_message": "work.resume-skipped", "session": "00000000-0000-4000-8000-00000000005f", "first": "00000000-0000-4000-8000-000000000057"}}'),
	('1', 135, 'switches_saved', '2026-01-05 09:02:46', 'agent', '1', 'test agent', NULL, NULL, '{"off": ["run_blocked", "run_gave_up"]}'),
	('1', 136, 'work_claimed', '2026-01-05 09:02:46', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000065", "what": {"loupe_message": "work.resume", "entry": "implement"}, "name": "laptop"}'),
	('1', 137, 'run_reported', '2026-01-05 09:02:46', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000065", "card_id": "11", "state": "preparing"}'),
	('1', 138, 'work_started', '2026-01-05 09:02:46', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000065", "card_id": "11"}'),
	('1', 139, 'run_reported', '2026-01-05 09:02:47', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000065", "card_id": "11", "state": "failed"}'),
	('1', 140, 'work_ended', '2026-01-05 09:02:47', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000065", "what": {"loupe_message": "work.resume", "entry": "implement"}, "state": "failed"}'),
	('1', 141, 'ask_opened', '2026-01-05 09:02:47', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-00000000006a', '{}'),
	('1', 142, 'item_opened', '2026-01-05 09:02:47', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000006b', NULL, '{"number": 24, "title": {"loupe_message": "one-line", "text": {"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "worker", "kind": "implement"}, {"loupe_message": "run.not-resumed"}]}, "length": 255}, "linked": false, "has_deadline": false}'),
	('1', 143, 'ask_closed', '2026-01-05 09:02:47', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-00000000006a', '{"session_id": null}'),
	('1', 144, 'switches_saved', '2026-01-05 09:02:47', 'agent', '1', 'test agent', NULL, NULL, '{"off": ["run_gave_up"]}'),
	('1', 145, 'ask_opened', '2026-01-05 09:02:47', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-00000000006e', '{}'),
	('1', 180, 'action_taken', '2026-01-05 09:02:56', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000088', NULL, '{"number": 27, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#13", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "card_id": null, "label": {"loupe_message": "action.resume-run"}}'),
	('1', 146, 'item_opened', '2026-01-05 09:02:47', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000006f', NULL, '{"number": 25, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#11", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.not-resumed"}, "heading": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Shared"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 147, 'item_closed', '2026-01-05 09:02:47', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000006f', NULL, '{"number": 25, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#11", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.not-resumed"}, "heading": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Shared"}, "length": 255}, "state": "obsolete", "item_kind": "wait", "decision": null, "aborts_session": null}'),
	('1', 148, 'ask_closed', '2026-01-05 09:02:47', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-00000000006e', '{"session_id": null}'),
	('1', 149, 'bridge_changed', '2026-01-05 09:02:47', 'loupe', NULL, 'Loupe', NULL, NULL, '{"name": "laptop"}'),
	('1', 150, 'work_queued', '2026-01-05 09:02:48', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000072", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 151, 'work_claimed', '2026-01-05 09:02:48', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000072", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 152, 'run_reported', '2026-01-05 09:02:48', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000072", "card_id": "12", "state": "preparing"}'),
	('1', 153, 'work_started', '2026-01-05 09:02:48', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000072", "card_id": "12"}'),
	('1', 154, 'ask_opened', '2026-01-05 09:02:49', 'worker', '1', 'implement worker on laptop', NULL, '00000000-0000-4000-8000-000000000075', '{}'),
	('1', 155, 'item_opened', '2026-01-05 09:02:49', 'worker', '1', 'implement worker on laptop', '00000000-0000-4000-8000-000000000076', NULL, '{"number": 26, "title": "Publish the release notes", "linked": true, "has_deadline": false}'),
	('1', 156, 'ask_closed', '2026-01-05 09:02:49', 'worker', '1', 'implement worker on laptop', NULL, '00000000-0000-4000-8000-000000000075', '{"session_id": "00000000-0000-4000-8000-000000000073"}'),
	('1', 157, 'run_reported', '2026-01-05 09:02:50', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000072", "card_id": "12", "state": "succeeded"}'),
	('1', 158, 'work_ended', '2026-01-05 09:02:50', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000072", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "succeeded"}'),
	('1', 159, 'work_queued', '2026-01-05 09:02:50', 'person', '1', 'owner', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000007a", "what": {"loupe_message": "work.add-entry", "entry": "lint"}}'),
	('1', 160, 'action_taken', '2026-01-05 09:02:50', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000076', NULL, '{"number": 26, "title": "Publish the release notes", "card_id": "12", "label": {"loupe_message": "action.add-entry"}}'),
	('1', 161, 'work_claimed', '2026-01-05 09:02:50', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000007a", "what": {"loupe_message": "work.add-entry", "entry": "lint"}, "name": "laptop"}'),
	('1', 162, 'work_ended', '2026-01-05 09:02:51', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000007a", "what": {"loupe_message": "work.add-entry", "entry": "lint"}, "state": "refused"}'),
	('1', 163, 'work_queued', '2026-01-05 09:02:51', 'person', '1', 'owner', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000007d", "what": {"loupe_message": "work.command", "entry": "design-export"}}'),
	('1', 164, 'action_taken', '2026-01-05 09:02:51', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000076', NULL, '{"number": 26, "title": "Publish the release notes", "card_id": "12", "label": {"loupe_message": "action.run-command", "entry": "design-export", "branch": "main"}}'),
	('1', 165, 'work_claimed', '2026-01-05 09:02:51', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000007d", "what": {"loupe_message": "work.command", "entry": "design-export"}, "name": "laptop"}'),
	('1', 166, 'work_started', '2026-01-05 09:02:51', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000007d", "card_id": "12"}'),
	('1', 167, 'log_grew', '2026-01-05 09:02:51', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000007d"}'),
	('1', 168, 'stop_wanted', '2026-01-05 09:02:52', 'person', '1', 'owner', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000007d", "what": {"loupe_message": "work.command", "entry": "design-export"}}'),
	('1', 169, 'work_ended', '2026-01-05 09:02:53', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000007d", "what": {"loupe_message": "work.command", "entry": "design-export"}, "state": "succeeded"}'),
	('1', 170, 'item_closed', '2026-01-05 09:02:53', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000076', NULL, '{"number": 26, "title": "Publish the release notes", "state": "done", "item_kind": "todo", "decision": null, "aborts_session": null}'),
	('1', 171, 'work_queued', '2026-01-05 09:02:54', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000083", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 172, 'work_claimed', '2026-01-05 09:02:54', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000083", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 173, 'run_reported', '2026-01-05 09:02:54', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000083", "card_id": "13", "state": "preparing"}'),
	('1', 174, 'work_started', '2026-01-05 09:02:54', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000083", "card_id": "13"}'),
	('1', 175, 'run_reported', '2026-01-05 09:02:55', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000083", "card_id": "13", "state": "blocked"}'),
	('1', 176, 'work_ended', '2026-01-05 09:02:55', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000083", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "blocked"}'),
	('1', 177, 'ask_opened', '2026-01-05 09:02:55', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-000000000087', '{}'),
	('1', 178, 'item_opened', '2026-01-05 09:02:55', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000088', NULL, '{"number": 27, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#13", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 179, 'work_queued', '2026-01-05 09:02:56', 'person', '1', 'owner', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000008a", "what": {"loupe_message": "work.resume", "entry": "implement"}}'),
	('1', 221, 'ask_opened', '2026-01-05 12:24:49', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000b4', '{}'),
	('1', 181, 'work_ended', '2026-01-05 09:02:57', 'person', '1', 'owner', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000008a", "what": {"loupe_message": "work.resume", "entry": "implement"}, "state": "cancelled"}'),
	('1', 182, 'work_queued', '2026-01-05 09:02:58', 'person', '1', 'owner', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000008c", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 183, 'action_taken', '2026-01-05 09:02:58', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000088', NULL, '{"number": 27, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#13", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "card_id": "13", "label": {"loupe_message": "action.send-agent"}}'),
	('1', 184, 'work_ended', '2026-01-05 09:02:59', 'person', '1', 'owner', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000008c", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "cancelled"}'),
	('1', 185, 'work_queued', '2026-01-05 09:03:00', 'person', '1', 'owner', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000008f", "what": {"loupe_message": "work.session", "entry": "session"}}'),
	('1', 186, 'action_taken', '2026-01-05 09:03:00', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000088', NULL, '{"number": 27, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#13", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "card_id": "13", "label": {"loupe_message": "action.start-session"}}'),
	('1', 187, 'work_claimed', '2026-01-05 09:03:00', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000008f", "what": {"loupe_message": "work.session", "entry": "session"}, "name": "laptop"}'),
	('1', 188, 'work_ended', '2026-01-05 09:03:01', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000008f", "what": {"loupe_message": "work.session", "entry": "session"}, "state": "succeeded"}'),
	('1', 189, 'work_queued', '2026-01-05 09:03:02', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000095", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 190, 'work_claimed', '2026-01-05 09:03:02', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000095", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 191, 'run_reported', '2026-01-05 09:03:02', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000095", "card_id": "14", "state": "preparing"}'),
	('1', 192, 'work_started', '2026-01-05 09:03:02', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000095", "card_id": "14"}'),
	('1', 193, 'work_queued', '2026-01-05 09:03:02', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000009a", "what": {"loupe_message": "work.stage", "entry": "translate"}}'),
	('1', 194, 'run_reported', '2026-01-05 09:06:33', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000095", "card_id": "14", "state": "lost"}'),
	('1', 195, 'work_ended', '2026-01-05 09:06:33', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000095", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "lost"}'),
	('1', 196, 'ask_opened', '2026-01-05 09:06:33', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-00000000009c', '{}'),
	('1', 197, 'item_opened', '2026-01-05 09:06:33', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000009d', NULL, '{"number": 28, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#14", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "heading": "Its bridge stopped sending heartbeats"}, "title": "Lost"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 198, 'ask_opened', '2026-01-05 09:16:33', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-00000000009e', '{}'),
	('1', 199, 'item_opened', '2026-01-05 09:16:33', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000009f', NULL, '{"number": 29, "title": {"loupe_message": "notice.no-bridge"}, "linked": true, "has_deadline": false}'),
	('1', 200, 'ask_closed', '2026-01-05 09:16:33', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-00000000009e', '{"session_id": null}'),
	('1', 201, 'bridge_changed', '2026-01-05 11:16:33', 'loupe', NULL, 'Loupe', NULL, NULL, '{"name": "laptop"}'),
	('1', 202, 'work_ended', '2026-01-05 11:16:33', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000009a", "what": {"loupe_message": "work.stage", "entry": "translate"}, "state": "expired"}'),
	('1', 203, 'item_closed', '2026-01-05 11:16:33', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-00000000009f', NULL, '{"number": 29, "title": {"loupe_message": "notice.no-bridge"}, "state": "obsolete", "item_kind": "notice", "decision": null, "aborts_session": null}'),
	('1', 204, 'item_replied', '2026-01-05 11:16:34', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
	('1', 205, 'bridge_changed', '2026-01-05 12:24:49', 'loupe', NULL, 'Loupe', NULL, NULL, '{"name": "laptop"}'),
	('1', 206, 'pilot_set', '2026-01-05 12:24:49', 'person', '1', 'owner', NULL, NULL, '{"did": {"loupe_message": "pilot.on"}}'),
	('1', 207, 'pilot_set', '2026-01-05 12:24:49', 'person', '1', 'owner', NULL, NULL, '{"did": {"loupe_message": "pilot.saved"}}'),
	('1', 208, 'pilot_set', '2026-01-05 12:24:49', 'person', '1', 'owner', NULL, NULL, '{"did": {"loupe_message": "pilot.session-on"}}'),
	('1', 209, 'pilot_set', '2026-01-05 12:24:49', 'person', '1', 'owner', NULL, NULL, '{"did": {"loupe_message": "pilot.session-on"}}'),
	('1', 210, 'quick_replies_saved', '2026-01-05 12:24:49', 'person', '1', 'owner', NULL, NULL, '{}'),
	('1', 211, 'ask_opened', '2026-01-05 12:24:49', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000b0', '{}'),
	('1', 212, 'item_opened', '2026-01-05 12:24:49', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000b1', NULL, '{"number": 30, "title": "Question 1", "linked": false, "has_deadline": false}'),
	('1', 213, 'pilot_noted', '2026-01-05 12:24:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000b1', NULL, '{}'),
	('1', 214, 'pilot_noted', '2026-01-05 12:24:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000b1', NULL, '{}'),
	('1', 215, 'pilot_noted', '2026-01-05 12:24:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000b1', NULL, '{}'),
	('1', 216, 'pilot_noted', '2026-01-05 12:24:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000b1', NULL, '{}'),
	('1', 217, 'item_closed', '2026-01-05 12:24:49', 'person', '1', 'owner', '00000000-0000-4000-8000-0000000000b1', NULL, '{"number": 30, "title": "Question 1", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
	('1', 218, 'ask_closed', '2026-01-05 12:24:49', 'person', '1', 'owner', NULL, '00000000-0000-4000-8000-0000000000b0', '{"session_id": "session"}'),
	('1', 219, 'pilot_noted', '2026-01-05 12:24:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000b1', NULL, '{}'),
	('1', 220, 'pilot_set', '2026-01-05 12:24:49', 'person', '1', 'owner', NULL, NULL, '{"did": {"loupe_message": "pilot.saved"}}'),
	('1', 222, 'item_opened', '2026-01-05 12:24:49', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000b5', NULL, '{"number": 31, "title": "Question 2", "linked": false, "has_deadline": false}'),
	('1', 223, 'pilot_noted', '2026-01-05 12:24:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000b5', NULL, '{}'),
	('1', 224, 'pilot_noted', '2026-01-05 12:24:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000b5', NULL, '{}'),
	('1', 225, 'pilot_noted', '2026-01-05 12:24:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000b5', NULL, '{}'),
	('1', 226, 'pilot_noted', '2026-01-05 12:24:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000b5', NULL, '{}'),
	('1', 227, 'item_closed', '2026-01-05 12:24:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000b5', NULL, '{"number": 31, "title": "Question 2", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
	('1', 228, 'ask_closed', '2026-01-05 12:24:49', 'pilot', NULL, 'The pilot', NULL, '00000000-0000-4000-8000-0000000000b4', '{"session_id": "session"}'),
	('1', 229, 'ask_opened', '2026-01-05 12:26:49', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000b8', '{}'),
	('1', 230, 'item_opened', '2026-01-05 12:26:49', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000b9', NULL, '{"number": 32, "title": "Hidden", "linked": false, "has_deadline": false}'),
	('1', 231, 'ask_closed', '2026-01-05 12:26:49', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000b8', '{"session_id": "session"}'),
	('1', 232, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000b9', NULL, '{}'),
	('1', 233, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000b9', NULL, '{}'),
	('1', 234, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000b9', NULL, '{}'),
	('1', 235, 'hidden', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000b9', NULL, '{"number": 32, "title": "Hidden"}'),
	('1', 236, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000b9', NULL, '{}'),
	('1', 237, 'ask_opened', '2026-01-05 12:26:49', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000bc', '{}'),
	('1', 238, 'item_opened', '2026-01-05 12:26:49', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000bd', NULL, '{"number": 33, "title": "Archived", "linked": false, "has_deadline": false}'),
	('1', 239, 'ask_closed', '2026-01-05 12:26:49', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000bc', '{"session_id": "session"}'),
	('1', 240, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000bd', NULL, '{}'),
	('1', 241, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000bd', NULL, '{}'),
	('1', 242, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000bd', NULL, '{}'),
	('1', 243, 'archived', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000bd', NULL, '{"number": 33, "title": "Archived"}'),
	('1', 244, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000bd', NULL, '{}'),
	('1', 245, 'ask_opened', '2026-01-05 12:26:49', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000c0', '{}'),
	('1', 246, 'item_opened', '2026-01-05 12:26:49', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000c1', NULL, '{"number": 34, "title": "Question 3", "linked": false, "has_deadline": false}'),
	('1', 247, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c1', NULL, '{}'),
	('1', 248, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c1', NULL, '{}'),
	('1', 249, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c1', NULL, '{}'),
	('1', 250, 'snoozed', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c1', NULL, '{"number": 34, "title": "Question 3", "until": "2026-01-05T13:26:49+00:00"}'),
	('1', 251, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c1', NULL, '{}'),
	('1', 252, 'pilot_noted', '2026-01-05 12:26:49', 'person', '1', 'owner', '00000000-0000-4000-8000-0000000000c1', NULL, '{}'),
	('1', 253, 'brought_back', '2026-01-05 12:26:49', 'person', '1', 'owner', '00000000-0000-4000-8000-0000000000c1', NULL, '{"number": 34, "title": "Question 3"}'),
	('1', 254, 'ask_extended', '2026-01-05 12:26:49', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000c0', '{}'),
	('1', 255, 'item_opened', '2026-01-05 12:26:49', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000c4', NULL, '{"number": 35, "title": "Question 4", "linked": false, "has_deadline": false}'),
	('1', 256, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c4', NULL, '{}'),
	('1', 257, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c4', NULL, '{}'),
	('1', 258, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c4', NULL, '{}'),
	('1', 259, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c4', NULL, '{}'),
	('1', 260, 'item_replied', '2026-01-05 12:26:49', 'person', '1', 'owner', '00000000-0000-4000-8000-0000000000c4', NULL, '{"number": 35, "title": "Question 4"}'),
	('1', 261, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c4', NULL, '{}'),
	('1', 262, 'pilot_noted', '2026-01-05 12:26:49', 'person', '1', 'owner', '00000000-0000-4000-8000-0000000000c1', NULL, '{}'),
	('1', 263, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c1', NULL, '{}'),
	('1', 264, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c1', NULL, '{}'),
	('1', 265, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c1', NULL, '{}'),
	('1', 266, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c1', NULL, '{}'),
	('1', 267, 'ask_extended', '2026-01-05 12:26:49', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000c0', '{}'),
	('1', 268, 'item_opened', '2026-01-05 12:26:49', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000c9', NULL, '{"number": 36, "title": "Question 5", "linked": false, "has_deadline": false}'),
	('1', 269, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c9', NULL, '{}'),
	('1', 270, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c9', NULL, '{}'),
	('1', 271, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c9', NULL, '{}'),
	('1', 272, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000c9', NULL, '{}'),
	('1', 273, 'pilot_set', '2026-01-05 12:26:49', 'person', '1', 'owner', NULL, NULL, '{"did": {"loupe_message": "pilot.saved"}}'),
	('1', 274, 'ask_extended', '2026-01-05 12:26:49', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000c0', '{}'),
	('1', 320, 'pilot_noted', '2026-01-05 12:44:03', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000ef', NULL, '{}'),
	('1', 275, 'item_opened', '2026-01-05 12:26:49', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000cc', NULL, '{"number": 37, "title": "Over the cap", "linked": false, "has_deadline": false}'),
	('1', 276, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000cc', NULL, '{}'),
	('1', 277, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000cc', NULL, '{}'),
	('1', 278, 'pilot_set', '2026-01-05 12:26:49', 'person', '1', 'owner', NULL, NULL, '{"did": {"loupe_message": "pilot.saved"}}'),
	('1', 279, 'ask_extended', '2026-01-05 12:26:49', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000c0', '{}'),
	('1', 280, 'item_opened', '2026-01-05 12:26:49', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000cf', NULL, '{"number": 38, "title": "Question 6", "linked": false, "has_deadline": false}'),
	('1', 281, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000cf', NULL, '{}'),
	('1', 282, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000cf', NULL, '{}'),
	('1', 283, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000cf', NULL, '{}'),
	('1', 284, 'pilot_noted', '2026-01-05 12:26:49', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000cf', NULL, '{}'),
	('1', 285, 'github_saved', '2026-01-05 12:26:50', 'person', '1', 'owner', NULL, NULL, '{"commands": "on"}'),
	('1', 286, 'ask_opened', '2026-01-05 12:26:50', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000d3', '{}'),
	('1', 287, 'item_opened', '2026-01-05 12:26:50', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000d4', NULL, '{"number": 39, "title": "Merge it", "linked": true, "has_deadline": true}'),
	('1', 288, 'item_closed', '2026-01-05 12:27:55', 'person', NULL, '@reviewer on GitHub', '00000000-0000-4000-8000-0000000000d4', NULL, '{"number": 39, "title": "Merge it", "state": "answered", "item_kind": "approval", "decision": "approved", "aborts_session": null}'),
	('1', 289, 'ask_closed', '2026-01-05 12:27:55', 'person', NULL, '@reviewer on GitHub', NULL, '00000000-0000-4000-8000-0000000000d3', '{"session_id": "merging"}'),
	('1', 290, 'ask_opened', '2026-01-05 12:27:55', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-0000000000d6', '{}'),
	('1', 291, 'item_opened', '2026-01-05 12:27:55', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-0000000000d7', NULL, '{"number": 40, "title": {"loupe_message": "notice.github"}, "linked": false, "has_deadline": false}'),
	('1', 292, 'ask_closed', '2026-01-05 12:27:55', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-0000000000d6', '{"session_id": null}'),
	('1', 293, 'ask_opened', '2026-01-05 12:27:55', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-0000000000d9', '{}'),
	('1', 294, 'item_opened', '2026-01-05 12:27:55', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-0000000000da', NULL, '{"number": 41, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#16", "headline": {"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}}, "title": "On GitHub"}, "length": 255}, "linked": true, "has_deadline": false}'),
	('1', 295, 'item_revised', '2026-01-05 12:28:55', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-0000000000d7', NULL, '{"number": 40, "title": {"loupe_message": "notice.github"}, "revision": 2, "unlinked": [], "has_deadline": false}'),
	('1', 296, 'destination_added', '2026-01-05 12:43:55', 'person', '1', 'owner', NULL, NULL, '{"name": "JSON", "destination_kind": "notification"}'),
	('1', 297, 'destination_removed', '2026-01-05 12:43:55', 'person', '1', 'owner', NULL, NULL, '{"name": "JSON", "destination_kind": "notification"}'),
	('1', 298, 'destination_added', '2026-01-05 12:43:55', 'person', '1', 'owner', NULL, NULL, '{"name": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "destination_kind": "notification"}'),
	('1', 299, 'ask_opened', '2026-01-05 12:43:56', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000df', '{}'),
	('1', 300, 'item_opened', '2026-01-05 12:43:56', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000e0', NULL, '{"number": 42, "title": "Rings", "linked": false, "has_deadline": false}'),
	('1', 301, 'item_opened', '2026-01-05 12:43:56', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000e1', NULL, '{"number": 43, "title": "For the digest", "linked": false, "has_deadline": false}'),
	('1', 302, 'destination_added', '2026-01-05 12:43:57', 'person', '1', 'owner', NULL, NULL, '{"name": "service.invalid", "destination_kind": "webhook"}'),
	('1', 303, 'item_replied', '2026-01-05 12:43:58', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
	('1', 304, 'destination_added', '2026-01-05 12:43:59', 'person', '1', 'owner', NULL, NULL, '{"name": "service.invalid 2", "destination_kind": "webhook"}'),
	('1', 305, 'item_replied', '2026-01-05 12:44:00', 'person', '1', 'owner', '00000000-0000-4000-8000-000000000008', NULL, '{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
	('1', 306, 'hours_saved', '2026-01-05 12:44:00', 'person', '1', 'owner', NULL, NULL, '{}'),
	('1', 307, 'bridge_changed', '2026-01-05 12:44:00', 'loupe', NULL, 'Loupe', NULL, NULL, '{"name": "laptop"}'),
	('1', 308, 'ask_opened', '2026-01-05 12:44:00', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000e9', '{}'),
	('1', 309, 'item_opened', '2026-01-05 12:44:00', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000ea', NULL, '{"number": 44, "title": "Snoozed", "linked": false, "has_deadline": false}'),
	('1', 310, 'snoozed', '2026-01-05 12:44:01', 'person', '1', 'owner', '00000000-0000-4000-8000-0000000000ea', '00000000-0000-4000-8000-0000000000e9', '{"number": 44, "title": "Snoozed", "until": "2026-01-05T13:44:01+00:00"}'),
	('1', 311, 'woken', '2026-01-05 12:44:02', 'person', '1', 'owner', '00000000-0000-4000-8000-0000000000ea', '00000000-0000-4000-8000-0000000000e9', '{"number": 44, "title": "Snoozed", "until": null}'),
	('1', 312, 'snoozed', '2026-01-05 12:44:03', 'person', '1', 'owner', '00000000-0000-4000-8000-0000000000ea', '00000000-0000-4000-8000-0000000000e9', '{"number": 44, "title": "Snoozed", "until": "2026-01-06T09:00:00+00:00"}'),
	('1', 313, 'ask_opened', '2026-01-05 12:44:03', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000eb', '{}'),
	('1', 314, 'item_opened', '2026-01-05 12:44:03', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000ec', NULL, '{"number": 45, "title": "Merge", "linked": false, "has_deadline": true}'),
	('1', 315, 'ask_opened', '2026-01-05 12:44:03', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000ed', '{}'),
	('1', 316, 'item_opened', '2026-01-05 12:44:03', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000ee', NULL, '{"number": 46, "title": "Still open", "linked": false, "has_deadline": false}'),
	('1', 317, 'ask_extended', '2026-01-05 12:44:03', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000c0', '{}'),
	('1', 318, 'item_opened', '2026-01-05 12:44:03', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000ef', NULL, '{"number": 47, "title": "Question 7", "linked": false, "has_deadline": false}'),
	('1', 319, 'pilot_noted', '2026-01-05 12:44:03', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000ef', NULL, '{}'),
	('1', 321, 'pilot_noted', '2026-01-05 12:44:03', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000ef', NULL, '{}'),
	('1', 322, 'pilot_noted', '2026-01-05 12:44:03', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-0000000000ef', NULL, '{}'),
	('1', 323, 'work_queued', '2026-01-05 12:44:04', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-0000000000f6", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 324, 'work_claimed', '2026-01-05 12:44:04', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-0000000000f6", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 325, 'run_reported', '2026-01-05 12:44:04', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-0000000000f6", "card_id": "17", "state": "preparing"}'),
	('1', 326, 'work_started', '2026-01-05 12:44:04', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-0000000000f6", "card_id": "17"}'),
	('1', 327, 'ask_opened', '2026-01-05 12:44:05', 'worker', '1', 'implement worker on laptop', NULL, '00000000-0000-4000-8000-0000000000f9', '{}'),
	('1', 328, 'item_opened', '2026-01-05 12:44:05', 'worker', '1', 'implement worker on laptop', '00000000-0000-4000-8000-0000000000fa', NULL, '{"number": 48, "title": "Which format?", "linked": true, "has_deadline": false}'),
	('1', 329, 'run_reported', '2026-01-05 12:44:06', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-0000000000f6", "card_id": "17", "state": "waiting-for-person"}'),
	('1', 330, 'work_ended', '2026-01-05 12:44:06', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-0000000000f6", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "waiting-for-person"}'),
	('1', 331, 'work_queued', '2026-01-05 12:44:07', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-0000000000fe", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 332, 'work_claimed', '2026-01-05 12:44:07', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-0000000000fe", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 333, 'run_reported', '2026-01-05 12:44:07', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-0000000000fe", "card_id": "17", "state": "preparing"}'),
	('1', 334, 'work_started', '2026-01-05 12:44:07', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-0000000000fe", "card_id": "17"}'),
	('1', 335, 'ask_opened', '2026-01-05 12:44:07', 'worker', '1', 'implement worker on laptop', NULL, '00000000-0000-4000-8000-000000000101', '{}'),
	('1', 336, 'item_joined', '2026-01-05 12:44:07', 'worker', '1', 'implement worker on laptop', '00000000-0000-4000-8000-0000000000fa', '00000000-0000-4000-8000-000000000101', '{"number": 48, "title": "Which format?"}'),
	('1', 337, 'run_reported', '2026-01-05 12:44:08', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-0000000000fe", "card_id": "17", "state": "succeeded"}'),
	('1', 338, 'work_ended', '2026-01-05 12:44:08', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-0000000000fe", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "succeeded"}'),
	('1', 339, 'work_queued', '2026-01-05 12:44:09', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000106", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 340, 'work_claimed', '2026-01-05 12:44:09', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000106", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 341, 'run_reported', '2026-01-05 12:44:09', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-000000000106", "card_id": "18", "state": "preparing"}'),
	('1', 342, 'work_started', '2026-01-05 12:44:09', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000106", "card_id": "18"}'),
	('1', 343, 'work_queued', '2026-01-05 12:44:09', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000010b", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
	('1', 344, 'work_claimed', '2026-01-05 12:44:09', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-00000000010b", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
	('1', 345, 'run_reported', '2026-01-05 12:44:09', 'loupe', NULL, 'Loupe', NULL, NULL, '{"run_id": "00000000-0000-4000-8000-00000000010b", "card_id": "19", "state": "preparing"}'),
	('1', 346, 'ask_opened', '2026-01-05 12:44:09', 'loupe', NULL, 'Loupe', NULL, '00000000-0000-4000-8000-00000000010f', '{}'),
	('1', 347, 'item_opened', '2026-01-05 12:44:09', 'loupe', NULL, 'Loupe', '00000000-0000-4000-8000-000000000110', NULL, '{"number": 49, "title": "Plan it?", "linked": true, "has_deadline": false}'),
	('1', 348, 'item_closed', '2026-01-05 12:46:10', 'agent', '1', 'test agent', '00000000-0000-4000-8000-0000000000fa', NULL, '{"number": 48, "title": "Which format?", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
	('1', 349, 'ask_closed', '2026-01-05 12:46:10', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000f9', '{"session_id": "00000000-0000-4000-8000-0000000000f7"}'),
	('1', 350, 'ask_closed', '2026-01-05 12:46:10', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000101', '{"session_id": "00000000-0000-4000-8000-0000000000ff"}'),
	('1', 351, 'work_queued', '2026-01-05 12:46:10', 'loupe', NULL, 'Loupe', NULL, NULL, '{"work_id": "00000000-0000-4000-8000-000000000112", "what": {"loupe_message": "work.resume", "entry": "implement"}}'),
	('1', 352, 'resume_skipped', '2026-01-05 12:46:10', 'loupe', NULL, 'Loupe', NULL, NULL, '{"text": {"loupe_message": "work.resume-skipped", "session": "00000000-0000-4000-8000-0000000000ff", "first": "00000000-0000-4000-8000-0000000000f7"}}'),
	('1', 353, 'item_closed', '2026-01-05 12:46:11', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000110', NULL, '{"number": 49, "title": "Plan it?", "state": "answered", "item_kind": "workflow", "decision": null, "aborts_session": null}'),
	('1', 354, 'ask_closed', '2026-01-05 12:46:11', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-00000000010f', '{"session_id": null}'),
	('1', 355, 'ask_opened', '2026-01-05 12:46:11', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000114', '{}'),
	('1', 356, 'item_opened', '2026-01-05 12:46:11', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000115', NULL, '{"number": 50, "title": "Rings later", "linked": false, "has_deadline": false}'),
	('1', 357, 'item_closed', '2026-01-05 12:46:12', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000115', NULL, '{"number": 50, "title": "Rings later", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
	('1', 358, 'ask_closed', '2026-01-05 12:46:12', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-000000000114', '{"session_id": "last"}'),
	('1', 359, 'ask_extended', '2026-01-05 12:46:12', 'agent', '1', 'test agent', NULL, '00000000-0000-4000-8000-0000000000c0', '{}'),
	('1', 360, 'item_opened', '2026-01-05 12:46:12', 'agent', '1', 'test agent', '00000000-0000-4000-8000-000000000116', NULL, '{"number": 51, "title": "For the pilot", "linked": false, "has_deadline": false}'),
	('1', 361, 'pilot_noted', '2026-01-05 12:46:12', 'pilot', NULL, 'The pilot', '00000000-0000-4000-8000-000000000116', NULL, '{}');
INSERT INTO public.loupe_inbox_first_result VALUES
	('72f37c18219ee0c148e45c02d75ff541', '1', '89740175f96e6b92b7fea70313ddb378', '2026-01-05 12:44:03', '\x78014d50414ec4300cfc8ae50b97760b525742951007b870e20928db9a36e0c655e2d05d21fe8ed302c207479eb16746f9c4817a9fbc04ec70a130f83062854194b00b99b942a60f62635d7aaf5f7d4c6a7ccc6c3cce144782d1d972855e697e1a0cbdfea9babc755bda6d6965dc8bfae291e71345ecda63853916874975e99a86a5773c49d2c687939c9b25ca1bf59a9a9bfbe271d71eed3a512aa937c31260288a745693799470a53008e8e4135c480ff0e09861537b599d5758bd4e3bbda7861cd4b3210405809ec50caa020488b490d37ddd92f1bfebbf1407780e7cd9047e3f146c555660520b2119460137911b0ef8f50de7c27b62'),
	('3870b08b1c38b814786eb3d9f767acb5', '1', 'e3eba016daad01e929f7fc0dae01ce0c', '2026-01-05 12:44:03', '\x7801ed533b4fc33010fe2be8e644494aa89025840a130c2d522b065087343e1253d70eb6435b55fdefdc257db0c1c0880727f73e7ff7dd0e0abf7c9020203d9c98bf71ced7355f2cf6072544e0d17b654d17d21441a109a4c54d4023c941bc15da6304a5b6fe9ba802ae3c88d71df0df6feb216536ed6a810e443e8c60a90c77fad1a20fd40359ad539532a42baabe91a0824692a741697d611b642f1f8ac0ca83b8d0b6a4541588e05aea75895b10a6d53a02879f8a9f07228ba0759a82ea101a91241453e8dafa9028b3b09ba471f61dcbe093ec969f74930fa950e9902ac951a0b8413a18c66916a757b36c20f25ca4972fe4d236f227971e3b4ed23755164e8e3b1818c2f97e7e9ec23fac7f062b91a9615631c6703f7da6593d4e2763e8d0d6346a94939303290be3d7e866c4fcd39c98f363cb543bb309d747496279e0d6d1da6885dd489978beb1bc41b3dad9b6aa471d9f8fdb74b2de6d9f94b654b15bb3fd7cff0542a32a73');
INSERT INTO public.loupe_inbox_flag VALUES
	('inbox.enabled', 1),
	('live_updates.enabled', 0),
	('inbox.session_prompt_max_length', 3000),
	('bridge.heartbeat_interval_seconds', 45),
	('pilot.enabled', 1);
INSERT INTO public.loupe_inbox_following VALUES
	('laptop-id', '1', '{"folder": "/code/shop", "branch": "main", "worktrees": {"fix": "/code/shop-fix", "main": "/code/shop"}}');
INSERT INTO public.loupe_inbox_github_comment VALUES
	('IC_3', '2026-01-05 12:27:55', NULL);
INSERT INTO public.loupe_inbox_github_pace VALUES
	(1, 5, '2026-01-05 12:30:55', '{"loupe_message": "github.status", "status": 401}');
INSERT INTO public.loupe_inbox_github_project VALUES
	('1', '2026-01-05 12:26:50', '["agent-login"]', '[{"loupe_message": "github.token", "ref": "acme/shop#1"}]');
INSERT INTO public.loupe_inbox_github_reading VALUES
	('acme/shop', 404, NULL, '2026-01-05 12:28:55', NULL, 'token', NULL, NULL, NULL, NULL, NULL),
	('acme/shop', 1, '2026-01-05 12:46:12', '2026-01-05 12:28:55', '2026-01-05 12:27:55', 'token', '{"head_sha": "1b6453892473a467d07372d45eb05abc2031647a", "state": "open", "draft": false, "checks": "passed", "merge": "mergeable", "review": "approved", "changes_requested_at": null, "changed_since_approval": true, "merges_unapproved": false}', '1b6453892473a467d07372d45eb05abc2031647a', '2026-01-05 12:27:55', 'da4b9237bacccdf19c0760cab7aec4a8359010b0', '2026-01-05 12:26:55');
INSERT INTO public.loupe_inbox_item VALUES
	('00000000-0000-4000-8000-000000000009', '1', 2, 'agent', 'first', NULL, NULL, 1, '4976835b9419b8fa7f044368e812cf25', 'todo', 'declined', true, '2026-01-05 09:00:03', '2026-01-05 09:00:06', NULL, NULL, '2026-01-05 09:00:06', 17, NULL, false, true, NULL, NULL, NULL, NULL, NULL, '1', 'owner', false, false, 'Publish the release notes', NULL, NULL, NULL, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻', NULL, ''),
	('00000000-0000-4000-8000-000000000008', '1', 1, 'agent', 'first', NULL, 'format', 2, 'b8425f64b8e09b0e68f247cef7426797', 'question', 'answered', true, '2026-01-05 09:00:01', '2026-01-05 09:00:07', NULL, NULL, '2026-01-05 09:00:07', 18, 1, true, true, NULL, NULL, NULL, '[0, 1]', NULL, '1', 'owner', false, false, 'Export 注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', NULL, '["\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "JSON"]', '["\u8868", "{}"]', NULL, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻'),
	('00000000-0000-4000-8000-00000000000c', '1', 3, 'agent', 'unread', NULL, NULL, 1, '1c375d9aa4f635e5af978441c282435e', 'question', 'answered', true, '2026-01-05 09:00:08', '2026-01-05 09:00:09', NULL, NULL, '2026-01-05 09:00:09', 24, NULL, false, true, NULL, NULL, NULL, '[0]', NULL, '1', 'test agent', true, false, 'Answered through an agent', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-00000000000e', '1', 4, 'agent', 'worker', NULL, NULL, 1, '33f4833fad9cd6f3600cbb226869cb04', 'todo', 'withdrawn', false, '2026-01-05 09:00:10', '2026-01-05 09:00:10', NULL, NULL, '2026-01-05 09:00:10', 29, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Withdrawn', NULL, NULL, NULL, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', NULL, ''),
	('00000000-0000-4000-8000-000000000010', '1', 5, 'agent', 'worker', NULL, NULL, 1, '0cbbe2a828404397eac552069817f455', 'update', 'done', false, '2026-01-05 09:00:11', '2026-01-05 09:00:12', NULL, NULL, '2026-01-05 09:00:12', 33, NULL, false, true, NULL, NULL, NULL, NULL, NULL, '1', 'owner', false, false, 'The nightly build passed', NULL, NULL, NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-000000000012', '1', 6, 'agent', 'worker', NULL, NULL, 1, '60d3ec7f96fafab8abf64b090c7aced3', 'question', 'expired', true, '2026-01-05 09:00:13', '2026-01-05 09:02:13', NULL, NULL, '2026-01-05 09:02:13', 36, NULL, false, true, '2026-01-05 09:01:13', '[1]', NULL, '[1]', NULL, NULL, NULL, false, false, 'Expires to its default', NULL, '["CSV", "JSON"]', NULL, NULL, '{"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "closed.deadline"}, {"loupe_message": "closed.defaults"}]}', NULL, ''),
	('00000000-0000-4000-8000-000000000016', '1', 7, 'agent', 'worker', NULL, NULL, 1, 'b7dc95511615c6ee162ecd7ae495f101', 'question', 'obsolete', true, '2026-01-05 09:02:14', '2026-01-05 09:02:16', NULL, NULL, '2026-01-05 09:02:16', 40, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Obsolete', NULL, '["CSV", "JSON"]', NULL, NULL, '{"loupe_message": "closed.card-deleted"}', NULL, ''),
	('00000000-0000-4000-8000-000000000019', '1', 8, 'agent', 'worker', NULL, NULL, 1, '89ba2408edd9857fd671a74eef378f86', 'review', 'answered', false, '2026-01-05 09:02:17', '2026-01-05 09:02:17', NULL, NULL, '2026-01-05 09:02:17', 45, NULL, false, true, NULL, NULL, NULL, NULL, NULL, '1', 'owner', false, false, 'Review the design', '{"target_kind": "document", "target_label": "Tech design", "document_id": "2", "verdict_when_asked": null, "verdict": "approved", "note": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb", "reviewer_id": "1", "reviewer_name": "owner", "submitted_at": "2026-01-05T09:02:17+00:00", "reviewed_version_number": 3, "verdict_id": "v1", "withdrawal": {"withdrawn_by_id": "2", "withdrawn_by_name": "responder", "withdrawn_at": "2026-01-05T09:02:17+00:00"}}', NULL, NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-000000000020', '1', 9, 'agent', 'worker', NULL, NULL, 1, '308dc37639cc7d26831cd49a8eff7086', 'review', 'answered', false, '2026-01-05 09:02:18', '2026-01-05 09:02:19', NULL, NULL, '2026-01-05 09:02:19', 50, NULL, false, true, NULL, NULL, NULL, NULL, NULL, '1', 'owner', false, false, 'Review the change', '{"target_kind": "pull-request", "target_label": "Pull request #41", "pull_request_id": "1", "verdict": "changes-requested", "note": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "reviewer_id": "1", "reviewer_name": "owner", "submitted_at": "2026-01-05T09:02:19+00:00"}', NULL, NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-000000000022', '1', 10, 'agent', 'worker', NULL, NULL, 1, 'c568bdb463c76c2b03885ed76066b7b2', 'review', 'open', false, '2026-01-05 09:02:20', '2026-01-05 09:02:20', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Still to review', '{"target_kind": "document", "target_label": "Plan", "document_id": "3", "verdict_when_asked": null}', NULL, NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-000000000025', '1', 11, 'agent', 'worker', NULL, NULL, 1, '293f73112f2fcef3d54d8451ad5ab499', 'approval', 'answered', true, '2026-01-05 09:02:21', '2026-01-05 09:02:22', NULL, NULL, '2026-01-05 09:02:22', 56, NULL, false, true, NULL, NULL, NULL, NULL, 'approved', '1', 'owner', false, false, 'Deploy to staging', NULL, NULL, NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-000000000027', '1', 12, 'agent', 'worker', NULL, NULL, 1, '7a14e5dbec6be4dc7e9a723bfe23acfc', 'approval', 'answered', true, '2026-01-05 09:02:23', '2026-01-05 09:02:24', NULL, NULL, '2026-01-05 09:02:24', 60, NULL, false, true, NULL, NULL, NULL, NULL, 'steered', '1', 'owner', false, false, 'Deploy to production', NULL, NULL, NULL, NULL, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻', ''),
	('00000000-0000-4000-8000-000000000029', '1', 13, 'agent', 'session', NULL, NULL, 1, 'e7815f05ec1ef2672fdf982390b2e2fc', 'update', 'open', false, '2026-01-05 09:02:24', '2026-01-05 09:02:24', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, '{"level": "notify", "rule": null}', NULL, NULL, NULL, NULL, false, false, 'Edited a file', NULL, NULL, NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-00000000002b', '1', 14, 'agent', 'session', NULL, NULL, 1, 'a0251af2f3c0b304380e79864fbcdb75', 'approval', 'declined', true, '2026-01-05 09:02:24', '2026-01-05 09:02:25', NULL, NULL, '2026-01-05 09:02:25', 69, NULL, false, true, '2026-01-08 09:02:24', NULL, '{"level": "ask-first", "rule": "merge gate", "aborts": true}', NULL, 'denied', '1', 'owner', false, false, 'Merge', NULL, NULL, NULL, NULL, NULL, 'Not today', ''),
	('00000000-0000-4000-8000-00000000002d', '2', 1, 'agent', 'first', NULL, NULL, 1, '73ab661bf62f8cc3e36307b744d16787', 'question', 'open', true, '2026-01-05 09:02:26', '2026-01-05 09:02:26', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Welches Haus?', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, '注文'),
	('00000000-0000-4000-8000-00000000002e', '2', 2, 'agent', 'first', NULL, NULL, 1, '0a5f5d2a3de45d258d60774b9f19629f', 'todo', 'open', false, '2026-01-05 09:02:26', '2026-01-05 09:02:26', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Rechnungen prüfen', NULL, NULL, NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-000000000031', '1', 15, 'loupe', NULL, '4', NULL, 1, '', 'wait', 'open', true, '2026-01-05 09:02:26', '2026-01-05 09:02:26', NULL, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#4", "headline": {"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "41"}, "news": {"loupe_message": "pull-request.ready"}}, "title": "Waits twice"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.document.reason", "title": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "version": "1", "card": "4"}, {"loupe_message": "wait.pull-request.reason", "name": {"loupe_message": "pull-request", "number": "41"}, "news": {"loupe_message": "pull-request.ready"}, "card": "4"}]}'),
	('00000000-0000-4000-8000-000000000034', '1', 16, 'loupe', NULL, '5', NULL, 1, '', 'wait', 'done', true, '2026-01-05 09:02:26', '2026-01-05 09:02:27', NULL, NULL, '2026-01-05 09:02:27', 76, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#5", "headline": {"loupe_message": "wait.pause", "why": "fix-limit"}, "title": "Paused"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.pause.reason", "why": "fix-limit", "card": "5"}]}'),
	('00000000-0000-4000-8000-0000000000b5', '1', 31, 'agent', 'session', NULL, NULL, 1, '2488534cea55474f6d8ac91ced94087f', 'question', 'answered', true, '2026-01-05 12:24:49', '2026-01-05 12:24:49', NULL, NULL, '2026-01-05 12:24:49', 227, NULL, false, true, NULL, NULL, NULL, '[1]', NULL, NULL, 'The pilot', false, true, 'Question 2', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', ''),
	('00000000-0000-4000-8000-0000000000b9', '1', 32, 'agent', 'session', NULL, NULL, 1, 'dc1297caf8b7c3d9195481f1abb82c10', 'update', 'open', false, '2026-01-05 12:26:49', '2026-01-05 12:26:49', NULL, 'hidden', NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Hidden', NULL, NULL, NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-0000000000bd', '1', 33, 'agent', 'session', NULL, NULL, 1, 'e0ded09516afea4106632c672c7e591e', 'update', 'open', false, '2026-01-05 12:26:49', '2026-01-05 12:26:49', NULL, 'archived', NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Archived', NULL, NULL, NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-0000000000c1', '1', 34, 'agent', 'session', NULL, NULL, 1, '4db23a7748a9d651101ff3a3d7e1d413', 'question', 'open', true, '2026-01-05 12:26:49', '2026-01-05 12:26:49', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Question 3', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-0000000000c4', '1', 35, 'agent', 'session', NULL, NULL, 1, '7f6ec770696491a76ccfa627a7844951', 'question', 'open', true, '2026-01-05 12:26:49', '2026-01-05 12:26:49', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Question 4', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-0000000000c9', '1', 36, 'agent', 'session', NULL, NULL, 1, '888370b82df946cb40965b3ca0ec3d62', 'question', 'open', true, '2026-01-05 12:26:49', '2026-01-05 12:26:49', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Question 5', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-00000000003e', '1', 17, 'loupe', NULL, '6', NULL, 1, '', 'wait', 'obsolete', true, '2026-01-05 09:02:28', '2026-01-05 09:02:28', NULL, NULL, '2026-01-05 09:02:28', 81, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#6", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.blocked"}, "heading": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Finished"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "card": "6"}, "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\tمرحبا é 👩‍💻"]}'),
	('00000000-0000-4000-8000-000000000042', '1', 18, 'loupe', NULL, '7', NULL, 1, '', 'wait', 'obsolete', true, '2026-01-05 09:02:29', '2026-01-05 09:02:31', NULL, NULL, '2026-01-05 09:02:31', 86, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#7", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "heading": ""}, "title": "Deleted"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "summary": "", "card": "7"}]}'),
	('00000000-0000-4000-8000-000000000046', '1', 19, 'loupe', NULL, '8', NULL, 1, '', 'wait', 'obsolete', true, '2026-01-05 09:02:32', '2026-01-05 09:02:32', NULL, NULL, '2026-01-05 09:02:32', 92, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#8", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "heading": ""}, "title": "Silenced"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "summary": "", "card": "8"}]}'),
	('00000000-0000-4000-8000-00000000004a', '1', 20, 'loupe', NULL, '9', NULL, 1, '', 'wait', 'declined', true, '2026-01-05 09:02:33', '2026-01-05 09:02:33', NULL, NULL, '2026-01-05 09:02:33', 97, NULL, false, false, NULL, NULL, NULL, NULL, NULL, '1', 'test agent', true, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#9", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.blocked"}, "heading": ""}, "title": "Dismissed"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "", "card": "9"}]}'),
	('00000000-0000-4000-8000-00000000004e', '1', 21, 'loupe', NULL, '10', 'unplanned-child', 1, '', 'workflow', 'answered', true, '2026-01-05 09:02:38', '2026-01-05 09:02:39', NULL, NULL, '2026-01-05 09:02:39', 106, NULL, false, false, NULL, NULL, NULL, '[0]', NULL, '1', 'owner', false, false, 'Plan it?', NULL, '["Plan", "Detach"]', NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-000000000052', '1', 22, 'loupe', NULL, '10', 'unplanned-child', 1, '', 'workflow', 'answered', true, '2026-01-05 09:02:39', '2026-01-05 09:02:40', NULL, NULL, '2026-01-05 09:02:40', 111, NULL, false, false, NULL, NULL, NULL, '[1]', NULL, '1', 'owner', false, false, 'Plan it?', NULL, '["Plan", "Detach"]', NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-00000000005a', '1', 23, 'agent', '00000000-0000-4000-8000-000000000057', NULL, NULL, 1, '47b3af96fd2146728cb14bb4e6e1513d', 'question', 'answered', true, '2026-01-05 09:02:42', '2026-01-05 09:02:46', NULL, NULL, '2026-01-05 09:02:46', 130, NULL, false, true, NULL, NULL, NULL, '[0]', NULL, '1', 'test agent', true, false, 'Which format?', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-00000000006b', '1', 24, 'loupe', NULL, NULL, 'stranded 00000000-0000-4000-8000-000000000057', 1, '', 'notice', 'open', false, '2026-01-05 09:02:47', '2026-01-05 09:02:47', NULL, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "worker", "kind": "implement"}, {"loupe_message": "run.not-resumed"}]}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "notice.failed-resume", "session": "00000000-0000-4000-8000-000000000057", "how": {"loupe_message": "resume.failed"}, "output": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\tمرحبا é 👩‍💻"}'),
	('00000000-0000-4000-8000-00000000006f', '1', 25, 'loupe', NULL, '11', NULL, 1, '', 'wait', 'obsolete', true, '2026-01-05 09:02:47', '2026-01-05 09:02:47', NULL, NULL, '2026-01-05 09:02:47', 147, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#11", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.not-resumed"}, "heading": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Shared"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "resume.failed"}, "summary": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "card": "11"}, "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\tمرحبا é 👩‍💻"]}'),
	('00000000-0000-4000-8000-000000000076', '1', 26, 'agent', '00000000-0000-4000-8000-000000000073', NULL, NULL, 1, '7fc85cb0d17c6aaf50a1c1db7153cb43', 'todo', 'done', false, '2026-01-05 09:02:49', '2026-01-05 09:02:53', NULL, NULL, '2026-01-05 09:02:53', 170, NULL, false, true, NULL, NULL, NULL, NULL, NULL, '1', 'owner', false, false, 'Publish the release notes', NULL, NULL, NULL, '[{"action": "run-command", "reason": "The export is out of date", "recommended": true, "command": {"entry": "design-export", "params": {"name": "logo"}}}, {"action": "run-command", "reason": "The export is out of date", "recommended": true, "command": {"entry": "lint", "params": {}}, "proposed_entry": "action: command\nrun: [make, lint]"}]', '{"loupe_message": "closed.command-succeeded", "entry": "design-export"}', NULL, ''),
	('00000000-0000-4000-8000-000000000088', '1', 27, 'loupe', NULL, '13', NULL, 1, '', 'wait', 'open', true, '2026-01-05 09:02:55', '2026-01-05 09:02:55', NULL, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#13", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "No network", "card": "13"}, "No network"]}'),
	('00000000-0000-4000-8000-00000000009d', '1', 28, 'loupe', NULL, '14', NULL, 1, '', 'wait', 'open', true, '2026-01-05 09:06:33', '2026-01-05 09:06:33', NULL, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#14", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "heading": "Its bridge stopped sending heartbeats"}, "title": "Lost"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "summary": "Its bridge stopped sending heartbeats.", "card": "14"}, "Its bridge stopped sending heartbeats."]}'),
	('00000000-0000-4000-8000-00000000009f', '1', 29, 'loupe', NULL, NULL, 'no-bridge', 1, '', 'notice', 'obsolete', false, '2026-01-05 09:16:33', '2026-01-05 11:16:33', NULL, NULL, '2026-01-05 11:16:33', 203, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "notice.no-bridge"}', NULL, NULL, NULL, NULL, '{"loupe_message": "closed.work-ended"}', NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "notice.no-bridge.cause"}, "- #15 Unwanted", {"loupe_message": "notice.no-bridge.advice"}]}'),
	('00000000-0000-4000-8000-0000000000b1', '1', 30, 'agent', 'session', NULL, NULL, 1, 'c68e4a2fd2f54d67345b9c2b704b65cb', 'question', 'answered', true, '2026-01-05 12:24:49', '2026-01-05 12:24:49', NULL, NULL, '2026-01-05 12:24:49', 217, NULL, false, true, NULL, NULL, NULL, '[0]', NULL, '1', 'owner', false, false, 'Question 1', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-0000000000cc', '1', 37, 'agent', 'session', NULL, NULL, 1, '834b95397cf136826ad562d17fb15c8f', 'question', 'open', true, '2026-01-05 12:26:49', '2026-01-05 12:26:49', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Over the cap', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-0000000000cf', '1', 38, 'agent', 'session', NULL, NULL, 1, 'fb9f32f55fa1a75b8efb8e8ed0c3241a', 'question', 'open', true, '2026-01-05 12:26:49', '2026-01-05 12:26:49', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Question 6', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-0000000000d4', '1', 39, 'agent', 'merging', NULL, NULL, 1, '0b21d1de4e104fd5085154ebcc6692da', 'approval', 'answered', true, '2026-01-05 12:26:50', '2026-01-05 12:27:55', NULL, NULL, '2026-01-05 12:27:55', 288, NULL, false, true, '2026-01-08 12:26:50', NULL, '{"level": "ask-first", "rule": "merge gate", "aborts": true}', NULL, 'approved', NULL, '@reviewer on GitHub', false, false, 'Merge it', NULL, NULL, NULL, NULL, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', ''),
	('00000000-0000-4000-8000-0000000000da', '1', 41, 'loupe', NULL, '16', NULL, 1, '', 'wait', 'open', true, '2026-01-05 12:27:55', '2026-01-05 12:27:55', NULL, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#16", "headline": {"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}}, "title": "On GitHub"}, "length": 255}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.pull-request.reason", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}, "card": "16"}]}'),
	('00000000-0000-4000-8000-0000000000d7', '1', 40, 'loupe', NULL, NULL, 'github', 2, '', 'notice', 'open', false, '2026-01-05 12:27:55', '2026-01-05 12:28:55', NULL, NULL, NULL, NULL, NULL, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '{"loupe_message": "notice.github"}', NULL, NULL, NULL, NULL, NULL, NULL, '{"loupe_message": "notice.github.body", "problems": [{"loupe_message": "github.token", "ref": "acme/shop#1"}]}'),
	('00000000-0000-4000-8000-0000000000e0', '1', 42, 'agent', 'ringing', NULL, NULL, 1, '0659cae30ece4a3774243bd6aa584840', 'question', 'open', true, '2026-01-05 12:43:56', '2026-01-05 12:43:56', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Rings', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-0000000000e1', '1', 43, 'agent', 'ringing', NULL, NULL, 1, '3188e6325ce55cab2e8e15d7e42e59d2', 'update', 'open', false, '2026-01-05 12:43:56', '2026-01-05 12:43:56', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'For the digest', NULL, NULL, NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-0000000000ea', '1', 44, 'agent', 'sleepy', NULL, NULL, 1, 'd12f4d91526ff1243f7ee5f129be823e', 'question', 'open', true, '2026-01-05 12:44:00', '2026-01-05 12:44:00', '2026-01-06 09:00:00', NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Snoozed', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-0000000000ec', '1', 45, 'agent', 'gated', NULL, NULL, 1, '5edd3eed058ccd39f05be6ffcafc789c', 'approval', 'open', true, '2026-01-05 12:44:03', '2026-01-05 12:44:03', NULL, NULL, NULL, NULL, NULL, false, true, '2026-01-08 12:44:03', NULL, '{"level": "ask-first", "rule": "merge gate", "aborts": true}', NULL, NULL, NULL, NULL, false, false, 'Merge', NULL, NULL, NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-0000000000ee', '1', 46, 'agent', 'patient', NULL, NULL, 1, 'f5b141e5bc16f8810a05ba8b36b5eeb4', 'question', 'open', true, '2026-01-05 12:44:03', '2026-01-05 12:44:03', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Still open', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-0000000000ef', '1', 47, 'agent', 'session', NULL, NULL, 1, '7f0ce0c488520a80eb56803befbb1866', 'question', 'open', true, '2026-01-05 12:44:03', '2026-01-05 12:44:03', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'Question 7', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-0000000000fa', '1', 48, 'agent', '00000000-0000-4000-8000-0000000000f7', NULL, NULL, 1, '4a684906d83b64bedcb174b083a41683', 'question', 'answered', true, '2026-01-05 12:44:05', '2026-01-05 12:46:10', NULL, NULL, '2026-01-05 12:46:10', 348, NULL, false, true, NULL, NULL, NULL, '[0]', NULL, '1', 'test agent', true, false, 'Which format?', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-000000000110', '1', 49, 'loupe', NULL, '20', 'unplanned-child', 1, '', 'workflow', 'answered', true, '2026-01-05 12:44:09', '2026-01-05 12:46:11', NULL, NULL, '2026-01-05 12:46:11', 353, NULL, false, false, NULL, NULL, NULL, '[0]', NULL, '1', 'test agent', true, false, 'Plan it?', NULL, '["Plan", "Detach"]', NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-000000000115', '1', 50, 'agent', 'last', NULL, NULL, 1, 'a2a855111cff22cda87de7745bf76b8c', 'question', 'answered', true, '2026-01-05 12:46:11', '2026-01-05 12:46:12', NULL, NULL, '2026-01-05 12:46:12', 357, NULL, false, true, NULL, NULL, NULL, '[0]', NULL, '1', 'test agent', true, false, 'Rings later', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, ''),
	('00000000-0000-4000-8000-000000000116', '1', 51, 'agent', 'session', NULL, NULL, 1, '0bf7ef2af3d4672de55a62b426c682ff', 'question', 'open', true, '2026-01-05 12:46:12', '2026-01-05 12:46:12', NULL, NULL, NULL, NULL, NULL, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, 'For the pilot', NULL, '["CSV", "JSON"]', NULL, NULL, NULL, NULL, '');
INSERT INTO public.loupe_inbox_job VALUES
	(11, 'quick', 'expire', '2026-01-08 09:02:24', NULL, 0, NULL, NULL, '{"project_id": "1", "item_id": "00000000-0000-4000-8000-00000000002b"}'),
	(63, 'network', 'announce', NULL, NULL, 12, 'ExceptionGroup', 'signals 1', '{"event": "item_replied", "project_id": "1", "item_id": "00000000-0000-4000-8000-000000000008"}'),
	(69, 'quick', 'wake', '2026-01-05 13:26:49', NULL, 0, NULL, NULL, '{"project_id": "1"}'),
	(71, 'quick', 'pilot_send', '2026-01-05 13:26:49', NULL, 0, NULL, NULL, '{"look_id": "00000000-0000-4000-8000-0000000000c5"}'),
	(77, 'quick', 'expire', '2026-01-08 12:26:50', NULL, 0, NULL, NULL, '{"project_id": "1", "item_id": "00000000-0000-4000-8000-0000000000d4"}'),
	(82, 'network', 'webhook', '2026-01-05 13:44:00', NULL, 0, NULL, 'destination 00000000-0000-4000-8000-0000000000e6', '{"destination_id": "00000000-0000-4000-8000-0000000000e6", "message": {"id": "msg_000000000000400080000000000000e7", "body": "{\"type\":\"item.replied\",\"timestamp\":\"2026-01-05T12:44:00Z\",\"data\":{\"projectId\":\"1\",\"itemId\":\"00000000-0000-4000-8000-000000000008\",\"number\":1}}"}, "tries": 1}'),
	(84, 'quick', 'wake', '2026-01-05 13:44:01', NULL, 0, NULL, NULL, '{"project_id": "1"}'),
	(85, 'quick', 'wake', '2026-01-06 09:00:00', NULL, 0, NULL, NULL, '{"project_id": "1"}'),
	(86, 'quick', 'expire', '2026-01-08 12:44:03', NULL, 0, NULL, NULL, '{"project_id": "1", "item_id": "00000000-0000-4000-8000-0000000000ec"}'),
	(90, 'quick', 'pilot_send', '2026-01-05 15:44:03', NULL, 0, NULL, NULL, '{"look_id": "00000000-0000-4000-8000-0000000000f0"}'),
	(94, 'network', 'ring', '2026-01-05 12:44:05', NULL, 0, NULL, 'destination 00000000-0000-4000-8000-0000000000de', '{"destination_id": "00000000-0000-4000-8000-0000000000de", "ask_id": "00000000-0000-4000-8000-0000000000f9"}'),
	(103, 'network', 'ring', '2026-01-05 12:44:09', NULL, 0, NULL, 'destination 00000000-0000-4000-8000-0000000000de', '{"destination_id": "00000000-0000-4000-8000-0000000000de", "ask_id": "00000000-0000-4000-8000-00000000010f"}'),
	(104, 'sweep', 'sweep', '2026-01-05 12:46:09', NULL, 0, NULL, NULL, '{}'),
	(105, 'sweep', 'tend_work', '2026-01-05 12:46:09', NULL, 0, NULL, NULL, '{}'),
	(106, 'sweep', 'cut_digests', '2026-01-05 12:46:09', NULL, 0, NULL, NULL, '{}'),
	(107, 'sweep', 'github_start', '2026-01-05 12:46:09', NULL, 0, NULL, NULL, '{}'),
	(108, 'sweep', 'forget_results', '2026-01-05 12:46:09', NULL, 0, NULL, NULL, '{}'),
	(109, 'sweep', 'prune', '2026-01-05 12:46:09', NULL, 0, NULL, NULL, '{}'),
	(110, 'network', 'digest', '2026-01-05 12:46:09', NULL, 0, NULL, 'destination 00000000-0000-4000-8000-0000000000de', '{"destination_id": "00000000-0000-4000-8000-0000000000de", "since": "2026-01-05T12:43:55+00:00", "until": "2026-01-05T12:46:09+00:00"}'),
	(111, 'network', 'github_poll', '2026-01-05 12:46:09', NULL, 0, NULL, 'github', '{}'),
	(112, 'quick', 'recheck', '2026-01-05 12:56:10', NULL, 0, NULL, NULL, '{"marks": [["1", "card", "17", ""]]}'),
	(114, 'quick', 'workflow_option', '2026-01-05 12:46:11', NULL, 0, NULL, NULL, '{"project_id": "1", "item_id": "00000000-0000-4000-8000-000000000110", "action_id": "00000000-0000-4000-8000-000000000113"}'),
	(115, 'network', 'ring', '2026-01-05 12:46:11', NULL, 0, NULL, 'destination 00000000-0000-4000-8000-0000000000de', '{"destination_id": "00000000-0000-4000-8000-0000000000de", "ask_id": "00000000-0000-4000-8000-000000000114"}'),
	(116, 'network', 'announce', '2026-01-05 12:46:12', NULL, 0, NULL, 'signals 1', '{"event": "ask_closed", "project_id": "1", "ask_id": "00000000-0000-4000-8000-000000000114", "session_id": "last"}'),
	(117, 'network', 'pilot_look', '2026-01-05 12:46:12', NULL, 0, NULL, 'pilot 1', '{"look_id": "00000000-0000-4000-8000-000000000117"}'),
	(118, 'network', 'github_read', '2026-01-05 12:46:12', NULL, 0, NULL, 'github', '{}'),
	(119, 'quick', 'recheck', '2026-01-05 12:46:12', NULL, 0, NULL, NULL, '{"marks": [["1", "card", "20", ""]]}'),
	(120, 'quick', 'recheck', '2026-01-05 12:46:12', NULL, 0, NULL, NULL, '{"marks": [["1", "card-anywhere", "20", ""]]}'),
	(121, 'quick', 'recheck', '2026-01-05 12:46:12', NULL, 0, NULL, NULL, '{"marks": [["1", "document", "1", ""]]}'),
	(122, 'quick', 'recheck', '2026-01-05 12:46:12', NULL, 0, NULL, NULL, '{"marks": [["3", "project-deleted", "", ""]]}'),
	(123, 'quick', 'recheck', '2026-01-05 12:46:12', NULL, 0, NULL, NULL, '{"marks": [["1", "card", "21", ""]]}'),
	(124, 'quick', 'recheck', '2026-01-05 12:46:13', NULL, 0, NULL, NULL, '{"marks": [["1", "card-deleted", "21", "2026-01-05T12:46:13+00:00"], ["1", "card-anywhere", "21", ""]]}'),
	(113, 'quick', 'note_on_card', '2026-01-05 12:47:14', '00000000000040008000000000000118', 1, NULL, NULL, '{"project_id": "1", "card_id": "17", "text": "Session 00000000-0000-4000-8000-0000000000ff was not resumed, because session 00000000-0000-4000-8000-0000000000f7 took the item first and one worker runs on a card at a time. You can resume it from the inbox''s Runs page."}'),
	(125, 'sweep', 'reindex', '2026-01-05 12:46:14', NULL, 0, NULL, NULL, '{"project_id": "2", "up_to": 1}');
INSERT INTO public.loupe_inbox_link VALUES
	('00000000-0000-4000-8000-000000000008', 0, '1', 'card', '1', '2026-01-05 09:00:02', true, 'A-1', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
	('00000000-0000-4000-8000-000000000008', 1, '1', 'document', '1', '2026-01-05 09:00:02', false, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
	('00000000-0000-4000-8000-000000000016', 0, '1', 'deleted-card', '2', '2026-01-05 09:02:14', true, '2', 'Deleted'),
	('00000000-0000-4000-8000-000000000019', 0, '1', 'document', '2', '2026-01-05 09:02:17', false, NULL, 'Tech design'),
	('00000000-0000-4000-8000-000000000020', 0, '1', 'card', '3', '2026-01-05 09:02:18', true, '3', 'Reviewed'),
	('00000000-0000-4000-8000-000000000022', 0, '1', 'document', '3', '2026-01-05 09:02:20', false, NULL, 'Plan'),
	('00000000-0000-4000-8000-000000000031', 0, '1', 'card', '4', '2026-01-05 09:02:26', true, '4', 'Waits twice'),
	('00000000-0000-4000-8000-000000000031', 1, '1', 'document', '4', '2026-01-05 09:02:26', false, NULL, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
	('00000000-0000-4000-8000-000000000034', 0, '1', 'card', '5', '2026-01-05 09:02:26', true, '5', 'Paused'),
	('00000000-0000-4000-8000-00000000003e', 0, '1', 'card', '6', '2026-01-05 09:02:28', true, '6', 'Finished'),
	('00000000-0000-4000-8000-000000000042', 0, '1', 'deleted-card', '7', '2026-01-05 09:02:29', true, '7', 'Deleted'),
	('00000000-0000-4000-8000-000000000046', 0, '1', 'card', '8', '2026-01-05 09:02:32', true, '8', 'Silenced'),
	('00000000-0000-4000-8000-00000000004a', 0, '1', 'card', '9', '2026-01-05 09:02:33', true, '9', 'Dismissed'),
	('00000000-0000-4000-8000-00000000004e', 0, '1', 'card', '10', '2026-01-05 09:02:38', true, '10', 'Unplanned'),
	('00000000-0000-4000-8000-000000000052', 0, '1', 'card', '10', '2026-01-05 09:02:39', true, '10', 'Unplanned'),
	('00000000-0000-4000-8000-00000000005a', 0, '1', 'card', '11', '2026-01-05 09:02:42', true, '11', 'Shared'),
	('00000000-0000-4000-8000-00000000006f', 0, '1', 'card', '11', '2026-01-05 09:02:47', true, '11', 'Shared'),
	('00000000-0000-4000-8000-000000000076', 0, '1', 'card', '12', '2026-01-05 09:02:49', true, '12', 'Commands'),
	('00000000-0000-4000-8000-000000000088', 0, '1', 'card', '13', '2026-01-05 09:02:55', true, '13', 'Stuck'),
	('00000000-0000-4000-8000-00000000009d', 0, '1', 'card', '14', '2026-01-05 09:06:33', true, '14', 'Lost'),
	('00000000-0000-4000-8000-00000000009f', 0, '1', 'card', '15', '2026-01-05 09:16:33', false, '15', 'Unwanted'),
	('00000000-0000-4000-8000-0000000000d4', 0, '1', 'card', '16', '2026-01-05 12:26:50', true, '16', 'On GitHub'),
	('00000000-0000-4000-8000-0000000000da', 0, '1', 'card', '16', '2026-01-05 12:27:55', true, '16', 'On GitHub'),
	('00000000-0000-4000-8000-0000000000fa', 0, '1', 'card', '17', '2026-01-05 12:44:05', true, '17', 'Shared again'),
	('00000000-0000-4000-8000-000000000110', 0, '1', 'card', '20', '2026-01-05 12:44:09', true, '20', 'Last');
INSERT INTO public.loupe_inbox_log VALUES
	('00000000-0000-4000-8000-00000000007d', 0, '1', '[32m注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻[0m
');
INSERT INTO public.loupe_inbox_notification_schedule VALUES
	('1', '12:46:00', '22:30:00', '07:00:00', '2026-01-05 12:46:09', '2026-01-05 13:46:09');
INSERT INTO public.loupe_inbox_pilot VALUES
	('1', true, false, NULL, true, true, 1000000, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻');
INSERT INTO public.loupe_inbox_pilot_look VALUES
	('00000000-0000-4000-8000-0000000000b2', '1', 213, '00000000-0000-4000-8000-0000000000b1', 1, 'session', NULL, false, '2026-01-05 12:24:49', 'shadow', 'respond', 'The rule says so.', NULL, NULL, 'main', 130, '4768fedbfb30e8e9', '{"options": [0], "labels": ["CSV"], "text": null, "quick_reply": null}', NULL, NULL, 'responded', true),
	('00000000-0000-4000-8000-0000000000ca', '1', 269, '00000000-0000-4000-8000-0000000000c9', 1, 'session', NULL, false, '2026-01-05 12:26:49', 'skipped', 'hide', 'The rule says so.', 'blocking', NULL, 'main', 130, '36e2d9b40628d188', NULL, NULL, NULL, NULL, NULL),
	('00000000-0000-4000-8000-0000000000b6', '1', 223, '00000000-0000-4000-8000-0000000000b5', 1, 'session', NULL, false, '2026-01-05 12:24:49', 'applied', 'respond', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', NULL, NULL, 'main', 130, '137d718eeab9b5a4', '{"options": [1], "labels": ["JSON"], "text": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "quick_reply": null}', '2026-01-05 12:24:49', NULL, NULL, NULL),
	('00000000-0000-4000-8000-0000000000cd', '1', 276, '00000000-0000-4000-8000-0000000000cc', 1, 'session', NULL, false, '2026-01-05 12:26:49', 'capped', NULL, NULL, 'daily-cap', NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('00000000-0000-4000-8000-0000000000ba', '1', 232, '00000000-0000-4000-8000-0000000000b9', 1, 'session', NULL, false, '2026-01-05 12:26:49', 'applied', 'hide', 'The rule says so.', NULL, NULL, 'main', 130, '7280bc27bc2cea9b', NULL, NULL, NULL, NULL, NULL),
	('00000000-0000-4000-8000-0000000000be', '1', 240, '00000000-0000-4000-8000-0000000000bd', 1, 'session', NULL, false, '2026-01-05 12:26:49', 'applied', 'archive', 'The rule says so.', NULL, NULL, 'main', 130, '1adbac0d68fc13cc', NULL, NULL, NULL, NULL, NULL),
	('00000000-0000-4000-8000-0000000000d0', '1', 281, '00000000-0000-4000-8000-0000000000cf', 1, 'session', NULL, false, '2026-01-05 12:26:49', 'applied', 'keep', 'The rule says so.', NULL, NULL, 'main', 130, '228f8a6dc40a82fa', NULL, NULL, NULL, NULL, NULL),
	('00000000-0000-4000-8000-0000000000c2', '1', 247, '00000000-0000-4000-8000-0000000000c1', 1, 'session', NULL, false, '2026-01-05 12:26:49', 'undone', 'snooze', 'The rule says so.', NULL, NULL, 'main', 130, '51932f53a86359ce', NULL, NULL, NULL, NULL, NULL),
	('00000000-0000-4000-8000-0000000000c5', '1', 256, '00000000-0000-4000-8000-0000000000c4', 1, 'session', NULL, false, '2026-01-05 12:26:49', 'cancelled', 'respond-later', 'The rule says so.', 'person-first', NULL, 'main', 130, '2d92aa0e62e3222d', '{"options": [1], "labels": ["JSON"], "text": null, "quick_reply": null}', '2026-01-05 12:26:49', '2026-01-05 13:26:49', NULL, NULL),
	('00000000-0000-4000-8000-0000000000f0', '1', 319, '00000000-0000-4000-8000-0000000000ef', 1, 'session', NULL, false, '2026-01-05 12:44:03', 'scheduled', 'respond-later', 'The rule says so.', NULL, NULL, 'main', 130, 'f1f43fb99ba1eba7', '{"options": [1], "labels": ["JSON"], "text": null, "quick_reply": null}', '2026-01-05 12:44:03', '2026-01-05 15:44:03', NULL, NULL),
	('00000000-0000-4000-8000-000000000117', '1', 361, '00000000-0000-4000-8000-000000000116', 1, 'session', NULL, false, '2026-01-05 12:46:12', 'looking', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	('00000000-0000-4000-8000-0000000000c7', '1', 262, '00000000-0000-4000-8000-0000000000c1', 1, 'session', NULL, true, '2026-01-05 12:26:49', 'failed', NULL, NULL, NULL, '{"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "llm.failed", "model": "main", "fault": {"loupe_message": "llm.not-json"}}]}, {"loupe_message": "llm.failed", "model": "fallback", "fault": {"loupe_message": "llm.not-json"}}]}', 'fallback', 1630, '51932f53a86359ce', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.loupe_inbox_pilot_session VALUES
	('1', 'session', true, true, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;');
INSERT INTO public.loupe_inbox_pilot_spend VALUES
	('1', '2026-01-05', 1170);
INSERT INTO public.loupe_inbox_policy VALUES
	('1', 1, 'default: notify  # 方針 ''quoted''
rules:
  - {name: no force push, match: {command: "git push .*--force"}, then: deny}
  - {name: merge gate, match: {gate: before-merge}, then: ask-first, timeout: {after: 72h, then: abort}}
');
INSERT INTO public.loupe_inbox_project VALUES
	(1, '1', 51, 361, 'en'),
	(2, '2', 2, 4, 'de');
INSERT INTO public.loupe_inbox_proposal VALUES
	('00000000-0000-4000-8000-000000000025', NULL, NULL, NULL, NULL, NULL, 'make deploy', '--- a/注文.py
+++ b/注文.py
@@ -1 +1 @@
-name = ''a''
+name = "b\n"
'),
	('00000000-0000-4000-8000-000000000027', NULL, NULL, NULL, NULL, NULL, 'make deploy', NULL),
	('00000000-0000-4000-8000-000000000029', NULL, NULL, 'Edit', '["code"]', '["\u6ce8\u6587.py"]', 'make deploy', '--- a/注文.py
+++ b/注文.py
@@ -1 +1 @@
-name = ''a''
+name = "b\n"
'),
	('00000000-0000-4000-8000-00000000002b', '3bd0f0775e01d2f729662c2a83677a51', 'before-merge', NULL, NULL, NULL, 'make deploy', NULL),
	('00000000-0000-4000-8000-0000000000d4', 'ab1a4282c9ae0fc5f5cbf47ff396d138', 'before-merge', NULL, NULL, NULL, 'make deploy', NULL),
	('00000000-0000-4000-8000-0000000000ec', '6b5c8175d5108c70551928eca565b2ba', 'before-merge', NULL, NULL, NULL, 'git merge', NULL);
INSERT INTO public.loupe_inbox_pull_request VALUES
	('1', 'http://service.invalid/acme/shop/pull/1', '{"head_sha": "1b6453892473a467d07372d45eb05abc2031647a", "state": "open", "draft": false, "checks": "passed", "merge": "mergeable", "review": "approved", "changes_requested_at": null, "changed_since_approval": true, "merges_unapproved": false}');
INSERT INTO public.loupe_inbox_quick_reply VALUES
	('00000000-0000-4000-8000-0000000000af', '1', 0, '注文 🧾 O''Brien''s "naïv', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻', true, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;');
INSERT INTO public.loupe_inbox_receipt VALUES
	('00000000-0000-4000-8000-000000000009', 'first', '1', false, true, 17, 0, NULL),
	('00000000-0000-4000-8000-00000000000c', 'unread', '1', false, true, 24, 0, NULL),
	('00000000-0000-4000-8000-00000000000e', 'worker', '1', false, false, 29, 0, NULL),
	('00000000-0000-4000-8000-000000000010', 'worker', '1', false, false, 33, 0, NULL),
	('00000000-0000-4000-8000-000000000012', 'worker', '1', false, true, 36, 0, NULL),
	('00000000-0000-4000-8000-000000000016', 'worker', '1', false, true, 40, 0, NULL),
	('00000000-0000-4000-8000-000000000019', 'worker', '1', false, true, 45, 0, NULL),
	('00000000-0000-4000-8000-000000000020', 'worker', '1', false, true, 50, 0, NULL),
	('00000000-0000-4000-8000-000000000022', 'worker', '1', true, false, 52, 0, NULL),
	('00000000-0000-4000-8000-000000000025', 'worker', '1', false, true, 56, 0, NULL),
	('00000000-0000-4000-8000-000000000027', 'worker', '1', false, true, 60, 0, NULL),
	('00000000-0000-4000-8000-000000000029', 'session', '1', true, false, 65, 0, NULL),
	('00000000-0000-4000-8000-00000000002b', 'session', '1', false, true, 69, 0, NULL),
	('00000000-0000-4000-8000-00000000002d', 'first', '2', true, false, 4, 0, NULL),
	('00000000-0000-4000-8000-00000000002e', 'first', '2', true, false, 4, 0, NULL),
	('00000000-0000-4000-8000-00000000005a', '00000000-0000-4000-8000-000000000057', '1', false, true, 130, 0, NULL),
	('00000000-0000-4000-8000-00000000005a', '00000000-0000-4000-8000-00000000005f', '1', false, true, 130, 0, NULL),
	('00000000-0000-4000-8000-000000000076', '00000000-0000-4000-8000-000000000073', '1', false, true, 170, 0, NULL),
	('00000000-0000-4000-8000-0000000000b1', 'session', '1', false, true, 217, 0, NULL),
	('00000000-0000-4000-8000-0000000000b5', 'session', '1', false, true, 227, 0, NULL),
	('00000000-0000-4000-8000-0000000000b9', 'session', '1', true, false, 230, 0, NULL),
	('00000000-0000-4000-8000-0000000000bd', 'session', '1', true, false, 238, 0, NULL),
	('00000000-0000-4000-8000-0000000000c1', 'session', '1', true, false, 246, 0, NULL),
	('00000000-0000-4000-8000-0000000000c4', 'session', '1', true, true, 260, 0, NULL),
	('00000000-0000-4000-8000-0000000000c9', 'session', '1', true, false, 268, 0, NULL),
	('00000000-0000-4000-8000-0000000000cc', 'session', '1', true, false, 275, 0, NULL),
	('00000000-0000-4000-8000-0000000000cf', 'session', '1', true, false, 280, 0, NULL),
	('00000000-0000-4000-8000-0000000000d4', 'merging', '1', false, true, 288, 0, NULL),
	('00000000-0000-4000-8000-0000000000e0', 'ringing', '1', true, false, 301, 0, NULL),
	('00000000-0000-4000-8000-0000000000e1', 'ringing', '1', true, false, 301, 0, NULL),
	('00000000-0000-4000-8000-000000000008', 'joiner', '1', false, true, 305, 0, NULL),
	('00000000-0000-4000-8000-000000000008', 'first', '1', false, true, 305, 18, '2026-01-05 09:00:07'),
	('00000000-0000-4000-8000-0000000000ea', 'sleepy', '1', true, false, 309, 0, NULL),
	('00000000-0000-4000-8000-0000000000ec', 'gated', '1', true, false, 314, 0, NULL),
	('00000000-0000-4000-8000-0000000000ee', 'patient', '1', true, false, 316, 0, NULL),
	('00000000-0000-4000-8000-0000000000ef', 'session', '1', true, false, 318, 0, NULL),
	('00000000-0000-4000-8000-0000000000fa', '00000000-0000-4000-8000-0000000000f7', '1', false, true, 348, 0, NULL),
	('00000000-0000-4000-8000-0000000000fa', '00000000-0000-4000-8000-0000000000ff', '1', false, true, 348, 0, NULL),
	('00000000-0000-4000-8000-000000000115', 'last', '1', false, true, 357, 0, NULL),
	('00000000-0000-4000-8000-000000000116', 'session', '1', true, false, 360, 0, NULL);
INSERT INTO public.loupe_inbox_refused_form VALUES
	('1', '1', '00000000000040008000000000000111', '2026-01-05 12:44:09', '{"item_number": 1, "refusal": "This response is final, because an agent may already act on it.", "form": "response", "text": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb", "picks": [], "revision": 1, "target": null, "prompt": null}');
INSERT INTO public.loupe_inbox_reply VALUES
	('00000000-0000-4000-8000-000000000008', 14, 'person', '1', 'owner', '2026-01-05 09:00:04', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻'),
	('00000000-0000-4000-8000-000000000008', 15, 'agent', 'first', 'エージェント 🤖', '2026-01-05 09:00:04', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
	('00000000-0000-4000-8000-000000000008', 204, 'person', '1', 'owner', '2026-01-05 11:16:34', 'Unheard'),
	('00000000-0000-4000-8000-0000000000c4', 260, 'person', '1', 'owner', '2026-01-05 12:26:49', 'I will take this'),
	('00000000-0000-4000-8000-000000000008', 303, 'person', '1', 'owner', '2026-01-05 12:43:58', 'To a receiver that is gone'),
	('00000000-0000-4000-8000-000000000008', 305, 'person', '1', 'owner', '2026-01-05 12:44:00', 'To a busy one');
INSERT INTO public.loupe_inbox_routine VALUES
	('sweep', '2026-01-05 13:01:09'),
	('tend_work', '2026-01-05 12:46:24'),
	('cut_digests', '2026-01-05 12:47:09'),
	('github_start', '2026-01-05 12:47:09'),
	('forget_results', '2026-01-05 13:46:09'),
	('prune', '2026-01-06 12:46:09');
INSERT INTO public.loupe_inbox_run VALUES
	('1', 'blocked', '6', NULL, true, 'review', NULL, NULL, false, false, NULL, 'blocked', '2026-01-05 09:02:28', 78, '2026-01-05 09:02:28', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', '[]', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻'),
	('1', 'waiting', NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, 'waiting-for-person', '2026-01-05 09:02:29', 83, '2026-01-05 09:02:29', NULL, '[]', ''),
	('1', 'gave-up', '8', NULL, false, NULL, NULL, NULL, false, false, NULL, 'gave-up', '2026-01-05 09:02:32', 88, '2026-01-05 09:02:32', NULL, '[]', ''),
	('1', 'dismissed', '9', NULL, false, NULL, NULL, NULL, false, false, NULL, 'blocked', '2026-01-05 09:02:33', 94, '2026-01-05 09:02:33', NULL, '[]', ''),
	('1', 'queued', NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, 'queued', '2026-01-05 09:02:34', 99, NULL, NULL, '[]', ''),
	('1', 'failed', NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, 'failed', '2026-01-05 09:02:35', 100, '2026-01-05 09:02:35', NULL, '[]', ''),
	('1', 'not-started', NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, 'not-started', '2026-01-05 09:02:36', 101, '2026-01-05 09:02:36', NULL, '[]', ''),
	('1', 'no-result', NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, 'no-result', '2026-01-05 09:02:37', 102, '2026-01-05 09:02:37', NULL, '[]', ''),
	('1', 'stopped', NULL, NULL, false, NULL, NULL, NULL, false, false, NULL, 'stopped', '2026-01-05 09:02:38', 103, '2026-01-05 09:02:38', NULL, '[]', ''),
	('1', '00000000-0000-4000-8000-000000000106', '18', NULL, false, 'implement', '00000000-0000-4000-8000-000000000107', 'laptop-id', false, false, NULL, 'running', '2026-01-05 12:44:09', 340, NULL, NULL, '[]', ''),
	('1', '00000000-0000-4000-8000-00000000010b', '19', NULL, false, 'implement', '00000000-0000-4000-8000-00000000010c', 'laptop-id', false, false, NULL, 'preparing', '2026-01-05 12:44:09', 344, NULL, NULL, '[]', ''),
	('1', '00000000-0000-4000-8000-00000000005e', '11', NULL, false, 'implement', '00000000-0000-4000-8000-00000000005f', 'laptop-id', false, false, NULL, 'succeeded', '2026-01-05 09:02:44', 123, '2026-01-05 09:02:45', NULL, '[]', ''),
	('1', '00000000-0000-4000-8000-000000000056', '11', NULL, false, 'implement', '00000000-0000-4000-8000-000000000057', 'laptop-id', false, false, NULL, 'waiting-for-person', '2026-01-05 09:02:41', 115, '2026-01-05 09:02:43', NULL, '[]', ''),
	('1', '00000000-0000-4000-8000-000000000065', '11', NULL, true, 'implement', '00000000-0000-4000-8000-000000000057', 'laptop-id', true, false, NULL, 'failed', '2026-01-05 09:02:46', 136, '2026-01-05 09:02:47', NULL, '[]', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻'),
	('1', '00000000-0000-4000-8000-000000000072', '12', NULL, false, 'implement', '00000000-0000-4000-8000-000000000073', 'laptop-id', false, false, 'main', 'succeeded', '2026-01-05 09:02:48', 151, '2026-01-05 09:02:50', NULL, '[]', ''),
	('1', '00000000-0000-4000-8000-000000000083', '13', NULL, false, 'implement', '00000000-0000-4000-8000-000000000084', 'laptop-id', false, false, NULL, 'blocked', '2026-01-05 09:02:54', 172, '2026-01-05 09:02:55', NULL, '[{"action": "start-session", "reason": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "recommended": true, "prompt": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb"}]', 'No network'),
	('1', '00000000-0000-4000-8000-000000000095', '14', NULL, false, 'implement', '00000000-0000-4000-8000-000000000096', 'laptop-id', false, false, NULL, 'lost', '2026-01-05 09:03:02', 190, '2026-01-05 09:06:33', NULL, '[]', '{"loupe_message": "work.no-heartbeat"}'),
	('1', '00000000-0000-4000-8000-0000000000f6', '17', NULL, false, 'implement', '00000000-0000-4000-8000-0000000000f7', 'laptop-id', false, false, NULL, 'waiting-for-person', '2026-01-05 12:44:04', 324, '2026-01-05 12:44:06', NULL, '[]', ''),
	('1', '00000000-0000-4000-8000-0000000000fe', '17', NULL, false, 'implement', '00000000-0000-4000-8000-0000000000ff', 'laptop-id', false, false, NULL, 'succeeded', '2026-01-05 12:44:07', 332, '2026-01-05 12:44:08', NULL, '[]', '');
INSERT INTO public.loupe_inbox_search VALUES
	(4294967297, ' export 注 文 o brien s naiv b amp b 100 n x ¶ 注 文 o brien s naiv b amp b 100 n x second line مرحبا e ¶ §export §注 §文 §o §brien §s §naiv §b §amp §b §100 §n §x ', '''100'' ''amp'' ''b'' ''brien'' ''e'' ''export'' ''line'' ''n'' ''naiv'' ''o'' ''s'' ''second'' ''x'' ''§100'' ''§amp'' ''§b'' ''§brien'' ''§export'' ''§n'' ''§naiv'' ''§o'' ''§s'' ''§x'' ''§文'' ''§注'' ''¶'' ''مرحبا'' ''文'' ''注'''),
	(4294967298, ' publish the releas note ¶ ¶ §publish §the §releas §note ', '''note'' ''publish'' ''releas'' ''the'' ''§note'' ''§publish'' ''§releas'' ''§the'' ''¶'''),
	(4294967299, ' answer through an agent ¶ ¶ §answer §through §an §agent ', '''agent'' ''an'' ''answer'' ''through'' ''§agent'' ''§an'' ''§answer'' ''§through'' ''¶'''),
	(4294967300, ' withdrawn ¶ ¶ §withdrawn ', '''withdrawn'' ''§withdrawn'' ''¶'''),
	(4294967301, ' the night build pass ¶ ¶ §the §night §build §pass ', '''build'' ''night'' ''pass'' ''the'' ''§build'' ''§night'' ''§pass'' ''§the'' ''¶'''),
	(4294967302, ' expir to it default ¶ ¶ §expir §to §it §default ', '''default'' ''expir'' ''it'' ''to'' ''§default'' ''§expir'' ''§it'' ''§to'' ''¶'''),
	(4294967303, ' obsolet ¶ ¶ §obsolet ', '''obsolet'' ''§obsolet'' ''¶'''),
	(4294967304, ' review the design ¶ ¶ §review §the §design ', '''design'' ''review'' ''the'' ''§design'' ''§review'' ''§the'' ''¶'''),
	(4294967305, ' review the chang ¶ ¶ §review §the §chang ', '''chang'' ''review'' ''the'' ''§chang'' ''§review'' ''§the'' ''¶'''),
	(4294967306, ' still to review ¶ ¶ §still §to §review ', '''review'' ''still'' ''to'' ''§review'' ''§still'' ''§to'' ''¶'''),
	(4294967307, ' deploy to stage ¶ ¶ §deploy §to §stage ', '''deploy'' ''stage'' ''to'' ''§deploy'' ''§stage'' ''§to'' ''¶'''),
	(4294967308, ' deploy to product ¶ ¶ §deploy §to §product ', '''deploy'' ''product'' ''to'' ''§deploy'' ''§product'' ''§to'' ''¶'''),
	(4294967309, ' edit a file ¶ ¶ §edit §a §file ', '''a'' ''edit'' ''file'' ''§a'' ''§edit'' ''§file'' ''¶'''),
	(4294967310, ' merg ¶ ¶ §merg ', '''merg'' ''§merg'' ''¶'''),
	(8589934593, ' welch haus ¶ 注 文 ¶ §welch §haus ', '''haus'' ''welch'' ''§haus'' ''§welch'' ''¶'' ''文'' ''注'''),
	(4294967311, ' 4 pull request 41 is readi for review wait twice ¶ the document 注 文 o brien s naiv b amp b 100 n x version 1 of card 4 wait for your review pull request 41 of card 4 is readi for review ¶ §4 §pull §request §41 §is §readi §for §review §wait §twice ', '''1'' ''100'' ''4'' ''41'' ''amp'' ''b'' ''brien'' ''card'' ''document'' ''for'' ''is'' ''n'' ''naiv'' ''o'' ''of'' ''pull'' ''readi'' ''request'' ''review'' ''s'' ''the'' ''twice'' ''version'' ''wait'' ''x'' ''your'' ''§4'' ''§41'' ''§for'' ''§is'' ''§pull'' ''§readi'' ''§request'' ''§review'' ''§twice'' ''§wait'' ''¶'' ''文'' ''注'''),
	(4294967312, ' 5 paus fix limit paus ¶ the workflow paus card 5 fix limit ¶ §5 §paus §fix §limit §paus ', '''5'' ''card'' ''fix'' ''limit'' ''paus'' ''the'' ''workflow'' ''§5'' ''§fix'' ''§limit'' ''§paus'' ''¶'''),
	(4294967313, ' 6 review worker block 注 文 o brien s naiv b amp b 100 n x finish ¶ the review worker on card 6 is block 注 文 o brien s naiv b amp b 100 n x 注 文 o brien s naiv b amp b 100 n x second line مرحبا e ¶ §6 §review §worker §block §注 §文 §o §brien §s §naiv §b §amp §b §100 §n §x §finish ', '''100'' ''6'' ''amp'' ''b'' ''block'' ''brien'' ''card'' ''e'' ''finish'' ''is'' ''line'' ''n'' ''naiv'' ''o'' ''on'' ''review'' ''s'' ''second'' ''the'' ''worker'' ''x'' ''§100'' ''§6'' ''§amp'' ''§b'' ''§block'' ''§brien'' ''§finish'' ''§n'' ''§naiv'' ''§o'' ''§review'' ''§s'' ''§worker'' ''§x'' ''§文'' ''§注'' ''¶'' ''مرحبا'' ''文'' ''注'''),
	(4294967314, ' 7 worker wait for a person delet ¶ the worker on card 7 wait for a person ¶ §7 §worker §wait §for §a §person §delet ', '''7'' ''a'' ''card'' ''delet'' ''for'' ''on'' ''person'' ''the'' ''wait'' ''worker'' ''§7'' ''§a'' ''§delet'' ''§for'' ''§person'' ''§wait'' ''§worker'' ''¶'''),
	(4294967315, ' 8 worker gave up silenc ¶ the worker on card 8 gave up ¶ §8 §worker §gave §up §silenc ', '''8'' ''card'' ''gave'' ''on'' ''silenc'' ''the'' ''up'' ''worker'' ''§8'' ''§gave'' ''§silenc'' ''§up'' ''§worker'' ''¶'''),
	(4294967316, ' 9 worker block dismiss ¶ the worker on card 9 is block ¶ §9 §worker §block §dismiss ', '''9'' ''block'' ''card'' ''dismiss'' ''is'' ''on'' ''the'' ''worker'' ''§9'' ''§block'' ''§dismiss'' ''§worker'' ''¶'''),
	(4294967317, ' plan it ¶ ¶ §plan §it ', '''it'' ''plan'' ''§it'' ''§plan'' ''¶'''),
	(4294967318, ' plan it ¶ ¶ §plan §it ', '''it'' ''plan'' ''§it'' ''§plan'' ''¶'''),
	(4294967319, ' which format ¶ ¶ §which §format ', '''format'' ''which'' ''§format'' ''§which'' ''¶'''),
	(4294967320, ' implement worker could not be resum ¶ session 00000000 0000 4000 8000 000000000057 has a respons wait and it resum fail 注 文 o brien s naiv b amp b 100 n x second line مرحبا e ¶ §implement §worker §could §not §be §resum ', '''0000'' ''00000000'' ''000000000057'' ''100'' ''4000'' ''8000'' ''a'' ''amp'' ''and'' ''b'' ''be'' ''brien'' ''could'' ''e'' ''fail'' ''has'' ''implement'' ''it'' ''line'' ''n'' ''naiv'' ''not'' ''o'' ''respons'' ''resum'' ''s'' ''second'' ''session'' ''wait'' ''worker'' ''x'' ''§be'' ''§could'' ''§implement'' ''§not'' ''§resum'' ''§worker'' ''¶'' ''مرحبا'' ''文'' ''注'''),
	(4294967321, ' 11 implement worker could not be resum 注 文 o brien s naiv b amp b 100 n x share ¶ the implement worker on card 11 has a respons wait and it resum fail 注 文 o brien s naiv b amp b 100 n x 注 文 o brien s naiv b amp b 100 n x second line مرحبا e ¶ §11 §implement §worker §could §not §be §resum §注 §文 §o §brien §s §naiv §b §amp §b §100 §n §x §share ', '''100'' ''11'' ''a'' ''amp'' ''and'' ''b'' ''be'' ''brien'' ''card'' ''could'' ''e'' ''fail'' ''has'' ''implement'' ''it'' ''line'' ''n'' ''naiv'' ''not'' ''o'' ''on'' ''respons'' ''resum'' ''s'' ''second'' ''share'' ''the'' ''wait'' ''worker'' ''x'' ''§100'' ''§11'' ''§amp'' ''§b'' ''§be'' ''§brien'' ''§could'' ''§implement'' ''§n'' ''§naiv'' ''§not'' ''§o'' ''§resum'' ''§s'' ''§share'' ''§worker'' ''§x'' ''§文'' ''§注'' ''¶'' ''مرحبا'' ''文'' ''注'''),
	(4294967322, ' publish the releas note ¶ ¶ §publish §the §releas §note ', '''note'' ''publish'' ''releas'' ''the'' ''§note'' ''§publish'' ''§releas'' ''§the'' ''¶'''),
	(4294967323, ' 13 implement worker block no network stuck ¶ the implement worker on card 13 is block no network no network ¶ §13 §implement §worker §block §no §network §stuck ', '''13'' ''block'' ''card'' ''implement'' ''is'' ''network'' ''no'' ''on'' ''stuck'' ''the'' ''worker'' ''§13'' ''§block'' ''§implement'' ''§network'' ''§no'' ''§stuck'' ''§worker'' ''¶'''),
	(8589934594, ' rechnung pruf ¶ ¶ §rechnung §pruf ', '''pruf'' ''rechnung'' ''§pruf'' ''§rechnung'' ''¶'''),
	(4294967324, ' 14 implement worker was lost it bridg stop send heartbeat lost ¶ the implement worker on card 14 was lost it bridg stop send heartbeat it bridg stop send heartbeat ¶ §14 §implement §worker §was §lost §it §bridg §stop §send §heartbeat §lost ', '''14'' ''bridg'' ''card'' ''heartbeat'' ''implement'' ''it'' ''lost'' ''on'' ''send'' ''stop'' ''the'' ''was'' ''worker'' ''§14'' ''§bridg'' ''§heartbeat'' ''§implement'' ''§it'' ''§lost'' ''§send'' ''§stop'' ''§was'' ''§worker'' ''¶'''),
	(4294967325, ' no bridg can take work ¶ work has wait for 10 minut and no onlin bridg can take it 15 unwant start a bridg with loup inbox bridg run if it token no longer work run loup inbox login first ¶ §no §bridg §can §take §work ', '''10'' ''15'' ''a'' ''and'' ''bridg'' ''can'' ''first'' ''for'' ''has'' ''if'' ''inbox'' ''it'' ''login'' ''longer'' ''loup'' ''minut'' ''no'' ''onlin'' ''run'' ''start'' ''take'' ''token'' ''unwant'' ''wait'' ''with'' ''work'' ''§bridg'' ''§can'' ''§no'' ''§take'' ''§work'' ''¶'''),
	(4294967326, ' question 1 ¶ ¶ §question §1 ', '''1'' ''question'' ''§1'' ''§question'' ''¶'''),
	(4294967327, ' question 2 ¶ ¶ §question §2 ', '''2'' ''question'' ''§2'' ''§question'' ''¶'''),
	(4294967328, ' hidden ¶ ¶ §hidden ', '''hidden'' ''§hidden'' ''¶'''),
	(4294967329, ' archiv ¶ ¶ §archiv ', '''archiv'' ''§archiv'' ''¶'''),
	(4294967330, ' question 3 ¶ ¶ §question §3 ', '''3'' ''question'' ''§3'' ''§question'' ''¶'''),
	(4294967331, ' question 4 ¶ ¶ §question §4 ', '''4'' ''question'' ''§4'' ''§question'' ''¶'''),
	(4294967332, ' question 5 ¶ ¶ §question §5 ', '''5'' ''question'' ''§5'' ''§question'' ''¶'''),
	(4294967333, ' over the cap ¶ ¶ §over §the §cap ', '''cap'' ''over'' ''the'' ''§cap'' ''§over'' ''§the'' ''¶'''),
	(4294967334, ' question 6 ¶ ¶ §question §6 ', '''6'' ''question'' ''§6'' ''§question'' ''¶'''),
	(4294967335, ' merg it ¶ ¶ §merg §it ', '''it'' ''merg'' ''§it'' ''§merg'' ''¶'''),
	(4294967337, ' 16 pull request 1 chang after you approv it on github ¶ pull request 1 of card 16 chang after you approv it ¶ §16 §pull §request §1 §chang §after §you §approv §it §on §github ', '''1'' ''16'' ''after'' ''approv'' ''card'' ''chang'' ''github'' ''it'' ''of'' ''on'' ''pull'' ''request'' ''you'' ''§1'' ''§16'' ''§after'' ''§approv'' ''§chang'' ''§github'' ''§it'' ''§on'' ''§pull'' ''§request'' ''§you'' ''¶'''),
	(4294967336, ' loup can t read pull request from github ¶ until this is mend each of these pull request keep it last known status github refus the token check loup inbox github token and loup inbox github api url ¶ §loup §can §t §read §pull §request §from §github ', '''and'' ''api'' ''can'' ''check'' ''each'' ''from'' ''github'' ''inbox'' ''is'' ''it'' ''keep'' ''known'' ''last'' ''loup'' ''mend'' ''of'' ''pull'' ''read'' ''refus'' ''request'' ''status'' ''t'' ''the'' ''these'' ''this'' ''token'' ''until'' ''url'' ''§can'' ''§from'' ''§github'' ''§loup'' ''§pull'' ''§read'' ''§request'' ''§t'' ''¶'''),
	(4294967338, ' ring ¶ ¶ §ring ', '''ring'' ''§ring'' ''¶'''),
	(4294967339, ' for the digest ¶ ¶ §for §the §digest ', '''digest'' ''for'' ''the'' ''§digest'' ''§for'' ''§the'' ''¶'''),
	(4294967340, ' snooz ¶ ¶ §snooz ', '''snooz'' ''§snooz'' ''¶'''),
	(4294967341, ' merg ¶ ¶ §merg ', '''merg'' ''§merg'' ''¶'''),
	(4294967342, ' still open ¶ ¶ §still §open ', '''open'' ''still'' ''§open'' ''§still'' ''¶'''),
	(4294967343, ' question 7 ¶ ¶ §question §7 ', '''7'' ''question'' ''§7'' ''§question'' ''¶'''),
	(4294967344, ' which format ¶ ¶ §which §format ', '''format'' ''which'' ''§format'' ''§which'' ''¶'''),
	(4294967345, ' plan it ¶ ¶ §plan §it ', '''it'' ''plan'' ''§it'' ''§plan'' ''¶'''),
	(4294967346, ' ring later ¶ ¶ §ring §later ', '''later'' ''ring'' ''§later'' ''§ring'' ''¶'''),
	(4294967347, ' for the pilot ¶ ¶ §for §the §pilot ', '''for'' ''pilot'' ''the'' ''§for'' ''§pilot'' ''§the'' ''¶''');
INSERT INTO public.loupe_inbox_switch_off VALUES
	('1', 'run_gave_up');
INSERT INTO public.loupe_inbox_token VALUES
	('000000000001', 'b78f0da2064a86fd0b0aff8c1283937a9ebcbae4eececdb0af332428796643bd', 'bridge', 'test agent', '1', NULL, '2026-01-05 09:00:00', NULL, NULL, NULL, NULL),
	('000000000002', 'a182d488d6a8c759a566c802de7b4e0f813d05ab5873a15c58954b43727ad8e9', 'agent', 'test agent', '1', '1', '2026-01-05 09:00:00', NULL, NULL, NULL, NULL),
	('000000000003', '8862e16c44b2aa04eee9fbba779a311c6bf6b2d5ef32836d2bb147e24fa3dde4', 'agent', 'test agent', '6', '2', '2026-01-05 09:00:00', NULL, NULL, NULL, NULL),
	('000000000004', '8a3368f31f48c734199f36a5209ebc84589bb339c21c8ca5bfd1a1ea326419d6', 'worker', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;', '1', '1', '2026-01-05 09:00:00', NULL, NULL, NULL, NULL),
	('000000000005', 'b9f14229de8c55dcc402298751707793a4ffeff7377cc38576e4d4038392efb0', 'worker', 'old', '1', '1', '2026-01-05 09:00:00', '2026-01-05 09:00:00', NULL, NULL, NULL),
	('000000000093', '1086633670f7ce5ded189ff14f4b817bc8a65bc6e1e7f353faa230fd1319eabb', 'worker', 'session on laptop', '1', '1', '2026-01-05 09:03:00', NULL, '00000000-0000-4000-8000-00000000008f', '00000000-0000-4000-8000-000000000092', '2026-01-05 21:03:00'),
	('000000000108', 'c93b3235416a5de1a9427a1efa46fe4acabe33c83bef26aa897dac6fc7eb0c67', 'worker', 'implement worker on laptop', '1', '1', '2026-01-05 12:44:09', NULL, '00000000-0000-4000-8000-000000000106', '00000000-0000-4000-8000-000000000107', NULL),
	('00000000010d', '7f44f2f3dec84b9e39e4c48c4dd2cf4e95b68183bb23cd136c966675c3bb3fce', 'worker', 'implement worker on laptop', '1', '1', '2026-01-05 12:44:09', NULL, '00000000-0000-4000-8000-00000000010b', '00000000-0000-4000-8000-00000000010c', NULL);
INSERT INTO public.loupe_inbox_version VALUES
	('0001');
INSERT INTO public.loupe_inbox_wait VALUES
	('00000000-0000-4000-8000-000000000031', 0, '1', '4', 'document 4 1', 'document-in-review', '{"loupe_message": "wait.document", "title": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"}', '{"loupe_message": "wait.document.reason", "title": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "version": "1", "card": "4"}', '', '4', 1, NULL, NULL, NULL, NULL, '2026-01-05 09:02:26', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000031', 1, '1', '4', 'pull-request 1 a1', 'pull-request-ready', '{"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "41"}, "news": {"loupe_message": "pull-request.ready"}}', '{"loupe_message": "wait.pull-request.reason", "name": {"loupe_message": "pull-request", "number": "41"}, "news": {"loupe_message": "pull-request.ready"}, "card": "4"}', '', NULL, NULL, NULL, '1', 'a1', NULL, '2026-01-05 09:02:26', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000034', 0, '1', '5', 'pause p1', 'card-paused', '{"loupe_message": "wait.pause", "why": "fix-limit"}', '{"loupe_message": "wait.pause.reason", "why": "fix-limit", "card": "5"}', '', NULL, NULL, NULL, NULL, NULL, 'p1', '2026-01-05 09:02:26', '2026-01-05 09:02:27', 'resolved', '{"loupe_message": "ended.resolved"}'),
	('00000000-0000-4000-8000-00000000003e', 0, '1', '6', 'run blocked', 'run-blocked', '{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.blocked"}, "heading": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"}', '{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "card": "6"}', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻', NULL, NULL, 'blocked', NULL, NULL, NULL, '2026-01-05 09:02:28', '2026-01-05 09:02:28', 'card-finished', '{"loupe_message": "ended.card-finished"}'),
	('00000000-0000-4000-8000-000000000042', 0, '1', NULL, 'run waiting', 'run-waiting-for-person', '{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "heading": ""}', '{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "summary": "", "card": "7"}', '', NULL, NULL, 'waiting', NULL, NULL, NULL, '2026-01-05 09:02:29', '2026-01-05 09:02:31', 'card-deleted', '{"loupe_message": "ended.card-deleted"}'),
	('00000000-0000-4000-8000-000000000046', 0, '1', '8', 'run gave-up', 'run-gave-up', '{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "heading": ""}', '{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "summary": "", "card": "8"}', '', NULL, NULL, 'gave-up', NULL, NULL, NULL, '2026-01-05 09:02:32', '2026-01-05 09:02:32', 'switched-off', '{"loupe_message": "ended.switched-off"}'),
	('00000000-0000-4000-8000-00000000004a', 0, '1', '9', 'run dismissed', 'run-blocked', '{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.blocked"}, "heading": ""}', '{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "", "card": "9"}', '', NULL, NULL, 'dismissed', NULL, NULL, NULL, '2026-01-05 09:02:33', '2026-01-05 09:02:33', 'dismissed', '{"loupe_message": "ended.dismissed"}'),
	('00000000-0000-4000-8000-00000000006f', 0, '1', '11', 'run 00000000-0000-4000-8000-000000000065', 'run-blocked', '{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.not-resumed"}, "heading": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"}', '{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "resume.failed"}, "summary": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "card": "11"}', '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻', NULL, NULL, '00000000-0000-4000-8000-000000000065', NULL, NULL, NULL, '2026-01-05 09:02:47', '2026-01-05 09:02:47', 'card-finished', '{"loupe_message": "ended.card-finished"}'),
	('00000000-0000-4000-8000-000000000088', 0, '1', '13', 'run 00000000-0000-4000-8000-000000000083', 'run-blocked', '{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}', '{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "No network", "card": "13"}', 'No network', NULL, NULL, '00000000-0000-4000-8000-000000000083', NULL, NULL, NULL, '2026-01-05 09:02:55', NULL, NULL, NULL),
	('00000000-0000-4000-8000-00000000009d', 0, '1', '14', 'run 00000000-0000-4000-8000-000000000095', 'run-blocked', '{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "heading": "Its bridge stopped sending heartbeats"}', '{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "summary": "Its bridge stopped sending heartbeats.", "card": "14"}', 'Its bridge stopped sending heartbeats.', NULL, NULL, '00000000-0000-4000-8000-000000000095', NULL, NULL, NULL, '2026-01-05 09:06:33', NULL, NULL, NULL),
	('00000000-0000-4000-8000-0000000000da', 0, '1', '16', 'pull-request 1 1b6453892473a467d07372d45eb05abc2031647a', 'pull-request-ready', '{"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}}', '{"loupe_message": "wait.pull-request.reason", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}, "card": "16"}', '', NULL, NULL, NULL, '1', '1b6453892473a467d07372d45eb05abc2031647a', NULL, '2026-01-05 12:27:55', NULL, NULL, NULL);
INSERT INTO public.loupe_inbox_work VALUES
	('00000000-0000-4000-8000-000000000056', '1', 114, 'stage', 'waiting-for-person', 'implement', '11', '00000000-0000-4000-8000-000000000057', NULL, 'laptop-id', '{}', '[]', '2026-01-05 09:02:41', '2026-01-05 11:02:41', false, 'first', 1, false, NULL, '2026-01-05 09:02:43', NULL, NULL, NULL, 0, 0, 0, false, ''),
	('00000000-0000-4000-8000-00000000005e', '1', 122, 'stage', 'succeeded', 'implement', '11', '00000000-0000-4000-8000-00000000005f', NULL, 'laptop-id', '{}', '[]', '2026-01-05 09:02:44', '2026-01-05 11:02:44', false, 'first', 2, false, NULL, '2026-01-05 09:02:45', NULL, NULL, NULL, 0, 0, 0, false, ''),
	('00000000-0000-4000-8000-000000000065', '1', 133, 'resume', 'failed', 'implement', '11', '00000000-0000-4000-8000-000000000057', NULL, 'laptop-id', '{"because": "ask-closed", "item_number": null}', '["00000000-0000-4000-8000-00000000005a"]', '2026-01-05 09:02:46', NULL, false, 'first', 3, false, NULL, '2026-01-05 09:02:47', NULL, NULL, NULL, 0, 0, 0, false, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻'),
	('00000000-0000-4000-8000-000000000072', '1', 150, 'stage', 'succeeded', 'implement', '12', '00000000-0000-4000-8000-000000000073', NULL, 'laptop-id', '{}', '[]', '2026-01-05 09:02:48', '2026-01-05 11:02:48', false, 'first', 4, false, NULL, '2026-01-05 09:02:50', NULL, NULL, NULL, 0, 0, 0, false, ''),
	('00000000-0000-4000-8000-00000000007a', '1', 159, 'add-entry', 'refused', 'lint', NULL, NULL, NULL, 'laptop-id', '{"item_number": 26, "entry_text": "lint:\n  action: command\n  run: [make, lint]\n", "digest": "8dac2822d1b712249ea64c2b6cb6c44a257e44f8ce6f1731b41b89dc00125173"}', '[]', '2026-01-05 09:02:50', '2026-01-05 11:02:50', false, 'first', 5, false, NULL, '2026-01-05 09:02:51', 'write-failed', NULL, NULL, 0, 0, 0, false, ''),
	('00000000-0000-4000-8000-000000000083', '1', 171, 'stage', 'blocked', 'implement', '13', '00000000-0000-4000-8000-000000000084', NULL, 'laptop-id', '{}', '[]', '2026-01-05 09:02:54', '2026-01-05 11:02:54', false, 'first', 7, false, NULL, '2026-01-05 09:02:55', NULL, NULL, NULL, 0, 0, 0, false, 'No network'),
	('00000000-0000-4000-8000-00000000007d', '1', 163, 'command', 'succeeded', 'design-export', '12', NULL, NULL, 'laptop-id', '{"item_number": 26, "branch": "main", "params": {"name": "logo"}, "digest": "b3a18ce7d7625858d137be07384481cf4a6f43c182935b233027f559bacacc47"}', '[]', '2026-01-05 09:02:51', '2026-01-05 11:02:51', false, 'first', 6, true, NULL, '2026-01-05 09:02:53', NULL, 0, 1.25, 92, 114, 4, false, '注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
	('00000000-0000-4000-8000-00000000008a', '1', 179, 'resume', 'cancelled', 'implement', '13', '00000000-0000-4000-8000-000000000084', NULL, 'laptop-id', '{"because": "by-hand", "item_number": 27}', '[]', '2026-01-05 09:02:56', '2026-01-05 09:17:56', false, NULL, NULL, false, NULL, '2026-01-05 09:02:57', NULL, NULL, NULL, 0, 0, 0, false, ''),
	('00000000-0000-4000-8000-00000000008c', '1', 182, 'stage', 'cancelled', 'implement', '13', NULL, NULL, NULL, '{}', '[]', '2026-01-05 09:02:58', '2026-01-05 11:02:58', false, NULL, NULL, false, NULL, '2026-01-05 09:02:59', NULL, NULL, NULL, 0, 0, 0, false, ''),
	('00000000-0000-4000-8000-00000000008f', '1', 185, 'session', 'succeeded', 'session', '13', '00000000-0000-4000-8000-000000000092', '1', 'laptop-id', '{"item_number": 27, "prompt": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb"}', '[]', '2026-01-05 09:03:00', '2026-01-05 09:05:00', false, 'first', 8, false, NULL, '2026-01-05 09:03:01', NULL, NULL, NULL, 0, 0, 0, false, ''),
	('00000000-0000-4000-8000-000000000095', '1', 189, 'stage', 'lost', 'implement', '14', '00000000-0000-4000-8000-000000000096', NULL, 'laptop-id', '{}', '[]', '2026-01-05 09:03:02', '2026-01-05 11:03:02', false, 'first', 9, false, '2026-01-05 09:06:03', '2026-01-05 09:06:33', NULL, NULL, NULL, 0, 0, 0, false, '{"loupe_message": "work.no-heartbeat"}'),
	('00000000-0000-4000-8000-0000000000fe', '1', 331, 'stage', 'succeeded', 'implement', '17', '00000000-0000-4000-8000-0000000000ff', NULL, 'laptop-id', '{}', '[]', '2026-01-05 12:44:07', '2026-01-05 14:44:07', false, 'first', 11, false, NULL, '2026-01-05 12:44:08', NULL, NULL, NULL, 0, 0, 0, false, ''),
	('00000000-0000-4000-8000-00000000009a', '1', 193, 'stage', 'expired', 'translate', '15', NULL, NULL, NULL, '{}', '[]', '2026-01-05 09:03:02', '2026-01-05 11:03:02', false, NULL, NULL, false, NULL, '2026-01-05 11:16:33', NULL, NULL, NULL, 0, 0, 0, false, ''),
	('00000000-0000-4000-8000-0000000000f6', '1', 323, 'stage', 'waiting-for-person', 'implement', '17', '00000000-0000-4000-8000-0000000000f7', NULL, 'laptop-id', '{}', '[]', '2026-01-05 12:44:04', '2026-01-05 14:44:04', false, 'first', 10, false, NULL, '2026-01-05 12:44:06', NULL, NULL, NULL, 0, 0, 0, false, ''),
	('00000000-0000-4000-8000-000000000106', '1', 339, 'stage', 'running', 'implement', '18', '00000000-0000-4000-8000-000000000107', NULL, 'laptop-id', '{}', '[]', '2026-01-05 12:44:09', '2026-01-05 14:44:09', false, 'first', 12, false, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, false, ''),
	('00000000-0000-4000-8000-00000000010b', '1', 343, 'stage', 'preparing', 'implement', '19', '00000000-0000-4000-8000-00000000010c', NULL, 'laptop-id', '{}', '[]', '2026-01-05 12:44:09', '2026-01-05 14:44:09', false, 'first', 13, false, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, false, ''),
	('00000000-0000-4000-8000-000000000112', '1', 351, 'resume', 'queued', 'implement', '17', '00000000-0000-4000-8000-0000000000f7', NULL, 'laptop-id', '{"because": "ask-closed", "item_number": null}', '["00000000-0000-4000-8000-0000000000fa"]', '2026-01-05 12:46:10', NULL, false, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, false, '');
SELECT pg_catalog.setval('public.loupe_inbox_job_id_seq', 125, true);
SELECT pg_catalog.setval('public.loupe_inbox_project_serial_seq', 2, true);
ALTER TABLE ONLY public.loupe_inbox_action
    ADD CONSTRAINT loupe_inbox_action_pk PRIMARY KEY (id);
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
ALTER TABLE ONLY public.loupe_inbox_refused_form
    ADD CONSTRAINT loupe_inbox_refused_form_pk PRIMARY KEY (project_id, user_id);
ALTER TABLE ONLY public.loupe_inbox_reply
    ADD CONSTRAINT loupe_inbox_reply_pk PRIMARY KEY (item_id, seq);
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
ALTER TABLE ONLY public.loupe_inbox_version
    ADD CONSTRAINT loupe_inbox_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.loupe_inbox_wait
    ADD CONSTRAINT loupe_inbox_wait_pk PRIMARY KEY (item_id, "position");
ALTER TABLE ONLY public.loupe_inbox_work
    ADD CONSTRAINT loupe_inbox_work_pk PRIMARY KEY (id);
CREATE INDEX loupe_inbox_action_by_item ON public.loupe_inbox_action USING btree (item_id, seq);
CREATE INDEX loupe_inbox_action_by_work_id ON public.loupe_inbox_action USING btree (work_id);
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
CREATE UNIQUE INDEX loupe_inbox_pilot_look_one_later ON public.loupe_inbox_pilot_look USING btree (project_id, session_id) WHERE (status = 'scheduled'::text);
CREATE INDEX loupe_inbox_proposal_awaited ON public.loupe_inbox_proposal USING btree (awaited_by) WHERE (awaited_by IS NOT NULL);
CREATE INDEX loupe_inbox_quick_reply_in_order ON public.loupe_inbox_quick_reply USING btree (project_id, "position");
CREATE INDEX loupe_inbox_receipt_by_session ON public.loupe_inbox_receipt USING btree (project_id, session_id, unread, is_open, news_seq);
CREATE INDEX loupe_inbox_run_by_card ON public.loupe_inbox_run USING btree (project_id, card_id, started_seq);
CREATE INDEX loupe_inbox_run_by_session ON public.loupe_inbox_run USING btree (project_id, session_id, started_seq);
CREATE INDEX loupe_inbox_run_in_order ON public.loupe_inbox_run USING btree (project_id, started_seq);
CREATE INDEX loupe_inbox_search_terms ON public.loupe_inbox_search USING gin (terms);
CREATE INDEX loupe_inbox_wait_by_card ON public.loupe_inbox_wait USING btree (project_id, card_id);
CREATE INDEX loupe_inbox_work_by_session ON public.loupe_inbox_work USING btree (project_id, session_id);
CREATE INDEX loupe_inbox_work_live ON public.loupe_inbox_work USING btree (project_id, seq) WHERE (ended_at IS NULL);
CREATE UNIQUE INDEX loupe_inbox_work_one_a_card ON public.loupe_inbox_work USING btree (project_id, card_id) WHERE ((kind = ANY (ARRAY['stage'::text, 'resume'::text, 'command'::text])) AND (state = ANY (ARRAY['preparing'::text, 'running'::text])));
CREATE UNIQUE INDEX loupe_inbox_work_one_request ON public.loupe_inbox_work USING btree (project_id, card_id, entry) WHERE ((kind = 'stage'::text) AND (ended_at IS NULL));
CREATE UNIQUE INDEX loupe_inbox_work_one_resume ON public.loupe_inbox_work USING btree (project_id, session_id) WHERE ((kind = 'resume'::text) AND (state = 'queued'::text));
ALTER TABLE ONLY public.loupe_inbox_action
    ADD CONSTRAINT loupe_inbox_action_item_id_fk FOREIGN KEY (item_id) REFERENCES public.loupe_inbox_item(id);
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
ALTER TABLE ONLY public.loupe_inbox_wait
    ADD CONSTRAINT loupe_inbox_wait_item_id_fk FOREIGN KEY (item_id) REFERENCES public.loupe_inbox_item(id);
