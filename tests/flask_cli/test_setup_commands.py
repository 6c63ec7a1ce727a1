import pytest


def test_upgrade_names_the_next_step_until_it_is_taken(database_url, make_site):
    site = make_site(database_url, upgraded=False)
    assert "flask inbox enable" in site.command("upgrade").stdout
    assert site.post("inbox_list").status_code == 404
    assert site.command("enable").stdout == "The inbox is on.\n"
    assert site.post("inbox_list").status_code == 200
    assert site.command("upgrade").stdout == "The inbox's tables are up to date.\n"
    assert site.command("disable").stdout == "The inbox is off.\n"
    assert site.post("inbox_list").status_code == 404


@pytest.mark.parametrize(
    "command", ["enable", "disable", "flag inbox.enabled", "token list", "token create --user 1", "token revoke x"]
)
def test_before_the_upgrade_each_command_names_it_once(sqlite_url, make_site, command, caplog):
    result = make_site(sqlite_url, upgraded=False).command(*command.split())
    assert result.exit_code == 1
    assert "Error: The inbox's tables are missing or out of date. Run `flask inbox upgrade`." in result.output
    assert "flask inbox upgrade" not in caplog.text


@pytest.mark.parametrize(
    ("name", "value", "shown"),
    [("live_updates.enabled", "No", "off"), ("pilot.enabled", "true", "on"), ("inbox.session_prompt_max_length", 9, 9)],
)
def test_a_flag_is_set_and_read_back(sqlite_site, name, value, shown):
    assert sqlite_site.command("flag", name, value).stdout == f"{shown}\n"
    assert sqlite_site.command("flag", name).stdout == f"{shown}\n"


@pytest.mark.parametrize(
    ("arguments", "advice"), [(["inbox.enable"], "The flags are: inbox.enabled"), (["inbox.enabled", "2"], "on or off")]
)
def test_a_wrong_flag_or_value_is_refused_with_the_right_ones(sqlite_site, arguments, advice):
    result = sqlite_site.command("flag", *arguments)
    assert result.exit_code == 1
    assert advice in result.output
