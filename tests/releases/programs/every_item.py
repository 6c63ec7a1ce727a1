"""Reads each item of a project in each of its shapes, and prints the kinds that it met."""

from loupe_inbox.client import Client

inbox = Client()
page = inbox.list(per_page=100, reader_session_id="reader")
assert not page.has_more
print(*sorted({inbox.get(item.number).kind for item in page.items}))
