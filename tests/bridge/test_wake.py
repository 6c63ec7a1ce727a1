from bridge.test_with_the_inbox import board, stage  # noqa: F401

from support.services import eventually

SCRIPT = """
from loupe_inbox.client import Client
client = Client()
if sys.argv[1:]:
    result = client.wait(timeout=0)
    Path("read").write_text(f"{result.status} {result.woken_by} {result.items[0].answer_text}")
else:
    client.ask([{"kind": "question", "title": "Colour?", "wake": True}, {"kind": "question", "title": "Format?"}])
print(json.dumps({"status": "waiting-for-person", "summary": "Asked."}))
"""


def test_a_stopped_worker_is_resumed_for_a_wake_item_while_its_ask_is_open(board, stage):  # noqa: F811
    card = board.add_card()
    stage.script(SCRIPT)
    stage.start()
    with board.transaction():
        board.inbox.request_work(board.project, card, kind="implement")
    eventually(lambda: "waiting-for-person" in stage.output.read_text())

    board.call("inbox_answer", itemId=1, answerText="Green")

    eventually(lambda: "Ended resume" in stage.output.read_text())
    assert (stage.folder / "read").read_text() == "replied [1] Green"
    assert stage.starts()[1]["prompt"].startswith("One of your items with wake has closed in the inbox.")
