from loupe_inbox.core import changes
from loupe_inbox.runs import bridges
from support.stand_in_bridge import CHECKOUT, StandInBridge


def is_online(stage):
    with stage.site.app.app_context():
        return bridges.is_online(bridges.by_id(stage.bridge.id))


def code(response):
    return response.status_code, response.json["error"]["code"]


def test_a_bridge_is_quiet_after_three_intervals_and_never_sooner_than_three_default_ones(bridged):
    for interval, patience in [(60, 180), (5, 180), (100, 300)]:
        bridged.site.set_flag("bridge.heartbeat_interval_seconds", interval)
        assert bridged.bridge.beat()["interval"] == interval
        # The bridge keeps the interval that it was told until its next heartbeat.
        bridged.site.set_flag("bridge.heartbeat_interval_seconds", 1)
        bridged.tick(seconds=patience)
        assert is_online(bridged)
        bridged.tick()
        assert not is_online(bridged)


def test_a_bridge_that_leaves_is_offline_at_once_and_may_say_so_twice(bridged):
    bridged.bridge.beat(leaving=True)
    bridged.bridge.beat(leaving=True)

    assert not is_online(bridged)
    assert code(bridged.bridge.post("heartbeat", **bridged.bridge.says)) == (409, "replaced")


def test_a_new_process_takes_over_and_the_old_one_is_told_so(bridged):
    bridge, old = bridged.bridge, dict(bridged.bridge.says)
    bridge.beat(starting=True, instance="second")
    work = bridged.request()

    assert code(bridge.post("heartbeat", **old)) == (409, "replaced")
    assert code(bridge.post("heartbeat", leaving=True, **old)) == (409, "replaced")
    assert code(bridge.post("poll", instance="first", number=9, holding=[], timeout=0)) == (409, "replaced")
    assert bridged.handed() == [work]


def test_no_call_works_with_the_id_of_another_users_bridge_or_the_work_of_another_bridge(bridged):
    order = bridged.worker()
    bridged.site.set_role("neighbour", "OWNER")
    other = StandInBridge(bridged.site, "desktop", user="neighbour")
    body = other.says | {"starting": True, "number": 9, "holding": [], "timeout": 0}
    body |= {"workId": order["workId"], "state": "failed", "offset": 0, "text": "x"}

    for call in ("heartbeat", "poll", "report", "log"):
        assert code(other.post(call, **body, bridgeId=bridged.bridge.id)) == (403, "forbidden")
    assert [other.post(call, **body).status_code for call in ("report", "log")] == [404, 404]
    assert code(other.post("poll", **body, bridgeId="new")) == (409, "unknown-bridge")
    assert bridged.run(order).state == "running"


def test_a_bridge_follows_only_the_projects_that_its_user_owns(bridged):
    site, bridge = bridged.site, bridged.bridge
    named = dict.fromkeys([str(site.project), str(site.other_project), "99", "shop", "9" * 30], CHECKOUT)
    assert bridge.call("hello")["projects"] == bridge.beat(projects=named)["projects"] == {str(site.project): "Shop"}

    bridged.request()
    site.set_role("owner", "RESPONDER")
    assert (bridged.handed(), bridge.beat()["projects"]) == ([], {})


def test_only_a_heartbeat_with_news_wakes_the_projects_pages(bridged):
    def events_from(**news):
        with bridged.site.app.app_context():
            before = changes.cursor(str(bridged.project))
        bridged.bridge.beat(**news)
        with bridged.site.app.app_context():
            return changes.cursor(str(bridged.project)) - before

    assert [events_from(), events_from(paused=True), events_from()] == [0, 1, 0]
    bridged.tick(minutes=4)
    assert events_from() == 1


def test_a_malformed_call_is_refused_and_an_unknown_field_is_ignored(bridged):
    bridge = bridged.bridge
    for wrong in [{"maxWorkers": -1}, {"name": "a\x00"}, {"work": {"a b": {"action": "worker"}}}, {"projects": []}]:
        assert code(bridge.post("heartbeat", **bridge.says | wrong)) == (422, "invalid"), wrong
    assert code(bridge.post("explode")) == (404, "not-found")
    assert bridge.beat(colour="green")["inboxOn"]
