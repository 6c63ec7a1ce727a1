"""A repository of the stand-in GitHub that is a real bare one. A name in camel case is a field of GitHub's schema."""

from functools import cached_property
from types import SimpleNamespace

from support.github_git import Bare
from support.github_objects import Commit, Repository, failure, page
from support.github_pulls import HostedPullRequest, locked

METHODS = {"SQUASH": "squashMergeAllowed", "MERGE": "mergeCommitAllowed", "REBASE": "rebaseMergeAllowed"}


class HostedCommit(Commit):
    def __init__(self, repository, oid):
        super().__init__()
        self.git, self.oid, self.required = repository.git, oid, repository.required

    @cached_property
    def _parents(self):
        return [{"oid": each} for each in self.git.run("rev-parse", f"{self.oid}^@").split()]

    def parents(self, _, **paging):
        return page(self._parents, **paging)


class HostedRepository(Repository):
    """Git reaches it at `path`. It begins with no protection, and with no checks until `ci` names some.

    `ci` gives the conclusion of each check on every new head, or None for one that keeps running.
    """

    def __init__(self, github, name, folder):
        super().__init__(name, github.url)
        self.github, self.lock, self.id = github, github.lock, f"R_{name}"
        self.git = Bare(f"{folder}/{name}.git")
        self.path, self.required, self.ci, self._commits = self.git.path, self.base.required, {}, {}
        self.viewerDefaultMergeMethod, self.deleteBranchOnMerge, self.rulesets = "MERGE", False, []
        self.protect()

    def protect(self, *, reviews=0, checks=(), up_to_date=False, linear=False, conversations=False):
        """The rules for merging into any branch. They replace those before, and don't hold back a push."""
        self.rules = SimpleNamespace(reviews=reviews, up_to_date=up_to_date, linear=linear, conversations=conversations)
        self.needs_review = reviews > 0
        self.required.clear()
        self.required.update(checks)
        self.settle()

    @locked
    def commit(self, files, branch="main", *, by="maintainer", message="Change some files"):
        """A person pushes a commit. A new branch starts from main. Returns the commit's id."""
        return self.git.commit(branch, self.tip(branch) or self.tip(), files, message, by)

    def tip(self, branch="main"):
        return self.git.tip(branch)

    def read(self, path, branch="main"):
        return self.git.run("show", f"{branch}:{path}")

    def history(self, branch="main"):
        """The subjects of the commits along first parents, newest first."""
        return self.git.run("log", "--first-parent", "--format=%s", branch).splitlines()

    @locked
    def open(self, branch, *, source=None, base="main", title="A change", body="", draft=False, by="author"):
        """`source` is the fork that has the branch."""
        source = source or self
        if not (source.tip(branch) and self.tip(base)):
            raise failure("UNPROCESSABLE", f"Head sha can't be blank, No commits between {base} and {branch}")
        for each in self.pulls.values():
            if (each.state, each.headRepository, each.headRefName, each.baseRefName) == ("OPEN", source, branch, base):
                owner = source.nameWithOwner.partition("/")[0]
                raise failure("UNPROCESSABLE", f"A pull request already exists for {owner}:{branch}.")
        pull = HostedPullRequest(self, len(self.pulls) + 1, source, branch, base, by)
        if not pull.own_commits():
            raise failure("UNPROCESSABLE", f"No commits between {base} and {branch}")
        pull.title, pull.body, pull.isDraft = title, body, draft
        self.pulls[pull.number] = pull
        return pull

    def settle(self):
        """Do what GitHub does by itself after a push or a change of state."""
        with self.lock:
            for pull in self.pulls.values():
                pull.settle()

    def commit_object(self, oid):
        if oid not in self._commits:
            self._commits[oid] = HostedCommit(self, oid)
        return self._commits[oid]

    def can_push(self, login):
        if login == self.github.viewer:
            return self.viewerPermission in ("WRITE", "MAINTAIN", "ADMIN")
        return super().can_push(login)

    def is_admin(self, login):
        return (self.viewerPermission if login == self.github.viewer else self.roles.get(login, "")).lower() == "admin"

    def allows(self, method):
        allowed = getattr(self, METHODS[method])
        kinds = {rule["type"] for rule in self.rulesets}
        limits = [(rule.get("parameters") or {}).get("allowedMergeMethods", METHODS) for rule in self.rulesets]
        is_linear = self.rules.linear or "REQUIRED_LINEAR_HISTORY" in kinds
        return allowed and all(method in each for each in limits) and not (is_linear and method == "MERGE")

    def ref(self, _, qualifiedName):
        name = qualifiedName.removeprefix("refs/heads/")
        rule = {"requiresLinearHistory": self.rules.linear} if any(vars(self.rules).values()) or self.required else None
        rule = rule and rule | {"requiredStatusCheckContexts": sorted(self.required)}
        found = {"name": name, "refUpdateRule": rule, "rules": lambda _, first, **__: page(self.rulesets, first)}
        return found if self.tip(name) else None

    def pullRequests(self, _, headRefName, orderBy, **paging):
        found = [each for each in self.pulls.values() if each.headRefName == headRefName]
        return page(found if orderBy["direction"] == "ASC" else found[::-1], **paging)

    def object(self, _, oid):
        return {"__typename": "Commit", "oid": oid, "statusCheckRollup": self.commit_object(oid).statusCheckRollup}
