"""`loupe-inbox demo`."""

from argparse import Namespace

from loupe_inbox.demo import run as run_demo


def run(options: Namespace) -> int:
    return run_demo(options.port, options.data)
