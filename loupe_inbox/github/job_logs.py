"""The end of the log of a job of GitHub Actions."""

import re
from collections.abc import Iterable
from functools import partial

from loupe_inbox.core import network
from loupe_inbox.core.messages import message
from loupe_inbox.core.state import log
from loupe_inbox.github import client
from loupe_inbox.runs.logs import plain

KEPT_BYTES = 2**20

_TIMESTAMP = re.compile(r"^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z ?", re.MULTILINE)
_CLEAN_UP = re.compile(r"^(?=Post job cleanup\.$|Cleaning up orphan processes$)", re.MULTILINE)
_ERROR = "##[error]"


def tail(repository: str, job_id: int, lines: int) -> str:
    """As plain text. Empty if the log is gone, or may not be read."""
    address = client.redirect(f"/repos/{repository}/actions/jobs/{job_id}/logs") if lines > 0 else None
    if not address:
        return ""
    import httpx2

    try:
        end = network.call(partial(_download, address), client.SECONDS)
    except (httpx2.HTTPError, httpx2.InvalidURL, OSError, TimeoutError, ValueError) as error:
        # A firewall that admits only the API, or a log too long to fetch, would stop every retry as well.
        log.warning("The log of job %s in %s could not be fetched: %s.", job_id, repository, type(error).__name__)
        return ""
    return _last_lines(plain(_TIMESTAMP.sub("", end.decode(errors="replace"))), lines)


def _download(address: str, start: int = 0) -> bytes:
    import httpx2

    # Azure's storage, which holds the logs, takes no range that is counted from the end.
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
    with httpx2.stream("GET", address, headers=headers, timeout=client.SECONDS, follow_redirects=False) as reply:
        if (status := reply.status_code) >= 500 or status == 429:
            raise client.GitHubError(message("github.status", status=status))
        if status not in (200, 206):
            return b""
        size = 0 if "Content-Encoding" in reply.headers else int(reply.headers.get("Content-Length", 0))
        if start or size <= KEPT_BYTES:
            return _end_of(reply.iter_bytes(), is_cut=status == 206)
    return _download(address, size - KEPT_BYTES)


def _end_of(chunks: Iterable[bytes], *, is_cut: bool) -> bytes:
    """Without the first line if its start is missing, unless it is the only one."""
    end = bytearray()
    for chunk in chunks:
        end += chunk
        is_cut |= len(end) > KEPT_BYTES
        del end[:-KEPT_BYTES]
    return bytes((is_cut and end.partition(b"\n")[2]) or end)


def _last_lines(text: str, count: int) -> str:
    """A step of the clean-up stays only if it failed. Steps that ran after the last error give way to it."""
    steps, *clean_up = _CLEAN_UP.split(text)
    lines = "".join([steps, *(each for each in clean_up if _ERROR in each)]).rstrip().split("\n")
    after_error = max((at + 1 for at, line in enumerate(lines) if line.startswith(_ERROR)), default=len(lines))
    if len(lines) - after_error > count // 2:
        del lines[after_error:]
    return "\n".join(lines[-count:])
