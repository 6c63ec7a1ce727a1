"""Calls each method that `Client` had in 0.1.0, in a new project, and checks what comes back."""

from loupe_inbox.client import Client, InboxError, NewItem

inbox = Client(session_id="first", agent_name="Tour")
question = NewItem(kind="question", title="Which format?", options=["CSV", "JSON"], card_ids=["1"], key="format")
dismiss = {"action": "dismiss", "reason": "It is stale."}
todos = [{"kind": "todo", "title": title} for title in ("Sign", "Pay", "Call")]
asked = inbox.ask([question, *todos, todos[0] | {"title": "Tidy", "suggested_actions": [dismiss]}], context="注文")
assert [item.number for item in asked.items] == [1, 2, 3, 4, 5]
assert inbox.join(1, session_id="second").items[0].item_id == asked.items[0].item_id
assert inbox.wait(timeout=0).status == "pending"
assert inbox.reply(1, "It is for the orders.").replies[0].body == "It is for the orders."

assert inbox.answer(1, selected_options=[1]).state == "answered"
assert inbox.done(2).state == "done"
assert inbox.decline(3, note="Not now").state == "declined"
assert inbox.withdraw(4, "No need").state == "withdrawn"
waited = inbox.wait(timeout=20)
assert (waited.status, waited.items[0].selected_options) == ("closed", [1])

assert inbox.get(1).cards[0].title == "Card 1"
assert [item.number for item in inbox.list(state="open").items] == [5]
assert inbox.list(state="declined", reader_session_id="first").items[0].close_note == "Not now"
assert [item.number for item in inbox.search("format").items] == [1]
assert inbox.cards().items[0].title == "Card 1"
assert "dismiss" in [each.action for each in inbox.actions(1).actions]
assert inbox.action_run(5, "dismiss").item.closed_at
assert inbox.settings_update(run_blocked=False).run_blocked is False
assert inbox.check("Deploy", command="make deploy").decision == "pending"
try:
    inbox.get(99)
except InboxError as error:
    print(error.code, error.status, error.field)
