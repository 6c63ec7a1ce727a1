"""What the scripted worker does on each card, and how it answers an owner's message."""

import re
import time
from itertools import product
from pathlib import Path
from typing import Any

from loupe_inbox.demo.worker import delivery
from loupe_inbox.demo.worker.turn import Turn

SECONDS_A_PRODUCT = 3

_MESSAGE = re.compile(r"(?m)^The owner of this session (?:has sent you an|gives you this) instruction.*\n")
_REFUSAL = re.compile(r"This call has not run:.*\n")
_GO_ON = "\n\nCarry on with your work, and end"
_COLOURS = ["Red", "Blue", "Green", "Black", "White", "Grey", "Navy", "Olive", "Sand", "Rust", "Plum", "Teal"]
_MATERIALS = ["cotton", "linen", "wool", "canvas"]
_GOODS = ["shirt", "scarf", "cap", "apron", "bag", "jacket"]
_SUSPECTS = ["network", "templates", "cache", "sorting", "query"]

TAX = '''\
"""Value added tax."""

RATE = 0.21


def with_tax(cents):
    return round(cents * (1 + RATE))
'''
RETRY = """\
    try:
        return gateway.charge(order.total, key=order.id)
    except TimeoutError:
        # The same key, so that a charge which did go through is not made twice.
        return gateway.charge(order.total, key=order.id)
"""


def follow(turn: Turn, prompt: str) -> dict[str, Any]:
    """Returns the worker's result."""
    before, *messages = _MESSAGE.split(prompt.partition(_GO_ON)[0])
    _answer_the_owner(turn, before, [each.strip() for each in messages])
    if refusal := _REFUSAL.search(before):
        turn.say(f"My call was turned down:\n\n{_quoted(before[refusal.end() :].strip())}")
        return {"status": "gave-up", "summary": "My change was refused, and my script knows no other way."}
    if turn.card_id == delivery.CARD:
        return delivery.make_it_free(turn, before)
    if script := _SCRIPTS.get(turn.card_id):
        return script(turn)
    # The client takes a moment to import, and only these cards need it.
    from loupe_inbox.demo.worker import questions

    return questions.ask_and_go_on(turn)


def _answer_the_owner(turn: Turn, briefing: str, messages: list[str]) -> None:
    if "rolled" in briefing:
        turn.say("My files were rolled back, so I will go on from what is there now.")
    if "A person changed your files" in briefing:
        turn.say("You changed some files while you had the session. I will keep your changes.")
    for text in messages:
        turn.say(f"{_quoted(text)}\n\nA real agent would do that. I follow a script, so I will put it in `NOTES.md`.")
        turn.notes.append(text)
    while turn.notes:
        turn.append("NOTES.md", f"- {turn.notes[0]}\n")
        del turn.notes[0]


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}" for line in text.splitlines())


def _switch_icons(turn: Turn) -> dict[str, Any]:
    turn.write("icons.txt", "cart\nsearch\nreturns\n")
    if turn.is_resumed:
        turn.run("python tools.py draw returns.png", makes="returns.png")
        return {"status": "finished", "summary": "The icon server answered this time, and the icons are in."}
    turn.run("python tools.py fetch-icons")
    return {
        "status": "blocked",
        "title": "The icon server is down",
        "summary": "The icon server answered 503. The list of icons is ready, and only needs another try.",
        "suggestedActions": [
            {"action": "resume-run", "reason": "The server is usually back in minutes", "recommended": True}
        ],
    }


def _show_tax(turn: Turn) -> dict[str, Any]:
    turn.read("cart.py")
    turn.say("The cart shows net prices. I will add the tax in one place, and rename `money.py` for what it holds.")
    turn.write("tax.py", TAX)
    turn.run("python tools.py move money.py prices.py", makes="prices.py")
    turn.edit("cart.py", "from money import format_price", "from prices import format_price\nfrom tax import with_tax")
    turn.edit("cart.py", "{format_price(line.price)}", "{format_price(with_tax(line.price))}")
    turn.edit(
        "cart.py", "before tax: {format_price(subtotal(lines))}", "with tax: {format_price(with_tax(subtotal(lines)))}"
    )
    turn.run("python tools.py draw tax-badge.png", makes="tax-badge.png")
    turn.run("python tools.py lock", makes="packages.lock")
    turn.run("python tools.py test")
    return {"status": "finished", "summary": "Show every price with tax"}


def _describe_products(turn: Turn) -> dict[str, Any]:
    if not Path("products").exists():
        turn.say("I will write one page for each product. That takes a while, so pause me or send me a message.")
    for goods, material, colour in product(_GOODS, _MATERIALS, _COLOURS):
        if not Path(name := f"products/{colour.lower()}-{material}-{goods}.md").exists():
            turn.write(name, f"# {colour} {material} {goods}\n\nMade to last, and washes at 30 degrees.\n")
            time.sleep(SECONDS_A_PRODUCT)
    return {"status": "finished", "summary": "Describe every product"}


def _study_search(turn: Turn) -> dict[str, Any]:
    """It costs more than its budget, and less than twice that."""
    for suspect in _SUSPECTS:
        if not Path(name := f"findings/{suspect}.md").exists():
            turn.say(f"I will measure the {suspect} next.")
            turn.write(name, "It reads every product.\n" if suspect == "query" else "It is fast enough.\n")
            turn.spend(0.7)
            time.sleep(1)
    turn.edit("search.py", 'FROM products")', 'FROM products WHERE name MATCH ?", words)')
    turn.edit("search.py", "[each for each in products if words in each.name]", "list(products)")
    return {"status": "finished", "summary": "Let the database's index find products"}


def _retry_payments(turn: Turn) -> dict[str, Any]:
    turn.read("payments.py")
    turn.say("One retry is enough. The policy has an owner approve any change to this file.")
    turn.edit("payments.py", "order):\n    return gateway.charge(order.total, key=order.id)\n", f"order):\n{RETRY}")
    turn.run("python tools.py test")
    return {"status": "finished", "summary": "Retry a payment once after a timeout"}


_SCRIPTS = {
    "19": _switch_icons,
    "20": _show_tax,
    "21": _describe_products,
    "22": _study_search,
    "23": _retry_payments,
}
