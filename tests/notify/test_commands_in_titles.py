"""A title that holds its action's command, as the hook of 0.1.0 sends and as `gate --title` may."""

from loupe_inbox.protocol.limits import clipped
from support.approvals import decide
from support.jobs import run_due

CURL = "curl -H 'Authorization: Bearer s3cret' \\\n  https://shop.example"


def test_a_notification_names_the_programs_of_a_command_but_no_argument(sqlite_site, sqlite_settings, receiver):
    sqlite_settings.add_notification(receiver)
    long = f"KEY=s3cret{'x' * 300} make"
    checks = [
        ("Run: " + " ".join(CURL.split()), CURL, "Run: curl"),
        (clipped(f"Run (in src): {long}", 255), long, "Run (in src): make"),
        ("Run: login\ufffd s3cret", "login\x1b s3cret", "Run: a command"),
        ("Ship it with `deploy --key s3cret` today", "deploy --key s3cret", "Ship it with `deploy` today"),
        ("Ship it: deploy --key s3cret", "deploy --key s3cret --env production", "Ship it: deploy"),
        ("Let deploy finish", "deploy --key s3cret", "Let deploy finish"),
    ]
    for title, command, _ in checks:
        sqlite_site.call("inbox_check", title=title, command=command, sessionId=title[:50])
    run_due(sqlite_site)
    lines = {line for each in receiver.payloads for line in each["message"].splitlines() if line.startswith("Item")}
    assert lines == {f"Item {number}: {told}" for number, (_, _, told) in enumerate(checks, 1)}
    assert sqlite_site.item(1)["title"] == checks[0][0]


def test_neither_a_calls_arguments_nor_their_edit_leave_the_inbox(sqlite_site, sqlite_settings, receiver):
    sqlite_settings.add_notification(receiver)
    sqlite_settings.add_webhook(receiver, ["item.opened", "item.closed"])
    sqlite_site.call("inbox_check", title="Use fetch", tool="fetch", arguments={"key": "s3cret"}, editable=True)
    run_due(sqlite_site)
    decide(sqlite_site, 1, "approve-edited", edited='{"key": "s3cret too"}')
    run_due(sqlite_site)

    sent = str(receiver.payloads)
    assert [each in sent for each in ("Item 1: Use fetch", "item.closed", "s3cret")] == [True, True, False]
