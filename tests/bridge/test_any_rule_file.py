from collections import Counter

from hypothesis import given

from loupe_inbox.bridge.rules.rule_file import RuleError, RuleFile
from support.mangling import SEEDED, mangled

RULES = """\
projects: {7: &a {dir: "~/shop", worktrees: true, copy: [.env], keepWorktrees: 2d}}
accounts:
  default: {harness: command, start: [agent, "{sessionId}"]}
maxWorkers: 30
launch: {command: [term, "{script}"]}
work:
  implement: {prompt: "Implement card {cardNumber}.", budget: {cost: 5}, steps: {setup: [[npm, ci]]}}
  export:
    action: command
    run: [make, "NAME={name}"]
    params: {name: {pattern: '[a-z]+'}}
    timeout: 10m
"""


def test_any_text_is_rules_that_can_be_announced_or_has_a_mistake_that_can_be_shown(tmp_path):
    outcomes, path = Counter(), tmp_path / "rules.yaml"

    @SEEDED
    @given(mangled(RULES))
    def read(text):
        path.write_bytes(text.encode())
        try:
            file = RuleFile(path)
        except RuleError as error:
            outcomes["refused" if error.message.encode().startswith(bytes(path) + b", line ") else error.message] += 1
        else:
            assert all(file.folder(project).is_absolute() for project in file.rules.projects)
            assert all(entry.announced().model_dump_json() for entry in file.rules.work.values())
            outcomes["read"] += 1

    read()
    assert outcomes.keys() == {"read", "refused"}
