"""These are the folders in which earlier releases kept their files, so none may move."""

import sys

import pytest

from loupe_inbox.protocol.user_folders import user_folder

KINDS = ("config", "data", "state")


@pytest.mark.parametrize(
    ("platform", "usual", "chosen"),
    [
        ("linux", [".config", ".local/share", ".local/state"], KINDS),
        ("darwin", ["Library/Application Support"] * 3, KINDS),
        ("win32", ["AppData/Local"] * 3, ["local"] * 3),
    ],
)
def test_each_system_has_its_folders_and_only_a_whole_path_moves_them(monkeypatch, tmp_path, platform, usual, chosen):
    def folders(base):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", platform)
            patch.setenv("HOME", str(tmp_path))
            patch.setenv("LOCALAPPDATA", f"{base}local")
            for kind in KINDS:
                patch.setenv(f"XDG_{kind.upper()}_HOME", base + kind)
            return [user_folder(kind) for kind in KINDS]

    assert folders("relative/") == [tmp_path / each / "loupe-inbox" for each in usual]
    assert folders(f"{tmp_path}/") == [tmp_path / each / "loupe-inbox" for each in chosen]
