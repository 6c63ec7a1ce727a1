"""The end of a job's log, which comes from another host."""

import time
import tracemalloc

import pytest
from flask import Response, redirect

from loupe_inbox.github import client, job_logs
from support.github_checks import CheckRun, Suite

FAILURE = ["FAILED test_cart.py", "##[error]Process completed with exit code 1."]
CLEAN_UP = ["Post job cleanup.", *["[command]/usr/bin/git config --unset-all"] * 30, "Cleaning up orphan processes"]

pytestmark = pytest.mark.usefixtures("shop")


def tail(log, lines=4):
    job = CheckRun("tests", "FAILURE", Suite(), "\n".join(log) if isinstance(log, list) else log)
    return job_logs.tail("acme/shop", job.databaseId, lines).splitlines()


def test_it_is_plain_text_that_ends_near_the_error_and_is_fetched_without_the_token(github):
    assert tail(["\x1b[31mred\x1b[0m \0at 2025-01-31T09:15:02Z", "", "é"]) == ["red at 2025-01-31T09:15:02Z", "", "é"]
    assert tail(["a", "b", "c", *FAILURE, *CLEAN_UP]) == ["b", "c", *FAILURE]
    assert tail(["a", *FAILURE, "Uploaded", *CLEAN_UP]) == ["a", *FAILURE, "Uploaded"]
    assert tail(["a", *FAILURE, *["Uploading"] * 9]) == ["a", *FAILURE]
    late = ["Post job cleanup.", "##[error]The cache could not be saved"]
    assert tail([*FAILURE, *CLEAN_UP[:-1], *late, *CLEAN_UP]) == [*FAILURE, *late]
    assert tail(b"\xff\r\nb\r\n") == ["\ufffd", "b"]
    assert (tail(FAILURE, 0), len(github.log_host.requests), github.log_host.saw_a_token) == ([], 6, False)


def test_a_log_that_is_gone_or_withheld_is_empty_and_a_passing_fault_raises(github):
    assert (tail(None), job_logs.tail("acme/shop", 1, 4), tail(lambda: ("<Error/>", 403))) == ([], "", [])
    github.answers = [({"message": "Resource not accessible by personal access token"}, 403)]
    assert tail(FAILURE) == []
    for answer, log in [(("", 502), FAILURE), (("", 429), FAILURE), (None, lambda: ("", 503))]:
        github.answers = [answer]
        with pytest.raises(client.GitHubError):
            tail(log)


def test_one_redirect_is_followed_and_without_tls_only_to_the_apis_own_host(github):
    job = CheckRun("tests", "FAILURE", Suite(), "found")
    assert tail(lambda: redirect(f"/logs/{job.databaseId}")) == []
    there = f"{github.log_host.url}/logs/{job.databaseId}"
    for address in (there.replace("127.0.0.1", "localhost"), there.replace("http:", "ftp:"), "/logs/1", ""):
        github.answers = [("", 302, {"Location": address})]
        assert tail(FAILURE) == []
    assert len(github.log_host.requests) == 1
    secure = there.replace("http://127.0.0.1", "https://localhost")
    github.answers = [("", 302, {"Location": secure})]
    assert client.redirect("/repos/acme/shop/actions/jobs/1/logs") == secure


def test_of_a_long_log_only_the_end_is_asked_for(github):
    log = b"".join(b"line %07d\n" % at for at in range(200_000))
    for github.log_host.takes_ranges in (True, False):
        lines = tail(log, 10**6)
        assert (lines[-1], {len(line) for line in lines}) == ("line 0199999", {12})
        assert len(lines) == job_logs.KEPT_BYTES // 13
    assert github.log_host.requests[1].headers["Range"] == f"bytes={len(log) - job_logs.KEPT_BYTES}-"


def test_a_huge_log_of_unknown_length_is_not_held_in_memory():
    assert tail(FAILURE) == FAILURE
    tracemalloc.start()
    try:
        assert tail(lambda: Response(iter([b"x" * 2**16 + b"\n"] * 1000 + [b"the end\n"])), 1) == ["the end"]
        assert tracemalloc.get_traced_memory()[1] < 16 * job_logs.KEPT_BYTES
    finally:
        tracemalloc.stop()


def test_a_log_that_never_ends_is_given_up(monkeypatch):
    def drip():
        while True:
            yield b"more\n"
            time.sleep(0.01)

    found = client.redirect

    def redirect_then_hurry(path):
        address = found(path)
        monkeypatch.setattr(client, "SECONDS", 0.2)
        return address

    monkeypatch.setattr(client, "redirect", redirect_then_hurry)
    assert tail(lambda: Response(drip())) == []
