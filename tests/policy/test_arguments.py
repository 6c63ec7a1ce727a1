"""A structured call: what is taken, what comes back, and what the policy sees in it."""

import json

import pytest
from api.test_long_results import over_mcp, parts
from upkeep.test_export import exported
from web.browsing import Browser

from loupe_inbox.policy import matcher, narrowest, rule_text, rules
from loupe_inbox.protocol import limits, typed_json
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.protocol.inputs import Action
from support.approvals import check, decide, set_policy

POLICY = """
default: allow
rules:
  - {name: force, match: {runs: [git push --force]}, then: deny}
  - {name: secrets, match: {paths: [.env]}, then: deny}
  - {name: tables, match: {tool: sql, command: '^DROP\\s+TABLE'}, then: deny}
  - {name: as 0.1.0 sent it, match: {command: '"a": 1,\\n  "b": 2'}, then: deny}
"""


def call(**fields):
    return {"kind": "approval", "title": "Send it", "tool": "send", "arguments": {"to": "me"}} | fields


def nested(depth):
    return {"a": nested(depth - 1)} if depth else 1


@pytest.mark.postgres
def test_arguments_and_their_edit_come_back_as_they_were_sent_everywhere(site):
    given = {"z_last": 2**80, "aFirst": [1.5, None, True, "", {}], "": nested(limits.ARGUMENTS_DEPTH - 1)}
    edited = given | {"z_last": 2**80 + 1}
    # Flask's test client would sort the keys.
    body = json.dumps({"items": [call(arguments=given, editable=True), call(arguments={})]})
    headers = {"Authorization": f"Bearer {site.token()}", "Content-Type": "application/json"}
    site.app.test_client().post("/inbox/api/v1/inbox_ask", data=body, headers=headers)
    decide(site, 1, "approve-edited", edited=json.dumps(edited))

    for item in (site.item(1), over_mcp(site, "inbox_get", itemId=1)):
        assert json.dumps([item["arguments"], item["edited"]["arguments"]]) == json.dumps([given, edited])
    assert site.item(2)["arguments"] == {}
    export = exported(site)
    assert given in [each["arguments"] for each in export["proposal"]]
    assert {"arguments": edited} in [each["edited"] for each in export["item"]]
    assert site.command("erase", "--project", site.project, "--yes").exit_code == 0
    assert not exported(site)["proposal"]


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"arguments": '{"a": NaN}'}, "arguments", "NaN"),
        ({"arguments": {"a\x00": 1}}, "arguments", "NUL"),
        ({"arguments": {"a": ["\ud800"]}}, "arguments", "surrogate"),
        ({"arguments": nested(limits.ARGUMENTS_DEPTH + 1)}, "arguments", "nested"),
        ({"arguments": {"a": "x" * limits.ARGUMENTS}}, "arguments", "too long"),
        ({"arguments": {"a": [0] * limits.ARGUMENTS_VALUES}}, "arguments", "values"),
        ({"arguments": [1]}, "arguments", "dictionary"),
        ({"tool": ""}, "tool", "Name the tool"),
        ({"editable": True, "arguments": None}, "editable", "either"),
        ({"editable": True, "command": "ls"}, "editable", "not both"),
        ({"editable": True, "diff": "+a"}, "editable", "diff"),
        ({"kind": "question"}, "tool", "Only an approval"),
    ],
)
def test_a_bad_call_is_refused_with_its_cause(sqlite_site, fields, field, words):
    error = sqlite_site.post("inbox_ask", items=[call(**fields)]).json["error"]

    assert (error["field"], words in error["message"]) == (f"items[0].{field}", True)


def test_empty_arguments_beside_a_command_are_filler(sqlite_site):
    sqlite_site.ask(call(tool="", arguments={}, command="ls", editable=True))
    decide(sqlite_site, 1, "approve-edited", edited="ls -a")

    assert (sqlite_site.item(1)["arguments"], sqlite_site.item(1)["edited"]["command"]) == (None, "ls -a")


def test_other_arguments_are_another_action_and_their_order_is_not(sqlite_site):
    sent = [{"a": 1, "b": 2}, {"b": 2, "a": 1}, {"a": True, "b": 2}, {"a": "1", "b": 2}]

    assert [check(sqlite_site, command="", tool="t", arguments=each)["number"] for each in sent] == [1, 1, 2, 3]


def test_their_size_matters_only_where_a_person_must_read_them(sqlite_site):
    set_policy(
        sqlite_site, "rules: [{name: a, match: {tool: a}, then: allow}, {name: n, match: {tool: n}, then: notify}]"
    )
    large = {"title": "Large", "arguments": {"a": "x" * limits.ARGUMENTS}}

    assert [sqlite_site.call("inbox_check", tool=tool, **large)["decision"] for tool in "an"] == ["allow", "allow"]
    assert "they are left out" in sqlite_site.item(1)["body"]
    assert "its arguments have 200,008" in sqlite_site.post("inbox_check", tool="x", **large).json["error"]["message"]


def test_over_mcp_long_arguments_come_as_text_in_parts_and_never_as_a_part_of_the_object(sqlite_site):
    given = {f"k{index}": index for index in range(9_000)}
    sqlite_site.ask(call(arguments=given, editable=True))
    decide(sqlite_site, 1, "approve-edited", edited=json.dumps(given | {"k0": 1}))

    read = list(parts(sqlite_site, "inbox_get", itemId=1))
    assert json.loads("".join(each["argumentsJson"] for each in read)) == given
    assert json.loads("".join(each["edited"]["argumentsJson"] for each in read)) == given | {"k0": 1}
    waited = over_mcp(sqlite_site, "inbox_wait", itemId=1)
    assert (waited["items"][0]["edited"]["arguments"], "inbox_get" in waited["rest"]) == (None, True)


@pytest.mark.parametrize(
    ("action", "rule"),
    [
        ({"tool": "Bash", "arguments": {"command": "git push --force"}}, "force"),
        ({"tool": "terminal", "arguments": {"commands": ["echo '", "git push --force #'"]}}, "force"),
        ({"tool": "run", "arguments": {"steps": [{"cmd": ["git", "push", "--force"]}]}}, "force"),
        ({"tool": "run", "arguments": {"command": "git", "args": ["push", "--force"]}}, "force"),
        ({"tool": "run", "command": "ls", "arguments": {"command": "git push --force"}}, "force"),
        ({"tool": "run", "command": "git push --force", "arguments": {"command": "ls"}}, "force"),
        ({"tool": "copy", "arguments": {"jobs": [{"source": "app/../.env"}]}}, "secrets"),
        ({"tool": "read", "arguments": {"paths": [*map(str, range(limits.PATHS)), ".env"]}}, "secrets"),
        ({"tool": "run", "arguments": {"command": "cat .env"}}, "secrets"),
        ({"tool": "sql", "arguments": {"query": "DROP\nTABLE users"}}, "tables"),
        ({"tool": "any", "arguments": {"b": 2, "a": 1}}, "as 0.1.0 sent it"),
        ({"tool": "mail", "arguments": {"body": "Never git push --force, nor read .env"}}, None),
    ],
)
def test_a_strict_rule_sees_commands_and_paths_inside_arguments(action, rule):
    route = matcher.of(POLICY).route(Action(**action))

    assert (route.rule and route.rule.name) == rule


@pytest.mark.parametrize("as_json", [False, True], ids=["arguments", "as the hook of 0.1.0 sends them"])
@pytest.mark.parametrize(
    "given",
    [
        {"command": "git push --force", "afterwards": {"cmd": "ls"}},
        {"command": ["git", "push", "--force"], "cmd": "ls"},
        {"command": "git push --force", "args": ["origin"]},
    ],
)
def test_a_second_command_does_not_hide_the_first_from_an_anchored_pattern(given, as_json):
    policy = matcher.of("default: allow\nrules: [{name: force, match: {command: '^git push --force$'}, then: deny}]")
    sent = {"command": json.dumps(given)} if as_json else {"arguments": given}

    assert policy.route(Action(tool="run", **sent)).level == "deny"


def test_a_result_that_is_cut_holds_an_edit_whole_or_not_at_all(sqlite_site):
    command = "rm -r " + " ".join(f"build/{index}" for index in range(950))
    for number in (1, 2):
        sqlite_site.ask({"kind": "approval", "title": f"Clean {number}", "command": "rm -r build", "editable": True})
    for number in (1, 2):
        decide(sqlite_site, number, "approve-edited", edited=command, text="Take care. " * 800)
    waited = over_mcp(sqlite_site, "inbox_wait", sessionId="session")
    assert {item["edited"]["command"] for item in waited["items"]} <= {command, None}

    large = {"title": "Write", "arguments": {"a": "x" * 60_000}, "editable": True, "sessionId": "session"}
    sqlite_site.call("inbox_check", **large)
    decide(sqlite_site, 3, "approve-edited", edited=json.dumps({"a": "y" * 60_000}))
    checked = over_mcp(sqlite_site, "inbox_check", **large)
    assert (checked["edited"], checked["next"][:10]) == ({"command": None, "arguments": None}, "First read")


@pytest.mark.parametrize("match", ["runs: [ls]", "command: ls"])
def test_a_lenient_rule_on_the_command_does_not_cover_arguments_beside_it(match):
    policy = matcher.of(f"rules: [{{name: ls, match: {{{match}}}, then: allow}}]")

    levels = [policy.route(Action(command="ls", arguments=each)).level for each in (None, {}, {"cmd": "rm a"})]
    assert levels == ["allow", "allow", "ask-first"]


@pytest.mark.parametrize("given", [{}, {"to": "me", "n": [1]}])
def test_the_offered_rule_covers_these_arguments_and_no_others(given):
    policy = matcher.Matcher(
        rules.read(rule_text.as_policy([narrowest.rule_for(Action(tool="send", arguments=given))]))
    )

    levels = [policy.route(Action(tool="send", arguments=each)).level for each in (given, given | {"to": "all"})]
    assert levels == ["allow", "ask-first"]


def test_a_policy_is_replayed_on_the_arguments_of_recent_checks(sqlite_site):
    check(sqlite_site, command="", tool="run", arguments={"command": "git push --force"})
    owner = Browser(sqlite_site)

    page = owner.get(f"{owner.home}/settings/policy").send("/policy", "replay", policy=POLICY)

    assert "ask-first → deny, by the rule “force”" in page.text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"a": 1,\n "b": {"a": 1},\n "\\u0061": 2}', 'line 3, column 2. "\\u0061" is there twice'),
        ('{"a": “b”}', "line 1, column 7. JSON takes only straight double quotes"),
        ('{"a": "b”}', "line 1, column 9. This text must close with a straight"),
        ('{\n"a": "b”,\n"c": 1}', "line 2, column 8. This text must close with a straight"),
        ("{'a': 1}", "line 1, column 2. JSON takes only straight"),
        ('{"a": [1,\n]}', "line 1, column 9. Remove this comma"),
        ('{"a": 1 "b": 2}', "line 1, column 9. A comma"),
        ('{"a": "C:\\dir"}', "line 1, column 10. A backslash"),
        ('{"a": "one\ntwo"}', "line 1, column 11. Text can't hold a line break"),
        ('{"a": True}', "line 1, column 7. A value should come here"),
        ('{"a": NaN}', "line 1, column 7. This number"),
        ('{"a": 1e999}', "line 1, column 7. This number"),
        ('{"a": 0.12345678901234567890123}', "line 1, column 7. This number"),
        ('{"a": ' + "9" * 5000 + "}", "line 1, column 7. This number"),
        ("[" * 100_000, "nested"),
        (" [1]", "line 1, column 2. They must be an object"),
        ("", "line 1, column 1. A value"),
    ],
    ids=lambda each: each[:20],
)
def test_a_mistake_in_typed_json_is_named_with_its_place(text, words):
    with pytest.raises(InboxError) as refusal:
        typed_json.read(text)

    assert words in refusal.value.message


def test_typed_json_may_hold_what_looks_like_a_mistake_inside_text():
    given = {"a": '{"a": NaN, "a": 1e999,} “b” \\', "b": [{"a": 1.10}, {"a": -2e-7}]}

    assert typed_json.read(json.dumps(given, ensure_ascii=False)) == given
