"""People who open each item's page and send its form."""

from faults.soak.agents import UNATTENDED, WITH_FILES, random_file
from faults.soak.ledger import git_id

NEVER_RESUMED = "worker waits for a person"
"""The inbox may open such a wait when an answer queued no resume. Resuming by hand would hide that fault."""

_DECISIONS = ["denied", "approved", "edited"]
"""By the number of the agent's round, so that three rounds meet them all."""


class Person:
    """Two of them race for every item, each with words of their own, so that at most one can be right."""

    def __init__(self, name, browser, ledger):
        self._name, self._browser, self._ledger, self._sent = name, browser, ledger, 0

    def respond(self, row):
        if row["title"].startswith(UNATTENDED) or NEVER_RESUMED in row["title"]:
            return
        self._browser.open(row["url"])
        self._sent += 1
        fields, response = self._form(row)
        files = {f"{self._name} {self._sent}.bin": random_file()} if row["title"].startswith(WITH_FILES) else {}
        if self._browser.send(row, files=[("file", each) for each in files.items()], **fields) and response:
            self._ledger.note("answered", item=row["itemId"], response=response)
            for name, content in files.items():
                self._ledger.note("attached", item=row["itemId"], name=name, content=git_id(content))

    def _form(self, row):
        text, option = f"Form {self._sent} of {self._name}", self._sent % 2
        if row["kind"] == "question":
            return {"do": "answer", "option": option, "text": text}, ["answered", [option], text]
        if row["kind"] != "approval":
            return {"do": "resume-run"}, None
        decision = _DECISIONS[int(row["title"].rpartition(".")[2]) % len(_DECISIONS)]
        if decision == "edited":
            command = f"make deploy TO='{text}'"
            return {"do": "approve-edited", "edited": command}, [decision, [], command]
        return {"do": "approve" if decision == "approved" else "deny", "text": text}, [decision, [], text]
