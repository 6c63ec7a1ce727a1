import logging
import threading
from datetime import timedelta
from email.utils import format_datetime

from flask import Response
from github.stage import READY

from loupe_inbox.github import client
from loupe_inbox.items.models import Item
from support.approvals import form_sender
from support.github import HOURLY_POINTS, SECONDARY, TOKEN
from support.github_objects import failure


def cut_short():
    return Response(iter([b'{"data"']), headers={"Content-Length": "100", "Connection": "close"})


def test_an_outage_gets_four_quick_retries_and_then_an_interval_that_stretches_to_15_minutes(stage):
    pull = stage.linked()
    stage.poll()
    pull.state = "MERGED"
    vague = {"data": None, "errors": [{"message": "Something went wrong while executing your query."}]}
    stage.github.answers = [("", 502), cut_short, ("", 504), vague, "<html>", ("", 500), [], {"errors": 1}, ("", 503)]
    shares = []
    for longest in (2, 4, 8, 16, 120, 240, 480, 900, 900):
        assert len(stage.poll(stage.pause())) == 1
        shares.append(stage.pause() / longest)
        assert (stage.waits(), stage.items("notice")) == (READY, [])
    assert all(0.75 <= share <= 1 for share in shares)
    assert len(set(shares)) > 1
    assert stage.poll(stage.pause() - 1) == []

    stage.poll(1)
    assert (stage.waits(), stage.pause()) == ([], 60)


def test_a_reply_that_never_comes_is_given_up_on(stage, monkeypatch):
    stage.linked()
    stage.poll()
    monkeypatch.setattr(client, "SECONDS", 0.2)
    released = threading.Event()
    stage.github.answers = [lambda: (released.wait(20), ("", 504))[1]]
    stage.poll()
    released.set()
    assert (stage.pause() <= 2, stage.waits()) == (True, READY)
    assert "it could not be reached" in stage.site.command("doctor").output


def test_a_batch_that_github_cannot_finish_in_time_is_tried_again_in_smaller_ones(stage):
    for _ in range(7):
        stage.linked()
    stage.github.answers = [({"message": "We couldn't respond to your request in time."}, 504)]
    stage.poll()
    assert [len(call.repositories) for call in stage.poll(2)] == [5, 2]
    assert [len(call.repositories) for call in stage.poll()] == [7]


def test_the_primary_limit_puts_the_poll_off_until_its_reset(stage):
    stage.linked()
    stage.poll()
    stage.github.used = HOURLY_POINTS
    assert len(stage.poll()) == 1
    left = (stage.github.reset_at - stage.clock.now).total_seconds()
    assert left < stage.pause() <= left + 2
    assert (stage.poll(left), stage.waits(), stage.items("notice")) == ([], READY, [])
    assert [call.points for call in stage.poll(2)] == [1]


def test_a_secondary_limit_is_honoured_in_each_of_its_documented_forms(stage):
    stage.linked()
    stage.poll()
    as_error, as_message = {"errors": [{"message": SECONDARY}]}, {"message": SECONDARY}

    def spent():
        reset = int((stage.clock.now + timedelta(seconds=301)).timestamp())
        return as_message, 403, {"x-ratelimit-remaining": "0", "x-ratelimit-reset": reset}

    for answer, least, most in [
        ((as_error, 200, {"Retry-After": "200"}), 200, 201),
        ((as_message, 403, {"Retry-After": "30"}), 30, 31),
        ((as_message, 429, {"Retry-After": "600"}), 600, 601),
        (("", 503, {"Retry-After": "45"}), 45, 46),
        (spent, 300, 302),
        (lambda: ("", 503, {"Retry-After": format_datetime(stage.clock.now + timedelta(0, 901))}), 900, 902),
        ((as_error, 200), 60, 120),
        ((as_message, 403), 60, 120),
    ]:
        stage.github.answers = [answer]
        assert len(stage.poll()) == 1
        assert least <= stage.pause() <= most, answer
        assert (stage.waits(), stage.items("notice")) == (READY, [])
        assert [call.points for call in stage.poll(stage.pause())] == [1]


def test_a_bad_token_opens_one_notice_which_closes_when_it_is_mended_and_no_log_holds_the_token(stage, caplog):
    caplog.set_level(logging.DEBUG)
    stage.linked()
    stage.linked(isDraft=True)
    stage.poll()
    stage.github.token = "another"
    for _ in range(3):
        assert len(stage.poll(stage.pause())) == 1
        assert stage.pause() > 60
    (notice,) = stage.items("notice")
    assert (notice.state, notice.revision, notice.body.count("refuses the token")) == ("open", 1, 1)
    assert stage.waits() == READY
    doctor = stage.site.command("doctor")
    assert (doctor.exit_code, "failed: it answered 401" in doctor.output) == (1, True)
    page = stage.site.visitor().get(stage.settings_path).text
    assert "it answered 401" in page
    assert "it answered 401" in caplog.text
    assert TOKEN not in caplog.text + doctor.output + page + notice.body

    stage.github.token = TOKEN
    stage.poll(stage.pause())
    assert [each.state for each in stage.items("notice")] == ["done"]
    assert "Projects that read pull requests: 2" in stage.site.command("doctor").output


def test_a_failure_is_forgotten_once_nothing_is_left_to_read(stage):
    card = stage.link(stage.shop.open())
    stage.github.answers = [{"errors": [{"type": "INSUFFICIENT_SCOPES", "message": "Your token lacks a scope."}]}]
    stage.poll()
    assert [each.state for each in stage.items("notice")] == ["open"]
    stage.site.change_card(card, finished=True)
    assert stage.poll(stage.pause()) == []
    assert [each.state for each in stage.items("notice")] == ["done"]
    assert "last read" not in stage.site.command("doctor").output


def test_missing_pull_requests_share_one_notice_which_stays_dismissed_until_there_is_news(stage):
    first, second, third = (stage.linked() for _ in range(3))
    stage.poll()
    del stage.shop.pulls[1], stage.shop.pulls[2]
    third.state = "CLOSED"
    stage.poll()
    (notice,) = stage.items("notice")
    assert all(f"`acme/shop#{number}` was not found" in notice.body for number in (1, 2))
    assert (len(stage.waits()), stage.status(third).state, stage.pause()) == (2, "closed", 60)

    assert form_sender(stage.site)(notice.number, "dismiss").status_code == 303
    stage.poll()
    stage.shop.pulls[1] = first
    stage.poll()
    assert stage.items("notice", state="open") == []

    del stage.github.repositories["acme/shop"]
    stage.poll()
    assert len(stage.items("notice", state="open")) == 1
    stage.github.repositories["acme/shop"], stage.shop.pulls[2] = stage.shop, second
    stage.poll()
    assert (stage.items("notice", state="open"), len(stage.items("notice"))) == ([], 2)


def test_checks_that_could_not_be_read_never_pass_for_no_checks(stage):
    forbidden, too_much = pulls = stage.linked(), stage.linked()
    for pull in pulls:
        pull.head.runs["tests"] = "FAILURE"
    stage.poll()
    forbidden.head.error = failure("FORBIDDEN", "Resource not accessible by personal access token")
    too_much.head.error = failure("RESOURCE_LIMITS_EXCEEDED", "Resource limits for this query exceeded.")
    stage.poll()
    assert [stage.status(pull).checks for pull in pulls] == ["failed", "failed"]
    (notice,) = stage.rows(Item)
    assert ("may not read all of `acme/shop#1`" in notice.body, "#2" in notice.body) == (True, False)


def test_a_board_that_raises_or_leaves_the_project_out_costs_no_status(stage, monkeypatch):
    pull = stage.linked()
    stage.poll()
    for method, broken in [("cards", lambda *_: 1 / 0), ("projects", lambda _: [])]:
        with monkeypatch.context() as patch:
            patch.setattr(stage.site.board, method, broken)
            assert stage.poll() == []
        assert stage.status(pull)
    stage.github.answers = [("", 502)]
    stage.poll()
    assert (stage.status(pull).state, stage.waits()) == ("open", READY)
