"""A good YAML file with a few things done to it. Random text alone would rarely get past the parser."""

import re

from hypothesis import settings
from hypothesis import strategies as st

SEEDED = settings(derandomize=True, database=None, max_examples=250, deadline=None)

PIECES = [
    *"[]{}:,-?#|>'\"\\%@`!&*\t\r\n \x00\x85\xa0\u2028\ufeff",
    *[
        "",
        "~",
        "[]",
        "{}",
        "[[a]]",
        "{a: {b: c}}",
        "? [a]",
        "&a ",
        "*a",
        "&b [*b]",
        "<<",
        "<<: *a",
        "\n---\n",
        "\n...\n",
    ],
    *["!!binary ", "!!set ", "!thing ", "!<%ff> ", "%YAML 1.1\n---\n", "%YAML 9.9\n---\n", "%TAG ! x\n---\n", "|9\n"],
    *[
        '"\\0"',
        '"\\ud800"',
        '"\\UFFFFFFFF"',
        '"\\U00110000"',
        '"\\x"',
        "9" * 5000,
        "9" * 400 + "d",
        "1e999",
        "-1",
        "٣s",
    ],
    *["'('", "'[z-a]'", "'a{9999}'", "'\\Q'", "'\\C'", "'(?P<n>a)'", "'**/**'", "'[!'", "'/'", "'{nothing}'", "'{{'"],
]


@st.composite
def mangled(draw, text):
    parts = re.findall(r"'[^'\n]*'|\"[^\"\n]*\"|[\w.-]+|\s+|.", text)
    words = [at for at, part in enumerate(parts) if len(part.strip()) > 1]
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.sampled_from(words) | st.integers(0, len(parts) - 1))
        piece = draw(
            st.sampled_from(PIECES) | st.sampled_from(parts) | st.text(st.characters(codec="utf-8"), max_size=3)
        )
        parts[at] = piece + (parts[at] if draw(st.integers(0, 3)) == 3 else "")
    return "".join(parts)
