"""A scripted agent. It notes how it was started, then runs the Python in its folder's `script.py`, if there is one."""

import json
import os
import sys
from pathlib import Path

seen = {"pid": os.getpid(), "argv": sys.argv[1:], "prompt": sys.stdin.read(), "env": dict(os.environ)}
# For a session in a worktree, where both files would count as its changes.
home = Path(os.environ.get("STAGE_SCRIPTS", "."))
with (home / "starts.jsonl").open("a") as starts:
    print(json.dumps(seen | {"cwd": os.getcwd()}), file=starts)
script = home / "script.py"
exec(script.read_text() if script.exists() else "print(json.dumps({'status': 'finished', 'summary': 'Done.'}))")
