"""`loupe-inbox hook`. A coding agent runs the tool if its hook crashes or is late, so every failure must deny."""

import io
import json
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import redirect_stderr, suppress
from typing import NoReturn

from loupe_inbox.cli import parser
from loupe_inbox.client.threads import Stopped, Supervisor
from loupe_inbox.protocol.errors import InboxError

_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT")]
# The harness blocks the tool on this exit code, whatever was printed.
_BLOCK = 2


def main(arguments: Sequence[str]) -> NoReturn:
    supervisor = Supervisor(_SIGNALS)
    try:
        options = _options(arguments)
        # Imported here, so that a broken installation denies too.
        from loupe_inbox.cli.hook import check

        allowed, message = check.decide(options, supervisor)
    except _HelpShown:
        sys.exit(0)
    except Stopped as stop:
        allowed, message = False, f"The inbox's hook was stopped by {stop} before a decision, so this call is denied."
    except BaseException as error:
        cause = error if isinstance(error, InboxError) else f"{type(error).__name__}: {error}"
        allowed, message = False, f"The inbox could not check this call, so it is denied. {cause}"
    _exit_with_verdict(allowed, message)


class _HelpShown(Exception):
    pass


def _options(arguments: Sequence[str]) -> Namespace:
    with redirect_stderr(io.StringIO()) as complaint:
        try:
            return parser.build().parse_args(arguments)
        except SystemExit as stop:
            if not stop.code:
                raise _HelpShown from None
            raise InboxError("bad-request", complaint.getvalue().strip().rpartition("\n")[2]) from None


def _exit_with_verdict(allowed: bool, message: str) -> NoReturn:
    # An "allow" would skip the harness's own prompts.
    denial = {"permissionDecision": "deny", "permissionDecisionReason": message}
    verdict = {"additionalContext": message} if allowed else denial
    code = 0
    try:
        if message:
            sys.stdout.write(json.dumps({"hookSpecificOutput": {"hookEventName": "PreToolUse", **verdict}}) + "\n")
            sys.stdout.flush()
    except Exception:
        code = _BLOCK
        with suppress(OSError):
            os.write(2, message.encode(errors="replace"))
    # A thread that was left behind can crash the interpreter's shutdown, and a crash would let the tool run.
    os._exit(code)
