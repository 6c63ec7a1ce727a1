import os
import shutil

import pytest
from bridge.git.shop import Shop, commit, git, write


@pytest.fixture(autouse=True)
def _own_git(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith("GIT_") or name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "my data"))
    (tmp_path / "home").mkdir(exist_ok=True)


@pytest.fixture(scope="session")
def first_shop(tmp_path_factory):
    top = tmp_path_factory.mktemp("shop")
    checkout = top / "my shop"
    git(top, "init", "--template=", "--initial-branch=main", checkout)
    commit(checkout, {".gitignore": ".env\nbuild/\n", "cart.py": "one\n", "web/page.html": "<p>\n"})
    git(top, "clone", "--template=", "--bare", checkout, "the remote.git")
    git(checkout, "remote", "add", "origin", "../the remote.git")
    git(checkout, "fetch")
    git(checkout, "remote", "set-head", "origin", "main")
    write(checkout, {"cart.py": "stashed\n"})
    git(checkout, "stash")
    write(checkout, {"staged.txt": "staged\n", "web/page.html": "<p>The owner's\n", ".env": "KEY=hunter2\n"})
    git(checkout, "add", "staged.txt")
    return top


@pytest.fixture
def shop(first_shop, _own_home, _own_git, tmp_path):
    """The owner is in the middle of their own work, and every test ends by checking that it is untouched."""
    shutil.copytree(first_shop, tmp_path, dirs_exist_ok=True)
    shop = Shop(tmp_path)
    yield shop
    shop.context.state.close()
    shop.check_the_owners()
