"""The rule file that `bridge init` writes."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from loupe_inbox.bridge import known_agents
from loupe_inbox.bridge.git import Git, GitError, copies
from loupe_inbox.bridge.known_agents import KnownAgent
from loupe_inbox.bridge.rules.rule_file import RuleError, RuleFile, parse
from loupe_inbox.protocol.errors import InboxError

_PLAIN = re.compile(r"(~?/)?\w[\w./-]*", re.ASCII)
_HEADING = """\
# What the bridge may run on this machine. The server only names an entry of `work`.
# After an edit, run `loupe-inbox bridge check`, and `loupe-inbox bridge reload` if it is running.
"""
_WORKTREES = """\
    worktrees: true  # A worktree and a branch for each session.
    {mark}copy: [.env]  # Ignored files that a new worktree needs.
"""
_WORKERS = "maxWorkers: 5  # Workers at once.\n"
_PERMISSIONS = "  # With `permissions: inbox`, what an agent would ask you goes through the policy to the inbox.\n"
_WORK = """\
work:
  # The board starts it with request_work(..., kind="implement"). The agent also gets the card's text.
  implement:
{account}\
    prompt: |
      Do what card {{cardNumber}} asks, following this repository's conventions.
      Run the tests that cover your change. Don't push.
    # budget: {{time: 2h, cost: 10}}  # For each session. The cost is in US dollars.
    # steps:
    #   setup: [[npm, ci]]  # What a new worktree needs before the agent starts.
    #   verify: [[npm, test]]  # What the pipeline runs after the agent. A failure goes back to it.
    # pipeline: {{merge: when-green-and-approved}}  # Merges once you have approved the diff.
"""


class Project(NamedTuple):
    id: str
    name: str
    folder: Path


def create(path: Path, project: Project, agents: list[KnownAgent]) -> None:
    """Raises `InboxError`, having changed nothing, if anything is at `path` already."""
    text = _whole(project, agents)
    try:
        parse(text.encode(), path)
    except RuleError as error:
        problem = f"A rule file can't name the project {_scalar(project.id)} in {_scalar(str(project.folder))}"
        raise InboxError("invalid", f"{problem}, so none was written. {error}") from None
    try:
        with suppress(FileExistsError):
            path.parent.mkdir(mode=0o700, parents=True)
        _write_new(path, text)
    except FileExistsError:
        advice = _what_to_add(path, project, agents)
        raise InboxError("conflict", f"{path} already exists, and was left as it is. {advice}") from None
    except OSError as error:
        advice = "Name another file with --rules."
        raise InboxError("bad-request", f"{path} can't be written: {error.strerror}. {advice}") from None


def _write_new(path: Path, text: str) -> None:
    # O_EXCL also refuses a link, even one that leads nowhere.
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    try:
        with open(descriptor, "wb") as file:
            file.write(text.encode())
    except BaseException:
        path.unlink()
        raise


def _whole(project: Project, agents: list[KnownAgent]) -> str:
    first, *others = agents
    accounts = {"default": first} | {agent.program: agent for agent in others}
    choice = f"    # account: {others[0].program}  # Without this key, an entry uses `default`.\n" if others else ""
    work = _WORK.format(account=choice)
    return "\n".join([_HEADING, _projects(project), _accounts(accounts, _PERMISSIONS), _WORKERS, work])


def _what_to_add(path: Path, project: Project, agents: list[KnownAgent]) -> str:
    try:
        existing = RuleFile(path)
    except RuleError:
        problem = "It can't be loaded, and `loupe-inbox bridge check` says why."
        return f"{problem} A new one would hold:\n\n{_whole(project, agents)}"
    rules = existing.rules
    accounts = {} if "default" in rules.accounts else {"default": agents[0]}
    used = [*map(known_agents.of, rules.accounts.values()), *accounts.values()]
    accounts |= {each.program: each for each in agents if each not in used and each.program not in rules.accounts}
    missing = [
        "" if project.id in rules.projects else _projects(project),
        _accounts(accounts) if accounts else "",
        "" if "implement" in rules.work else _WORK.format(account=""),
    ]
    advice = []
    if (folder := existing.folder(project.id)) not in (None, project.folder):
        advice += [f"Its project {_scalar(project.id)} is in {folder}. To move it here, write `dir: {_dir(project)}`."]
    if any(missing):
        advice += [f"Add these lines, each under its key if the file has that already:\n\n{''.join(missing)}"]
    return " ".join(advice) or "It has this project and these agents, so there is nothing to add."


def _projects(project: Project) -> str:
    heading = f"projects:\n  {_scalar(project.id)}:  # {_printable(project.name)}\n"
    worktrees = _WORKTREES.format(mark="" if _has_ignored_env(project.folder) else "# ")
    return f"{heading}    dir: {_dir(project)}\n{worktrees}"


def _has_ignored_env(folder: Path) -> bool:
    with suppress(GitError):
        return os.path.isfile(folder / ".env") and bool(copies.ignored(Git.at(folder), [".env"]))
    return False


def _dir(project: Project) -> str:
    home = Path(os.path.realpath(os.path.expanduser("~")))
    return _scalar(f"~/{project.folder.relative_to(home)}" if home in project.folder.parents else str(project.folder))


def _accounts(accounts: dict[str, KnownAgent], comment: str = "") -> str:
    return f"accounts:\n{comment}" + "".join(f"  {name}: {agent.account}\n" for name, agent in accounts.items())


def _scalar(text: str) -> str:
    if _PLAIN.fullmatch(text):
        return text
    return '"' + _printable(text.replace("\\", "\\\\").replace('"', '\\"')) + '"'


def _printable(text: str) -> str:
    """On one line. YAML reads Python's escapes alike."""
    return "".join(each if each.isprintable() else each.encode("unicode_escape").decode() for each in text)
