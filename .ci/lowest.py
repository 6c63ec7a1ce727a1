"""Print each requirement of setup.cfg that a user installs, pinned to its lower bound."""

import re
import sys
from configparser import ConfigParser
from pathlib import Path

FOR_DEVELOPERS = ("test", "lint")

setup = ConfigParser()
setup.read(Path(__file__).parent.parent / "setup.cfg", encoding="utf-8")
extras = [listed for extra, listed in setup["options.extras_require"].items() if extra not in FOR_DEVELOPERS]

for requirement in filter(None, "\n".join([setup["options"]["install_requires"], *extras]).splitlines()):
    bounded = re.fullmatch(r"([\w.\[\]-]+)>=([\w.]+)(?:,[^;]+)?(;.+)?", requirement)
    if not bounded:
        sys.exit(f"setup.cfg gives {requirement!r} no lower bound. Write it as name>=version.")
    print("{}=={}{}".format(*bounded.groups("")))
