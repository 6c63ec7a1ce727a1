"""Writes a notification so that a chat which reads all text as markup shows it as it is, with a link that works."""

import re
from collections.abc import Callable
from dataclasses import replace

from loupe_inbox.notify.messages import Notification

Markup = Callable[[Notification], Notification]

# An address is a link as it stands, and a backslash would become part of it.
_ADDRESS = r"(?<!\S)https?://[\w.~:/?#%&=+,;!$'()-]+(?!\S)"
# Marks within a line; those that begin a heading, a list or a rule; an emoji's name; and a function of a Teams card.
_MARK = r"[\\*_~`|\[\]$#]|^[-+=]|(?<=^\d)[.)]|(?<=\d\d)[.)](?= )|:(?=[\w+-]+:)|(?<=\{)\{"
_TO_ESCAPE = re.compile(rf"({_ADDRESS})|{_MARK}", re.MULTILINE)
_WORDS = re.compile(rf"({_ADDRESS}|`[^`\n]+`)|[^\s`]+|`")
_MARKED_WORD = re.compile(r"[\\*_~#$|\[\]]|:[\w+-]+:")
_LIST_MARK = re.compile(r"^(?:-|\d+\.)(?= )", re.MULTILINE)


def with_backslashes(notification: Notification) -> Notification:
    """For Discord and Mattermost."""
    return _rewritten(notification, lambda text: _TO_ESCAPE.sub(lambda found: found[1] or f"\\{found[0]}", text))


def for_adaptive_card(notification: Notification) -> Notification:
    """For Teams, whose cards take CommonMark: a single newline is a space, and only a written link is one."""
    escaped = with_backslashes(notification)
    link = escaped.link.replace("(", "%28").replace(")", "%29")
    return replace(escaped, text=escaped.text.replace("\n", "\n\n") + "\n", link=f"[Open the inbox]({link})")


def with_code_spans(notification: Notification) -> Notification:
    """For Google Chat, which documents no escape, and Rocket.Chat, which shows the backslash of most."""
    return _rewritten(notification, lambda text: _LIST_MARK.sub(r"`\g<0>`", _WORDS.sub(_as_code_if_marked, text)))


def _as_code_if_marked(found: re.Match[str]) -> str:
    if found[0] == "`":
        return "｀"
    return f"`{found[0]}`" if not found[1] and _MARKED_WORD.search(found[0]) else found[0]


def _rewritten(notification: Notification, rewrite: Callable[[str], str]) -> Notification:
    return replace(notification, title=rewrite(notification.title), text=rewrite(notification.text))
