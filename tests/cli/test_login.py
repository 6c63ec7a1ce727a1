import json
import os
import pty
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from client.stage import fronting


@pytest.fixture
def saved(front, run):
    result = run("login", f"{front.url}/", "--json", stdin=f"\ufeff{front.site.token()}\r\n".encode())
    assert result.code == 0, result.err
    assert front.site.token() not in result.out + result.err
    return Path(json.loads(result.out)["path"])


def test_a_login_is_saved_for_its_owner_alone_and_then_used(saved, front, run):
    front.site.ask("Which format?")

    assert stat.S_IMODE(saved.stat().st_mode) == 0o600
    assert list(saved.parent.iterdir()) == [saved]
    assert "Which format?" in run("list").out


def test_a_typed_token_is_not_echoed(front):
    ours, theirs = pty.openpty()
    command = [Path(sys.executable).with_name("loupe-inbox"), "login", front.url]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True) as process:
        os.close(theirs)
        screen = os.read(ours, 4096)
        os.write(ours, f"{front.site.token()}\n".encode())
        while b"saved" not in screen:
            screen += os.read(ours, 4096)
    os.close(ours)

    assert process.returncode == 0
    assert screen.startswith(b"Token: ")
    assert front.site.token().encode() not in screen


@pytest.mark.parametrize(("token", "complaint"), [(b"loupe_wrong", "unknown or revoked"), (b"", "No token")])
def test_a_bad_token_leaves_the_saved_login_as_it_was(saved, board, front, run, token, complaint):
    before = saved.read_bytes()

    result = run("login", front.url, stdin=token)

    assert (result.code, saved.read_bytes()) == (1, before)
    assert complaint in result.err


def test_the_environment_comes_before_the_saved_login(saved, front, run, monkeypatch):
    other = front.site.new_token(project=front.site.other_project, user="neighbour")
    front.site.ask("Next door's question", token=other)
    monkeypatch.setenv("LOUPE_INBOX_TOKEN", other)

    assert "Next door's question" in run("list").out


def test_a_saved_token_goes_only_to_its_own_address(saved, front, run, monkeypatch):
    with fronting(front.site) as elsewhere:
        monkeypatch.setenv("LOUPE_INBOX_URL", elsewhere.url)
        result = run("list")

    assert (result.code, elsewhere.calls) == (1, [])
    assert "another address" in result.err
    monkeypatch.setenv("LOUPE_INBOX_URL", f"{front.url}/")
    assert run("list").code == 0


def test_a_bridge_token_is_saved_apart_and_no_agents_command_uses_it(front, run):
    result = run("login", front.url, "--json", stdin=front.site.token("bridge").encode())

    path = Path(json.loads(result.out)["path"])
    assert (path.name, stat.S_IMODE(path.stat().st_mode)) == ("bridge-login.json", 0o600)
    assert "ok    login" in run("bridge", "check").out
    front.calls.clear()
    for command in (["ask", "Which format?"], ["mcp", "--use-login"]):
        assert "not logged in" in run(*command).err
    assert front.calls == []


def test_an_agents_login_is_not_the_bridges_and_survives_it(saved, front, run):
    assert "FAIL  login" in run("bridge", "check").out

    assert run("login", front.url, stdin=front.site.token("bridge").encode()).code == 0

    assert run("list").code == 0


def test_a_variable_that_hides_the_bridges_login_is_named(front, run, monkeypatch):
    run("login", front.url, stdin=front.site.token("bridge").encode())
    assert run("bridge", "check").err == ""

    monkeypatch.setenv("LOUPE_INBOX_TOKEN", front.site.token("worker"))
    result = run("bridge", "check")

    assert ("FAIL  login" in result.out, "Using LOUPE_INBOX_TOKEN. Unset it" in result.err) == (True, True)


def test_mcp_does_not_inherit_the_saved_login(saved, run):
    result = run("mcp")

    assert (result.code, result.out) == (1, "")
    assert "--use-login" in result.err


@pytest.mark.parametrize("content", [None, "", "[]", '{"url": 1, "token": 2}'])
def test_a_missing_or_damaged_login_says_to_log_in(saved, run, content):
    saved.unlink() if content is None else saved.write_text(content)

    result = run("list")

    assert result.code == 1
    assert "loupe-inbox login URL" in result.err
