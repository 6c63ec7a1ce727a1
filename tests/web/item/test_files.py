"""Files on the pages, with scripts off."""

import io
import re

import pytest
import sqlalchemy as sa
from attachments.test_uploads import checked_out
from web.browsing import Browser

from loupe_inbox.protocol.limits import ATTACHMENT_BYTES
from support import approvals
from support.files import attach, names, png
from support.site import question, review, todo

pytestmark = pytest.mark.lowest


def file(name="notes.txt", content=b"Some notes"):
    return io.BytesIO(content), name


def kept(page):
    return [each["value"] for each in page.all("input") if each.get("name") == "attachment"]


def test_every_response_and_a_reply_take_files_and_a_second_submit_adds_nothing(sqlite_site, sqlite_owner):
    site = sqlite_site
    items = [question("A"), question("B"), todo(), review(reviewDocumentId=site.add_document()), approvals.approval()]
    site.ask(*items)
    page = sqlite_owner.inbox()
    for _ in range(2):
        page.respond(1, "reply", file=[file("reply.txt")])
    for number, do in enumerate(["answer", "decline", "done", "review", "approve"], 1):
        for _ in range(2):
            sent = page.respond(number, do, verdict="approved", file=[file(f"{do}.txt"), file("", b"")])
            assert sent.status == 200, sent.text
        item = site.item(number)
        assert names(item) == [f"{do}.txt"]
        assert (item["answerText"] or item["closeNote"]).startswith(f"Attached: {do}.txt")

    assert [names(reply) for reply in site.item(1)["replies"]] == [["reply.txt"]]
    assert "inbox_attachment" not in sqlite_owner.inbox(item=1).text


def test_a_check_and_the_hook_hear_of_the_files_of_a_decision(sqlite_site, sqlite_owner):
    approvals.set_policy(sqlite_site, "default: ask-first")
    pending = approvals.check(sqlite_site)
    sqlite_owner.inbox().respond(1, "steer", text="Like this", file=[file("mock.png", png())])

    assert "Attached: mock.png" in sqlite_site.call("hook/unread", sessionId=pending["sessionId"])["text"]
    result = approvals.check(sqlite_site)
    assert (result["decision"], names(result)) == ("steered", ["mock.png"])
    assert result["note"].startswith("Like this\nAttached: mock.png")


@pytest.mark.parametrize("on_card", [False, True])
def test_a_refusal_keeps_the_text_and_each_file_that_fits_and_names_the_rest(sqlite_site, sqlite_owner, on_card):
    card = sqlite_site.add_card()
    sqlite_site.ask(question(cardIds=[card]))
    page = sqlite_owner.card(card) if on_card else sqlite_owner.inbox()
    files = [file("a.txt"), file("big.log", bytes(ATTACHMENT_BYTES + 1)), file("b.txt")]

    refused = page.respond(1, text="My words", file=files)

    assert all(words in refused.text for words in ["My words", "“big.log” is too large", "Not attached: big.log."])
    refused.respond(1, text="My words", attachment=kept(refused)[1:])
    assert (len(kept(refused)), names(sqlite_site.item(1))) == (2, ["b.txt"])


def test_no_other_limit_or_a_lost_role_costs_the_text(sqlite_site, sqlite_owner):
    sqlite_site.ask()
    page = sqlite_owner.inbox()

    many = page.respond(1, "reply", text="My words", file=[file(f"{n}.txt") for n in range(11)])
    assert all(words in many.text for words in ["My words", "at most 10 files", "Not attached: 10.txt."])
    assert "at most 10 files" in many.respond(1, "reply", attachment=kept(many), file=[file()]).text

    sqlite_site.app.config["MAX_CONTENT_LENGTH"] = 4096
    large = page.respond(1, text="My words", file=[file(content=bytes(200_000))])
    assert all(words in large.text for words in ["My words", "MAX_CONTENT_LENGTH", "Not attached: notes.txt."])

    sqlite_site.set_role("owner", "READER")
    assert page.respond(1, file=[file(content=bytes(200_000))]).status == 413
    unsent = page.respond(1, text="My words", file=[file()])
    assert (unsent.status, "My words Not attached: notes.txt." in unsent.text) == (403, True)
    sqlite_site.set_role("owner", "OWNER")
    assert (sqlite_site.item(1)["state"], sqlite_site.item(1)["replies"]) == ("open", [])


def test_a_slow_form_holds_no_connection(sqlite_site, sqlite_owner):
    class Watched(io.BytesIO):
        def read(self, size=-1):
            held.add(connections())
            return super().read(size)

        def readinto(self, buffer):
            held.add(connections())
            return super().readinto(buffer)

    def watching(environ, start_response, app=sqlite_site.app.wsgi_app):
        return app(environ | {"wsgi.input": Watched(environ["wsgi.input"].read())}, start_response)

    sqlite_site.ask()
    held, connections, sqlite_site.app.wsgi_app = set(), checked_out(sqlite_site), watching
    sqlite_owner.inbox().respond(1, file=[file("a", b"a" * 200_000), file("b", b"b" * 200_000)])
    assert (held, names(sqlite_site.item(1))) == ({0}, ["a", "b"])


def test_a_changed_response_keeps_the_files_that_stay_ticked(sqlite_site, sqlite_owner):
    sqlite_site.ask("One", "Two")
    sqlite_owner.inbox().respond(1, option="0", file=[file("a"), file("b")])
    page = sqlite_owner.inbox(item=1)

    page.respond(1, option="0", attachment=kept(page)[1], file=[file("c")])

    assert names(sqlite_site.item(1)) == ["b", "c"]


def test_a_page_shows_the_start_of_a_text_and_a_member_alone_gets_the_file_even_from_a_cache(sqlite_site):
    log = "\x1b[31m<b>red</b>\x1b[0m\n" + "".join(f"line {n}\n" for n in range(9_999))
    bomb = png()[:16] + b"\0\1\0\0" * 2 + png()[24:]
    ids = [attach(sqlite_site, *each) for each in [(png(), "<i>.png"), (log.encode(), "a"), (bomb, "bomb")]]
    sqlite_site.ask(question(attachmentIds=ids))
    reader = Browser(sqlite_site, "reader")
    page = reader.inbox()

    (image,) = page.all("img")
    assert (image["alt"], re.findall(r"line (\d+)", page.text)[-1]) == ("<i>.png", "6")
    assert ("<b>red</b> line 0" in page.text, page.all("b"), "Attach files" in page.text) == (True, [], False)
    got = reader.client.get(image["src"])
    again = {"If-None-Match": got.headers["ETag"]}
    assert (got.data, got.headers["Cache-Control"]) == (png(), "private, no-cache")
    assert reader.client.get(image["src"], headers=again).status_code == 304
    sqlite_site.set_role("reader", None)
    assert reader.client.get(image["src"], headers=again).status_code == 404
    neighbour = sqlite_site.visitor("neighbour")
    assert neighbour.get(f"/inbox/projects/{sqlite_site.other_project}/attachments/{ids[0]}").status_code == 404


def test_a_page_asks_as_much_for_many_files_as_for_one_and_reads_no_content(sqlite_site, sqlite_owner):
    site, card, statements = sqlite_site, sqlite_site.add_card(), []
    with site.app.app_context():
        sa.event.listen(site.db.engine, "before_cursor_execute", lambda *event: statements.append(event[2]))

    def cost(numbers):
        for number in numbers:
            ids = [attach(site, name=f"{number}-{each}") for each in range(number)]
            site.ask(question(f"Question {number}", cardIds=[card], attachmentIds=ids))
            site.call("inbox_reply", itemId=number, body="", attachmentIds=ids)
        statements.clear()
        pages = [sqlite_owner.inbox(), sqlite_owner.card(card), sqlite_owner.get(f"{sqlite_owner.home}/settings/files")]
        assert all(f"{number}-0" in page.text for page in pages)
        assert not any("attachment_chunk" in each for each in statements)
        return len(statements)

    assert cost([1]) == cost([2, 3, 4])
