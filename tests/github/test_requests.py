"""What each request carries, and which way it goes."""

from contextlib import closing

import pytest
from notify.stage import configure

from loupe_inbox import __version__
from loupe_inbox.github import client
from support.receivers import Receiver

PATH = "/repos/acme/shop/actions/jobs/1/logs"


@pytest.fixture
def server(sqlite_site, monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    with closing(Receiver()) as server, sqlite_site.app.app_context():
        configure(sqlite_site, github_api_url=f"http://someone:else@{server.host}", github_token="t0ken")
        server.answers = [404]
        yield server


def test_a_request_has_the_token_and_the_headers_that_github_asks_for(server):
    assert client.redirect(PATH) is None

    (sent,) = server.requests
    expected = {"Authorization": "token t0ken", "Accept": "application/vnd.github+json"}
    assert sent.headers.items() >= (expected | {"User-Agent": f"loupe-inbox/{__version__}"}).items()
    assert (sent.path, sent.body) == (PATH, "")


def test_the_environments_proxy_is_used_unless_the_host_is_exempt(server, monkeypatch):
    with closing(Receiver()) as proxy:
        proxy.answers = [404]
        monkeypatch.setenv("HTTP_PROXY", proxy.url)
        client.redirect(PATH)
        assert (len(proxy.requests), len(server.requests)) == (1, 0)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        client.redirect(PATH)
        assert (len(proxy.requests), len(server.requests)) == (1, 1)


@pytest.mark.parametrize("proxy", ["nonsense://me:secret@127.0.0.1", "http://me:secret@127.0.0.1:port"])
def test_a_proxy_that_cannot_be_used_is_a_failure_that_tells_no_password(server, monkeypatch, proxy):
    monkeypatch.setenv("HTTP_PROXY", proxy)

    with pytest.raises(client.GitHubError) as failure:
        client.redirect(PATH)

    assert ("secret" in str(failure.value), failure.value.__cause__, server.requests) == (False, None, [])
