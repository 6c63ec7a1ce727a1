"""`loupe-inbox bridge run`."""

import logging
from argparse import Namespace
from contextlib import suppress

from loupe_inbox.bridge import daemon
from loupe_inbox.bridge.rules.rule_file import RuleFile
from loupe_inbox.cli import credentials, exits, terminal


def run(options: Namespace) -> int:
    rule_file = RuleFile(options.rules)
    login = credentials.for_bridge()
    notes = _Notes()
    notes.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    logger = logging.getLogger("loupe_inbox.bridge")
    logger.addHandler(notes)
    logger.setLevel(logging.INFO)
    daemon.run(*login, rule_file)
    return exits.OK


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # A terminal that has closed must not keep the bridge from ending its workers.
        with suppress(OSError):
            terminal.note(self.format(record))
