import pytest
from jinja2 import ChoiceLoader, DictLoader
from web.browsing import SCRIPT, Browser

from loupe_inbox.core.config import SetupError
from loupe_inbox.web.common import assets

BASE = "<html><nav>{{ brand }} {{ inbox_link(1) }}</nav>{% block main %}Default{% endblock %}<p>Footer</p></html>"


@pytest.fixture
def host_with(make_site, sqlite_url):
    def make(templates, **config):
        site = make_site(sqlite_url, config={f"LOUPE_INBOX_{name}": value for name, value in config.items()})
        site.app.jinja_loader = ChoiceLoader([DictLoader(templates)])
        site.app.context_processor(lambda: {"brand": "Acme", "page": "the host's own", "title": "the host's own"})
        site.set_role("admin", "OWNER")
        site.ask()
        return Browser(site, "admin")

    return make


def test_every_page_fills_the_named_block_of_the_hosts_layout(host_with):
    templates = {"base.html": BASE, "wide.html": "{% extends 'base.html' %}"}
    admin = host_with(templates, LAYOUT="wide.html", LAYOUT_BLOCK="main")
    for url in ("/inbox/", admin.home, f"{admin.home}/activity", f"{admin.home}/settings", "/inbox/admin/flags"):
        page = admin.get(url)
        assert page.text.startswith("Acme Inbox 1")
        assert page.text.endswith("Footer")
        assert "Default" not in page.text
        assert any(script["src"].endswith("/inbox.js") for script in page.all("script"))
    assert "Acme" not in admin.inbox(headers=SCRIPT).text
    assert admin.inbox().respond(1, option=0).line == "Answer sent. Which format? is closed."


def test_a_layout_without_the_block_is_an_error_that_names_the_setting(host_with):
    with pytest.raises(SetupError, match=r"base\.html has no block named content.*LOUPE_INBOX_LAYOUT_BLOCK"):
        host_with({"base.html": BASE}, LAYOUT="base.html").inbox()


def test_a_host_overrides_a_template_by_its_name(host_with):
    admin = host_with({"loupe_inbox/embeds/link.html": "{{ count }} waiting in {{ viewer.project.name }}"})
    assert admin.host_page("{{ inbox_link(1) }}").text == "1 waiting in Shop"


def test_by_default_the_page_stands_alone_with_the_count_in_its_title(host_with):
    assert "<title>(1) Inbox · Shop</title>" in host_with({}).inbox().source


def test_assets_are_cached_for_good_only_under_their_present_version(sqlite_owner):
    script = sqlite_owner.inbox().all("script")[0]["src"]
    with sqlite_owner.client.get(script) as sent, sqlite_owner.client.get("/inbox/assets/old/inbox.js") as old:
        assert (sent.mimetype, sent.cache_control.max_age, old.cache_control.max_age) == (
            "text/javascript",
            31536000,
            0,
        )
    for name in ("missing.js", "..", "..%2Fassets.py", "%00"):
        assert sqlite_owner.get(f"/inbox/assets/old/{name}").status == 404


def test_the_stylesheet_comes_in_one_request_and_no_script_has_text_that_could_pass_for_a_comment(sqlite_owner):
    sheet = sqlite_owner.get("/inbox/assets/any/loupe.css").source
    assert ("@import" in sheet, ".loupe-button {" in sheet, ".loupe-lines {" in sheet) == (False, True, True)

    # Lines that begin as a comment does are dropped, so no template string may span lines.
    lines = [line for name, text in assets.as_sent().items() if name.endswith(".js") for line in text.splitlines()]
    assert [line for line in lines if line.count(b"`") % 2 or line.lstrip().startswith(b"//")] == []
