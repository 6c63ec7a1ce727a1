"""Commands and proposed entries, with scripts off."""

import pytest
from web.browsing import Browser
from web.suggesting import ENTRY, command, suggestion, worker_asks, worker_stops, write

from support.site import question
from support.stand_in_bridge import COMMAND, WORK, StandInBridge

RUN = "run-command:design-export"
SCRIPT = "<script>alert(1)</script>"


@pytest.fixture
def bridge(sqlite_site):
    return StandInBridge(sqlite_site)


def confirm(page, do=RUN, **typed):
    picked = {each["name"]: each["value"] for each in page.form("/items/1", do).controls if "checked" in each}
    return page.respond(1, do, **picked, **typed)


def newest(page):
    return page.item(1).thread.actions[-1]


def running(*arguments):
    return {"work": WORK | {"design-export": COMMAND | {"run": [*arguments, "{name}"]}}}


@pytest.mark.parametrize(
    ("says", "wanted", "reason"),
    [
        ({"projects": {}}, {}, "No bridge that follows the project asked for this."),
        ({"features": []}, {}, "The bridge is too old to run commands from the inbox."),
        ({}, {"entry": "lint"}, "lint is not a command in the rules.yaml of laptop."),
        (running("echo", "{workRequestId}"), {}, "The command uses {workRequestId}"),
        (running("echo", "{cardNumber}"), {}, "The command uses {cardNumber}, and the item has no single card."),
        ({}, {"params": {"name": "a; touch x"}}, "The value of name does not fit its pattern"),
        ({}, {"branch": "gone"}, "The bridge has no worktree for the branch gone."),
    ],
)
def test_a_command_that_cannot_run_is_off_with_its_reason_beside_it(sqlite_owner, bridge, says, wanted, reason):
    worker_asks(bridge, command(**wanted), cardIds=[])
    bridge.beat(**says)
    page = sqlite_owner.inbox(item=1)
    assert reason in page.text
    assert (page.form("/items/1", RUN), page.all("dialog")[1:]) == (None, [])
    assert page.form("/items/1", "done")


def test_an_offline_bridge_leaves_run_on_and_cancel_brings_the_button_back(sqlite_owner, bridge):
    worker_asks(bridge, command())
    bridge.beat(leaving=True)
    page = confirm(sqlite_owner.inbox(), text="When you wake")
    assert "Run design-export on main When you wake Queued. No bridge is online. Cancel" in page.text
    assert page.form("/items/1", RUN) is None
    page = page.respond(1, f"cancel:{newest(page).cancel}")
    assert (newest(page).status, bool(page.form("/items/1", RUN))) == ("Cancelled", True)


def test_a_to_do_has_one_note_for_its_action_and_its_response(sqlite_site, sqlite_owner, bridge):
    worker_asks(bridge, command())
    page = sqlite_owner.inbox()
    assert page.form("/items/1", RUN) is page.form("/items/1", "decline") is page.form("/items/1", "done")
    page = page.respond(1, RUN, text="No branch picked")
    assert (page.status, page.item(1).text) == (422, "No branch picked")
    page.respond(1, "done", text="By hand")
    assert sqlite_site.item(1)["closeNote"] == "By hand"


def test_a_suggestion_that_does_not_fit_shows_no_split_button_and_a_question_takes_no_note(sqlite_owner, bridge):
    worker_asks(bridge, suggestion("retry-card"))
    worker_asks(bridge, command(), item=question)
    assert "loupe-split" not in sqlite_owner.inbox(item=1).source
    assert "text" not in [each["name"] for each in sqlite_owner.inbox(item=3).form("/items/3", RUN).controls]


def test_only_the_main_buttons_own_entry_and_obstacle_stand_above_it(sqlite_owner, bridge):
    worker_asks(bridge, command(), command("lint", ENTRY) | {"recommended": False})
    above, _, below = sqlite_owner.inbox().text.partition("Run design-export on main")
    assert ("make, lint" in above, "lint is not a command" in above) == (False, False)
    assert "Proposed entry for lint" in below
    assert "run: [make, lint]" in below


def test_a_refusal_shows_its_code_and_its_meaning_and_the_button_comes_back(sqlite_owner, bridge):
    bridge.beat(acceptEntries=True)
    worker_asks(bridge, command(), command("lint", ENTRY))
    for do, code, meaning in [
        (RUN, "entry-changed", "changed after you confirmed it"),
        ("add-entry:lint", "write-failed", "can't change its rule file safely"),
    ]:
        confirm(sqlite_owner.inbox(), do)
        bridge.end(bridge.poll()["start"][0], "refused", refusal=code)
        page = sqlite_owner.inbox()
        assert newest(page).status == f"Refused: {code}"
        assert meaning in page.text
        assert page.form("/items/1", do)


def test_everyone_in_the_project_reads_the_log_as_plain_text_but_only_an_owner_acts(sqlite_site, sqlite_owner, bridge):
    worker_stops(bridge, command())
    confirm(sqlite_owner.inbox())
    for person in ("responder", "reader"):
        assert newest(Browser(sqlite_site, person).inbox()).cancel is None
    order = bridge.start()
    write(bridge, order, f"\x1b[31m{SCRIPT}\x1b[0m\n" + "x" * 1024 * 1024)
    bridge.end(order, "failed", exitCode=1, output=SCRIPT)
    for person in ("responder", "reader"):
        page = Browser(sqlite_site, person).inbox()
        assert (page.form("/items/1", RUN), "<script>" in page.source) == (None, False)
        assert newest(page).log_url in page.links
    log = page.browser.client.get(newest(page).log_url)
    assert (log.mimetype, log.headers["X-Content-Type-Options"]) == ("text/plain", "nosniff")
    assert log.text.startswith(f"{SCRIPT}\nx")
    assert log.text.endswith("x\nLoupe stopped storing the log at 1 MiB\n")
    assert sqlite_site.visitor("neighbour").get(newest(page).log_url).status_code == 404


def test_a_bridge_that_does_not_stream_leaves_the_last_lines_and_no_link(sqlite_owner, bridge):
    worker_stops(bridge, command())
    confirm(sqlite_owner.inbox())
    bridge.end(bridge.start(), "failed", exitCode=1, output="no space left")
    page = sqlite_owner.inbox()
    assert "Failed with exit code 1 no space left" in page.text
    assert "Open the full log" not in page.text


def test_what_a_bridge_or_a_worker_says_stays_text_and_nothing_confirmed_is_invisible(sqlite_owner, bridge):
    checkout = {"folder": "/a", "branch": "main", "worktrees": {"main": f"/\u202e{SCRIPT}", f'"{SCRIPT}': "/b"}}
    bridge.beat(name=SCRIPT, acceptEntries=True, projects={"1": checkout}, **running(SCRIPT, "a\u202eb"))
    session = suggestion("start-session", SCRIPT, prompt=f"</textarea>{SCRIPT}")
    card = worker_stops(bridge, command(), command("lint", f"{ENTRY} # \u202e{SCRIPT}"), session, output=SCRIPT)
    home = sqlite_owner.home
    for page in (*map(sqlite_owner.get, (f"{home}/runs", f"{home}/activity", home)), sqlite_owner.card(card)):
        assert SCRIPT in page.text
        assert "<script>" not in page.source
        assert "\u202e" not in page.source
    assert page.text.count("⟨U+202E⟩") == 4
