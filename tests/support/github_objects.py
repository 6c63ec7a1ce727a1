"""What the stand-in GitHub holds. A name in camel case is a field of GitHub's schema, which reads it from here."""

import hashlib
from datetime import timedelta
from itertools import count
from types import SimpleNamespace

from graphql import GraphQLError

from loupe_inbox.core import clock
from support.github_checks import CheckRun, Suite, status_node

_numbers = count(1)


def stamp(ago=timedelta()):
    """GitHub's times are in whole seconds."""
    return f"{clock.now() - ago:%Y-%m-%dT%H:%M:%SZ}"


def failure(type, message):
    return GraphQLError(message, extensions={"type": type})


def page(nodes, first=None, last=None, before=None):
    end = len(nodes) if before is None else int(before.removeprefix("cursor:"))
    start, end = (max(0, end - last), end) if last else (0, min(first, end))
    cursor = f"cursor:{start}" if end > start else None
    info = {"hasPreviousPage": start > 0, "startCursor": cursor}
    return {"nodes": nodes[start:end], "totalCount": len(nodes), "pageInfo": info}


class Connection(list):
    """A list to a test, and a paged field to a query."""

    def __call__(self, _, states=None, orderBy=None, **paging):
        return page([each for each in self if states is None or each.state in states], **paging)


def actor(login):
    if login is not None:
        return {"__typename": "Bot" if login.endswith("[bot]") else "User", "login": login.removesuffix("[bot]")}
    return None


class Commit:
    def __init__(self, *parents):
        self.oid, self.parent_commits = hashlib.sha1(str(next(_numbers)).encode()).hexdigest(), list(parents)
        # By name: the conclusion of a check run, which is None while it runs, and the state of a commit status.
        self.runs, self.statuses, self.error = {}, {}, None
        self.suite, self.added_runs, self._named_runs = Suite(), [], {}
        # The names of the checks that the base branch requires. A commit shares the set with its first parent.
        self.required = parents[0].required if parents else set()

    def run(self, name, conclusion, suite=None, **details):
        """One more run of a check, beside any before it. `details` are its `log` and `summary`."""
        self._check_runs()
        self.added_runs.append(CheckRun(name, conclusion, suite or self.suite, **details))
        return self.added_runs[-1]

    def job(self, name):
        """The newest run of that name. Its `databaseId` is the job's id, and its `log` may be set."""
        return next(each for each in reversed(self._check_runs()) if each.name == name)

    def _check_runs(self):
        for name, conclusion in self.runs.items():
            if name not in self._named_runs:
                self._named_runs[name] = CheckRun(name, conclusion, self.suite)
            self._named_runs[name].conclusion = conclusion
        return sorted([*map(self._named_runs.get, self.runs), *self.added_runs], key=lambda each: each.databaseId)

    def ancestry(self):
        """Itself included, and each commit after its parents."""
        return list(dict.fromkeys([*(each for parent in self.parent_commits for each in parent.ancestry()), self]))

    def parents(self, _, **paging):
        return page(self.parent_commits, **paging)

    def statusCheckRollup(self, _):
        if self.error:
            raise self.error
        of_runs = {None: "PENDING", "SUCCESS": "SUCCESS", "NEUTRAL": "SUCCESS", "SKIPPED": "SUCCESS"}
        # As on GitHub, the state counts runs that newer ones have superseded.
        runs = self._check_runs()
        states = {*self.statuses.values(), *(of_runs.get(each.conclusion, "FAILURE") for each in runs)}
        nodes = [each.node(self.required) for each in runs]
        nodes += [status_node(*each, self.required) for each in self.statuses.items()]
        worst = (each for each in ("FAILURE", "ERROR", "PENDING", "EXPECTED", "SUCCESS") if each in states)
        return {"state": next(worst), "contexts": lambda _, **paging: page(nodes, **paging)} if states else None


class Repository:
    def __init__(self, name, site):
        self.nameWithOwner, self.site, self.base, self.pulls = name, site, Commit(), {}
        self.roles = {"author": "write", "reviewer": "write", "maintainer": "maintain", "admin": "admin"}
        self.roles |= {"triager": "triage", "visitor": "read"}
        self.needs_review = True
        self.by_ruleset = False
        self.viewerPermission, self.autoMergeAllowed, self.isArchived = "WRITE", True, False
        self.squashMergeAllowed = self.mergeCommitAllowed = self.rebaseMergeAllowed = True

    def require(self, *checks):
        self.base.required.update(checks)

    def open(self, **fields):
        number = len(self.pulls) + 1
        self.pulls[number] = PullRequest(self, number)
        vars(self.pulls[number]).update(fields)
        return self.pulls[number]

    def can_push(self, login):
        return self.roles.get(login) in ("write", "maintain", "admin")

    def pullRequest(self, _, number):
        if number not in self.pulls:
            raise failure("NOT_FOUND", f"Could not resolve to a PullRequest with the number of {number}.")
        return self.pulls[number]

    def object(self, _, oid):
        found = next(each for pull in self.pulls.values() for each in pull.head.ancestry() if each.oid == oid)
        return {"__typename": "Commit", "oid": oid, "statusCheckRollup": found.statusCheckRollup}


class PullRequest:
    """It begins an hour old, with one commit whose check has passed."""

    def __init__(self, repository, number):
        self.repository, self.number = repository, number
        self.url = f"{repository.site}/{repository.nameWithOwner}/pull/{number}"
        self.state, self.isDraft, self.mergeable, self.merge_state = "OPEN", False, "MERGEABLE", None
        self.author, self.autoMergeRequest, self.createdAt = actor("author"), None, stamp(timedelta(hours=1))
        self.head, self.reviews, self.said, self.force_pushes = repository.base, Connection(), [], []
        self.listed_commits, self.baseRefName, self.reviewThreads = slice(None), "main", Connection()
        self.push()

    def push(self, *merged, check="SUCCESS"):
        """With `check` false, no check has started."""
        self.head = Commit(self.head, *merged)
        self.head.runs = {} if check is False else {"tests": check}
        return self.head

    def merge_from_base(self):
        self.repository.base = Commit(self.repository.base)
        self.push(self.repository.base)

    def force_push(self):
        self.head = self.repository.base
        self.push()
        self.force_pushes.append({"__typename": "HeadRefForcePushedEvent", "createdAt": stamp()})

    def review(self, state, by="reviewer"):
        id = f"PRR_{next(_numbers)}"
        self.reviews.append(SimpleNamespace(id=id, state=state, by=by, submittedAt=stamp(), commit=self.head))
        return self.reviews[-1]

    def comment(self, body, by="reviewer", edited=False):
        times = {"createdAt": stamp(), "lastEditedAt": stamp() if edited else None}
        self.said.append(SimpleNamespace(id=f"IC_{next(_numbers)}", body=body, author=actor(by), reactions=[], **times))
        return self.said[-1]

    def headRefOid(self, _):
        return self.head.oid

    def baseRef(self, _):
        """The required checks are a branch protection rule's, or with `by_ruleset` a ruleset's."""
        names = sorted(self.repository.base.required)
        rule = {"__typename": "RequiredStatusChecksParameters", "requiredStatusChecks": [{"context": n} for n in names]}
        if self.repository.by_ruleset:
            return {"rules": Connection([{"parameters": None}, {"parameters": rule}])}
        return {"refUpdateRule": {"requiredStatusCheckContexts": names} if names else None, "rules": Connection()}

    def commits(self, _, **paging):
        in_base = set(self.repository.base.ancestry())
        own = [{"commit": each} for each in self.head.ancestry() if each not in in_base]
        return page(own[self.listed_commits], **paging)

    def comments(self, _, **paging):
        return page(self.said, **paging)

    def timelineItems(self, _, itemTypes, **paging):
        return page(self.force_pushes if "HEAD_REF_FORCE_PUSHED_EVENT" in itemTypes else [], **paging)

    def latestOpinionatedReviews(self, _, writersOnly, **paging):
        return page(self._opinions(writersOnly), **paging)

    def reviewDecision(self, _):
        states = {each.state for each in self._opinions(writers_only=True)}
        decision = next((each for each in ("CHANGES_REQUESTED", "APPROVED") if each in states), "REVIEW_REQUIRED")
        return decision if self.repository.needs_review else None

    def mergeStateStatus(self, info):
        if self.merge_state or self.mergeable != "MERGEABLE":
            return self.merge_state or {"CONFLICTING": "DIRTY", "UNKNOWN": "UNKNOWN"}[self.mergeable]
        return "CLEAN" if self.reviewDecision(info) in (None, "APPROVED") else "BLOCKED"

    def _opinions(self, writers_only):
        latest = {each.by: each for each in self.reviews if each.state not in ("COMMENTED", "PENDING")}
        return [each for by, each in latest.items() if self.repository.can_push(by) or not writers_only]
