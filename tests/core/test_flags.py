import pytest

from loupe_inbox.core import flags
from loupe_inbox.protocol.errors import InboxError
from support import host


def test_a_new_inbox_is_off_and_has_the_documented_defaults(database_url, make_site):
    site = make_site(database_url, upgraded=False)
    with site.app.app_context():
        site.inbox.upgrade()
        assert flags.values() == {
            "inbox.enabled": False,
            "live_updates.enabled": True,
            "inbox.session_prompt_max_length": 2000,
            "bridge.heartbeat_interval_seconds": 60,
            "pilot.enabled": False,
        }


def test_a_flag_set_by_another_app_takes_effect_at_once_and_turning_off_keeps_the_data(site):
    site.ask()
    other, seen = host.build(site.database_url), []
    for value in (False, True):
        with other.app.app_context():
            other.inbox.set_flag("inbox.enabled", value)
        seen.append(site.post("inbox_get", itemId=1).status_code)
    assert seen == [404, 200]


@pytest.mark.parametrize("value", [0, -1, True, "many", 1.5, "", 10**12, "²"])
def test_a_number_flag_refuses_anything_but_a_small_whole_number(sqlite_site, value):
    with pytest.raises(InboxError, match="whole number from 1"):
        sqlite_site.set_flag("bridge.heartbeat_interval_seconds", value)
    assert sqlite_site.command("flag", "bridge.heartbeat_interval_seconds").stdout == "60\n"
