"""A real bridge for the demo, on a scratch repository. Its rules, state and log stay in the demo's own folder."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import Flask

from loupe_inbox.demo import shop
from loupe_inbox.demo.samples import STOREFRONT, WAREHOUSE

RULES = """\
# The demo's bridge. It can run only what is listed here.
projects:
  {storefront}: {{dir: shop, worktrees: {worktrees}}}
  {warehouse}: {{dir: shop, worktrees: {worktrees}}}
accounts:
  default:
    harness: acp
    permissions: inbox
    start: [{worker}, "{{cardId}}"]
    interactive: [{worker}, interactive]
maxWorkers: 8
acceptEntries: true
{launch}work:
  implement:
    prompt: "Implement card {{cardNumber}}."
    budget: {{time: 1h, cost: 2}}
{steps}  ship:
    prompt: "Implement card {{cardNumber}}, with tests."
    budget: {{time: 1h, cost: 2}}
{pipeline}{session}  palette-export:
    action: command
    description: Export a palette from the design tool
    run: [{python}, tools.py, export, "{{theme}}"]
    params: {{theme: {{pattern: "light|dark"}}}}
"""
PIPELINE = """\
    steps:
      setup: [[{python}, tools.py, install]]
      verify: [[{python}, -B, -m, unittest]]
    pipeline: {{deliver: local, merge: when-green, gates: [before-merge]}}
"""
POLICY = """\
# The first rule that matches decides: allow, notify, ask-first or deny.
default: ask-first
rules:
  - {name: payment code, match: {tool: [Edit, Write], paths: [payments.py]}, then: ask-first}
  - {name: reading and editing, match: {tool: [Read, Edit, Write]}, then: allow}
  - {name: the shop's tools, match: {runs: [python tools.py]}, then: allow}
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
    own = {f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "STATE", "DATA")}
    environment = os.environ | own | {"LOUPE_INBOX_URL": inbox_url, "LOUPE_INBOX_TOKEN": token}
    command = [sys.executable, "-P", "-c", LAUNCHER, "bridge", "run", "--rules", str(home / "rules.yaml")]
    with (
        (home / "bridge.log").open("w") as log,
        subprocess.Popen(
            command, env=environment, stdin=subprocess.PIPE, stdout=log, stderr=log, start_new_session=True
        ) as process,
    ):
        try:
            yield
        finally:
            # After Ctrl-C, `Popen` by itself waits only a quarter of a second, and the bridge still uses the folder.
            process.communicate()


def set_policy(app: Flask) -> None:
    """With none, each call of a worker would wait for an approval."""
    for project in (STOREFRONT, WAREHOUSE):
        arguments = ["inbox", "policy", "set", "--project", str(project), "-"]
        if (saved := app.test_cli_runner().invoke(args=arguments, input=POLICY, catch_exceptions=False)).exit_code:
            raise RuntimeError(saved.output)


def _set_up(home: Path) -> None:
    is_repository = shop.create(home / "shop")
    python, terminal = json.dumps(sys.executable), _terminal()
    (home / "rules.yaml").write_text(
        RULES.format(
            storefront=STOREFRONT,
            warehouse=WAREHOUSE,
            worktrees=json.dumps(is_repository),
            steps=f"    steps:\n      setup: [[{python}, tools.py, install]]\n" if is_repository else "",
            pipeline=PIPELINE.format(python=python) if is_repository else "",
            python=python,
            worker=f"{python}, -P, -m, loupe_inbox.demo.worker",
            launch=f"launch: {{command: {json.dumps([*terminal, '{script}'])}}}\n" if terminal else "",
            session='  session: {action: interactive, prompt: "Help with card {cardNumber}."}\n' if terminal else "",
        )
    )


def _terminal() -> list[str]:
    if sys.platform == "darwin":
        return ["open", "-a", "Terminal"]
    has_screen = "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    return ["x-terminal-emulator", "-e"] if has_screen and shutil.which("x-terminal-emulator") else []
