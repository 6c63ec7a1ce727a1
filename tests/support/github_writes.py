"""The mutations of the stand-in GitHub. Each method in camel case is one, and takes its `input`."""

from contextlib import suppress
from functools import partial
from socket import SHUT_RDWR
from types import SimpleNamespace

from flask import request
from graphql import GraphQLError

from support.github_objects import failure, stamp


class Mutations:
    def __init__(self, github):
        self.github, self.made, self.refused, self.hooks, self.losses = github, [], [], [], []

    def fields(self):
        names = [name for name in vars(Mutations) if name != name.lower()]
        return {name: partial(self._write, name) for name in names}

    def _write(self, name, _, input):
        write = SimpleNamespace(name=name, input=input)
        try:
            if hook := _take(self.hooks, name):
                hook.act()
                self.github.settle()
            result = getattr(self, name)(**input)
        except GraphQLError as refusal:
            self.refused.append(SimpleNamespace(**vars(write), message=refusal.message))
            raise
        self.made.append(write)
        self.github.settle()
        if _take(self.losses, name):
            with suppress(OSError):
                request.environ["werkzeug.socket"].shutdown(SHUT_RDWR)
        return result or {}

    def addReaction(self, subjectId, content):
        pulls = [pull for repository in self.github.repositories.values() for pull in repository.pulls.values()]
        for comment in (each for pull in pulls for each in pull.said if each.id == subjectId):
            comment.reactions.append(content)
            return {"reaction": {"content": content}}
        raise failure("NOT_FOUND", f"Could not resolve to a node with the global id of '{subjectId}'.")

    def createPullRequest(self, repositoryId, baseRefName, headRefName, title, draft, body="", **options):
        repository = _writable(self.github.node(None, repositoryId))
        owner, _, branch = headRefName.rpartition(":")
        if source := options.get("headRepositoryId"):
            source = self.github.node(None, source)
        elif owner:
            source = self.github.repositories.get(f"{owner}/{repository.nameWithOwner.partition('/')[2]}".lower())
        if not (source or repository).can_push(self.github.viewer):
            raise failure("UNPROCESSABLE", "must be a collaborator")
        if not title.strip() or len(title) > 256:
            raise failure(
                "UNPROCESSABLE", "Title is too long (maximum is 256 characters)" if title else "Title can't be blank"
            )
        given = {"base": baseRefName, "title": title, "body": body and _checked(body), "draft": draft}
        return {"pullRequest": repository.open(branch, source=source, **given, by=self.github.viewer)}

    def addComment(self, subjectId, body):
        self._pull(subjectId).comment(_checked(body), self.github.viewer)

    def addPullRequestReviewThreadReply(self, pullRequestReviewThreadId, body):
        thread = self.github.node(None, pullRequestReviewThreadId)
        _writable(thread.pull.repository)
        thread.reply(_checked(body), self.github.viewer)

    def resolveReviewThread(self, threadId):
        thread = self.github.node(None, threadId)
        self._pull(thread.pull.id, "ResolveReviewThread", or_author=True)
        thread.resolve()

    def markPullRequestReadyForReview(self, pullRequestId):
        self._pull(pullRequestId, "MarkPullRequestReadyForReview", or_author=True).isDraft = False

    def mergePullRequest(self, pullRequestId, mergeMethod, expectedHeadOid=None):
        _at(self._pull(pullRequestId, "MergePullRequest"), expectedHeadOid).merge(mergeMethod, self.github.viewer)

    def enablePullRequestAutoMerge(self, pullRequestId, mergeMethod, expectedHeadOid=None, **_):
        pull = _at(self._pull(pullRequestId, "EnablePullRequestAutoMerge"), expectedHeadOid)
        status = pull.mergeStateStatus(None)
        refusals = {
            "Auto merge is not allowed for this repository": not pull.repository.autoMergeAllowed,
            "Pull request is closed": pull.state != "OPEN",
            "Pull request is a draft": pull.isDraft,
            f"Merge method {mergeMethod.lower()} is not allowed on this repository": not pull.repository.allows(
                mergeMethod
            ),
            f"Pull request is in {status.lower()} status": status in ("CLEAN", "UNSTABLE"),
        }
        for reason in filter(refusals.get, refusals):
            raise failure("UNPROCESSABLE", f"Pull request {reason}")
        pull.autoMergeRequest = {"enabledAt": stamp(), "mergeMethod": mergeMethod}

    def disablePullRequestAutoMerge(self, pullRequestId, **_):
        pull = self._pull(pullRequestId, "DisablePullRequestAutoMerge", or_author=True)
        if not pull.autoMergeRequest or pull.state != "OPEN":
            raise failure("UNPROCESSABLE", "Can't disable auto-merge for this pull request.")
        pull.autoMergeRequest = None

    def _pull(self, id, needs_push_for=None, *, or_author=False):
        pull, viewer = self.github.node(None, id), self.github.viewer
        if needs_push_for and not (pull.repository.can_push(viewer) or (or_author and pull.by == viewer)):
            raise failure("FORBIDDEN", f"{viewer} does not have the correct permissions to execute `{needs_push_for}`")
        _writable(pull.repository)
        return pull


def _take(waiting, name):
    found = next((each for each in waiting if each.name in (None, name)), None)
    if found:
        waiting.remove(found)
    return found


def _writable(repository):
    if repository.isArchived:
        raise failure("FORBIDDEN", "Repository was archived so is read-only")
    return repository


def _checked(body):
    if not body.strip():
        raise failure("UNPROCESSABLE", "Body can't be blank")
    if len(body) > 65536:
        raise failure("UNPROCESSABLE", "Body is too long (maximum is 65536 characters)")
    return body


def _at(pull, expected):
    if expected not in (None, pull.head.oid):
        raise failure("UNPROCESSABLE", "Head branch was modified. Review and try the merge again.")
    return pull
