"""Long asks and threads, made by copying the rows of real items and replies. Making each one would take minutes."""

from uuid import uuid4

import sqlalchemy as sa

from loupe_inbox.core import changes, db
from loupe_inbox.core.changes import ProjectRow
from loupe_inbox.items.models import AskItem, Item, Link, Proposal, Receipt, Reply


def copy_item(app, number, copies):
    """As if it had been asked, and had ended, this many more times. The copies take the next numbers."""
    with app.app_context():
        item = db.find(Item, number=number)
        project = changes.lock(item.project_id)
        ids = [str(uuid4()) for _ in range(copies)]
        for model in (Item, AskItem, Receipt, Link, Proposal):
            for row in db.all(sa.select(model).filter_by(**{"id" if model is Item else "item_id": item.id})):
                db.insert(model, *(_copy(model, row, id, project, index) for index, id in enumerate(ids, 1)))
        _advance(project, items=copies, events=2 * copies)


def copy_reply(app, number, copies):
    """The item's last reply, again and again, with a count after its words."""
    with app.app_context():
        item = db.find(Item, number=number)
        project = changes.lock(item.project_id)
        last = db.first(sa.select(Reply).filter_by(item_id=item.id).order_by(Reply.seq.desc()).limit(1))
        again = ({"seq": project.cursor + index, "body": f"{last.body} {index}"} for index in range(1, copies + 1))
        db.insert(Reply, *(db.as_dict(last) | each for each in again))
        if last.author_kind == "person":
            newest = project.cursor + copies
            db.update(Receipt, {"item_id": item.id}, news_seq=newest, reply_seq=newest)
        _advance(project, items=0, events=copies)


def _copy(model, row, id, project, index):
    values, opened = db.as_dict(row), project.cursor + 2 * index - 1
    if model is Item:
        values |= {"id": id, "number": project.last_number + index, "fingerprint": id, "key": None}
        return values | {"title": f"{row.title} {index}", "closed_seq": row.closed_seq and opened + 1}
    seqs = {
        AskItem: {"added_seq": opened},
        Receipt: {"news_seq": opened + 1, "read_seq": values.get("read_seq") and opened + 1},
    }
    return values | {"item_id": id} | seqs.get(model, {})


def _advance(project, *, items, events):
    db.update(ProjectRow, {"id": project.id}, last_number=project.last_number + items, cursor=project.cursor + events)
    db.session().commit()
