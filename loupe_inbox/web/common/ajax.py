"""Recognizes the requests that our JavaScript makes. Mounting loads this, so it imports nothing of ours."""

from flask import request

HEADER = "Loupe-Inbox"
"""On a request, why our JavaScript made it. On a response: `done`, `refused`, `expired` or `login`."""


def is_ajax() -> bool:
    return bool(request.headers.get(HEADER))


def is_background() -> bool:
    return request.headers.get(HEADER) == "background"
