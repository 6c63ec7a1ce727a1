"""The `loupe-inbox` command. It starts on the standard library alone, and loads only the subcommand that is called."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from loupe_inbox.cli import exits, parser, terminal
from loupe_inbox.protocol.errors import InboxError, error_body


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit code."""
    words = sys.argv[1:] if argv is None else argv
    # Even a mistake in its arguments must end as a denial, so the hook reads them itself.
    if next((word for word in words if not word.startswith("-")), None) == "hook":
        import_module(f"{__name__}.hook.main").main(words)
    options = parser.build().parse_args(words)
    try:
        try:
            code: int = import_module(f"{__name__}.{options.module}").run(options)
        except InboxError as error:
            terminal.note(f"loupe-inbox: {error}")
            terminal.show(options.json, error_body(error))
            return exits.ERROR
    except KeyboardInterrupt:
        return exits.INTERRUPTED
    except BrokenPipeError:
        # The reader has left, as `head` does. Python flushes once more on its way out, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return exits.ERROR
    return code
