"""The code in the README and the docs, as it stands."""

import re
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
MYBOARD = CHECKOUT / "examples/board/myboard.py"


def sample(page, heading, language="python"):
    """The first block in this language under the heading."""
    section = (CHECKOUT / page).read_text(encoding="utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.search(rf"```{language}\n(.*?)```", section, re.DOTALL)[1]


def integration(language="python"):
    return sample("README.md", "Add it to your board", language)
