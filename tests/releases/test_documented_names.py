"""The names that a release's own docs gave to hosts."""

import pkgutil
import re
from pathlib import Path

from releases.installs import CHECKOUT

import loupe_inbox


def test_every_import_path_still_imports(old):
    docs = "\n".join(page.read_text() for page in [old.source / "README.md", *old.source.glob("docs/*.md")])
    # `url_for` takes an endpoint in quotes, which only looks like a path.
    paths = set(re.findall(r"(?<![\w\"'])loupe_inbox(?:\.\w+)+", docs))
    for module, names in re.findall(r"from (loupe_inbox\S*) import (.+)", docs):
        paths |= {f"{module}.{name}" for name in re.findall(r"\w+", names.partition("`")[0])}

    assert {"loupe_inbox.Board", "loupe_inbox.client.InboxError", "loupe_inbox.testing.check_board"} <= paths
    assert [path for path in sorted(paths) if not imports(path)] == []


def test_every_template_and_block_still_exists(old):
    then, now = (root / "templates/loupe_inbox" for root in (old.source, CHECKOUT))
    offered = [path for name in first_column(old, "Template") for path in (then / name).glob("*")]
    offered += [then / name for name in first_column(old, "Template") if not name.endswith("/")]

    def blocks(path):
        return set(re.findall(r"{%-? *block (\w+)", path.read_text()))

    names = [str(path.relative_to(then)) for path in offered]
    assert {"layout.html", "parts/item.html"} <= set(names)
    assert [name for name in names if not (now / name).exists() or blocks(then / name) - blocks(now / name)] == []


def test_the_hosts_layout_is_still_filled_in_its_block_named_content(old, make_site, sqlite_url, tmp_path):
    assert 'the default is "content"' in (old.source / "docs/embedding.md").read_text()
    (tmp_path / "base.html").write_text("<article>{% block content %}{% endblock %}</article>")
    site = make_site(sqlite_url, config={"LOUPE_INBOX_LAYOUT": "base.html"})
    site.app.jinja_loader.searchpath = [str(tmp_path)]
    site.ask("Which format?")

    assert re.fullmatch(r"(?s)<article>.*Which format\?.*</article>", site.visitor().get("/inbox/projects/1").text)


def test_every_css_variable_still_has_an_effect(old):
    names = first_column(old, "Properties, each after `--loupe-`")
    names.remove("-ground")
    names += [f"{colour}-ground" for colour in ("amber", "lime", "red")]
    sheets = "".join(path.read_text() for path in Path(loupe_inbox.__file__).parent.glob("web/static/**/*.css"))

    assert len(names) > 30
    assert [name for name in names if not re.search(rf"var\(--loupe-{name}[,)]", sheets)] == []


def imports(path):
    try:
        pkgutil.resolve_name(path)
    except (ImportError, AttributeError):
        return False
    return True


def first_column(release, heading):
    """The code spans in a table of the release's `embedding.md`."""
    table = (release.source / "docs/embedding.md").read_text().partition(f"| {heading} |")[2].partition("\n\n")[0]
    return [name for row in table.split("\n")[2:] for name in re.findall("`(.+?)`", row.split("|")[1])]
