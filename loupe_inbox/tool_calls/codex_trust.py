"""How Codex's settings say that a hook is trusted."""

import hashlib
import json
import re
from typing import Any


def label(event: str) -> str:
    """An event's name in a hook's key and in its hash, such as `pre_tool_use`."""
    return re.sub(r"(?<=.)(?=[A-Z])", "_", event).lower()


def trusted_hash(event: str, handler: dict[str, Any]) -> str:
    """As Codex computes it. It runs no hook whose hash differs from the trusted one."""
    identity = {"event_name": label(event), "hooks": [handler | {"async": False}]}
    text = json.dumps(identity, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return f"sha256:{hashlib.sha256(text.encode(errors='replace')).hexdigest()}"
