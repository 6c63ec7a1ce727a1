"""`flask inbox policy set`."""

from typing import BinaryIO

import click

from loupe_inbox.core import board, schema
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.transactions import transact
from loupe_inbox.policy import matcher, rules, storage
from loupe_inbox.protocol import limits, yaml_files
from loupe_inbox.protocol.yaml_nodes import Unreadable


@click.group()
def policy() -> None:
    """Set the rules for what a project's agents may do."""


@policy.command("set")
@click.option("--project", "project_id", required=True, metavar="ID")
@click.argument("file", type=click.File("rb"))
def set_policy(project_id: str, file: BinaryIO) -> None:
    """Replace the project's policy with FILE, or with standard input for -."""
    schema.require_current()
    if board.project(stored := board.stored_id("project", project_id)) is None:
        raise click.ClickException(f"The board has no project {project_id!r}.")
    if len(content := file.read(4 * limits.POLICY + 1)) > 4 * limits.POLICY:
        raise click.ClickException(f"A policy may hold at most {limits.POLICY:,} characters.")
    if not content.strip():
        message = "The file is empty, so nothing was changed. For no rules, write `default: ask-first`."
        raise click.ClickException(message)
    try:
        text = yaml_files.decoded(content)
        transact(lambda: storage.save(Actor("loupe", stored, "The command line", Role.OWNER), text))
    except (Unreadable, rules.PolicyError) as error:
        raise click.ClickException(f"The policy was not changed.\n{error}") from None
    saved = matcher.of(text).policy
    count = f"{len(saved.rules)} rule{'s' * (len(saved.rules) != 1)}"
    click.echo(f"The policy is saved: {count}, and {saved.default} for everything else.")
