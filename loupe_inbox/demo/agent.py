"""The scripted agent. No model is behind it, but it asks and waits as a real one does: through `Client`, over HTTP."""

import time
from typing import Any, NamedTuple

from flask import Flask

from loupe_inbox.client import Client, InboxError
from loupe_inbox.demo import changes
from loupe_inbox.demo.models import Card, db

NAME = "Scripted agent"
CONTEXT = "I am the demo's scripted agent, not a model. Answer me, then look at the board: I will move my card."
SECONDS_OF_WORK = 1.5
SECONDS_BEFORE_RETRY = 3


class Task(NamedTuple):
    card_id: int
    next_column: str
    question: dict[str, Any]


EXPORT = {
    "title": "Which format should the order export use?",
    "body": """\
The query and the download link are done, so only the writer is left. The largest shop has **410,000 orders**, \
and the file has to stream:

```python
def export_orders(shop: Shop) -> Iterator[bytes]:
    for batch in shop.orders.in_batches(1_000):
        yield writer.encode(batch)
```

Most requests for this came from bookkeepers.""",
    "options": ["CSV", "Excel workbook", "JSON Lines"],
    "option_details": [
        "Opens anywhere and streams. An order with several lines takes several rows.",
        "Keeps dates and leading zeros intact, but is built in memory.",
        "Keeps each order whole. Suits scripts, not spreadsheets.",
    ],
    "recommended_option": 0,
}
REMINDER = {
    "title": "How long after a cart is abandoned should the reminder go out?",
    "body": "The email is written and the job is tested. Each cart gets one reminder, and none once it is paid for.",
    "options": ["After 1 hour", "After 4 hours", "The next morning"],
    "option_details": [
        "Reaches people who are still deciding, and some who only paused.",
        "Nine in ten people who come back by themselves have done so by then.",
        "At 09:00 in the shop's time zone, so never at night.",
    ],
    "recommended_option": 1,
}
TASKS = [Task(1, "review", EXPORT), Task(2, "review", REMINDER)]


def work(app: Flask, client: Client) -> None:
    for task in TASKS:
        while _is_mine(app, task):
            try:
                _carry_on(app, task, _ask_and_wait(client, task))
            except InboxError as error:
                if error.status == 401:
                    app.logger.warning("The scripted agent's token was revoked. Restart the demo to give it another.")
                    return
                # An admin may have turned the inbox off for a while.
                time.sleep(SECONDS_BEFORE_RETRY)


def _is_mine(app: Flask, task: Task) -> bool:
    with app.app_context():
        card = db.session.get(Card, task.card_id)
        return card is not None and card.assignee == NAME


def _ask_and_wait(client: Client, task: Task) -> str | None:
    """The answer, or None if the question closed without one."""
    # With a key, asking again after a restart returns the same item, answered or not.
    question = {"kind": "question", "key": f"card-{task.card_id}", "card_ids": [task.card_id], "free_text": True}
    asked = client.ask([question | task.question], context=CONTEXT)
    item_id = asked.items[0].item_id
    waited = client.wait(item_id=item_id)
    while waited.items[0].state == "open":
        waited = client.wait(item_id=item_id, after=waited.cursor)
    (item,) = waited.items
    if item.state != "answered":
        return None
    return ". ".join(filter(None, [*(item.options[index] for index in item.selected_options), item.answer_text]))


def _carry_on(app: Flask, task: Task, answer: str | None) -> None:
    time.sleep(SECONDS_OF_WORK)
    with app.app_context():
        if card := db.session.get(Card, task.card_id):
            note = f"read the answer: {answer}" if answer else "got no answer, and stopped"
            changes.note_on_card(card, note, by=NAME)
            if not card.finished:
                changes.move_card(card, task.next_column if answer else "backlog", by=NAME)
            card.assignee = None
            db.session.commit()
