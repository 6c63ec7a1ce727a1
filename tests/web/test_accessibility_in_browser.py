"""Each page and state, checked by axe and for its fit."""

import pytest
from playwright.sync_api import expect

from loupe_inbox import PullRequest
from support.browser import check, click, intercept, item, note, press, refusal, select
from support.site import question, review, todo

BODY = """The accountants import it **once a month**. See `export/orders.py` and [the guide](https://example.com/).

```python
def export(orders, limit=500):
    # one row an order
    return [row(order) for order in orders if order.state == "paid" and order.total > 0 and not order.test]
```

| Format | Size |
|---|--:|
| CSV | 4 MB |

> Refunds count too.
"""


@pytest.fixture
def busy(stage):
    """A project with something of everything."""
    site = stage.site
    document = site.add_document("Checkout tech design", version=3, in_review=True)
    pull_request = PullRequest(id=1, url="https://example.com/pr/41", number=41)
    cards = [site.add_card("Checkout", documents=[document], pull_requests=[pull_request])]
    cards += [site.add_card(f"Export orders for the accountants, with refunds, part {part}") for part in range(4)]
    details = {"optionDetails": ["Opens in a spreadsheet", "Nothing is lost"], "recommendedOption": 0}
    site.ask(question(body=BODY, cardIds=cards, **details), context="Only the writer is left.", sessionId="1")
    site.ask(
        question("Keep the old coupon endpoint?", options=["Keep", "Remove"], freeText=False),
        review(reviewDocumentId=document, cardIds=cards[:1]),
        todo("Rotate the payment key"),
        context="Three things before I can merge.",
        sessionId="2",
    )
    twenty = [f"Option {index} {'long ' * index * 2}" for index in range(20)]
    site.ask(question("A title that goes on " * 8 + "x" * 80, options=twenty, multiple=True), sessionId="3")
    arabic = {"options": ["نعم، بالتأكيد.", "لا (ليس الآن)"], "optionDetails": ["هذا هو الخيار الأسرع.", "نؤجله."]}
    site.ask(
        question("هل نحذف الواجهة القديمة؟", body="- الأول\n- الثاني", **arabic),
        context="أعمل على صفحة الدفع.",
        sessionId="4",
    )
    site.ask(question("Retry failed payments?", cardIds=cards[:1]), sessionId="5")
    site.call("inbox_answer", itemId=7, selectedOptions=[0], answerText="Yes, twice")
    site.call("inbox_reply", itemId=7, body="Done, with a pause of 5 minutes.")
    return stage


def test_empty_pages_are_accessible(stage):
    page = stage.open()
    check(page, "empty")
    for name, path in [("no-match", "?q=nothing"), ("all-empty", "/inbox/")]:
        page.goto(stage.address(path))
        check(page, name)


def test_asks_of_every_shape_are_accessible(busy):
    page = busy.open()
    check(page, "list")
    shapes = {"ask": "?item=1", "several": "?item=2", "long": "?item=5", "arabic": "?item=6"}
    for name, query in {**shapes, "closed": "?side=closed&item=7"}.items():
        page.goto(busy.address(query))
        check(page, name)
    check(busy.open("?item=2", "reader"), "reader")


def test_menus_and_the_selection_are_accessible(busy):
    page = busy.open("?item=1")
    page.get_by_title("Links").click()
    check(page, "links")
    page.get_by_title("Snooze").click()
    check(page, "snooze")
    press(page, "Escape", "?")
    check(page, "help")
    page.goto(busy.address())
    press(page, "x")
    check(page, "selection")


def test_refused_loading_failed_and_locked_states_are_accessible(busy):
    page = busy.open("?item=6")
    click(page, "Send answer")
    expect(refusal(page)).to_be_visible()
    check(page, "refused")

    select(page, "Which format?")
    press(page, "1")
    note(page).fill("With a header row")
    held = []
    intercept(page, "**/items/*", lambda route: held.append(route))
    page.get_by_role("button", name="Send answer").click()
    expect(page.locator("loupe-inbox")).to_have_attribute("aria-busy", "true")
    check(page, "loading")
    busy.causes("ERR_FAILED")
    held[0].abort()
    expect(refusal(item(page, 1))).to_contain_text("can't be reached")
    check(page, "failed")

    busy.site.call("inbox_withdraw", itemId=1, reason="Found it in the docs")
    expect(note(page)).not_to_be_editable()
    expect(refusal(page)).to_have_count(0)
    check(page, "locked")


def test_the_card_section_and_the_other_pages_are_accessible(busy):
    page = busy.open(busy.card_path(1))
    check(page, "card")
    pages = {"all": "/inbox/", "activity": f"{busy.inbox_path}/activity", "settings": f"{busy.inbox_path}/settings"}
    for name, path in pages.items():
        page.goto(busy.address(path))
        check(page, name)
    click(page, "Create token")
    check(page, "token")
    check(busy.open("/inbox/admin/flags", "admin"), "flags")
