"""Claude Code's PermissionRequest hooks, each held until the prompt that runs beside it is decided.

Claude Code tests a hook's new input against its own rules, but runs that of a prompt's answer untested. So an owner's
edit answers the hook, and Claude Code then drops the prompt.
"""

import hashlib
import json
import threading
from collections import Counter, defaultdict
from collections.abc import Callable

_SECONDS_TO_ARRIVE = 30

FindHook = Callable[[bool], str | None]
"""Gives the id of the hook's request. Its argument says whether to wait for that to arrive."""


class HeldHooks:
    """A hook's event lacks the call's id, so those of equal calls are paired in order. Threads may share it."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._request_ids = defaultdict[bytes, list[str]](list)
        self._prompts = Counter[bytes]()

    def hold(self, request_id: str, tool: object, given: object) -> None:
        with self._changed:
            self._request_ids[_key(tool, given)].append(request_id)
            self._changed.notify_all()

    def of_next_prompt(self, tool: object, given: object) -> FindHook:
        with self._changed:
            key = _key(tool, given)
            held, index = self._request_ids[key], self._prompts[key]
            self._prompts[key] += 1

        def find(wait: bool) -> str | None:
            with self._changed:
                has_arrived = self._changed.wait_for(lambda: len(held) > index, _SECONDS_TO_ARRIVE if wait else 0)
                return held[index] if has_arrived else None

        return find


def _key(tool: object, given: object) -> bytes:
    return hashlib.sha256(json.dumps([tool, given], sort_keys=True).encode()).digest()
