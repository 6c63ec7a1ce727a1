"""A real bridge for the demo, on a scratch repository. Its rules, state and log stay in the demo's own folder."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from loupe_inbox.demo.samples import STOREFRONT, WAREHOUSE

PALETTE = '''\
"""Stands in for a design tool."""
import sys, time

for colour in ("ink", "paper", "accent", "success", "warning", "danger"):
    print(*sys.argv[1:], colour, "ok", flush=True)
    time.sleep(0.5)
'''
RULES = """\
# The demo's bridge. It can run only what is listed here.
projects:
  {storefront}: {{dir: shop}}
  {warehouse}: {{dir: shop}}
accounts:
  default:
    harness: command
    start: [{worker}, start]
    resume: [{worker}, resume]
    interactive: [{worker}, interactive]
acceptEntries: true
{launch}work:
  implement: {{prompt: "Implement card {{cardNumber}}."}}
{session}  palette-export:
    action: command
    description: Export a palette from the design tool
    run: [{python}, palette.py, export, "{{theme}}"]
    params: {{theme: {{pattern: "light|dark"}}}}
"""
# It stops when its standard input closes, and so goes with the demo however that ends.
LAUNCHER = """\
import os, signal, sys, threading
from loupe_inbox.cli import main
threading.Thread(target=lambda: (os.read(0, 1), os.kill(os.getpid(), signal.SIGTERM)), daemon=True).start()
sys.exit(main())
"""


@contextmanager
def running(folder: Path, inbox_url: str, token: str) -> Iterator[None]:
    home = folder.resolve() / "bridge"
    if not (home / "rules.yaml").exists():
        _set_up(home)
    own = {"XDG_CONFIG_HOME": str(home), "XDG_STATE_HOME": str(home)}
    environment = os.environ | own | {"LOUPE_INBOX_URL": inbox_url, "LOUPE_INBOX_TOKEN": token}
    command = [sys.executable, "-P", "-c", LAUNCHER, "bridge", "run", "--rules", str(home / "rules.yaml")]
    with (
        (home / "bridge.log").open("w") as log,
        subprocess.Popen(
            command, env=environment, stdin=subprocess.PIPE, stdout=log, stderr=log, start_new_session=True
        ),
    ):
        yield


def _set_up(home: Path) -> None:
    shop = home / "shop"
    shop.mkdir(parents=True, exist_ok=True)
    (shop / "palette.py").write_text(PALETTE)
    if git := shutil.which("git"):
        # The person's own settings, such as signing or hooks, have no place in a scratch repository.
        plain = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        author = ["-c", "user.name=Demo", "-c", "user.email=demo@example.com"]
        for step in ["init -b main", "add .", "commit -m Start", "worktree add -b new-palette ../shop-new-palette"]:
            subprocess.run([git, *author, *step.split()], cwd=shop, env=plain, capture_output=True, check=False)

    python, terminal = json.dumps(sys.executable), _terminal()
    (home / "rules.yaml").write_text(
        RULES.format(
            storefront=STOREFRONT,
            warehouse=WAREHOUSE,
            python=python,
            worker=f'{python}, -P, {json.dumps(str(Path(__file__).with_name("worker.py")))}, "{{cardId}}"',
            launch=f"launch: {{command: {json.dumps([*terminal, '{script}'])}}}\n" if terminal else "",
            session='  session: {action: interactive, prompt: "Help with card {cardNumber}."}\n' if terminal else "",
        )
    )


def _terminal() -> list[str]:
    if sys.platform == "darwin":
        return ["open", "-a", "Terminal"]
    has_screen = "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    return ["x-terminal-emulator", "-e"] if has_screen and shutil.which("x-terminal-emulator") else []
