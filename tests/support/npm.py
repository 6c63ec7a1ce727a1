"""Files of front-end packages that no package on PyPI ships."""

import subprocess
import tarfile

from support.services import require


def npm_file(folder, package, path):
    """Fetch a package such as `name@1.2.3` into an empty folder, and return where its file is."""
    subprocess.run([require("npm", "npm"), "pack", "--silent", package], cwd=folder, check=True)
    unpacked = folder / path.rpartition("/")[2]
    with tarfile.open(next(folder.glob("*.tgz"))) as archive:
        unpacked.write_bytes(archive.extractfile(f"package/{path}").read())
    return unpacked
