"""Our stylesheet and scripts, served at a URL that changes when they do, so that browsers may cache them."""

import hashlib
from functools import cache
from pathlib import Path

from flask import Response, send_from_directory, url_for
from markupsafe import Markup

_FOLDER = Path(__file__).parent.with_name("static")
_YEAR = 365 * 24 * 3600
# Not left to the system's table of types, which on some machines makes a module script unloadable.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def send(version: str, name: str) -> Response:
    max_age = _YEAR if version == _version() else 0
    return send_from_directory(_FOLDER, name, mimetype=_TYPES.get(Path(name).suffix), max_age=max_age)


def url(name: str) -> str:
    return url_for("loupe_inbox.asset", version=_version(), name=name)


def tags(*, whole_page: bool = False) -> Markup:
    """Safe to repeat: a module runs once, and ours keeps one link to the stylesheet."""
    both = Markup('<link rel="stylesheet" href="{}" data-loupe-sheet><script type="module" src="{}"></script>')
    return both.format(url("loupe.css"), url("inbox.js" if whole_page else "embeds.js"))


@cache
def _version() -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(_FOLDER.iterdir()))).hexdigest()[:10]
