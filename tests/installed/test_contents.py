import sys
from configparser import ConfigParser

from loupe_inbox import __version__
from support import installing
from support.samples import CHECKOUT

FOLDERS = {"loupe_inbox": "", "migrations": "migrations/", "templates": "templates/"}


def setup_cfg():
    setup = ConfigParser()
    setup.read(CHECKOUT / "setup.cfg", encoding="utf-8")
    return setup


def test_setup_cfg_lists_every_package_folder():
    markers = [marker for folder in FOLDERS for marker in (CHECKOUT / folder).rglob("__init__.py")]
    names = [".".join(marker.parent.relative_to(CHECKOUT).parts) for marker in markers]
    packages = [name if name.startswith("loupe_inbox") else f"loupe_inbox.{name}" for name in names]
    assert sorted(setup_cfg()["options"]["packages"].split()) == sorted(packages)


def test_the_wheel_holds_every_module_template_static_file_and_migration(sources, from_wheel):
    expected = {
        f"{inside}{path.relative_to(sources / folder).as_posix()}"
        for folder, inside in FOLDERS.items()
        for path in (sources / folder).rglob("*")
        if path.is_file() and path.suffix != ".pyc" and not path.name.startswith(".")
    }
    assert {"py.typed", "migrations/env.py"} < expected
    assert set(from_wheel.files()) == expected


def test_a_git_url_installs_the_same_files_as_the_wheel(from_wheel, from_git):
    assert from_git.files() == from_wheel.files()


def test_the_command_is_installed(from_wheel, tmp_path):
    command = from_wheel.python.with_name("loupe-inbox")
    assert installing.run(command, "--version", cwd=tmp_path) == f"loupe-inbox {__version__}\n"


def test_every_requirement_has_a_lower_bound_that_ci_pins():
    pins = installing.run(sys.executable, ".ci/lowest.py", cwd=CHECKOUT).split()
    bounds = [each.split(",")[0].replace(">=", "==") for each in setup_cfg()["options"]["install_requires"].split()]
    assert set(bounds) <= set(pins)
    assert any(pin.startswith("sqlalchemy==2.0.") for pin in pins)
