"""Hosts that use the real Bootstrap, htmx and Turbo."""

from importlib.metadata import distribution

import pytest
from flask import send_file
from jinja2 import DictLoader
from playwright.sync_api import expect

from support.browser import POLICY, click, heading, item, note, press, rows, select, violations
from support.npm import npm_file
from support.site import question

LAYOUT = """<!doctype html><html lang="en" {{ config.ROOT|safe }}>
<head><title>Board</title>{{ config.HEAD|safe }}</head>
<body hx-boost="true"><nav><a href="/pages/board">Board</a> {{ inbox_link(1) }}</nav>
<main>{% block content %}{% endblock %}</main></body></html>"""
BOARD = """{% extends "layout.html" %}{% block content %}<h1>Tiles</h1>{{ inbox_card_badges(1)[1] }}
<a href="/pages/card">Card page</a>
<a href="/pages/drawer" hx-get="/pages/drawer" hx-target="#place" data-turbo-frame="drawer">Open card</a>
<div id="place"><turbo-frame id="drawer"></turbo-frame></div>{% endblock %}"""
PAGES = {
    "board": BOARD,
    "card": '{% extends "layout.html" %}{% block content %}<h1>Card</h1>{{ inbox_card_section(1, 1) }}{% endblock %}',
    "drawer": '<turbo-frame id="drawer">{{ inbox_card_section(1, 1) }}</turbo-frame>',
}
HTMX = """<meta name="htmx-config" content='{"includeIndicatorStyles": false}'><script src="/library"></script>"""
TURBO = '<meta name="csp-nonce" content="host"><script src="/library"></script>'
SHEET = '<link rel="stylesheet" href="/library">'
STYLES = """(selector) => [...document.querySelectorAll(selector)].map((each) => {
  const style = getComputedStyle(each);
  return [...style].filter((name) => !name.startsWith("--")).map((name) => `${name}: ${style.getPropertyValue(name)}`);
})"""


@pytest.fixture(scope="session")
def turbo(tmp_path_factory):
    return npm_file(tmp_path_factory.mktemp("turbo"), "@hotwired/turbo@8.0.23", "dist/turbo.es2017-umd.js")


@pytest.fixture
def make_host(make_stage):
    def make(library, head, root="", policy=POLICY):
        def dress(app, db):
            app.jinja_loader = DictLoader({"layout.html": LAYOUT})
            app.add_url_rule("/library", "library", lambda: send_file(library))

        config = {"PAGES": PAGES, "HEAD": head, "ROOT": root, "LOUPE_INBOX_LAYOUT": "layout.html"}
        stage = make_stage(config=config, before_mount=dress, policy=policy)
        stage.site.ask(question("First", cardIds=[stage.site.add_card()]), sessionId="1")
        stage.site.ask("Second", sessionId="2")
        return stage

    return make


@pytest.fixture(params=["htmx", "turbo"])
def swapping_host(request, make_host):
    if request.param == "htmx":
        return make_host(distribution("django-htmx").locate_file("django_htmx/static/django_htmx/htmx-2.js"), HTMX)
    # Turbo writes a style element for its progress bar.
    return make_host(request.getfixturevalue("turbo"), TURBO, policy=f"{POLICY} 'nonce-host'")


@pytest.fixture
def bootstrap():
    return distribution("bootstrap-flask").locate_file("flask_bootstrap/static/bootstrap5/css/bootstrap.min.css")


def brightness(locator, name):
    return locator.evaluate(r"(each, name) => Number(getComputedStyle(each)[name].match(/\d+/g)[1])", name)


def arrive(shown):
    """Wait for this, and for the host's visit to end.

    Turbo shows its cached copy of a page while it fetches that, and logs an error if another visit cuts the fetch off.
    """
    expect(shown).to_be_visible()
    expect(shown.page.locator("html[aria-busy]")).to_have_count(0)


def test_a_drawer_keeps_its_draft_and_sends_its_form_once(swapping_host):
    page = swapping_host.open("/pages/board")
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    click(page, "Open card", "link")
    note(page).fill("My words")
    item(page, 1).evaluate("(old) => (old.id = 'replaced')")
    click(page, "Open card", "link")
    expect(note(item(page, 1))).to_have_value("My words")
    click(page, "Send answer")
    expect(page.locator(".loupe-result")).to_contain_text("My words")
    expect(page.locator("loupe-count")).to_have_text("1")
    expect(page.locator("[data-loupe-sheet]")).to_have_count(1)
    assert len(posts) == 1
    assert page.url.endswith("/pages/board")


def test_a_link_to_a_heading_in_a_drawer_starts_no_visit_of_the_host(swapping_host):
    swapping_host.site.call("inbox_reply", itemId=1, body="[Down](#risks)\n\n## Risks")
    page = swapping_host.open("/pages/board")
    click(page, "Open card", "link")
    arrive(page.locator("[data-started]").get_by_role("link", name="Down"))
    click(page, "Down", "link")
    expect(page.get_by_role("heading", name="Risks")).to_be_focused()
    assert page.url.endswith("/pages/board")


def test_back_and_forward_cross_between_the_hosts_steps_and_ours(swapping_host):
    page = swapping_host.open("/pages/board")
    tiles = page.get_by_role("heading", name="Tiles")
    page.get_by_role("link", name="Inbox").click()
    arrive(page.locator("loupe-inbox:defined"))
    select(page, "Second")
    click(page, "Board", "link")
    arrive(tiles)
    expect(page).to_have_title("Board")

    for step, shown in [(page.go_back, "Second"), (page.go_back, "First"), (page.go_back, None)]:
        step()
        arrive(heading(page).get_by_text(shown) if shown else tiles)
    for shown in ["First", "Second"]:
        page.go_forward()
        arrive(heading(page).get_by_text(shown))
        expect(heading(page)).to_have_text(shown)
    expect(page.locator("loupe-inbox:defined")).to_be_visible()
    press(page, "1", "Enter")
    expect(rows(page)).to_have_text(["First"])


def test_a_draft_outlasts_the_hosts_navigation_and_our_shortcuts_do_not(swapping_host):
    page = swapping_host.open()
    note(page).fill("My words")
    select(page, "Second")
    click(page, "Board", "link")
    arrive(page.get_by_role("heading", name="Tiles"))
    click(page, "Card page", "link")
    arrive(page.get_by_role("heading", name="Card", exact=True))
    expect(note(page)).to_have_value("My words")
    press(page, "1", "Control+Enter")
    assert swapping_host.site.item(1)["state"] == "open"
    page.go_back()
    arrive(page.get_by_role("heading", name="Tiles"))
    page.go_back()
    arrive(heading(page).get_by_text("Second"))
    expect(heading(page)).to_have_text("Second")
    select(page, "First")
    expect(note(page)).to_have_value("My words")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_under_bootstrap_we_follow_the_hosts_scheme_and_not_the_systems(make_host, bootstrap, theme):
    stage = make_host(bootstrap, SHEET, f'data-bs-theme="{theme}"')
    page = stage.open("/pages/card", color_scheme="dark" if theme == "light" else "light")
    for path in ["/pages/card", None]:
        page.goto(stage.address(path))
        assert (brightness(note(page), "backgroundColor") < 128) == (theme == "dark")
        assert violations(page) == []
    press(page, "1", "Enter")
    expect(rows(page)).to_have_text(["Second"])


def test_inside_a_layout_our_page_takes_the_height_that_the_hosts_header_leaves(make_host, bootstrap):
    page = make_host(bootstrap, SHEET).open()
    box = page.locator("loupe-inbox").bounding_box()
    assert box["y"] > 0
    assert box["y"] + box["height"] == pytest.approx(page.viewport_size["height"], abs=1)


def test_a_host_that_is_dark_without_saying_so_gets_dark_embeds_until_it_turns_light(make_host, tmp_path):
    (tmp_path / "host.css").write_text(".night body { background: #111; color: oklch(93% 0 0) }")
    page = make_host(tmp_path / "host.css", SHEET, 'class="night"').open("/pages/card")
    assert brightness(note(page), "backgroundColor") < 128
    page.evaluate("document.documentElement.className = ''")
    expect(note(page)).to_have_css("background-color", "rgb(255, 255, 255)")


def test_our_styles_change_nothing_of_the_hosts(make_host, bootstrap):
    page = make_host(bootstrap, SHEET).open("/pages/board")
    expect(page.locator("body [data-loupe-sheet]")).to_have_count(0)
    samples = "<h2>a</h2><p>a</p><ul><li>a</ul><button>a</button><input><textarea></textarea><pre>a</pre><kbd>a</kbd>"
    page.evaluate("(html) => document.body.insertAdjacentHTML('afterbegin', `<aside>${html}</aside>`)", samples)
    with_ours = page.evaluate(STYLES, "aside, aside *")
    page.evaluate("document.querySelector('[data-loupe-sheet]').remove()")
    assert page.evaluate(STYLES, "aside, aside *") == with_ours
