"""A session's page."""

from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs.sessions import queries
from loupe_inbox.web.common import access, forms, templates, urls


def _find(project_id: str, session_id: str) -> str:
    return queries.find(access.viewer(project_id).project_id, urls.session_id_in(session_id)).state


def _render(state: str, refusal: InboxError | None = None) -> str:
    return templates.capitalize_first(state)


FORM = forms.Form(_find, {}, _render)
