"""People who open each item's page and send its form, and send it again when they get no reply."""

import time

import httpx2
from faults.soak.agents import UNATTENDED, Abandoned

from support.forms import csrf_token

_NEVER_RESUMED = "worker waits for a person"
"""The inbox may open such a wait when an answer queued no resume. Resuming by hand would hide that fault."""


class Person:
    """Two of them race for every item, each with words of their own, so that at most one can be right."""

    def __init__(self, name, url, ledger, over):
        self._name, self._ledger, self._over, self._sent = name, ledger, over, 0
        self._token = None
        self._browser = httpx2.Client(base_url=url, trust_env=False, timeout=60)

    def close(self):
        self._browser.close()

    def respond(self, row):
        if row["title"].startswith(UNATTENDED) or _NEVER_RESUMED in row["title"]:
            return
        if not self._browser.cookies:
            self._load("GET", "/login?as=owner", 302)
        home = row["url"].partition("?")[0]
        # Not from the item's own page: a wait that has closed since it was listed has no form.
        self._token = self._token or csrf_token(self._load("GET", f"{home}/settings", 200).text)
        self._load("GET", row["url"], 200)
        self._sent += 1
        fields, response = self._form(row)
        fields |= {"csrf_token": self._token, "revision": row["revision"], "seen": 0}
        address = f"{home}/items/{row['number']}"
        if self._load("POST", address, 303, 409, data=fields).status_code == 303 and response:
            self._ledger.note("answered", item=row["itemId"], response=response)

    def _form(self, row):
        text, option = f"Form {self._sent} of {self._name}", self._sent % 2
        if row["kind"] == "question":
            return {"do": "answer", "option": option, "text": text}, ["answered", [option], text]
        if row["kind"] == "approval":
            do, decision = (
                ("deny", "denied") if option and row["title"].endswith(("3", "7")) else ("approve", "approved")
            )
            return {"do": do, "text": text}, [decision, [], text]
        # A wait: its run was lost with the bridge.
        return {"do": "resume-run"}, None

    def _load(self, method, address, *expected, **request):
        while not self._over.is_set():
            try:
                response = self._browser.request(method, address, **request)
                if response.status_code == 500:
                    self._ledger.note("erred", call=f"{method} {address}")
                # A page that a kill cut off within its headers can look whole, and empty.
                if response.status_code < 500 and response.content:
                    assert response.status_code in expected, f"{method} {address} answered {response.status_code}"
                    return response
            except httpx2.TransportError:
                pass
            time.sleep(0.2)
        raise Abandoned
