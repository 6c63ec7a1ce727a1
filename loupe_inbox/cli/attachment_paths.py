"""`attachmentPaths`, which the stdio server adds to each tool that takes `attachmentIds`."""

import json
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from loupe_inbox.client import files
from loupe_inbox.protocol import attachments, limits
from loupe_inbox.protocol.coercion import EMPTY, UNSTORABLE
from loupe_inbox.protocol.errors import InboxError

PATHS, IDS = "attachmentPaths", "attachmentIds"
_SCHEMA = {"type": "array", "items": {"type": "string"}, "description": "Files in the working or temporary folder"}


def add_to(schema: dict[str, Any]) -> None:
    properties = schema.get("properties", {})
    for each in properties.values():
        add_to(each.get("items", {}))
    if IDS in properties:
        properties[PATHS] = _SCHEMA


def as_ids(arguments: dict[str, Any], upload: Callable[[str, bytes], str]) -> dict[str, Any]:
    """Uploads the files that the call and its items name. Every path is checked before the first is sent."""
    arguments, holders = dict(arguments), {}
    items = _listed(arguments.get("items"))
    if any(isinstance(item, dict) and PATHS in item for item in items):
        if len(items) > limits.ITEMS_A_CALL:
            raise InboxError("invalid", f"The list is too long. Send at most {limits.ITEMS_A_CALL} entries.", "items")
        arguments["items"] = items = [dict(item) if isinstance(item, dict) else item for item in items]
        holders = {f"items[{at}].": item for at, item in enumerate(items) if isinstance(item, dict)}
    named = [(holder, _allowed_paths(holder, where)) for where, holder in (holders | {"": arguments}).items()]
    for holder, paths in named:
        for field, name, path in paths:
            uploaded = json.loads(upload(name, files.to_attach(path, field)))
            holder[IDS] = [*_listed(holder.get(IDS)), uploaded["attachmentId"]]
    return arguments


def _allowed_paths(holder: dict[str, Any], where: str) -> list[tuple[str, str, Path]]:
    """Takes the paths out of the holder. For each, its field, the name that it was given by, and where it leads."""
    paths = _listed(holder.pop(PATHS, None))
    if paths and len(paths) + len(_listed(holder.get(IDS))) > limits.ATTACHMENTS:
        raise attachments.too_many(where + PATHS)
    allowed = []
    for index, given in enumerate(paths):
        field = f"{where}{PATHS}[{index}]"
        if not isinstance(given, str) or UNSTORABLE.search(given):
            raise InboxError("invalid", "Send a file's path, as text.", field)
        path, folders = Path(os.path.realpath(os.path.expanduser(given))), _folders()
        if not any(map(path.is_relative_to, folders)):
            listed = " or ".join(map(str, folders))
            raise InboxError("forbidden", f"{given} leads outside {listed}. Only a file there can be attached.", field)
        files.require_attachable(path, field)
        allowed.append((field, Path(given).name, path))
    return allowed


def _folders() -> list[Path]:
    """Desktop apps start their servers in `/` or the home folder, which is nobody's project, and holds every key."""
    working, home = Path.cwd().resolve(), Path.home().resolve()
    return [*([] if home.is_relative_to(working) else [working]), Path(tempfile.gettempdir()).resolve()]


def _listed(value: Any) -> list[Any]:
    """As leniently as the server reads a list: it may be JSON text, or its only entry."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    return [] if value in EMPTY else value if isinstance(value, list) else [value]
