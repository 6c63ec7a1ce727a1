"""The scripted worker that the demo's bridge starts and resumes. No model is behind it.

It is a whole `command` harness: a prompt on standard input, and a result as the last line of its output.
"""

import json
import sys
from typing import Any

from loupe_inbox.client import Client, Row

PALETTE_CARD, STUCK_CARD = "18", "19"
CONTEXT = "I am a scripted worker, started by the demo's bridge. I have exited, and your response starts me again."

THEME: dict[str, Any] = {
    "kind": "question",
    "key": "theme",
    "title": "Which theme should I start with?",
    "options": ["light", "dark"],
    "option_details": ["What nine in ten visitors see.", "Where most of the contrast faults are."],
}
SCOPE: dict[str, Any] = {
    "kind": "question",
    "key": "scope",
    "options": ["The smallest useful part", "All of it"],
    "option_details": ["Ready for review sooner, with the rest on another card.", "One larger review."],
    "recommended_option": 0,
}
CONTRAST_CHECK = """\
action: command
description: Check the palette's contrast
run: [{python}, palette.py, check]
"""


def main(card_id: str, mode: str) -> None:
    if mode == "interactive":
        input("A coding agent would start here, in the project's folder. Press Enter to close.")
        return
    sys.stdin.read()
    with Client(agent_name="Scripted worker") as inbox:
        print(json.dumps(_get_stuck(mode) if card_id == STUCK_CARD else _ask_and_go_on(inbox, card_id)))


def _ask_and_go_on(inbox: Client, card_id: str) -> dict[str, Any]:
    mine = {row.key: row for row in inbox.list(session_id=inbox.session_id, reader_session_id=inbox.session_id).items}
    for row in mine.values():
        if row.replies and row.replies[-1].author_kind == "person":
            inbox.reply(row.item_id, "I read that, and a real agent would answer it. I only follow my script.")
    question = mine.get("theme") or mine.get("scope")
    if question is None:
        _ask(inbox, card_id, THEME if card_id == PALETTE_CARD else _scope_question(inbox, card_id))
    if question is None or question.state == "open":
        return {"status": "waiting-for-person", "summary": "I have asked, and will go on once there is an answer."}
    if card_id == PALETTE_CARD and "export" not in mine and question.state == "answered":
        _ask(inbox, card_id, _export_todo(question))
        return {"status": "finished", "summary": "The palette is written. Exporting it is a to-do for a person."}
    return {"status": "finished", "summary": "I read your responses. Nothing is left for me to do."}


def _ask(inbox: Client, card_id: str, item: dict[str, Any]) -> None:
    inbox.ask([item | {"card_ids": [card_id], "blocking": True}], context=CONTEXT)


def _scope_question(inbox: Client, card_id: str) -> dict[str, Any]:
    name = next((f"“{card.title}”" for card in inbox.cards(card_id).items if str(card.number) == card_id), "this card")
    return SCOPE | {"title": f"How much of {name} should I do first?"}


def _export_todo(answered: Row) -> dict[str, Any]:
    theme = answered.options[answered.selected_options[0]]
    export = {"entry": "palette-export", "params": {"theme": theme}}
    return {
        "kind": "todo",
        "key": "export",
        "title": f"Export the {theme} palette",
        "body": "The export needs your licence for the design tool, so it has to run as you.",
        "suggested_actions": [
            {"action": "run-command", "reason": "This does it", "recommended": True, "command": export},
            {
                "action": "run-command",
                "reason": "Check the contrast instead",
                "command": {"entry": "contrast-check"},
                "proposed_entry": CONTRAST_CHECK.format(python=json.dumps(sys.executable)),
            },
            {"action": "start-session", "reason": "Do it together", "prompt": f"Export the {theme} palette with me."},
        ],
    }


def _get_stuck(mode: str) -> dict[str, Any]:
    if mode == "resume":
        return {"status": "finished", "summary": "The icon server answered this time, and the icons are in."}
    return {
        "status": "blocked",
        "title": "The icon server is down",
        "summary": "The icon server answered 503 three times. fetch_icons.py is ready, and only needs another try.",
        "suggestedActions": [
            {"action": "resume-run", "reason": "The server is usually back in minutes", "recommended": True}
        ],
    }


if __name__ == "__main__":
    main(*sys.argv[1:3])
