"""`loupe-inbox setup`. The token goes to a login of the project's own, outside it, and to no agent's settings."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from loupe_inbox.cli import credentials, exits, login, terminal
from loupe_inbox.cli.setup import claude_code, codex
from loupe_inbox.client import Client, InboxError
from loupe_inbox.tool_calls import repository

_AGENTS = {"claude-code": claude_code, "codex": codex}


def run(options: Namespace) -> int:
    agent, here = _AGENTS[options.agent], repository.root(".") or os.path.realpath(".")
    # In a worktree, both agents read the hooks of the main checkout.
    main = repository.main_checkout(here)
    project = main if repository.root(main) == main else here
    changed = [file for file in agent.changed_files(Path(project), Path(here)) if file.is_changed]
    diffs = [file.diff() for file in changed]
    given = _login(options.url, project)

    terminal.show(False, None, *diffs or [f"{agent.NAME}'s settings need no change."])
    if changed and not (options.yes or _is_confirmed()):
        terminal.note("Nothing was changed." + ("" if sys.stdin.isatty() else " To make these changes, add --yes."))
        return exits.REFUSED
    for file in changed:
        file.require_untouched()
    saved = credentials.save(given, "agent", project)
    for file in changed:
        file.save()

    for warning in agent.warnings(Path(project)):
        terminal.note(warning)
    if os.environ.get("LOUPE_INBOX_URL") or os.environ.get("LOUPE_INBOX_TOKEN"):
        terminal.note("LOUPE_INBOX_URL or LOUPE_INBOX_TOKEN is set, and comes before the saved login.")
    # With the login that the hook would find, which the environment can overrule.
    with Client(*(used := credentials.find(folder=project))) as client:
        client.list(per_page=1)
    done = f"The inbox at {used.url} answers. The token is saved in {saved}. Start {agent.NAME} anew in {here}."
    terminal.show(False, None, done)
    return exits.OK


def _login(url: str | None, project: str) -> credentials.Login:
    """Checked before anything is written: a hook with a wrong login denies every call."""
    if url is not None and not url.strip():
        raise InboxError("bad-request", "The URL is empty. Give the address where the inbox is mounted.")
    given = credentials.Login(url, login.ask_for_token()) if url else credentials.find(folder=project)
    if login.holder_of(given) != "agent":
        raise InboxError("bad-request", "This is a bridge's token. An agent needs one of the kind worker or agent.")
    return given


def _is_confirmed() -> bool:
    try:
        return sys.stdin.isatty() and input("Make these changes? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False
