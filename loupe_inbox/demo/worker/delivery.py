"""The script of the card that shows a pipeline. Its first try has a mistake, which its own test finds."""

import time
from typing import Any

from loupe_inbox.demo.worker.turn import Turn

CARD = "24"
SECONDS_TO_WATCH = 2

DELIVERY = '''\
"""What delivery costs, in cents."""

FEE = 495
FREE_FROM = 5000


def delivery_fee(subtotal):
    return 0 if subtotal > FREE_FROM else FEE
'''
TESTS = """\
import unittest

from delivery import delivery_fee


class DeliveryTest(unittest.TestCase):
    def test_a_small_order_pays(self):
        self.assertEqual(delivery_fee(4999), 495)

    def test_exactly_50_euros_is_free(self):
        self.assertEqual(delivery_fee(5000), 0)
"""


def make_it_free(turn: Turn, briefing: str) -> dict[str, Any]:
    time.sleep(SECONDS_TO_WATCH)
    if "FAIL: test_exactly_50_euros_is_free" in briefing:
        turn.say("An order of exactly 50 euros still pays. I wrote `>` where the card means `>=`.")
        turn.edit("delivery.py", "subtotal > FREE_FROM", "subtotal >= FREE_FROM")
        return {"status": "finished", "summary": "Make delivery free at exactly 50 euros too"}
    if not turn.is_resumed:
        turn.read("cart.py")
        turn.say("I will put the fee in a module of its own, and show it in the cart.")
    turn.write("delivery.py", DELIVERY)
    turn.write("test_delivery.py", TESTS)
    turn.edit("cart.py", "from money import", "from delivery import delivery_fee\nfrom money import")
    fee = 'def delivery(lines):\n    return f"Delivery: {format_price(delivery_fee(subtotal(lines)))}"\n\n\n'
    turn.edit("cart.py", "def summary(", f"{fee}def summary(")
    turn.edit("cart.py", "*map(describe, lines), f", "*map(describe, lines), delivery(lines), f")
    return {"status": "finished", "summary": "Make delivery free from 50 euros"}
