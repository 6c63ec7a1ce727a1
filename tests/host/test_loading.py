"""Each in a process of its own, where nothing of the inbox has been imported yet."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from support import host, python_path

MOUNT = """
import sys
from support import host

built = host.build(sys.argv[1], config={"LOUPE_INBOX_JOBS": "off", "PAGES": {"own": "[{{ inbox_link(1) }}]"}})
app, db = built.app, built.db
"""


def run(site, code):
    environment = os.environ | {"PYTHONPATH": python_path(Path(host.__file__).parent.parent)}
    command = [sys.executable, "-c", MOUNT + code, site.database_url]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_mounting_and_the_hosts_own_pages_load_nothing_heavy(sqlite_site):
    code = """
assert app.test_client().get("/login?as=owner").status_code == 302
print(sorted({"alembic", "pydantic", "loupe_inbox.wiring", "loupe_inbox.items.models"} & set(sys.modules)))
"""
    assert run(sqlite_site, code) == "[]"


@pytest.mark.lowest
def test_no_model_is_left_for_the_first_requests_to_build(sqlite_site):
    """Threads that build one at once, on pydantic 2.12, get an error or the validator of its parent class."""
    code = """
import importlib, pkgutil, loupe_inbox, pydantic

for module in pkgutil.walk_packages(loupe_inbox.__path__, "loupe_inbox."):
    # No server loads these, and each needs a framework.
    if not module.name.startswith("loupe_inbox.integrations."):
        importlib.import_module(module.name)

def below(model):
    return [each for child in model.__subclasses__() for each in (child, *below(child))]

ours = [model for model in below(pydantic.BaseModel) if model.__module__.startswith("loupe_inbox.")]
assert {"AskInput", "Full", "Page[Row]", "Policy"} <= {model.__name__ for model in ours}
print([model.__name__ for model in ours if not model.__pydantic_complete__])
"""
    assert run(sqlite_site, code) == "[]"


@pytest.mark.lowest
def test_a_host_that_imports_alembic_only_after_mounting_keeps_our_tables(site):
    code = """
with app.app_context():
    db.session.get(built.User, 1)
    from alembic.autogenerate import compare_metadata
    from alembic.migration import MigrationContext

    print(compare_metadata(MigrationContext.configure(db.engine.connect()), db.metadata))
"""
    assert run(site, code) == "[]"


@pytest.mark.parametrize(
    ("first_use", "prints"),
    [
        ("client = app.test_client(); client.get('/login?as=owner'); print(client.get('/pages/own').text)", "Inbox"),
        ("app.app_context().push(); print(built.inbox.agent(1).list().total)", "0"),
        ("print(app.test_cli_runner().invoke(args=['inbox', 'export', '--project', '1']).output)", '"format": 1'),
        (
            "from loupe_inbox import signals; app.app_context().push()\n"
            "signals.card_moved.send(app, project_id=1, card_id=1); db.session.commit()\n"
            "print(db.session.scalar(db.text('SELECT kind FROM loupe_inbox_job')))",
            "recheck",
        ),
    ],
    ids=["embed", "method", "command", "signal"],
)
def test_any_use_can_be_the_first(sqlite_site, first_use, prints):
    assert prints in run(sqlite_site, first_use)
