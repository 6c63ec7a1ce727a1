from base64 import b64decode
from datetime import timedelta

import pytest
import sqlalchemy as sa
from upkeep.test_erase import erase, everything
from upkeep.test_export import exported
from web.browsing import Browser

from loupe_inbox.attachments.models import AttachmentChunk
from loupe_inbox.client import InboxError
from loupe_inbox.core import db
from support.files import attach, fetch, names, png, upload
from support.jobs import enqueue, run_due
from support.site import question


def prune(site):
    enqueue(site, "prune", "sweep")
    run_due(site)


def chunks(site):
    with site.app.app_context():
        return db.run(sa.select(sa.func.count()).select_from(AttachmentChunk)).scalar()


@pytest.mark.postgres
def test_an_item_a_reply_and_an_answer_each_list_their_own_files(site):
    shot, log, notes = attach(site, png(), "shot.png"), attach(site, b"1", "build.log"), attach(site)
    site.ask(question(attachmentIds=[shot, log, shot]))
    for _ in range(2):
        site.call("inbox_reply", itemId=1, body="", attachmentIds=log)
    site.call("inbox_reply", itemId=1, body="Again", attachmentIds=[log])
    site.call("inbox_reply", itemId=1, body="Again", attachmentIds=[notes])
    for _ in range(2):
        site.call("inbox_answer", itemId=1, attachmentIds=[notes])

    waited = site.call("inbox_wait", sessionId="session")
    (row,) = waited["items"]
    listed = [(file["name"], file["attachedTo"]) for file in row["attachments"]]
    assert listed == [("shot.png", "item"), ("build.log", "item"), ("notes.txt", "response")]
    assert [names(reply) for reply in row["replies"]] == [["build.log"], ["build.log"], ["notes.txt"]]
    assert row["answerText"] == f"Attached: notes.txt (read it with inbox_attachment, attachmentId {notes})"
    assert row["replies"][0]["body"].startswith("Attached: build.log")
    assert "inbox_attachment: 1." in waited["next"]
    assert site.item(1)["attachments"] == site.ask("Next")["sessionItems"][-1]["attachments"] == row["attachments"]
    assert site.post("inbox_answer", itemId=1, attachmentIds=[log]).json["error"]["code"] == "final"


def test_a_file_of_another_project_is_not_found_and_eleven_are_too_many(sqlite_site):
    site = sqlite_site
    theirs = attach(site, token=site.new_token(project=site.other_project, user="neighbour"))
    site.ask("Open", question("Strict", freeText=False))
    for tool, arguments, field in [
        ("inbox_ask", {"items": [question(attachmentIds=[attach(site), theirs])]}, "items[0].attachmentIds[1]"),
        ("inbox_reply", {"itemId": 1, "body": "See", "attachmentIds": [theirs]}, "attachmentIds[0]"),
        ("inbox_answer", {"itemId": 1, "attachmentIds": [theirs]}, "attachmentIds[0]"),
        ("inbox_attachment", {"attachmentId": theirs}, "attachmentId"),
    ]:
        error = site.post(tool, **arguments).json["error"]
        assert (error["code"], error["field"]) == ("not-found", field)
    assert site.post("inbox_reply", itemId=1, body="", attachmentIds=list("abcdefghijk")).status_code == 422
    assert "Pick an option." in site.post("inbox_answer", itemId=2, attachmentIds=[attach(site)]).text
    assert (site.call("inbox_list", state="open")["total"], site.item(1)["replies"]) == (2, [])


def test_a_repeat_is_the_same_item_and_other_files_revise_it_but_not_for_those_who_joined(sqlite_site):
    def ask(content):
        (item,) = site.ask(question(key="k", attachmentIds=[attach(site, content)]))["items"]
        return item["number"], item["revision"]

    site = sqlite_site
    assert [ask(b"one"), ask(b"one"), ask(b"two")] == [(1, 1), (1, 1), (1, 2)]
    site.call("inbox_join", itemId=1, sessionId="other")
    site.call("inbox_reply", itemId=1, body="See", attachmentIds=[attach(site, name="seen.txt")])

    assert ask(b"three") == (2, 1)
    assert [fetch(site, site.item(n)["attachments"][0]["attachmentId"]).data for n in (1, 2)] == [b"two", b"three"]
    assert names(site.item(2)["replies"][0]) == ["seen.txt"]


@pytest.mark.postgres
def test_pruning_drops_what_was_never_used_or_is_no_longer_once_a_day_has_passed(site, stopped_clock):
    unused, dropped, kept, again = (attach(site, name=name) for name in "abcd")
    for id in (dropped, kept):
        site.ask(question(key="k", attachmentIds=[id]))
    prune(site)
    assert chunks(site) == 4

    stopped_clock.now += timedelta(hours=25)
    attach(site, name="d")
    prune(site)

    assert [fetch(site, id).status_code for id in (unused, dropped, kept, again)] == [404, 404, 200, 200]
    assert chunks(site) == 2


@pytest.mark.postgres
def test_an_owner_frees_a_full_project(make_site, database_url, stopped_clock):
    site = make_site(database_url, config={"LOUPE_INBOX_ATTACHMENT_BYTES": 30})
    picked, old, still_open = (attach(site, b"Top secret", name) for name in ("picked", "old", "open"))
    site.ask(question("One", attachmentIds=[picked, still_open]), question("Two", attachmentIds=[old, still_open]))
    site.call("inbox_decline", itemId=2)
    assert upload(site, b"more").status_code == 413

    page = Browser(site).get(f"/inbox/projects/{site.project}/settings/files").send("/files", "delete", file=picked)
    assert "take up 20 bytes of this project's 30 bytes" in page.send("/files", "old").text
    stopped_clock.now += timedelta(days=31)
    assert "take up 10 bytes" in page.send("/files", "old").text
    run_due(site)

    assert "has deleted “picked”" in fetch(site, picked).json["error"]["message"]
    assert "picked was deleted by an owner" in Browser(site).inbox(item=1).text
    assert (chunks(site), names(site.item(1))) == (1, ["picked", "open"])
    assert fetch(site, attach(site, b"Top secret", "picked")).data == b"Top secret"


@pytest.mark.postgres
def test_an_export_holds_the_content_and_erasing_leaves_none(site):
    content, neighbours = bytes(range(256)) * 600, site.new_token(project=site.other_project, user="neighbour")
    id, theirs = attach(site, content, "Ours.bin"), attach(site, token=neighbours)
    site.ask(question(attachmentIds=[id]))

    records = exported(site)
    assert [(each["id"], each["name"], each["size"]) for each in records["attachment"]] == [(id, "Ours.bin", 153_600)]
    assert b"".join(b64decode(each["content"]) for each in records["attachmentChunk"]) == content
    assert [(each["attachmentId"], each["part"]) for each in records["attachmentUse"]] == [(id, "item")]

    assert erase(site, "--project", site.project, "--yes").exit_code == 0
    assert (id in everything(site), fetch(site, theirs, neighbours).data) == (False, b"Some notes")


def test_an_agent_inside_the_host_attaches_and_downloads_in_the_hosts_transaction(sqlite_site, tmp_path):
    (path := tmp_path / "shot.png").write_bytes(png())
    with sqlite_site.transaction() as session:
        agent = sqlite_site.inbox.agent(sqlite_site.project)
        undone = agent.attach(path, name="undone.png")
        session.rollback()
        file = agent.attach(path)
        agent.ask(question(attachment_ids=[file.attachment_id]))
        assert (agent.download(file.attachment_id), agent.get(1).attachments[0].type) == (png(), "image/png")
        with pytest.raises(InboxError, match="no such file"):
            agent.download(undone.attachment_id)


def test_a_long_text_is_read_in_parts_that_fit_and_split_no_character(sqlite_site):
    text = "é日本😀 log\n" * 5_000 + "\x1b" * 20_000
    id, parts = attach(sqlite_site, text.encode()), [{"nextOffset": 0, "text": ""}]
    while (offset := parts[-1]["nextOffset"]) is not None:
        parts.append(sqlite_site.call("inbox_attachment", attachmentId=id, offset=offset))

    assert "".join(part["text"] for part in parts) == text
    assert max(len(part["text"]) + 5 * part["text"].count("\x1b") for part in parts) < 48_000
    assert sqlite_site.post("inbox_attachment", attachmentId=id, offset=10**6).json["error"]["field"] == "offset"
