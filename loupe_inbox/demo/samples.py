"""The accounts, projects, cards and documents that a new demo starts with."""

from werkzeug.security import generate_password_hash

from loupe_inbox.demo import agent
from loupe_inbox.demo.models import Card, Document, Member, Note, Project, User, Verdict, db

PASSWORD = "demo"
OWNER, RESPONDER, READER = 1, 2, 3
STOREFRONT, WAREHOUSE = 1, 2
SHIP_CARD = 24
"""Its script needs one fix round."""

GUEST_CHECKOUT = """\
## Problem

A third of the people who reach checkout leave at the sign-up form. They should be able to pay with only an email
address.

## Proposal

1. An order belongs to a `Customer`, which no longer needs an `Account`.
2. The receipt links to the order with a signed token that lasts 90 days.
3. Signing up later claims earlier orders, once the address is confirmed.

```sql
ALTER TABLE customers ALTER COLUMN account_id DROP NOT NULL;
```

## Left out

Saved cards and subscriptions still need an account.
"""
SEARCH_RANKING = """\
## Order of results

1. An exact match on the product code.
2. Matches in the name, then in the description.
3. Among equals, what sold most in the last 30 days.

Products that are out of stock stay in the results, at the end.
"""
GIFT_CARDS = """\
## Rules

- A gift card is a code with a balance, in the currency that it was bought in.
- It pays before any other method, and a refund goes back onto it first.
- Five wrong codes in an hour lock the form for that visitor.
"""
STOCK_COUNTS = """\
## Goal

Count one aisle a day, so that the warehouse never closes for a full count.

## Rules

- A bin is locked for picking only while it is being counted.
- A difference of more than five units needs a second count.
"""


def add() -> None:
    password_hash = generate_password_hash(PASSWORD)
    for id, role in {OWNER: "owner", RESPONDER: "responder", READER: "reader"}.items():
        db.session.add(User(id=id, username=role, password_hash=password_hash, is_admin=id == OWNER))
        db.session.add_all(Member(user_id=id, project_id=each, role=role) for each in (STOREFRONT, WAREHOUSE))
    storefront = Project(id=STOREFRONT, name="Storefront", summary="The web shop: catalogue, cart and checkout.")
    warehouse = Project(id=WAREHOUSE, name="Warehouse", summary="The scanner app for picking, packing and counting.")
    storefront.cards = [
        _card(1, "doing", "Export orders as a file", "Shop owners want their orders in a spreadsheet.", agent.NAME),
        _card(2, "doing", "Remind people of abandoned carts", "One email, with a link to the cart.", agent.NAME),
        _card(3, "design", "Guest checkout", "Let people pay without making an account.", "checkout-agent"),
        _card(
            4, "review", "Stop double charges on retry", "A slow reply makes people pay twice.", "payments-agent", 218
        ),
        _card(5, "doing", "Move product images to object storage", "The disk is 84% full.", "storage-agent"),
        _card(6, "backlog", "Gift cards", "Sold by email, and spent in parts."),
        _card(7, "backlog", "Show delivery dates on product pages", "From the carrier's cut-off times."),
        _card(8, "backlog", "Translate the checkout", "Start with the languages that most visitors use."),
        _card(9, "done", "Rank search results by sales", "Best sellers were on page three.", None, 204),
        _card(10, "done", "Round tax the way invoices do", "Totals were a cent off on some orders.", None, 211),
    ]
    epic = _card(15, "doing", "Sell in Switzerland", "Francs, customs forms and local payment methods.")
    epic.is_epic = True
    storefront.cards += [
        epic,
        _card(18, "doing", "Refresh the colour palette", "Two of the buttons fail the contrast check."),
        _card(19, "doing", "Switch to the new icon set", "The old one has no icon for returns."),
        _card(20, "doing", "Show prices with tax", "The cart adds it only at the last step, which surprises people."),
        _card(21, "doing", "Describe every product", "Most have only a name and a photograph."),
        _card(22, "doing", "Find out why search is slow", "Some searches take four seconds."),
        _card(23, "doing", "Retry a payment that times out", "Once, and with the same idempotency key."),
        _card(SHIP_CARD, "backlog", "Free delivery from 50 euros", "Below that, delivery costs 4.95."),
    ]
    warehouse.cards = [
        _card(11, "design", "Rolling stock counts", "Count a little every day."),
        _card(12, "doing", "Keep scanning while offline", "The far aisles have no signal.", "scanner-agent"),
        _card(13, "backlog", "Print labels from the scanner", "Saves a walk to the packing desk."),
        _card(14, "done", "Sort pick lists by aisle", "One pass through the building.", None, 187),
        _card(16, "review", "Beep differently for a wrong bin", "Pickers don't look at the screen.", None, 192),
        _card(17, "doing", "Book parcels with the carrier", "So that nobody retypes addresses.", "shipping-agent"),
    ]
    approval = Verdict(version=1, approved=True, note="Keeping sold-out products is right.", reviewer_id=OWNER)
    documents = [
        Document(id=1, project_id=STOREFRONT, card_id=3, title="Guest checkout design", body=GUEST_CHECKOUT),
        Document(id=2, project_id=STOREFRONT, card_id=9, title="Search ranking", body=SEARCH_RANKING),
        Document(id=3, project_id=WAREHOUSE, card_id=11, title="Stock count design", body=STOCK_COUNTS),
        Document(id=4, project_id=STOREFRONT, card_id=6, title="Gift card design", body=GIFT_CARDS),
    ]
    documents[1].verdicts = [approval]
    db.session.add_all([storefront, warehouse, *documents])
    db.session.flush()


def _card(
    id: int, column: str, title: str, body: str, assignee: str | None = None, pull_request: int | None = None
) -> Card:
    card = Card(id=id, column=column, title=title, body=body, assignee=assignee, pull_request=pull_request)
    card.history = [Note(author="owner", text="added this card")]
    return card
