"""The scripted worker's script for any other card: it asks a question, exits, and is resumed by the answer."""

import json
import sys
from typing import Any

from loupe_inbox.client import Client, Row
from loupe_inbox.demo.worker.turn import Turn

PALETTE_CARD = "18"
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
run: [{python}, tools.py, check]
"""


def ask_and_go_on(turn: Turn) -> dict[str, Any]:
    with Client(agent_name="Scripted worker") as inbox:
        return _go_on(turn, inbox, turn.card_id)


def _go_on(turn: Turn, inbox: Client, card_id: str) -> dict[str, Any]:
    mine = {row.key: row for row in inbox.list(session_id=inbox.session_id, reader_session_id=inbox.session_id).items}
    for row in mine.values():
        if row.replies and row.replies[-1].author_kind == "person":
            inbox.reply(row.item_id, "I read that, and a real agent would answer it. I only follow my script.")
    question = mine.get("theme") or mine.get("scope")
    if question is None:
        _ask(turn, inbox, THEME if card_id == PALETTE_CARD else _scope_question(inbox, card_id))
    if question is None or question.state == "open":
        return {"status": "waiting-for-person", "summary": "I have asked, and will go on once there is an answer."}
    if card_id == PALETTE_CARD and "export" not in mine and question.state == "answered":
        turn.edit("palette.css", "--ink: #555", "--ink: #1c1d20")
        turn.edit("palette.css", "--accent: #7aa7ff", "--accent: #2c62d6")
        _ask(turn, inbox, _export_todo(question))
        return {"status": "finished", "summary": "The palette is written. Exporting it is a to-do for a person."}
    if card_id != PALETTE_CARD and question.state == "answered":
        picked = [question.options[index] for index in question.selected_options]
        turn.write(f"plans/card-{card_id}.md", f"# Plan\n\nFirst: {', '.join(picked)}.\n")
    return {"status": "finished", "summary": "I read your responses. Nothing is left for me to do."}


def _ask(turn: Turn, inbox: Client, item: dict[str, Any]) -> None:
    def ask() -> str:
        asked = inbox.ask([item | {"card_ids": [turn.card_id], "blocking": True}], context=CONTEXT)
        return f"Asked as item {asked.items[0].number}."

    turn.call(ask, name="mcp__loupe_inbox__inbox_ask", title="Ask", rawInput={"title": item["title"]})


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
