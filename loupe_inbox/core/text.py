"""Shortens text from agents and hosts for a title."""

from loupe_inbox.protocol.coercion import UNSTORABLE


def one_line(text: object, length: int) -> str:
    line = " ".join(UNSTORABLE.sub("\ufffd", str(text)).split())
    return line if len(line) <= length else line[: length - 1].rstrip() + "…"
