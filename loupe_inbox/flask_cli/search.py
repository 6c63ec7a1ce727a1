"""`flask inbox reindex`."""

import sys
from functools import partial

import click
import sqlalchemy as sa

from loupe_inbox.core import board, db, schema
from loupe_inbox.core.changes import ProjectRow
from loupe_inbox.core.transactions import transact
from loupe_inbox.items import search


@click.command()
def reindex() -> None:
    """Build the search index anew, in each project's present language. The inbox stays usable meanwhile."""
    schema.require_current()
    projects = db.all(sa.select(ProjectRow).order_by(ProjectRow.serial))
    total = sum(row.last_number for row in projects)
    with click.progressbar(length=total, label="Indexing", file=sys.stderr) as progress:
        for row in projects:
            if project := board.project(row.id):
                transact(partial(search.set_language, row.id, project))
            left = row.last_number
            while left:
                left, before = transact(partial(search.reindex_batch, row.id, left)), left
                progress.update(before - left)
    click.echo(f"Indexed {total:,} items.")
