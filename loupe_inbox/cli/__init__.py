"""The `loupe-inbox` command. It starts on the standard library alone, and loads only the subcommand that is called."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from loupe_inbox.cli import exits, parser, terminal
from loupe_inbox.wire.errors import InboxError, error_body


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit code."""
    options = parser.build().parse_args(argv)
    try:
        try:
            code: int = import_module(f"{__name__}.{options.module}").run(options)
        except InboxError as error:
            terminal.note(f"loupe-inbox: {error}")
            if options.json:
                terminal.show_json(error_body(error))
            return exits.ERROR
    except KeyboardInterrupt:
        return exits.INTERRUPTED
    except BrokenPipeError:
        # The reader has left, as `head` does. Python flushes once more on its way out, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return exits.ERROR
    return code
