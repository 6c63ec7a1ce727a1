"""A bare git repository behind the stand-in GitHub. What git says about a pair of commits is asked only once."""

import os
import subprocess
from functools import cache
from itertools import count
from pathlib import Path

_ENVIRONMENT = {"PATH": os.environ["PATH"], "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
_ENVIRONMENT |= {f"GIT_{who}_NAME": "GitHub" for who in ("AUTHOR", "COMMITTER")}
_ENVIRONMENT |= {f"GIT_{who}_EMAIL": "noreply@github.example" for who in ("AUTHOR", "COMMITTER")}
_seconds = count(1_700_000_000)


class Bare:
    def __init__(self, path):
        self.path = Path(path)
        self.between, self.merged_tree = cache(self._between), cache(self._merged_tree)
        if not (self.path / "HEAD").exists():
            self.path.mkdir(parents=True, exist_ok=True)
            self.run("init", "--bare", "--template=", "--initial-branch=main")

    def run(self, *arguments, stdin="", may_fail=False):
        """What git printed, or None if it may fail and did."""
        command = ["git", "-c", "maintenance.auto=false", f"--git-dir={self.path}", *map(str, arguments)]
        done = subprocess.run(command, input=stdin, env=_ENVIRONMENT, capture_output=True, encoding="utf-8")
        assert done.returncode == 0 or (may_fail and done.returncode == 1), done.stderr
        return None if done.returncode else done.stdout

    def tip(self, branch):
        """None if there is no such branch. Every call asks, so a loose ref is read without starting git."""
        try:
            return (self.path / "refs/heads" / branch).read_text().strip()
        except OSError:
            found = self.run("rev-parse", "--verify", "--quiet", f"refs/heads/{branch}", may_fail=True)
            return found and found.strip()

    def commit(self, branch, parent, files, message, by):
        """A file whose text is None is deleted."""
        lines = [f"commit refs/heads/{branch}", f"committer {by} <{by}@example.com> {next(_seconds)} +0000"]
        lines += [_data(message), *([f"from {parent}"] if parent else [])]
        lines += [f"D {at}" if text is None else f"M 644 inline {at}\n{_data(text)}" for at, text in files.items()]
        self.run("fast-import", "--quiet", "--force", stdin="\n".join(lines) + "\n")
        return self.tip(branch)

    def move(self, branch, old, new):
        """False if a push came first."""
        return self.tip(branch) == old and self.run("update-ref", f"refs/heads/{branch}", new, old) is not None

    def merge(self, base, head, method, message):
        """The commit that the base branch would move to, or None after a conflict."""
        if method == "REBASE":
            return self._rebase(base, head)
        tree = self.merged_tree(base, head)
        return tree and self._commit_tree(tree, message, base, *([head] if method == "MERGE" else []))

    def _rebase(self, base, head):
        for oid, *parents in self.between(base, head):
            if len(parents) == 1:
                # A cherry-pick is a merge whose common ancestor is the commit's parent.
                tree = self.merged_tree(self._commit_tree(f"{base}^{{tree}}", "Onto", *parents), oid)
                if not tree:
                    return None
                base = self._commit_tree(tree, self.run("log", "-1", "--format=%B", oid), base)
        return base

    def _commit_tree(self, tree, message, *parents):
        return self.run("commit-tree", tree, *(f"-p{each}" for each in parents), stdin=message).strip()

    def _between(self, base, head):
        """Each commit that `head` has and `base` lacks, with its parents, oldest first."""
        listed = self.run("rev-list", "--reverse", "--topo-order", "--parents", f"{base}..{head}")
        return [line.split() for line in listed.splitlines()]

    def _merged_tree(self, base, head):
        tree = self.run("merge-tree", "--write-tree", base, head, may_fail=True)
        return tree and tree.strip()


def _data(text):
    return f"data {len(text.encode())}\n{text}"
