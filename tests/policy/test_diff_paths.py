import os
import subprocess

import pytest

from loupe_inbox.protocol.diff_paths import UNKNOWN, touched_by

CHANGED = {
    "plain.txt": (b"one\n", b"two\n"),
    "with space/a b/c.txt": (b"three\n", b"four"),
    'caf\u00e9 "quoted"\ttab.txt': (b"five\n", b"six\n"),
    "windows.txt": (b"\xef\xbb\xbfseven\r\n\r\n", b"\xef\xbb\xbfeight\r\n\r\n"),
    "looks-like-headers.txt": (b"-- a/old\n", b"++ b/new\n\x0cdiff --git a/x b/x\rdiff --git a/y b/y\n"),
    "picture and more.bin": (b"\0\1", b"\0\2"),
    "deleted.txt": (b"nine\n", None),
    "added empty.txt": (None, b""),
    "old name.txt": (b"moved\n" * 20, None),
    "new/n\u00e4me.txt": (None, b"moved\n" * 20),
}


@pytest.fixture
def git_diff(tmp_path):
    def git(*arguments):
        environment = os.environ | {"GIT_CONFIG_NOSYSTEM": "1"}
        return subprocess.check_output(["git", *arguments], cwd=tmp_path / "work", env=environment).decode()

    def stage(side):
        for name, contents in (CHANGED | {"mode only.sh": (b"true\n", b"true\n")}).items():
            file = tmp_path / "work" / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.unlink(missing_ok=True)
            if contents[side] is not None:
                file.write_bytes(contents[side])
        (tmp_path / "work" / "mode only.sh").chmod(0o755 if side else 0o644)
        git("init", "--quiet")
        git("add", "--all")
        return git("write-tree").strip()

    before, _ = stage(0), stage(1)
    return lambda *options, config="diff.renames=true": git("-c", config, "diff", "--cached", *options, before)


@pytest.mark.parametrize("options", [[], ["--binary"], ["-U0"], ["--no-renames"], ["-R"]], ids=str)
@pytest.mark.parametrize("config", ["core.quotePath=true", "core.quotePath=false", "diff.mnemonicPrefix=true"])
def test_every_path_of_a_git_diff_is_found_and_no_other(git_diff, options, config):
    assert set(touched_by(git_diff(*options, config=config))) == {*CHANGED, "mode only.sh"}


def test_a_diff_saved_with_windows_line_ends_has_the_same_paths(git_diff):
    assert set(touched_by(git_diff().replace("\n", "\r\n"))) == {*CHANGED, "mode only.sh"}


@pytest.mark.parametrize("option", ["--no-prefix", "--patch-with-stat"])
def test_a_form_that_leaves_doubt_keeps_its_paths_and_says_so(git_diff, option):
    assert set(touched_by(git_diff(option))) >= {*CHANGED, "mode only.sh", UNKNOWN}


DOCS = "--- a/docs/a.md\n+++ b/docs/a.md\n@@ -1 +1 @@\n-one\n+two\n"


@pytest.mark.parametrize(
    ("rest", "named"),
    [
        ("Only in b: secret", None),
        ("Binary files a/key.bin and b/key.bin differ", "key.bin"),
        ("*** a/context.c\t2020-01-01\n--- b/context.c\t2020-01-01\n***************", "context.c"),
        ("diff --cc merged.py\n@@@ -1,1 -1,1 +1,1 @@@", "merged.py"),
        ("Submodule vendor/lib 1234567..89abcde:", "vendor/lib"),
        ("  --- a/indented.py\n  +++ b/indented.py\n  @@ -1 +1 @@\n  -a\n  +b", None),
        ("--- a/docs/b.md\n+++ b/docs/b.md\n@@ -1,9 +1,9 @@\n-cut short", "docs/b.md"),
        ("--- old/app.py\t2020-01-01\n+++ new/app.py\t2020-01-01\n@@ -1 +1 @@\n-a\n+b", "app.py"),
        ("diff --git a/one b/another", "another"),
    ],
)
def test_a_part_that_is_not_understood_keeps_lenient_rules_away(rest, named):
    assert touched_by(DOCS) == ["docs/a.md"]
    assert set(touched_by(f"{DOCS}{rest}\n")) >= {"docs/a.md", UNKNOWN, named or UNKNOWN}


@pytest.mark.parametrize(
    ("header", "named"),
    [
        ("--- a/.env 2030-01-31\n+++ b/.env 2030-01-31", ".env"),
        ("--- /dev/null\n+++ b/.env   30-01-31 17:00:00.5 +01:00", ".env"),
        ("--- a/a\tb\t2030-01-31\n+++ b/a\tb\t2030-01-31", "a\tb"),
        ("--- a/.env\r.md\n+++ b/.env\r.md", ".env"),
        ('diff --git a/a.md b/b.md\nrename from a.md\nrename to ".env".md', ".env"),
    ],
)
def test_a_name_that_git_ends_elsewhere_than_its_line_is_found_and_keeps_lenient_rules_away(header, named):
    assert set(touched_by(f"{header}\n@@ -1 +1 @@\n-a\n+b\n")) >= {named, UNKNOWN}


def test_a_date_is_part_of_a_name_only_before_a_tab():
    assert touched_by("--- a/log 2030-01-31\t\n+++ b/log 2030-01-31\t2030-01-31 17:00:00\n") == ["log 2030-01-31"]


def test_a_quote_that_git_would_close_on_a_later_line_leaves_the_paths_in_doubt():
    moves = 'diff --git a/y b/x\nrename from y\nrename to "x\ndiff --git "a/z b/w\nrename from z\nrename to w\n'

    assert UNKNOWN in touched_by(moves)
