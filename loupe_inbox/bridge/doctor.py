"""The checks of `loupe-inbox bridge check`: the rule file, folders, programs and login. Nothing is started."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from loupe_inbox.bridge import harnesses, server_api
from loupe_inbox.bridge.rules.rule_file import RuleError, RuleFile
from loupe_inbox.bridge.rules.schema import AcpAccount, Command, CommandAccount
from loupe_inbox.client.connection import Connection
from loupe_inbox.protocol.commands import placeholders
from loupe_inbox.protocol.errors import InboxError


class Finding(NamedTuple):
    subject: str
    ok: bool
    message: str


def check(path: Path | None, connect: Callable[[], Connection]) -> Iterator[Finding]:
    try:
        rule_file = RuleFile(path)
    except RuleError as error:
        yield from (Finding("rules", False, problem) for problem in error.problems)
        yield from _login(connect, None)
        return
    yield Finding("rules", True, str(rule_file.path))
    folders = {id: folder for id in rule_file.rules.projects if (folder := rule_file.folder(id))}
    for id, folder in folders.items():
        problem = f"{rule_file.where('projects', id, 'dir')}: {folder} is not a folder. Create it, or correct `dir`."
        yield Finding("folder", folder.is_dir(), str(folder) if folder.is_dir() else problem)
    for subject, program, place in _programs(rule_file):
        if not placeholders([program]):
            found = _found(program, list(folders.values()))
            problem = f"{rule_file.where(*place)}: {program} can't be run. Install it, or add its folder to PATH."
            yield Finding(subject, found is not None, found or problem)
    yield from _login(connect, rule_file)


def _programs(rule_file: RuleFile) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    rules = rule_file.rules
    for name, account in rules.accounts.items():
        if isinstance(account, CommandAccount):
            lists = {"interactive": account.interactive, "resume": account.resume, "start": account.start}
            for program, key in {arguments[0]: key for key, arguments in lists.items() if arguments}.items():
                yield "harness", program, ("accounts", name, key)
        elif isinstance(account, AcpAccount):
            yield "harness", account.start[0], ("accounts", name, "start")
        else:
            yield "harness", harnesses.PROGRAMS[account.harness], ("accounts", name, "harness")
    if rules.launch:
        yield "terminal", rules.launch.command[0], ("launch", "command")
    for name, entry in rules.work.items():
        if isinstance(entry, Command):
            yield "command", entry.run[0], ("work", name, "run")


def _found(program: str, folders: list[Path]) -> str | None:
    candidates = [str(folder / program) for folder in folders] if os.sep in program else [program]
    return next(filter(None, map(shutil.which, candidates)), None)


def _login(connect: Callable[[], Connection], rule_file: RuleFile | None) -> Iterator[Finding]:
    try:
        with closing(connect()) as connection:
            welcome = server_api.hello(connection)
    except InboxError as error:
        command = "flask inbox token create --user ID --kind bridge"
        advice = f" A bridge's token comes from `{command}`, and `loupe-inbox login URL` saves it."
        yield Finding("login", False, f"{error}{advice if error.code == 'unauthorized' else ''}")
        return
    yield Finding("login", True, connection.url)
    if not welcome.inbox_on:
        yield Finding("inbox", False, "The inbox is switched off. Run `flask inbox enable` on the server.")
    if rule_file is None:
        return
    owned = ", ".join(f"{id} ({name})" for id, name in welcome.projects.items()) or "none"
    for id in rule_file.rules.projects:
        problem = f"{rule_file.where('projects', id)}: The token's user does not own project {id}. Theirs are: {owned}."
        yield Finding("project", id in welcome.projects, welcome.projects.get(id, problem))
