"""`flask inbox upgrade`, `enable`, `disable`, `flag` and `policy set`."""

from typing import BinaryIO

import click

from loupe_inbox.core import board, flags, schema
from loupe_inbox.core.actors import Actor, Role
from loupe_inbox.core.transactions import transact
from loupe_inbox.policy import matcher, rules, storage
from loupe_inbox.protocol import limits, yaml_files
from loupe_inbox.protocol.yaml_nodes import Unreadable


@click.command()
def upgrade() -> None:
    """Create the inbox's tables, or bring them up to date."""
    schema.upgrade()
    advice = "" if flags.is_on() else " Turn the inbox on with `flask inbox enable`."
    click.echo(f"The inbox's tables are up to date.{advice}")


@click.command()
def enable() -> None:
    """Turn the inbox on."""
    transact(lambda: flags.put(flags.ENABLED, True))
    click.echo("The inbox is on.")


@click.command()
def disable() -> None:
    """Turn the inbox off. Its data stays."""
    transact(lambda: flags.put(flags.ENABLED, False))
    click.echo("The inbox is off.")


@click.command()
@click.argument("name")
@click.argument("value", required=False)
def flag(name: str, value: str | None) -> None:
    """Print a flag's value, or set it."""
    is_switch = flags.named(name).is_switch
    schema.require_current()
    if value is not None:
        transact(lambda: flags.put(name, value))
    now = flags.values()[name]
    click.echo(("on" if now else "off") if is_switch else now)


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
