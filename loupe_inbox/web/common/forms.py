"""Flask-WTF's token on our forms, whether or not the host has `CSRFProtect`."""

from flask import current_app, request
from flask_wtf.csrf import generate_csrf, validate_csrf
from markupsafe import Markup
from wtforms import ValidationError

from loupe_inbox.protocol.errors import InboxError

FIELD = "csrf_token"


class Expired(InboxError):
    def __init__(self) -> None:
        super().__init__(
            "bad-request", "This page had been open for too long. Nothing was sent; check it and send again."
        )


def field() -> Markup:
    return Markup('<input type="hidden" name="{}" value="{}">').format(FIELD, token())


def token() -> str:
    return str(generate_csrf())


def check() -> None:
    if current_app.config.get("WTF_CSRF_ENABLED", True):
        try:
            validate_csrf(request.form.get(FIELD))
        except ValidationError:
            raise Expired from None
