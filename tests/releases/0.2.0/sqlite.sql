CREATE TABLE loupe_inbox_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT loupe_inbox_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO loupe_inbox_version VALUES
('0005');
CREATE TABLE loupe_inbox_project (
	serial INTEGER NOT NULL,
	id TEXT NOT NULL,
	last_number INTEGER NOT NULL,
	cursor BIGINT NOT NULL,
	search_language TEXT NOT NULL,
	CONSTRAINT loupe_inbox_project_pk PRIMARY KEY (serial),
	CONSTRAINT loupe_inbox_project_id_uq UNIQUE (id)
);
INSERT INTO loupe_inbox_project VALUES
(1,'1',55,405,'en-2'),
(2,'2',2,4,'de-2');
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
('1',101,'run_reported','2026-01-05 09:02:32.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "blocked", "card_id": "6", "state": "blocked"}'),
('1',102,'ask_opened','2026-01-05 09:02:32.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000044','{}'),
('1',103,'item_opened','2026-01-05 09:02:32.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000045',NULL,'{"number": 20, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#6", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.blocked"}, "heading": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Finished"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',104,'item_closed','2026-01-05 09:02:32.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000045',NULL,'{"number": 20, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#6", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.blocked"}, "heading": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Finished"}, "length": 255}, "state": "obsolete", "item_kind": "wait", "decision": null, "aborts_session": null}'),
('1',105,'ask_closed','2026-01-05 09:02:32.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000044','{"session_id": null}'),
('1',106,'run_reported','2026-01-05 09:02:33.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "waiting", "card_id": "7", "state": "waiting-for-person"}'),
('1',107,'ask_opened','2026-01-05 09:02:33.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000048','{}'),
('1',108,'item_opened','2026-01-05 09:02:33.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000049',NULL,'{"number": 21, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#7", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "heading": ""}, "title": "Deleted"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',109,'item_closed','2026-01-05 09:02:35.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000049',NULL,'{"number": 21, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#7", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "heading": ""}, "title": "Deleted"}, "length": 255}, "state": "obsolete", "item_kind": "wait", "decision": null, "aborts_session": null}'),
('1',110,'ask_closed','2026-01-05 09:02:35.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000048','{"session_id": null}'),
('1',111,'run_reported','2026-01-05 09:02:36.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "gave-up", "card_id": "8", "state": "gave-up"}'),
('1',112,'ask_opened','2026-01-05 09:02:36.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-00000000004c','{}'),
('1',113,'item_opened','2026-01-05 09:02:36.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-00000000004d',NULL,'{"number": 22, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#8", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "heading": ""}, "title": "Silenced"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',114,'switches_saved','2026-01-05 09:02:36.000000','agent','1','test agent',NULL,NULL,'{"off": ["run_gave_up"]}'),
('1',115,'item_closed','2026-01-05 09:02:36.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-00000000004d',NULL,'{"number": 22, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#8", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "heading": ""}, "title": "Silenced"}, "length": 255}, "state": "obsolete", "item_kind": "wait", "decision": null, "aborts_session": null}'),
('1',116,'ask_closed','2026-01-05 09:02:36.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-00000000004c','{"session_id": null}'),
('1',117,'run_reported','2026-01-05 09:02:37.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "dismissed", "card_id": "9", "state": "blocked"}'),
('1',118,'ask_opened','2026-01-05 09:02:37.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000050','{}'),
('1',119,'item_opened','2026-01-05 09:02:37.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000051',NULL,'{"number": 23, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#9", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.blocked"}, "heading": ""}, "title": "Dismissed"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',120,'item_closed','2026-01-05 09:02:37.000000','agent','1','test agent','00000000-0000-4000-8000-000000000051',NULL,'{"number": 23, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#9", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.blocked"}, "heading": ""}, "title": "Dismissed"}, "length": 255}, "state": "declined", "item_kind": "wait", "decision": null, "aborts_session": null}'),
('1',121,'ask_closed','2026-01-05 09:02:37.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000050','{"session_id": null}'),
('1',122,'run_reported','2026-01-05 09:02:38.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "queued", "card_id": null, "state": "queued"}'),
('1',123,'run_reported','2026-01-05 09:02:39.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "failed", "card_id": null, "state": "failed"}'),
('1',124,'run_reported','2026-01-05 09:02:40.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "not-started", "card_id": null, "state": "not-started"}'),
('1',125,'run_reported','2026-01-05 09:02:41.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "no-result", "card_id": null, "state": "no-result"}'),
('1',126,'run_reported','2026-01-05 09:02:42.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "stopped", "card_id": null, "state": "stopped"}'),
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
('1',137,'work_queued','2026-01-05 09:02:45.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000005d", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
('1',138,'work_claimed','2026-01-05 09:02:45.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000005d", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
('1',139,'run_reported','2026-01-05 09:02:45.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000005d", "card_id": "11", "state": "preparing"}'),
('1',140,'work_started','2026-01-05 09:02:45.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000005d", "card_id": "11"}'),
('1',141,'ask_opened','2026-01-05 09:02:46.000000','worker','1','implement worker on laptop',NULL,'00000000-0000-4000-8000-000000000060','{}'),
('1',142,'item_opened','2026-01-05 09:02:46.000000','worker','1','implement worker on laptop','00000000-0000-4000-8000-000000000061',NULL,'{"number": 26, "title": "Which format?", "linked": true, "has_deadline": false}'),
('1',143,'run_reported','2026-01-05 09:02:47.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000005d", "card_id": "11", "state": "waiting-for-person"}'),
('1',144,'work_ended','2026-01-05 09:02:47.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000005d", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "waiting-for-person"}'),
('1',145,'work_queued','2026-01-05 09:02:48.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000065", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
('1',146,'work_claimed','2026-01-05 09:02:48.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000065", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
('1',147,'run_reported','2026-01-05 09:02:48.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000065", "card_id": "11", "state": "preparing"}'),
('1',148,'work_started','2026-01-05 09:02:48.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000065", "card_id": "11"}'),
('1',149,'ask_opened','2026-01-05 09:02:48.000000','worker','1','implement worker on laptop',NULL,'00000000-0000-4000-8000-000000000068','{}'),
('1',150,'item_joined','2026-01-05 09:02:48.000000','worker','1','implement worker on laptop','00000000-0000-4000-8000-000000000061','00000000-0000-4000-8000-000000000068','{"number": 26, "title": "Which format?"}'),
('1',151,'run_reported','2026-01-05 09:02:49.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000065", "card_id": "11", "state": "succeeded"}'),
('1',152,'work_ended','2026-01-05 09:02:49.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000065", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "succeeded"}'),
('1',153,'item_closed','2026-01-05 09:02:50.000000','agent','1','test agent','00000000-0000-4000-8000-000000000061',NULL,'{"number": 26, "title": "Which format?", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
('1',154,'ask_closed','2026-01-05 09:02:50.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000060','{"session_id": "00000000-0000-4000-8000-00000000005e"}'),
('1',155,'ask_closed','2026-01-05 09:02:50.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000068','{"session_id": "00000000-0000-4000-8000-000000000066"}'),
('1',156,'work_queued','2026-01-05 09:02:50.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000006c", "what": {"loupe_message": "work.resume", "entry": "implement"}}'),
('1',157,'resume_skipped','2026-01-05 09:02:50.000000','loupe',NULL,'Loupe',NULL,NULL,'{"text": {"loupe_message": "work.resume-skipped", "session": "00000000-0000-4000-8000-000000000066", "first": "00000000-0000-4000-8000-00000000005e"}}'),
('1',158,'switches_saved','2026-01-05 09:02:50.000000','agent','1','test agent',NULL,NULL,'{"off": ["run_blocked", "run_gave_up"]}'),
('1',159,'work_claimed','2026-01-05 09:02:50.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000006c", "what": {"loupe_message": "work.resume", "entry": "implement"}, "name": "laptop"}'),
('1',160,'run_reported','2026-01-05 09:02:50.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000006c", "card_id": "11", "state": "preparing"}'),
('1',161,'work_started','2026-01-05 09:02:50.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000006c", "card_id": "11"}'),
('1',162,'run_reported','2026-01-05 09:02:51.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000006c", "card_id": "11", "state": "failed"}'),
('1',163,'work_ended','2026-01-05 09:02:51.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000006c", "what": {"loupe_message": "work.resume", "entry": "implement"}, "state": "failed"}'),
('1',164,'ask_opened','2026-01-05 09:02:51.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000071','{}'),
('1',165,'item_opened','2026-01-05 09:02:51.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000072',NULL,'{"number": 27, "title": {"loupe_message": "one-line", "text": {"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "worker", "kind": "implement"}, {"loupe_message": "run.not-resumed"}]}, "length": 255}, "linked": false, "has_deadline": false}'),
('1',166,'ask_closed','2026-01-05 09:02:51.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000071','{"session_id": null}'),
('1',167,'switches_saved','2026-01-05 09:02:51.000000','agent','1','test agent',NULL,NULL,'{"off": ["run_gave_up"]}'),
('1',168,'ask_opened','2026-01-05 09:02:51.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000075','{}'),
('1',169,'item_opened','2026-01-05 09:02:51.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000076',NULL,'{"number": 28, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#11", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.not-resumed"}, "heading": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Shared"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',170,'item_closed','2026-01-05 09:02:51.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000076',NULL,'{"number": 28, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#11", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.not-resumed"}, "heading": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Shared"}, "length": 255}, "state": "obsolete", "item_kind": "wait", "decision": null, "aborts_session": null}'),
('1',171,'ask_closed','2026-01-05 09:02:51.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000075','{"session_id": null}'),
('1',172,'bridge_changed','2026-01-05 09:02:51.000000','loupe',NULL,'Loupe',NULL,NULL,'{"name": "laptop"}'),
('1',173,'work_queued','2026-01-05 09:02:52.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000079", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
('1',174,'work_claimed','2026-01-05 09:02:52.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000079", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
('1',175,'run_reported','2026-01-05 09:02:52.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000079", "card_id": "12", "state": "preparing"}'),
('1',176,'work_started','2026-01-05 09:02:52.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000079", "card_id": "12"}'),
('1',177,'ask_opened','2026-01-05 09:02:53.000000','worker','1','implement worker on laptop',NULL,'00000000-0000-4000-8000-00000000007c','{}'),
('1',178,'item_opened','2026-01-05 09:02:53.000000','worker','1','implement worker on laptop','00000000-0000-4000-8000-00000000007d',NULL,'{"number": 29, "title": "Publish the release notes", "linked": true, "has_deadline": false}'),
('1',179,'ask_closed','2026-01-05 09:02:53.000000','worker','1','implement worker on laptop',NULL,'00000000-0000-4000-8000-00000000007c','{"session_id": "00000000-0000-4000-8000-00000000007a"}'),
('1',180,'run_reported','2026-01-05 09:02:54.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000079", "card_id": "12", "state": "succeeded"}'),
('1',181,'work_ended','2026-01-05 09:02:54.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000079", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "succeeded"}'),
('1',182,'work_queued','2026-01-05 09:02:54.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000081", "what": {"loupe_message": "work.add-entry", "entry": "lint"}}'),
('1',183,'action_taken','2026-01-05 09:02:54.000000','person','1','owner','00000000-0000-4000-8000-00000000007d',NULL,'{"number": 29, "title": "Publish the release notes", "card_id": "12", "label": {"loupe_message": "action.add-entry"}}'),
('1',184,'work_claimed','2026-01-05 09:02:54.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000081", "what": {"loupe_message": "work.add-entry", "entry": "lint"}, "name": "laptop"}'),
('1',185,'work_ended','2026-01-05 09:02:55.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000081", "what": {"loupe_message": "work.add-entry", "entry": "lint"}, "state": "refused"}'),
('1',186,'work_queued','2026-01-05 09:02:55.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000084", "what": {"loupe_message": "work.command", "entry": "design-export"}}'),
('1',187,'action_taken','2026-01-05 09:02:55.000000','person','1','owner','00000000-0000-4000-8000-00000000007d',NULL,'{"number": 29, "title": "Publish the release notes", "card_id": "12", "label": {"loupe_message": "action.run-command", "entry": "design-export", "branch": "main"}}'),
('1',188,'work_claimed','2026-01-05 09:02:55.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000084", "what": {"loupe_message": "work.command", "entry": "design-export"}, "name": "laptop"}'),
('1',189,'work_started','2026-01-05 09:02:55.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000084", "card_id": "12"}'),
('1',190,'log_grew','2026-01-05 09:02:55.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000084"}'),
('1',191,'stop_wanted','2026-01-05 09:02:56.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000084", "what": {"loupe_message": "work.command", "entry": "design-export"}}'),
('1',192,'work_ended','2026-01-05 09:02:57.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000084", "what": {"loupe_message": "work.command", "entry": "design-export"}, "state": "succeeded"}'),
('1',193,'item_closed','2026-01-05 09:02:57.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-00000000007d',NULL,'{"number": 29, "title": "Publish the release notes", "state": "done", "item_kind": "todo", "decision": null, "aborts_session": null}'),
('1',194,'work_queued','2026-01-05 09:02:58.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000008a", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
('1',195,'work_claimed','2026-01-05 09:02:58.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000008a", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
('1',196,'run_reported','2026-01-05 09:02:58.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000008a", "card_id": "13", "state": "preparing"}'),
('1',197,'work_started','2026-01-05 09:02:58.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000008a", "card_id": "13"}'),
('1',198,'run_reported','2026-01-05 09:02:59.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000008a", "card_id": "13", "state": "blocked"}'),
('1',199,'work_ended','2026-01-05 09:02:59.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000008a", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "blocked"}'),
('1',200,'ask_opened','2026-01-05 09:02:59.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-00000000008e','{}'),
('1',201,'item_opened','2026-01-05 09:02:59.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-00000000008f',NULL,'{"number": 30, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#13", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',202,'work_queued','2026-01-05 09:03:00.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000091", "what": {"loupe_message": "work.resume", "entry": "implement"}}'),
('1',203,'action_taken','2026-01-05 09:03:00.000000','person','1','owner','00000000-0000-4000-8000-00000000008f',NULL,'{"number": 30, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#13", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "card_id": null, "label": {"loupe_message": "action.resume-run"}}'),
('1',204,'work_ended','2026-01-05 09:03:01.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000091", "what": {"loupe_message": "work.resume", "entry": "implement"}, "state": "cancelled"}'),
('1',205,'work_queued','2026-01-05 09:03:02.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000093", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
('1',206,'action_taken','2026-01-05 09:03:02.000000','person','1','owner','00000000-0000-4000-8000-00000000008f',NULL,'{"number": 30, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#13", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "card_id": "13", "label": {"loupe_message": "action.send-agent"}}'),
('1',207,'work_ended','2026-01-05 09:03:03.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000093", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "cancelled"}'),
('1',208,'work_queued','2026-01-05 09:03:04.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000096", "what": {"loupe_message": "work.session", "entry": "session"}}'),
('1',209,'action_taken','2026-01-05 09:03:04.000000','person','1','owner','00000000-0000-4000-8000-00000000008f',NULL,'{"number": 30, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#13", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "card_id": "13", "label": {"loupe_message": "action.start-session"}}'),
('1',210,'work_ended','2026-01-05 09:05:04.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000096", "what": {"loupe_message": "work.session", "entry": "session"}, "state": "expired"}'),
('1',211,'work_queued','2026-01-05 09:05:05.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000099", "what": {"loupe_message": "work.session", "entry": "session"}}'),
('1',212,'action_taken','2026-01-05 09:05:05.000000','person','1','owner','00000000-0000-4000-8000-00000000008f',NULL,'{"number": 30, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#13", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}, "card_id": "13", "label": {"loupe_message": "action.start-session"}}'),
('1',213,'work_claimed','2026-01-05 09:05:05.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000099", "what": {"loupe_message": "work.session", "entry": "session"}, "name": "laptop"}'),
('1',214,'work_ended','2026-01-05 09:05:06.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000099", "what": {"loupe_message": "work.session", "entry": "session"}, "state": "succeeded"}'),
('1',215,'work_queued','2026-01-05 09:05:07.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000009f", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
('1',216,'work_claimed','2026-01-05 09:05:07.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000009f", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
('1',217,'run_reported','2026-01-05 09:05:07.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000009f", "card_id": "14", "state": "preparing"}'),
('1',218,'work_started','2026-01-05 09:05:07.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000009f", "card_id": "14"}'),
('1',219,'transcript_grew','2026-01-05 09:05:07.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000009f"}'),
('1',220,'run_reported','2026-01-05 09:05:08.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000009f", "card_id": "14", "state": "succeeded"}'),
('1',221,'work_ended','2026-01-05 09:05:08.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000009f", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "succeeded"}'),
('1',222,'ask_opened','2026-01-05 09:05:08.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-0000000000a5','{}'),
('1',223,'item_opened','2026-01-05 09:05:08.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-0000000000a6',NULL,'{"number": 31, "title": {"loupe_message": "one-line", "text": {"loupe_message": "notice.refused", "worker": {"loupe_message": "worker", "kind": "implement"}, "count": 1, "card": "#14 Refused"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',224,'ask_closed','2026-01-05 09:05:08.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-0000000000a5','{"session_id": null}'),
('1',225,'work_queued','2026-01-05 09:05:09.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000a8", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
('1',226,'work_claimed','2026-01-05 09:05:09.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000a8", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
('1',227,'run_reported','2026-01-05 09:05:09.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-0000000000a8", "card_id": "15", "state": "preparing"}'),
('1',228,'work_started','2026-01-05 09:05:09.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000a8", "card_id": "15"}'),
('1',229,'work_queued','2026-01-05 09:05:09.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000ad", "what": {"loupe_message": "work.stage", "entry": "translate"}}'),
('1',230,'run_reported','2026-01-05 09:08:40.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-0000000000a8", "card_id": "15", "state": "lost"}'),
('1',231,'work_ended','2026-01-05 09:08:40.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000a8", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "lost"}'),
('1',232,'ask_opened','2026-01-05 09:08:40.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-0000000000af','{}'),
('1',233,'item_opened','2026-01-05 09:08:40.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-0000000000b0',NULL,'{"number": 32, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#15", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "heading": "Its bridge stopped sending heartbeats"}, "title": "Lost"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',234,'ask_opened','2026-01-05 09:18:40.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-0000000000b1','{}'),
('1',235,'item_opened','2026-01-05 09:18:40.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-0000000000b2',NULL,'{"number": 33, "title": {"loupe_message": "notice.no-bridge"}, "linked": true, "has_deadline": false}'),
('1',236,'ask_closed','2026-01-05 09:18:40.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-0000000000b1','{"session_id": null}'),
('1',237,'work_ended','2026-01-05 09:18:41.000000','person','1','owner',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-0000000000ad", "what": {"loupe_message": "work.stage", "entry": "translate"}, "state": "cancelled"}'),
('1',238,'bridge_changed','2026-01-05 11:18:41.000000','loupe',NULL,'Loupe',NULL,NULL,'{"name": "laptop"}'),
('1',239,'item_closed','2026-01-05 11:18:41.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-0000000000b2',NULL,'{"number": 33, "title": {"loupe_message": "notice.no-bridge"}, "state": "obsolete", "item_kind": "notice", "decision": null, "aborts_session": null}'),
('1',240,'item_replied','2026-01-05 11:18:42.000000','person','1','owner','00000000-0000-4000-8000-000000000008',NULL,'{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
('1',241,'bridge_changed','2026-01-05 12:26:57.000000','loupe',NULL,'Loupe',NULL,NULL,'{"name": "laptop"}'),
('1',242,'pilot_set','2026-01-05 12:26:57.000000','person','1','owner',NULL,NULL,'{"did": {"loupe_message": "pilot.on"}}'),
('1',243,'pilot_set','2026-01-05 12:26:57.000000','person','1','owner',NULL,NULL,'{"did": {"loupe_message": "pilot.saved"}}'),
('1',244,'pilot_set','2026-01-05 12:26:57.000000','person','1','owner',NULL,NULL,'{"did": {"loupe_message": "pilot.session-on"}}'),
('1',245,'pilot_set','2026-01-05 12:26:57.000000','person','1','owner',NULL,NULL,'{"did": {"loupe_message": "pilot.session-on"}}'),
('1',246,'quick_replies_saved','2026-01-05 12:26:57.000000','person','1','owner',NULL,NULL,'{}'),
('1',247,'quick_replies_saved','2026-01-05 12:26:57.000000','person','1','owner',NULL,NULL,'{}'),
('1',248,'ask_opened','2026-01-05 12:26:57.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000c4','{}'),
('1',249,'item_opened','2026-01-05 12:26:57.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000c5',NULL,'{"number": 34, "title": "Question 1", "linked": false, "has_deadline": false}'),
('1',250,'pilot_noted','2026-01-05 12:26:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000c5',NULL,'{}'),
('1',251,'pilot_noted','2026-01-05 12:26:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000c5',NULL,'{}'),
('1',252,'pilot_noted','2026-01-05 12:26:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000c5',NULL,'{}'),
('1',253,'pilot_noted','2026-01-05 12:26:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000c5',NULL,'{}'),
('1',254,'item_closed','2026-01-05 12:26:57.000000','person','1','owner','00000000-0000-4000-8000-0000000000c5',NULL,'{"number": 34, "title": "Question 1", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
('1',255,'ask_closed','2026-01-05 12:26:57.000000','person','1','owner',NULL,'00000000-0000-4000-8000-0000000000c4','{"session_id": "session"}'),
('1',256,'pilot_noted','2026-01-05 12:26:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000c5',NULL,'{}'),
('1',257,'pilot_set','2026-01-05 12:26:57.000000','person','1','owner',NULL,NULL,'{"did": {"loupe_message": "pilot.saved"}}'),
('1',258,'ask_opened','2026-01-05 12:26:57.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000c8','{}'),
('1',259,'item_opened','2026-01-05 12:26:57.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000c9',NULL,'{"number": 35, "title": "Question 2", "linked": false, "has_deadline": false}'),
('1',260,'pilot_noted','2026-01-05 12:26:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000c9',NULL,'{}'),
('1',261,'pilot_noted','2026-01-05 12:26:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000c9',NULL,'{}'),
('1',262,'pilot_noted','2026-01-05 12:26:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000c9',NULL,'{}'),
('1',263,'pilot_noted','2026-01-05 12:26:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000c9',NULL,'{}'),
('1',264,'item_closed','2026-01-05 12:26:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000c9',NULL,'{"number": 35, "title": "Question 2", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
('1',265,'ask_closed','2026-01-05 12:26:57.000000','pilot',NULL,'The pilot',NULL,'00000000-0000-4000-8000-0000000000c8','{"session_id": "session"}'),
('1',266,'ask_opened','2026-01-05 12:28:57.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000cc','{}'),
('1',267,'item_opened','2026-01-05 12:28:57.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000cd',NULL,'{"number": 36, "title": "Hidden", "linked": false, "has_deadline": false}'),
('1',268,'ask_closed','2026-01-05 12:28:57.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000cc','{"session_id": "session"}'),
('1',269,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000cd',NULL,'{}'),
('1',270,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000cd',NULL,'{}'),
('1',271,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000cd',NULL,'{}'),
('1',272,'hidden','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000cd',NULL,'{"number": 36, "title": "Hidden"}'),
('1',273,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000cd',NULL,'{}'),
('1',274,'ask_opened','2026-01-05 12:28:57.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000d0','{}'),
('1',275,'item_opened','2026-01-05 12:28:57.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000d1',NULL,'{"number": 37, "title": "Archived", "linked": false, "has_deadline": false}'),
('1',276,'ask_closed','2026-01-05 12:28:57.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000d0','{"session_id": "session"}'),
('1',277,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d1',NULL,'{}'),
('1',278,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d1',NULL,'{}'),
('1',279,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d1',NULL,'{}'),
('1',280,'archived','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d1',NULL,'{"number": 37, "title": "Archived"}'),
('1',281,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d1',NULL,'{}'),
('1',282,'ask_opened','2026-01-05 12:28:57.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000d4','{}'),
('1',283,'item_opened','2026-01-05 12:28:57.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000d5',NULL,'{"number": 38, "title": "Question 3", "linked": false, "has_deadline": false}'),
('1',284,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d5',NULL,'{}'),
('1',285,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d5',NULL,'{}'),
('1',286,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d5',NULL,'{}'),
('1',287,'snoozed','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d5',NULL,'{"number": 38, "title": "Question 3", "until": "2026-01-05T13:28:57+00:00"}'),
('1',288,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d5',NULL,'{}'),
('1',289,'pilot_noted','2026-01-05 12:28:57.000000','person','1','owner','00000000-0000-4000-8000-0000000000d5',NULL,'{}'),
('1',290,'brought_back','2026-01-05 12:28:57.000000','person','1','owner','00000000-0000-4000-8000-0000000000d5',NULL,'{"number": 38, "title": "Question 3"}'),
('1',291,'item_opened','2026-01-05 12:28:57.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000d8',NULL,'{"number": 39, "title": "Question 4", "linked": false, "has_deadline": false}'),
('1',292,'ask_extended','2026-01-05 12:28:57.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000d4','{"newly_blocking": []}'),
('1',293,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d8',NULL,'{}'),
('1',294,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d8',NULL,'{}'),
('1',295,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d8',NULL,'{}'),
('1',296,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d8',NULL,'{}'),
('1',297,'item_replied','2026-01-05 12:28:57.000000','person','1','owner','00000000-0000-4000-8000-0000000000d8',NULL,'{"number": 39, "title": "Question 4"}'),
('1',298,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d8',NULL,'{}'),
('1',299,'pilot_noted','2026-01-05 12:28:57.000000','person','1','owner','00000000-0000-4000-8000-0000000000d5',NULL,'{}'),
('1',300,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d5',NULL,'{}'),
('1',301,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d5',NULL,'{}'),
('1',302,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d5',NULL,'{}'),
('1',303,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000d5',NULL,'{}'),
('1',304,'item_opened','2026-01-05 12:28:57.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000dd',NULL,'{"number": 40, "title": "Question 5", "linked": false, "has_deadline": false}'),
('1',305,'ask_extended','2026-01-05 12:28:57.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000d4','{"newly_blocking": []}'),
('1',306,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000dd',NULL,'{}'),
('1',307,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000dd',NULL,'{}'),
('1',308,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000dd',NULL,'{}'),
('1',309,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000dd',NULL,'{}'),
('1',310,'pilot_set','2026-01-05 12:28:57.000000','person','1','owner',NULL,NULL,'{"did": {"loupe_message": "pilot.saved"}}'),
('1',311,'item_opened','2026-01-05 12:28:57.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000e0',NULL,'{"number": 41, "title": "Over the cap", "linked": false, "has_deadline": false}'),
('1',312,'ask_extended','2026-01-05 12:28:57.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000d4','{"newly_blocking": []}'),
('1',313,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000e0',NULL,'{}'),
('1',314,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000e0',NULL,'{}'),
('1',315,'pilot_set','2026-01-05 12:28:57.000000','person','1','owner',NULL,NULL,'{"did": {"loupe_message": "pilot.saved"}}'),
('1',316,'item_opened','2026-01-05 12:28:57.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000e3',NULL,'{"number": 42, "title": "Question 6", "linked": false, "has_deadline": false}'),
('1',317,'ask_extended','2026-01-05 12:28:57.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000d4','{"newly_blocking": []}'),
('1',318,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000e3',NULL,'{}'),
('1',319,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000e3',NULL,'{}'),
('1',320,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000e3',NULL,'{}'),
('1',321,'pilot_noted','2026-01-05 12:28:57.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-0000000000e3',NULL,'{}'),
('1',322,'github_saved','2026-01-05 12:28:58.000000','person','1','owner',NULL,NULL,'{"commands": "on"}'),
('1',323,'ask_opened','2026-01-05 12:28:58.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000e7','{}'),
('1',324,'item_opened','2026-01-05 12:28:58.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000e8',NULL,'{"number": 43, "title": "Merge it", "linked": true, "has_deadline": true}'),
('1',325,'item_closed','2026-01-05 12:30:03.000000','person',NULL,'@reviewer on GitHub','00000000-0000-4000-8000-0000000000e8',NULL,'{"number": 43, "title": "Merge it", "state": "answered", "item_kind": "approval", "decision": "approved", "aborts_session": null}'),
('1',326,'ask_closed','2026-01-05 12:30:03.000000','person',NULL,'@reviewer on GitHub',NULL,'00000000-0000-4000-8000-0000000000e7','{"session_id": "merging"}'),
('1',327,'ask_opened','2026-01-05 12:30:03.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-0000000000ea','{}'),
('1',328,'item_opened','2026-01-05 12:30:03.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-0000000000eb',NULL,'{"number": 44, "title": {"loupe_message": "notice.github"}, "linked": false, "has_deadline": false}'),
('1',329,'ask_closed','2026-01-05 12:30:03.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-0000000000ea','{"session_id": null}'),
('1',330,'ask_opened','2026-01-05 12:30:03.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-0000000000ed','{}'),
('1',331,'item_opened','2026-01-05 12:30:03.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-0000000000ee',NULL,'{"number": 45, "title": {"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#17", "headline": {"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}}, "title": "On GitHub"}, "length": 255}, "linked": true, "has_deadline": false}'),
('1',332,'item_revised','2026-01-05 12:31:03.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-0000000000eb',NULL,'{"number": 44, "title": {"loupe_message": "notice.github"}, "revision": 2, "unlinked": [], "has_deadline": false}'),
('1',333,'destination_added','2026-01-05 12:46:03.000000','person','1','owner',NULL,NULL,'{"name": "JSON", "destination_kind": "notification"}'),
('1',334,'destination_removed','2026-01-05 12:46:03.000000','person','1','owner',NULL,NULL,'{"name": "JSON", "destination_kind": "notification"}'),
('1',335,'destination_added','2026-01-05 12:46:03.000000','person','1','owner',NULL,NULL,'{"name": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "destination_kind": "notification"}'),
('1',336,'ask_opened','2026-01-05 12:46:04.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000f3','{}'),
('1',337,'item_opened','2026-01-05 12:46:04.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000f4',NULL,'{"number": 46, "title": "Rings", "linked": false, "has_deadline": false}'),
('1',338,'item_opened','2026-01-05 12:46:04.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000f5',NULL,'{"number": 47, "title": "For the digest", "linked": false, "has_deadline": false}'),
('1',339,'destination_added','2026-01-05 12:46:05.000000','person','1','owner',NULL,NULL,'{"name": "service.invalid", "destination_kind": "webhook"}'),
('1',340,'item_replied','2026-01-05 12:46:06.000000','person','1','owner','00000000-0000-4000-8000-000000000008',NULL,'{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
('1',341,'destination_added','2026-01-05 12:46:07.000000','person','1','owner',NULL,NULL,'{"name": "service.invalid 2", "destination_kind": "webhook"}'),
('1',342,'item_replied','2026-01-05 12:46:08.000000','person','1','owner','00000000-0000-4000-8000-000000000008',NULL,'{"number": 1, "title": "Export \u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;"}'),
('1',343,'hours_saved','2026-01-05 12:46:08.000000','person','1','owner',NULL,NULL,'{}'),
('1',344,'bridge_changed','2026-01-05 12:46:08.000000','loupe',NULL,'Loupe',NULL,NULL,'{"name": "laptop"}'),
('1',345,'ask_opened','2026-01-05 12:46:08.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000fd','{}'),
('1',346,'item_opened','2026-01-05 12:46:08.000000','agent','1','test agent','00000000-0000-4000-8000-0000000000fe',NULL,'{"number": 48, "title": "Snoozed", "linked": false, "has_deadline": false}'),
('1',347,'snoozed','2026-01-05 12:46:09.000000','person','1','owner','00000000-0000-4000-8000-0000000000fe','00000000-0000-4000-8000-0000000000fd','{"number": 48, "title": "Snoozed", "until": "2026-01-05T13:46:09+00:00"}'),
('1',348,'woken','2026-01-05 12:46:10.000000','person','1','owner','00000000-0000-4000-8000-0000000000fe','00000000-0000-4000-8000-0000000000fd','{"number": 48, "title": "Snoozed", "until": null}'),
('1',349,'snoozed','2026-01-05 12:46:11.000000','person','1','owner','00000000-0000-4000-8000-0000000000fe','00000000-0000-4000-8000-0000000000fd','{"number": 48, "title": "Snoozed", "until": "2026-01-06T09:00:00+00:00"}'),
('1',350,'ask_opened','2026-01-05 12:46:11.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000ff','{}'),
('1',351,'item_opened','2026-01-05 12:46:11.000000','agent','1','test agent','00000000-0000-4000-8000-000000000100',NULL,'{"number": 49, "title": "Merge", "linked": false, "has_deadline": true}'),
('1',352,'ask_opened','2026-01-05 12:46:11.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000101','{}'),
('1',353,'item_opened','2026-01-05 12:46:11.000000','agent','1','test agent','00000000-0000-4000-8000-000000000102',NULL,'{"number": 50, "title": "Still open", "linked": false, "has_deadline": false}'),
('1',354,'item_opened','2026-01-05 12:46:11.000000','agent','1','test agent','00000000-0000-4000-8000-000000000103',NULL,'{"number": 51, "title": "Question 7", "linked": false, "has_deadline": false}'),
('1',355,'ask_extended','2026-01-05 12:46:11.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000d4','{"newly_blocking": []}'),
('1',356,'pilot_noted','2026-01-05 12:46:11.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-000000000103',NULL,'{}'),
('1',357,'pilot_noted','2026-01-05 12:46:11.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-000000000103',NULL,'{}'),
('1',358,'pilot_noted','2026-01-05 12:46:11.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-000000000103',NULL,'{}'),
('1',359,'pilot_noted','2026-01-05 12:46:11.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-000000000103',NULL,'{}'),
('1',360,'work_queued','2026-01-05 12:46:12.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000010a", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
('1',361,'work_claimed','2026-01-05 12:46:12.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000010a", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
('1',362,'run_reported','2026-01-05 12:46:12.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000010a", "card_id": "18", "state": "preparing"}'),
('1',363,'work_started','2026-01-05 12:46:12.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000010a", "card_id": "18"}'),
('1',364,'ask_opened','2026-01-05 12:46:13.000000','worker','1','implement worker on laptop',NULL,'00000000-0000-4000-8000-00000000010d','{}'),
('1',365,'item_opened','2026-01-05 12:46:13.000000','worker','1','implement worker on laptop','00000000-0000-4000-8000-00000000010e',NULL,'{"number": 52, "title": "Which format?", "linked": true, "has_deadline": false}'),
('1',366,'run_reported','2026-01-05 12:46:14.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000010a", "card_id": "18", "state": "waiting-for-person"}'),
('1',367,'work_ended','2026-01-05 12:46:14.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000010a", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "waiting-for-person"}'),
('1',368,'work_queued','2026-01-05 12:46:15.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000112", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
('1',369,'work_claimed','2026-01-05 12:46:15.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000112", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
('1',370,'run_reported','2026-01-05 12:46:15.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000112", "card_id": "18", "state": "preparing"}'),
('1',371,'work_started','2026-01-05 12:46:15.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000112", "card_id": "18"}'),
('1',372,'ask_opened','2026-01-05 12:46:15.000000','worker','1','implement worker on laptop',NULL,'00000000-0000-4000-8000-000000000115','{}'),
('1',373,'item_joined','2026-01-05 12:46:15.000000','worker','1','implement worker on laptop','00000000-0000-4000-8000-00000000010e','00000000-0000-4000-8000-000000000115','{"number": 52, "title": "Which format?"}'),
('1',374,'run_reported','2026-01-05 12:46:16.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000112", "card_id": "18", "state": "succeeded"}'),
('1',375,'work_ended','2026-01-05 12:46:16.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000112", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "succeeded"}'),
('1',376,'work_queued','2026-01-05 12:46:17.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000011a", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
('1',377,'work_claimed','2026-01-05 12:46:17.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000011a", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
('1',378,'run_reported','2026-01-05 12:46:17.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000011a", "card_id": "19", "state": "preparing"}'),
('1',379,'work_started','2026-01-05 12:46:17.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000011a", "card_id": "19"}'),
('1',380,'work_queued','2026-01-05 12:46:17.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000011f", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
('1',381,'work_claimed','2026-01-05 12:46:17.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000011f", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
('1',382,'run_reported','2026-01-05 12:46:17.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-00000000011f", "card_id": "20", "state": "preparing"}'),
('1',383,'ask_opened','2026-01-05 12:46:17.000000','loupe',NULL,'Loupe',NULL,'00000000-0000-4000-8000-000000000123','{}'),
('1',384,'item_opened','2026-01-05 12:46:17.000000','loupe',NULL,'Loupe','00000000-0000-4000-8000-000000000124',NULL,'{"number": 53, "title": "Plan it?", "linked": true, "has_deadline": false}'),
('1',385,'work_queued','2026-01-05 12:46:18.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000126", "what": {"loupe_message": "work.stage", "entry": "implement"}}'),
('1',386,'work_claimed','2026-01-05 12:46:18.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000126", "what": {"loupe_message": "work.stage", "entry": "implement"}, "name": "laptop"}'),
('1',387,'run_reported','2026-01-05 12:46:18.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000126", "card_id": "22", "state": "preparing"}'),
('1',388,'work_started','2026-01-05 12:46:18.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000126", "card_id": "22"}'),
('1',389,'item_closed','2026-01-05 12:48:19.000000','agent','1','test agent','00000000-0000-4000-8000-00000000010e',NULL,'{"number": 52, "title": "Which format?", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
('1',390,'ask_closed','2026-01-05 12:48:19.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000010d','{"session_id": "00000000-0000-4000-8000-00000000010b"}'),
('1',391,'ask_closed','2026-01-05 12:48:19.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000115','{"session_id": "00000000-0000-4000-8000-000000000113"}'),
('1',392,'work_queued','2026-01-05 12:48:19.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-00000000012a", "what": {"loupe_message": "work.resume", "entry": "implement"}}'),
('1',393,'resume_skipped','2026-01-05 12:48:19.000000','loupe',NULL,'Loupe',NULL,NULL,'{"text": {"loupe_message": "work.resume-skipped", "session": "00000000-0000-4000-8000-000000000113", "first": "00000000-0000-4000-8000-00000000010b"}}'),
('1',394,'item_closed','2026-01-05 12:48:20.000000','agent','1','test agent','00000000-0000-4000-8000-000000000124',NULL,'{"number": 53, "title": "Plan it?", "state": "answered", "item_kind": "workflow", "decision": null, "aborts_session": null}'),
('1',395,'ask_closed','2026-01-05 12:48:20.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-000000000123','{"session_id": null}'),
('1',396,'run_reported','2026-01-05 12:48:21.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "00000000-0000-4000-8000-000000000126", "card_id": "22", "state": "succeeded"}'),
('1',397,'work_ended','2026-01-05 12:48:21.000000','loupe',NULL,'Loupe',NULL,NULL,'{"work_id": "00000000-0000-4000-8000-000000000126", "what": {"loupe_message": "work.stage", "entry": "implement"}, "state": "succeeded"}'),
('1',398,'ask_opened','2026-01-05 12:48:21.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000012c','{}'),
('1',399,'item_opened','2026-01-05 12:48:21.000000','agent','1','test agent','00000000-0000-4000-8000-00000000012d',NULL,'{"number": 54, "title": "Rings later", "linked": false, "has_deadline": false}'),
('1',400,'item_closed','2026-01-05 12:48:22.000000','agent','1','test agent','00000000-0000-4000-8000-00000000012d',NULL,'{"number": 54, "title": "Rings later", "state": "answered", "item_kind": "question", "decision": null, "aborts_session": null}'),
('1',401,'ask_closed','2026-01-05 12:48:22.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-00000000012c','{"session_id": "last"}'),
('1',402,'run_reported','2026-01-05 12:48:23.000000','loupe',NULL,'Loupe',NULL,NULL,'{"run_id": "the host''s own", "card_id": "21", "state": "succeeded"}'),
('1',403,'item_opened','2026-01-05 12:48:23.000000','agent','1','test agent','00000000-0000-4000-8000-00000000012e',NULL,'{"number": 55, "title": "For the pilot", "linked": false, "has_deadline": false}'),
('1',404,'ask_extended','2026-01-05 12:48:23.000000','agent','1','test agent',NULL,'00000000-0000-4000-8000-0000000000d4','{"newly_blocking": []}'),
('1',405,'pilot_noted','2026-01-05 12:48:23.000000','pilot',NULL,'The pilot','00000000-0000-4000-8000-00000000012e',NULL,'{}'),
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
(4,'quick','wake','2026-01-05 13:28:57.000000',NULL,0,NULL,NULL,'{"project_id": "1"}'),
(6,'quick','pilot_send','2026-01-05 13:28:57.000000',NULL,0,NULL,NULL,'{"look_id": "00000000-0000-4000-8000-0000000000d9"}'),
(7,'quick','expire','2026-01-08 12:28:58.000000',NULL,0,NULL,NULL,'{"project_id": "1", "item_id": "00000000-0000-4000-8000-0000000000e8"}'),
(8,'network','webhook','2026-01-05 13:46:08.000000',NULL,0,NULL,'destination 00000000-0000-4000-8000-0000000000fa','{"destination_id": "00000000-0000-4000-8000-0000000000fa", "message": {"id": "msg_000000000000400080000000000000fb", "body": "{\"type\":\"item.replied\",\"timestamp\":\"2026-01-05T12:46:08Z\",\"data\":{\"projectId\":\"1\",\"itemId\":\"00000000-0000-4000-8000-000000000008\",\"number\":1}}"}, "tries": 1}'),
(10,'quick','wake','2026-01-05 13:46:09.000000',NULL,0,NULL,NULL,'{"project_id": "1"}'),
(11,'quick','wake','2026-01-06 09:00:00.000000',NULL,0,NULL,NULL,'{"project_id": "1"}'),
(12,'quick','expire','2026-01-08 12:46:11.000000',NULL,0,NULL,NULL,'{"project_id": "1", "item_id": "00000000-0000-4000-8000-000000000100"}'),
(16,'quick','pilot_send','2026-01-05 15:46:11.000000',NULL,0,NULL,NULL,'{"look_id": "00000000-0000-4000-8000-000000000104"}'),
(19,'network','ring','2026-01-05 12:46:13.000000',NULL,0,NULL,'destination 00000000-0000-4000-8000-0000000000f2','{"destination_id": "00000000-0000-4000-8000-0000000000f2", "ask_id": "00000000-0000-4000-8000-00000000010d"}'),
(20,'network','ring','2026-01-05 12:46:17.000000',NULL,0,NULL,'destination 00000000-0000-4000-8000-0000000000f2','{"destination_id": "00000000-0000-4000-8000-0000000000f2", "ask_id": "00000000-0000-4000-8000-000000000123"}'),
(21,'quick','recheck','2026-01-05 12:49:25.000000','00000000000040008000000000000130',1,NULL,NULL,'{"marks": [["1", "card", "22", ""]]}'),
(22,'sweep','sweep','2026-01-05 12:48:18.000000',NULL,0,NULL,NULL,'{}'),
(23,'sweep','tend_work','2026-01-05 12:48:18.000000',NULL,0,NULL,NULL,'{}'),
(24,'sweep','cut_digests','2026-01-05 12:48:18.000000',NULL,0,NULL,NULL,'{}'),
(25,'sweep','github_start','2026-01-05 12:48:18.000000',NULL,0,NULL,NULL,'{}'),
(26,'sweep','forget_results','2026-01-05 12:48:18.000000',NULL,0,NULL,NULL,'{}'),
(27,'sweep','prune','2026-01-05 12:48:18.000000',NULL,0,NULL,NULL,'{}'),
(28,'network','digest','2026-01-05 12:48:18.000000',NULL,0,NULL,'destination 00000000-0000-4000-8000-0000000000f2','{"destination_id": "00000000-0000-4000-8000-0000000000f2", "since": "2026-01-05T12:46:03+00:00", "until": "2026-01-05T12:48:18+00:00"}'),
(29,'network','github_poll','2026-01-05 12:48:18.000000',NULL,0,NULL,'github','{}'),
(30,'quick','recheck','2026-01-05 12:58:19.000000',NULL,0,NULL,NULL,'{"marks": [["1", "card", "18", ""]]}'),
(31,'quick','note_on_card','2026-01-05 12:48:19.000000',NULL,0,NULL,NULL,'{"project_id": "1", "card_id": "18", "text": "Session 00000000-0000-4000-8000-000000000113 was not resumed, because session 00000000-0000-4000-8000-00000000010b took the item first and one worker runs on a card at a time. You can resume it from the inbox''s Runs page."}'),
(32,'quick','workflow_option','2026-01-05 12:48:20.000000',NULL,0,NULL,NULL,'{"project_id": "1", "item_id": "00000000-0000-4000-8000-000000000124", "action_id": "00000000-0000-4000-8000-00000000012b"}'),
(33,'quick','recheck','2026-01-05 12:48:21.000000',NULL,0,NULL,NULL,'{"marks": [["1", "card", "22", ""]]}'),
(34,'quick','note_refused_calls','2026-01-05 12:48:21.000000',NULL,0,NULL,NULL,'{"project_id": "1", "card_id": "22", "run_id": "00000000-0000-4000-8000-000000000126"}'),
(35,'network','ring','2026-01-05 12:48:21.000000',NULL,0,NULL,'destination 00000000-0000-4000-8000-0000000000f2','{"destination_id": "00000000-0000-4000-8000-0000000000f2", "ask_id": "00000000-0000-4000-8000-00000000012c"}'),
(36,'network','announce','2026-01-05 12:48:22.000000',NULL,0,NULL,'signals 1','{"project_id": "1", "event": "ask_closed", "ask_id": "00000000-0000-4000-8000-00000000012c", "session_id": "last"}'),
(37,'quick','recheck','2026-01-05 12:48:23.000000',NULL,0,NULL,NULL,'{"marks": [["1", "card", "21", ""]]}'),
(38,'network','announce_run','2026-01-05 12:48:23.000000',NULL,0,NULL,'signals 1','{"project_id": "1", "run_id": "the host''s own", "card_id": "21", "state": "succeeded"}'),
(39,'network','pilot_look','2026-01-05 12:48:23.000000',NULL,0,NULL,'pilot 1','{"look_id": "00000000-0000-4000-8000-00000000012f"}'),
(40,'network','github_read','2026-01-05 12:48:23.000000',NULL,0,NULL,'github','{}'),
(41,'quick','recheck','2026-01-05 12:48:23.000000',NULL,0,NULL,NULL,'{"marks": [["1", "card", "21", ""]]}'),
(42,'quick','recheck','2026-01-05 12:48:23.000000',NULL,0,NULL,NULL,'{"marks": [["1", "card-anywhere", "21", ""]]}'),
(43,'quick','recheck','2026-01-05 12:48:23.000000',NULL,0,NULL,NULL,'{"marks": [["1", "document", "1", ""]]}'),
(44,'quick','recheck','2026-01-05 12:48:23.000000',NULL,0,NULL,NULL,'{"marks": [["3", "project-deleted", "", ""]]}'),
(45,'quick','recheck','2026-01-05 12:48:23.000000',NULL,0,NULL,NULL,'{"marks": [["1", "card", "23", ""]]}'),
(46,'quick','recheck','2026-01-05 12:48:24.000000',NULL,0,NULL,NULL,'{"marks": [["1", "card-deleted", "23", "2026-01-05T12:48:24+00:00"], ["1", "card-anywhere", "23", ""]]}'),
(47,'sweep','reindex','2026-01-05 12:48:25.000000',NULL,0,NULL,NULL,'{"project_id": "2", "up_to": 1}');
CREATE INDEX loupe_inbox_job_due ON loupe_inbox_job (lane, due_at, id);
CREATE UNIQUE INDEX loupe_inbox_job_one_a_track ON loupe_inbox_job (track) WHERE claim IS NOT NULL;
CREATE TABLE loupe_inbox_routine (
	kind TEXT NOT NULL,
	due_at DATETIME NOT NULL,
	CONSTRAINT loupe_inbox_routine_pk PRIMARY KEY (kind)
);
INSERT INTO loupe_inbox_routine VALUES
('sweep','2026-01-05 13:03:18.000000'),
('tend_work','2026-01-05 12:48:33.000000'),
('cut_digests','2026-01-05 12:49:18.000000'),
('github_start','2026-01-05 12:49:18.000000'),
('forget_results','2026-01-05 13:48:18.000000'),
('prune','2026-01-06 12:48:18.000000');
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
('00000000009d','0bfe798cd8489770561ce3a9f8682c937f9cc8061231c316ecb583fdfa4326ff','agent','session on laptop','1','1','2026-01-05 09:05:05.000000',NULL,'00000000-0000-4000-8000-000000000099','00000000-0000-4000-8000-00000000009c','2026-01-05 21:05:05.000000','000000000001'),
('00000000011c','85a1672b9a7a81b133d6d9a1ac43600e8c7a4f8d13e0deb4a118f1d411203fc5','worker','implement worker on laptop','1','1','2026-01-05 12:46:17.000000',NULL,'00000000-0000-4000-8000-00000000011a','00000000-0000-4000-8000-00000000011b',NULL,'000000000001'),
('000000000121','f034f5e21fb5facf4fc27c7e88d3390c0af3ee4fd93c9dca3f18929608781cbe','worker','implement worker on laptop','1','1','2026-01-05 12:46:17.000000',NULL,'00000000-0000-4000-8000-00000000011f','00000000-0000-4000-8000-000000000120',NULL,'000000000001');
CREATE TABLE loupe_inbox_first_result (
	id TEXT NOT NULL,
	project_id TEXT NOT NULL,
	arguments TEXT NOT NULL,
	created_at DATETIME NOT NULL,
	result BLOB NOT NULL,
	CONSTRAINT loupe_inbox_first_result_pk PRIMARY KEY (id)
);
INSERT INTO loupe_inbox_first_result VALUES
('06073cfd4e60abbb83ced07a3a740417','1','0e1ae50025ecc8802c11ef42b349d613','2026-01-05 09:02:20.000000',X'78014D904D4EC4300C85AF6279C3A63F1421842A2116B061C501104299D64CC3B871D538744688BBE3B430220B47F173BEF7922FECA9F3D14BC016270ABD0F7B2C308812B6213117C8F4496CAA8B87F2DDCF514D9F139F75AF343EF53670F9BBCABC97D7B9DCE6928FDBBABAC9EC34EE68C6B6690A4C73260FAA535BD72C9DE341A2D63EECE4584FB37C50A7B16EEEB3C75DD364679AD853C4F6E5B5C04831475FDD477730AAE1E9A8C67C9470A1D00BE8E0239C482B7870CCB0A2DF16E71516AFC3266F4F8014D4B3750872033A163328722380F992D36DDC62F2BFDBE714153C073EAD80BF5F051B950598D4424882BD801BC8F5157EFF0011C27CFB'),
('ebb6b65d72c974756e3616f0efd115ea','1','52f1cdea807442382137aaf04c7e245a','2026-01-05 09:02:21.000000',X'78014D904D4EC4300C85AF6279C3A63FB46231AA8458C08615074008655A33CD8C1B578D4B6784B83B4E0B23B270143FE77B2FF9C28E5A1FBD046C70A4D0F970C00C8328611366E60C993E894D75F1947FF829AAE9D3CC57DD2B0DCF9D0DDCFEAE3CEDF95D2ABB54D2715BF52EB1E7614F1336559DE13C2572AF3A3665C9D23AEE256AE9C35ECEE538C9915A8D65F5903CEEAB3A39D3C89E2236AF6F19468A29FAEA3EB893510D4F6735E693841B854E407B1FE1425AC0A3638615FDBE38AFB078ED37797B02CC413D5B872035A06531832C3502982F39DDC62D26FFBB7D4D51C04BE0CB0AF8FB55B0515980492D84CC7010703DB9AEC0EF1F15A77CFF'),
('d108ba0adb686bffc6ca021cb289b35a','1','2d67714241a5cb302b7b93029cb4a257','2026-01-05 09:02:22.000000',X'78014D90C14EC3300C865FC5F2854BBB52C60155421CE0C28907400865AD59B3B971D5387413E2DD715A98C8C151FC3BDFFF275FD851EBA397800D8E143A1FF6586010256C42622E90E993D854178FE5879FA29A3E25BEE85E6978EE6CE0FA7795792F6F73B9CB251FD775E3323B0D3B9AB0A9B705A629937BD5B1A92A96D6712F512B1F7672AAC6490ED46AACEA87EC715F6FB3338DEC2962F3FA5660A498A32FEE833B1AD5F07452633E49B852E804B4F711CEA41B7874CCB0A0DF67E71566AFFD2AAF4F8014D4B3750872035A163328722380F992D375DC62F2BFDB97141B78097C5E007FBF0A362A3330A98590047B01D793EB36F8FD0342607D2A'),
('72f37c18219ee0c148e45c02d75ff541','1','89740175f96e6b92b7fea70313ddb378','2026-01-05 12:46:11.000000',X'78014D50CB4EC4300CFC15CB172E7DADD4035B0971800B273E0021946D4D1B70932A71E8AE10FF4EDC02C20747997166C6F9C4817A1BAD77D8E1426EB06EC4029D17C2CE25E602993E88336BE27BF96A4394CC87C499C799C248309A3C5CA0159A1F868C363F55EA59B6DAAEB5E975AB43D3A8479A4F14B06B8F05A6A00E93C8D2D535FBDEF0E4A3D4D69DFCB95E827FA35E627DB8558F9BF6A80968614B11BBA7E70223455D6173D73483CAD359B2E6BD7757028307996C840B490577861936E997D55881D5CAB4D3FB0A909C58CE088102D0B3CF0685020EB22F19D9C7734CFEF7FA2F45058F8E2F9BC0EFEF421EF52B30490EE1138C1ECC4466A8F0EB1BB4097F59'),
('3870b08b1c38b814786eb3d9f767acb5','1','e3eba016daad01e929f7fc0dae01ce0c','2026-01-05 12:46:11.000000',X'7801ED93C14EC3300C407F05F9DCA9EDB44D2812428C131C36A44D1C401CB2D6AC61595212970D21FE1DBBED366E70E0480E69EDD88E633F7F808E9B9B121464FD1AC8773092ED5C3611DB95673924103146E35DEB526B32E888B5B8277425729C676D232650581FBF8986701B413D7E80FCFDF6BE214776CD768501D4384B60639C64FADA6024CE814F7D306BE358A7D75D2264C822CB0B32D69EF91AC52A922651F6E2CAFA8243AD41516838D70DBE83728DB509047C33F23C5079024DB0EC5411D52A4DD947DBCA474A8D5BF97D5A07FF8205C534BF94275D8C33BEA808C8379557C47EC36C381964F9201B2FF3A11A4D549E3FB04953973F9974B593205D52850EE5AC2D8394F0E9F3E9D485FFB2FE595919A65AA8921AC3F5E29E7B75BB98CFA0ADB6E55663393F1AB052BBB8C3B064F28F7D12E6675E503BD184BB835462D1B37538ADADC1B6A5025EACBD4CD0B20ABE5957572DCF87693A9E4EDFEF8CF57C633F664C6107AC66547BDDCE505506BD73D31E6B0166EB032EFAD1EDA069AD3FBF00EC3640DF');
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
	body TEXT NOT NULL, handed_over BOOLEAN DEFAULT 0 NOT NULL, withdrawn_by TEXT,
	CONSTRAINT loupe_inbox_item_pk PRIMARY KEY (id),
	CONSTRAINT loupe_inbox_item_project_id_number_uq UNIQUE (project_id, number)
);
INSERT INTO loupe_inbox_item VALUES
('00000000-0000-4000-8000-000000000008','1',1,'agent','first',NULL,'format',2,'b8425f64b8e09b0e68f247cef7426797','question','answered',1,'2026-01-05 09:00:01.000000','2026-01-05 09:00:07.000000',NULL,NULL,'2026-01-05 09:00:07.000000',23,1,1,1,NULL,NULL,NULL,'[0, 1]',NULL,'1','owner',0,0,'Export 注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;',NULL,'["\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "JSON"]','["\u8868", "{}"]',NULL,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻',0,NULL),
('00000000-0000-4000-8000-000000000009','1',2,'agent','first',NULL,NULL,1,'4976835b9419b8fa7f044368e812cf25','todo','declined',1,'2026-01-05 09:00:03.000000','2026-01-05 09:00:06.000000',NULL,NULL,'2026-01-05 09:00:06.000000',22,NULL,0,1,NULL,NULL,NULL,NULL,NULL,'1','owner',0,0,'Publish the release notes',NULL,NULL,NULL,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻',NULL,'',0,NULL),
('00000000-0000-4000-8000-00000000000d','1',3,'agent','unread',NULL,NULL,1,'1c375d9aa4f635e5af978441c282435e','question','answered',1,'2026-01-05 09:00:08.000000','2026-01-05 09:00:09.000000',NULL,NULL,'2026-01-05 09:00:09.000000',29,NULL,0,1,NULL,NULL,NULL,'[0]',NULL,'1','test agent',1,0,'Answered through an agent',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-00000000000f','1',4,'agent','worker',NULL,NULL,1,'33f4833fad9cd6f3600cbb226869cb04','todo','withdrawn',0,'2026-01-05 09:00:10.000000','2026-01-05 09:00:10.000000',NULL,NULL,'2026-01-05 09:00:10.000000',34,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Withdrawn',NULL,NULL,NULL,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;',NULL,'',0,NULL),
('00000000-0000-4000-8000-000000000011','1',5,'agent','worker',NULL,NULL,1,'0cbbe2a828404397eac552069817f455','update','done',0,'2026-01-05 09:00:11.000000','2026-01-05 09:00:12.000000',NULL,NULL,'2026-01-05 09:00:12.000000',38,NULL,0,1,NULL,NULL,NULL,NULL,NULL,'1','owner',0,0,'The nightly build passed',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-000000000013','1',6,'agent','worker',NULL,NULL,1,'60d3ec7f96fafab8abf64b090c7aced3','question','expired',1,'2026-01-05 09:00:13.000000','2026-01-05 09:02:13.000000',NULL,NULL,'2026-01-05 09:02:13.000000',41,NULL,0,1,'2026-01-05 09:01:13.000000','[1]',NULL,'[1]',NULL,NULL,NULL,0,0,'Expires to its default',NULL,'["CSV", "JSON"]',NULL,NULL,'{"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "closed.deadline"}, {"loupe_message": "closed.defaults"}]}',NULL,'',0,NULL),
('00000000-0000-4000-8000-000000000017','1',7,'agent','worker',NULL,NULL,1,'b7dc95511615c6ee162ecd7ae495f101','question','obsolete',1,'2026-01-05 09:02:14.000000','2026-01-05 09:02:16.000000',NULL,NULL,'2026-01-05 09:02:16.000000',45,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Obsolete',NULL,'["CSV", "JSON"]',NULL,NULL,'{"loupe_message": "closed.card-deleted"}',NULL,'',0,NULL),
('00000000-0000-4000-8000-00000000001a','1',8,'agent','worker',NULL,NULL,1,'89ba2408edd9857fd671a74eef378f86','review','answered',0,'2026-01-05 09:02:17.000000','2026-01-05 09:02:17.000000',NULL,NULL,'2026-01-05 09:02:17.000000',50,NULL,0,1,NULL,NULL,NULL,NULL,NULL,'1','owner',0,0,'Review the design','{"target_kind": "document", "target_label": "Tech design", "document_id": "2", "verdict_when_asked": null, "verdict": "approved", "note": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb", "reviewer_id": "1", "reviewer_name": "owner", "submitted_at": "2026-01-05T09:02:17+00:00", "reviewed_version_number": 3, "verdict_id": "v1", "withdrawal": {"withdrawn_by_id": "2", "withdrawn_by_name": "responder", "withdrawn_at": "2026-01-05T09:02:17+00:00"}}',NULL,NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-000000000021','1',9,'agent','worker',NULL,NULL,1,'308dc37639cc7d26831cd49a8eff7086','review','answered',0,'2026-01-05 09:02:18.000000','2026-01-05 09:02:19.000000',NULL,NULL,'2026-01-05 09:02:19.000000',55,NULL,0,1,NULL,NULL,NULL,NULL,NULL,'1','owner',0,0,'Review the change','{"target_kind": "pull-request", "target_label": "Pull request #41", "pull_request_id": "1", "head_sha": "a1", "verdict": "changes-requested", "note": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "reviewer_id": "1", "reviewer_name": "owner", "submitted_at": "2026-01-05T09:02:19+00:00"}',NULL,NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-000000000023','1',10,'agent','worker',NULL,NULL,1,'c568bdb463c76c2b03885ed76066b7b2','review','open',0,'2026-01-05 09:02:20.000000','2026-01-05 09:02:20.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Still to review','{"target_kind": "document", "target_label": "Plan", "document_id": "3", "verdict_when_asked": null}',NULL,NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-000000000026','1',11,'agent','maker',NULL,NULL,1,'9e3a85f293e3fcd2abaefc902c817111','approval','answered',1,'2026-01-05 09:02:20.000000','2026-01-05 09:02:21.000000',NULL,NULL,'2026-01-05 09:02:21.000000',61,NULL,0,1,NULL,NULL,'{"level": "ask-first", "rule": null}',NULL,'approved','1','owner',0,0,'Deploy',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-000000000028','1',12,'agent','maker',NULL,NULL,1,'ae519c0d30db2e3dbd1092a9e4f77076','approval','answered',1,'2026-01-05 09:02:21.000000','2026-01-05 09:02:22.000000',NULL,NULL,'2026-01-05 09:02:22.000000',66,NULL,0,1,NULL,NULL,'{"level": "ask-first", "rule": null}',NULL,'approved','1','owner',0,0,'Deploy',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-00000000002a','1',13,'agent','maker',NULL,NULL,1,'01bed118306699ffe422981cc4983848','approval','answered',1,'2026-01-05 09:02:22.000000','2026-01-05 09:02:24.000000',NULL,NULL,'2026-01-05 09:02:24.000000',75,NULL,0,1,NULL,NULL,'{"level": "ask-first", "rule": null}',NULL,'steered','1','owner',0,0,'Deploy',NULL,NULL,NULL,NULL,NULL,'Not that one','',0,NULL),
('00000000-0000-4000-8000-00000000002c','1',14,'agent','worker',NULL,NULL,1,'293f73112f2fcef3d54d8451ad5ab499','approval','answered',1,'2026-01-05 09:02:25.000000','2026-01-05 09:02:26.000000',NULL,NULL,'2026-01-05 09:02:26.000000',79,NULL,0,1,NULL,NULL,NULL,NULL,'approved','1','owner',0,0,'Deploy to staging',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-00000000002e','1',15,'agent','worker',NULL,NULL,1,'7a14e5dbec6be4dc7e9a723bfe23acfc','approval','answered',1,'2026-01-05 09:02:27.000000','2026-01-05 09:02:28.000000',NULL,NULL,'2026-01-05 09:02:28.000000',83,NULL,0,1,NULL,NULL,NULL,NULL,'steered','1','owner',0,0,'Deploy to production',NULL,NULL,NULL,NULL,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻','',0,NULL),
('00000000-0000-4000-8000-000000000030','1',16,'agent','session',NULL,NULL,1,'e7815f05ec1ef2672fdf982390b2e2fc','update','open',0,'2026-01-05 09:02:28.000000','2026-01-05 09:02:28.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,'{"level": "notify", "rule": null}',NULL,NULL,NULL,NULL,0,0,'Edited a file',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-000000000032','1',17,'agent','session',NULL,NULL,1,'a0251af2f3c0b304380e79864fbcdb75','approval','declined',1,'2026-01-05 09:02:28.000000','2026-01-05 09:02:29.000000',NULL,NULL,'2026-01-05 09:02:29.000000',92,NULL,0,1,'2026-01-08 09:02:28.000000',NULL,'{"level": "ask-first", "rule": "merge gate", "aborts": true}',NULL,'denied','1','owner',0,0,'Merge',NULL,NULL,NULL,NULL,NULL,'Not today','',0,NULL),
('00000000-0000-4000-8000-000000000034','2',1,'agent','first',NULL,NULL,1,'73ab661bf62f8cc3e36307b744d16787','question','open',1,'2026-01-05 09:02:30.000000','2026-01-05 09:02:30.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Welches Haus?',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'注文',0,NULL),
('00000000-0000-4000-8000-000000000035','2',2,'agent','first',NULL,NULL,1,'0a5f5d2a3de45d258d60774b9f19629f','todo','open',0,'2026-01-05 09:02:30.000000','2026-01-05 09:02:30.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Rechnungen prüfen',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-000000000038','1',18,'loupe',NULL,'4',NULL,1,'','wait','open',1,'2026-01-05 09:02:30.000000','2026-01-05 09:02:30.000000',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#4", "headline": {"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "41"}, "news": {"loupe_message": "pull-request.ready"}}, "title": "Waits twice"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.document.reason", "title": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "version": "1", "card": "4"}, {"loupe_message": "wait.pull-request.reason", "name": {"loupe_message": "pull-request", "number": "41"}, "news": {"loupe_message": "pull-request.ready"}, "card": "4"}]}',0,NULL),
('00000000-0000-4000-8000-00000000003b','1',19,'loupe',NULL,'5',NULL,1,'','wait','done',1,'2026-01-05 09:02:30.000000','2026-01-05 09:02:31.000000',NULL,NULL,'2026-01-05 09:02:31.000000',99,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#5", "headline": {"loupe_message": "wait.pause", "why": "fix-limit"}, "title": "Paused"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.pause.reason", "why": "fix-limit", "card": "5"}]}',0,NULL),
('00000000-0000-4000-8000-000000000045','1',20,'loupe',NULL,'6',NULL,1,'','wait','obsolete',1,'2026-01-05 09:02:32.000000','2026-01-05 09:02:32.000000',NULL,NULL,'2026-01-05 09:02:32.000000',104,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#6", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.blocked"}, "heading": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Finished"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "review"}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "card": "6"}, "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\tمرحبا é 👩‍💻"]}',0,NULL),
('00000000-0000-4000-8000-000000000049','1',21,'loupe',NULL,'7',NULL,1,'','wait','obsolete',1,'2026-01-05 09:02:33.000000','2026-01-05 09:02:35.000000',NULL,NULL,'2026-01-05 09:02:35.000000',109,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#7", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "heading": ""}, "title": "Deleted"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.waiting-for-person"}, "summary": "", "card": "7"}]}',0,NULL),
('00000000-0000-4000-8000-00000000004d','1',22,'loupe',NULL,'8',NULL,1,'','wait','obsolete',1,'2026-01-05 09:02:36.000000','2026-01-05 09:02:36.000000',NULL,NULL,'2026-01-05 09:02:36.000000',115,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#8", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "heading": ""}, "title": "Silenced"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.gave-up"}, "summary": "", "card": "8"}]}',0,NULL),
('00000000-0000-4000-8000-000000000051','1',23,'loupe',NULL,'9',NULL,1,'','wait','declined',1,'2026-01-05 09:02:37.000000','2026-01-05 09:02:37.000000',NULL,NULL,'2026-01-05 09:02:37.000000',120,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'1','test agent',1,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#9", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.blocked"}, "heading": ""}, "title": "Dismissed"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": null}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "", "card": "9"}]}',0,NULL),
('00000000-0000-4000-8000-000000000055','1',24,'loupe',NULL,'10','unplanned-child',1,'','workflow','answered',1,'2026-01-05 09:02:42.000000','2026-01-05 09:02:43.000000',NULL,NULL,'2026-01-05 09:02:43.000000',129,NULL,0,0,NULL,NULL,NULL,'[0]',NULL,'1','owner',0,0,'Plan it?',NULL,'["Plan", "Detach"]',NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-000000000059','1',25,'loupe',NULL,'10','unplanned-child',1,'','workflow','answered',1,'2026-01-05 09:02:43.000000','2026-01-05 09:02:44.000000',NULL,NULL,'2026-01-05 09:02:44.000000',134,NULL,0,0,NULL,NULL,NULL,'[1]',NULL,'1','owner',0,0,'Plan it?',NULL,'["Plan", "Detach"]',NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-000000000061','1',26,'agent','00000000-0000-4000-8000-00000000005e',NULL,NULL,1,'47b3af96fd2146728cb14bb4e6e1513d','question','answered',1,'2026-01-05 09:02:46.000000','2026-01-05 09:02:50.000000',NULL,NULL,'2026-01-05 09:02:50.000000',153,NULL,0,1,NULL,NULL,NULL,'[0]',NULL,'1','test agent',1,0,'Which format?',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-000000000072','1',27,'loupe',NULL,NULL,'stranded 00000000-0000-4000-8000-00000000005e',1,'','notice','open',0,'2026-01-05 09:02:51.000000','2026-01-05 09:02:51.000000',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "worker", "kind": "implement"}, {"loupe_message": "run.not-resumed"}]}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "notice.failed-resume", "session": "00000000-0000-4000-8000-00000000005e", "how": {"loupe_message": "resume.failed"}, "output": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\tمرحبا é 👩‍💻"}',0,NULL),
('00000000-0000-4000-8000-000000000076','1',28,'loupe',NULL,'11',NULL,1,'','wait','obsolete',1,'2026-01-05 09:02:51.000000','2026-01-05 09:02:51.000000',NULL,NULL,'2026-01-05 09:02:51.000000',170,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#11", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.not-resumed"}, "heading": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"}, "title": "Shared"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "resume.failed"}, "summary": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "card": "11"}, "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\tمرحبا é 👩‍💻"]}',0,NULL),
('00000000-0000-4000-8000-00000000007d','1',29,'agent','00000000-0000-4000-8000-00000000007a',NULL,NULL,1,'7fc85cb0d17c6aaf50a1c1db7153cb43','todo','done',0,'2026-01-05 09:02:53.000000','2026-01-05 09:02:57.000000',NULL,NULL,'2026-01-05 09:02:57.000000',193,NULL,0,1,NULL,NULL,NULL,NULL,NULL,'1','owner',0,0,'Publish the release notes',NULL,NULL,NULL,'[{"action": "run-command", "reason": "The export is out of date", "recommended": true, "command": {"entry": "design-export", "params": {"name": "logo"}}}, {"action": "run-command", "reason": "The export is out of date", "recommended": true, "command": {"entry": "lint", "params": {}}, "proposed_entry": "action: command\nrun: [make, lint]"}]','{"loupe_message": "closed.command-succeeded", "entry": "design-export"}',NULL,'',0,NULL),
('00000000-0000-4000-8000-00000000008f','1',30,'loupe',NULL,'13',NULL,1,'','wait','open',1,'2026-01-05 09:02:59.000000','2026-01-05 09:02:59.000000',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#13", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}, "title": "Stuck"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "No network", "card": "13"}, "No network"]}',0,NULL),
('00000000-0000-4000-8000-0000000000a6','1',31,'loupe',NULL,NULL,'refused 14',1,'','notice','open',0,'2026-01-05 09:05:08.000000','2026-01-05 09:05:08.000000',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "notice.refused", "worker": {"loupe_message": "worker", "kind": "implement"}, "count": 1, "card": "#14 Refused"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "notice.refused.body", "calls": ["git commit"]}',0,NULL),
('00000000-0000-4000-8000-0000000000b0','1',32,'loupe',NULL,'15',NULL,1,'','wait','open',1,'2026-01-05 09:08:40.000000','2026-01-05 09:08:40.000000',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#15", "headline": {"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "heading": "Its bridge stopped sending heartbeats"}, "title": "Lost"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "summary": "Its bridge stopped sending heartbeats.", "card": "15"}, "Its bridge stopped sending heartbeats."]}',0,NULL),
('00000000-0000-4000-8000-0000000000b2','1',33,'loupe',NULL,NULL,'no-bridge',1,'','notice','obsolete',0,'2026-01-05 09:18:40.000000','2026-01-05 11:18:41.000000',NULL,NULL,'2026-01-05 11:18:41.000000',239,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "notice.no-bridge"}',NULL,NULL,NULL,NULL,'{"loupe_message": "closed.work-ended"}',NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "notice.no-bridge.cause"}, "- #16 Unwanted", {"loupe_message": "notice.no-bridge.advice"}]}',0,NULL),
('00000000-0000-4000-8000-0000000000c5','1',34,'agent','session',NULL,NULL,1,'c68e4a2fd2f54d67345b9c2b704b65cb','question','answered',1,'2026-01-05 12:26:57.000000','2026-01-05 12:26:57.000000',NULL,NULL,'2026-01-05 12:26:57.000000',254,NULL,0,1,NULL,NULL,NULL,'[0]',NULL,'1','owner',0,0,'Question 1',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-0000000000c9','1',35,'agent','session',NULL,NULL,1,'2488534cea55474f6d8ac91ced94087f','question','answered',1,'2026-01-05 12:26:57.000000','2026-01-05 12:26:57.000000',NULL,NULL,'2026-01-05 12:26:57.000000',264,NULL,0,1,NULL,NULL,NULL,'[1]',NULL,NULL,'The pilot',0,1,'Question 2',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;','',0,NULL),
('00000000-0000-4000-8000-0000000000cd','1',36,'agent','session',NULL,NULL,1,'dc1297caf8b7c3d9195481f1abb82c10','update','open',0,'2026-01-05 12:28:57.000000','2026-01-05 12:28:57.000000',NULL,'hidden',NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Hidden',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-0000000000d1','1',37,'agent','session',NULL,NULL,1,'e0ded09516afea4106632c672c7e591e','update','open',0,'2026-01-05 12:28:57.000000','2026-01-05 12:28:57.000000',NULL,'archived',NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Archived',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-0000000000d5','1',38,'agent','session',NULL,NULL,1,'4db23a7748a9d651101ff3a3d7e1d413','question','open',1,'2026-01-05 12:28:57.000000','2026-01-05 12:28:57.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Question 3',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-0000000000d8','1',39,'agent','session',NULL,NULL,1,'7f6ec770696491a76ccfa627a7844951','question','open',1,'2026-01-05 12:28:57.000000','2026-01-05 12:28:57.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Question 4',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-0000000000dd','1',40,'agent','session',NULL,NULL,1,'888370b82df946cb40965b3ca0ec3d62','question','open',1,'2026-01-05 12:28:57.000000','2026-01-05 12:28:57.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Question 5',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-0000000000e0','1',41,'agent','session',NULL,NULL,1,'834b95397cf136826ad562d17fb15c8f','question','open',1,'2026-01-05 12:28:57.000000','2026-01-05 12:28:57.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Over the cap',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-0000000000e3','1',42,'agent','session',NULL,NULL,1,'fb9f32f55fa1a75b8efb8e8ed0c3241a','question','open',1,'2026-01-05 12:28:57.000000','2026-01-05 12:28:57.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Question 6',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-0000000000e8','1',43,'agent','merging',NULL,NULL,1,'cba4ee56f3feb3bfa56db735501d8bb1','approval','answered',1,'2026-01-05 12:28:58.000000','2026-01-05 12:30:03.000000',NULL,NULL,'2026-01-05 12:30:03.000000',325,NULL,0,1,'2026-01-08 12:28:58.000000',NULL,'{"level": "ask-first", "rule": "merge gate", "aborts": true}',NULL,'approved',NULL,'@reviewer on GitHub',0,0,'Merge it',NULL,NULL,NULL,NULL,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;','',0,NULL),
('00000000-0000-4000-8000-0000000000eb','1',44,'loupe',NULL,NULL,'github',2,'','notice','open',0,'2026-01-05 12:30:03.000000','2026-01-05 12:31:03.000000',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "notice.github"}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "notice.github.body", "problems": [{"loupe_message": "github.token", "ref": "acme/shop#1"}]}',0,NULL),
('00000000-0000-4000-8000-0000000000ee','1',45,'loupe',NULL,'17',NULL,1,'','wait','open',1,'2026-01-05 12:30:03.000000','2026-01-05 12:30:03.000000',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"loupe_message": "one-line", "text": {"loupe_message": "wait.title", "card": "#17", "headline": {"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}}, "title": "On GitHub"}, "length": 255}',NULL,NULL,NULL,NULL,NULL,NULL,'{"loupe_message": "joined", "separator": "\n\n", "parts": [{"loupe_message": "wait.pull-request.reason", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}, "card": "17"}]}',0,NULL),
('00000000-0000-4000-8000-0000000000f4','1',46,'agent','ringing',NULL,NULL,1,'0659cae30ece4a3774243bd6aa584840','question','open',1,'2026-01-05 12:46:04.000000','2026-01-05 12:46:04.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Rings',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-0000000000f5','1',47,'agent','ringing',NULL,NULL,1,'3188e6325ce55cab2e8e15d7e42e59d2','update','open',0,'2026-01-05 12:46:04.000000','2026-01-05 12:46:04.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'For the digest',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-0000000000fe','1',48,'agent','sleepy',NULL,NULL,1,'d12f4d91526ff1243f7ee5f129be823e','question','open',1,'2026-01-05 12:46:08.000000','2026-01-05 12:46:08.000000','2026-01-06 09:00:00.000000',NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Snoozed',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-000000000100','1',49,'agent','gated',NULL,NULL,1,'5edd3eed058ccd39f05be6ffcafc789c','approval','open',1,'2026-01-05 12:46:11.000000','2026-01-05 12:46:11.000000',NULL,NULL,NULL,NULL,NULL,0,1,'2026-01-08 12:46:11.000000',NULL,'{"level": "ask-first", "rule": "merge gate", "aborts": true}',NULL,NULL,NULL,NULL,0,0,'Merge',NULL,NULL,NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-000000000102','1',50,'agent','patient',NULL,NULL,1,'f5b141e5bc16f8810a05ba8b36b5eeb4','question','open',1,'2026-01-05 12:46:11.000000','2026-01-05 12:46:11.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Still open',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-000000000103','1',51,'agent','session',NULL,NULL,1,'7f0ce0c488520a80eb56803befbb1866','question','open',1,'2026-01-05 12:46:11.000000','2026-01-05 12:46:11.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'Question 7',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-00000000010e','1',52,'agent','00000000-0000-4000-8000-00000000010b',NULL,NULL,1,'dcdee75675c1fb32eb75a7ce35bf4153','question','answered',1,'2026-01-05 12:46:13.000000','2026-01-05 12:48:19.000000',NULL,NULL,'2026-01-05 12:48:19.000000',389,NULL,0,1,NULL,NULL,NULL,'[0]',NULL,'1','test agent',1,0,'Which format?',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-000000000124','1',53,'loupe',NULL,'21','unplanned-child',1,'','workflow','answered',1,'2026-01-05 12:46:17.000000','2026-01-05 12:48:20.000000',NULL,NULL,'2026-01-05 12:48:20.000000',394,NULL,0,0,NULL,NULL,NULL,'[0]',NULL,'1','test agent',1,0,'Plan it?',NULL,'["Plan", "Detach"]',NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-00000000012d','1',54,'agent','last',NULL,NULL,1,'a2a855111cff22cda87de7745bf76b8c','question','answered',1,'2026-01-05 12:48:21.000000','2026-01-05 12:48:22.000000',NULL,NULL,'2026-01-05 12:48:22.000000',400,NULL,0,1,NULL,NULL,NULL,'[0]',NULL,'1','test agent',1,0,'Rings later',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL),
('00000000-0000-4000-8000-00000000012e','1',55,'agent','session',NULL,NULL,1,'0bf7ef2af3d4672de55a62b426c682ff','question','open',1,'2026-01-05 12:48:23.000000','2026-01-05 12:48:23.000000',NULL,NULL,NULL,NULL,NULL,0,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'For the pilot',NULL,'["CSV", "JSON"]',NULL,NULL,NULL,NULL,'',0,NULL);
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
('00000000-0000-4000-8000-0000000000e8','7fa22b67c66e080f8f3e8cd6426220a9','before-merge',NULL,NULL,NULL,'make deploy',NULL,NULL,'000000000002'),
('00000000-0000-4000-8000-000000000100','6b5c8175d5108c70551928eca565b2ba','before-merge',NULL,NULL,NULL,'git merge',NULL,NULL,'000000000002');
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
('00000000-0000-4000-8000-000000000061',0,'1','card','11','2026-01-05 09:02:46.000000',1,'11','Shared'),
('00000000-0000-4000-8000-000000000076',0,'1','card','11','2026-01-05 09:02:51.000000',1,'11','Shared'),
('00000000-0000-4000-8000-00000000007d',0,'1','card','12','2026-01-05 09:02:53.000000',1,'12','Commands'),
('00000000-0000-4000-8000-00000000008f',0,'1','card','13','2026-01-05 09:02:59.000000',1,'13','Stuck'),
('00000000-0000-4000-8000-0000000000a6',0,'1','card','14','2026-01-05 09:05:08.000000',0,'14','Refused'),
('00000000-0000-4000-8000-0000000000b0',0,'1','card','15','2026-01-05 09:08:40.000000',1,'15','Lost'),
('00000000-0000-4000-8000-0000000000b2',0,'1','card','16','2026-01-05 09:18:40.000000',0,'16','Unwanted'),
('00000000-0000-4000-8000-0000000000e8',0,'1','card','17','2026-01-05 12:28:58.000000',1,'17','On GitHub'),
('00000000-0000-4000-8000-0000000000ee',0,'1','card','17','2026-01-05 12:30:03.000000',1,'17','On GitHub'),
('00000000-0000-4000-8000-00000000010e',0,'1','card','18','2026-01-05 12:46:13.000000',1,'18','Shared again'),
('00000000-0000-4000-8000-000000000124',0,'1','card','21','2026-01-05 12:46:17.000000',1,'21','Last');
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
('00000000-0000-4000-8000-000000000060','1','agent','00000000-0000-4000-8000-00000000005e','implement worker on laptop',NULL,'2026-01-05 09:02:46.000000',141,'2026-01-05 09:02:50.000000',154,'[]','00000000005f'),
('00000000-0000-4000-8000-000000000068','1','agent','00000000-0000-4000-8000-000000000066','implement worker on laptop',NULL,'2026-01-05 09:02:48.000000',149,'2026-01-05 09:02:50.000000',155,'[]','000000000067'),
('00000000-0000-4000-8000-000000000071','1','loupe',NULL,NULL,NULL,'2026-01-05 09:02:51.000000',164,'2026-01-05 09:02:51.000000',166,'[]',NULL),
('00000000-0000-4000-8000-000000000075','1','loupe',NULL,NULL,NULL,'2026-01-05 09:02:51.000000',168,'2026-01-05 09:02:51.000000',171,'[]',NULL),
('00000000-0000-4000-8000-00000000007c','1','agent','00000000-0000-4000-8000-00000000007a','implement worker on laptop',NULL,'2026-01-05 09:02:53.000000',177,'2026-01-05 09:02:53.000000',179,'[]','00000000007b'),
('00000000-0000-4000-8000-00000000008e','1','loupe',NULL,NULL,NULL,'2026-01-05 09:02:59.000000',200,NULL,NULL,'[]',NULL),
('00000000-0000-4000-8000-0000000000a5','1','loupe',NULL,NULL,NULL,'2026-01-05 09:05:08.000000',222,'2026-01-05 09:05:08.000000',224,'[]',NULL),
('00000000-0000-4000-8000-0000000000af','1','loupe',NULL,NULL,NULL,'2026-01-05 09:08:40.000000',232,NULL,NULL,'[]',NULL),
('00000000-0000-4000-8000-0000000000b1','1','loupe',NULL,NULL,NULL,'2026-01-05 09:18:40.000000',234,'2026-01-05 09:18:40.000000',236,'[]',NULL),
('00000000-0000-4000-8000-0000000000c4','1','agent','session','test agent',NULL,'2026-01-05 12:26:57.000000',248,'2026-01-05 12:26:57.000000',255,'[]','000000000002'),
('00000000-0000-4000-8000-0000000000c8','1','agent','session','test agent',NULL,'2026-01-05 12:26:57.000000',258,'2026-01-05 12:26:57.000000',265,'[]','000000000002'),
('00000000-0000-4000-8000-0000000000cc','1','agent','session','test agent',NULL,'2026-01-05 12:28:57.000000',266,'2026-01-05 12:28:57.000000',268,'[]','000000000002'),
('00000000-0000-4000-8000-0000000000d0','1','agent','session','test agent',NULL,'2026-01-05 12:28:57.000000',274,'2026-01-05 12:28:57.000000',276,'[]','000000000002'),
('00000000-0000-4000-8000-0000000000d4','1','agent','session','test agent',NULL,'2026-01-05 12:28:57.000000',282,NULL,NULL,'[]','000000000002'),
('00000000-0000-4000-8000-0000000000e7','1','agent','merging','test agent',NULL,'2026-01-05 12:28:58.000000',323,'2026-01-05 12:30:03.000000',326,'[]','000000000002'),
('00000000-0000-4000-8000-0000000000ea','1','loupe',NULL,NULL,NULL,'2026-01-05 12:30:03.000000',327,'2026-01-05 12:30:03.000000',329,'[]',NULL),
('00000000-0000-4000-8000-0000000000ed','1','loupe',NULL,NULL,NULL,'2026-01-05 12:30:03.000000',330,NULL,NULL,'[]',NULL),
('00000000-0000-4000-8000-0000000000f3','1','agent','ringing','test agent',NULL,'2026-01-05 12:46:04.000000',336,NULL,NULL,'[]','000000000002'),
('00000000-0000-4000-8000-0000000000fd','1','agent','sleepy','test agent',NULL,'2026-01-05 12:46:08.000000',345,NULL,NULL,'[]','000000000002'),
('00000000-0000-4000-8000-0000000000ff','1','agent','gated','test agent',NULL,'2026-01-05 12:46:11.000000',350,NULL,NULL,'[]','000000000002'),
('00000000-0000-4000-8000-000000000101','1','agent','patient','test agent',NULL,'2026-01-05 12:46:11.000000',352,NULL,NULL,'[]','000000000002'),
('00000000-0000-4000-8000-00000000010d','1','agent','00000000-0000-4000-8000-00000000010b','implement worker on laptop',NULL,'2026-01-05 12:46:13.000000',364,'2026-01-05 12:48:19.000000',390,'[]','00000000010c'),
('00000000-0000-4000-8000-000000000115','1','agent','00000000-0000-4000-8000-000000000113','implement worker on laptop',NULL,'2026-01-05 12:46:15.000000',372,'2026-01-05 12:48:19.000000',391,'[]','000000000114'),
('00000000-0000-4000-8000-000000000123','1','loupe',NULL,NULL,NULL,'2026-01-05 12:46:17.000000',383,'2026-01-05 12:48:20.000000',395,'[]',NULL),
('00000000-0000-4000-8000-00000000012c','1','agent','last','test agent',NULL,'2026-01-05 12:48:21.000000',398,'2026-01-05 12:48:22.000000',401,'[]','000000000002');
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
('00000000-0000-4000-8000-000000000060','00000000-0000-4000-8000-000000000061',142),
('00000000-0000-4000-8000-000000000068','00000000-0000-4000-8000-000000000061',150),
('00000000-0000-4000-8000-000000000071','00000000-0000-4000-8000-000000000072',165),
('00000000-0000-4000-8000-000000000075','00000000-0000-4000-8000-000000000076',169),
('00000000-0000-4000-8000-00000000007c','00000000-0000-4000-8000-00000000007d',178),
('00000000-0000-4000-8000-00000000008e','00000000-0000-4000-8000-00000000008f',201),
('00000000-0000-4000-8000-0000000000a5','00000000-0000-4000-8000-0000000000a6',223),
('00000000-0000-4000-8000-0000000000af','00000000-0000-4000-8000-0000000000b0',233),
('00000000-0000-4000-8000-0000000000b1','00000000-0000-4000-8000-0000000000b2',235),
('00000000-0000-4000-8000-0000000000c4','00000000-0000-4000-8000-0000000000c5',249),
('00000000-0000-4000-8000-0000000000c8','00000000-0000-4000-8000-0000000000c9',259),
('00000000-0000-4000-8000-0000000000cc','00000000-0000-4000-8000-0000000000cd',267),
('00000000-0000-4000-8000-0000000000d0','00000000-0000-4000-8000-0000000000d1',275),
('00000000-0000-4000-8000-0000000000d4','00000000-0000-4000-8000-0000000000d5',283),
('00000000-0000-4000-8000-0000000000d4','00000000-0000-4000-8000-0000000000d8',292),
('00000000-0000-4000-8000-0000000000d4','00000000-0000-4000-8000-0000000000dd',305),
('00000000-0000-4000-8000-0000000000d4','00000000-0000-4000-8000-0000000000e0',312),
('00000000-0000-4000-8000-0000000000d4','00000000-0000-4000-8000-0000000000e3',317),
('00000000-0000-4000-8000-0000000000d4','00000000-0000-4000-8000-000000000103',355),
('00000000-0000-4000-8000-0000000000d4','00000000-0000-4000-8000-00000000012e',404),
('00000000-0000-4000-8000-0000000000e7','00000000-0000-4000-8000-0000000000e8',324),
('00000000-0000-4000-8000-0000000000ea','00000000-0000-4000-8000-0000000000eb',328),
('00000000-0000-4000-8000-0000000000ed','00000000-0000-4000-8000-0000000000ee',331),
('00000000-0000-4000-8000-0000000000f3','00000000-0000-4000-8000-0000000000f4',338),
('00000000-0000-4000-8000-0000000000f3','00000000-0000-4000-8000-0000000000f5',338),
('00000000-0000-4000-8000-0000000000fd','00000000-0000-4000-8000-0000000000fe',346),
('00000000-0000-4000-8000-0000000000ff','00000000-0000-4000-8000-000000000100',351),
('00000000-0000-4000-8000-000000000101','00000000-0000-4000-8000-000000000102',353),
('00000000-0000-4000-8000-00000000010d','00000000-0000-4000-8000-00000000010e',365),
('00000000-0000-4000-8000-000000000115','00000000-0000-4000-8000-00000000010e',373),
('00000000-0000-4000-8000-000000000123','00000000-0000-4000-8000-000000000124',384),
('00000000-0000-4000-8000-00000000012c','00000000-0000-4000-8000-00000000012d',399);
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
('00000000-0000-4000-8000-000000000008','first','1',0,1,342,23,'2026-01-05 09:00:07.000000'),
('00000000-0000-4000-8000-000000000008','joiner','1',0,1,342,0,NULL),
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
('00000000-0000-4000-8000-000000000061','00000000-0000-4000-8000-00000000005e','1',0,1,153,0,NULL),
('00000000-0000-4000-8000-000000000061','00000000-0000-4000-8000-000000000066','1',0,1,153,0,NULL),
('00000000-0000-4000-8000-00000000007d','00000000-0000-4000-8000-00000000007a','1',0,1,193,0,NULL),
('00000000-0000-4000-8000-0000000000c5','session','1',0,1,254,0,NULL),
('00000000-0000-4000-8000-0000000000c9','session','1',0,1,264,0,NULL),
('00000000-0000-4000-8000-0000000000cd','session','1',1,0,267,0,NULL),
('00000000-0000-4000-8000-0000000000d1','session','1',1,0,275,0,NULL),
('00000000-0000-4000-8000-0000000000d5','session','1',1,0,283,0,NULL),
('00000000-0000-4000-8000-0000000000d8','session','1',1,1,297,0,NULL),
('00000000-0000-4000-8000-0000000000dd','session','1',1,0,305,0,NULL),
('00000000-0000-4000-8000-0000000000e0','session','1',1,0,312,0,NULL),
('00000000-0000-4000-8000-0000000000e3','session','1',1,0,317,0,NULL),
('00000000-0000-4000-8000-0000000000e8','merging','1',0,1,325,0,NULL),
('00000000-0000-4000-8000-0000000000f4','ringing','1',1,0,338,0,NULL),
('00000000-0000-4000-8000-0000000000f5','ringing','1',1,0,338,0,NULL),
('00000000-0000-4000-8000-0000000000fe','sleepy','1',1,0,346,0,NULL),
('00000000-0000-4000-8000-000000000100','gated','1',1,0,351,0,NULL),
('00000000-0000-4000-8000-000000000102','patient','1',1,0,353,0,NULL),
('00000000-0000-4000-8000-000000000103','session','1',1,0,355,0,NULL),
('00000000-0000-4000-8000-00000000010e','00000000-0000-4000-8000-00000000010b','1',0,1,389,0,NULL),
('00000000-0000-4000-8000-00000000010e','00000000-0000-4000-8000-000000000113','1',0,1,389,0,NULL),
('00000000-0000-4000-8000-00000000012d','last','1',0,1,400,0,NULL),
('00000000-0000-4000-8000-00000000012e','session','1',1,0,404,0,NULL);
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
('00000000-0000-4000-8000-000000000008',240,'person','1','owner','2026-01-05 11:18:42.000000','Unheard'),
('00000000-0000-4000-8000-0000000000d8',297,'person','1','owner','2026-01-05 12:28:57.000000','I will take this'),
('00000000-0000-4000-8000-000000000008',340,'person','1','owner','2026-01-05 12:46:06.000000','To a receiver that is gone'),
('00000000-0000-4000-8000-000000000008',342,'person','1','owner','2026-01-05 12:46:08.000000','To a busy one');
CREATE TABLE loupe_inbox_refused_form (
	project_id TEXT NOT NULL,
	user_id TEXT NOT NULL,
	"key" TEXT NOT NULL,
	created_at DATETIME NOT NULL,
	typed JSON NOT NULL,
	CONSTRAINT loupe_inbox_refused_form_pk PRIMARY KEY (project_id, user_id)
);
INSERT INTO loupe_inbox_refused_form VALUES
('1','1','00000000000040008000000000000129','2026-01-05 12:46:18.000000','{"item_number": 1, "refusal": "This response is final, because an agent may already act on it.", "form": "response", "text": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb", "picks": [], "revision": 1, "target": null, "prompt": null, "rule": null}');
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
('00000000-0000-4000-8000-000000000076',0,'1','11','run 00000000-0000-4000-8000-00000000006c','run-blocked','{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.not-resumed"}, "heading": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;"}','{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "resume.failed"}, "summary": "注文 🧾 O''Brien''s \"naïve\" <b>&amp;</b> 100% \\n :x $$ ;", "card": "11"}','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻',NULL,NULL,'00000000-0000-4000-8000-00000000006c',NULL,NULL,NULL,'2026-01-05 09:02:51.000000','2026-01-05 09:02:51.000000','card-finished','{"loupe_message": "ended.card-finished"}'),
('00000000-0000-4000-8000-00000000008f',0,'1','13','run 00000000-0000-4000-8000-00000000008a','run-blocked','{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.blocked"}, "heading": "No network"}','{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.is-blocked"}, "summary": "No network", "card": "13"}','No network',NULL,NULL,'00000000-0000-4000-8000-00000000008a',NULL,NULL,NULL,'2026-01-05 09:02:59.000000',NULL,NULL,NULL),
('00000000-0000-4000-8000-0000000000b0',0,'1','15','run 00000000-0000-4000-8000-0000000000a8','run-blocked','{"loupe_message": "wait.run", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "heading": "Its bridge stopped sending heartbeats"}','{"loupe_message": "wait.run.reason", "worker": {"loupe_message": "worker", "kind": "implement"}, "stop": {"loupe_message": "run.lost"}, "summary": "Its bridge stopped sending heartbeats.", "card": "15"}','Its bridge stopped sending heartbeats.',NULL,NULL,'00000000-0000-4000-8000-0000000000a8',NULL,NULL,NULL,'2026-01-05 09:08:40.000000',NULL,NULL,NULL),
('00000000-0000-4000-8000-0000000000ee',0,'1','17','pull-request 1 1b6453892473a467d07372d45eb05abc2031647a','pull-request-ready','{"loupe_message": "wait.pull-request", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}}','{"loupe_message": "wait.pull-request.reason", "name": {"loupe_message": "pull-request", "number": "1"}, "news": {"loupe_message": "pull-request.changed"}, "card": "17"}','',NULL,NULL,NULL,'1','1b6453892473a467d07372d45eb05abc2031647a',NULL,'2026-01-05 12:30:03.000000',NULL,NULL,NULL);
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
('1','11',12,NULL),
('1','12',8,NULL),
('1','13',6,NULL),
('1','14',3,NULL),
('1','15',3,NULL),
('1','16',1,NULL),
('1','17',2,NULL),
('1','18',7,NULL),
('1','19',2,NULL),
('1','2',2,NULL),
('1','20',1,NULL),
('1','21',1,NULL),
('1','22',1,NULL),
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
	refusal TEXT,
	CONSTRAINT loupe_inbox_action_pk PRIMARY KEY (id),
	CONSTRAINT loupe_inbox_action_item_id_fk FOREIGN KEY(item_id) REFERENCES loupe_inbox_item (id)
);
INSERT INTO loupe_inbox_action VALUES
('00000000-0000-4000-8000-00000000003c','00000000-0000-4000-8000-00000000003b',98,'retry-card','p1',NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;','1','owner','2026-01-05 09:02:31.000000','succeeded',NULL),
('00000000-0000-4000-8000-000000000052','00000000-0000-4000-8000-000000000051',121,'dismiss',NULL,NULL,NULL,'1','test agent','2026-01-05 09:02:37.000000','succeeded',NULL),
('00000000-0000-4000-8000-000000000056','00000000-0000-4000-8000-000000000055',130,'run-option',NULL,NULL,NULL,'1','owner','2026-01-05 09:02:43.000000','succeeded',NULL),
('00000000-0000-4000-8000-00000000005a','00000000-0000-4000-8000-000000000059',135,'run-option',NULL,NULL,NULL,'1','owner','2026-01-05 09:02:44.000000','refused','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
('00000000-0000-4000-8000-000000000082','00000000-0000-4000-8000-00000000007d',183,'add-entry','lint','00000000-0000-4000-8000-000000000081',NULL,'1','owner','2026-01-05 09:02:54.000000','queued',NULL),
('00000000-0000-4000-8000-000000000085','00000000-0000-4000-8000-00000000007d',187,'run-command','design-export','00000000-0000-4000-8000-000000000084',NULL,'1','owner','2026-01-05 09:02:55.000000','queued',NULL),
('00000000-0000-4000-8000-000000000092','00000000-0000-4000-8000-00000000008f',203,'resume-run',NULL,'00000000-0000-4000-8000-000000000091',NULL,'1','owner','2026-01-05 09:03:00.000000','queued',NULL),
('00000000-0000-4000-8000-000000000094','00000000-0000-4000-8000-00000000008f',206,'send-agent',NULL,'00000000-0000-4000-8000-000000000093',NULL,'1','owner','2026-01-05 09:03:02.000000','queued',NULL),
('00000000-0000-4000-8000-000000000097','00000000-0000-4000-8000-00000000008f',209,'start-session',NULL,'00000000-0000-4000-8000-000000000096',NULL,'1','owner','2026-01-05 09:03:04.000000','queued',NULL),
('00000000-0000-4000-8000-00000000009a','00000000-0000-4000-8000-00000000008f',212,'start-session',NULL,'00000000-0000-4000-8000-000000000099',NULL,'1','owner','2026-01-05 09:05:05.000000','queued',NULL),
('00000000-0000-4000-8000-00000000012b','00000000-0000-4000-8000-000000000124',395,'run-option',NULL,NULL,NULL,'1','test agent','2026-01-05 12:48:20.000000','queued',NULL);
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
	output TEXT NOT NULL, card_name TEXT, halted BOOLEAN DEFAULT 0 NOT NULL, refused JSON, left_changes BOOLEAN DEFAULT 0 NOT NULL, input_tokens BIGINT, output_tokens BIGINT, dollars DOUBLE, transcript_length INTEGER DEFAULT '0' NOT NULL, transcript_bytes BIGINT DEFAULT '0' NOT NULL, transcript_seq BIGINT,
	CONSTRAINT loupe_inbox_run_pk PRIMARY KEY (project_id, id)
);
INSERT INTO loupe_inbox_run VALUES
('1','blocked','6',NULL,1,'review',NULL,NULL,0,0,NULL,'blocked','2026-01-05 09:02:32.000000',101,'2026-01-05 09:02:32.000000','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;','[]','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻','#6 Finished',0,NULL,0,NULL,NULL,NULL,0,0,NULL),
('1','waiting',NULL,NULL,0,NULL,NULL,NULL,0,0,NULL,'waiting-for-person','2026-01-05 09:02:33.000000',106,'2026-01-05 09:02:33.000000',NULL,'[]','','#7 Deleted',0,NULL,0,NULL,NULL,NULL,0,0,NULL),
('1','gave-up','8',NULL,0,NULL,NULL,NULL,0,0,NULL,'gave-up','2026-01-05 09:02:36.000000',111,'2026-01-05 09:02:36.000000',NULL,'[]','','#8 Silenced',0,NULL,0,NULL,NULL,NULL,0,0,NULL),
('1','dismissed','9',NULL,0,NULL,NULL,NULL,0,0,NULL,'blocked','2026-01-05 09:02:37.000000',117,'2026-01-05 09:02:37.000000',NULL,'[]','','#9 Dismissed',0,NULL,0,NULL,NULL,NULL,0,0,NULL),
('1','queued',NULL,NULL,0,NULL,NULL,NULL,0,0,NULL,'queued','2026-01-05 09:02:38.000000',122,NULL,NULL,'[]','',NULL,0,NULL,0,NULL,NULL,NULL,0,0,NULL),
('1','failed',NULL,NULL,0,NULL,NULL,NULL,0,0,NULL,'failed','2026-01-05 09:02:39.000000',123,'2026-01-05 09:02:39.000000',NULL,'[]','',NULL,0,NULL,0,NULL,NULL,NULL,0,0,NULL),
('1','not-started',NULL,NULL,0,NULL,NULL,NULL,0,0,NULL,'not-started','2026-01-05 09:02:40.000000',124,'2026-01-05 09:02:40.000000',NULL,'[]','',NULL,0,NULL,0,NULL,NULL,NULL,0,0,NULL),
('1','no-result',NULL,NULL,0,NULL,NULL,NULL,0,0,NULL,'no-result','2026-01-05 09:02:41.000000',125,'2026-01-05 09:02:41.000000',NULL,'[]','',NULL,0,NULL,0,NULL,NULL,NULL,0,0,NULL),
('1','stopped',NULL,NULL,0,NULL,NULL,NULL,0,0,NULL,'stopped','2026-01-05 09:02:42.000000',126,'2026-01-05 09:02:42.000000',NULL,'[]','',NULL,0,NULL,0,NULL,NULL,NULL,0,0,NULL),
('1','00000000-0000-4000-8000-00000000005d','11',NULL,0,'implement','00000000-0000-4000-8000-00000000005e','laptop-id',0,0,NULL,'waiting-for-person','2026-01-05 09:02:45.000000',138,'2026-01-05 09:02:47.000000',NULL,'[]','','#11 Shared',0,NULL,0,NULL,NULL,NULL,0,0,NULL),
('1','00000000-0000-4000-8000-000000000065','11',NULL,0,'implement','00000000-0000-4000-8000-000000000066','laptop-id',0,0,NULL,'succeeded','2026-01-05 09:02:48.000000',146,'2026-01-05 09:02:49.000000',NULL,'[]','','#11 Shared',0,NULL,0,NULL,NULL,NULL,0,0,NULL),
('1','00000000-0000-4000-8000-00000000006c','11',NULL,1,'implement','00000000-0000-4000-8000-00000000005e','laptop-id',1,0,NULL,'failed','2026-01-05 09:02:50.000000',159,'2026-01-05 09:02:51.000000',NULL,'[]','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻','#11 Shared',0,NULL,0,NULL,NULL,NULL,0,0,NULL),
('1','00000000-0000-4000-8000-000000000079','12',NULL,0,'implement','00000000-0000-4000-8000-00000000007a','laptop-id',0,0,'main','succeeded','2026-01-05 09:02:52.000000',174,'2026-01-05 09:02:54.000000',NULL,'[]','','#12 Commands',0,NULL,0,NULL,NULL,NULL,0,0,NULL),
('1','00000000-0000-4000-8000-00000000008a','13',NULL,0,'implement','00000000-0000-4000-8000-00000000008b','laptop-id',0,0,NULL,'blocked','2026-01-05 09:02:58.000000',195,'2026-01-05 09:02:59.000000',NULL,'[{"action": "start-session", "reason": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "recommended": true, "prompt": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb"}]','No network','#13 Stuck',0,NULL,0,NULL,NULL,NULL,0,0,NULL),
('1','00000000-0000-4000-8000-00000000009f','14',NULL,0,'implement','00000000-0000-4000-8000-0000000000a0','laptop-id',0,0,NULL,'succeeded','2026-01-05 09:05:07.000000',216,'2026-01-05 09:05:08.000000',NULL,'[]','','#14 Refused',0,'[{"what": "git commit", "unasked": true}]',0,1200,34,0.25,4,561,219),
('1','00000000-0000-4000-8000-0000000000a8','15',NULL,0,'implement','00000000-0000-4000-8000-0000000000a9','laptop-id',0,0,NULL,'lost','2026-01-05 09:05:09.000000',226,'2026-01-05 09:08:40.000000',NULL,'[]','{"loupe_message": "work.no-heartbeat"}','#15 Lost',0,NULL,1,NULL,NULL,NULL,0,0,NULL),
('1','00000000-0000-4000-8000-00000000010a','18',NULL,0,'implement','00000000-0000-4000-8000-00000000010b','laptop-id',0,0,NULL,'waiting-for-person','2026-01-05 12:46:12.000000',361,'2026-01-05 12:46:14.000000',NULL,'[]','','#18 Shared again',0,NULL,0,NULL,NULL,NULL,0,0,NULL),
('1','00000000-0000-4000-8000-000000000112','18',NULL,0,'implement','00000000-0000-4000-8000-000000000113','laptop-id',0,0,NULL,'succeeded','2026-01-05 12:46:15.000000',369,'2026-01-05 12:46:16.000000',NULL,'[]','','#18 Shared again',0,NULL,0,NULL,NULL,NULL,0,0,NULL),
('1','00000000-0000-4000-8000-00000000011a','19',NULL,0,'implement','00000000-0000-4000-8000-00000000011b','laptop-id',0,0,NULL,'running','2026-01-05 12:46:17.000000',377,NULL,NULL,'[]','','#19 Running',0,NULL,0,NULL,NULL,NULL,0,0,NULL),
('1','00000000-0000-4000-8000-00000000011f','20',NULL,0,'implement','00000000-0000-4000-8000-000000000120','laptop-id',0,0,NULL,'preparing','2026-01-05 12:46:17.000000',381,NULL,NULL,'[]','','#20 Preparing',0,NULL,0,NULL,NULL,NULL,0,0,NULL),
('1','00000000-0000-4000-8000-000000000126','22',NULL,0,'implement','00000000-0000-4000-8000-000000000127','laptop-id',0,0,NULL,'succeeded','2026-01-05 12:46:18.000000',386,'2026-01-05 12:48:21.000000',NULL,'[]','','#22 Refused last',0,'[{"what": "git commit", "unasked": true}]',0,NULL,NULL,NULL,0,0,NULL),
('1','the host''s own','21',NULL,0,NULL,NULL,NULL,0,0,NULL,'succeeded','2026-01-05 12:48:23.000000',402,'2026-01-05 12:48:23.000000',NULL,'[]','','#21 Last',0,NULL,0,NULL,NULL,NULL,0,0,NULL);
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
('laptop-id','1','laptop','first','2026-01-05 12:48:18.000000',45,0,1,5,'["commands", "sessions", "entries"]','{"design-export": {"action": "command", "description": "Export the design", "run": ["make", "export", "NAME={name}"], "params": {"name": "[a-z-]+"}}, "implement": {"action": "worker", "description": "", "run": [], "params": {}}, "session": {"action": "interactive", "description": "", "run": [], "params": {}}}');
CREATE TABLE loupe_inbox_following (
	bridge_id TEXT NOT NULL,
	project_id TEXT NOT NULL,
	checkout JSON NOT NULL,
	CONSTRAINT loupe_inbox_following_pk PRIMARY KEY (bridge_id, project_id),
	CONSTRAINT loupe_inbox_following_bridge_id_fk FOREIGN KEY(bridge_id) REFERENCES loupe_inbox_bridge (id)
);
INSERT INTO loupe_inbox_following VALUES
('laptop-id','1','{"folder": "/code/shop", "branch": "main", "worktrees": {"fix": "/code/shop-fix", "main": "/code/shop"}, "exclusive": null}');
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
	output TEXT NOT NULL, card_name TEXT, card_ending TEXT, not_before DATETIME,
	CONSTRAINT loupe_inbox_work_pk PRIMARY KEY (id)
);
INSERT INTO loupe_inbox_work VALUES
('00000000-0000-4000-8000-00000000005d','1',137,'stage','waiting-for-person','implement','11','00000000-0000-4000-8000-00000000005e',NULL,'laptop-id','{}','[]','2026-01-05 09:02:45.000000',NULL,0,'first',1,0,NULL,'2026-01-05 09:02:47.000000',NULL,NULL,NULL,0,0,0,0,'','#11 Shared',NULL,NULL),
('00000000-0000-4000-8000-000000000065','1',145,'stage','succeeded','implement','11','00000000-0000-4000-8000-000000000066',NULL,'laptop-id','{}','[]','2026-01-05 09:02:48.000000',NULL,0,'first',2,0,NULL,'2026-01-05 09:02:49.000000',NULL,NULL,NULL,0,0,0,0,'','#11 Shared',NULL,NULL),
('00000000-0000-4000-8000-00000000006c','1',156,'resume','failed','implement','11','00000000-0000-4000-8000-00000000005e',NULL,'laptop-id','{"because": "ask-closed", "item_number": null}','["00000000-0000-4000-8000-000000000061"]','2026-01-05 09:02:50.000000',NULL,0,'first',3,0,NULL,'2026-01-05 09:02:51.000000',NULL,NULL,NULL,0,0,0,0,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻','#11 Shared',NULL,NULL),
('00000000-0000-4000-8000-000000000079','1',173,'stage','succeeded','implement','12','00000000-0000-4000-8000-00000000007a',NULL,'laptop-id','{}','[]','2026-01-05 09:02:52.000000',NULL,0,'first',4,0,NULL,'2026-01-05 09:02:54.000000',NULL,NULL,NULL,0,0,0,0,'','#12 Commands',NULL,NULL),
('00000000-0000-4000-8000-000000000081','1',182,'add-entry','refused','lint',NULL,NULL,NULL,'laptop-id','{"item_number": 29, "entry_text": "lint:\n  action: command\n  run: [make, lint]\n", "digest": "8dac2822d1b712249ea64c2b6cb6c44a257e44f8ce6f1731b41b89dc00125173"}','[]','2026-01-05 09:02:54.000000',NULL,0,'first',5,0,NULL,'2026-01-05 09:02:55.000000','write-failed',NULL,NULL,0,0,0,0,'',NULL,'deleted',NULL),
('00000000-0000-4000-8000-000000000084','1',186,'command','succeeded','design-export','12',NULL,NULL,'laptop-id','{"item_number": 29, "branch": "main", "params": {"name": "logo"}, "digest": "b3a18ce7d7625858d137be07384481cf4a6f43c182935b233027f559bacacc47"}','[]','2026-01-05 09:02:55.000000',NULL,0,'first',6,1,NULL,'2026-01-05 09:02:57.000000',NULL,0,1.25,92,114,4,0,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;','#12 Commands',NULL,NULL),
('00000000-0000-4000-8000-00000000008a','1',194,'stage','blocked','implement','13','00000000-0000-4000-8000-00000000008b',NULL,'laptop-id','{}','[]','2026-01-05 09:02:58.000000',NULL,0,'first',7,0,NULL,'2026-01-05 09:02:59.000000',NULL,NULL,NULL,0,0,0,0,'No network','#13 Stuck',NULL,NULL),
('00000000-0000-4000-8000-000000000091','1',202,'resume','cancelled','implement','13','00000000-0000-4000-8000-00000000008b',NULL,'laptop-id','{"because": "by-hand", "item_number": 30}','[]','2026-01-05 09:03:00.000000',NULL,0,NULL,NULL,0,NULL,'2026-01-05 09:03:01.000000',NULL,NULL,NULL,0,0,0,0,'','#13 Stuck',NULL,NULL),
('00000000-0000-4000-8000-000000000093','1',205,'stage','cancelled','implement','13',NULL,NULL,NULL,'{"item_number": 30}','[]','2026-01-05 09:03:02.000000',NULL,0,NULL,NULL,0,NULL,'2026-01-05 09:03:03.000000',NULL,NULL,NULL,0,0,0,0,'','#13 Stuck',NULL,NULL),
('00000000-0000-4000-8000-000000000096','1',208,'session','expired','session','13',NULL,'1',NULL,'{"item_number": 30, "prompt": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb"}','[]','2026-01-05 09:03:04.000000','2026-01-05 09:05:04.000000',0,NULL,NULL,0,NULL,'2026-01-05 09:05:04.000000',NULL,NULL,NULL,0,0,0,0,'','#13 Stuck',NULL,NULL),
('00000000-0000-4000-8000-000000000099','1',211,'session','succeeded','session','13','00000000-0000-4000-8000-00000000009c','1','laptop-id','{"item_number": 30, "prompt": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;\n\n-- second line;\n\t\u0645\u0631\u062d\u0628\u0627 e\u0301 \ud83d\udc69\u200d\ud83d\udcbb"}','[]','2026-01-05 09:05:05.000000','2026-01-05 09:07:05.000000',0,'first',8,0,NULL,'2026-01-05 09:05:06.000000',NULL,NULL,NULL,0,0,0,0,'','#13 Stuck',NULL,NULL),
('00000000-0000-4000-8000-00000000009f','1',215,'stage','succeeded','implement','14','00000000-0000-4000-8000-0000000000a0',NULL,'laptop-id','{}','[]','2026-01-05 09:05:07.000000',NULL,0,'first',9,0,NULL,'2026-01-05 09:05:08.000000',NULL,NULL,NULL,0,0,0,0,'','#14 Refused',NULL,NULL),
('00000000-0000-4000-8000-0000000000a8','1',225,'stage','lost','implement','15','00000000-0000-4000-8000-0000000000a9',NULL,'laptop-id','{}','[]','2026-01-05 09:05:09.000000',NULL,0,'first',10,0,'2026-01-05 09:08:10.000000','2026-01-05 09:08:40.000000',NULL,NULL,NULL,0,0,0,0,'{"loupe_message": "work.no-heartbeat"}','#15 Lost',NULL,NULL),
('00000000-0000-4000-8000-0000000000ad','1',229,'stage','cancelled','translate','16',NULL,NULL,NULL,'{}','[]','2026-01-05 09:05:09.000000',NULL,0,NULL,NULL,0,NULL,'2026-01-05 09:18:41.000000',NULL,NULL,NULL,0,0,0,0,'','#16 Unwanted',NULL,NULL),
('00000000-0000-4000-8000-00000000010a','1',360,'stage','waiting-for-person','implement','18','00000000-0000-4000-8000-00000000010b',NULL,'laptop-id','{}','[]','2026-01-05 12:46:12.000000',NULL,0,'first',11,0,NULL,'2026-01-05 12:46:14.000000',NULL,NULL,NULL,0,0,0,0,'','#18 Shared again',NULL,NULL),
('00000000-0000-4000-8000-000000000112','1',368,'stage','succeeded','implement','18','00000000-0000-4000-8000-000000000113',NULL,'laptop-id','{}','[]','2026-01-05 12:46:15.000000',NULL,0,'first',12,0,NULL,'2026-01-05 12:46:16.000000',NULL,NULL,NULL,0,0,0,0,'','#18 Shared again',NULL,NULL),
('00000000-0000-4000-8000-00000000011a','1',376,'stage','running','implement','19','00000000-0000-4000-8000-00000000011b',NULL,'laptop-id','{}','[]','2026-01-05 12:46:17.000000',NULL,0,'first',13,0,NULL,NULL,NULL,NULL,NULL,0,0,0,0,'','#19 Running',NULL,NULL),
('00000000-0000-4000-8000-00000000011f','1',380,'stage','preparing','implement','20','00000000-0000-4000-8000-000000000120',NULL,'laptop-id','{}','[]','2026-01-05 12:46:17.000000',NULL,0,'first',14,0,NULL,NULL,NULL,NULL,NULL,0,0,0,0,'','#20 Preparing',NULL,NULL),
('00000000-0000-4000-8000-000000000126','1',385,'stage','succeeded','implement','22','00000000-0000-4000-8000-000000000127',NULL,'laptop-id','{}','[]','2026-01-05 12:46:18.000000',NULL,0,'first',15,0,NULL,'2026-01-05 12:48:21.000000',NULL,NULL,NULL,0,0,0,0,'','#22 Refused last',NULL,NULL),
('00000000-0000-4000-8000-00000000012a','1',392,'resume','queued','implement','18','00000000-0000-4000-8000-00000000010b',NULL,'laptop-id','{"because": "ask-closed", "item_number": null}','["00000000-0000-4000-8000-00000000010e"]','2026-01-05 12:48:19.000000',NULL,0,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0,0,0,0,'','#18 Shared again',NULL,NULL);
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
('00000000-0000-4000-8000-000000000084',0,'1','[32m注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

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
('00000000-0000-4000-8000-0000000000f2','1','notification','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;','JSON','json://service.invalid/not-a-secret',NULL,'[]','2026-01-05 12:46:03.000000','2026-01-05 12:46:11.000000',NULL,NULL,NULL,0),
('00000000-0000-4000-8000-0000000000f7','1','webhook','service.invalid','service.invalid','http://service.invalid/s3cret-t0ken','whsec_bm9uZQ==','["item.replied"]','2026-01-05 12:46:05.000000',NULL,'2026-01-05 12:46:06.000000','{"loupe_message": "delivery.status", "status": "410 Gone"}',NULL,1),
('00000000-0000-4000-8000-0000000000fa','1','webhook','service.invalid 2','service.invalid','http://service.invalid/s3cret-t0ken','whsec_bm9uZQ==','["item.replied"]','2026-01-05 12:46:07.000000',NULL,'2026-01-05 12:46:08.000000','{"loupe_message": "delivery.status", "status": "503 Service Unavailable"}','2026-01-05 13:46:08.000000',0);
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
('1','12:48:00.000000','22:30:00.000000','07:00:00.000000','2026-01-05 12:48:18.000000','2026-01-05 13:48:18.000000');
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
('00000000-0000-4000-8000-0000000000c6','1',250,'00000000-0000-4000-8000-0000000000c5',1,'session',NULL,0,'2026-01-05 12:26:57.000000','shadow','respond','The rule says so.',NULL,NULL,'main',130,'4768fedbfb30e8e9','{"options": [0], "labels": ["CSV"], "text": null, "quick_reply": null}',NULL,NULL,'responded',1,NULL,NULL),
('00000000-0000-4000-8000-0000000000ca','1',260,'00000000-0000-4000-8000-0000000000c9',1,'session',NULL,0,'2026-01-05 12:26:57.000000','applied','respond','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;',NULL,NULL,'main',130,'137d718eeab9b5a4','{"options": [1], "labels": ["JSON"], "text": "\u6ce8\u6587 \ud83e\uddfe O''Brien''s \"na\u00efve\" <b>&amp;</b> 100% \\n :x $$ ;", "quick_reply": null}','2026-01-05 12:26:57.000000',NULL,NULL,NULL,NULL,NULL),
('00000000-0000-4000-8000-0000000000ce','1',269,'00000000-0000-4000-8000-0000000000cd',1,'session',NULL,0,'2026-01-05 12:28:57.000000','applied','hide','The rule says so.',NULL,NULL,'main',130,'7280bc27bc2cea9b',NULL,NULL,NULL,NULL,NULL,NULL,NULL),
('00000000-0000-4000-8000-0000000000d2','1',277,'00000000-0000-4000-8000-0000000000d1',1,'session',NULL,0,'2026-01-05 12:28:57.000000','applied','archive','The rule says so.',NULL,NULL,'main',130,'1adbac0d68fc13cc',NULL,NULL,NULL,NULL,NULL,NULL,NULL),
('00000000-0000-4000-8000-0000000000d6','1',284,'00000000-0000-4000-8000-0000000000d5',1,'session',NULL,0,'2026-01-05 12:28:57.000000','undone','snooze','The rule says so.',NULL,NULL,'main',130,'51932f53a86359ce',NULL,NULL,'2026-01-05 13:28:57.000000',NULL,NULL,NULL,NULL),
('00000000-0000-4000-8000-0000000000d9','1',293,'00000000-0000-4000-8000-0000000000d8',1,'session',NULL,0,'2026-01-05 12:28:57.000000','cancelled','respond-later','The rule says so.','person-first',NULL,'main',130,'2d92aa0e62e3222d','{"options": [1], "labels": ["JSON"], "text": null, "quick_reply": null}','2026-01-05 12:28:57.000000','2026-01-05 13:28:57.000000',NULL,NULL,NULL,NULL),
('00000000-0000-4000-8000-0000000000db','1',299,'00000000-0000-4000-8000-0000000000d5',1,'session',NULL,1,'2026-01-05 12:28:57.000000','failed',NULL,NULL,NULL,'{"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "joined", "separator": " ", "parts": [{"loupe_message": "llm.failed", "model": "main", "fault": {"loupe_message": "llm.not-json"}}]}, {"loupe_message": "llm.failed", "model": "fallback", "fault": {"loupe_message": "llm.not-json"}}]}','fallback',1630,'f27e7761444d7f29',NULL,NULL,NULL,NULL,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;',NULL),
('00000000-0000-4000-8000-0000000000de','1',306,'00000000-0000-4000-8000-0000000000dd',1,'session',NULL,0,'2026-01-05 12:28:57.000000','skipped','hide','The rule says so.','blocking',NULL,'main',130,'36e2d9b40628d188',NULL,NULL,NULL,NULL,NULL,NULL,NULL),
('00000000-0000-4000-8000-0000000000e1','1',313,'00000000-0000-4000-8000-0000000000e0',1,'session',NULL,0,'2026-01-05 12:28:57.000000','capped',NULL,NULL,'daily-cap',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL),
('00000000-0000-4000-8000-0000000000e4','1',318,'00000000-0000-4000-8000-0000000000e3',1,'session',NULL,0,'2026-01-05 12:28:57.000000','applied','keep','The rule says so.',NULL,NULL,'main',130,'228f8a6dc40a82fa',NULL,NULL,NULL,NULL,NULL,NULL,NULL),
('00000000-0000-4000-8000-000000000104','1',356,'00000000-0000-4000-8000-000000000103',1,'session',NULL,0,'2026-01-05 12:46:11.000000','scheduled','respond-later','The rule says so.',NULL,NULL,'main',130,'f1f43fb99ba1eba7','{"options": [1], "labels": ["JSON"], "text": null, "quick_reply": null}','2026-01-05 12:46:11.000000','2026-01-05 15:46:11.000000',NULL,NULL,NULL,NULL),
('00000000-0000-4000-8000-00000000012f','1',405,'00000000-0000-4000-8000-00000000012e',1,'session',NULL,0,'2026-01-05 12:48:23.000000','looking',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
('00000000-0000-4000-8000-0000000000c2','1',0,'注文 🧾 O''Brien''s "naïv','注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻',1,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;',0),
('00000000-0000-4000-8000-0000000000c3','1',1,'At once','Go ahead.',1,'',1);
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
('acme/shop',1,'2026-01-05 12:48:23.000000','2026-01-05 12:31:03.000000','2026-01-05 12:30:03.000000','token','{"head_sha": "1b6453892473a467d07372d45eb05abc2031647a", "state": "open", "draft": false, "checks": "passed", "merge": "mergeable", "review": "approved", "changes_requested_at": null, "changed_since_approval": true, "merges_unapproved": false}','1b6453892473a467d07372d45eb05abc2031647a','2026-01-05 12:30:03.000000','da4b9237bacccdf19c0760cab7aec4a8359010b0','2026-01-05 12:29:03.000000'),
('acme/shop',404,NULL,'2026-01-05 12:31:03.000000',NULL,'token',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE loupe_inbox_github_pace (
	id INTEGER NOT NULL,
	failures INTEGER NOT NULL,
	not_before DATETIME NOT NULL,
	fault TEXT NOT NULL,
	CONSTRAINT loupe_inbox_github_pace_pk PRIMARY KEY (id)
);
INSERT INTO loupe_inbox_github_pace VALUES
(1,5,'2026-01-05 12:33:03.000000','{"loupe_message": "github.status", "status": 401}');
CREATE TABLE loupe_inbox_github_project (
	project_id TEXT NOT NULL,
	commands_since DATETIME,
	agent_logins JSON NOT NULL,
	told JSON NOT NULL,
	CONSTRAINT loupe_inbox_github_project_pk PRIMARY KEY (project_id)
);
INSERT INTO loupe_inbox_github_project VALUES
('1','2026-01-05 12:28:58.000000','["agent-login"]','[{"loupe_message": "github.token", "ref": "acme/shop#1"}]');
CREATE TABLE loupe_inbox_github_comment (
	id TEXT NOT NULL,
	heard_at DATETIME NOT NULL,
	reaction TEXT,
	CONSTRAINT loupe_inbox_github_comment_pk PRIMARY KEY (id)
);
INSERT INTO loupe_inbox_github_comment VALUES
('IC_3','2026-01-05 12:30:03.000000',NULL);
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
(4294967322,' which format ¶ ¶ §which §format '),
(4294967323,' implement worker could not be resum ¶ session 00000000 0000 4000 8000 00000000005e has a respons wait and it resum fail 注 文 o brien s naiv b amp b 100 n x second line مرحبا e ¶ §implement §worker §could §not §be §resum ＞＆ －－ '),
(4294967324,' 11 implement worker could not be resum 注 文 o brien s naiv b amp b 100 n x share ¶ the implement worker on card 11 has a respons wait and it resum fail 注 文 o brien s naiv b amp b 100 n x 注 文 o brien s naiv b amp b 100 n x second line مرحبا e ¶ §11 §implement §worker §could §not §be §resum §注 §文 §o §brien §s §naiv §b §amp §b §100 §n §x §share ＞＆ －－ '),
(4294967325,' publish the releas note ¶ ¶ §publish §the §releas §note '),
(4294967326,' 13 implement worker block no network stuck ¶ the implement worker on card 13 is block no network no network ¶ §13 §implement §worker §block §no §network §stuck '),
(4294967327,' implement worker was refus 1 call on 14 refus ¶ the run finish but it work may be incomplet the agent s own program refus this and nobodi was ask git commit to be ask in the inbox set permiss inbox on the account in the bridg s rule file then choos run again on the run page ¶ §implement §worker §was §refus §1 §call §on §14 §refus ＊＊ '),
(4294967328,' 15 implement worker was lost it bridg stop send heartbeat lost ¶ the implement worker on card 15 was lost it bridg stop send heartbeat it bridg stop send heartbeat ¶ §15 §implement §worker §was §lost §it §bridg §stop §send §heartbeat §lost '),
(4294967329,' no bridg can take work ¶ work has wait for 10 minut and no onlin bridg can take it 16 unwant start a bridg with loup inbox bridg run if it token no longer work run loup inbox login first ¶ §no §bridg §can §take §work '),
(4294967330,' question 1 ¶ ¶ §question §1 '),
(4294967331,' question 2 ¶ ¶ §question §2 '),
(4294967332,' hidden ¶ ¶ §hidden '),
(4294967333,' archiv ¶ ¶ §archiv '),
(4294967334,' question 3 ¶ ¶ §question §3 '),
(4294967335,' question 4 ¶ ¶ §question §4 '),
(4294967336,' question 5 ¶ ¶ §question §5 '),
(4294967337,' over the cap ¶ ¶ §over §the §cap '),
(4294967338,' question 6 ¶ ¶ §question §6 '),
(4294967339,' merg it ¶ ¶ §merg §it '),
(4294967340,' loup can t read pull request from github ¶ until this is mend each of these pull request keep it last known status github refus the token check loup inbox github token and loup inbox github api url ¶ §loup §can §t §read §pull §request §from §github '),
(4294967341,' 17 pull request 1 chang after you approv it on github ¶ pull request 1 of card 17 chang after you approv it ¶ §17 §pull §request §1 §chang §after §you §approv §it §on §github '),
(4294967342,' ring ¶ ¶ §ring '),
(4294967343,' for the digest ¶ ¶ §for §the §digest '),
(4294967344,' snooz ¶ ¶ §snooz '),
(4294967345,' merg ¶ ¶ §merg '),
(4294967346,' still open ¶ ¶ §still §open '),
(4294967347,' question 7 ¶ ¶ §question §7 '),
(4294967348,' which format ¶ ¶ §which §format '),
(4294967349,' plan it ¶ ¶ §plan §it '),
(4294967350,' ring later ¶ ¶ §ring §later '),
(4294967351,' for the pilot ¶ ¶ §for §the §pilot '),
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
('00000000-0000-4000-8000-00000000007d','000000000002',1),
('00000000-0000-4000-8000-00000000008f','000000000002',1),
('00000000-0000-4000-8000-0000000000c5','000000000002',1),
('00000000-0000-4000-8000-0000000000d5','000000000002',1),
('00000000-0000-4000-8000-0000000000d8','000000000002',1),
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
(7,'1',NULL,'2026-01-05 12:28:58.000000','Merge it','{"gate": "before-merge", "command": "make deploy"}'),
(8,'1','d9e20ded44b89e36de88e3fe0f87308a','2026-01-05 12:46:11.000000','Merge','{"gate": "before-merge", "command": "git merge"}');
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
('1','00000000-0000-4000-8000-00000000009f',1,0,178,'2026-01-05 09:05:07.000000','message','','',0,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;

-- second line;
	مرحبا é 👩‍💻'),
('1','00000000-0000-4000-8000-00000000009f',2,178,106,'2026-01-05 09:05:07.000000','tool-call','Bash','1',0,NULL,'git commit'),
('1','00000000-0000-4000-8000-00000000009f',3,284,160,'2026-01-05 09:05:07.000000','tool-result','','1',1,NULL,'注文 🧾 O''Brien''s "naïve" <b>&amp;</b> 100% \n :x $$ ;'),
('1','00000000-0000-4000-8000-00000000009f',4,444,117,'2026-01-05 09:05:07.000000','usage','','',0,'{"input_tokens": 1200, "output_tokens": 34, "dollars": 0.25}','');
