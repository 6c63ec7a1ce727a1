import shutil
import subprocess
import sys

import pytest

from support import installing, python_path
from support.samples import CHECKOUT

NEEDS_A_PROGRAM = """
from support.services import require

def test_it():
    require("no-such-server", "The server")
"""
NEEDS_A_LIBRARY = 'import pytest\npytest.importorskip("no_such_library", reason="It is not installed")'


@pytest.mark.parametrize("source", [NEEDS_A_PROGRAM, NEEDS_A_LIBRARY], ids=["program", "library"])
@pytest.mark.parametrize("strict", ["", "1"])
def test_what_is_not_installed_is_skipped_plainly_unless_skips_are_failures(tmp_path, source, strict):
    shutil.copy(CHECKOUT / "tests/conftest.py", tmp_path)
    (tmp_path / "test_needy.py").write_text(source)
    (tmp_path / "test_modest.py").write_text("def test_it(): pass")
    environment = installing.clean_environment() | {
        "PYTHONPATH": python_path(CHECKOUT / "tests"),
        "LOUPE_TESTS_NO_SKIPS": strict,
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    }
    command = [sys.executable, "-m", "pytest", "-ra"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.returncode != 0) == bool(strict), done.stdout
    assert "is not installed" in done.stdout
