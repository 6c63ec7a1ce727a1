from waits.stage import PAUSE, pull_request

SWITCHES = ["documentInReview", "runBlocked", "runGaveUp", "runWaitingForPerson", "pullRequestReady", "cardPaused"]
ALL_ON = dict.fromkeys([*SWITCHES, "pullRequestFixStopped"], True)


def test_each_switch_ends_and_opens_only_its_own_wait(stage):
    cards = [stage.card(documents=[stage.document()]), stage.card(), stage.card(), stage.card()]
    cards += [stage.card(pull_requests=[pull_request()]), stage.card(pause=PAUSE)]
    for card, state in zip(cards[1:4], ("blocked", "gave-up", "waiting-for-person"), strict=True):
        stage.report(card, state, run=state)

    for switch in ALL_ON:
        stage.call("inbox_settings_update", **ALL_ON | {switch: False})
        waiting = {item["cardNumbers"][0] for item in stage.call("inbox_list", state="open")["items"]}
        assert waiting == {card for card, own in zip(cards, SWITCHES, strict=True) if own != switch}
    assert stage.call("inbox_list", state="obsolete")["total"] == 6


def test_switches_start_on_and_one_that_a_call_leaves_out_keeps_its_value(stage):
    assert stage.call("inbox_settings_update") == ALL_ON
    stage.call("inbox_settings_update", runBlocked="false")

    changed = stage.call("inbox_settings_update", cardPaused=False, runBlocked=None)
    assert changed == ALL_ON | {"runBlocked": False, "cardPaused": False}
    neighbour = stage.site.new_token("agent", project=stage.site.other_project, user="neighbour")
    assert stage.call("inbox_settings_update", token=neighbour) == ALL_ON


def test_an_item_stays_open_while_another_wait_holds_it_and_saving_checks_every_card(stage):
    stage.card(documents=[stage.document()], pause=PAUSE)
    unsignalled = stage.site.add_card(pull_requests=[pull_request()])
    stage.call("inbox_settings_update", cardPaused=False)

    assert stage.ending(1) == ("open", None, "switched-off")
    assert stage.triggers(unsignalled) == ["pull-request-ready"]


def test_a_worker_changes_no_switch_and_a_misspelt_one_is_refused(sqlite_stage):
    stage = sqlite_stage

    assert stage.refusal("inbox_settings_update", token=stage.site.token("worker"), cardPaused=False)[0] == 403
    status, message = stage.refusal("inbox_settings_update", cardPause=False)
    assert (status, "cardPaused" in message) == (422, True)
    assert stage.call("inbox_settings_update") == ALL_ON
