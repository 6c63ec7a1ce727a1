"""`loupe-inbox login`. The token is never an argument, which `ps` and the shell's history would show."""

import os
import sys
from argparse import Namespace
from getpass import getpass

from loupe_inbox.cli import credentials, exits, reading, terminal
from loupe_inbox.client import Client, InboxError


def run(options: Namespace) -> int:
    if not options.url.strip():
        raise InboxError("bad-request", "The URL is empty. Give the address where the inbox is mounted.")
    login = credentials.Login(options.url, _token())
    with Client(*login) as client:
        client.list(per_page=1)
    path = credentials.save(login)
    if options.json:
        terminal.show_json({"url": login.url, "path": str(path)})
    else:
        terminal.show(f"Logged in to {login.url}. The token is saved in {path}.")
    if os.environ.get("LOUPE_INBOX_URL") or os.environ.get("LOUPE_INBOX_TOKEN"):
        terminal.note("LOUPE_INBOX_URL or LOUPE_INBOX_TOKEN is set, and comes before this login.")
    return exits.OK


def _token() -> str:
    try:
        token = getpass("Token: ") if sys.stdin.isatty() else reading.text_of("-")
    except EOFError:
        token = ""
    # Given none, the client would check the environment's token instead.
    if not token.strip():
        raise InboxError("bad-request", "No token was given. An owner makes one with `flask inbox token create`.")
    return token.strip()
