"""`loupe-inbox bridge check`."""

from argparse import Namespace

from loupe_inbox.bridge import doctor
from loupe_inbox.cli import credentials, exits, terminal
from loupe_inbox.client.connection import Connection


def run(options: Namespace) -> int:
    findings = list(doctor.check(options.rules, lambda: Connection(*credentials.for_bridge())))
    ok = all(each.ok for each in findings)
    if options.json:
        terminal.show_json({"ok": ok, "findings": [each._asdict() for each in findings]})
    else:
        for each in findings:
            terminal.show(f"{'ok' if each.ok else 'FAIL':4}  {each.subject:8}  {each.message}")
    return exits.OK if ok else exits.ERROR
