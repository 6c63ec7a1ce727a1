"""Asking for orders, one poll at a time."""

import logging
import time
from itertools import count

from loupe_inbox.bridge import server_api
from loupe_inbox.bridge.dispatcher import Dispatcher
from loupe_inbox.bridge.heartbeats import Heartbeats
from loupe_inbox.client.connection import Connection
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.bridge import Orders, Poll
from loupe_inbox.protocol.errors import InboxError

logger = logging.getLogger(__name__)

# A server that answers at once with nothing, and asks for no pause, must not make this spin.
_SHORTEST_ROUND = 0.05


def keep_polling(connection: Connection, heartbeats: Heartbeats, dispatcher: Dispatcher) -> None:
    failures = 0
    for number in count(1):
        heartbeats.in_contact.wait()
        if dispatcher.closed:
            return
        began = time.monotonic()
        holding, stopping = dispatcher.holding()
        poll = Poll(
            bridge_id=dispatcher.bridge_id,
            instance=dispatcher.instance,
            number=number,
            holding=holding,
            stopping=stopping,
        )
        try:
            orders = server_api.call(connection, "poll", poll, Orders, seconds=limits.HOLD_SECONDS + 10)
        except InboxError as error:
            if error.code in server_api.FINAL:
                raise
            failures += 1
            if failures == 2:
                logger.info("Asking for work keeps failing. %s", error)
            heartbeats.lost_contact()
            time.sleep(server_api.pause_after(failures))
            continue
        failures = 0
        dispatcher.take(orders)
        rest = 0 if orders.start or orders.stop else began + _SHORTEST_ROUND - time.monotonic()
        time.sleep(max(0, rest, min(orders.retry_after, limits.HOLD_SECONDS)))
