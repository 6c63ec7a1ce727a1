"""The view object of one file of a diff, for the macros in `parts/diff.html`."""

import hashlib
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from markupsafe import Markup, escape

from loupe_inbox.web.common import diff
from loupe_inbox.web.diffs import hunks, rows
from loupe_inbox.web.diffs.words import WordMarker

FOLDED_PAST_LINES = 400
FOLDED_PAST_CHARACTERS = 40_000

_PLAIN_FILE = "100644"
_MODES = {_PLAIN_FILE: "regular file", "100755": "executable", "120000": "symbolic link", "160000": "submodule"}


@dataclass
class FileView:
    path: str
    old_path: str = ""
    status: str = "modified"
    added: int = 0
    removed: int = 0
    patch: str = ""
    mode: str = ""
    """What is worth saying about its mode."""
    is_binary: bool = False
    is_too_large: bool = False
    is_loaded: bool = True
    """Whether `patch` is all that there is to show."""
    commits: tuple[str, str] | None = None
    """What the diff is between, for the command that shows a file that is too large."""
    header: str = ""
    """In a diff that an agent sent, the lines before the hunks."""
    marker: WordMarker = field(default_factory=WordMarker)

    @classmethod
    def of(cls, file: Any, *, has_patch: bool = True) -> "FileView":
        """From a `ChangedFile` or a `DiffFile`. Without `has_patch`, from a row that has `size` and no `patch`."""
        size = (None if file.patch is None else len(file.patch)) if has_patch else file.size
        old, _, new = getattr(file, "key", "").partition("..")
        return cls(
            path=file.path,
            old_path=file.old_path if file.old_path != file.path else "",
            status=file.status,
            added=file.added,
            removed=file.removed,
            patch=(file.patch or "") if has_patch else "",
            mode=describe_mode(file.old_mode, file.new_mode),
            is_binary=file.is_binary,
            is_too_large=size is None and not file.is_binary,
            is_loaded=has_patch or not size,
            commits=(old, new) if new else None,
        )

    @classmethod
    def of_text(cls, name: str, text: str) -> "FileView":
        """A text that is no diff, with each line numbered."""
        view, source = cls(name, patch=text), hunks.split(text)
        numbered = (hunks.Line(" ", line, new=number) for number, line in enumerate(source, 1))
        view.lines = list(numbered) if len(source) <= rows.AT_MOST else None
        return view

    @property
    def name(self) -> Markup:
        return _shown(self.path)

    @property
    def old_name(self) -> Markup:
        return _shown(self.old_path)

    @property
    def header_as_sent(self) -> Markup:
        return diff.mark_invisible(escape(self.header))

    @property
    def identity(self) -> str:
        """The same for this path in every diff, so that a fold stays with its file when others come and go."""
        return _digest(self.path)

    @property
    def version(self) -> str:
        """It changes with anything that the `body` macro shows."""
        return _digest(repr((self.path, self.patch, self.remark, self.command)))

    @property
    def is_long(self) -> bool:
        return self.patch.count("\n") > FOLDED_PAST_LINES or len(self.patch) > FOLDED_PAST_CHARACTERS

    @property
    def remark(self) -> str:
        """Why there are no lines to show."""
        if self.header:
            return ""
        if self.is_binary:
            return "A binary file. Its content is not shown."
        if self.is_too_large:
            return "This file's changes are too large to show here. To see them, run this in the session's repository:"
        if self.patch or not self.is_loaded:
            return ""
        return "An empty file." if self.status in ("added", "deleted") else "No line changed."

    @property
    def command(self) -> str:
        if not self.is_too_large:
            return ""
        commits = [commit[:12] for commit in self.commits] if self.commits else ["BASE", "BRANCH"]
        paths = [path for path in (self.old_path, self.path) if path]
        literal = ["--literal-pathspecs"] if any(sign in path for path in paths for sign in ":*?[\\") else []
        return shlex.join(["git", *literal, "diff", *commits, "--", *paths])

    @cached_property
    def lines(self) -> Sequence[hunks.Line] | None:
        """None if the patch must be shown as it is: it is malformed, or has too many lines for a table."""
        try:
            return hunks.read_patch(self.patch) if self.patch.count("\n") <= rows.AT_MOST else None
        except hunks.Malformed:
            return None

    @cached_property
    def rows(self) -> Markup:
        return rows.to_html(self.lines or (), self.marker)


def describe_mode(old: str, new: str) -> str:
    if old and new and old != new:
        return f"{_MODES.get(old, old)} → {_MODES.get(new, new)}"
    mode = new or old
    is_unremarkable = mode == _PLAIN_FILE or (mode == "100755" and old == new)
    return "" if is_unremarkable else _MODES.get(mode, mode)


def _shown(path: str) -> Markup:
    return diff.mark_invisible(escape(path), also="\t\n")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
