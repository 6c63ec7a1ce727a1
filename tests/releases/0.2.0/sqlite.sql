CREATE TABLE loupe_inbox_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT loupe_inbox_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO loupe_inbox_version VALUES
('0006');
CREATE TABLE loupe_inbox_project (
	serial INTEGER NOT NULL,
	id TEXT NOT NULL,
	last_number INTEGER NOT NULL,
	cursor BIGINT NOT NULL,
	search_language TEXT NOT NULL, readers_see_sessions BOOLEAN DEFAULT 0 NOT NULL,
	CONSTRAINT loupe_inbox_project_pk PRIMARY KEY (serial),
	CONSTRAINT loupe_inbox_project_id_uq UNIQUE (id)
);
INSERT INTO loupe_inbox_project VALUES
(1,'1',57,460,'en-2',1),
(2,'2',2,4,'de-2',0);
CREATE TABLE loupe_inbox_event (
	project_id TEXT NOT NULL,
	seq BIGINT NOT NULL,
	kind TEXT NOT NULL,
	at DATETIME NOT NULL,
	actor_kind TEXT NOT NULL,
	actor_id TEXT,
	actor_name TEXT NOT NULL,
	item_id TEXT,
	ask_id TEXT,
	data JSON NOT NULL,
	CONSTRAINT loupe_inbox_event_pk PRIMARY KEY (project_id, seq)
)
 WITHOUT ROWID

;
INSERT INTO loupe_inbox_event VALUES
('1',1,'bridge_changed','2026-01-05 09:00:00.000000','loupe',NULL,'Loupe',NULL,NULL,'{"name": "laptop"}'),
('1',2,'token_created','2026-01-05 09:00:00.000000','person','1','The command line',NULL,NULL,'{"name": "test agent", "token_kind": "agent"}'),
('1',3,'token_created','2026-01-05 09:00:00.000000','person','1','The command line',NULL,NULL,'{"name": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "token_kind": "worker"}'),
('1',4,'token_created','2026-01-05 09:00:00.000000','person','1','The command line',NULL,NULL,'{"name": "old", "token_kind": "worker"}'),
('1',5,'token_revoked','2026-01-05 09:00:00.000000','loupe',NULL,'Loupe',NULL,NULL,'{"name": "old"}'),
('1',6,'ask_opened','2026-01-05 09:00:01.000000','worker','1','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;',NULL,'00000000-0000-4000-8000-000000000007','{}'),
('1',7,'item_opened','2026-01-05 09:00:01.000000','worker','1','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;','00000000-0000-4000-8000-000000000008',NULL,'{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "linked": true, "has_deadline": false}'),
('1',8,'item_revised','2026-01-05 09:00:02.000000','worker','1','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;','00000000-0000-4000-8000-000000000008',NULL,'{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "revision": 2, "unlinked": [], "has_deadline": false}'),
('1',9,'ask_extended','2026-01-05 09:00:02.000000','worker','1','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;',NULL,'00000000-0000-4000-8000-000000000007','{"newly_blocking": []}'),
('1',10,'item_opened','2026-01-05 09:00:03.000000','worker','1','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;','00000000-0000-4000-8000-000000000009',NULL,'{"number": 2, "title": "Publish the release notes", "linked": false, "has_deadline": false}'),
('1',11,'ask_extended','2026-01-05 09:00:03.000000','worker','1','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;',NULL,'00000000-0000-4000-8000-000000000007','{"newly_blocking": []}'),
('1',12,'ask_opened','2026-01-05 09:00:03.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000000a','{}'),
('1',13,'item_joined','2026-01-05 09:00:03.000000','agent','1','test agent','00000000-0000-4000-8000-000000000008','00000000-0000-4000-8000-00000000000a','{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
('1',14,'ask_opened','2026-01-05 09:00:03.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000000b','{}'),
('1',15,'item_joined','2026-01-05 09:00:03.000000','agent','1','test agent','00000000-0000-4000-8000-000000000008','00000000-0000-4000-8000-00000000000b','{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
('1',16,'item_left','2026-01-05 09:00:03.000000','agent','1','test agent','00000000-0000-4000-8000-000000000008',NULL,'{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "session_id": "leaver"}'),
('1',17,'ask_closed','2026-01-05 09:00:03.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000000b','{"session_id": "leaver"}'),
('1',18,'item_replied','2026-01-05 09:00:04.000000','person','1','owner','00000000-0000-4000-8000-000000000008',NULL,'{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
('1',19,'item_replied','2026-01-05 09:00:04.000000','agent','1','test agent','00000000-0000-4000-8000-000000000008',NULL,'{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
('1',20,'response_read','2026-01-05 09:00:04.000000','agent','1','test agent','00000000-0000-4000-8000-000000000008',NULL,'{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
('1',21,'item_closed','2026-01-05 09:00:05.000000','person','1','owner','00000000-0000-4000-8000-000000000009',NULL,'{"number": 2, "title": "Publish the release notes", "state": "done", "item_kind": "todo", "decision": null, "aborts_session": null}'),
('1',22,'response_changed','2026-01-05 09:00:06.000000','person','1','owner','00000000-0000-4000-8000-000000000009',NULL,'{"number": 2, "title": "Publish the release notes", "state": "declined", "item_kind": "todo", "decision": null, "aborts_session": null}'),
('1',23,'item_closed','2026-01-05 09:00:07.000000','person','1','owner','00000000-0000-4000-8000-000000000008',NULL,'{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
('1',24,'ask_closed','2026-01-05 09:00:07.000000','person','1','owner',NULL,'00000000-0000-4000-8000-000000000007','{"session_id": "first"}'),
('1',25,'ask_closed','2026-01-05 09:00:07.000000','person','1','owner',NULL,'00000000-0000-4000-8000-00000000000a','{"session_id": "joiner"}'),
('1',26,'response_read','2026-01-05 09:00:07.000000','agent','1','test agent','00000000-0000-4000-8000-000000000008',NULL,'{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
('1',27,'ask_opened','2026-01-05 09:00:08.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000000c','{}'),
('1',28,'item_opened','2026-01-05 09:00:08.000000','agent','1','test agent','00000000-0000-4000-8000-00000000000d',NULL,'{"number": 3, "title": "Answered through an agent", "linked": false, "has_deadline": false}'),
('1',29,'item_closed','2026-01-05 09:00:09.000000','agent','1','test agent','00000000-0000-4000-8000-00000000000d',NULL,'{"number": 3, "title": "Answered through an agent", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
('1',30,'ask_closed','2026-01-05 09:00:09.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000000c','{"session_id": "unread"}'),
('1',31,'ask_opened','2026-01-05 09:00:10.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000000e','{}'),
('1',32,'item_opened','2026-01-05 09:00:10.000000','agent','1','test agent','00000000-0000-4000-8000-00000000000f',NULL,'{"number": 4, "title": "Withdrawn", "linked": false, "has_deadline": false}'),
('1',33,'ask_closed','2026-01-05 09:00:10.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000000e','{"session_id": "worker"}'),
('1',34,'item_closed','2026-01-05 09:00:10.000000','agent','1','test agent','00000000-0000-4000-8000-00000000000f',NULL,'{"number": 4, "title": "Withdrawn", "state": "withdrawn", "item_kind": "todo", "decision": null, "aborts_session": null}'),
('1',35,'ask_opened','2026-01-05 09:00:11.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000010','{}'),
('1',36,'item_opened','2026-01-05 09:00:11.000000','agent','1','test agent','00000000-0000-4000-8000-000000000011',NULL,'{"number": 5, "title": "The nightly build passed", "linked": false, "has_deadline": false}'),
('1',37,'ask_closed','2026-01-05 09:00:11.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000010','{"session_id": "worker"}'),
('1',38,'item_closed','2026-01-05 09:00:12.000000','person','1','owner','00000000-0000-4000-8000-000000000011',NULL,'{"number": 5, "title": "The nightly build passed", "state": "done", "item_kind": "update", "decision": null, "aborts_session": null}'),
('1',39,'ask_opened','2026-01-05 09:00:13.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000012','{}'),
('1',40,'item_opened','2026-01-05 09:00:13.000000','agent','1','test agent','00000000-0000-4000-8000-000000000013',NULL,'{"number": 6, "title": "Expires to its default", "linked": false, "has_deadline": true}'),
('1',41,'item_closed','2026-01-05 09:02:13.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000013',NULL,'{"number": 6, "title": "Expires to its default", "state": "expired", "item_kind": "question", "decision": null, "aborts_session": null}'),
('1',42,'ask_closed','2026-01-05 09:02:13.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000012','{"session_id": "worker"}'),
('1',43,'ask_opened','2026-01-05 09:02:14.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000016','{}'),
('1',44,'item_opened','2026-01-05 09:02:14.000000','agent','1','test agent','00000000-0000-4000-8000-000000000017',NULL,'{"number": 7, "title": "Obsolete", "linked": true, "has_deadline": false}'),
('1',45,'item_closed','2026-01-05 09:02:16.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000017',NULL,'{"number": 7, "title": "Obsolete", "state": "obsolete", "item_kind": "question", "decision": null, "aborts_session": null}'),
('1',46,'ask_closed','2026-01-05 09:02:16.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000016','{"session_id": "worker"}'),
('1',47,'ask_opened','2026-01-05 09:02:17.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000019','{}'),
('1',48,'item_opened','2026-01-05 09:02:17.000000','agent','1','test agent','00000000-0000-4000-8000-00000000001a',NULL,'{"number": 8, "title": "Review the design", "linked": true, "has_deadline": false}'),
('1',49,'ask_closed','2026-01-05 09:02:17.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000019','{"session_id": "worker"}'),
('1',50,'item_closed','2026-01-05 09:02:17.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-00000000001a',NULL,'{"number": 8, "title": "Review the design", "state": "answered", "item_kind": "review", "decision": null, "aborts_session": null}'),
('1',51,'verdict_withdrawn','2026-01-05 09:02:17.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-00000000001a',NULL,'{"number": 8, "title": "Review the design"}'),
('1',52,'ask_opened','2026-01-05 09:02:18.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000020','{}'),
('1',53,'item_opened','2026-01-05 09:02:18.000000','agent','1','test agent','00000000-0000-4000-8000-000000000021',NULL,'{"number": 9, "title": "Review the change", "linked": true, "has_deadline": false}'),
('1',54,'ask_closed','2026-01-05 09:02:18.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000020','{"session_id": "worker"}'),
('1',55,'item_closed','2026-01-05 09:02:19.000000','person','1','owner','00000000-0000-4000-8000-000000000021',NULL,'{"number": 9, "title": "Review the change", "state": "answered", "item_kind": "review", "decision": null, "aborts_session": null}'),
('1',56,'ask_opened','2026-01-05 09:02:20.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000022','{}'),
('1',57,'item_opened','2026-01-05 09:02:20.000000','agent','1','test agent','00000000-0000-4000-8000-000000000023',NULL,'{"number": 10, "title": "Still to review", "linked": true, "has_deadline": false}'),
('1',58,'ask_closed','2026-01-05 09:02:20.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000022','{"session_id": "worker"}'),
('1',59,'ask_opened','2026-01-05 09:02:20.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000025','{}'),
('1',60,'item_opened','2026-01-05 09:02:20.000000','agent','1','test agent','00000000-0000-4000-8000-000000000026',NULL,'{"number": 11, "title": "Deploy", "linked": false, "has_deadline": false}'),
('1',61,'item_closed','2026-01-05 09:02:21.000000','person','1','owner','00000000-0000-4000-8000-000000000026',NULL,'{"number": 11, "title": "Deploy", "state": "answered", "item_kind": "approval", "decision": "approved", "aborts_session": null}'),
('1',62,'ask_closed','2026-01-05 09:02:21.000000','person','1','owner',NULL,'00000000-0000-4000-8000-000000000025','{"session_id": "maker"}'),
('1',63,'rule_added','2026-01-05 09:02:21.000000','person','1','owner','00000000-0000-4000-8000-000000000026',NULL,'{"number": 11, "title": "Deploy", "scope": "session", "name": "docs", "text": "# \u6ce8\u6587\nname: docs\nmatch: {runs: make docs}\nthen: allow"}'),
('1',64,'ask_opened','2026-01-05 09:02:21.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000027','{}'),
('1',65,'item_opened','2026-01-05 09:02:21.000000','agent','1','test agent','00000000-0000-4000-8000-000000000028',NULL,'{"number": 12, "title": "Deploy", "linked": false, "has_deadline": false}'),
('1',66,'item_closed','2026-01-05 09:02:22.000000','person','1','owner','00000000-0000-4000-8000-000000000028',NULL,'{"number": 12, "title": "Deploy", "state": "answered", "item_kind": "approval", "decision": "approved", "aborts_session": null}'),
('1',67,'ask_closed','2026-01-05 09:02:22.000000','person','1','owner',NULL,'00000000-0000-4000-8000-000000000027','{"session_id": "maker"}'),
('1',68,'rule_added','2026-01-05 09:02:22.000000','person','1','owner','00000000-0000-4000-8000-000000000028',NULL,'{"number": 12, "title": "Deploy", "scope": "always", "name": "lint", "text": "# \u6ce8\u6587\nname: lint\nmatch: {runs: make lint}\nthen: allow"}'),
('1',69,'ask_opened','2026-01-05 09:02:22.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000029','{}'),
('1',70,'item_opened','2026-01-05 09:02:22.000000','agent','1','test agent','00000000-0000-4000-8000-00000000002a',NULL,'{"number": 13, "title": "Deploy", "linked": false, "has_deadline": false}'),
('1',71,'item_closed','2026-01-05 09:02:23.000000','person','1','owner','00000000-0000-4000-8000-00000000002a',NULL,'{"number": 13, "title": "Deploy", "state": "answered", "item_kind": "approval", "decision": "approved", "aborts_session": null}'),
('1',72,'ask_closed','2026-01-05 09:02:23.000000','person','1','owner',NULL,'00000000-0000-4000-8000-000000000029','{"session_id": "maker"}'),
('1',73,'rule_added','2026-01-05 09:02:23.000000','person','1','owner','00000000-0000-4000-8000-00000000002a',NULL,'{"number": 13, "title": "Deploy", "scope": "always", "name": "clean", "text": "# \u6ce8\u6587\nname: clean\nmatch: {runs: make clean}\nthen: allow"}'),
('1',74,'item_replied','2026-01-05 09:02:24.000000','person','1','owner','00000000-0000-4000-8000-00000000002a',NULL,'{"number": 13, "title": "Deploy"}'),
('1',75,'response_changed','2026-01-05 09:02:24.000000','person','1','owner','00000000-0000-4000-8000-00000000002a',NULL,'{"number": 13, "title": "Deploy", "state": "answered", "item_kind": "approval", "decision": "steered", "aborts_session": null}'),
('1',76,'rule_undone','2026-01-05 09:02:24.000000','person','1','owner','00000000-0000-4000-8000-00000000002a',NULL,'{"number": 13, "title": "Deploy", "name": "clean"}'),
('1',77,'ask_opened','2026-01-05 09:02:25.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000002b','{}'),
('1',78,'item_opened','2026-01-05 09:02:25.000000','agent','1','test agent','00000000-0000-4000-8000-00000000002c',NULL,'{"number": 14, "title": "Deploy to staging", "linked": false, "has_deadline": false}'),
('1',79,'item_closed','2026-01-05 09:02:26.000000','person','1','owner','00000000-0000-4000-8000-00000000002c',NULL,'{"number": 14, "title": "Deploy to staging", "state": "answered", "item_kind": "approval", "decision": "approved", "aborts_session": null}'),
('1',80,'ask_closed','2026-01-05 09:02:26.000000','person','1','owner',NULL,'00000000-0000-4000-8000-00000000002b','{"session_id": "worker"}'),
('1',81,'ask_opened','2026-01-05 09:02:27.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000002d','{}'),
('1',82,'item_opened','2026-01-05 09:02:27.000000','agent','1','test agent','00000000-0000-4000-8000-00000000002e',NULL,'{"number": 15, "title": "Deploy to production", "linked": false, "has_deadline": false}'),
('1',83,'item_closed','2026-01-05 09:02:28.000000','person','1','owner','00000000-0000-4000-8000-00000000002e',NULL,'{"number": 15, "title": "Deploy to production", "state": "answered", "item_kind": "approval", "decision": "steered", "aborts_session": null}'),
('1',84,'ask_closed','2026-01-05 09:02:28.000000','person','1','owner',NULL,'00000000-0000-4000-8000-00000000002d','{"session_id": "worker"}'),
('1',85,'policy_saved','2026-01-05 09:02:28.000000','loupe',NULL,'The command line',NULL,NULL,'{"rules": 2}'),
('1',86,'action_denied','2026-01-05 09:02:28.000000','agent','1','test agent',NULL,NULL,'{"what": "git push origin --force", "rule": "no force push", "agent_name": ""}'),
('1',87,'ask_opened','2026-01-05 09:02:28.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000002f','{}'),
('1',88,'item_opened','2026-01-05 09:02:28.000000','agent','1','test agent','00000000-0000-4000-8000-000000000030',NULL,'{"number": 16, "title": "Edited a file", "linked": false, "has_deadline": false}'),
('1',89,'ask_closed','2026-01-05 09:02:28.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000002f','{"session_id": "session"}'),
('1',90,'ask_opened','2026-01-05 09:02:28.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000031','{}'),
('1',91,'item_opened','2026-01-05 09:02:28.000000','agent','1','test agent','00000000-0000-4000-8000-000000000032',NULL,'{"number": 17, "title": "Merge", "linked": false, "has_deadline": true}'),
('1',92,'item_closed','2026-01-05 09:02:29.000000','person','1','owner','00000000-0000-4000-8000-000000000032',NULL,'{"number": 17, "title": "Merge", "state": "declined", "item_kind": "approval", "decision": "denied", "aborts_session": "session"}'),
('1',93,'ask_closed','2026-01-05 09:02:29.000000','person','1','owner',NULL,'00000000-0000-4000-8000-000000000031','{"session_id": "session"}'),
('1',94,'ask_opened','2026-01-05 09:02:30.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000037','{}'),
('1',95,'item_opened','2026-01-05 09:02:30.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000038',NULL,'{"number": 18, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#4", "headline": {"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "41"}, "news": {"loupe_message": "pull-request.ready"}}, "title": "Waits twice"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',96,'ask_opened','2026-01-05 09:02:30.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-00000000003a','{}'),
('1',97,'item_opened','2026-01-05 09:02:30.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-00000000003b',NULL,'{"number": 19, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#5", "headline": {"loupe_message": "wait.pause", "why": "fix-limit"}, "title": "Paused"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',98,'action_taken','2026-01-05 09:02:31.000000','person','1','owner','00000000-0000-4000-8000-00000000003b',NULL,'{"number": 19, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#5", "headline": {"loupe_message": "wait.pause", "why": "fix-limit"}, "title": "Paused"}, "length": 255}, "card_id": "5", "label": {"loupe_message": "action.retry-card"}}'),
('1',99,'item_closed','2026-01-05 09:02:31.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-00000000003b',NULL,'{"number": 19, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#5", "headline": {"loupe_message": "wait.pause", "why": "fix-limit"}, "title": "Paused"}, "length": 255}, "state": "done", "item_kind": "wait", "decision": null, "aborts_session": null}'),
('1',100,'ask_closed','2026-01-05 09:02:31.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-00000000003a','{"session_id": null}'),
('1',101,'run_reported','2026-01-05 09:02:32.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "blocked", "card_id": "6", "state": "blocked", "session_id": "blocked"}'),
('1',102,'ask_opened','2026-01-05 09:02:32.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000044','{}'),
('1',103,'item_opened','2026-01-05 09:02:32.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000045',NULL,'{"number": 20, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#6", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.blocked"}, "heading": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Finished"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',104,'item_closed','2026-01-05 09:02:32.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000045',NULL,'{"number": 20, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#6", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.blocked"}, "heading": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Finished"}, "length": 255}, "state": "obsolete", "item_kind": "wait", "decision": null, "aborts_session": null}'),
('1',105,'ask_closed','2026-01-05 09:02:32.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000044','{"session_id": null}'),
('1',106,'run_reported','2026-01-05 09:02:33.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "waiting", "card_id": "7", "state": "waiting-for-person", "session_id": "waiting"}'),
('1',107,'ask_opened','2026-01-05 09:02:33.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000048','{}'),
('1',108,'item_opened','2026-01-05 09:02:33.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000049',NULL,'{"number": 21, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#7", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "heading": ""}, "title": "Deleted"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',109,'item_closed','2026-01-05 09:02:35.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000049',NULL,'{"number": 21, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#7", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "heading": ""}, "title": "Deleted"}, "length": 255}, "state": "obsolete", "item_kind": "wait", "decision": null, "aborts_session": null}'),
('1',110,'ask_closed','2026-01-05 09:02:35.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000048','{"session_id": null}'),
('1',111,'run_reported','2026-01-05 09:02:36.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "gave-up", "card_id": "8", "state": "gave-up", "session_id": "gave-up"}'),
('1',112,'ask_opened','2026-01-05 09:02:36.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-00000000004c','{}'),
('1',113,'item_opened','2026-01-05 09:02:36.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-00000000004d',NULL,'{"number": 22, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#8", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "heading": ""}, "title": "Silenced"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',114,'switches_saved','2026-01-05 09:02:36.000000','agent','1','test agent',NULL,NULL,'{"off": ["run_gave_up"]}'),
('1',115,'item_closed','2026-01-05 09:02:36.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-00000000004d',NULL,'{"number": 22, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#8", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "heading": ""}, "title": "Silenced"}, "length": 255}, "state": "obsolete", "item_kind": "wait", "decision": null, "aborts_session": null}'),
('1',116,'ask_closed','2026-01-05 09:02:36.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-00000000004c','{"session_id": null}'),
('1',117,'run_reported','2026-01-05 09:02:37.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "dismissed", "card_id": "9", "state": "blocked", "session_id": "dismissed"}'),
('1',118,'ask_opened','2026-01-05 09:02:37.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000050','{}'),
('1',119,'item_opened','2026-01-05 09:02:37.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000051',NULL,'{"number": 23, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#9", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.blocked"}, "heading": ""}, "title": "Dismissed"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',120,'item_closed','2026-01-05 09:02:37.000000','agent','1','test agent','00000000-0000-4000-8000-000000000051',NULL,'{"number": 23, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#9", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.blocked"}, "heading": ""}, "title": "Dismissed"}, "length": 255}, "state": "declined", "item_kind": "wait", "decision": null, "aborts_session": null}'),
('1',121,'ask_closed','2026-01-05 09:02:37.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000050','{"session_id": null}'),
('1',122,'run_reported','2026-01-05 09:02:38.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "queued", "card_id": null, "state": "queued", "session_id": "queued"}'),
('1',123,'run_reported','2026-01-05 09:02:39.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "failed", "card_id": null, "state": "failed", "session_id": "failed"}'),
('1',124,'run_reported','2026-01-05 09:02:40.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "not-started", "card_id": null, "state": "not-started", "session_id": "not-started"}'),
('1',125,'run_reported','2026-01-05 09:02:41.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "no-result", "card_id": null, "state": "no-result", "session_id": "no-result"}'),
('1',126,'run_reported','2026-01-05 09:02:42.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "stopped", "card_id": null, "state": "stopped", "session_id": "stopped"}'),
('1',127,'ask_opened','2026-01-05 09:02:42.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000054','{}'),
('1',128,'item_opened','2026-01-05 09:02:42.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000055',NULL,'{"number": 24, "title": "Plan it?", "linked": true, "has_deadline": false}'),
('1',129,'item_closed','2026-01-05 09:02:43.000000','person','1','owner','00000000-0000-4000-8000-000000000055',NULL,'{"number": 24, "title": "Plan it?", "state": "answered", "item_kind": "workflow", "decision": null, "aborts_session": null}'),
('1',130,'ask_closed','2026-01-05 09:02:43.000000','person','1','owner',NULL,'00000000-0000-4000-8000-000000000054','{"session_id": null}'),
('1',131,'option_ran','2026-01-05 09:02:43.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000055',NULL,'{"number": 24, "title": "Plan it?"}'),
('1',132,'ask_opened','2026-01-05 09:02:43.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000058','{}'),
('1',133,'item_opened','2026-01-05 09:02:43.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000059',NULL,'{"number": 25, "title": "Plan it?", "linked": true, "has_deadline": false}'),
('1',134,'item_closed','2026-01-05 09:02:44.000000','person','1','owner','00000000-0000-4000-8000-000000000059',NULL,'{"number": 25, "title": "Plan it?", "state": "answered", "item_kind": "workflow", "decision": null, "aborts_session": null}'),
('1',135,'ask_closed','2026-01-05 09:02:44.000000','person','1','owner',NULL,'00000000-0000-4000-8000-000000000058','{"session_id": null}'),
('1',136,'option_refused','2026-01-05 09:02:44.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000059',NULL,'{"number": 25, "title": "Plan it?", "refusal": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
('1',137,'bridge_changed','2026-01-05 09:02:44.000000','loupe',NULL,'Loupe',NULL,NULL,'{"name": "laptop"}'),
('1',138,'work_queued','2026-01-05 09:02:45.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000005e", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',139,'work_claimed','2026-01-05 09:02:45.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000005e", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": null, "name": "laptop"}'),
('1',140,'run_reported','2026-01-05 09:02:45.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000005e", "card_id": "11", "state": "preparing", "session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',141,'work_started','2026-01-05 09:02:45.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000005e", "card_id": "11"}'),
('1',142,'session_news_arrived','2026-01-05 09:02:45.000000','loupe',NULL,'Loupe',NULL,NULL,'{"session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',143,'message_sent','2026-01-05 09:02:46.000000','person','1','owner',NULL,NULL,'{"session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',144,'session_news_arrived','2026-01-05 09:02:46.000000','loupe',NULL,'Loupe',NULL,NULL,'{"session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',145,'session_paused','2026-01-05 09:02:47.000000','person','1','owner',NULL,NULL,'{"session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',146,'session_news_arrived','2026-01-05 09:02:47.000000','loupe',NULL,'Loupe',NULL,NULL,'{"session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',147,'diff_arrived','2026-01-05 09:02:47.000000','loupe',NULL,'Loupe',NULL,NULL,'{"session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',148,'run_reported','2026-01-05 09:02:48.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000005e", "card_id": "11", "state": "stopped", "session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',149,'work_ended','2026-01-05 09:02:48.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000005e", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-00000000005d", "state": "stopped"}'),
('1',150,'session_resumed','2026-01-05 09:02:49.000000','person','1','owner',NULL,NULL,'{"session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',151,'work_queued','2026-01-05 09:02:49.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000063", "what": {"loupe_message": "work.resume", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',152,'work_claimed','2026-01-05 09:02:49.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000063", "what": {"loupe_message": "work.resume", "entry": "implement"}, "session_id": null, "name": "laptop"}'),
('1',153,'run_reported','2026-01-05 09:02:49.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000063", "card_id": "11", "state": "preparing", "session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',154,'run_reported','2026-01-05 09:02:50.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000063", "card_id": "11", "state": "not-started", "session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',155,'work_ended','2026-01-05 09:02:50.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000063", "what": {"loupe_message": "work.resume", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-00000000005d", "state": "not-started"}'),
('1',156,'ask_opened','2026-01-05 09:02:50.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000066','{}'),
('1',157,'item_opened','2026-01-05 09:02:50.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000067',NULL,'{"number": 26, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#11", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.over-budget"}, "heading": "Used up"}, "title": "Steered"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',158,'budget_granted','2026-01-05 09:02:51.000000','person','1','owner',NULL,NULL,'{"session_id": "00000000-0000-4000-8000-00000000005d", "seconds": 0, "dollars": 0, "runs": 1}'),
('1',159,'work_queued','2026-01-05 09:02:51.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000068", "what": {"loupe_message": "work.resume", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',160,'session_taken_over','2026-01-05 09:02:52.000000','person','1','owner',NULL,NULL,'{"session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',161,'work_queued','2026-01-05 09:02:52.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000069", "what": {"loupe_message": "work.take-over", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',162,'ask_opened','2026-01-05 09:02:52.000000','person','1','owner',NULL,'00000000-0000-4000-8000-00000000006a','{}'),
('1',163,'item_opened','2026-01-05 09:02:52.000000','person','1','owner','00000000-0000-4000-8000-00000000006b',NULL,'{"number": 27, "title": {"loupe_message": "one-line", "text": {"loupe_message": "notice.taken-over", "worker": {"loupe_message": "worker", "kind": "implement"}, "card": "#11 Steered"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',164,'ask_closed','2026-01-05 09:02:52.000000','person','1','owner',NULL,'00000000-0000-4000-8000-00000000006a','{"session_id": null}'),
('1',165,'work_claimed','2026-01-05 09:02:52.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000069", "what": {"loupe_message": "work.take-over", "entry": "implement"}, "session_id": null, "name": "laptop"}'),
('1',166,'session_news_arrived','2026-01-05 09:02:52.000000','loupe',NULL,'Loupe',NULL,NULL,'{"session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',167,'work_ended','2026-01-05 09:02:53.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000069", "what": {"loupe_message": "work.take-over", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-00000000005d", "state": "succeeded"}'),
('1',168,'session_handed_back','2026-01-05 09:02:54.000000','person','1','owner',NULL,NULL,'{"session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',169,'item_closed','2026-01-05 09:02:54.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-00000000006b',NULL,'{"number": 27, "title": {"loupe_message": "one-line", "text": {"loupe_message": "notice.taken-over", "worker": {"loupe_message": "worker", "kind": "implement"}, "card": "#11 Steered"}, "length": 255}, "state": "done", "item_kind": "notice", "decision": null, "aborts_session": null}'),
('1',170,'session_aborted','2026-01-05 09:02:55.000000','person','1','owner',NULL,NULL,'{"session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',171,'work_ended','2026-01-05 09:02:55.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000068", "what": {"loupe_message": "work.resume", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-00000000005d", "state": "cancelled"}'),
('1',172,'run_reported','2026-01-05 09:02:55.000000','person','1','owner',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000063", "card_id": "11", "state": "stopped", "session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',173,'rollback_wanted','2026-01-05 09:02:55.000000','person','1','owner',NULL,NULL,'{"session_id": "00000000-0000-4000-8000-00000000005d", "checkpoint": null}'),
('1',174,'work_queued','2026-01-05 09:02:55.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000006c", "what": {"loupe_message": "work.roll-back", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',175,'item_closed','2026-01-05 09:02:55.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000067',NULL,'{"number": 26, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#11", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.over-budget"}, "heading": "Used up"}, "title": "Steered"}, "length": 255}, "state": "done", "item_kind": "wait", "decision": null, "aborts_session": null}'),
('1',176,'ask_closed','2026-01-05 09:02:55.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000066','{"session_id": null}'),
('1',177,'work_claimed','2026-01-05 09:02:55.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000006c", "what": {"loupe_message": "work.roll-back", "entry": "implement"}, "session_id": null, "name": "laptop"}'),
('1',178,'session_news_arrived','2026-01-05 09:02:55.000000','loupe',NULL,'Loupe',NULL,NULL,'{"session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',179,'work_ended','2026-01-05 09:02:56.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000006c", "what": {"loupe_message": "work.roll-back", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-00000000005d", "state": "succeeded"}'),
('1',180,'work_queued','2026-01-05 09:02:57.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000006f", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-00000000006e"}'),
('1',181,'session_run_again','2026-01-05 09:02:57.000000','person','1','owner',NULL,NULL,'{"session_id": "00000000-0000-4000-8000-00000000005d"}'),
('1',182,'work_claimed','2026-01-05 09:02:57.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000006f", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": null, "name": "laptop"}'),
('1',183,'run_reported','2026-01-05 09:02:57.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000006f", "card_id": "11", "state": "preparing", "session_id": "00000000-0000-4000-8000-00000000006e"}'),
('1',184,'work_started','2026-01-05 09:02:57.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000006f", "card_id": "11"}'),
('1',185,'run_reported','2026-01-05 09:02:58.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000006f", "card_id": "11", "state": "succeeded", "session_id": "00000000-0000-4000-8000-00000000006e"}'),
('1',186,'work_ended','2026-01-05 09:02:58.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000006f", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-00000000006e", "state": "succeeded"}'),
('1',187,'bridge_changed','2026-01-05 09:02:58.000000','loupe',NULL,'Loupe',NULL,NULL,'{"name": "laptop"}'),
('1',188,'shown_to_readers','2026-01-05 09:02:59.000000','person','1','owner',NULL,NULL,'{}'),
('1',189,'hidden_from_readers','2026-01-05 09:03:00.000000','person','1','owner',NULL,NULL,'{}'),
('1',190,'shown_to_readers','2026-01-05 09:03:01.000000','person','1','owner',NULL,NULL,'{}'),
('1',191,'work_queued','2026-01-05 09:03:02.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000075", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-000000000074"}'),
('1',192,'work_claimed','2026-01-05 09:03:02.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000075", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": null, "name": "laptop"}'),
('1',193,'run_reported','2026-01-05 09:03:02.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000075", "card_id": "12", "state": "preparing", "session_id": "00000000-0000-4000-8000-000000000074"}'),
('1',194,'work_started','2026-01-05 09:03:02.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000075", "card_id": "12"}'),
('1',195,'ask_opened','2026-01-05 09:03:03.000000','worker','1','implement worker on laptop',NULL,'00000000-0000-4000-8000-000000000077','{}'),
('1',196,'item_opened','2026-01-05 09:03:03.000000','worker','1','implement worker on laptop','00000000-0000-4000-8000-000000000078',NULL,'{"number": 28, "title": "Which format?", "linked": true, "has_deadline": false}'),
('1',197,'run_reported','2026-01-05 09:03:04.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000075", "card_id": "12", "state": "waiting-for-person", "session_id": "00000000-0000-4000-8000-000000000074"}'),
('1',198,'work_ended','2026-01-05 09:03:04.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000075", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-000000000074", "state": "waiting-for-person"}'),
('1',199,'work_queued','2026-01-05 09:03:05.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000007d", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-00000000007c"}'),
('1',200,'work_claimed','2026-01-05 09:03:05.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000007d", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": null, "name": "laptop"}'),
('1',201,'run_reported','2026-01-05 09:03:05.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000007d", "card_id": "12", "state": "preparing", "session_id": "00000000-0000-4000-8000-00000000007c"}'),
('1',202,'work_started','2026-01-05 09:03:05.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000007d", "card_id": "12"}'),
('1',203,'ask_opened','2026-01-05 09:03:05.000000','worker','1','implement worker on laptop',NULL,'00000000-0000-4000-8000-00000000007f','{}'),
('1',204,'item_joined','2026-01-05 09:03:05.000000','worker','1','implement worker on laptop','00000000-0000-4000-8000-000000000078','00000000-0000-4000-8000-00000000007f','{"number": 28, "title": "Which format?"}'),
('1',205,'run_reported','2026-01-05 09:03:06.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000007d", "card_id": "12", "state": "succeeded", "session_id": "00000000-0000-4000-8000-00000000007c"}'),
('1',206,'work_ended','2026-01-05 09:03:06.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000007d", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-00000000007c", "state": "succeeded"}'),
('1',207,'item_closed','2026-01-05 09:03:07.000000','agent','1','test agent','00000000-0000-4000-8000-000000000078',NULL,'{"number": 28, "title": "Which format?", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
('1',208,'ask_closed','2026-01-05 09:03:07.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000077','{"session_id": "00000000-0000-4000-8000-000000000074"}'),
('1',209,'ask_closed','2026-01-05 09:03:07.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000007f','{"session_id": "00000000-0000-4000-8000-00000000007c"}'),
('1',210,'work_queued','2026-01-05 09:03:07.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000083", "what": {"loupe_message": "work.resume", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-000000000074"}'),
('1',211,'resume_skipped','2026-01-05 09:03:07.000000','loupe',NULL,'Loupe',NULL,NULL,'{"text": {"loupe_message": "work.resume-skipped", "session": "00000000-0000-4000-8000-00000000007c", "first": "00000000-0000-4000-8000-000000000074"}}'),
('1',212,'switches_saved','2026-01-05 09:03:07.000000','agent','1','test agent',NULL,NULL,'{"off": ["run_blocked", "run_gave_up"]}'),
('1',213,'work_claimed','2026-01-05 09:03:07.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000083", "what": {"loupe_message": "work.resume", "entry": "implement"}, "session_id": null, "name": "laptop"}'),
('1',214,'run_reported','2026-01-05 09:03:07.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000083", "card_id": "12", "state": "preparing", "session_id": "00000000-0000-4000-8000-000000000074"}'),
('1',215,'work_started','2026-01-05 09:03:07.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000083", "card_id": "12"}'),
('1',216,'run_reported','2026-01-05 09:03:08.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000083", "card_id": "12", "state": "failed", "session_id": "00000000-0000-4000-8000-000000000074"}'),
('1',217,'work_ended','2026-01-05 09:03:08.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000083", "what": {"loupe_message": "work.resume", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-000000000074", "state": "failed"}'),
('1',218,'ask_opened','2026-01-05 09:03:08.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000088','{}'),
('1',219,'item_opened','2026-01-05 09:03:08.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000089',NULL,'{"number": 29, "title": {"loupe_message": "one-line", "text": {"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "worker", "kind": "implement"}, {"loupe_message": "run.not-resumed"}]}, "length": 255}, "linked": false, "has_deadline": false}'),
('1',220,'ask_closed','2026-01-05 09:03:08.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000088','{"session_id": null}'),
('1',221,'switches_saved','2026-01-05 09:03:08.000000','agent','1','test agent',NULL,NULL,'{"off": ["run_gave_up"]}'),
('1',222,'ask_opened','2026-01-05 09:03:08.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-00000000008c','{}'),
('1',223,'item_opened','2026-01-05 09:03:08.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-00000000008d',NULL,'{"number": 30, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#12", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.not-resumed"}, "heading": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Shared"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',224,'item_closed','2026-01-05 09:03:08.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-00000000008d',NULL,'{"number": 30, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#12", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.not-resumed"}, "heading": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Shared"}, "length": 255}, "state": "obsolete", "item_kind": "wait", "decision": null, "aborts_session": null}'),
('1',225,'ask_closed','2026-01-05 09:03:08.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-00000000008c','{"session_id": null}'),
('1',226,'bridge_changed','2026-01-05 09:03:08.000000','loupe',NULL,'Loupe',NULL,NULL,'{"name": "laptop"}'),
('1',227,'work_queued','2026-01-05 09:03:09.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000091", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-000000000090"}'),
('1',228,'work_claimed','2026-01-05 09:03:09.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000091", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": null, "name": "laptop"}'),
('1',229,'run_reported','2026-01-05 09:03:09.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000091", "card_id": "13", "state": "preparing", "session_id": "00000000-0000-4000-8000-000000000090"}'),
('1',230,'work_started','2026-01-05 09:03:09.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000091", "card_id": "13"}'),
('1',231,'ask_opened','2026-01-05 09:03:10.000000','worker','1','implement worker on laptop',NULL,'00000000-0000-4000-8000-000000000093','{}'),
('1',232,'item_opened','2026-01-05 09:03:10.000000','worker','1','implement worker on laptop','00000000-0000-4000-8000-000000000094',NULL,'{"number": 31, "title": "Publish the release notes", "linked": true, "has_deadline": false}'),
('1',233,'ask_closed','2026-01-05 09:03:10.000000','worker','1','implement worker on laptop',NULL,'00000000-0000-4000-8000-000000000093','{"session_id": "00000000-0000-4000-8000-000000000090"}'),
('1',234,'run_reported','2026-01-05 09:03:11.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000091", "card_id": "13", "state": "succeeded", "session_id": "00000000-0000-4000-8000-000000000090"}'),
('1',235,'work_ended','2026-01-05 09:03:11.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000091", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-000000000090", "state": "succeeded"}'),
('1',236,'work_queued','2026-01-05 09:03:11.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000098", "what": {"loupe_message": "work.add-entry", "entry": "lint"}, "session_id": null}'),
('1',237,'action_taken','2026-01-05 09:03:11.000000','person','1','owner','00000000-0000-4000-8000-000000000094',NULL,'{"number": 31, "title": "Publish the release notes", "card_id": "13", "label": {"loupe_message": "action.add-entry"}}'),
('1',238,'work_claimed','2026-01-05 09:03:11.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000098", "what": {"loupe_message": "work.add-entry", "entry": "lint"}, "session_id": null, "name": "laptop"}'),
('1',239,'work_ended','2026-01-05 09:03:12.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000098", "what": {"loupe_message": "work.add-entry", "entry": "lint"}, "session_id": null, "state": "refused"}'),
('1',240,'work_queued','2026-01-05 09:03:12.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000009b", "what": {"loupe_message": "work.command", "entry": "design-export"}, "session_id": null}'),
('1',241,'action_taken','2026-01-05 09:03:12.000000','person','1','owner','00000000-0000-4000-8000-000000000094',NULL,'{"number": 31, "title": "Publish the release notes", "card_id": "13", "label": {"loupe_message": "action.run-command", "entry": "design-export", "branch": "main"}}'),
('1',242,'work_claimed','2026-01-05 09:03:12.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000009b", "what": {"loupe_message": "work.command", "entry": "design-export"}, "session_id": null, "name": "laptop"}'),
('1',243,'work_started','2026-01-05 09:03:12.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000009b", "card_id": "13"}'),
('1',244,'log_grew','2026-01-05 09:03:12.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000009b"}'),
('1',245,'stop_wanted','2026-01-05 09:03:13.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000009b", "what": {"loupe_message": "work.command", "entry": "design-export"}, "session_id": null}'),
('1',246,'work_ended','2026-01-05 09:03:14.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000009b", "what": {"loupe_message": "work.command", "entry": "design-export"}, "session_id": null, "state": "succeeded"}'),
('1',247,'item_closed','2026-01-05 09:03:14.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000094',NULL,'{"number": 31, "title": "Publish the release notes", "state": "done", "item_kind": "todo", "decision": null, "aborts_session": null}'),
('1',248,'work_queued','2026-01-05 09:03:15.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000a2", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-0000000000a1"}'),
('1',249,'work_claimed','2026-01-05 09:03:15.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000a2", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": null, "name": "laptop"}'),
('1',250,'run_reported','2026-01-05 09:03:15.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-0000000000a2", "card_id": "14", "state": "preparing", "session_id": "00000000-0000-4000-8000-0000000000a1"}'),
('1',251,'work_started','2026-01-05 09:03:15.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000a2", "card_id": "14"}'),
('1',252,'run_reported','2026-01-05 09:03:16.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-0000000000a2", "card_id": "14", "state": "blocked", "session_id": "00000000-0000-4000-8000-0000000000a1"}'),
('1',253,'work_ended','2026-01-05 09:03:16.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000a2", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-0000000000a1", "state": "blocked"}'),
('1',254,'ask_opened','2026-01-05 09:03:16.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-0000000000a5','{}'),
('1',255,'item_opened','2026-01-05 09:03:16.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-0000000000a6',NULL,'{"number": 32, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#14", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',256,'session_resumed','2026-01-05 09:03:17.000000','person','1','owner',NULL,NULL,'{"session_id": "00000000-0000-4000-8000-0000000000a1"}'),
('1',257,'work_queued','2026-01-05 09:03:17.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000a8", "what": {"loupe_message": "work.resume", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-0000000000a1"}'),
('1',258,'action_taken','2026-01-05 09:03:17.000000','person','1','owner','00000000-0000-4000-8000-0000000000a6',NULL,'{"number": 32, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#14", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "card_id": null, "label": {"loupe_message": "action.resume-run"}}'),
('1',259,'work_ended','2026-01-05 09:03:18.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000a8", "what": {"loupe_message": "work.resume", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-0000000000a1", "state": "cancelled"}'),
('1',260,'work_queued','2026-01-05 09:03:19.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000ab", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-0000000000aa"}'),
('1',261,'action_taken','2026-01-05 09:03:19.000000','person','1','owner','00000000-0000-4000-8000-0000000000a6',NULL,'{"number": 32, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#14", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "card_id": "14", "label": {"loupe_message": "action.send-agent"}}'),
('1',262,'work_ended','2026-01-05 09:03:20.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000ab", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-0000000000aa", "state": "cancelled"}'),
('1',263,'work_queued','2026-01-05 09:03:21.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000ae", "what": {"loupe_message": "work.session", "entry": "session"}, "session_id": null}'),
('1',264,'action_taken','2026-01-05 09:03:21.000000','person','1','owner','00000000-0000-4000-8000-0000000000a6',NULL,'{"number": 32, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#14", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "card_id": "14", "label": {"loupe_message": "action.start-session"}}'),
('1',265,'work_ended','2026-01-05 09:05:21.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000ae", "what": {"loupe_message": "work.session", "entry": "session"}, "session_id": null, "state": "expired"}'),
('1',266,'work_queued','2026-01-05 09:05:22.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000b1", "what": {"loupe_message": "work.session", "entry": "session"}, "session_id": null}'),
('1',267,'action_taken','2026-01-05 09:05:22.000000','person','1','owner','00000000-0000-4000-8000-0000000000a6',NULL,'{"number": 32, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#14", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "card_id": "14", "label": {"loupe_message": "action.start-session"}}'),
('1',268,'work_claimed','2026-01-05 09:05:22.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000b1", "what": {"loupe_message": "work.session", "entry": "session"}, "session_id": null, "name": "laptop"}'),
('1',269,'work_ended','2026-01-05 09:05:23.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000b1", "what": {"loupe_message": "work.session", "entry": "session"}, "session_id": "00000000-0000-4000-8000-0000000000b4", "state": "succeeded"}'),
('1',270,'work_queued','2026-01-05 09:05:24.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000b8", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-0000000000b7"}'),
('1',271,'work_claimed','2026-01-05 09:05:24.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000b8", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": null, "name": "laptop"}'),
('1',272,'run_reported','2026-01-05 09:05:24.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-0000000000b8", "card_id": "15", "state": "preparing", "session_id": "00000000-0000-4000-8000-0000000000b7"}'),
('1',273,'work_started','2026-01-05 09:05:24.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000b8", "card_id": "15"}'),
('1',274,'transcript_grew','2026-01-05 09:05:24.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-0000000000b8"}'),
('1',275,'run_reported','2026-01-05 09:05:25.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-0000000000b8", "card_id": "15", "state": "succeeded", "session_id": "00000000-0000-4000-8000-0000000000b7"}'),
('1',276,'work_ended','2026-01-05 09:05:25.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000b8", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-0000000000b7", "state": "succeeded"}'),
('1',277,'ask_opened','2026-01-05 09:05:25.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-0000000000bd','{}'),
('1',278,'item_opened','2026-01-05 09:05:25.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-0000000000be',NULL,'{"number": 33, "title": {"loupe_message": "one-line", "text": {"loupe_message": "notice.refused", "worker": {"loupe_message": "worker", "kind": "implement"}, "count": 1, "card": "#15 Refused"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',279,'ask_closed','2026-01-05 09:05:25.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-0000000000bd','{"session_id": null}'),
('1',280,'work_queued','2026-01-05 09:05:26.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000c1", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-0000000000c0"}'),
('1',281,'work_claimed','2026-01-05 09:05:26.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000c1", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": null, "name": "laptop"}'),
('1',282,'run_reported','2026-01-05 09:05:26.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-0000000000c1", "card_id": "16", "state": "preparing", "session_id": "00000000-0000-4000-8000-0000000000c0"}'),
('1',283,'work_started','2026-01-05 09:05:26.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000c1", "card_id": "16"}'),
('1',284,'work_queued','2026-01-05 09:05:26.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000c6", "what": {"loupe_message": "work.stage", "entry": "translate"}, "session_id": "00000000-0000-4000-8000-0000000000c5"}'),
('1',285,'run_reported','2026-01-05 09:08:57.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-0000000000c1", "card_id": "16", "state": "lost", "session_id": "00000000-0000-4000-8000-0000000000c0"}'),
('1',286,'work_ended','2026-01-05 09:08:57.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000c1", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-0000000000c0", "state": "lost"}'),
('1',287,'ask_opened','2026-01-05 09:08:57.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-0000000000c8','{}'),
('1',288,'item_opened','2026-01-05 09:08:57.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-0000000000c9',NULL,'{"number": 34, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#16", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "heading": "Its bridge stopped sending heartbeats"}, "title": "Lost"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',289,'ask_opened','2026-01-05 09:18:57.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-0000000000ca','{}'),
('1',290,'item_opened','2026-01-05 09:18:57.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-0000000000cb',NULL,'{"number": 35, "title": {"loupe_message": "notice.no-bridge"}, "linked": true, "has_deadline": false}'),
('1',291,'ask_closed','2026-01-05 09:18:57.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-0000000000ca','{"session_id": null}'),
('1',292,'work_ended','2026-01-05 09:18:58.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000c6", "what": {"loupe_message": "work.stage", "entry": "translate"}, "session_id": "00000000-0000-4000-8000-0000000000c5", "state": "cancelled"}'),
('1',293,'bridge_changed','2026-01-05 11:18:58.000000','loupe',NULL,'Loupe',NULL,NULL,'{"name": "laptop"}'),
('1',294,'item_closed','2026-01-05 11:18:58.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-0000000000cb',NULL,'{"number": 35, "title": {"loupe_message": "notice.no-bridge"}, "state": "obsolete", "item_kind": "notice", "decision": null, "aborts_session": null}'),
('1',295,'item_replied','2026-01-05 11:18:59.000000','person','1','owner','00000000-0000-4000-8000-000000000008',NULL,'{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
('1',296,'bridge_changed','2026-01-05 12:27:14.000000','loupe',NULL,'Loupe',NULL,NULL,'{"name": "laptop"}'),
('1',297,'pilot_set','2026-01-05 12:27:14.000000','person','1','owner',NULL,NULL,'{"did": {"loupe_message": "pilot.on"}}'),
('1',298,'pilot_set','2026-01-05 12:27:14.000000','person','1','owner',NULL,NULL,'{"did": {"loupe_message": "pilot.saved"}}'),
('1',299,'pilot_set','2026-01-05 12:27:14.000000','person','1','owner',NULL,NULL,'{"did": {"loupe_message": "pilot.session-on"}}'),
('1',300,'pilot_set','2026-01-05 12:27:14.000000','person','1','owner',NULL,NULL,'{"did": {"loupe_message": "pilot.session-on"}}'),
('1',301,'quick_replies_saved','2026-01-05 12:27:14.000000','person','1','owner',NULL,NULL,'{}'),
('1',302,'quick_replies_saved','2026-01-05 12:27:14.000000','person','1','owner',NULL,NULL,'{}'),
('1',303,'ask_opened','2026-01-05 12:27:14.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000dd','{}'),
('1',304,'item_opened','2026-01-05 12:27:14.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000de',NULL,'{"number": 36, "title": "Question 1", "linked": false, "has_deadline": false}'),
('1',305,'pilot_noted','2026-01-05 12:27:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000de',NULL,'{}'),
('1',306,'pilot_noted','2026-01-05 12:27:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000de',NULL,'{}'),
('1',307,'pilot_noted','2026-01-05 12:27:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000de',NULL,'{}'),
('1',308,'pilot_noted','2026-01-05 12:27:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000de',NULL,'{}'),
('1',309,'item_closed','2026-01-05 12:27:14.000000','person','1','owner','00000000-0000-4000-8000-0000000000de',NULL,'{"number": 36, "title": "Question 1", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
('1',310,'ask_closed','2026-01-05 12:27:14.000000','person','1','owner',NULL,'00000000-0000-4000-8000-0000000000dd','{"session_id": "session"}'),
('1',311,'pilot_noted','2026-01-05 12:27:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000de',NULL,'{}'),
('1',312,'pilot_set','2026-01-05 12:27:14.000000','person','1','owner',NULL,NULL,'{"did": {"loupe_message": "pilot.saved"}}'),
('1',313,'ask_opened','2026-01-05 12:27:14.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000e1','{}'),
('1',314,'item_opened','2026-01-05 12:27:14.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000e2',NULL,'{"number": 37, "title": "Question 2", "linked": false, "has_deadline": false}'),
('1',315,'pilot_noted','2026-01-05 12:27:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000e2',NULL,'{}'),
('1',316,'pilot_noted','2026-01-05 12:27:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000e2',NULL,'{}'),
('1',317,'pilot_noted','2026-01-05 12:27:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000e2',NULL,'{}'),
('1',318,'pilot_noted','2026-01-05 12:27:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000e2',NULL,'{}'),
('1',319,'item_closed','2026-01-05 12:27:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000e2',NULL,'{"number": 37, "title": "Question 2", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
('1',320,'ask_closed','2026-01-05 12:27:14.000000','pilot',NULL,'The pilot',NULL,'00000000-0000-4000-8000-0000000000e1','{"session_id": "session"}'),
('1',321,'ask_opened','2026-01-05 12:29:14.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000e5','{}'),
('1',322,'item_opened','2026-01-05 12:29:14.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000e6',NULL,'{"number": 38, "title": "Hidden", "linked": false, "has_deadline": false}'),
('1',323,'ask_closed','2026-01-05 12:29:14.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000e5','{"session_id": "session"}'),
('1',324,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000e6',NULL,'{}'),
('1',325,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000e6',NULL,'{}'),
('1',326,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000e6',NULL,'{}'),
('1',327,'hidden','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000e6',NULL,'{"number": 38, "title": "Hidden"}'),
('1',328,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000e6',NULL,'{}'),
('1',329,'ask_opened','2026-01-05 12:29:14.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000e9','{}'),
('1',330,'item_opened','2026-01-05 12:29:14.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000ea',NULL,'{"number": 39, "title": "Archived", "linked": false, "has_deadline": false}'),
('1',331,'ask_closed','2026-01-05 12:29:14.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000e9','{"session_id": "session"}'),
('1',332,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000ea',NULL,'{}'),
('1',333,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000ea',NULL,'{}'),
('1',334,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000ea',NULL,'{}'),
('1',335,'archived','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000ea',NULL,'{"number": 39, "title": "Archived"}'),
('1',336,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000ea',NULL,'{}'),
('1',337,'ask_opened','2026-01-05 12:29:14.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000ed','{}'),
('1',338,'item_opened','2026-01-05 12:29:14.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000ee',NULL,'{"number": 40, "title": "Question 3", "linked": false, "has_deadline": false}'),
('1',339,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000ee',NULL,'{}'),
('1',340,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000ee',NULL,'{}'),
('1',341,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000ee',NULL,'{}'),
('1',342,'snoozed','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000ee',NULL,'{"number": 40, "title": "Question 3", "until": "2026-01-05T13:29:14+00:00"}'),
('1',343,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000ee',NULL,'{}'),
('1',344,'pilot_noted','2026-01-05 12:29:14.000000','person','1','owner','00000000-0000-4000-8000-0000000000ee',NULL,'{}'),
('1',345,'brought_back','2026-01-05 12:29:14.000000','person','1','owner','00000000-0000-4000-8000-0000000000ee',NULL,'{"number": 40, "title": "Question 3"}'),
('1',346,'item_opened','2026-01-05 12:29:14.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000f1',NULL,'{"number": 41, "title": "Question 4", "linked": false, "has_deadline": false}'),
('1',347,'ask_extended','2026-01-05 12:29:14.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000ed','{"newly_blocking": []}'),
('1',348,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000f1',NULL,'{}'),
('1',349,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000f1',NULL,'{}'),
('1',350,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000f1',NULL,'{}'),
('1',351,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000f1',NULL,'{}'),
('1',352,'item_replied','2026-01-05 12:29:14.000000','person','1','owner','00000000-0000-4000-8000-0000000000f1',NULL,'{"number": 41, "title": "Question 4"}'),
('1',353,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000f1',NULL,'{}'),
('1',354,'pilot_noted','2026-01-05 12:29:14.000000','person','1','owner','00000000-0000-4000-8000-0000000000ee',NULL,'{}'),
('1',355,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000ee',NULL,'{}'),
('1',356,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000ee',NULL,'{}'),
('1',357,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000ee',NULL,'{}'),
('1',358,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000ee',NULL,'{}'),
('1',359,'item_opened','2026-01-05 12:29:14.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000f6',NULL,'{"number": 42, "title": "Question 5", "linked": false, "has_deadline": false}'),
('1',360,'ask_extended','2026-01-05 12:29:14.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000ed','{"newly_blocking": []}'),
('1',361,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000f6',NULL,'{}'),
('1',362,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000f6',NULL,'{}'),
('1',363,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000f6',NULL,'{}'),
('1',364,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000f6',NULL,'{}'),
('1',365,'pilot_set','2026-01-05 12:29:14.000000','person','1','owner',NULL,NULL,'{"did": {"loupe_message": "pilot.saved"}}'),
('1',366,'item_opened','2026-01-05 12:29:14.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000f9',NULL,'{"number": 43, "title": "Over the cap", "linked": false, "has_deadline": false}'),
('1',367,'ask_extended','2026-01-05 12:29:14.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000ed','{"newly_blocking": []}'),
('1',368,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000f9',NULL,'{}'),
('1',369,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000f9',NULL,'{}'),
('1',370,'pilot_set','2026-01-05 12:29:14.000000','person','1','owner',NULL,NULL,'{"did": {"loupe_message": "pilot.saved"}}'),
('1',371,'item_opened','2026-01-05 12:29:14.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000fc',NULL,'{"number": 44, "title": "Question 6", "linked": false, "has_deadline": false}'),
('1',372,'ask_extended','2026-01-05 12:29:14.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000ed','{"newly_blocking": []}'),
('1',373,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000fc',NULL,'{}'),
('1',374,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000fc',NULL,'{}'),
('1',375,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000fc',NULL,'{}'),
('1',376,'pilot_noted','2026-01-05 12:29:14.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000fc',NULL,'{}'),
('1',377,'github_saved','2026-01-05 12:29:15.000000','person','1','owner',NULL,NULL,'{"commands": "on"}'),
('1',378,'ask_opened','2026-01-05 12:29:15.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000100','{}'),
('1',379,'item_opened','2026-01-05 12:29:15.000000','agent','1','test agent','00000000-0000-4000-8000-000000000101',NULL,'{"number": 45, "title": "Merge it", "linked": true, "has_deadline": true}'),
('1',380,'item_closed','2026-01-05 12:30:20.000000','person',NULL,'@reviewer on GitHub','00000000-0000-4000-8000-000000000101',NULL,'{"number": 45, "title": "Merge it", "state": "answered", "item_kind": "approval", "decision": "approved", "aborts_session": null}'),
('1',381,'ask_closed','2026-01-05 12:30:20.000000','person',NULL,'@reviewer on GitHub',NULL,'00000000-0000-4000-8000-000000000100','{"session_id": "merging"}'),
('1',382,'ask_opened','2026-01-05 12:30:20.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000103','{}'),
('1',383,'item_opened','2026-01-05 12:30:20.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000104',NULL,'{"number": 46, "title": {"loupe_message": "notice.github"}, "linked": false, "has_deadline": false}'),
('1',384,'ask_closed','2026-01-05 12:30:20.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000103','{"session_id": null}'),
('1',385,'ask_opened','2026-01-05 12:30:20.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000106','{}'),
('1',386,'item_opened','2026-01-05 12:30:20.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000107',NULL,'{"number": 47, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#18", "headline": {"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}}, "title": "On GitHub"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',387,'item_revised','2026-01-05 12:31:20.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000104',NULL,'{"number": 46, "title": {"loupe_message": "notice.github"}, "revision": 2, "unlinked": [], "has_deadline": false}'),
('1',388,'destination_added','2026-01-05 12:46:20.000000','person','1','owner',NULL,NULL,'{"name": "JSON", "destination_kind": "notification"}'),
('1',389,'destination_removed','2026-01-05 12:46:20.000000','person','1','owner',NULL,NULL,'{"name": "JSON", "destination_kind": "notification"}'),
('1',390,'destination_added','2026-01-05 12:46:20.000000','person','1','owner',NULL,NULL,'{"name": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "destination_kind": "notification"}'),
('1',391,'ask_opened','2026-01-05 12:46:21.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000010c','{}'),
('1',392,'item_opened','2026-01-05 12:46:21.000000','agent','1','test agent','00000000-0000-4000-8000-00000000010d',NULL,'{"number": 48, "title": "Rings", "linked": false, "has_deadline": false}'),
('1',393,'item_opened','2026-01-05 12:46:21.000000','agent','1','test agent','00000000-0000-4000-8000-00000000010e',NULL,'{"number": 49, "title": "For the digest", "linked": false, "has_deadline": false}'),
('1',394,'destination_added','2026-01-05 12:46:22.000000','person','1','owner',NULL,NULL,'{"name": "service.invalid", "destination_kind": "webhook"}'),
('1',395,'item_replied','2026-01-05 12:46:23.000000','person','1','owner','00000000-0000-4000-8000-000000000008',NULL,'{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
('1',396,'destination_added','2026-01-05 12:46:24.000000','person','1','owner',NULL,NULL,'{"name": "service.invalid 2", "destination_kind": "webhook"}'),
('1',397,'item_replied','2026-01-05 12:46:25.000000','person','1','owner','00000000-0000-4000-8000-000000000008',NULL,'{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
('1',398,'hours_saved','2026-01-05 12:46:25.000000','person','1','owner',NULL,NULL,'{}'),
('1',399,'bridge_changed','2026-01-05 12:46:25.000000','loupe',NULL,'Loupe',NULL,NULL,'{"name": "laptop"}'),
('1',400,'ask_opened','2026-01-05 12:46:25.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000116','{}'),
('1',401,'item_opened','2026-01-05 12:46:25.000000','agent','1','test agent','00000000-0000-4000-8000-000000000117',NULL,'{"number": 50, "title": "Snoozed", "linked": false, "has_deadline": false}'),
('1',402,'snoozed','2026-01-05 12:46:26.000000','person','1','owner','00000000-0000-4000-8000-000000000117','00000000-0000-4000-8000-000000000116','{"number": 50, "title": "Snoozed", "until": "2026-01-05T13:46:26+00:00"}'),
('1',403,'woken','2026-01-05 12:46:27.000000','person','1','owner','00000000-0000-4000-8000-000000000117','00000000-0000-4000-8000-000000000116','{"number": 50, "title": "Snoozed", "until": null}'),
('1',404,'snoozed','2026-01-05 12:46:28.000000','person','1','owner','00000000-0000-4000-8000-000000000117','00000000-0000-4000-8000-000000000116','{"number": 50, "title": "Snoozed", "until": "2026-01-06T09:00:00+00:00"}'),
('1',405,'ask_opened','2026-01-05 12:46:28.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000118','{}'),
('1',406,'item_opened','2026-01-05 12:46:28.000000','agent','1','test agent','00000000-0000-4000-8000-000000000119',NULL,'{"number": 51, "title": "Merge", "linked": false, "has_deadline": true}'),
('1',407,'ask_opened','2026-01-05 12:46:28.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000011a','{}'),
('1',408,'item_opened','2026-01-05 12:46:28.000000','agent','1','test agent','00000000-0000-4000-8000-00000000011b',NULL,'{"number": 52, "title": "Still open", "linked": false, "has_deadline": false}'),
('1',409,'item_opened','2026-01-05 12:46:28.000000','agent','1','test agent','00000000-0000-4000-8000-00000000011c',NULL,'{"number": 53, "title": "Question 7", "linked": false, "has_deadline": false}'),
('1',410,'ask_extended','2026-01-05 12:46:28.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000ed','{"newly_blocking": []}'),
('1',411,'pilot_noted','2026-01-05 12:46:28.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-00000000011c',NULL,'{}'),
('1',412,'pilot_noted','2026-01-05 12:46:28.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-00000000011c',NULL,'{}'),
('1',413,'pilot_noted','2026-01-05 12:46:28.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-00000000011c',NULL,'{}'),
('1',414,'pilot_noted','2026-01-05 12:46:28.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-00000000011c',NULL,'{}'),
('1',415,'work_queued','2026-01-05 12:46:29.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000124", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-000000000123"}'),
('1',416,'work_claimed','2026-01-05 12:46:29.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000124", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": null, "name": "laptop"}'),
('1',417,'run_reported','2026-01-05 12:46:29.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000124", "card_id": "19", "state": "preparing", "session_id": "00000000-0000-4000-8000-000000000123"}'),
('1',418,'work_started','2026-01-05 12:46:29.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000124", "card_id": "19"}'),
('1',419,'ask_opened','2026-01-05 12:46:30.000000','worker','1','implement worker on laptop',NULL,'00000000-0000-4000-8000-000000000126','{}'),
('1',420,'item_opened','2026-01-05 12:46:30.000000','worker','1','implement worker on laptop','00000000-0000-4000-8000-000000000127',NULL,'{"number": 54, "title": "Which format?", "linked": true, "has_deadline": false}'),
('1',421,'run_reported','2026-01-05 12:46:31.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000124", "card_id": "19", "state": "waiting-for-person", "session_id": "00000000-0000-4000-8000-000000000123"}'),
('1',422,'work_ended','2026-01-05 12:46:31.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000124", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-000000000123", "state": "waiting-for-person"}'),
('1',423,'work_queued','2026-01-05 12:46:32.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000012c", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-00000000012b"}'),
('1',424,'work_claimed','2026-01-05 12:46:32.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000012c", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": null, "name": "laptop"}'),
('1',425,'run_reported','2026-01-05 12:46:32.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000012c", "card_id": "19", "state": "preparing", "session_id": "00000000-0000-4000-8000-00000000012b"}'),
('1',426,'work_started','2026-01-05 12:46:32.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000012c", "card_id": "19"}'),
('1',427,'ask_opened','2026-01-05 12:46:32.000000','worker','1','implement worker on laptop',NULL,'00000000-0000-4000-8000-00000000012e','{}'),
('1',428,'item_joined','2026-01-05 12:46:32.000000','worker','1','implement worker on laptop','00000000-0000-4000-8000-000000000127','00000000-0000-4000-8000-00000000012e','{"number": 54, "title": "Which format?"}'),
('1',429,'run_reported','2026-01-05 12:46:33.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000012c", "card_id": "19", "state": "succeeded", "session_id": "00000000-0000-4000-8000-00000000012b"}'),
('1',430,'work_ended','2026-01-05 12:46:33.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000012c", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-00000000012b", "state": "succeeded"}'),
('1',431,'work_queued','2026-01-05 12:46:34.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000134", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-000000000133"}'),
('1',432,'work_claimed','2026-01-05 12:46:34.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000134", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": null, "name": "laptop"}'),
('1',433,'run_reported','2026-01-05 12:46:34.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000134", "card_id": "20", "state": "preparing", "session_id": "00000000-0000-4000-8000-000000000133"}'),
('1',434,'work_started','2026-01-05 12:46:34.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000134", "card_id": "20"}'),
('1',435,'work_queued','2026-01-05 12:46:34.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000139", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-000000000138"}'),
('1',436,'work_claimed','2026-01-05 12:46:34.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000139", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": null, "name": "laptop"}'),
('1',437,'run_reported','2026-01-05 12:46:34.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000139", "card_id": "21", "state": "preparing", "session_id": "00000000-0000-4000-8000-000000000138"}'),
('1',438,'ask_opened','2026-01-05 12:46:34.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-00000000013c','{}'),
('1',439,'item_opened','2026-01-05 12:46:34.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-00000000013d',NULL,'{"number": 55, "title": "Plan it?", "linked": true, "has_deadline": false}'),
('1',440,'work_queued','2026-01-05 12:46:35.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000140", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-00000000013f"}'),
('1',441,'work_claimed','2026-01-05 12:46:35.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000140", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": null, "name": "laptop"}'),
('1',442,'run_reported','2026-01-05 12:46:35.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000140", "card_id": "23", "state": "preparing", "session_id": "00000000-0000-4000-8000-00000000013f"}'),
('1',443,'work_started','2026-01-05 12:46:35.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000140", "card_id": "23"}'),
('1',444,'item_closed','2026-01-05 12:48:36.000000','agent','1','test agent','00000000-0000-4000-8000-000000000127',NULL,'{"number": 54, "title": "Which format?", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
('1',445,'ask_closed','2026-01-05 12:48:36.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000126','{"session_id": "00000000-0000-4000-8000-000000000123"}'),
('1',446,'ask_closed','2026-01-05 12:48:36.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000012e','{"session_id": "00000000-0000-4000-8000-00000000012b"}'),
('1',447,'work_queued','2026-01-05 12:48:36.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000143", "what": {"loupe_message": "work.resume", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-000000000123"}'),
('1',448,'resume_skipped','2026-01-05 12:48:36.000000','loupe',NULL,'Loupe',NULL,NULL,'{"text": {"loupe_message": "work.resume-skipped", "session": "00000000-0000-4000-8000-00000000012b", "first": "00000000-0000-4000-8000-000000000123"}}'),
('1',449,'item_closed','2026-01-05 12:48:37.000000','agent','1','test agent','00000000-0000-4000-8000-00000000013d',NULL,'{"number": 55, "title": "Plan it?", "state": "answered", "item_kind": "workflow", "decision": null, "aborts_session": null}'),
('1',450,'ask_closed','2026-01-05 12:48:37.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000013c','{"session_id": null}'),
('1',451,'run_reported','2026-01-05 12:48:38.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000140", "card_id": "23", "state": "succeeded", "session_id": "00000000-0000-4000-8000-00000000013f"}'),
('1',452,'work_ended','2026-01-05 12:48:38.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000140", "what": {"loupe_message": "work.stage", "entry": "implement"}, "session_id": "00000000-0000-4000-8000-00000000013f", "state": "succeeded"}'),
('1',453,'ask_opened','2026-01-05 12:48:38.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000145','{}'),
('1',454,'item_opened','2026-01-05 12:48:38.000000','agent','1','test agent','00000000-0000-4000-8000-000000000146',NULL,'{"number": 56, "title": "Rings later", "linked": false, "has_deadline": false}'),
('1',455,'item_closed','2026-01-05 12:48:39.000000','agent','1','test agent','00000000-0000-4000-8000-000000000146',NULL,'{"number": 56, "title": "Rings later", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
('1',456,'ask_closed','2026-01-05 12:48:39.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000145','{"session_id": "last"}'),
('1',457,'run_reported','2026-01-05 12:48:40.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "the host''s own", "card_id": "22", "state": "succeeded", "session_id": "the host''s own"}'),
('1',458,'item_opened','2026-01-05 12:48:40.000000','agent','1','test agent','00000000-0000-4000-8000-000000000147',NULL,'{"number": 57, "title": "For the pilot", "linked": false, "has_deadline": false}'),
('1',459,'ask_extended','2026-01-05 12:48:40.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000ed','{"newly_blocking": []}'),
('1',460,'pilot_noted','2026-01-05 12:48:40.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-000000000147',NULL,'{}'),
('2',1,'token_created','2026-01-05 09:00:00.000000','person','6','The command line',NULL,NULL,'{"name": "test agent", "token_kind": "agent"}'),
('2',2,'ask_opened','2026-01-05 09:02:30.000000','agent','6','test agent',NULL,'00000000-0000-4000-8000-000000000033','{}'),
('2',3,'item_opened','2026-01-05 09:02:30.000000','agent','6','test agent','00000000-0000-4000-8000-000000000034',NULL,'{"number": 1, "title": "Welches Haus?", "linked": false, "has_deadline": false}'),
('2',4,'item_opened','2026-01-05 09:02:30.000000','agent','6','test agent','00000000-0000-4000-8000-000000000035',NULL,'{"number": 2, "title": "Rechnungen pr\u00fcfen", "linked": false, "has_deadline": false}');
CREATE TABLE loupe_inbox_job (
	id INTEGER NOT NULL,
	lane TEXT NOT NULL,
	kind TEXT NOT NULL,
	due_at DATETIME,
	claim TEXT,
	attempts INTEGER NOT NULL,
	error TEXT,
	track TEXT,
	arguments JSON NOT NULL,
	CONSTRAINT loupe_inbox_job_pk PRIMARY KEY (id)
);
INSERT INTO loupe_inbox_job VALUES
(1,'quick','expire','2026-01-08 09:02:28.000000',NULL,0,NULL,NULL,'{"project_id": "1", "item_id": "00000000-0000-4000-8000-000000000032"}'),
(2,'network','announce',NULL,NULL,12,'ExceptionGroup','signals 1','{"project_id": "1", "event": "item_replied", "item_id": "00000000-0000-4000-8000-000000000008"}'),
(4,'quick','wake','2026-01-05 13:29:14.000000',NULL,0,NULL,NULL,'{"project_id": "1"}'),
(6,'quick','pilot_send','2026-01-05 13:29:14.000000',NULL,0,NULL,NULL,'{"look_id": "00000000-0000-4000-8000-0000000000f2"}'),
(7,'quick','expire','2026-01-08 12:29:15.000000',NULL,0,NULL,NULL,'{"project_id": "1", "item_id": "00000000-0000-4000-8000-000000000101"}'),
(8,'network','webhook','2026-01-05 13:46:25.000000',NULL,0,NULL,'destination 00000000-0000-4000-8000-000000000113','{"destination_id": "00000000-0000-4000-8000-000000000113", "message": {"id": "msg_00000000000040008000000000000114", "body": "{\"type\":\"item.replied\",\"timestamp\":\"2026-01-05T12:46:25Z\",\"data\":{\"projectId\":\"1\",\"itemId\":\"00000000-0000-4000-8000-000000000008\",\"number\":1}}"}, "tries": 1}'),
(10,'quick','wake','2026-01-05 13:46:26.000000',NULL,0,NULL,NULL,'{"project_id": "1"}'),
(11,'quick','wake','2026-01-06 09:00:00.000000',NULL,0,NULL,NULL,'{"project_id": "1"}'),
(12,'quick','expire','2026-01-08 12:46:28.000000',NULL,0,NULL,NULL,'{"project_id": "1", "item_id": "00000000-0000-4000-8000-000000000119"}'),
(16,'quick','pilot_send','2026-01-05 15:46:28.000000',NULL,0,NULL,NULL,'{"look_id": "00000000-0000-4000-8000-00000000011d"}'),
(19,'network','ring','2026-01-05 12:46:30.000000',NULL,0,NULL,'destination 00000000-0000-4000-8000-00000000010b','{"destination_id": "00000000-0000-4000-8000-00000000010b", "ask_id": "00000000-0000-4000-8000-000000000126"}'),
(20,'network','ring','2026-01-05 12:46:34.000000',NULL,0,NULL,'destination 00000000-0000-4000-8000-00000000010b','{"destination_id": "00000000-0000-4000-8000-00000000010b", "ask_id": "00000000-0000-4000-8000-00000000013c"}'),
(21,'quick','recheck','2026-01-05 12:49:42.000000','00000000000040008000000000000149',1,NULL,NULL,'{"marks": [["1", "card", "23", ""]]}'),
(22,'sweep','sweep','2026-01-05 12:48:35.000000',NULL,0,NULL,NULL,'{}'),
(23,'sweep','tend_work','2026-01-05 12:48:35.000000',NULL,0,NULL,NULL,'{}'),
(24,'sweep','cut_digests','2026-01-05 12:48:35.000000',NULL,0,NULL,NULL,'{}'),
(25,'sweep','github_start','2026-01-05 12:48:35.000000',NULL,0,NULL,NULL,'{}'),
(26,'sweep','forget_results','2026-01-05 12:48:35.000000',NULL,0,NULL,NULL,'{}'),
(27,'sweep','prune','2026-01-05 12:48:35.000000',NULL,0,NULL,NULL,'{}'),
(28,'network','digest','2026-01-05 12:48:35.000000',NULL,0,NULL,'destination 00000000-0000-4000-8000-00000000010b','{"destination_id": "00000000-0000-4000-8000-00000000010b", "since": "2026-01-05T12:46:20+00:00", "until": "2026-01-05T12:48:35+00:00"}'),
(29,'network','github_poll','2026-01-05 12:48:35.000000',NULL,0,NULL,'github','{}'),
(30,'quick','recheck','2026-01-05 12:58:36.000000',NULL,0,NULL,NULL,'{"marks": [["1", "card", "19", ""]]}'),
(31,'quick','note_on_card','2026-01-05 12:48:36.000000',NULL,0,NULL,NULL,'{"project_id": "1", "card_id": "19", "text": "Session 00000000-0000-4000-8000-00000000012b was not resumed, because session 00000000-0000-4000-8000-000000000123 took the item first and one worker runs on a card at a time. You can resume it from the inbox''s Runs page."}'),
(32,'quick','workflow_option','2026-01-05 12:48:37.000000',NULL,0,NULL,NULL,'{"project_id": "1", "item_id": "00000000-0000-4000-8000-00000000013d", "action_id": "00000000-0000-4000-8000-000000000144"}'),
(33,'quick','recheck','2026-01-05 12:48:38.000000',NULL,0,NULL,NULL,'{"marks": [["1", "card", "23", ""]]}'),
(34,'quick','note_refused_calls','2026-01-05 12:48:38.000000',NULL,0,NULL,NULL,'{"project_id": "1", "card_id": "23", "run_id": "00000000-0000-4000-8000-000000000140"}'),
(35,'network','ring','2026-01-05 12:48:38.000000',NULL,0,NULL,'destination 00000000-0000-4000-8000-00000000010b','{"destination_id": "00000000-0000-4000-8000-00000000010b", "ask_id": "00000000-0000-4000-8000-000000000145"}'),
(36,'network','announce','2026-01-05 12:48:39.000000',NULL,0,NULL,'signals 1','{"project_id": "1", "event": "ask_closed", "ask_id": "00000000-0000-4000-8000-000000000145", "session_id": "last"}'),
(37,'quick','recheck','2026-01-05 12:48:40.000000',NULL,0,NULL,NULL,'{"marks": [["1", "card", "22", ""]]}'),
(38,'network','announce_run','2026-01-05 12:48:40.000000',NULL,0,NULL,'signals 1','{"project_id": "1", "run_id": "the host''s own", "card_id": "22", "state": "succeeded"}'),
(39,'network','pilot_look','2026-01-05 12:48:40.000000',NULL,0,NULL,'pilot 1','{"look_id": "00000000-0000-4000-8000-000000000148"}'),
(40,'network','github_read','2026-01-05 12:48:40.000000',NULL,0,NULL,'github','{}'),
(41,'quick','recheck','2026-01-05 12:48:40.000000',NULL,0,NULL,NULL,'{"marks": [["1", "card", "22", ""]]}'),
(42,'quick','recheck','2026-01-05 12:48:40.000000',NULL,0,NULL,NULL,'{"marks": [["1", "card-anywhere", "22", ""]]}'),
(43,'quick','recheck','2026-01-05 12:48:40.000000',NULL,0,NULL,NULL,'{"marks": [["1", "document", "1", ""]]}'),
(44,'quick','recheck','2026-01-05 12:48:40.000000',NULL,0,NULL,NULL,'{"marks": [["3", "project-deleted", "", ""]]}'),
(45,'quick','recheck','2026-01-05 12:48:40.000000',NULL,0,NULL,NULL,'{"marks": [["1", "card", "24", ""]]}'),
(46,'quick','recheck','2026-01-05 12:48:41.000000',NULL,0,NULL,NULL,'{"marks": [["1", "card-deleted", "24", "2026-01-05T12:48:41+00:00"], ["1", "card-anywhere", "24", ""]]}'),
(47,'sweep','reindex','2026-01-05 12:48:42.000000',NULL,0,NULL,NULL,'{"project_id": "2", "up_to": 1}');
CREATE INDEX loupe_inbox_job_due ON loupe_inbox_job (lane, due_at, id);
CREATE UNIQUE INDEX loupe_inbox_job_one_a_track ON loupe_inbox_job (track) WHERE claim IS NOT NULL;
CREATE TABLE loupe_inbox_routine (
	kind TEXT NOT NULL,
	due_at DATETIME NOT NULL,
	CONSTRAINT loupe_inbox_routine_pk PRIMARY KEY (kind)
);
INSERT INTO loupe_inbox_routine VALUES
('sweep','2026-01-05 13:03:35.000000'),
('tend_work','2026-01-05 12:48:50.000000'),
('cut_digests','2026-01-05 12:49:35.000000'),
('github_start','2026-01-05 12:49:35.000000'),
('forget_results','2026-01-05 13:48:35.000000'),
('prune','2026-01-06 12:48:35.000000');
CREATE TABLE loupe_inbox_flag (
	name TEXT NOT NULL,
	value INTEGER NOT NULL,
	CONSTRAINT loupe_inbox_flag_pk PRIMARY KEY (name)
);
INSERT INTO loupe_inbox_flag VALUES
('inbox.enabled',1),
('live_updates.enabled',0),
('inbox.session_prompt_max_length',3000),
('bridge.heartbeat_interval_seconds',45),
('pilot.enabled',1);
CREATE TABLE loupe_inbox_token (
	id TEXT NOT NULL,
	digest TEXT NOT NULL,
	kind TEXT NOT NULL,
	name TEXT NOT NULL,
	user_id TEXT NOT NULL,
	project_id TEXT,
	created_at DATETIME NOT NULL,
	revoked_at DATETIME,
	work_id TEXT,
	session_id TEXT,
	expires_at DATETIME, bridge_token_id TEXT,
	CONSTRAINT loupe_inbox_token_pk PRIMARY KEY (id),
	CONSTRAINT loupe_inbox_token_digest_uq UNIQUE (digest),
	CONSTRAINT loupe_inbox_token_work_id_uq UNIQUE (work_id)
);
INSERT INTO loupe_inbox_token VALUES
('000000000001','b78f0da2064a86fd0b0aff8c1283937a9ebcbae4eececdb0af332428796643bd','bridge','test agent','1',NULL,'2026-01-05 09:00:00.000000',NULL,NULL,NULL,NULL,NULL),
('000000000002','a182d488d6a8c759a566c802de7b4e0f813d05ab5873a15c58954b43727ad8e9','agent','test agent','1','1','2026-01-05 09:00:00.000000',NULL,NULL,NULL,NULL,NULL),
('000000000003','8862e16c44b2aa04eee9fbba779a311c6bf6b2d5ef32836d2bb147e24fa3dde4','agent','test agent','6','2','2026-01-05 09:00:00.000000',NULL,NULL,NULL,NULL,NULL),
('000000000004','8a3368f31f48c734199f36a5209ebc84589bb339c21c8ca5bfd1a1ea326419d6','worker','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;','1','1','2026-01-05 09:00:00.000000',NULL,NULL,NULL,NULL,NULL),
('000000000005','b9f14229de8c55dcc402298751707793a4ffeff7377cc38576e4d4038392efb0','worker','old','1','1','2026-01-05 09:00:00.000000','2026-01-05 09:00:00.000000',NULL,NULL,NULL,NULL),
('0000000000b5','c93b3235416a5de1a9427a1efa46fe4acabe33c83bef26aa897dac6fc7eb0c67','agent','session on laptop','1','1','2026-01-05 09:05:22.000000',NULL,'00000000-0000-4000-8000-0000000000b1','00000000-0000-4000-8000-0000000000b4','2026-01-05 21:05:22.000000','000000000001'),
('000000000135','3da9d7bafbb601416ec12eaaacdaef61e02663952343b22f6f127c77b77c9ed1','worker','implement worker on laptop','1','1','2026-01-05 12:46:34.000000',NULL,'00000000-0000-4000-8000-000000000134','00000000-0000-4000-8000-000000000133',NULL,'000000000001'),
('00000000013a','1e783e4b18422ed0a4db13f49c38c43c767b0db12f0077af5fd0761911f71ce4','worker','implement worker on laptop','1','1','2026-01-05 12:46:34.000000',NULL,'00000000-0000-4000-8000-000000000139','00000000-0000-4000-8000-000000000138',NULL,'000000000001');
CREATE TABLE loupe_inbox_first_result (
	id TEXT NOT NULL,
	project_id TEXT NOT NULL,
	arguments TEXT NOT NULL,
	created_at DATETIME NOT NULL,
	result BLOB NOT NULL,
	CONSTRAINT loupe_inbox_first_result_pk PRIMARY KEY (id)
);
INSERT INTO loupe_inbox_first_result VALUES
('06073cfd4e60abbb83ced07a3a740417','1','0e1ae50025ecc8802c11ef42b349d613','2026-01-05 09:02:20.000000',X'78014D50C14EC3300CFD152B172EED4A1142A812E2302E9CF8008450D69AD5CC8DABC6A19B10FF8ED38E091F1CE53DE7BDE77CBB0E5B8A24C1356EC4D051D8BBC20551744D48CC8563FC4236D6C743F9415354E3A7C4179E1487E7CE06AECF55E6B3BCCDED3EB77C5DEBE62E6BA76187936BEABA7069CACABDEAD854154BEBB997A815859D1CAB71924F6C3556F563F678A8EBEC8C231346D7BCBE59340AB89561C0A0672462CCCB2C79067F301F33C4A39ACB93842B854E407B8A7042DDC0D633C362F63E7B529849FB955E97821494D810840C40CB62064506025812F4BA8E5B70FEF7FA9262032F814F8BC0DF3F838DCA0C8C6A2124C15EC0F7E8BB8DFBF9050D27834B'),
('ebb6b65d72c974756e3616f0efd115ea','1','52f1cdea807442382137aaf04c7e245a','2026-01-05 09:02:21.000000',X'78014D50C14EC3300CFD152B172E5D4B2B0E5325C4615C38F10108A1AC356B36D7AE1A976E42FC3B4E3B267C7094F79CF79EF3ED5A6C420CC2AE7603721BF8E032C7A2E86A9E883247F88564AC8FA7CD6718A31A3F4E74E38362FFD2DAC0FDB536E9DC3CA4B64D2D5DD7AAB6497BEAF738BABAAC32378D49B9531DEAA220693C7512B508BC9773318C72C44663513E258FC7B24ACE3850C0E8EAB7778B161877D2F7C87A4522C6B4CC92A7F727F331433CABB93C0BDF29B402DA850817D41C769E0816B38FD907853968B7D2EB5230B10632042101D09098419600064B825ED7710B4EFF5EDF52E4F0CA745904FEFE196C546620540B21131C047C87BECDDDCF2F1154834F'),
('d108ba0adb686bffc6ca021cb289b35a','1','2d67714241a5cb302b7b93029cb4a257','2026-01-05 09:02:22.000000',X'78014D50CB4EC3400CFC156B2F5CF22094038A8438940B273E0021B44D4CE3D659475987B442FC3BDEA454F8E0D5CE7867C6FBED5A6C28920457BB01434B61EF321744D1D56162CE1CE317B2B13E1EF34F1AA31A3F4E7CE549B17F696DE0F652793AF3FBD41E524BD7B5EE7CD29EFA1D8EAEAE36999BC6A4DCA90E7559B2349E3B895A52D8C9A91C463960A3B1AC9E92C763B549CE38306174F5DBBB45A3805BE97B0C7A4122C6B4CC92A7F747F331433CA9B93C4BB8516805B4A30867D402B69E1916B38FD993C24CDAADF4BA144C41890D414800342C66902520802541AFEBB805E77FAFAF290A780D7C5E04FEFE196C546660540B2113EC057C87BE2DDCCF2F4113837A'),
('72f37c18219ee0c148e45c02d75ff541','1','89740175f96e6b92b7fea70313ddb378','2026-01-05 12:46:28.000000',X'78014D90C14EC3300C865FC5F2854BB752894950097118174E3C0042286B4D9BE1C655E3B24D8877C7EE06220747F97F27FFE77C614B4DCC5112D638526A63EAB0C0244A58A799B940A64F627343FE58BDC729ABF9D3CCE6E3405347D0056B2E302A0D4FADA9D797B5F27D75E3E5D68B1F975555779E310F3B9AB0DE5405CE9327F4AA635D962C4DE05EB29631EDE4588E93ECA9D15C560F9E71BFA99C80468E94B17E7935C498682BC340492F4AA6EC432D3CCED77A201DD5521E255D29B402DAC70C27D2356C03332C616F8710150E51FBB37D1E0AE6A4914D2170011A160B285C48602414F4DC6EE0FCEFF61FC51A9E139F96077EFF1BAC550EC0A40621337402A1A7D0AEF1FB07D86885A5'),
('3870b08b1c38b814786eb3d9f767acb5','1','e3eba016daad01e929f7fc0dae01ce0c','2026-01-05 12:46:28.000000',X'7801ED93C14EC3300C407F05F9DCA96BC5108A84D0E004870D6913071087AC356B589A94C46520C4BF63B75DE106078EE490D68EED38F6F33BE8B8BB2A41C1745813F94E8E653B954DC46E6599860422C668BCEB5C1A4D061DB1165F095D891CE751DB880914D6C76FA221AC23A8FB7790BFDFDEB7E1C8AEAD371840CDF20476C649A6CF2D46E21CF8D407B3358E757ADB2742862CB2BC2263ED916F50AC226912E5206EAC2F38D41614859673DDE11B28D75A9B40C01723CF039525D006CB4E1551A3D2947DB4AD7CA4D4B88D7F4D9BE09FB0A09866E7F2A4B359CE171501F9A6724EEC974FF393C9349B4C67EB2C57C7272A3FBD6393B6297F32E96B2741FAA40A1DCA45570629E1C3C7C35717FECBFA676565981AA14A6A0C97AB5BEED5F56AB980AEDA965B8DE5723460A576718F61CDE48F7D12E6175E50FBA209F707A9C46260EB70DA58835D4B05BCD87899A075157CBBADE61DCF87691A4F2FDE6E8CF57CE330664C610FAC665407DDDE505506BD771723D6D638BCF475CD33322254FB80AB61987B8C3AFF8F4FC8C647EA');
CREATE TABLE loupe_inbox_item (
	id TEXT NOT NULL,
	project_id TEXT NOT NULL,
	number INTEGER NOT NULL,
	origin TEXT NOT NULL,
	session_id TEXT,
	card_id TEXT,
	"key" TEXT,
	revision INTEGER NOT NULL,
	fingerprint TEXT NOT NULL,
	kind TEXT NOT NULL,
	state TEXT NOT NULL,
	blocking BOOLEAN NOT NULL,
	created_at DATETIME NOT NULL,
	updated_at DATETIME NOT NULL,
	snoozed_until DATETIME,
	set_aside TEXT,
	closed_at DATETIME,
	closed_seq BIGINT,
	recommended_option INTEGER,
	multiple BOOLEAN NOT NULL,
	free_text BOOLEAN NOT NULL,
	deadline DATETIME,
	default_options JSON,
	routing JSON,
	selected_options JSON,
	decision TEXT,
	responder_id TEXT,
	responder_name TEXT,
	through_agent BOOLEAN NOT NULL,
	by_pilot BOOLEAN DEFAULT 0 NOT NULL,
	title TEXT NOT NULL,
	review JSON,
	options JSON,
	option_details JSON,
	suggestions JSON,
	close_note TEXT,
	answer_text TEXT,
	body TEXT NOT NULL, handed_over BOOLEAN DEFAULT 0 NOT NULL, withdrawn_by TEXT, line_comments JSON,
	CONSTRAINT loupe_inbox_item_pk PRIMARY KEY (id),
	CONSTRAINT loupe_inbox_item_project_id_number_uq UNIQUE (project_id, number)
);
INSERT INTO loupe_inbox_item VALUES
('00000000-0000-4000-8000-000000000008','1',1,'agent','first',NULL,'format',2,'b8425f64b8e09b0e68f247cef7426797','question','answered',1,'2026-01-05 09:00:01.000000','2026-01-05 09:00:07.000000',NULL,NULL,'2026-01-05 09:00:07.000000',23,1,1,1,NULL,NULL,NULL,'[0, 1]',NULL,'1','owner',0,0,'Export 注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;',NULL,'["\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "JSON"]','["\u8868", "{}"]',NULL,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻',0,NULL,NULL),
('00000000-0000-4000-8000-000000000009','1',2,'agent','first',NULL,NULL,1,'4976835b9419b8fa7f044368e812cf25','todo','declined',1,'2026-01-05 09:00:03.000000','2026-01-05 09:00:06.000000',NULL,NULL,'2026-01-05 09:00:06.000000',22,NULL,0,1,NULL,NULL,NULL,NULL,NULL,'1','owner',0,0,'Publish the release notes',NULL,NULL,NULL,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻',NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-00000000000d','1',3,'agent','unread',NULL,NULL,1,'1c375d9aa4f635e5af978441c282435e','question','answered',1,'2026-01-05 09:00:08.000000','2026-01-05 09:00:09.000000',NULL,NULL,'2026-01-05 09:00:09.000000',29,NULL,0,1,NULL,NULL,NULL,'[0]',NULL,'1','test agent',1,0,'Answered through an agent',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-00000000000f','1',4,'agent','worker',NULL,NULL,1,'33f4833fad9cd6f3600cbb226869cb04','todo','withdrawn',0,'2026-01-05 09:00:10.000000','2026-01-05 09:00:10.000000',NULL,NULL,'2026-01-05 09:00:10.000000',34,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Withdrawn',NULL,NULL,NULL,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;',NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-000000000011','1',5,'agent','worker',NULL,NULL,1,'0cbbe2a828404397eac552069817f455','update','done',0,'2026-01-05 09:00:11.000000','2026-01-05 09:00:12.000000',NULL,NULL,'2026-01-05 09:00:12.000000',38,NULL,0,1,NULL,NULL,NULL,NULL,NULL,'1','owner',0,0,'The nightly build passed',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-000000000013','1',6,'agent','worker',NULL,NULL,1,'60d3ec7f96fafab8abf64b090c7aced3','question','expired',1,'2026-01-05 09:00:13.000000','2026-01-05 09:02:13.000000',NULL,NULL,'2026-01-05 09:02:13.000000',41,NULL,0,1,'2026-01-05 09:01:13.000000','[1]',NULL,'[1]',NULL,NULL,NULL,0,0,'Expires to its default',NULL,'["CSV", "JSON"]',NULL,NULL,'{"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "closed.deadline"}, {"loupe_message": "closed.defaults"}]}',NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-000000000017','1',7,'agent','worker',NULL,NULL,1,'b7dc95511615c6ee162ecd7ae495f101','question','obsolete',1,'2026-01-05 09:02:14.000000','2026-01-05 09:02:16.000000',NULL,NULL,'2026-01-05 09:02:16.000000',45,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Obsolete',NULL,'["CSV", "JSON"]',NULL,NULL,'{"loupe_message": "closed.card-deleted"}',NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-00000000001a','1',8,'agent','worker',NULL,NULL,1,'89ba2408edd9857fd671a74eef378f86','review','answered',0,'2026-01-05 09:02:17.000000','2026-01-05 09:02:17.000000',NULL,NULL,'2026-01-05 09:02:17.000000',50,NULL,0,1,NULL,NULL,NULL,NULL,NULL,'1','owner',0,0,'Review the design','{"target_kind": "document", "target_label": "Tech design", "document_id": "2", "verdict_when_asked": null, "verdict": "approved", "note": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb", "reviewer_id": "1", "reviewer_name": "owner", "submitted_at": "2026-01-05T09:02:17+00:00", "reviewed_version_number": 3, "verdict_id": "v1", "withdrawal": {"withdrawn_by_id": "2", "withdrawn_by_name": "responder", "withdrawn_at": "2026-01-05T09:02:17+00:00"}}',NULL,NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-000000000021','1',9,'agent','worker',NULL,NULL,1,'308dc37639cc7d26831cd49a8eff7086','review','answered',0,'2026-01-05 09:02:18.000000','2026-01-05 09:02:19.000000',NULL,NULL,'2026-01-05 09:02:19.000000',55,NULL,0,1,NULL,NULL,NULL,NULL,NULL,'1','owner',0,0,'Review the change','{"target_kind": "pull-request", "target_label": "Pull request #41", "pull_request_id": "1", "head_sha": "a1", "verdict": "changes-requested", "note": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "reviewer_id": "1", "reviewer_name": "owner", "submitted_at": "2026-01-05T09:02:19+00:00"}',NULL,NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-000000000023','1',10,'agent','worker',NULL,NULL,1,'c568bdb463c76c2b03885ed76066b7b2','review','open',0,'2026-01-05 09:02:20.000000','2026-01-05 09:02:20.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Still to review','{"target_kind": "document", "target_label": "Plan", "document_id": "3", "verdict_when_asked": null}',NULL,NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-000000000026','1',11,'agent','maker',NULL,NULL,1,'9e3a85f293e3fcd2abaefc902c817111','approval','answered',1,'2026-01-05 09:02:20.000000','2026-01-05 09:02:21.000000',NULL,NULL,'2026-01-05 09:02:21.000000',61,NULL,0,1,NULL,NULL,'{"level": "ask-first", "rule": null}',NULL,'approved','1','owner',0,0,'Deploy',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-000000000028','1',12,'agent','maker',NULL,NULL,1,'ae519c0d30db2e3dbd1092a9e4f77076','approval','answered',1,'2026-01-05 09:02:21.000000','2026-01-05 09:02:22.000000',NULL,NULL,'2026-01-05 09:02:22.000000',66,NULL,0,1,NULL,NULL,'{"level": "ask-first", "rule": null}',NULL,'approved','1','owner',0,0,'Deploy',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-00000000002a','1',13,'agent','maker',NULL,NULL,1,'01bed118306699ffe422981cc4983848','approval','answered',1,'2026-01-05 09:02:22.000000','2026-01-05 09:02:24.000000',NULL,NULL,'2026-01-05 09:02:24.000000',75,NULL,0,1,NULL,NULL,'{"level": "ask-first", "rule": null}',NULL,'steered','1','owner',0,0,'Deploy',NULL,NULL,NULL,NULL,NULL,'Not that one','',0,NULL,NULL),
('00000000-0000-4000-8000-00000000002c','1',14,'agent','worker',NULL,NULL,1,'293f73112f2fcef3d54d8451ad5ab499','approval','answered',1,'2026-01-05 09:02:25.000000','2026-01-05 09:02:26.000000',NULL,NULL,'2026-01-05 09:02:26.000000',79,NULL,0,1,NULL,NULL,NULL,NULL,'approved','1','owner',0,0,'Deploy to staging',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-00000000002e','1',15,'agent','worker',NULL,NULL,1,'7a14e5dbec6be4dc7e9a723bfe23acfc','approval','answered',1,'2026-01-05 09:02:27.000000','2026-01-05 09:02:28.000000',NULL,NULL,'2026-01-05 09:02:28.000000',83,NULL,0,1,NULL,NULL,NULL,NULL,'steered','1','owner',0,0,'Deploy to production',NULL,NULL,NULL,NULL,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻','',0,NULL,NULL),
('00000000-0000-4000-8000-000000000030','1',16,'agent','session',NULL,NULL,1,'e7815f05ec1ef2672fdf982390b2e2fc','update','open',0,'2026-01-05 09:02:28.000000','2026-01-05 09:02:28.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,'{"level": "notify", "rule": null}',NULL,NULL,NULL,NULL,0,0,'Edited a file',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-000000000032','1',17,'agent','session',NULL,NULL,1,'a0251af2f3c0b304380e79864fbcdb75','approval','declined',1,'2026-01-05 09:02:28.000000','2026-01-05 09:02:29.000000',NULL,NULL,'2026-01-05 09:02:29.000000',92,NULL,0,1,'2026-01-08 09:02:28.000000',NULL,'{"level": "ask-first", "rule": "merge gate", "aborts": true}',NULL,'denied','1','owner',0,0,'Merge',NULL,NULL,NULL,NULL,NULL,'Not today','',0,NULL,NULL),
('00000000-0000-4000-8000-000000000034','2',1,'agent','first',NULL,NULL,1,'73ab661bf62f8cc3e36307b744d16787','question','open',1,'2026-01-05 09:02:30.000000','2026-01-05 09:02:30.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Welches Haus?',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'注文',0,NULL,NULL),
('00000000-0000-4000-8000-000000000035','2',2,'agent','first',NULL,NULL,1,'0a5f5d2a3de45d258d60774b9f19629f','todo','open',0,'2026-01-05 09:02:30.000000','2026-01-05 09:02:30.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Rechnungen prüfen',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-000000000038','1',18,'loupe',NULL,'4',NULL,1,'','wait','open',1,'2026-01-05 09:02:30.000000','2026-01-05 09:02:30.000000',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#4", "headline": {"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "41"}, "news": {"loupe_message": "pull-request.ready"}}, "title": "Waits twice"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.document.reason", "title": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "version": "1", "card": "4"}, {"loupe_message": "wait.pull-request.reason", "name": {"loupe_message": "pull-request", "number": "41"}, "news": {"loupe_message": "pull-request.ready"}, "card": "4"}]}',0,NULL,NULL),
('00000000-0000-4000-8000-00000000003b','1',19,'loupe',NULL,'5',NULL,1,'','wait','done',1,'2026-01-05 09:02:30.000000','2026-01-05 09:02:31.000000',NULL,NULL,'2026-01-05 09:02:31.000000',99,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#5", "headline": {"loupe_message": "wait.pause", "why": "fix-limit"}, "title": "Paused"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.pause.reason", "why": "fix-limit", "card": "5"}]}',0,NULL,NULL),
('00000000-0000-4000-8000-000000000045','1',20,'loupe',NULL,'6',NULL,1,'','wait','obsolete',1,'2026-01-05 09:02:32.000000','2026-01-05 09:02:32.000000',NULL,NULL,'2026-01-05 09:02:32.000000',104,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#6", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.blocked"}, "heading": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Finished"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "card": "6"}, "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\tمرحبا é 👩‍💻"]}',0,NULL,NULL),
('00000000-0000-4000-8000-000000000049','1',21,'loupe',NULL,'7',NULL,1,'','wait','obsolete',1,'2026-01-05 09:02:33.000000','2026-01-05 09:02:35.000000',NULL,NULL,'2026-01-05 09:02:35.000000',109,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#7", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "heading": ""}, "title": "Deleted"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "summary": "", "card": "7"}]}',0,NULL,NULL),
('00000000-0000-4000-8000-00000000004d','1',22,'loupe',NULL,'8',NULL,1,'','wait','obsolete',1,'2026-01-05 09:02:36.000000','2026-01-05 09:02:36.000000',NULL,NULL,'2026-01-05 09:02:36.000000',115,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#8", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "heading": ""}, "title": "Silenced"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "summary": "", "card": "8"}]}',0,NULL,NULL),
('00000000-0000-4000-8000-000000000051','1',23,'loupe',NULL,'9',NULL,1,'','wait','declined',1,'2026-01-05 09:02:37.000000','2026-01-05 09:02:37.000000',NULL,NULL,'2026-01-05 09:02:37.000000',120,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'1','test agent',1,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#9", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.blocked"}, "heading": ""}, "title": "Dismissed"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "", "card": "9"}]}',0,NULL,NULL),
('00000000-0000-4000-8000-000000000055','1',24,'loupe',NULL,'10','unplanned-child',1,'','workflow','answered',1,'2026-01-05 09:02:42.000000','2026-01-05 09:02:43.000000',NULL,NULL,'2026-01-05 09:02:43.000000',129,NULL,0,0,NULL,NULL,NULL,'[0]',NULL,'1','owner',0,0,'Plan it?',NULL,'["Plan", "Detach"]',NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-000000000059','1',25,'loupe',NULL,'10','unplanned-child',1,'','workflow','answered',1,'2026-01-05 09:02:43.000000','2026-01-05 09:02:44.000000',NULL,NULL,'2026-01-05 09:02:44.000000',134,NULL,0,0,NULL,NULL,NULL,'[1]',NULL,'1','owner',0,0,'Plan it?',NULL,'["Plan", "Detach"]',NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-000000000067','1',26,'loupe',NULL,'11',NULL,1,'','wait','done',1,'2026-01-05 09:02:50.000000','2026-01-05 09:02:55.000000',NULL,NULL,'2026-01-05 09:02:55.000000',175,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#11", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.over-budget"}, "heading": "Used up"}, "title": "Steered"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.over-budget"}, "summary": "", "card": "11"}]}',0,NULL,NULL),
('00000000-0000-4000-8000-00000000006b','1',27,'loupe',NULL,NULL,'taken-over 00000000-0000-4000-8000-00000000005d',1,'','notice','done',0,'2026-01-05 09:02:52.000000','2026-01-05 09:02:54.000000',NULL,NULL,'2026-01-05 09:02:54.000000',169,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "notice.taken-over", "worker": {"loupe_message": "worker", "kind": "implement"}, "card": "#11 Steered"}, "length": 255}',NULL,NULL,NULL,NULL,'{"loupe_message": "closed.handed-back"}',NULL,'{"loupe_message": "notice.taken-over.body"}',0,NULL,NULL),
('00000000-0000-4000-8000-000000000078','1',28,'agent','00000000-0000-4000-8000-000000000074',NULL,NULL,1,'a29fc2ad2a8fa9454945ad7b5a2f0cc1','question','answered',1,'2026-01-05 09:03:03.000000','2026-01-05 09:03:07.000000',NULL,NULL,'2026-01-05 09:03:07.000000',207,NULL,0,1,NULL,NULL,NULL,'[0]',NULL,'1','test agent',1,0,'Which format?',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-000000000089','1',29,'loupe',NULL,NULL,'stranded 00000000-0000-4000-8000-000000000074',1,'','notice','open',0,'2026-01-05 09:03:08.000000','2026-01-05 09:03:08.000000',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "worker", "kind": "implement"}, {"loupe_message": "run.not-resumed"}]}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "notice.failed-resume", "session": "00000000-0000-4000-8000-000000000074", "how": {"loupe_message": "resume.failed"}, "output": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\tمرحبا é 👩‍💻"}',0,NULL,NULL),
('00000000-0000-4000-8000-00000000008d','1',30,'loupe',NULL,'12',NULL,1,'','wait','obsolete',1,'2026-01-05 09:03:08.000000','2026-01-05 09:03:08.000000',NULL,NULL,'2026-01-05 09:03:08.000000',224,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#12", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.not-resumed"}, "heading": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Shared"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "resume.failed"}, "summary": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "card": "12"}, "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\tمرحبا é 👩‍💻"]}',0,NULL,NULL),
('00000000-0000-4000-8000-000000000094','1',31,'agent','00000000-0000-4000-8000-000000000090',NULL,NULL,1,'1afab081d154cd8a240c96699fb44950','todo','done',0,'2026-01-05 09:03:10.000000','2026-01-05 09:03:14.000000',NULL,NULL,'2026-01-05 09:03:14.000000',247,NULL,0,1,NULL,NULL,NULL,NULL,NULL,'1','owner',0,0,'Publish the release notes',NULL,NULL,NULL,'[{"action": "run-command", "reason": "The export is out of date", "recommended": true, "command": {"entry": "design-export", "params": {"name": "logo"}}}, {"action": "run-command", "reason": "The export is out of date", "recommended": true, "command": {"entry": "lint", "params": {}}, "proposed_entry": "action: command\nrun: [make, lint]"}]','{"loupe_message": "closed.command-succeeded", "entry": "design-export"}',NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-0000000000a6','1',32,'loupe',NULL,'14',NULL,1,'','wait','open',1,'2026-01-05 09:03:16.000000','2026-01-05 09:03:16.000000',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#14", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "No network", "card": "14"}, "No network"]}',0,NULL,NULL),
('00000000-0000-4000-8000-0000000000be','1',33,'loupe',NULL,NULL,'refused 15',1,'','notice','open',0,'2026-01-05 09:05:25.000000','2026-01-05 09:05:25.000000',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "notice.refused", "worker": {"loupe_message": "worker", "kind": "implement"}, "count": 1, "card": "#15 Refused"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "notice.refused.body", "calls": ["git commit"]}',0,NULL,NULL),
('00000000-0000-4000-8000-0000000000c9','1',34,'loupe',NULL,'16',NULL,1,'','wait','open',1,'2026-01-05 09:08:57.000000','2026-01-05 09:08:57.000000',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#16", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "heading": "Its bridge stopped sending heartbeats"}, "title": "Lost"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "summary": "Its bridge stopped sending heartbeats.", "card": "16"}, "Its bridge stopped sending heartbeats."]}',0,NULL,NULL),
('00000000-0000-4000-8000-0000000000cb','1',35,'loupe',NULL,NULL,'no-bridge',1,'','notice','obsolete',0,'2026-01-05 09:18:57.000000','2026-01-05 11:18:58.000000',NULL,NULL,'2026-01-05 11:18:58.000000',294,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "notice.no-bridge"}',NULL,NULL,NULL,NULL,'{"loupe_message": "closed.work-ended"}',NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "notice.no-bridge.cause"}, "- #17 Unwanted", {"loupe_message": "notice.no-bridge.advice"}]}',0,NULL,NULL),
('00000000-0000-4000-8000-0000000000de','1',36,'agent','session',NULL,NULL,1,'c68e4a2fd2f54d67345b9c2b704b65cb','question','answered',1,'2026-01-05 12:27:14.000000','2026-01-05 12:27:14.000000',NULL,NULL,'2026-01-05 12:27:14.000000',309,NULL,0,1,NULL,NULL,NULL,'[0]',NULL,'1','owner',0,0,'Question 1',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-0000000000e2','1',37,'agent','session',NULL,NULL,1,'2488534cea55474f6d8ac91ced94087f','question','answered',1,'2026-01-05 12:27:14.000000','2026-01-05 12:27:14.000000',NULL,NULL,'2026-01-05 12:27:14.000000',319,NULL,0,1,NULL,NULL,NULL,'[1]',NULL,NULL,'The pilot',0,1,'Question 2',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;','',0,NULL,NULL),
('00000000-0000-4000-8000-0000000000e6','1',38,'agent','session',NULL,NULL,1,'dc1297caf8b7c3d9195481f1abb82c10','update','open',0,'2026-01-05 12:29:14.000000','2026-01-05 12:29:14.000000',NULL,'hidden',NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Hidden',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-0000000000ea','1',39,'agent','session',NULL,NULL,1,'e0ded09516afea4106632c672c7e591e','update','open',0,'2026-01-05 12:29:14.000000','2026-01-05 12:29:14.000000',NULL,'archived',NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Archived',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-0000000000ee','1',40,'agent','session',NULL,NULL,1,'4db23a7748a9d651101ff3a3d7e1d413','question','open',1,'2026-01-05 12:29:14.000000','2026-01-05 12:29:14.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Question 3',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-0000000000f1','1',41,'agent','session',NULL,NULL,1,'7f6ec770696491a76ccfa627a7844951','question','open',1,'2026-01-05 12:29:14.000000','2026-01-05 12:29:14.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Question 4',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-0000000000f6','1',42,'agent','session',NULL,NULL,1,'888370b82df946cb40965b3ca0ec3d62','question','open',1,'2026-01-05 12:29:14.000000','2026-01-05 12:29:14.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Question 5',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-0000000000f9','1',43,'agent','session',NULL,NULL,1,'834b95397cf136826ad562d17fb15c8f','question','open',1,'2026-01-05 12:29:14.000000','2026-01-05 12:29:14.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Over the cap',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-0000000000fc','1',44,'agent','session',NULL,NULL,1,'fb9f32f55fa1a75b8efb8e8ed0c3241a','question','open',1,'2026-01-05 12:29:14.000000','2026-01-05 12:29:14.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Question 6',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-000000000101','1',45,'agent','merging',NULL,NULL,1,'4dc49ba86c1e83b4eee3a34b5c14a41b','approval','answered',1,'2026-01-05 12:29:15.000000','2026-01-05 12:30:20.000000',NULL,NULL,'2026-01-05 12:30:20.000000',380,NULL,0,1,'2026-01-08 12:29:15.000000',NULL,'{"level": "ask-first", "rule": "merge gate", "aborts": true}',NULL,'approved',NULL,'@reviewer on GitHub',0,0,'Merge it',NULL,NULL,NULL,NULL,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;','',0,NULL,NULL),
('00000000-0000-4000-8000-000000000104','1',46,'loupe',NULL,NULL,'github',2,'','notice','open',0,'2026-01-05 12:30:20.000000','2026-01-05 12:31:20.000000',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "notice.github"}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "notice.github.body", "problems": [{"loupe_message": "github.token", "ref": "acme/shop#1"}]}',0,NULL,NULL),
('00000000-0000-4000-8000-000000000107','1',47,'loupe',NULL,'18',NULL,1,'','wait','open',1,'2026-01-05 12:30:20.000000','2026-01-05 12:30:20.000000',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#18", "headline": {"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}}, "title": "On GitHub"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.pull-request.reason", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}, "card": "18"}]}',0,NULL,NULL),
('00000000-0000-4000-8000-00000000010d','1',48,'agent','ringing',NULL,NULL,1,'0659cae30ece4a3774243bd6aa584840','question','open',1,'2026-01-05 12:46:21.000000','2026-01-05 12:46:21.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Rings',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-00000000010e','1',49,'agent','ringing',NULL,NULL,1,'3188e6325ce55cab2e8e15d7e42e59d2','update','open',0,'2026-01-05 12:46:21.000000','2026-01-05 12:46:21.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'For the digest',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-000000000117','1',50,'agent','sleepy',NULL,NULL,1,'d12f4d91526ff1243f7ee5f129be823e','question','open',1,'2026-01-05 12:46:25.000000','2026-01-05 12:46:25.000000','2026-01-06 09:00:00.000000',NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Snoozed',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-000000000119','1',51,'agent','gated',NULL,NULL,1,'5edd3eed058ccd39f05be6ffcafc789c','approval','open',1,'2026-01-05 12:46:28.000000','2026-01-05 12:46:28.000000',NULL,NULL,NULL,NULL,NULL,0,1,'2026-01-08 12:46:28.000000',NULL,'{"level": "ask-first", "rule": "merge gate", "aborts": true}',NULL,NULL,NULL,NULL,0,0,'Merge',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-00000000011b','1',52,'agent','patient',NULL,NULL,1,'f5b141e5bc16f8810a05ba8b36b5eeb4','question','open',1,'2026-01-05 12:46:28.000000','2026-01-05 12:46:28.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Still open',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-00000000011c','1',53,'agent','session',NULL,NULL,1,'7f0ce0c488520a80eb56803befbb1866','question','open',1,'2026-01-05 12:46:28.000000','2026-01-05 12:46:28.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Question 7',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-000000000127','1',54,'agent','00000000-0000-4000-8000-000000000123',NULL,NULL,1,'6c1681d20fe48a0213fb22a9b95b992a','question','answered',1,'2026-01-05 12:46:30.000000','2026-01-05 12:48:36.000000',NULL,NULL,'2026-01-05 12:48:36.000000',444,NULL,0,1,NULL,NULL,NULL,'[0]',NULL,'1','test agent',1,0,'Which format?',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-00000000013d','1',55,'loupe',NULL,'22','unplanned-child',1,'','workflow','answered',1,'2026-01-05 12:46:34.000000','2026-01-05 12:48:37.000000',NULL,NULL,'2026-01-05 12:48:37.000000',449,NULL,0,0,NULL,NULL,NULL,'[0]',NULL,'1','test agent',1,0,'Plan it?',NULL,'["Plan", "Detach"]',NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-000000000146','1',56,'agent','last',NULL,NULL,1,'a2a855111cff22cda87de7745bf76b8c','question','answered',1,'2026-01-05 12:48:38.000000','2026-01-05 12:48:39.000000',NULL,NULL,'2026-01-05 12:48:39.000000',455,NULL,0,1,NULL,NULL,NULL,'[0]',NULL,'1','test agent',1,0,'Rings later',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL,NULL),
('00000000-0000-4000-8000-000000000147','1',57,'agent','session',NULL,NULL,1,'0bf7ef2af3d4672de55a62b426c682ff','question','open',1,'2026-01-05 12:48:40.000000','2026-01-05 12:48:40.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'For the pilot',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL,NULL);
CREATE INDEX loupe_inbox_item_by_state ON loupe_inbox_item (project_id, state, number);
CREATE UNIQUE INDEX loupe_inbox_item_one_key ON loupe_inbox_item (project_id, session_id, "key") WHERE key IS NOT NULL;
CREATE UNIQUE INDEX loupe_inbox_item_one_notice ON loupe_inbox_item (project_id, "key") WHERE kind = 'notice' AND closed_at IS NULL;
CREATE UNIQUE INDEX loupe_inbox_item_one_rule ON loupe_inbox_item (project_id, card_id, "key") WHERE kind = 'workflow' AND closed_at IS NULL;
CREATE UNIQUE INDEX loupe_inbox_item_one_wait ON loupe_inbox_item (project_id, card_id) WHERE kind = 'wait' AND closed_at IS NULL;
CREATE INDEX loupe_inbox_item_open ON loupe_inbox_item (project_id, session_id, fingerprint) WHERE closed_at IS NULL;
CREATE INDEX loupe_inbox_item_snoozed ON loupe_inbox_item (project_id) WHERE snoozed_until IS NOT NULL;
CREATE INDEX loupe_inbox_item_reviews ON loupe_inbox_item (project_id, closed_at) WHERE kind = 'review';
CREATE TABLE loupe_inbox_proposal (
	item_id TEXT NOT NULL,
	awaited_by TEXT,
	gate TEXT,
	tool TEXT,
	tags JSON,
	paths JSON,
	command TEXT,
	diff TEXT, place JSON, caller TEXT,
	CONSTRAINT loupe_inbox_proposal_pk PRIMARY KEY (item_id),
	CONSTRAINT loupe_inbox_proposal_item_id_fk FOREIGN KEY(item_id) REFERENCES loupe_inbox_item (id)
);
INSERT INTO loupe_inbox_proposal VALUES
('00000000-0000-4000-8000-000000000026','55fc46b74e89c60af4bf4e7f0cc9be6a',NULL,NULL,NULL,NULL,'make docs',NULL,'{"folder": "/code/\u6ce8\u6587", "project": "/code/\u6ce8\u6587", "home": "/home/me"}','000000000002'),
('00000000-0000-4000-8000-000000000028','fac8cb97ed81578edf07ab05f3b56d30',NULL,NULL,NULL,NULL,'make lint',NULL,'{"folder": "/code/\u6ce8\u6587", "project": "/code/\u6ce8\u6587", "home": "/home/me"}','000000000002'),
('00000000-0000-4000-8000-00000000002a','8cd2f24fb8028e6b83771756bf0c874f',NULL,NULL,NULL,NULL,'make clean',NULL,'{"folder": "/code/\u6ce8\u6587", "project": "/code/\u6ce8\u6587", "home": "/home/me"}','000000000002'),
('00000000-0000-4000-8000-00000000002c',NULL,NULL,NULL,NULL,NULL,'make deploy','--- a/注文.py
+++ b/注文.py
@@ -1 +1 @@
-name = ''a''
+name = "b\n"
',NULL,NULL),
('00000000-0000-4000-8000-00000000002e',NULL,NULL,NULL,NULL,NULL,'make deploy',NULL,NULL,NULL),
('00000000-0000-4000-8000-000000000030',NULL,NULL,'Edit','["code"]','["\u6ce8\u6587.py"]','make deploy','--- a/注文.py
+++ b/注文.py
@@ -1 +1 @@
-name = ''a''
+name = "b\n"
',NULL,NULL),
('00000000-0000-4000-8000-000000000032','3bd0f0775e01d2f729662c2a83677a51','before-merge',NULL,NULL,NULL,'make deploy',NULL,NULL,'000000000002'),
('00000000-0000-4000-8000-000000000101','1b064732f21dba23afcf5c9eccb86861','before-merge',NULL,NULL,NULL,'make deploy',NULL,NULL,'000000000002'),
('00000000-0000-4000-8000-000000000119','6b5c8175d5108c70551928eca565b2ba','before-merge',NULL,NULL,NULL,'git merge',NULL,NULL,'000000000002');
CREATE INDEX loupe_inbox_proposal_awaited ON loupe_inbox_proposal (awaited_by) WHERE awaited_by IS NOT NULL;
CREATE TABLE loupe_inbox_link (
	item_id TEXT NOT NULL,
	position INTEGER NOT NULL,
	project_id TEXT NOT NULL,
	kind TEXT NOT NULL,
	target_id TEXT NOT NULL,
	made_at DATETIME NOT NULL,
	armed BOOLEAN NOT NULL,
	number TEXT,
	title TEXT NOT NULL,
	CONSTRAINT loupe_inbox_link_pk PRIMARY KEY (item_id, position),
	CONSTRAINT loupe_inbox_link_item_id_fk FOREIGN KEY(item_id) REFERENCES loupe_inbox_item (id)
)
 WITHOUT ROWID

;
INSERT INTO loupe_inbox_link VALUES
('00000000-0000-4000-8000-000000000008',0,'1','card','1','2026-01-05 09:00:02.000000',1,'A-1','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
('00000000-0000-4000-8000-000000000008',1,'1','document','1','2026-01-05 09:00:02.000000',0,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
('00000000-0000-4000-8000-000000000017',0,'1','deleted-card','2','2026-01-05 09:02:14.000000',1,'2','Deleted'),
('00000000-0000-4000-8000-00000000001a',0,'1','document','2','2026-01-05 09:02:17.000000',0,NULL,'Tech design'),
('00000000-0000-4000-8000-000000000021',0,'1','card','3','2026-01-05 09:02:18.000000',1,'3','Reviewed'),
('00000000-0000-4000-8000-000000000023',0,'1','document','3','2026-01-05 09:02:20.000000',0,NULL,'Plan'),
('00000000-0000-4000-8000-000000000038',0,'1','card','4','2026-01-05 09:02:30.000000',1,'4','Waits twice'),
('00000000-0000-4000-8000-000000000038',1,'1','document','4','2026-01-05 09:02:30.000000',0,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
('00000000-0000-4000-8000-00000000003b',0,'1','card','5','2026-01-05 09:02:30.000000',1,'5','Paused'),
('00000000-0000-4000-8000-000000000045',0,'1','card','6','2026-01-05 09:02:32.000000',1,'6','Finished'),
('00000000-0000-4000-8000-000000000049',0,'1','deleted-card','7','2026-01-05 09:02:33.000000',1,'7','Deleted'),
('00000000-0000-4000-8000-00000000004d',0,'1','card','8','2026-01-05 09:02:36.000000',1,'8','Silenced'),
('00000000-0000-4000-8000-000000000051',0,'1','card','9','2026-01-05 09:02:37.000000',1,'9','Dismissed'),
('00000000-0000-4000-8000-000000000055',0,'1','card','10','2026-01-05 09:02:42.000000',1,'10','Unplanned'),
('00000000-0000-4000-8000-000000000059',0,'1','card','10','2026-01-05 09:02:43.000000',1,'10','Unplanned'),
('00000000-0000-4000-8000-000000000067',0,'1','card','11','2026-01-05 09:02:50.000000',1,'11','Steered'),
('00000000-0000-4000-8000-00000000006b',0,'1','card','11','2026-01-05 09:02:52.000000',0,'11','Steered'),
('00000000-0000-4000-8000-000000000078',0,'1','card','12','2026-01-05 09:03:03.000000',1,'12','Shared'),
('00000000-0000-4000-8000-00000000008d',0,'1','card','12','2026-01-05 09:03:08.000000',1,'12','Shared'),
('00000000-0000-4000-8000-000000000094',0,'1','card','13','2026-01-05 09:03:10.000000',1,'13','Commands'),
('00000000-0000-4000-8000-0000000000a6',0,'1','card','14','2026-01-05 09:03:16.000000',1,'14','Stuck'),
('00000000-0000-4000-8000-0000000000be',0,'1','card','15','2026-01-05 09:05:25.000000',0,'15','Refused'),
('00000000-0000-4000-8000-0000000000c9',0,'1','card','16','2026-01-05 09:08:57.000000',1,'16','Lost'),
('00000000-0000-4000-8000-0000000000cb',0,'1','card','17','2026-01-05 09:18:57.000000',0,'17','Unwanted'),
('00000000-0000-4000-8000-000000000101',0,'1','card','18','2026-01-05 12:29:15.000000',1,'18','On GitHub'),
('00000000-0000-4000-8000-000000000107',0,'1','card','18','2026-01-05 12:30:20.000000',1,'18','On GitHub'),
('00000000-0000-4000-8000-000000000127',0,'1','card','19','2026-01-05 12:46:30.000000',1,'19','Shared again'),
('00000000-0000-4000-8000-00000000013d',0,'1','card','22','2026-01-05 12:46:34.000000',1,'22','Last');
CREATE INDEX loupe_inbox_link_by_target ON loupe_inbox_link (target_id, kind, project_id);
CREATE TABLE loupe_inbox_ask (
	id TEXT NOT NULL,
	project_id TEXT NOT NULL,
	origin TEXT NOT NULL,
	session_id TEXT,
	agent_name TEXT,
	bridge_id TEXT,
	created_at DATETIME NOT NULL,
	opened_seq BIGINT NOT NULL,
	closed_at DATETIME,
	closed_seq BIGINT,
	contexts JSON NOT NULL, token_id TEXT,
	CONSTRAINT loupe_inbox_ask_pk PRIMARY KEY (id)
);
INSERT INTO loupe_inbox_ask VALUES
('00000000-0000-4000-8000-000000000007','1','agent','first','エージェント 🤖',NULL,'2026-01-05 09:00:01.000000',6,'2026-01-05 09:00:07.000000',24,'["\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb", "More context"]','000000000004'),
('00000000-0000-4000-8000-00000000000a','1','agent','joiner','test agent',NULL,'2026-01-05 09:00:03.000000',12,'2026-01-05 09:00:07.000000',25,'[]','000000000002'),
('00000000-0000-4000-8000-00000000000b','1','agent','leaver','test agent',NULL,'2026-01-05 09:00:03.000000',14,'2026-01-05 09:00:03.000000',17,'[]','000000000002'),
('00000000-0000-4000-8000-00000000000c','1','agent','unread','test agent',NULL,'2026-01-05 09:00:08.000000',27,'2026-01-05 09:00:09.000000',30,'[]','000000000002'),
('00000000-0000-4000-8000-00000000000e','1','agent','worker','test agent',NULL,'2026-01-05 09:00:10.000000',31,'2026-01-05 09:00:10.000000',33,'[]','000000000002'),
('00000000-0000-4000-8000-000000000010','1','agent','worker','test agent',NULL,'2026-01-05 09:00:11.000000',35,'2026-01-05 09:00:11.000000',37,'[]','000000000002'),
('00000000-0000-4000-8000-000000000012','1','agent','worker','test agent',NULL,'2026-01-05 09:00:13.000000',39,'2026-01-05 09:02:13.000000',42,'[]','000000000002'),
('00000000-0000-4000-8000-000000000016','1','agent','worker','test agent',NULL,'2026-01-05 09:02:14.000000',43,'2026-01-05 09:02:16.000000',46,'[]','000000000002'),
('00000000-0000-4000-8000-000000000019','1','agent','worker','test agent',NULL,'2026-01-05 09:02:17.000000',47,'2026-01-05 09:02:17.000000',49,'[]','000000000002'),
('00000000-0000-4000-8000-000000000020','1','agent','worker','test agent',NULL,'2026-01-05 09:02:18.000000',52,'2026-01-05 09:02:18.000000',54,'[]','000000000002'),
('00000000-0000-4000-8000-000000000022','1','agent','worker','test agent',NULL,'2026-01-05 09:02:20.000000',56,'2026-01-05 09:02:20.000000',58,'[]','000000000002'),
('00000000-0000-4000-8000-000000000025','1','agent','maker','test agent',NULL,'2026-01-05 09:02:20.000000',59,'2026-01-05 09:02:21.000000',62,'[]','000000000002'),
('00000000-0000-4000-8000-000000000027','1','agent','maker','test agent',NULL,'2026-01-05 09:02:21.000000',64,'2026-01-05 09:02:22.000000',67,'[]','000000000002'),
('00000000-0000-4000-8000-000000000029','1','agent','maker','test agent',NULL,'2026-01-05 09:02:22.000000',69,'2026-01-05 09:02:23.000000',72,'[]','000000000002'),
('00000000-0000-4000-8000-00000000002b','1','agent','worker','test agent',NULL,'2026-01-05 09:02:25.000000',77,'2026-01-05 09:02:26.000000',80,'[]','000000000002'),
('00000000-0000-4000-8000-00000000002d','1','agent','worker','test agent',NULL,'2026-01-05 09:02:27.000000',81,'2026-01-05 09:02:28.000000',84,'[]','000000000002'),
('00000000-0000-4000-8000-00000000002f','1','agent','session','test agent',NULL,'2026-01-05 09:02:28.000000',87,'2026-01-05 09:02:28.000000',89,'[]','000000000002'),
('00000000-0000-4000-8000-000000000031','1','agent','session','test agent',NULL,'2026-01-05 09:02:28.000000',90,'2026-01-05 09:02:29.000000',93,'[]','000000000002'),
('00000000-0000-4000-8000-000000000033','2','agent','first','test agent',NULL,'2026-01-05 09:02:30.000000',2,NULL,NULL,'[]','000000000003'),
('00000000-0000-4000-8000-000000000037','1','loupe',NULL,NULL,NULL,'2026-01-05 09:02:30.000000',94,NULL,NULL,'[]',NULL),
('00000000-0000-4000-8000-00000000003a','1','loupe',NULL,NULL,NULL,'2026-01-05 09:02:30.000000',96,'2026-01-05 09:02:31.000000',100,'[]',NULL),
('00000000-0000-4000-8000-000000000044','1','loupe',NULL,NULL,NULL,'2026-01-05 09:02:32.000000',102,'2026-01-05 09:02:32.000000',105,'[]',NULL),
('00000000-0000-4000-8000-000000000048','1','loupe',NULL,NULL,NULL,'2026-01-05 09:02:33.000000',107,'2026-01-05 09:02:35.000000',110,'[]',NULL),
('00000000-0000-4000-8000-00000000004c','1','loupe',NULL,NULL,NULL,'2026-01-05 09:02:36.000000',112,'2026-01-05 09:02:36.000000',116,'[]',NULL),
('00000000-0000-4000-8000-000000000050','1','loupe',NULL,NULL,NULL,'2026-01-05 09:02:37.000000',118,'2026-01-05 09:02:37.000000',121,'[]',NULL),
('00000000-0000-4000-8000-000000000054','1','loupe',NULL,NULL,NULL,'2026-01-05 09:02:42.000000',127,'2026-01-05 09:02:43.000000',130,'[]',NULL),
('00000000-0000-4000-8000-000000000058','1','loupe',NULL,NULL,NULL,'2026-01-05 09:02:43.000000',132,'2026-01-05 09:02:44.000000',135,'[]',NULL),
('00000000-0000-4000-8000-000000000066','1','loupe',NULL,NULL,NULL,'2026-01-05 09:02:50.000000',156,'2026-01-05 09:02:55.000000',176,'[]',NULL),
('00000000-0000-4000-8000-00000000006a','1','loupe',NULL,NULL,NULL,'2026-01-05 09:02:52.000000',162,'2026-01-05 09:02:52.000000',164,'[]',NULL),
('00000000-0000-4000-8000-000000000077','1','agent','00000000-0000-4000-8000-000000000074','implement worker on laptop',NULL,'2026-01-05 09:03:03.000000',195,'2026-01-05 09:03:07.000000',208,'[]','000000000076'),
('00000000-0000-4000-8000-00000000007f','1','agent','00000000-0000-4000-8000-00000000007c','implement worker on laptop',NULL,'2026-01-05 09:03:05.000000',203,'2026-01-05 09:03:07.000000',209,'[]','00000000007e'),
('00000000-0000-4000-8000-000000000088','1','loupe',NULL,NULL,NULL,'2026-01-05 09:03:08.000000',218,'2026-01-05 09:03:08.000000',220,'[]',NULL),
('00000000-0000-4000-8000-00000000008c','1','loupe',NULL,NULL,NULL,'2026-01-05 09:03:08.000000',222,'2026-01-05 09:03:08.000000',225,'[]',NULL),
('00000000-0000-4000-8000-000000000093','1','agent','00000000-0000-4000-8000-000000000090','implement worker on laptop',NULL,'2026-01-05 09:03:10.000000',231,'2026-01-05 09:03:10.000000',233,'[]','000000000092'),
('00000000-0000-4000-8000-0000000000a5','1','loupe',NULL,NULL,NULL,'2026-01-05 09:03:16.000000',254,NULL,NULL,'[]',NULL),
('00000000-0000-4000-8000-0000000000bd','1','loupe',NULL,NULL,NULL,'2026-01-05 09:05:25.000000',277,'2026-01-05 09:05:25.000000',279,'[]',NULL),
('00000000-0000-4000-8000-0000000000c8','1','loupe',NULL,NULL,NULL,'2026-01-05 09:08:57.000000',287,NULL,NULL,'[]',NULL),
('00000000-0000-4000-8000-0000000000ca','1','loupe',NULL,NULL,NULL,'2026-01-05 09:18:57.000000',289,'2026-01-05 09:18:57.000000',291,'[]',NULL),
('00000000-0000-4000-8000-0000000000dd','1','agent','session','test agent',NULL,'2026-01-05 12:27:14.000000',303,'2026-01-05 12:27:14.000000',310,'[]','000000000002'),
('00000000-0000-4000-8000-0000000000e1','1','agent','session','test agent',NULL,'2026-01-05 12:27:14.000000',313,'2026-01-05 12:27:14.000000',320,'[]','000000000002'),
('00000000-0000-4000-8000-0000000000e5','1','agent','session','test agent',NULL,'2026-01-05 12:29:14.000000',321,'2026-01-05 12:29:14.000000',323,'[]','000000000002'),
('00000000-0000-4000-8000-0000000000e9','1','agent','session','test agent',NULL,'2026-01-05 12:29:14.000000',329,'2026-01-05 12:29:14.000000',331,'[]','000000000002'),
('00000000-0000-4000-8000-0000000000ed','1','agent','session','test agent',NULL,'2026-01-05 12:29:14.000000',337,NULL,NULL,'[]','000000000002'),
('00000000-0000-4000-8000-000000000100','1','agent','merging','test agent',NULL,'2026-01-05 12:29:15.000000',378,'2026-01-05 12:30:20.000000',381,'[]','000000000002'),
('00000000-0000-4000-8000-000000000103','1','loupe',NULL,NULL,NULL,'2026-01-05 12:30:20.000000',382,'2026-01-05 12:30:20.000000',384,'[]',NULL),
('00000000-0000-4000-8000-000000000106','1','loupe',NULL,NULL,NULL,'2026-01-05 12:30:20.000000',385,NULL,NULL,'[]',NULL),
('00000000-0000-4000-8000-00000000010c','1','agent','ringing','test agent',NULL,'2026-01-05 12:46:21.000000',391,NULL,NULL,'[]','000000000002'),
('00000000-0000-4000-8000-000000000116','1','agent','sleepy','test agent',NULL,'2026-01-05 12:46:25.000000',400,NULL,NULL,'[]','000000000002'),
('00000000-0000-4000-8000-000000000118','1','agent','gated','test agent',NULL,'2026-01-05 12:46:28.000000',405,NULL,NULL,'[]','000000000002'),
('00000000-0000-4000-8000-00000000011a','1','agent','patient','test agent',NULL,'2026-01-05 12:46:28.000000',407,NULL,NULL,'[]','000000000002'),
('00000000-0000-4000-8000-000000000126','1','agent','00000000-0000-4000-8000-000000000123','implement worker on laptop',NULL,'2026-01-05 12:46:30.000000',419,'2026-01-05 12:48:36.000000',445,'[]','000000000125'),
('00000000-0000-4000-8000-00000000012e','1','agent','00000000-0000-4000-8000-00000000012b','implement worker on laptop',NULL,'2026-01-05 12:46:32.000000',427,'2026-01-05 12:48:36.000000',446,'[]','00000000012d'),
('00000000-0000-4000-8000-00000000013c','1','loupe',NULL,NULL,NULL,'2026-01-05 12:46:34.000000',438,'2026-01-05 12:48:37.000000',450,'[]',NULL),
('00000000-0000-4000-8000-000000000145','1','agent','last','test agent',NULL,'2026-01-05 12:48:38.000000',453,'2026-01-05 12:48:39.000000',456,'[]','000000000002');
CREATE INDEX loupe_inbox_ask_by_close ON loupe_inbox_ask (project_id, closed_seq);
CREATE INDEX loupe_inbox_ask_by_session ON loupe_inbox_ask (project_id, session_id, opened_seq);
CREATE UNIQUE INDEX loupe_inbox_ask_one_open ON loupe_inbox_ask (project_id, session_id) WHERE closed_at IS NULL;
CREATE TABLE loupe_inbox_ask_item (
	ask_id TEXT NOT NULL,
	item_id TEXT NOT NULL,
	added_seq BIGINT NOT NULL,
	CONSTRAINT loupe_inbox_ask_item_pk PRIMARY KEY (ask_id, item_id),
	CONSTRAINT loupe_inbox_ask_item_ask_id_fk FOREIGN KEY(ask_id) REFERENCES loupe_inbox_ask (id),
	CONSTRAINT loupe_inbox_ask_item_item_id_fk FOREIGN KEY(item_id) REFERENCES loupe_inbox_item (id)
)
 WITHOUT ROWID

;
INSERT INTO loupe_inbox_ask_item VALUES
('00000000-0000-4000-8000-000000000007','00000000-0000-4000-8000-000000000008',7),
('00000000-0000-4000-8000-000000000007','00000000-0000-4000-8000-000000000009',11),
('00000000-0000-4000-8000-00000000000a','00000000-0000-4000-8000-000000000008',13),
('00000000-0000-4000-8000-00000000000c','00000000-0000-4000-8000-00000000000d',28),
('00000000-0000-4000-8000-00000000000e','00000000-0000-4000-8000-00000000000f',32),
('00000000-0000-4000-8000-000000000010','00000000-0000-4000-8000-000000000011',36),
('00000000-0000-4000-8000-000000000012','00000000-0000-4000-8000-000000000013',40),
('00000000-0000-4000-8000-000000000016','00000000-0000-4000-8000-000000000017',44),
('00000000-0000-4000-8000-000000000019','00000000-0000-4000-8000-00000000001a',48),
('00000000-0000-4000-8000-000000000020','00000000-0000-4000-8000-000000000021',53),
('00000000-0000-4000-8000-000000000022','00000000-0000-4000-8000-000000000023',57),
('00000000-0000-4000-8000-000000000025','00000000-0000-4000-8000-000000000026',60),
('00000000-0000-4000-8000-000000000027','00000000-0000-4000-8000-000000000028',65),
('00000000-0000-4000-8000-000000000029','00000000-0000-4000-8000-00000000002a',70),
('00000000-0000-4000-8000-00000000002b','00000000-0000-4000-8000-00000000002c',78),
('00000000-0000-4000-8000-00000000002d','00000000-0000-4000-8000-00000000002e',82),
('00000000-0000-4000-8000-00000000002f','00000000-0000-4000-8000-000000000030',88),
('00000000-0000-4000-8000-000000000031','00000000-0000-4000-8000-000000000032',91),
('00000000-0000-4000-8000-000000000033','00000000-0000-4000-8000-000000000034',4),
('00000000-0000-4000-8000-000000000033','00000000-0000-4000-8000-000000000035',4),
('00000000-0000-4000-8000-000000000037','00000000-0000-4000-8000-000000000038',95),
('00000000-0000-4000-8000-00000000003a','00000000-0000-4000-8000-00000000003b',97),
('00000000-0000-4000-8000-000000000044','00000000-0000-4000-8000-000000000045',103),
('00000000-0000-4000-8000-000000000048','00000000-0000-4000-8000-000000000049',108),
('00000000-0000-4000-8000-00000000004c','00000000-0000-4000-8000-00000000004d',113),
('00000000-0000-4000-8000-000000000050','00000000-0000-4000-8000-000000000051',119),
('00000000-0000-4000-8000-000000000054','00000000-0000-4000-8000-000000000055',128),
('00000000-0000-4000-8000-000000000058','00000000-0000-4000-8000-000000000059',133),
('00000000-0000-4000-8000-000000000066','00000000-0000-4000-8000-000000000067',157),
('00000000-0000-4000-8000-00000000006a','00000000-0000-4000-8000-00000000006b',163),
('00000000-0000-4000-8000-000000000077','00000000-0000-4000-8000-000000000078',196),
('00000000-0000-4000-8000-00000000007f','00000000-0000-4000-8000-000000000078',204),
('00000000-0000-4000-8000-000000000088','00000000-0000-4000-8000-000000000089',219),
('00000000-0000-4000-8000-00000000008c','00000000-0000-4000-8000-00000000008d',223),
('00000000-0000-4000-8000-000000000093','00000000-0000-4000-8000-000000000094',232),
('00000000-0000-4000-8000-0000000000a5','00000000-0000-4000-8000-0000000000a6',255),
('00000000-0000-4000-8000-0000000000bd','00000000-0000-4000-8000-0000000000be',278),
('00000000-0000-4000-8000-0000000000c8','00000000-0000-4000-8000-0000000000c9',288),
('00000000-0000-4000-8000-0000000000ca','00000000-0000-4000-8000-0000000000cb',290),
('00000000-0000-4000-8000-0000000000dd','00000000-0000-4000-8000-0000000000de',304),
('00000000-0000-4000-8000-0000000000e1','00000000-0000-4000-8000-0000000000e2',314),
('00000000-0000-4000-8000-0000000000e5','00000000-0000-4000-8000-0000000000e6',322),
('00000000-0000-4000-8000-0000000000e9','00000000-0000-4000-8000-0000000000ea',330),
('00000000-0000-4000-8000-0000000000ed','00000000-0000-4000-8000-0000000000ee',338),
('00000000-0000-4000-8000-0000000000ed','00000000-0000-4000-8000-0000000000f1',347),
('00000000-0000-4000-8000-0000000000ed','00000000-0000-4000-8000-0000000000f6',360),
('00000000-0000-4000-8000-0000000000ed','00000000-0000-4000-8000-0000000000f9',367),
('00000000-0000-4000-8000-0000000000ed','00000000-0000-4000-8000-0000000000fc',372),
('00000000-0000-4000-8000-0000000000ed','00000000-0000-4000-8000-00000000011c',410),
('00000000-0000-4000-8000-0000000000ed','00000000-0000-4000-8000-000000000147',459),
('00000000-0000-4000-8000-000000000100','00000000-0000-4000-8000-000000000101',379),
('00000000-0000-4000-8000-000000000103','00000000-0000-4000-8000-000000000104',383),
('00000000-0000-4000-8000-000000000106','00000000-0000-4000-8000-000000000107',386),
('00000000-0000-4000-8000-00000000010c','00000000-0000-4000-8000-00000000010d',393),
('00000000-0000-4000-8000-00000000010c','00000000-0000-4000-8000-00000000010e',393),
('00000000-0000-4000-8000-000000000116','00000000-0000-4000-8000-000000000117',401),
('00000000-0000-4000-8000-000000000118','00000000-0000-4000-8000-000000000119',406),
('00000000-0000-4000-8000-00000000011a','00000000-0000-4000-8000-00000000011b',408),
('00000000-0000-4000-8000-000000000126','00000000-0000-4000-8000-000000000127',420),
('00000000-0000-4000-8000-00000000012e','00000000-0000-4000-8000-000000000127',428),
('00000000-0000-4000-8000-00000000013c','00000000-0000-4000-8000-00000000013d',439),
('00000000-0000-4000-8000-000000000145','00000000-0000-4000-8000-000000000146',454);
CREATE INDEX loupe_inbox_ask_item_by_item ON loupe_inbox_ask_item (item_id);
CREATE TABLE loupe_inbox_receipt (
	item_id TEXT NOT NULL,
	session_id TEXT NOT NULL,
	project_id TEXT NOT NULL,
	is_open BOOLEAN NOT NULL,
	unread BOOLEAN NOT NULL,
	news_seq BIGINT NOT NULL,
	read_seq BIGINT NOT NULL,
	read_at DATETIME,
	CONSTRAINT loupe_inbox_receipt_pk PRIMARY KEY (item_id, session_id),
	CONSTRAINT loupe_inbox_receipt_item_id_fk FOREIGN KEY(item_id) REFERENCES loupe_inbox_item (id)
)
 WITHOUT ROWID

;
INSERT INTO loupe_inbox_receipt VALUES
('00000000-0000-4000-8000-000000000008','first','1',0,1,397,23,'2026-01-05 09:00:07.000000'),
('00000000-0000-4000-8000-000000000008','joiner','1',0,1,397,0,NULL),
('00000000-0000-4000-8000-000000000009','first','1',0,1,22,0,NULL),
('00000000-0000-4000-8000-00000000000d','unread','1',0,1,29,0,NULL),
('00000000-0000-4000-8000-00000000000f','worker','1',0,0,34,0,NULL),
('00000000-0000-4000-8000-000000000011','worker','1',0,0,38,0,NULL),
('00000000-0000-4000-8000-000000000013','worker','1',0,1,41,0,NULL),
('00000000-0000-4000-8000-000000000017','worker','1',0,1,45,0,NULL),
('00000000-0000-4000-8000-00000000001a','worker','1',0,1,50,0,NULL),
('00000000-0000-4000-8000-000000000021','worker','1',0,1,55,0,NULL),
('00000000-0000-4000-8000-000000000023','worker','1',1,0,57,0,NULL),
('00000000-0000-4000-8000-000000000026','maker','1',0,1,61,0,NULL),
('00000000-0000-4000-8000-000000000028','maker','1',0,1,66,0,NULL),
('00000000-0000-4000-8000-00000000002a','maker','1',0,1,75,0,NULL),
('00000000-0000-4000-8000-00000000002c','worker','1',0,1,79,0,NULL),
('00000000-0000-4000-8000-00000000002e','worker','1',0,1,83,0,NULL),
('00000000-0000-4000-8000-000000000030','session','1',1,0,88,0,NULL),
('00000000-0000-4000-8000-000000000032','session','1',0,1,92,0,NULL),
('00000000-0000-4000-8000-000000000034','first','2',1,0,4,0,NULL),
('00000000-0000-4000-8000-000000000035','first','2',1,0,4,0,NULL),
('00000000-0000-4000-8000-000000000078','00000000-0000-4000-8000-000000000074','1',0,1,207,0,NULL),
('00000000-0000-4000-8000-000000000078','00000000-0000-4000-8000-00000000007c','1',0,1,207,0,NULL),
('00000000-0000-4000-8000-000000000094','00000000-0000-4000-8000-000000000090','1',0,1,247,0,NULL),
('00000000-0000-4000-8000-0000000000de','session','1',0,1,309,0,NULL),
('00000000-0000-4000-8000-0000000000e2','session','1',0,1,319,0,NULL),
('00000000-0000-4000-8000-0000000000e6','session','1',1,0,322,0,NULL),
('00000000-0000-4000-8000-0000000000ea','session','1',1,0,330,0,NULL),
('00000000-0000-4000-8000-0000000000ee','session','1',1,0,338,0,NULL),
('00000000-0000-4000-8000-0000000000f1','session','1',1,1,352,0,NULL),
('00000000-0000-4000-8000-0000000000f6','session','1',1,0,360,0,NULL),
('00000000-0000-4000-8000-0000000000f9','session','1',1,0,367,0,NULL),
('00000000-0000-4000-8000-0000000000fc','session','1',1,0,372,0,NULL),
('00000000-0000-4000-8000-000000000101','merging','1',0,1,380,0,NULL),
('00000000-0000-4000-8000-00000000010d','ringing','1',1,0,393,0,NULL),
('00000000-0000-4000-8000-00000000010e','ringing','1',1,0,393,0,NULL),
('00000000-0000-4000-8000-000000000117','sleepy','1',1,0,401,0,NULL),
('00000000-0000-4000-8000-000000000119','gated','1',1,0,406,0,NULL),
('00000000-0000-4000-8000-00000000011b','patient','1',1,0,408,0,NULL),
('00000000-0000-4000-8000-00000000011c','session','1',1,0,410,0,NULL),
('00000000-0000-4000-8000-000000000127','00000000-0000-4000-8000-000000000123','1',0,1,444,0,NULL),
('00000000-0000-4000-8000-000000000127','00000000-0000-4000-8000-00000000012b','1',0,1,444,0,NULL),
('00000000-0000-4000-8000-000000000146','last','1',0,1,455,0,NULL),
('00000000-0000-4000-8000-000000000147','session','1',1,0,459,0,NULL);
CREATE INDEX loupe_inbox_receipt_by_session ON loupe_inbox_receipt (project_id, session_id, unread, is_open, news_seq);
CREATE TABLE loupe_inbox_reply (
	item_id TEXT NOT NULL,
	seq BIGINT NOT NULL,
	author_kind TEXT NOT NULL,
	author_id TEXT,
	author_name TEXT NOT NULL,
	created_at DATETIME NOT NULL,
	body TEXT NOT NULL,
	CONSTRAINT loupe_inbox_reply_pk PRIMARY KEY (item_id, seq),
	CONSTRAINT loupe_inbox_reply_item_id_fk FOREIGN KEY(item_id) REFERENCES loupe_inbox_item (id)
);
INSERT INTO loupe_inbox_reply VALUES
('00000000-0000-4000-8000-000000000008',18,'person','1','owner','2026-01-05 09:00:04.000000','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻'),
('00000000-0000-4000-8000-000000000008',19,'agent','first','エージェント 🤖','2026-01-05 09:00:04.000000','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
('00000000-0000-4000-8000-00000000002a',74,'person','1','owner','2026-01-05 09:02:24.000000','Not that one'),
('00000000-0000-4000-8000-000000000008',295,'person','1','owner','2026-01-05 11:18:59.000000','Unheard'),
('00000000-0000-4000-8000-0000000000f1',352,'person','1','owner','2026-01-05 12:29:14.000000','I will take this'),
('00000000-0000-4000-8000-000000000008',395,'person','1','owner','2026-01-05 12:46:23.000000','To a receiver that is gone'),
('00000000-0000-4000-8000-000000000008',397,'person','1','owner','2026-01-05 12:46:25.000000','To a busy one');
CREATE TABLE loupe_inbox_refused_form (
	project_id TEXT NOT NULL,
	user_id TEXT NOT NULL,
	"key" TEXT NOT NULL,
	created_at DATETIME NOT NULL,
	typed JSON NOT NULL,
	CONSTRAINT loupe_inbox_refused_form_pk PRIMARY KEY (project_id, user_id)
);
INSERT INTO loupe_inbox_refused_form VALUES
('1','1','00000000000040008000000000000142','2026-01-05 12:46:35.000000','{"item_number": 1, "refusal": "This response is final, because an agent may already act on it.", "form": "response", "text": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb", "picks": [], "revision": 1, "target": null, "prompt": null, "rule": null, "line_comments": ""}');
CREATE TABLE loupe_inbox_policy (
	project_id TEXT NOT NULL,
	revision INTEGER NOT NULL,
	text TEXT NOT NULL,
	CONSTRAINT loupe_inbox_policy_pk PRIMARY KEY (project_id)
);
INSERT INTO loupe_inbox_policy VALUES
('1',4,'default: notify  # 方針 ''quoted''
rules:
  - {name: no force push, match: {command: "git push .*--force"}, then: deny}
  - {name: merge gate, match: {gate: before-merge}, then: ask-first, timeout: {after: 72h, then: abort}}
');
CREATE TABLE loupe_inbox_wait (
	item_id TEXT NOT NULL,
	position INTEGER NOT NULL,
	project_id TEXT NOT NULL,
	card_id TEXT,
	subject TEXT NOT NULL,
	"trigger" TEXT NOT NULL,
	headline TEXT NOT NULL,
	reason TEXT NOT NULL,
	report TEXT NOT NULL,
	document_id TEXT,
	version_number BIGINT,
	run_id TEXT,
	pull_request_id TEXT,
	head_sha TEXT,
	pause_id TEXT,
	started_at DATETIME NOT NULL,
	ended_at DATETIME,
	end_reason TEXT,
	ending TEXT,
	CONSTRAINT loupe_inbox_wait_pk PRIMARY KEY (item_id, position),
	CONSTRAINT loupe_inbox_wait_item_id_fk FOREIGN KEY(item_id) REFERENCES loupe_inbox_item (id)
);
INSERT INTO loupe_inbox_wait VALUES
('00000000-0000-4000-8000-000000000038',0,'1','4','document 4 1','document-in-review','{"loupe_message": "wait.document", "title": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"}','{"loupe_message": "wait.document.reason", "title": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "version": "1", "card": "4"}','','4',1,NULL,NULL,NULL,NULL,'2026-01-05 09:02:30.000000',NULL,NULL,NULL),
('00000000-0000-4000-8000-000000000038',1,'1','4','pull-request 1 a1','pull-request-ready','{"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "41"}, "news": {"loupe_message": "pull-request.ready"}}','{"loupe_message": "wait.pull-request.reason", "name": {"loupe_message": "pull-request", "number": "41"}, "news": {"loupe_message": "pull-request.ready"}, "card": "4"}','',NULL,NULL,NULL,'1','a1',NULL,'2026-01-05 09:02:30.000000',NULL,NULL,NULL),
('00000000-0000-4000-8000-00000000003b',0,'1','5','pause p1','card-paused','{"loupe_message": "wait.pause", "why": "fix-limit"}','{"loupe_message": "wait.pause.reason", "why": "fix-limit", "card": "5"}','',NULL,NULL,NULL,NULL,NULL,'p1','2026-01-05 09:02:30.000000','2026-01-05 09:02:31.000000','resolved','{"loupe_message": "ended.pause"}'),
('00000000-0000-4000-8000-000000000045',0,'1','6','run blocked','run-blocked','{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.blocked"}, "heading": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"}','{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "card": "6"}','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻',NULL,NULL,'blocked',NULL,NULL,NULL,'2026-01-05 09:02:32.000000','2026-01-05 09:02:32.000000','card-finished','{"loupe_message": "ended.card-finished"}'),
('00000000-0000-4000-8000-000000000049',0,'1',NULL,'run waiting','run-waiting-for-person','{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "heading": ""}','{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "summary": "", "card": "7"}','',NULL,NULL,'waiting',NULL,NULL,NULL,'2026-01-05 09:02:33.000000','2026-01-05 09:02:35.000000','card-deleted','{"loupe_message": "ended.card-deleted"}'),
('00000000-0000-4000-8000-00000000004d',0,'1','8','run gave-up','run-gave-up','{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "heading": ""}','{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "summary": "", "card": "8"}','',NULL,NULL,'gave-up',NULL,NULL,NULL,'2026-01-05 09:02:36.000000','2026-01-05 09:02:36.000000','switched-off','{"loupe_message": "ended.switched-off"}'),
('00000000-0000-4000-8000-000000000051',0,'1','9','run dismissed','run-blocked','{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.blocked"}, "heading": ""}','{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "", "card": "9"}','',NULL,NULL,'dismissed',NULL,NULL,NULL,'2026-01-05 09:02:37.000000','2026-01-05 09:02:37.000000','dismissed','{"loupe_message": "ended.dismissed"}'),
('00000000-0000-4000-8000-000000000067',0,'1','11','run 00000000-0000-4000-8000-000000000063','run-blocked','{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.over-budget"}, "heading": "Used up"}','{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.over-budget"}, "summary": "", "card": "11"}','',NULL,NULL,'00000000-0000-4000-8000-000000000063',NULL,NULL,NULL,'2026-01-05 09:02:50.000000','2026-01-05 09:02:55.000000','resolved','{"loupe_message": "ended.run-stopped"}'),
('00000000-0000-4000-8000-00000000008d',0,'1','12','run 00000000-0000-4000-8000-000000000083','run-blocked','{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.not-resumed"}, "heading": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"}','{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "resume.failed"}, "summary": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "card": "12"}','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻',NULL,NULL,'00000000-0000-4000-8000-000000000083',NULL,NULL,NULL,'2026-01-05 09:03:08.000000','2026-01-05 09:03:08.000000','card-finished','{"loupe_message": "ended.card-finished"}'),
('00000000-0000-4000-8000-0000000000a6',0,'1','14','run 00000000-0000-4000-8000-0000000000a2','run-blocked','{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}','{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "No network", "card": "14"}','No network',NULL,NULL,'00000000-0000-4000-8000-0000000000a2',NULL,NULL,NULL,'2026-01-05 09:03:16.000000',NULL,NULL,NULL),
('00000000-0000-4000-8000-0000000000c9',0,'1','16','run 00000000-0000-4000-8000-0000000000c1','run-blocked','{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "heading": "Its bridge stopped sending heartbeats"}','{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "summary": "Its bridge stopped sending heartbeats.", "card": "16"}','Its bridge stopped sending heartbeats.',NULL,NULL,'00000000-0000-4000-8000-0000000000c1',NULL,NULL,NULL,'2026-01-05 09:08:57.000000',NULL,NULL,NULL),
('00000000-0000-4000-8000-000000000107',0,'1','18','pull-request 1 1b6453892473a467d07372d45eb05abc2031647a','pull-request-ready','{"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}}','{"loupe_message": "wait.pull-request.reason", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}, "card": "18"}','',NULL,NULL,NULL,'1','1b6453892473a467d07372d45eb05abc2031647a',NULL,'2026-01-05 12:30:20.000000',NULL,NULL,NULL);
CREATE INDEX loupe_inbox_wait_by_card ON loupe_inbox_wait (project_id, card_id);
CREATE TABLE loupe_inbox_check (
	project_id TEXT NOT NULL,
	card_id TEXT NOT NULL,
	counter BIGINT NOT NULL,
	next_at DATETIME,
	CONSTRAINT loupe_inbox_check_pk PRIMARY KEY (project_id, card_id)
)
 WITHOUT ROWID

;
INSERT INTO loupe_inbox_check VALUES
('1','1',1,NULL),
('1','10',1,NULL),
('1','11',7,NULL),
('1','12',12,NULL),
('1','13',8,NULL),
('1','14',6,NULL),
('1','15',3,NULL),
('1','16',3,NULL),
('1','17',1,NULL),
('1','18',2,NULL),
('1','19',7,NULL),
('1','2',2,NULL),
('1','20',2,NULL),
('1','21',1,NULL),
('1','22',1,NULL),
('1','23',1,NULL),
('1','3',3,NULL),
('1','4',3,NULL),
('1','5',3,NULL),
('1','6',3,NULL),
('1','7',3,NULL),
('1','8',4,NULL),
('1','9',3,NULL);
CREATE TABLE loupe_inbox_switch_off (
	project_id TEXT NOT NULL,
	name TEXT NOT NULL,
	CONSTRAINT loupe_inbox_switch_off_pk PRIMARY KEY (project_id, name)
);
INSERT INTO loupe_inbox_switch_off VALUES
('1','run_gave_up');
CREATE TABLE loupe_inbox_pull_request (
	project_id TEXT NOT NULL,
	url TEXT NOT NULL,
	status JSON NOT NULL,
	CONSTRAINT loupe_inbox_pull_request_pk PRIMARY KEY (project_id, url)
);
INSERT INTO loupe_inbox_pull_request VALUES
('1','http://service.invalid/acme/shop/pull/1','{"head_sha": "1b6453892473a467d07372d45eb05abc2031647a", "state": "open", "draft": false, "checks": "passed", "merge": "mergeable", "review": "approved", "changes_requested_at": null, "changed_since_approval": true, "merges_unapproved": false}');
CREATE TABLE loupe_inbox_action (
	id TEXT NOT NULL,
	item_id TEXT NOT NULL,
	seq BIGINT NOT NULL,
	kind TEXT NOT NULL,
	target TEXT,
	work_id TEXT,
	note TEXT,
	requested_by_id TEXT,
	requested_by TEXT NOT NULL,
	requested_at DATETIME NOT NULL,
	status TEXT NOT NULL,
	refusal TEXT, label TEXT,
	CONSTRAINT loupe_inbox_action_pk PRIMARY KEY (id),
	CONSTRAINT loupe_inbox_action_item_id_fk FOREIGN KEY(item_id) REFERENCES loupe_inbox_item (id)
);
INSERT INTO loupe_inbox_action VALUES
('00000000-0000-4000-8000-00000000003c','00000000-0000-4000-8000-00000000003b',98,'retry-card','p1',NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;','1','owner','2026-01-05 09:02:31.000000','succeeded',NULL,'{"loupe_message": "action.retry-card"}'),
('00000000-0000-4000-8000-000000000052','00000000-0000-4000-8000-000000000051',121,'dismiss',NULL,NULL,NULL,'1','test agent','2026-01-05 09:02:37.000000','succeeded',NULL,NULL),
('00000000-0000-4000-8000-000000000056','00000000-0000-4000-8000-000000000055',130,'run-option',NULL,NULL,NULL,'1','owner','2026-01-05 09:02:43.000000','succeeded',NULL,NULL),
('00000000-0000-4000-8000-00000000005a','00000000-0000-4000-8000-000000000059',135,'run-option',NULL,NULL,NULL,'1','owner','2026-01-05 09:02:44.000000','refused','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;',NULL),
('00000000-0000-4000-8000-000000000099','00000000-0000-4000-8000-000000000094',237,'add-entry','lint','00000000-0000-4000-8000-000000000098',NULL,'1','owner','2026-01-05 09:03:11.000000','queued',NULL,'{"loupe_message": "action.add-entry"}'),
('00000000-0000-4000-8000-00000000009c','00000000-0000-4000-8000-000000000094',241,'run-command','design-export','00000000-0000-4000-8000-00000000009b',NULL,'1','owner','2026-01-05 09:03:12.000000','queued',NULL,'{"loupe_message": "action.run-command", "entry": "design-export", "branch": "main"}'),
('00000000-0000-4000-8000-0000000000a9','00000000-0000-4000-8000-0000000000a6',258,'resume-run',NULL,'00000000-0000-4000-8000-0000000000a8',NULL,'1','owner','2026-01-05 09:03:17.000000','queued',NULL,'{"loupe_message": "action.resume-run"}'),
('00000000-0000-4000-8000-0000000000ac','00000000-0000-4000-8000-0000000000a6',261,'send-agent',NULL,'00000000-0000-4000-8000-0000000000ab',NULL,'1','owner','2026-01-05 09:03:19.000000','queued',NULL,'{"loupe_message": "action.send-agent"}'),
('00000000-0000-4000-8000-0000000000af','00000000-0000-4000-8000-0000000000a6',264,'start-session',NULL,'00000000-0000-4000-8000-0000000000ae',NULL,'1','owner','2026-01-05 09:03:21.000000','queued',NULL,'{"loupe_message": "action.start-session"}'),
('00000000-0000-4000-8000-0000000000b2','00000000-0000-4000-8000-0000000000a6',267,'start-session',NULL,'00000000-0000-4000-8000-0000000000b1',NULL,'1','owner','2026-01-05 09:05:22.000000','queued',NULL,'{"loupe_message": "action.start-session"}'),
('00000000-0000-4000-8000-000000000144','00000000-0000-4000-8000-00000000013d',450,'run-option',NULL,NULL,NULL,'1','test agent','2026-01-05 12:48:37.000000','queued',NULL,NULL);
CREATE INDEX loupe_inbox_action_by_item ON loupe_inbox_action (item_id, seq);
CREATE INDEX loupe_inbox_action_by_work_id ON loupe_inbox_action (work_id);
CREATE TABLE loupe_inbox_run (
	project_id TEXT NOT NULL,
	id TEXT NOT NULL,
	card_id TEXT,
	card_column TEXT,
	card_left BOOLEAN NOT NULL,
	kind TEXT,
	session_id TEXT,
	bridge_id TEXT,
	resumes BOOLEAN NOT NULL,
	stranded BOOLEAN NOT NULL,
	branch TEXT,
	state TEXT NOT NULL,
	started_at DATETIME NOT NULL,
	started_seq BIGINT NOT NULL,
	ended_at DATETIME,
	title TEXT,
	suggestions JSON NOT NULL,
	output TEXT NOT NULL, card_name TEXT, halted BOOLEAN DEFAULT 0 NOT NULL, refused JSON, left_changes BOOLEAN DEFAULT 0 NOT NULL, input_tokens BIGINT, output_tokens BIGINT, dollars DOUBLE, transcript_length INTEGER DEFAULT '0' NOT NULL, transcript_bytes BIGINT DEFAULT '0' NOT NULL, transcript_seq BIGINT, paused BOOLEAN DEFAULT 0 NOT NULL, over_budget TEXT, worked_seconds DOUBLE,
	CONSTRAINT loupe_inbox_run_pk PRIMARY KEY (project_id, id)
);
INSERT INTO loupe_inbox_run VALUES
('1','blocked','6',NULL,1,'review',NULL,NULL,0,0,NULL,'blocked','2026-01-05 09:02:32.000000',101,'2026-01-05 09:02:32.000000','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;','[]','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻','#6 Finished',0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','waiting',NULL,NULL,0,NULL,NULL,NULL,0,0,NULL,'waiting-for-person','2026-01-05 09:02:33.000000',106,'2026-01-05 09:02:33.000000',NULL,'[]','','#7 Deleted',0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','gave-up','8',NULL,0,NULL,NULL,NULL,0,0,NULL,'gave-up','2026-01-05 09:02:36.000000',111,'2026-01-05 09:02:36.000000',NULL,'[]','','#8 Silenced',0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','dismissed','9',NULL,0,NULL,NULL,NULL,0,0,NULL,'blocked','2026-01-05 09:02:37.000000',117,'2026-01-05 09:02:37.000000',NULL,'[]','','#9 Dismissed',0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','queued',NULL,NULL,0,NULL,NULL,NULL,0,0,NULL,'queued','2026-01-05 09:02:38.000000',122,NULL,NULL,'[]','',NULL,0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','failed',NULL,NULL,0,NULL,NULL,NULL,0,0,NULL,'failed','2026-01-05 09:02:39.000000',123,'2026-01-05 09:02:39.000000',NULL,'[]','',NULL,0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','not-started',NULL,NULL,0,NULL,NULL,NULL,0,0,NULL,'not-started','2026-01-05 09:02:40.000000',124,'2026-01-05 09:02:40.000000',NULL,'[]','',NULL,0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','no-result',NULL,NULL,0,NULL,NULL,NULL,0,0,NULL,'no-result','2026-01-05 09:02:41.000000',125,'2026-01-05 09:02:41.000000',NULL,'[]','',NULL,0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','stopped',NULL,NULL,0,NULL,NULL,NULL,0,0,NULL,'stopped','2026-01-05 09:02:42.000000',126,'2026-01-05 09:02:42.000000',NULL,'[]','',NULL,0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','00000000-0000-4000-8000-00000000005e','11',NULL,0,'implement','00000000-0000-4000-8000-00000000005d','laptop-id',0,0,'loupe/implement/1-abc','stopped','2026-01-05 09:02:45.000000',139,'2026-01-05 09:02:48.000000',NULL,'[]','','#11 Steered',0,NULL,0,NULL,NULL,NULL,0,0,NULL,1,NULL,12.5),
('1','00000000-0000-4000-8000-000000000063','11',NULL,0,'implement','00000000-0000-4000-8000-00000000005d','laptop-id',1,0,NULL,'stopped','2026-01-05 09:02:49.000000',152,'2026-01-05 09:02:50.000000','Used up','[]','','#11 Steered',1,NULL,0,NULL,NULL,NULL,0,0,NULL,0,'runs',0.0),
('1','00000000-0000-4000-8000-00000000006f','11',NULL,0,'implement','00000000-0000-4000-8000-00000000006e','laptop-id',0,0,NULL,'succeeded','2026-01-05 09:02:57.000000',182,'2026-01-05 09:02:58.000000',NULL,'[]','','#11 Steered',0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','00000000-0000-4000-8000-000000000075','12',NULL,0,'implement','00000000-0000-4000-8000-000000000074','laptop-id',0,0,NULL,'waiting-for-person','2026-01-05 09:03:02.000000',192,'2026-01-05 09:03:04.000000',NULL,'[]','','#12 Shared',0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','00000000-0000-4000-8000-00000000007d','12',NULL,0,'implement','00000000-0000-4000-8000-00000000007c','laptop-id',0,0,NULL,'succeeded','2026-01-05 09:03:05.000000',200,'2026-01-05 09:03:06.000000',NULL,'[]','','#12 Shared',0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','00000000-0000-4000-8000-000000000083','12',NULL,1,'implement','00000000-0000-4000-8000-000000000074','laptop-id',1,0,NULL,'failed','2026-01-05 09:03:07.000000',213,'2026-01-05 09:03:08.000000',NULL,'[]','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻','#12 Shared',0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','00000000-0000-4000-8000-000000000091','13',NULL,0,'implement','00000000-0000-4000-8000-000000000090','laptop-id',0,0,'main','succeeded','2026-01-05 09:03:09.000000',228,'2026-01-05 09:03:11.000000',NULL,'[]','','#13 Commands',0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','00000000-0000-4000-8000-0000000000a2','14',NULL,0,'implement','00000000-0000-4000-8000-0000000000a1','laptop-id',0,0,NULL,'blocked','2026-01-05 09:03:15.000000',249,'2026-01-05 09:03:16.000000',NULL,'[{"action": "start-session", "reason": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "recommended": true, "prompt": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb"}]','No network','#14 Stuck',0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','00000000-0000-4000-8000-0000000000b8','15',NULL,0,'implement','00000000-0000-4000-8000-0000000000b7','laptop-id',0,0,NULL,'succeeded','2026-01-05 09:05:24.000000',271,'2026-01-05 09:05:25.000000',NULL,'[]','','#15 Refused',0,'[{"what": "git commit", "unasked": true}]',0,1200,34,0.25,4,561,274,0,NULL,NULL),
('1','00000000-0000-4000-8000-0000000000c1','16',NULL,0,'implement','00000000-0000-4000-8000-0000000000c0','laptop-id',0,0,NULL,'lost','2026-01-05 09:05:26.000000',281,'2026-01-05 09:08:57.000000',NULL,'[]','{"loupe_message": "work.no-heartbeat"}','#16 Lost',0,NULL,1,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','00000000-0000-4000-8000-000000000124','19',NULL,0,'implement','00000000-0000-4000-8000-000000000123','laptop-id',0,0,NULL,'waiting-for-person','2026-01-05 12:46:29.000000',416,'2026-01-05 12:46:31.000000',NULL,'[]','','#19 Shared again',0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','00000000-0000-4000-8000-00000000012c','19',NULL,0,'implement','00000000-0000-4000-8000-00000000012b','laptop-id',0,0,NULL,'succeeded','2026-01-05 12:46:32.000000',424,'2026-01-05 12:46:33.000000',NULL,'[]','','#19 Shared again',0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','00000000-0000-4000-8000-000000000134','20',NULL,0,'implement','00000000-0000-4000-8000-000000000133','laptop-id',0,0,NULL,'running','2026-01-05 12:46:34.000000',432,NULL,NULL,'[]','','#20 Running',0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','00000000-0000-4000-8000-000000000139','21',NULL,0,'implement','00000000-0000-4000-8000-000000000138','laptop-id',0,0,NULL,'preparing','2026-01-05 12:46:34.000000',436,NULL,NULL,'[]','','#21 Preparing',0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','00000000-0000-4000-8000-000000000140','23',NULL,0,'implement','00000000-0000-4000-8000-00000000013f','laptop-id',0,0,NULL,'succeeded','2026-01-05 12:46:35.000000',441,'2026-01-05 12:48:38.000000',NULL,'[]','','#23 Refused last',0,'[{"what": "git commit", "unasked": true}]',0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL),
('1','the host''s own','22',NULL,0,NULL,NULL,NULL,0,0,NULL,'succeeded','2026-01-05 12:48:40.000000',457,'2026-01-05 12:48:40.000000',NULL,'[]','','#22 Last',0,NULL,0,NULL,NULL,NULL,0,0,NULL,0,NULL,NULL);
CREATE INDEX loupe_inbox_run_by_card ON loupe_inbox_run (project_id, card_id, started_seq);
CREATE INDEX loupe_inbox_run_by_session ON loupe_inbox_run (project_id, session_id, started_seq);
CREATE INDEX loupe_inbox_run_in_order ON loupe_inbox_run (project_id, started_seq);
CREATE TABLE loupe_inbox_bridge (
	id TEXT NOT NULL,
	user_id TEXT NOT NULL,
	name TEXT NOT NULL,
	instance TEXT,
	heard_at DATETIME NOT NULL,
	interval INTEGER NOT NULL,
	paused BOOLEAN NOT NULL,
	accept_entries BOOLEAN NOT NULL,
	max_workers INTEGER NOT NULL,
	features JSON NOT NULL,
	entries JSON NOT NULL,
	CONSTRAINT loupe_inbox_bridge_pk PRIMARY KEY (id)
);
INSERT INTO loupe_inbox_bridge VALUES
('laptop-id','1','laptop','first','2026-01-05 12:48:35.000000',45,0,1,5,'["commands", "sessions", "entries"]','{"design-export": {"action": "command", "description": "Export the design", "run": ["make", "export", "NAME={name}"], "params": {"name": "[a-z-]+"}}, "implement": {"action": "worker", "description": "", "run": [], "params": {}}, "session": {"action": "interactive", "description": "", "run": [], "params": {}}}');
CREATE TABLE loupe_inbox_following (
	bridge_id TEXT NOT NULL,
	project_id TEXT NOT NULL,
	checkout JSON NOT NULL,
	CONSTRAINT loupe_inbox_following_pk PRIMARY KEY (bridge_id, project_id),
	CONSTRAINT loupe_inbox_following_bridge_id_fk FOREIGN KEY(bridge_id) REFERENCES loupe_inbox_bridge (id)
);
INSERT INTO loupe_inbox_following VALUES
('laptop-id','1','{"folder": "/code/shop", "branch": "main", "worktrees": {"fix": "/code/shop-fix", "main": "/code/shop"}, "exclusive": null, "makes_worktrees": false}');
CREATE INDEX loupe_inbox_following_by_project ON loupe_inbox_following (project_id);
CREATE TABLE loupe_inbox_work (
	id TEXT NOT NULL,
	project_id TEXT NOT NULL,
	seq BIGINT NOT NULL,
	kind TEXT NOT NULL,
	state TEXT NOT NULL,
	entry TEXT,
	card_id TEXT,
	session_id TEXT,
	user_id TEXT,
	bridge_id TEXT,
	details JSON NOT NULL,
	about_items JSON NOT NULL,
	started_at DATETIME NOT NULL,
	expires_at DATETIME,
	noticed BOOLEAN NOT NULL,
	handed_to TEXT,
	handed_in INTEGER,
	stop_wanted BOOLEAN NOT NULL,
	doubted_at DATETIME,
	ended_at DATETIME,
	refusal TEXT,
	exit_code INTEGER,
	seconds DOUBLE,
	log_length INTEGER NOT NULL,
	log_bytes INTEGER NOT NULL,
	log_lines INTEGER NOT NULL,
	log_full BOOLEAN NOT NULL,
	output TEXT NOT NULL, card_name TEXT, card_ending TEXT, not_before DATETIME, on_hold BOOLEAN DEFAULT 0 NOT NULL,
	CONSTRAINT loupe_inbox_work_pk PRIMARY KEY (id)
);
INSERT INTO loupe_inbox_work VALUES
('00000000-0000-4000-8000-00000000005e','1',138,'stage','stopped','implement','11','00000000-0000-4000-8000-00000000005d',NULL,'laptop-id','{}','[]','2026-01-05 09:02:45.000000',NULL,0,'first',1,0,NULL,'2026-01-05 09:02:48.000000',NULL,NULL,NULL,0,0,0,0,'','#11 Steered',NULL,NULL,0),
('00000000-0000-4000-8000-000000000063','1',151,'resume','not-started','implement','11','00000000-0000-4000-8000-00000000005d',NULL,'laptop-id','{"because": "by-hand", "item_number": null}','[]','2026-01-05 09:02:49.000000',NULL,0,'first',6,0,NULL,'2026-01-05 09:02:50.000000',NULL,NULL,NULL,0,0,0,0,'','#11 Steered',NULL,NULL,0),
('00000000-0000-4000-8000-000000000068','1',159,'resume','cancelled','implement','11','00000000-0000-4000-8000-00000000005d',NULL,'laptop-id','{"because": "by-hand", "item_number": null}','[]','2026-01-05 09:02:51.000000',NULL,0,NULL,NULL,0,NULL,'2026-01-05 09:02:55.000000',NULL,NULL,NULL,0,0,0,0,'{"loupe_message": "work.halted"}','#11 Steered',NULL,NULL,0),
('00000000-0000-4000-8000-000000000069','1',161,'take-over','succeeded','implement',NULL,'00000000-0000-4000-8000-00000000005d',NULL,'laptop-id','{}','[]','2026-01-05 09:02:52.000000',NULL,0,'first',7,0,NULL,'2026-01-05 09:02:53.000000',NULL,NULL,NULL,0,0,0,0,'',NULL,'deleted',NULL,0),
('00000000-0000-4000-8000-00000000006c','1',174,'roll-back','succeeded','implement',NULL,'00000000-0000-4000-8000-00000000005d',NULL,'laptop-id','{"checkpoint": null}','[]','2026-01-05 09:02:55.000000',NULL,0,'first',9,0,NULL,'2026-01-05 09:02:56.000000',NULL,NULL,NULL,0,0,0,0,'',NULL,'deleted',NULL,0),
('00000000-0000-4000-8000-00000000006f','1',180,'stage','succeeded','implement','11','00000000-0000-4000-8000-00000000006e',NULL,'laptop-id','{}','[]','2026-01-05 09:02:57.000000',NULL,0,'first',11,0,NULL,'2026-01-05 09:02:58.000000',NULL,NULL,NULL,0,0,0,0,'','#11 Steered',NULL,NULL,0),
('00000000-0000-4000-8000-000000000075','1',191,'stage','waiting-for-person','implement','12','00000000-0000-4000-8000-000000000074',NULL,'laptop-id','{}','[]','2026-01-05 09:03:02.000000',NULL,0,'first',12,0,NULL,'2026-01-05 09:03:04.000000',NULL,NULL,NULL,0,0,0,0,'','#12 Shared',NULL,NULL,0),
('00000000-0000-4000-8000-00000000007d','1',199,'stage','succeeded','implement','12','00000000-0000-4000-8000-00000000007c',NULL,'laptop-id','{}','[]','2026-01-05 09:03:05.000000',NULL,0,'first',13,0,NULL,'2026-01-05 09:03:06.000000',NULL,NULL,NULL,0,0,0,0,'','#12 Shared',NULL,NULL,0),
('00000000-0000-4000-8000-000000000083','1',210,'resume','failed','implement','12','00000000-0000-4000-8000-000000000074',NULL,'laptop-id','{"because": "ask-closed", "item_number": null}','["00000000-0000-4000-8000-000000000078"]','2026-01-05 09:03:07.000000',NULL,0,'first',14,0,NULL,'2026-01-05 09:03:08.000000',NULL,NULL,NULL,0,0,0,0,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻','#12 Shared',NULL,NULL,0),
('00000000-0000-4000-8000-000000000091','1',227,'stage','succeeded','implement','13','00000000-0000-4000-8000-000000000090',NULL,'laptop-id','{}','[]','2026-01-05 09:03:09.000000',NULL,0,'first',15,0,NULL,'2026-01-05 09:03:11.000000',NULL,NULL,NULL,0,0,0,0,'','#13 Commands',NULL,NULL,0),
('00000000-0000-4000-8000-000000000098','1',236,'add-entry','refused','lint',NULL,NULL,NULL,'laptop-id','{"item_number": 31, "entry_text": "lint:\n  action: command\n  run: [make, lint]\n", "digest": "8dac2822d1b712249ea64c2b6cb6c44a257e44f8ce6f1731b41b89dc00125173"}','[]','2026-01-05 09:03:11.000000',NULL,0,'first',16,0,NULL,'2026-01-05 09:03:12.000000','write-failed',NULL,NULL,0,0,0,0,'',NULL,'deleted',NULL,0),
('00000000-0000-4000-8000-00000000009b','1',240,'command','succeeded','design-export','13',NULL,NULL,'laptop-id','{"item_number": 31, "branch": "main", "params": {"name": "logo"}, "digest": "b3a18ce7d7625858d137be07384481cf4a6f43c182935b233027f559bacacc47"}','[]','2026-01-05 09:03:12.000000',NULL,0,'first',17,1,NULL,'2026-01-05 09:03:14.000000',NULL,0,1.25,92,114,4,0,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;','#13 Commands',NULL,NULL,0),
('00000000-0000-4000-8000-0000000000a2','1',248,'stage','blocked','implement','14','00000000-0000-4000-8000-0000000000a1',NULL,'laptop-id','{}','[]','2026-01-05 09:03:15.000000',NULL,0,'first',18,0,NULL,'2026-01-05 09:03:16.000000',NULL,NULL,NULL,0,0,0,0,'No network','#14 Stuck',NULL,NULL,0),
('00000000-0000-4000-8000-0000000000a8','1',257,'resume','cancelled','implement','14','00000000-0000-4000-8000-0000000000a1',NULL,'laptop-id','{"because": "by-hand", "item_number": 32}','[]','2026-01-05 09:03:17.000000',NULL,0,NULL,NULL,0,NULL,'2026-01-05 09:03:18.000000',NULL,NULL,NULL,0,0,0,0,'','#14 Stuck',NULL,NULL,0),
('00000000-0000-4000-8000-0000000000ab','1',260,'stage','cancelled','implement','14','00000000-0000-4000-8000-0000000000aa',NULL,NULL,'{"item_number": 32}','[]','2026-01-05 09:03:19.000000',NULL,0,NULL,NULL,0,NULL,'2026-01-05 09:03:20.000000',NULL,NULL,NULL,0,0,0,0,'','#14 Stuck',NULL,NULL,0),
('00000000-0000-4000-8000-0000000000ae','1',263,'session','expired','session','14',NULL,'1',NULL,'{"item_number": 32, "prompt": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb"}','[]','2026-01-05 09:03:21.000000','2026-01-05 09:05:21.000000',0,NULL,NULL,0,NULL,'2026-01-05 09:05:21.000000',NULL,NULL,NULL,0,0,0,0,'','#14 Stuck',NULL,NULL,0),
('00000000-0000-4000-8000-0000000000b1','1',266,'session','succeeded','session','14','00000000-0000-4000-8000-0000000000b4','1','laptop-id','{"item_number": 32, "prompt": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb"}','[]','2026-01-05 09:05:22.000000','2026-01-05 09:07:22.000000',0,'first',19,0,NULL,'2026-01-05 09:05:23.000000',NULL,NULL,NULL,0,0,0,0,'','#14 Stuck',NULL,NULL,0),
('00000000-0000-4000-8000-0000000000b8','1',270,'stage','succeeded','implement','15','00000000-0000-4000-8000-0000000000b7',NULL,'laptop-id','{}','[]','2026-01-05 09:05:24.000000',NULL,0,'first',20,0,NULL,'2026-01-05 09:05:25.000000',NULL,NULL,NULL,0,0,0,0,'','#15 Refused',NULL,NULL,0),
('00000000-0000-4000-8000-0000000000c1','1',280,'stage','lost','implement','16','00000000-0000-4000-8000-0000000000c0',NULL,'laptop-id','{}','[]','2026-01-05 09:05:26.000000',NULL,0,'first',21,0,'2026-01-05 09:08:27.000000','2026-01-05 09:08:57.000000',NULL,NULL,NULL,0,0,0,0,'{"loupe_message": "work.no-heartbeat"}','#16 Lost',NULL,NULL,0),
('00000000-0000-4000-8000-0000000000c6','1',284,'stage','cancelled','translate','17','00000000-0000-4000-8000-0000000000c5',NULL,NULL,'{}','[]','2026-01-05 09:05:26.000000',NULL,0,NULL,NULL,0,NULL,'2026-01-05 09:18:58.000000',NULL,NULL,NULL,0,0,0,0,'','#17 Unwanted',NULL,NULL,0),
('00000000-0000-4000-8000-000000000124','1',415,'stage','waiting-for-person','implement','19','00000000-0000-4000-8000-000000000123',NULL,'laptop-id','{}','[]','2026-01-05 12:46:29.000000',NULL,0,'first',22,0,NULL,'2026-01-05 12:46:31.000000',NULL,NULL,NULL,0,0,0,0,'','#19 Shared again',NULL,NULL,0),
('00000000-0000-4000-8000-00000000012c','1',423,'stage','succeeded','implement','19','00000000-0000-4000-8000-00000000012b',NULL,'laptop-id','{}','[]','2026-01-05 12:46:32.000000',NULL,0,'first',23,0,NULL,'2026-01-05 12:46:33.000000',NULL,NULL,NULL,0,0,0,0,'','#19 Shared again',NULL,NULL,0),
('00000000-0000-4000-8000-000000000134','1',431,'stage','running','implement','20','00000000-0000-4000-8000-000000000133',NULL,'laptop-id','{}','[]','2026-01-05 12:46:34.000000',NULL,0,'first',24,0,NULL,NULL,NULL,NULL,NULL,0,0,0,0,'','#20 Running',NULL,NULL,0),
('00000000-0000-4000-8000-000000000139','1',435,'stage','preparing','implement','21','00000000-0000-4000-8000-000000000138',NULL,'laptop-id','{}','[]','2026-01-05 12:46:34.000000',NULL,0,'first',25,0,NULL,NULL,NULL,NULL,NULL,0,0,0,0,'','#21 Preparing',NULL,NULL,0),
('00000000-0000-4000-8000-000000000140','1',440,'stage','succeeded','implement','23','00000000-0000-4000-8000-00000000013f',NULL,'laptop-id','{}','[]','2026-01-05 12:46:35.000000',NULL,0,'first',26,0,NULL,'2026-01-05 12:48:38.000000',NULL,NULL,NULL,0,0,0,0,'','#23 Refused last',NULL,NULL,0),
('00000000-0000-4000-8000-000000000143','1',447,'resume','queued','implement','19','00000000-0000-4000-8000-000000000123',NULL,'laptop-id','{"because": "ask-closed", "item_number": null}','["00000000-0000-4000-8000-000000000127"]','2026-01-05 12:48:36.000000',NULL,0,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,0,0,0,'','#19 Shared again',NULL,NULL,0);
CREATE INDEX loupe_inbox_work_by_session ON loupe_inbox_work (project_id, session_id);
CREATE INDEX loupe_inbox_work_live ON loupe_inbox_work (project_id, seq) WHERE ended_at IS NULL;
CREATE UNIQUE INDEX loupe_inbox_work_one_a_card ON loupe_inbox_work (project_id, card_id) WHERE kind IN ('stage', 'resume', 'command') AND state IN ('preparing', 'running');
CREATE UNIQUE INDEX loupe_inbox_work_one_request ON loupe_inbox_work (project_id, card_id, entry) WHERE kind = 'stage' AND ended_at IS NULL;
CREATE UNIQUE INDEX loupe_inbox_work_one_resume ON loupe_inbox_work (project_id, session_id) WHERE kind = 'resume' AND state = 'queued';
CREATE TABLE loupe_inbox_log (
	work_id TEXT NOT NULL,
	start INTEGER NOT NULL,
	project_id TEXT NOT NULL,
	text TEXT NOT NULL,
	CONSTRAINT loupe_inbox_log_pk PRIMARY KEY (work_id, start),
	CONSTRAINT loupe_inbox_log_work_id_fk FOREIGN KEY(work_id) REFERENCES loupe_inbox_work (id)
);
INSERT INTO loupe_inbox_log VALUES
('00000000-0000-4000-8000-00000000009b',0,'1','[32m注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻[0m
');
CREATE TABLE loupe_inbox_destination (
	id TEXT NOT NULL,
	project_id TEXT NOT NULL,
	kind TEXT NOT NULL,
	name TEXT NOT NULL,
	service TEXT NOT NULL,
	url TEXT NOT NULL,
	signing_secret TEXT,
	event_types JSON NOT NULL,
	created_at DATETIME NOT NULL,
	delivered_at DATETIME,
	failed_at DATETIME,
	failure TEXT,
	resting_until DATETIME,
	is_gone BOOLEAN NOT NULL,
	CONSTRAINT loupe_inbox_destination_pk PRIMARY KEY (id)
);
INSERT INTO loupe_inbox_destination VALUES
('00000000-0000-4000-8000-00000000010b','1','notification','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;','JSON','json://service.invalid/not-a-secret',NULL,'[]','2026-01-05 12:46:20.000000','2026-01-05 12:46:28.000000',NULL,NULL,NULL,0),
('00000000-0000-4000-8000-000000000110','1','webhook','service.invalid','service.invalid','http://service.invalid/s3cret-t0ken','whsec_bm9uZQ==','["item.replied"]','2026-01-05 12:46:22.000000',NULL,'2026-01-05 12:46:23.000000','{"loupe_message": "delivery.status", "status": "410 Gone"}',NULL,1),
('00000000-0000-4000-8000-000000000113','1','webhook','service.invalid 2','service.invalid','http://service.invalid/s3cret-t0ken','whsec_bm9uZQ==','["item.replied"]','2026-01-05 12:46:24.000000',NULL,'2026-01-05 12:46:25.000000','{"loupe_message": "delivery.status", "status": "503 Service Unavailable"}','2026-01-05 13:46:25.000000',0);
CREATE INDEX loupe_inbox_destination_by_project_id ON loupe_inbox_destination (project_id);
CREATE TABLE loupe_inbox_notification_schedule (
	project_id TEXT NOT NULL,
	digest_at TIME NOT NULL,
	quiet_from TIME,
	quiet_until TIME,
	digest_since DATETIME NOT NULL,
	look_at DATETIME NOT NULL,
	CONSTRAINT loupe_inbox_notification_schedule_pk PRIMARY KEY (project_id)
);
INSERT INTO loupe_inbox_notification_schedule VALUES
('1','12:48:00.000000','22:30:00.000000','07:00:00.000000','2026-01-05 12:48:35.000000','2026-01-05 13:48:35.000000');
CREATE INDEX loupe_inbox_notification_schedule_by_look_at ON loupe_inbox_notification_schedule (look_at);
CREATE TABLE loupe_inbox_pilot (
	project_id TEXT NOT NULL,
	enabled BOOLEAN NOT NULL,
	shadow BOOLEAN NOT NULL,
	default_on_since BIGINT,
	auto_respond BOOLEAN NOT NULL,
	schedule BOOLEAN NOT NULL,
	cap BIGINT NOT NULL,
	rule TEXT NOT NULL, paused BOOLEAN DEFAULT 0 NOT NULL, default_auto_respond BOOLEAN DEFAULT 0 NOT NULL,
	CONSTRAINT loupe_inbox_pilot_pk PRIMARY KEY (project_id)
);
INSERT INTO loupe_inbox_pilot VALUES
('1',1,0,NULL,1,1,1000000,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻',0,0);
CREATE TABLE loupe_inbox_pilot_session (
	project_id TEXT NOT NULL,
	session_id TEXT NOT NULL,
	enabled BOOLEAN NOT NULL,
	auto_respond BOOLEAN NOT NULL,
	rule TEXT NOT NULL,
	CONSTRAINT loupe_inbox_pilot_session_pk PRIMARY KEY (project_id, session_id)
);
INSERT INTO loupe_inbox_pilot_session VALUES
('1','session',1,1,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;');
CREATE TABLE loupe_inbox_pilot_spend (
	project_id TEXT NOT NULL,
	day TEXT NOT NULL,
	amount BIGINT NOT NULL, ends_at DATETIME, refused_at_cap BIGINT,
	CONSTRAINT loupe_inbox_pilot_spend_pk PRIMARY KEY (project_id, day)
);
INSERT INTO loupe_inbox_pilot_spend VALUES
('1','2026-01-05',1170,'2026-01-06 00:00:00.000000',NULL);
CREATE TABLE loupe_inbox_pilot_look (
	id TEXT NOT NULL,
	project_id TEXT NOT NULL,
	seq BIGINT NOT NULL,
	item_id TEXT NOT NULL,
	revision INTEGER NOT NULL,
	session_id TEXT NOT NULL,
	run_id TEXT,
	is_dry_run BOOLEAN NOT NULL,
	created_at DATETIME NOT NULL,
	status TEXT NOT NULL,
	outcome TEXT,
	reason TEXT,
	gate TEXT,
	error TEXT,
	model TEXT,
	cost BIGINT NOT NULL,
	prompt_hash TEXT,
	response JSON,
	responded_at DATETIME,
	scheduled_for DATETIME,
	person_did TEXT,
	agreed BOOLEAN, draft_rule TEXT, draft_session_rule TEXT,
	CONSTRAINT loupe_inbox_pilot_look_pk PRIMARY KEY (id),
	CONSTRAINT loupe_inbox_pilot_look_item_id_fk FOREIGN KEY(item_id) REFERENCES loupe_inbox_item (id)
);
INSERT INTO loupe_inbox_pilot_look VALUES
('00000000-0000-4000-8000-0000000000df','1',305,'00000000-0000-4000-8000-0000000000de',1,'session',NULL,0,'2026-01-05 12:27:14.000000','shadow','respond','The rule says so.',NULL,NULL,'main',130,'4768fedbfb30e8e9','{"options": [0], "labels": ["CSV"], "text": null, "quick_reply": null}',NULL,NULL,'responded',1,NULL,NULL),
('00000000-0000-4000-8000-0000000000e3','1',315,'00000000-0000-4000-8000-0000000000e2',1,'session',NULL,0,'2026-01-05 12:27:14.000000','applied','respond','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;',NULL,NULL,'main',130,'137d718eeab9b5a4','{"options": [1], "labels": ["JSON"], "text": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "quick_reply": null}','2026-01-05 12:27:14.000000',NULL,NULL,NULL,NULL,NULL),
('00000000-0000-4000-8000-0000000000e7','1',324,'00000000-0000-4000-8000-0000000000e6',1,'session',NULL,0,'2026-01-05 12:29:14.000000','applied','hide','The rule says so.',NULL,NULL,'main',130,'7280bc27bc2cea9b',NULL,NULL,NULL,NULL,NULL,NULL,NULL),
('00000000-0000-4000-8000-0000000000eb','1',332,'00000000-0000-4000-8000-0000000000ea',1,'session',NULL,0,'2026-01-05 12:29:14.000000','applied','archive','The rule says so.',NULL,NULL,'main',130,'1adbac0d68fc13cc',NULL,NULL,NULL,NULL,NULL,NULL,NULL),
('00000000-0000-4000-8000-0000000000ef','1',339,'00000000-0000-4000-8000-0000000000ee',1,'session',NULL,0,'2026-01-05 12:29:14.000000','undone','snooze','The rule says so.',NULL,NULL,'main',130,'51932f53a86359ce',NULL,NULL,'2026-01-05 13:29:14.000000',NULL,NULL,NULL,NULL),
('00000000-0000-4000-8000-0000000000f2','1',348,'00000000-0000-4000-8000-0000000000f1',1,'session',NULL,0,'2026-01-05 12:29:14.000000','cancelled','respond-later','The rule says so.','person-first',NULL,'main',130,'2d92aa0e62e3222d','{"options": [1], "labels": ["JSON"], "text": null, "quick_reply": null}','2026-01-05 12:29:14.000000','2026-01-05 13:29:14.000000',NULL,NULL,NULL,NULL),
('00000000-0000-4000-8000-0000000000f4','1',354,'00000000-0000-4000-8000-0000000000ee',1,'session',NULL,1,'2026-01-05 12:29:14.000000','failed',NULL,NULL,NULL,'{"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "llm.failed", "model": "main", "fault": {"loupe_message": "llm.not-json"}}]}, {"loupe_message": "llm.failed", "model": "fallback", "fault": {"loupe_message": "llm.not-json"}}]}','fallback',1630,'f27e7761444d7f29',NULL,NULL,NULL,NULL,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;',NULL),
('00000000-0000-4000-8000-0000000000f7','1',361,'00000000-0000-4000-8000-0000000000f6',1,'session',NULL,0,'2026-01-05 12:29:14.000000','skipped','hide','The rule says so.','blocking',NULL,'main',130,'36e2d9b40628d188',NULL,NULL,NULL,NULL,NULL,NULL,NULL),
('00000000-0000-4000-8000-0000000000fa','1',368,'00000000-0000-4000-8000-0000000000f9',1,'session',NULL,0,'2026-01-05 12:29:14.000000','capped',NULL,NULL,'daily-cap',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
('00000000-0000-4000-8000-0000000000fd','1',373,'00000000-0000-4000-8000-0000000000fc',1,'session',NULL,0,'2026-01-05 12:29:14.000000','applied','keep','The rule says so.',NULL,NULL,'main',130,'228f8a6dc40a82fa',NULL,NULL,NULL,NULL,NULL,NULL,NULL),
('00000000-0000-4000-8000-00000000011d','1',411,'00000000-0000-4000-8000-00000000011c',1,'session',NULL,0,'2026-01-05 12:46:28.000000','scheduled','respond-later','The rule says so.',NULL,NULL,'main',130,'f1f43fb99ba1eba7','{"options": [1], "labels": ["JSON"], "text": null, "quick_reply": null}','2026-01-05 12:46:28.000000','2026-01-05 15:46:28.000000',NULL,NULL,NULL,NULL),
('00000000-0000-4000-8000-000000000148','1',460,'00000000-0000-4000-8000-000000000147',1,'session',NULL,0,'2026-01-05 12:48:40.000000','looking',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE INDEX loupe_inbox_pilot_look_by_item ON loupe_inbox_pilot_look (item_id);
CREATE INDEX loupe_inbox_pilot_look_by_response ON loupe_inbox_pilot_look (project_id, session_id, responded_at);
CREATE INDEX loupe_inbox_pilot_look_in_order ON loupe_inbox_pilot_look (project_id, seq);
CREATE TABLE loupe_inbox_quick_reply (
	id TEXT NOT NULL,
	project_id TEXT NOT NULL,
	position INTEGER NOT NULL,
	label TEXT NOT NULL,
	text TEXT NOT NULL,
	for_pilot BOOLEAN NOT NULL,
	description TEXT NOT NULL, send_at_once BOOLEAN DEFAULT 0 NOT NULL,
	CONSTRAINT loupe_inbox_quick_reply_pk PRIMARY KEY (id)
);
INSERT INTO loupe_inbox_quick_reply VALUES
('00000000-0000-4000-8000-0000000000db','1',0,'注文 🧾 O''Brien''s "naïv','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻',1,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;',0),
('00000000-0000-4000-8000-0000000000dc','1',1,'At once','Go ahead.',1,'',1);
CREATE INDEX loupe_inbox_quick_reply_in_order ON loupe_inbox_quick_reply (project_id, position);
CREATE TABLE loupe_inbox_github_reading (
	repository TEXT NOT NULL,
	number INTEGER NOT NULL,
	wanted_at DATETIME,
	tried_at DATETIME,
	read_at DATETIME,
	problem TEXT,
	status JSON,
	head_sha TEXT,
	head_seen_at DATETIME,
	approved_sha TEXT,
	comments_read_to DATETIME,
	CONSTRAINT loupe_inbox_github_reading_pk PRIMARY KEY (repository, number)
);
INSERT INTO loupe_inbox_github_reading VALUES
('acme/shop',404,NULL,'2026-01-05 12:31:20.000000',NULL,'token',NULL,NULL,NULL,NULL,NULL),
('acme/shop',1,'2026-01-05 12:48:40.000000','2026-01-05 12:31:20.000000','2026-01-05 12:30:20.000000','token','{"head_sha": "1b6453892473a467d07372d45eb05abc2031647a", "state": "open", "draft": false, "checks": "passed", "merge": "mergeable", "review": "approved", "changes_requested_at": null, "changed_since_approval": true, "merges_unapproved": false}','1b6453892473a467d07372d45eb05abc2031647a','2026-01-05 12:30:20.000000','da4b9237bacccdf19c0760cab7aec4a8359010b0','2026-01-05 12:29:20.000000');
CREATE TABLE loupe_inbox_github_pace (
	id INTEGER NOT NULL,
	failures INTEGER NOT NULL,
	not_before DATETIME NOT NULL,
	fault TEXT NOT NULL,
	CONSTRAINT loupe_inbox_github_pace_pk PRIMARY KEY (id)
);
INSERT INTO loupe_inbox_github_pace VALUES
(1,5,'2026-01-05 12:33:20.000000','{"loupe_message": "github.status", "status": 401}');
CREATE TABLE loupe_inbox_github_project (
	project_id TEXT NOT NULL,
	commands_since DATETIME,
	agent_logins JSON NOT NULL,
	told JSON NOT NULL,
	CONSTRAINT loupe_inbox_github_project_pk PRIMARY KEY (project_id)
);
INSERT INTO loupe_inbox_github_project VALUES
('1','2026-01-05 12:29:15.000000','["agent-login"]','[{"loupe_message": "github.token", "ref": "acme/shop#1"}]');
CREATE TABLE loupe_inbox_github_comment (
	id TEXT NOT NULL,
	heard_at DATETIME NOT NULL,
	reaction TEXT,
	CONSTRAINT loupe_inbox_github_comment_pk PRIMARY KEY (id)
);
INSERT INTO loupe_inbox_github_comment VALUES
('IC_3','2026-01-05 12:30:20.000000',NULL);
CREATE VIRTUAL TABLE loupe_inbox_search USING fts5(text, tokenize='ascii', columnsize=0);
INSERT INTO loupe_inbox_search (rowid, text) VALUES
(4294967297,' export 注 文 o brien s naiv b amp b 100 n x ¶ 注 文 o brien s naiv b amp b 100 n x second line مرحبا e ¶ §export §注 §文 §o §brien §s §naiv §b §amp §b §100 §n §x ＞＆ －－ '),
(4294967298,' publish the releas note ¶ ¶ §publish §the §releas §note '),
(4294967299,' answer through an agent ¶ ¶ §answer §through §an §agent '),
(4294967300,' withdrawn ¶ ¶ §withdrawn '),
(4294967301,' the night build pass ¶ ¶ §the §night §build §pass '),
(4294967302,' expir to it default ¶ ¶ §expir §to §it §default '),
(4294967303,' obsolet ¶ ¶ §obsolet '),
(4294967304,' review the design ¶ ¶ §review §the §design '),
(4294967305,' review the chang ¶ ¶ §review §the §chang '),
(4294967306,' still to review ¶ ¶ §still §to §review '),
(4294967307,' deploy ¶ ¶ §deploy '),
(4294967308,' deploy ¶ ¶ §deploy '),
(4294967309,' deploy ¶ ¶ §deploy '),
(4294967310,' deploy to stage ¶ ¶ §deploy §to §stage '),
(4294967311,' deploy to product ¶ ¶ §deploy §to §product '),
(4294967312,' edit a file ¶ ¶ §edit §a §file '),
(4294967313,' merg ¶ ¶ §merg '),
(4294967314,' 4 pull request 41 is readi for review wait twice ¶ the document 注 文 o brien s naiv b amp b 100 n x version 1 of card 4 wait for your review pull request 41 of card 4 is readi for review ¶ §4 §pull §request §41 §is §readi §for §review §wait §twice ＞＆ '),
(4294967315,' 5 paus fix limit paus ¶ the workflow paus card 5 fix limit ¶ §5 §paus §fix §limit §paus '),
(4294967316,' 6 review worker block 注 文 o brien s naiv b amp b 100 n x finish ¶ the review worker on card 6 is block 注 文 o brien s naiv b amp b 100 n x 注 文 o brien s naiv b amp b 100 n x second line مرحبا e ¶ §6 §review §worker §block §注 §文 §o §brien §s §naiv §b §amp §b §100 §n §x §finish ＞＆ －－ '),
(4294967317,' 7 worker wait for a person delet ¶ the worker on card 7 wait for a person ¶ §7 §worker §wait §for §a §person §delet '),
(4294967318,' 8 worker gave up silenc ¶ the worker on card 8 gave up ¶ §8 §worker §gave §up §silenc '),
(4294967319,' 9 worker block dismiss ¶ the worker on card 9 is block ¶ §9 §worker §block §dismiss '),
(4294967320,' plan it ¶ ¶ §plan §it '),
(4294967321,' plan it ¶ ¶ §plan §it '),
(4294967322,' 11 implement worker ran out of budget use up steer ¶ the implement worker on card 11 ran out of budget ¶ §11 §implement §worker §ran §out §of §budget §use §up §steer '),
(4294967323,' implement worker is taken over 11 steer ¶ it agent doe noth until an owner hand the session back the session s page has the command that open it folder and it convers ¶ §implement §worker §is §taken §over §11 §steer '),
(4294967324,' which format ¶ ¶ §which §format '),
(4294967325,' implement worker could not be resum ¶ session 00000000 0000 4000 8000 000000000074 has a respons wait and it resum fail 注 文 o brien s naiv b amp b 100 n x second line مرحبا e ¶ §implement §worker §could §not §be §resum ＞＆ －－ '),
(4294967326,' 12 implement worker could not be resum 注 文 o brien s naiv b amp b 100 n x share ¶ the implement worker on card 12 has a respons wait and it resum fail 注 文 o brien s naiv b amp b 100 n x 注 文 o brien s naiv b amp b 100 n x second line مرحبا e ¶ §12 §implement §worker §could §not §be §resum §注 §文 §o §brien §s §naiv §b §amp §b §100 §n §x §share ＞＆ －－ '),
(4294967327,' publish the releas note ¶ ¶ §publish §the §releas §note '),
(4294967328,' 14 implement worker block no network stuck ¶ the implement worker on card 14 is block no network no network ¶ §14 §implement §worker §block §no §network §stuck '),
(4294967329,' implement worker was refus 1 call on 15 refus ¶ the run finish but it work may be incomplet the agent s own program refus this and nobodi was ask git commit to be ask in the inbox set permiss inbox on the account in the bridg s rule file then choos run again on the run page ¶ §implement §worker §was §refus §1 §call §on §15 §refus ＊＊ '),
(4294967330,' 16 implement worker was lost it bridg stop send heartbeat lost ¶ the implement worker on card 16 was lost it bridg stop send heartbeat it bridg stop send heartbeat ¶ §16 §implement §worker §was §lost §it §bridg §stop §send §heartbeat §lost '),
(4294967331,' no bridg can take work ¶ work has wait for 10 minut and no onlin bridg can take it 17 unwant start a bridg with loup inbox bridg run if it token no longer work run loup inbox login first ¶ §no §bridg §can §take §work '),
(4294967332,' question 1 ¶ ¶ §question §1 '),
(4294967333,' question 2 ¶ ¶ §question §2 '),
(4294967334,' hidden ¶ ¶ §hidden '),
(4294967335,' archiv ¶ ¶ §archiv '),
(4294967336,' question 3 ¶ ¶ §question §3 '),
(4294967337,' question 4 ¶ ¶ §question §4 '),
(4294967338,' question 5 ¶ ¶ §question §5 '),
(4294967339,' over the cap ¶ ¶ §over §the §cap '),
(4294967340,' question 6 ¶ ¶ §question §6 '),
(4294967341,' merg it ¶ ¶ §merg §it '),
(4294967342,' loup can t read pull request from github ¶ until this is mend each of these pull request keep it last known status github refus the token check loup inbox github token and loup inbox github api url ¶ §loup §can §t §read §pull §request §from §github '),
(4294967343,' 18 pull request 1 chang after you approv it on github ¶ pull request 1 of card 18 chang after you approv it ¶ §18 §pull §request §1 §chang §after §you §approv §it §on §github '),
(4294967344,' ring ¶ ¶ §ring '),
(4294967345,' for the digest ¶ ¶ §for §the §digest '),
(4294967346,' snooz ¶ ¶ §snooz '),
(4294967347,' merg ¶ ¶ §merg '),
(4294967348,' still open ¶ ¶ §still §open '),
(4294967349,' question 7 ¶ ¶ §question §7 '),
(4294967350,' which format ¶ ¶ §which §format '),
(4294967351,' plan it ¶ ¶ §plan §it '),
(4294967352,' ring later ¶ ¶ §ring §later '),
(4294967353,' for the pilot ¶ ¶ §for §the §pilot '),
(8589934593,' welch haus ¶ 注 文 ¶ §welch §haus '),
(8589934594,' rechnung pruf ¶ ¶ §rechnung §pruf ');
CREATE INDEX loupe_inbox_work_in_order ON loupe_inbox_work (project_id, seq);
CREATE TABLE loupe_inbox_revision_read (
	item_id TEXT NOT NULL,
	token_id TEXT NOT NULL,
	revision INTEGER NOT NULL,
	CONSTRAINT loupe_inbox_revision_read_pk PRIMARY KEY (item_id, token_id),
	CONSTRAINT loupe_inbox_revision_read_item_id_fk FOREIGN KEY(item_id) REFERENCES loupe_inbox_item (id)
);
INSERT INTO loupe_inbox_revision_read VALUES
('00000000-0000-4000-8000-000000000008','000000000002',2),
('00000000-0000-4000-8000-000000000009','000000000002',1),
('00000000-0000-4000-8000-000000000011','000000000002',1),
('00000000-0000-4000-8000-00000000003b','000000000002',1),
('00000000-0000-4000-8000-000000000051','000000000002',1),
('00000000-0000-4000-8000-000000000055','000000000002',1),
('00000000-0000-4000-8000-000000000059','000000000002',1),
('00000000-0000-4000-8000-000000000094','000000000002',1),
('00000000-0000-4000-8000-0000000000a6','000000000002',1),
('00000000-0000-4000-8000-0000000000de','000000000002',1),
('00000000-0000-4000-8000-0000000000ee','000000000002',1),
('00000000-0000-4000-8000-0000000000f1','000000000002',1),
('00000000-0000-4000-8000-000000000034','000000000003',1);
CREATE TABLE loupe_inbox_pilot_site_spend (
	day TEXT NOT NULL,
	amount BIGINT NOT NULL,
	ends_at DATETIME,
	refused_at_cap BIGINT,
	CONSTRAINT loupe_inbox_pilot_site_spend_pk PRIMARY KEY (day)
);
INSERT INTO loupe_inbox_pilot_site_spend VALUES
('2026-01-05',2800,'2026-01-06 00:00:00.000000',NULL);
CREATE UNIQUE INDEX loupe_inbox_pilot_look_one_later ON loupe_inbox_pilot_look (project_id, session_id) WHERE status = 'scheduled' AND outcome = 'respond-later';
CREATE TABLE loupe_inbox_added_rule (
	item_id TEXT NOT NULL,
	project_id TEXT NOT NULL,
	session_id TEXT NOT NULL,
	scope TEXT NOT NULL,
	created_at DATETIME NOT NULL,
	name TEXT NOT NULL,
	text TEXT NOT NULL,
	CONSTRAINT loupe_inbox_added_rule_pk PRIMARY KEY (item_id),
	CONSTRAINT loupe_inbox_added_rule_item_id_fk FOREIGN KEY(item_id) REFERENCES loupe_inbox_item (id)
);
INSERT INTO loupe_inbox_added_rule VALUES
('00000000-0000-4000-8000-000000000026','1','maker','session','2026-01-05 09:02:21.000000','docs','# 注文
name: docs
match: {runs: make docs}
then: allow'),
('00000000-0000-4000-8000-000000000028','1','maker','always','2026-01-05 09:02:22.000000','lint','# 注文
name: lint
match: {runs: make lint}
then: allow');
CREATE INDEX loupe_inbox_added_rule_by_session ON loupe_inbox_added_rule (project_id, session_id);
CREATE TABLE loupe_inbox_recent_check (
	id INTEGER NOT NULL,
	project_id TEXT NOT NULL,
	request TEXT,
	created_at DATETIME NOT NULL,
	title TEXT NOT NULL,
	action JSON,
	CONSTRAINT loupe_inbox_recent_check_pk PRIMARY KEY (id),
	CONSTRAINT loupe_inbox_recent_check_request_uq UNIQUE (request)
);
INSERT INTO loupe_inbox_recent_check VALUES
(1,'1','7b159c5786636997bd986cd6dde781e7','2026-01-05 09:02:20.000000','Deploy','{"command": "make docs", "place": {"folder": "/code/\u6ce8\u6587", "project": "/code/\u6ce8\u6587", "home": "/home/me"}}'),
(2,'1','1de5e240d24af5bada7068e03fea477b','2026-01-05 09:02:21.000000','Deploy','{"command": "make lint", "place": {"folder": "/code/\u6ce8\u6587", "project": "/code/\u6ce8\u6587", "home": "/home/me"}}'),
(3,'1','f7440b3898c6b4a9c448323f319e3739','2026-01-05 09:02:22.000000','Deploy','{"command": "make clean", "place": {"folder": "/code/\u6ce8\u6587", "project": "/code/\u6ce8\u6587", "home": "/home/me"}}'),
(4,'1',NULL,'2026-01-05 09:02:28.000000','Deploy','{"command": "git push origin --force"}'),
(5,'1',NULL,'2026-01-05 09:02:28.000000','Edited a file','{"tool": "Edit", "command": "make deploy", "diff": "+++ b/\u6ce8\u6587.py", "paths": ["\u6ce8\u6587.py"], "tags": ["code"]}'),
(6,'1',NULL,'2026-01-05 09:02:28.000000','Merge','{"gate": "before-merge", "command": "make deploy"}'),
(7,'1',NULL,'2026-01-05 12:29:15.000000','Merge it','{"gate": "before-merge", "command": "make deploy"}'),
(8,'1','d9e20ded44b89e36de88e3fe0f87308a','2026-01-05 12:46:28.000000','Merge','{"gate": "before-merge", "command": "git merge"}');
CREATE INDEX loupe_inbox_recent_check_in_order ON loupe_inbox_recent_check (project_id, id);
CREATE TABLE loupe_inbox_transcript_entry (
	project_id TEXT NOT NULL,
	run_id TEXT NOT NULL,
	number INTEGER NOT NULL,
	start BIGINT NOT NULL,
	size INTEGER NOT NULL,
	at DATETIME NOT NULL,
	kind TEXT NOT NULL,
	tool TEXT NOT NULL,
	call_id TEXT NOT NULL,
	failed BOOLEAN NOT NULL,
	usage JSON,
	text TEXT NOT NULL,
	CONSTRAINT loupe_inbox_transcript_entry_pk PRIMARY KEY (project_id, run_id, number),
	CONSTRAINT loupe_inbox_transcript_entry_project_id_fk FOREIGN KEY(project_id, run_id) REFERENCES loupe_inbox_run (project_id, id)
);
INSERT INTO loupe_inbox_transcript_entry VALUES
('1','00000000-0000-4000-8000-0000000000b8',1,0,178,'2026-01-05 09:05:24.000000','message','','',0,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻'),
('1','00000000-0000-4000-8000-0000000000b8',2,178,106,'2026-01-05 09:05:24.000000','tool-call','Bash','1',0,NULL,'git commit'),
('1','00000000-0000-4000-8000-0000000000b8',3,284,160,'2026-01-05 09:05:24.000000','tool-result','','1',1,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
('1','00000000-0000-4000-8000-0000000000b8',4,444,117,'2026-01-05 09:05:24.000000','usage','','',0,'{"input_tokens": 1200, "output_tokens": 34, "dollars": 0.25}','');
CREATE TABLE loupe_inbox_session (
	project_id TEXT NOT NULL,
	id TEXT NOT NULL,
	seq BIGINT NOT NULL,
	state TEXT NOT NULL,
	started_at DATETIME NOT NULL,
	card_id TEXT,
	card_name TEXT,
	entry TEXT,
	bridge_id TEXT,
	run_id TEXT,
	ended_at DATETIME,
	hold TEXT,
	terminal JSON,
	budget JSON,
	granted JSON,
	workspace JSON,
	diff_key TEXT,
	diff_seq BIGINT,
	at_checkpoint INTEGER DEFAULT '0' NOT NULL,
	news_number BIGINT DEFAULT '0' NOT NULL,
	CONSTRAINT loupe_inbox_session_pk PRIMARY KEY (project_id, id)
);
INSERT INTO loupe_inbox_session VALUES
('1','blocked',101,'failed','2026-01-05 09:02:32.000000','6','#6 Finished','review',NULL,'blocked','2026-01-05 09:02:32.000000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','waiting',106,'done','2026-01-05 09:02:33.000000',NULL,'#7 Deleted',NULL,NULL,'waiting','2026-01-05 09:02:35.000000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','gave-up',111,'failed','2026-01-05 09:02:36.000000','8','#8 Silenced',NULL,NULL,'gave-up','2026-01-05 09:02:36.000000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','dismissed',117,'waiting','2026-01-05 09:02:37.000000','9','#9 Dismissed',NULL,NULL,'dismissed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','queued',122,'queued','2026-01-05 09:02:38.000000',NULL,NULL,NULL,NULL,'queued',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','failed',123,'failed','2026-01-05 09:02:39.000000',NULL,NULL,NULL,NULL,'failed','2026-01-05 09:02:39.000000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','not-started',124,'failed','2026-01-05 09:02:40.000000',NULL,NULL,NULL,NULL,'not-started','2026-01-05 09:02:40.000000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','no-result',125,'failed','2026-01-05 09:02:41.000000',NULL,NULL,NULL,NULL,'no-result','2026-01-05 09:02:41.000000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','stopped',126,'aborted','2026-01-05 09:02:42.000000',NULL,NULL,NULL,NULL,'stopped','2026-01-05 09:02:42.000000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','00000000-0000-4000-8000-00000000005d',152,'aborted','2026-01-05 09:02:45.000000','11','#11 Steered','implement','laptop-id','00000000-0000-4000-8000-000000000063','2026-01-05 09:02:55.000000',NULL,NULL,'{"seconds": 0, "dollars": 0, "runs": 1}','{"seconds": 0, "dollars": 0, "runs": 1}','{"folder": "/data/shop/1-abc", "branch": "loupe/implement/1-abc", "base": "main", "base_commit": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", "port": 20000, "is_removed": false, "note": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}','bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb..cccccccccccccccccccccccccccccccccccccccc',147,0,10),
('1','00000000-0000-4000-8000-00000000006e',182,'done','2026-01-05 09:02:57.000000','11','#11 Steered','implement','laptop-id','00000000-0000-4000-8000-00000000006f','2026-01-05 09:02:58.000000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','00000000-0000-4000-8000-000000000074',213,'failed','2026-01-05 09:03:02.000000','12','#12 Shared','implement','laptop-id','00000000-0000-4000-8000-000000000083','2026-01-05 09:03:08.000000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','00000000-0000-4000-8000-00000000007c',200,'done','2026-01-05 09:03:05.000000','12','#12 Shared','implement','laptop-id','00000000-0000-4000-8000-00000000007d','2026-01-05 09:03:07.000000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','00000000-0000-4000-8000-000000000090',228,'done','2026-01-05 09:03:09.000000','13','#13 Commands','implement','laptop-id','00000000-0000-4000-8000-000000000091','2026-01-05 09:03:11.000000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','00000000-0000-4000-8000-0000000000a1',249,'waiting','2026-01-05 09:03:15.000000','14','#14 Stuck','implement','laptop-id','00000000-0000-4000-8000-0000000000a2',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','00000000-0000-4000-8000-0000000000aa',260,'aborted','2026-01-05 09:03:19.000000','14','#14 Stuck','implement',NULL,NULL,'2026-01-05 09:03:20.000000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','00000000-0000-4000-8000-0000000000b7',271,'done','2026-01-05 09:05:24.000000','15','#15 Refused','implement','laptop-id','00000000-0000-4000-8000-0000000000b8','2026-01-05 09:05:25.000000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','00000000-0000-4000-8000-0000000000c0',281,'failed','2026-01-05 09:05:26.000000','16','#16 Lost','implement','laptop-id','00000000-0000-4000-8000-0000000000c1','2026-01-05 09:08:57.000000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','00000000-0000-4000-8000-0000000000c5',284,'aborted','2026-01-05 09:05:26.000000','17','#17 Unwanted','translate',NULL,NULL,'2026-01-05 09:18:58.000000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','00000000-0000-4000-8000-000000000123',416,'queued','2026-01-05 12:46:29.000000','19','#19 Shared again','implement','laptop-id','00000000-0000-4000-8000-000000000124',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','00000000-0000-4000-8000-00000000012b',424,'done','2026-01-05 12:46:32.000000','19','#19 Shared again','implement','laptop-id','00000000-0000-4000-8000-00000000012c','2026-01-05 12:48:36.000000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','00000000-0000-4000-8000-000000000133',432,'running','2026-01-05 12:46:34.000000','20','#20 Running','implement','laptop-id','00000000-0000-4000-8000-000000000134',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','00000000-0000-4000-8000-000000000138',436,'running','2026-01-05 12:46:34.000000','21','#21 Preparing','implement','laptop-id','00000000-0000-4000-8000-000000000139',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','00000000-0000-4000-8000-00000000013f',441,'done','2026-01-05 12:46:35.000000','23','#23 Refused last','implement','laptop-id','00000000-0000-4000-8000-000000000140','2026-01-05 12:48:38.000000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0),
('1','the host''s own',457,'done','2026-01-05 12:48:40.000000','22','#22 Last',NULL,NULL,'the host''s own','2026-01-05 12:48:40.000000',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
CREATE INDEX loupe_inbox_session_by_bridge ON loupe_inbox_session (bridge_id, id);
CREATE INDEX loupe_inbox_session_by_card ON loupe_inbox_session (project_id, card_id, seq);
CREATE INDEX loupe_inbox_session_by_state ON loupe_inbox_session (project_id, state, seq);
CREATE INDEX loupe_inbox_session_in_order ON loupe_inbox_session (project_id, seq);
CREATE TABLE loupe_inbox_session_message (
	project_id TEXT NOT NULL,
	session_id TEXT NOT NULL,
	seq BIGINT NOT NULL,
	id TEXT NOT NULL,
	text TEXT NOT NULL,
	sender TEXT NOT NULL,
	sent_at DATETIME NOT NULL,
	line_comments JSON,
	sender_id TEXT,
	delivered_at DATETIME,
	CONSTRAINT loupe_inbox_session_message_pk PRIMARY KEY (project_id, session_id, seq)
);
INSERT INTO loupe_inbox_session_message VALUES
('1','00000000-0000-4000-8000-00000000005d',143,'00000000-0000-4000-8000-000000000060','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻','owner','2026-01-05 09:02:46.000000','[{"path": "a b.py", "line": 1, "side": "new", "body": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}]','1','2026-01-05 09:02:46.000000');
CREATE TABLE loupe_inbox_checkpoint (
	project_id TEXT NOT NULL,
	session_id TEXT NOT NULL,
	number INTEGER NOT NULL,
	"commit" TEXT NOT NULL,
	previous TEXT NOT NULL,
	summary TEXT NOT NULL,
	cause TEXT NOT NULL,
	at DATETIME NOT NULL,
	work_id TEXT,
	CONSTRAINT loupe_inbox_checkpoint_pk PRIMARY KEY (project_id, session_id, number)
);
INSERT INTO loupe_inbox_checkpoint VALUES
('1','00000000-0000-4000-8000-00000000005d',1,'cccccccccccccccccccccccccccccccccccccccc','bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;','run','2026-01-05 09:02:47.000000','00000000-0000-4000-8000-00000000005e');
CREATE TABLE loupe_inbox_saved_work (
	project_id TEXT NOT NULL,
	session_id TEXT NOT NULL,
	number BIGINT NOT NULL,
	ref TEXT NOT NULL,
	"commit" TEXT NOT NULL,
	cause TEXT NOT NULL,
	at DATETIME NOT NULL,
	rolled_back_to INTEGER,
	CONSTRAINT loupe_inbox_saved_work_pk PRIMARY KEY (project_id, session_id, number)
);
INSERT INTO loupe_inbox_saved_work VALUES
('1','00000000-0000-4000-8000-00000000005d',10,'refs/loupe/saved/abc/1','cccccccccccccccccccccccccccccccccccccccc','rollback','2026-01-05 09:02:55.000000',0);
CREATE TABLE loupe_inbox_diff (
	project_id TEXT NOT NULL,
	session_id TEXT NOT NULL,
	"key" TEXT NOT NULL,
	files INTEGER NOT NULL,
	added INTEGER NOT NULL,
	removed INTEGER NOT NULL,
	received INTEGER NOT NULL,
	is_whole BOOLEAN NOT NULL,
	CONSTRAINT loupe_inbox_diff_pk PRIMARY KEY (project_id, session_id, "key")
);
INSERT INTO loupe_inbox_diff VALUES
('1','00000000-0000-4000-8000-00000000005d','bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb..cccccccccccccccccccccccccccccccccccccccc',2,90001,1,2,1);
CREATE TABLE loupe_inbox_diff_file (
	project_id TEXT NOT NULL,
	session_id TEXT NOT NULL,
	"key" TEXT NOT NULL,
	position INTEGER NOT NULL,
	path TEXT NOT NULL,
	old_path TEXT NOT NULL,
	status TEXT NOT NULL,
	old_mode TEXT NOT NULL,
	new_mode TEXT NOT NULL,
	added INTEGER NOT NULL,
	removed INTEGER NOT NULL,
	is_binary BOOLEAN NOT NULL,
	size INTEGER,
	patch TEXT,
	CONSTRAINT loupe_inbox_diff_file_pk PRIMARY KEY (project_id, session_id, "key", position)
);
INSERT INTO loupe_inbox_diff_file VALUES
('1','00000000-0000-4000-8000-00000000005d','bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb..cccccccccccccccccccccccccccccccccccccccc',0,'a b.py','','modified','','',1,1,0,70,'@@ -1 +1 @@
-old
+注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;
'),
('1','00000000-0000-4000-8000-00000000005d','bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb..cccccccccccccccccccccccccccccccccccccccc',1,'big.lock','','modified','','',90000,0,0,NULL,NULL);
