"""The site's flags, for its admins. It works while the inbox is off, since this is where it is turned on."""

from typing import Any

from flask.typing import ResponseReturnValue

from loupe_inbox.core import flags
from loupe_inbox.core.transactions import transact
from loupe_inbox.host.snapshots import Person
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.web.common import access, forms, templates


def _submitted() -> dict[str, Any]:
    return forms.fields(*flags.FLAGS, checkboxes=[name for name, flag in flags.FLAGS.items() if flag.is_switch])


def _save(admin: Person) -> ResponseReturnValue:
    def put_all() -> None:
        for name, value in _submitted().items():
            flags.put(name, value)

    transact(put_all)
    return forms.reload(saved=1)


def _render(admin: Person, refusal: InboxError | None = None) -> str:
    values = _submitted() if refusal else flags.values()
    return templates.page("flags.html", "Inbox flags", flags=flags.FLAGS, values=values, refusal=str(refusal or ""))


FORM = forms.Form(access.admin, {forms.DEFAULT: _save}, _render)
