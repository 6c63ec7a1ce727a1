"""The asks that a new demo starts with. They are samples: no agent is waiting behind them."""

from typing import Any

from loupe_inbox.client import Client
from loupe_inbox.demo.board import IMPLEMENT, inbox
from loupe_inbox.demo.samples import STOREFRONT, WAREHOUSE

ROUNDING = {
    "kind": "question",
    "title": "Round tax on each line, or once on the total?",
    "body": "The cart rounds the total and the invoice rounds each line, so 3% of orders differ by a cent.",
    "options": ["On each line", "Once, on the total"],
    "card_ids": [10],
}
DESIGN_REVIEW = {
    "kind": "review",
    "title": "Review the design for guest checkout",
    "body": "Look hardest at step 3: claiming earlier orders is the one place where a mistake shows someone's address.",
    "review_document_id": 1,
    "card_ids": [3],
    "blocking": True,
}
PULL_REQUEST_REVIEW = {
    "kind": "review",
    "title": "Review the fix for double charges",
    "body": """\
A retry made a new idempotency key, so the gateway saw a new payment. The key now comes from the order:

```diff
-    key = uuid4().hex
+    key = f"order-{order.id}-attempt-{order.declined_payments}"
     gateway.charge(order.total, idempotency_key=key)
```

A declined card still gets a fresh key. The new test fails without the change.""",
    "review_pull_request_id": 218,
    "card_ids": [4],
}
OLD_ADDRESSES = {
    "kind": "question",
    "title": "What should happen to the old image addresses?",
    "body": "Sent emails and price comparison sites link to `/media/products/…`. They get 9,000 requests a day.",
    "options": ["Redirect them for good", "Redirect them for 90 days", "Drop them at the switch"],
    "option_details": [
        "One rule in the proxy, and nothing breaks.",
        "Leaves nothing behind, but older emails lose their pictures.",
        "No extra work. Listings show no picture until they are crawled again.",
    ],
    "recommended_option": 0,
    "card_ids": [5],
}
IMAGE_FORMATS = {
    "kind": "question",
    "title": "Which formats should I make while copying?",
    "options": ["WebP", "AVIF", "JPEG"],
    "option_details": ["30% smaller than now.", "50% smaller, and adds six hours to the copy.", "For email clients."],
    "multiple": True,
    "card_ids": [5],
}
BUCKET_KEY = {
    "kind": "todo",
    "title": "Add the bucket's key to the production secrets",
    "body": "I can't reach production. Run this, and paste the key when it asks:\n\n"
    "```sh\n./deploy secrets set IMAGES_BUCKET_KEY --env production\n```",
    "card_ids": [5],
}
OFFLINE_LIMIT = {
    "kind": "question",
    "title": "What should a scanner say after an hour offline?",
    "body": "By then its stock figures may be wrong. There is room for about 40 characters.",
    "card_ids": [12],
}
BACKFILL = {
    "kind": "approval",
    "title": "Correct the stock counts in production",
    "body": "The dry run changed 214 rows, all in the north warehouse.",
    "command": "./manage stock recount --site north --env production",
    "diff": "--- a/stock/recount.py\n+++ b/stock/recount.py\n@@ -8 +8 @@\n-DRY_RUN = True\n+DRY_RUN = False\n",
}
FIRST_COUNT = {
    "kind": "question",
    "title": "How should the first rolling count run?",
    "fields": [
        {"name": "site", "label": "Site", "type": "choice", "options": ["North", "South"], "required": True},
        {"name": "bins", "label": "Bins a day", "type": "integer", "minimum": 10, "maximum": 2000, "default": 120},
        {"name": "start", "label": "First day", "type": "date", "required": True},
        {"name": "blind", "label": "Hide the expected count", "type": "boolean", "default": True},
    ],
    "assignee": "owner",
    "card_ids": [11],
}
LABEL_ORDER = {
    "kind": "approval",
    "title": "Order labels for the scanner's printers",
    "body": "This lasts about a year. Lower the quantity if you want to try them first.",
    "tool": "place_order",
    "arguments": {
        "product": "Thermal labels, 57 x 32 mm",
        "rolls": 400,
        "deliver": {"site": "North", "express": False},
    },
    "editable": True,
    "card_ids": [13],
}
NIGHTLY_BUILD = {"kind": "update", "title": "The scanner's nightly build passes again"}
STOPPED_RUN = """\
The carrier's sandbox refuses our key.

`test_books_a_parcel` fails with `401 key expired`. The booking code in `carrier/booking.py` is written, and its other \
tests pass. A new key has to come from whoever holds the carrier account."""


def add() -> None:
    _ask(STOREFRONT, "tax-agent", [ROUNDING])
    _ask(STOREFRONT, "payments-agent", [PULL_REQUEST_REVIEW])
    _ask(STOREFRONT, "checkout-agent", [DESIGN_REVIEW], "I will start on the migration once the design is approved.")
    context = "A trial copy of 2,000 images worked. I need these settled before I copy the other 180,000."
    _ask(STOREFRONT, "storage-agent", [OLD_ADDRESSES, IMAGE_FORMATS, BUCKET_KEY], context)
    _ask(WAREHOUSE, "scanner-agent", [OFFLINE_LIMIT])
    _ask(WAREHOUSE, "stock-agent", [BACKFILL])
    _ask(WAREHOUSE, "counting-agent", [FIRST_COUNT])
    _ask(WAREHOUSE, "labels-agent", [LABEL_ORDER])
    _ask(WAREHOUSE, "build-agent", [NIGHTLY_BUILD])
    inbox.report_run(WAREHOUSE, "sample", card_id=17, state="blocked", kind="implement", output=STOPPED_RUN)
    for part in ("cart", "search", "email"):
        sample = inbox.agent(STOREFRONT, session_id=f"{part}-agent", agent_name=f"sample {part}-agent")
        sample.check(f"Lint the {part} code", tool="Bash", command="npm run lint")
    for card_id in range(18, 24):
        inbox.request_work(STOREFRONT, card_id, kind=IMPLEMENT)


def answer_the_oldest(client: Client) -> None:
    """So that the closed side has something to show. Passing on a person's answer takes an `agent` token."""
    client.answer(1, selected_options=[0])
    client.get(1, reader_session_id="tax-agent")


def _ask(project_id: int, name: str, items: list[Any], context: str | None = None) -> None:
    inbox.agent(project_id, session_id=name, agent_name=f"sample {name}").ask(items, context=context)
