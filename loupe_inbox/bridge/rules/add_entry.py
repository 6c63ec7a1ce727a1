"""Adding a proposed command to the rule file. Lines are only inserted, so comments, order and endings all stay."""

import codecs
import stat
import textwrap
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode
from ruamel.yaml.tokens import AliasToken, AnchorToken, DirectiveToken, DocumentEndToken, DocumentStartToken, TagToken

from loupe_inbox.bridge.rules.rule_file import RuleError, RuleFile, check
from loupe_inbox.client import files
from loupe_inbox.protocol.bridge import Order
from loupe_inbox.protocol.commands import Unfit
from loupe_inbox.protocol.yaml_files import decoded
from loupe_inbox.protocol.yaml_nodes import Outline, Unreadable

# Each could make the text mean something else inside the file than it did to the owner who read it alone.
_NOT_PLAIN = (AliasToken, AnchorToken, DirectiveToken, DocumentEndToken, DocumentStartToken, TagToken)


def add(rule_file: RuleFile, order: Order) -> None:
    """Raises `Unfit`, having changed nothing."""
    if not rule_file.rules.accept_entries or order.project_id not in rule_file.rules.projects:
        raise Unfit("not-accepted", "The bridge's rule file does not accept entries from this project.")
    text = textwrap.dedent(order.entry_text.replace("\r\n", "\n")).strip("\n") + "\n"
    name, entry = _proposed(text, order.entry)
    path = rule_file.path.resolve()
    try:
        before = path.read_bytes()
        after = _with_entry(before, text, name, entry)
        _replace(path, before, after)
        try:
            rule_file.reload()
        except RuleError as error:
            _replace(path, after, before)
            raise Unfit("reload-failed", f"The rule file did not load, so the entry was taken out. {error}") from None
    except OSError as error:
        raise Unfit("write-failed", f"The rule file can't be changed: {error.strerror}.") from None
    except Unreadable as error:
        raise Unfit("write-failed", f"The rule file can't be changed safely. {error}") from None


def _proposed(text: str, expected: str | None) -> tuple[str, Any]:
    try:
        outline = Outline(text)
    except Unreadable as error:
        raise Unfit("entry-invalid", str(error)) from None
    if any(isinstance(token, _NOT_PLAIN) for token in YAML(typ="safe", pure=True).scan(text)):
        raise Unfit("entry-invalid", "An entry can't hold anchors, aliases, tags or document markers.")
    match list(outline.data.items()) if isinstance(outline.data, dict) else None:
        case [(name, {"action": "command"} as entry)] if expected in (name, None):
            _, found = check({"projects": {"any": {"dir": "."}}, "work": outline.data})
            problems = [each.message for each in outline.mistakes] + [f"{place[-1]}: {why}" for place, why in found]
            if problems:
                raise Unfit("entry-invalid", " ".join(problems))
            return name, entry
    raise Unfit("entry-invalid", "The text must be one entry under its own name, with `action: command`.")


def _with_entry(content: bytes, text: str, name: str, entry: Any) -> bytes:
    old = Outline(decoded(content))
    if not isinstance(old.root, MappingNode) or not isinstance(work := old.data.get("work") or {}, dict):
        raise Unreadable(old.line(("work",)), "It has no `work` block.")
    if name in work:
        raise Unfit("entry-exists", f"The rule file already has an entry named {name}.")
    if (on_disk := check(old.data)[0]) and not on_disk.accept_entries:
        raise Unfit("not-accepted", "The bridge's rule file no longer accepts entries.")
    new = _inserted(content, old.root, text)
    try:
        as_meant = Outline(decoded(new)).data == old.data | {"work": work | {name: entry}}
    except Unreadable:
        as_meant = False
    if not as_meant:
        raise Unreadable(old.line(("work",)), "Write `work` as a block, with each entry on a line of its own.")
    return new


def _inserted(content: bytes, root: MappingNode, text: str) -> bytes:
    mark = codecs.BOM_UTF8 if content.startswith(codecs.BOM_UTF8) else b""
    lines = content.removeprefix(mark).splitlines(keepends=True)
    ending = lines[0][len(lines[0].rstrip(b"\r\n")) :] or b"\n"
    keys = [key for key, _ in root.value]
    margin = keys[0].start_mark.column
    indent, end, heading = margin + 2, len(lines), [b" " * margin + b"work:" + ending]
    for index, (key, block) in enumerate(root.value):
        if key.value != "work":
            continue
        heading = []
        if index + 1 < len(keys):
            end = min(keys[index + 1].start_mark.line, end)
        # Blank lines and comments at the margin introduce whatever comes next.
        while not lines[end - 1].strip() or lines[end - 1][: margin + 1].lstrip() == b"#":
            end -= 1
        if isinstance(block, MappingNode) and block.value:
            indent = block.value[0][0].start_mark.column
        elif isinstance(block, MappingNode):
            lines[end - 1] = lines[end - 1].replace(b" {}", b"", 1)
    if not lines[end - 1].endswith((b"\n", b"\r")):
        lines[end - 1] += ending
    added = [(b" " * indent + line if line else b"") + ending for line in text.encode().splitlines()]
    return mark + b"".join([*lines[:end], *heading, *added, *lines[end:]])


def _replace(path: Path, expected: bytes, content: bytes) -> None:
    mode = stat.S_IMODE(path.stat().st_mode)
    # Renaming over a read-only file would succeed, against its owner's wish.
    if not mode & stat.S_IWUSR:
        raise Unfit("write-failed", "The rule file is read-only.")

    def check_unchanged() -> None:
        if path.read_bytes() != expected:
            raise Unfit("file-changed", "The rule file changed while the entry was being added.")

    files.replace(path, content, mode, check_unchanged)
