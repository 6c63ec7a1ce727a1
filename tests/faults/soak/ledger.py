"""What each client was told, a line of JSON for each fact. Any number of processes may add to it."""

import json
import time
from collections import defaultdict
from pathlib import Path


class Ledger:
    def __init__(self, folder):
        self.path = Path(folder, "ledger.jsonl")
        self.path.touch()

    def note(self, what, **facts):
        with self.path.open("a") as file:
            file.write(json.dumps({"what": what, "at": time.time(), **facts}) + "\n")

    def read(self):
        """The facts by what they are, oldest first."""
        *whole, _ = self.path.read_text().split("\n")
        facts = defaultdict(list)
        for fact in map(json.loads, whole):
            facts[fact.pop("what")].append(fact)
        return facts


def response_in(row):
    """From a tool's Row, in the form that people note theirs."""
    return [row["decision"] or row["state"], row["selectedOptions"], row["answerText"]]
