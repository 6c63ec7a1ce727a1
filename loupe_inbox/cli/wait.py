"""`loupe-inbox wait`."""

from argparse import Namespace

from loupe_inbox.cli import credentials, exits, item_text, terminal
from loupe_inbox.client import Client, InboxError, sessions

_UNFINISHED = {"pending": (exits.UNANSWERED, "Timed out"), "replied": (exits.REPLIED, "A person replied")}


def run(options: Namespace) -> int:
    # An empty one is a script's unset variable, and must not quietly become "the newest ask".
    if "" in (options.ask, options.item):
        raise InboxError("bad-request", "--ask or --item is empty. Give the id or number that `ask` printed.")
    session = options.session or sessions.from_environment()
    if not (options.ask or options.item or session):
        raise InboxError("bad-request", "Say what to wait for: give --ask, --item or --session.")
    with Client(*credentials.find(), session_id=session) as client:
        result = client.wait(ask_id=options.ask, item_id=options.item, after=options.after, timeout=options.timeout)

    terminal.show(options.json, result.model_dump(mode="json"), item_text.outcome(result))
    for line in item_text.unread_elsewhere(result):
        terminal.note(line)
    if result.status == "closed":
        return exits.OK
    code, why = _UNFINISHED.get(result.status, (exits.UNANSWERED, f"The status is `{result.status}`"))
    if result.woken_by:
        why = f"Woken by item {', '.join(map(str, result.woken_by))}, and others are still open"
    subject = {"item": options.item} if options.item else {"ask": result.ask_id}
    terminal.note(f"{why}. To wait again: {item_text.wait_command(**subject, session=session, after=result.cursor)}")
    return code
