"""`loupe-inbox bridge` and its subcommands."""

import logging
import os
from argparse import Namespace
from contextlib import suppress

from loupe_inbox.bridge import control, daemon, doctor, state
from loupe_inbox.bridge.rules.rule_file import RuleFile
from loupe_inbox.cli import credentials, exits, terminal
from loupe_inbox.client.connection import Connection


def run(options: Namespace) -> int:
    return {"run": _run_daemon, "check": _check}.get(options.request, _send_to_daemon)(options)


def _run_daemon(options: Namespace) -> int:
    rule_file = RuleFile(options.rules)
    login = credentials.for_bridge()
    handler = _TerminalHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    logger = logging.getLogger("loupe_inbox.bridge")
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    daemon.run(*login, rule_file)
    return exits.OK


def _check(options: Namespace) -> int:
    findings = list(doctor.check(options.rules, lambda: Connection(*credentials.for_bridge())))
    ok = all(each.ok for each in findings)
    lines = [f"{'ok' if each.ok else 'FAIL':4}  {each.subject:8}  {each.message}" for each in findings]
    terminal.show(options.json, {"ok": ok, "findings": [each._asdict() for each in findings]}, *lines)
    return exits.OK if ok else exits.ERROR


def _send_to_daemon(options: Namespace) -> int:
    url = os.environ.get("LOUPE_INBOX_URL", "").strip() or credentials.find(of="bridge").url
    answer = control.send(state.folder_for(url), options.request)
    terminal.show(options.json, {"message": answer}, answer)
    return exits.OK


class _TerminalHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # A terminal that has closed must not keep the bridge from ending its workers.
        with suppress(OSError):
            terminal.note(self.format(record))
