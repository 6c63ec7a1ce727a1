import pytest

from loupe_inbox.bridge.rules.rule_file import RuleError, parse
from loupe_inbox.protocol.pipelines import Settings

RULES = """\
projects:
  7:
    dir: ~/code/shop
    worktrees: true
    fork: git@github.com:me/shop.git    # push here
accounts:
  default: {harness: claude-code, permissions: inbox}
work:
  implement:
    prompt: "Implement card {cardNumber}."
    steps:
      verify: [[make, lint], [make, test]]
      blocked: [[./tell-me.sh]]
    pipeline:
      deliver: pull-request
      merge: github-auto-merge
      gates: [before-merge]
      fixRounds: 5
      conflictAttempts: 0
      ciLogLines: 50
      reviewBots: [coderabbitai]
      draft: true
      finishCard: false
      pick: true
"""
BARE = RULES[: RULES.index("      blocked")] + "    pipeline:\n"


def read(text):
    return parse(text.encode(), "rules.yaml")[0]


def test_a_pipeline_is_read_and_announced():
    rules = read(RULES)

    assert rules.projects["7"].fork == "git@github.com:me/shop.git"
    assert rules.work["implement"].steps.verify == [["make", "lint"], ["make", "test"]]
    assert rules.work["implement"].announced().pipeline == Settings(
        deliver="pull-request",
        merge="github-auto-merge",
        gates=["before-merge"],
        fix_rounds=5,
        conflict_attempts=0,
        ci_log_lines=50,
        review_bots=["coderabbitai"],
        draft=True,
        finish_card=False,
        pick=True,
        has_blocked_steps=True,
    )


@pytest.mark.parametrize("text", [BARE, BARE.replace("pipeline:", "pipeline: {}"), BARE + "      gates:\n"])
def test_a_bare_key_has_the_defaults(text):
    assert read(text).work["implement"].announced().pipeline == Settings()


def test_an_entry_without_the_key_has_no_pipeline():
    assert read(RULES[: RULES.index("    steps")]).work["implement"].announced().pipeline is None


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("projects", "\ufeffprojects"),
        ("pull-request", "Pull Request"),
        ("github-auto-merge", "GitHub_Auto_Merge"),
        ("[before-merge]", "[Before-Merge, before-merge]"),
        ("[coderabbitai]", '["@CodeRabbitAI[bot]", app/coderabbitai]'),
        (" [coderabbitai]", "\n        - coderabbitai[bot]"),
        ("pick: true", "pick: Yes"),
    ],
)
def test_values_are_read_as_people_write_them(old, new):
    assert read(RULES.replace(old, new)) == read(RULES)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (BARE.replace("    worktrees: true\n    fork", "\n    #"), 13, "Write `worktrees: true`"),
        (BARE.replace("    pipeline:\n", ""), 12, "Write `pipeline:` beside `steps`"),
        (BARE.replace("pipeline:", "pipeline: false"), 13, "For none, remove the key"),
        (BARE + "      gates: [before-pr]\n", 14, "or use before-merge"),
        (RULES.replace("pull-request", "local"), 16, "or use when-green"),
        (RULES.replace("pull-request", "pr"), 15, "one of local or pull-request"),
        (RULES.replace("github-auto-merge", "squash"), 16, "one of manual, when-green,"),
        (RULES.replace("[before-merge]", "before-merge"), 17, "such as [before-merge]"),
        (RULES.replace("[before-merge]", "[merge]"), 17, "one of before-pr,"),
        (RULES.replace("Rounds: 5", "Rounds: -1"), 18, "from 0 to 100"),
        (RULES.replace("fixRounds", "fix_rounds"), 18, "Did you mean fixRounds?"),
        (RULES.replace("Attempts: 0", "Attempts: 1.5"), 19, "whole number"),
        (RULES.replace("Lines: 50", f"Lines: {2**40}"), 20, "from 0 to 2,000"),
        (RULES.replace("[coderabbitai]", "[one two]"), 21, "with commas between"),
        (RULES.replace("[coderabbitai]", "[@coderabbitai]"), 21, "in quotes"),
        (RULES.replace("[coderabbitai]", "[coderabbitai[bot]]"), 21, "in quotes"),
        (RULES.replace("[coderabbitai]", str([f"bot{n}" for n in range(101)])), 21, "at most 100"),
        (RULES.replace("git@github.com:me/shop.git", "--mirror"), 5, "or the name of a remote"),
    ],
    ids=lambda value: "" if "\n" in str(value) else None,
)
def test_a_mistake_is_named_with_its_line_and_its_fix(text, line, words):
    with pytest.raises(RuleError) as raised:
        read(text)

    (problem,) = raised.value.problems
    assert f"line {line}: " in problem
    assert words in problem
