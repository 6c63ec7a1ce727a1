import sys

from bridge.stage import AGENT

from support.services import eventually

SESSION = {"session": {"action": "interactive", "prompt": "Help with {project}."}}
HOSTILE = "'; touch x; ' \"$(touch x)\" `touch x` \\ %s\nEOF\n--help"
# Like a terminal's server, it passes on neither its folder nor its variables.
TERMINAL = """
import os, sys
print(oct(os.stat(sys.argv[1]).st_mode), os.environ.get("LOUPE_INBOX_TOKEN"), file=open("launched", "w"), flush=True)
os.chdir("..")
os.execve(sys.argv[1], [sys.argv[1]], dict())
"""


def test_every_value_in_the_launch_script_is_data(desk, stage, tmp_path):
    account = {"harness": "command", "start": AGENT, "interactive": AGENT}
    launch = {"command": [sys.executable, "-c", TERMINAL, "{script}"]}
    work = SESSION | {"piped": SESSION["session"] | {"account": "plain"}}
    stage.write(work, launch=launch, accounts={"default": account, "plain": {"harness": "command", "start": AGENT}})
    stage.start()

    for entry in work:
        order = desk.order("session", entry=entry, project=HOSTILE, prompt=HOSTILE, token=HOSTILE, itemNumber=12)
        assert desk.ending(order)["state"] == "succeeded"

    first, second = stage.starts(2)
    for seen, prompt in [(first, *first["argv"]), (second, second["prompt"])]:
        assert prompt.endswith(f"Help with {HOSTILE}.\n\n{HOSTILE}")
        assert "inbox item 12" in prompt
        assert seen["env"]["LOUPE_INBOX_TOKEN"] == HOSTILE
    assert (stage.folder / "launched").read_text() == "0o100700 None\n"
    assert not [*tmp_path.rglob("x"), *tmp_path.rglob("session-*.sh")]


def test_a_terminal_that_fails_is_reported_and_leaves_no_script(desk, stage, tmp_path):
    stage.write(SESSION, launch={"command": [sys.executable, "-c", "exit('No display')", "{script}"]})
    stage.start()

    ending = desk.ending(desk.order("session", entry="session"))

    assert ending["state"] == "not-started"
    assert ending["output"].endswith("No display")
    assert not list(tmp_path.rglob("session-*.sh"))


def test_a_session_outlives_the_bridge(desk, stage):
    stage.write(SESSION, launch={"command": ["/bin/sh", "-c", '"$0" &', "{script}"]})
    stage.script(
        "import time\nfor _ in range(1000):\n    time.sleep(0.02)\n"
        "    if Path('go').exists(): Path('went').touch(); break"
    )
    bridge = stage.start()
    desk.ending(desk.order("session", entry="session"))
    bridge.terminate()
    bridge.wait()

    (stage.folder / "go").touch()

    assert eventually((stage.folder / "went").exists)
