"""The files in an item's posted form. A file that is refused never costs the rest of the form."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial

from flask import request
from werkzeug.datastructures import ImmutableMultiDict

from loupe_inbox.attachments import incoming, receive, storage
from loupe_inbox.attachments.incoming import Incoming
from loupe_inbox.core import errors
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.transactions import transact
from loupe_inbox.protocol import attachments, limits
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.web.common import access, ajax
from loupe_inbox.web.common.drafts import Draft

KEPT = "attachment"
"""The checkboxes of the files that are stored already: those of a response that can change, or of a refused form."""
_KEY = "loupe_inbox.posted_files"


@dataclass
class _Posted:
    names: list[str] = field(default_factory=list)
    whole: list[Incoming] = field(default_factory=list)
    stored: dict[str, str] = field(default_factory=dict)
    """Names by id."""
    refusal: InboxError | None = None


class _FormReceiver(receive.Receiver):
    """It reads on past a refusal and keeps nothing more of that file. A browser shows no reply until all is sent."""

    def __init__(self, project_id: str | None, posted: _Posted) -> None:
        super().__init__(project_id or "")
        self._may_attach, self._posted = project_id is not None, posted

    def begin_file(self, name: str) -> Incoming | None:
        self._posted.names.append(incoming.plain_name(name))
        if len(self._posted.names) > limits.ATTACHMENTS:
            self._posted.refusal = self._posted.refusal or attachments.too_many("file")
        elif not self._may_attach:
            # The form looks at the role again, and the board may be back by then.
            self._posted.refusal = InboxError("conflict", "Your files could not be taken. Send them again.", "file")
        elif file := super().begin_file(name):
            self._posted.whole.append(file)
            return file
        return None

    def write(self, file: Incoming | None, data: bytes) -> None:
        try:
            super().write(file if file in self._posted.whole else None, data)
        except InboxError as refusal:
            self._posted.refusal = self._posted.refusal or refusal
            self._posted.whole.pop()

    def past_hosts_limit(self, refusal: InboxError) -> None:
        if not self._may_attach:
            raise refusal
        self._posted.refusal = refusal
        self._posted.whole.clear()


@contextmanager
def receiving(project_id: str) -> Iterator[None]:
    """Reads a multipart form, and leaves its other fields in `request.form`. Call it before anything reads that."""
    if request.mimetype != receive.MULTIPART:
        yield
        return
    request.environ[_KEY] = posted = _Posted()
    with closing(_FormReceiver(_project_to_attach_in(project_id), posted)) as receiver:
        vars(request)["form"] = ImmutableMultiDict(receiver.multipart())
        yield


def store(person: Actor) -> None:
    """Each in a transaction of its own, so that they are still there to show if the response is refused."""
    posted = _posted()
    for file in posted.whole:
        try:
            posted.stored[transact(partial(storage.store, person.project_id, file)).id] = file.name
        except InboxError as refusal:
            posted.refusal = posted.refusal or refusal
    if posted.refusal:
        raise posted.refusal
    if len(ids()) > limits.ATTACHMENTS:
        raise attachments.too_many("file")


def ids() -> list[str]:
    kept = [id for id in request.form.getlist(KEPT)[: 2 * limits.ATTACHMENTS] if id.isalnum()]
    return list(dict.fromkeys([*kept, *_posted().stored]))


def require_none() -> None:
    if ids():
        raise InboxError("invalid", "This action takes no files. Remove them, or send them in a reply.", "file")


def refused(draft: Draft) -> Draft:
    if ajax.is_ajax():
        return draft
    return replace(draft, attachment_ids=ids(), refusal=f"{draft.refusal} {not_kept()}".strip())


def not_kept() -> str:
    """For a page without scripts, which can't put a file back into its picker."""
    posted = _posted()
    lost = [name for name in posted.names if name not in posted.stored.values()]
    return f"Not attached: {', '.join(lost[: 2 * limits.ATTACHMENTS])}." if lost else ""


def _posted() -> _Posted:
    posted: _Posted = request.environ.get(_KEY) or _Posted()
    return posted


def _project_to_attach_in(project_id: str) -> str | None:
    """None for whoever may not respond, whom the form refuses once it has their text. It leaves no transaction open."""
    try:
        return transact(lambda: access.responder(project_id).project_id)
    except (access.NotLoggedIn, *errors.ALL):
        return None
