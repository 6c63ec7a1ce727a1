"""What GitHub publishes on npm. Each package is fetched once, so tests with no network can have it too."""

import json
import subprocess
import tarfile
import tempfile
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / ".venv-published"
GRAPHQL_SCHEMA = "@octokit/graphql-schema@16.0.0"


def archive_of(package):
    return FOLDER / f"{package.removeprefix('@').replace('/', '-')}.tgz"


def fetch(package):
    """`package` names an exact version."""
    if not archive_of(package).exists():
        FOLDER.mkdir(exist_ok=True)
        # Another process may be fetching it too, and must never see half of it.
        with tempfile.TemporaryDirectory(dir=FOLDER) as scratch:
            subprocess.run(["npm", "pack", "--silent", package], cwd=scratch, check=True, stdout=subprocess.DEVNULL)
            next(Path(scratch).glob("*.tgz")).replace(archive_of(package))


def read_json(package, path):
    fetch(package)
    with tarfile.open(archive_of(package)) as archive:
        return json.load(archive.extractfile(next(each for each in archive if each.name == f"package/{path}")))


if __name__ == "__main__":
    fetch(GRAPHQL_SCHEMA)
