"""The installed `loupe-inbox` command, and a project's policy."""

import sys
from pathlib import Path

COMMAND = Path(sys.executable).with_name("loupe-inbox")


def set_policy(site, folder, text):
    (folder / "policy.yaml").write_text(text)
    result = site.command("policy", "set", "--project", site.project, folder / "policy.yaml")
    assert result.exit_code == 0, (result.output, result.exception)
