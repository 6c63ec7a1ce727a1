"""What a notification says."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import Any

import sqlalchemy as sa

from loupe_inbox.core import db, urls
from loupe_inbox.host.snapshots import Project
from loupe_inbox.items.models import Item, Proposal
from loupe_inbox.protocol import command_titles
from loupe_inbox.protocol.limits import clipped

ROOM = 600
"""For the lines that name items. Some services cut a message at 1,000 characters, and the link comes last."""
LONGEST_NAME = 120

# Every chat has its own way to mention a crowd, and each begins with @ or <.
_LOOKALIKES = str.maketrans("@<>", "＠‹›")
# An entity and a mail header's encoded word can spell any character, and a Markdown link hides where it leads.
_MARKUP = re.compile(r"&(?=#?\w+;)|=(?=\?)|\](?=\()")
# A title may need these characters, but a name does not. Within a word, an underscore marks nothing.
_PLAIN = str.maketrans("*~`|#:[]", "＊～｀｜＃：［］")
_EMPHASIS = re.compile(r"(?<![^\W_])_|_(?![^\W_])")
_JOINERS = "\u200c\u200d"
_COMMANDS = sa.select(Proposal.item_id, Proposal.command)


@dataclass(frozen=True)
class Notification:
    title: str
    text: str
    link: str

    @property
    def body(self) -> str:
        return f"{self.text}\n{self.link}"


def notification(project_id: str, project: Project, items: Sequence[Any]) -> Notification:
    """Each item also has an `agent_name`. Agents and assignees take turns, so that one's flood hides no other."""
    turns = dict[tuple[str | None, str | None], list[Any]]()
    for item in items:
        turns.setdefault((item.agent_name, item.assignee_id), []).append(item)
    fairly = [item for item in chain.from_iterable(zip_longest(*turns.values())) if item]
    link = urls.absolute("loupe_inbox.project", project_id=project_id, item=items[0].number)
    is_for_one = len({item.assignee_id for item in items}) == 1 and items[0].assignee_id
    who = _assignee(items[0]) if is_for_one else "you"
    return Notification(f"{sanitize(project.name)}: waiting on {who}", _lines(fairly), link)


def digest(project_id: str, project: Project, items: Sequence[Item]) -> Notification:
    count = "1 item" if len(items) == 1 else f"{len(items):,} items"
    link = urls.absolute("loupe_inbox.project", project_id=project_id)
    return Notification(f"{sanitize(project.name)}: {count} in the daily digest", _lines(items), link)


def test(project_id: str, project: Project) -> Notification:
    link = urls.absolute("loupe_inbox.project", project_id=project_id)
    return Notification(f"{sanitize(project.name)}: a test", "Notifications from this inbox will arrive here.", link)


def sanitize(text: str) -> str:
    """Someone else's words as one short line, which no chat or mail server takes for an instruction."""
    shown = (" " if unicodedata.category(each) in ("Cc", "Cf") and each not in _JOINERS else each for each in text)
    line = _MARKUP.sub(r"\g<0> ", " ".join("".join(shown).split())).translate(_LOOKALIKES)
    return clipped(line, LONGEST_NAME)


def _assignee(item: Item) -> str:
    name = sanitize(item.assignee_name or "").translate(_PLAIN)
    return _EMPHASIS.sub("＿", name)


def _lines(items: Sequence[Any]) -> str:
    """The first that fit the room, by number under the agent that asks, and a count of the rest."""
    # No more lines than this fit the room.
    first = items[: ROOM // len("Item 1: ")]
    commands = db.run(_COMMANDS.where(Proposal.item_id.in_([item.id for item in first])))
    proposed = {row.item_id: row.command for row in commands}
    # What nobody newly asks comes first, or it would read as the last agent's.
    groups: dict[str, dict[int, str]] = {"": {}}
    used = shown = 0
    for item in first:
        title = command_titles.without_arguments(item.title, proposed.get(item.id) or "")
        line = f"Item {item.number}{f' for {_assignee(item)}' if item.assignee_id else ''}: {sanitize(title)}"
        heading = f"{sanitize(name)} asks:" if (name := getattr(item, "agent_name", None)) else ""
        used += len(line) + 1 + (len(heading) + 1 if shown and heading not in groups else 0)
        if used > ROOM:
            break
        groups.setdefault(heading, {})[item.number] = line
        shown += 1
    lines = [line for heading, named in groups.items() for line in (heading, *map(named.get, sorted(named))) if line]
    return "\n".join(lines if shown == len(items) else [*lines, f"And {len(items) - shown:,} more."])
