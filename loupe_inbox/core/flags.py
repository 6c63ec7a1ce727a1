"""Feature flags for the whole site. They live in the database, so a change needs no restart."""

from dataclasses import dataclass

import sqlalchemy as sa
from sqlalchemy.orm import Mapped, mapped_column

from loupe_inbox.core import db, schema, transactions
from loupe_inbox.core.state import state
from loupe_inbox.protocol.errors import INBOX_OFF, InboxError

ENABLED = "inbox.enabled"
LIVE_UPDATES = "live_updates.enabled"
SESSION_PROMPT = "inbox.session_prompt_max_length"
HEARTBEAT = "bridge.heartbeat_interval_seconds"
PILOT = "pilot.enabled"

_SWITCH_WORDS = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(("off", "false", "no", "0"), False)
_LARGEST = 1_000_000


class FlagRow(db.Model):
    __tablename__ = "loupe_inbox_flag"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[int]


@dataclass(frozen=True)
class Flag:
    default: bool | int
    meaning: str

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)


FLAGS = {
    ENABLED: Flag(False, "The inbox itself. While it is off, its pages, tools and embeds are gone."),
    LIVE_UPDATES: Flag(True, "Open pages follow changes without a reload."),
    SESSION_PROMPT: Flag(2000, "The longest prompt that an agent may suggest for a session."),
    HEARTBEAT: Flag(60, "How often a bridge reports that it is running."),
    PILOT: Flag(False, "Whether a project may turn on triage by a language model."),
}

_STORED = sa.select(FlagRow)
WHILE_ON = sa.select(FlagRow.name).where(FlagRow.name == ENABLED, FlagRow.value != 0)
"""One row, or none while the inbox is off. A caller joins its own query to it, and so spares a statement."""


def values() -> dict[str, bool | int]:
    stored = {row.name: row.value for row in db.all(_STORED)}
    return {name: type(flag.default)(stored.get(name, flag.default)) for name, flag in FLAGS.items()}


def is_on() -> bool:
    return schema.is_current() and bool(values()[ENABLED])


def require_on() -> None:
    schema.require_current()
    if not values()[ENABLED]:
        raise InboxError("not-found", INBOX_OFF)


def named(name: str) -> Flag:
    if name not in FLAGS:
        raise InboxError("not-found", f"There is no flag {name!r}. The flags are: {', '.join(FLAGS)}.")
    return FLAGS[name]


def put(name: str, value: object) -> None:
    number = _read(name, str(value).strip().lower())
    schema.require_current()
    for feature in state().wiring.features if number != values()[name] else ():
        feature.before_flag_changes(name, number)
    transactions.begin_writing()
    db.upsert(FlagRow, {"name": name}, value=number)


def _read(name: str, text: str) -> int:
    if named(name).is_switch:
        if text not in _SWITCH_WORDS:
            raise InboxError("invalid", "Use on or off.", name)
        return int(_SWITCH_WORDS[text])
    if not (text.isdecimal() and len(text) < 10 and 0 < int(text) <= _LARGEST):
        raise InboxError("invalid", f"Use a whole number from 1 to {_LARGEST:,}.", name)
    return int(text)
