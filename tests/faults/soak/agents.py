"""Agents that use our client, and the board that requests work for the bridge. Each call of one is a round."""

import time
from concurrent.futures import ThreadPoolExecutor

import httpx2
from faults.soak.ledger import response_in

from loupe_inbox.client import Client, InboxError
from support.site import question

UNATTENDED = "unattended"
"""People leave alone a question whose title starts so. Only the job of its deadline can close it."""


class Abandoned(Exception):
    """The soak is over."""


class Agents:
    def __init__(self, url, token, ledger, over):
        self._client = Client(f"{url}/inbox", token)
        self._board = httpx2.Client(base_url=url, trust_env=False, timeout=60)
        self._ledger, self._over = ledger, over

    def close(self):
        self._client.close()
        self._board.close()

    def ask(self, name):
        item = question(name, deadline="1s" if name.startswith(UNATTENDED) else None)

        def send():
            asked = self._insist(self._client.ask, item, session_id=name, request_id=name)
            self._ledger.note("asked", call=name, item=asked.items[0].item_id, ask=asked.ask_id)
            return asked.items[0].item_id

        row = self._wait(name, send())
        self._ledger.note("told", item=row["itemId"], response=response_in(row))
        # As a retry that the network held up until after the answer.
        send()

    def check_twice_at_once(self, name):
        """Identical checks of one session share an approval, and only one of them may use it."""
        with ThreadPoolExecutor(2) as threads:
            list(threads.map(self._check, [name] * 2, [f"{name} a", f"{name} b"]))

    def request_work(self, project, card):
        while not self._over.is_set():
            try:
                work = self._board.post(f"/projects/{project}/cards/{card}/start").raise_for_status().json()["work"]
            except (httpx2.HTTPError, ValueError):
                time.sleep(0.2)
            else:
                return self._ledger.note("requested", work=work, card=card)
        raise Abandoned

    def items(self, **filters):
        """As Rows. An item that opens meanwhile may push another onto two pages."""
        rows, page = {}, None
        while page is None or page.has_more:
            number = page.page + 1 if page else 1
            page = self._insist(self._client.list, page=number, per_page=100, reader_session_id="onlooker", **filters)
            rows |= {row.item_id: row.model_dump(by_alias=True) for row in page.items}
        return list(rows.values())

    def _check(self, session, call):
        while True:
            result = self._insist(
                self._client.check, session, command="make deploy", session_id=session, request_id=call
            )
            if result.decision != "pending":
                break
            self._ledger.note("checked", call=call, title=session, item=result.item_id)
            self._wait(session, result.item_id)
        self._ledger.note("checked", call=call, title=session, item=result.item_id)
        self._ledger.note("decided", call=call, item=result.item_id, decision=[result.decision, result.note])

    def _wait(self, session, item):
        while (
            result := self._insist(self._client.wait, item_id=item, session_id=session, timeout=2)
        ).status != "closed":
            pass
        return result.items[0].model_dump(by_alias=True)

    def _insist(self, call, *arguments, **options):
        """The client gives up after a few tries, and an outage may last longer."""
        while not self._over.is_set():
            try:
                return call(*arguments, **options)
            except InboxError as error:
                if error.code != "unavailable":
                    raise
        raise Abandoned
