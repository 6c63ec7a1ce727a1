import asyncio
import json
import os
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor

import pytest
from cli.test_mcp import converse
from werkzeug import Response

from loupe_inbox.cli import attachment_paths
from loupe_inbox.client import Client, InboxError, retry
from support import mcp_client
from support.approvals import decide, set_policy
from support.files import attach, fetch, names, png
from support.site import question


@pytest.fixture
def work(tmp_path, monkeypatch):
    """The working folder. Beside it are the temporary one and a secret."""
    for name in ("work", "temp"):
        (tmp_path / name).mkdir()
    (tmp_path / "secret").write_text("swordfish")
    (tmp_path / "work/shot.png").write_bytes(png())
    (tmp_path / "temp/build.log").write_text("It failed\n")
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temp"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temp"))
    return tmp_path / "work"


async def reads_files(client, site):
    async def read(content, **arguments):
        result = await client.call_tool("inbox_attachment", {"attachmentId": attach(site, content), **arguments})
        assert (result.is_error, result.structured_content) == (False, None)
        return json.loads(result.content[0].text), result.content[1:]

    _, (image,) = await read(png())
    assert (image.mime_type, b64decode(image.data)) == ("image/png", png())
    about, (text,) = await read(b"x" * 100_000, offset=10)
    assert (about["nextOffset"], text.text) == (32_010, "x" * 32_000)
    for content, why in [(png(8001, 1), "too large"), (png(after=bytes(3_750_000)), "too large"), (b"\0", "neither")]:
        about, more = await read(content)
        assert (why in about["note"], more) == (True, [])
    assert (await client.call_tool("inbox_attachment", {"attachmentId": "none"})).is_error


def test_the_stdio_server_attaches_by_path_and_returns_images(board, work):
    async def talk(client):
        schemas = {tool.name: tool.input_schema["properties"] for tool in (await client.list_tools()).tools}
        taking = {name for name, fields in schemas.items() if "attachmentPaths" in json.dumps(fields)}
        assert taking == {"inbox_ask", "inbox_reply", "inbox_answer"}
        item = question(attachmentPaths=["shot.png", str(work.parent / "temp/build.log")])
        await client.call_tool("inbox_ask", {"items": json.dumps([item, question("None", attachmentPaths=[])])})
        await client.call_tool("inbox_reply", {"itemId": 1, "body": "", "attachmentPaths": "shot.png"})
        refused = await client.call_tool("inbox_answer", {"itemId": 1, "attachmentPaths": ["../secret"]})
        assert json.loads(refused.content[0].text)["error"]["field"] == "attachmentPaths[0]"
        await reads_files(client, board)

    converse(talk)
    item = board.item(1)
    assert (names(item), names(item["replies"][0]), item["state"]) == (["shot.png", "build.log"], ["shot.png"], "open")


def test_a_file_that_a_strict_rule_keeps_from_an_agent_is_not_attached(board, front, work):
    rules = "{name: keys, match: {tool: Read, paths: [.env]}, then: deny}, "
    rules += "{name: reports, match: {paths: ['*.csv']}, then: ask-first}"
    assert set_policy(board, f"default: deny\nrules: [{rules}]").exit_code == 0
    for name in (".env", "a.csv", "b.csv"):
        (work / name).write_text(name)
    (work / "innocent.txt").symlink_to(".env")

    async def talk(client):
        async def attaching(*paths):
            result = await client.call_tool("inbox_ask", {"items": [question(attachmentPaths=paths)]})
            return result.content[0].text if result.is_error else None

        for name in (".env", "innocent.txt"):
            assert "keys" in await attaching("shot.png", name)
        assert "inbox item 1" in await attaching("a.csv", "b.csv")
        assert front.sent("attachments") == []
        decide(board, 1)
        assert [await attaching("a.csv", "b.csv"), await attaching("shot.png")] == [None, None]

    converse(talk)
    assert [names(board.item(number)) for number in (2, 3)] == [["a.csv", "b.csv"], ["shot.png"]]


def test_the_http_server_returns_images_too(board, front):
    async def talk():
        async with mcp_client.over_http(f"{front.url}/mcp", board.token()) as client:
            await reads_files(client, board)

    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, talk()).result()


def test_a_path_outside_or_to_no_regular_file_is_refused_before_anything_is_sent(work, monkeypatch):
    def refusal(path):
        with pytest.raises(InboxError) as refused:
            attachment_paths.as_ids(
                {"items": [{"attachmentPaths": [str(work.parent / "temp/build.log"), path]}]}, None, None
            )
        assert refused.value.field == "items[0].attachmentPaths[1]"
        return refused.value.message

    (work / "link").symlink_to("../secret")
    (work / "up").symlink_to("..")
    (work / "loop").symlink_to("loop")
    (work.parent / "work2").write_text("Its path starts alike")
    os.mkfifo(work / "pipe")
    with open(work / "big", "wb") as big:
        big.truncate(10 * 1024 * 1024 + 1)

    for path in ["../secret", str(work.parent / "secret"), "link", "up/secret", "../work2", "../missing", "~/key"]:
        assert "leads outside" in refusal(path)
    assert all("not a regular file" in refusal(path) for path in ["pipe", ".", ""])
    assert all("can't be read" in refusal(path) for path in ["missing", "loop", "n" * 300])
    assert all("as text" in refusal(path) for path in ["a\0", 7, "\ud800"])
    assert "10 MiB" in refusal("big")
    monkeypatch.setenv("HOME", str(work))
    assert "leads outside" in refusal("shot.png")


def test_asking_twice_makes_one_item_and_the_answer_shows_its_files(board, front, work, run):
    ask = ["ask", "Does it look right?", "--attach", "shot.png", "--key", "look", "--session", "s"]
    assert [run(*ask).out, run(*ask).out, board.item(1)["revision"]] == ["1\n", "1\n", 1]
    id = attach(board)
    board.call("inbox_answer", itemId=1, answerText="No", attachmentIds=[id])

    answered, line = run(*ask, "--wait"), f"File notes.txt (10 bytes): {front.url}/api/v1/attachments/{id}"
    assert (answered.out, line in answered.err, line in run("wait", "--item", 1).out) == ("No\n", True, True)
    missing = run("ask", "Another", "--attach", "shot.png", "--attach", "missing")
    assert (missing.code, "missing can't be read" in missing.err, len(front.sent("attachments"))) == (1, True, 3)


def test_the_client_retries_a_lost_upload_and_takes_no_login_page_for_a_file(board, front, work, monkeypatch):
    monkeypatch.setattr(retry, "PAUSES", (0.01,))
    with Client() as client:
        front.faults = [front.drop]
        file = client.attach(work / "shot.png", name="50% & more #1.png")
        assert (file.name, fetch(board, file.attachment_id).data) == ("50% & more #1.png", png())
        assert client.download(file.attachment_id) == png()

        for page in [Response("<h1>Log in</h1>", mimetype="text/html"), Response("{}", mimetype="application/json")]:
            front.faults = [page]
            with pytest.raises(InboxError, match="login guard"):
                client.download(file.attachment_id)

        client.ask(question())
        client.reply(1, "No files")
        client.answer(1, answer_text="None")
    assert "attachment" not in json.dumps([front.sent(f"inbox_{tool}") for tool in ("ask", "reply", "answer")])
