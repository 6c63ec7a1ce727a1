"""An owner edits an approval's command or arguments."""

import json
from datetime import timedelta

import pytest
import sqlalchemy as sa
from client.stage import reply

from support.approvals import approval, check, decide, form_sender, set_policy

MAIL = {"to": "all@example.com", "count": 1}
NO_FORCE = "rules: [{name: no force, match: {runs: [git push --force]}, then: deny}]"
ASKS = "{name: pushes, match: {runs: [git push]}, then: ask-first}"
SECRETS = """rules:
  - {name: a, match: {paths: [a]}, then: ask-first}
  - {name: secrets, match: {paths: [.env]}, then: deny}"""
LINKED = {"folder": "/app", "project": "/app", "links": {"/app/b": "/app/a"}}


def call(**fields):
    return approval(command="", tool="send_mail", arguments=MAIL, editable=True) | fields


def ask(site, item):
    return site.call("inbox_ask", items=[item], sessionId="session")


def test_an_edit_is_steered_and_says_in_words_what_was_approved(site):
    ask(site, call())
    decide(site, 1, "approve-edited", edited='{"to": "me@example.com",\r\n "count": 1}', text="Only me.")

    row = site.call("inbox_wait", itemId=1, timeout=0)["items"][0]
    assert (row["decision"], row["edited"]["arguments"]) == ("steered", {"to": "me@example.com", "count": 1})
    assert row["answerText"] == (
        "Approved with edits. The original is not approved. Make the call with these arguments instead, once:\n\n"
        '```\n{"to": "me@example.com", "count": 1}\n```\n\nOnly me.'
    )
    assert site.item(1)["arguments"] == MAIL


def handed(site, **fields):
    result = check(site, **{"command": "git push", "editable": True} | fields)
    return result["decision"], result["edited"] and result["edited"]["command"]


@pytest.mark.parametrize(
    ("item", "same"),
    [
        (approval(command="a\r\nb\rc\n", editable=True), "a\r\nb\r\nc\r\n\r\n"),
        (call(), '{\r\n "count": 1, "to": "all@example.com"}'),
    ],
    ids=["command", "arguments"],
)
@pytest.mark.parametrize("do", ["approve", "approve-edited"])
def test_an_edit_that_changes_nothing_is_a_plain_approval(sqlite_site, item, same, do):
    ask(sqlite_site, item)
    decide(sqlite_site, 1, do, edited=same)

    assert [sqlite_site.item(1)[name] for name in ("decision", "edited", "answerText")] == ["approved", None, None]


@pytest.mark.parametrize("count", ["true", "1.0", '"1"'])
def test_another_type_is_an_edit_and_sending_it_twice_is_harmless(sqlite_site, count):
    ask(sqlite_site, call())
    for _ in range(2):
        decide(sqlite_site, 1, "approve-edited", edited=f'{{"to": "all@example.com", "count": {count}}}')

    assert json.dumps(sqlite_site.item(1)["edited"]["arguments"]["count"]) == count
    assert form_sender(sqlite_site)(1, "approve-edited", edited="{}").status_code == 409


def test_only_an_owner_edits_and_only_what_is_editable_and_as_it_was_shown(sqlite_site):
    site = sqlite_site
    site.ask(approval(), approval("Keyed", key="k", editable=True))
    site.ask(approval("Keyed", key="k", editable=True, command="make other"))
    send = form_sender(site)

    assert "can&#39;t be edited" in send(1, "approve-edited", edited="ls").text
    assert "now at revision 2" in send(2, "approve-edited", edited="ls").text
    assert "command is empty" in send(2, "approve-edited", edited=" ", revision=2).text
    assert form_sender(site, "responder")(2, "approve-edited", edited="ls", revision=2).status_code == 403
    assert site.call("inbox_list", state="open")["total"] == 2


def test_a_typed_edit_stops_the_original_goes_along_with_a_steer_and_is_dropped_by_a_denial(sqlite_site):
    site, rule = sqlite_site, "name: any\nmatch: {runs: [git]}\nthen: allow"
    for session in ("one", "two"):
        handed(site, sessionId=session)

    for do in ("approve", "allow-session", "allow-always"):
        page = form_sender(site)(1, do, edited="git push -n", rule=rule).text
        assert "you have typed an edit" in page
        assert "git push -n</textarea>" in page
    decide(site, 1, "steer", edited="git push -n", text="Try it first.")
    decide(site, 2, "deny", edited="git push -n")

    assert [handed(site, sessionId=session) for session in ("one", "two")] == [("steered", None), ("deny", None)]
    advice = "Try it first.\n\nA suggested edit, which still needs approval:\n\n```\ngit push -n\n```"
    assert site.item(1)["answerText"] == advice


@pytest.mark.parametrize(
    ("policy", "fields", "edit", "is_refused"),
    [
        (NO_FORCE, {}, "sh -c 'git push --force'", True),
        (f"default: deny\nrules: [{ASKS}]", {}, "rm -r build", True),
        (f"default: deny\nrules: [{ASKS}]", {"strictOnly": True}, "rm -r build", False),
        (f"default: deny\nrules: [{ASKS}]", {}, "git push origin", False),
        (
            SECRETS,
            {"command": "", "tool": "Read", "arguments": {"path": "a"}, "paths": ["a"]},
            '{"path": ".env"}',
            True,
        ),
        (SECRETS, {"command": "cat b", "place": LINKED}, "cat .env", True),
    ],
    ids=["a rule", "the default", "no default", "ask-first", "stale paths", "stale links"],
)
def test_an_edit_is_refused_where_a_check_of_it_would_be_denied(sqlite_site, policy, fields, edit, is_refused):
    assert set_policy(sqlite_site, policy).exit_code == 0
    assert handed(sqlite_site, **fields) == ("pending", None)

    response = form_sender(sqlite_site)(1, "approve-edited", edited=edit)

    assert ("denies your edit" in response.text, sqlite_site.item(1)["state"] == "open") == (is_refused, is_refused)


def test_an_edit_of_a_direct_ask_meets_the_deny_rules_and_not_the_default(sqlite_site):
    set_policy(sqlite_site, f"default: deny\n{NO_FORCE}")
    ask(sqlite_site, call())

    assert (
        "denies your edit" in form_sender(sqlite_site)(1, "approve-edited", edited='{"cmd": "git push --force"}').text
    )
    decide(sqlite_site, 1, "approve-edited", edited="{}")
    assert sqlite_site.item(1)["edited"] == {"command": None, "arguments": {}}


@pytest.mark.postgres
def test_an_edit_is_handed_to_one_check_and_repeated_only_for_a_lost_reply(site, stopped_clock):
    for request in ("one", "two"):
        handed(site, requestId=request)
    decide(site, 1, "approve-edited", edited="git push -n")

    assert handed(site, requestId="one") == handed(site, requestId="one") == ("steered", "git push -n")
    assert handed(site, requestId="two") == ("pending", None)
    stopped_clock.now += timedelta(minutes=6)
    assert handed(site, requestId="one") == ("pending", None)


@pytest.mark.postgres
def test_a_check_of_the_edit_itself_uses_it_once_and_only_in_its_session_and_place(site):
    handed(site)
    decide(site, 1, "approve-edited", edited="git push -n")
    edit = {"command": "git push -n", "title": "Push, as edited"}

    for other in (
        {"sessionId": "other"},
        {"place": {"folder": "/other"}},
        {"tool": "Bash"},
        {"cardIds": [site.add_card()]},
    ):
        assert handed(site, **edit, **other) == ("pending", None)
    assert handed(site, **edit, requestId="one") == handed(site, **edit, requestId="one") == ("allow", None)
    assert handed(site, **edit) == handed(site) == ("pending", None)


@pytest.mark.parametrize("is_collected", [False, True], ids=["unused", "repeated"])
@pytest.mark.parametrize(
    ("change", "decision"),
    [
        (lambda site: set_policy(site, NO_FORCE), "deny"),
        (lambda site: reply(site, 1, "Stop, not yet"), "steered"),
        (lambda site: site.change_card(1, finished=True), "expired"),
    ],
    ids=["a new rule", "a correction", "an ended card"],
)
def test_a_later_no_takes_an_edit_back(sqlite_site, change, decision, is_collected):
    about = {"command": "git push", "editable": True, "cardIds": [sqlite_site.add_card()], "requestId": "one"}
    check(sqlite_site, **about)
    decide(sqlite_site, 1, "approve-edited", edited="git push --force")
    if is_collected:
        assert check(sqlite_site, **about)["edited"]

    change(sqlite_site)
    result = check(sqlite_site, **about)

    assert (result["decision"], result["edited"], "--force" in result["note"]) == (decision, None, False)


def test_a_correction_takes_back_an_unread_edit_of_a_direct_ask_and_keeps_the_note(sqlite_site):
    ask(sqlite_site, call())
    decide(sqlite_site, 1, "approve-edited", edited="{}", text="Carefully.")
    reply(sqlite_site, 1, "No, wait.")

    item = sqlite_site.item(1)
    assert (item["decision"], item["edited"], item["answerText"]) == ("steered", None, "Carefully.\n\nNo, wait.")


def test_looking_for_an_unused_edit_does_not_read_all_of_the_projects_items(sqlite_site):
    with sqlite_site.app.app_context():
        engine, queries = sqlite_site.db.engine, {}
    sa.event.listen(engine, "before_cursor_execute", lambda *event: queries.update({event[2]: event[3]}))
    handed(sqlite_site)

    (sql,) = (each for each in queries if "edited IS NOT NULL" in each)
    with engine.connect() as connection:
        plan = [step.detail for step in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", queries[sql])]
    assert not [step for step in plan if step.endswith(("(project_id=?)", "SCAN loupe_inbox_item"))]
