"""Reading diffs from real repositories."""

import os
import tracemalloc

import pytest
from bridge.git.shop import commit, git, write

from loupe_inbox.bridge.git import Git, GitError, diffs
from loupe_inbox.bridge.masking import Secrets

KEY = "sk-" + "a1" * 15
LINES = "".join(f"line {number}\n" for number in range(20))


@pytest.fixture
def folder(tmp_path):
    git(tmp_path, "init", "--template=", "the repository")
    return tmp_path / "the repository"


def everything(folder):
    git(folder, "add", "--all")
    return git(folder, "write-tree")


def read(folder, old, new, left_out=(), environment=None):
    mask = Secrets(environment or {}, [], []).masked
    diff = diffs.read(Git.at(folder), old, new, scratch=folder.parent, left_out=left_out, mask=mask)
    return diff.summary, {file.path: file for file in diff.files()}


def test_every_kind_of_change_is_read_as_it_is_whatever_the_settings_say(folder, tmp_path, monkeypatch):
    odd = os.fsdecode(b'a "b"\t\n\xe9 *.txt')
    write(folder, {"moved": LINES, "source": LINES.upper(), "run": "x\n", "gone": "a\nb\n", "link": "target"})
    write(folder, {"web/crlf": "a\nb\n", "end": "a\n", "hidden.lock": "1\n", "picture": "\0a"})
    old = everything(folder)
    (folder / "moved").rename(folder / "web/there")
    (folder / "run").chmod(0o755)
    for name in ("gone", "link"):
        (folder / name).unlink()
    (folder / "link").symlink_to("target")
    write(folder, {"source": LINES.upper() + "more\n", "copy": LINES.upper(), "web/crlf": "a\r\nb\n", "end": "a"})
    write(folder, {"hidden.lock": "2\n", "picture": "\0b", "empty": "", odd: "diff --git a/x b/x\n@@ -1 +1 @@\n"})
    (folder / "latin").write_bytes(b"caf\xe9\n")
    everything(folder)
    git(folder, "update-index", "--add", "--cacheinfo", f"160000,{'c' * 40},library")
    new = git(folder, "write-tree")

    settings = "[color]\nui = always\n[core]\nbigFileThreshold = 1\n[diff]\nexternal = false\nnoprefix\nrelative\n"
    settings += "renames = false\ncontext = 0\nignoreSubmodules = all\nsubmodule = log\nsuppressBlankEmpty\n"
    settings += '[diff "mute"]\ntextconv = true\nbinary\n'
    attributes = "*.lock -diff\nend diff=mute\npicture diff\n"
    write(tmp_path, {"home/.gitconfig": settings, "config/git/attributes": attributes})
    write(folder, {".gitattributes": attributes, ".git/info/attributes": attributes})
    write(folder, {".git/config": (folder / ".git/config").read_text() + settings})
    monkeypatch.setenv("GIT_CONFIG_PARAMETERS", "'core.bigFileThreshold'='1'")
    git(folder, "replace", new, old)
    summary, files = read(folder / "web", old, new)

    no_end = "\\ No newline at end of file\n"
    assert {path: (file.status, file.added, file.removed, file.patch) for path, file in files.items()} == {
        'a "b"\t\n\\xe9 *.txt': ("added", 2, 0, "@@ -0,0 +1,2 @@\n+diff --git a/x b/x\n+@@ -1 +1 @@\n"),
        "copy": ("copied", 0, 0, ""),
        "empty": ("added", 0, 0, ""),
        "end": ("modified", 1, 1, f"@@ -1 +1 @@\n-a\n+a\n{no_end}"),
        "gone": ("deleted", 0, 2, "@@ -1,2 +0,0 @@\n-a\n-b\n"),
        "hidden.lock": ("modified", 1, 1, "@@ -1 +1 @@\n-1\n+2\n"),
        "latin": ("added", 1, 0, "@@ -0,0 +1 @@\n+caf\\xe9\n"),
        "library": ("added", 1, 0, f"@@ -0,0 +1 @@\n+Subproject commit {'c' * 40}\n"),
        "link": ("modified", 1, 1, f"@@ -1 +0,0 @@\n-target\n{no_end}@@ -0,0 +1 @@\n+target\n{no_end}"),
        "picture": ("modified", 0, 0, ""),
        "run": ("modified", 0, 0, ""),
        "source": ("modified", 1, 0, "@@ -18,3 +18,4 @@ LINE 16\n LINE 17\n LINE 18\n LINE 19\n+more\n"),
        "web/crlf": ("modified", 1, 1, "@@ -1,2 +1,2 @@\n-a\n+a\r\n b\n"),
        "web/there": ("renamed", 0, 0, ""),
    }
    assert {path: file.old_path for path, file in files.items() if file.old_path} == {
        "copy": "source",
        "web/there": "moved",
    }
    modes = [(files[path].old_mode, files[path].new_mode) for path in ("run", "link", "library", "gone")]
    assert modes == [("100644", "100755"), ("100644", "120000"), ("", "160000"), ("100644", "")]
    assert [path for path, file in files.items() if file.is_binary] == ["picture"]
    assert (summary.files, summary.added, summary.removed) == (14, 9, 6)


def test_copied_files_and_secrets_are_in_no_diff(folder):
    password = "correct-horse-battery"
    heading = f"connect({'x' * 60}, {password})\n" + "\n" * 5
    old = commit(folder, {"keys": f"{KEY}\n", "code": heading + " a\n", "a": "1\n"})
    new = commit(folder, {"keys": f"{password}\n", "code": heading + " b\n", "a": "2\n", ".env": "A=1\n"})

    summary, files = read(folder, old, new, left_out=[".env", "*"], environment={"DB_PASSWORD": password})

    assert (list(files), summary.files, summary.added) == (["a", "code", "keys"], 3, 3)
    assert files["keys"].patch == "@@ -1 +1 @@\n-[secret]\n+[secret]\n"
    assert "correct" not in files["code"].patch


def test_past_the_limits_the_largest_lose_their_patches_and_deep_new_files_their_places(folder, monkeypatch):
    for name, limit in {"DIFF_FILES": 5, "FILE_PATCH": 1000, "DIFF_PATCHES": 1200, "_CHUNK": 7}.items():
        monkeypatch.setattr(diffs, name, limit)
    old = commit(folder, {"src/deep/changed": "a\n"})
    write(folder, {"a.lock": "a\n" * 300, "b.lock": "b\n" * 200, "c.lock": "c\n" * 400, "src/deep/changed": "b\n"})
    write(folder, {"modules/x/1": "1\n", "modules/x/2": "2\n", "src/new": "n\n"})

    summary, files = read(folder, old, everything(folder))

    assert [(path, file.added, file.patch is not None) for path, file in files.items()] == [
        ("a.lock", 300, False),
        ("b.lock", 200, True),
        ("c.lock", 400, False),
        ("src/deep/changed", 1, True),
        ("src/new", 1, True),
    ]
    assert (summary.files, summary.added) == (7, 904)


def test_a_huge_file_is_counted_and_never_held_in_memory(folder):
    old = commit(folder, {"small": "a\n"})
    write(folder, {"generated": "x" * 5_000_000 + "\n" + ("y" * 99 + "\n") * 30_000, "small": "b\n"})
    new = everything(folder)

    tracemalloc.start()
    _, files = read(folder, old, new)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    assert (files["generated"].added, files["generated"].patch) == (30_001, None)
    assert files["small"].patch == "@@ -1 +1 @@\n-a\n+b\n"
    assert most < 2_500_000


def test_a_sha256_repository_is_read_and_a_missing_commit_is_an_error(tmp_path):
    git(tmp_path, "init", "--template=", "--object-format=sha256", "new")
    old, new = (commit(tmp_path / "new", {"a": text}) for text in ("1\n", "2\n"))

    assert read(tmp_path / "new", old, new)[0].files == 1
    assert read(tmp_path / "new", old, old)[1] == {}
    with pytest.raises(GitError, match="bad object"):
        read(tmp_path / "new", old, "e" * 64)
