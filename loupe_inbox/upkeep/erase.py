import sqlalchemy as sa

from loupe_inbox.core import changes, db
from loupe_inbox.core.changes import ProjectRow
from loupe_inbox.items.models import Item
from loupe_inbox.search import index


def erase_project(project_id: str) -> None:
    """Delete all that the inbox holds of a project, its tokens included. Each table has a project or an item."""
    project = changes.lock(project_id)
    index.drop(project)
    items = sa.select(Item.id).where(Item.project_id == project_id)
    for table in reversed(db.Model.metadata.sorted_tables):
        if "item_id" in table.c and table.c.item_id.foreign_keys:
            db.run(sa.delete(table).where(table.c.item_id.in_(items)))
        elif "project_id" in table.c:
            db.run(sa.delete(table).where(table.c.project_id == project_id))
    db.run(sa.delete(ProjectRow).where(ProjectRow.id == project_id))
