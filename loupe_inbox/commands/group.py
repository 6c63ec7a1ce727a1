from typing import Any

import click
from flask import current_app
from flask.cli import ScriptInfo

from loupe_inbox.core.board import BoardFailed
from loupe_inbox.wire.errors import InboxError


class Group(click.Group):
    """Runs its commands in an app context, and reports a refusal in one line."""

    def invoke(self, ctx: click.Context) -> Any:
        if not current_app:
            ctx.with_resource(ctx.ensure_object(ScriptInfo).load_app().app_context())
        try:
            return super().invoke(ctx)
        except BoardFailed as failure:
            raise failure.__cause__ or failure from None
        except InboxError as refusal:
            raise click.ClickException(str(refusal)) from None
