"""The checks of a commit in the stand-in GitHub. A name in camel case is a field of GitHub's schema."""

from dataclasses import dataclass, field
from itertools import count

_ids = count(1000)
JOBS = {}
"""Every check run, by its id."""


@dataclass
class Suite:
    """One run of a workflow. With no workflow, the suite of an app other than GitHub Actions."""

    workflow: str | None = "CI"
    event: str = "pull_request"
    number: int = field(default_factory=lambda: next(_ids))
    checks: list = field(default_factory=list, repr=False, compare=False)
    error: Exception | None = None

    def id(self, _):
        return f"CS_{self.number}"

    def status(self, _):
        return "COMPLETED" if all(each.conclusion for each in self.checks) else "IN_PROGRESS"

    def workflowRun(self, _):
        if self.error:
            raise self.error
        return self.workflow and {"event": self.event, "runNumber": self.number, "workflow": {"id": self.workflow}}


class CheckRun:
    """Its conclusion is None while it runs."""

    def __init__(self, name, conclusion, suite, log="", summary=None):
        self.name, self.conclusion, self.suite, self.log, self.summary = name, conclusion, suite, log, summary
        self.databaseId, self.error = next(_ids), None
        self.url = self.detailsUrl = f"https://ci.example/job/{self.databaseId}"
        suite.checks.append(self)
        JOBS[self.databaseId] = self

    def node(self, required):
        """A run that the token may not read is a null in the list, with an error."""
        own = {"__typename": "CheckRun", "checkSuite": self.suite, "isRequired": self.name in required}
        return self.error or vars(self) | own | {"status": "COMPLETED" if self.conclusion else "IN_PROGRESS"}


def status_node(name, state, required):
    return {"__typename": "StatusContext", "context": name, "state": state, "isRequired": name in required}
