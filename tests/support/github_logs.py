"""The other host, to which the stand-in GitHub sends whoever asks for a job's log."""

import re
from types import SimpleNamespace

from flask import Flask, request

from support.github_checks import JOBS


class LogHost:
    """A log that is text gets its timestamps here. Bytes go as they are, and a function makes the whole response."""

    def __init__(self):
        self.url, self.requests, self.takes_ranges = None, [], True
        self.app = Flask(__name__)
        self.app.get("/logs/<int:job_id>")(self._log)

    @property
    def saw_a_token(self):
        return any("Authorization" in each.headers or "ghp_" in str(each) for each in self.requests)

    def _log(self, job_id):
        self.requests.append(SimpleNamespace(url=request.url, headers=dict(request.headers)))
        if callable(log := JOBS[job_id].log):
            return log()
        if isinstance(log, str):
            log = ("\ufeff" + "".join(f"2025-01-31T09:15:02.1234567Z {line}\n" for line in log.splitlines())).encode()
        # Like Azure's storage, it ignores a range that is counted from the end.
        if self.takes_ranges and (wanted := re.fullmatch(r"bytes=(\d+)-", request.headers.get("Range", ""))):
            return log[int(wanted[1]) :], 206, {"Content-Range": f"bytes {wanted[1]}-{len(log) - 1}/{len(log)}"}
        return log
