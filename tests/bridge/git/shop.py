"""An owner's checkout with a remote, and a bridge's state beside it. Run as a program, it makes one call and ends."""

import os
import subprocess
import sys
from pathlib import Path

from loupe_inbox.bridge.jobs import Context, Job
from loupe_inbox.bridge.sessions.worktree import SessionWorktree
from loupe_inbox.bridge.state import State
from loupe_inbox.protocol.bridge import Order

SESSION = "3fa85f64-5717-4562-b3fc-2c963f66afa6"
PERSON = ("-c", "user.name=Ada", "-c", "user.email=ada@example.com", "-c", "protocol.file.allow=always")


def git(folder, *arguments, check=True):
    """As a person or an agent runs it."""
    plain = ("-c", "core.hooksPath=/dev/null", "-c", "commit.gpgSign=false", "-c", "gc.auto=0")
    done = subprocess.run(["git", "-C", folder, *PERSON, *plain, *arguments], capture_output=True)
    assert not (check and done.returncode), done.stderr
    return os.fsdecode(done.stdout).strip()


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def commit(folder, files, message="A change"):
    write(folder, files)
    git(folder, "add", "--", *files)
    git(folder, "commit", "-m", message, "--", *files)
    return git(folder, "rev-parse", "HEAD")


def files_in(folder):
    found = (each for each in folder.rglob("*") if each.is_file() and ".git" not in each.relative_to(folder).parts)
    return {str(each.relative_to(folder)): each.read_text() for each in found}


def context_in(folder):
    folder.mkdir(exist_ok=True)
    return Context("http://127.0.0.1:1", "token", None, State(folder), dict(os.environ))


def job_in(context):
    return Job(Order(work_id="work-1", kind="stage", project_id="7", project="Shop"), context, lambda: None)


class Shop:
    def __init__(self, top):
        self.top, self.checkout, self.remote = top, top / "my shop", top / "the remote.git"
        self.context = context_in(top / "bridge")
        self._owners = None

    def job(self):
        return job_in(self.context)

    def plan(self, session_id=SESSION, **given):
        self._owners = self._owners or self.what_is_the_owners()
        defaults = {"folder": self.checkout, "entry": "implement", "card_number": "12", "base": None, "copy": []}
        return SessionWorktree.plan(self.context, session_id, **defaults | given)

    def open(self, session_id=SESSION, **given):
        worktree = self.plan(session_id, **given)
        assert worktree.open(self.job())
        return worktree

    def restart(self):
        self.context.state.close()
        self.context = context_in(self.top / "bridge")
        return SessionWorktree.of(self.context, SESSION)

    def news(self, field):
        return [
            found for each in self.context.state.news.next_part(SESSION) if (found := getattr(each, field)) is not None
        ]

    def show(self, commit, path):
        return git(self.checkout, "show", f"{commit}:{path}")

    def names_in(self, commit):
        return set(git(self.checkout, "ls-tree", "-r", "-z", "--name-only", commit).split("\0")[:-1])

    def push_from_elsewhere(self, files):
        if not (other := self.top / "other").exists():
            git(self.top, "clone", self.remote, other)
        pushed = commit(other, files)
        git(other, "push")
        return pushed

    def what_is_the_owners(self):
        """Their files, index, config, branches and stash, and the like for their other worktrees."""
        data = self.checkout / ".git"
        paths = [data / name for name in ("index", "HEAD", "config", "FETCH_HEAD", "refs/stash", "info/exclude")]
        paths += [each for each in data.glob("refs/heads/*") if each.name != "loupe"]
        paths += [each for each in data.glob("worktrees/*/*") if not each.parent.name.startswith("loupe-")]
        return files_in(self.checkout) | {str(each): each.read_bytes() for each in paths if each.is_file()}

    def check_the_owners(self):
        assert self._owners in (None, self.what_is_the_owners())

    def owner_runs(self, *arguments):
        self.check_the_owners()
        git(self.checkout, *arguments)
        self._owners = self._owners and self.what_is_the_owners()


CALLS = {
    "open": lambda worktree, job: worktree.open(job),
    "checkpoint": lambda worktree, job: worktree.checkpoint("Cut short", "run", "work-1"),
    "roll_back": lambda worktree, job: worktree.roll_back(job, 1),
    "remove": lambda worktree, job: worktree.remove(),
}


def let_be_killed(own):
    os.environ["BRIDGE_PID"] = own.environment["BRIDGE_PID"] = str(os.getpid())
    if writes := int(os.environ.get("KILL_AFTER_WRITE", 0)):
        # The statement's own commit comes after the trace, so the kill is sent at the next one.
        seen = []

        def count(statement):
            if len(seen) == writes:
                os.kill(os.getpid(), 9)
            if not statement.startswith("SELECT"):
                seen.append(statement)

        own.state._database.set_trace_callback(count)


if __name__ == "__main__":
    let_be_killed(own := context_in(Path(sys.argv[1])))
    CALLS[sys.argv[2]](SessionWorktree.of(own, SESSION), job_in(own))
