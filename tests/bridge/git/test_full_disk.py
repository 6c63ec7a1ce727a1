"""The repository, the worktree and the bridge's state are on a small disk that is really full."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from bridge.git.shop import Shop, files_in, git, write

from loupe_inbox.bridge.git import GitError

OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"]
PAGE = 4096


@pytest.mark.parametrize("pages", [100, pytest.param(1, marks=pytest.mark.only_in_test_all)])
def test_a_full_disk_loses_nothing_and_each_call_works_once_there_is_room(first_shop, tmp_path, pages):
    if not shutil.which("unshare") or subprocess.run([*OWN_MOUNTS, "true"]).returncode:
        pytest.skip("This machine gives a test no mounts of its own.")
    (disk := tmp_path / "disk").mkdir()
    mount = ["sh", "-c", 'mount -t tmpfs -o size=16m small "$0" && exec "$@"', disk]
    variables = {"XDG_DATA_HOME": str(disk / "data"), "XDG_STATE_HOME": str(disk / "state")}
    environment = os.environ | variables | {"PYTHONPATH": str(Path(__file__).parents[2])}

    subprocess.run(
        [*OWN_MOUNTS, *mount, sys.executable, "-P", __file__, first_shop, disk, str(pages)],
        env=environment,
        check=True,
    )


def fill(disk):
    with suppress(OSError), open(disk / "filler", "wb", buffering=0) as filler:
        while True:
            filler.write(bytes(64 * PAGE))


def with_ever_more_room(disk, pages, call, check):
    """It frees more pages after each failure, so that the call fails at one write after another."""
    fill(disk)
    failures = []
    while True:
        try:
            call()
            break
        except GitError as error:
            failures.append(str(error))
        check()
        os.truncate(disk / "filler", (disk / "filler").stat().st_size - len(failures) * pages * PAGE)
    (disk / "filler").unlink()
    assert any(re.search("No space left|disk is full|Out of diskspace", each) for each in failures), failures


def main(first_shop, disk, pages):
    shop = Shop(Path(shutil.copytree(first_shop, disk, dirs_exist_ok=True)))
    worktree = shop.plan(copy=[".env"])
    with_ever_more_room(disk, pages, lambda: worktree.open(shop.job()), shop.check_the_owners)
    at_base = files_in(worktree.path)
    assert at_base.keys() == {".gitignore", ".env", "cart.py", "web/page.html"}

    def is_kept(text):
        refs = git(shop.checkout, "for-each-ref", "--format=%(refname)", "refs/loupe").split()
        assert files_in(worktree.path).get("cart.py") == text or text in (shop.show(ref, "cart.py") for ref in refs)

    write(worktree.path, {"cart.py": "two"})
    with_ever_more_room(disk, pages, lambda: worktree.checkpoint("Two", "run", "work-1"), lambda: is_kept("two"))
    assert shop.show(worktree.branch, "cart.py") == shop.show(shop.news("checkpoint")[-1].commit, "cart.py") == "two"

    write(worktree.path, {"cart.py": "three"})
    with_ever_more_room(disk, pages, lambda: worktree.roll_back(shop.job(), 0), lambda: is_kept("three"))
    assert files_in(worktree.path) == at_base
    is_kept("three")

    write(worktree.path, {"cart.py": "four"})
    with_ever_more_room(disk, pages, worktree.remove, lambda: is_kept("four"))
    assert not worktree.path.exists()
    is_kept("four")

    worktree.open(shop.job())
    write(worktree.path, {"build/large": "x" * 100 * PAGE})
    fill(disk)
    worktree.remove()
    assert worktree.describe(None).is_removed
    shop.check_the_owners()
    git(shop.checkout, "fsck")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
