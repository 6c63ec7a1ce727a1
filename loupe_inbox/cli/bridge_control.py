"""`loupe-inbox bridge reload`, `pause` and `unpause`."""

import os
from argparse import Namespace

from loupe_inbox.bridge import control, state
from loupe_inbox.cli import credentials, exits, terminal


def run(options: Namespace) -> int:
    url = os.environ.get("LOUPE_INBOX_URL", "").strip() or credentials.find(of="bridge").url
    answer = control.send(state.folder_for(url), options.request)
    if options.json:
        terminal.show_json({"message": answer})
    else:
        terminal.show(answer)
    return exits.OK
