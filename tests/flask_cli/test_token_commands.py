import re

import pytest


def test_create_prints_only_a_workers_token_for_the_users_one_project(site):
    result = site.command("token", "create", "--user", 1)
    assert re.fullmatch(r"loupe_[\w-]{43}\n", result.stdout)
    site.ask(token=result.stdout.strip())
    assert site.post("inbox_answer", token=result.stdout.strip(), itemId=1, answerText="Mine").status_code == 403


def test_an_owner_of_several_projects_has_to_name_one(sqlite_site):
    second = sqlite_site.add_project("Second", owner="OWNER")
    assert f"owns 2 projects: 1, {second}." in sqlite_site.command("token", "create", "--user", 1).output


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["--user", 2, "--project", 1], "does not own project 1"),
        (["--user", 1, "--project", 2], "does not own project 2"),
        (["--user", 1, "--project", "shop"], "does not own project shop"),
        (["--user", "ada"], "no user 'ada'. Give an id that fits Board.id_type"),
        (["--user", 2**40, "--project", 1], "does not own project 1"),
        (["--user", 2**40], "owns 0 projects"),
        (["--user", 4, "--kind", "bridge"], "owns no project"),
        (["--user", 1, "--kind", "bridge", "--project", 1], "Leave out --project"),
        (["--user", 1, "--name", "x" * 1000], "name: Use at most"),
        (["--user", 1, "--name", "\x1b[2J"], "printable"),
    ],
)
def test_a_token_that_cannot_be_made_is_refused_with_the_reason(site, arguments, advice):
    result = site.command("token", "create", *arguments)
    assert result.exit_code != 0
    assert advice in result.output
    assert len(site.command("token", "list").stdout.splitlines()) == 1


@pytest.mark.postgres
def test_list_shows_the_newest_first_without_secrets_and_filters_by_project(site):
    secret = site.new_token(name="nightly build")
    site.new_token("bridge", name="laptop")
    listed = site.command("token", "list").stdout
    assert [line.split()[1:4] for line in listed.splitlines()[1:]] == [["bridge", "1", "-"], ["worker", "1", "1"]]
    assert secret not in listed
    (only,) = site.command("token", "list", "--project", "01").stdout.splitlines()[1:]
    assert only.endswith("active  nightly build")


@pytest.mark.parametrize("by_secret", [True, False])
def test_revoke_ends_that_token_alone_and_may_be_repeated(site, by_secret):
    kept, secret = site.new_token(), site.new_token()
    known_as = secret if by_secret else site.command("token", "list").stdout.splitlines()[1].split()[0]
    assert [site.command("token", "revoke", known_as).exit_code for _ in range(2)] == [0, 0]
    assert [site.post("inbox_list", token=each).status_code for each in (kept, secret)] == [200, 401]
    assert "revoked" in site.command("token", "list").stdout


@pytest.mark.parametrize("unknown", ["0123456789ab", "a\x00b", "\udcff"])
def test_revoking_an_unknown_token_says_so(site, unknown):
    assert "There is no such token" in site.command("token", "revoke", unknown).output
