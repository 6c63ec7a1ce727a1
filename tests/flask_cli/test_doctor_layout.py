import pytest
from flask import g
from jinja2 import DictLoader, pass_context

CONTENT = "{% block content %}{% endblock %}"


@pass_context
def theme(context):
    """As Flask-Themes2 has it."""
    if "_theme" not in context:
        raise RuntimeError("Could not find the active theme")
    return context["_theme"]


@pytest.fixture
def examine(make_site, sqlite_url):
    def examine(source, **supplied):
        def dress(app, db):
            app.jinja_loader = DictLoader({"base.html": source, "plain.html": CONTENT})
            app.add_template_global(theme)
            app.before_request(lambda: setattr(g, "menu", {"home": "/"}))

        site = make_site(sqlite_url, config={"LOUPE_INBOX_LAYOUT": "base.html"}, before_mount=dress)
        usual = site.app.jinja_env.undefined

        def findings():
            lines = site.command("doctor").stdout.splitlines()
            assert site.app.jinja_env.undefined is usual
            return [" ".join(line.split()) for line in lines if " Layout: " in line]

        before = findings()
        type(site.board).layout_context = lambda board: supplied
        assert findings() == ["ok Layout: base.html has the block content."]
        return before

    return examine


@pytest.mark.parametrize(
    ("source", "supplied", "named"),
    [
        ("{% extends base_template %}", {"base_template": "plain.html"}, "needs base_template, which"),
        ("{{ a.b }}{{ c() }}{{ d[0] }}" + CONTENT, {"a": {}, "c": str, "d": "d"}, "needs a, c, d, which"),
        ("{{ theme() }}" + CONTENT, {"_theme": "aurora"}, "Could not find the active theme"),
    ],
)
def test_what_a_layout_cannot_do_without_is_a_fault_until_the_board_supplies_it(examine, source, supplied, named):
    (finding,) = examine(source, **supplied)
    assert finding.startswith("fault")
    assert named in finding
    assert "Board.layout_context()" in finding


def test_what_would_be_left_empty_is_a_note_unless_the_layout_tests_for_it(examine):
    optional = "{% if banner %}{{ banner }}{% endif %}{{ motto|default('') }}{{ title }}{{ g.menu.home }}"
    ok, note = examine("{{ brand }}{% for tab in tabs %}{% endfor %}" + optional + CONTENT, brand="Acme", tabs=[])
    assert ok.startswith("ok")
    assert note.startswith("note Layout: base.html shows nothing for brand, tabs, which")
