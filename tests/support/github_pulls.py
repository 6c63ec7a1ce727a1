"""A pull request whose head, conflicts and merge are git's own. A name in camel case is a field of GitHub's schema.

The methods with plain names are what people do. Those that GitHub would refuse raise its error.
"""

from functools import wraps

from support.github_objects import Connection, PullRequest, actor, failure, page, stamp
from support.github_reviews import Said, Thread

PASSING = ("SUCCESS", "NEUTRAL", "SKIPPED")


def locked(method):
    """One thing happens at a time, and GitHub has caught up before and after it."""

    @wraps(method)
    def run(self, *arguments, **options):
        with self.lock:
            self.github.settle()
            result = method(self, *arguments, **options)
            self.github.settle()
            return result

    return run


class HostedPullRequest(PullRequest):
    """While `is_unknown` is set, GitHub has not yet worked out whether it can be merged."""

    __typename = "PullRequest"

    def __init__(self, repository, number, source, branch, base, by):
        self.repository, self.github, self.lock, self.git = (
            repository,
            repository.github,
            repository.lock,
            repository.git,
        )
        self.number, self.id = number, f"PR_{repository.nameWithOwner}#{number}"
        self.url = f"{repository.site}/{repository.nameWithOwner}/pull/{number}"
        self.headRepository, self.headRefName, self.baseRefName = source, branch, base
        self.state, self.isDraft, self.is_unknown, self.autoMergeRequest = "OPEN", False, False, None
        self.by, self.author, self.createdAt = by, actor(by), stamp()
        self.reviews, self.reviewThreads, self.said, self.force_pushes = Connection(), Connection(), [], []
        self.listed_commits, self.merged_as, self.merged_by = slice(None), None, None
        self._head, self._base = None, repository.tip(base)
        self._follow(source.tip(branch))

    @property
    def head(self):
        with self.lock:
            self.settle()
            return self._head

    @locked
    def push(self, files, by="reviewer"):
        """Returns the commit's id."""
        if not self.repository.can_push(by):
            self.autoMergeRequest = None
        return self.headRepository.commit(files, self.headRefName, by=by)

    @locked
    def check(self, name="tests", conclusion="SUCCESS", **details):
        """Ends the check that runs on the head, or adds a run. `details` are its `log` and `summary`."""
        running = [each for each in self._head.added_runs if each.name == name and not each.conclusion]
        run = running[-1] if running else self._head.run(name, None)
        vars(run).update(details, conclusion=conclusion)
        return run

    @locked
    def review(self, state, by="reviewer", body=""):
        submitted = None if state == "PENDING" else stamp()
        self.reviews.append(Said(self, body, by, state=state, submittedAt=submitted, commit=self._head))
        return self.reviews[-1]

    def comment(self, body, by="reviewer", edited=False):
        self.said.append(Said(self, body, by, lastEditedAt=stamp() if edited else None))
        return self.said[-1]

    def comment_on_line(self, body, path="README.md", line=1, by="reviewer", *, pending=False):
        """Returns the new thread."""
        with self.lock:
            self.reviewThreads.append(thread := Thread(self, path, line))
            thread.reply(body, by, pending=pending)
            return thread

    @locked
    def merge(self, method="SQUASH", by="maintainer"):
        self._merge(method, by)

    @locked
    def close(self):
        self.state, self.autoMergeRequest = "CLOSED", None

    def settle(self):
        if self.state != "OPEN":
            return
        head, base = self.headRepository.tip(self.headRefName), self.repository.tip(self.baseRefName)
        if not (head and base):
            self.state, self.autoMergeRequest = "CLOSED", None
            return
        before, self._base = self._base, base
        if head != self._head.oid:
            self._follow(head)
        if base != before and not self.own_commits():
            self.state, self.autoMergeRequest, self._base = "MERGED", None, before
        elif self.autoMergeRequest and not self.is_unknown and not self.obstacle(self.autoMergeRequest["mergeMethod"]):
            self._merge(self.autoMergeRequest["mergeMethod"], "auto-merge")

    def own_commits(self):
        return [oid for oid, *_ in self.git.between(self._base, self._head.oid)]

    def obstacle(self, method, by=None):
        """Why GitHub would not merge it, if it would not. By default, branch protection doesn't hold for an admin."""
        if self.state != "OPEN" or self._has_conflict():
            return "Pull Request is not mergeable"
        if self.isDraft:
            return "Pull Request is still a draft"
        if not self.repository.allows(method):
            kind = {"MERGE": "Merge commits", "SQUASH": "Squash merges", "REBASE": "Rebase merges"}[method]
            return f"{kind} are not allowed on this repository."
        if self.repository.is_admin(by):
            return None
        return "Head branch is out of date." if self._is_behind() else self._unmet_rule()

    def headRefOid(self, _):
        return self._head.oid

    def baseRef(self, info):
        return self.repository.ref(info, self.baseRefName)

    def commits(self, _, **paging):
        own = [{"commit": self.repository.commit_object(oid)} for oid in self.own_commits()]
        return page(own[self.listed_commits], **paging)

    def mergeable(self, _):
        if self.is_unknown or self.state == "MERGED":
            return "UNKNOWN"
        return "CONFLICTING" if self._has_conflict() else "MERGEABLE"

    def mergeStateStatus(self, info):
        if status := {"UNKNOWN": "UNKNOWN", "CONFLICTING": "DIRTY"}.get(self.mergeable(info)):
            return status
        if self._is_behind() or self._unmet_rule():
            return "BEHIND" if self._is_behind() else "BLOCKED"
        return "CLEAN" if all(each in PASSING for each in self._conclusions().values()) else "UNSTABLE"

    def reviewDecision(self, _):
        states = [each.state for each in self._opinions(writers_only=True)]
        if not (needed := self.repository.rules.reviews):
            return None
        if "CHANGES_REQUESTED" in states:
            return "CHANGES_REQUESTED"
        return "APPROVED" if states.count("APPROVED") >= needed else "REVIEW_REQUIRED"

    def _follow(self, oid):
        if self.headRepository is self.repository:
            self.git.run("update-ref", f"refs/pull/{self.number}/head", oid)
        else:
            self.git.run("fetch", "--quiet", self.headRepository.path, f"+{oid}:refs/pull/{self.number}/head")
        if self._head and self.git.between(oid, self._head.oid):
            self.force_pushes.append({"__typename": "HeadRefForcePushedEvent", "createdAt": stamp()})
        self._head = self.repository.commit_object(oid)
        for name, conclusion in self.repository.ci.items():
            self._head.run(name, conclusion)

    def _merge(self, method, by):
        if obstacle := self.obstacle(method, by):
            raise failure("UNPROCESSABLE", obstacle)
        title = f"Merge pull request #{self.number}" if method == "MERGE" else f"{self.title} (#{self.number})"
        if not (merged := self.git.merge(self._base, self._head.oid, method, title)):
            raise failure("UNPROCESSABLE", "This branch can't be rebased")
        if not self.git.move(self.baseRefName, self._base, merged):
            raise failure("UNPROCESSABLE", "Base branch was modified. Review and try the merge again.")
        # GitHub goes on showing the request for auto-merge.
        self.state, self.merged_as, self.merged_by = "MERGED", method, by
        if self.repository.deleteBranchOnMerge and self.headRepository is self.repository:
            self.git.run("update-ref", "-d", f"refs/heads/{self.headRefName}")

    def _has_conflict(self):
        return bool(self.git.between(self._head.oid, self._base)) and not self.git.merged_tree(
            self._base, self._head.oid
        )

    def _is_behind(self):
        return self.repository.rules.up_to_date and bool(self.git.between(self._head.oid, self._base))

    def _unmet_rule(self):
        conclusions = self._conclusions()
        for name in sorted(self.repository.required):
            if conclusions.get(name) not in PASSING:
                how = "expected" if name not in conclusions else "failing" if conclusions[name] else "in progress"
                return f'Required status check "{name}" is {how}.'
        if self.reviewDecision(None) not in (None, "APPROVED"):
            return (
                f"At least {self.repository.rules.reviews} approving review is required by reviewers with write access."
            )
        if self.repository.rules.conversations and not all(each.isResolved for each in self.reviewThreads):
            return "All comments must be resolved."
        return None

    def _conclusions(self):
        return self._head.statuses | self._head.runs | {each.name: each.conclusion for each in self._head.added_runs}
