"""`loupe-inbox wait`."""

from argparse import Namespace

from loupe_inbox.cli import credentials, exits, item_text, terminal
from loupe_inbox.client import Client, InboxError, sessions

_EXIT_CODES = {"closed": exits.OK, "pending": exits.UNANSWERED, "replied": exits.REPLIED}


def run(options: Namespace) -> int:
    # An empty one is a script's unset variable, and must not quietly become "the newest ask".
    if "" in (options.ask, options.item):
        raise InboxError("bad-request", "--ask or --item is empty. Give the id or number that `ask` printed.")
    session = options.session or sessions.from_environment()
    if not (options.ask or options.item or session):
        raise InboxError("bad-request", "Say what to wait for: give --ask, --item or --session.")
    with Client(*credentials.find(), session_id=session) as client:
        result = client.wait(ask_id=options.ask, item_id=options.item, after=options.after, timeout=options.timeout)

    if options.json:
        terminal.show_json(result.model_dump(mode="json"))
    else:
        terminal.show(item_text.outcome(result))
    if result.status != "closed":
        subject = {"item": options.item} if options.item else {"ask": result.ask_id}
        again = item_text.wait_command(**subject, session=session, after=result.cursor)
        terminal.note(f"{'A person replied' if result.status == 'replied' else 'Timed out'}. To wait again: {again}")
    return _EXIT_CODES[result.status]
