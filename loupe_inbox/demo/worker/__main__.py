"""An agent that speaks the Agent Client Protocol on its standard streams. Its argument is the id of its card."""

import json
import sys
from uuid import uuid4

from loupe_inbox.demo.worker import scripts
from loupe_inbox.demo.worker.turn import Cancelled, Turn, receive, send

ABLE = {"loadSession": True, "mcpCapabilities": {"http": True}}
HELLO = {"protocolVersion": 1, "agentInfo": {"name": "Scripted worker"}, "agentCapabilities": ABLE}


def main(card_id: str) -> None:
    turn = Turn(card_id)
    while True:
        request = receive()
        match request.get("method"):
            case "initialize":
                send(id=request["id"], result=HELLO)
            case "session/new":
                send(id=request["id"], result={"sessionId": str(uuid4())})
            case "session/load":
                turn.is_resumed = True
                send(id=request["id"], result={})
            case "session/prompt":
                turn.session_id = request["params"]["sessionId"]
                reason = _work(turn, request["params"]["prompt"][0]["text"])
                send(id=request["id"], result={"stopReason": reason})


def _work(turn: Turn, prompt: str) -> str:
    try:
        turn.say(json.dumps(scripts.follow(turn, prompt)))
    except Cancelled:
        return "cancelled"
    return "end_turn"


if __name__ == "__main__":
    if sys.argv[1] == "interactive":
        input("A coding agent would open its conversation here. Press Enter to close.")
    else:
        main(sys.argv[1])
