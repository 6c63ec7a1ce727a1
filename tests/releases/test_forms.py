"""A release's client, which knows no forms, against today's server."""

from support.filled_forms import TEXT, VALUES, form
from support.services import serving

PROGRAM = """
from loupe_inbox.client import Client, InboxError

inbox = Client()
try:
    inbox.answer(1, answer_text="db-1")
except InboxError as refusal:
    print(refusal.code, inbox.get(1).state, refusal.message)
print(inbox.wait(item_id=2).items[0].answer_text)
"""


def test_it_finds_the_values_in_the_text_and_is_told_why_it_cannot_answer(old, machine, sqlite_site):
    site = sqlite_site
    site.ask(form(title="Open"), form(title="Answered"))
    site.call("inbox_answer", itemId=2, values=VALUES)
    (machine.home / "read.py").write_text(PROGRAM)

    with serving(site.app) as address:
        machine.use(address + site.prefix, site.token())
        refusal, _, text = machine.run(old, str(machine.home / "read.py")).partition("\n")

    assert refusal.startswith("invalid open This question is a form")
    assert text == TEXT + "\n"
