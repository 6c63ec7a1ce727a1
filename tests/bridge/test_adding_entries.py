import os
import stat

import pytest

from loupe_inbox.bridge.rules import add_entry
from loupe_inbox.bridge.rules.rule_file import RuleFile
from loupe_inbox.protocol.bridge import Order
from loupe_inbox.protocol.commands import Unfit

HEAD = "# Mine\nprojects: {7: {dir: .}}  # the shop\nacceptEntries: true\n"
WORK = "work:\n    # First\n    old:   {action: command, run: ['true']}\n"
TAIL = "\n# How many\nmaxWorkers: 2\n"
ENTRY = "new:\n  action: command  # café\n  run: [make]\n"


def indented(by):
    return "".join(" " * by + line for line in ENTRY.splitlines(keepends=True))


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "rules" / "rules.yaml"
    path.parent.mkdir()
    path.write_text(HEAD + WORK + TAIL)
    return path


def add(rule_file, text=ENTRY, entry="new"):
    order = Order(work_id="w", kind="add-entry", project_id="7", project="Shop", entry=entry, entry_text=text)
    add_entry.add(rule_file, order)


def refusal(rule_file, *arguments):
    before, rules = rule_file.path.read_bytes(), rule_file.rules
    with pytest.raises(Unfit) as raised:
        add(rule_file, *arguments)
    assert (rule_file.path.read_bytes(), rule_file.rules) == (before, rules)
    assert list(rule_file.path.parent.iterdir()) == [rule_file.path]
    return raised.value.code


@pytest.mark.parametrize(("mark", "ending"), [("", "\n"), ("\ufeff", "\r\n")])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (WORK + TAIL, WORK + indented(4) + TAIL),
        (WORK.rstrip(), WORK + indented(4)),
        ("work:  # none\n" + TAIL, "work:  # none\n" + indented(2) + TAIL),
        ("work: {}\n", "work:\n" + indented(2)),
        (TAIL, TAIL + "work:\n" + indented(2)),
    ],
)
def test_an_entry_is_inserted_and_every_other_byte_stays(path, before, after, mark, ending):
    path.write_bytes((mark + HEAD + before).replace("\n", ending).encode())
    rule_file = RuleFile(path)

    add(rule_file)

    assert path.read_bytes() == (mark + HEAD + after).replace("\n", ending).encode()
    assert rule_file.rules.work["new"].run == ["make"]


def test_a_linked_file_keeps_its_link_and_its_mode(path, tmp_path):
    path.chmod(0o640)
    (tmp_path / "link.yaml").symlink_to(path)

    add(RuleFile(tmp_path / "link.yaml"))

    assert "new:" in path.read_text()
    assert stat.S_IMODE(path.stat().st_mode) == 0o640


@pytest.mark.parametrize(
    "text",
    [
        "",
        "new: [",
        "new: {prompt: Go.}",
        "new: {action: command}",
        "new: {action: command, run: [a], shell: true}",
        "new: {action: command, run: [a], run: [b]}",
        "new: {action: command, run: ['{nothing}']}",
        "new: &a {action: command, run: [a]}",
        "other: {action: command, run: [a]}",
        ENTRY + "maxWorkers: 9",
        ENTRY + "---\n",
        "---\n" + ENTRY,
    ],
)
def test_anything_but_one_plain_command_entry_is_invalid(path, text):
    assert refusal(RuleFile(path), text) == "entry-invalid"


def test_a_name_that_is_taken_is_refused(path):
    assert refusal(RuleFile(path), ENTRY.replace("new", "old"), "old") == "entry-exists"


def test_a_bridge_that_did_not_opt_in_or_just_opted_out_refuses(path):
    loaded_earlier = RuleFile(path)
    path.write_text(HEAD.replace("true", "false"))

    assert refusal(RuleFile(path)) == refusal(loaded_earlier) == "not-accepted"


def test_a_file_that_can_not_be_changed_safely_is_left_alone(path):
    path.write_text(HEAD + "work: {old: {action: command, run: [a]}}\n")
    assert refusal(RuleFile(path)) == "write-failed"

    path.write_text(HEAD)
    path.chmod(0o400)
    assert refusal(RuleFile(path)) == "write-failed"


def test_an_edit_made_meanwhile_wins(path, monkeypatch):
    rule_file = RuleFile(path)
    monkeypatch.setattr(os, "fsync", lambda _: path.write_text(HEAD))

    with pytest.raises(Unfit) as raised:
        add(rule_file)

    assert (raised.value.code, path.read_text()) == ("file-changed", HEAD)


def test_the_entry_is_taken_out_again_if_the_reload_fails(path):
    rule_file = RuleFile(path)
    path.write_text(HEAD + WORK + "maxWorkers: half-typed\n")

    assert refusal(rule_file) == "reload-failed"


def test_a_heartbeat_lists_the_entry_before_it_is_reported_added(desk, stage):
    stage.write(acceptEntries=True)
    stage.start()

    assert desk.ending(desk.order("add-entry", entry="new", entryText=ENTRY))["state"] == "succeeded"

    (_, beat), (last, _) = [call for call in desk.calls if call[0] != "poll"][-2:]
    assert (beat["work"]["new"]["run"], last) == (["make"], "report")
