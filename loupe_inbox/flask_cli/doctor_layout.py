"""What `doctor` checks of the host's layout. It renders that as a request would, but with nobody logged in."""

import traceback
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from flask import current_app
from jinja2 import ChainableUndefined, TemplateNotFound, TemplateSyntaxError, Undefined, UndefinedError
from jinja2.utils import missing
from markupsafe import Markup
from werkzeug.exceptions import HTTPException
from werkzeug.routing import BuildError

from loupe_inbox.core.config import SetupError
from loupe_inbox.core.state import state
from loupe_inbox.flask_cli.findings import Findings, request_for
from loupe_inbox.web.common import layout as host_layout

# What comes of `current_user.team.name`, `session["team"]` or a link to a profile, with nobody logged in.
_MAY_NEED_A_USER = (UndefinedError, AttributeError, KeyError, TypeError, BuildError, HTTPException)
_FIX = "Return what your own render helper passes from Board.layout_context()."


def layout() -> Findings:
    config = state().config
    if not current_app.secret_key and not current_app.config.get("WTF_CSRF_SECRET_KEY"):
        yield "fault", "The app has no SECRET_KEY, and the inbox's forms need one. Set it."
    if config.layout is None:
        yield "ok", "The inbox's pages stand alone."
        return
    with current_app.test_request_context(**request_for("loupe_inbox.index")):
        # They may put what the layout reads on `g`. One that turns a stranger away ends them early.
        with suppress(Exception):
            current_app.preprocess_request()
        yield from _rendered()


def _rendered() -> Findings:
    config = state().config
    try:
        host_layout.render("Inbox", Markup())
    except SetupError as error:
        yield "fault", str(error)
    except TemplateNotFound as error:
        yield "fault", f"There is no template {error.name}. Mend LOUPE_INBOX_LAYOUT."
    except TemplateSyntaxError as error:
        yield "fault", f"Mend line {error.lineno} of {error.name}: {error.message}"
    except Exception as error:
        raised = f"{config.layout} raised {error!r}{_place(error)}"
        if isinstance(error, UndefinedError) and (name := _undefined_name(error)):
            names = ", ".join(dict.fromkeys([name, *_missing_names()]))
            yield "fault", f"{config.layout} needs {names}, which nothing supplies{_place(error)}. {_FIX}"
        elif isinstance(error, _MAY_NEED_A_USER):
            yield "note", f"{raised}, with nobody logged in. Open the inbox to check it."
        else:
            yield "fault", f"{raised}. {_FIX}"
    else:
        yield "ok", f"{config.layout} has the block {config.layout_block}."
        if names := ", ".join(_missing_names()):
            yield "note", f"{config.layout} shows nothing for {names}, which nothing supplies. {_FIX}"


def _undefined_name(error: UndefinedError) -> str | None:
    """None if it is an attribute that is missing, and not a variable."""
    name, found, _ = str(error).partition(" is undefined")
    return name.strip("'") if found else None


def _missing_names() -> list[str]:
    """The variables that the layout uses without testing for them, as far as it gets when they are all empty."""
    names: list[str] = []

    class Noting(ChainableUndefined):
        def _note(self, *arguments: Any, **named: Any) -> Undefined:
            if self._undefined_obj is missing and self._undefined_name and not self._undefined_hint:
                names.append(self._undefined_name)
            return self

        __getitem__ = __call__ = _note  # type: ignore[assignment]

        def __getattr__(self, name: str) -> Any:
            return self._note(super().__getattr__(name))

        def __str__(self) -> str:
            self._note()
            return ""

        def __iter__(self) -> Iterator[Any]:
            self._note()
            return iter(())

    environment = current_app.jinja_env
    usual, environment.undefined = environment.undefined, Noting
    with suppress(Exception):
        host_layout.render("Inbox", Markup())
    environment.undefined = usual
    return list(dict.fromkeys(names))


def _place(error: Exception) -> str:
    """Jinja puts a frame in the traceback for each line of a template."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [(frame.f_code.co_filename, line) for frame, line in frames if "__jinja_exception__" in frame.f_globals]
    return f" (line {lines[-1][1]} of {lines[-1][0]})" if lines and lines[-1][0] != "<template>" else ""
