"""A project's members, and finding one by what an agent or a person calls them."""

import difflib
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

from loupe_inbox.core import board
from loupe_inbox.host.snapshots import Person
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.coercion import one_line
from loupe_inbox.protocol.errors import InboxError

NOT_LISTED = "This board does not list its members, so nothing can be assigned. That needs `Board.members`."
_NAMED = 5
_EVERYONE = 10


class Members:
    def __init__(self, people: Sequence[Person]) -> None:
        self._by_id = {person.id: storable(person) for person in people}
        self._by_name = defaultdict[str, list[Person]](list)
        for person in self._by_id.values():
            self._by_name[folded(person.name)].append(person)

    @classmethod
    def of(cls, project_id: str) -> "Members | None":
        """None if the board lists none. A board that fails leaves the transaction usable."""
        if not board.lists_members():
            return None
        with board.protect_pending_changes():
            people = board.members(project_id)
        return None if people is None else cls(people)

    def find(self, text: str) -> Person:
        found = self._matches(text)
        if len(found) == 1:
            return found[0]
        if found:
            message = f"“{text}” is ambiguous: {len(found)} members have that name. Use one of: {_listed(found)}."
        elif nearest := self._nearest(folded(text)):
            message = f"No member of this project is called “{text}”. Did you mean {_listed(nearest)}?"
        elif 0 < len(self._by_id) <= _EVERYONE:
            everyone = ", ".join(map(_with_id, self._by_id.values()))
            message = f"No member of this project is called “{text}”. Its members are: {everyone}."
        else:
            message = f"No member of this project is called “{text}”. Use a member's whole name, or their id."
        raise InboxError("invalid", message, "assignee")

    def labels(self) -> list[str]:
        """For each member, the plainest text that finds them."""
        labels = (each.name if self._matches(each.name) == [each] else _with_id(each) for each in self._by_id.values())
        return sorted(labels, key=folded)

    def _matches(self, text: str) -> list[Person]:
        """An id comes before a name, since it is the way out of an ambiguous one."""
        ids = (board.stored_id("user", each) for each in dict.fromkeys([text, text.removeprefix("@")]))
        if person := next(filter(None, map(self._by_id.get, ids)), None):
            return [person]
        if named := self._by_name.get(folded(text)):
            return named
        name, _, id = text.removesuffix(")").rpartition(" (id ")
        return [each for each in self._by_name.get(folded(name), ()) if each.id == id]

    def _nearest(self, wanted: str) -> list[Person]:
        holding = [name for name in self._by_name if wanted and wanted in name]
        names = holding or difflib.get_close_matches(wanted, self._by_name)
        return [person for name in names for person in self._by_name[name]]


def storable(person: Person) -> Person:
    """Nothing checks a snapshot's types, and a host's column may well be NULL."""
    return Person(id=person.id, name=one_line(person.name or "", limits.NAME) or person.id)


def folded(name: str) -> str:
    """The same for names that differ only in case, spacing, Unicode form, invisible marks or a leading @."""
    caseless = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    visible = caseless if caseless.isascii() else "".join(c for c in caseless if unicodedata.category(c) != "Cf")
    return " ".join(visible.strip().removeprefix("@").split())


def _with_id(person: Person) -> str:
    return f"{person.name} (id {person.id})"


def _listed(people: Sequence[Person]) -> str:
    more = f" or {len(people) - _NAMED:,} more" if len(people) > _NAMED else ""
    return ", ".join(map(_with_id, people[:_NAMED])) + more
