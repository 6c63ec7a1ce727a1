"""Calls each method that `Client` had in 0.1.0, and checks the results. The project's only item is a card's wait."""

from loupe_inbox.client import Client, InboxError, NewItem

inbox = Client(session_id="first", agent_name="Tour")
assert inbox.get(1).waits[0].trigger == "run-blocked"
assert "dismiss" in [each.action for each in inbox.actions(1).actions]
assert inbox.action_run(1, "dismiss").item.closed_at

question = NewItem(kind="question", title="Which format?", options=["CSV", "JSON"], card_ids=["1"], key="format")
todos = [{"kind": "todo", "title": title} for title in ("Sign", "Pay", "Call", "Tidy")]
asked = inbox.ask([question, *todos], context="注文")
assert [item.number for item in asked.items] == [2, 3, 4, 5, 6]
assert inbox.join(2, session_id="second").items[0].item_id == asked.items[0].item_id
assert inbox.wait(timeout=0).status == "pending"
assert inbox.reply(2, "It is for the orders.").replies[0].body == "It is for the orders."

assert inbox.answer(2, selected_options=[1]).state == "answered"
assert inbox.done(3).state == "done"
assert inbox.decline(4, note="Not now").state == "declined"
assert inbox.withdraw(5, "No need").state == "withdrawn"
waited = inbox.wait(timeout=20)
assert (waited.status, waited.items[0].selected_options) == ("closed", [1])

assert inbox.get(2).cards[0].title == "Card 1"
assert [item.number for item in inbox.list(state="open").items] == [6]
assert inbox.list(state="declined", reader_session_id="first").items[0].close_note == "Not now"
assert [item.number for item in inbox.search("format").items] == [2]
assert inbox.cards().items[0].title == "Card 1"
assert inbox.settings_update(run_blocked=False).run_blocked is False
assert inbox.check("Deploy", command="make deploy").decision == "pending"
try:
    inbox.get(99)
except InboxError as error:
    print(error.code, error.status, error.field)
