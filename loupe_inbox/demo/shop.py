"""The scratch repository that the demo's workers change."""

import os
import shutil
import subprocess
from pathlib import Path

TOOLS = '''\
"""Stands in for a package manager, a test runner and a design tool."""
import hashlib, pathlib, struct, sys, time, zlib

match sys.argv[1:]:
    case ["install"]:
        pathlib.Path(".installed").write_text("ok")
        print("Installed 1,200 packages.")
    case ["lock"]:
        entry = "[[package]]\\nname = \\"package-{}\\"\\nsha256 = \\"{}\\"\\n\\n"
        entries = (entry.format(n, hashlib.sha256(b"%d" % n).hexdigest()) for n in range(1200))
        pathlib.Path("packages.lock").write_text("".join(entries))
        print("Locked 1,200 packages.")
    case ["draw", name]:
        def chunk(body):
            return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
        head, pixel = b"IHDR" + struct.pack(">IIB4x", 1, 1, 8), b"IDAT" + zlib.compress(b"\\0\\x80")
        pathlib.Path(name).write_bytes(b"\\x89PNG\\r\\n\\x1a\\n" + chunk(head) + chunk(pixel) + chunk(b"IEND"))
        print("Wrote", name)
    case ["move", old, new]:
        pathlib.Path(old).rename(new)
    case ["test"]:
        print("14 passed")
    case ["fetch-icons"]:
        sys.exit("503 Service Unavailable")
    case other:
        for colour in ("ink", "paper", "accent", "success", "warning", "danger"):
            print(*other, colour, "ok", flush=True)
            time.sleep(0.5)
'''
FILES = {
    ".gitignore": ".installed\n",
    "tools.py": TOOLS,
    "cart.py": '''\
"""A visitor's cart."""

from money import format_price


def subtotal(lines):
    return sum(line.price * line.quantity for line in lines)


def describe(line):
    return f"{line.quantity} x {line.name}, {format_price(line.price)}"


def summary(lines):
    return [*map(describe, lines), f"Total before tax: {format_price(subtotal(lines))}"]
''',
    "test_cart.py": """\
import unittest

from cart import subtotal


class CartTest(unittest.TestCase):
    def test_an_empty_cart_costs_nothing(self):
        self.assertEqual(subtotal([]), 0)
""",
    "money.py": '''\
"""Prices are whole cents."""


def format_price(cents):
    euros, rest = divmod(cents, 100)
    return f"EUR {euros}.{rest:02}"
''',
    "payments.py": '''\
"""Charges a card."""


def charge(gateway, order):
    return gateway.charge(order.total, key=order.id)
''',
    "search.py": '''\
"""Finds products."""


def search(db, words):
    products = db.query("SELECT * FROM products")
    return [each for each in products if words in each.name]
''',
    "palette.css": ":root {\n  --ink: #555;\n  --paper: #fff;\n  --accent: #7aa7ff;\n}\n",
}


def create(folder: Path) -> bool:
    """Returns whether it has become a git repository."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in FILES.items():
        (folder / name).write_text(text)
    if (git := shutil.which("git")) is None:
        return False
    # The person's own settings, such as signing or hooks, have no place in a scratch repository.
    plain = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    plain |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    author = ["-c", "user.name=Demo", "-c", "user.email=demo@example.com"]
    steps = ([git, *author, *step.split()] for step in ("init -b main", "add .", "commit -m Start"))
    return all(
        subprocess.run(step, cwd=folder, env=plain, capture_output=True, check=False).returncode == 0 for step in steps
    )
