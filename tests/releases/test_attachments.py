"""Files between today's code and a release that has none."""

from support.files import attach
from support.services import serving
from support.site import question

PROGRAM = """
from loupe_inbox.client import Client

item = Client().wait(item_id=1).items[0]
print(item.answer_text)
print(item.replies[0].body)
"""


def test_its_client_learns_from_the_text_that_a_file_came(old, machine, sqlite_site):
    site = sqlite_site
    site.ask(question(attachmentIds=[attach(site)]))
    site.call("inbox_reply", itemId=1, body="", attachmentIds=[attach(site, name="reply.txt")])
    site.call("inbox_answer", itemId=1, attachmentIds=[attach(site, name="answer.txt")])
    (machine.home / "read.py").write_text(PROGRAM)

    with serving(site.app) as address:
        machine.use(address + site.prefix, site.token())
        lines = machine.run(old, str(machine.home / "read.py")).splitlines()

    assert [line.partition(" (")[0] for line in lines] == ["Attached: answer.txt", "Attached: reply.txt"]
