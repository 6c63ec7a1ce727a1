"""`loupe-inbox demo`."""

from argparse import Namespace

from loupe_inbox.demo import server


def run(options: Namespace) -> int:
    return server.run(options.port, options.data)
