"""Which of the owner's projects `bridge init` writes a rule file for."""

import sys
import unicodedata

from loupe_inbox.cli import terminal
from loupe_inbox.protocol.errors import InboxError


def choose(projects: dict[str, str], given: str | None, folder_name: str) -> str:
    """The id. `projects` has the name of each."""
    if not projects:
        advice = "Create one on the board, or log in with the bridge token of a project's owner."
        raise InboxError("not-found", f"The token's user owns no project. {advice}")
    listed = "".join(f"\n  --project {id}  ({' '.join(name.split())})" for id, name in projects.items())
    if given is not None:
        if id := _meant(projects, given):
            return id
        raise InboxError("not-found", f"The token's user owns no project with the id {given}. Theirs are:{listed}")
    if len(projects) == 1:
        return next(iter(projects))
    if id := _named(projects, folder_name) or _asked(projects):
        return id
    raise InboxError("bad-request", f"Say which project this folder is for, with one of:{listed}")


def _asked(projects: dict[str, str]) -> str | None:
    if not (sys.stdin and sys.stdin.isatty()):
        return None
    for id, name in projects.items():
        terminal.note(f"  {id}  {' '.join(name.split())}")
    while True:
        terminal.note("Which project is this folder for? Type its id, or nothing to stop.")
        if not (answer := sys.stdin.readline().strip()):
            return None
        if chosen := _meant(projects, answer):
            return chosen


def _meant(projects: dict[str, str], text: str) -> str | None:
    return text if text in projects else _named(projects, text)


def _named(projects: dict[str, str], name: str) -> str | None:
    """`web-shop` names "Web Shop", unless it names another project too."""
    matches = [id for id, each in projects.items() if _letters(each) == _letters(name) != ""]
    return matches[0] if len(matches) == 1 else None


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))
