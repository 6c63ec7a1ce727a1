"""The host's own pages, handlers and logging are the same with the inbox as without."""

import subprocess
import sys
from pathlib import Path

import pytest

from loupe_inbox import Inbox
from support import host
from support.services import eventually

ADVICE = "flask inbox upgrade"
APP_WIDE = ["before_request_funcs", "after_request_funcs", "teardown_request_funcs", "error_handler_spec"]
APP_WIDE += ["url_value_preprocessors", "url_default_functions"]

FIRST_MCP_CALL = """
import logging, sys
from support.site import Site

site = Site("sqlite://")
assert "mcp" not in sys.modules, "The SDK is loaded before anyone has used it"
headers = {"Authorization": f"Bearer {site.token()}", "Accept": "application/json, text/event-stream"}
call = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
assert site.app.test_client().post("/inbox/mcp", json=call, headers=headers).json["result"]["tools"]
print(logging.root.handlers, logging.root.level, logging.getLogger("loupe_inbox").handlers)
"""


def hooks(app):
    found = {name: len(getattr(app, name).get(None, ())) for name in APP_WIDE}
    return found, list(app.teardown_appcontext_funcs), app.login_manager, dict(app.config), app.wsgi_app


def test_mounting_adds_no_hook_handler_or_setting_to_the_host_and_no_route_outside_the_prefix():
    before = {}
    built = host.build("sqlite://", before_mount=lambda app, db: before.update(hooks=hooks(app)))
    assert hooks(built.app) == before["hooks"]
    ours = [rule.rule for rule in built.app.url_map.iter_rules() if rule.endpoint.startswith("loupe_inbox")]
    assert {rule.split("/")[1] for rule in ours} == {"inbox"}
    assert [name for name in built.db.metadata.tables if name.startswith("loupe")] == []


@pytest.mark.parametrize("path", ["/", "/login", "/nowhere"])
def test_the_hosts_responses_are_the_same_as_without_the_inbox(sqlite_site, monkeypatch, path):
    sqlite_site.ask()
    monkeypatch.setattr(Inbox, "init_app", lambda *arguments, **options: None)
    alone = host.create_app(sqlite_site.database_url).test_client().get(path)
    beside = sqlite_site.visitor(None).get(path)
    assert (beside.status, beside.headers, beside.data) == (alone.status, alone.headers, alone.data)


def test_the_first_mcp_call_leaves_the_hosts_logging_alone():
    tests = Path(host.__file__).parent.parent
    done = subprocess.run([sys.executable, "-c", FIRST_MCP_CALL], cwd=tests, capture_output=True, text=True)
    assert done.stdout == "[] 30 []\n", done.stderr


def test_before_the_upgrade_the_hosts_pages_work_and_the_log_names_the_command_once(database_url, make_site, caplog):
    site = make_site(database_url, upgraded=False)
    card, visitor = site.add_card(), site.visitor()
    for _ in range(2):
        assert "Card 1" in visitor.get(f"/projects/{site.project}/cards/{card}").text
        refusal = site.post("inbox_list", token="loupe_any")
        assert (refusal.status_code, ADVICE in refusal.text) == (503, True)
        assert visitor.get(f"/inbox/projects/{site.project}").status_code == 503
    assert caplog.text.count(ADVICE) == 1

    operator = host.build(database_url)
    for command in ("upgrade", "enable"):
        operator.app.test_cli_runner().invoke(args=["inbox", command])
    assert site.ask()["items"][0]["number"] == 1


def test_by_default_any_first_request_brings_that_advice(sqlite_url, make_site, caplog):
    site = make_site(sqlite_url, upgraded=False, config={"LOUPE_INBOX_JOBS": "thread"})
    assert site.visitor(None).get("/").status_code == 200
    assert eventually(lambda: ADVICE in caplog.text)


def test_a_board_that_raises_is_a_503_whose_cause_goes_only_to_the_log(sqlite_site, monkeypatch, caplog):
    sqlite_site.token()
    monkeypatch.setattr(sqlite_site.board, "role", lambda user_id, project_id: "owner")
    refusal = sqlite_site.post("inbox_list")
    assert (refusal.status_code, "Board.role" in refusal.text) == (503, False)
    assert "Return a loupe_inbox.Role or None" in caplog.text
