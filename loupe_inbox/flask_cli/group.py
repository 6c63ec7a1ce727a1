"""The `flask inbox` command group."""

from collections.abc import Callable
from typing import Any

import click
import sqlalchemy as sa
from flask import current_app
from flask.cli import ScriptInfo

from loupe_inbox.core import db_errors
from loupe_inbox.core.board import BoardFailed
from loupe_inbox.core.state import state
from loupe_inbox.protocol.errors import InboxError


class Group(click.Group):
    """Runs its commands in an app context, and reports a refusal in one line."""

    def __init__(self, load_every_part: Callable[[], object]) -> None:
        super().__init__("inbox", help="Set up and look after the inbox.")
        self._load_every_part = load_every_part

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_commands())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _commands().get(cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        if not current_app:
            ctx.with_resource(ctx.ensure_object(ScriptInfo).load_app().app_context())
        self._load_every_part()
        # Each command says so itself if the tables are missing, and the log would say it a second time.
        state().schema_warned = True
        try:
            return super().invoke(ctx)
        except BoardFailed as failure:
            raise failure.__cause__ or failure from None
        except InboxError as refusal:
            raise click.ClickException(str(refusal)) from None
        except sa.exc.DBAPIError as error:
            if not db_errors.is_unavailable(error):
                raise
            raise click.ClickException(database_fault(error)) from None


def database_fault(error: sa.exc.DBAPIError) -> str:
    return f"The database failed: {db_errors.reason(error)}. Check that it is running, and SQLALCHEMY_DATABASE_URI."


def _commands() -> dict[str, click.Command]:
    from loupe_inbox.flask_cli import doctor, export_erase, jobs, policy, setup, tokens

    listed: list[click.Command] = [setup.upgrade, setup.enable, setup.disable, setup.flag, tokens.token, policy.policy]
    listed += [jobs.worker, jobs.sweep, jobs.reindex, export_erase.export, export_erase.erase, doctor.doctor]
    return {str(command.name): command for command in listed}
