"""What a notification says."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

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
_MARKS = re.compile(r"(https?://\S+)|[\\*_~`|]")
_JOINERS = "\u200c\u200d"
_COMMANDS = sa.select(Proposal.item_id, Proposal.command)


@dataclass(frozen=True)
class Notification:
    title: str
    body: str

    def escaped(self) -> "Notification":
        """For a chat whose Markdown would drop characters from `src/__init__.py`. Addresses stay as they are."""
        texts = (_MARKS.sub(lambda found: found[1] or f"\\{found[0]}", text) for text in (self.title, self.body))
        return Notification(*texts)


def notification(project_id: str, project: Project, agent_name: str | None, items: Sequence[Item]) -> Notification:
    link = urls.absolute("loupe_inbox.project", project_id=project_id, item=items[0].number)
    asker = f"{sanitize(agent_name)} asks:\n" if agent_name else ""
    is_for_one = len({item.assignee_id for item in items}) == 1 and items[0].assignee_id
    who = _assignee(items[0]) if is_for_one else "you"
    return Notification(f"{sanitize(project.name)}: waiting on {who}", f"{asker}{_lines(items)}\n{link}")


def digest(project_id: str, project: Project, items: Sequence[Item]) -> Notification:
    count = "1 item" if len(items) == 1 else f"{len(items):,} items"
    link = urls.absolute("loupe_inbox.project", project_id=project_id)
    return Notification(f"{sanitize(project.name)}: {count} in the daily digest", f"{_lines(items)}\n{link}")


def test(project_id: str, project: Project) -> Notification:
    link = urls.absolute("loupe_inbox.project", project_id=project_id)
    return Notification(f"{sanitize(project.name)}: a test", f"Notifications from this inbox will arrive here.\n{link}")


def sanitize(text: str) -> str:
    """Someone else's words as one short line, which no chat or mail server takes for an instruction."""
    shown = (" " if unicodedata.category(each) in ("Cc", "Cf") and each not in _JOINERS else each for each in text)
    line = _MARKUP.sub(r"\g<0> ", " ".join("".join(shown).split())).translate(_LOOKALIKES)
    return clipped(line, LONGEST_NAME)


def _assignee(item: Item) -> str:
    name = sanitize(item.assignee_name or "").translate(_PLAIN)
    return _EMPHASIS.sub("＿", name)


def _lines(items: Sequence[Item]) -> str:
    # No more lines than this fit the room.
    first = [item.id for item in items[: ROOM // len("Item 1: ")]]
    proposed = {row.item_id: row.command for row in db.run(_COMMANDS.where(Proposal.item_id.in_(first)))}
    lines: list[str] = []
    for item in items:
        title = command_titles.without_arguments(item.title, proposed.get(item.id) or "")
        line = f"Item {item.number}{f' for {_assignee(item)}' if item.assignee_id else ''}: {sanitize(title)}"
        if len("\n".join([*lines, line])) > ROOM:
            lines.append(f"And {len(items) - len(lines):,} more.")
            break
        lines.append(line)
    return "\n".join(lines)
