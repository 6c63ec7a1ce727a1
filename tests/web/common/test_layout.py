import pytest
import sqlalchemy as sa
from flask import abort, redirect
from jinja2 import ChoiceLoader, DictLoader, pass_context
from web.browsing import SCRIPT, Browser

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


def test_the_board_supplies_what_the_hosts_render_helper_would(host_with, caplog):
    """Flask-AppBuilder's layout extends a variable, and FlaskBB's calls a function that reads one."""
    templates = {"base.html": "{% extends base_template %}", "dark.html": "{{ theme() }} {{ app.name }}" + BASE}
    admin = host_with(templates, LAYOUT="base.html", LAYOUT_BLOCK="main")
    admin.site.app.jinja_env.globals.update(theme=pass_context(lambda context: context["_theme"]))
    supplied = {"base_template": "dark.html", "app": {"name": "Builder"}, "_theme": "Aurora", "brand": "Own"}
    type(admin.site.board).layout_context = lambda board: supplied
    assert admin.inbox().text.startswith("Aurora BuilderOwn Inbox 1")
    assert caplog.records == []


@pytest.mark.parametrize("name", ["base.html", "unescaped.j2"])
def test_the_layout_is_given_a_title_which_stays_text_unless_the_host_has_its_own(host_with, name):
    source = "<title>Acme: {% block title %}{{ title }}{% endblock %}</title>{% block content %}{% endblock %}"
    admin = host_with({name: source}, LAYOUT=name)
    assert "<title>Acme: the host" in admin.inbox().source
    admin.site.app.template_context_processors[None].pop()
    admin.site.change_project(admin.site.project, name="</title> & Co")
    assert "<title>Acme: Inbox · &lt;/title&gt; &amp; Co</title>" in admin.inbox().source
    assert "<title>Acme: All inboxes</title>" in admin.get("/inbox/").source


@pytest.mark.parametrize("its_own", ["wide", lambda board, view: {"brand": view}, lambda board: "wide"])
def test_an_older_board_may_have_something_else_named_layout_context(host_with, its_own):
    admin = host_with({"base.html": BASE}, LAYOUT="base.html", LAYOUT_BLOCK="main")
    type(admin.site.board).layout_context = its_own
    assert admin.inbox().text.startswith("Acme Inbox 1")


def test_a_layout_that_fails_gives_way_to_our_own_and_the_log_has_the_cause(host_with, caplog):
    def fail(board):
        raise OSError("no menu")

    templates = {}
    admin = host_with(templates, LAYOUT="base.html")
    admin.site.app.jinja_env.cache = None
    admin.site.app.jinja_env.globals.update(abort=abort)
    for source, cause in [
        (None, "TemplateNotFound: base.html"),
        ("{% block content %}", "TemplateSyntaxError"),
        (BASE, "base.html has no block named content. Set LOUPE_INBOX_LAYOUT_BLOCK"),
        ("{% extends base_template %}", "'base_template' is undefined"),
        ("{% block content %}{% endblock %}{{ abort(404) }}", "404 Not Found"),
        ("{% block content %}{% endblock %}", "OSError: no menu"),
    ]:
        templates.update({"base.html": source} if source else {})
        if cause.startswith("OSError"):
            type(admin.site.board).layout_context = fail
        caplog.clear()
        assert "<title>(1) Inbox · Shop</title>" in admin.inbox().source
        assert cause in caplog.text
    assert admin.inbox().respond(1, option=0).line == "Answer sent. Which format? is closed."


@pytest.mark.postgres
def test_a_layout_whose_sql_fails_leaves_the_host_its_database(make_site, database_url, caplog):
    def dress(app, db):
        app.jinja_loader = DictLoader({"base.html": "{% block content %}{% endblock %}"})
        app.context_processor(lambda: {"menu": db.session.execute(sa.text("SELECT * FROM no_such_table"))})
        app.after_request(lambda response: db.session.scalar(sa.select(1)) and response)

    site = make_site(database_url, config={"LOUPE_INBOX_LAYOUT": "base.html"}, before_mount=dress)
    assert "<title>Inbox · Shop</title>" in Browser(site).inbox().source
    assert "no_such_table" in caplog.text


@pytest.mark.parametrize(("refusal", "status"), [(403, 403), (redirect("/terms"), 302)])
def test_a_layout_that_turns_the_viewer_away_is_obeyed(host_with, refusal, status):
    admin = host_with({"base.html": "{{ refuse() }}{% block content %}{% endblock %}"}, LAYOUT="base.html")
    admin.site.app.jinja_env.globals.update(refuse=lambda: abort(refusal))
    assert admin.client.get(admin.home).status_code == status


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
    assert ("@import" in sheet, ".loupe-button{" in sheet, ".loupe-lines{" in sheet) == (False, True, True)
    assert 'content:"Comments to send: " counter(' in sheet

    # Lines that begin as a comment does are dropped, so no template string may span lines.
    lines = [line for name, text in assets.as_sent().items() if name.endswith(".js") for line in text.splitlines()]
    assert [line for line in lines if line.count(b"`") % 2 or line.lstrip().startswith(b"//")] == []
