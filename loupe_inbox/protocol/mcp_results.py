"""The result of an MCP tool call, as JSON. Each major version of the SDK reads this form."""

import json
from typing import Any

from loupe_inbox.protocol.errors import InboxError, error_body


def structured(result: str) -> dict[str, Any]:
    return {"content": [text(result)], "structuredContent": json.loads(result), "isError": False}


def refusal(error: InboxError, *, ensure_ascii: bool = True) -> dict[str, Any]:
    return {"content": [text(json.dumps(error_body(error), ensure_ascii=ensure_ascii))], "isError": True}


def text(words: str) -> dict[str, str]:
    return {"type": "text", "text": words}
