import re
from pathlib import Path

import loupe_inbox
from loupe_inbox.core import db, resources
from loupe_inbox.features import FEATURES
from loupe_inbox.items.kinds import KINDS
from support import automatic
from support.jobs import run_due
from support.site import question, todo

PACKAGE = Path(loupe_inbox.__file__).parent


def test_every_package_with_a_feature_is_listed():
    assert len(FEATURES) == len({id(each) for each in FEATURES}) == len(list(PACKAGE.glob("*/feature.py")))


def test_every_table_is_declared_by_one_feature_and_so_is_erased(sqlite_site):
    declared = [table for feature in FEATURES for table in feature.tables]
    assert sorted(table.model.__tablename__ for table in declared) == sorted(db.Model.metadata.tables)
    site_wide = [table.model.__table__ for table in declared if table.site_wide]
    assert [table.name for table in site_wide if {"project_id", "item_id"} & set(table.c.keys())] == []


def test_no_two_features_share_a_job_name_and_every_routine_has_its_job():
    names = [name for feature in FEATURES for name in feature.jobs]
    assert len(names) == len(set(names))
    assert {name for feature in FEATURES for name in feature.routines} <= set(names)


def test_the_order_of_subscribers_does_not_matter(make_site, tmp_path, stopped_clock):
    def story(name, order):
        site = make_site(f"sqlite:///{tmp_path}/{name}.db")
        wiring = site.app.extensions["loupe_inbox"].wiring
        wiring.subscribers = wiring.subscribers[::order]
        card = site.add_card()
        automatic.stop_run(site, card, session_id="session")
        site.ask(question(cardIds=[card], deadline="1h"), todo())
        run_due(site)
        site.call("inbox_answer", itemId=2, selectedOptions=[0])
        automatic.paused_card(site)
        site.call("inbox_action_run", itemId=4, action="dismiss")
        run_due(site)
        items = [site.item(number) for number in range(1, 5)]
        found = site.call("inbox_search", query="format")["total"]
        return found, [(each["title"], each["state"], [wait["endReason"] for wait in each["waits"]]) for each in items]

    found, items = story("forward", 1)
    assert (found, items[3][1:]) == (1, ("declined", ["dismissed"]))
    assert story("backward", -1) == (found, items)


def test_no_file_outside_the_kinds_folders_branches_on_a_kinds_name():
    name = f"[\"']({'|'.join(KINDS)})[\"']"
    branch = re.compile(rf"kind[\"'\]]* *(==|!=|in|not in) *[(\[{{]? *{name}|KINDS\[{name}\]|kind={name}\]")
    files = [*PACKAGE.rglob("*.py"), *PACKAGE.glob("web/static/*"), *resources.folder("templates").rglob("*.html")]
    files = [path for path in files if path.parent.name != "kinds" and path.suffix in (".py", ".js", ".css", ".html")]
    assert branch.search('if item.kind == "review":')
    assert [f"{path}: {found[0]}" for path in files for found in branch.finditer(path.read_text())] == []
