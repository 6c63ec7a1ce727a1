import json
from collections import defaultdict

import pytest

from loupe_inbox.core import db
from loupe_inbox.core.state import Wiring
from loupe_inbox.features import FEATURES
from loupe_inbox.upkeep import export
from support.approvals import check, decide, set_policy
from support.site import question

TEXT = 'Line one\nline two\u2028"quoted" \\ 日本語 =SUM(A1)'


def exported(site, project=None):
    result = site.command("export", "--project", project or site.project)
    assert result.exit_code == 0, (result.output, result.exception)
    records = defaultdict(list)
    # Older versions of click mix standard error into the output.
    for line in result.stdout.removeprefix("Exporting\n").splitlines():
        record = json.loads(line)
        records[record.pop("type")].append(record)
    return records


def test_an_export_holds_the_projects_inbox_and_nothing_of_another_and_no_secret(site, monkeypatch):
    monkeypatch.setattr(export, "AT_ONCE", 2)
    neighbours = site.new_token(project=site.other_project, user="neighbour")
    site.ask("Next door's", token=neighbours)
    site.call("inbox_reply", itemId=1, body="Next door's", token=neighbours)
    site.ask(*(question(f"Question {n}", body=TEXT, cardIds=[site.add_card()]) for n in range(5)), context="Why")
    site.call("inbox_answer", itemId=2, selectedOptions=[1], answerText=TEXT)
    site.call("inbox_reply", itemId=1, body="Any news?")
    set_policy(site, "default: ask-first")
    rule = "name: making\nmatch: {runs: make}\nthen: allow"
    decide(site, check(site, diff="+a\r\n")["number"], "allow-session", text="staging only", rule=rule)
    check(site, title="Next door's", token=neighbours)

    records = exported(site)

    assert (records["export"][0]["format"], records["export"][0]["projectId"]) == (1, str(site.project))
    assert [item["number"] for item in records["item"]] == [1, 2, 3, 4, 5, 6]
    answered, approved = records["item"][1], records["item"][5]
    assert (answered["body"], answered["answerText"], answered["selectedOptions"]) == (TEXT, TEXT, [1])
    assert answered["closedAt"] == site.item(2)["closedAt"]
    assert (approved["decision"], approved["responderName"], records["proposal"][0]["diff"]) == (
        "approved",
        "owner",
        "+a\r\n",
    )
    assert [len(records[type]) for type in ("link", "askItem", "receipt", "reply", "ask")] == [5, 6, 6, 1, 1]
    assert [(each["itemId"], each["scope"], each["text"]) for each in records["addedRule"]] == [
        (approved["id"], "session", rule)
    ]
    assert [(each["title"], each["action"]["command"]) for each in records["recentCheck"]] == [
        ("Deploy", "make deploy")
    ]
    assert [event["seq"] for event in records["event"]] == list(range(1, len(records["event"]) + 1))
    assert "Next door's" not in json.dumps(records)
    assert set(records["token"][0]) == {"id", "kind", "name", "userId", "createdAt", "revokedAt"}


def test_every_table_of_a_project_is_exported_or_known_to_be_only_bookkeeping():
    tables = {name.removeprefix(db.PREFIX): table for name, table in db.Model.metadata.tables.items()}
    of_projects = {name for name, table in tables.items() if {"project_id", "item_id"} & set(table.c.keys())}

    assert of_projects - export.exported_columns(Wiring(FEATURES).tables).keys() == {
        *("check", "first_result", "following", "pilot_spend", "pull_request", "refused_form", "revision_read"),
        *("cancelled_request", "pull_request_link", "list_row", "list_count"),
    }
    assert not {"digest", "url", "signing_secret"} & set(
        " ".join(export.exported_columns(Wiring(FEATURES).tables).values()).split()
    )


@pytest.mark.parametrize("project", ["99", "shop"])
def test_an_unknown_project_is_an_error_and_an_empty_one_is_not(sqlite_site, project):
    assert "There is no project" in sqlite_site.command("export", "--project", project).output
    assert list(exported(sqlite_site)) == ["export"]
