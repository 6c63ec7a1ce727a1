"""What `doctor` checks of the host's layout."""

from flask import current_app
from jinja2 import TemplateNotFound, TemplateSyntaxError
from markupsafe import Markup

from loupe_inbox.core.config import SetupError
from loupe_inbox.core.state import state
from loupe_inbox.flask_cli.findings import Findings, request_for
from loupe_inbox.web.common import templates


def layout() -> Findings:
    config = state().config
    if not current_app.secret_key and not current_app.config.get("WTF_CSRF_SECRET_KEY"):
        yield "fault", "The app has no SECRET_KEY, and the inbox's forms need one. Set it."
    if config.layout is None:
        yield "ok", "The inbox's pages stand alone."
        return
    try:
        with current_app.test_request_context(**request_for("loupe_inbox.index")):
            templates.in_layout(Markup())
        yield "ok", f"{config.layout} has the block {config.layout_block}."
    except SetupError as error:
        yield "fault", str(error)
    except TemplateNotFound as error:
        yield "fault", f"There is no template {error.name}. Mend LOUPE_INBOX_LAYOUT."
    except TemplateSyntaxError as error:
        yield "fault", f"Mend line {error.lineno} of {error.name}: {error.message}"
    except Exception as error:
        # It may only be missing its logged-in user.
        yield "note", f"{config.layout} raised {error!r} with nobody logged in. Open the inbox to check it."
