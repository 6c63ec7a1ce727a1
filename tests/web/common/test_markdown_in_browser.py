from playwright.sync_api import expect

from support.browser import PHONE, check, item, note, press
from support.site import question

WORDS = "The export streams its rows, so that a large project no longer fills the memory. " * 8
PLAN = rf"""# Stream the export

> [!WARNING]
> This changes src/__init__.py and C:\work\.env[^1]. See [the log](#log) or https://a.example/issues/7.

## Steps

- [x] Read `export.py`
- [ ] Test src/**/*.py and tests/**/*.py, which is a line long enough to wrap on a phone
  - [ ] Press <kbd>Ctrl</kbd>

| File | Lines |
|---|--:|
| app/[id]/(group)/page.tsx | 12<br>~~1,400~~ |

שלום, ראו __init__.py וגם `/etc/a/` כאן.

### Order

{WORDS}

## Tests

{WORDS * 2}

## Risks

{WORDS}

<details>
<summary>What ran</summary>

### Log

```python
import os
```
</details>

[^1]: Only on Windows.
"""


def ask(stage):
    card = stage.site.add_card()
    stage.site.ask(question("Is the plan right?", body=PLAN, cardIds=[card]))
    return card


def go_to_risks(page):
    page.get_by_text("Contents", exact=True).focus()
    press(page, "Enter", "Tab", "Tab", "Tab", "Tab", "Enter")
    expect(page.get_by_role("heading", name="Risks")).to_be_in_viewport()
    expect(page.get_by_role("heading", name="Risks")).to_be_focused()


def test_links_in_a_plan_move_the_focus_and_leave_the_address_the_draft_and_live_updates_alone(stage):
    card = ask(stage)
    for path, name in [("?item=1", "plan"), (stage.card_path(card), "plan-on-card")]:
        page = stage.open(path, viewport=PHONE)
        before = page.evaluate("[location.href, history.length]")
        note(page).first.fill("Half a note")
        go_to_risks(page)
        stage.site.call("inbox_reply", itemId=1, body=f"News for the {name}")
        expect(item(page, 1)).to_contain_text(f"News for the {name}")
        expect(page.get_by_role("heading", name="Risks")).to_be_focused()
        page.get_by_role("link", name="the log").click()
        expect(page.get_by_role("heading", name="Log", exact=True)).to_be_in_viewport()
        page.get_by_role("link", name="Back from footnote 1").click()
        expect(page.get_by_role("link", name="Footnote 1", exact=True)).to_be_focused()

        assert page.evaluate("[location.href, history.length]") == before
        expect(note(page).first).to_have_value("Half a note")
        expect(page.get_by_role("cell", name="12")).to_have_css("text-align", "right")
        page.get_by_text("Contents", exact=True).scroll_into_view_if_needed()
        check(page, name)


def test_the_table_of_contents_needs_no_javascript(stage):
    ask(stage)
    go_to_risks(stage.open("?item=1", viewport=PHONE, java_script_enabled=False))
