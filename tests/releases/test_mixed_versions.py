"""A release's client, commands and bridge against today's server, and today's against the release's server."""

import json
from types import SimpleNamespace

import pytest
from releases.installs import TODAY
from releases.processes import serving_host
from releases.release import FOLDER, Release, versions

from support.services import serving

POLICY = """\
default: ask-first
rules:
  - {name: tests, match: {command: make test}, then: allow}
  - {name: wiping, match: {command: make wipe}, then: deny}
"""


@pytest.fixture(scope="module")
def old_server(old, tmp_path_factory):
    with serving_host(old, tmp_path_factory.mktemp("old-server")) as server:
        yield server


@pytest.fixture(scope="module")
def todays_server(old, tmp_path_factory):
    with serving_host(TODAY, tmp_path_factory.mktemp("todays-server")) as server:
        yield server


@pytest.fixture(params=["old client", "old server"])
def pair(request, old, machine):
    """`client` is the version on the owner's machine, and `server` has the other. Each test has a new project."""
    client, serves = (old, "todays_server") if request.param == "old client" else (TODAY, "old_server")
    server = request.getfixturevalue(serves)
    server.use_new_project()
    server.command("policy", "set", "--project", server.project, "-", input=POLICY)
    machine.use(server.url, server.token)
    yield SimpleNamespace(client=client, server=server)
    assert set(server.code()["callers"]) - {"test"} == {f"loupe-inbox/{client.version}"}


def test_a_release_runs_its_own_code_and_none_of_todays(old, machine):
    program = "import importlib.util as u, loupe_inbox as l; print(l.__file__, u.find_spec('loupe_inbox.features'))"
    (machine.home / "where.py").write_text(program)

    assert machine.run(old, "--version").split() == ["loupe-inbox", old.version]
    found = machine.run(old, str(machine.home / "where.py")).split()
    assert found == [str(old.folder / "loupe_inbox/__init__.py"), "None"]


def test_every_method_of_the_client_works(pair, machine):
    pair.server.report_a_blocked_run(card=1)

    assert machine.run(pair.client, "every_method.py").split() == ["not-found", "404", "itemId"]


@pytest.mark.only_in_test_all
def test_a_client_sees_every_answer_of_a_long_ask_and_every_reply(pair, machine):
    assert machine.run(pair.client, "long_ask.py").split() == ["closed", "120", "60"]


def test_ask_prints_the_answer_and_an_update_never_blocks(pair, machine):
    finish = machine.start(pair.client, "ask", "Which format?", "-o", "CSV", "-o", "JSON", "--wait")
    pair.server.call("inbox_answer", itemId=pair.server.open_item("question")["itemId"], selectedOptions=[1])
    assert finish() == "JSON\n"

    machine.run(pair.client, "ask", "The build passed", "--kind", "update", "--timeout", "0", code=5)
    assert pair.server.open_item("update")["blocking"] is False


def test_a_server_that_takes_no_files_says_so_and_gets_no_item(old_server, machine):
    old_server.use_new_project()
    machine.use(old_server.url, old_server.token)
    (machine.home / "build.log").write_text("It failed")

    printed = machine.run(TODAY, "--json", "ask", "Why?", "--attach", "build.log", code=1)

    assert ("takes no files" in printed, old_server.call("inbox_list")["total"]) == (True, 0)


def test_a_gate_follows_the_policy_and_the_owner(pair, machine):
    machine.run(pair.client, "gate", "release", "--command", "make test")
    machine.run(pair.client, "gate", "release", "--command", "make wipe", code=3)

    for button, code in [("approve", 0), ("steer", 4)]:
        finish = machine.start(pair.client, "gate", "release", "--command", f"make {button}")
        pair.server.decide(button, "Staging first")
        assert finish(code) == "Staging first\n"


def test_the_hook_follows_the_policy_and_the_owner(pair, machine):
    def hook(command):
        event = {"tool_name": "Bash", "tool_input": {"command": command}, "session_id": "agent"}
        return machine.start(pair.client, "hook", input=json.dumps(event))

    assert hook("make test")() == ""
    assert json.loads(hook("make wipe")())["hookSpecificOutput"]["permissionDecision"] == "deny"

    finish = hook("make deploy")
    pair.server.decide("approve", "Staging first")
    said = json.loads(finish())["hookSpecificOutput"]
    assert "permissionDecision" not in said
    assert "Staging first" in said["additionalContext"]


def test_a_bridge_starts_a_worker_runs_its_command_and_resumes_it(pair, machine):
    server = pair.server
    export = {"action": "run-command", "reason": "It helps", "command": {"entry": "export", "params": {"name": "all"}}}
    machine.use(server.url, server.new_token("bridge"))
    machine.set_up_bridge(server.project, {"kind": "todo", "title": "Export it", "suggestedActions": [export]})

    with machine.bridge(pair.client):
        server.request_work(card=1)
        action = {"itemId": server.open_item("todo")["itemId"], "action": "run-command"}
        server.open_item("wait")
        preview = server.call("inbox_action_run", **action)
        server.call("inbox_action_run", **action, runDigest=preview["runDigest"])
        started, resumed = machine.worker_runs(2)
        server.wait_for(lambda: server.call("inbox_list", state="open")["total"] == 0)

    (ran,) = server.call("inbox_get", itemId=action["itemId"])["actions"]
    assert (ran["status"], ran["lastLines"]) == ("succeeded", "Exported all")
    assert "Implement card 1." in started["prompt"]
    assert (resumed["session"], resumed["read"][0]) == (started["session"], "done")
    assert started["version"] == resumed["version"] == pair.client.version


@pytest.mark.parametrize("dumped", versions())
def test_a_releases_client_reads_every_item_of_a_dump_from_todays_server(
    old, dumped, machine, sqlite_url, make_site, stopped_clock
):
    release = Release(FOLDER / dumped)
    site = release.restore(sqlite_url, make_site, stopped_clock)
    assert site.command("upgrade").exit_code == 0

    with serving(site.app) as address:
        machine.use(address + site.prefix, release.world["tokens"]["agent"]["1"])
        kinds = machine.run(old, "every_item.py").split()

    assert kinds == ["approval", "notice", "question", "review", "todo", "update", "wait", "workflow"]


def test_no_result_has_gained_a_value_that_the_releases_client_refuses(old_server, todays_server):
    then, now = (result_enums(server) for server in (old_server, todays_server))

    assert "answered" in then["inbox_get", "properties", "state"]
    assert {place: now[place] - then[place] for place in then if now[place] - then[place]} == {}


def result_enums(server):
    def enums(schema, place):
        if "enum" in schema:
            yield place, set(schema["enum"])
        for key, part in schema.items():
            if isinstance(part, dict):
                yield from enums(part, (*place, key))

    paths = server.http.get("/inbox/api/v1/openapi.json", headers={"User-Agent": "test"}).json()["paths"]
    calls = {path: each["post"] for path, each in paths.items() if "post" in each}
    results = {path: each["responses"]["200"]["content"]["application/json"] for path, each in calls.items()}
    named = {path.rpartition("/")[2]: result["schema"] for path, result in results.items()}
    return dict(found for name, schema in named.items() for found in enums(schema, (name,)))


def test_a_rule_on_a_tools_json_holds_and_another_call_can_be_approved(pair, machine):
    def hook(**given):
        event = {"tool_name": "mcp__shop__refund", "tool_input": given, "session_id": "agent"}
        return machine.start(pair.client, "hook", *["--grant"] * (pair.client is TODAY), input=json.dumps(event))

    policy = """rules: [{name: no refunds, match: {command: '"amount": 9+,\\n  "order"'}, then: deny}]"""
    pair.server.command("policy", "set", "--project", pair.server.project, "-", input=policy)

    assert "no refunds" in json.loads(hook(order=1, amount=999)())["hookSpecificOutput"]["permissionDecisionReason"]
    finish = hook(order=1, amount=5)
    item = pair.server.call("inbox_get", itemId=pair.server.open_item("approval")["itemId"])
    assert json.loads(item["command"]) == {"order": 1, "amount": 5}
    pair.server.decide("approve", "Only this one")
    assert "Only this one" in json.loads(finish())["hookSpecificOutput"]["additionalContext"]


def test_a_releases_client_reads_an_edit_as_steered_with_the_edit_in_words(old, todays_server, machine):
    server = todays_server
    server.use_new_project()
    machine.use(server.url, server.token)
    item = {"kind": "approval", "title": "Refund", "tool": "refund", "arguments": {"amount": 9}, "editable": True}
    server.call("inbox_ask", items=[item])
    server.decide("approve-edited", "", edited='{"amount": 5}')

    said = machine.run(old, "wait", "--item", "1")

    assert said.startswith("Item 1 steered: Refund")
    assert '{"amount": 5}' in said
