"""Asks 120 questions, answers them, and prints how many answers and replies the client then sees."""

from loupe_inbox.client import Client

with Client(session_id="long") as inbox:
    for start in range(0, 120, 20):
        inbox.ask([{"kind": "question", "title": f"Question {number}"} for number in range(start, start + 20)])
    for number in range(1, 61):
        inbox.reply(1, f"Note {number}")
    for number in range(1, 121):
        inbox.answer(number, answer_text=f"Answer {number}")
    result = inbox.wait()
    print(result.status, len({row.answer_text for row in result.items}), len(inbox.get(1).replies))
