"""Recognizes the requests that our JavaScript makes. Mounting loads this, so it imports nothing of ours."""

from flask import request

HEADER = "Loupe-Inbox"
"""On a request, our script's reason for making it. On the response, proof that it is ours, and how it went."""


def is_ajax() -> bool:
    return bool(request.headers.get(HEADER))


def is_background() -> bool:
    return request.headers.get(HEADER) == "background"
