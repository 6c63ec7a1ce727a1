import pytest

from loupe_inbox.core import db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import changing
from loupe_inbox.github.models import SeenComment
from loupe_inbox.items import create
from loupe_inbox.runs.models import Work
from support import jobs
from support.approvals import check, decide
from support.github import SECONDARY
from support.stand_in_bridge import StandInBridge

YES, NO = ["THUMBS_UP"], ["CONFUSED"]
APPROVE = "/loupe approve"


def listening(stage):
    assert stage.save(commands="on", logins="@Agent-Login, helper[bot]").status_code == 303
    stage.pull = stage.shop.open()
    stage.card = stage.link(stage.pull)
    stage.wait(2)
    return stage


@pytest.fixture
def stage(make_stage):
    return listening(make_stage())


def gate(stage, card=None, title="Merge", gate="before-merge"):
    """Opens a gate, some seconds after what came before and before what follows."""
    stage.wait(2)
    check(stage.site, title=title, command=title, gate=gate, cardIds=[card or stage.card])
    stage.wait(2)
    return stage.items("approval")[-1].number


def decisions(stage):
    return [item.decision for item in stage.items("approval")]


@pytest.mark.postgres
def test_a_comment_approves_the_cards_one_gate_once_and_the_item_names_who_decided(make_stage, database_url):
    stage = listening(make_stage(database_url))
    number = gate(stage)
    comment = stage.pull.comment("/loupe Approve\r\n\r\nSquash it, please.")
    stage.poll()
    item = stage.site.item(number)
    assert (item["decision"], item["answerText"], comment.reactions) == ("approved", "Squash it, please.", YES)
    assert "@reviewer on GitHub" in stage.site.visitor().get(item["url"]).text

    gate(stage, title="Merge again")
    assert len(stage.poll()) == 1
    assert (decisions(stage), comment.reactions) == (["approved", None], YES)


def test_only_a_person_who_can_push_and_is_neither_the_author_nor_an_agent_counts(stage):
    stage.shop.roles |= {"AGENT-login": "admin", "runner": "write"}
    gate(stage)
    others = ["author", "AGENT-login", "runner[bot]", "triager", "visitor", "nobody", None]
    refused = [*(stage.pull.comment(APPROVE, by) for by in others), stage.pull.comment(APPROVE, edited=True)]
    stage.poll()
    stage.poll()
    assert ([each.reactions for each in refused], decisions(stage)) == ([NO] * 8, [None])

    for by in ("maintainer", "admin"):
        comment = stage.pull.comment(APPROVE, by)
        stage.poll()
        assert (comment.reactions, stage.items("approval")[-1].responder_name) == (YES, f"@{by} on GitHub")
        gate(stage, title=f"After {by}")


def test_a_comment_is_a_command_only_if_it_begins_with_one_that_stands_alone_on_its_line(stage):
    gate(stage)
    ignored = [stage.pull.comment(body) for body in (f"> {APPROVE}", f"Write {APPROVE}", "/loupe-inbox approve")]
    bodies = ("/loupe", f"{APPROVE} later", "/loupe deny", "/loupe resume", f"{APPROVE}\n{'x' * 10_001}")
    puzzling = [stage.pull.comment(body) for body in bodies]
    stage.poll()
    assert [each.reactions for each in ignored + puzzling] == [[]] * 3 + [NO] * 5
    assert decisions(stage) == [None]


def test_a_comment_must_be_newer_than_the_gates_present_revision(stage):
    early = stage.pull.comment(APPROVE)
    number = gate(stage)
    stage.poll()

    for_the_withdrawn = stage.pull.comment(APPROVE)
    stage.wait(2)
    stage.site.call("inbox_withdraw", itemId=number, reason="The diff has changed.")
    gate(stage, title="Merge more")
    stage.poll()

    outdated, item = stage.pull.comment(APPROVE), stage.items("approval")[-1]
    stage.wait(2)
    with stage.site.transaction(), changing(Actor.loupe("1")) as change:
        links = [{"kind": "card", "target_id": str(stage.card), "armed": False, "title": "Checkout"}]
        create.revise(change, item, {"title": "Merge it all", "body": ""}, links)
    stage.poll()
    assert [each.reactions for each in (early, for_the_withdrawn, outdated)] == [NO] * 3
    assert decisions(stage) == [None, None]

    stage.pull.comment(APPROVE)
    stage.poll()
    assert decisions(stage) == [None, "approved"]


def test_a_comment_that_could_mean_two_gates_or_none_approves_nothing(stage):
    gate(stage, gate="", title="No gate")
    gate(stage, stage.site.add_card(), title="Another card's")
    none = stage.pull.comment(APPROVE)
    stage.poll()

    first = gate(stage, title="First")
    gate(stage, title="Second")
    two = stage.pull.comment(APPROVE)
    stage.poll()

    one_closed_since = stage.pull.comment(APPROVE)
    stage.wait(2)
    decide(stage.site, first, "deny")
    stage.poll()

    gate(stage, stage.link(stage.pull), title="On the pull request's other card")
    two_cards = stage.pull.comment(APPROVE)
    stage.poll()
    assert [each.reactions for each in (none, two, one_closed_since, two_cards)] == [NO] * 4
    assert decisions(stage) == [None, None, "denied", None, None]


def test_no_comment_counts_from_while_commands_were_off(stage):
    gate(stage)
    stage.save()
    comment = stage.pull.comment(APPROVE)
    stage.poll()
    stage.save(commands="on")
    stage.poll()
    assert (comment.reactions, decisions(stage)) == ([], [None])


def test_a_project_with_commands_off_is_not_decided_for_by_one_that_has_them_on(make_stage):
    stage = make_stage(repositories={1: ["acme/shop"], 2: ["acme/shop"]})
    stage.save("neighbour", 2, commands="on")
    stage.link(pull := stage.shop.open(), project=2)
    gate(stage, stage.link(pull))
    comment = pull.comment(APPROVE)
    stage.poll()
    assert (comment.reactions, decisions(stage)) == (NO, [None])


def test_a_failing_board_holds_back_only_the_commands_that_its_cards_could_bear_on(make_stage, monkeypatch):
    stage = listening(make_stage(repositories={1: ["acme/shop", "acme/shared"], 2: ["acme/shared"]}))
    gate(stage)
    gate(stage, stage.link(shared := stage.github["acme/shared"].open()), title="Shared")
    stage.pull.comment(APPROVE)
    shared.comment(APPROVE)
    cards = stage.site.board.cards
    with monkeypatch.context() as patch:
        patch.setattr(stage.site.board, "cards", lambda project, ids: cards(project, ids) if project == 1 else 1 / 0)
        stage.poll()
    assert decisions(stage) == ["approved", None]
    stage.poll()
    assert decisions(stage) == ["approved", "approved"]


def test_a_command_is_found_under_a_flood_of_others_whose_reactions_are_spread_out(stage):
    gate(stage)
    flood = [stage.pull.comment(APPROVE, "visitor") for _ in range(5)]
    comment = stage.pull.comment(APPROVE)
    flood += [stage.pull.comment(APPROVE, "visitor") for _ in range(40)]
    calls = stage.poll()
    assert (decisions(stage), comment.reactions) == (["approved"], YES)
    assert sum(each.reactions == NO for each in flood) == 4
    assert sum(call.path.endswith("/permission") for call in calls) == 2


def test_a_command_outlives_a_rate_limit_and_a_reaction_that_fails_is_sent_later(stage):
    gate(stage)
    comment = stage.pull.comment(APPROVE)
    stage.github.answers = [None, ({"message": SECONDARY}, 403, {"Retry-After": "30"})]
    stage.poll()
    assert (decisions(stage), comment.reactions) == ([None], [])
    stage.github.answers = [None, None, ("", 502)]
    stage.poll(stage.pause())
    assert (decisions(stage), comment.reactions) == (["approved"], [])
    stage.poll(stage.pause())
    assert comment.reactions == YES

    stage.poll(3 * 24 * 3600)
    stage.poll()
    assert (stage.rows(SeenComment), comment.reactions) == ([], YES)


def test_a_token_that_may_not_see_collaborators_lets_no_comment_count(stage, caplog):
    gate(stage)
    comment = stage.pull.comment(APPROVE)
    stage.github.answers = [None, ({"message": "Must have push access to view collaborator permission."}, 403)]
    stage.poll()
    assert (decisions(stage), comment.reactions, stage.pause()) == ([None], NO, 60)
    assert "may not see who can push to acme/shop" in caplog.text


@pytest.mark.parametrize(("statement", "meanwhile"), [("comment", None), ("reading", "approved")])
def test_a_comment_counts_once_across_a_crash(stage, statement, meanwhile):
    """The database fails as the comment is recorded, or as the round's progress is saved after that."""
    gate(stage)
    stage.poll()
    comment = stage.pull.comment(APPROVE)
    when = {"comment": "INSERT", "reading": "UPDATE"}[statement]
    crash = f"BEFORE {when} ON loupe_inbox_github_{statement} BEGIN SELECT RAISE(ABORT, 'crash'); END"
    with stage.site.transaction():
        db.session().connection().exec_driver_sql(f"CREATE TRIGGER crash {crash}")
    stage.poll()
    assert [job.error for job in jobs.queued(stage.site)] == ["IntegrityError"]
    assert (decisions(stage), comment.reactions) == ([meanwhile], [])

    with stage.site.transaction():
        db.session().connection().exec_driver_sql("DROP TRIGGER crash")
    stage.poll()
    assert (decisions(stage), comment.reactions) == (["approved"], YES)


def test_a_comment_resumes_the_cards_stopped_run_if_it_was_written_after_the_stop(stage):
    bridge = StandInBridge(stage.site)
    order = bridge.start_worker(stage.card)
    early = stage.pull.comment("/loupe resume")
    stage.wait(2)
    bridge.end(order, "blocked", output="The proxy is down.")
    stage.poll(2)
    assert (early.reactions, stage.rows(Work, kind="resume")) == (NO, [])

    stage.wait(2)
    comment = stage.pull.comment("/loupe resume\nThe proxy is back.")
    stage.poll()
    assert comment.reactions == YES
    (item,) = stage.items("wait", state="open")
    assert "@reviewer on GitHub" in stage.site.visitor().get(stage.site.item(item.number)["url"]).text
    bridge.beat()
    resumed = bridge.start()
    assert resumed["sessionId"] == order["sessionId"]

    bridge.end(resumed, "blocked", output="It is down again.")
    stage.poll()
    assert (len(stage.rows(Work, kind="resume")), comment.reactions) == (1, YES)


def test_a_login_that_is_no_login_is_refused_and_the_form_keeps_what_was_typed(stage):
    refusal = stage.save(logins="https://github.com/reviewer")
    assert refusal.status_code == 422
    assert "is not a GitHub login" in refusal.text
    assert "https://github.com/reviewer</textarea>" in refusal.text
    assert "agent-login\nhelper</textarea>" in stage.site.visitor().get(stage.settings_path).text
