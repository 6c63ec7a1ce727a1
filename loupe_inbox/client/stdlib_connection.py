"""A connection for each request, from the standard library, for the commands that must start quickly."""

from http.client import HTTPException
from urllib import request
from urllib.parse import quote, urlsplit

from loupe_inbox.client.responses import Received
from loupe_inbox.client.retry import BaseConnection


class PlainConnection(BaseConnection):
    # A host name that can't be encoded raises UnicodeError.
    _NETWORK_ERRORS = (OSError, HTTPException, UnicodeError)

    def __init__(self, url: str, token: str) -> None:
        super().__init__(url, token)
        address = urlsplit(self.url)
        self.url = address._replace(path=quote(address.path, safe="/%:@!$&'()*+,;=")).geturl()
        # Put together by hand, since the usual opener follows redirects.
        self._opener = request.OpenerDirector()
        self._opener.add_handler(request.HTTPSHandler() if address.scheme == "https" else request.HTTPHandler())
        self._opener.add_handler(request.UnknownHandler())
        if self._may_use_proxy:
            self._opener.add_handler(request.ProxyHandler())

    def _exchange(self, url: str, content: bytes, seconds: float) -> Received:
        with self._opener.open(request.Request(url, content, self._headers), timeout=seconds) as response:
            return Received(response.status, response.headers, response.read().decode(errors="replace"))
