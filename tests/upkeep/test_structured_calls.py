from upkeep.test_prune import column, days_later

from loupe_inbox.policy.models import RecentCheck
from support.approvals import check, decide


def test_pruning_takes_a_checks_arguments_and_leaves_both_versions_on_its_item(sqlite_site, stopped_clock):
    check(sqlite_site, command="", tool="send", arguments={"to": "all"}, editable=True)
    decide(sqlite_site, 1, "approve-edited", edited='{"to": "me"}')
    assert [each["arguments"] for each in column(sqlite_site, RecentCheck.action)] == [{"to": "all"}]

    days_later(sqlite_site, stopped_clock, 366)

    item = sqlite_site.item(1)
    assert column(sqlite_site, RecentCheck.action) == []
    assert (item["arguments"], item["edited"]["arguments"]) == ({"to": "all"}, {"to": "me"})
