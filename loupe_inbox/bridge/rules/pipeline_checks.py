"""What `bridge check` says of a project's pipelines, on this machine. It fetches nothing, and changes nothing."""

from collections.abc import Collection, Iterator
from pathlib import Path
from uuid import uuid4

from loupe_inbox.bridge.git import Git, GitError, base, commits, output, remotes
from loupe_inbox.bridge.rules.schema import Project
from loupe_inbox.bridge.rules.worktree_checks import Remark
from loupe_inbox.tool_calls import repository

SECONDS = 30

_NO_PROMPT = "The bridge can't answer a prompt, so use an SSH agent or a credential helper."


def of_project(project: Project, folder: Path, deliveries: Collection[str]) -> Iterator[Remark]:
    if not project.worktrees:
        yield Remark("dir", "This project has no `worktrees: true`, so its workers run without their pipeline.")
    elif repository.root(str(folder)) is None:
        yield Remark("dir", f"A pipeline needs a git repository. Run `git init` in {folder}.", is_failure=True)
    else:
        for delivery, check in (("local", _local), ("pull-request", _remote)):
            try:
                yield from check(Git.at(folder), project) if delivery in deliveries else ()
            except GitError as error:
                yield Remark("dir", str(error), is_failure=True)
        if not output(str(folder), "ls-files", "--", ":(top,glob)**/.gitignore"):
            problem = "The repository has no .gitignore, so what tests build, such as __pycache__, would be merged."
            yield Remark("dir", f"{problem} Commit one.")


def _local(git: Git, project: Project) -> Iterator[Remark]:
    if found := base.local_branch(git, project.base):
        yield Remark("base", f"Merges into your {found.name}", is_fine=True)
    else:
        problem = f"`deliver: local` merges into a branch of your own, and {project.base or 'the default one'} is none."
        yield Remark("base", f"{problem} Make that branch, or name another in `base`.", is_failure=True)


def _remote(git: Git, project: Project) -> Iterator[Remark]:
    to = remotes.destination(git, project.base, project.fork)
    ref = f"refs/heads/{to.branch}" if to.branch else "HEAD"
    try:
        listed = git.run("ls-remote", "--", to.remote, ref, seconds=SECONDS)
    except GitError as error:
        yield Remark("dir", f"{to.remote} can't be read. {error} {_NO_PROMPT}", is_failure=True)
        return
    if ref not in listed.split():
        lacking = f"branch named {to.branch}" if to.branch else "default branch"
        problem = f"{to.remote} has no {lacking} to open pull requests against."
        yield Remark("base", f"{problem} Push it, or name another in `base`.", is_failure=True)
    if project.fork and not to.fork:
        problem = "This is no remote's name, and no address that ends in owner/name."
        yield Remark("fork", f"{problem} Write one such as git@github.com:me/shop.git.", is_failure=True)
    else:
        yield _push(git, project, to)


def _push(git: Git, project: Project, to: remotes.Destination) -> Remark:
    """A dry run signs in as a push does, and sends nothing. So it meets no hook and no rule about branches."""
    key, name = ("fork", f"the fork {to.fork}") if project.fork else ("dir", to.remote)
    if (commit := commits.find(git, "HEAD")) is None:
        return Remark(key, f"A push to {name} was not tried, since the checkout has no commit.")
    options = ("--dry-run", *remotes.PUSH_OPTIONS)
    try:
        git.run("push", *options, "--", to.push_target, f"{commit}:refs/heads/loupe/{uuid4().hex}", seconds=SECONDS)
    except GitError as error:
        fix = "Give its whole git address, and get push access." if project.fork else "Get push access, or set `fork`."
        return Remark(key, f"A push to {name} would fail. {error} {fix} {_NO_PROMPT}", is_failure=True)
    return Remark(key, f"Reads {to.remote}, and may push to {name}", is_fine=True)
