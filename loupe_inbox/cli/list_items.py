"""`loupe-inbox list`."""

from argparse import Namespace

from loupe_inbox.cli import credentials, exits, terminal
from loupe_inbox.client import Client, Summary


def run(options: Namespace) -> int:
    with Client(*credentials.find()) as client:
        page = client.list(
            state=options.state,
            kind=options.kind,
            ask_id=options.ask,
            session_id=options.session,
            card_id=options.card,
            document_id=options.document,
            page=options.page,
            per_page=options.per_page,
        )
    width = max((len(str(item.number)) for item in page.items), default=0)
    lines = [f"{item.number:<{width}}  {item.state:<9}  {item.kind:<8}  {_title(item)}" for item in page.items]
    terminal.show(options.json, page.model_dump(mode="json"), *lines)
    if not options.json and not page.items:
        terminal.note("No items.")
    if not options.json and page.has_more:
        terminal.note(f"{len(page.items)} of {page.total:,} items. For more, add --page {page.page + 1}.")
    return exits.OK


def _title(item: Summary) -> str:
    return f"{item.title}  (assigned to {item.assignee_name})" if item.assignee_name else item.title
