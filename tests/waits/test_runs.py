import pytest
import sqlalchemy as sa

from loupe_inbox import Pause
from loupe_inbox.core.changes import EventRow
from loupe_inbox.protocol.errors import InboxError
from loupe_inbox.runs.models import Run

RETRY = {"action": "retry-card", "reason": "The network is back", "recommended": True}


def test_a_blocked_run_gives_the_title_and_sentence_and_its_output_without_the_protocol(stage):
    card = stage.card("Let bridge workers read the prototypes", number=686)
    output = 'STAGE RESULT: blocked [reason: network] cannot reach github.com\nTried twice.\n{"status": "blocked"}'
    stage.report(card, "blocked", kind="review", output=output)

    item = stage.waiting(card)
    assert (
        item["title"] == "#686 Review worker blocked: cannot reach github.com · Let bridge workers read the prototypes"
    )
    assert item["body"] == (
        "The review worker on card 686 is blocked: cannot reach github.com\n\ncannot reach github.com\nTried twice."
    )
    assert [(wait["trigger"], wait["runId"]) for wait in item["waits"]] == [("run-blocked", "r1")]


def test_only_the_three_stops_of_a_run_open_a_wait(stage):
    card = stage.card()
    for state in (
        "queued",
        "preparing",
        "running",
        "succeeded",
        "failed",
        "not-started",
        "no-result",
        "stopped",
        "lost",
    ):
        stage.report(card, state)
    assert stage.call("inbox_list")["total"] == 0

    for state, words in (
        ("blocked", "is blocked"),
        ("gave-up", "gave up"),
        ("waiting-for-person", "waits for a person"),
    ):
        stage.report(card, state)
        assert (stage.triggers(card), stage.item(1)["body"]) == ([f"run-{state}"], f"The worker on card 1 {words}.")


@pytest.mark.lowest
def test_the_heading_is_the_workers_title_cut_to_80_or_else_the_first_sentence(sqlite_stage):
    stage = sqlite_stage
    card = stage.card()
    for report, heading in [
        ({"output": "No key. Add one."}, "No key"),
        ({"output": "## **No key** in `.env`\nAdd one."}, "No key in .env"),
        ({"output": "#12 must merge first."}, "#12 must merge first"),
        ({"title": "x" * 81}, "x" * 79 + "…"),
    ]:
        stage.report(card, "blocked", **report)
        assert stage.item(1)["title"] == f"#1 Worker blocked: {heading} · Checkout"


def test_a_pause_that_comes_from_the_stopped_run_adds_no_second_line(stage):
    card = stage.card()
    stage.report(card, "blocked")
    stage.change(card, pause=Pause(id=1, reason="run-blocked", run_id="r1"))

    assert stage.triggers(card) == ["run-blocked", "card-paused"]
    assert stage.waiting(card)["body"] == "The worker on card 1 is blocked."


@pytest.mark.postgres
def test_a_runs_first_report_fixes_its_card_and_column(stage):
    card, other = stage.card(column=1), stage.card(column=1)
    stage.report(card, "running")
    stage.report(other, "blocked")
    assert (stage.triggers(card), stage.triggers(other)) == (["run-blocked"], [])

    stage.report(other, "running", run="r2")
    stage.site.change_card(other, column=2)
    stage.report(other, "blocked", run="r2")
    assert stage.triggers(other) == []


def test_a_repeated_report_changes_nothing_and_keeps_what_it_leaves_out(stage):
    card = stage.card()
    whole = {"kind": "fix", "session_id": "s", "output": "No key", "title": "Key", "suggested_actions": [RETRY]}
    stage.report(card, "blocked", **whole)
    before = stage.rows(sa.select(Run)), stage.rows(sa.select(EventRow))

    stage.report(card, "blocked", **whole)
    stage.report(card, "blocked")
    assert (stage.rows(sa.select(Run)), stage.rows(sa.select(EventRow))) == before


@pytest.mark.postgres
def test_a_bad_report_is_refused_by_field_and_leaves_the_hosts_transaction_usable(stage):
    site, card = stage.site, stage.card()
    good = {"project_id": site.project, "run_id": "r1", "card_id": card, "state": "blocked"}
    with site.transaction():
        for bad, field in [
            ({"state": "done"}, "state"),
            ({"run_id": None}, "runId"),
            ({"run_id": "a\x00"}, "runId"),
            ({"kind": "k" * 201}, "kind"),
            ({"card_id": 2**40}, "cardId"),
            ({"card_id": "seven"}, "cardId"),
            ({"project_id": site.other_project}, "cardId"),
        ]:
            with pytest.raises(InboxError) as refused:
                site.inbox.report_run(**good | bad)
            assert refused.value.field == field
        site.inbox.report_run(**good | {"run_id": 2, "output": "a\x00" * 20_000, "title": "t" * 999})

    assert [(run.id, len(run.output), len(run.title)) for run in stage.rows(sa.select(Run))] == [("2", 20_000, 255)]


@pytest.mark.postgres
def test_a_report_is_rolled_back_with_the_host_and_one_with_no_card_opens_nothing(stage):
    card = stage.card()
    with stage.site.transaction() as session:
        stage.site.inbox.report_run(stage.project, "r1", card_id=card, state="blocked")
        session.rollback()
    stage.report(None, "blocked", run="r2")

    assert ([run.id for run in stage.rows(sa.select(Run))], stage.call("inbox_list")["total"]) == (["r2"], 0)


def test_a_malformed_suggestion_is_dropped_and_three_are_kept(stage):
    card = stage.card()
    others = [{"action": action, "reason": "Why not"} for action in ("open", "dismiss", "review")]
    malformed = [{"action": "explode", "reason": "No"}, {"action": "open"}, "retry-card", None]
    stage.report(card, "blocked", suggested_actions=[*malformed, RETRY | {"cardId": card}, *others])

    suggested = stage.waiting(card)["suggestedActions"]
    assert [each["action"] for each in suggested] == ["retry-card", "open", "dismiss"]
    assert suggested[0].items() >= (RETRY | {"cardId": "1"}).items()
