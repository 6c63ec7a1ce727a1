"""Private folders that a run or a git command needs for a while."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

_PREFIX = "run-"


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """The work's result stands if the folder can't be removed, as when a hook's answer is being written to it."""
    with TemporaryDirectory(prefix=_PREFIX, dir=parent, ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def remove_scratch_folders(parent: Path) -> None:
    for folder in parent.glob(f"{_PREFIX}*"):
        shutil.rmtree(folder, ignore_errors=True)
