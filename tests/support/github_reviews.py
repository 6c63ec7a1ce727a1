"""What people say on a hosted pull request. A name in camel case is a field of GitHub's schema."""

from itertools import count

from support.github_objects import Connection, actor, stamp

_numbers = count(1)


class Said:
    """A comment, or a review. `by` is a login, which ends in `[bot]` for a bot, or None for a deleted account."""

    def __init__(self, pull, body, by, **fields):
        self.pull, self.id, self.body, self.by, self.author = pull, f"C_{next(_numbers)}", body, by, actor(by)
        self.createdAt, self.lastEditedAt, self.isMinimized, self.reactions = stamp(), None, False, []
        vars(self).update(fields)

    def viewerDidAuthor(self, _):
        return self.by == self.pull.repository.github.viewer

    def authorCanPushToRepository(self, _):
        return self.pull.repository.can_push(self.by)


class Thread:
    __typename = "PullRequestReviewThread"

    def __init__(self, pull, path, line):
        self.pull, self.id, self.path, self.line, self.originalLine = pull, f"T_{next(_numbers)}", path, line, line
        self.isResolved, self.comments = False, Connection()

    def reply(self, body, by="reviewer", *, pending=False):
        """As on GitHub, a comment on the diff comes in a review, which has no text of its own."""
        with self.pull.lock:
            self.pull.review("PENDING" if pending else "COMMENTED", by)
            self.comments.append(Said(self.pull, body, by, state="PENDING" if pending else "SUBMITTED"))
            return self.comments[-1]

    def resolve(self):
        self.isResolved = True
        self.pull.repository.settle()
